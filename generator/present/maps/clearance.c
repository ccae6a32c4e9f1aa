#include "generator/present/maps/clearance.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CELL 1.5

/* The cells whose middles a patch covers, a row at a time. */
typedef struct {
    const Clearance *clearance;
    Point corners[4];
    size_t row, end_row;
    uint8_t *cell, *end;
} Scan;

void patch_corners(Patch patch, Point corners[4]) {
    Transform place = transform_place(patch.centre, 1, patch.angle);
    for (size_t i = 0; i < 4; i++) {
        Point corner = {patch.size.width * (i == 1 || i == 2 ? 0.5 : -0.5),
                        patch.size.height * (i >= 2 ? 0.5 : -0.5)};
        corners[i] = transform_point(place, corner);
    }
}

Box patch_bounds(Patch patch) {
    return transform_box(transform_place(patch.centre, 1, patch.angle),
                         box_about((Point){0, 0}, patch.size.width, patch.size.height));
}

Patch patch_grown(Patch patch, double margin) {
    return (Patch){
        patch.centre, {patch.size.width + 2 * margin, patch.size.height + 2 * margin}, patch.angle};
}

Clearance clearance_new(Arena *arena, Size table) {
    Clearance clearance = {table, (size_t)(table.width / CELL) + 1,
                           (size_t)(table.height / CELL) + 1};
    clearance.cells = arena_alloc(arena, clearance.columns, clearance.rows);
    return clearance;
}

static size_t first_cell_from(double position, size_t count) {
    double cell = position / CELL + 0.5;
    return cell <= 0 ? 0 : cell >= (double)count ? count : (size_t)cell;
}

static Scan scan_start(const Clearance *clearance, Patch patch) {
    Scan scan = {clearance};
    patch_corners(patch, scan.corners);
    Box bounds = patch_bounds(patch);
    scan.row = first_cell_from(bounds.y, clearance->rows);
    scan.end_row = first_cell_from(bounds.y + bounds.height, clearance->rows);
    return scan;
}

static bool scan_next_row(Scan *scan) {
    if (scan->row >= scan->end_row) {
        return false;
    }
    double y = ((double)scan->row + 0.5) * CELL;
    double left = INFINITY;
    double right = -INFINITY;
    for (size_t i = 0; i < 4; i++) {
        Point from = scan->corners[i];
        Point to = scan->corners[(i + 1) % 4];
        if ((from.y > y) != (to.y > y)) {
            double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            left = x < left ? x : left;
            right = x > right ? x : right;
        }
    }
    size_t columns = scan->clearance->columns;
    uint8_t *row = scan->clearance->cells + scan->row++ * columns;
    scan->cell = row + first_cell_from(left, columns);
    scan->end = row + first_cell_from(right, columns);
    return true;
}

void clearance_take(Clearance *clearance, Patch patch, Clutter clutter) {
    for (Scan scan = scan_start(clearance, patch_grown(patch, CELL / 2)); scan_next_row(&scan);) {
        for (uint8_t *cell = scan.cell; cell < scan.end; cell++) {
            *cell = *cell > clutter ? *cell : (uint8_t)clutter;
        }
    }
}

void clearance_take_course(Clearance *clearance, const Course *course, double width,
                           Clutter clutter) {
    size_t count = course->points.count;
    for (size_t i = course->closed ? 0 : 1; i < count; i++) {
        Point from = course->points.items[(i + count - 1) % count];
        Point to = course->points.items[i];
        Patch step = {point_between(from, to, 0.5),
                      {point_distance(from, to) + fmin(width, 2), width},
                      atan2(to.y - from.y, to.x - from.x) / DEGREE};
        clearance_take(clearance, step, clutter);
    }
}

void clearance_take_region(Clearance *clearance, const Course *outline, Clutter clutter) {
    enum {
        STRIDE = 3
    };
    Box bounds = course_bounds(outline);
    size_t end_row = first_cell_from(bounds.y + bounds.height, clearance->rows);
    size_t end_column = first_cell_from(bounds.x + bounds.width, clearance->columns);
    for (size_t row = first_cell_from(bounds.y, clearance->rows); row < end_row; row += STRIDE) {
        for (size_t column = first_cell_from(bounds.x, clearance->columns); column < end_column;
             column += STRIDE) {
            Point at = {((double)column + 0.5) * CELL, ((double)row + 0.5) * CELL};
            if (course_encloses(outline, at)) {
                clearance_take(clearance, (Patch){at, {(STRIDE - 1) * CELL, (STRIDE - 1) * CELL}},
                               clutter);
            }
        }
    }
}

Clutter clearance_at(const Clearance *clearance, Point point) {
    if (point.x < 0 || point.y < 0 || point.x > clearance->table.width ||
        point.y > clearance->table.height) {
        return CLUTTER_FORBIDDEN;
    }
    return clearance
        ->cells[(size_t)(point.y / CELL) * clearance->columns + (size_t)(point.x / CELL)];
}

bool clearance_forbids(const Clearance *clearance, Box box) {
    size_t left = first_cell_from(box.x, clearance->columns);
    size_t right = first_cell_from(box.x + box.width, clearance->columns);
    size_t end_row = first_cell_from(box.y + box.height, clearance->rows);
    for (size_t row = first_cell_from(box.y, clearance->rows); row < end_row; row++) {
        if (memchr(clearance->cells + row * clearance->columns + left, CLUTTER_FORBIDDEN,
                   right - left)) {
            return true;
        }
    }
    return false;
}

Clutter clearance_worst(const Clearance *clearance, Patch patch) {
    uint8_t worst = 0;
    for (Scan scan = scan_start(clearance, patch);
         worst < CLUTTER_FORBIDDEN && scan_next_row(&scan);) {
        for (const uint8_t *cell = scan.cell; cell < scan.end; cell++) {
            worst = *cell > worst ? *cell : worst;
        }
    }
    return worst;
}

double clearance_cost(const Clearance *clearance, Patch patch, Clutter ground) {
    if (!box_contains((Box){0, 0, clearance->table.width, clearance->table.height},
                      patch_bounds(patch))) {
        return INFINITY;
    }
    unsigned sum = 0;
    unsigned count = 0;
    uint8_t worst = 0;
    for (Scan scan = scan_start(clearance, patch_grown(patch, CELL / 2)); scan_next_row(&scan);) {
        for (const uint8_t *cell = scan.cell; cell < scan.end; cell++, count++) {
            if (*cell == CLUTTER_FORBIDDEN) {
                return INFINITY;
            }
            worst = *cell > worst ? *cell : worst;
            sum += (unsigned)abs(*cell - (int)ground);
        }
    }
    double touching = worst >= CLUTTER_SOLID ? 25 : worst >= CLUTTER_LINE ? 2 : 0;
    return count > 0 ? (double)sum / count + touching : 0;
}
