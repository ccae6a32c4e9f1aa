#include "generator/resolve/rules/condition_words.h"

#include <string.h>

#include "generator/resolve/rules/expression_words.h"
#include "generator/resolve/rules/variable_uses.h"
#include "rules/base/text.h"
#include "rules/model/evaluate.h"

/* More numbers in a row than this are a range. */
#define MOST_NUMBERS_LISTED 3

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

static bool is_plain(const Teller *teller, const Expr *bound) {
    return (bound->kind == EXPR_VALUE && !(bound->named && bound->named->label)) ||
           fixed_cell(teller, bound);
}

static const char *bound_of(const Teller *teller, const Expr *limit) {
    const Cell *cell = fixed_cell(teller, limit);
    const char *bound = cell ? name_in_short(teller->resolver, teller->rule, cell->value)
                             : phrase_value(teller, limit);
    const bool loose = shape_is_conditional(limit) ||
                       (shape_is_sum(limit) && shape_is_conditional(limit->operands[1]));
    return loose ? TELL(teller, "step_brackets", bound) : bound;
}

static const char *candidates(const Teller *teller, const Expr *test) {
    Scores scores = {0};
    if (test->operand_count > MOST_NUMBERS_LISTED + 1 && shape_scores(test, &scores)) {
        return TELL(teller, "step_range", phrase_value(teller, test->operands[1]),
                    phrase_value(teller, test->operands[test->operand_count - 1]));
    }
    return say_list(teller->resolver, phrase_operands(teller, test, 1), "or");
}

static const char *standard(const Teller *teller, const Expr *expr, bool denied) {
    if (expr->kind == EXPR_IN) {
        const char *list = candidates(teller, expr);
        return denied ? TELL(teller, "step_other_than", list) : list;
    }
    const char *bound = bound_of(teller, expr->operands[1]);
    const bool plain = is_plain(teller, expr->operands[1]);
    const bool rivals = teller->terse && expr->operands[0]->kind == EXPR_VARIABLE &&
                        expr->operands[1]->kind == EXPR_VARIABLE;
    switch (denied ? shape_opposite(expr->kind) : expr->kind) {
    case EXPR_UNEQUAL:
        return TELL(teller, "step_other_than", bound);
    case EXPR_ABOVE:
        return TELL(teller, rivals ? "step_higher_than" : "step_more_than", bound);
    case EXPR_BELOW:
        return TELL(teller, rivals ? "step_lower_than" : "step_less_than", bound);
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

const char *phrase_scores(const Teller *teller, Scores scores) {
    const char *low = say_integer(teller->resolver, scores.low);
    const char *high = say_integer(teller->resolver, scores.high);
    if (scores.low == INT64_MIN) {
        return TELL(teller, "step_or_less", high);
    }
    if (scores.high == INT64_MAX) {
        return TELL(teller, scores.low > 0 ? "odds_and_up" : "step_or_more", low);
    }
    return scores.low == scores.high
               ? low
               : TELL(teller, scores.low < 0 ? "step_range" : "step_scores", low, high);
}

/* Whether what a player finds there is written as 4+, and so needs no "or more". The highest
 * scores may lack their plus, as a 6 often does. */
static bool is_written_as_score(const Expr *bound) {
    if (bound->named) {
        return !bound->named->label && marked_last(bound->named->cell.text.string) == '+';
    }
    const Table *table = expression_table(bound);
    if (!table || (bound->kind == EXPR_STATISTIC && bound->statistic->kind != STATISTIC_VALUE)) {
        return false;
    }
    size_t column = 0;
    const bool fixed = bound->operand_count == 2 && bound->operands[1]->kind == EXPR_VALUE &&
                       axis_find(&table->columns, bound->operands[1]->value, &column);
    int64_t most_with = INT64_MIN;
    int64_t least_without = INT64_MAX;
    for (size_t i = column; i < table->rows.count * table->columns.count;
         i += fixed ? table->columns.count : 1) {
        const Cell *cell = &table->cells[i];
        const int64_t number = cell->value.number;
        if (cell->kind != CELL_VALUE || value_is_word(cell->value)) {
            continue;
        }
        if (cell->text.string && marked_last(cell->text.string) == '+') {
            most_with = number > most_with ? number : most_with;
        } else if (number < least_without) {
            least_without = number;
        }
    }
    return most_with > INT64_MIN && most_with <= least_without;
}

/* Whether it is a variable whose id or label says that it is a score to reach. */
static bool is_score_needed(const Teller *teller, const Expr *bound) {
    return phrase_is_called(teller, bound, "list_needs") ||
           (bound->kind == EXPR_VARIABLE &&
            phrase_lists(teller, "list_needs",
                         teller->rule->variables.items[bound->variable].name));
}

/* "the cover’s score", of a statistic or of a chart with one key; else NULL. */
static const char *own_score(const Teller *teller, const Expr *bound) {
    const bool keyed = (bound->kind == EXPR_LOOKUP || bound->kind == EXPR_STATISTIC) &&
                       bound->operand_count == 1 && bound->operands[0]->kind == EXPR_VARIABLE;
    return keyed && !bound->random ? phrase_owned(teller, phrase_value(teller, bound->operands[0]),
                                                  say(teller->resolver, "step_score"))
                                   : NULL;
}

/* The bound of a roll, if it is one thing and no sum; else NULL. */
static const char *simple_bound(const Teller *teller, const Expr *bound, bool to_reach) {
    if (bound->random && bound->kind != EXPR_LOOKUP) {
        return NULL;
    }
    if (bound->named) {
        return phrase_named(teller, bound, to_reach);
    }
    const char *score = bound->kind == EXPR_LOOKUP ? own_score(teller, bound) : NULL;
    if (score) {
        return TELL(teller, "step_score_in", score, phrase_chart(teller, bound));
    }
    if (bound->kind == EXPR_STATISTIC && !shape_is_test(bound)) {
        return phrase_statistic_score(teller, bound);
    }
    const bool simple = bound->kind == EXPR_VARIABLE || bound->kind == EXPR_LOOKUP;
    return simple ? phrase_value(teller, bound) : NULL;
}

/* The scores of a comparison with a number, or with one cell of a chart. */
static bool fixed_scores(const Teller *teller, const Expr *test, Scores *scores) {
    const Cell *cell = test->operand_count == 2 ? fixed_cell(teller, test->operands[1]) : NULL;
    if (cell) {
        Expr bound = {.kind = EXPR_VALUE, .value = cell->value};
        Expr *operands[] = {test->operands[0], &bound};
        return shape_scores(&(Expr){.kind = test->kind, .operands = operands, .operand_count = 2},
                            scores);
    }
    for (size_t i = 1; i < test->operand_count; i++) {
        if (test->operands[i]->named) {
            return false;
        }
    }
    return test->operand_count != 3 && shape_scores(test, scores);
}

bool phrase_score_is_short(const Teller *teller, const Expr *comparison) {
    bool plain = comparison->kind != EXPR_UNEQUAL;
    for (size_t i = 1; plain && i < comparison->operand_count; i++) {
        const Expr *bound = comparison->operands[i];
        plain = is_plain(teller, bound) && !(bound->named && comparison->kind == EXPR_ABOVE);
    }
    return plain;
}

/* "4+ (add the modifiers to the 4)", where the bound is a number and one more term; else NULL. */
static const char *moved_score(const Teller *teller, const Expr *comparison) {
    const Expr *limit = comparison->operands[1];
    const Expr *number = NULL;
    const Expr *term = NULL;
    if ((comparison->kind != EXPR_AT_LEAST && comparison->kind != EXPR_AT_MOST) ||
        !shape_is_sum(limit) || !shape_split_number(limit, &number, &term) ||
        number != limit->operands[0] || !shape_is_small(number) || term->kind != EXPR_VARIABLE) {
        return NULL;
    }
    const Expr *plain = shape_with_operand(teller->resolver->arena, comparison, 1, number);
    return TELL(teller, "odds_code_and_label", phrase_score(teller, plain),
                TELL(teller, limit->kind == EXPR_ADD ? "step_add_to" : "step_take_from",
                     phrase_value(teller, term),
                     TELL(teller, "step_the", phrase_value(teller, number))));
}

const char *phrase_each_beyond(const Teller *teller, const Expr *comparison) {
    const bool strict = comparison->kind == EXPR_ABOVE || comparison->kind == EXPR_BELOW;
    const char *bound = strict && comparison->operands[0]->kind == EXPR_FIELD &&
                                !is_plain(teller, comparison->operands[1])
                            ? simple_bound(teller, comparison->operands[1], false)
                            : NULL;
    const char *id = comparison->kind == EXPR_ABOVE ? "step_each_that_beats" : "step_each_short_of";
    return bound ? TELL(teller, id, bound) : NULL;
}

const char *phrase_score(const Teller *teller, const Expr *comparison) {
    Scores scores = {0};
    if (fixed_scores(teller, comparison, &scores)) {
        return phrase_scores(teller, scores);
    }
    const Expr *limit = comparison->operands[1];
    if (comparison->kind == EXPR_UNEQUAL) {
        return TELL(teller, "step_anything_but", bound_of(teller, limit));
    }
    const ExprKind kind = comparison->kind;
    const char *bound = kind == EXPR_IN || (is_plain(teller, limit) && kind == EXPR_EQUAL)
                            ? NULL
                            : simple_bound(teller, limit, kind == EXPR_AT_LEAST);
    if (!bound) {
        const char *moved = moved_score(teller, comparison);
        return moved ? moved : standard(teller, comparison, false);
    }
    const bool trails = limit->kind != EXPR_LOOKUP; /* "or more" cannot follow a chart's name */
    switch (kind) {
    case EXPR_AT_LEAST:
        return is_written_as_score(limit) || is_score_needed(teller, limit)
                   ? bound
                   : TELL(teller, trails ? "step_or_more" : "step_at_least", bound);
    case EXPR_AT_MOST:
        return TELL(teller, trails ? "step_or_less" : "step_at_most", bound);
    case EXPR_EQUAL:
        return TELL(teller, "step_exactly", bound);
    default:
        return TELL(teller, kind == EXPR_ABOVE ? "step_more_than" : "step_less_than", bound);
    }
}

bool phrase_score_is_floor(const Expr *comparison) {
    return comparison->kind == EXPR_AT_LEAST && is_written_as_score(comparison->operands[1]);
}

const char *phrase_score_to(const Teller *teller, const Expr *comparison, const char *verb) {
    const Expr *bound = comparison->operands[1];
    const bool implied = phrase_score_is_floor(comparison) &&
                         text_equal(verb, phrase_purpose(teller, bound)) &&
                         (bound->kind != EXPR_LOOKUP ||
                          resolver_may_refer(teller->resolver, bound->table->node, bound->span));
    const char *score = implied ? own_score(teller, bound) : NULL;
    return score ? score : phrase_score(teller, comparison);
}

/* "There are no hits" and "the pack is empty"; NULL for a thing that is not counted. */
static const char *presence(const Teller *teller, const Expr *expr, bool any) {
    if (expr->kind == EXPR_LEFT) {
        return TELL(teller, any ? "step_deck_has_cards" : "step_deck_is_empty",
                    phrase_deck(teller, expr->deck, expr->span));
    }
    if (expr->kind != EXPR_VARIABLE) {
        return NULL;
    }
    if (expr->muster) {
        return TELL(teller, any ? "step_any_left" : "step_none_left",
                    phrase_variable(teller, expr->variable));
    }
    return phrase_one_of(teller, expr)
               ? TELL(teller, any ? "step_there_are_any" : "step_there_are_none",
                      phrase_bare(teller, expr->variable))
               : phrase_answer(teller, expr->variable, value_number(any), false);
}

/* Whether a comparison asks only if there are any of something (1), or none (0); else −1. */
static int asks_for_any(const Expr *expr, bool denied) {
    if (!shape_is_comparison(expr) || expr->kind == EXPR_IN) {
        return -1;
    }
    const ExprKind kind = denied ? shape_opposite(expr->kind) : expr->kind;
    if (kind == EXPR_AT_LEAST || kind == EXPR_BELOW) {
        return shape_is_number(expr->operands[1], 1) ? kind == EXPR_AT_LEAST : -1;
    }
    return shape_is_number(expr->operands[1], 0) ? kind == EXPR_ABOVE || kind == EXPR_UNEQUAL : -1;
}

const char *phrase_statement(const Teller *teller, const Expr *subject, const char *what) {
    if (subject->kind == EXPR_VARIABLE && !subject->muster) {
        return phrase_about(teller, "step_is", subject->variable, what);
    }
    const char *words = phrase_value(teller, subject);
    const bool loose = shape_is_conditional(subject) ||
                       (shape_is_sum(subject) && shape_is_conditional(subject->operands[1]));
    return TELL(teller, "step_is", loose ? TELL(teller, "step_brackets", words) : words, what);
}

/* "disordered", "elite", "there is no cover" or "Stop is chosen"; NULL if it has no such form. */
static const char *word_alone(const Teller *teller, const Expr *expr, bool denied) {
    const Expr *subject = expr->operands[0];
    const Expr *word = expr->operands[1];
    if (subject->kind != EXPR_VARIABLE || word->kind != EXPR_VALUE || word->named ||
        !teller->terse || (expr->kind != EXPR_EQUAL && expr->kind != EXPR_UNEQUAL)) {
        return NULL;
    }
    denied = denied != (expr->kind == EXPR_UNEQUAL);
    const char *answer = phrase_answer(teller, subject->variable, word->value, denied);
    if (answer || !value_is_word(word->value)) {
        return answer;
    }
    const char *name = phrase_value(teller, word);
    if (phrase_lists(teller, "list_none", name)) {
        return TELL(teller, denied ? "step_there_is_any" : "step_there_is_none",
                    phrase_bare(teller, subject->variable));
    }
    if (!phrase_is_called(teller, subject, "list_kinds") || strlen(name) <= 2 ||
        strchr(name_of_variable(teller->resolver, teller->rule, subject->variable), ' ')) {
        return NULL;
    }
    const VariableUse *use = &uses_of(teller->resolver, teller->rule)[subject->variable];
    if (!denied && use->sets == 1 && use->choices == 1) {
        return TELL(teller, "step_is_chosen", name);
    }
    name = denied ? TELL(teller, "step_not", name) : name;
    return phrase_has_own_words(teller, subject) ? name : NULL;
}

static const char *comparison(const Teller *teller, const Expr *expr, bool denied) {
    const Expr *subject = expr->operands[0];
    const int any = asks_for_any(expr, denied);
    const char *words = any < 0 ? NULL : presence(teller, subject, any);
    words = words ? words : word_alone(teller, expr, denied);
    if (words) {
        return words;
    }
    const char *what = standard(teller, expr, denied);
    const bool counted =
        subject->kind == EXPR_VARIABLE && !subject->muster && phrase_one_of(teller, subject) &&
        expr->operand_count == 2 && expr->operands[1]->kind == EXPR_VALUE &&
        is_plain(teller, expr->operands[1]) && !value_is_word(expr->operands[1]->value) &&
        expr->kind != (denied ? EXPR_EQUAL : EXPR_UNEQUAL);
    if (!counted) {
        return phrase_statement(teller, subject, what);
    }
    if (expr->kind == (denied ? EXPR_AT_LEAST : EXPR_BELOW)) {
        what = TELL(teller, "step_fewer_than", phrase_value(teller, expr->operands[1]));
    }
    const bool exact = expr->kind == EXPR_EQUAL || expr->kind == EXPR_UNEQUAL;
    return expr->operands[1]->value.number == 1
               ? TELL(teller, "step_there_is", what, phrase_one_of(teller, subject))
               : TELL(teller, exact ? "step_there_are_just" : "step_there_are", what,
                      phrase_bare(teller, subject->variable));
}

static const char *ability(const Teller *teller, const Expr *expr, bool denied) {
    const StatQuery *query = expr->statistic;
    if (query->kind == STATISTIC_SAYS) {
        return TELL(teller, denied ? "step_does_not_say" : "step_says",
                    phrase_statistic(teller, expr), prose_string(teller->resolver, query->word));
    }
    return TELL(teller, denied ? "step_lacks" : "step_has", phrase_bearer(teller, expr),
                marked_italic(teller->resolver, prose_string(teller->resolver, query->name)));
}

/* "both the attackers and the defenders have figures left", and its like; or NULL. */
static const char *two_forces(const Teller *teller, const Expr *expr, bool denied) {
    const bool both = (expr->kind == EXPR_AND) != denied;
    const char *names[2];
    size_t musters = 0;
    for (size_t i = 0; i < 2; i++) {
        const Expr *part = expr->operands[i];
        const Expr *force = asks_for_any(part, denied) == both ? part->operands[0] : NULL;
        if (!force || force->kind != EXPR_VARIABLE || !phrase_one_of(teller, force)) {
            return NULL;
        }
        musters += force->muster != NULL;
        names[i] = force->muster ? phrase_variable(teller, force->variable)
                                 : phrase_bare(teller, force->variable);
    }
    const char *counts = both ? "step_there_are_both" : "step_either_is_none";
    const char *forces = both ? "step_both_left" : "step_either_is_gone";
    return musters == 1 ? NULL : TELL(teller, musters ? forces : counts, names[0], names[1]);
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
        const char *forces = two_forces(teller, expr, denied);
        if (forces) {
            return forces;
        }
        StringList clauses = {0};
        gather_clauses(teller, expr, denied, &clauses);
        return say_list(teller->resolver, clauses,
                        (expr->kind == EXPR_AND) != denied ? "and" : "or");
    }
    if (shape_is_test(expr)) {
        return expr->kind == EXPR_STATISTIC ? ability(teller, expr, denied)
                                            : comparison(teller, expr, denied);
    }
    const char *words = presence(teller, expr, !denied);
    return words ? words
                 : phrase_statement(teller, expr,
                                    denied ? "0" : TELL(teller, "step_other_than", "0"));
}

const char *phrase_test(const Teller *teller, const Expr *expr) {
    return test(teller, expr, false);
}
