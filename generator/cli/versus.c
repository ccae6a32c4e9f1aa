#include "generator/cli/versus.h"

#include <string.h>

#include "generator/cli/comparison.h"
#include "generator/cli/load.h"
#include "generator/cli/secret_notice.h"
#include "rules/base/text.h"

/* The parts of a --versus. */
typedef struct {
    Buffer inputs, old_values;
    LIST(Text) assignments;
} Changes;

static const char *next_assignment(const char *text) {
    while (*text) {
        const size_t word = word_length(text);
        if (word > 0 && *text_skip_space(text + word) == '=') {
            break;
        }
        text += word > 0 ? word : 1;
    }
    return text;
}

/* A name that is no input but a <value> sets that value. */
static Changes sort_changes(const Invocation *invocation, const Rule *rule, const char *text) {
    Arena *arena = invocation->arena;
    Changes changes = {{.arena = arena}, {.arena = arena}};
    while (*text) {
        const size_t word = word_length(text);
        const char *name = arena_copy(arena, text, word);
        const char *end = next_assignment(text + (word > 0 ? word : 1));
        const char *part = arena_copy(arena, text, (size_t)(end - text));
        const Definition *found =
            input_named(rule, name) ? NULL : scenario_find(rule->scenario, name);
        if (found && found->value) {
            LIST_PUSH(arena, changes.assignments,
                      invocation_text(invocation, "--versus", text_squeeze(arena, part)));
            buffer_printf(&changes.old_values, "%s%s=%s", changes.old_values.length > 0 ? " " : "",
                          found->id, found->value->cell.text.string);
        } else {
            buffer_add_string(&changes.inputs, part);
        }
        text = end;
    }
    return changes;
}

static bool is_file_name(const char *text) {
    const size_t length = strlen(text);
    return length > strlen(".xml") && text_equal_folded(text + length - strlen(".xml"), ".xml");
}

/* The file or rule that a --versus starts with, or "". `*rest` is what follows it. */
static const char *leading_name(Arena *arena, const char *text, const char **rest) {
    *rest = is_file_name(text) ? text + strlen(text) : next_assignment(text);
    size_t length = (size_t)(*rest - text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    return arena_copy(arena, text, length);
}

/* Sets the rival's rule and its headings, and gives the inputs that it names; NULL after a fault.
 */
static const char *find_rival(Invocation *invocation, const Question *question, const char *text,
                              Rival *rival) {
    const char *path = invocation->operands.items[0];
    const Scenario *scenario = question->rule->scenario;
    const char *rest = NULL;
    const char *name = leading_name(invocation->arena, text, &rest);
    const bool file = strpbrk(name, "./") != NULL;
    *rival = (Rival){*question, text, file ? path : question->name};
    if (*name && !question_aim_rule(invocation, &rival->question,
                                    file ? load_scenario(invocation, name) : scenario,
                                    file ? question->name : name)) {
        return NULL;
    }
    Changes changes = sort_changes(invocation, rival->question.rule,
                                   invocation_text(invocation, "--versus", rest).string);
    if (!*name) {
        rival->heading = changes.assignments.count > 0 ? text : NULL;
        rival->first_heading = buffer_text(&changes.old_values);
    }
    if (changes.assignments.count > 0) {
        scenario = load_variant(invocation, file ? name : path, changes.assignments.items,
                                changes.assignments.count);
        if (!question_aim_rule(invocation, &rival->question, scenario, rival->question.name)) {
            return NULL;
        }
    }
    return buffer_text(&changes.inputs);
}

static bool has_other_numbers(const ModifierList *list, const ModifierList *other) {
    for (size_t i = 0; list && i < list->all.count; i++) {
        const Modifier *like = modifier_named(other, list->all.items[i]->id);
        if (like && like->add != list->all.items[i]->add) {
            return true;
        }
    }
    return false;
}

/* Modifiers that the first side names are named again, since they may come to another total. */
static const char *with_modifiers(Invocation *invocation, const Question *question,
                                  const Selection *selection, const char *inputs) {
    Buffer text = {.arena = invocation->arena};
    buffer_add_string(&text, inputs);
    for (size_t i = 0; i < question->rule->inputs.count; i++) {
        const Input *first = &question->rule->inputs.items[i];
        const Input *input = input_named(selection->rule, first->id);
        if (!input || !input->modifiers ||
            selection->named[input - selection->rule->inputs.items]) {
            continue;
        }
        const Modifiers named = question->selection.modifiers[i];
        for (size_t k = 0; k < named.count; k++) {
            buffer_printf(&text, "%s%s", k > 0 ? "+" : arena_printf(text.arena, " %s=", input->id),
                          named.items[k]->id);
        }
        if (named.count == 0 && has_other_numbers(first->modifiers, input->modifiers)) {
            report_warning(&invocation->diagnostics, node_span(input->modifiers->node),
                           "these modifiers have other numbers, but '%s' is compared total for "
                           "total",
                           input->id);
            report_hint(&invocation->diagnostics,
                        "to compare the same modifiers, name one set of them, as in %s=%s",
                        input->id, first->modifiers->all.items[0]->id);
        }
    }
    return buffer_text(&text);
}

/* The rival's question, with only those units that the first side can hand it, and their weapons.
 */
static Question with_units_carried(Arena *arena, const Question *question, const Rival *rival) {
    Question carried = rival->question;
    const Rule *rule = carried.rule;
    ValueSet *values = carried.selection.values =
        arena_copy(arena, carried.selection.values, rule->inputs.count * sizeof(ValueSet));
    const size_t *order = inputs_weapons_last(arena, rule);
    for (size_t turn = 0; turn < rule->inputs.count; turn++) {
        const size_t i = order[turn];
        const Input *input = &rule->inputs.items[i];
        const Input *shared = input_named(question->rule, input->id);
        ValueSet kept = {0};
        if (input->kind == INPUT_WEAPON) {
            for (uint64_t k = 0; k < values[input->bearer].count; k++) {
                const FighterList own =
                    weapons_among(arena, rule, &values[i], value_set_at(&values[input->bearer], k));
                for (size_t j = 0; j < own.count; j++) {
                    value_set_add(arena, &kept, own.items[j]->word, 1);
                }
            }
        } else if (input->kind == INPUT_UNIT && shared && !carried.selection.named[i]) {
            const ValueSet *first =
                &question->selection.values[shared - question->rule->inputs.items];
            Value match = {0};
            for (uint64_t k = 0; k < first->count; k++) {
                if (input_match(arena, &rival->counterparts, question->rule, value_set_at(first, k),
                                rule, input, &match)) {
                    value_set_add(arena, &kept, match, 1);
                }
            }
        } else {
            continue;
        }
        value_set_seal(arena, &kept, &(Value){0});
        values[i] = kept;
    }
    return carried;
}

static bool select_inputs(Invocation *invocation, Question *question, const char *inputs) {
    return selection_parse(invocation->arena, question->rule,
                           invocation_text(invocation, "--versus", inputs), &question->selection,
                           &invocation->diagnostics);
}

static bool read_rival(Invocation *invocation, const Question *question, const char *typed,
                       Rival *rival) {
    const Text whole = invocation_text(invocation, "--versus", typed);
    const char *inputs = find_rival(invocation, question, typed, rival);
    const Rule *rule = rival->question.rule;
    const Selection *selection = &rival->question.selection;
    if (!inputs || !select_inputs(invocation, &rival->question, inputs) ||
        !select_inputs(invocation, &rival->question,
                       with_modifiers(invocation, question, selection, inputs))) {
        return false;
    }
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const Input *input = &rule->inputs.items[i];
        if (input->kind != INPUT_WEAPON && selection->values[i].count > 1 &&
            (selection->named[i] || !input_named(question->rule, input->id))) {
            report_error(&invocation->diagnostics, whole.span, "give '%s' one value here",
                         input->id);
            return false;
        }
    }
    rival->counterparts =
        counterparts_find(invocation->arena, question->rule->scenario, rule->scenario);
    const Question carried = with_units_carried(invocation->arena, question, rival);
    secret_notice(invocation, &carried);
    return true;
}

bool versus_read(Invocation *invocation, const Question *question, Rivals *rivals) {
    const StringList typed = option_values(invocation, "versus");
    for (size_t i = 0; i < typed.count; i++) {
        Rival rival;
        if (!read_rival(invocation, question, typed.items[i], &rival)) {
            return false;
        }
        LIST_PUSH(invocation->arena, *rivals, rival);
    }
    return true;
}

/* For a weapon that is not simply the first side's: the unit's own of the same name, or else its
 * only one. */
static bool pick_weapon(Arena *arena, const Rival *rival, size_t index, const Fighter *first,
                        Value *inputs) {
    const Rule *rule = rival->question.rule;
    const FighterList own = weapons_among(arena, rule, &rival->question.selection.values[index],
                                          inputs[rule->inputs.items[index].bearer]);
    for (size_t i = 0; i < own.count; i++) {
        if (own.count == 1 || (first && text_equal_folded(own.items[i]->name, first->name))) {
            inputs[index] = own.items[i]->word;
            return true;
        }
    }
    return false;
}

/* The rival's own value, or else that of the first side. */
static bool carry_input(Arena *arena, const Question *question, const Value *given,
                        const Rival *rival, size_t index, Value *inputs) {
    const Rule *rule = rival->question.rule;
    const Selection *selection = &rival->question.selection;
    const Input *input = &rule->inputs.items[index];
    const Input *shared = selection->named[index] ? NULL : input_named(question->rule, input->id);
    const Value first = shared ? given[shared - question->rule->inputs.items] : value_unset();
    inputs[index] = value_set_at(&selection->values[index], 0);
    const bool matches = !shared || input_match(arena, &rival->counterparts, question->rule, first,
                                                rule, input, &inputs[index]);
    if (input->kind != INPUT_WEAPON) {
        return matches;
    }
    const Fighter *match = matches ? fighter_of(&rule->scenario->fighters, inputs[index]) : NULL;
    if (shared && match && match->bearer &&
        value_equal(match->bearer->word, inputs[input->bearer])) {
        return true;
    }
    return (!shared || selection->named[input->bearer]) &&
           pick_weapon(arena, rival, index, fighter_of(&question->rule->scenario->fighters, first),
                       inputs);
}

/* If the rival cannot take them all, says so, which in a sweep is a warning. */
static bool carry_inputs(Arena *arena, const Question *question, const Value *given,
                         const Rival *rival, Value *inputs, Diagnostics *diagnostics) {
    const Rule *rule = rival->question.rule;
    const size_t *order = inputs_weapons_last(arena, rule);
    for (size_t turn = 0; turn < rule->inputs.count; turn++) {
        const size_t i = order[turn];
        const Input *input = &rule->inputs.items[i];
        if (carry_input(arena, question, given, rival, i, inputs)) {
            continue;
        }
        const bool carried =
            !rival->question.selection.named[i] && input_named(question->rule, input->id);
        (question->sweep ? report_warning : report_error)(
            diagnostics, node_span(input->node),
            carried ? "for --versus, '%s' cannot take the value that it has on the first side"
                    : "for --versus, '%s' needs one weapon that the unit has",
            input->id);
        report_hint(diagnostics, "with %s", rule_inputs_text(arena, question->rule, given));
        report_hint(diagnostics, "give it a value of its own in the --versus, as %s=…", input->id);
        return false;
    }
    return true;
}

/* Where a heading would hide that a total of modifiers or a weapon differs, a note tells it. */
static const Question *with_note(Arena *arena, const Compared *first, const Compared *side) {
    const Rule *rule = side->question->rule;
    const Rule *first_rule = first->question->rule;
    bool differs = false;
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const Input *input = &rule->inputs.items[i];
        const Input *shared = input_named(first_rule, input->id);
        differs |= shared && (input->modifiers || input->kind == INPUT_WEAPON) &&
                   !text_equal_folded(
                       rule_value_text(arena, rule, side->answer.inputs[i]),
                       rule_value_text(arena, first_rule,
                                       first->answer.inputs[shared - first_rule->inputs.items]));
    }
    Question *noted = arena_copy(arena, side->question, sizeof *side->question);
    noted->note = differs ? question_inputs(arena, noted, side->answer.inputs, NULL) : NULL;
    return noted;
}

bool versus_write(Arena *arena, const Question *question, const Answer *answer, Rivals rivals,
                  Solver *const *solvers, bool first, Buffer *out, Diagnostics *diagnostics) {
    Compared *sides = ARENA_ARRAY(arena, Compared, rivals.count + 1);
    sides[0] =
        (Compared){question_inputs(arena, question, answer->inputs, NULL), question, *answer};
    for (size_t i = rivals.count; i-- > 0;) {
        sides[0].heading =
            rivals.items[i].heading ? rivals.items[i].first_heading : sides[0].heading;
    }
    for (size_t i = 0; i < rivals.count; i++) {
        const Rival *rival = &rivals.items[i];
        Value *inputs = ARENA_ARRAY(arena, Value, rival->question.rule->inputs.count);
        Compared *side = &sides[i + 1];
        *side = (Compared){rival->heading, &rival->question, {inputs, &NO_ANSWER}};
        if (carry_inputs(arena, question, answer->inputs, rival, inputs, diagnostics)) {
            side->question = side->heading ? with_note(arena, sides, side) : side->question;
            answer_find(solvers[i], arena, side->question, &side->answer, diagnostics);
        }
        if (!side->answer.odds || diagnostics->errors > 0) {
            return false;
        }
        side->heading =
            side->heading ? side->heading : question_inputs(arena, side->question, inputs, NULL);
    }
    comparison_write(arena, sides, rivals.count + 1, first, out);
    return true;
}
