/* A document as a tree of blocks. Make a block with a constructor, then set its fields; zero is
 * always a sensible default. Layout never changes a block, so one may be used many times. */
#ifndef GENERATOR_LAYOUT_BLOCK_H
#define GENERATOR_LAYOUT_BLOCK_H

#include "generator/layout/rich_text.h"
#include "generator/layout/tags.h"

typedef enum {
    BLOCK_PARAGRAPH, /* also a heading */
    BLOCK_CONTENTS_ENTRY,
    BLOCK_TABLE,
    BLOCK_DRAWING,
    BLOCK_FIGURE,
    BLOCK_BLEED,
    BLOCK_RULE,
    BLOCK_STRETCH,
    BLOCK_COLUMN_BREAK,
    BLOCK_PAGE_BREAK,
    /* These have children. */
    BLOCK_GROUP,
    BLOCK_LIST,
    BLOCK_PANEL,
    BLOCK_COLUMNS
} BlockKind;

typedef struct {
    Rich text;
    double leading; /* from baseline to baseline, in ems; 0 is 1.2 */
    bool hyphenate;
} Paragraph;

typedef enum {
    VERTICAL_TOP, /* first lines share a baseline */
    VERTICAL_MIDDLE,
    VERTICAL_BOTTOM
} Vertical;

/* A line; none if its width is 0. */
typedef struct {
    double width;
    Colour colour;
} Stroke;

typedef struct {
    Rich text;
    const Block *figure; /* from block_figure, in place of the text */
    Align align;
    Vertical vertical;
    size_t column_span, row_span; /* 0 is 1. Later rows leave out the cells that a span covers. */
    bool filled;
    Colour fill;
    bool no_wrap;
    Stroke rule_below; /* under this cell alone, as under a heading that spans columns */
    Stroke frame;      /* just inside its edges, to mark it out */
    Stroke reach;      /* a line each side of its centred text, to show how far it spans */
} TableCell;

typedef struct {
    LIST(TableCell) cells;
    Stroke rule_above, rule_below;
    bool filled;
    Colour fill;
    bool keep_with_next;
    double least_height;
    const Block *reminder; /* goes under the repeated header, if a page opens on this row */
} TableRow;

typedef struct {
    double width; /* fixed, with its padding; 0 sizes it to its cells */
    double grow;  /* its share of a full-width table's spare room; if no column has one, all do */
} TableColumn;

/* A table that is too wide wraps its cells, then spans the page's columns, then shrinks to 8 pt,
 * then is cut into parts that each repeat the key columns; only then is it an error. */
typedef struct {
    LIST(TableRow *) rows;
    LIST(TableColumn) columns; /* optional; see block_table_column */
    size_t header_rows;        /* repeated after a break */
    size_t key_columns;        /* 0 is 1 */
    const Block *caption;      /* above, and kept with it */
    const Block *note;         /* below, and kept with it */
    bool full_width;
    bool
        one_source; /* its rows are made from its own place, so a cell's hotspot is not its row's */
    bool equal_columns; /* all but the key columns are as wide as each other, where there is room */
    double padding_x, padding_y; /* on each side of a cell; 0 is 4 and 2 */
} TableBlock;

/* Draws in `arena` for a width of `room.width`, and no taller than `room.height` if it can. It may
 * be called several times, and may return a narrower drawing, which is placed by `align`. */
typedef const Drawing *FigureDraw(void *context, Arena *arena, Size room);

typedef struct {
    FigureDraw *draw;
    void *context;
    double least_width;   /* in a narrower column it spans the columns, or else is scaled down */
    double least_height;  /* if not 0, it may be redrawn as low as this to fill the end of a page */
    bool grows_with_type; /* it is drawn narrower and magnified, where the type is enlarged */
} Figure;

typedef struct {
    double padding;
    bool filled;
    Colour fill;
    Stroke side_rule; /* down the left */
    Stroke frame;
} Panel;

typedef enum {
    EDGE_TOP = 1,
    EDGE_RIGHT = 2,
    EDGE_FOOT = 4,
    EDGE_LEFT = 8,
    EDGES_ALL = 15
} Edge;

/* A drawing across the page that runs off those of its `edges` that it stands at. It is scaled to
 * cover its room, and cropped. With all four it takes a page. */
typedef struct {
    const Drawing *drawing;
    unsigned edges;
    PageRole role; /* of the page that it takes */
} Bleed;

struct Block {
    BlockKind kind;
    Arena *arena;
    Span place; /* for messages and hotspots */
    LIST(const Block *) children;

    double space_before, space_after; /* the larger of two that meet; none at a column's top */
    double indent, right_indent;
    Align align; /* of a paragraph's lines; of a table or drawing that is not full width */
    bool keep_with_next;
    bool keep_together; /* unless that would leave much of a page empty */
    bool keep_whole;    /* even then */
    bool span_columns;
    /* If it does not fit, what follows may pass it, up to the next heading; or, if it spans
     * columns, up to the next of level 1. If it starts with a heading, only whole sections pass it.
     */
    bool floats;
    /* EDGE_TOP and EDGE_FOOT take it out of the text, to go across that end of this page or of a
     * later one; not in a box or a panel. EDGE_LEFT and EDGE_RIGHT set the paragraphs and lists
     * that follow beside it, if there is room. */
    Edge side;
    double side_width; /* at the left or the right; 0 is two fifths of the column */

    const char *anchor;   /* for links and page numbers */
    int level;            /* of a heading, from 1; 0 for anything else */
    const char *bookmark; /* with an anchor: its title in the outline and running heads, or NULL */

    const Block *reminder; /* goes above any block within it that starts a column; or NULL */
    const char *readers;   /* for the feet of the pages that start within it; or NULL */

    TagKind tag;     /* what it is to a screen reader, where its kind and `level` do not say */
    const char *alt; /* makes it a figure, which is read as these words; or NULL */

    Rich marker; /* of a list's child: its bullet or number */

    union {
        Paragraph paragraph; /* also a contents entry's title */
        TableBlock table;
        const Drawing *drawing;
        Figure figure;
        Bleed bleed;
        Stroke rule;
        Panel panel;
        struct {
            size_t count;
            double gap;
            Stroke rule;
            bool confine; /* nothing spans them, as on a sheet that is folded between them */
        } columns;
    };
    const char *target; /* of a contents entry */
};

NEVER_NULL Block *block_paragraph(Arena *arena, Rich text);
NEVER_NULL Block *block_text(Arena *arena, Style style, const char *string);

/* A paragraph that is kept with what follows. With an anchor it is a bookmark too. */
NEVER_NULL Block *block_heading(Arena *arena, Rich text, int level, const char *anchor);

/* The title, leaders, and the page number of `anchor`; all of it a link. */
NEVER_NULL Block *block_contents_entry(Arena *arena, Rich title, const char *anchor);

/* Scaled down if it is larger than its column. */
NEVER_NULL Block *block_drawing(Arena *arena, const Drawing *drawing);
NEVER_NULL Block *block_figure(Arena *arena, FigureDraw *draw, void *context, double least_width);
NEVER_NULL Block *block_bleed(Arena *arena, Bleed bleed);
NEVER_NULL Block *block_rule(Arena *arena, double width, Colour colour);

/* Takes up the spare height of a page or a box. */
NEVER_NULL Block *block_stretch(Arena *arena);

/* In one column, a column break is a page break. Neither ever makes an empty page. A page break
 * that `floats` gives way, if what follows would leave its own page half empty and fits the one
 * before. */
NEVER_NULL Block *block_column_break(Arena *arena);
NEVER_NULL Block *block_page_break(Arena *arena);

/* Blocks one under another. */
NEVER_NULL Block *block_group(Arena *arena);
NEVER_NULL Block *block_keep(Arena *arena);
NEVER_NULL Block *block_list(Arena *arena);
NEVER_NULL Block *block_panel(Arena *arena, Panel panel);

/* Balanced columns that run from page to page; in a box, a panel or another column they are one.
 * A block with `span_columns` may stand at any depth of plain groups within. */
NEVER_NULL Block *block_columns(Arena *arena, size_t count, double gap);

/* Adds `child`, unless it is NULL, and returns it. */
Block *block_add(Block *parent, Block *child);

/* Adds `item` to a list. Markers are set flush right. */
void block_add_item(Block *list, Rich marker, Block *item);

NEVER_NULL Block *block_table(Arena *arena);
NEVER_NULL TableRow *block_table_row(Block *table);

/* Adds a cell to the last row. The pointer is good until the next is added. */
NEVER_NULL TableCell *block_table_cell(Block *table, Rich text, Align align);

/* The pointer is good until a later column is asked for. */
NEVER_NULL TableColumn *block_table_column(Block *table, size_t index);

#endif
