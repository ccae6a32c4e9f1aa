/* The signs for the shape of the land: rivers, lakes, hills and cliffs. */
#include <math.h>

#include "generator/compose/maps/plate.h"

#define WATER_TINT 0x5B9BD0U
#define RELIEF_TINT 0xC9A063U
#define BANK_LINE 0.65
#define WATER_LINE 0.25

/* Water lines follow the bank, each further from the last. */
static const double ripple_insets[] = {1.4, 3.2, 5.7, 9.2, 14};

static Colour water_colour(const Plate *plate) {
    return theme_tint(&plate->resolver->theme, WATER_TINT, 0.24);
}

static Colour ripple_colour(size_t index) {
    return colour_tint(WATER_INK, 0.85 - 0.1 * (double)index);
}

static void measure_river(Plate *plate, MapTrace *trace) {
    trace->width = fmax(trace->width, 1.5);
    clearance_take_course(&plate->clearance, &trace->course, trace->width, CLUTTER_WATER);
    Stations stations = course_stations(plate->scratch, &trace->course, 6);
    for (int side = -1; side <= 1; side += 2) {
        Course bank = {0};
        for (size_t i = 0; i < stations.count; i++) {
            course_add(plate->scratch, &bank,
                       station_offset(stations.items[i], 0, side * trace->width / 2));
        }
        clearance_take_course(&plate->clearance, &bank, 1, CLUTTER_LINE);
    }
}

/* A water line is what shows of one stroke round a narrower one. All rivers are drawn together,
 * from the banks inwards, so that their lines join where they meet. */
static void engrave_ripples(Plate *plate) {
    Drawing *ripples = plate->layers[LAYER_RIPPLES];
    for (size_t pass = 0; pass < 2 * COUNT_OF(ripple_insets); pass++) {
        bool dark = pass % 2 == 0;
        for (size_t i = 0; i < plate->traces.count; i++) {
            const MapTrace *river = &plate->traces.items[i];
            double width = river->width - 2 * ripple_insets[pass / 2] * plate->zoom;
            if (river->feature->kind == FEATURE_RIVER && width > 1.5) {
                Paint paint = dark ? paint_stroke(ripple_colour(pass / 2), width)
                                   : paint_stroke(water_colour(plate), width - 2 * WATER_LINE);
                draw_path(ripples, river->path, paint_round(paint));
            }
        }
    }
}

static void engrave_lake_surface(Plate *plate, const MapTrace *lake) {
    Drawing *surface = drawing_new(plate->arena, 0, 0);
    draw_path(surface, lake->path, paint_fill(water_colour(plate)));
    Relief relief = relief_new(plate->scratch, &lake->course);
    for (size_t i = 0; i < COUNT_OF(ripple_insets); i++) {
        Contours lines = relief_contours(plate->scratch, &relief, ripple_insets[i] * plate->zoom);
        for (size_t line = 0; line < lines.count; line++) {
            draw_path(surface, course_path(plate->arena, &lines.items[line], false),
                      paint_stroke(ripple_colour(i), WATER_LINE));
        }
    }
    drawing_place_clipped(plate->layers[LAYER_RIPPLES], surface, transform_identity(), lake->path);
}

static void engrave_water(Plate *plate, const MapTrace *trace) {
    if (plate->layers[LAYER_WATER]->marks.count == 0) {
        engrave_ripples(plate);
    }
    bool lake = trace->feature->kind == FEATURE_LAKE;
    draw_path(plate->layers[LAYER_BANKS], trace->path,
              paint_round(paint_stroke(WATER_INK, trace->width + 2 * BANK_LINE)));
    draw_path(plate->layers[LAYER_WATER], trace->path,
              lake ? paint_fill(water_colour(plate))
                   : paint_round(paint_stroke(water_colour(plate), trace->width)));
    if (lake) {
        engrave_lake_surface(plate, trace);
    }
}

static void measure_lake(Plate *plate, MapTrace *trace) {
    clearance_take_region(&plate->clearance, &trace->course, CLUTTER_WATER);
    clearance_take_course(&plate->clearance, &trace->course, 1, CLUTTER_LINE);
}

static void take_slope(Plate *plate, const Course *contour) {
    clearance_take_course(&plate->clearance, contour, 12 * plate->zoom, CLUTTER_TEXTURE);
    clearance_take_course(&plate->clearance, contour, 0.5, CLUTTER_EDGE);
}

static void measure_hill(Plate *plate, MapTrace *trace) {
    take_slope(plate, &trace->course);
    if (trace->feature->contours == 1) {
        trace->band = 1.3 * fabs(course_area(&trace->course)) / course_length(&trace->course);
        return;
    }
    Relief relief = relief_new(plate->scratch, &trace->course);
    trace->band = relief.summit / ((double)trace->feature->contours + 0.5);
    for (size_t level = 1; trace->band > 0 && level < trace->feature->contours; level++) {
        Contours contours = relief_contours(plate->scratch, &relief, trace->band * (double)level);
        LIST_PUSH(plate->scratch, trace->levels, contours);
        for (size_t i = 0; i < contours.count; i++) {
            take_slope(plate, &contours.items[i]);
        }
    }
}

/* A wedge `length` to the right of a station, with its point at one end or the other. */
static void add_wedge(const Plate *plate, Path *path, Station station, double base, double tip,
                      double width) {
    const Point corners[] = {station_offset(station, -width / 2, base),
                             station_offset(station, width / 2, base),
                             station_offset(station, 0, tip)};
    path_polygon(plate->arena, path, corners, COUNT_OF(corners), true);
}

/* Hachures run down the slope to its contour, tapering as they go, and are heavier where it faces
 * away from a light in the north-west. */
static void engrave_slope(Plate *plate, const Course *contour, double length) {
    Stations stations = course_stations(plate->scratch, contour, 2.1 * plate->zoom);
    Path hachures = {0};
    for (size_t i = 0; i < stations.count; i++) {
        Station station = stations.items[i];
        Point before = stations.items[(i + stations.count - 1) % stations.count].along;
        Point after = stations.items[(i + 1) % stations.count].along;
        station.along = point_between(station.along, point_between(before, after, 0.5), 0.67);
        double shade = (1 + (station.along.y - station.along.x) / sqrt(2)) / 2;
        double reach = length * (i % 2 ? 0.62 : 0.9) * (0.9 + 0.2 * point_chance(station.at, 0));
        add_wedge(plate, &hachures, station, length, length - reach - 0.1 * length,
                  (0.45 + 0.6 * shade) * plate->zoom);
    }
    draw_path(plate->layers[LAYER_RELIEF], hachures, paint_fill(RELIEF_INK));
}

static void engrave_level(Plate *plate, const Course *contour, Path outline, size_t level,
                          double band) {
    double strength = fmin(0.14 + 0.1 * (double)level, 0.6);
    draw_path(plate->layers[LAYER_TINTS], outline,
              theme_fill(&plate->resolver->theme, RELIEF_TINT, strength));
    draw_path(plate->layers[LAYER_RELIEF], outline, paint_round(paint_stroke(RELIEF_INK, 0.4)));
    engrave_slope(plate, contour, fmin(0.66 * band, 9 * plate->zoom));
}

static void engrave_hill(Plate *plate, const MapTrace *trace) {
    engrave_level(plate, &trace->course, trace->path, 0, trace->band);
    for (size_t level = 0; level < trace->levels.count; level++) {
        const Contours *contours = &trace->levels.items[level];
        for (size_t i = 0; i < contours->count; i++) {
            const Course *contour = &contours->items[i];
            engrave_level(plate, contour, course_path(plate->arena, contour, false), level + 1,
                          trace->band);
        }
    }
}

static void measure_cliff(Plate *plate, MapTrace *trace) {
    trace->width = 10 * plate->zoom;
    clearance_take_course(&plate->clearance, &trace->course, trace->width, CLUTTER_LINE);
}

static void engrave_cliff(Plate *plate, const MapTrace *trace) {
    Colour ink = colour_mix(RELIEF_INK, BLACK, 0.55);
    Stations stations = course_stations(plate->scratch, &trace->course, 3 * plate->zoom);
    Path teeth = {0};
    for (size_t i = 0; i < stations.count; i++) {
        add_wedge(plate, &teeth, stations.items[i], 0, (i % 2 ? 4 : 6.5) * plate->zoom,
                  2.2 * plate->zoom);
    }
    draw_path(plate->layers[LAYER_COVER], teeth, paint_fill(ink));
    draw_path(plate->layers[LAYER_COVER], trace->path, paint_round(paint_stroke(ink, 1.1)));
}

const Sign sign_river = {measure_river, engrave_water};
const Sign sign_lake = {measure_lake, engrave_water};
const Sign sign_hill = {measure_hill, engrave_hill};
const Sign sign_cliff = {measure_cliff, engrave_cliff};
