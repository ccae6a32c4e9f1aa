#include "generator/resolve/rules/action_words.h"

#define CLAUSE(teller, clauses, id, ...) add_clause(teller, clauses, TELL(teller, id, __VA_ARGS__))

static void add_clause(const Teller *teller, StringList *clauses, const char *clause) {
    LIST_PUSH(teller->resolver->arena, *clauses, clause);
}

bool actions_needed(const Expr *expr) {
    switch (expr->kind) {
    case EXPR_DICE:
    case EXPR_CALL:
    case EXPR_LOOKUP:
        return true;
    case EXPR_ADD:
    case EXPR_SUBTRACT:
    case EXPR_MULTIPLY:
    case EXPR_MIN:
    case EXPR_MAX:
        return expr->operand_count == 2 &&
               actions_needed(expr->operands[expr->operands[0]->random ? 0 : 1]) && expr->random;
    case EXPR_DIVIDE:
    case EXPR_DIVIDE_UP:
        return expr->operands[0]->random && actions_needed(expr->operands[0]);
    default:
        return false;
    }
}

static bool may_read_column(const Rule *rule, const Expr *lookup, const Key *key) {
    const Expr *column = lookup->operand_count > 1 ? lookup->operands[1] : NULL;
    if (!column || key->kind != KEY_WORD) {
        return true;
    }
    if (column->kind == EXPR_VARIABLE && column->variable < rule->inputs.count) {
        return value_set_find(&rule->inputs.items[column->variable].values, key->word, NULL);
    }
    return column->kind != EXPR_VALUE || value_equal(column->value, key->word);
}

static bool may_find_dice(const Rule *rule, const Expr *lookup) {
    const Table *table = lookup->table;
    for (size_t i = 0; table->has_dice && i < table->rows.count * table->columns.count; i++) {
        if (table->cells[i].kind == CELL_DICE &&
            may_read_column(rule, lookup, &table->columns.keys[i % table->columns.count])) {
            return true;
        }
    }
    return false;
}

static void look_up(const Teller *teller, const Expr *lookup, StringList *clauses) {
    const char *title = phrase_title(teller, lookup->table->node, lookup->span);
    const Expr *row = lookup->operands[0];
    const Expr *column = lookup->operand_count > 1 ? lookup->operands[1] : NULL;
    bool named = column && column->kind == EXPR_VALUE;
    if (column && column->random && !row->random && actions_needed(column)) {
        actions_of_value(teller, column, clauses);
        CLAUSE(teller, clauses, "step_look_up_in_row", title, phrase_value(teller, row));
    } else {
        const char *key = say(teller->resolver, "step_that");
        if (row->random && actions_needed(row)) {
            actions_of_value(teller, row, clauses);
        } else {
            key = phrase_value(teller, row);
        }
        const char *crossed = named ? "step_look_up_under" : "step_look_up_in_column";
        CLAUSE(teller, clauses, column ? crossed : "step_look_up", title, key,
               column ? phrase_value(teller, column) : "");
    }
    if (may_find_dice(teller->rule, lookup)) {
        CLAUSE(teller, clauses, "step_roll_cell", "");
    }
}

static void calculate(const Teller *teller, const Expr *expr, StringList *clauses) {
    size_t first = expr->operands[0]->random ? 0 : 1;
    const Expr *other = expr->operands[1 - first];
    bool added = expr->kind == EXPR_ADD || (expr->kind == EXPR_SUBTRACT && first == 0);
    const char *amount = added ? phrase_term(teller, other) : phrase_value(teller, other);
    if (added && shape_is_extreme(other) && !shape_is_open_ended(other)) {
        amount = TELL(teller, "step_brackets", amount); /* its limit is not on the roll too */
    }
    const char *way = say(teller->resolver, expr->kind == EXPR_DIVIDE ? "step_down" : "step_up");
    bool two = shape_is_number(other, 2);
    bool plain = other->kind == EXPR_VALUE;
    actions_of_value(teller, expr->operands[first], clauses);
    switch (expr->kind) {
    case EXPR_ADD:
        CLAUSE(teller, clauses, "step_add", amount);
        break;
    case EXPR_SUBTRACT:
        CLAUSE(teller, clauses, first == 0 ? "step_subtract" : "step_subtract_from", amount);
        break;
    case EXPR_MULTIPLY:
        CLAUSE(teller, clauses, two ? "step_double" : "step_multiply", amount);
        break;
    case EXPR_MIN:
        CLAUSE(teller, clauses, plain ? "step_ceiling" : "step_take_lower", amount);
        break;
    case EXPR_MAX:
        CLAUSE(teller, clauses, plain ? "step_floor" : "step_take_higher", amount);
        break;
    default:
        CLAUSE(teller, clauses, two ? "step_halve" : "step_divide", amount, way);
    }
}

void actions_of_value(const Teller *teller, const Expr *expr, StringList *clauses) {
    if (expr->kind == EXPR_DICE) {
        CLAUSE(teller, clauses, "step_roll", phrase_dice(teller, expr, false));
        if (!shape_is_number(expr->operands[0], 1)) {
            CLAUSE(teller, clauses, "step_add_up", "");
        }
    } else if (expr->kind == EXPR_CALL) {
        CLAUSE(teller, clauses, "step_carry_out", phrase_call(teller, expr));
    } else if (expr->kind == EXPR_LOOKUP) {
        look_up(teller, expr, clauses);
    } else {
        calculate(teller, expr, clauses);
    }
}

/* Whether `expr` compares that field of the die or card at hand. */
static bool compares(const Expr *expr, Field field) {
    return shape_is_comparison(expr) && expr->operands[0]->kind == EXPR_FIELD &&
           expr->operands[0]->field == field;
}

/* Whether it names the faces or cards that it wants. */
static bool picks(const Expr *expr, Field field) {
    bool named = (expr->kind == EXPR_EQUAL || expr->kind == EXPR_IN) && compares(expr, field);
    for (size_t i = 1; named && i < expr->operand_count; i++) {
        named = expr->operands[i]->kind == EXPR_VALUE;
    }
    return named;
}

/* "each 6", "each that shows 4 or more" */
static const char *which_dice(const Teller *teller, const Expr *test) {
    if (picks(test, FIELD_DIE)) {
        return TELL(teller, "step_each_face", phrase_standard(teller, test));
    }
    if (!compares(test, FIELD_DIE)) {
        return TELL(teller, "step_each_die_where", phrase_test(teller, test));
    }
    return TELL(teller, "step_those_of", phrase_standard(teller, test));
}

/* "each Ace", "each Jack, Queen or King of Hearts" */
static const char *which_cards(const Teller *teller, const Expr *test) {
    if (picks(test, FIELD_RANK) || picks(test, FIELD_CARD)) {
        return TELL(teller, "step_each_rank", phrase_standard(teller, test));
    }
    if (picks(test, FIELD_SUIT) || picks(test, FIELD_COLOUR)) {
        return TELL(teller, "step_each_suit", phrase_standard(teller, test));
    }
    for (size_t i = 0; i < 2 && test->kind == EXPR_AND; i++) {
        const Expr *other = test->operands[1 - i];
        bool suit = picks(other, FIELD_SUIT);
        if (picks(test->operands[i], FIELD_RANK) && (suit || picks(other, FIELD_COLOUR))) {
            return TELL(teller, suit ? "step_each_rank_of" : "step_each_rank_in",
                        phrase_standard(teller, test->operands[i]), phrase_standard(teller, other));
        }
    }
    return TELL(teller, "step_each_card_where", phrase_test(teller, test));
}

static const char *portion(const Teller *teller, Portion part) {
    bool highest = part.end == END_HIGHEST;
    if (shape_is_number(part.count, 1)) {
        return say(teller->resolver, highest ? "step_highest" : "step_lowest");
    }
    const char *plain = highest ? "step_highest_few" : "step_lowest_few";
    const char *worked = highest ? "step_highest_as_many" : "step_lowest_as_many";
    return TELL(teller, part.count->kind == EXPR_VALUE ? plain : worked,
                phrase_value(teller, part.count));
}

const char *actions_cards(const Teller *teller, const Step *step) {
    const Expr *count = step->cards;
    for (size_t i = 0; i < 2 && count->kind == EXPR_MIN && count->operand_count == 2; i++) {
        if (count->operands[i]->kind == EXPR_LEFT && count->operands[i]->deck == step->deck) {
            return TELL(teller, "step_or_all_left",
                        phrase_quantity(teller, "step_cards", count->operands[1 - i], ""));
        }
    }
    return phrase_quantity(teller, "step_cards", count, "");
}

void actions_of_pool(const Teller *teller, const Step *step, StringList *clauses) {
    if (step->kind == STEP_DRAW) {
        CLAUSE(teller, clauses, step->readings.count ? "step_draw" : "step_discard",
               actions_cards(teller, step), phrase_deck(teller, step->deck, node_span(step->node)));
        return;
    }
    const Pool *pool = &step->pool;
    StringList groups = {0};
    for (size_t i = 0; i < pool->groups.count; i++) {
        add_clause(teller, &groups,
                   phrase_dice(teller, pool->groups.items[i], pool->groups.count > 1));
    }
    CLAUSE(teller, clauses, "step_roll", say_list(teller->resolver, groups, "and"));
    if (pool->reroll) {
        CLAUSE(teller, clauses, pool->reroll_all ? "step_reroll_all" : "step_reroll",
               which_dice(teller, pool->reroll));
    }
    if (pool->explode) {
        CLAUSE(teller, clauses, pool->cap ? "step_explode" : "step_explode_freely",
               which_dice(teller, pool->explode), pool->cap ? phrase_value(teller, pool->cap) : "");
    }
    if (pool->drop.end != END_NONE) {
        CLAUSE(teller, clauses, "step_drop", portion(teller, pool->drop));
    }
}

static bool is_lone(const Step *step, const Reading *reading) {
    if (step->kind == STEP_DRAW) {
        return shape_is_number(step->cards, 1);
    }
    const Pool *pool = &step->pool;
    return (reading->keep.end != END_NONE && shape_is_number(reading->keep.count, 1)) ||
           (pool->groups.count == 1 && !pool->explode &&
            shape_is_number(pool->groups.items[0]->operands[0], 1));
}

static void take_nth(const Teller *teller, const Expr *nth, StringList *clauses) {
    static const char *const places[] = {"step_highest", "step_second", "step_third"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (shape_is_number(nth, (int64_t)i + 1)) {
            CLAUSE(teller, clauses, "step_take", say(teller->resolver, places[i]));
            return;
        }
    }
    CLAUSE(teller, clauses, "step_take_nth", phrase_value(teller, nth));
}

void actions_of_reading(const Teller *teller, const Step *step, const Reading *reading,
                        StringList *clauses) {
    if (reading->nth) {
        take_nth(teller, reading->nth, clauses);
        return;
    }
    if (reading->keep.end != END_NONE) {
        CLAUSE(teller, clauses, "step_keep", portion(teller, reading->keep));
    }
    bool cards = step->kind == STEP_DRAW;
    bool lone = is_lone(step, reading);
    const Expr *each = reading->each;
    if (!each || (each->kind == EXPR_FIELD && each->field == FIELD_DIE)) {
        bool rest = step->pool.drop.end != END_NONE && reading->keep.end == END_NONE;
        if (!lone) {
            CLAUSE(teller, clauses, rest ? "step_add_up_rest" : "step_add_up", "");
        }
    } else if (lone) {
        CLAUSE(teller, clauses, shape_is_test(each) ? "step_count" : "step_note",
               shape_is_test(each) ? phrase_term(teller, each) : phrase_value(teller, each));
    } else if (shape_is_test(each)) {
        CLAUSE(teller, clauses, "step_count",
               cards ? which_cards(teller, each) : which_dice(teller, each));
    } else {
        CLAUSE(teller, clauses, cards ? "step_score_cards" : "step_score_dice",
               phrase_term(teller, each));
    }
}
