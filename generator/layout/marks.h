/* What layout yields and every output format reads: flat lists of marks.
 * Lengths are in points. The origin is at the top left, and y runs down the page. */
#ifndef GENERATOR_LAYOUT_MARKS_H
#define GENERATOR_LAYOUT_MARKS_H

#include <stdint.h>

#include "rules/base/arena.h"

#define INCH 72.0
#define MM (INCH / 25.4)
#define PRINTER_MARGIN (6.35 * MM) /* what a home printer cannot reach */
#define FLOOR_TYPE 7.0             /* nothing is set smaller */

typedef struct {
    double x, y;
} Point;

typedef struct {
    double width, height;
} Size;

typedef struct {
    double x, y, width, height;
} Box;

/* x' = a x + c y + e, y' = b x + d y + f */
typedef struct {
    double a, b, c, d, e, f;
} Transform;

/* 0xRRGGBB */
typedef uint32_t Colour;
#define BLACK 0x000000U
#define WHITE 0xFFFFFFU

/* All zeroes paints nothing. */
typedef struct {
    bool filled;
    Colour fill;
    double line; /* the stroke's width; 0 for none */
    Colour stroke;
    double dash, gap; /* 0 for a solid line */
    bool round;       /* round caps and joins */
} Paint;

typedef enum {
    SEGMENT_MOVE,
    SEGMENT_LINE,
    SEGMENT_CURVE,
    SEGMENT_CLOSE
} SegmentKind;

typedef struct {
    SegmentKind kind;
    Point to, control1, control2;
} Segment;

typedef LIST(Segment) Path;

typedef struct Font Font;   /* font.h */
typedef struct Image Image; /* image.h */

typedef struct {
    uint32_t id;
    uint32_t cluster;                  /* where its characters start in the run's text */
    float advance, x_offset, y_offset; /* in ems; y_offset is upwards */
} Glyph;

/* Glyphs of one font on one baseline, from left to right. */
typedef struct {
    const Font *font;
    double size;
    Colour colour;
    Point origin; /* the left end of the baseline */
    const Glyph *glyphs;
    size_t glyph_count;
    const char *text; /* what the glyphs say; not NUL-terminated */
    size_t text_length;
} GlyphRun;

typedef struct Drawing Drawing;

typedef enum {
    MARK_TEXT,
    MARK_PATH,
    MARK_IMAGE,
    MARK_GROUP,
    MARK_LINK,
    MARK_ANCHOR
} MarkKind;

typedef struct {
    MarkKind kind;
    union {
        GlyphRun text;
        struct {
            Path path;
            Paint paint;
        } shape;
        struct {
            const Image *image;
            Box box;
        } picture;
        struct {
            const Drawing *drawing;
            Transform transform;
            const Path *clip; /* in the group's own space; or NULL */
        } group;
        /* A link's area and the anchor that it goes to, or an anchor's place and name. */
        struct {
            Box box;
            const char *name;
        } link;
    };
} Mark;

struct Drawing {
    Arena *arena;
    double width, height;
    LIST(Mark) marks;
    /* Placed many times, and lasts as long as the publication: a PDF holds it once. */
    bool shared;
};

typedef struct {
    const Drawing *drawing; /* the size of the paper */
    Box trim;               /* all zeroes if the page is not cut to size */
    double bleed;           /* how far ink runs past the trim; 0 is to the paper's edge */
    size_t scope;           /* links and bookmarks find only the anchors of their own scope */
} Page;

typedef struct {
    const char *title, *anchor;
    int level; /* from 1 */
    size_t scope;
} Bookmark;

/* One file's worth of pages. Without `take_page` it collects them; with it, each page is handed on
 * as soon as it is added, so that thousands of cards need the memory of nine. */
typedef struct {
    Arena *arena;
    const char *title, *author, *language;
    bool actual_size; /* ask the viewer not to scale it */
    bool cmyk;
    LIST(Bookmark) bookmarks;
    size_t page_count;
    LIST(Page) pages;
    void (*take_page)(void *device, const Page *page);
    void *device;
    Arena *scratch;
} Publication;

/* Where to build a page that nothing needs after publication_add_page. */
NEVER_NULL Arena *publication_page_arena(Publication *publication);
void publication_add_page(Publication *publication, Page page);

#endif
