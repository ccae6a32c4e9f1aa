/* Tints and hatchings that tell results apart, in grey as in colour. */
#include <math.h>

#include "generator/layout/drawing.h"
#include "generator/present/odds/view_parts.h"

#define PITCH 2.9

static Series series_at(const Theme *theme, size_t index) {
    return theme->ink_saver ? (Series){.hatch = theme->odds->bare_hatch[index]}
                            : theme->odds->series[index];
}

static Colour series_ground(const Theme *theme, Series series) {
    return series.accent > 0 ? colour_tint(theme->accent, series.accent)
                             : colour_tint(theme->ink, series.ink);
}

Colour series_ink(const Theme *theme, size_t series) {
    return colour_on(series_ground(theme, series_at(theme, series)));
}

/* Lines lie on a grid across the whole drawing, so that neighbouring boxes agree. */
static void add_diagonals(Arena *arena, Path *path, Box box, bool rising) {
    double pitch = PITCH * 1.3;
    double bottom = box.y + box.height;
    for (long i = lround(ceil((box.x - box.height) / pitch)); (double)i * pitch < box.x + box.width;
         i++) {
        double start = (double)i * pitch;
        double from = fmax(0, box.x - start);
        double to = fmin(box.height, box.x + box.width - start);
        path_stroke(arena, path, (Point){start + from, rising ? bottom - from : box.y + from},
                    (Point){start + to, rising ? bottom - to : box.y + to});
    }
}

static void add_hatching(Arena *arena, Path *path, Box box, unsigned hatch) {
    if (box.width < 0.5) {
        return;
    }
    if (hatch & HATCH_RISING) {
        add_diagonals(arena, path, box, true);
    }
    if (hatch & HATCH_FALLING) {
        add_diagonals(arena, path, box, false);
    }
    long lines = lround(box.height / PITCH);
    for (long i = 1; (hatch & HATCH_LEVEL) && i < lines; i++) {
        double y = box.y + box.height * (double)i / (double)lines;
        path_stroke(arena, path, (Point){box.x, y}, (Point){box.x + box.width, y});
    }
    for (long i = lround(ceil(box.x / PITCH));
         (hatch & HATCH_UPRIGHT) && (double)i * PITCH < box.x + box.width; i++) {
        double x = (double)i * PITCH;
        path_stroke(arena, path, (Point){x, box.y}, (Point){x, box.y + box.height});
    }
}

void series_draw(Drawing *drawing, const Theme *theme, size_t series, Box box, double clear) {
    const OddsStyles *styles = theme->odds;
    Series kind = series_at(theme, series);
    if (kind.accent > 0 || kind.ink > 0) {
        draw_box(drawing, box, paint_fill(series_ground(theme, kind)));
    }
    Path lines = {0};
    Box side = {box.x, box.y, clear > 0 ? (box.width - clear) / 2 : box.width, box.height};
    add_hatching(drawing->arena, &lines, side, kind.hatch);
    if (clear > 0) {
        side.x += side.width + clear;
        add_hatching(drawing->arena, &lines, side, kind.hatch);
    }
    if (lines.count > 0) {
        draw_path(drawing, lines,
                  paint_stroke(theme->accent,
                               theme->ink_saver ? styles->bare_hatch_line : styles->hatch_line));
    }
    draw_box(drawing, box, paint_stroke(theme->ink, styles->series_line));
}
