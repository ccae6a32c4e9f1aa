#include "generator/cli/versus.h"

#include <string.h>

#include "generator/cli/comparison.h"
#include "generator/cli/load.h"
#include "rules/base/text.h"

const Input *input_named(const Rule *rule, const char *id) {
    const Input *found = NULL;
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const Input *input = &rule->inputs.items[i];
        if (text_equal(input->id, id) || (!found && text_equal_folded(input->id, id))) {
            found = input;
        }
    }
    return found;
}

bool input_match(Arena *arena, const Rule *from, Value value, const Rule *to, const Input *input,
                 Value *match) {
    *match = value;
    if (!value_is_word(value) || from->scenario == to->scenario) {
        return value_set_find(&input->values, value, NULL);
    }
    const char *spelling = rule_value_text(arena, from, value);
    for (size_t i = 0; i < input->values.ranges.count; i++) {
        *match = input->values.ranges.items[i].first;
        if (value_is_word(*match) &&
            text_equal_folded(rule_value_text(arena, to, *match), spelling)) {
            return true;
        }
    }
    return false;
}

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

static bool read_rival(Invocation *invocation, const Question *question, const char *typed,
                       Rival *rival) {
    const Text whole = invocation_text(invocation, "--versus", typed);
    const char *inputs = find_rival(invocation, question, typed, rival);
    const Rule *rule = rival->question.rule;
    Selection *selection = &rival->question.selection;
    if (!inputs ||
        !selection_parse(invocation->arena, rule, invocation_text(invocation, "--versus", inputs),
                         selection, &invocation->diagnostics)) {
        return false;
    }
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const char *id = rule->inputs.items[i].id;
        const Input *shared = input_named(question->rule, id);
        if (selection->values[i].count > 1 && (selection->named[i] || !shared)) {
            report_error(&invocation->diagnostics, whole.span, "give '%s' one value here", id);
            return false;
        }
        if (!selection->named[i] && rule == question->rule && selection->modifiers) {
            selection->modifiers[i] = question->selection.modifiers[i];
        }
    }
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

/* The rival's own inputs, and otherwise those of the first side. If it cannot take them, says so,
 * which in a sweep is a warning. */
static bool carry_inputs(Arena *arena, const Question *question, const Value *given,
                         const Rival *rival, Value *inputs, Diagnostics *diagnostics) {
    const Rule *rule = rival->question.rule;
    const Selection *selection = &rival->question.selection;
    const Input *stranger = NULL;
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const Input *input = &rule->inputs.items[i];
        const Input *shared = input_named(question->rule, input->id);
        inputs[i] = value_set_at(&selection->values[i], 0);
        if (shared && !selection->named[i] &&
            !input_match(arena, question->rule, given[shared - question->rule->inputs.items], rule,
                         input, &inputs[i])) {
            stranger = input;
        }
    }
    for (size_t i = 0; !stranger && i < rule->inputs.count; i++) {
        const Input *input = &rule->inputs.items[i];
        stranger =
            input->kind == INPUT_WEAPON && !inputs_belong_together(rule, inputs) ? input : NULL;
    }
    if (stranger) {
        (question->sweep ? report_warning : report_error)(
            diagnostics, node_span(stranger->node),
            "for --versus, '%s' cannot take the value that it has on the first side", stranger->id);
        report_hint(diagnostics, "with %s", rule_inputs_text(arena, question->rule, given));
    }
    return !stranger;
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
