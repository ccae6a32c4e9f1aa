/* Writes a Fraction out. */
#include <math.h>
#include <string.h>

#include "rules/base/text.h"
#include "rules/odds/numbers/fraction_gmp.h"

enum {
    PLACES_OF_AN_INTERVAL = 9
};

size_t fraction_length(const Fraction *fraction) {
    if (fraction->ends) {
        return INT32_MAX;
    }
    const size_t top =
        mpz_sizeinbase(mpq_numref(fraction->exact), 10) + (mpq_sgn(fraction->exact) < 0 ? 1U : 0U);
    if (mpz_cmp_ui(mpq_denref(fraction->exact), 1) == 0) {
        return top;
    }
    return top + 1 + mpz_sizeinbase(mpq_denref(fraction->exact), 10);
}

char *fraction_text(Arena *arena, const Fraction *fraction) {
    if (fraction->ends) {
        return fraction_decimal(arena, fraction, PLACES_OF_AN_INTERVAL);
    }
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
    if (fraction->ends) {
        buffer_add_string(out, fraction_text(written->arena, fraction));
        return;
    }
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
static void init_scaled(mpz_ptr scaled, mpq_srcptr exact, unsigned factor, unsigned power) {
    mpz_init(scaled);
    mpz_ui_pow_ui(scaled, 10, power);
    mpz_mul_ui(scaled, scaled, factor);
    mpz_mul(scaled, scaled, mpq_numref(exact));
    mpz_abs(scaled, scaled);
    mpz_tdiv_q(scaled, scaled, mpq_denref(exact));
}

/* Each of these rounds so that, where two numbers give the same text, so do all between them. */
typedef char *Writer(Arena *arena, mpq_srcptr exact, unsigned places);

static char *write_decimal(Arena *arena, mpq_srcptr exact, unsigned places) {
    mpz_t doubled;
    init_scaled(doubled, exact, 2, places);
    return write_rounded(arena, doubled, mpq_sgn(exact) < 0, places);
}

static char *write_percent(Arena *arena, mpq_srcptr exact, unsigned places) {
    mpz_t doubled;
    init_scaled(doubled, exact, 200, places);
    return write_rounded(arena, doubled, mpq_sgn(exact) < 0, places);
}

static char *write_root(Arena *arena, mpq_srcptr exact, unsigned places) {
    mpz_t doubled;
    init_scaled(doubled, exact, mpq_sgn(exact) < 0 ? 0 : 4, 2 * places);
    mpz_sqrt(doubled, doubled);
    return write_rounded(arena, doubled, false, places);
}

static char *write_one_in(Arena *arena, mpq_srcptr chance, unsigned figures) {
    mpq_t times;
    mpz_t doubled;
    mpq_init(times);
    mpq_inv(times, chance);
    init_scaled(doubled, times, 1, 0);
    const size_t length =
        strlen(mpz_get_str(arena_alloc(arena, mpz_sizeinbase(doubled, 10) + 2, 1), 10, doubled));
    const size_t zeroes = length > figures ? length - figures : 0;
    mpz_ui_pow_ui(doubled, 10, (unsigned long)zeroes);
    mpz_mul(mpq_denref(times), mpq_denref(times), doubled);
    mpz_clear(doubled);
    Buffer out = {.arena = arena};
    buffer_add_string(&out, write_decimal(arena, times, 0));
    mpq_clear(times);
    for (size_t i = 0; i < zeroes; i++) {
        buffer_add_char(&out, '0');
    }
    return out.bytes;
}

static char *write_end(Arena *arena, Writer *writer, double end, unsigned places) {
    if (isinf(end)) {
        return arena_string(arena, end < 0 ? "-∞" : "∞");
    }
    mpq_t exact;
    mpq_init(exact);
    mpq_set_d(exact, end);
    char *text = writer(arena, exact, places);
    mpq_clear(exact);
    return text;
}

/* NULL unless both ends give the same. */
static char *write_if_sure(Arena *arena, Writer *writer, const Ends *ends, unsigned places) {
    char *low = write_end(arena, writer, ends->low, places);
    return text_equal(low, write_end(arena, writer, ends->high, places)) ? low : NULL;
}

static char *write_sure_digits(Arena *arena, Writer *writer, const Fraction *fraction,
                               unsigned places) {
    const Ends *ends = fraction->ends;
    if (!ends) {
        return writer(arena, fraction->exact, places);
    }
    char *text = write_if_sure(arena, writer, ends, places);
    text = text ? text : write_if_sure(arena, writer, ends, places + 1);
    while (!text && places-- > 0) {
        text = write_if_sure(arena, writer, ends, places);
    }
    return text ? text
                : arena_printf(arena, "%s–%s", write_end(arena, writer, ends->low, 0),
                               write_end(arena, writer, ends->high, 0));
}

char *fraction_decimal(Arena *arena, const Fraction *fraction, unsigned places) {
    return write_sure_digits(arena, write_decimal, fraction, places);
}

char *fraction_percent(Arena *arena, const Fraction *fraction, unsigned places) {
    return write_sure_digits(arena, write_percent, fraction, places);
}

char *fraction_root(Arena *arena, const Fraction *fraction, unsigned places) {
    return write_sure_digits(arena, write_root, fraction, places);
}

char *fraction_one_in(Arena *arena, const Fraction *chance, unsigned figures) {
    if (fraction_compare_to(chance, 0, 1) <= 0) {
        return NULL;
    }
    if (!chance->ends) {
        return write_one_in(arena, chance->exact, figures);
    }
    char *text = NULL;
    for (; !text && figures > 0; figures--) {
        text = write_if_sure(arena, write_one_in, chance->ends, figures);
    }
    return text;
}
