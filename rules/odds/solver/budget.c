#include "rules/odds/solver/budget.h"

#include <stdlib.h>

#include "rules/odds/odds.h"

enum {
    WORK_BETWEEN_LOOKS = 500000,
    MEBIBYTE = 1 << 20,
    CLOCKS_IN_AN_ATTEMPT = 4, /* times the limit */
    PART_KEPT_BACK = 8        /* of counted work, for the other way */
};

/* Vertices, edges and keys are numbered in 32 bits. */
#define MOST_ITEMS ((size_t)1 << 31)

uint64_t work_in_limit(const Limits *limits) {
    const int64_t seconds = limits->most[LIMIT_SECONDS];
    return (uint64_t)(seconds < INT32_MAX ? seconds : INT32_MAX) * WORK_A_SECOND;
}

static bool runs_out(Budget *budget) {
    budget->ran_out |= budget->counted && !budget->spent && budget->work >= budget->last_work;
    return budget->ran_out;
}

void budget_start(Budget *budget) {
    budget->states = 0;
    budget->spent = budget->unproven = budget->attempt.on = false;
    budget->attempted = 0;
    budget->timed = false; /* until the first look, which most questions never come to */
    budget->next_look = budget->work + WORK_BETWEEN_LOOKS;
    if (budget_is_cancelled(budget) || runs_out(budget)) {
        budget_refuse(budget, LIMIT_SECONDS);
    }
}

uint64_t budget_memory(const Budget *budget) {
    uint64_t bytes = budget->bytes;
    for (size_t i = 0; i < COUNT_OF(budget->arenas); i++) {
        bytes += budget->arenas[i] ? arena_size(budget->arenas[i]) : 0;
    }
    return bytes;
}

bool budget_refuse(Budget *budget, Limit limit) {
    if (!budget->spent) {
        budget->spent = true;
        budget->limit = limit;
        budget->next_look = 0;
    }
    return false;
}

bool budget_leave_unproven(Budget *budget) {
    budget->unproven |= !budget->spent;
    return budget_refuse(budget, LIMIT_DIGITS);
}

void budget_attempt(Budget *budget, uint64_t work) {
    const uint64_t left = budget->last_work > budget->work ? budget->last_work - budget->work : 0;
    const uint64_t most = budget->counted ? left - left / PART_KEPT_BACK : UINT64_MAX / 2;
    budget->attempt =
        (Attempt){!budget->spent, budget->work, budget->work + (work < most ? work : most)};
}

bool budget_gave_up(Budget *budget) {
    const bool was_on = budget->attempt.on;
    budget->attempt.on = false;
    budget->attempted += was_on ? budget->work - budget->attempt.first_work : 0;
    if (!was_on || !budget->spent || budget->ran_out || budget_is_cancelled(budget)) {
        return false;
    }
    budget->spent = budget->timed = false;
    return true;
}

bool budget_foresee(Budget *budget, uint64_t work, uint64_t bytes) {
    if (!budget->attempt.on) {
        return !budget->spent;
    }
    return work < UINT64_MAX / 2 && budget->work + work <= budget->attempt.last_work
               ? budget_has_room(budget, 1, bytes)
               : budget_refuse(budget, LIMIT_SECONDS);
}

bool budget_allows(Budget *budget, Limit limit, uint64_t amount) {
    return amount <= (uint64_t)budget->limits.most[limit] ? !budget->spent
                                                          : budget_refuse(budget, limit);
}

bool budget_has_room(Budget *budget, uint64_t count, uint64_t size) {
    uint64_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes)) {
        return budget_refuse(budget, LIMIT_MEMORY);
    }
    return budget_allows(budget, LIMIT_MEMORY, bytes / MEBIBYTE + budget_memory(budget) / MEBIBYTE);
}

bool budget_allows_digits(Budget *budget, mpz_srcptr number, uint64_t power) {
    uint64_t bits = 0;
    if (__builtin_mul_overflow(mpz_sizeinbase(number, 2) - 1, power, &bits)) {
        return budget_refuse(budget, LIMIT_DIGITS);
    }
    return budget_allows(budget, LIMIT_DIGITS, bits / 10 * 3);
}

bool budget_look(Budget *budget) {
    if (!budget_has_room(budget, 0, 0)) {
        return false;
    }
    const int64_t now = budget->counted ? 0 : host_clock(budget->limits.host);
    if (!budget->timed) {
        budget->timed = true;
        budget->started = now;
    }
    const int64_t seconds =
        (now - budget->started) / (budget->attempt.on ? 1000 * CLOCKS_IN_AN_ATTEMPT : 1000);
    if (!budget_foresee(budget, 0, 0)) {
        return false;
    }
    if (budget_is_cancelled(budget) || runs_out(budget) ||
        (!budget->counted && seconds >= budget->limits.most[LIMIT_SECONDS])) {
        budget->attempt.on = false;
        return budget_refuse(budget, LIMIT_SECONDS);
    }
    budget->next_look = budget->work + WORK_BETWEEN_LOOKS;
    return true;
}

void *vector_grow(Budget *budget, void *items, size_t *capacity, size_t wanted, size_t size) {
    const size_t larger = wanted + wanted / 2 + 16;
    void *moved = memory_resize(items, larger, size);
    budget->bytes += (larger - *capacity) * size;
    *capacity = larger;
    if (wanted >= MOST_ITEMS) {
        budget_refuse(budget, LIMIT_MEMORY);
    }
    budget_has_room(budget, 0, 0);
    return moved;
}

void vector_release(Budget *budget, void *items, size_t bytes) {
    budget->bytes -= bytes;
    free(items);
}
