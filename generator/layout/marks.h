/* What layout yields and every output format reads: flat lists of marks.
 * Lengths are in points. The origin is at the top left, and y runs down the page. */
#ifndef GENERATOR_LAYOUT_MARKS_H
#define GENERATOR_LAYOUT_MARKS_H

#include <stdint.h>

#include "rules/base/arena.h"
#include "rules/base/source.h"

#define INCH 72.0
#define MM (INCH / 25.4)
#define PRINTER_MARGIN (6.35 * MM) /* what a home printer cannot reach */
#define BLEED (3.175 * MM)         /* how far past a page's edge ink runs, if it is to reach it */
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

/* A transparency runs from 0, which is opaque, to 1, which is unseen. */
typedef struct {
    double offset; /* from 0 to 1, and never less than the one before */
    Colour colour;
    double transparency;
} GradientStop;

/* Past its ends it keeps their colours. */
typedef struct {
    /* Linear: offsets 0 and 1, which differ. Radial: the focus, within the circle; the centre. */
    Point from, to;
    double radius;             /* 0 for a linear one */
    Transform transform;       /* from its own space to the path's; it has an inverse */
    const GradientStop *stops; /* at least one */
    size_t stop_count;
} Gradient;

/* These two are in the order of PDF's and cairo's. */
typedef enum {
    CAP_BUTT,
    CAP_ROUND,
    CAP_SQUARE
} LineCap;

typedef enum {
    JOIN_MITRE,
    JOIN_ROUND,
    JOIN_BEVEL
} LineJoin;

/* What few paints need. All zeroes changes nothing. */
typedef struct {
    double fill_transparency, stroke_transparency;
    const Gradient *fill_gradient, *stroke_gradient; /* in place of the colours; or NULL */
    bool even_odd;
    LineCap cap; /* unless the paint is `round` */
    LineJoin join;
    double mitre_limit;   /* from 1; 0 is 10 */
    const double *dashes; /* in place of `dash` and `gap`: none negative, and not all 0 */
    size_t dash_count;
    double dash_offset;
} PaintDetail;

/* All zeroes paints nothing. */
typedef struct {
    bool filled;
    Colour fill;
    double line; /* the stroke's width; 0 for none */
    Colour stroke;
    bool round;                /* round caps and joins */
    double dash, gap;          /* 0 for a solid line */
    const PaintDetail *detail; /* or NULL; it lasts as long as the path */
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
typedef struct Tag Tag;     /* tags.h */
typedef struct Inks Inks;   /* render/inks.h */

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
            const Path *clip;   /* in the group's own space; or NULL */
            float transparency; /* of its marks as one picture */
            bool even_odd;      /* of the clip */
        } group;
        /* A link's area and the anchor or web address that it goes to (see link_is_address), or an
         * anchor's place and name. */
        struct {
            Box box;
            const char *name;
            Span place; /* see hotspots.h */
        } link;
    };
    const Tag *tag; /* what it is a part of; NULL leaves that to the group that holds it */
} Mark;

struct Drawing {
    Arena *arena;
    double width, height;
    LIST(Mark) marks;
    /* Placed many times, and lasts as long as the publication: a PDF holds it once. */
    bool shared;
    const Text *file; /* the user's picture that it was read from, for messages; or NULL */
};

typedef enum {
    PAGE_INSIDE,
    PAGE_FRONT_COVER,
    PAGE_BACK_COVER
} PageRole;

typedef struct {
    const Drawing *drawing; /* the size of the paper */
    Box trim;               /* all zeroes if the page is not cut to size */
    double bleed;           /* how far ink runs past the trim; 0 is to the paper's edge */
    size_t scope;           /* links and bookmarks find only the anchors of their own scope */
    PageRole role;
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
    const Inks *inks; /* with `cmyk`: how colours are separated; NULL is by formula */
    bool for_press;   /* a PDF/X-1a: in inks, with no tags or links. See render/prepress.h. */
    bool tagged;      /* a PDF says what each mark is a part of */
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
