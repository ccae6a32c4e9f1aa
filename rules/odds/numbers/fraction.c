#include "rules/odds/numbers/fraction_gmp.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "rules/base/buffer.h"
#include "rules/base/text.h"

const Fraction *fraction_keep(Arena *arena, mpq_srcptr exact) {
    Fraction *fraction = ARENA_NEW(arena, Fraction);
    whole_keep(arena, mpq_numref(fraction->exact), mpq_numref(exact));
    whole_keep(arena, mpq_denref(fraction->exact), mpq_denref(exact));
    return fraction;
}

static const Fraction *keep_and_clear(Arena *arena, mpq_ptr exact) {
    const Fraction *fraction = fraction_keep(arena, exact);
    mpq_clear(exact);
    return fraction;
}

const Fraction *fraction_of(Arena *arena, mpz_srcptr top, mpz_srcptr bottom) {
    mpq_t exact;
    mpq_init(exact);
    mpq_set_num(exact, top);
    mpq_set_den(exact, bottom);
    mpq_canonicalize(exact);
    return keep_and_clear(arena, exact);
}

static void init_ratio(mpq_ptr exact, int64_t top, int64_t bottom) {
    mpq_init(exact);
    whole_set_signed(mpq_numref(exact), top);
    whole_set_signed(mpq_denref(exact), bottom);
    mpq_canonicalize(exact);
}

const Fraction *fraction_new(Arena *arena, int64_t top, int64_t bottom) {
    mpq_t exact;
    init_ratio(exact, top, bottom);
    return keep_and_clear(arena, exact);
}

const Fraction *fraction_between(Arena *arena, double low, double high) {
    Fraction *fraction = ARENA_NEW(arena, Fraction);
    Ends *ends = ARENA_NEW(arena, Ends);
    *ends = (Ends){low, high};
    fraction->ends = ends;
    return fraction;
}

static const Fraction *keep_ends(Arena *arena, Ends ends) {
    return fraction_between(arena, ends.low, ends.high);
}

const Fraction *fraction_copy(Arena *arena, const Fraction *fraction) {
    return fraction->ends ? keep_ends(arena, *fraction->ends)
                          : fraction_keep(arena, fraction->exact);
}

bool fraction_is_exact(const Fraction *fraction) {
    return !fraction->ends;
}

static bool fits_a_double(mpq_srcptr exact) {
    return mpz_popcount(mpq_denref(exact)) == 1 &&
           mpz_sizeinbase(mpq_denref(exact), 2) < -DBL_MIN_EXP &&
           mpz_sizeinbase(mpq_numref(exact), 2) <= DBL_MANT_DIG;
}

/* GMP rounds towards 0. What it does below the normal doubles depends on the system. */
static Ends ends_of(const Fraction *fraction) {
    if (fraction->ends) {
        return *fraction->ends;
    }
    const double size = fabs(mpq_get_d(fraction->exact));
    Ends ends = {size, size};
    if (!fits_a_double(fraction->exact)) {
        ends = size < DBL_MIN ? (Ends){0, DBL_MIN}
                              : (Ends){fmin(size, DBL_MAX), nextafter(size, INFINITY)};
    }
    return mpq_sgn(fraction->exact) < 0 ? (Ends){-ends.high, -ends.low} : ends;
}

double fraction_low(const Fraction *fraction) {
    return ends_of(fraction).low;
}

double fraction_high(const Fraction *fraction) {
    return ends_of(fraction).high;
}

static void skip_space(const char **cursor) {
    for (const char *next = *cursor; text_is_space(text_next(&next));) {
        *cursor = next;
    }
}

/* Copies a run of digits and passes the space round it. False if there is none. */
static bool take_digits(const char **cursor, Buffer *plain) {
    skip_space(cursor);
    const size_t length = strspn(*cursor, "0123456789");
    buffer_add(plain, *cursor, length);
    *cursor += length;
    skip_space(cursor);
    return length > 0;
}

const Fraction *fraction_parse(Arena *arena, const char *text) {
    Buffer plain = {.arena = arena};
    skip_space(&text);
    const char *after_sign = text;
    if (text_is_minus(text_next(&after_sign))) {
        buffer_add_char(&plain, '-');
        text = after_sign;
    }
    bool good = take_digits(&text, &plain);
    if (good && *text == '/') {
        buffer_add_char(&plain, *text++);
        good = take_digits(&text, &plain);
    }
    if (!good || *text != '\0') {
        return NULL;
    }
    mpq_t exact;
    mpq_init(exact);
    if (mpq_set_str(exact, buffer_text(&plain), 10) != 0 || mpz_sgn(mpq_denref(exact)) == 0) {
        mpq_clear(exact);
        return NULL;
    }
    mpq_canonicalize(exact);
    return keep_and_clear(arena, exact);
}

static const Fraction *combine(Arena *arena, void (*operation)(mpq_ptr, mpq_srcptr, mpq_srcptr),
                               Ends (*on_ends)(Ends, Ends), const Fraction *a, const Fraction *b) {
    if (a->ends || b->ends) {
        return keep_ends(arena, on_ends(ends_of(a), ends_of(b)));
    }
    mpq_t exact;
    mpq_init(exact);
    operation(exact, a->exact, b->exact);
    return keep_and_clear(arena, exact);
}

const Fraction *fraction_add(Arena *arena, const Fraction *a, const Fraction *b) {
    return combine(arena, mpq_add, ends_add, a, b);
}

const Fraction *fraction_subtract(Arena *arena, const Fraction *a, const Fraction *b) {
    return combine(arena, mpq_sub, ends_subtract, a, b);
}

const Fraction *fraction_multiply(Arena *arena, const Fraction *a, const Fraction *b) {
    return combine(arena, mpq_mul, ends_multiply, a, b);
}

const Fraction *fraction_divide(Arena *arena, const Fraction *a, const Fraction *b) {
    return combine(arena, mpq_div, ends_divide, a, b);
}

const Fraction *fraction_complement(Arena *arena, const Fraction *chance) {
    return fraction_as_chance(arena, fraction_subtract(arena, fraction_new(arena, 1, 1), chance));
}

const Fraction *fraction_as_chance(Arena *arena, const Fraction *chance) {
    const Ends *ends = chance->ends;
    return !ends || (ends->low >= 0 && ends->high <= 1)
               ? chance
               : fraction_between(arena, fmax(ends->low, 0), fmin(ends->high, 1));
}

static int compare_end(double end, mpq_srcptr exact) {
    if (isinf(end)) {
        return end < 0 ? -1 : 1;
    }
    mpq_t same;
    mpq_init(same);
    mpq_set_d(same, end);
    const int order = mpq_cmp(same, exact);
    mpq_clear(same);
    return order;
}

static int compare_with_exact(const Fraction *a, mpq_srcptr b) {
    if (!a->ends) {
        return mpq_cmp(a->exact, b);
    }
    return (compare_end(a->ends->low, b) > 0) - (compare_end(a->ends->high, b) < 0);
}

int fraction_compare(const Fraction *a, const Fraction *b) {
    if (!b->ends) {
        return compare_with_exact(a, b->exact);
    }
    if (!a->ends) {
        return -compare_with_exact(b, a->exact);
    }
    return (a->ends->low > b->ends->high) - (a->ends->high < b->ends->low);
}

int fraction_compare_to(const Fraction *a, int64_t top, int64_t bottom) {
    if (!a->ends && (long)top == top && whole_fits((uint64_t)bottom)) {
        return mpq_cmp_si(a->exact, (long)top, (unsigned long)bottom);
    }
    mpq_t b;
    init_ratio(b, top, bottom);
    const int order = compare_with_exact(a, b);
    mpq_clear(b);
    return order;
}

static bool is_one_number(const Fraction *fraction) {
    return !fraction->ends || fraction->ends->low == fraction->ends->high;
}

bool fraction_in_doubt(const Fraction *a, const Fraction *b) {
    return !(is_one_number(a) && is_one_number(b)) && fraction_compare(a, b) == 0;
}

int fraction_order(const Fraction *a, const Fraction *b) {
    if (!a->ends && !b->ends) {
        return mpq_cmp(a->exact, b->exact);
    }
    const double first = fraction_to_double(a);
    const double second = fraction_to_double(b);
    return (first > second) - (first < second);
}

bool fraction_is_zero(const Fraction *fraction) {
    return fraction->ends ? fraction->ends->low == 0 && fraction->ends->high == 0
                          : mpq_sgn(fraction->exact) == 0;
}

bool fraction_is_one(const Fraction *fraction) {
    return is_one_number(fraction) && fraction_compare_to(fraction, 1, 1) == 0;
}

double fraction_to_double(const Fraction *fraction) {
    return fraction->ends ? fraction->ends->low / 2 + fraction->ends->high / 2
                          : mpq_get_d(fraction->exact);
}

static void *allocate(size_t size) {
    return memory_resize(NULL, size, 1);
}

static void *reallocate(void *block, size_t old_size, size_t size) {
    (void)old_size;
    return memory_resize(block, size, 1);
}

static void release(void *block, size_t size) {
    (void)size;
    free(block);
}

void fraction_route_memory(void) {
    mp_set_memory_functions(allocate, reallocate, release);
}
