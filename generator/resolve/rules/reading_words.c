#include "generator/resolve/rules/reading_words.h"

#include <string.h>

#include "generator/resolve/rules/natural_rolls.h"
#include "rules/base/text.h"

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
        dice_compares(test, FIELD_DIE) && (test->kind == EXPR_BELOW || test->kind == EXPR_ABOVE);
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
            return test->kind == EXPR_EQUAL && dice_compares(test, FIELD_DIE) &&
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
    const char *score = dice_score(teller, test);
    const char *verb = verb_for(teller, test, variable);
    if (verb && score) {
        return TELL(teller, "step_verb_on", verb,
                    dice_compares(test, FIELD_DIE) ? phrase_score_to(teller, test, verb) : score);
    }
    if (score && phrase_is_switch(teller, &counted)) {
        return TELL(teller, "step_verb_on", phrase_test(teller, &counted), score);
    }
    const bool cards = step->kind == STEP_DRAW;
    const char *which = cards ? dice_which_cards(teller, test) : dice_which(teller, test);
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
           phrase_lists(teller, "list_following", aim) && dice_compares(reading->each, FIELD_DIE) &&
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
        CLAUSE(teller, &clauses, "step_keep", dice_portion(teller, plain.keep));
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
    actions_of_addends(teller, parts.modifiers, !dice_is_lone(step, reading), &clauses);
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
