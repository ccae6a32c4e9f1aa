#include "rules/odds/bounded/circle_passes.h"

enum {
    NEGLIGIBLE = 58,    /* a pass that many powers of two below the sum is under 2^-56 of it... */
    SLIPS_A_PASS = 256, /* ...so the rest is under 128 slips for each pass made */
    PROBE_EVERY = 16,   /* passes */
    FEW_SLIPS = 1 << 20,
    BEARABLE_SLIPS = 1 << 30
};

void passes_begin(Passes *passes, const Links *links, Direction direction, const Amount *amounts) {
    const size_t count = links->leaks.count;
    VECTOR_RESERVE(links->budget, passes->going, count);
    VECTOR_RESERVE(links->budget, passes->states, count);
    for (size_t i = 0; i < count; i++) {
        passes->going.items[i] = amounts[i];
        passes->states.items[i] = (Flowing){0};
    }
    passes->states.count = count;
    passes->direction = direction;
    passes->count = passes->slips = 0;
    passes->probed = UNPROVEN;
}

/* Returns whether it was too little to matter. */
static inline bool add_to_sum(Passes *passes, size_t index, Amount more) {
    Flowing *state = &passes->states.items[index];
    state->latest = amount_slipped(more, passes->slips);
    state->sum = amount_add(state->sum, state->latest);
    return amount_is_zero(more) || more.power + NEGLIGIBLE <= state->sum.power;
}

/* Most ways lead to an earlier state, so each pass goes the way that takes those at once. */
static bool pass_forward(Passes *passes, const Links *links) {
    Amount *waiting = passes->going.items;
    bool negligible = true;
    for (size_t i = links->leaks.count; i-- > 0;) {
        const Amount here = waiting[i];
        waiting[i] = (Amount){0};
        negligible &= add_to_sum(passes, i, here);
        for (uint32_t at = links->starts.items[i];
             !amount_is_zero(here) && at < links->starts.items[i + 1]; at++) {
            const Link *way = &links->ways.items[at];
            waiting[way->state] = amount_add_product(waiting[way->state], here, way->chance);
        }
    }
    return negligible;
}

static bool pass_backward(Passes *passes, const Links *links) {
    const bool first = passes->count == 1;
    Amount *latest = passes->going.items;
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
        negligible &= add_to_sum(passes, i, here);
    }
    return negligible;
}

/* The probe starts from exact numbers, so that its ratios have only the slips of one pass. */
static void prepare_probe(Passes *passes) {
    uint32_t most = 0;
    for (size_t i = 0; i < passes->states.count; i++) {
        Amount *going = &passes->going.items[i];
        most = going->slips > most ? going->slips : most;
        passes->states.items[i].before = *going = amount_as_it_is(*going);
    }
    passes->slips += most;
}

/* If the probe multiplied every state by between two ratios under 1, so will each later pass. Finds
 * what those then add up to, as multiples of the latest. */
static bool find_tails(const Passes *passes, Amount tails[2]) {
    Amount ratios[2] = {AMOUNT_ONE, {0}};
    for (size_t i = 0; i < passes->states.count; i++) {
        const Amount before = passes->states.items[i].before;
        const Amount after = passes->going.items[i];
        if (amount_is_zero(before) && amount_is_zero(after)) {
            continue;
        }
        if (!amount_surely_less(after, before)) {
            return false;
        }
        const Amount low = amount_low(amount_divide(after, before));
        const Amount high = amount_high(amount_divide(after, before));
        if (high.slips != 0) {
            return false;
        }
        ratios[0] = amount_less(low, ratios[0]) ? low : ratios[0];
        ratios[1] = amount_less(ratios[1], high) ? high : ratios[1];
    }
    if (!amount_less(ratios[0], AMOUNT_ONE) || !amount_less(ratios[1], AMOUNT_ONE)) {
        return false;
    }
    for (size_t end = 0; end < 2; end++) {
        tails[end] = amount_divide(ratios[end], amount_subtract(AMOUNT_ONE, ratios[end]));
    }
    return true;
}

static Amount whole_of(const Flowing *state, const Amount tails[2]) {
    return amount_between(amount_add_product(state->sum, state->latest, tails[0]),
                          amount_add_product(state->sum, state->latest, tails[1]));
}

/* Its answer is taken if it is narrow; or if it will do, and has stopped getting better. */
static bool judge_probe(Passes *passes, Amount *amounts) {
    Amount tails[2];
    if (!find_tails(passes, tails)) {
        return false;
    }
    uint32_t most = 0;
    for (size_t i = 0; i < passes->states.count && most < UNPROVEN; i++) {
        const uint32_t slips = whole_of(&passes->states.items[i], tails).slips;
        most = slips > most ? slips : most;
    }
    const bool taken =
        most <= FEW_SLIPS + 2 * passes->slips || (most <= BEARABLE_SLIPS && most >= passes->probed);
    passes->probed = most;
    for (size_t i = 0; taken && i < passes->states.count; i++) {
        amounts[i] = whole_of(&passes->states.items[i], tails);
    }
    return taken;
}

bool passes_go_on(Passes *passes, const Links *links, Amount *amounts) {
    const bool probes = ++passes->count % PROBE_EVERY == 0;
    if (probes) {
        prepare_probe(passes);
        budget_spend(links->budget, 2 * WORK_STEP * passes->states.count);
    }
    if (!(passes->direction == FORWARD ? pass_forward : pass_backward)(passes, links)) {
        return probes && judge_probe(passes, amounts);
    }
    for (size_t i = 0; i < passes->states.count; i++) {
        amounts[i] = amount_slipped(passes->states.items[i].sum, SLIPS_A_PASS * passes->count);
    }
    return true;
}

void passes_free(Passes *passes, Budget *budget) {
    VECTOR_FREE(budget, passes->going);
    VECTOR_FREE(budget, passes->states);
}
