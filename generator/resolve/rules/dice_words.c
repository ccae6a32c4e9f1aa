#include "generator/resolve/rules/dice_words.h"

#include <string.h>

#include "generator/resolve/rules/natural_rolls.h"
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

/* What a test asks of the die at hand, as it follows "on"; NULL if it asks more than that. */
static const char *die_score(const Teller *teller, const Expr *test) {
    if (compares(test, FIELD_DIE)) {
        return phrase_score(teller, test);
    }
    if ((test->kind != EXPR_AND && test->kind != EXPR_OR) ||
        !compares(test->operands[0], FIELD_DIE) || !compares(test->operands[1], FIELD_DIE)) {
        return NULL;
    }
    return TELL(teller, test->kind == EXPR_AND ? "step_score_and" : "step_score_or",
                phrase_score(teller, test->operands[0]), phrase_score(teller, test->operands[1]));
}

/* Whether a die that passes can go by its score: "each 6", "each 4+". */
static bool is_one_score(const Teller *teller, const Expr *test) {
    return compares(test, FIELD_DIE) && test->kind != EXPR_BELOW && test->kind != EXPR_AT_MOST &&
           phrase_score_is_short(teller, test);
}

/* "each 4+", "each die that shows the skill or less" */
static const char *which_dice(const Teller *teller, const Expr *test) {
    const char *score = die_score(teller, test);
    if (!score) {
        return TELL(teller, "step_each_die_where", phrase_test(teller, test));
    }
    const char *beyond = phrase_each_beyond(teller, test);
    if (beyond) {
        return beyond;
    }
    const bool brief = is_one_score(teller, test);
    const bool reached = compares(test, FIELD_DIE) && phrase_score_is_floor(test);
    const char *id = reached ? "step_each_that_reaches" : "step_those_of";
    return TELL(teller, brief ? "step_each_face" : id, score);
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
               which_dice(teller, pool->reroll));
    }
    if (pool->explode) {
        const char *capped = pool->compound ? "step_compound" : "step_explode";
        const char *free = pool->compound ? "step_compound_freely" : "step_explode_freely";
        CLAUSE(teller, clauses, pool->cap ? capped : free, which_dice(teller, pool->explode),
               pool->cap ? phrase_value(teller, pool->cap) : "");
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
    const bool lone = is_lone(step, reading);
    const Expr *each = reading->each;
    const bool total = !each || (each->kind == EXPR_FIELD && each->field == FIELD_DIE);
    if (reading->keep.end != END_NONE) {
        CLAUSE(teller, clauses, total && !lone ? "step_add_up_kept" : "step_keep",
               portion(teller, reading->keep));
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
               cards ? which_cards(teller, each) : which_dice(teller, each));
    } else {
        CLAUSE(teller, clauses, cards ? "step_score_cards" : "step_score_dice",
               phrase_term(teller, each));
    }
}

/* "a hit", "an ace" */
static const char *with_a(const Teller *teller, const char *thing) {
    const char *letters = thing + 1; /* past its italics */
    const bool vowel = strchr("aeiouAEIOU", *letters) && !text_starts_with(letters, "uni") &&
                       !text_starts_with(letters, "one");
    return TELL(teller, vowel ? "step_an" : "step_a", thing);
}

/* "save", if the test counts the dice that miss a score to save; else NULL. */
static const char *failed_at(const Teller *teller, const Expr *test, size_t variable) {
    const bool misses =
        compares(test, FIELD_DIE) && (test->kind == EXPR_BELOW || test->kind == EXPR_ABOVE);
    const char *verb = misses ? phrase_purpose(teller, test->operands[1]) : NULL;
    return text_equal(verb, phrase_verb(teller, variable)) ? NULL : verb;
}

/* "save on 5+. Each failure is a kill"; or NULL. */
static const char *failures(const Teller *teller, const Expr *test, const Expr *counted) {
    const char *verb = failed_at(teller, test, counted->variable);
    if (!verb) {
        return NULL;
    }
    Expr passed = *test;
    passed.kind = shape_opposite(test->kind);
    const char *aim = TELL(teller, "step_verb_on", verb, phrase_score_to(teller, &passed, verb));
    const char *thing = phrase_one_of(teller, counted);
    return thing ? TELL(teller, "step_each_failure", aim, with_a(teller, thing))
                 : TELL(teller, "step_count_failures", aim, phrase_value(teller, counted));
}

/* Whether the variable is named after the very dice or cards that it counts: "sixes". */
static bool names_itself(const Teller *teller, const Expr *test, const char *which,
                         size_t variable) {
    Resolver *resolver = teller->resolver;
    const char *name = name_of_variable(resolver, teller->rule, variable);
    const StringList faces = text_split(resolver->arena, say(resolver, "list_faces"));
    for (size_t i = 0; i < faces.count; i++) {
        if (text_equal_folded(name, faces.items[i])) {
            return test->kind == EXPR_EQUAL && compares(test, FIELD_DIE) &&
                   shape_is_number(test->operands[1], (int64_t)i + 1);
        }
    }
    const char *one = name_in_singular(resolver, name);
    return one && text_equal_folded(which, TELL(teller, "step_each_rank", one));
}

/* The verb of "hit on 4+", where the test reads well after it; else NULL. */
static const char *verb_for(const Teller *teller, const Expr *test, size_t variable) {
    return phrase_each_beyond(teller, test) ? NULL : phrase_verb(teller, variable);
}

/* "hit on 4+", "each Ace is a casualty"; NULL if the variable's name allows no such form. */
static const char *verdict(const Teller *teller, const Step *step, const Expr *test,
                           size_t variable) {
    const Expr counted = {.kind = EXPR_VARIABLE, .variable = variable};
    const char *missed = failures(teller, test, &counted);
    if (missed) {
        return missed;
    }
    const char *score = die_score(teller, test);
    const char *verb = verb_for(teller, test, variable);
    if (verb && score) {
        return TELL(teller, "step_verb_on", verb,
                    compares(test, FIELD_DIE) ? phrase_score_to(teller, test, verb) : score);
    }
    if (score && phrase_is_switch(teller, &counted)) {
        return TELL(teller, "step_verb_on", phrase_test(teller, &counted), score);
    }
    const bool cards = step->kind == STEP_DRAW;
    const char *which = cards ? which_cards(teller, test) : which_dice(teller, test);
    if (names_itself(teller, test, which, variable)) {
        return TELL(teller, "step_count", phrase_variable(teller, variable));
    }
    const char *thing = phrase_one_of(teller, &counted);
    const char *condition = phrase_test(teller, test);
    if (thing && strstr(which, condition)) {
        return TELL(teller, cards ? "step_card_counts_if" : "step_die_counts_if",
                    with_a(teller, thing), condition);
    }
    return thing ? TELL(teller, "step_counts_as", which, with_a(teller, thing)) : NULL;
}

/* The dice of a step that always rolls one kind of plain die, and counts some; else NULL. */
static const Expr *counted_dice(const Step *step) {
    const bool counts = step->kind == STEP_ROLL && !step->guard && !step->say && !step->muster &&
                        step->pool.groups.count == 1 && step->readings.count == 1 &&
                        step->readings.items[0].each && shape_is_test(step->readings.items[0].each);
    return counts && !step->pool.groups.items[0]->die ? step->pool.groups.items[0] : NULL;
}

bool dice_follow_on(const Teller *teller, const Step *before, const Step *step) {
    const Expr *first = counted_dice(before);
    const Expr *second = counted_dice(step);
    if (!first || !second || !shape_same(first->operands[1], second->operands[1]) ||
        !shape_is_variable(second->operands[0], before->readings.items[0].variable)) {
        return false;
    }
    const Pool *pool = &step->pool;
    const Reading *reading = step->readings.items;
    const char *scored = phrase_verb(teller, before->readings.items[0].variable);
    const char *aim = failed_at(teller, reading->each, reading->variable);
    aim = aim ? aim : verb_for(teller, reading->each, reading->variable);
    return scored && phrase_lists(teller, "list_followed", scored) && aim &&
           phrase_lists(teller, "list_following", aim) && compares(reading->each, FIELD_DIE) &&
           !pool->reroll && !pool->explode && pool->drop.end == END_NONE &&
           reading->keep.end == END_NONE;
}

/* As dice_reading_named, once the test has been taken apart. `*judged` is whether it ends in a
 * verdict. */
static const char *reading_told(const Teller *teller, const Step *step, Reading plain,
                                Clauses clauses, bool again, bool *judged) {
    const bool counts = plain.each && shape_is_test(plain.each);
    const char *found = counts && !again ? verdict(teller, step, plain.each, plain.variable) : NULL;
    *judged = found != NULL;
    if (found && plain.keep.end != END_NONE) {
        CLAUSE(teller, &clauses, "step_keep", portion(teller, plain.keep));
    }
    if (found) {
        return clauses.count ? TELL(teller, "step_verdict", clauses_joined(teller, clauses), found)
                             : found;
    }
    if (!phrase_is_the_card(teller, plain.variable)) {
        dice_reading(teller, step, &plain, &clauses);
    }
    if (clauses.count == 0) {
        CLAUSE(teller, &clauses, "step_read", "");
    }
    return counts && again ? phrase_about(teller, "step_gives_new", plain.variable,
                                          clauses_joined(teller, clauses))
                           : actions_giving(teller, clauses, plain.variable);
}

const char *dice_reading_named(const Teller *teller, const Step *step, const Reading *reading,
                               Clauses clauses, bool again) {
    if (reading->kind == READ_POOL) {
        CLAUSE(teller, &clauses, "step_set_aside", phrase_variable(teller, reading->variable));
        return clauses_joined(teller, clauses);
    }
    Reading plain = *reading;
    bool judged = false;
    if (!plain.each || !shape_is_test(plain.each) || plain.keep.end != END_NONE ||
        step->kind != STEP_ROLL) {
        return reading_told(teller, step, plain, clauses, again, &judged);
    }
    const DieTest parts = naturals_find(teller->resolver->arena, step, plain.each);
    plain.each = parts.test;
    actions_of_addends(teller, parts.modifiers, !is_lone(step, reading), &clauses);
    const char *words = reading_told(teller, step, plain, clauses, again, &judged);
    const char *failed = judged ? failed_at(teller, plain.each, plain.variable) : NULL;
    if (failed) {
        const char *naturals = naturals_told(teller, parts.never, parts.always, failed);
        return naturals ? actions_then(teller, words, naturals) : words;
    }
    const char *verb = judged ? verb_for(teller, plain.each, plain.variable) : NULL;
    verb = verb && phrase_lists(teller, "list_misses", verb) ? NULL : verb;
    const char *naturals = naturals_told(teller, parts.always, parts.never, verb);
    return naturals ? TELL(teller, "example_and_so", words, naturals) : words;
}
