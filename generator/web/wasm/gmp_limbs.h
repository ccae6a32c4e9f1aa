/* Read before each of GMP's files. It knows nothing of WebAssembly, and would make the product or
 * quotient of two 32-bit limbs from 16-bit halves, though one 64-bit instruction gives it. */
#ifndef GENERATOR_WEB_WASM_GMP_LIMBS_H
#define GENERATOR_WEB_WASM_GMP_LIMBS_H

#define umul_ppmm(high, low, a, b)                                                                 \
    do {                                                                                           \
        const unsigned long long wide_product = (unsigned long long)(UWtype)(a) * (UWtype)(b);     \
        (high) = (UWtype)(wide_product >> 32);                                                     \
        (low) = (UWtype)wide_product;                                                              \
    } while (0)

#define udiv_qrnnd(quotient, remainder, high, low, divisor)                                        \
    do {                                                                                           \
        const unsigned long long wide_dividend = (unsigned long long)(high) << 32 | (UWtype)(low); \
        const UWtype narrow_divisor = (divisor);                                                   \
        const UWtype narrow_quotient = (UWtype)(wide_dividend / narrow_divisor);                   \
        (remainder) = (UWtype)wide_dividend - narrow_quotient * narrow_divisor;                    \
        (quotient) = narrow_quotient;                                                              \
    } while (0)

#define count_leading_zeros(count, limb) ((count) = __builtin_clzl(limb))
#define count_trailing_zeros(count, limb) ((count) = __builtin_ctzl(limb))

#endif
