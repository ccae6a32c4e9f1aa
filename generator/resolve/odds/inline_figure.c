/* Figures inside a sentence. */
#include "generator/resolve/odds/odds_budget.h"
#include "generator/resolve/odds/odds_content.h"
#include "generator/resolve/odds/sweep.h"
#include "generator/resolve/rules/printed_names.h"
#include "rules/base/text.h"

#define LONGEST_FRACTION 40

/* The rule's first choice, if best play always makes it in the same position; otherwise NULL. */
static const Decision *plan_opening(const Plan *plan) {
    const Decision *opening = NULL;
    for (size_t i = 0; i < plan->count; i++) {
        const Decision *decision = &plan->decisions[i];
        if (decision->in_play && !opening) {
            opening = decision;
        } else if (decision->in_play && decision->step == opening->step &&
                   !value_equal(decision->offers[decision->chosen].value,
                                opening->offers[opening->chosen].value)) {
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
    return opening ? name_of_value(resolver, question->rule, opening->offers[opening->chosen].value)
                   : NULL;
}

static const char *mean_figure(Resolver *resolver, const Sweep *sweep) {
    const Question *question = sweep->question;
    if (!sweep->numeric) {
        question_refuse_words(question, resolver->diagnostics);
        return NULL;
    }
    const char *exact = fraction_text(resolver->arena, sweep->odds[0]->mean);
    int64_t whole = 0;
    if (!node_attribute(question->node, "decimals") && text_to_integer(exact, &whole)) {
        return say_integer(resolver, whole);
    }
    return name_of_mean(resolver, sweep->odds[0]->mean, question->mean_places);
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
    if (node_is(question->node, "best")) {
        figure = best_figure(resolver, &sweep);
    } else if (sweep_solve(resolver, &sweep)) {
        figure = node_is(question->node, "mean") ? mean_figure(resolver, &sweep)
                                                 : chance_figure(resolver, &sweep);
    }
    return figure ? arena_string(resolver->arena, figure) : NULL;
}

/* A figure that is left out with only a warning still leaves a mark in its sentence. */
static const char *work_out(Resolver *resolver, const Node *element) {
    Question question;
    if (!question_ask(resolver, element, &question)) {
        return NULL;
    }
    const size_t errors = resolver->diagnostics->errors;
    const char *figure = answer_within_budget(resolver, &question, find_figure, NULL);
    return figure || resolver->diagnostics->errors > errors ? figure : "?";
}

const char *resolve_figure(Resolver *resolver, const Node *element) {
    const char *key = question_key(resolver->arena, element);
    const char *figure = hash_get_string(resolver->views, key);
    if (!figure && (figure = work_out(resolver, element)) != NULL) {
        *hash_slot_string(resolver->views, key) = arena_string(resolver->views->arena, figure);
    }
    return figure;
}
