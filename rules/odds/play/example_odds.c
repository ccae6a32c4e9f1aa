/* The chances and means that examples state. */
#include "rules/odds/example.h"

#include <string.h>

#include "rules/model/listing.h"
#include "rules/model/selection.h"
#include "rules/odds/faults/former_reading.h"
#include "rules/odds/odds.h"

/* What an example may always take. */
#define LEAST_WORK (WORK_A_SECOND / 200)

enum {
    MOST_PLACES = 100,
    LONGEST_FRACTION_SHOWN = 60
};

/* "7/12", "0.568" or "56.8%". */
typedef struct {
    Text text;
    const Fraction *figure; /* as typed, so a hundred times the chance if it is a percentage */
    bool rounded, percent;
    unsigned places;
} Claim;

typedef struct {
    Arena *arena;
    Solver *solver;
    const Rule *rule;
    const Example *example;
    const Value *inputs;
    Diagnostics *diagnostics;
    bool answered; /* some combination of its inputs has odds */
} Hearing;

/* A decimal as a fraction with a power of ten below; NULL if it is none. */
static const Fraction *parse_decimal(Arena *arena, const char *text, unsigned *places) {
    const size_t whole = strcspn(text, ".,");
    const char *const decimals = text + whole + (text[whole] != '\0');
    const size_t count = strlen(decimals);
    if (count > MOST_PLACES || strspn(decimals, "0123456789") != count || whole > MOST_PLACES) {
        return NULL;
    }
    *places = (unsigned)count;
    return fraction_parse(
        arena, arena_printf(arena, "%.*s%s/1%.*d", (int)whole, text, decimals, (int)count, 0));
}

static bool read_claim(const Hearing *hearing, Text text, Claim *claim) {
    *claim = (Claim){text};
    if (!text.string) {
        return true;
    }
    Buffer plain = {.arena = hearing->arena};
    for (const char *at = text.string + space_length(text.string); *at; at += space_length(at)) {
        const uint32_t character = text_next(&at);
        if (character == '%' && text_is_blank(at)) {
            claim->percent = true;
        } else {
            buffer_add_code_point(&plain, text_is_minus(character) ? '-' : character);
        }
    }
    claim->rounded = claim->percent || strpbrk(buffer_text(&plain), ".,");
    claim->figure = claim->rounded
                        ? parse_decimal(hearing->arena, buffer_text(&plain), &claim->places)
                        : fraction_parse(hearing->arena, text.string);
    if (!claim->figure) {
        report_error(hearing->diagnostics, text.span, "'%s' is not a fraction or a decimal",
                     text.string);
        report_hint(hearing->diagnostics, "write it like 7/12, 0.583 or 58.3%%");
    }
    return claim->figure != NULL;
}

/* Whether a number in the interval `truth` could be the claim, or round to it. */
static bool claim_fits(Arena *arena, const Claim *claim, const Fraction *truth) {
    const Fraction *half = fraction_new(arena, claim->rounded, 2);
    for (unsigned i = 0; i < claim->places; i++) {
        half = fraction_divide(arena, half, fraction_new(arena, 10, 1));
    }
    const Fraction *scale = fraction_new(arena, claim->percent ? 100 : 1, 1);
    const Fraction *least = fraction_subtract(arena, claim->figure, half);
    const Fraction *most = fraction_add(arena, claim->figure, half);
    return fraction_compare(truth, fraction_divide(arena, least, scale)) >= 0 &&
           fraction_compare(truth, fraction_divide(arena, most, scale)) <= 0;
}

static bool claim_holds(const Hearing *hearing, const Claim *claim, const Fraction *truth,
                        const char *what) {
    Arena *arena = hearing->arena;
    const char *shown = NULL;
    const Fraction *figure = truth;
    if (claim->rounded) {
        shown = (claim->percent ? fraction_percent : fraction_decimal)(arena, truth, claim->places);
        figure = parse_decimal(arena, shown, &(unsigned){0});
    } else if (fraction_length(truth) <= LONGEST_FRACTION_SHOWN) {
        shown = fraction_text(arena, truth);
    } else {
        shown = arena_printf(arena, "about %s", fraction_decimal(arena, truth, 6));
    }
    if (fraction_is_exact(truth) ? figure && fraction_compare(figure, claim->figure) == 0
                                 : claim_fits(arena, claim, truth)) {
        return true;
    }
    report_error(hearing->diagnostics, claim->text.span, "this example says %s, but %s is %s%s",
                 claim->text.string, what, shown, claim->percent ? "%" : "");
    if (hearing->rule->inputs.count > 0) {
        report_hint(hearing->diagnostics, "with %s",
                    rule_inputs_text(arena, hearing->rule, hearing->inputs));
    }
    return false;
}

/* The odds of a rule with no last result may stop before the one that the example names. */
static const Fraction *chance_of_result(const Hearing *hearing, const Odds *odds) {
    const Value result = hearing->example->result;
    const Fraction *chance = odds_of(hearing->arena, odds, result);
    const bool beyond = odds_rest_holds(odds, result);
    if (beyond) {
        report_error(hearing->diagnostics, hearing->example->odds.span,
                     "this chance cannot be checked: the odds stop where less than one chance in a "
                     "million is left");
    }
    return beyond ? NULL : chance;
}

static bool hear(Hearing *hearing, const Claim *chance, const Claim *mean) {
    const Odds *odds = solver_odds(hearing->solver, hearing->arena, hearing->rule, hearing->inputs,
                                   NULL, hearing->diagnostics);
    if (!odds || odds->unanswered) {
        return odds != NULL;
    }
    hearing->answered = true;
    bool holds = true;
    if (chance->figure) {
        const Fraction *truth = chance_of_result(hearing, odds);
        const char *const result =
            rule_value_text(hearing->arena, hearing->rule, hearing->example->result);
        holds = truth && claim_holds(hearing, chance, truth,
                                     arena_printf(hearing->arena, "the chance of %s", result));
    }
    if (mean->figure && !odds->numeric) {
        report_error(hearing->diagnostics, mean->text.span,
                     "the rule '%s' can end in a word, so it has no mean", hearing->rule->id);
        return false;
    }
    if (mean->figure && !odds->mean) {
        report_error(hearing->diagnostics, mean->text.span,
                     "this mean cannot be checked: no bound on it can be proven");
        return false;
    }
    return (!mean->figure || claim_holds(hearing, mean, odds->mean, "the mean")) && holds;
}

static bool check_claims(Hearing *hearing) {
    const Example *example = hearing->example;
    Arena *arena = hearing->arena;
    Claim chance;
    Claim mean;
    bool holds = read_claim(hearing, example->odds, &chance);
    holds = read_claim(hearing, example->mean, &mean) && holds &&
            limit_allows(&hearing->rule->scenario->limits, LIMIT_COMBINATIONS,
                         selection_count(&example->inputs), "this example", hearing->diagnostics,
                         node_span(example->node));
    solver_want_mean_alone(hearing->solver, !example->odds.string);
    solver_allow_gaps(hearing->solver, selection_count(&example->inputs) > 1);
    hearing->arena = arena_child(arena);
    for (Combination at = selection_first(arena, &example->inputs); holds && at.inputs;
         selection_next(&at)) {
        hearing->inputs = at.inputs;
        holds = hear(hearing, &chance, &mean);
        arena_clear(hearing->arena);
    }
    if (holds && !hearing->answered) {
        report_error(
            hearing->diagnostics, node_span(example->node),
            "this example cannot be checked: the rule '%s' has no answer for any of its inputs",
            hearing->rule->id);
    }
    return holds && hearing->answered;
}

typedef struct {
    Arena *arena;
    Solver *solver;      /* made when it is first needed */
    uint64_t *work_left; /* or NULL */
} Examiner;

static bool check_figures(Examiner *examiner, Hearing hearing) {
    if (!examiner->solver) {
        examiner->solver = solver_new(examiner->arena, &hearing.rule->scenario->limits);
    }
    Solver *solver = hearing.solver = examiner->solver;
    if (!examiner->work_left) {
        return check_claims(&hearing);
    }
    const uint64_t before = solver_work_done(solver);
    solver_limit_work(solver, *examiner->work_left / 2 + LEAST_WORK);
    const bool holds = check_claims(&hearing);
    const uint64_t spent = solver_work_done(solver) - before;
    *examiner->work_left -= spent < *examiner->work_left ? spent : *examiner->work_left;
    if (solver_ran_out(solver)) {
        report_warning(
            hearing.diagnostics, node_span(hearing.example->node),
            "this example is more work than a build allows, so its figure is not checked");
        report_hint(hearing.diagnostics, "`adjutant check` checks it");
    }
    return holds || solver_ran_out(solver);
}

static bool check_example(Examiner *examiner, const Rule *rule, const Example *example,
                          Diagnostics *diagnostics) {
    Arena *scratch = arena_child(examiner->arena);
    Trace trace;
    bool holds = !example->played || example_play(scratch, rule, example, &trace, diagnostics);
    if (example->odds.string || example->mean.string) {
        holds &=
            check_figures(examiner, (Hearing){scratch, NULL, rule, example, NULL, diagnostics});
    }
    arena_clear(scratch);
    return holds;
}

/* Says nothing. */
static bool is_true(Arena *arena, const Rule *rule, const Example *example) {
    Arena *scratch = arena_child(arena);
    uint64_t work = work_in_limit(&rule->scenario->limits) / 2;
    const bool holds = check_example(&(Examiner){scratch, NULL, &work}, rule, example,
                                     &(Diagnostics){.arena = scratch});
    arena_clear(scratch);
    return holds;
}

static bool was_true(Arena *arena, const Rule *rule, const Example *example) {
    for (size_t i = 0; rule->former && i < rule->former->examples.count; i++) {
        const Example *former = &rule->former->examples.items[i];
        if (former->node == example->node) {
            return is_true(arena, rule->former, former);
        }
    }
    return false;
}

bool examples_check_within(const Rule *rule, uint64_t *work_left, Diagnostics *diagnostics) {
    Examiner examiner = {arena_child(diagnostics->arena)};
    examiner.work_left = work_left;
    bool hold = true;
    const Host *host = rule->scenario->limits.host;
    for (size_t i = 0; i < rule->examples.count && (hold || !host_is_cancelled(host)); i++) {
        const Example *example = &rule->examples.items[i];
        Diagnostics found = {.arena = examiner.arena};
        const bool holds = example->may_lapse || check_example(&examiner, rule, example, &found);
        if (!holds && was_true(examiner.arena, rule, example)) {
            forgive_faults(diagnostics, &found);
        } else {
            diagnostics_merge(diagnostics, &found);
            hold &= holds;
        }
    }
    arena_clear(examiner.arena);
    return hold;
}

bool examples_check(const Rule *rule, Diagnostics *diagnostics) {
    return examples_check_within(rule, NULL, diagnostics);
}

bool example_is_outdated(Arena *arena, const Rule *rule, const Example *example) {
    return rule->former && !example->may_lapse && !is_true(arena, rule, example) &&
           was_true(arena, rule, example);
}

bool example_has_lapsed(Arena *arena, const Rule *rule, const Example *example) {
    return example->may_lapse && (example->unreadable || !is_true(arena, rule, example));
}
