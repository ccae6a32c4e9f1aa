#include "generator/present/maps/relief.h"

#include <math.h>

enum {
    SAMPLES_ALONG = 30, /* the side of a square of the same area as the outline's box */
    MOST_SAMPLES_ALONG = 160,
    BORDER = 3,
    SMOOTHINGS = 3
};

#define FINEST_STEP 1.0

static Point place_of(const Relief *relief, size_t index) {
    size_t row = index / relief->columns;
    return (Point){relief->corner.x + relief->step * (double)(index % relief->columns),
                   relief->corner.y + relief->step * (double)row};
}

/* Rounds off the ridges where two edges are equally near. */
static void smooth(const Relief *relief, float *spare) {
    size_t columns = relief->columns;
    float *heights = relief->heights;
    for (size_t i = columns; i < (relief->rows - 1) * columns; i++) {
        bool border = i % columns == 0 || i % columns == columns - 1;
        spare[i] = border ? heights[i]
                          : (heights[i] + heights[i - 1] + heights[i + 1] + heights[i - columns] +
                             heights[i + columns]) /
                                5;
    }
    for (size_t i = columns; i < (relief->rows - 1) * columns; i++) {
        heights[i] = spare[i];
    }
}

/* The outline without the points that samples `step` apart could not tell from their neighbours. */
static Course coarsen(Arena *arena, const Course *outline, double step) {
    Course coarse = {.closed = true};
    size_t count = outline->points.count;
    const Point *points = outline->points.items;
    course_add(arena, &coarse, points[0]);
    for (size_t i = 1; i < count; i++) {
        if (point_distance(coarse.points.items[coarse.points.count - 1], points[(i + 1) % count]) >
            3 * step) {
            course_add(arena, &coarse, points[i]);
        }
    }
    return coarse;
}

Relief relief_new(Arena *arena, const Course *outline) {
    Box bounds = course_bounds(outline);
    double step = fmax(sqrt(bounds.width * bounds.height) / SAMPLES_ALONG,
                       fmax(bounds.width, bounds.height) / MOST_SAMPLES_ALONG);
    step = fmax(step, FINEST_STEP);
    bounds = box_inset(bounds, -BORDER * step);
    Relief relief = {{bounds.x, bounds.y},
                     step,
                     (size_t)(bounds.width / step) + 1,
                     (size_t)(bounds.height / step) + 1};
    size_t count = relief.columns * relief.rows;
    relief.heights = ARENA_ARRAY(arena, float, count);
    Course edge = coarsen(arena, outline, step);
    for (size_t i = 0; i < count; i++) {
        Point at = place_of(&relief, i);
        relief.heights[i] =
            (float)(course_distance(&edge, at) * (course_encloses(&edge, at) ? 1 : -1));
    }
    float *spare = ARENA_ARRAY(arena, float, count);
    for (int pass = 0; pass < SMOOTHINGS; pass++) {
        smooth(&relief, spare);
    }
    for (size_t i = 0; i < count; i++) {
        relief.summit = fmax(relief.summit, relief.heights[i]);
    }
    return relief;
}

/* Marching squares. An edge is twice the index of its first sample, plus 1 if it runs down. In each
 * cell this links the edge where a contour comes in to the edge where it leaves. */
static void link_cell(const Relief *relief, size_t cell, double height, size_t *onward) {
    const size_t corners[] = {cell, cell + 1, cell + 1 + relief->columns, cell + relief->columns};
    const size_t edges[] = {2 * corners[0], 2 * corners[1] + 1, 2 * corners[3], 2 * corners[0] + 1};
    bool high[4];
    for (size_t i = 0; i < 4; i++) {
        high[i] = relief->heights[corners[i]] > height;
    }
    for (size_t side = 0; side < 4; side++) {
        if (high[side] && !high[(side + 1) % 4]) {
            size_t leaving = (side + 1) % 4;
            while (!high[(leaving + 1) % 4]) {
                leaving = (leaving + 1) % 4;
            }
            onward[edges[side]] = edges[leaving];
        }
    }
}

static Point crossing(const Relief *relief, size_t edge, double height) {
    size_t from = edge / 2;
    size_t to = from + (edge % 2 ? relief->columns : 1);
    double share = (height - relief->heights[from]) / (relief->heights[to] - relief->heights[from]);
    return point_between(place_of(relief, from), place_of(relief, to), share);
}

Contours relief_contours(Arena *arena, const Relief *relief, double height) {
    size_t count = relief->columns * relief->rows;
    size_t *onward = ARENA_ARRAY(arena, size_t, 2 * count); /* no contour crosses edge 0 */
    for (size_t cell = 0; cell + relief->columns < count; cell++) {
        if (cell % relief->columns < relief->columns - 1) {
            link_cell(relief, cell, height, onward);
        }
    }
    Contours contours = {0};
    for (size_t first = 0; first < 2 * count; first++) {
        Course loop = {.closed = true};
        for (size_t edge = first; onward[edge];) {
            size_t next = onward[edge];
            course_add(arena, &loop, crossing(relief, edge, height));
            onward[edge] = 0;
            edge = next;
        }
        if (loop.points.count > 3) {
            LIST_PUSH(arena, contours, loop);
        }
    }
    return contours;
}
