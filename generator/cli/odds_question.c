#include "generator/cli/odds_question.h"

#include <inttypes.h>
#include <string.h>

#include "generator/cli/json.h"
#include "generator/cli/load.h"
#include "generator/cli/secret_notice.h"
#include "rules/base/text.h"
#include "rules/check/check.h"
#include "rules/odds/summary.h"

/* In the order of Format, after FORMAT_TEXT. */
const OptionSpec format_options[] = {
    {"markdown", NULL, "Print tables for a blog or forum."},
    {"csv", NULL, "Print one table for a spreadsheet."},
    {"json", NULL, "Print one line of JSON for each combination of inputs."},
    {0}};

const OptionSpec reader_options[] = {
    {"as", "ROLE",
     "Use only what this role may see, or all 'players' (default: gm, who sees all)."},
    {0}};

const OptionSpec given_options[] = {
    {"given", "CONDITION", "Count only the plays that end so, as in \"result above 0\"."}, {0}};

const OptionSpec subject_options[] = {
    {"of", "EXPRESSION", "Ask about this, as the rule's variables end, in place of its result."},
    {"per", "EXPRESSION", "Divide the mean by this, as in --per firer.points."},
    {0}};

const OptionSpec measure_options[] = {
    {"at-least", "N", "Add the chance of N or more."},
    {"at-most", "N", "Add the chance of N or less."},
    {"stats", NULL, "Add the median and standard deviation to JSON and CSV."},
    {"mean", NULL, "Give the mean alone, which may be exact where the chances are not."},
    {"all", NULL, "List every result, however many there are."},
    {"exact", NULL, "Give fractions, or refuse."},
    {"bounds", NULL, "Give proven intervals, even where fractions are cheap."},
    {0}};

const Fraction *bound_chance(Arena *arena, const Bound *bound, const Odds *odds) {
    if (!odds->rest || !odds->numeric || odds->count == 0) {
        return bound->chance(arena, odds, bound->number);
    }
    return summary_chance(arena, odds,
                          bound->chance == odds_at_least ? (Stretch){bound->number, INT64_MAX}
                                                         : (Stretch){INT64_MIN, bound->number});
}

/* Adds `bound`, with its number, if its option is given. */
static bool read_bound(const Invocation *invocation, const char *option, Bound bound,
                       Question *question) {
    if (!option_integer(invocation, option, INT64_MIN, INT64_MAX, &bound.number)) {
        return false;
    }
    if (option_given(invocation, option)) {
        bound.name = arena_printf(invocation->arena, "%s %" PRId64, bound.name, bound.number);
        LIST_PUSH(invocation->arena, question->bounds, bound);
    }
    return true;
}

static const char *settings_text(const Invocation *invocation) {
    const StringList sets = option_values(invocation, "set");
    Buffer text = {.arena = invocation->arena};
    for (size_t i = 0; i < sets.count; i++) {
        buffer_printf(&text, "%s%s", i > 0 ? " " : "", text_squeeze(text.arena, sets.items[i]));
    }
    return buffer_text(&text);
}

bool question_read_options(const Invocation *invocation, Question *question) {
    *question = (Question){.condition = option_value(invocation, "given", NULL),
                           .settings = settings_text(invocation),
                           .statistics = option_given(invocation, "stats"),
                           .of = option_value(invocation, "of", NULL),
                           .per = option_value(invocation, "per", NULL),
                           .mean_alone = option_given(invocation, "mean"),
                           .every_result = option_given(invocation, "all")};
    if (options_clash(invocation, "exact", "bounds") ||
        options_clash(invocation, "mean", "stats") ||
        options_clash(invocation, "mean", "at-least") ||
        options_clash(invocation, "mean", "at-most")) {
        return false;
    }
    if (option_given(invocation, "exact") || option_given(invocation, "bounds")) {
        question->method = option_given(invocation, "exact") ? METHOD_EXACT : METHOD_BOUNDS;
    }
    for (size_t i = 0; format_options[i].name; i++) {
        if (!option_given(invocation, format_options[i].name)) {
            continue;
        }
        if (question->format != FORMAT_TEXT) {
            usage_error(invocation, "give only one of --json, --csv and --markdown");
            return false;
        }
        question->format = (Format)(i + 1);
    }
    const Bound least = {"at_least", "at least", .chance = odds_at_least};
    const Bound most = {"at_most", "at most", .chance = odds_at_most};
    return read_bound(invocation, "at-least", least, question) &&
           read_bound(invocation, "at-most", most, question);
}

/* False if there is no rule to read inputs against. */
static bool take_rule(Invocation *invocation, Question *question, const Rule *rule) {
    Arena *arena = invocation->arena;
    Diagnostics *diagnostics = &invocation->diagnostics;
    if (!rule->scenario->root && option_given(invocation, "set")) {
        report_error(diagnostics, (Span){0}, "--set changes a scenario, so name one with --with");
    }
    if (question->of) {
        rule =
            check_of(arena, rule, invocation_text(invocation, "--of", question->of), diagnostics);
    }
    if (!rule) {
        return false;
    }
    question->rule = rule;
    if (question->per) {
        question->divisor = check_per(
            arena, rule, invocation_text(invocation, "--per", question->per), diagnostics);
    }
    if (question->condition) {
        question->given = check_given(
            arena, rule, invocation_text(invocation, "--given", question->condition), diagnostics);
    }
    return true;
}

bool question_aim_inputs(Invocation *invocation, Question *question, const char *inputs) {
    Diagnostics *diagnostics = &invocation->diagnostics;
    const Text text = invocation_text(invocation, "command line", inputs);
    if (selection_parse(invocation->arena, question->rule, text, &question->selection,
                        diagnostics)) {
        const int64_t count = selection_count(&question->selection);
        question->sweep = count > 1;
        if (count == 0) {
            report_error(diagnostics, text.span, "none of these units has any of these weapons");
        }
        limit_allows(&invocation->limits, LIMIT_COMBINATIONS, count, "this question", diagnostics,
                     node_span(question->rule->node));
    }
    return diagnostics->errors == 0;
}

bool question_aim(Invocation *invocation, Question *question, const Rule *rule,
                  const char *inputs) {
    return take_rule(invocation, question, rule) &&
           question_aim_inputs(invocation, question, inputs);
}

bool question_aim_rule(Invocation *invocation, Question *question, const Scenario *scenario,
                       const char *id) {
    const Text text = invocation_text(invocation, "command line", id);
    const Rule *rule =
        scenario ? scenario_require_rule(scenario, text, &invocation->diagnostics) : NULL;
    if (rule && option_given(invocation, "as") &&
        (rule->broken || !audience_sees(load_reader(invocation), rule->node))) {
        report_error(&invocation->diagnostics, text.span,
                     "the rule '%s' is secret from that reader, or makes no sense without a secret",
                     rule->id);
        return false;
    }
    question->name = rule ? rule->id : id;
    return rule && take_rule(invocation, question, rule) && invocation->diagnostics.errors == 0;
}

const char *question_typed_inputs(const Invocation *invocation) {
    Buffer inputs = {.arena = invocation->arena};
    for (size_t i = 2; i < invocation->operands.count; i++) {
        buffer_printf(&inputs, "%s%s", i > 2 ? " " : "", invocation->operands.items[i]);
    }
    return buffer_text(&inputs);
}

Status question_read_operands(Invocation *invocation, Question *question) {
    const char *const *operands = invocation->operands.items;
    if (strchr(operands[1], '=')) {
        return usage_error(invocation, "name a rule before its inputs");
    }
    if (!question_aim_rule(invocation, question, load_scenario(invocation, operands[0]),
                           operands[1]) ||
        !question_aim_inputs(invocation, question, question_typed_inputs(invocation))) {
        return STATUS_FAULT;
    }
    secret_notice(invocation, question);
    return STATUS_SUCCESS;
}

Solver *question_solver(Arena *arena, const Question *question) {
    Solver *solver = solver_new(arena, &question->rule->scenario->limits);
    solver_set_method(solver, question->method);
    solver_want_mean_alone(solver, question->mean_alone);
    solver_allow_gaps(solver, question->sweep);
    return solver;
}

const char *question_inputs(Arena *arena, const Question *question, const Value *inputs,
                            const bool *wanted) {
    const Rule *rule = question->rule;
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < rule->inputs.count; i++) {
        if (wanted && !wanted[i]) {
            continue;
        }
        const Modifiers named =
            question->selection.modifiers ? question->selection.modifiers[i] : (Modifiers){0};
        buffer_printf(&text, "%s%s=", text.length > 0 ? " " : "", rule->inputs.items[i].id);
        for (size_t k = 0; k < named.count; k++) {
            buffer_printf(&text, "%s%s", k > 0 ? "+" : "", named.items[k]->id);
        }
        const char *value = rule_value_text(arena, rule, inputs[i]);
        buffer_add_string(&text, named.count > 0 ? arena_printf(arena, " (%s)", value) : value);
    }
    return buffer_text(&text);
}

const char *question_heading(Arena *arena, const Question *question, const char *inputs) {
    Buffer title = {.arena = arena};
    buffer_add_string(&title, question->rule->title ? question->rule->title : question->name);
    if (*inputs) {
        buffer_printf(&title, ": %s", inputs);
    }
    if (question->of) {
        buffer_printf(&title, ", of %s", question->of);
    }
    if (question->condition) {
        buffer_printf(&title, ", given %s", question->condition);
    }
    if (*question->settings) {
        buffer_printf(&title, ", with --set %s", question->settings);
    }
    return buffer_text(&title);
}

const char *question_title(Arena *arena, const Question *question, const Value *inputs) {
    return question_heading(arena, question,
                            inputs ? question_inputs(arena, question, inputs, NULL) : "");
}

const char *labelled_result(Arena *arena, const Rule *rule, Value result) {
    const Outcome *outcome = rule_outcome(rule, result);
    const char *text = rule_result_text(arena, rule, result);
    return outcome && outcome->label ? arena_printf(arena, "%s (%s)", text, outcome->label) : text;
}

void question_input_columns(const Question *question, const bool *wanted, Tabular *table) {
    for (size_t i = 0; i < question->rule->inputs.count; i++) {
        const bool words = value_is_word(value_set_at(&question->selection.values[i], 0));
        if (!wanted || wanted[i]) {
            tabular_column(table, question->rule->inputs.items[i].id,
                           words ? COLUMN_WORDS : COLUMN_FIGURES);
        }
    }
}

void question_input_cells(const Question *question, const Value *inputs, const bool *wanted,
                          Tabular *table) {
    for (size_t i = 0; i < question->rule->inputs.count; i++) {
        if (!wanted || wanted[i]) {
            tabular_cell(table, rule_value_text(table->arena, question->rule, inputs[i]));
        }
    }
}

void json_add_value(Arena *arena, const Rule *rule, Value value, Buffer *out) {
    const char *text = rule_value_text(arena, rule, value);
    if (value_is_word(value)) {
        json_add_string(out, text);
    } else {
        buffer_add_string(out, text);
    }
}

void json_add_inputs(Arena *arena, const Rule *rule, const Value *inputs, const bool *wanted,
                     Buffer *out) {
    const char *comma = "";
    buffer_add_char(out, '{');
    for (size_t i = 0; i < rule->inputs.count; i++) {
        if (!wanted || wanted[i]) {
            buffer_add_string(out, comma);
            json_add_string(out, rule->inputs.items[i].id);
            buffer_add_char(out, ':');
            json_add_value(arena, rule, inputs[i], out);
            comma = ",";
        }
    }
    buffer_add_char(out, '}');
}

void question_json_start(Arena *arena, const Question *question, const Value *inputs,
                         const bool *wanted, Buffer *out) {
    buffer_add_string(out, "{\"rule\":");
    json_add_string(out, question->name);
    buffer_add_string(out, ",\"inputs\":");
    json_add_inputs(arena, question->rule, inputs, wanted, out);
    if (question->of) {
        buffer_add_string(out, ",\"of\":");
        json_add_string(out, question->of);
    }
    if (question->per) {
        buffer_add_string(out, ",\"per\":");
        json_add_string(out, question->per);
    }
}
