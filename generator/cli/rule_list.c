/* `odds` with no rule: what can be asked. */
#include "generator/cli/json.h"
#include "generator/cli/load.h"
#include "generator/cli/odds_views.h"
#include "generator/cli/terminal.h"
#include "rules/base/text.h"

enum {
    MOST_NAMES = 6
};

static const char *const KIND_NAMES[] = {
    [INPUT_MODIFIERS] = "modifiers", [INPUT_UNIT] = "unit", [INPUT_WEAPON] = "weapon"};

static void list_rule_as_json(Arena *arena, const Rule *rule, Buffer *out) {
    buffer_add_string(out, "{\"rule\":");
    json_add_string(out, rule->id);
    if (rule->title) {
        buffer_add_string(out, ",\"title\":");
        json_add_string(out, rule->title);
    }
    buffer_add_string(out, ",\"inputs\":{");
    for (size_t i = 0; i < rule->inputs.count; i++) {
        buffer_add_string(out, i > 0 ? "," : "");
        json_add_string(out, rule->inputs.items[i].id);
        buffer_add_char(out, ':');
        json_add_string(out, rule_values_text(arena, rule, &rule->inputs.items[i].values));
    }
    buffer_add_char(out, '}');
    const char *lead = ",\"kinds\":{";
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const Input *input = &rule->inputs.items[i];
        if (input->kind != INPUT_LISTED) {
            buffer_add_string(out, lead);
            json_add_string(out, input->id);
            buffer_printf(out, ":\"%s\"", KIND_NAMES[input->kind]);
            lead = ",";
        }
    }
    buffer_add_string(out, text_equal(lead, ",") ? "}}\n" : "}\n");
}

static const char *choices_text(Arena *arena, const Rule *rule, const Input *input) {
    if (input->kind == INPUT_LISTED) {
        return rule_values_text(arena, rule, &input->values);
    }
    if (input->kind == INPUT_WEAPON) {
        return arena_printf(arena, "a weapon of %s", rule->inputs.items[input->bearer].id);
    }
    Buffer text = {.arena = arena};
    const bool units = input->kind == INPUT_UNIT;
    const size_t count = units ? (size_t)input->values.count : input->modifiers->all.count;
    buffer_printf(&text, "%s (", units ? "a unit" : rule_values_text(arena, rule, &input->values));
    for (size_t i = 0; i < count && i < MOST_NAMES; i++) {
        buffer_printf(&text, "%s%s", i > 0 ? (units ? ", " : " + ") : "",
                      units ? rule_value_text(arena, rule, value_set_at(&input->values, i))
                            : input->modifiers->all.items[i]->id);
    }
    if (count > MOST_NAMES) {
        buffer_printf(&text, " and %zu more", count - MOST_NAMES);
    }
    buffer_add_char(&text, ')');
    return buffer_text(&text);
}

static const char *inputs_text(Arena *arena, const Rule *rule) {
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const Input *input = &rule->inputs.items[i];
        buffer_printf(&text, "%s%s=%s", i > 0 ? ", " : "", input->id,
                      choices_text(arena, rule, input));
    }
    return buffer_text(&text);
}

Status rule_list_write(Invocation *invocation, Format format) {
    Arena *arena = invocation->arena;
    const Scenario *scenario = load_scenario(invocation, invocation->operands.items[0]);
    if (!scenario) {
        return STATUS_FAULT;
    }
    Buffer out = {.arena = arena};
    Tabular table = {.arena = arena};
    tabular_column(&table, "rule", COLUMN_WORDS);
    tabular_column(&table, "title", COLUMN_WORDS);
    tabular_column(&table, "inputs", COLUMN_WORDS);
    for (size_t i = 0; i < scenario->rules.count; i++) {
        const Rule *rule = scenario->rules.items[i];
        if (format == FORMAT_JSON) {
            list_rule_as_json(arena, rule, &out);
        }
        tabular_cell(&table, rule->id);
        tabular_cell(&table, rule->title ? rule->title : "");
        tabular_cell(&table, inputs_text(arena, rule));
    }
    if (format != FORMAT_JSON) {
        tabular_write(&table, format, true, &out);
    }
    terminal_print(&out);
    return STATUS_SUCCESS;
}
