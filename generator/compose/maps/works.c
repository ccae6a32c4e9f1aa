/* The signs for what has been built: railways, roads, walls, bridges and buildings. */
#include "generator/compose/maps/plate.h"

#include <math.h>

#define ROAD_TINT 0xD9B36AU
#define MASONRY_TINT 0xB5543CU

static Colour ink_of(const Plate *plate) {
    return plate->resolver->theme.ink;
}

static void measure_railway(Plate *plate, MapTrace *trace) {
    trace->width = 6 * plate->zoom;
    clearance_take_course(&plate->clearance, &trace->course, trace->width, CLUTTER_LINE);
}

/* The two rails are what shows of a dark stroke round a white one. */
static void engrave_railway(Plate *plate, const MapTrace *trace) {
    double gauge = 2.1 * plate->zoom;
    Stations stations = course_stations(plate->scratch, &trace->course, 3.6 * plate->zoom);
    Path sleepers = {0};
    for (size_t i = 0; i < stations.count; i++) {
        path_stroke(plate->arena, &sleepers,
                    station_offset(stations.items[i], 0, -trace->width / 2),
                    station_offset(stations.items[i], 0, trace->width / 2));
    }
    draw_path(plate->layers[LAYER_WORKS], trace->path, paint_stroke(ink_of(plate), gauge + 1.3));
    draw_path(plate->layers[LAYER_WORKS], trace->path, paint_stroke(WHITE, gauge));
    draw_path(plate->layers[LAYER_WORKS], sleepers, paint_stroke(ink_of(plate), 0.55));
}

static void measure_road(Plate *plate, MapTrace *trace) {
    trace->width = fmax(trace->width, 2.5);
    clearance_take_course(&plate->clearance, &trace->course, trace->width, CLUTTER_LINE);
}

/* Every verge lies under every surface, so that junctions are open. */
static void engrave_road(Plate *plate, const MapTrace *trace) {
    draw_path(plate->layers[LAYER_VERGES], trace->path,
              paint_stroke(ink_of(plate), trace->width + 0.5));
    draw_path(
        plate->layers[LAYER_ROADS], trace->path,
        paint_stroke(theme_tint(&plate->resolver->theme, ROAD_TINT, 0.3), trace->width - 0.5));
}

static void measure_wall(Plate *plate, MapTrace *trace) {
    trace->width = 3 * plate->zoom;
    clearance_take_course(&plate->clearance, &trace->course, trace->width, CLUTTER_LINE);
}

static void engrave_wall(Plate *plate, const MapTrace *trace) {
    Stations stations = course_stations(plate->scratch, &trace->course, 8 * plate->zoom);
    Path piers = {0};
    for (size_t i = 0; i < stations.count; i++) {
        path_stroke(plate->arena, &piers, station_offset(stations.items[i], -trace->width / 2, 0),
                    station_offset(stations.items[i], trace->width / 2, 0));
    }
    draw_path(plate->layers[LAYER_WORKS], trace->path,
              paint_stroke(ink_of(plate), 1.1 * plate->zoom));
    draw_path(plate->layers[LAYER_WORKS], piers, paint_stroke(ink_of(plate), trace->width));
}

static void measure_bridge(Plate *plate, MapTrace *trace) {
    Size *size = &trace->patch.size;
    *size = (Size){fmax(size->width, 8), fmax(size->height + 3, 10 * plate->zoom)};
    clearance_take(&plate->clearance, patch_grown(trace->patch, 2.5), CLUTTER_SOLID);
}

static void engrave_bridge(Plate *plate, const MapTrace *trace) {
    Point corners[4];
    patch_corners(trace->patch, corners);
    draw_polygon(plate->layers[LAYER_DECKS], corners, 4, paint_fill(WHITE));
    Path parapets = {0};
    double wing = 4.2 * plate->zoom;
    for (size_t side = 0; side < 2; side++) {
        double angle = trace->patch.angle + 180.0 * (double)side;
        Point from = corners[2 * side];
        Point to = corners[2 * side + 1];
        const Point points[] = {point_toward(from, angle - 135, wing), from, to,
                                point_toward(to, angle - 45, wing)};
        path_polygon(plate->arena, &parapets, points, COUNT_OF(points), false);
    }
    draw_path(plate->layers[LAYER_WORKS], parapets, paint_stroke(ink_of(plate), 1.2));
}

static void measure_building(Plate *plate, MapTrace *trace) {
    Size *size = &trace->patch.size;
    *size = (Size){fmax(size->width, 3), fmax(size->height, 3)};
    clearance_take(&plate->clearance, patch_grown(trace->patch, 0.5), CLUTTER_SOLID);
}

static Path hatch_patch(const Plate *plate, Patch patch, Point corner) {
    Transform place = transform_place(corner, 1, patch.angle);
    double spacing = 2.3 * plate->zoom;
    Path hatching = {0};
    for (int i = 1; i * spacing < patch.size.width + patch.size.height; i++) {
        double reach = i * spacing;
        double across = fmin(reach, patch.size.width);
        double down = fmin(reach, patch.size.height);
        path_stroke(plate->arena, &hatching,
                    transform_point(place, (Point){across, reach - across}),
                    transform_point(place, (Point){reach - down, down}));
    }
    return hatching;
}

/* As on an engraved map, the light is from the top left, and the far walls are heavier. */
static void engrave_building(Plate *plate, const MapTrace *trace) {
    Drawing *works = plate->layers[LAYER_WORKS];
    Point corners[4];
    Patch shadow = trace->patch;
    shadow.centre = point_toward(shadow.centre, 45, 1);
    patch_corners(shadow, corners);
    draw_polygon(works, corners, 4, paint_both(ink_of(plate), ink_of(plate), 0.5));
    patch_corners(trace->patch, corners);
    draw_polygon(
        works, corners, 4,
        paint_both(theme_tint(&plate->resolver->theme, MASONRY_TINT, 0.3), ink_of(plate), 0.5));
    draw_path(works, hatch_patch(plate, trace->patch, corners[0]),
              paint_stroke(ink_of(plate), 0.3));
}

const Sign sign_railway = {measure_railway, engrave_railway};
const Sign sign_road = {measure_road, engrave_road};
const Sign sign_wall = {measure_wall, engrave_wall};
const Sign sign_bridge = {measure_bridge, engrave_bridge};
const Sign sign_building = {measure_building, engrave_building};
