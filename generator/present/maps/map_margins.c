#include "generator/present/maps/map_margins.h"

#include <math.h>

#define BAND 2.2 /* the chequered strip round the table */
#define MEASURES_APART 20.0
#define NORTH_WIDTH 26.0

/* Chequers from one corner along both edges that run in its direction. */
static void add_chequers(Arena *arena, Path *path, Box table, double step, bool across) {
    double length = across ? table.width : table.height;
    for (int i = 0; i * step < length - 0.01; i += 2) {
        double start = i * step;
        double size = fmin(step, length - start);
        for (int edge = 0; edge < 2; edge++) {
            double out = edge == 0 ? -BAND : across ? table.height : table.width;
            path_box(arena, path,
                     across ? (Box){table.x + start, table.y + out, size, BAND}
                            : (Box){table.x + out, table.y + start, BAND, size});
        }
    }
}

/* A figure that is too long for its room is left to the scale bar. */
static void draw_measures(const Presenter *presenter, Drawing *drawing, Box table, double scale,
                          double step) {
    Typesetter *typesetter = presenter->typesetter;
    Style style = presenter->theme->small;
    for (int i = 0; i * step * scale < fmax(table.width, table.height) + 0.01; i++) {
        double along = i * step * scale;
        Text figure = PLAIN(presenter_number(presenter, drawing->arena, i * step, 2));
        double width = text_width(typesetter, style, figure.string);
        if (along < table.width + 0.01 && width < step * scale - 6) {
            double x =
                fmin(table.x + along, table.x + table.width + MARGIN_RIGHT - width / 2 - 0.2);
            text_draw(typesetter, drawing, style, figure, (Point){x, table.y - 7}, ALIGN_CENTRE);
        }
        if (along < table.height + 0.01 && width < MARGIN_LEFT - 6.5) {
            text_draw_middle(typesetter, drawing, style, figure,
                             (Point){table.x - 6.5, table.y + along}, ALIGN_RIGHT);
        }
    }
}

/* The two halves of an address: columns along the top, and rows by the first column. */
static void draw_addresses(const Presenter *presenter, Drawing *drawing, HexGrid grid, Box table) {
    const double scale = table.width / board_extent(grid).width;
    const int step = scale >= 10.5 ? 1 : scale >= 5.5 ? 2 : scale >= 2.2 ? 5 : 10;
    const Style style = presenter->theme->small;
    for (int i = step; i <= grid.columns || i <= grid.rows; i += step) {
        const Text figures = PLAIN(arena_printf(drawing->arena, "%02d", i));
        if (i <= grid.columns) {
            text_draw(presenter->typesetter, drawing, style, figures,
                      (Point){table.x + hex_centre((Hex){i, 1}).x * scale, table.y - 3},
                      ALIGN_CENTRE);
        }
        if (i <= grid.rows) {
            text_draw_middle(presenter->typesetter, drawing, style, figures,
                             (Point){table.x - 3, table.y + hex_centre((Hex){1, i}).y * scale},
                             ALIGN_RIGHT);
        }
    }
}

void margin_draw_border(const Presenter *presenter, Drawing *drawing, const MapView *view,
                        Box table) {
    if (view->board.columns > 0) {
        draw_addresses(presenter, drawing, view->board, table);
        return;
    }
    Colour ink = presenter->theme->ink;
    double scale = table.width / view->table.width;
    double step = view->cell * ceil(MEASURES_APART / (view->cell * scale));
    Path chequers = {0};
    add_chequers(drawing->arena, &chequers, table, step * scale / 2, true);
    add_chequers(drawing->arena, &chequers, table, step * scale / 2, false);
    draw_path(drawing, chequers,
              presenter->theme->ink_saver ? paint_stroke(ink, 0.3)
                                          : paint_fill(colour_tint(ink, 0.7)));
    draw_box(drawing, table, paint_stroke(ink, 0.4));
    draw_box(drawing, box_inset(table, -BAND), paint_stroke(ink, 0.3));
    draw_box(drawing, box_inset(table, -BAND - 1.7),
             paint_stroke(ink, presenter->theme->maps->border_line));
    draw_measures(presenter, drawing, table, scale, step);
}

static void draw_north(const Presenter *presenter, Drawing *drawing, const MapView *view,
                       Point centre) {
    double north = view->north;
    Colour ink = presenter->theme->ink;
    double slant = fabs(sin(north * DEGREE));
    Point hub = point_toward(centre, north + 90, 4.5 - slant);
    Transform place = transform_place(hub, 1 - 0.25 * slant, north);
    draw_circle(drawing, hub, 4.6 * (1 - 0.25 * slant), paint_stroke(ink, 0.3));
    draw_notation(drawing, "M0-11L1.7-1.7L7.5 0L1.7 1.7L0 9L-1.7 1.7L-7.5 0L-1.7-1.7Z", place,
                  paint_round(paint_both(WHITE, ink, 0.35)));
    draw_notation(drawing, "M0 0V-11L1.7-1.7ZM0 0H7.5L1.7 1.7ZM0 0V9L-1.7 1.7ZM0 0H-7.5L-1.7-1.7Z",
                  place, paint_fill(ink));
    Point letter = transform_point(place, (Point){0, -15.5 - 1.5 * slant});
    text_draw_middle(presenter->typesetter, drawing, type_in(presenter->theme->maps->north, ink),
                     PLAIN(view->north_letter), letter, ALIGN_CENTRE);
}

/* The longest round distance that is no more than `most`. Inches go by the foot. */
static double round_distance(const MapView *view, double most) {
    static const double inches[] = {1, 2, 4, 6, 12, 24, 36, 48, 72, 96};
    static const double tens[] = {1, 2, 4, 5};
    bool feet = !view->metric && most >= 1 && most < 120;
    const double *steps = feet ? inches : tens;
    double power = feet ? 1 : pow(10, floor(log10(most)));
    size_t i = (feet ? COUNT_OF(inches) : COUNT_OF(tens)) - 1;
    while (i > 0 && steps[i] * power > most) {
        i--;
    }
    return steps[i] * power;
}

static void draw_bar(const Presenter *presenter, Drawing *drawing, const MapView *view,
                     double scale, Point start) {
    Colour ink = presenter->theme->ink;
    double distance = round_distance(view, (SCALE_WIDTH - NORTH_WIDTH - 16) / scale);
    double length = distance * scale;
    int parts = fmod(distance, 6) == 0   ? 6
                : fmod(distance, 4) == 0 ? 4
                : fmod(distance, 5) == 0 ? 5
                                         : 2;
    for (int i = 0; i < parts; i += 2) {
        draw_box(drawing, (Box){start.x + length * i / parts, start.y, length / parts, 2.6},
                 paint_fill(ink));
    }
    draw_box(drawing, (Box){start.x, start.y, length, 2.6}, paint_stroke(ink, 0.4));
    const Style style = type_in(presenter->theme->small, ink);
    text_draw(presenter->typesetter, drawing, style, PLAIN("0"), (Point){start.x, start.y - 2},
              ALIGN_CENTRE);
    const char *measure =
        PHRASE(presenter, drawing->arena, view->metric ? "map_centimetres" : "map_inches",
               presenter_number(presenter, drawing->arena, distance, 2));
    text_draw(presenter->typesetter, drawing, style, PLAIN(measure),
              (Point){start.x + length, start.y - 2}, ALIGN_CENTRE);
}

void margin_draw_scale(const Presenter *presenter, Drawing *drawing, const MapView *view,
                       double scale, Point corner) {
    draw_north(presenter, drawing, view,
               (Point){corner.x + NORTH_WIDTH / 2 - 1, corner.y + SCALE_HEIGHT / 2});
    Point at = {corner.x + NORTH_WIDTH + 3, corner.y + 9};
    if (view->board.columns > 0) {
        at.y -= 5;
    } else {
        draw_bar(presenter, drawing, view, scale, at);
    }
    text_draw(presenter->typesetter, drawing, presenter->theme->small, PLAIN(view->table_size),
              (Point){at.x, at.y + 12}, ALIGN_LEFT);
    text_draw(presenter->typesetter, drawing, presenter->theme->small, PLAIN(view->grid_size),
              (Point){at.x, at.y + 20.5}, ALIGN_LEFT);
}
