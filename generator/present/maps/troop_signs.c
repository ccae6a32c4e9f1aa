/* The signs for where the troops are: areas, entry arrows and spots. Each side has its own
 * hatching, outline and shape as well as a colour. */
#include <math.h>

#include "generator/present/maps/map_canvas.h"

enum {
    RINGS = 30,
    WAYS = 12
};

#define ARROW_LENGTH 24.0
#define ARROW_WIDTH 12.0

static bool is_solid(const MapCanvas *canvas, const Feature *feature) {
    return feature->colour && feature->side_number % 2 == 0 && !canvas->theme->ink_saver;
}

static void measure_area(MapCanvas *canvas, MapTrace *trace) {
    clearance_take_course(&canvas->clearance, &trace->course, 7 * canvas->zoom, CLUTTER_EDGE);
    clearance_take_course(&canvas->clearance, &trace->course, 1.5, CLUTTER_LINE);
}

/* A fringe inside the edge, which leaves the ground within it clear. */
static Path area_fringe(const MapCanvas *canvas, const MapTrace *trace) {
    static const char *const fringes[] = {"M-1.6 0L1.6 3.2", "O0 2.6 .35",
                                          "M0 0V3.4",        "M-1 1.6L1 3.6M1 1.6L-1 3.6",
                                          "O0 2.9 1",        "M-1.5 0L0 3.4L1.5 0"};
    static const double spacings[] = {3, 3, 4.5, 5.5, 5.5, 6};
    size_t pattern = trace->feature->side_number % COUNT_OF(fringes);
    return canvas_repeat(canvas, trace, fringes[pattern], spacings[pattern]);
}

static void draw_area(MapCanvas *canvas, const MapTrace *trace) {
    Colour ink = trace->ink;
    if (trace->feature->colour) {
        Drawing *fringe = drawing_new(canvas->arena, 0, 0);
        draw_path(fringe, area_fringe(canvas, trace), paint_stroke(ink, 0.5));
        drawing_place_clipped(canvas->layers[LAYER_ORDERS], fringe, transform_identity(),
                              trace->path);
    }
    draw_path(canvas->layers[LAYER_ORDERS], trace->path,
              paint_dashed(paint_stroke(ink, 1.2), 5 * canvas->zoom, 2.2 * canvas->zoom));
}

static Patch kept_on_table(const MapCanvas *canvas, Patch patch) {
    Box bounds = patch_bounds(patch);
    patch.centre.x += fmax(0, -bounds.x) - fmax(0, bounds.x + bounds.width - canvas->table.width);
    patch.centre.y += fmax(0, -bounds.y) - fmax(0, bounds.y + bounds.height - canvas->table.height);
    return patch;
}

/* The nearest place for a marker that is on the table and clear of the others; or else its own,
 * with a warning. */
static Patch clear_place(const MapCanvas *canvas, const MapTrace *trace) {
    Patch wanted = trace->patch;
    for (int ring = 0; ring <= RINGS; ring++) {
        for (int way = 0; way < (ring > 0 ? WAYS : 1); way++) {
            Patch patch = wanted;
            patch.centre = point_toward(wanted.centre, 360.0 * way / WAYS, 2.0 * ring);
            patch = kept_on_table(canvas, patch);
            if (clearance_worst(&canvas->clearance, patch) < CLUTTER_FORBIDDEN) {
                return patch;
            }
        }
    }
    report_warning(canvas->presenter->diagnostics, trace->feature->span,
                   "there is no room on the map for this marker, so it covers another");
    report_hint(canvas->presenter->diagnostics, "move it away from the others");
    return kept_on_table(canvas, wanted);
}

/* Takes a marker's room. One that has had to step aside is tied to its true place. */
static void settle(MapCanvas *canvas, MapTrace *trace) {
    Point meant = trace->patch.centre;
    trace->patch = clear_place(canvas, trace);
    clearance_take(&canvas->clearance, trace->patch, CLUTTER_FORBIDDEN);
    if (!box_contains(patch_bounds(trace->patch), box_about(meant, 0, 0))) {
        draw_line(canvas->layers[LAYER_MARKERS], meant, trace->patch.centre,
                  paint_stroke(trace->ink, 0.6));
    }
}

static void measure_entry(MapCanvas *canvas, MapTrace *trace) {
    Patch *arrow = &trace->patch;
    arrow->size = (Size){ARROW_LENGTH * canvas->marker_zoom, ARROW_WIDTH * canvas->marker_zoom};
    if (!trace->feature->on_hexes) {
        arrow->centre = point_toward(arrow->centre, arrow->angle, arrow->size.width / 2 + 1);
    }
    settle(canvas, trace);
}

static void draw_entry(MapCanvas *canvas, const MapTrace *trace) {
    static const char *const arrows[] = {
        "M-12-2.6H2.5L1.5-6L12 0L1.5 6L2.5 2.6H-12Z",
        "M-12-4L-6-2.2H2.5L1.5-6L12 0L1.5 6L2.5 2.2H-6L-12 4L-9 0Z",
        "M-12-2.6H-4V-6L3-1.5V-6L12 0L3 6V1.5L-4 6V2.6H-12Z"};
    const Feature *entry = trace->feature;
    Colour ink = trace->ink;
    Path arrow = {0};
    path_parse(canvas->arena, &arrow, arrows[entry->side_number / 2 % COUNT_OF(arrows)],
               transform_place(trace->patch.centre, canvas->marker_zoom, trace->patch.angle));
    Colour fill = is_solid(canvas, entry) ? ink : entry->colour ? WHITE : colour_tint(ink, 0.4);
    draw_path(canvas->layers[LAYER_MARKERS], arrow, paint_round(paint_stroke(WHITE, 2.2)));
    draw_path(canvas->layers[LAYER_MARKERS], arrow, paint_round(paint_both(fill, ink, 0.9)));
}

static void measure_spot(MapCanvas *canvas, MapTrace *trace) {
    const Feature *spot = trace->feature;
    Size size = {8 * canvas->marker_zoom, 8 * canvas->marker_zoom};
    if (spot->is_unit) {
        size.width = size.height = fmax(4, fmin(0.66 * canvas->scale, canvas->scale * 0.86 - 3));
    } else if (spot->symbol) {
        size.height = 16.5 * canvas->marker_zoom;
        size.width =
            (4.5 + 12 * fmax(1, fmin(symbol_aspect(spot->symbol), 1.7))) * canvas->marker_zoom;
    } else if (spot->letters.string) {
        Style style = type_scaled(canvas->theme->maps->letters, canvas->marker_zoom, BLACK);
        size.height = style.size * 1.5;
        size.width =
            fmax(size.height,
                 text_width(canvas->presenter->typesetter, style, spot->letters.string) + 5);
    }
    trace->patch.size = size;
    settle(canvas, trace);
}

static Path plaque_outline(const MapCanvas *canvas, const Feature *spot, Box box) {
    Path plaque = {0};
    size_t shape = spot->colour ? spot->side_number / 2 % 3 : 0;
    if (shape == 2) {
        double cut = box.height / 4;
        const Point corners[] = {{box.x + cut, box.y},
                                 {box.x + box.width, box.y},
                                 {box.x + box.width, box.y + box.height - cut},
                                 {box.x + box.width - cut, box.y + box.height},
                                 {box.x, box.y + box.height},
                                 {box.x, box.y + cut}};
        path_polygon(canvas->arena, &plaque, corners, COUNT_OF(corners), true);
    } else {
        path_rounded_box(canvas->arena, &plaque, box,
                         !spot->colour ? box.height / 2
                         : shape == 1  ? box.height / 3.5
                                       : 0);
    }
    return plaque;
}

static void draw_spot(MapCanvas *canvas, const MapTrace *trace) {
    const Feature *spot = trace->feature;
    Drawing *markers = canvas->layers[LAYER_MARKERS];
    Box box = box_inset(patch_bounds(trace->patch), 0.5);
    Colour edge = trace->ink;
    Colour ink = is_solid(canvas, spot) ? WHITE : edge;
    Colour paper = is_solid(canvas, spot) ? edge : WHITE;
    Path plaque = plaque_outline(canvas, spot, box);
    draw_path(markers, plaque, paint_round(paint_stroke(WHITE, 2)));
    draw_path(markers, plaque, paint_both(paper, edge, spot->colour ? 0.9 : 0.5));
    if (spot->colour && !is_solid(canvas, spot) && spot->side_number % 2 == 0) {
        draw_path(markers, plaque_outline(canvas, spot, box_inset(box, 0.5)),
                  paint_stroke(edge, 1.4));
    }
    if (spot->symbol) {
        symbol_draw(markers, spot->symbol,
                    box_inset(box, (spot->colour ? 1.5 : 2.4) * canvas->marker_zoom), ink, paper);
    } else if (spot->letters.string) {
        Style style = type_scaled(canvas->theme->maps->letters, canvas->marker_zoom, ink);
        text_draw_middle(canvas->presenter->typesetter, markers, style, spot->letters,
                         trace->patch.centre, ALIGN_CENTRE);
    } else if (!spot->colour) {
        draw_circle(markers, trace->patch.centre, 1.4 * canvas->marker_zoom, paint_fill(ink));
    }
}

const Sign sign_area = {measure_area, draw_area};
const Sign sign_entry = {measure_entry, draw_entry};
const Sign sign_spot = {measure_spot, draw_spot};
