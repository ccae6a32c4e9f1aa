/* A drawing that is larger than the paper, in parts to be glued together. */
#include <math.h>

#include "generator/layout/cutouts.h"
#include "generator/layout/font.h"
#include "generator/layout/hotspots.h"

#define JOIN_GREY 0x8C8C8CU

static size_t parts_along(double length, double room) {
    return length <= room ? 1 : (size_t)ceil(length / (room - TILE_TAB));
}

Tiling tiling_within(Size whole, Size room) {
    Tiling tiling = {parts_along(whole.width, room.width),
                     parts_along(whole.height, room.height - TILE_CAPTION)};
    tiling.part = (Size){whole.width / (double)tiling.columns, whole.height / (double)tiling.rows};
    return tiling;
}

Tiling tiling_plan(const CuttingSheet *sheet, Size whole) {
    Box body = sheet_body(sheet);
    Tiling upright = tiling_within(whole, (Size){body.width, body.height});
    Tiling turned = tiling_within(whole, (Size){body.height, body.width});
    return turned.columns * turned.rows < upright.columns * upright.rows ? turned : upright;
}

static Path run_outline(Arena *arena, const GlyphRun *run) {
    Path outline = {0};
    double x = run->origin.x;
    for (size_t i = 0; i < run->glyph_count; i++) {
        const Glyph *glyph = &run->glyphs[i];
        Path shape = font_outline(arena, run->font, glyph->id);
        Point at = {x + glyph->x_offset * run->size, run->origin.y - glyph->y_offset * run->size};
        path_append(arena, &outline, &shape, transform_place(at, run->size, 0));
        x += glyph->advance * run->size;
    }
    return outline;
}

static Box run_box(const GlyphRun *run) {
    double width = 0;
    for (size_t i = 0; i < run->glyph_count; i++) {
        width += run->glyphs[i].advance * run->size;
    }
    return (Box){run->origin.x, run->origin.y - run->size, width, 1.25 * run->size};
}

/* What a mark may paint. A shared drawing is taken at its word. */
static Box mark_box(const Mark *mark) {
    if (mark->kind == MARK_GROUP) {
        const Drawing *inner = mark->group.drawing;
        return transform_box(mark->group.transform, (Box){0, 0, inner->width, inner->height});
    }
    if (mark->kind == MARK_IMAGE) {
        return mark->picture.box;
    }
    return mark->kind == MARK_TEXT
               ? run_box(&mark->text)
               : box_inset(path_bounds(&mark->shape.path), -fmax(1, mark->shape.paint.line / 2));
}

/* The marks that show in a window, which `transform` takes them to; NULL if there are none.
 * Text that the join crosses becomes outlines: hidden halves of words would still be found by a
 * search, lying over whatever is next to the part. */
static Drawing *crop(Arena *arena, const Drawing *whole, Transform transform, Box window) {
    Drawing *kept = NULL;
    for (size_t i = 0; i < whole->marks.count; i++) {
        Mark mark = whole->marks.items[i];
        if (mark.kind == MARK_GROUP && !mark.group.drawing->shared) {
            mark.group.drawing = crop(arena, mark.group.drawing,
                                      transform_then(mark.group.transform, transform), window);
            if (!mark.group.drawing) {
                continue;
            }
        } else if (mark.kind != MARK_LINK && mark.kind != MARK_ANCHOR) {
            const Box box = transform_box(transform, mark_box(&mark));
            if (!box_overlaps(box, window)) {
                continue;
            }
            if (mark.kind == MARK_TEXT && !box_contains(window, box)) {
                mark = (Mark){MARK_PATH, .shape = {run_outline(arena, &mark.text),
                                                   paint_fill(mark.text.colour)}};
            }
        } else if (!mark_is_hotspot(&mark) ||
                   !box_overlaps(transform_box(transform, mark.link.box), window)) {
            continue;
        }
        kept = kept ? kept : drawing_new(arena, whole->width, whole->height);
        drawing_add(kept, mark);
    }
    return kept;
}

static void note_ink(void *context, const Mark *mark, Transform transform) {
    (void)transform;
    *(bool *)context |= !mark_is_hotspot(mark);
}

static bool has_ink(const Drawing *drawing) {
    bool any = false;
    drawing_visit(drawing, transform_identity(), note_ink, &any);
    return any;
}

/* Half of a diamond near each end of a join, pointing `degrees`. The other part has the rest. */
static void mark_join(Drawing *part, Point from, Point to, double degrees) {
    draw_line(part, from, to, paint_dashed(paint_stroke(JOIN_GREY, 0.4), 2, 2));
    double share = fmin(0.5, fmax(0.08, 3 / point_distance(from, to)));
    for (int end = 0; end < 2; end++) {
        draw_notation(part, "M0 -2.5L3 0L0 2.5Z",
                      transform_place(point_between(from, to, end ? 1 - share : share), 1, degrees),
                      paint_fill(JOIN_GREY));
    }
}

static void mark_tab(Drawing *part, const Tiling *tiling, Box tab) {
    if (!tiling->overlaps) {
        draw_box(part, box_inset(tab, 0.2), paint_both(0xEEEEEEU, JOIN_GREY, 0.4));
    }
}

Drawing *tiling_part(Arena *arena, const Tiling *tiling, const Drawing *whole, size_t index) {
    size_t column = index % tiling->columns;
    size_t row = index / tiling->columns;
    double width = tiling->part.width;
    double height = tiling->part.height;
    bool more_right = column + 1 < tiling->columns;
    bool more_below = row + 1 < tiling->rows;
    const Size with_tabs = {width + (more_right ? TILE_TAB : 0),
                            height + (more_below ? TILE_TAB : 0)};
    const Size shown = tiling->overlaps ? with_tabs : tiling->part;
    const Box window = {(double)column * width, (double)row * height, shown.width, shown.height};
    const Drawing *kept = crop(arena, whole, transform_identity(), window);
    if (!kept || !has_ink(kept)) {
        return NULL;
    }
    Drawing *part = drawing_new(arena, with_tabs.width, with_tabs.height + TILE_CAPTION);
    Path clip = {0};
    path_box(arena, &clip, window);
    drawing_place_clipped(part, kept, transform_move(-window.x, -window.y), clip);
    Box edge = box_inset((Box){0, 0, width, height}, 0.2);
    Point corners[] = {{edge.x, edge.y},
                       {edge.x + edge.width, edge.y},
                       {edge.x, edge.y + edge.height},
                       {edge.x + edge.width, edge.y + edge.height}};
    if (more_right) {
        mark_tab(part, tiling, (Box){width, 0, TILE_TAB, height});
        mark_join(part, corners[1], corners[3], 180);
    }
    if (more_below) {
        mark_tab(part, tiling, (Box){0, height, width, TILE_TAB});
        mark_join(part, corners[2], corners[3], -90);
    }
    if (column > 0) {
        mark_join(part, corners[0], corners[2], 0);
    }
    if (row > 0) {
        mark_join(part, corners[0], corners[1], 90);
    }
    return part;
}
