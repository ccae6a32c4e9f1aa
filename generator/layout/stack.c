#include "generator/layout/stack.h"

#include <math.h>

static const double TIGHTEST_SPACING = 0.6;
static const double MOST_SPREAD = 0.6; /* of each space */
static const double BALANCE_PRECISION = 0.5;

Layout *layout_new(TextContext text, double height) {
    Layout *layout = ARENA_NEW(text.arena, Layout);
    *layout = (Layout){
        text, height > 0 ? height : ANY_HEIGHT, {.arena = text.arena}, {.arena = text.arena}};
    return layout;
}

void layout_begin_run(Layout *layout, size_t run) {
    TypeScale scale = layout->usual;
    if (run < layout->factors.count) {
        scale.factor = (scale.factor > 0 ? scale.factor : 1) * layout->factors.items[run];
    }
    if (scale.factor != layout->text.scale.factor) {
        layout->grids = (Hash){.arena = layout->text.arena};
    }
    layout->text.scale = scale;
    layout->run = run;
}

double layout_space(const Layout *layout, double space) {
    const double factor = layout->text.scale.factor;
    return factor > 0 ? space * (factor < TIGHTEST_SPACING ? TIGHTEST_SPACING : factor) : space;
}

void stack_space(Stack *stack, double space) {
    const double scaled = layout_space(stack->layout, space);
    if (!stack->flush && scaled > stack->next.space) {
        stack->next.space = scaled;
    }
}

static void attach_markers(Stack *stack, Frame *frame) {
    const Frame *markers = &stack->markers;
    const double baseline = frame->baseline > 0 ? frame->baseline : markers->baseline;
    Frame marked = {.height = frame->height, .baseline = frame->baseline};
    frame_place(stack->layout->text.arena, &marked, markers, 0, baseline);
    frame_place(stack->layout->text.arena, &marked, frame, 0, 0);
    *frame = marked;
    stack->markers = (Frame){0};
}

/* Ties the slice to a block that it stands beside. */
static void tie_beside(Stack *stack, Slice *slice) {
    Beside *beside = &stack->beside;
    if (beside->height > 0) {
        slice->cost += beside->begun ? COST_SEVERING : 0;
        beside->height -= (beside->begun ? slice->space : 0) + slice->frame.height;
        beside->begun = true;
    }
}

Slice *stack_add(Stack *stack, Frame frame) {
    Arena *arena = stack->layout->text.arena;
    if (stack->markers.items.count > 0 && frame.height > 0) {
        attach_markers(stack, &frame);
    }
    Slice slice = stack->next;
    frame_place(arena, &frame, &slice.frame, 0, 0);
    slice.frame = frame;
    slice.run = stack->layout->run;
    if (stack->lead_in > 0) {
        const Slice *last = &stack->slices.items[stack->slices.count - 1];
        const bool follows = !slice.heading && slice.columns == last->columns;
        slice.cost += follows ? COST_LEAD_IN : 0;
        stack->lead_in = follows ? stack->lead_in - frame.height : 0;
    }
    tie_beside(stack, &slice);
    LIST_PUSH(arena, stack->slices, slice);
    stack->next = (Slice){.panel = slice.panel, .columns = slice.columns, .readers = slice.readers};
    stack->flush = false;
    return &stack->slices.items[stack->slices.count - 1];
}

void stack_add_item(Stack *stack, Item item, double height, double baseline) {
    Item *kept = ARENA_NEW(stack->layout->text.arena, Item);
    *kept = item;
    kept->tag = stack->layout->tag;
    kept->place = stack->layout->place ? stack->layout->place : item.place;
    stack_add(stack, (Frame){{kept, 1, 1}, height, baseline});
}

void stack_clear(Stack *stack) {
    const Beside beside = stack->beside;
    if (beside.height <= 0) {
        return;
    }
    const Slice waiting = stack->next;
    const Frame markers = stack->markers;
    if (beside.begun) {
        stack->next = (Slice){.panel = waiting.panel, .readers = waiting.readers};
        stack->markers = (Frame){0};
    }
    stack->next.columns = beside.columns;
    stack_add(stack, (Frame){.height = beside.height});
    stack->beside.height = 0;
    if (beside.begun) {
        stack->next = waiting;
        stack->markers = markers;
    }
    stack->next.columns = waiting.columns;
}

void stack_force(Stack *stack, Force force) {
    if (stack->slices.count == 0 || stack->flush) {
        return;
    }
    if (stack->next.stretches > 0 && stack->next.force == FORCE_NONE) {
        stack_finish(stack);
    }
    stack->next.force = force > stack->next.force ? force : stack->next.force;
}

void stack_finish(Stack *stack) {
    stack_clear(stack);
    if (stack->next.stretches > 0 || stack->next.frame.items.count > 0) {
        const Columns *columns = stack->next.columns;
        stack->next.force = FORCE_NONE;
        stack->next.space = 0;
        stack->next.cost = COST_PARTING;
        if (stack->slices.count > 0) {
            stack->next.columns = stack->slices.items[stack->slices.count - 1].columns;
        }
        stack_add(stack, (Frame){0});
        stack->next.columns = columns;
    }
}

void stack_bind(Stack *stack, size_t first, double cost) {
    for (size_t i = first + 1; i < stack->slices.count; i++) {
        /* What is kept within something kept is not worth twice the waste. */
        Slice *slice = &stack->slices.items[i];
        slice->cost += cost <= COST_KEEP && slice->cost >= COST_KEEP ? cost / 8 : cost;
    }
}

/* The panels that a break before slice `at` cuts through. */
static const PanelSpan *panels_cut(const Stack *stack, size_t at) {
    if (at >= stack->slices.count) {
        return NULL;
    }
    const Slice *slice = &stack->slices.items[at];
    return slice->opens ? slice->panel->outer : slice->panel;
}

/* What that break adds below the column that it ends. */
static double foot_height(const Stack *stack, size_t at) {
    const PanelSpan *cut = panels_cut(stack, at);
    return cut ? cut->all_padding : 0;
}

/* The height that slice `at` adds to a column that starts at `from`. */
static double step_height(const Stack *stack, size_t from, size_t at) {
    const Slice *slice = &stack->slices.items[at];
    if (at > from) {
        return slice->space + slice->frame.height;
    }
    return foot_height(stack, at) + (slice->header ? slice->header->height : 0) +
           slice->frame.height;
}

double stack_extent(const Stack *stack, size_t from, size_t to) {
    double height = from < to ? foot_height(stack, to) : 0;
    for (size_t i = from; i < to; i++) {
        height += step_height(stack, from, i);
    }
    return height;
}

typedef struct {
    double top;
    size_t fill; /* the item that waits for its height */
} OpenPanel;

typedef struct {
    Arena *arena;
    Frame *frame;
    Point at;
    LIST(OpenPanel) open;
} Placer;

static void open_panel(Placer *placer, const PanelSpan *span) {
    Frame *frame = placer->frame;
    LIST_PUSH(placer->arena, placer->open, (OpenPanel){placer->at.y, frame->items.count});
    if (span->panel->filled) {
        LIST_PUSH(placer->arena, frame->items, (Item){ITEM_FILL, .fill = span->panel->fill});
    }
}

static void reopen_panels(Placer *placer, const PanelSpan *span) {
    if (span) {
        reopen_panels(placer, span->outer);
        open_panel(placer, span);
        placer->at.y += span->padding;
    }
}

static void close_panel(Placer *placer, const PanelSpan *span) {
    if (placer->open.count == 0) {
        return;
    }
    const OpenPanel open = placer->open.items[--placer->open.count];
    const Panel *panel = span->panel;
    const Box box = {placer->at.x + span->area.x, open.top, span->area.width,
                     placer->at.y - open.top};
    Frame *frame = placer->frame;
    if (panel->filled) {
        frame->items.items[open.fill].box = box;
    }
    if (panel->frame.width > 0) {
        LIST_PUSH(placer->arena, frame->items, (Item){ITEM_OUTLINE, box, .stroke = &panel->frame});
    }
    frame_rule(placer->arena, frame, &panel->side_rule,
               (Box){box.x + panel->side_rule.width / 2, box.y, 0, box.height});
}

void stack_compose(const Stack *stack, size_t from, size_t to, Point corner, double spare,
                   Arena *arena, Frame *frame) {
    if (from >= to) {
        return;
    }
    const Slice *slices = stack->slices.items;
    unsigned stretches = 0;
    for (size_t i = from; i < to; i++) {
        stretches += slices[i].stretches;
    }
    const double stretch = stretches > 0 && spare > 0 ? spare / stretches : 0;
    Placer placer = {arena, frame, corner};
    reopen_panels(&placer, panels_cut(stack, from));
    if (slices[from].header) {
        frame_place(arena, frame, slices[from].header, corner.x, placer.at.y);
        placer.at.y += slices[from].header->height;
    }
    for (size_t i = from; i < to; i++) {
        const Slice *slice = &slices[i];
        placer.at.y += (i > from ? slice->space : 0) + stretch * slice->stretches;
        if (slice->opens) {
            open_panel(&placer, slice->panel);
        }
        frame_place(arena, frame, &slice->frame, corner.x, placer.at.y);
        placer.at.y += slice->frame.height;
        if (slice->closes) {
            close_panel(&placer, slice->panel);
        }
    }
    for (const PanelSpan *span = panels_cut(stack, to); span; span = span->outer) {
        placer.at.y += span->padding;
        close_panel(&placer, span);
    }
    frame->height = fmax(frame->height, placer.at.y - corner.y);
}

void stack_spread(Stack *stack, size_t from, size_t to, double height) {
    Slice *slices = stack->slices.items;
    const double slack = height - stack_extent(stack, from, to);
    double spaces = 0;
    for (size_t i = from + 1; i < to; i++) {
        spaces += slices[i].cost < COST_BARRED ? slices[i].space : 0;
    }
    if (slack > 0 && slack <= spaces * MOST_SPREAD) {
        for (size_t i = from + 1; i < to; i++) {
            slices[i].space *= slices[i].cost < COST_BARRED ? 1 + slack / spaces : 1;
        }
    }
}

size_t stack_choose_break(const Stack *stack, size_t from, size_t to, double height,
                          bool may_be_empty) {
    const Slice *slices = stack->slices.items;
    const double page = stack->layout->height < ANY_HEIGHT ? stack->layout->height : height;
    size_t best = may_be_empty ? from : from + 1;
    double least = may_be_empty ? fmin(slices[from].cost, COST_UGLY) + height / page : INFINITY;
    double y = 0;
    for (size_t i = from; i < to; i++) {
        y += step_height(stack, from, i);
        if (y > height + HAIR) {
            break;
        }
        if (y + foot_height(stack, i + 1) > height + HAIR) {
            continue;
        }
        if (i + 1 == to || slices[i + 1].force != FORCE_NONE) {
            return i + 1;
        }
        const double cost = slices[i + 1].cost + (height - y) / page;
        if (cost <= least) {
            least = cost;
            best = i + 1;
        }
    }
    while (best > from && best < to && slices[best].cost >= COST_SEVERING) {
        best++;
    }
    return best;
}

typedef struct {
    const Stack *stack;
    size_t from, to, count;
    double dearest; /* breaks must cost less */
} Balance;

static size_t last_break_within(const Balance *balance, size_t from, double height) {
    const Stack *stack = balance->stack;
    size_t end = from;
    double y = 0;
    for (size_t i = from; i < balance->to; i++) {
        y += step_height(stack, from, i);
        if (y > height + HAIR) {
            break;
        }
        const Slice *next = i + 1 < balance->to ? &stack->slices.items[i + 1] : NULL;
        const bool final = !next || next->force != FORCE_NONE;
        if ((final || next->cost < balance->dearest) &&
            y + foot_height(stack, i + 1) <= height + HAIR) {
            end = i + 1;
        }
        if (final) {
            break;
        }
    }
    return end;
}

static bool pack(const Balance *balance, double height, size_t ends[MOST_COLUMNS]) {
    size_t at = balance->from;
    for (size_t i = 0; i < balance->count; i++) {
        at = ends[i] = last_break_within(balance, at, height);
    }
    return at == balance->to;
}

/* The least height that holds it all, or infinity if `height` does not. */
static double pack_lowest(const Balance *balance, double height, size_t ends[MOST_COLUMNS]) {
    if (!pack(balance, height, ends)) {
        return INFINITY;
    }
    for (double low = 0; height - low > BALANCE_PRECISION;) {
        const double middle = (low + height) / 2;
        *(pack(balance, middle, ends) ? &height : &low) = middle;
    }
    pack(balance, height, ends);
    return height;
}

bool stack_balance(const Stack *stack, size_t from, size_t to, size_t count, double height,
                   size_t ends[MOST_COLUMNS]) {
    const double lowest =
        pack_lowest(&(Balance){stack, from, to, count, COST_BARRED}, height, ends);
    if (isinf(lowest)) {
        return false;
    }
    /* Columns may be this much taller, in pages, if that avoids the breaks that cost so much. */
    static const struct {
        double dearest, allowance;
    } choices[] = {{COST_HYPHEN, 0.04}, {COST_SLIGHT, 0.15}, {COST_UGLY, 0.1}};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        const double most = fmin(height, lowest + choices[i].allowance * stack->layout->height);
        const Balance balance = {stack, from, to, count, choices[i].dearest};
        if (!isinf(pack_lowest(&balance, most, ends))) {
            return true;
        }
    }
    return pack(&(Balance){stack, from, to, count, COST_BARRED}, lowest, ends);
}
