#include "generator/resolve/rules/dice_words.h"

#include <string.h>

#include "rules/base/text.h"
#include "rules/model/digit_dice.h"

#define MOST_FACES_LISTED 20

static bool is_numeral(const Teller *teller, const Expr *count) {
    return count->named ? !count->named->label && !count->random
                        : count->kind == EXPR_VALUE || phrase_is_symbol(teller, count);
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
    for (size_t i = 0; i < 2 && count->kind == EXPR_MULTIPLY && !count->named; i++) {
        const Expr *each = count->operands[1 - i];
        other = count->operands[i];
        if (shape_is_test(other) && is_numeral(teller, each)) {
            return TELL(teller, "step_value_if", phrase_quantity(teller, kind, each, detail),
                        phrase_test(teller, other));
        }
        if (phrase_one_of(teller, other) && !each->random && each->kind < EXPR_AND) {
            const bool twofold = phrase_one_of(teller, each) || !is_numeral(teller, each);
            return TELL(teller, twofold ? "step_for_every" : "step_for_each",
                        phrase_quantity(teller, kind, each, detail), phrase_one_of(teller, other));
        }
    }
    const char *thing = phrase_one_of(teller, count);
    if (thing &&
        !(text_equal(kind, "step_cards") && strstr(thing, say(teller->resolver, "list_cards")))) {
        return TELL(teller, "step_for_each",
                    TELL(teller, arena_printf(arena, "%s_one", kind), "", detail), thing);
    }
    if (dice_are_plain(count) && !strstr(kind, "dice")) {
        return TELL(teller, arena_printf(arena, "%s_several", kind), dice_formula(teller, count),
                    detail);
    }
    const char *form = is_numeral(teller, count) ? "several" : "as_many";
    if (count->kind == EXPR_VALUE && is_numeral(teller, count) && count->value.number == 1) {
        form = "single";
    }
    return TELL(teller, arena_printf(arena, "%s_%s", kind, form), phrase_value(teller, count),
                detail);
}

/* "d6"; NULL for a die that needs more words. */
static const char *die_name(const Teller *teller, const Expr *dice) {
    if (dice->die) {
        return dice->die->node ? NULL : TELL(teller, "step_die_name", dice->die->id + 1);
    }
    const Expr *sides = dice->operands[1];
    if (sides->named && sides->named->cell.kind == CELL_DICE) {
        return TELL(teller, "step_die_name", say_integer(teller->resolver, sides->value.number));
    }
    return shape_is_figure(sides) && !digit_die(sides->value.number)
               ? TELL(teller, "step_die_name", phrase_value(teller, sides))
               : NULL;
}

bool dice_are_plain(const Expr *expr) {
    if (expr->kind != EXPR_DICE || expr->named || !shape_is_figure(expr->operands[0])) {
        return false;
    }
    return expr->die
               ? !expr->die->node
               : shape_is_figure(expr->operands[1]) && !digit_die(expr->operands[1]->value.number);
}

const char *dice_formula(const Teller *teller, const Expr *dice) {
    const Expr *count = dice->operands[0];
    return arena_printf(teller->resolver->arena, "%s%s",
                        shape_is_number(count, 1) ? "" : phrase_value(teller, count),
                        die_name(teller, dice));
}

static const char *own_dice(const Teller *teller, const Expr *dice) {
    const Die *die = dice->die;
    if (!resolver_may_refer(teller->resolver, die->node, dice->span)) {
        return "";
    }
    if (die->faces.count > MOST_FACES_LISTED) {
        return phrase_quantity(teller, "step_named_dice", dice->operands[0],
                               phrase_title(teller, die->node, dice->span));
    }
    StringList faces = {0};
    for (size_t i = 0; i < die->faces.count; i++) {
        LIST_PUSH(teller->resolver->arena, faces,
                  name_of_value(teller->resolver, teller->rule, die->faces.items[i]));
    }
    return phrase_quantity(teller, "step_marked_dice", dice->operands[0],
                           marked_join(teller->resolver, faces, ", "));
}

static const char *dice_by_sides(const Teller *teller, const Expr *count, const Expr *sides) {
    const bool stated = sides->kind == EXPR_STATISTIC && sides->statistic->kind == STATISTIC_SIDES;
    if (stated && shape_is_number(count, 1)) {
        return phrase_statistic_dice(teller, sides);
    }
    return TELL(teller, stated ? "step_of_kind" : "step_with_sides",
                phrase_quantity(teller, "step_dice", count, ""), phrase_value(teller, sides));
}

/* "2 d6" is written "2d6". */
static const char *closed_up(const Teller *teller, const char *words, const char *name) {
    const char *gap = strstr(words, arena_printf(teller->resolver->arena, " %s", name));
    return gap && gap > words && text_is_digit(gap[-1])
               ? arena_printf(teller->resolver->arena, "%.*s%s", (int)(gap - words), words, gap + 1)
               : words;
}

const char *dice_phrase(const Teller *teller, const Expr *dice) {
    if (dice->named) {
        return phrase_named(teller, dice, false);
    }
    const Expr *count = dice->operands[0];
    const char *name = die_name(teller, dice);
    if (!name) {
        return dice->die ? own_dice(teller, dice) : dice_by_sides(teller, count, dice->operands[1]);
    }
    if (phrase_is_called(teller, count, "list_dice")) {
        const char *words = phrase_value(teller, count);
        return !dice->die && shape_is_number(dice->operands[1], 6)
                   ? words
                   : TELL(teller, "odds_code_and_label", words, name);
    }
    return closed_up(teller, phrase_quantity(teller, "step_named_dice", count, name), name);
}

bool dice_compares(const Expr *expr, Field field) {
    return shape_is_comparison(expr) && expr->operands[0]->kind == EXPR_FIELD &&
           expr->operands[0]->field == field;
}

/* Whether it names the faces or cards that it wants. */
static bool picks(const Expr *expr, Field field) {
    bool named = (expr->kind == EXPR_EQUAL || expr->kind == EXPR_IN) && dice_compares(expr, field);
    for (size_t i = 1; named && i < expr->operand_count; i++) {
        named = expr->operands[i]->kind == EXPR_VALUE;
    }
    return named;
}

const char *dice_score(const Teller *teller, const Expr *test) {
    if (dice_compares(test, FIELD_DIE)) {
        return phrase_score(teller, test);
    }
    if ((test->kind != EXPR_AND && test->kind != EXPR_OR) ||
        !dice_compares(test->operands[0], FIELD_DIE) ||
        !dice_compares(test->operands[1], FIELD_DIE)) {
        return NULL;
    }
    return TELL(teller, test->kind == EXPR_AND ? "step_score_and" : "step_score_or",
                phrase_score(teller, test->operands[0]), phrase_score(teller, test->operands[1]));
}

/* Whether a die that passes can go by its score: "each 6", "each 4+". */
static bool is_one_score(const Teller *teller, const Expr *test) {
    return dice_compares(test, FIELD_DIE) && test->kind != EXPR_BELOW &&
           test->kind != EXPR_AT_MOST && phrase_score_is_short(teller, test);
}

const char *dice_which(const Teller *teller, const Expr *test) {
    const char *score = dice_score(teller, test);
    if (!score) {
        return TELL(teller, "step_each_die_where", phrase_test(teller, test));
    }
    const char *beyond = phrase_each_beyond(teller, test);
    if (beyond) {
        return beyond;
    }
    const bool brief = is_one_score(teller, test);
    const bool reached = dice_compares(test, FIELD_DIE) && phrase_score_is_floor(test);
    const char *id = reached ? "step_each_that_reaches" : "step_those_of";
    return TELL(teller, brief ? "step_each_face" : id, score);
}

const char *dice_which_cards(const Teller *teller, const Expr *test) {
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

const char *dice_portion(const Teller *teller, Portion part) {
    bool highest = part.end == END_HIGHEST;
    if (shape_is_number(part.count, 1)) {
        return say(teller->resolver, highest ? "step_highest" : "step_lowest");
    }
    const char *plain = highest ? "step_highest_few" : "step_lowest_few";
    const char *worked = highest ? "step_highest_as_many" : "step_lowest_as_many";
    return TELL(teller, part.count->kind == EXPR_VALUE ? plain : worked,
                phrase_value(teller, part.count));
}

const char *dice_cards(const Teller *teller, const Step *step) {
    const Expr *count = step->cards;
    for (size_t i = 0; i < 2 && count->kind == EXPR_MIN && count->operand_count == 2; i++) {
        if (count->operands[i]->kind == EXPR_LEFT && count->operands[i]->deck == step->deck) {
            return TELL(teller, "step_or_all_left",
                        phrase_quantity(teller, "step_cards", count->operands[1 - i], ""));
        }
    }
    return phrase_quantity(teller, "step_cards", count, "");
}

static const char *pool_dice(const Teller *teller, const Step *step) {
    if (step->muster) {
        const Expr *each = step->each_figure;
        const bool counted = each->kind == EXPR_DICE && each->operands[0]->kind != EXPR_VALUE;
        return TELL(
            teller, counted ? "step_for_every" : "step_for_each",
            each->kind == EXPR_DICE ? dice_phrase(teller, each) : phrase_amount(teller, each),
            TELL(teller, "step_figure_of", phrase_variable(teller, step->muster->variable)));
    }
    StringList groups = {0};
    for (size_t i = 0; i < step->pool.groups.count; i++) {
        LIST_PUSH(teller->resolver->arena, groups, dice_phrase(teller, step->pool.groups.items[i]));
    }
    return say_list(teller->resolver, groups, "and");
}

void dice_actions(const Teller *teller, const Step *step, Clauses *clauses) {
    const Pool *pool = &step->pool;
    if (step->kind == STEP_DRAW) {
        CLAUSE(teller, clauses, step->readings.count ? "step_draw" : "step_discard",
               dice_cards(teller, step), phrase_deck(teller, step->deck, node_span(step->node)));
        return;
    }
    if (pool->kept) {
        CLAUSE(teller, clauses, "step_look_at", phrase_variable(teller, pool->kept->variable));
        return;
    }
    CLAUSE(teller, clauses, "step_roll", pool_dice(teller, step));
    if (pool->reroll) {
        const char *once = is_one_score(teller, pool->reroll) ? "step_reroll_once" : "step_reroll";
        CLAUSE(teller, clauses, pool->reroll_all ? "step_reroll_all" : once,
               dice_which(teller, pool->reroll));
    }
    if (pool->explode) {
        const char *capped = pool->compound ? "step_compound" : "step_explode";
        const char *free = pool->compound ? "step_compound_freely" : "step_explode_freely";
        CLAUSE(teller, clauses, pool->cap ? capped : free, dice_which(teller, pool->explode),
               pool->cap ? phrase_value(teller, pool->cap) : "");
    }
    if (pool->drop.end != END_NONE) {
        CLAUSE(teller, clauses, "step_drop", dice_portion(teller, pool->drop));
    }
}

bool dice_is_lone(const Step *step, const Reading *reading) {
    if (step->kind == STEP_DRAW) {
        return shape_is_number(step->cards, 1);
    }
    const Pool *pool = &step->pool;
    return (reading->keep.end != END_NONE && shape_is_number(reading->keep.count, 1)) ||
           (pool->groups.count == 1 && !step->muster && (!pool->explode || pool->compound) &&
            shape_is_number(pool->groups.items[0]->operands[0], 1));
}

static void take_nth(const Teller *teller, const Expr *nth, Clauses *clauses) {
    static const char *const places[] = {"step_highest", "step_second", "step_third"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (shape_is_number(nth, (int64_t)i + 1)) {
            CLAUSE(teller, clauses, "step_take", say(teller->resolver, places[i]));
            return;
        }
    }
    CLAUSE(teller, clauses, "step_take_nth", phrase_value(teller, nth));
}

void dice_reading(const Teller *teller, const Step *step, const Reading *reading,
                  Clauses *clauses) {
    if (reading->kind == READ_ALIKE || reading->kind == READ_RUN) {
        CLAUSE(teller, clauses, reading->kind == READ_RUN ? "step_count_run" : "step_count_alike",
               "");
        return;
    }
    if (reading->nth) {
        take_nth(teller, reading->nth, clauses);
        return;
    }
    const bool cards = step->kind == STEP_DRAW;
    const bool lone = dice_is_lone(step, reading);
    const Expr *each = reading->each;
    const bool total = !each || (each->kind == EXPR_FIELD && each->field == FIELD_DIE);
    if (reading->keep.end != END_NONE) {
        CLAUSE(teller, clauses, total && !lone ? "step_add_up_kept" : "step_keep",
               dice_portion(teller, reading->keep));
    }
    if (total) {
        if (!lone && reading->keep.end == END_NONE) {
            CLAUSE(teller, clauses,
                   step->pool.drop.end != END_NONE ? "step_add_up_rest" : "step_add_up", "");
        }
    } else if (lone && !shape_is_test(each)) {
        CLAUSE(teller, clauses, "step_note", phrase_value(teller, each));
    } else if (lone) {
        CLAUSE(teller, clauses, "step_count", phrase_term(teller, each));
    } else if (shape_is_test(each)) {
        CLAUSE(teller, clauses, "step_count",
               cards ? dice_which_cards(teller, each) : dice_which(teller, each));
    } else {
        CLAUSE(teller, clauses, cards ? "step_score_cards" : "step_score_dice",
               phrase_term(teller, each));
    }
}
