#include "rules/odds/numbers/fraction_gmp.h"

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
                               const Fraction *a, const Fraction *b) {
    mpq_t exact;
    mpq_init(exact);
    operation(exact, a->exact, b->exact);
    return keep_and_clear(arena, exact);
}

const Fraction *fraction_add(Arena *arena, const Fraction *a, const Fraction *b) {
    return combine(arena, mpq_add, a, b);
}

const Fraction *fraction_subtract(Arena *arena, const Fraction *a, const Fraction *b) {
    return combine(arena, mpq_sub, a, b);
}

const Fraction *fraction_multiply(Arena *arena, const Fraction *a, const Fraction *b) {
    return combine(arena, mpq_mul, a, b);
}

const Fraction *fraction_divide(Arena *arena, const Fraction *a, const Fraction *b) {
    return combine(arena, mpq_div, a, b);
}

const Fraction *fraction_complement(Arena *arena, const Fraction *chance) {
    return fraction_subtract(arena, fraction_new(arena, 1, 1), chance);
}

int fraction_compare(const Fraction *a, const Fraction *b) {
    return mpq_cmp(a->exact, b->exact);
}

int fraction_compare_to(const Fraction *a, int64_t top, int64_t bottom) {
    if ((long)top == top && whole_fits((uint64_t)bottom)) {
        return mpq_cmp_si(a->exact, (long)top, (unsigned long)bottom);
    }
    mpq_t b;
    init_ratio(b, top, bottom);
    const int order = mpq_cmp(a->exact, b);
    mpq_clear(b);
    return order;
}

bool fraction_is_zero(const Fraction *fraction) {
    return mpq_sgn(fraction->exact) == 0;
}

bool fraction_is_one(const Fraction *fraction) {
    return fraction_compare_to(fraction, 1, 1) == 0;
}

size_t fraction_length(const Fraction *fraction) {
    const size_t top =
        mpz_sizeinbase(mpq_numref(fraction->exact), 10) + (mpq_sgn(fraction->exact) < 0 ? 1U : 0U);
    if (mpz_cmp_ui(mpq_denref(fraction->exact), 1) == 0) {
        return top;
    }
    return top + 1 + mpz_sizeinbase(mpq_denref(fraction->exact), 10);
}

char *fraction_text(Arena *arena, const Fraction *fraction) {
    char *text = arena_alloc(arena, fraction_length(fraction) + 4, 1);
    mpq_get_str(text, 10, fraction->exact);
    return text;
}

static void write_size(mpz_srcptr number, Hash *written, Buffer *out) {
    void **digits =
        hash_slot(written, mpz_limbs_read(number), mpz_size(number) * sizeof(mp_limb_t));
    if (!*digits) {
        char *text = arena_alloc(written->arena, mpz_sizeinbase(number, 10) + 2, 1);
        *digits = mpz_get_str(text, 10, number) + (mpz_sgn(number) < 0);
    }
    buffer_add_string(out, *digits);
}

void fraction_write(const Fraction *fraction, Hash *written, Buffer *out) {
    buffer_add_string(out, mpq_sgn(fraction->exact) < 0 ? "-" : "");
    write_size(mpq_numref(fraction->exact), written, out);
    if (mpz_cmp_ui(mpq_denref(fraction->exact), 1) != 0) {
        buffer_add_char(out, '/');
        write_size(mpq_denref(fraction->exact), written, out);
    }
}

/* `doubled` is twice the size of the number, in units of the last place, rounded down. */
static char *write_rounded(Arena *arena, mpz_ptr doubled, bool negative, unsigned places) {
    mpz_add_ui(doubled, doubled, 1);
    mpz_fdiv_q_2exp(doubled, doubled, 1);
    char *digits = arena_alloc(arena, mpz_sizeinbase(doubled, 10) + 2, 1);
    mpz_get_str(digits, 10, doubled);
    const size_t length = strlen(digits);
    const size_t whole = length > places ? length - places : 0;

    Buffer out = {.arena = arena};
    buffer_add_string(&out, negative && mpz_sgn(doubled) != 0 ? "-" : "");
    buffer_add(&out, whole > 0 ? digits : "0", whole > 0 ? whole : 1);
    buffer_add_string(&out, places > 0 ? "." : "");
    for (size_t i = length; i < places; i++) {
        buffer_add_char(&out, '0');
    }
    buffer_add_string(&out, digits + whole);
    mpz_clear(doubled);
    return out.bytes;
}

/* The size of the fraction, times `factor` and a power of ten, rounded down. */
static void init_scaled(mpz_ptr scaled, const Fraction *fraction, unsigned factor, unsigned power) {
    mpz_init(scaled);
    mpz_ui_pow_ui(scaled, 10, power);
    mpz_mul_ui(scaled, scaled, factor);
    mpz_mul(scaled, scaled, mpq_numref(fraction->exact));
    mpz_abs(scaled, scaled);
    mpz_tdiv_q(scaled, scaled, mpq_denref(fraction->exact));
}

char *fraction_decimal(Arena *arena, const Fraction *fraction, unsigned places) {
    mpz_t doubled;
    init_scaled(doubled, fraction, 2, places);
    return write_rounded(arena, doubled, mpq_sgn(fraction->exact) < 0, places);
}

char *fraction_percent(Arena *arena, const Fraction *fraction, unsigned places) {
    mpz_t doubled;
    init_scaled(doubled, fraction, 200, places);
    return write_rounded(arena, doubled, mpq_sgn(fraction->exact) < 0, places);
}

char *fraction_root(Arena *arena, const Fraction *fraction, unsigned places) {
    mpz_t doubled;
    init_scaled(doubled, fraction, 4, 2 * places);
    mpz_sqrt(doubled, doubled);
    return write_rounded(arena, doubled, false, places);
}

double fraction_to_double(const Fraction *fraction) {
    return mpq_get_d(fraction->exact);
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
