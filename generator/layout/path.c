#include "generator/layout/path.h"

#include <math.h>
#include <string.h>

#include "rules/base/text.h"

/* How far a quarter circle's control points lie along its tangents, in radii. */
#define KAPPA 0.5522847498307936

void path_move(Arena *arena, Path *path, Point to) {
    LIST_PUSH(arena, *path, (Segment){SEGMENT_MOVE, to});
}

static bool path_is_open(const Path *path) {
    return path->count > 0 && path->items[path->count - 1].kind != SEGMENT_CLOSE;
}

void path_line(Arena *arena, Path *path, Point to) {
    SegmentKind kind = path_is_open(path) ? SEGMENT_LINE : SEGMENT_MOVE;
    LIST_PUSH(arena, *path, (Segment){kind, to});
}

void path_curve(Arena *arena, Path *path, Point control1, Point control2, Point to) {
    if (!path_is_open(path)) {
        path_move(arena, path, control1);
    }
    LIST_PUSH(arena, *path, (Segment){SEGMENT_CURVE, to, control1, control2});
}

void path_close(Arena *arena, Path *path) {
    if (path_is_open(path)) {
        LIST_PUSH(arena, *path, (Segment){SEGMENT_CLOSE});
    }
}

void path_arc(Arena *arena, Path *path, Point centre, double radius, double start, double sweep) {
    sweep = fmax(-360, fmin(360, sweep));
    int parts = (int)ceil(fabs(sweep) / 90);
    path_line(arena, path, point_toward(centre, start, radius));
    for (int part = 0; part < parts; part++) {
        double step = sweep / parts;
        double angle = start + step * part;
        double reach = 4.0 / 3 * tan(step * DEGREE / 4) * radius;
        Point from = point_toward(centre, angle, radius);
        Point to = point_toward(centre, angle + step, radius);
        path_curve(arena, path, point_toward(from, angle + 90, reach),
                   point_toward(to, angle + step - 90, reach), to);
    }
}

/* Gives an empty path just the room for one figure, since most paths hold no more. */
static void path_expect(Arena *arena, Path *path, size_t segments) {
    if (path->capacity == 0) {
        path->items = ARENA_ARRAY(arena, Segment, segments);
        path->capacity = segments;
    }
}

void path_stroke(Arena *arena, Path *path, Point from, Point to) {
    path_expect(arena, path, 2);
    path_move(arena, path, from);
    path_line(arena, path, to);
}

void path_box(Arena *arena, Path *path, Box box) {
    double right = box.x + box.width;
    double bottom = box.y + box.height;
    const Point corners[] = {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}};
    path_polygon(arena, path, corners, COUNT_OF(corners), true);
}

static void path_corner(Arena *arena, Path *path, Point corner, Point to) {
    Point from = path->items[path->count - 1].to;
    path_curve(arena, path, point_between(from, corner, KAPPA), point_between(to, corner, KAPPA),
               to);
}

void path_rounded_box(Arena *arena, Path *path, Box box, double radius) {
    radius = fmin(radius, fmin(box.width, box.height) / 2);
    if (radius <= 0) {
        path_box(arena, path, box);
        return;
    }
    double right = box.x + box.width;
    double bottom = box.y + box.height;
    path_expect(arena, path, 10);
    path_stroke(arena, path, (Point){box.x + radius, box.y}, (Point){right - radius, box.y});
    path_corner(arena, path, (Point){right, box.y}, (Point){right, box.y + radius});
    path_line(arena, path, (Point){right, bottom - radius});
    path_corner(arena, path, (Point){right, bottom}, (Point){right - radius, bottom});
    path_line(arena, path, (Point){box.x + radius, bottom});
    path_corner(arena, path, (Point){box.x, bottom}, (Point){box.x, bottom - radius});
    path_line(arena, path, (Point){box.x, box.y + radius});
    path_corner(arena, path, (Point){box.x, box.y}, (Point){box.x + radius, box.y});
    path_close(arena, path);
}

void path_ellipse(Arena *arena, Path *path, Box box) {
    double right = box.x + box.width;
    double bottom = box.y + box.height;
    Point centre = box_centre(box);
    path_expect(arena, path, 6);
    path_move(arena, path, (Point){centre.x, box.y});
    path_corner(arena, path, (Point){right, box.y}, (Point){right, centre.y});
    path_corner(arena, path, (Point){right, bottom}, (Point){centre.x, bottom});
    path_corner(arena, path, (Point){box.x, bottom}, (Point){box.x, centre.y});
    path_corner(arena, path, (Point){box.x, box.y}, (Point){centre.x, box.y});
    path_close(arena, path);
}

void path_circle(Arena *arena, Path *path, Point centre, double radius) {
    path_ellipse(arena, path, box_about(centre, 2 * radius, 2 * radius));
}

void path_polygon(Arena *arena, Path *path, const Point *points, size_t count, bool closed) {
    if (count == 0) {
        return;
    }
    path_expect(arena, path, count + 1);
    path_move(arena, path, points[0]);
    for (size_t i = 1; i < count; i++) {
        path_line(arena, path, points[i]);
    }
    if (closed) {
        path_close(arena, path);
    }
}

/* The control point that leaves `at` for `next`. The tangent halves the bend, and its reach
 * shortens as the bend sharpens and beside a short leg, so that the curve never loops or bulges. */
static Point smooth_control(Point previous, Point at, Point next) {
    double before = point_distance(previous, at);
    double after = point_distance(at, next);
    if (before == 0 || after == 0) {
        return point_between(at, next, 1.0 / 3);
    }
    double x = (at.x - previous.x) / before + (next.x - at.x) / after;
    double y = (at.y - previous.y) / before + (next.y - at.y) / after;

    double reach = fmin(after, sqrt(before * after) * 1.2) * 0.18;
    return (Point){at.x + x * reach, at.y + y * reach};
}

void path_smooth(Arena *arena, Path *path, const Point *points, size_t count, bool closed) {
    if (count < 3) {
        path_polygon(arena, path, points, count, closed);
        return;
    }
    path_move(arena, path, points[0]);
    for (size_t i = 0; i < (closed ? count : count - 1); i++) {
        Point from = points[i];
        Point to = points[(i + 1) % count];
        Point before = closed || i > 0 ? points[(i + count - 1) % count] : from;
        Point after = closed || i + 2 < count ? points[(i + 2) % count] : to;
        path_curve(arena, path, smooth_control(before, from, to), smooth_control(after, to, from),
                   to);
    }
    if (closed) {
        path_close(arena, path);
    }
}

static void transform_segments(Path *path, size_t first, Transform transform) {
    for (size_t i = first; i < path->count; i++) {
        Segment *segment = &path->items[i];
        segment->to = transform_point(transform, segment->to);
        segment->control1 = transform_point(transform, segment->control1);
        segment->control2 = transform_point(transform, segment->control2);
    }
}

void path_append(Arena *arena, Path *path, const Path *other, Transform transform) {
    size_t first = path->count;
    for (size_t i = 0; i < other->count; i++) {
        LIST_PUSH(arena, *path, other->items[i]);
    }
    transform_segments(path, first, transform);
}

bool path_take_number(const char **cursor, double *number) {
    const char *at = *cursor + strspn(*cursor, " ,\n");
    double sign = *at == '-' ? -1 : 1;
    at += *at == '-';
    const char *start = at;
    double value = 0;
    for (; text_is_digit(*at); at++) {
        value = value * 10 + (*at - '0');
    }
    double divisor = 1;
    if (*at == '.') {
        for (at++; text_is_digit(*at); at++) {
            value = value * 10 + (*at - '0');
            divisor *= 10;
        }
    }
    *number = sign * value / divisor;
    *cursor = at;
    return at > start;
}

typedef struct {
    Arena *arena;
    Path *path;
    Point at, start, control;
} Pen;

static void pen_obey(Pen *pen, char command, bool relative, const double values[6]) {
    Point base = relative ? pen->at : (Point){0, 0};
    Point points[3];
    for (size_t i = 0; i < 3; i++) {
        points[i] = (Point){base.x + values[2 * i], base.y + values[2 * i + 1]};
    }
    if (strchr("LHVCSQ", command) && !path_is_open(pen->path)) {
        path_move(pen->arena, pen->path, pen->at);
    }
    Point from = pen->at;
    switch (command) {
    case 'M':
        pen->at = pen->start = points[0];
        path_move(pen->arena, pen->path, pen->at);
        break;
    case 'L':
    case 'H':
    case 'V':
        pen->at = command == 'V' ? (Point){from.x, base.y + values[0]}
                                 : (Point){points[0].x, command == 'H' ? from.y : points[0].y};
        path_line(pen->arena, pen->path, pen->at);
        break;
    case 'C':
        pen->at = points[2];
        path_curve(pen->arena, pen->path, points[0], points[1], pen->at);
        break;
    case 'S':
        pen->at = points[1];
        path_curve(pen->arena, pen->path, point_between(pen->control, from, 2), points[0], pen->at);
        break;
    case 'Q':
        pen->at = points[1];
        path_curve(pen->arena, pen->path, point_between(from, points[0], 2.0 / 3),
                   point_between(pen->at, points[0], 2.0 / 3), pen->at);
        break;
    case 'O':
        path_circle(pen->arena, pen->path, points[0], values[2]);
        break;
    case 'R':
        path_box(pen->arena, pen->path, (Box){points[0].x, points[0].y, values[2], values[3]});
        break;
    default:
        path_close(pen->arena, pen->path);
        pen->at = pen->start;
        break;
    }
    pen->control = command == 'C' ? points[1] : command == 'S' ? points[0] : pen->at;
}

static bool pen_follow(Pen *pen, const char *cursor) {
    static const char commands[] = "MLHVCSQORZmlhvcsqorz";
    static const size_t value_counts[] = {2, 2, 1, 1, 6, 4, 4, 3, 4, 0};
    const size_t kinds = COUNT_OF(value_counts);
    const char *command = NULL;
    while (*(cursor += strspn(cursor, " ,\n"))) {
        if (strchr(commands, *cursor)) {
            command = strchr(commands, *cursor++);
        } else if (!command || *command == 'Z' || *command == 'z') {
            return false;
        } else if (*command == 'M' || *command == 'm') {
            command++; /* further points after a move are lines */
        }
        size_t index = (size_t)(command - commands);
        double values[6] = {0};
        for (size_t i = 0; i < value_counts[index % kinds]; i++) {
            if (!path_take_number(&cursor, &values[i])) {
                return false;
            }
        }
        pen_obey(pen, commands[index % kinds], index >= kinds, values);
    }
    return true;
}

bool path_parse(Arena *arena, Path *path, const char *notation, Transform transform) {
    size_t first = path->count;
    Pen pen = {arena, path};
    bool understood = pen_follow(&pen, notation);
    transform_segments(path, first, transform);
    return understood;
}

Point curve_point(Point from, const Segment *curve, double share) {
    Point middle = point_between(curve->control1, curve->control2, share);
    Point early = point_between(point_between(from, curve->control1, share), middle, share);
    Point late = point_between(middle, point_between(curve->control2, curve->to, share), share);
    return point_between(early, late, share);
}

Box path_bounds(const Path *path) {
    enum {
        SAMPLES = 16
    };
    Box bounds = {0};
    Point from = {0};
    for (size_t i = 0; i < path->count; i++) {
        const Segment *segment = &path->items[i];
        if (segment->kind == SEGMENT_CLOSE) {
            continue;
        }
        Box end = box_about(segment->to, 0, 0);
        bounds = i == 0 ? end : box_union(bounds, end);
        for (int sample = 1; segment->kind == SEGMENT_CURVE && sample < SAMPLES; sample++) {
            Point point = curve_point(from, segment, (double)sample / SAMPLES);
            bounds = box_union(bounds, box_about(point, 0, 0));
        }
        from = segment->to;
    }
    return bounds;
}
