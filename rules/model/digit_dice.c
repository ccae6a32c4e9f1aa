#include "rules/model/digit_dice.h"

// clang-format off
#define UNITS(n) {(n) + 1}, {(n) + 2}, {(n) + 3}, {(n) + 4}, {(n) + 5}, {(n) + 6}
// clang-format on
#define TENS(n)                                                                                    \
    UNITS((n) + 10), UNITS((n) + 20), UNITS((n) + 30), UNITS((n) + 40), UNITS((n) + 50),           \
        UNITS((n) + 60)

const Die *digit_die(int64_t number) {
    /* They are never written to, but a list cannot say so. */
    static Value two[] = {TENS(0)};
    static Value three[] = {TENS(100), TENS(200), TENS(300), TENS(400), TENS(500), TENS(600)};
    static const Die d66 = {.id = "d66", .faces = {two, COUNT_OF(two)}, .digits = 2};
    static const Die d666 = {.id = "d666", .faces = {three, COUNT_OF(three)}, .digits = 3};
    if (number == 66) {
        return &d66;
    }
    return number == 666 ? &d666 : NULL;
}

const Die *fate_die(void) {
    static Value faces[] = {{-1}, {0}, {1}};
    static const Die fate = {.id = "dF", .faces = {faces, COUNT_OF(faces)}};
    return &fate;
}
