/* The headings of a combat results table: 1:2, 1:1, 3:2, 2:1. */
#ifndef RULES_MODEL_RATIO_HEADINGS_H
#define RULES_MODEL_RATIO_HEADINGS_H

#include "rules/model/table.h"

/* If all the headings are ratios, and rise, gives each its two sides and a word; the words follow
 * one another. `3-1`, `1.5:1`, `4:1+` and `1:3 or less` count too. */
bool ratio_headings_read(Arena *arena, Axis *axis, Words *words);

static inline bool axis_has_ratios(const Axis *axis) {
    return axis->count > 0 && value_is_word(axis->keys[0].ratio);
}

/* The first heading that keeps it from having them; or NULL. `*falls` says that it is a ratio, but
 * no higher than the last. */
const Key *ratio_headings_fault(const Axis *axis, bool *falls);

/* Whether a to b is at least c to d. All are above 0. */
bool ratio_reaches(int64_t a, int64_t b, int64_t c, int64_t d);

#endif
