/* Within the layout engine: things that have been given their places, but not yet drawn. Trying a
 * layout and throwing it away is cheap, and reports nothing. */
#ifndef GENERATOR_LAYOUT_FRAME_H
#define GENERATOR_LAYOUT_FRAME_H

#include "generator/layout/line.h"

typedef enum {
    ITEM_LINE,
    ITEM_DRAWING,
    ITEM_BLEED, /* its block's drawing, cropped to the box */
    ITEM_FILL,
    ITEM_RULE, /* from the box's top left to its bottom right */
    ITEM_OUTLINE,
    ITEM_ANCHOR,
    ITEM_LEADERS, /* the last line of a contents entry, after its title */
    ITEM_LINK,
    ITEM_HOTSPOT, /* of its place, and nothing else */
    ITEM_SHRUNK,
    ITEM_TOO_WIDE /* a table that could not be made to fit, to be reported */
} ItemKind;

typedef struct {
    ItemKind kind;
    Box box;
    union {
        const Line *line;
        const Drawing *drawing;
        Colour fill;
        const Stroke *stroke;
        const Block *block;
        const struct Frame *frame;
    };
    double scale;      /* of a drawing or a shrunk frame; for leaders, the size of the type */
    const Span *place; /* for messages and hotspots; only a drawing must have one */
    Tag *tag;          /* of its marks; or NULL */
} Item;

typedef struct Frame {
    LIST(Item) items;
    double height;
    double baseline; /* of its first line; 0 if it starts with something else */
} Frame;

/* Copies the items of `inner`, moved by (x, y). */
void frame_place(Arena *arena, Frame *frame, const Frame *inner, double x, double y);

/* Scales a frame down to `height`, about `corner`. */
void frame_shrink(Arena *arena, Frame *frame, Point corner, double height);

/* Adds a rule from one point to another, if the stroke has a width. */
void frame_rule(Arena *arena, Frame *frame, const Stroke *stroke, Box ends);

void frame_draw(const TextContext *context, const Frame *frame, Drawing *drawing);

/* The room that a contents entry leaves for its page number, in ems. */
#define PAGE_NUMBER_ROOM 2.4

#endif
