#include "rules/model/ratio_headings.h"

#include <string.h>

enum {
    MOST_DIGITS = 6 /* of a side, with its decimals */
};

typedef struct {
    int64_t attack, defence;
    bool by_colon;
} Ratio;

/* A product might overflow, so this compares continued fractions. */
bool ratio_reaches(int64_t a, int64_t b, int64_t c, int64_t d) {
    if (a / b != c / d || c % d == 0) {
        return a / b >= c / d;
    }
    return a % b != 0 && ratio_reaches(d, c % d, b, a % b);
}

/* Reads `3` or `1.5`, as `*digits` over `*scale`. */
static bool take_side(const char **cursor, int64_t *digits, int64_t *scale) {
    const char *at = text_skip_space(*cursor);
    bool decimals = false;
    *digits = 0;
    *scale = 1;
    for (int count = 0; text_is_digit(*at); count++) {
        if (count == MOST_DIGITS) {
            return false;
        }
        *digits = *digits * 10 + (*at++ - '0');
        *scale *= decimals ? 10 : 1;
        if (!decimals && (*at == '.' || *at == ',') && text_is_digit(at[1])) {
            decimals = true;
            at++;
        }
    }
    *cursor = text_skip_space(at);
    return *digits > 0;
}

static bool ratio_read(const char *text, Ratio *ratio) {
    const char *at = text + strcspn(text, "0123456789");
    int64_t sides[2];
    int64_t scales[2];
    if (text_is_letter(text_next(&text)) || !take_side(&at, &sides[0], &scales[0])) {
        return false;
    }
    const uint32_t mark = text_next(&at);
    if ((mark != ':' && mark != '/' && !text_is_minus(mark)) ||
        !take_side(&at, &sides[1], &scales[1])) {
        return false;
    }
    *ratio = (Ratio){sides[0] * scales[1], sides[1] * scales[0], mark == ':'};
    return !strpbrk(at, "0123456789");
}

const Key *ratio_headings_fault(const Axis *axis, bool *falls) {
    Ratio last = {0};
    bool plain = false; /* 1-2, 3-4 and 5-6 are ranges */
    *falls = false;
    for (size_t i = 0; i < axis->count; i++) {
        Ratio ratio = {0};
        if (!ratio_read(axis->keys[i].text.string, &ratio)) {
            return &axis->keys[i];
        }
        if (i > 0 && ratio_reaches(last.attack, last.defence, ratio.attack, ratio.defence)) {
            *falls = true;
            return &axis->keys[i];
        }
        plain |= ratio.by_colon || ratio.attack > ratio.defence;
        last = ratio;
    }
    return plain ? NULL : axis->keys;
}

bool ratio_headings_read(Arena *arena, Axis *axis, Words *words) {
    if (axis->count == 0 || ratio_headings_fault(axis, &(bool){false})) {
        return false;
    }
    for (size_t i = 0; i < axis->count; i++) {
        Key *key = &axis->keys[i];
        Ratio ratio = {0};
        ratio_read(key->text.string, &ratio);
        key->attack = ratio.attack;
        key->defence = ratio.defence;
        key->ratio = words_add_nameless(arena, words, key->text.string);
    }
    return true;
}
