#include "generator/resolve/rules/expression_words.h"

#include "generator/document/characters.h"
#include "generator/resolve/rules/action_words.h"
#include "generator/resolve/rules/dice_words.h"
#include "rules/base/text.h"

const char *phrase_call(const Teller *teller, const Expr *call) {
    Resolver *resolver = teller->resolver;
    const char *title = phrase_title(teller, call->rule->node, call->span);
    Teller callee = {resolver, call->rule, teller->terse};
    StringList inputs = {0};
    for (size_t i = 0; i < call->operand_count; i++) {
        const Expr *given = call->operands[i];
        const char *value = phrase_value(teller, given);
        const char *name = phrase_variable(&callee, i);
        if (given->kind == EXPR_VALUE && !given->named) {
            LIST_PUSH(resolver->arena, inputs, phrase_setting(&callee, i, given->value));
        } else if (!text_equal(value, name)) {
            LIST_PUSH(resolver->arena, inputs, TELL(teller, "step_taken_as", value, name));
        }
    }
    return inputs.count
               ? TELL(teller, "step_with_inputs", title, marked_join(resolver, inputs, "; "))
               : title;
}

StringList phrase_operands(const Teller *teller, const Expr *expr, size_t first) {
    StringList values = {0};
    for (size_t i = first; i < expr->operand_count; i++) {
        LIST_PUSH(teller->resolver->arena, values, phrase_value(teller, expr->operands[i]));
    }
    return values;
}

static const char *bracketed_if(const Teller *teller, bool loose, const Expr *expr) {
    const char *words = phrase_value(teller, expr);
    return loose ? TELL(teller, "step_brackets", words) : words;
}

const char *phrase_operand(const Teller *teller, const Expr *expr) {
    EitherNumber either = {0};
    if (shape_is_either(expr, &either)) {
        const char *first =
            TELL(teller, "step_value_if", say_integer(teller->resolver, either.then),
                 phrase_test(teller, either.test));
        return TELL(
            teller, "step_brackets",
            TELL(teller, "step_or_else", first, say_integer(teller->resolver, either.otherwise)));
    }
    return bracketed_if(teller,
                        shape_is_sum(expr) || shape_is_conditional(expr) ||
                            shape_is_extreme(expr) || shape_is_open_ended(expr),
                        expr);
}

/* What comes after "times" or "divided by". */
static const char *factor(const Teller *teller, const Expr *expr) {
    bool chained =
        expr->kind == EXPR_MULTIPLY || expr->kind == EXPR_DIVIDE || expr->kind == EXPR_DIVIDE_UP;
    return chained ? bracketed_if(teller, true, expr) : phrase_operand(teller, expr);
}

const char *phrase_term(const Teller *teller, const Expr *expr) {
    if (!shape_is_conditional(expr)) {
        return phrase_value(teller, expr);
    }
    if (shape_is_test(expr)) {
        return TELL(teller, "step_value_if", "1", phrase_test(teller, expr));
    }
    size_t condition = shape_is_test(expr->operands[0]) ? 0 : 1;
    return TELL(teller, "step_value_if", phrase_operand(teller, expr->operands[1 - condition]),
                phrase_test(teller, expr->operands[condition]));
}

/* "+2", "−d6" */
static const char *with_sign(const Teller *teller, const Expr *amount, bool negative) {
    const char *figure = amount ? phrase_amount(teller, amount) : "1";
    if (text_starts_with(figure, MINUS_SIGN)) {
        figure += sizeof MINUS_SIGN - 1;
        negative = !negative;
    }
    return arena_printf(teller->resolver->arena, "%s%s", negative ? MINUS_SIGN : "+",
                        figure + (*figure == '+'));
}

/* A <value> that prints as d3+1. */
static bool is_typed_sum(const Expr *expr) {
    return !expr->named->label && (expr->kind == EXPR_ADD || expr->kind == EXPR_SUBTRACT);
}

/* Whether its words are a figure, which can follow a sign. */
static bool takes_sign(const Expr *expr) {
    if (expr->named) {
        return !expr->named->label && !is_typed_sum(expr);
    }
    return shape_is_figure(expr) || dice_are_plain(expr);
}

const char *phrase_modifier(const Teller *teller, Addend addend, bool to_each) {
    const Expr *amount = NULL;
    const Expr *cause = addend.expr;
    if (takes_sign(cause)) {
        amount = cause;
        cause = NULL;
    } else if (cause->kind == EXPR_MULTIPLY && !cause->named) {
        const size_t side = takes_sign(cause->operands[0]) ? 0 : 1;
        amount = cause->operands[side];
        cause = cause->operands[1 - side];
    }
    if (amount && !takes_sign(amount)) {
        return NULL;
    }
    const char *figure = with_sign(teller, amount, addend.negative);
    figure = to_each ? TELL(teller, "step_to_each", figure) : figure;
    if (!cause) {
        return figure;
    }
    if (shape_is_test(cause) || phrase_is_switch(teller, cause)) {
        return TELL(teller, "step_value_if", figure, phrase_test(teller, cause));
    }
    const char *thing = amount && amount->random ? NULL : phrase_one_of(teller, cause);
    return thing ? TELL(teller, "step_for_each", figure, thing) : NULL;
}

static const char *sum(const Teller *teller, const Expr *expr) {
    const Expr *left = expr->operands[0];
    const Expr *right = expr->operands[1];
    const char *modifier = phrase_modifier(teller, (Addend){right, expr->kind != EXPR_ADD}, false);
    if (modifier && shape_is_conditional(right)) {
        return TELL(teller, "step_aside", phrase_term(teller, left), modifier);
    }
    bool pauses = shape_is_conditional(left) || shape_is_conditional(right) ||
                  shape_is_open_ended(left) ||
                  (shape_is_sum(left) && shape_is_conditional(left->operands[1]));
    return TELL(
        teller, expr->kind == EXPR_ADD ? "step_plus" : "step_minus",
        arena_printf(teller->resolver->arena, "%s%s", phrase_term(teller, left), pauses ? "," : ""),
        shape_is_conditional(right) ? phrase_term(teller, right) : phrase_operand(teller, right));
}

static const char *product(const Teller *teller, const Expr *expr) {
    for (size_t i = 0; i < 2; i++) {
        EitherNumber either = {0};
        if (shape_is_either(expr->operands[i], &either) && either.otherwise == 1) {
            const char *times = TELL(teller, either.then == 2 ? "step_doubled" : "step_multiplied",
                                     say_integer(teller->resolver, either.then));
            return TELL(teller, "odds_code_and_label",
                        phrase_operand(teller, expr->operands[1 - i]),
                        TELL(teller, "step_value_if", times, phrase_test(teller, either.test)));
        }
        if (shape_is_number(expr->operands[i], 2)) {
            return TELL(teller, "step_twice", phrase_operand(teller, expr->operands[1 - i]));
        }
    }
    return TELL(teller, "step_product", phrase_operand(teller, expr->operands[0]),
                factor(teller, expr->operands[1]));
}

static const char *quotient(const Teller *teller, const Expr *expr) {
    const char *top = phrase_operand(teller, expr->operands[0]);
    const char *way = say(teller->resolver, expr->kind == EXPR_DIVIDE ? "step_down" : "step_up");
    if (shape_is_number(expr->operands[1], 2)) {
        return TELL(teller, "step_half", top, way);
    }
    return TELL(teller, "step_quotient", top, factor(teller, expr->operands[1]), way);
}

/* `held` between limits, of which either may be NULL. A limit on a sum says that it is on all of
 * it. */
static const char *limited(const Teller *teller, const Expr *held, const Expr *floor,
                           const Expr *ceiling) {
    const bool bracketed = shape_is_conditional(held) || shape_is_extreme(held);
    const char *which = floor ? "below" : "above";
    const char *id = arena_printf(teller->resolver->arena, "step_never_%s%s",
                                  floor && ceiling ? "outside" : which,
                                  !bracketed && held->kind >= EXPR_NEGATE ? "_in_all" : "");
    return TELL(teller, id, bracketed_if(teller, bracketed, held),
                phrase_value(teller, floor ? floor : ceiling),
                ceiling ? phrase_value(teller, ceiling) : "");
}

static const char *extreme(const Teller *teller, const Expr *expr) {
    bool least = expr->kind == EXPR_MIN;
    const Expr *number = NULL;
    const Expr *other = NULL;
    if (expr->operand_count == 1) {
        return phrase_value(teller, expr->operands[0]);
    }
    if (shape_split_number(expr, &number, &other)) {
        const Expr *second = NULL;
        if (shape_is_extreme(other) && other->kind != expr->kind) {
            shape_split_number(other, &second, &other);
        }
        return limited(teller, other, least ? second : number, least ? number : second);
    }
    const char *two = least ? "step_lower_of" : "step_higher_of";
    const char *more = least ? "step_lowest_of" : "step_highest_of";
    return TELL(teller, expr->operand_count == 2 ? two : more,
                say_list(teller->resolver, phrase_operands(teller, expr, 0), "and"));
}

const char *phrase_columns(const Resolver *resolver, int64_t shift) {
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
        return phrase_columns(teller->resolver, way * cause->value.number);
    }
    if (cause->kind == EXPR_MULTIPLY && !cause->named) {
        shape_split_number(cause, &number, &cause);
    }
    if (!number || shape_is_small(number)) {
        const char *columns =
            phrase_columns(teller->resolver, way * (number ? number->value.number : 1));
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

const char *phrase_shifts(const Teller *teller, const Expr *ratio) {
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

static const char *odds_column(const Teller *teller, const Expr *ratio) {
    const char *odds = TELL(teller, "step_odds_of", phrase_operand(teller, ratio->operands[0]),
                            phrase_operand(teller, ratio->operands[1]));
    const char *shifts = phrase_shifts(teller, ratio);
    return shifts ? TELL(teller, "odds_code_and_label", odds, shifts) : odds;
}

const char *phrase_key(const Teller *teller, const Axis *axis, const Expr *key) {
    const char *ratio =
        key->kind == EXPR_VALUE ? name_as_ratio(teller->resolver, axis, key->value) : NULL;
    return ratio ? ratio : phrase_value(teller, key);
}

static const char *entry(const Teller *teller, const Expr *lookup) {
    const char *title = phrase_chart(teller, lookup);
    const char *row = phrase_key(teller, &lookup->table->rows, lookup->operands[0]);
    if (lookup->operand_count == 1) {
        return TELL(teller, "step_entry", title, row);
    }
    const Expr *column = lookup->operands[1];
    bool named = column->kind == EXPR_VALUE && value_is_word(column->value);
    return TELL(teller, named ? "step_entry_named" : "step_entry_crossed", title, row,
                phrase_key(teller, &lookup->table->columns, column));
}

const char *phrase_amount(const Teller *teller, const Expr *expr) {
    if (expr->named) {
        const char *typed = phrase_named(teller, expr, false);
        return is_typed_sum(expr) ? TELL(teller, "step_brackets", typed) : typed;
    }
    return dice_are_plain(expr) ? dice_formula(teller, expr) : phrase_term(teller, expr);
}

const char *phrase_value(const Teller *teller, const Expr *expr) {
    Resolver *resolver = teller->resolver;
    if (expr->named) {
        const char *typed = phrase_amount(teller, expr);
        return expr->random ? TELL(teller, "step_roll_of", typed) : typed;
    }
    if (shape_is_conditional(expr)) {
        return TELL(teller, "step_or_none", phrase_term(teller, expr));
    }
    switch (expr->kind) {
    case EXPR_VALUE:
        return name_in_short(resolver, teller->rule, expr->value);
    case EXPR_VARIABLE:
        return expr->muster
                   ? TELL(teller, "step_figures_left", phrase_variable(teller, expr->variable))
                   : phrase_variable(teller, expr->variable);
    case EXPR_UNIT:
        return say(resolver, "step_its_unit");
    case EXPR_STATISTIC:
        return phrase_statistic_value(teller, expr);
    case EXPR_RATIO:
        return odds_column(teller, expr);
    case EXPR_ROLL:
        return TELL(teller, "step_roll_thus", actions_sentence(teller, expr));
    case EXPR_FIELD:
        return say(resolver, arena_printf(resolver->arena, "step_its_%s", field_name(expr->field)));
    case EXPR_RESULT:
        return say(resolver, "step_the_result");
    case EXPR_LEFT:
        return TELL(teller, "step_cards_left", phrase_deck(teller, expr->deck, expr->span));
    case EXPR_DICE:
        return dice_are_plain(expr) ? TELL(teller, "step_plain_roll", dice_formula(teller, expr))
                                    : TELL(teller, "step_roll_of", dice_phrase(teller, expr));
    case EXPR_LOOKUP:
        return entry(teller, expr);
    case EXPR_CALL:
        return TELL(teller, "step_result_of", phrase_call(teller, expr));
    case EXPR_NEGATE:
        return TELL(teller, "step_negative", phrase_operand(teller, expr->operands[0]));
    case EXPR_ABS:
        if (expr->operands[0]->kind == EXPR_SUBTRACT) {
            return TELL(teller, "step_difference",
                        say_list(resolver, phrase_operands(teller, expr->operands[0], 0), "and"));
        }
        return TELL(teller, "step_unsigned", phrase_operand(teller, expr->operands[0]));
    case EXPR_ADD:
    case EXPR_SUBTRACT:
        return sum(teller, expr);
    case EXPR_MULTIPLY:
        return product(teller, expr);
    case EXPR_DIVIDE:
    case EXPR_DIVIDE_UP:
        return quotient(teller, expr);
    case EXPR_MOD:
        return TELL(teller, "step_remainder", phrase_operand(teller, expr->operands[0]),
                    factor(teller, expr->operands[1]));
    case EXPR_MIN:
    case EXPR_MAX:
        return extreme(teller, expr);
    default:
        return "";
    }
}
