/* `editor rule-forms`: each rule that a reader may ask about, with what its form needs. */
#include <inttypes.h>

#include "generator/cli/editor/odds_commands.h"
#include "generator/cli/editor/odds_reader.h"
#include "generator/cli/json.h"
#include "generator/cli/terminal.h"
#include "generator/resolve/odds/unit_inputs.h"
#include "generator/resolve/rules/printed_names.h"

enum {
    LONGEST_LISTED_RANGE = 100
};

typedef struct {
    Resolver *resolver;
    const Rule *rule;
    Selection all;
    Buffer *out;
} RuleForm;

/* A unit with no weapon for the rule is left out. */
static bool is_offered(const RuleForm *form, size_t input, Value value) {
    const Rule *rule = form->rule;
    bool offered = true;
    for (size_t i = 0; i < rule->inputs.count; i++) {
        offered &= !input_is_weapon_of(&rule->inputs.items[i], input) ||
                   weapons_selected(form->resolver->arena, &form->all, i, value).count > 0;
    }
    return offered;
}

/* With `more` numbers after it, it is a range that is too long to list. */
static void add_option(const RuleForm *form, size_t input, Value value, uint64_t more) {
    const Resolver *resolver = form->resolver;
    const Rule *rule = form->rule;
    Buffer *out = form->out;
    json_add_comma(out);
    buffer_add_char(out, '{');
    json_add_text(out, "value", rule_value_text(resolver->arena, rule, value));
    json_add_text(out, "label", name_of_input_value(resolver, rule, input, value));
    const char *note = value_is_word(value) ? NULL : name_from_chart(resolver, rule, input, value);
    const Fighter *fighter = value_is_word(value) ? fighter_in(rule, value) : NULL;
    if (more > 0) {
        buffer_printf(out, ",\"last\":\"%" PRId64 "\"", (int64_t)((uint64_t)value.number + more));
    } else if (note) {
        json_add_text(out, "note", note);
    } else if (fighter && fighter->bearer) {
        json_add_text(out, "bearer", rule_value_text(resolver->arena, rule, fighter->bearer->word));
    } else if (fighter && fighter->unit) {
        json_add_text(out, "side", prose_string(resolver, fighter->unit->side->name));
    }
    buffer_add_char(out, '}');
}

static const Side *side_of(const Rule *rule, Value value) {
    const Fighter *fighter = value_is_word(value) ? fighter_in(rule, value) : NULL;
    return fighter && fighter->unit && !fighter->bearer ? fighter->unit->side : NULL;
}

/* That of the first example to give one; else a unit that is not of the side `opposed`, if that is
 * given; else the one that assumes least. */
static Value first_value(const RuleForm *form, size_t input, const Side *opposed) {
    const Rule *rule = form->rule;
    for (size_t i = 0; i < rule->examples.count; i++) {
        const Example *example = &rule->examples.items[i];
        if (!example->unreadable && example->inputs.values[input].count == 1) {
            return value_set_at(&example->inputs.values[input], 0);
        }
    }
    const ValueSet *values = &rule->inputs.items[input].values;
    for (size_t i = 0; opposed && i < values->ranges.count; i++) {
        const Value value = values->ranges.items[i].first;
        const Side *side = side_of(rule, value);
        if (side && side != opposed && is_offered(form, input, value)) {
            return value;
        }
    }
    return input_plain_value(form->resolver->arena, rule, values);
}

static void add_options(const RuleForm *form, size_t index, Value first) {
    const Rule *rule = form->rule;
    const Input *input = &rule->inputs.items[index];
    Buffer *out = form->out;
    bool numeric = true;
    buffer_add_string(out, ",\"options\":[");
    for (size_t i = 0; i < input->values.ranges.count; i++) {
        const ValueRange range = input->values.ranges.items[i];
        const uint64_t step = range.count > LONGEST_LISTED_RANGE ? range.count : 1;
        numeric &= !value_is_word(range.first);
        for (uint64_t k = 0; k < range.count; k += step) {
            const Value value = value_set_at(&input->values, range.start + k);
            if (is_offered(form, index, value)) {
                add_option(form, index, value, step - 1);
            }
        }
    }
    buffer_add_char(out, ']');
    json_add_text(out, "kind", numeric ? "numbers" : "words");
    json_add_text(out, "first", rule_value_text(out->arena, rule, first));
    if (input->kind == INPUT_WEAPON) {
        json_add_text(out, "bearer", rule->inputs.items[input->bearer].id);
    }
}

static void add_modifiers(const RuleForm *form, const ModifierList *list) {
    Resolver *resolver = form->resolver;
    Buffer *out = form->out;
    buffer_add_string(out, ",\"kind\":\"modifiers\",\"modifiers\":[");
    for (size_t i = 0; i < list->all.count; i++) {
        const Modifier *modifier = list->all.items[i];
        json_add_comma(out);
        buffer_printf(out, "{\"times\":%" PRId64 ",\"label\":", modifier->times);
        json_add_inlines(out,
                         prose_any(modifier->node)
                             ? resolve_inlines(resolver, modifier->node, USUAL)
                             : inlines_of(out->arena, USUAL, prose_name(resolver, modifier->node)));
        json_add_text(out, "id", modifier->id);
        json_add_text(out, "amount", say_signed(resolver, modifier->add));
        if (modifier->group) {
            json_add_text(out, "group", text_fold(out->arena, modifier->group));
        }
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
    if (list->least > INT64_MIN) {
        json_add_text(out, "least", say_signed(resolver, list->least));
    }
    if (list->most < INT64_MAX) {
        json_add_text(out, "most", say_signed(resolver, list->most));
    }
}

static void add_rule(Resolver *resolver, const Rule *rule, Buffer *out) {
    const RuleForm form = {resolver, rule, selection_all(resolver->arena, rule), out};
    json_add_comma(out);
    buffer_add_char(out, '{');
    json_add_text(out, "id", rule->id);
    json_add_text(out, "title", prose_name(resolver, rule->node).string);
    buffer_add_string(out, ",\"place\":{");
    json_add_place(out, node_span(rule->node));
    buffer_add_string(out, "},\"inputs\":[");
    const Side *opposed = NULL; /* that of the rule's first unit */
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const Input *input = &rule->inputs.items[i];
        json_add_comma(out);
        buffer_add_char(out, '{');
        json_add_text(out, "id", input->id);
        json_add_text(out, "label", name_as_heading(resolver, rule, i));
        if (input->kind == INPUT_MODIFIERS) {
            add_modifiers(&form, input->modifiers);
        } else {
            const Value first = first_value(&form, i, opposed);
            opposed = opposed ? opposed : side_of(rule, first);
            add_options(&form, i, first);
        }
        buffer_add_char(out, '}');
    }
    buffer_add_string(out, "]}");
}

static void add_part(Resolver *part, Buffer *out) {
    const Kit *kit = part->kit;
    json_add_comma(out);
    buffer_add_char(out, '{');
    json_add_text(out, "name", game_part_name(part));
    json_add_text(out, "title", prose_string(part, kit->title));
    buffer_add_string(out, ",\"rules\":[");
    for (size_t i = 0; i < kit->scenario->rules.count; i++) {
        if (reader_may_ask(part, kit->scenario->rules.items[i])) {
            add_rule(part, kit->scenario->rules.items[i], out);
        }
    }
    buffer_add_string(out, "],\"roles\":[");
    const Kit *whole = kit->whole ? kit->whole : kit;
    for (size_t i = 0; i < whole->roles.count; i++) {
        json_add_comma(out);
        buffer_add_char(out, '{');
        json_add_text(out, "id", whole->roles.items[i]->id);
        json_add_text(out, "name", prose_string(part, whole->roles.items[i]->name));
        buffer_add_char(out, '}');
    }
    buffer_printf(out, "],\"secrets\":%s}", whole->has_secrets ? "true" : "false");
}

static Status run_rule_forms(Invocation *invocation) {
    const GameParts parts = game_parts_read(invocation, invocation->operands.items[0]);
    if (parts.count == 0) {
        return STATUS_FAULT;
    }
    Buffer out = {.arena = invocation->arena};
    buffer_add_char(&out, '[');
    for (size_t i = 0; i < parts.count; i++) {
        add_part(parts.items[i], &out);
    }
    buffer_add_string(&out, "]\n");
    terminal_print(&out);
    return STATUS_SUCCESS;
}

static const OptionSpec form_options[] = {{"as", "ROLE", "Whose view it is."}, {0}};

const Command rule_forms_command = {
    .name = "rule-forms",
    .operands = "FILE",
    .summary = "Describe the inputs of each rule.",
    .description = "",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = {form_options},
    .run = run_rule_forms,
};
