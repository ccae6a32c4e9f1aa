#include "rules/odds/numbers/common_denominator.h"

static void charge(Ledger *ledger, Account *account, uint64_t words) {
    if (words > account->charged) {
        ledger->budget->bytes += (words - account->charged) * WORD_BYTES;
        account->charged = (uint32_t)words;
    }
}

static uint64_t era_bytes(const Era *era) {
    return 2 * whole_words(era->scale) * WORD_BYTES;
}

static void start_era(Ledger *ledger, mpz_srcptr scale) {
    ledger->now = (uint32_t)ledger->eras.count;
    VECTOR_PUSH(ledger->budget, ledger->eras, (Era){.accounts = 1});
    Era *era = &ledger->eras.items[ledger->now];
    mpz_init_set(era->scale, scale);
    mpz_init(era->lag);
    ledger->budget->bytes += era_bytes(era);
}

static void leave_era(Ledger *ledger, uint32_t index) {
    Era *era = &ledger->eras.items[index];
    if (--era->accounts == 0) {
        ledger->budget->bytes -= era_bytes(era);
        mpz_clears(era->scale, era->lag, NULL);
    }
}

void ledger_init(Ledger *ledger, Budget *budget) {
    *ledger = (Ledger){.budget = budget};
    mpz_init_set_ui(ledger->quotient, 1);
    mpz_init(ledger->remainder);
    start_era(ledger, ledger->quotient);
    ledger_open(ledger);
}

void ledger_free(Ledger *ledger) {
    if (!ledger->budget) {
        return;
    }
    for (size_t i = 0; i < ledger->accounts.count; i++) {
        ledger->budget->bytes -= (uint64_t)ledger->accounts.items[i].charged * WORD_BYTES;
        mpz_clear(ledger->accounts.items[i].amount);
    }
    for (uint32_t i = 0; i < ledger->eras.count; i++) {
        if (ledger->eras.items[i].accounts > 0) {
            ledger->eras.items[i].accounts = 1;
            leave_era(ledger, i);
        }
    }
    mpz_clears(ledger->quotient, ledger->remainder, NULL);
    VECTOR_FREE(ledger->budget, ledger->accounts);
    VECTOR_FREE(ledger->budget, ledger->closed);
    VECTOR_FREE(ledger->budget, ledger->eras);
    ledger->budget = NULL;
}

uint32_t ledger_open(Ledger *ledger) {
    uint32_t index = (uint32_t)ledger->accounts.count;
    if (ledger->closed.count > 0) {
        index = ledger->closed.items[--ledger->closed.count];
        mpz_set_ui(ledger->accounts.items[index].amount, 0);
    } else {
        VECTOR_PUSH(ledger->budget, ledger->accounts, (Account){0});
        mpz_init(ledger->accounts.items[index].amount);
    }
    Account *account = &ledger->accounts.items[index];
    account->era = ledger->now;
    ledger->eras.items[ledger->now].accounts++;
    charge(ledger, account, whole_words(ledger_scale(ledger)) + 3);
    return index;
}

void ledger_close(Ledger *ledger, uint32_t account) {
    leave_era(ledger, ledger->accounts.items[account].era);
    VECTOR_PUSH(ledger->budget, ledger->closed, account);
}

static void move_to_now(Ledger *ledger, Account *account) {
    leave_era(ledger, account->era);
    account->era = ledger->now;
    ledger->eras.items[ledger->now].accounts++;
    charge(ledger, account, whole_words(ledger_scale(ledger)) + 3);
}

void ledger_catch_up(Ledger *ledger, uint32_t account) {
    Account *behind = &ledger->accounts.items[account];
    Era *era = &ledger->eras.items[behind->era];
    if (era->lag_era != ledger->now) {
        mpz_divexact(era->lag, ledger_scale(ledger), era->scale);
        era->lag_era = ledger->now;
    }
    budget_spend_product(ledger->budget, behind->amount, era->lag);
    mpz_mul(behind->amount, behind->amount, era->lag);
    move_to_now(ledger, behind);
}

bool ledger_grow(Ledger *ledger, mpz_srcptr factor) {
    if (mpz_cmp_ui(factor, 1) != 0) {
        const uint32_t before = ledger->now;
        mpz_mul(ledger->quotient, ledger_scale(ledger), factor);
        start_era(ledger, ledger->quotient);
        leave_era(ledger, before);
    }
    return budget_allows_digits(ledger->budget, ledger_scale(ledger), 1);
}

bool ledger_divide(Ledger *ledger, uint32_t account, mpz_srcptr divisor) {
    mpz_ptr amount = ledger_amount(ledger, account);
    mpz_tdiv_qr(ledger->quotient, ledger->remainder, amount, divisor);
    if (mpz_sgn(ledger->remainder) == 0) {
        mpz_set(amount, ledger->quotient);
    } else {
        mpz_ptr common = ledger->remainder;
        mpz_gcd(common, common, divisor);
        mpz_divexact(amount, amount, common);
        mpz_divexact(common, divisor, common);
        ledger_grow(ledger, common);
        move_to_now(ledger, &ledger->accounts.items[account]);
    }
    return budget_spend_product(ledger->budget, amount, divisor);
}
