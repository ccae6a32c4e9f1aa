#include "generator/layout/pagination.h"

#include <math.h>

static const double TOLERABLE_WASTE = 0.08, SCRAP = 0.3, MOST_CARRIED = 0.35; /* of a page */

static size_t band_end(const Band *band) {
    return band->ends[band->used - 1];
}

/* Where the band that starts at `from` ends, or somewhere past all that a page could hold. */
static size_t band_limit(const Galley *galley, size_t from) {
    const Slice *slices = galley->slices.items;
    const Columns *columns = slices[from].columns;
    const size_t count = columns ? columns->count : 1;
    const double page = galley->layout->height;
    double height = 0;
    size_t forced = 0;
    size_t to = from + 1;
    for (; to < galley->slices.count && slices[to].columns == columns; to++) {
        if (slices[to].force == FORCE_PAGE || height > page * (double)(2 * count + 1) ||
            forced > count) {
            break;
        }
        height += slices[to].frame.height + fmin(slices[to].space, page);
        forced += slices[to].force != FORCE_NONE;
    }
    return to;
}

/* Whether the columns could be evened only by cutting up something that is kept together. */
static bool cuts_a_keep(const Galley *galley, const Band *band, size_t to, size_t count) {
    for (size_t i = 0; i < count && band->ends[i] < to; i++) {
        if (galley->slices.items[band->ends[i]].cost >= COST_KEEP) {
            return true;
        }
    }
    return false;
}

static Band fill_band(const Galley *galley, size_t from, size_t to, double top, bool first) {
    const Columns *columns = galley->slices.items[from].columns;
    const size_t count = columns ? columns->count : 1;
    const double room = galley->layout->height - top;
    Band band = {columns, from, .top = top};
    const bool at_foot = room < COST_KEEP * galley->layout->height;
    const bool balanced = count > 1 && galley_balance(galley, from, to, count, room, band.ends) &&
                          !(at_foot && cuts_a_keep(galley, &band, to, count));
    for (size_t at = from; at < to && band.used < count; at = band.ends[band.used++]) {
        if (!balanced) {
            band.ends[band.used] = galley_choose_break(galley, at, to, room, !first);
        }
        if (band.ends[band.used] == at) {
            break;
        }
        band.height = fmax(band.height, galley_extent(galley, at, band.ends[band.used]));
    }
    return band;
}

/* Gives up the end of the page, back to a break that parts no heading from what follows it. */
static void back_up(const Galley *galley, PagePlan *plan) {
    Band *band = &plan->bands.items[plan->bands.count - 1];
    const size_t start = band->used > 1 ? band->ends[band->used - 2] : band->from;
    size_t end = plan->end;
    while (end > start && galley->slices.items[end].cost >= COST_BARRED) {
        end--;
    }
    if (end == plan->bands.items->from || galley->slices.items[end].cost >= COST_BARRED) {
        return;
    }
    plan->waste += galley_extent(galley, end, plan->end);
    plan->end = band->ends[band->used - 1] = end;
    band->used -= end == start;
    plan->bands.count -= band->used == 0;
}

static PagePlan plan_page(const Galley *galley, size_t from) {
    const Slice *slices = galley->slices.items;
    const double page = galley->layout->height;
    PagePlan plan = {.end = from};
    for (double y = 0; plan.end < galley->slices.count;) {
        const size_t at = plan.end;
        if (at > from && slices[at].force == FORCE_PAGE) {
            break;
        }
        if (at > from && slices[at].force == FORCE_COLUMN && !slices[at].columns &&
            !slices[at - 1].columns) {
            break;
        }
        const size_t to = band_limit(galley, at);
        const Band band =
            fill_band(galley, at, to, at > from ? y + slices[at].space : 0, at == from);
        if (band.used == 0 && plan.bands.count > 0) {
            plan.waste = page - y;
            back_up(galley, &plan);
            break;
        }
        LIST_PUSH(galley->layout->text.arena, plan.bands, band);
        plan.end = band_end(&band);
        const size_t last = band.used > 1 ? band.ends[band.used - 2] : at;
        plan.waste = page - band.top - galley_extent(galley, last, plan.end);
        y = band.top + band.height;
        if (plan.end < to) {
            break;
        }
    }
    return plan;
}

static bool ends_by_choice(const Galley *galley, const PagePlan *plan) {
    return plan->end == galley->slices.count || galley->slices.items[plan->end].force != FORCE_NONE;
}

static double plan_cost(const Galley *galley, const PagePlan *plan) {
    if (ends_by_choice(galley, plan)) {
        return 0;
    }
    return galley->slices.items[plan->end].cost + plan->waste / galley->layout->height;
}

static void redraw_figure(const Galley *galley, Slice *slice, double height) {
    const Block *block = slice->figure;
    const Layout *layout = galley->layout;
    const Size room = {fmax(slice->area.width, block->figure.least_width), height};
    const Drawing *drawing = block->figure.draw(block->figure.context, layout->text.arena, room);
    if (!drawing) {
        return;
    }
    const Item item = stack_fit_drawing(block, drawing, slice->area, slice->frame.height);
    Frame redrawn = {.height = item.box.height};
    for (size_t i = 0; i < slice->frame.items.count; i++) {
        const Item *old = &slice->frame.items.items[i];
        LIST_PUSH(layout->text.arena, redrawn.items, old->kind == ITEM_DRAWING ? item : *old);
    }
    slice->frame = redrawn;
}

/* Redraws a figure lower, if that lets it stand in `room` with all that it is kept with. */
static bool lower_figure(Galley *galley, size_t from, double room) {
    Slice *slices = galley->slices.items;
    Slice *figure = NULL;
    double height = 0;
    for (size_t i = from; i < galley->slices.count && height < 2 * galley->layout->height &&
                          (i == from || slices[i].cost >= COST_SLIGHT);
         i++) {
        height += slices[i].space + slices[i].frame.height;
        figure = slices[i].figure ? &slices[i] : figure;
    }
    const double lower = figure ? figure->frame.height - (height - room) - 1 : 0;
    if (!figure || height <= room || lower < figure->figure->figure.least_height) {
        return false;
    }
    redraw_figure(galley, figure, lower);
    return true;
}

/* Whether little is left after this page before the end, or before a page break. */
static bool leaves_scrap(const Galley *galley, const PagePlan *plan) {
    double height = 0;
    for (size_t i = plan->end; i < galley->slices.count && height < galley->layout->height; i++) {
        const Slice *slice = &galley->slices.items[i];
        if (slice->force != FORCE_NONE) {
            break;
        }
        height += (slice->space + slice->frame.height) /
                  (slice->columns ? (double)slice->columns->count : 1);
    }
    return height > 0 && height < SCRAP * galley->layout->height;
}

/* Saves a nearly empty page, if a figure on the one before can give up the room. */
static PagePlan take_in_scrap(Galley *galley, size_t from, PagePlan plan) {
    Slice *figure = NULL;
    for (size_t i = from; i < plan.end; i++) {
        figure = galley->slices.items[i].figure ? &galley->slices.items[i] : figure;
    }
    if (!figure) {
        return plan;
    }
    const Frame whole = figure->frame;
    redraw_figure(galley, figure, figure->figure->figure.least_height);
    const PagePlan least = plan_page(galley, from);
    const Frame lowest = figure->frame;
    figure->frame = whole;
    if (!ends_by_choice(galley, &least)) {
        return plan;
    }
    const Band *last = &least.bands.items[least.bands.count - 1];
    const double spare = galley->layout->height - last->top - last->height;
    redraw_figure(galley, figure, lowest.height + fmax(spare - 1, 0));
    plan = plan_page(galley, from);
    if (ends_by_choice(galley, &plan)) {
        return plan;
    }
    figure->frame = lowest;
    return least;
}

/* A chapter that starts low on the page, and would leave only a scrap for the next, goes there
 * whole. */
static void carry_chapter(const Galley *galley, PagePlan *plan) {
    const double page = galley->layout->height;
    for (size_t i = plan->bands.count; i-- > 0;) {
        Band *band = &plan->bands.items[i];
        for (size_t at = band_end(band); !band->columns && at-- > band->from;) {
            const Slice *slice = &galley->slices.items[at];
            if (slice->heading != 1) {
                continue;
            }
            const double waste = page - band->top - galley_extent(galley, band->from, at);
            if (waste <= MOST_CARRIED * page && slice->cost < COST_SLIGHT && !slice->panel) {
                plan->bands.count = at > band->from ? i + 1 : i;
                plan->end = band->ends[0] = at;
                plan->waste = waste;
            }
            return;
        }
    }
}

static void reverse_slices(Slice *first, Slice *end) {
    for (; end - first > 1; first++, end--) {
        const Slice slice = *first;
        *first = end[-1];
        end[-1] = slice;
    }
}

/* Swaps the slices before `middle` with those from it on. */
static void exchange(Galley *galley, size_t from, size_t middle, size_t to) {
    Slice *slices = galley->slices.items;
    reverse_slices(slices + from, slices + middle);
    reverse_slices(slices + middle, slices + to);
    reverse_slices(slices + from, slices + to);
}

static bool float_may_precede(const Galley *galley, size_t at) {
    if (at == galley->slices.count) {
        return true;
    }
    const Slice *slice = &galley->slices.items[at];
    return slice->cost < COST_SLIGHT && !slice->header &&
           (!slice->panel || (slice->opens && !slice->panel->outer));
}

/* The furthest that a float which ends at `from` may move. */
static size_t float_limit(const Galley *galley, size_t from, bool spans) {
    size_t limit = from;
    double height = 0;
    for (size_t i = from; i < galley->slices.count && height < 2 * galley->layout->height; i++) {
        const Slice *slice = &galley->slices.items[i];
        const bool passes_heading = spans && slice->columns && slice->heading > 1;
        if ((slice->heading && !passes_heading) || slice->force != FORCE_NONE ||
            slice->float_length > 0) {
            break;
        }
        height += slice->space + slice->frame.height;
        limit = float_may_precede(galley, i + 1) ? i + 1 : limit;
    }
    return limit;
}

/* Lets text pass the float that did not fit, if that gives a better page. */
static PagePlan pass_float(Galley *galley, size_t from, PagePlan plan) {
    Slice *slices = galley->slices.items;
    size_t start = plan.end;
    while (start > from && slices[start].float_length == 0) {
        start--;
    }
    const size_t length = slices[start].float_length;
    if (start == from || start + length <= plan.end || !float_may_precede(galley, start) ||
        !float_may_precede(galley, start + length)) {
        return plan;
    }
    const size_t limit = float_limit(galley, start + length, !slices[start].columns);
    if (limit == start + length) {
        return plan;
    }
    const double cost = plan_cost(galley, &plan);
    const double space_after = slices[start + length].space;
    exchange(galley, start, start + length, limit);
    const PagePlan passed = plan_page(galley, from);
    if (passed.end <= start || plan_cost(galley, &passed) >= cost) {
        exchange(galley, start, limit - length, limit);
        return plan;
    }
    size_t place = passed.end;
    while (place < limit - length && !float_may_precede(galley, place)) {
        place++;
    }
    if (place < limit - length) {
        exchange(galley, place, limit - length, limit);
        slices[place + length].space = fmax(slices[place + length].space, space_after);
    }
    return plan_page(galley, from);
}

PagePlan pagination_next(Galley *galley, size_t from) {
    const double page = galley->layout->height;
    /* A full-page figure gives way to its heading and caption. */
    lower_figure(galley, from, page + galley->slices.items[from].space);
    PagePlan plan = plan_page(galley, from);
    if (plan_cost(galley, &plan) > TOLERABLE_WASTE && lower_figure(galley, plan.end, plan.waste)) {
        plan = plan_page(galley, from);
    }
    if (plan_cost(galley, &plan) > TOLERABLE_WASTE) {
        plan = pass_float(galley, from, plan);
    }
    if (leaves_scrap(galley, &plan)) {
        plan = take_in_scrap(galley, from, plan);
    }
    if (leaves_scrap(galley, &plan)) {
        carry_chapter(galley, &plan);
    }
    for (size_t i = 0; i < plan.bands.count; i++) {
        const Band *band = &plan.bands.items[i];
        for (size_t j = 0, start = band->from; j < band->used; start = band->ends[j++]) {
            galley_spread(galley, start, band->ends[j], fmin(band->height, page - band->top));
        }
    }
    return plan;
}

Frame pagination_compose(const Galley *galley, const PagePlan *plan, Arena *arena, Point corner) {
    const double page = galley->layout->height;
    Frame frame = {0};
    for (size_t i = 0; i < plan->bands.count; i++) {
        const Band *band = &plan->bands.items[i];
        const Columns *columns = band->columns;
        const bool last = i + 1 == plan->bands.count;
        for (size_t j = 0, from = band->from; j < band->used; from = band->ends[j++]) {
            const double x = columns ? (double)j * (columns->width + columns->gap) : 0;
            const Point at = {corner.x + x, corner.y + band->top};
            const double spare = page - band->top - galley_extent(galley, from, band->ends[j]);
            Frame column = {0};
            const bool too_tall = spare < -2 * HAIR;
            galley_compose(galley, from, band->ends[j], at, last ? spare : 0, arena,
                           too_tall ? &column : &frame);
            if (too_tall) {
                frame_shrink(arena, &column, at, page - band->top);
                frame_place(arena, &frame, &column, 0, 0);
            }
        }
        for (size_t j = 1; columns && j < band->used; j++) {
            const double x = columns->area.x + (double)j * (columns->width + columns->gap);
            frame_rule(arena, &frame, columns->rule,
                       (Box){corner.x + x - columns->gap / 2, corner.y + band->top, 0,
                             fmin(band->height, page - band->top)});
        }
    }
    return frame;
}
