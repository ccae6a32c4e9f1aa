/* Galleys drawn into boxes, as on cards. */
#include <math.h>

#include "generator/layout/drawing.h"
#include "generator/layout/galley.h"

enum {
    FITTING_STEPS = 5
};

static const double LEAST_FACTOR = 0.25;
static const double TO_THE_FLOOR = 0.001;

Galley *galley_new(Typesetter *typesetter, Arena *arena, const Block *root, Size room,
                   TypeScale scale) {
    Layout *layout = layout_new((TextContext){typesetter, arena, scale}, room.height);
    Galley *galley = ARENA_NEW(arena, Galley);
    *galley = stack_apart(layout, root, fmax(room.width, 1));
    return galley;
}

double galley_height(const Galley *galley) {
    return galley_extent(galley, galley->drawn, galley->slices.count);
}

bool galley_is_empty(const Galley *galley) {
    return galley->drawn == galley->slices.count;
}

bool galley_fits(const Galley *galley, double height) {
    return galley_is_empty(galley) ||
           galley_choose_break(galley, galley->drawn, galley->slices.count, height, true) ==
               galley->slices.count;
}

/* Whether nothing need go on to another box, but where a break asks for one. */
static bool parts_fit(const Galley *galley, double height) {
    const size_t count = galley->slices.count;
    for (size_t from = 0, to = 1; to <= count; to++) {
        if (to == count || galley->slices.items[to].force != FORCE_NONE) {
            if (galley_extent(galley, from, to) > height + HAIR) {
                return false;
            }
            from = to;
        }
    }
    return true;
}

/* The same factors are tried in the same order whatever the room, so more never gives less. */
Galley *galley_fit(Typesetter *typesetter, Arena *arena, const Block *root, Size room,
                   double floor) {
    const double height = room.height > 0 ? room.height : ANY_HEIGHT;
    Galley *full = galley_new(typesetter, arena, root, room, (TypeScale){1, floor});
    if (parts_fit(full, height) && !full->layout->strained) {
        return full;
    }
    Galley *best = galley_new(typesetter, arena, root, room, (TypeScale){TO_THE_FLOOR, floor});
    const bool strained_anyway = best->layout->strained;
    if (strained_anyway && parts_fit(full, height)) {
        return full;
    }
    if (!parts_fit(best, height)) {
        return best;
    }
    double fitting = LEAST_FACTOR;
    double failing = 1;
    for (int step = 0; step < FITTING_STEPS; step++) {
        const double middle = (fitting + failing) / 2;
        Galley *trial = galley_new(typesetter, arena, root, room, (TypeScale){middle, floor});
        if (parts_fit(trial, height) && (strained_anyway || !trial->layout->strained)) {
            best = trial;
            fitting = middle;
        } else {
            failing = middle;
        }
    }
    return best;
}

double galley_pour(Galley *galley, Drawing *drawing, Box box) {
    const size_t from = galley->drawn;
    if (galley_is_empty(galley)) {
        return 0;
    }
    const size_t to = galley_choose_break(galley, from, galley->slices.count, box.height, false);
    const double height = galley_extent(galley, from, to);
    galley->drawn = to;
    Arena *arena = galley->layout->text.arena;
    const Point corner = {box.x, box.y};
    Frame frame = {0};
    galley_compose(galley, from, to, corner, box.height - height, arena, &frame);
    if (height > box.height + HAIR) {
        frame_shrink(arena, &frame, corner, box.height);
    }
    frame_draw(&galley->layout->text, &frame, drawing);
    return fmin(height, box.height);
}

Drawing *flow_drawing(Typesetter *typesetter, Arena *arena, const Block *root, double width) {
    Layout *layout = layout_new((TextContext){typesetter, arena}, 0);
    const Frame frame = stack_frame(layout, root, fmax(width, 1));
    Drawing *drawing = drawing_new(arena, width, frame.height);
    frame_draw(&layout->text, &frame, drawing);
    return drawing;
}
