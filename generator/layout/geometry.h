/* Arithmetic on points, boxes and transforms. Angles are in degrees, clockwise on the page. */
#ifndef GENERATOR_LAYOUT_GEOMETRY_H
#define GENERATOR_LAYOUT_GEOMETRY_H

#include "generator/layout/marks.h"

#define DEGREE (3.14159265358979323846 / 180)

double point_distance(Point a, Point b);

/* `share` of the way from `a` to `b`. */
Point point_between(Point a, Point b, double share);

/* `distance` from `from`, where 0 degrees is to the right and 90 is down. */
Point point_toward(Point from, double degrees, double distance);

Point box_centre(Box box);
Box box_about(Point centre, double width, double height);

/* Smaller by `margin` on every side; larger if that is negative. */
Box box_inset(Box box, double margin);
Box box_union(Box a, Box b);

/* Boxes that only touch do not overlap. Both allow for rounding. */
bool box_overlaps(Box a, Box b);
bool box_contains(Box outer, Box inner);

/* The largest box of that shape in the middle of `room`. */
Box box_fit(Box room, Size shape);

Transform transform_identity(void);
Transform transform_move(double x, double y);
Transform transform_scale(double x, double y);

Transform transform_then(Transform first, Transform second);

/* Scales, turns about the origin, and then moves the origin to `at`. */
Transform transform_place(Point at, double scale, double degrees);

/* Takes a box of that size at the origin to box_fit(room, shape). */
Transform transform_fit(Box room, Size shape);

Point transform_point(Transform transform, Point point);

/* The upright box that holds the transformed one. */
Box transform_box(Transform transform, Box box);

#endif
