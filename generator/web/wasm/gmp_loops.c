/* The loops in which GMP spends its time, linked in place of its own. Those find each carry by
 * comparing 32-bit limbs, where WebAssembly can keep it in the top half of a 64-bit sum. Each
 * returns the carry or borrow out of the last limb. */
#include <stdint.h>

typedef uint32_t Limb;

Limb limbs_add(Limb *to, const Limb *a, const Limb *b, long count) __asm__("__gmpn_add_n");
Limb limbs_subtract(Limb *to, const Limb *a, const Limb *b, long count) __asm__("__gmpn_sub_n");
Limb limbs_multiply(Limb *to, const Limb *a, long count, Limb by) __asm__("__gmpn_mul_1");
Limb limbs_add_product(Limb *to, const Limb *a, long count, Limb by) __asm__("__gmpn_addmul_1");
Limb limbs_take_product(Limb *to, const Limb *a, long count, Limb by) __asm__("__gmpn_submul_1");

Limb limbs_add(Limb *to, const Limb *a, const Limb *b, long count) {
    uint64_t carry = 0;
#pragma GCC unroll 4
    for (long i = 0; i < count; i++) {
        carry += (uint64_t)a[i] + b[i];
        to[i] = (Limb)carry;
        carry >>= 32;
    }
    return (Limb)carry;
}

Limb limbs_subtract(Limb *to, const Limb *a, const Limb *b, long count) {
    uint64_t borrow = 0;
#pragma GCC unroll 4
    for (long i = 0; i < count; i++) {
        const uint64_t difference = (uint64_t)a[i] - b[i] - borrow;
        to[i] = (Limb)difference;
        borrow = difference >> 63;
    }
    return (Limb)borrow;
}

Limb limbs_multiply(Limb *to, const Limb *a, long count, Limb by) {
    uint64_t carry = 0;
#pragma GCC unroll 4
    for (long i = 0; i < count; i++) {
        carry += (uint64_t)a[i] * by;
        to[i] = (Limb)carry;
        carry >>= 32;
    }
    return (Limb)carry;
}

/* The largest product and two more limbs just fit in 64 bits. */
Limb limbs_add_product(Limb *to, const Limb *a, long count, Limb by) {
    uint64_t carry = 0;
#pragma GCC unroll 4
    for (long i = 0; i < count; i++) {
        carry += (uint64_t)a[i] * by + to[i];
        to[i] = (Limb)carry;
        carry >>= 32;
    }
    return (Limb)carry;
}

/* Taking from a number is adding to its complement. */
Limb limbs_take_product(Limb *to, const Limb *a, long count, Limb by) {
    uint64_t borrow = 0;
#pragma GCC unroll 4
    for (long i = 0; i < count; i++) {
        borrow += (uint64_t)a[i] * by + (Limb)~to[i];
        to[i] = (Limb)~borrow;
        borrow >>= 32;
    }
    return (Limb)borrow;
}
