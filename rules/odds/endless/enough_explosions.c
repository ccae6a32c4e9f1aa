#include "rules/odds/endless/enough_explosions.h"

enum {
    MOST_ADDED = 200 /* further than that, bounds are cheaper */
};

/* Whether each reading only rises as a die goes on, and is enough if it takes in one that is. */
static bool only_rises(const Request *request, const Pool *pool) {
    bool rises = pool->compound || pool->drop.end == END_NONE;
    for (size_t i = 0; i < pool->groups.count; i++) {
        rises &= !pool->groups.items[i]->die;
    }
    for (size_t i = 0; i < request->reading_count; i++) {
        const Reading *reading = &request->readings[i];
        rises &= reading->kind == READ_SUM && !reading->each &&
                 (pool->compound || (reading->keep.end == END_NONE && !reading->nth));
    }
    return rises && pool->bearers.count == 0;
}

/* No face below this explodes. */
static int64_t least_exploding(const Request *request, const Pool *pool, int64_t enough) {
    Scope scope = {request->scope.variables, request->scope.cards_left, value_number(1)};
    bool explodes = false;
    while (scope.die.number < enough && scope.die.number < MOST_ADDED &&
           evaluate_test(pool->explode, &scope, &explodes, &(Fault){0}) && !explodes) {
        scope.die.number++;
    }
    return scope.die.number;
}

/* The pool is first tried as it is, which finds one that would never stop. */
const Spread *pool_spread_up_to(const Request *request, const Pool *pool, const Value *sizes,
                                const int64_t *enough) {
    if (!enough || !pool->explode || pool->cap || !only_rises(request, pool)) {
        return pool_spread(request, pool, sizes);
    }
    const int64_t added = *enough > 0 ? *enough / least_exploding(request, pool, *enough) : 0;
    if (added > MOST_ADDED) {
        return pool_spread(request, pool, sizes);
    }
    Request exact = *request;
    exact.tail_bits = 0;
    const Spread *spread = pool_spread(&exact, pool, sizes);
    if (spread || !fault_needs_cut(request->fault)) {
        return spread;
    }
    const Expr cap = {EXPR_VALUE, pool->explode->span, .value = value_number(added)};
    Pool capped = *pool;
    capped.cap = &cap;
    return pool_spread(&exact, &capped, sizes);
}
