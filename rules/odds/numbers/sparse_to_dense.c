#include "rules/odds/numbers/sparse_to_dense.h"

#include <stdlib.h>

#include "rules/odds/numbers/dense_equations.h"

typedef struct {
    Equations *equations;
    DenseSystem system;
    uint32_t *places;  /* of each unknown, in the system */
    mpz_ptr multiples; /* that make each row whole */
    mpz_t common;      /* that then makes the constants whole */
} Tangle;

static bool stands(const Equations *equations, const Term *term) {
    return equations->unknowns.items[term->row].turn == 0 &&
           equations->unknowns.items[term->column].turn == 0;
}

static void make_whole(mpz_ptr whole, mpq_srcptr number, mpz_srcptr multiple) {
    mpz_divexact(whole, multiple, mpq_denref(number));
    mpz_mul(whole, whole, mpq_numref(number));
}

static mpz_ptr add_coefficient(Tangle *tangle, uint32_t row, uint32_t column, mpq_srcptr value) {
    DenseSystem *system = &tangle->system;
    VECTOR_PUSH(tangle->equations->places.budget, system->coefficients,
                (Coefficient){tangle->places[row], tangle->places[column]});
    mpz_ptr whole = system->coefficients.items[system->coefficients.count - 1].value;
    mpz_init(whole);
    make_whole(whole, value, &tangle->multiples[tangle->places[row]]);
    return whole;
}

static void write_system(Tangle *tangle) {
    const Equations *equations = tangle->equations;
    const Unknown *unknowns = equations->unknowns.items;
    const size_t term_count = keys_count(&equations->places);
    for (uint32_t i = 0, place = 0; i < equations->count; i++) {
        if (unknowns[i].turn == 0) {
            mpz_set(&tangle->multiples[place], mpq_denref(unknowns[i].divisor));
            mpz_lcm(tangle->common, tangle->common, mpq_denref(unknowns[i].value));
            tangle->places[i] = place++;
        }
    }
    for (size_t i = 0; i < term_count; i++) {
        const Term *term = &equations->terms.items[i];
        if (stands(equations, term)) {
            mpz_ptr multiple = &tangle->multiples[tangle->places[term->row]];
            mpz_lcm(multiple, multiple, mpq_denref(term->weight));
        }
    }
    for (size_t i = 0; i < term_count; i++) {
        const Term *term = &equations->terms.items[i];
        if (stands(equations, term)) {
            mpz_ptr whole = add_coefficient(tangle, term->row, term->column, term->weight);
            mpz_neg(whole, whole);
        }
    }
    for (uint32_t i = 0; i < equations->count; i++) {
        if (unknowns[i].turn == 0) {
            mpz_ptr constant = &tangle->system.constants[tangle->places[i]];
            add_coefficient(tangle, i, i, unknowns[i].divisor);
            make_whole(constant, unknowns[i].value, tangle->common);
            mpz_mul(constant, constant, &tangle->multiples[tangle->places[i]]);
        }
    }
}

bool tangle_solve(Equations *equations) {
    Budget *budget = equations->places.budget;
    const size_t count = equations->count - equations->order.count;
    mpz_ptr numbers = memory_alloc(3 * count + 1, sizeof *numbers);
    for (size_t i = 0; i <= 3 * count; i++) {
        mpz_init(&numbers[i]);
    }
    mpz_ptr tops = &numbers[2 * count];
    mpz_ptr bottom = &numbers[3 * count];
    Tangle tangle = {equations,
                     {count, .constants = numbers},
                     memory_alloc(equations->count, sizeof(uint32_t)),
                     &numbers[count]};
    mpz_init_set_ui(tangle.common, 1);
    write_system(&tangle);
    const bool solved = dense_solve(&tangle.system, tops, bottom, budget);
    for (size_t i = 0; solved && i < equations->count; i++) {
        Unknown *unknown = &equations->unknowns.items[i];
        if (unknown->turn == 0 && budget_spend(budget, 300 * whole_words(bottom))) {
            mpq_set_num(unknown->value, &tops[tangle.places[i]]);
            mpz_mul(mpq_denref(unknown->value), bottom, tangle.common);
            mpq_canonicalize(unknown->value);
            unknown->turn = UINT32_MAX;
        }
    }
    for (size_t i = 0; i < tangle.system.coefficients.count; i++) {
        mpz_clear(tangle.system.coefficients.items[i].value);
    }
    for (size_t i = 0; i <= 3 * count; i++) {
        mpz_clear(&numbers[i]);
    }
    VECTOR_FREE(budget, tangle.system.coefficients);
    mpz_clear(tangle.common);
    free(tangle.places);
    free(numbers);
    return solved;
}
