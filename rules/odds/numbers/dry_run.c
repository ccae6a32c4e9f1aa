#include "rules/odds/numbers/dry_run.h"

#include <stdlib.h>

#include "rules/odds/numbers/dense_equations.h"

/* The rows of the terms, or their columns: for each, a bit for every unknown that it has. */
typedef struct {
    uint64_t *bits;
    uint32_t *counts;
    size_t words; /* in one */
} Lines;

static Lines lines_new(size_t count) {
    const size_t words = count / 64 + 1;
    return (Lines){memory_alloc(count, words * sizeof(uint64_t)),
                   memory_alloc(count, sizeof(uint32_t)), words};
}

static void set_bit(const Lines *lines, size_t line, size_t bit, bool on) {
    uint64_t *word = &lines->bits[line * lines->words + bit / 64];
    if ((*word >> (bit % 64) & 1) != on) {
        *word ^= (uint64_t)1 << (bit % 64);
        lines->counts[line] = on ? lines->counts[line] + 1 : lines->counts[line] - 1;
    }
}

static void merge_line(const Lines *lines, size_t line, size_t pivot) {
    uint64_t *into = &lines->bits[line * lines->words];
    const uint64_t *from = &lines->bits[pivot * lines->words];
    for (size_t i = 0; i < lines->words; i++) {
        if ((from[i] & ~into[i]) != 0) {
            lines->counts[line] += (uint32_t)__builtin_popcountll(from[i] & ~into[i]);
            into[i] |= from[i];
        }
    }
    set_bit(lines, line, line, false);
    set_bit(lines, line, pivot, false);
}

/* Each line that has the pivot takes the pivot's own in its place. */
static void spread_pivot(const Lines *lines, const Lines *across, size_t pivot) {
    for (size_t i = 0; i < across->words; i++) {
        for (uint64_t bits = across->bits[pivot * across->words + i]; bits != 0; bits &= bits - 1) {
            merge_line(lines, i * 64 + (size_t)__builtin_ctzll(bits), pivot);
        }
    }
}

static void note_terms(const Equations *equations, const Lines *rows, const Lines *columns) {
    uint32_t *places = memory_alloc(equations->count, sizeof *places); /* plus 1 */
    for (uint32_t i = 0, place = 0; i < equations->count; i++) {
        places[i] = equations->unknowns.items[i].turn == 0 ? ++place : 0;
    }
    for (size_t i = 0; i < keys_count(&equations->places); i++) {
        const uint32_t row = places[equations->terms.items[i].row];
        const uint32_t column = places[equations->terms.items[i].column];
        if (row != 0 && column != 0) {
            set_bit(rows, row - 1, column - 1, true);
            set_bit(columns, column - 1, row - 1, true);
        }
    }
    free(places);
}

bool dry_run(const Equations *equations) {
    Budget *budget = equations->places.budget;
    const size_t count = equations->count - equations->order.count;
    const Lines rows = lines_new(count);
    const Lines columns = lines_new(count);
    note_terms(equations, &rows, &columns);
    uint64_t products = 0;
    for (size_t left = count;
         left > DENSE_MOST_UNKNOWNS && budget_foresee(budget, products * WORK_IN_A_TANGLE, 0);
         left--) {
        size_t pivot = 0;
        uint64_t least = UINT64_MAX;
        for (size_t i = 0; i < count; i++) {
            const uint64_t cost = (uint64_t)rows.counts[i] * columns.counts[i];
            pivot = cost < least ? i : pivot;
            least = cost < least ? cost : least;
        }
        products += least;
        spread_pivot(&rows, &columns, pivot);
        spread_pivot(&columns, &rows, pivot);
        budget_spend(budget, count + (rows.counts[pivot] + columns.counts[pivot]) * rows.words);
        rows.counts[pivot] = columns.counts[pivot] = UINT32_MAX;
    }
    free(rows.bits);
    free(rows.counts);
    free(columns.bits);
    free(columns.counts);
    return !budget->spent;
}
