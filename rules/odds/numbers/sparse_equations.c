/* Sparse elimination. The unknown that makes the fewest new terms goes first (Markowitz), so the
 * steps inside a loop fold into its head at little cost. If what is left is tangled, it goes to the
 * dense solver. */
#include "rules/odds/numbers/sparse_equations.h"

#include "rules/odds/numbers/dense_equations.h"
#include "rules/odds/numbers/dry_run.h"
#include "rules/odds/numbers/sparse_to_dense.h"

enum {
    TERM_OVERHEAD = 64,
    SMALLEST_TANGLE = 12,
    COSTLY = 9, /* new terms for one unknown, if its numbers are long */
    VERY_COSTLY = 100
};

static Budget *budget_of(const Equations *equations) {
    return equations->places.budget;
}

static void charge(Equations *equations, uint64_t bytes) {
    equations->charged += bytes;
    budget_of(equations)->bytes += bytes;
}

void equations_clear(Equations *equations) {
    keys_clear(&equations->places);
    equations->count = equations->cheapest.count = equations->order.count = 0;
    budget_of(equations)->bytes -= equations->charged;
    equations->charged = 0;
}

void equations_free(Equations *equations) {
    Budget *budget = budget_of(equations);
    equations_clear(equations);
    for (size_t i = 0; i < equations->terms.count; i++) {
        mpq_clear(equations->terms.items[i].weight);
    }
    for (size_t i = 0; i < equations->unknowns.count; i++) {
        mpq_clears(equations->unknowns.items[i].divisor, equations->unknowns.items[i].value, NULL);
    }
    keys_free(&equations->places);
    VECTOR_FREE(budget, equations->terms);
    VECTOR_FREE(budget, equations->unknowns);
    VECTOR_FREE(budget, equations->cheapest);
    VECTOR_FREE(budget, equations->order);
    VECTOR_FREE(budget, equations->row);
}

void equations_add_unknown(Equations *equations, mpz_srcptr divisor, uint32_t account) {
    if (equations->count == equations->unknowns.count) {
        VECTOR_RESERVE(budget_of(equations), equations->unknowns, equations->count + 1);
        Unknown *spare = &equations->unknowns.items[equations->unknowns.count++];
        mpq_inits(spare->divisor, spare->value, NULL);
    }
    Unknown *unknown = &equations->unknowns.items[equations->count++];
    mpq_set_z(unknown->divisor, divisor);
    unknown->account = account;
    unknown->row = unknown->column = unknown->row_count = unknown->column_count = 0;
    unknown->turn = 0;
    charge(equations, 2 * (size_t)TERM_OVERHEAD);
}

/* The weight off the diagonal at that place, which starts as 0. Good until the next is made. */
static mpq_ptr weight_at(Equations *equations, uint32_t row, uint32_t column) {
    const uint64_t place = (uint64_t)row << 32 | column;
    const size_t count = keys_count(&equations->places);
    const uint32_t index = keys_add(&equations->places, &place, sizeof place);
    if (index == equations->terms.count) {
        VECTOR_RESERVE(budget_of(equations), equations->terms, count + 1);
        mpq_init(equations->terms.items[equations->terms.count++].weight);
    }
    Term *term = &equations->terms.items[index];
    if (index == count) {
        Unknown *across = &equations->unknowns.items[row];
        Unknown *down = &equations->unknowns.items[column];
        mpq_set_ui(term->weight, 0, 1);
        term->row = row;
        term->column = column;
        term->next_in_row = across->row;
        term->next_in_column = down->column;
        across->row = down->column = index + 1;
        across->row_count++;
        down->column_count++;
        charge(equations, TERM_OVERHEAD);
    }
    return term->weight;
}

void equations_add_weight(Equations *equations, uint32_t row, uint32_t column, mpz_srcptr weight) {
    if (row == column) {
        mpz_ptr divisor = mpq_numref(equations->unknowns.items[row].divisor);
        mpz_sub(divisor, divisor, weight);
    } else {
        mpz_ptr sum = mpq_numref(weight_at(equations, row, column));
        mpz_add(sum, sum, weight);
    }
}

static uint64_t words_of(mpq_srcptr number) {
    return whole_words(mpq_numref(number)) + whole_words(mpq_denref(number));
}

/* Adds `a` times `b` to `sum`, or takes it away. */
static bool add_product(Equations *equations, mpq_ptr sum, int sign, mpq_srcptr a, mpq_srcptr b,
                        mpq_ptr scratch) {
    if (mpq_sgn(b) == 0) {
        return true;
    }
    const uint64_t before = words_of(sum);
    mpq_mul(scratch, a, b);
    (sign > 0 ? mpq_add : mpq_sub)(sum, sum, scratch);
    const uint64_t after = words_of(sum);
    charge(equations, after > before ? (after - before) * WORD_BYTES : 0);
    return budget_spend(budget_of(equations),
                        6 * WORK_STEP + 20 * after * whole_words(mpq_denref(scratch)));
}

static uint64_t cost_key(const Equations *equations, uint32_t index) {
    const Unknown *unknown = &equations->unknowns.items[index];
    const uint64_t cost = (uint64_t)unknown->row_count * unknown->column_count;
    return (cost > UINT32_MAX ? UINT32_MAX : cost) << 32 | index;
}

static void offer(Equations *equations, uint32_t index) {
    heap_push(budget_of(equations), &equations->cheapest, cost_key(equations, index));
}

/* Divides a row by its pivot, and lists its terms that still stand. */
static void normalise(Equations *equations, Unknown *pivot) {
    equations->row.count = 0;
    for (uint32_t at = pivot->row; at != 0; at = equations->terms.items[at - 1].next_in_row) {
        Term *term = &equations->terms.items[at - 1];
        if (equations->unknowns.items[term->column].turn == 0) {
            mpq_div(term->weight, term->weight, pivot->divisor);
            equations->unknowns.items[term->column].column_count--;
            VECTOR_PUSH(budget_of(equations), equations->row, at - 1);
        }
    }
    mpq_div(pivot->value, pivot->value, pivot->divisor);
}

/* Puts the pivot's row in place of the term `used`, which stands in its column. */
static bool substitute(Equations *equations, const Unknown *pivot, uint32_t used, mpq_ptr scratch) {
    const uint32_t row = equations->terms.items[used].row;
    Unknown *unknown = &equations->unknowns.items[row];
    for (size_t i = 0; i < equations->row.count; i++) {
        const uint32_t column = equations->terms.items[equations->row.items[i]].column;
        mpq_ptr sum = column == row ? unknown->divisor : weight_at(equations, row, column);
        const Term *terms = equations->terms.items;
        if (!add_product(equations, sum, column == row ? -1 : 1, terms[used].weight,
                         terms[equations->row.items[i]].weight, scratch)) {
            return false;
        }
    }
    unknown->row_count--;
    offer(equations, row);
    return add_product(equations, unknown->value, 1, equations->terms.items[used].weight,
                       pivot->value, scratch);
}

static bool eliminate(Equations *equations, uint32_t index, mpq_ptr scratch) {
    Unknown *pivot = &equations->unknowns.items[index];
    VECTOR_PUSH(budget_of(equations), equations->order, index);
    pivot->turn = (uint32_t)equations->order.count;
    normalise(equations, pivot);
    for (uint32_t at = pivot->column; at != 0; at = equations->terms.items[at - 1].next_in_column) {
        if (equations->unknowns.items[equations->terms.items[at - 1].row].turn == 0 &&
            !substitute(equations, pivot, at - 1, scratch)) {
            return false;
        }
    }
    for (size_t i = 0; i < equations->row.count; i++) {
        offer(equations, equations->terms.items[equations->row.items[i]].column);
    }
    return budget_spend(budget_of(equations), WORK_STEP * (4 + equations->row.count));
}

static bool is_tangled(const Equations *equations, uint64_t cheapest) {
    const size_t left = equations->count - equations->order.count;
    const bool is_long = words_of(equations->unknowns.items[(uint32_t)cheapest].divisor) > 2;
    return left >= SMALLEST_TANGLE && left <= DENSE_MOST_UNKNOWNS &&
           cheapest >> 32 >= (is_long ? COSTLY : VERY_COSTLY);
}

/* A tangle that is too large for the dense solver may fill up with terms long before it is not. */
static bool can_finish(const Equations *equations, uint64_t cheapest, bool *foreseen) {
    Budget *budget = budget_of(equations);
    const uint64_t left = equations->count - equations->order.count;
    const uint64_t cost = cheapest >> 32;
    if (*foreseen || !budget->attempt.on || left <= DENSE_MOST_UNKNOWNS || cost < VERY_COSTLY) {
        return true;
    }
    *foreseen = left <= DRY_RUN_MOST_UNKNOWNS;
    return *foreseen
               ? dry_run(equations)
               : budget_foresee(budget, (left - DENSE_MOST_UNKNOWNS) * cost * WORK_IN_A_TANGLE, 0);
}

static bool eliminate_all(Equations *equations, mpq_ptr scratch) {
    bool foreseen = false;
    bool may_hand_over = !equations->sparse_only;
    for (uint32_t i = 0; i < equations->count; i++) {
        offer(equations, i);
    }
    while (equations->order.count < equations->count) {
        const uint64_t key = heap_pop(&equations->cheapest);
        const uint32_t index = (uint32_t)key;
        const bool current =
            equations->unknowns.items[index].turn == 0 && key == cost_key(equations, index);
        if (current && may_hand_over && is_tangled(equations, key)) {
            if (tangle_solve(equations) || budget_of(equations)->spent) {
                return !budget_of(equations)->spent;
            }
            may_hand_over = false;
        }
        if (current &&
            !(can_finish(equations, key, &foreseen) && eliminate(equations, index, scratch))) {
            return false;
        }
    }
    return true;
}

static bool substitute_back(Equations *equations, mpq_ptr scratch) {
    for (size_t i = equations->order.count; i-- > 0;) {
        Unknown *unknown = &equations->unknowns.items[equations->order.items[i]];
        for (uint32_t at = unknown->row; at != 0; at = equations->terms.items[at - 1].next_in_row) {
            const Term *term = &equations->terms.items[at - 1];
            const Unknown *later = &equations->unknowns.items[term->column];
            if (later->turn > unknown->turn &&
                !add_product(equations, unknown->value, 1, term->weight, later->value, scratch)) {
                return false;
            }
        }
    }
    return true;
}

/* Grows the scale once, by just enough to make every solution whole. */
static bool enter_solutions(Equations *equations, Ledger *ledger, mpz_ptr factor) {
    mpz_set_ui(factor, 1);
    for (size_t i = 0; i < equations->count; i++) {
        mpz_srcptr bottom = mpq_denref(equations->unknowns.items[i].value);
        if (!mpz_divisible_p(factor, bottom)) {
            mpz_lcm(factor, factor, bottom);
        }
        mpz_set_ui(ledger_amount(ledger, equations->unknowns.items[i].account), 0);
        if (!budget_spend_product(ledger->budget, factor, bottom)) {
            return false;
        }
    }
    bool going = ledger_grow(ledger, factor);
    for (size_t i = 0; going && i < equations->count; i++) {
        const Unknown *unknown = &equations->unknowns.items[i];
        mpz_ptr amount = ledger_amount(ledger, unknown->account);
        mpz_divexact(amount, factor, mpq_denref(unknown->value));
        mpz_mul(amount, amount, mpq_numref(unknown->value));
        going = budget_spend_product(ledger->budget, factor, amount);
    }
    return going;
}

bool equations_solve(Equations *equations, Ledger *ledger) {
    for (size_t i = 0; i < equations->count; i++) {
        Unknown *unknown = &equations->unknowns.items[i];
        mpq_set_z(unknown->value, ledger_amount(ledger, unknown->account));
    }
    mpq_t scratch;
    mpq_init(scratch);
    const bool solved = eliminate_all(equations, scratch) && substitute_back(equations, scratch) &&
                        enter_solutions(equations, ledger, mpq_numref(scratch));
    mpq_clear(scratch);
    return solved;
}
