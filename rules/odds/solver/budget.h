/* What one question may cost. Once the budget is spent it stays so, and all work unwinds. */
#ifndef RULES_ODDS_SOLVER_BUDGET_H
#define RULES_ODDS_SOLVER_BUDGET_H

#include "rules/base/limits.h"
#include "rules/odds/numbers/whole_numbers.h"

/* Work is counted in rough nanoseconds, the same on every machine. */
#define WORK_STEP UINT64_C(50)

/* Work that may be given up, and done another way. */
typedef struct {
    bool on;
    uint64_t first_work, last_work;
} Attempt;

typedef struct {
    Limits limits;
    const Arena *arenas[4]; /* count as memory, as do... */
    uint64_t bytes;         /* ...these, held outside any arena */
    int64_t states;
    uint64_t work, next_look;
    int64_t started; /* by the host's clock, if... */
    bool timed;      /* ...that has been read */
    bool counted;    /* work stops at `last_work`, and not by the clock */
    uint64_t last_work;
    bool ran_out; /* it has come to that */
    bool spent;
    Limit limit;   /* which was passed; unless... */
    bool unproven; /* ...it is that bounds prove too little */
    Attempt attempt;
    uint64_t attempted; /* the work of this question's attempts so far */
} Budget;

/* Starts the count of states and the clock afresh. If the host has cancelled, it starts spent. */
void budget_start(Budget *budget);

static inline bool budget_is_cancelled(const Budget *budget) {
    return host_is_cancelled(budget->limits.host);
}

uint64_t budget_memory(const Budget *budget);

/* Begins an attempt, which may take that much work. The clock hardly bears on it, so that whether
 * it succeeds is the same on every machine. */
void budget_attempt(Budget *budget, uint64_t work);

/* Ends any attempt. If that ran into a limit, the budget is whole again, and this returns true. */
bool budget_gave_up(Budget *budget);

/* Each of these returns whether work may go on. */
bool budget_refuse(Budget *budget, Limit limit);
bool budget_leave_unproven(Budget *budget);
bool budget_look(Budget *budget);
bool budget_allows(Budget *budget, Limit limit, uint64_t amount);
bool budget_has_room(Budget *budget, uint64_t count, uint64_t size);

/* Stops an attempt now, if it cannot have the work and the bytes that it is sure to need yet. */
bool budget_foresee(Budget *budget, uint64_t work, uint64_t bytes);

/* For a fraction whose bottom is `number` to the power of `power`. */
bool budget_allows_digits(Budget *budget, mpz_srcptr number, uint64_t power);

static inline bool budget_spend(Budget *budget, uint64_t work) {
    budget->work += work;
    return budget->work < budget->next_look || budget_look(budget);
}

static inline bool budget_spend_product(Budget *budget, mpz_srcptr a, mpz_srcptr b) {
    return budget_spend(budget, WORK_STEP / 2 + whole_words(a) * whole_words(b));
}

/* A LIST on the heap, which counts against the budget. New room is not zeroed. */
#define VECTOR_RESERVE(budget, list, wanted)                                                       \
    ((list).items =                                                                                \
         (wanted) <= (list).capacity && (list).items                                               \
             ? (list).items                                                                        \
             : vector_grow(budget, (list).items, &(list).capacity, wanted, sizeof *(list).items))

#define VECTOR_PUSH(budget, list, ...)                                                             \
    do {                                                                                           \
        VECTOR_RESERVE(budget, list, (list).count + 1);                                            \
        (list).items[(list).count] = (__VA_ARGS__);                                                \
        (list).count++;                                                                            \
    } while (0)

#define VECTOR_FREE(budget, list)                                                                  \
    do {                                                                                           \
        vector_release(budget, (list).items, (list).capacity * sizeof *(list).items);              \
        (list).items = NULL;                                                                       \
        (list).count = (list).capacity = 0;                                                        \
    } while (0)

NEVER_NULL void *vector_grow(Budget *budget, void *items, size_t *capacity, size_t wanted,
                             size_t size);
void vector_release(Budget *budget, void *items, size_t bytes);

typedef LIST(uint32_t) IndexList;

#endif
