/* The ways are kept as if they were exact. By the matrix-tree theorem a solution is one sum of
 * products over another, and no product has two ways out of one state. So to move the ways out of a
 * state by some slips moves any solution by twice as many at most, and those are what is counted.
 */
#include "rules/odds/bounded/circle_elimination.h"

enum {
    FIRST_COST = 16,
    WAYS_IN_CACHE = 1 << 15, /* with more, each is slow to reach */
    MEMORY_SHARE = 8         /* the ways may take this part of the limit */
};

static void add_way(Elimination *elimination, Budget *budget, uint32_t from, Link link) {
    Junction *source = &elimination->junctions.items[from];
    Junction *target = &elimination->junctions.items[link.state];
    VECTOR_PUSH(budget, elimination->ways,
                (Way){link.chance, from, link.state, source->first_out, target->first_in});
    source->first_out = target->first_in = target->mark = (uint32_t)elimination->ways.count;
    source->outs++;
    target->ins++;
}

/* The ways out of `from` are marked. Returns the slips of the one that changed. */
static inline uint32_t add_chance(Elimination *elimination, Budget *budget, uint32_t from,
                                  Link link) {
    const uint32_t mark = elimination->junctions.items[link.state].mark;
    if (link.state == from) {
        return 0;
    }
    if (mark == 0 || elimination->ways.items[mark - 1].from != from) {
        add_way(elimination, budget, from, (Link){amount_as_it_is(link.chance), link.state});
        return link.chance.slips;
    }
    Amount *chance = &elimination->ways.items[mark - 1].chance;
    const Amount sum = amount_add(*chance, link.chance);
    *chance = amount_as_it_is(sum);
    return sum.slips;
}

static void begin(Elimination *elimination, const Links *links) {
    Budget *budget = links->budget;
    const size_t count = links->leaks.count;
    elimination->begun = true;
    elimination->ways.count = elimination->pivots.count = elimination->links.count = 0;
    elimination->looked = elimination->kept = 0;
    elimination->slips = 0;
    elimination->most_cost = FIRST_COST;
    VECTOR_RESERVE(budget, elimination->junctions, count);
    VECTOR_RESERVE(budget, elimination->left, count);
    elimination->junctions.count = elimination->left.count = count;
    for (uint32_t i = 0; i < count; i++) {
        elimination->junctions.items[i] = (Junction){amount_as_it_is(links->leaks.items[i])};
        elimination->left.items[i] = i;
    }
    for (uint32_t i = 0; i < count; i++) {
        uint64_t most = links->leaks.items[i].slips;
        for (uint32_t at = links->starts.items[i]; at < links->starts.items[i + 1]; at++) {
            const uint32_t slips = add_chance(elimination, budget, i, links->ways.items[at]);
            /* Ways to one state have been added up, each time as if exactly. */
            most = (slips > most ? slips : most) + 1;
        }
        elimination->slips += 2 * most;
    }
    budget_spend(budget, WORK_PRODUCT * (links->ways.count + count));
}

/* Also drops those that lead to a state that has gone. */
static void mark_ways_out(Elimination *elimination, uint32_t from) {
    for (uint32_t *at = &elimination->junctions.items[from].first_out; *at != 0;) {
        Way *way = &elimination->ways.items[*at - 1];
        Junction *target = &elimination->junctions.items[way->to];
        if (target->gone) {
            *at = way->next_out;
        } else {
            target->mark = *at;
            at = &way->next_out;
        }
    }
}

static Pivot take_pivot(Elimination *elimination, Budget *budget, uint32_t state) {
    Junction *junctions = elimination->junctions.items;
    const Way *ways = elimination->ways.items;
    LinkList *links = &elimination->links;
    const size_t first = links->count;
    VECTOR_RESERVE(budget, *links, first + junctions[state].ins + junctions[state].outs);
    junctions[state].gone = true;
    for (uint32_t at = junctions[state].first_in; at != 0; at = ways[at - 1].next_in) {
        if (!junctions[ways[at - 1].from].gone) {
            links->items[links->count++] = (Link){ways[at - 1].chance, ways[at - 1].from};
            junctions[ways[at - 1].from].outs--;
        }
    }
    const uint32_t ins_end = (uint32_t)links->count;
    Amount leaves = junctions[state].leak;
    for (uint32_t at = junctions[state].first_out; at != 0; at = ways[at - 1].next_out) {
        if (!junctions[ways[at - 1].to].gone) {
            links->items[links->count++] = (Link){ways[at - 1].chance, ways[at - 1].to};
            junctions[ways[at - 1].to].ins--;
            leaves = amount_add(leaves, ways[at - 1].chance);
        }
    }
    const Amount stay = amount_is_zero(leaves) ? amount_slipped(AMOUNT_ONE, UNPROVEN)
                                               : amount_divide(AMOUNT_ONE, leaves);
    for (size_t i = first; i < ins_end; i++) {
        links->items[i].chance = amount_multiply(links->items[i].chance, stay);
    }
    return (Pivot){stay, state, ins_end, (uint32_t)links->count};
}

static void eliminate(Elimination *elimination, Budget *budget, uint32_t state) {
    const size_t first = elimination->links.count;
    const Pivot pivot = take_pivot(elimination, budget, state);
    VECTOR_PUSH(budget, elimination->pivots, pivot);
    Junction *junctions = elimination->junctions.items;
    Link *links = elimination->links.items;
    const uint32_t outs = pivot.outs_end - pivot.ins_end;
    const uint64_t work = elimination->ways.count > WAYS_IN_CACHE ? 2 * WORK_PRODUCT : WORK_PRODUCT;
    for (size_t in = first; in < pivot.ins_end && !budget->spent; in++) {
        const uint32_t from = links[in].state;
        const Amount leak =
            amount_add_product(junctions[from].leak, links[in].chance, junctions[state].leak);
        uint64_t most = leak.slips;
        junctions[from].leak = amount_as_it_is(leak);
        if (outs > 0) {
            mark_ways_out(elimination, from);
        }
        for (size_t out = pivot.ins_end; out < pivot.outs_end; out++) {
            const Amount chance = amount_multiply(links[in].chance, links[out].chance);
            const uint32_t slips =
                add_chance(elimination, budget, from, (Link){chance, links[out].state});
            most = slips > most ? slips : most;
        }
        elimination->slips += 2 * most;
        budget_spend(budget, work * (2 + 2 * outs + (outs > 0 ? junctions[from].outs : 0)));
    }
    for (size_t out = pivot.ins_end; out < pivot.outs_end; out++) {
        links[out].chance = amount_multiply(links[out].chance, pivot.stay);
    }
}

/* A round takes away the states that make few new ways, and a poor one lets the next make more. */
bool elimination_go_on(Elimination *elimination, const Links *links, uint64_t work) {
    Budget *budget = links->budget;
    const uint64_t last_work = budget->work + work;
    const int64_t most_mebibytes = budget->limits.most[LIMIT_MEMORY] / MEMORY_SHARE;
    IndexList *left = &elimination->left;
    if (!elimination->begun) {
        begin(elimination, links);
    }
    while (left->count > 0 && budget->work < last_work && budget_spend(budget, WORK_PRODUCT) &&
           (int64_t)((elimination->ways.count * sizeof(Way)) >> 20) <= most_mebibytes) {
        const uint32_t state = left->items[elimination->looked++];
        const Junction *junction = &elimination->junctions.items[state];
        if ((uint64_t)junction->ins * junction->outs <= elimination->most_cost) {
            eliminate(elimination, budget, state);
        } else {
            left->items[elimination->kept++] = state;
        }
        if (elimination->looked == left->count) {
            const bool poor = elimination->kept > left->count - left->count / 16 - 1;
            elimination->most_cost += poor ? elimination->most_cost / 2 : 0;
            left->count = elimination->kept;
            elimination->looked = elimination->kept = 0;
        }
    }
    return left->count == 0 && !budget->spent;
}

typedef struct {
    const Link *first, *end;
} Stretch;

static Stretch links_of(const Elimination *elimination, size_t index, bool outs) {
    const Pivot *pivot = &elimination->pivots.items[index];
    const Link *links = elimination->links.items;
    return outs ? (Stretch){links + pivot->ins_end, links + pivot->outs_end}
                : (Stretch){links + (index > 0 ? pivot[-1].outs_end : 0), links + pivot->ins_end};
}

bool elimination_solve(const Elimination *elimination, Budget *budget, Direction direction,
                       Amount *amounts) {
    const Pivot *pivots = elimination->pivots.items;
    const size_t count = elimination->pivots.count;
    for (size_t i = 0; i < count; i++) {
        const Amount here = amounts[pivots[i].state];
        const Stretch links = links_of(elimination, i, direction == FORWARD);
        for (const Link *link = links.first; link < links.end; link++) {
            amounts[link->state] = amount_add_product(amounts[link->state], here, link->chance);
        }
    }
    for (size_t i = count; i-- > 0;) {
        Amount here = amount_multiply(amounts[pivots[i].state], pivots[i].stay);
        const Stretch links = links_of(elimination, i, direction == BACKWARD);
        for (const Link *link = links.first; link < links.end; link++) {
            here = amount_add_product(here, amounts[link->state], link->chance);
        }
        amounts[pivots[i].state] = here;
    }
    for (size_t i = 0; i < count; i++) {
        amounts[i] = amount_slipped(amounts[i], elimination->slips);
    }
    return budget_spend(budget, WORK_PRODUCT * (elimination->links.count + 2 * count));
}

void elimination_free(Elimination *elimination, Budget *budget) {
    VECTOR_FREE(budget, elimination->ways);
    VECTOR_FREE(budget, elimination->junctions);
    VECTOR_FREE(budget, elimination->pivots);
    VECTOR_FREE(budget, elimination->links);
    VECTOR_FREE(budget, elimination->left);
    elimination->begun = false;
}
