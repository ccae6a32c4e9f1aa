/* Cut marks. Every corner of every piece has its own, so the first cut never takes the rest. */
#include <math.h>

#include "generator/layout/cutting.h"

#define HAIRLINE 0.3
#define TICK 5.0
#define TICK_CLEARANCE 1.5

Box grid_cell(const Grid *grid, size_t index) {
    size_t row = index / grid->columns;
    Box cell = grid->first;
    cell.x += (double)(index % grid->columns) * (cell.width + grid->gap);
    cell.y += (double)row * (cell.height + grid->gap);
    return cell;
}

typedef struct {
    const Grid *grid;
    size_t count;
    CutMarks marks;
    Box room;
    Arena *arena;
    Path path;
} Marker;

/* One side of one piece. Positions are `along` its cut, and `across` it. */
typedef struct {
    bool upright;
    double across, start, end;
    double outward;     /* 1 or -1 */
    bool beyond;        /* a piece lies on the far side of the cut */
    bool before, after; /* a piece lies along the cut, on either side of it */
} Edge;

static bool is_filled(const Marker *marker, long column, long row) {
    long columns = (long)marker->grid->columns;
    return column >= 0 && column < columns && row >= 0 &&
           row * columns + column < (long)marker->count;
}

static void stroke(Marker *marker, bool upright, double across, double start, double end) {
    Box room = box_inset(marker->room, HAIRLINE / 2);
    Box turned = upright ? room : (Box){room.y, room.x, room.height, room.width};
    start = fmax(start, turned.y);
    end = fmin(end, turned.y + turned.height);
    if (end - start < 1 || across < turned.x || across > turned.x + turned.width) {
        return;
    }
    path_stroke(marker->arena, &marker->path,
                upright ? (Point){across, start} : (Point){start, across},
                upright ? (Point){across, end} : (Point){end, across});
}

/* On an edge that two pieces share the hairline lies on the cut; elsewhere just outside it. */
static void mark_edge(Marker *marker, Edge edge) {
    const Grid *grid = marker->grid;
    bool shared = edge.beyond && grid->gap <= 0;
    if (shared && edge.outward < 0) {
        return;
    }
    double across = edge.across + (shared ? 0 : edge.outward * HAIRLINE / 2);
    if (marker->marks == CUT_LINES) {
        stroke(marker, edge.upright, across, edge.start, edge.end);
    } else if (grid->gap < 2 * TICK_CLEARANCE + 1) {
        stroke(marker, edge.upright, across, edge.start, edge.start + TICK);
        stroke(marker, edge.upright, across, edge.end - TICK, edge.end);
    }
    double clear = grid->bleed > 0 ? grid->bleed : TICK_CLEARANCE;
    if (!edge.before) {
        stroke(marker, edge.upright, edge.across, edge.start - clear - TICK, edge.start - clear);
    }
    if (!edge.after) {
        stroke(marker, edge.upright, edge.across, edge.end + clear, edge.end + clear + TICK);
    } else {
        stroke(marker, edge.upright, edge.across, edge.end + TICK_CLEARANCE,
               edge.end + grid->gap - TICK_CLEARANCE);
    }
}

static void mark_piece(Marker *marker, size_t index) {
    Box cell = grid_cell(marker->grid, index);
    long column = (long)(index % marker->grid->columns);
    long row = (long)(index / marker->grid->columns);
    bool touching = marker->grid->gap <= 0;
    for (long step = -1; step <= 1; step += 2) {
        long wide = touching ? step : 0;
        mark_edge(marker,
                  (Edge){true, step < 0 ? cell.x : cell.x + cell.width, cell.y,
                         cell.y + cell.height, (double)step, is_filled(marker, column + step, row),
                         is_filled(marker, column, row - 1),
                         is_filled(marker, column, row + 1) ||
                             is_filled(marker, column + wide, row + 1)});
        mark_edge(marker,
                  (Edge){false, step < 0 ? cell.y : cell.y + cell.height, cell.x,
                         cell.x + cell.width, (double)step, is_filled(marker, column, row + step),
                         is_filled(marker, column - 1, row),
                         is_filled(marker, column + 1, row) ||
                             is_filled(marker, column + 1, row + wide)});
    }
}

void grid_mark(const Grid *grid, size_t count, CutMarks marks, Box room, Drawing *drawing) {
    if (marks == CUT_UNMARKED) {
        return;
    }
    Marker marker = {grid, count, marks, room, drawing->arena};
    for (size_t i = 0; i < count; i++) {
        mark_piece(&marker, i);
    }
    draw_path(drawing, marker.path, paint_stroke(BLACK, HAIRLINE));
}

void fold_mark(Drawing *drawing, double x, double top, double bottom) {
    draw_line(drawing, (Point){x, top}, (Point){x, bottom},
              paint_dashed(paint_stroke(BLACK, 0.4), 4, 3));
}
