/* Figures inside a sentence. */
#include "generator/compose/views/views.h"

#include "generator/compose/views/faces.h"
#include "generator/compose/views/plan.h"
#include "rules/base/text.h"

#define LONGEST_FRACTION 40

static const char *best_figure(Composer *composer, const Sweep *sweep) {
    const Question *question = sweep->question;
    const Plan *plan = solver_plan(composer->solver, composer->arena, question->rule,
                                   sweep_inputs(composer->arena, sweep, 0), composer->diagnostics);
    const Decision *opening = plan ? plan_opening(plan) : NULL;
    if (plan && !opening) {
        report_error(composer->diagnostics, node_span(question->node),
                     "the rule '%s' has no one best choice for these inputs", question->rule->id);
        report_hint(composer->diagnostics,
                    "it depends on how play goes; <odds view=\"plan\"/> shows each position");
    }
    return opening ? name_of_value(composer, question->rule, opening->offers[opening->chosen].value)
                   : NULL;
}

static const char *mean_figure(Composer *composer, const Sweep *sweep) {
    const Question *question = sweep->question;
    if (!sweep->numeric) {
        question_refuse_words(question, composer->diagnostics);
        return NULL;
    }
    const char *exact = fraction_text(composer->arena, sweep->odds[0]->mean);
    int64_t whole = 0;
    if (!node_attribute(question->node, "decimals") && text_to_integer(exact, &whole)) {
        return say_integer(composer, whole);
    }
    return name_of_mean(composer, sweep->odds[0]->mean, question->mean_places);
}

static const char *chance_figure(Composer *composer, const Sweep *sweep) {
    const Question *question = sweep->question;
    const Fraction *chance = question_chance(composer->arena, question, sweep->odds[0]);
    if (!text_equal_folded(node_string(question->node, "as", NULL), "fraction")) {
        return name_of_percentage(composer, chance, question->chance_places);
    }
    if (fraction_length(chance) > LONGEST_FRACTION ||
        !question_is_exact(question, sweep->odds[0])) {
        report_error(composer->diagnostics, node_value(question->node, "as").span,
                     "this chance has no exact fraction short enough for a sentence");
        report_hint(composer->diagnostics, "take out as=\"fraction\" to print a percentage");
        return NULL;
    }
    return fraction_text(composer->arena, chance);
}

static const char *work_out(Composer *composer, const Node *element) {
    Question question;
    if (!question_ask(composer, element, &question)) {
        return NULL;
    }
    Sweep sweep = sweep_plan(composer->arena, &question, 1, 1);
    if (node_is(element, "best")) {
        return best_figure(composer, &sweep);
    }
    if (!sweep_solve(composer, &sweep)) {
        return NULL;
    }
    return node_is(element, "mean") ? mean_figure(composer, &sweep)
                                    : chance_figure(composer, &sweep);
}

bool view_inline(Composer *composer, Rich *text, Style style, const Node *element) {
    if (node_is(element, "dice")) {
        faces_add(composer, text, style, element);
        return true;
    }
    if (!node_is(element, "chance") && !node_is(element, "mean") && !node_is(element, "best")) {
        return false;
    }
    const char *key = question_key(text->arena, element);
    const char *figure = hash_get_string(&composer->views, key);
    if (!figure && (figure = work_out(composer, element)) != NULL) {
        *hash_slot_string(&composer->views, key) = arena_string(composer->arena, figure);
    }
    rich_add_text(text, style, (Text){figure, node_span(element)});
    return true;
}
