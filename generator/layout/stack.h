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
    bool confine;
} Columns;

/* A block that is set apart, for the top or the foot of a page. */
typedef struct Insert {
    Frame frame;
    const Block *block;
    const Stack *notes;  /* or NULL */
    bool bleeds;         /* off its end of the page, so nothing may stand beyond it */
    struct Insert *next; /* after the same slice, and before this one */
} Insert;

/* A block that text stands beside. */
typedef struct {
    double height; /* still to be passed; 0 if there is no such block */
    Area free;
    Edge side;
    const Columns *columns;
    bool begun;
} Beside;

/* What the page that is being planned has for its text. */
typedef struct {
    double height;
    double gap; /* of that, what floats take above slice `gap_at` */
    size_t gap_at;
} Room;

typedef struct {
    Frame frame;
    double space, cost; /* before it */
    Force force;
    unsigned stretches;
    bool opens, closes; /* its panel */
    bool gives_way;     /* its page break does */
    bool crowns;        /* it is of a title across the page, which floats stay under */
    int heading;        /* the level of the heading that starts here, or 0 */
    const PanelSpan *panel;
    const Columns *columns; /* NULL for the page's full width */
    const Frame *header;    /* goes above it after a break */
    const Frame *reminder;  /* is its header, unless it follows on in another number of columns */
    const Block *figure;    /* its drawing, if that may be redrawn lower */
    Area area;              /* of that figure */
    size_t float_length;    /* of a floating block that starts here, in slices */
    const Stack *notes;     /* whose marks it has; or NULL */
    Insert *inserts;        /* that follow it in the text */
    const char *readers;
    size_t run; /* how many page breaks came before it */
} Slice;

/* By which the type is scaled, besides, from the start and from each page break. */
typedef LIST(double) RunFactors;

/* What all the stacks of one layout share. */
typedef struct {
    TextContext text;
    double height;   /* of a whole column */
    Hash grids;      /* of tables, by their blocks */
    Hash notes;      /* those that have been set: the item that has the mark of each */
    Margins beyond;  /* from a page's text to the edges of its bleed */
    TypeScale usual; /* that of `text`, but for the factor of its run */
    RunFactors factors;
    size_t run;
    double note_width; /* of footnotes; 0 is that of the stack */
    bool strained;     /* a word or a table was cut for want of width */
    Tag *tag;          /* in force; see block_tags.h */
    const Span *place; /* of the innermost block at hand that has one; or NULL */
} Layout;

struct Stack {
    Layout *layout;
    LIST(Slice) slices;
    size_t drawn;
    bool paged;   /* its columns run from page to page */
    double width; /* of the page, if it is paged */
    Room room;
    Beside beside;
    const Block *reminder; /* in force */
    /* What the next slice will take on. */
    Slice next;
    bool flush;     /* no space goes before it */
    double lead_in; /* the height still to come that belongs with the latest heading */
    Frame markers;  /* to stand on its baseline */
};

NEVER_NULL Layout *layout_new(TextContext text, double height);

/* Scales what is set from now on for that run. */
void layout_begin_run(Layout *layout, size_t run);

/* A length of white space, scaled with the type. */
double layout_space(const Layout *layout, double space);

/* stack.c */
NEVER_NULL Slice *stack_add(Stack *stack, Frame frame);
void stack_add_item(Stack *stack, Item item, double height, double baseline);
void stack_space(Stack *stack, double space);
void stack_force(Stack *stack, Force force);
void stack_finish(Stack *stack);

/* Goes on below any block that text stands beside. */
void stack_clear(Stack *stack);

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

/* inserts.c */

/* Of a finished stack: for pages, gives each slice the notes that it has the marks of; for a box,
 * adds them all at the end. */
void stack_set_notes(Stack *stack);
void stack_append_notes(Stack *stack, double width);

/* All of a block as one frame, whatever side it asks for; false if a table or a word had to be cut
 * to that width. */
bool frame_if_whole(Layout *layout, const Block *block, double width, Frame *frame);

/* A new frame with the reminder in force; an empty one if there is none. */
NEVER_NULL Frame *stack_reminder(const Stack *stack, Area area);

/* Gives the next slice the reminder in force, if a column may start there. */
void stack_remind(Stack *stack, Area area);

/* Sets apart a block for the top or the foot of a page; false if it is better left in its place. */
bool stack_insert(Stack *stack, const Block *block);
void stack_bleed(Stack *stack, const Block *block, Area area);

/* beside.c */

/* Sets a block at its side of `area`; false if that would leave too little for the text. */
bool beside_begin(Stack *stack, const Block *block, Area area);

/* Goes on below any such block, unless `block` can stand beside it with `indent` to spare. */
void beside_admit(Stack *stack, const Block *block, Area area, double indent);

/* What it leaves of `area`. */
Area beside_area(const Stack *stack, Area area);

/* stack_blocks.c */
void stack_block(Stack *stack, const Block *block, Area area);
Stack stack_apart(Layout *layout, const Block *block, double width);
Frame stack_frame(Layout *layout, const Block *block, double width);
Item stack_fit_drawing(const Block *block, const Drawing *drawing, Area area, double height);

/* How far in from the left something `width` wide stands. */
double align_offset(Align align, double width, double room);

#endif
