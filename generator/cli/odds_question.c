#include "generator/cli/odds_question.h"

#include <inttypes.h>
#include <string.h>

#include "generator/cli/json.h"
#include "generator/cli/load.h"
#include "rules/base/text.h"
#include "rules/check/check.h"

/* In the order of Format, after FORMAT_TEXT. */
const OptionSpec format_options[] = {
    {"markdown", NULL, "Print tables for a blog or forum."},
    {"csv", NULL, "Print one table for a spreadsheet."},
    {"json", NULL, "Print one line of JSON for each combination of inputs."},
    {0}};

const OptionSpec given_options[] = {
    {"given", "CONDITION", "Count only the plays that end so, as in \"result above 0\"."}, {0}};

const OptionSpec measure_options[] = {
    {"at-least", "N", "Add the chance of N or more."},
    {"at-most", "N", "Add the chance of N or less."},
    {"stats", NULL, "Add the median and standard deviation to JSON and CSV."},
    {0}};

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

bool question_read_options(const Invocation *invocation, Question *question) {
    *question = (Question){.condition = option_value(invocation, "given", NULL),
                           .statistics = option_given(invocation, "stats")};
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

bool question_aim(Invocation *invocation, Question *question, const Rule *rule,
                  const char *inputs) {
    Arena *arena = invocation->arena;
    Diagnostics *diagnostics = &invocation->diagnostics;
    question->rule = rule;
    if (question->condition) {
        question->given = check_given(
            arena, rule, invocation_text(invocation, "--given", question->condition), diagnostics);
    }
    const Text text = invocation_text(invocation, "command line", inputs);
    if (selection_parse(arena, rule, text, &question->selection, diagnostics)) {
        limit_allows(&invocation->limits, LIMIT_COMBINATIONS, selection_count(&question->selection),
                     "this question", diagnostics, node_span(rule->node));
    }
    return diagnostics->errors == 0;
}

Status question_read_operands(Invocation *invocation, Question *question) {
    const StringList *operands = &invocation->operands;
    if (strchr(operands->items[1], '=')) {
        return usage_error(invocation, "name a rule before its inputs");
    }
    Buffer inputs = {.arena = invocation->arena};
    for (size_t i = 2; i < operands->count; i++) {
        buffer_printf(&inputs, "%s%s", i > 2 ? " " : "", operands->items[i]);
    }
    const Scenario *scenario = load_scenario(invocation, operands->items[0]);
    const Text id = invocation_text(invocation, "command line", operands->items[1]);
    const Rule *rule =
        scenario ? scenario_require_rule(scenario, id, &invocation->diagnostics) : NULL;
    if (!rule || !question_aim(invocation, question, rule, buffer_text(&inputs))) {
        return STATUS_FAULT;
    }
    question->name = rule->id;
    return STATUS_SUCCESS;
}

const char *question_title(Arena *arena, const Question *question, const Value *inputs) {
    const Rule *rule = question->rule;
    Buffer title = {.arena = arena};
    buffer_add_string(&title, rule->title ? rule->title : question->name);
    if (inputs && rule->inputs.count > 0) {
        buffer_printf(&title, ": %s", rule_inputs_text(arena, rule, inputs));
    }
    if (question->condition) {
        buffer_printf(&title, ", given %s", question->condition);
    }
    return buffer_text(&title);
}

const char *question_result(Arena *arena, const Question *question, Value result) {
    const Outcome *outcome = rule_outcome(question->rule, result);
    const char *text = rule_result_text(arena, question->rule, result);
    return outcome && outcome->label ? arena_printf(arena, "%s (%s)", text, outcome->label) : text;
}

const char *chance_percent(Arena *arena, const Fraction *chance) {
    const char *digits = fraction_percent(arena, chance, 2);
    if (text_equal(digits, "0.00") && !fraction_is_zero(chance)) {
        return "<0.01%";
    }
    if (text_equal(digits, "100.00") && !fraction_is_one(chance)) {
        return ">99.99%";
    }
    return arena_printf(arena, "%s%%", digits);
}

const char *chance_fraction(Arena *arena, const Fraction *fraction) {
    const size_t longest = 45;
    return fraction_length(fraction) > longest ? "(long: see --json)"
                                               : fraction_text(arena, fraction);
}

void question_csv_columns(const Question *question, Tabular *table) {
    for (size_t i = 0; i < question->rule->inputs.count; i++) {
        tabular_column(table, question->rule->inputs.items[i].id, COLUMN_WORDS);
    }
}

void question_csv_cells(const Question *question, const Value *inputs, Tabular *table) {
    for (size_t i = 0; i < question->rule->inputs.count; i++) {
        tabular_cell(table, rule_value_text(table->arena, question->rule, inputs[i]));
    }
}

void question_json_value(Arena *arena, const Question *question, Value value, Buffer *out) {
    const char *text = rule_value_text(arena, question->rule, value);
    if (value_is_word(value)) {
        json_add_string(out, text);
    } else {
        buffer_add_string(out, text);
    }
}

void question_json_start(Arena *arena, const Question *question, const Value *inputs, Buffer *out) {
    buffer_add_string(out, "{\"rule\":");
    json_add_string(out, question->name);
    buffer_add_string(out, ",\"inputs\":{");
    for (size_t i = 0; i < question->rule->inputs.count; i++) {
        buffer_add_string(out, i > 0 ? "," : "");
        json_add_string(out, question->rule->inputs.items[i].id);
        buffer_add_char(out, ':');
        question_json_value(arena, question, inputs[i], out);
    }
    buffer_add_char(out, '}');
}
