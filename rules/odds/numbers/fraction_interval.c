#include "rules/odds/numbers/fraction_interval.h"

#include <math.h>
#include <stdbool.h>

/* A sum with 0 is not rounded, and neither is one that comes to 0. */
static double sum_towards(double a, double b, double direction) {
    const double sum = a + b;
    return a == 0 || b == 0 || sum == 0 ? sum : nextafter(sum, direction);
}

Ends ends_add(Ends a, Ends b) {
    return (Ends){sum_towards(a.low, b.low, -INFINITY), sum_towards(a.high, b.high, INFINITY)};
}

Ends ends_subtract(Ends a, Ends b) {
    return ends_add(a, (Ends){-b.high, -b.low});
}

/* Widening never crosses 0, since the sign of a product or quotient is sure. */
static Ends corner(double a, double b, bool divide) {
    if (a == 0 || (b == 0 && !divide)) {
        return (Ends){0, 0};
    }
    const double size = fabs(divide ? a / b : a * b);
    const Ends ends = {nextafter(size, 0), nextafter(size, INFINITY)};
    return !signbit(a) == !signbit(b) ? ends : (Ends){-ends.high, -ends.low};
}

/* Infinity over infinity is no number; fmin and fmax pass over it, and other corners cover it. */
static Ends round_the_corners(Ends a, Ends b, bool divide) {
    Ends all = {INFINITY, -INFINITY};
    for (unsigned i = 0; i < 4; i++) {
        const Ends one = corner(i & 1U ? a.high : a.low, i & 2U ? b.high : b.low, divide);
        all = (Ends){fmin(all.low, one.low), fmax(all.high, one.high)};
    }
    return all;
}

Ends ends_multiply(Ends a, Ends b) {
    return round_the_corners(a, b, false);
}

Ends ends_divide(Ends a, Ends b) {
    if (b.low < 0 && b.high > 0) {
        return (Ends){-INFINITY, INFINITY};
    }
    return round_the_corners(a, (Ends){b.low == 0 ? 0.0 : b.low, b.high == 0 ? -0.0 : b.high},
                             true);
}
