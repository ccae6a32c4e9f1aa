#include "generator/layout/geometry.h"

#include <math.h>

#define ROUNDING 1e-6

double point_distance(Point a, Point b) {
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

Point point_between(Point a, Point b, double share) {
    return (Point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

Point point_toward(Point from, double degrees, double distance) {
    return (Point){from.x + distance * cos(degrees * DEGREE),
                   from.y + distance * sin(degrees * DEGREE)};
}

Point box_centre(Box box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

Box box_about(Point centre, double width, double height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

Box box_inset(Box box, double margin) {
    return (Box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}

Box box_union(Box a, Box b) {
    double x = fmin(a.x, b.x);
    double y = fmin(a.y, b.y);
    return (Box){x, y, fmax(a.x + a.width, b.x + b.width) - x,
                 fmax(a.y + a.height, b.y + b.height) - y};
}

bool box_overlaps(Box a, Box b) {
    return a.x + ROUNDING < b.x + b.width && b.x + ROUNDING < a.x + a.width &&
           a.y + ROUNDING < b.y + b.height && b.y + ROUNDING < a.y + a.height;
}

bool box_contains(Box outer, Box inner) {
    return outer.x <= inner.x + ROUNDING && outer.y <= inner.y + ROUNDING &&
           inner.x + inner.width <= outer.x + outer.width + ROUNDING &&
           inner.y + inner.height <= outer.y + outer.height + ROUNDING;
}

static double scale_to_fit(Box room, Size shape) {
    if (shape.width <= 0 || shape.height <= 0) {
        return 1;
    }
    return fmin(room.width / shape.width, room.height / shape.height);
}

Box box_fit(Box room, Size shape) {
    double scale = scale_to_fit(room, shape);
    return box_about(box_centre(room), shape.width * scale, shape.height * scale);
}

Transform transform_identity(void) {
    return transform_move(0, 0);
}

Transform transform_move(double x, double y) {
    return (Transform){1, 0, 0, 1, x, y};
}

Transform transform_scale(double x, double y) {
    return (Transform){x, 0, 0, y, 0, 0};
}

Transform transform_then(Transform first, Transform second) {
    Point origin = transform_point(second, (Point){first.e, first.f});
    return (Transform){first.a * second.a + first.b * second.c,
                       first.a * second.b + first.b * second.d,
                       first.c * second.a + first.d * second.c,
                       first.c * second.b + first.d * second.d,
                       origin.x,
                       origin.y};
}

Transform transform_place(Point at, double scale, double degrees) {
    Point across = point_toward((Point){0, 0}, degrees, 1);
    if (fmod(degrees, 90) == 0) {
        across = (Point){round(across.x), round(across.y)};
    }
    return (Transform){
        scale * across.x, scale * across.y, -scale * across.y, scale * across.x, at.x, at.y};
}

Transform transform_fit(Box room, Size shape) {
    Box box = box_fit(room, shape);
    return transform_place((Point){box.x, box.y}, scale_to_fit(room, shape), 0);
}

Point transform_point(Transform transform, Point point) {
    return (Point){transform.a * point.x + transform.c * point.y + transform.e,
                   transform.b * point.x + transform.d * point.y + transform.f};
}

Box transform_box(Transform transform, Box box) {
    return box_about(transform_point(transform, box_centre(box)),
                     fabs(transform.a * box.width) + fabs(transform.c * box.height),
                     fabs(transform.b * box.width) + fabs(transform.d * box.height));
}
