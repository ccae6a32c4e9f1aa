/* A drawing that is larger than the paper, in parts to be glued together. */
#include <math.h>

#include "generator/layout/cutouts.h"
#include "generator/layout/font.h"

#define JOIN_GREY 0x8C8C8CU

static size_t parts_along(double length, double room) {
    return length <= room ? 1 : (size_t)ceil(length / (room - TILE_TAB));
}

static Tiling tiling_for(Size whole, Size room) {
    Tiling tiling = {parts_along(whole.width, room.width),
                     parts_along(whole.height, room.height - TILE_CAPTION)};
    tiling.part = (Size){whole.width / (double)tiling.columns, whole.height / (double)tiling.rows};
    return tiling;
}

Tiling tiling_plan(const CuttingSheet *sheet, Size whole) {
    Box body = sheet_body(sheet);
    Tiling upright = tiling_for(whole, (Size){body.width, body.height});
    Tiling turned = tiling_for(whole, (Size){body.height, body.width});
    return turned.columns * turned.rows < upright.columns * upright.rows ? turned : upright;
}

typedef struct {
    Box window;
    Drawing *kept;
} Cropper;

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

/* Text that the join crosses becomes outlines: hidden halves of words would still be found by a
 * search, lying over whatever is next to the part. */
static void crop_mark(void *context, const Mark *mark, Transform transform) {
    Cropper *cropper = context;
    if (mark->kind != MARK_TEXT && mark->kind != MARK_PATH) {
        return;
    }
    Box box = transform_box(transform, mark->kind == MARK_TEXT
                                           ? run_box(&mark->text)
                                           : box_inset(path_bounds(&mark->shape.path), -1));
    if (!box_overlaps(box, cropper->window)) {
        return;
    }
    Arena *arena = cropper->kept->arena;
    Drawing *alone = drawing_new(arena, 0, 0);
    if (mark->kind == MARK_TEXT && !box_contains(cropper->window, box)) {
        draw_path(alone, run_outline(arena, &mark->text), paint_fill(mark->text.colour));
    } else {
        drawing_add(alone, *mark);
    }
    drawing_place_transformed(cropper->kept, alone, transform);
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

static void mark_tab(Drawing *part, Box tab) {
    draw_box(part, box_inset(tab, 0.2), paint_both(0xEEEEEEU, JOIN_GREY, 0.4));
}

Drawing *tiling_part(Arena *arena, const Tiling *tiling, const Drawing *whole, size_t index) {
    size_t column = index % tiling->columns;
    size_t row = index / tiling->columns;
    double width = tiling->part.width;
    double height = tiling->part.height;
    Cropper cropper = {{(double)column * width, (double)row * height, width, height},
                       drawing_new(arena, whole->width, whole->height)};
    drawing_visit(whole, transform_identity(), crop_mark, &cropper);
    if (cropper.kept->marks.count == 0) {
        return NULL;
    }
    bool more_right = column + 1 < tiling->columns;
    bool more_below = row + 1 < tiling->rows;
    Drawing *part = drawing_new(arena, width + (more_right ? TILE_TAB : 0),
                                height + (more_below ? TILE_TAB : 0) + TILE_CAPTION);
    Path window = {0};
    path_box(arena, &window, cropper.window);
    drawing_place_clipped(part, cropper.kept, transform_move(-cropper.window.x, -cropper.window.y),
                          window);
    Box edge = box_inset((Box){0, 0, width, height}, 0.2);
    Point corners[] = {{edge.x, edge.y},
                       {edge.x + edge.width, edge.y},
                       {edge.x, edge.y + edge.height},
                       {edge.x + edge.width, edge.y + edge.height}};
    if (more_right) {
        mark_tab(part, (Box){width, 0, TILE_TAB, height});
        mark_join(part, corners[1], corners[3], 180);
    }
    if (more_below) {
        mark_tab(part, (Box){0, height, width, TILE_TAB});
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
