#include "generator/resolve/rules/ending_words.h"

#include "generator/resolve/rules/natural_rolls.h"

/* More results than this in a row are told in several steps. */
#define MOST_CASES 12

/* Results with conditions, of which the first that holds ends the rule. */
typedef struct {
    const Teller *teller;
    const Step *steps;
    size_t count;
    const Expr *tests[MOST_CASES];
    /* What a test asks, less what those before it have taken; if `ranged`. */
    Scores scores[MOST_CASES];
    bool ranged[MOST_CASES], narrowed[MOST_CASES];
    /* How far past the first case's bound it reaches, from `low`; `high` is 0 unless it does. */
    Scores margins[MOST_CASES];
    const char *worded[MOST_CASES]; /* its score, where natural rolls come into it; else NULL */
    bool apart;                     /* no two of them can hold together */
} Cases;

static bool is_word(const Expr *value) {
    return value->kind == EXPR_VALUE && value_is_word(value->value);
}

static const char *result_of(const Teller *teller, const Expr *value) {
    const char *words = phrase_value(teller, value);
    if (shape_is_conditional(value)) {
        return TELL(teller, "step_brackets", words);
    }
    return value->kind == EXPR_VALUE ? marked_bold(teller->resolver, words) : words;
}

const char *ending_alone(const Teller *teller, const Expr *value, bool cuts_short) {
    const bool succeeds = results_are_tests(teller->rule->steps);
    const char *words = NULL;
    if (actions_needed(value)) {
        words = actions_sentence(teller, value);
    } else if (actions_decide(value) && succeeds) {
        words = TELL(teller, "step_needing", actions_sentence(teller, value->operands[0]),
                     phrase_score(teller, value));
    } else if (shape_is_test(value)) {
        words = TELL(teller, succeeds ? "step_succeeds_if" : "step_scores_if",
                     phrase_test(teller, value));
    } else {
        return TELL(teller, cuts_short ? "step_stop" : "step_result",
                    shape_is_conditional(value) ? phrase_value(teller, value)
                                                : result_of(teller, value));
    }
    return cuts_short ? TELL(teller, "step_then_stop", words) : words;
}

static bool is_named_result(const Step *step) {
    return step->kind == STEP_RESULT && !step->say && !step->value->random &&
           !actions_needed(step->value);
}

/* For which of less (1), equal (2) and more (4) a comparison holds. */
static unsigned orders_of(const Expr *test) {
    static const unsigned orders[] = {2, 5, 4, 6, 1, 3};
    return test->kind == EXPR_IN ? 7 : orders[test->kind - EXPR_EQUAL];
}

static bool compare_same_pair(const Expr *a, const Expr *b) {
    return shape_is_comparison(a) && shape_is_comparison(b) && a->kind != EXPR_IN &&
           b->kind != EXPR_IN && shape_same(a->operands[0], b->operands[0]) &&
           shape_same(a->operands[1], b->operands[1]);
}

static bool lists_values(const Expr *test) {
    bool lists = test->kind == EXPR_EQUAL || test->kind == EXPR_IN;
    for (size_t i = 1; lists && i < test->operand_count; i++) {
        lists = test->operands[i]->kind == EXPR_VALUE;
    }
    return lists;
}

static bool share_a_value(const Expr *a, const Expr *b) {
    for (size_t i = 1; i < a->operand_count; i++) {
        for (size_t k = 1; k < b->operand_count; k++) {
            if (value_equal(a->operands[i]->value, b->operands[k]->value)) {
                return true;
            }
        }
    }
    return false;
}

/* Whether case `i` cannot hold with the earlier `k`. After 10+, 7+ is narrowed to 7–9. */
static bool keep_apart(Cases *cases, size_t k, size_t i) {
    const Expr *earlier = cases->tests[k];
    const Expr *test = cases->tests[i];
    if (!shape_is_comparison(earlier) || !shape_is_comparison(test) ||
        !shape_same(earlier->operands[0], test->operands[0])) {
        return false;
    }
    if (!cases->ranged[k] || !cases->ranged[i]) {
        return compare_same_pair(earlier, test)
                   ? !(orders_of(earlier) & orders_of(test))
                   : lists_values(earlier) && lists_values(test) && !share_a_value(earlier, test);
    }
    const Scores taken = cases->scores[k];
    Scores *own = &cases->scores[i];
    if (taken.high < own->low || taken.low > own->high) {
        return true;
    }
    if (test->operands[1]->named || (taken.low <= own->low) == (taken.high >= own->high)) {
        return false;
    }
    *own = taken.low <= own->low ? (Scores){taken.high + 1, own->high}
                                 : (Scores){own->low, taken.low - 1};
    cases->narrowed[i] = true;
    return true;
}

/* After `at most nerve`, `at most nerve + 2` is narrowed to 1–2 over the nerve. */
static bool takes_margin(Cases *cases, size_t i) {
    const Expr *first = cases->tests[0];
    const Expr *test = cases->tests[i];
    const bool over = test->kind == EXPR_AT_MOST;
    if (i == 0 || (i > 1 && cases->margins[i - 1].high == 0) || test->kind != first->kind ||
        (!over && test->kind != EXPR_AT_LEAST) ||
        !shape_same(first->operands[0], test->operands[0])) {
        return false;
    }
    const Expr *bound = test->operands[1];
    const Expr *margin = NULL;
    const Expr *base = NULL;
    const int64_t taken = cases->margins[i - 1].high;
    if (bound->kind != (over ? EXPR_ADD : EXPR_SUBTRACT) ||
        !shape_split_number(bound, &margin, &base) || (!over && base != bound->operands[0]) ||
        !shape_is_small(margin) || margin->value.number <= taken ||
        !shape_same(base, first->operands[1])) {
        return false;
    }
    cases->margins[i] = (Scores){taken + 1, margin->value.number};
    return true;
}

/* What is left of a case's scores after those before it; NULL if it keeps them all. */
static const char *scores_left(const Cases *cases, size_t i) {
    const Teller *teller = cases->teller;
    if (cases->worded[i]) {
        return cases->worded[i];
    }
    if (cases->margins[i].high > 0) {
        return TELL(teller, cases->tests[i]->kind == EXPR_AT_MOST ? "step_over" : "step_under",
                    phrase_scores(teller, cases->margins[i]),
                    phrase_operand(teller, cases->tests[0]->operands[1]));
    }
    return cases->narrowed[i] ? phrase_scores(teller, cases->scores[i]) : NULL;
}

static Cases cases_from(const Teller *teller, const Step *steps, size_t most) {
    Cases cases = {teller, steps, .apart = true};
    for (size_t i = 0; i < most && i < MOST_CASES; i++) {
        const Expr *test = steps[i].guard;
        if (!test || !is_named_result(&steps[i]) ||
            (i > 0 && (test->random || steps[0].guard->random))) {
            break;
        }
        cases.tests[cases.count++] = test;
        cases.ranged[i] = shape_scores(test, &cases.scores[i]);
        const bool by_margin = takes_margin(&cases, i);
        for (size_t k = 0; k < i && !by_margin; k++) {
            cases.apart = keep_apart(&cases, k, i) && cases.apart;
        }
    }
    return cases;
}

/* Whether every case compares that variable, and nothing else. */
static bool all_test(const Cases *cases, size_t variable) {
    bool all = cases->count > 0;
    for (size_t i = 0; all && i < cases->count; i++) {
        const Expr *test = cases->tests[i];
        all = shape_is_comparison(test) && shape_is_variable(test->operands[0], variable) &&
              shape_mentions(test, variable) == 1;
    }
    return all;
}

/* Where all that reads the roll of `set` is one sum in every case, the roll takes that sum in. */
static void take_in_modifiers(Cases *cases, Step *set, const VariableUse *use) {
    Arena *arena = cases->teller->resolver->arena;
    const Expr *first = cases->tests[0];
    const Expr *sum = shape_is_comparison(first) ? first->operands[0] : NULL;
    Addends others = {0};
    bool shared = sum && use->reads == cases->count &&
                  !variable_label(cases->teller->rule, set->variable) &&
                  shape_is_change(arena, sum, set->variable, &others);
    for (size_t i = 0; shared && i < cases->count; i++) {
        shared =
            shape_is_comparison(cases->tests[i]) && shape_same(sum, cases->tests[i]->operands[0]);
    }
    set->value = shared ? shape_with_addends(arena, set->value, others) : set->value;
    const Expr roll = {.kind = EXPR_VARIABLE, .variable = set->variable};
    for (size_t i = 0; shared && i < cases->count; i++) {
        cases->tests[i] = shape_with_operand(arena, cases->tests[i], 0, &roll);
    }
}

/* Where the last case modifies one die, and the face alone settles any before it, or settles that
 * case for some faces: the roll takes the modifiers in, and those faces are natural. */
static void take_in_naturals(Cases *cases, Step *set, const VariableUse *use) {
    const Teller *teller = cases->teller;
    Arena *arena = teller->resolver->arena;
    const size_t last = cases->count - 1;
    const Cases earlier = cases_from(teller, cases->steps, last);
    DieTest parts = {0};
    if (!earlier.apart || (last > 0 && !all_test(&earlier, set->variable)) ||
        use->reads != last + shape_mentions(cases->tests[last], set->variable) ||
        variable_label(teller->rule, set->variable) ||
        !naturals_find_in_roll(arena, set, cases->tests[last], &parts) ||
        parts.modifiers.count + parts.always.count + parts.never.count == 0) {
        return;
    }
    for (size_t i = 0; i < last; i++) {
        if (!earlier.ranged[i]) {
            return;
        }
    }
    for (size_t i = 0; i < last; i++) {
        const char *left = scores_left(&earlier, i);
        cases->worded[i] =
            TELL(teller, "step_natural", left ? left : phrase_score(teller, cases->tests[i]));
    }
    cases->worded[last] = naturals_score(teller, parts);
    cases->tests[last] = shape_with_operand(
        arena, parts.test, 0, &(Expr){.kind = EXPR_VARIABLE, .variable = set->variable});
    cases->apart = true;
    set->value = shape_with_addends(arena, set->value, parts.modifiers);
}

/* The condition of a case; that of a second look at the same pair is only "it is lower". */
static const char *condition_of(const Cases *cases, size_t i) {
    const Teller *teller = cases->teller;
    const Expr *test = cases->tests[i];
    const char *id = test->kind == EXPR_BELOW ? "step_it_is_lower" : "step_it_is_higher";
    const bool strict = test->kind == EXPR_BELOW || test->kind == EXPR_ABOVE;
    if (i > 0 && strict && compare_same_pair(cases->tests[i - 1], test) &&
        test->operands[1]->kind != EXPR_VALUE) {
        return say(teller->resolver, id);
    }
    const char *left = scores_left(cases, i);
    return left ? phrase_statement(teller, test->operands[0], left) : phrase_test(teller, test);
}

/* "Killed on 1" if `scored`, and otherwise "Win if…". Any result but a word comes last. */
static const char *one_case(const Cases *cases, size_t i, bool scored, bool stops) {
    const Teller *teller = cases->teller;
    const Expr *value = cases->steps[i].value;
    const char *test = NULL;
    if (scored) {
        test = scores_left(cases, i);
        test = test ? test : phrase_score(teller, cases->tests[i]);
    } else {
        test = condition_of(cases, i);
    }
    if (is_word(value)) {
        return TELL(teller, scored ? "step_verb_on" : "step_result_if", result_of(teller, value),
                    test);
    }
    return TELL(teller, scored ? "step_on" : "step_if", test,
                TELL(teller, stops ? "step_stop" : "step_result", result_of(teller, value)));
}

static bool are_words(const Cases *cases) {
    bool words = true;
    for (size_t i = 0; i < cases->count; i++) {
        words = words && is_word(cases->steps[i].value);
    }
    return words;
}

static const char *in_a_row(const Cases *cases, bool scored, bool stops) {
    const char *apart = are_words(cases) ? "step_aside" : "example_and_so";
    const char *words = one_case(cases, 0, scored, stops);
    for (size_t i = 1; i < cases->count; i++) {
        words = TELL(cases->teller, cases->apart ? apart : "step_failing_that", words,
                     one_case(cases, i, scored, stops));
    }
    return words;
}

static bool leave_only_a_tie(const Cases *cases) {
    return cases->count == 2 && compare_same_pair(cases->tests[0], cases->tests[1]) &&
           cases->tests[0]->operands[1]->kind != EXPR_VALUE &&
           (orders_of(cases->tests[0]) | orders_of(cases->tests[1])) == 5;
}

/* What happens if no case holds. It counts a plain result among the ending's steps. */
static const char *last_resort(const Cases *cases, Steps steps, Sequel sequel, Passage *ending) {
    const Teller *teller = cases->teller;
    const Step *next = ending->steps < steps.count ? &steps.items[ending->steps] : NULL;
    if (next && !next->guard && is_named_result(next)) {
        ending->steps++;
        const char *result = result_of(teller, next->value);
        return sequel == SEQUEL_NONE ? result : TELL(teller, "step_stop_either_way", result);
    }
    if (next || sequel == SEQUEL_MORE) {
        return are_words(cases) || cases->count > 2 ? say(teller->resolver, "step_go_on") : NULL;
    }
    return sequel == SEQUEL_NONE || sequel == SEQUEL_DEFAULT
               ? NULL
               : say(teller->resolver,
                     sequel == SEQUEL_REROLL ? "step_roll_again" : "step_start_again");
}

static Passage listed(const Cases *cases, const char *rest, Passage ending) {
    const Teller *teller = cases->teller;
    Arena *arena = teller->resolver->arena;
    ending.text = say(teller->resolver, "step_first_that_applies");
    for (size_t i = 0; i < cases->count; i++) {
        LIST_PUSH(arena, ending.cases,
                  TELL(teller, "step_result_if", result_of(teller, cases->steps[i].value),
                       phrase_test(teller, cases->tests[i])));
    }
    if (rest) {
        LIST_PUSH(arena, ending.cases, TELL(teller, "step_otherwise", rest));
    }
    return ending;
}

/* The roll of a <set> that the cases test. It is named only if the name is of some use. */
static const char *roll_before(const Cases *cases, const Step *set, const VariableUse *use) {
    const Teller *teller = cases->teller;
    Clauses clauses = {0};
    actions_of_value(teller, set->value, &clauses);
    return (use->reads > cases->count && !cases->worded[0]) ||
                   variable_label(teller->rule, set->variable)
               ? actions_giving(teller, clauses, set->variable)
               : clauses_joined(teller, clauses);
}

static bool is_plain_lookup(const Expr *value) {
    return value->kind == EXPR_LOOKUP && !value->operands[0]->random &&
           !value->operands[value->operand_count - 1]->random;
}

/* A roll of one die, and a last result that is a test of it which some faces settle alone. */
static Passage natural_success(const Teller *teller, const VariableUse *use, Steps steps) {
    Arena *arena = teller->resolver->arena;
    const Step *set = steps.items;
    DieTest parts = {0};
    if (steps.count != 2 || set[1].kind != STEP_RESULT || set[1].guard || set[1].say ||
        !results_are_tests(teller->rule->steps) ||
        use->reads != shape_mentions(set[1].value, set->variable) ||
        !naturals_find_in_roll(arena, set, set[1].value, &parts)) {
        return (Passage){0};
    }
    const char *naturals = naturals_told(teller, parts.always, parts.never, "");
    const char *need =
        TELL(teller, "step_needing",
             actions_sentence(teller, shape_with_addends(arena, set->value, parts.modifiers)),
             phrase_score(teller, parts.test));
    return naturals ? (Passage){2, TELL(teller, "example_and_so", need, naturals)} : (Passage){0};
}

/* "If the score needed is Barred, stop here", where the word tested is the result; or NULL. */
static const char *stop_at_word(const Cases *cases) {
    const Teller *teller = cases->teller;
    const Expr *test = cases->tests[0];
    const Expr *value = cases->steps[0].value;
    if (cases->count > 1 || test->kind != EXPR_EQUAL || test->random || !is_word(value) ||
        !shape_same(value, test->operands[1])) {
        return NULL;
    }
    return TELL(teller, "step_if",
                phrase_statement(teller, test->operands[0], result_of(teller, value)),
                say(teller->resolver, "step_stop_here"));
}

Passage ending_told(const Teller *teller, const VariableUse *uses, Steps steps, Sequel sequel) {
    const Step *first = steps.items;
    const bool rolls = first->kind == STEP_SET && !first->guard && !first->say && !first->muster &&
                       shape_is_rolled(first->value) && !is_plain_lookup(first->value) &&
                       !shape_mentions(first->value, first->variable);
    Cases cases = cases_from(teller, first + rolls, steps.count - rolls);
    Step set = *first;
    if (rolls && cases.count > 0) {
        take_in_modifiers(&cases, &set, &uses[set.variable]);
    }
    if (rolls && cases.count > 0 && set.value == first->value) {
        take_in_naturals(&cases, &set, &uses[set.variable]);
    }
    if (rolls && cases.count == 0 && sequel == SEQUEL_NONE) {
        return natural_success(teller, &uses[set.variable], steps);
    }
    if (cases.count == 0 ||
        (rolls && (!all_test(&cases, first->variable) || (cases.count > 2 && !cases.apart)))) {
        return (Passage){0};
    }
    Passage ending = {cases.count + rolls};
    const char *rest = last_resort(&cases, steps, sequel, &ending);
    ending.text = !rolls && ending.steps == 1 && steps.count > 1 ? stop_at_word(&cases) : NULL;
    if (ending.text) {
        return ending;
    }
    if (cases.count > 2 && !rolls) {
        return listed(&cases, rest, ending);
    }
    const Expr *proviso = actions_proviso(cases.tests[0]);
    const Expr *test = cases.tests[0] = proviso ? cases.tests[0]->operands[1] : cases.tests[0];
    const bool scored = rolls || actions_decide(test);
    const bool words = are_words(&cases);
    ending.text = in_a_row(&cases, scored, !rest);
    if (scored) {
        const char *roll = rolls ? roll_before(&cases, &set, &uses[first->variable])
                                 : actions_sentence(teller, test->operands[0]);
        ending.text = words ? TELL(teller, "step_verdict", roll, ending.text)
                            : actions_then(teller, roll, ending.text);
    }
    const char *id = words && cases.apart ? "step_or_else" : "step_or_else_at_length";
    id = leave_only_a_tie(&cases) ? "step_on_a_tie" : id;
    if (proviso) {
        ending.text = TELL(teller, "step_if", phrase_test(teller, proviso), ending.text);
        id = "step_in_any_other_case";
    }
    ending.text = rest ? TELL(teller, id, ending.text, rest) : ending.text;
    return ending;
}
