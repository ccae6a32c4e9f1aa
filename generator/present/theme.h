/* A look, as named styles. It is made once for a document, and never changed: a part that differs
 * gets a variation of its own, through presenter_with. */
#ifndef GENERATOR_PRESENT_THEME_H
#define GENERATOR_PRESENT_THEME_H

#include "generator/document/tree.h"
#include "generator/layout/flow.h"

/* Each of these has a header beside the code that uses it. */
typedef struct OddsStyles OddsStyles;
typedef struct MapStyles MapStyles;
typedef struct PieceStyles PieceStyles;

/* Tables and prose are set no smaller than these. */
#define FLOOR_TABLE 8.0
#define FLOOR_PROSE 9.5

/* The most by which a sheet with room to spare enlarges its type. */
#define LARGEST_FACTOR 1.18

/* How much a roster says under the name of a unit that has a card to say it all. */
typedef enum {
    DETAIL_ALL,
    DETAIL_NAMES, /* its statistics, and its weapons by name */
    DETAIL_NONE
} Detail;

typedef struct {
    Colour ink, muted;  /* muted is for notes, and still reads in grey */
    Colour accent;      /* dark enough for text on white */
    Colour game_accent; /* the same for every reader */
    bool ink_saver;     /* draw no fills: use theme_fill */

    Stroke hairline; /* between rows */
    Stroke rule;     /* under a table's header */
    Stroke heavy;    /* above and below a table */

    Style title, subtitle, chapter, heading[3]; /* serif */
    Style prose;                                /* serif */
    Style label;                                /* a small tracked tag, such as EXAMPLE */
    Style caption;                              /* a table's or a chart's title */
    Style table, table_head;                    /* cells, and their headings and keys */
    Style note;                                 /* what a table assumes */
    Style small;                                /* the least: feet, axes, scales */
    Style running_head;

    double leading;          /* of prose, in ems */
    double gap;              /* between a table or a figure and its neighbours */
    double detail_step;      /* by which a detail is smaller than its table's type */
    double heading_space[4]; /* before a chapter, and each level of heading */
    double ruling_space, step_space;
    double blank, name_blank; /* the lengths of lines to write on */
    double figure_blank;      /* and of one for a number, in ems */
    double writing_line;      /* from one ruled line to the next */
    Detail detail;
    bool centred;
    bool justified; /* prose is justified and hyphenated */
    const char *bullet;
    const char *flourish; /* under a chapter's title, in the notation of path_parse */
    Size flourish_size;

    Margins book_margins;
    double sheet_margin, tight_margin; /* the second if that saves a page */
    double column_gap, widest_column;

    const OddsStyles *odds;
    const MapStyles *maps;
    const PieceStyles *pieces;
} Theme;

/* The themes, in generator/present/themes. */
Theme theme_manual(const DocumentTree *document);
extern const OddsStyles manual_odds;
extern const MapStyles manual_maps;
extern const PieceStyles manual_pieces;

/* For what is about one side. */
Theme theme_with_accent(const Theme *theme, Colour colour);

double theme_paragraph_space(const Theme *theme);
Style theme_style(const Theme *theme, StyleName name);

/* The colour, darkened until text in it reads on white paper. */
Colour theme_legible(Colour colour);

/* The colour at `strength`, or white to save ink. */
Colour theme_tint(const Theme *theme, Colour colour, double strength);

/* `colour` at `strength`, from 0 (white) to 1; or no paint at all when saving ink. */
Paint theme_fill(const Theme *theme, Colour colour, double strength);

/* A style in another colour; and also at another size, or at a multiple of its own. It is never
 * under FLOOR_TYPE. */
Style type_in(Style style, Colour colour);
Style type_sized(Style style, double size, Colour colour);
Style type_scaled(Style style, double scale, Colour colour);

#endif
