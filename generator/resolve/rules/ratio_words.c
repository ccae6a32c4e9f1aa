#include "generator/resolve/rules/ratio_words.h"

#include "generator/resolve/rules/setting_words.h"

const char *ratio_columns(const Resolver *resolver, int64_t shift) {
    return shift < 0 ? say_count(resolver, "step_columns_left", -(shift + (shift == INT64_MIN)))
                     : say_count(resolver, "step_columns_right", shift);
}

/* "regiment" or "point of armour", of what cannot be negative; else NULL. */
static const char *unit_of(const Teller *teller, const Expr *amount) {
    const char *thing = phrase_one_of(teller, amount);
    return thing || !phrase_is_quantity(teller, amount)
               ? thing
               : TELL(teller, "step_point_of", phrase_bare(teller, amount->variable));
}

/* "1 column left if across a river" */
static const char *one_shift(const Teller *teller, Addend shift) {
    const int64_t way = shift.negative ? -1 : 1;
    const Expr *number = NULL;
    const Expr *cause = shift.expr;
    if (shape_is_small(cause)) {
        return ratio_columns(teller->resolver, way * cause->value.number);
    }
    if (cause->kind == EXPR_MULTIPLY && !cause->named) {
        shape_split_number(cause, &number, &cause);
    }
    if (!number || shape_is_small(number)) {
        const char *columns =
            ratio_columns(teller->resolver, way * (number ? number->value.number : 1));
        if (shape_is_test(cause) || phrase_is_switch(teller, cause)) {
            return TELL(teller, "step_value_if", columns, phrase_test(teller, cause));
        }
        const char *unit = unit_of(teller, cause);
        if (unit) {
            return TELL(teller, "step_for_each", columns, unit);
        }
    }
    return TELL(teller, shift.negative ? "step_columns_back_by" : "step_columns_by",
                phrase_operand(teller, shift.expr));
}

/* "shift 1 column right per gun, 2 columns left if uphill"; or NULL. */
static const char *all_shifts(const Teller *teller, const Expr *ratio) {
    Arena *arena = teller->resolver->arena;
    const Addends shifts =
        ratio->operand_count > 2 ? shape_addends(arena, ratio->operands[2]) : (Addends){0};
    StringList each = {0};
    for (size_t i = 0; i < shifts.count; i++) {
        LIST_PUSH(arena, each, one_shift(teller, shifts.items[i]));
    }
    return each.count > 0 ? TELL(teller, "step_shift", marked_join(teller->resolver, each, ", "))
                          : NULL;
}

static const char *odds_of(const Teller *teller, const Expr *attack, const Expr *defence) {
    return TELL(teller, "step_odds_of", phrase_operand(teller, attack),
                phrase_operand(teller, defence));
}

const char *ratio_phrase(const Teller *teller, const Expr *ratio) {
    const char *odds = odds_of(teller, ratio->operands[0], ratio->operands[1]);
    const char *shifts = all_shifts(teller, ratio);
    return shifts ? TELL(teller, "odds_code_and_label", odds, shifts) : odds;
}

/* Which operand is the one adjusted. */
static size_t adjusted_operand(const Expr *side) {
    const bool commutes = side->kind == EXPR_MULTIPLY || side->kind == EXPR_ADD;
    return commutes && !ratio_strength(side->operands[0]);
}

const Expr *ratio_strength(const Expr *side) {
    if (side->kind == EXPR_VARIABLE) {
        return side->muster ? NULL : side;
    }
    if (side->random || side->named || shape_is_conditional(side) || side->operand_count != 2 ||
        side->kind < EXPR_ADD) {
        return NULL;
    }
    const Expr *first = ratio_strength(side->operands[0]);
    const bool commutes = side->kind == EXPR_MULTIPLY || side->kind == EXPR_ADD;
    return first || !commutes ? first : ratio_strength(side->operands[1]);
}

/* Adds a sentence for each thing that is done to `strength`. False if one has no such form. */
static bool tell_adjustments(const Teller *teller, const Expr *side, const Expr *strength,
                             StringList *sentences) {
    if (side == strength) {
        return true;
    }
    Arena *arena = teller->resolver->arena;
    const size_t inner = adjusted_operand(side);
    const char *change = setting_change(teller, strength->variable,
                                        shape_with_operand(arena, side, inner, strength));
    if (!change || !tell_adjustments(teller, side->operands[inner], strength, sentences)) {
        return false;
    }
    LIST_PUSH(arena, *sentences, change);
    return true;
}

/* What is left to say of one side, after any sentences that adjust it. They would seem to last, so
 * they are only for a variable that nothing else reads, in a rule that runs straight through. */
static const Expr *adjusted(const Teller *teller, const Expr *side, StringList *sentences) {
    const Expr *strength = ratio_strength(side);
    const size_t before = sentences->count;
    bool branches = false;
    for (size_t i = 0; i < teller->rule->steps.count; i++) {
        const Step *step = &teller->rule->steps.items[i];
        branches = branches || step->guard || step->kind == STEP_REPEAT || step->kind == STEP_IF;
    }
    if (strength && !branches &&
        uses_of(teller->resolver, teller->rule)[strength->variable].reads == 1 &&
        tell_adjustments(teller, side, strength, sentences)) {
        return strength;
    }
    sentences->count = before;
    return side;
}

const char *ratio_actions(const Teller *teller, const Expr *ratio) {
    StringList first = {0};
    const Expr *attack = adjusted(teller, ratio->operands[0], &first);
    const Expr *defence = adjusted(teller, ratio->operands[1], &first);
    const char *words = TELL(teller, "step_find_column", odds_of(teller, attack, defence));
    const char *shifts = all_shifts(teller, ratio);
    words = shifts ? TELL(teller, "step_and_last", words, shifts) : words;
    while (first.count > 0) {
        words = actions_then(teller, first.items[--first.count], words);
    }
    return words;
}
