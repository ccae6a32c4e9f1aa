/* Slips that no condition shows: in a count of dice, a pool, or an input's values. */
#include <string.h>

#include "rules/check/slips.h"

enum {
    MOST_KEYS = 200, /* on an axis; a longer one is not searched */
    LONGEST_HEADING = 60
};

/* A number needs no space before `d6`. One that has it, and none round the operator before it, was
 * meant as the end of a longer count; and so was a 1, or a divisor. */
void check_dice_count(Surroundings at, const Expr *dice) {
    const Expr *whole = at.parent;
    const Expr *count = dice->operands[0];
    if (!whole || whole->kind < EXPR_ADD || whole->kind > EXPR_DIVIDE ||
        whole->operands[1] != dice || whole->operands[0]->random || dice->bracketed ||
        !is_number(count) || count->bracketed || whole->bracketed) {
        return;
    }
    const Span left = whole->operands[0]->span;
    const uint32_t count_end = count->span.offset + count->span.length;
    const bool spaced = dice->operands[1]->span.offset > count_end + dice->operands[1]->bracketed;
    const bool tight = count->span.offset == left.offset + left.length + 1;
    if (!spaced || !(tight || count->value.number == 1 || whole->kind == EXPR_DIVIDE)) {
        return;
    }
    Arena *arena = at.forecast->scratch;
    Expr sum = *whole;
    sum.span.length = count_end - whole->span.offset;
    const char *die = expression_text_with(arena, dice, count, "");
    report_warning(at.diagnostics, dice->span, "only the %s counts these dice",
                   expression_text(arena, count));
    report_hint(at.diagnostics, "write '(%s) %s'; or, if that is not meant, '%s%s'",
                expression_text(arena, &sum), die, expression_text(arena, &sum), die);
}

static bool is_one(const Expr *expr) {
    return expr && is_number(expr) && expr->value.number == 1;
}

/* Where only the top face explodes, no added die can beat the one that brought it. */
void check_explosion(Surroundings at) {
    const Pool *pool = &at.step->pool;
    bool best_only = pool->drop.end == END_NONE && !pool->compound;
    for (size_t i = 0; i < at.step->readings.count; i++) {
        const Reading *reading = &at.step->readings.items[i];
        best_only &= is_one(reading->keep.end == END_HIGHEST ? reading->keep.count : reading->nth);
    }
    Possible *die = forecast_field(at.forecast, FIELD_DIE);
    const Possible faces = *die;
    const Stretch numbers = possible_numbers(faces);
    if (!best_only || numbers.low == numbers.high) {
        return;
    }
    Arena *arena = at.forecast->scratch;
    *die = possible_between(arena, numbers.low, numbers.high - 1);
    const bool only_top = forecast_truth(at.forecast, pool->explode) == CAN_FAIL;
    *die = faces;
    if (!only_top) {
        return;
    }
    report_warning(at.diagnostics, pool->explode->span,
                   "this changes nothing: an added die counts apart, and only the highest is kept");
    report_hint(at.diagnostics, "to add it to the die that brought it, write %s",
                node_attribute(at.step->node, "explode") ? "compound=\"yes\"" : "'!!' for '!'");
}

/* Whether the input has each of the words of `heading`, and the axis lacks one. */
static bool is_split(Surroundings at, const Input *input, const Axis *axis, const char *heading) {
    const StringList words = text_split(at.forecast->scratch, heading);
    bool all = words.count > 1;
    bool lacks = false;
    for (size_t i = 0; i < words.count && all; i++) {
        Value value = {0};
        all = rule_value_parse(at.forecast->rule, words.items[i], &value) &&
              value_set_find(&input->values, value, NULL);
        lacks |= value_is_word(value) && !axis_find(axis, value, &(size_t){0});
    }
    return all && lacks;
}

void check_split_heading(Surroundings at, const Expr *key, const Axis *axis) {
    const Rule *rule = at.forecast->rule;
    if (key->kind != EXPR_VARIABLE || key->variable >= rule->inputs.count ||
        axis->count > MOST_KEYS) {
        return;
    }
    const Input *input = &rule->inputs.items[key->variable];
    for (size_t i = 0; i < axis->count; i++) {
        const Key *row = &axis->keys[i];
        const char *heading = row->kind == KEY_TEXT ? row->key : row->label;
        if (!heading || strlen(heading) > LONGEST_HEADING || !is_split(at, input, axis, heading)) {
            continue;
        }
        char *word = arena_copy(at.forecast->scratch, row->key, strlen(row->key));
        for (char *space = strchr(word, ' '); space; space = strchr(space, ' ')) {
            *space = '_';
        }
        report_warning(at.diagnostics, node_value(input->node, "values").span,
                       "each word of '%s' is a value by itself", heading);
        report_hint(at.diagnostics, "write '%s' here, and '%s: %s' in the chart", word, word,
                    heading);
    }
}
