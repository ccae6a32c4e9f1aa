#include "generator/present/maps/map_canvas.h"

#include <math.h>

#include "generator/layout/font.h"
#include "generator/layout/hotspots.h"

#define HALO 1.45
#define TINT_OVER_PICTURE 0.55F /* how much of the picture shows through */

static const Sign *const signs[FEATURE_KINDS] = {
    [FEATURE_RAILWAY] = &sign_railway,     [FEATURE_ROAD] = &sign_road,
    [FEATURE_RIVER] = &sign_river,         [FEATURE_WALL] = &sign_wall,
    [FEATURE_CLIFF] = &sign_cliff,         [FEATURE_LAKE] = &sign_lake,
    [FEATURE_HILL] = &sign_hill,           [FEATURE_WOODS] = &sign_cover,
    [FEATURE_MARSH] = &sign_cover,         [FEATURE_FIELDS] = &sign_cover,
    [FEATURE_ROUGH] = &sign_cover,         [FEATURE_RUINS] = &sign_cover,
    [FEATURE_BRIDGE] = &sign_bridge,       [FEATURE_BUILDING] = &sign_building,
    [FEATURE_AREA] = &sign_area,           [FEATURE_ENTRY] = &sign_entry,
    [FEATURE_SPOT] = &sign_spot,           [FEATURE_TRAIL] = &sign_trail,
    [FEATURE_STREAM] = &sign_stream,       [FEATURE_HEDGE] = &sign_hedge,
    [FEATURE_FENCE] = &sign_fence,         [FEATURE_TRENCH] = &sign_trench,
    [FEATURE_RIDGE] = &sign_ridge,         [FEATURE_FORD] = &sign_ford,
    [FEATURE_ORCHARD] = &sign_cover,       [FEATURE_SHORE] = &sign_cover,
    [FEATURE_VILLAGE] = &sign_cover,       [FEATURE_BOUNDARY] = &sign_boundary,
    [FEATURE_OBJECTIVE] = &sign_objective, [FEATURE_TROOPS] = &sign_troops,
    [FEATURE_CANAL] = &sign_canal,
};

static const Sign *sign_of(const Feature *feature) {
    return feature->hexes.count > 0 ? &sign_hexes : signs[feature->kind];
}

static bool is_board(const MapCanvas *canvas) {
    return canvas->view->board.columns > 0;
}

double board_zoom(double hex) {
    return fmax(0.3, fmin(pow(hex / 46, 0.75), 1.8));
}

double pen_zoom(const MapCanvas *canvas) {
    return is_board(canvas) ? fmin(canvas->zoom, 1) : 1;
}

Colour canvas_tint(const MapCanvas *canvas, FeatureKind kind) {
    const GroundColours *colours = &canvas->theme->maps->ground[kind];
    return is_board(canvas) ? theme_tint(canvas->theme, colours->on_board, 1)
                            : theme_tint(canvas->theme, colours->tint, colours->strength);
}

Path canvas_repeat(const MapCanvas *canvas, const MapTrace *trace, const char *figure,
                   double spacing) {
    Stations stations = course_stations(canvas->scratch, &trace->course, spacing * canvas->zoom);
    Path path = {0};
    for (size_t i = 0; i < stations.count; i++) {
        Station station = stations.items[i];
        path_parse(canvas->arena, &path, figure,
                   transform_place(station.at, canvas->zoom, station_angle(station)));
    }
    return path;
}

/* A road or river that ends on the table's edge runs on beyond it, and so shows no corner. */
static void run_on(const MapCanvas *canvas, MapTrace *trace) {
    const Course *course = &trace->course;
    Point first = course->points.items[0];
    Point last = course->points.items[course->points.count - 1];
    double reach = 2 * trace->width + 10;
    Box inland = box_inset(canvas->table, 0.5);
    if (!box_contains(inland, box_about(last, 0, 0))) {
        path_line(canvas->arena, &trace->path,
                  station_offset(course_nearest(course, last), reach, 0));
    }
    if (!box_contains(inland, box_about(first, 0, 0))) {
        Path longer = {0};
        path_move(canvas->arena, &longer, station_offset(course_nearest(course, first), -reach, 0));
        path_append(canvas->arena, &longer, &trace->path, transform_identity());
        longer.items[1].kind = SEGMENT_LINE;
        trace->path = longer;
    }
    trace->course = course_trace(canvas->scratch, &trace->path, 4);
}

static void add_trace(MapCanvas *canvas, const Feature *feature) {
    Transform scaling = transform_scale(canvas->scale, canvas->scale);
    MapTrace trace = {feature,
                      feature->colour ? theme_legible(*feature->colour) : canvas->theme->ink,
                      .width = feature->width * canvas->scale};
    trace.patch = (Patch){transform_point(scaling, feature->points.points.items[0]),
                          {feature->length * canvas->scale, trace.width},
                          feature->angle};
    if (feature->extent != EXTENT_POINT) {
        Path written = course_path(canvas->scratch, &feature->points, feature->smooth);
        path_append(canvas->arena, &trace.path, &written, scaling);
        trace.course = course_trace(canvas->scratch, &trace.path, 4);
        if (trace.course.points.count < 2) {
            report_warning(canvas->presenter->diagnostics, feature->span,
                           "this is too small to draw, so it is left off the map with any label");
            report_hint(canvas->presenter->diagnostics,
                        "give its places in the units of the map's width and height");
            return;
        }
        if (!trace.course.closed && !feature->on_hexes) {
            run_on(canvas, &trace);
        }
    }
    const Sign *sign = sign_of(feature);
    if (sign && sign->measure) {
        sign->measure(canvas, &trace);
    } else if (sign) {
        trace.width = sign->width * canvas->zoom;
        clearance_take_course(&canvas->clearance, &trace.course, trace.width, CLUTTER_LINE);
    }
    LIST_PUSH(canvas->scratch, canvas->traces, trace);
}

static void rule_squares(MapCanvas *canvas, double cell, Path *lines) {
    for (int i = 1; i * cell < fmax(canvas->table.width, canvas->table.height) - 1; i++) {
        double at = i * cell;
        if (at < canvas->table.width - 1) {
            path_stroke(canvas->arena, lines, (Point){at, 0}, (Point){at, canvas->table.height});
        }
        if (at < canvas->table.height - 1) {
            path_stroke(canvas->arena, lines, (Point){0, at}, (Point){canvas->table.width, at});
        }
    }
}

/* Rows of hexes with a corner at the top. Each draws its west side and its roof. */
static void rule_hexes(MapCanvas *canvas, double cell, Path *lines) {
    double side = cell / sqrt(3);
    for (int row = 0; row * 1.5 * side < canvas->table.height; row++) {
        for (int column = 0; (column - 0.5) * cell < canvas->table.width; column++) {
            double x = (column - (row % 2) * 0.5) * cell;
            double y = row * 1.5 * side;
            const Point corners[] = {{x, y + 1.5 * side},
                                     {x, y + side / 2},
                                     {x + cell / 2, y},
                                     {x + cell, y + side / 2}};
            path_polygon(canvas->arena, lines, corners, COUNT_OF(corners), false);
        }
    }
}

static void rule_grid(MapCanvas *canvas, const MapView *view) {
    Path lines = {0};
    if (view->grid != GRID_NONE) {
        (view->grid == GRID_HEX ? rule_hexes : rule_squares)(canvas, view->cell * canvas->scale,
                                                             &lines);
    }
    draw_path(canvas->layers[LAYER_GRID], lines,
              paint_stroke(colour_tint(canvas->theme->ink, canvas->theme->maps->grid_strength),
                           canvas->theme->maps->grid_line));
}

typedef struct {
    Arena *arena;
    double reach;
    Path outline;
} Halo;

static void add_halo(void *context, const Mark *mark, Transform transform) {
    Halo *halo = context;
    const GlyphRun *run = &mark->text;
    double pen = 0;
    for (size_t i = 0; mark->kind == MARK_TEXT && i < run->glyph_count; i++) {
        const Glyph *glyph = &run->glyphs[i];
        Point origin = {run->origin.x + (pen + glyph->x_offset) * run->size,
                        run->origin.y - glyph->y_offset * run->size};
        Box ink =
            transform_box(transform_place(origin, run->size, 0), font_ink(run->font, glyph->id));
        Path round = {0};
        path_rounded_box(halo->arena, &round, box_inset(ink, -halo->reach), 2 * halo->reach);
        path_append(halo->arena, &halo->outline, &round, transform);
        pen += glyph->advance;
    }
}

/* Line work gives way to lettering: the bare ground is drawn again in a halo round each letter. */
static Drawing *stack_layers(const MapCanvas *canvas) {
    Drawing *terrain = drawing_new(canvas->arena, canvas->table.width, canvas->table.height);
    for (Layer layer = 0; layer < LAYER_NUMBERS; layer++) {
        if (layer == LAYER_TINTS && canvas->view->underlay.image && !is_board(canvas)) {
            drawing_add(terrain,
                        (Mark){MARK_GROUP, .group = {canvas->layers[layer], transform_identity(),
                                                     .transparency = TINT_OVER_PICTURE}});
        } else {
            drawing_place(terrain, canvas->layers[layer], 0, 0);
        }
    }
    Halo halo = {canvas->arena, is_board(canvas) ? HALO * fmax(1, 1.8 * canvas->zoom) : HALO};
    drawing_visit(canvas->layers[LAYER_LETTERING], transform_identity(), add_halo, &halo);
    if (halo.outline.count > 0) {
        Drawing *ground = drawing_new(canvas->arena, canvas->table.width, canvas->table.height);
        const bool hides_picture = is_board(canvas) && canvas->view->underlay.image;
        draw_box(ground, canvas->table,
                 paint_fill(hides_picture ? canvas_tint(canvas, FEATURE_CLEAR) : WHITE));
        drawing_place(ground, canvas->layers[LAYER_TINTS], 0, 0);
        drawing_place(ground, canvas->layers[LAYER_WATER], 0, 0);
        drawing_place_clipped(terrain, ground, transform_identity(), halo.outline);
    }
    Drawing *table = drawing_new(canvas->arena, canvas->table.width, canvas->table.height);
    drawing_place_clipped(table, terrain, transform_identity(), canvas->edge);
    for (Layer layer = LAYER_NUMBERS; layer < LAYER_COUNT; layer++) {
        drawing_place(table, canvas->layers[layer], 0, 0);
    }
    return table;
}

static void draw_underlay(const MapCanvas *canvas) {
    const Underlay *underlay = &canvas->view->underlay;
    if (!underlay->image) {
        return;
    }
    const Box box = transform_box(transform_scale(canvas->scale, canvas->scale), underlay->box);
    Drawing *picture = drawing_new(canvas->arena, box.width, box.height);
    draw_image(picture, underlay->image, (Box){0, 0, box.width, box.height});
    drawing_add(
        canvas->layers[LAYER_UNDERLAY],
        (Mark){MARK_GROUP,
               .group = {picture, transform_place((Point){box.x, box.y}, 1, underlay->angle),
                         .transparency = (float)underlay->fade}});
}

/* A line is a row of squares, and so are filled hexes; anything else is the box round it. */
static void add_hotspots(const MapCanvas *canvas, const MapTrace *trace, Drawing *table) {
    const Typesetter *typesetter = canvas->presenter->typesetter;
    const Span place = trace->feature->span;
    const double least = 9 * canvas->zoom;
    const Hexes hexes = trace->feature->hexes;
    for (size_t i = 0; i < hexes.count; i++) {
        const Point middle = transform_point(transform_scale(canvas->scale, canvas->scale),
                                             hex_centre(hexes.items[i]));
        const double side = 0.85 * canvas->scale;
        draw_hotspot(typesetter, table, box_about(middle, side, side), place);
    }
    if (hexes.count > 0) {
        return;
    }
    if (trace->feature->extent == EXTENT_POINT) {
        const Patch patch = trace->patch;
        const Box box =
            box_about((Point){0}, fmax(patch.size.width, least), fmax(patch.size.height, least));
        draw_hotspot(typesetter, table,
                     transform_box(transform_place(patch.centre, 1, patch.angle), box), place);
    } else if (trace->course.closed) {
        draw_hotspot(typesetter, table, box_common(path_bounds(&trace->path), canvas->table),
                     place);
    }
    for (size_t i = 0; !trace->course.closed && i < trace->course.points.count; i++) {
        const double side = fmax(trace->width, least / 2);
        const Box box = box_about(trace->course.points.items[i], side, side);
        draw_hotspot(typesetter, table, box_common(box, canvas->table), place);
    }
}

Drawing *map_draw_table(const Presenter *presenter, const MapView *view, double scale,
                        double zoom) {
    Arena *arena = presenter->arena;
    Size size = {view->table.width * scale, view->table.height * scale};
    MapCanvas canvas = {
        presenter, presenter->theme, arena, arena_child(arena), .scale = scale, zoom, zoom, view};
    canvas.table = (Box){0, 0, size.width, size.height};
    canvas.clearance = clearance_new(canvas.scratch, size);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        canvas.layers[layer] = drawing_new(arena, size.width, size.height);
    }
    if (is_board(&canvas)) {
        /* The longest marker, an arrow, must leave room for the hex's number. */
        const double fitting = board_is_numbered(&canvas) ? (scale - 19) / 27 : scale / 38;
        canvas.marker_zoom = fmax(0.55, fmin(fitting, 2));
        board_draw_ground(&canvas);
    } else {
        path_box(arena, &canvas.edge, canvas.table);
    }
    draw_underlay(&canvas);
    /* Troops keep their true places, so they take their room before any marker. */
    for (int turn = 0; turn < 2; turn++) {
        for (size_t i = 0; i < view->features.count; i++) {
            const Feature *feature = &view->features.items[i];
            if ((feature->kind == FEATURE_TROOPS || feature->counters > 0) == (turn == 0)) {
                add_trace(&canvas, feature);
            }
        }
    }
    if (is_board(&canvas)) {
        board_take_numbers(&canvas);
    }
    map_place_labels(&canvas);
    for (size_t i = 0; i < canvas.traces.count; i++) {
        const Sign *sign = sign_of(canvas.traces.items[i].feature);
        if (sign && sign->draw) {
            sign->draw(&canvas, &canvas.traces.items[i]);
        }
    }
    if (is_board(&canvas)) {
        board_draw_grid(&canvas);
    } else {
        rule_grid(&canvas, view);
    }
    Drawing *table = stack_layers(&canvas);
    for (size_t i = 0; hotspots_wanted(presenter->typesetter) && i < canvas.traces.count; i++) {
        add_hotspots(&canvas, &canvas.traces.items[i], table);
    }
    arena_clear(canvas.scratch);
    return table;
}
