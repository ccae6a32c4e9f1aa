/* Outlines. Start one as `Path path = {0}`. Angles are as in geometry.h. */
#ifndef GENERATOR_LAYOUT_PATH_H
#define GENERATOR_LAYOUT_PATH_H

#include "generator/layout/geometry.h"

void path_move(Arena *arena, Path *path, Point to);
void path_line(Arena *arena, Path *path, Point to);
void path_curve(Arena *arena, Path *path, Point control1, Point control2, Point to);
void path_close(Arena *arena, Path *path);

/* Part of a circle, joined by a line to what is still open. A negative `sweep` is anticlockwise. */
void path_arc(Arena *arena, Path *path, Point centre, double radius, double start, double sweep);

/* Each of these adds a whole figure. */
void path_stroke(Arena *arena, Path *path, Point from, Point to);
void path_box(Arena *arena, Path *path, Box box);
void path_rounded_box(Arena *arena, Path *path, Box box, double radius);
void path_ellipse(Arena *arena, Path *path, Box box);
void path_circle(Arena *arena, Path *path, Point centre, double radius);
void path_polygon(Arena *arena, Path *path, const Point *points, size_t count, bool closed);

/* A smooth curve through every point. */
void path_smooth(Arena *arena, Path *path, const Point *points, size_t count, bool closed);

/* Figures in SVG's notation: M L H V C S Q Z, relative in lower case; and also `O x y radius` for a
 * circle and `R x y width height` for a box. It stops, and is false, at anything else. */
bool path_parse(Arena *arena, Path *path, const char *notation, Transform transform);

/* Moves past the next number of that notation, ["-"] digits ["." digits]. Unlike strtod, it does
 * not follow the locale. */
bool path_take_number(const char **cursor, double *number);

/* Adds a transformed copy of `other`. */
void path_append(Arena *arena, Path *path, const Path *other, Transform transform);

/* The box that holds the outline; all zeroes for an empty one. */
Box path_bounds(const Path *path);

/* The point at `share` of the way along a curve that starts at `from`. */
Point curve_point(Point from, const Segment *curve, double share);

#endif
