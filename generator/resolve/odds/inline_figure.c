/* Figures inside a sentence. */
#include "generator/resolve/odds/divided_means.h"
#include "generator/resolve/odds/odds_budget.h"
#include "generator/resolve/odds/odds_content.h"
#include "generator/resolve/odds/view_kinds.h"
#include "rules/base/text.h"

#define LONGEST_FRACTION 40

static bool same_choice(const Decision *a, const Decision *b) {
    bool same = value_equal(a->offers[a->chosen].value, b->offers[b->chosen].value);
    for (size_t i = 0; i < a->offer_count && (a->offers[0].share || b->offers[0].share); i++) {
        same = same && a->offer_count == b->offer_count && a->offers[i].share &&
               b->offers[i].share && fraction_compare(a->offers[i].share, b->offers[i].share) == 0;
    }
    return same;
}

/* The rule's first choice, if best play always makes it in the same position; otherwise NULL. */
static const Decision *plan_opening(const Plan *plan) {
    const Decision *opening = NULL;
    for (size_t i = 0; i < plan->count; i++) {
        const Decision *decision = &plan->decisions[i];
        if (decision->in_play && !opening) {
            opening = decision;
        }
        if (decision->in_play && decision->step == opening->step &&
            (!same_choice(decision, opening) || plan_is_in_doubt(decision))) {
            return NULL;
        }
    }
    return opening;
}

static const char *best_figure(Resolver *resolver, const Sweep *sweep) {
    const Question *question = sweep->question;
    const Plan *plan = solver_plan(resolver->solver, resolver->arena, question->rule,
                                   sweep_inputs(resolver->arena, sweep, 0), resolver->diagnostics);
    const Decision *opening = plan ? plan_opening(plan) : NULL;
    if (plan && !opening) {
        report_error(resolver->diagnostics, node_span(question->node),
                     "the rule '%s' has no one best choice for these inputs", question->rule->id);
        report_hint(resolver->diagnostics,
                    "it depends on how play goes; <odds view=\"plan\"/> shows each position");
    }
    return opening ? plan_choice_text(resolver, question->rule, opening) : NULL;
}

/* False, having said why, if the odds have no mean. */
static bool has_mean(Resolver *resolver, const Question *question, const Odds *odds) {
    if (odds->given && fraction_is_zero(odds->given)) {
        report_given_never_holds(question->rule, question->given,
                                 node_value(question->node, "given").span, resolver->diagnostics);
    } else if (!odds->numeric) {
        question_refuse_words(question, resolver->diagnostics);
    } else if (!odds->mean) {
        report_error(resolver->diagnostics, node_span(question->node),
                     "this mean of the rule '%s' has no proven bound", question->rule->id);
        report_hint(resolver->diagnostics, "<odds> gives its chances and its median");
    }
    return odds->mean != NULL;
}

/* A mean alone stays exact where its chances would not. */
static const char *mean_figure(Resolver *resolver, const Sweep *sweep) {
    Arena *arena = resolver->arena;
    const Question *question = sweep->question;
    const Value *inputs = sweep_inputs(arena, sweep, 0);
    solver_want_mean_alone(resolver->solver, true);
    const Odds *odds = solver_odds(resolver->solver, arena, question->rule, inputs, question->given,
                                   resolver->diagnostics);
    solver_want_mean_alone(resolver->solver, false);
    if (!odds || !has_mean(resolver, question, odds)) {
        return NULL;
    }
    const Fraction *mean = odds->mean;
    if (question->per) {
        const Fraction *divisor = divisor_of_mean(arena, question, inputs);
        if (!divisor) {
            return EN_DASH;
        }
        mean = fraction_divide(arena, mean, divisor);
    }
    int64_t whole = 0;
    if (!question->places_are_named && fraction_is_exact(mean) &&
        text_to_integer(fraction_text(arena, mean), &whole)) {
        return say_integer(resolver, whole);
    }
    return name_of_mean(
        resolver, mean,
        question_places_for(question, question->per ? fraction_to_double(mean) : 0));
}

static const char *chance_figure(Resolver *resolver, const Sweep *sweep) {
    const Question *question = sweep->question;
    const Fraction *chance = question_chance(resolver->arena, question, sweep->odds[0]);
    if (!text_equal_folded(node_string(question->node, "as", NULL), "fraction")) {
        return name_of_percentage(resolver, chance, question->chance_places);
    }
    if (fraction_length(chance) > LONGEST_FRACTION ||
        !question_is_exact(question, sweep->odds[0])) {
        report_error(resolver->diagnostics, node_value(question->node, "as").span,
                     "this chance has no exact fraction short enough for a sentence");
        report_hint(resolver->diagnostics, "take out as=\"fraction\" to print a percentage");
        return NULL;
    }
    return fraction_text(resolver->arena, chance);
}

static void *find_figure(Resolver *resolver, const Question *question, void *context) {
    (void)context;
    Sweep sweep = sweep_plan(resolver->arena, question, 1, 1);
    const char *figure = NULL;
    if (node_is(question->node, "chance")) {
        figure = sweep_solve(resolver, &sweep) ? chance_figure(resolver, &sweep) : NULL;
    } else if (sweep_begin(resolver, &sweep)) {
        figure = (node_is(question->node, "best") ? best_figure : mean_figure)(resolver, &sweep);
    }
    return figure ? arena_string(resolver->arena, figure) : NULL;
}

/* A figure that is left out with only a warning still leaves a mark in its sentence. One that is
 * not about a card's own unit is kept under `key`. */
static const char *work_out(Resolver *resolver, const Node *element, const char *key) {
    const size_t errors = resolver->diagnostics->errors;
    Question question;
    if (!question_ask(resolver, element, &question)) {
        return resolver->diagnostics->errors > errors ? NULL : EN_DASH;
    }
    const char *figure = answer_within_budget(resolver, &question, find_figure, NULL);
    figure = figure || resolver->diagnostics->errors > errors ? figure : "?";
    if (figure && !question.own) {
        *hash_slot_string(resolver->views, key) = arena_string(resolver->views->arena, figure);
    }
    return figure;
}

const char *resolve_figure(Resolver *resolver, const Node *element) {
    Arena *own = resolver->arena;
    Arena *scratch = resolver->arena = arena_new();
    const bool has_unit = resolver->unit || node_ancestor(element, "unit");
    const char *key = arena_printf(scratch, "%d %s", has_unit, question_key(scratch, element));
    const char *figure = hash_get_string(resolver->views, key);
    if (!figure && (figure = work_out(resolver, element, key)) != NULL) {
        figure = arena_string(own, figure);
    }
    resolver->arena = own;
    arena_free(scratch);
    return figure;
}
