/* The look that every sheet, card and map shares: a late-Victorian field manual with modern tables.
 * Serif headings and prose, condensed figures, hairlines, one accent colour, white paper. */
#ifndef GENERATOR_COMPOSE_THEME_H
#define GENERATOR_COMPOSE_THEME_H

#include "generator/layout/block.h"

typedef struct Composer Composer;

/* Tables and prose are set no smaller than these. */
#define FLOOR_TABLE 8.0
#define FLOOR_PROSE 9.5

/* The most by which a sheet with room to spare enlarges its type. */
#define LARGEST_FACTOR 1.18

/* A row's rule that theme_rule_table is to leave out. */
#define THEME_NO_RULE ((Stroke){-1, WHITE})

typedef struct {
    Colour ink, muted; /* muted is for notes, and still reads in grey */
    Colour accent;     /* dark enough for text on white */
    bool ink_saver;    /* draw no fills: use theme_fill */

    Stroke hairline; /* between rows */
    Stroke rule;     /* under a table's header */
    Stroke heavy;    /* above and below a table */

    Style title, subtitle, heading[3]; /* serif */
    Style prose;                       /* serif */
    Style label;                       /* a small tracked tag, such as EXAMPLE */
    Style caption;                     /* a table's or a chart's title */
    Style table, table_head;           /* cells, and their headings and keys */
    Style note;                        /* what a table assumes */
    Style small;                       /* the least: feet, axes, scales */

    double leading; /* of prose, in ems */
    double gap;     /* between a table or a figure and its neighbours */
    bool centred;
    bool justified; /* prose is justified and hyphenated */
} Theme;

Theme theme_new(Colour ink, Colour accent, bool ink_saver);

/* The colour, darkened until text in it reads on white paper. */
Colour theme_legible(Colour colour);

/* The colour at `strength`, or white to save ink. */
Colour theme_tint(const Theme *theme, Colour colour, double strength);

/* `colour` at `strength`, from 0 (white) to 1; or no paint at all when saving ink. */
Paint theme_fill(const Theme *theme, Colour colour, double strength);

/* Shades a cell likewise. */
void theme_shade(const Theme *theme, TableCell *cell, Colour colour, double strength);

/* A table in the house style: make it with theme_table, add rows with block_table_row and cells
 * with these or block_table_cell, set `header_rows` (it starts as 1), and end with
 * theme_rule_table, which draws the lines that no row has yet. Strings are typeset; a title or note
 * may be NULL. */
NEVER_NULL Block *theme_table(Composer *composer, const char *title, const char *note);
NEVER_NULL TableCell *theme_head_cell(Composer *composer, Block *table, const char *string,
                                      Align align);
NEVER_NULL TableCell *theme_cell(Composer *composer, Block *table, const char *string, Align align);
void theme_rule_table(const Theme *theme, Block *table);

/* The title above a table or a chart, and the line below that says what it assumes. */
NEVER_NULL Block *theme_caption(Composer *composer, Rich title);
NEVER_NULL Block *theme_note(Composer *composer, Rich note);

/* A paragraph of prose, with the leading, space and justification of the document at hand. */
NEVER_NULL Block *theme_paragraph(Composer *composer, Rich text);

/* A list's marker: a bullet if `number` is 0. */
Rich theme_marker(Composer *composer, size_t number);

/* An empty panel with a rule down its side, for what stands apart: an example, a ruling. */
NEVER_NULL Block *theme_aside(Composer *composer);

/* Starts an aside's first line with its tag, in the `label` style. */
Rich theme_tag(Composer *composer, const char *tag);

#endif
