#include "generator/compose/maps/plate.h"

#include <math.h>

#include "generator/compose/maps/lettering.h"
#include "generator/layout/font.h"

#define HALO 1.45

static const Sign *const signs[FEATURE_KINDS] = {
    [FEATURE_RAILWAY] = &sign_railway, [FEATURE_ROAD] = &sign_road,
    [FEATURE_RIVER] = &sign_river,     [FEATURE_WALL] = &sign_wall,
    [FEATURE_CLIFF] = &sign_cliff,     [FEATURE_LAKE] = &sign_lake,
    [FEATURE_HILL] = &sign_hill,       [FEATURE_WOODS] = &sign_cover,
    [FEATURE_MARSH] = &sign_cover,     [FEATURE_FIELDS] = &sign_cover,
    [FEATURE_ROUGH] = &sign_cover,     [FEATURE_RUINS] = &sign_cover,
    [FEATURE_BRIDGE] = &sign_bridge,   [FEATURE_BUILDING] = &sign_building,
    [FEATURE_AREA] = &sign_area,       [FEATURE_ENTRY] = &sign_entry,
    [FEATURE_SPOT] = &sign_spot,
};

Colour plate_side_ink(const Plate *plate, const Feature *feature) {
    const Theme *theme = &plate->resolver->theme;
    return feature->side ? theme_legible(feature->side->colour) : theme->ink;
}

static bool is_on_edge(const Plate *plate, Point point) {
    return !box_contains(box_inset((Box){0, 0, plate->size.width, plate->size.height}, 0.5),
                         box_about(point, 0, 0));
}

/* A road or river that ends on the table's edge runs on beyond it, and so shows no corner. */
static void run_on(const Plate *plate, MapTrace *trace) {
    const Course *course = &trace->course;
    Point first = course->points.items[0];
    Point last = course->points.items[course->points.count - 1];
    double reach = 2 * trace->width + 10;
    if (is_on_edge(plate, last)) {
        path_line(plate->arena, &trace->path,
                  station_offset(course_nearest(course, last), reach, 0));
    }
    if (is_on_edge(plate, first)) {
        Path longer = {0};
        path_move(plate->arena, &longer, station_offset(course_nearest(course, first), -reach, 0));
        path_append(plate->arena, &longer, &trace->path, transform_identity());
        longer.items[1].kind = SEGMENT_LINE;
        trace->path = longer;
    }
    trace->course = course_trace(plate->scratch, &trace->path, 4);
}

static void add_trace(Plate *plate, const Feature *feature) {
    Transform scaling = transform_scale(plate->scale, plate->scale);
    MapTrace trace = {feature, .width = feature->width * plate->scale};
    trace.patch = (Patch){transform_point(scaling, feature->points.points.items[0]),
                          {feature->length * plate->scale, trace.width},
                          feature->angle};
    if (feature_extent(feature->kind) != EXTENT_POINT) {
        Path written = course_path(plate->scratch, &feature->points, feature->smooth);
        path_append(plate->arena, &trace.path, &written, scaling);
        trace.course = course_trace(plate->scratch, &trace.path, 4);
        if (trace.course.points.count < 2) {
            return;
        }
        if (!trace.course.closed) {
            run_on(plate, &trace);
        }
    }
    if (signs[feature->kind]) {
        signs[feature->kind]->measure(plate, &trace);
    }
    LIST_PUSH(plate->scratch, plate->traces, trace);
}

static void rule_squares(Plate *plate, double cell, Path *lines) {
    for (int i = 1; i * cell < fmax(plate->size.width, plate->size.height) - 1; i++) {
        double at = i * cell;
        if (at < plate->size.width - 1) {
            path_stroke(plate->arena, lines, (Point){at, 0}, (Point){at, plate->size.height});
        }
        if (at < plate->size.height - 1) {
            path_stroke(plate->arena, lines, (Point){0, at}, (Point){plate->size.width, at});
        }
    }
}

/* Rows of hexes with a corner at the top. Each draws its west side and its roof. */
static void rule_hexes(Plate *plate, double cell, Path *lines) {
    double side = cell / sqrt(3);
    for (int row = 0; row * 1.5 * side < plate->size.height; row++) {
        for (int column = 0; (column - 0.5) * cell < plate->size.width; column++) {
            double x = (column - (row % 2) * 0.5) * cell;
            double y = row * 1.5 * side;
            const Point corners[] = {{x, y + 1.5 * side},
                                     {x, y + side / 2},
                                     {x + cell / 2, y},
                                     {x + cell, y + side / 2}};
            path_polygon(plate->arena, lines, corners, COUNT_OF(corners), false);
        }
    }
}

static void rule_grid(Plate *plate, const Survey *survey) {
    Path lines = {0};
    if (survey->grid != GRID_NONE) {
        (survey->grid == GRID_HEX ? rule_hexes : rule_squares)(plate, survey->cell * plate->scale,
                                                               &lines);
    }
    draw_path(plate->layers[LAYER_GRID], lines,
              paint_stroke(colour_tint(plate->resolver->theme.ink, 0.38), 0.25));
}

typedef struct {
    Arena *arena;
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
        path_rounded_box(halo->arena, &round, box_inset(ink, -HALO), 2 * HALO);
        path_append(halo->arena, &halo->outline, &round, transform);
        pen += glyph->advance;
    }
}

/* Line work gives way to lettering: the bare ground is drawn again in a halo round each letter. */
static Drawing *stack_layers(const Plate *plate) {
    Box whole = {0, 0, plate->size.width, plate->size.height};
    Drawing *terrain = drawing_new(plate->arena, whole.width, whole.height);
    for (Layer layer = 0; layer < LAYER_MARKERS; layer++) {
        drawing_place(terrain, plate->layers[layer], 0, 0);
    }
    Halo halo = {plate->arena};
    drawing_visit(plate->layers[LAYER_LETTERING], transform_identity(), add_halo, &halo);
    if (halo.outline.count > 0) {
        Drawing *ground = drawing_new(plate->arena, whole.width, whole.height);
        draw_box(ground, whole, paint_fill(WHITE));
        drawing_place(ground, plate->layers[LAYER_TINTS], 0, 0);
        drawing_place(ground, plate->layers[LAYER_WATER], 0, 0);
        drawing_place_clipped(terrain, ground, transform_identity(), halo.outline);
    }
    Drawing *table = drawing_new(plate->arena, whole.width, whole.height);
    Path edge = {0};
    path_box(plate->arena, &edge, whole);
    drawing_place_clipped(table, terrain, transform_identity(), edge);
    drawing_place(table, plate->layers[LAYER_MARKERS], 0, 0);
    drawing_place(table, plate->layers[LAYER_LETTERING], 0, 0);
    return table;
}

Drawing *plate_engrave(Resolver *resolver, Arena *arena, const Survey *survey, double scale,
                       double zoom) {
    Size size = {survey->table.width * scale, survey->table.height * scale};
    Plate plate = {resolver, arena, arena_child(arena), size, scale, zoom};
    plate.clearance = clearance_new(plate.scratch, size);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        plate.layers[layer] = drawing_new(arena, size.width, size.height);
    }
    for (size_t i = 0; i < survey->features.count; i++) {
        add_trace(&plate, &survey->features.items[i]);
    }
    lettering_place(&plate);
    for (size_t i = 0; i < plate.traces.count; i++) {
        const Sign *sign = signs[plate.traces.items[i].feature->kind];
        if (sign) {
            sign->engrave(&plate, &plate.traces.items[i]);
        }
    }
    rule_grid(&plate, survey);
    Drawing *table = stack_layers(&plate);
    arena_clear(plate.scratch);
    return table;
}
