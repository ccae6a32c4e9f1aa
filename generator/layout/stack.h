/* Within the layout engine: blocks as one long column of slices, which a page, a column or a box
 * may end between. Each such break has a cost, measured in pages left empty: a table that costs
 * 0.25 to break is moved whole if that wastes less than a quarter of a page. */
#ifndef GENERATOR_LAYOUT_STACK_H
#define GENERATOR_LAYOUT_STACK_H

#include "generator/layout/frame.h"

#define COST_HYPHEN 0.03
#define COST_LONE_ITEM 0.06
#define COST_SLIGHT 0.1 /* columns are balanced by breaks that cost less */
#define COST_KEEP 0.25
#define COST_LEAD_IN 0.35
#define COST_UGLY 0.5
#define COST_BARRED 1.0 /* from here up, a break is made only if there is no other */
#define COST_WIDOW 2.0
#define COST_PARTING 5.0
#define COST_SEVERING 1000.0 /* through the text of a cell */

#define ANY_HEIGHT 1e9
#define NARROWEST 24.0 /* indents and columns give way before they leave less */

enum {
    MOST_COLUMNS = 8
};

typedef enum {
    FORCE_NONE,
    FORCE_COLUMN,
    FORCE_PAGE
} Force;

typedef struct {
    double x, width;
} Area;

typedef struct PanelSpan {
    const struct PanelSpan *outer;
    const Panel *panel;
    Area area;
    double padding, all_padding; /* its own, and with that of the panels round it */
} PanelSpan;

typedef struct {
    size_t count;
    double gap;
    Area area; /* of all of them */
    double width;
    const Stroke *rule;
} Columns;

typedef struct {
    Frame frame;
    double space, cost; /* before it */
    Force force;
    unsigned stretches;
    bool opens, closes; /* its panel */
    int heading;        /* the level of the heading that starts here, or 0 */
    const PanelSpan *panel;
    const Columns *columns; /* NULL for the page's full width */
    const Frame *header;    /* goes above it after a break */
    const Block *figure;    /* its drawing, if that may be redrawn lower */
    Area area;              /* of that figure */
    size_t float_length;    /* of a floating block that starts here, in slices */
} Slice;

/* What all the stacks of one layout share. */
typedef struct {
    TextContext text;
    double height; /* of a whole column */
    Hash grids;    /* of tables, by their blocks */
    bool strained; /* a word or a table was cut for want of width */
} Layout;

struct Stack {
    Layout *layout;
    LIST(Slice) slices;
    size_t drawn;
    bool paged; /* its columns run from page to page */
    /* What the next slice will take on. */
    Slice next;
    bool flush;     /* no space goes before it */
    double lead_in; /* the height still to come that belongs with the latest heading */
    Frame markers;  /* to stand on its baseline */
};

NEVER_NULL Layout *layout_new(TextContext text, double height);

/* A length of white space, scaled with the type. */
double layout_space(const Layout *layout, double space);

/* stack.c */
NEVER_NULL Slice *stack_add(Stack *stack, Frame frame);
void stack_add_item(Stack *stack, Item item, double height, double baseline);
void stack_space(Stack *stack, double space);
void stack_force(Stack *stack, Force force);
void stack_finish(Stack *stack);

/* Adds to the cost of each break after slice `first`. */
void stack_bind(Stack *stack, size_t first, double cost);

/* The height of some slices as a column of their own. */
double stack_extent(const Stack *stack, size_t from, size_t to);

/* Stacks them into `frame` from `corner`, sharing `spare` height among any stretches. */
void stack_compose(const Stack *stack, size_t from, size_t to, Point corner, double spare,
                   Arena *arena, Frame *frame);

/* Opens the spaces between blocks to bring a column down to `height`, if that would hardly show. */
void stack_spread(Stack *stack, size_t from, size_t to, double height);

/* Where best to end a column that starts at `from`. */
size_t stack_choose_break(const Stack *stack, size_t from, size_t to, double height,
                          bool may_be_empty);

/* Whether the slices fit `count` columns of `height`; if so, sets the ends that even them out. */
bool stack_balance(const Stack *stack, size_t from, size_t to, size_t count, double height,
                   size_t ends[MOST_COLUMNS]);

/* stack_blocks.c */
void stack_block(Stack *stack, const Block *block, Area area);
Stack stack_apart(Layout *layout, const Block *block, double width);
Frame stack_frame(Layout *layout, const Block *block, double width);
Item stack_fit_drawing(const Block *block, const Drawing *drawing, Area area, double height);

/* How far in from the left something `width` wide stands. */
double align_offset(Align align, double width, double room);

#endif
