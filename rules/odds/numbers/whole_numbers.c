#include "rules/odds/numbers/whole_numbers.h"

#include <string.h>

void whole_keep(Arena *arena, mpz_ptr kept, mpz_srcptr number) {
    const size_t size = mpz_size(number);
    mp_limb_t *limbs = ARENA_ARRAY(arena, mp_limb_t, size == 0 ? 1 : size);
    if (size > 0) {
        memcpy(limbs, mpz_limbs_read(number), size * sizeof *limbs);
    }
    mpz_roinit_n(kept, limbs, mpz_sgn(number) < 0 ? -(mp_size_t)size : (mp_size_t)size);
}

void whole_apply(void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr), mpz_ptr result, mpz_srcptr a,
                 uint64_t b) {
    const mp_limb_t limbs[] = {(mp_limb_t)b, (mp_limb_t)(b >> 32)};
    mpz_t wide;
    operation(result, a, mpz_roinit_n(wide, limbs, LIMBS_IN_A_WORD));
}

/* For a count of factors of 2 or more: if it does not fit a long, nor does their product fit GMP.
 */
static unsigned long factor_count(uint64_t count) {
    if (!whole_fits(count)) {
        memory_exhausted();
    }
    return (unsigned long)count;
}

void whole_power(mpz_ptr result, uint64_t base, uint64_t exponent) {
    if (whole_fits(base) && whole_fits(exponent)) {
        mpz_ui_pow_ui(result, (unsigned long)base, (unsigned long)exponent);
    } else {
        whole_set(result, base);
        mpz_pow_ui(result, result, base < 2 ? 1 : factor_count(exponent));
    }
}

void whole_binomial(mpz_ptr result, uint64_t all, uint64_t some) {
    if (whole_fits(all)) {
        mpz_bin_uiui(result, (unsigned long)all, (unsigned long)some);
    } else {
        whole_set(result, all);
        mpz_bin_ui(result, result, factor_count(some < all - some ? some : all - some));
    }
}
