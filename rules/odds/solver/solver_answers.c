#include "rules/odds/numbers/lowest_terms.h"
#include "rules/odds/solver/interval_sums.h"
#include "rules/odds/solver/pick_method.h"

/* Cases are worth their cost only if they may rule out an outcome. */
static const Odds *with_forecast(Arena *arena, const Odds *odds, const Rule *rule,
                                 const Value *inputs) {
    if (!odds || !odds->bounded) {
        return odds;
    }
    size_t outcomes = 0;
    for (size_t i = 0; i < odds->count; i++) {
        outcomes += rule_outcome(rule, odds->chances[i].result) != NULL;
    }
    Odds *copy = arena_copy(arena, odds, sizeof *odds);
    copy->foreseen = foresee_results(arena, rule, inputs, outcomes < rule->outcomes.count);
    if (odds->count == 1 && foreseen_is_single(copy->foreseen)) {
        const Chance sure = {odds->chances[0].result, fraction_between(arena, 1, 1)};
        copy->chances = arena_copy(arena, &sure, sizeof sure);
    }
    return copy;
}

const Odds *solver_odds(Solver *solver, Arena *arena, const Rule *rule, const Value *inputs,
                        const Expr *given, Diagnostics *diagnostics) {
    if (rule->broken) {
        return NULL;
    }
    const Stored kept = given ? (Stored){0} : solver_claim(solver, rule, inputs, diagnostics);
    if (kept.odds || kept.refusal) {
        return kept.odds ? with_forecast(arena, store_copy_odds(arena, kept, rule), rule, inputs)
                         : NULL;
    }
    solver_tidy(solver);
    solver_begin(solver, diagnostics);
    const uint64_t before = solver->budget.work;
    const Question question = {{rule, given}, inputs};
    const Job *job = solver_explore(solver, &question);
    const Odds *odds = job ? results_odds(solver, job, arena) : NULL;
    if (job && !odds) {
        solver_refuse(solver);
    }
    if (odds && solver_was_costly(solver, before)) {
        store_keep(solver->store, &solver->claim, (Stored){odds, .work = solver->budget.work});
    }
    store_release(solver->store, &solver->claim);
    static const Odds unanswered = {.unanswered = true};
    return solver->faulted && !solver->mistaken ? &unanswered
                                                : with_forecast(arena, odds, rule, inputs);
}

/* A first run, which watches for nothing, marks the cells that are worth a run of their own. */
const Fraction **solver_cell_chances(Solver *solver, Arena *arena, const Rule *rule,
                                     const Value *inputs, const Table *table,
                                     Diagnostics *diagnostics) {
    if (rule->broken || solver_claim(solver, rule, inputs, diagnostics).refusal) {
        return NULL;
    }
    store_release(solver->store, &solver->claim);
    const size_t count = table->rows.count * table->columns.count;
    solver_tidy(solver);
    solver_begin(solver, diagnostics);
    Question question = {{rule, .watched = table}, inputs, (int64_t)count};
    if (!solver_explore(solver, &question)) {
        return NULL;
    }
    const bool *reached = reached_cells(&solver->reached, table);
    const Fraction *never = fraction_new(arena, 0, 1);
    const Fraction **chances = ARENA_ARRAY(arena, const Fraction *, count);
    for (size_t i = 0; i < count; i++) {
        chances[i] = never;
        if (!reached[i]) {
            continue;
        }
        solver_tidy(solver);
        question.watch = (int64_t)i;
        const Job *job = solver_explore(solver, &question);
        if (!job) {
            return NULL;
        }
        chances[i] = results_marked(solver, job, arena);
        if (!chances[i]) {
            solver_refuse(solver);
            return NULL;
        }
    }
    return chances;
}

bool odds_rest_holds(const Odds *odds, Value result) {
    bool beyond = odds->rest && !value_is_word(result);
    for (size_t i = odds->count; beyond && i-- > 0;) {
        const Value listed = odds->chances[i].result;
        beyond = value_is_word(listed) || listed.number < result.number;
    }
    return beyond;
}

const Fraction *odds_of(Arena *arena, const Odds *odds, Value result) {
    for (size_t i = 0; i < odds->count; i++) {
        if (value_equal(odds->chances[i].result, result)) {
            return odds->chances[i].chance;
        }
    }
    return odds->bounded ? interval_unlisted(arena, odds, result) : fraction_new(arena, 0, 1);
}

/* A sum of chances, over a bottom that grows to take in each of theirs. It is not reduced. */
static void add_chance(mpq_ptr sum, const Fraction *chance, mpz_ptr scratch) {
    mpz_srcptr bottom = mpq_denref(chance->exact);
    if (!mpz_divisible_p(mpq_denref(sum), bottom)) {
        mpz_gcd(scratch, mpq_denref(sum), bottom);
        mpz_divexact(scratch, bottom, scratch);
        mpz_mul(mpq_numref(sum), mpq_numref(sum), scratch);
        mpz_mul(mpq_denref(sum), mpq_denref(sum), scratch);
    }
    mpz_divexact(scratch, mpq_denref(sum), bottom);
    mpz_addmul(mpq_numref(sum), scratch, mpq_numref(chance->exact));
}

static const Fraction *odds_between(Arena *arena, const Odds *odds, int64_t low, int64_t high,
                                    const Fraction *more) {
    if (odds->bounded) {
        return interval_within(arena, odds, low, high);
    }
    mpq_t sum;
    mpz_t scratch;
    mpq_init(sum);
    mpz_init(scratch);
    if (more) {
        add_chance(sum, more, scratch);
    }
    for (size_t i = 0; i < odds->count; i++) {
        const Value result = odds->chances[i].result;
        if (!value_is_word(result) && result.number >= low && result.number <= high) {
            add_chance(sum, odds->chances[i].chance, scratch);
        }
    }
    const Fraction *found = fraction_of(arena, mpq_numref(sum), mpq_denref(sum));
    mpq_clear(sum);
    mpz_clear(scratch);
    return found;
}

const Fraction *odds_at_least(Arena *arena, const Odds *odds, int64_t number) {
    return odds_between(arena, odds, number, INT64_MAX, odds->rest);
}

const Fraction *odds_at_most(Arena *arena, const Odds *odds, int64_t number) {
    return odds_between(arena, odds, INT64_MIN, number, NULL);
}

const Fraction **odds_tails(Arena *arena, const Odds *odds) {
    if (odds->bounded) {
        return interval_tails(arena, odds);
    }
    const Fraction **tails = ARENA_ARRAY(arena, const Fraction *, odds->count);
    mpq_t sum;
    mpz_t scratch;
    mpq_init(sum);
    mpz_init(scratch);
    for (size_t i = 0; i < odds->count; i++) {
        add_chance(sum, odds->chances[i].chance, scratch);
    }
    if (odds->rest) {
        add_chance(sum, odds->rest, scratch);
    }
    Reducer reducer;
    reducer_init(&reducer, mpq_denref(sum), odds->count);
    for (size_t i = 0; i < odds->count; i++) {
        const Fraction *chance = odds->chances[i].chance;
        tails[i] = reducer_fraction(&reducer, arena, mpq_numref(sum));
        mpz_divexact(scratch, mpq_denref(sum), mpq_denref(chance->exact));
        mpz_submul(mpq_numref(sum), scratch, mpq_numref(chance->exact));
    }
    reducer_free(&reducer);
    mpq_clear(sum);
    mpz_clear(scratch);
    return tails;
}

int64_t odds_median(const Odds *odds) {
    if (odds->bounded) {
        Arena *arena = arena_new();
        size_t may = 0;
        size_t must = 0;
        interval_places_reached(odds, fraction_new(arena, 1, 2), &may, &must);
        arena_free(arena);
        return may < odds->count ? odds->chances[may].result.number : 0;
    }
    mpq_t sum;
    mpz_t scratch;
    mpq_init(sum);
    mpz_init(scratch);
    int64_t median = 0;
    for (size_t i = 0; i < odds->count && mpz_cmp(scratch, mpq_denref(sum)) < 0; i++) {
        median = odds->chances[i].result.number;
        add_chance(sum, odds->chances[i].chance, scratch);
        mpz_mul_2exp(scratch, mpq_numref(sum), 1);
    }
    mpq_clear(sum);
    mpz_clear(scratch);
    return median;
}

const char *odds_deviation(Arena *arena, const Odds *odds, unsigned places) {
    return fraction_root(arena, odds->variance, places);
}
