/* A line or a loop of straight steps: what a map's curves are measured and decorated along. */
#ifndef GENERATOR_DOCUMENT_COURSE_H
#define GENERATOR_DOCUMENT_COURSE_H

#include "generator/layout/path.h"

typedef struct {
    LIST(Point) points; /* none the same as the one before */
    bool closed;
} Course;

/* A place on a course, and the way that it runs there. */
typedef struct {
    Point at;
    Point along; /* of length 1 */
} Station;

typedef LIST(Station) Stations;

void course_add(Arena *arena, Course *course, Point point);

/* Follows a path of one figure, in steps of about `step` along its curves. */
Course course_trace(Arena *arena, const Path *path, double step);
Path course_path(Arena *arena, const Course *course, bool smooth);

double course_length(const Course *course);
Box course_bounds(const Course *course);

/* Positive if the loop runs clockwise on the page, with its inside on the right. */
double course_area(const Course *course);
void course_reverse(Course *course);
bool course_encloses(const Course *course, Point point);

/* The course must have two points or more. */
Station course_nearest(const Course *course, Point point);
double course_distance(const Course *course, Point point);

/* Evenly spaced, about `spacing` apart, starting half a space in. */
Stations course_stations(Arena *arena, const Course *course, double spacing);

/* From a station, `ahead` along the course and `right` of it. */
Point station_offset(Station station, double ahead, double right);
double station_angle(Station station);

/* A number from 0 to 1 that depends only on its arguments, so that a map is drawn the same way each
 * time, whatever else is on it. */
double point_chance(Point point, unsigned purpose);

#endif
