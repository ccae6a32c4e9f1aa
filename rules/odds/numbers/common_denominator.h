/* Exact fractions as whole numbers over one denominator, the scale. It grows only when a division
 * would not come out, and an account catches up with it when it is next touched. So a sum costs no
 * greatest common divisor, and fractions are reduced once, at the end. */
#ifndef RULES_ODDS_NUMBERS_COMMON_DENOMINATOR_H
#define RULES_ODDS_NUMBERS_COMMON_DENOMINATOR_H

#include "rules/odds/solver/budget.h"

typedef struct {
    mpz_t amount;
    uint32_t era;
    uint32_t charged; /* words counted against the budget */
} Account;

/* A time during which the scale stood still. */
typedef struct {
    mpz_t scale;
    mpz_t lag; /* the scale of `lag_era` over this one */
    uint32_t lag_era;
    uint32_t accounts; /* when none is left, the numbers are freed */
} Era;

typedef struct {
    Budget *budget;
    LIST(Account) accounts; /* the first is never used, so that 0 can mean none */
    IndexList closed;
    LIST(Era) eras;
    uint32_t now;
    mpz_t quotient, remainder;
} Ledger;

void ledger_init(Ledger *ledger, Budget *budget);
void ledger_free(Ledger *ledger);

/* A new account, holding 0. While none has been closed they are numbered in order. */
uint32_t ledger_open(Ledger *ledger);
void ledger_close(Ledger *ledger, uint32_t account);

static inline mpz_srcptr ledger_scale(const Ledger *ledger) {
    return ledger->eras.items[ledger->now].scale;
}

void ledger_catch_up(Ledger *ledger, uint32_t account);

/* What an account holds, times the scale. It may be changed, and is good until the next account is
 * opened or the scale grows. */
static inline mpz_ptr ledger_amount(Ledger *ledger, uint32_t account) {
    if (ledger->accounts.items[account].era != ledger->now) {
        ledger_catch_up(ledger, account);
    }
    return ledger->accounts.items[account].amount;
}

/* Each returns whether the budget holds. */
bool ledger_divide(Ledger *ledger, uint32_t account, mpz_srcptr divisor);
bool ledger_grow(Ledger *ledger, mpz_srcptr factor);

#endif
