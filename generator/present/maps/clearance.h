/* What is already on each part of a map, so that lettering and trees can keep off it. */
#ifndef GENERATOR_PRESENT_MAPS_CLEARANCE_H
#define GENERATOR_PRESENT_MAPS_CLEARANCE_H

#include "generator/document/course.h"

/* Each is also the harm in covering it. */
typedef enum {
    CLUTTER_NONE = 0,
    CLUTTER_TEXTURE = 3, /* trees and hachures */
    CLUTTER_EDGE = 14,
    CLUTTER_WATER = 16,
    CLUTTER_LINE = 70,
    CLUTTER_SOLID = 150,
    CLUTTER_FORBIDDEN = 255 /* lettering, markers, and all beyond the table */
} Clutter;

/* A rectangle turned about its centre. */
typedef struct {
    Point centre;
    Size size;
    double angle;
} Patch;

typedef struct {
    Size table;
    size_t columns, rows;
    uint8_t *cells;
} Clearance;

Clearance clearance_new(Arena *arena, Size table);
void clearance_take(Clearance *clearance, Patch patch, Clutter clutter);
void clearance_take_course(Clearance *clearance, const Course *course, double width,
                           Clutter clutter);
void clearance_take_region(Clearance *clearance, const Course *outline, Clutter clutter);
Clutter clearance_at(const Clearance *clearance, Point point);

/* Whether any of a box lies on what is forbidden. It is far quicker than clearance_cost, which
 * is INFINITY wherever this is true. */
bool clearance_forbids(const Clearance *clearance, Box box);

/* The worst that lies under a patch, of what is on the table. */
Clutter clearance_worst(const Clearance *clearance, Patch patch);

/* The mean difference between what lies under a patch and the `ground` that should, and more for
 * touching a line or a building at all; INFINITY if any is forbidden. */
double clearance_cost(const Clearance *clearance, Patch patch, Clutter ground);

/* Clockwise. */
void patch_corners(Patch patch, Point corners[4]);
Box patch_bounds(Patch patch);
Patch patch_grown(Patch patch, double margin);

#endif
