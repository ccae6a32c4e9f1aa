#include "generator/layout/frame.h"

#include <math.h>

#include "generator/layout/drawing.h"
#include "generator/layout/hotspots.h"

static const double LEADER_PITCH = 0.45, LEADER_DOT = 0.085; /* ems */

void frame_place(Arena *arena, Frame *frame, const Frame *inner, double x, double y) {
    for (size_t i = 0; i < inner->items.count; i++) {
        Item item = inner->items.items[i];
        item.box.x += x;
        item.box.y += y;
        LIST_PUSH(arena, frame->items, item);
    }
}

void frame_shrink(Arena *arena, Frame *frame, Point corner, double height) {
    const double scale = fmax(height, 1) / frame->height;
    Frame *inner = ARENA_NEW(arena, Frame);
    Frame outer = {.height = height};
    for (size_t i = 0; i < frame->items.count; i++) {
        Item item = frame->items.items[i];
        if (item.kind == ITEM_ANCHOR) {
            item.box = (Box){corner.x, corner.y};
            LIST_PUSH(arena, outer.items, item);
        } else {
            LIST_PUSH(arena, inner->items, item);
        }
    }
    const Box shift = {corner.x * (1 - scale), corner.y * (1 - scale)};
    LIST_PUSH(arena, outer.items, (Item){ITEM_SHRUNK, shift, .frame = inner, .scale = scale});
    *frame = outer;
}

void frame_rule(Arena *arena, Frame *frame, const Stroke *stroke, Box ends) {
    if (stroke->width > 0) {
        LIST_PUSH(arena, frame->items, (Item){ITEM_RULE, ends, .stroke = stroke});
    }
}

/* The box's top is the baseline. The dots of one entry stand under those of another. */
static void draw_leaders(const TextContext *context, const Item *item, Drawing *drawing) {
    const Block *entry = item->block;
    Style style = entry->paragraph.text.runs.items[0].style;
    style.size = item->scale;
    const double right = item->box.x + item->box.width;
    const char *number = context->numbers && entry->target
                             ? hash_get_string(&context->numbers->pages, entry->target)
                             : NULL;
    text_draw(context->typesetter, drawing, style, PLAIN(number), (Point){right, item->box.y},
              ALIGN_RIGHT);
    const double pitch = LEADER_PITCH * round(style.size);
    const double end = right - (PAGE_NUMBER_ROOM - 0.6) * round(style.size);
    const double start = item->box.x + pitch;
    if (end > start && pitch > 0) {
        const double dot = LEADER_DOT * style.size;
        const double y = item->box.y - dot / 2;
        draw_line(drawing, (Point){end, y}, (Point){start, y},
                  paint_round(paint_dashed(paint_stroke(style.colour, dot), 0.05, pitch - 0.05)));
    }
}

static void report_too_wide(const TextContext *context, const Item *item) {
    Diagnostics *diagnostics = context->typesetter->diagnostics;
    if (item->scale > 0) {
        report_error(diagnostics, item->block->place,
                     "this table is too wide to print: it needs %.0f mm, and has %.0f mm",
                     ceil(item->scale / MM), floor(item->box.width / MM));
    } else {
        report_error(diagnostics, item->block->place, "this table has too many cells to print");
    }
    report_hint(diagnostics, "shorten its widest entries, or give it fewer columns");
}

static bool report_if_small(const TextContext *context, double size, Span place) {
    const bool small = size < FLOOR_TYPE - HAIR;
    if (small) {
        report_warning(context->typesetter->diagnostics, place,
                       "this is too large for its room, so is printed with type under %.0f pt",
                       FLOOR_TYPE);
    }
    return small;
}

static void note_smallest_type(void *context, const Mark *mark, Transform transform) {
    double *smallest = context;
    if (mark->kind == MARK_TEXT) {
        *smallest = fmin(*smallest, mark->text.size * hypot(transform.a, transform.b));
    }
}

static bool report_small_drawing(const TextContext *context, const Item *item, double scale) {
    double smallest = INFINITY;
    if (scale < 1) {
        drawing_visit(item->drawing, transform_scale(scale, scale), note_smallest_type, &smallest);
    }
    return report_if_small(context, smallest, *item->place);
}

static void report_small_type(const TextContext *context, const Item *shrunk) {
    for (size_t i = 0; i < shrunk->frame->items.count; i++) {
        const Item *item = &shrunk->frame->items.items[i];
        if (item->kind == ITEM_DRAWING &&
            report_small_drawing(context, item, item->scale * shrunk->scale)) {
            return;
        }
        for (size_t j = 0; item->kind == ITEM_LINE && j < item->line->count; j++) {
            const Chunk *chunk = &item->line->chunks[j];
            if (chunk->kind == CHUNK_TEXT &&
                report_if_small(context, chunk->size * shrunk->scale, chunk->run->text.span)) {
                return;
            }
        }
    }
}

static void draw_cropped(Drawing *drawing, const Drawing *inner, Box box) {
    const double scale = fmax(box.width / inner->width, box.height / inner->height);
    const Box shown = box_about((Point){inner->width / 2, inner->height / 2}, box.width / scale,
                                box.height / scale);
    const Point corner = {box.x - shown.x * scale, box.y - shown.y * scale};
    if (box_contains(shown, (Box){0, 0, inner->width, inner->height})) {
        drawing_place_transformed(drawing, inner, transform_place(corner, scale, 0));
        return;
    }
    Path clip = {0};
    path_box(drawing->arena, &clip, shown);
    drawing_place_clipped(drawing, inner, transform_place(corner, scale, 0), clip);
}

static void mark_source(const TextContext *context, const Item *item, Drawing *drawing) {
    if (context->typesetter->hotspots && item->place) {
        draw_hotspot(context->typesetter, drawing, item->box, *item->place);
    }
}

static void draw_item(const TextContext *context, const Item *item, Drawing *drawing) {
    const Box box = item->box;
    const Transform placing = {item->scale, 0, 0, item->scale, box.x, box.y};
    mark_source(context, item, drawing);
    switch (item->kind) {
    case ITEM_LINE:
        line_draw(context->typesetter, drawing, item->line,
                  (Point){box.x, box.y + item->line->above}, box.width);
        break;
    case ITEM_DRAWING:
        report_small_drawing(context, item, item->scale);
        drawing_place_transformed(drawing, item->drawing, placing);
        break;
    case ITEM_BLEED:
        draw_cropped(drawing, item->block->bleed.drawing, box);
        break;
    case ITEM_FILL:
        draw_box(drawing, box, paint_fill(item->fill));
        break;
    case ITEM_RULE:
        draw_line(drawing, (Point){box.x, box.y}, (Point){box.x + box.width, box.y + box.height},
                  paint_stroke(item->stroke->colour, item->stroke->width));
        break;
    case ITEM_OUTLINE:
        draw_box(drawing, box_inset(box, item->stroke->width / 2),
                 paint_stroke(item->stroke->colour, item->stroke->width));
        break;
    case ITEM_ANCHOR:
        draw_anchor(drawing, (Point){box.x, box.y}, item->block->anchor);
        break;
    case ITEM_LEADERS:
        draw_leaders(context, item, drawing);
        break;
    case ITEM_LINK:
        draw_link(drawing, box, item->block->target);
        break;
    case ITEM_HOTSPOT:
        break;
    case ITEM_SHRUNK: {
        Drawing *inner = drawing_new(drawing->arena, drawing->width, drawing->height);
        report_small_type(context, item);
        frame_draw(context, item->frame, inner);
        drawing_place_transformed(drawing, inner, placing);
        break;
    }
    case ITEM_TOO_WIDE:
        report_too_wide(context, item);
        break;
    }
}

/* Fills go first: a printer rounds one out to whole dots, over the hairline of the row above. */
void frame_draw(const TextContext *context, const Frame *frame, Drawing *drawing) {
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < frame->items.count; i++) {
            const Item *item = &frame->items.items[i];
            if ((item->kind == ITEM_FILL) == (pass == 0)) {
                const size_t first = drawing->marks.count;
                draw_item(context, item, drawing);
                drawing_tag(drawing, first, item->tag);
            }
        }
    }
}
