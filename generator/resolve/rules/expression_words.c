#include "generator/resolve/rules/expression_words.h"

#include <string.h>

#include "rules/base/text.h"
#include "rules/model/digit_dice.h"
#include "rules/model/evaluate.h"

#define MOST_FACES_LISTED 20

static const char *variable_name(const Teller *teller, size_t variable) {
    return name_of_variable(teller->resolver, teller->rule, variable);
}

static bool names(const Teller *teller, const Expr *expr, const char *things) {
    return expr->kind == EXPR_VARIABLE &&
           text_lists(text_fold(teller->resolver->arena, variable_name(teller, expr->variable)),
                      things);
}

static bool is_plural(const Teller *teller, size_t variable) {
    const char *name = variable_name(teller, variable);
    return text_lists(text_fold(teller->resolver->arena, name), "dice") ||
           name_in_singular(teller->resolver, name);
}

/* A name such as n or a1. */
static bool is_symbol(const char *name) {
    return strlen(name) <= 2;
}

/* Whether "the" can stand before it, as it cannot before "ours" or "mended". */
static bool is_noun(const char *name) {
    size_t length = strlen(name);
    bool participle = length > 4 && !strchr(name, ' ') && text_equal(name + length - 2, "ed") &&
                      name[length - 3] != 'e';
    bool owned = text_starts_with(name, "own ") || text_starts_with(name, "our ") ||
                 text_starts_with(name, "your ") || text_starts_with(name, "their ") ||
                 text_starts_with(name, "the ");
    return !is_symbol(name) && !participle && !owned &&
           !text_lists("ours yours theirs needs", name);
}

const char *phrase_variable(const Teller *teller, size_t variable) {
    const char *name = variable_name(teller, variable);
    const char *italic = marked_italic(teller->resolver, name);
    return is_noun(name) ? TELL(teller, "step_the", italic) : italic;
}

const char *phrase_about(const Teller *teller, const char *id, size_t variable,
                         const char *second) {
    if (is_plural(teller, variable)) {
        id = arena_printf(teller->resolver->arena, "%s_plural", id);
    }
    return TELL(teller, id, phrase_variable(teller, variable), second);
}

const char *phrase_deck(const Teller *teller, size_t deck, Span place) {
    const Deck *named = teller->rule->decks.items[deck];
    if (!resolver_may_refer(teller->resolver, named->node, place)) {
        return "";
    }
    const char *name = named->title ? prose_string(teller->resolver, named->title)
                                    : name_as_noun(teller->resolver, named->id);
    const char *italic = marked_italic(teller->resolver, name);
    return text_starts_with(name, "The ") ? italic : TELL(teller, "step_the", italic);
}

const char *phrase_title(const Teller *teller, const Node *node, Span place) {
    if (!resolver_may_refer(teller->resolver, node, place)) {
        return "";
    }
    const Table *table = scenario_table_at(teller->resolver->kit->scenario, node);
    if (table && !table->title && table->columns.count == 1) {
        const Key *heading = &table->columns.keys[0];
        return TELL(teller, "step_title",
                    prose_string(teller->resolver, heading->label ? heading->label : heading->key));
    }
    return TELL(teller, "step_title", prose_name(teller->resolver, node).string);
}

static const char *each_of(const Teller *teller, const Expr *expr) {
    if (expr->kind != EXPR_VARIABLE) {
        return NULL;
    }
    const char *one = name_in_singular(teller->resolver, variable_name(teller, expr->variable));
    return one ? marked_italic(teller->resolver, one) : NULL;
}

const char *phrase_quantity(const Teller *teller, const char *kind, const Expr *count,
                            const char *detail) {
    Arena *arena = teller->resolver->arena;
    const Expr *number = NULL;
    const Expr *other = NULL;
    if (count->kind == EXPR_MIN && shape_split_number(count, &number, &other)) {
        return TELL(teller, "step_at_most_so_many", phrase_quantity(teller, kind, other, detail),
                    phrase_value(teller, number));
    }

    bool multiple = count->kind == EXPR_MULTIPLY && shape_split_number(count, &number, &other);
    if (multiple && shape_is_test(other)) {
        return TELL(teller, "step_value_if", phrase_quantity(teller, kind, number, detail),
                    phrase_test(teller, other));
    }
    if (multiple && each_of(teller, other)) {
        return TELL(teller, "step_for_each", phrase_quantity(teller, kind, number, detail),
                    each_of(teller, other));
    }
    if (each_of(teller, count) &&
        !(text_equal(kind, "step_cards") && names(teller, count, "cards"))) {
        const char *one = TELL(teller, arena_printf(arena, "%s_one", kind), "", detail);
        return TELL(teller, "step_for_each", one, each_of(teller, count));
    }
    const char *form = "as_many";
    if (shape_is_number(count, 1)) {
        form = "single";
    } else if (count->kind == EXPR_VALUE || (count->kind == EXPR_VARIABLE &&
                                             is_symbol(variable_name(teller, count->variable)))) {
        form = "several";
    }
    return TELL(teller, arena_printf(arena, "%s_%s", kind, form), phrase_value(teller, count),
                detail);
}

static const char *own_die(const Teller *teller, const Die *die) {
    StringList faces = {0};
    for (size_t i = 0; i < die->faces.count; i++) {
        LIST_PUSH(teller->resolver->arena, faces,
                  name_of_value(teller->resolver, teller->rule, die->faces.items[i]));
    }
    return marked_join(teller->resolver, faces, ", ");
}

static const char *dice_by_number(const Teller *teller, const Expr *count, const char *number) {
    const char *name = TELL(teller, "step_die_name", number);
    if (count->kind == EXPR_VALUE && !shape_is_number(count, 1)) {
        return arena_printf(teller->resolver->arena, "%s%s", phrase_value(teller, count), name);
    }
    return phrase_quantity(teller, "step_named_dice", count, name);
}

const char *phrase_dice(const Teller *teller, const Expr *dice, bool by_name) {
    Resolver *resolver = teller->resolver;
    const Expr *count = dice->operands[0];
    if (dice->die && dice->die->digits > 0) {
        return dice_by_number(teller, count, dice->die->id + 1);
    }
    if (dice->die) {
        if (!resolver_may_refer(resolver, dice->die->node, dice->span)) {
            return "";
        }
        if (dice->die->faces.count > MOST_FACES_LISTED) {
            return phrase_quantity(teller, "step_named_dice", count,
                                   phrase_title(teller, dice->die->node, dice->span));
        }
        return phrase_quantity(teller, "step_marked_dice", count, own_die(teller, dice->die));
    }
    const Expr *sides = dice->operands[1];
    if (shape_is_number(sides, 6) && !by_name) {
        return names(teller, count, "dice") ? phrase_value(teller, count)
                                            : phrase_quantity(teller, "step_dice", count, "");
    }
    if (sides->kind != EXPR_VALUE || digit_die(sides->value.number)) {
        return TELL(teller, "step_with_sides", phrase_quantity(teller, "step_dice", count, ""),
                    phrase_value(teller, sides));
    }
    return dice_by_number(teller, count, phrase_value(teller, sides));
}

const char *phrase_call(const Teller *teller, const Expr *call) {
    Resolver *resolver = teller->resolver;
    const char *title = phrase_title(teller, call->rule->node, call->span);
    Teller callee = {resolver, call->rule};
    StringList inputs = {0};
    for (size_t i = 0; i < call->operand_count; i++) {
        const Expr *given = call->operands[i];
        const char *value = phrase_value(teller, given);
        const char *name = phrase_variable(&callee, i);
        if (given->kind == EXPR_VALUE) {
            LIST_PUSH(resolver->arena, inputs,
                      name_of_setting(resolver, call->rule, i, given->value));
        } else if (!text_equal(value, name)) {
            LIST_PUSH(resolver->arena, inputs, TELL(teller, "step_taken_as", value, name));
        }
    }
    return inputs.count
               ? TELL(teller, "step_with_inputs", title, marked_join(resolver, inputs, "; "))
               : title;
}

static StringList values_from(const Teller *teller, const Expr *expr, size_t first) {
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

/* In brackets, if its own words could run into those round it. */
static const char *operand(const Teller *teller, const Expr *expr) {
    return bracketed_if(teller,
                        shape_is_sum(expr) || shape_is_conditional(expr) ||
                            shape_is_extreme(expr) || shape_is_open_ended(expr),
                        expr);
}

/* What comes after "times" or "divided by". */
static const char *factor(const Teller *teller, const Expr *expr) {
    bool chained =
        expr->kind == EXPR_MULTIPLY || expr->kind == EXPR_DIVIDE || expr->kind == EXPR_DIVIDE_UP;
    return chained ? bracketed_if(teller, true, expr) : operand(teller, expr);
}

const char *phrase_term(const Teller *teller, const Expr *expr) {
    if (!shape_is_conditional(expr)) {
        return phrase_value(teller, expr);
    }
    if (shape_is_test(expr)) {
        return TELL(teller, "step_value_if", "1", phrase_test(teller, expr));
    }
    size_t condition = shape_is_test(expr->operands[0]) ? 0 : 1;
    return TELL(teller, "step_value_if", operand(teller, expr->operands[1 - condition]),
                phrase_test(teller, expr->operands[condition]));
}

static const char *sum(const Teller *teller, const Expr *expr) {
    const Expr *left = expr->operands[0];
    const Expr *right = expr->operands[1];
    bool pauses = shape_is_conditional(left) || shape_is_conditional(right) ||
                  shape_is_open_ended(left) ||
                  (shape_is_sum(left) && shape_is_conditional(left->operands[1]));
    return TELL(
        teller, expr->kind == EXPR_ADD ? "step_plus" : "step_minus",
        arena_printf(teller->resolver->arena, "%s%s", phrase_term(teller, left), pauses ? "," : ""),
        shape_is_conditional(right) ? phrase_term(teller, right) : operand(teller, right));
}

static const char *product(const Teller *teller, const Expr *expr) {
    for (size_t i = 0; i < 2; i++) {
        if (shape_is_number(expr->operands[i], 2)) {
            return TELL(teller, "step_twice", operand(teller, expr->operands[1 - i]));
        }
    }
    return TELL(teller, "step_product", operand(teller, expr->operands[0]),
                factor(teller, expr->operands[1]));
}

static const char *quotient(const Teller *teller, const Expr *expr) {
    const char *top = operand(teller, expr->operands[0]);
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
                say_list(teller->resolver, values_from(teller, expr, 0), "and"));
}

static const char *phrase_key(const Teller *teller, const Axis *axis, const Expr *key) {
    const char *ratio =
        key->kind == EXPR_VALUE ? name_as_ratio(teller->resolver, axis, key->value) : NULL;
    return ratio ? ratio : phrase_value(teller, key);
}

static const char *entry(const Teller *teller, const Expr *lookup) {
    const char *title = phrase_title(teller, lookup->table->node, lookup->span);
    const char *row = phrase_key(teller, &lookup->table->rows, lookup->operands[0]);
    if (lookup->operand_count == 1) {
        return TELL(teller, "step_entry", title, row);
    }
    const Expr *column = lookup->operands[1];
    bool named = column->kind == EXPR_VALUE && value_is_word(column->value);
    return TELL(teller, named ? "step_entry_named" : "step_entry_crossed", title, row,
                phrase_key(teller, &lookup->table->columns, column));
}

const char *phrase_value(const Teller *teller, const Expr *expr) {
    Resolver *resolver = teller->resolver;
    if (shape_is_conditional(expr)) {
        return TELL(teller, "step_or_none", phrase_term(teller, expr));
    }
    switch (expr->kind) {
    case EXPR_VALUE:
        return name_in_short(resolver, teller->rule, expr->value);
    case EXPR_VARIABLE:
        return phrase_variable(teller, expr->variable);
    case EXPR_FIELD:
        return say(resolver, arena_printf(resolver->arena, "step_its_%s", field_name(expr->field)));
    case EXPR_RESULT:
        return say(resolver, "step_the_result");
    case EXPR_LEFT:
        return TELL(teller, "step_cards_left", phrase_deck(teller, expr->deck, expr->span));
    case EXPR_DICE:
        return TELL(teller, "step_roll_of", phrase_dice(teller, expr, false));
    case EXPR_LOOKUP:
        return entry(teller, expr);
    case EXPR_CALL:
        return TELL(teller, "step_result_of", phrase_call(teller, expr));
    case EXPR_NEGATE:
        return TELL(teller, "step_negative", operand(teller, expr->operands[0]));
    case EXPR_ABS:
        if (expr->operands[0]->kind == EXPR_SUBTRACT) {
            return TELL(teller, "step_difference",
                        say_list(resolver, values_from(teller, expr->operands[0], 0), "and"));
        }
        return TELL(teller, "step_unsigned", operand(teller, expr->operands[0]));
    case EXPR_ADD:
    case EXPR_SUBTRACT:
        return sum(teller, expr);
    case EXPR_MULTIPLY:
        return product(teller, expr);
    case EXPR_DIVIDE:
    case EXPR_DIVIDE_UP:
        return quotient(teller, expr);
    case EXPR_MOD:
        return TELL(teller, "step_remainder", operand(teller, expr->operands[0]),
                    factor(teller, expr->operands[1]));
    case EXPR_MIN:
    case EXPR_MAX:
        return extreme(teller, expr);
    default:
        return "";
    }
}

/* The one value that a look-up with fixed keys can give, or NULL. */
static const Cell *fixed_cell(const Teller *teller, const Expr *expr) {
    Value keys[2];
    bool fixed = expr->kind == EXPR_LOOKUP;
    for (size_t i = 0; fixed && i < expr->operand_count; i++) {
        fixed = expr->operands[i]->kind == EXPR_VALUE;
        keys[i] = expr->operands[i]->value;
    }
    fixed = fixed && resolver_may_refer(teller->resolver, expr->table->node, expr->span);
    Fault fault = {0};
    const Cell *cell = fixed ? table_lookup(expr->table, keys, expr->operand_count, &fault) : NULL;
    return cell && cell->kind == CELL_VALUE ? cell : NULL;
}

static const char *standard(const Teller *teller, const Expr *expr, bool denied) {
    if (expr->kind == EXPR_IN) {
        const char *list = say_list(teller->resolver, values_from(teller, expr, 1), "or");
        return denied ? TELL(teller, "step_other_than", list) : list;
    }
    const Expr *limit = expr->operands[1];
    const Cell *cell = fixed_cell(teller, limit);
    const char *bound = cell ? name_in_short(teller->resolver, teller->rule, cell->value)
                             : phrase_value(teller, limit);
    bool plain = cell || limit->kind == EXPR_VALUE;
    if (shape_is_conditional(limit) ||
        (shape_is_sum(limit) && shape_is_conditional(limit->operands[1]))) {
        bound = TELL(teller, "step_brackets", bound);
    }
    switch (denied ? shape_opposite(expr->kind) : expr->kind) {
    case EXPR_UNEQUAL:
        return TELL(teller, "step_other_than", bound);
    case EXPR_ABOVE:
        return TELL(teller, "step_more_than", bound);
    case EXPR_BELOW:
        return TELL(teller, "step_less_than", bound);
    case EXPR_AT_LEAST:
        return TELL(teller, plain ? "step_or_more" : "step_at_least", bound);
    case EXPR_AT_MOST:
        return TELL(teller, plain ? "step_or_less" : "step_at_most", bound);
    default:
        return plain ? bound : TELL(teller, "step_equal_to", bound);
    }
}

const char *phrase_standard(const Teller *teller, const Expr *comparison) {
    return standard(teller, comparison, false);
}

/* "There are no hits" and "the pack is empty"; NULL for a thing that is not counted. */
static const char *presence(const Teller *teller, const Expr *expr, bool any) {
    if (expr->kind == EXPR_LEFT) {
        return TELL(teller, any ? "step_deck_has_cards" : "step_deck_is_empty",
                    phrase_deck(teller, expr->deck, expr->span));
    }
    if (expr->kind != EXPR_VARIABLE || !is_plural(teller, expr->variable)) {
        return NULL;
    }
    return TELL(teller, any ? "step_there_are_any" : "step_there_are_none",
                marked_italic(teller->resolver, variable_name(teller, expr->variable)));
}

static const char *statement(const Teller *teller, const Expr *subject, const char *what) {
    return subject->kind == EXPR_VARIABLE
               ? phrase_about(teller, "step_is", subject->variable, what)
               : TELL(teller, "step_is",
                      bracketed_if(teller, shape_is_conditional(subject), subject), what);
}

static const char *comparison(const Teller *teller, const Expr *expr, bool denied) {
    ExprKind kind = denied ? shape_opposite(expr->kind) : expr->kind;
    const char *words = NULL;
    if (kind != EXPR_IN && kind != EXPR_BELOW && kind != EXPR_AT_LEAST &&
        shape_is_number(expr->operands[1], 0)) {
        words = presence(teller, expr->operands[0], kind == EXPR_ABOVE || kind == EXPR_UNEQUAL);
    }
    return words ? words : statement(teller, expr->operands[0], standard(teller, expr, denied));
}

static const char *test(const Teller *teller, const Expr *expr, bool denied);

static void gather_clauses(const Teller *teller, const Expr *expr, bool denied,
                           StringList *clauses) {
    for (size_t i = 0; i < expr->operand_count; i++) {
        const Expr *part = expr->operands[i];
        if (part->kind == expr->kind) {
            gather_clauses(teller, part, denied, clauses);
            continue;
        }
        const char *words = test(teller, part, denied);
        while (part->kind == EXPR_NOT) {
            part = part->operands[0];
        }
        bool joins = part->kind == EXPR_AND || part->kind == EXPR_OR;
        LIST_PUSH(teller->resolver->arena, *clauses,
                  joins ? TELL(teller, "step_brackets", words) : words);
    }
}

static const char *test(const Teller *teller, const Expr *expr, bool denied) {
    if (expr->kind == EXPR_NOT) {
        return test(teller, expr->operands[0], !denied);
    }
    if (expr->kind == EXPR_AND || expr->kind == EXPR_OR) {
        StringList clauses = {0};
        gather_clauses(teller, expr, denied, &clauses);
        return say_list(teller->resolver, clauses,
                        (expr->kind == EXPR_AND) != denied ? "and" : "or");
    }
    if (shape_is_comparison(expr)) {
        return comparison(teller, expr, denied);
    }
    const char *words = presence(teller, expr, !denied);
    return words ? words
                 : statement(teller, expr, denied ? "0" : TELL(teller, "step_other_than", "0"));
}

const char *phrase_test(const Teller *teller, const Expr *expr) {
    return test(teller, expr, false);
}
