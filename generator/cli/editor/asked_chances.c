/* `editor chances`: the odds of some rules or expressions, side by side. Each has its own messages,
 * so that a mistake in one does not hold up the others. */
#include <inttypes.h>
#include <string.h>

#include "generator/cli/chance_text.h"
#include "generator/cli/editor/chance_rows.h"
#include "generator/cli/editor/odds_commands.h"
#include "generator/cli/editor/odds_reader.h"
#include "generator/cli/editor/plan_tables.h"
#include "generator/cli/json.h"
#include "generator/cli/notation_reading.h"
#include "generator/cli/terminal.h"
#include "generator/resolve/odds/unit_inputs.h"
#include "generator/resolve/odds/view_kinds.h"
#include "generator/resolve/rules/rule_secrets.h"
#include "rules/check/check.h"
#include "rules/odds/simulate.h"

enum {
    ESTIMATE_RUNS = 10000,
    LONGEST_MEAN = 24 /* of a fraction that is shown unasked, in characters */
};

static const OptionSpec chances_options[] = {
    {"as", "ROLE", "Whose view it is."},
    {"file", "FILE", "The game of the questions that follow."},
    {"rule", "ID", "Ask about this rule."},
    {"dice", "EXPRESSION", "Ask about this expression."},
    {"part", "NAME", "The scenario of the latest question, if the game is a book."},
    {"input", "ID=VALUE", "One value, or some modifiers, for the latest rule."},
    {"estimate", NULL, "Answer the latest question by playing it many times."},
    {"from", "N", "List the results one by one, after the first N."},
    {"in-full", "ROW", "Write the fractions of this row, and the means, however long."},
    {0}};

typedef struct {
    Resolver *resolver;
    const char *id, *expression; /* one is NULL */
    StringList settings;
    bool estimate;

    Diagnostics diagnostics;
    const Rule *rule; /* each of these three is NULL if there was a fault before it was known */
    const Value *inputs;
    const Odds *odds;
    Simulation simulation;
} Asked;

typedef LIST(Asked) AskedList;

static Resolver *part_named(GameParts parts, const char *name) {
    for (size_t i = 1; i < parts.count; i++) {
        if (text_equal(game_part_name(parts.items[i]), name)) {
            return parts.items[i];
        }
    }
    return parts.count > 0 ? parts.items[0] : NULL;
}

/* The options are read in order. Those of a game with an error give no questions. */
static AskedList read_questions(Invocation *invocation) {
    Arena *arena = invocation->arena;
    GameParts parts =
        option_given(invocation, "file") ? (GameParts){0} : game_parts_read(invocation, NULL);
    AskedList all = {0};
    for (size_t i = 0; i < invocation->given.count; i++) {
        const char *name = invocation->given.items[i].option->name;
        const char *value = invocation->given.items[i].value;
        Asked *latest = all.count > 0 ? &all.items[all.count - 1] : NULL;
        if (text_equal(name, "file")) {
            parts = game_parts_read(invocation, value);
        } else if (text_equal(name, "part") && latest) {
            latest->resolver = part_named(parts, value);
        } else if (text_lists("rule dice", name) && parts.count > 0) {
            const bool is_rule = text_equal(name, "rule");
            LIST_PUSH(arena, all,
                      (Asked){parts.items[0], is_rule ? value : NULL, is_rule ? NULL : value,
                              .diagnostics.arena = arena});
        } else if (text_equal(name, "input") && latest) {
            LIST_PUSH(arena, latest->settings, value);
        } else if (text_equal(name, "estimate") && latest) {
            latest->estimate = true;
        }
    }
    return all;
}

static const Rule *find_rule(const Invocation *invocation, Asked *asked) {
    Resolver *resolver = asked->resolver;
    const Scenario *scenario = resolver->kit->scenario;
    Diagnostics *diagnostics = &asked->diagnostics;
    const Text text = invocation_text(invocation, "", asked->id ? asked->id : asked->expression);
    const Rule *rule = asked->id ? scenario_require_rule(scenario, text, diagnostics)
                                 : check_expression(resolver->arena, scenario, text, diagnostics);
    if (diagnostics->errors > 0) {
        return NULL;
    }
    if (!rule ||
        !(asked->id ? reader_may_ask(resolver, rule)
                    : secrets_allow_expression(resolver, scenario, rule->steps.items[0].value))) {
        report_error(diagnostics, text.span,
                     "this rests on something that this reader may not see");
        return NULL;
    }
    if (asked->expression) {
        check_plain_sums(resolver->arena, rule, diagnostics);
    }
    return rule;
}

/* A name may hold any character, so it is matched whole, and not read as a list would be. */
static bool find_value(Arena *arena, const Rule *rule, size_t index, const char *text,
                       Value *inputs) {
    const Input *input = &rule->inputs.items[index];
    for (size_t i = 0; i < input->values.ranges.count; i++) {
        const Value word = inputs[index] = input->values.ranges.items[i].first;
        if (value_is_word(word) && text_equal(rule_value_text(arena, rule, word), text) &&
            (input->kind != INPUT_WEAPON ||
             (fighter_in(rule, word)->bearer &&
              value_equal(fighter_in(rule, word)->bearer->word, inputs[input->bearer])))) {
            return true;
        }
    }
    inputs[index] = value_number(0);
    return text_to_integer(text, &inputs[index].number) &&
           value_set_find(&input->values, inputs[index], NULL);
}

static void read_input(Arena *arena, Asked *asked, size_t index, Value *inputs) {
    const Input *input = &asked->rule->inputs.items[index];
    const char *label = arena_printf(arena, "%s=", input->id);
    const char *text = "";
    for (size_t i = 0; i < asked->settings.count; i++) {
        const char *setting = asked->settings.items[i];
        text = text_starts_with(setting, label) ? setting + strlen(label) : text;
    }
    if (input->kind == INPUT_MODIFIERS) {
        modifiers_pick(arena, input->modifiers, source_text(arena, "", text), &(Modifiers){0},
                       &inputs[index].number, &asked->diagnostics);
    } else if (!find_value(arena, asked->rule, index, text, inputs)) {
        report_error(&asked->diagnostics, node_span(input->node),
                     *text ? "the input '%s' cannot be '%s'" : "the input '%s' has no value%s",
                     input->id, text);
    }
}

/* Weapons come last, since each is sought among its unit's. */
static const Value *read_inputs(Arena *arena, Asked *asked) {
    const size_t count = asked->rule->inputs.count;
    Value *inputs = ARENA_ARRAY(arena, Value, count + 1);
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < count; i++) {
            if ((asked->rule->inputs.items[i].kind == INPUT_WEAPON) == (pass == 1)) {
                read_input(arena, asked, i, inputs);
            }
        }
    }
    return asked->diagnostics.errors == 0 ? inputs : NULL;
}

static const Odds *estimate(Arena *arena, Asked *asked) {
    Simulation *simulation = &asked->simulation;
    if (!simulate(arena, asked->rule, asked->inputs, (SimulationOptions){ESTIMATE_RUNS, 1},
                  simulation, &asked->diagnostics)) {
        return NULL;
    }
    Chance *chances = ARENA_ARRAY(arena, Chance, simulation->tallies.count);
    for (size_t i = 0; i < simulation->tallies.count; i++) {
        const Tally *tally = &simulation->tallies.items[i];
        chances[i] = (Chance){tally->result, fraction_new(arena, tally->count, simulation->runs)};
    }
    return arena_copy(arena, &(Odds){chances, simulation->tallies.count, simulation->numeric},
                      sizeof(Odds));
}

static void work_out(const Invocation *invocation, Asked *asked) {
    Arena *arena = invocation->arena;
    asked->rule = find_rule(invocation, asked);
    asked->inputs = asked->rule ? read_inputs(arena, asked) : NULL;
    if (asked->inputs) {
        solver_allow_gaps(asked->resolver->solver, false);
        const Odds *odds = asked->estimate
                               ? estimate(arena, asked)
                               : solver_odds(asked->resolver->solver, arena, asked->rule,
                                             asked->inputs, NULL, &asked->diagnostics);
        asked->odds = odds && odds->count > 0 ? odds : NULL;
    }
}

static Series series_of(const Asked *asked) {
    return (Series){asked->resolver, asked->rule, asked->odds, asked->simulation.runs};
}

/* What was asked, in words; and what each list of modifiers comes to. */
static void add_inputs(Buffer *out, const Asked *asked) {
    const Resolver *resolver = asked->resolver;
    const Rule *rule = asked->rule;
    buffer_add_string(out, ",\"inputs\":[");
    for (size_t i = 0; i < rule->inputs.count; i++) {
        buffer_add_string(out, i > 0 ? ",{" : "{");
        json_add_text(out, "id", rule->inputs.items[i].id);
        json_add_text(out, "value", name_of_input_value(resolver, rule, i, asked->inputs[i]));
        json_add_text(out, "setting", name_of_setting(resolver, rule, i, asked->inputs[i]));
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
    const char *reading =
        asked->expression ? notation_reading(out->arena, rule->steps.items[0].value) : NULL;
    const char *counted = name_of_result(resolver, rule);
    if (reading) {
        json_add_text(out, "reading", text_capitalise(out->arena, reading));
    }
    if (counted) {
        json_add_text(out, "counted", text_capitalise(out->arena, counted));
    }
}

static void add_statistics(Buffer *out, const Asked *asked, bool in_full) {
    Arena *arena = out->arena;
    const Odds *odds = asked->odds;
    const Simulation *played = &asked->simulation;
    if (asked->estimate) {
        buffer_printf(out, ",\"mean\":{\"text\":\"≈%.2f\",\"interval\":\"%.3f to %.3f\"}",
                      played->mean, played->mean_low, played->mean_high);
    } else if (odds->mean) {
        buffer_add_string(out, ",\"mean\":{");
        json_add_text(out, "text", mean_text(arena, odds->mean));
        json_add_fraction(out, odds->mean, in_full ? SIZE_MAX : LONGEST_MEAN);
        buffer_add_char(out, '}');
    }
    const char *median = grid_stretch_text(asked->resolver, summary_point(arena, odds, 1, 2));
    json_add_text(out, "median", arena_printf(arena, "%s%s", asked->estimate ? "≈" : "", median));
    if (odds->variance) {
        json_add_text(out, "deviation", odds_deviation(arena, odds, 3));
    }
}

/* Whether it tells of a limit on the solver's work, which an estimate may get round. A limit has
 * no mark but the words that limit_refuse gives it. */
static bool is_about_work(const char *message) {
    static const Limit limits[] = {LIMIT_STATES, LIMIT_PASSES, LIMIT_DIGITS, LIMIT_SECONDS,
                                   LIMIT_MEMORY};
    const char *words = strstr(message, " past the limit of ");
    bool found = false;
    for (size_t i = 0; words && i < COUNT_OF(limits); i++) {
        found |= strstr(words, limit_info(limits[i])->measure) != NULL;
    }
    return found;
}

static void add_messages(Buffer *out, Diagnostics *diagnostics) {
    bool past_limit = false;
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        past_limit |= is_about_work(diagnostics->list.items[i].message);
    }
    buffer_printf(out, "\"past_limit\":%s,\"messages\":[", past_limit ? "true" : "false");
    const size_t start = out->length;
    json_take_diagnostics(out, diagnostics);
    for (size_t i = start; i < out->length; i++) {
        if (out->bytes[i] == '\n') {
            out->bytes[i] = i + 1 < out->length ? ',' : ' ';
        }
    }
    buffer_add_char(out, ']');
}

static void add_answer(Buffer *out, Asked *asked, bool is_last, bool in_full) {
    json_add_comma(out);
    buffer_add_char(out, '{');
    add_messages(out, &asked->diagnostics);
    if (asked->inputs) {
        add_inputs(out, asked);
    }
    if (asked->odds) {
        const Series series = series_of(asked);
        json_add_text(out, "method",
                      asked->estimate        ? "estimate"
                      : asked->odds->bounded ? "bounded"
                                             : "exact");
        buffer_printf(out, ",\"runs\":%" PRId64, series.runs);
        if (asked->odds->numeric && !series_is_test(&series) && !rule_gives_codes(asked->rule)) {
            add_statistics(out, asked, in_full);
        }
        if (is_last && asked->rule->chooses && !asked->estimate) {
            json_add_plan_tables(out, asked->resolver, asked->rule, asked->inputs);
        }
    }
    buffer_add_char(out, '}');
}

static Status run_chances(Invocation *invocation) {
    Arena *arena = invocation->arena;
    RowsWanted wanted = {-1, -1};
    if (!option_integer(invocation, "from", 0, INT32_MAX, &wanted.from) ||
        !option_integer(invocation, "in-full", 0, INT32_MAX, &wanted.in_full)) {
        return STATUS_USAGE;
    }
    const AskedList all = read_questions(invocation);
    if (invocation->diagnostics.errors > 0) {
        return STATUS_FAULT;
    }
    Buffer out = {.arena = arena};
    LIST(Series) answered = {0};
    buffer_add_string(&out, "{\"answers\":[");
    for (size_t i = 0; i < all.count; i++) {
        Asked *asked = &all.items[i];
        work_out(invocation, asked);
        add_answer(&out, asked, i + 1 == all.count, wanted.in_full >= 0);
        if (asked->odds) {
            LIST_PUSH(arena, answered, series_of(asked));
        }
    }
    buffer_add_char(&out, ']');
    if (answered.count > 0) {
        buffer_add_string(&out, ",\"chart\":{");
        json_add_chance_rows(&out, answered.items, answered.count, wanted);
        buffer_add_char(&out, '}');
    }
    buffer_add_string(&out, "}\n");
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command chances_command = {
    .name = "chances",
    .operands = "",
    .summary = "Set the odds of rules or expressions side by side.",
    .description = "",
    .options = {chances_options, FILE_OPTIONS},
    .run = run_chances,
};
