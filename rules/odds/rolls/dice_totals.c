/* For Q = P^n, P Q' = n P' Q, which gives each coefficient of Q from those just before it. Where P
 * is a plain die, (1 - x^s) / (1 - x), the same idea needs only three of them. */
#include "rules/odds/rolls/dice_totals.h"

/* The values of a die are `low`, and multiples of `stride` above it, up to `degree` of them. */
typedef struct {
    int64_t low, stride, degree;
} Lattice;

/* Keeps the multipliers of the recurrences within 32 bits, and so within a long. */
#define WIDEST ((int64_t)1 << 30)

static int64_t common_divisor(int64_t a, int64_t b) {
    return b == 0 ? a : common_divisor(b, a % b);
}

static bool find_lattice(const Bag *one, int64_t count, Lattice *lattice) {
    int64_t low = INT64_MAX;
    int64_t high = INT64_MIN;
    for (size_t i = 0; i < bag_count(one); i++) {
        const Value value = *bag_row(one, i);
        if (value_is_word(value)) {
            return false;
        }
        low = value.number < low ? value.number : low;
        high = value.number > high ? value.number : high;
    }
    int64_t span = 0;
    int64_t unused = 0;
    if (__builtin_sub_overflow(high, low, &span) || __builtin_mul_overflow(low, count, &unused) ||
        __builtin_mul_overflow(high, count, &unused) ||
        __builtin_mul_overflow(span, count, &unused)) {
        return false;
    }
    int64_t stride = 0;
    for (size_t i = 0; i < bag_count(one); i++) {
        stride = common_divisor(bag_row(one, i)->number - low, stride);
    }
    stride = stride == 0 ? 1 : stride;
    *lattice = (Lattice){low, stride, span / stride};
    return true;
}

bool power_suits(const Bag *one, int64_t count) {
    Lattice lattice;
    return one->width == 1 && count > 1 && find_lattice(one, count, &lattice) &&
           lattice.degree * count < WIDEST && count < WIDEST &&
           lattice.degree / 16 <= (int64_t)bag_count(one) * count;
}

static void add_multiple(mpz_ptr sum, mpz_srcptr number, int64_t multiple) {
    if (multiple >= 0) {
        mpz_addmul_ui(sum, number, (unsigned long)multiple);
    } else {
        mpz_submul_ui(sum, number, (unsigned long)-multiple);
    }
}

/* k q[k] = (k - 1 + n) q[k-1] + (k - s - ns) q[k-s] + (ns - n - k + s + 1) q[k-s-1] */
static void next_of_plain(mpz_ptr next, mpz_srcptr known, int64_t k, int64_t n, int64_t sides) {
    mpz_mul_ui(next, &known[k - 1], (unsigned long)(k - 1 + n));
    if (k >= sides) {
        add_multiple(next, &known[k - sides], k - sides - n * sides);
    }
    if (k > sides) {
        add_multiple(next, &known[k - sides - 1], n * sides - n - k + sides + 1);
    }
    mpz_divexact_ui(next, next, (unsigned long)k);
}

/* k p[0] q[k] = the sum over i of (ni - k + i) p[i] q[k-i] */
static bool next_of_any(mpz_ptr next, mpz_srcptr known, int64_t k, int64_t n, const Bag *one,
                        Lattice lattice, mpz_ptr scratch) {
    mpz_srcptr lowest = NULL;
    mpz_set_ui(next, 0);
    for (size_t term = 0; term < bag_count(one); term++) {
        const int64_t i = (bag_row(one, term)->number - lattice.low) / lattice.stride;
        if (i == 0) {
            lowest = bag_weight(one, term);
        } else if (i <= k) {
            whole_multiply_signed(scratch, bag_weight(one, term), n * i - k + i);
            mpz_addmul(next, scratch, &known[k - i]);
            if (!budget_spend_product(one->keys.budget, scratch, next)) {
                return false;
            }
        }
    }
    whole_multiply_signed(scratch, lowest, k);
    mpz_divexact(next, next, scratch);
    return true;
}

/* Closes the gaps where a total cannot be rolled. */
static void label_rows(Spread *spread, Lattice lattice, int64_t count) {
    size_t kept = 0;
    for (size_t k = 0; k < spread->count; k++) {
        if (mpz_sgn(&spread->weights[k]) != 0) {
            spread->rows[kept] = value_number(lattice.low * count + (int64_t)k * lattice.stride);
            spread->weights[kept++] = spread->weights[k];
        }
    }
    spread->count = kept;
}

static Spread *raise(const Bag *one, mpz_srcptr total, int64_t count, Lattice lattice, Arena *arena,
                     mpz_ptr next, mpz_ptr scratch) {
    Budget *budget = one->keys.budget;
    const int64_t last = lattice.degree * count;
    const uint64_t bytes = mpz_sizeinbase(total, 2) * (uint64_t)count / 16;
    if (!budget_allows_digits(budget, total, (uint64_t)count) ||
        !budget_allows(budget, LIMIT_STATES, (uint64_t)last) ||
        !budget_has_room(budget, (uint64_t)last, bytes)) {
        return NULL;
    }
    Spread *spread = spread_new(arena, (size_t)last + 1, 1);
    mpz_pow_ui(next, total, (unsigned long)count);
    whole_keep(arena, spread->total, next);
    for (size_t term = 0; term < bag_count(one); term++) {
        if (bag_row(one, term)->number == lattice.low) {
            mpz_pow_ui(next, bag_weight(one, term), (unsigned long)count);
            whole_keep(arena, &spread->weights[0], next);
        }
    }
    const bool plain = mpz_cmp_si(total, (long)lattice.degree + 1) == 0 &&
                       (int64_t)bag_count(one) == lattice.degree + 1;
    for (int64_t k = 1; k <= last; k++) {
        if (plain && k > last - k) {
            spread->weights[k] = spread->weights[last - k];
            continue;
        }
        if (plain) {
            next_of_plain(next, spread->weights, k, count, lattice.degree + 1);
        } else if (!next_of_any(next, spread->weights, k, count, one, lattice, scratch)) {
            return NULL;
        }
        whole_keep(arena, &spread->weights[k], next);
        if (!budget_spend(budget, WORK_STEP + 5 * whole_words(next))) {
            return NULL;
        }
    }
    label_rows(spread, lattice, count);
    return spread;
}

const Spread *power_spread(Bag *one, int64_t count, Arena *arena) {
    Lattice lattice = {.stride = 1};
    find_lattice(one, count, &lattice);
    mpz_t total;
    mpz_t next;
    mpz_t scratch;
    mpz_inits(total, next, scratch, NULL);
    bag_reduce(one, total);
    const Spread *spread = raise(one, total, count, lattice, arena, next, scratch);
    mpz_clears(total, next, scratch, NULL);
    return spread;
}
