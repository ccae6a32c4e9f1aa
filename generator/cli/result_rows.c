#include "generator/cli/result_rows.h"

#include <stdlib.h>

#include "rules/base/text.h"

typedef struct {
    ResultRow row;
    size_t rule_place; /* where its rule first comes among the odds */
} Lined;

static int compare_lined(const void *first, const void *second) {
    const Lined *a = *(const Lined *const *)first;
    const Lined *b = *(const Lined *const *)second;
    if (value_is_word(a->row.result) && value_is_word(b->row.result) &&
        a->rule_place != b->rule_place) {
        return a->rule_place < b->rule_place ? -1 : 1;
    }
    return rule_value_compare(value_is_word(a->row.result) ? a->row.rule : b->row.rule,
                              a->row.result, b->row.result);
}

ResultRows result_rows(Arena *arena, const RuleOdds *all, size_t count) {
    Hash by_text = {.arena = arena};
    LIST(Lined *) lined = {0};
    size_t rule_place = 0;
    for (size_t side = 0; side < count; side++) {
        const Rule *rule = all[side].rule;
        rule_place = rule == all[rule_place].rule ? rule_place : side;
        for (size_t i = 0; i < all[side].odds->count; i++) {
            const Chance *chance = &all[side].odds->chances[i];
            void **slot = hash_slot_string(
                &by_text, text_fold(arena, rule_value_text(arena, rule, chance->result)));
            if (!*slot) {
                Lined *fresh = ARENA_NEW(arena, Lined);
                *fresh =
                    (Lined){{rule, chance->result, ARENA_ARRAY(arena, const Fraction *, count)},
                            rule_place};
                LIST_PUSH(arena, lined, fresh);
                *slot = fresh;
            }
            ((Lined *)*slot)->row.chances[side] = chance->chance;
        }
    }
    if (lined.count > 1) {
        qsort((void *)lined.items, lined.count, sizeof *lined.items, compare_lined);
    }
    ResultRows rows = {0};
    for (size_t i = 0; i < lined.count; i++) {
        LIST_PUSH(arena, rows, lined.items[i]->row);
    }
    return rows;
}

const Fraction *chance_unlisted(Arena *arena, const Odds *odds, Value result) {
    const Fraction *stray =
        odds->bounded ? odds_of(arena, odds, value_unset()) : fraction_new(arena, 0, 1);
    return odds_rest_holds(odds, result)
               ? fraction_add(arena, stray, fraction_between(arena, 0, fraction_high(odds->rest)))
               : stray;
}
