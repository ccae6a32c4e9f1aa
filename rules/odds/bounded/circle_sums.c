#include "rules/odds/bounded/circle_sums.h"

#include <string.h>

enum {
    FIRST_TURN = 40, /* passes' worth of work */
    LEAST_TURN = 200000,
    PASSES_SHARE = 2, /* times what elimination has from then on */
    NEGLIGIBLE =
        58, /* a pass that is this many powers of two below the sum, is under 2^-56 of it */
    SLIPS_A_PASS = 256 /* so the rest is under 128 slips for each pass made */
};

void circle_clear(Circle *circle) {
    Links *links = &circle->links;
    links->starts.count = links->ways.count = links->leaks.count = 0;
    VECTOR_PUSH(links->budget, links->starts, 0);
    circle->elimination.begun = false;
}

void circle_free(Circle *circle) {
    Budget *budget = circle->links.budget;
    elimination_free(&circle->elimination, budget);
    VECTOR_FREE(budget, circle->links.starts);
    VECTOR_FREE(budget, circle->links.ways);
    VECTOR_FREE(budget, circle->links.leaks);
    VECTOR_FREE(budget, circle->pass);
    VECTOR_FREE(budget, circle->sums);
}

void circle_add_state(Circle *circle) {
    Links *links = &circle->links;
    VECTOR_PUSH(links->budget, links->starts, (uint32_t)links->ways.count);
    VECTOR_PUSH(links->budget, links->leaks, (Amount){0});
}

/* Returns whether it was too little to matter. */
static bool add_to_sum(Amount *sum, Amount more) {
    *sum = amount_add(*sum, more);
    return amount_is_zero(more) || more.power + NEGLIGIBLE <= sum->power;
}

/* Most ways lead to an earlier state, so each pass goes the way that takes those at once. */
static bool pass_forward(Circle *circle) {
    const Links *links = &circle->links;
    Amount *waiting = circle->pass.items;
    bool negligible = true;
    for (size_t i = links->leaks.count; i-- > 0;) {
        const Amount here = waiting[i];
        waiting[i] = (Amount){0};
        negligible &= add_to_sum(&circle->sums.items[i], here);
        for (uint32_t at = links->starts.items[i];
             !amount_is_zero(here) && at < links->starts.items[i + 1]; at++) {
            const Link *way = &links->ways.items[at];
            waiting[way->state] = amount_add_product(waiting[way->state], here, way->chance);
        }
    }
    return negligible;
}

static bool pass_backward(Circle *circle, bool first) {
    const Links *links = &circle->links;
    Amount *latest = circle->pass.items;
    bool negligible = true;
    for (size_t i = 0; i < links->leaks.count; i++) {
        Amount here = first ? latest[i] : (Amount){0};
        for (uint32_t at = links->starts.items[i]; at < links->starts.items[i + 1]; at++) {
            const Link *way = &links->ways.items[at];
            if (!first || way->state < i) {
                here = amount_add_product(here, latest[way->state], way->chance);
            }
        }
        latest[i] = here;
        negligible &= add_to_sum(&circle->sums.items[i], here);
    }
    return negligible;
}

static void begin_passes(Circle *circle, const Amount *amounts) {
    const size_t count = circle->links.leaks.count;
    VECTOR_RESERVE(circle->links.budget, circle->pass, count);
    VECTOR_RESERVE(circle->links.budget, circle->sums, count);
    memcpy(circle->pass.items, amounts, count * sizeof *amounts);
    memset(circle->sums.items, 0, count * sizeof *amounts);
}

bool circle_solve(Circle *circle, Direction direction, Amount *amounts) {
    const Links *links = &circle->links;
    const uint64_t pass_work = WORK_PRODUCT * (links->ways.count + links->leaks.count);
    if (!circle->elimination.begun) {
        circle->owed = FIRST_TURN * pass_work + LEAST_TURN;
    }
    for (uint64_t passes = 1;; passes++) {
        const uint64_t before = links->budget->work;
        if (elimination_go_on(&circle->elimination, links, circle->owed)) {
            return elimination_solve(&circle->elimination, links->budget, direction, amounts);
        }
        const uint64_t done = links->budget->work - before;
        circle->owed = (circle->owed > done ? circle->owed - done : 0) + pass_work / PASSES_SHARE;
        if (!budget_spend(links->budget, pass_work)) {
            return false;
        }
        if (passes == 1) {
            begin_passes(circle, amounts);
        }
        if (direction == FORWARD ? pass_forward(circle) : pass_backward(circle, passes == 1)) {
            for (size_t i = 0; i < links->leaks.count; i++) {
                amounts[i] = amount_slipped(circle->sums.items[i], SLIPS_A_PASS * passes);
            }
            return true;
        }
    }
}
