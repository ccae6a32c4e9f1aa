#include "generator/resolve/odds/odds_budget.h"

/* So much is always allowed, so that costly views do not crowd out a cheap one after them. */
#define LEAST_SHARE (WORK_A_SECOND / 200)

typedef struct {
    Resolver *resolver;
    const Question *question;
    Answerer *answer;
    void *context;
    uint64_t share; /* what is left for attempts on fewer inputs */
} Asking;

typedef struct {
    const Question *question;
    void *made;
    Diagnostics said;
    bool ran_out;
} Attempt;

size_t budget_index(const Kit *kit, Audience reader) {
    for (size_t i = 0; i < kit->roles.count; i++) {
        if (kit->roles.items[i] == reader.role) {
            return FIRST_ROLE_BUDGET + i;
        }
    }
    return reader.game_master;
}

static uint64_t left_in(const OddsBudget *budget) {
    const int64_t left = *budget->left;
    return left > 0 ? (uint64_t)left : 0;
}

static Attempt attempt(Asking *asking, const Question *question, uint64_t work) {
    Resolver *resolver = asking->resolver;
    const Diagnostics earlier = *resolver->diagnostics;
    Attempt result = {question};
    const uint64_t before = solver_work_done(resolver->solver);
    solver_limit_work(resolver->solver, work);
    *resolver->diagnostics = (Diagnostics){.arena = earlier.arena};
    result.made = asking->answer(resolver, question, asking->context);
    result.said = *resolver->diagnostics;
    *resolver->diagnostics = earlier;
    result.ran_out = solver_ran_out(resolver->solver);
    const uint64_t spent = solver_work_done(resolver->solver) - before;
    asking->share -= spent < asking->share ? spent : asking->share;
    *resolver->budget->left -= (int64_t)spent;
    return result;
}

/* The question for only the first values of each input, which are as a rule the cheaper; or NULL if
 * that is all of it. */
static const Question *narrowed(Arena *arena, const Question *whole, uint64_t most) {
    const size_t inputs = whole->rule->inputs.count;
    Question *question = arena_copy(arena, whole, sizeof *whole);
    question->selection.values = ARENA_ARRAY(arena, ValueSet, inputs);
    question->wanted = arena_copy(arena, &whole->selection, sizeof whole->selection);
    bool is_less = false;
    for (size_t i = 0; i < inputs; i++) {
        const ValueSet *all = &whole->selection.values[i];
        ValueSet *first = &question->selection.values[i];
        if (whole->rule->inputs.items[i].kind == INPUT_WEAPON) {
            *first = *all; /* their units narrow them */
            continue;
        }
        for (size_t j = 0; j < all->ranges.count && first->count < most; j++) {
            const ValueRange range = all->ranges.items[j];
            const uint64_t room = most - first->count;
            value_set_add(arena, first, range.first, range.count < room ? range.count : room);
        }
        value_set_seal(arena, first, &(Value){0});
        is_less |= first->count < all->count;
    }
    return is_less ? question : NULL;
}

/* Tries ever more values, and keeps the last answer that was finished. */
static Attempt attempt_fewer(Asking *asking) {
    Attempt best = {0};
    for (uint64_t most = 1;; most += (most + 1) / 2) {
        const Question *question = narrowed(asking->resolver->arena, asking->question, most);
        const Attempt next =
            question ? attempt(asking, question, asking->share) : (Attempt){.ran_out = true};
        if (next.ran_out) {
            return best;
        }
        best = next.made && next.said.errors == 0 ? next : best;
    }
}

static void say_what_is_left_out(const Asking *asking, const Question *answered) {
    Diagnostics *diagnostics = asking->resolver->diagnostics;
    const Rule *rule = asking->question->rule;
    report_warning(diagnostics, node_span(asking->question->node),
                   "these odds of the rule '%s' are more work than a build allows, so %s", rule->id,
                   answered ? "some values of its inputs are left out" : "they are left out");
    Buffer kept = {.arena = asking->resolver->arena};
    for (size_t i = 0; answered && i < rule->inputs.count; i++) {
        buffer_printf(&kept, " %s=%s", rule->inputs.items[i].id,
                      rule_values_text(kept.arena, rule, &answered->selection.values[i]));
    }
    if (asking->question->view == VIEW_PLAN) {
        report_hint(diagnostics, "they are its best play, which 'adjutant odds --plan' gives");
    }
    if (answered) {
        report_hint(diagnostics, "they are printed for%s", buffer_text(&kept));
    }
    report_hint(diagnostics,
                "choose the values with <odds inputs=\"...\"/>, or allow more work with "
                "--limit seconds=N");
}

void *answer_within_budget(Resolver *resolver, const Question *question, Answerer *answer,
                           void *context) {
    OddsBudget *budget = resolver->budget;
    if (!budget) {
        return answer(resolver, question, context);
    }
    /* A view may have three quarters of what is left, and half of the rest to fall back on. */
    Asking asking = {resolver, question, answer, context};
    Attempt result = attempt(
        &asking, question, budget->store ? left_in(budget) / 4 * 3 + LEAST_SHARE : left_in(budget));
    budget->asked = true;
    if (!budget->store && (result.ran_out || solver_left_mean_out(resolver->solver) ||
                           solver_work_borrowed(resolver->solver) >= left_in(budget))) {
        budget->ran_out = true;
        return NULL;
    }
    if (result.ran_out) {
        asking.share = left_in(budget) / 2 + LEAST_SHARE;
        result = attempt_fewer(&asking);
        say_what_is_left_out(&asking, result.question);
    }
    diagnostics_merge(resolver->diagnostics, &result.said);
    return result.made;
}
