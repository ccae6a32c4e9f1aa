/* The ground inside an outline as a smooth mound, for contours and water lines. Its height at a
 * point is about that point's distance from the edge. */
#ifndef GENERATOR_PRESENT_MAPS_RELIEF_H
#define GENERATOR_PRESENT_MAPS_RELIEF_H

#include "generator/document/course.h"

typedef struct {
    Point corner;
    double step;
    size_t columns, rows;
    float *heights; /* below 0 outside the outline, and all round the border */
    double summit;
} Relief;

typedef LIST(Course) Contours;

Relief relief_new(Arena *arena, const Course *outline);

/* The loops at a height above 0, each with the higher ground on its right. */
Contours relief_contours(Arena *arena, const Relief *relief, double height);

#endif
