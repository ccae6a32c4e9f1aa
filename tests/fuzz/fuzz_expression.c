/* Any bytes as an expression and as a selection of inputs. What passes the check is played. */
#include "rules/check/check.h"
#include "rules/model/selection.h"
#include "rules/odds/simulate.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Node *add(Arena *arena, Node *parent, const char *name, const char *id) {
    Node *node = node_add(arena, parent, name, (Span){0});
    node_set(arena, node, "id", (Text){id});
    return node;
}

static const Scenario *make_scenario(Arena *arena, Diagnostics *diagnostics) {
    Node *root = node_add(arena, NULL, "scenario", (Span){0});
    node_add_text(arena, add(arena, root, "table", "t"),
                  (Text){"|1|Hit\n1+|d6|No effect\n0|2|Miss"});
    node_set(arena, add(arena, root, "die", "m"), "faces", (Text){"Hit Miss 1"});
    node_set(arena, add(arena, root, "deck", "p"), "standard", (Text){"52"});
    Node *rule = add(arena, root, "rule", "r");
    node_set(arena, add(arena, rule, "input", "n"), "values", (Text){"-3..3 9 Hit"});
    node_set(arena, node_add(arena, rule, "result", (Span){0}), "value", (Text){"n d6"});
    const Limits limits = limits_standard();
    return check_scenario(arena, root, &limits, diagnostics);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    Diagnostics diagnostics = {.arena = arena};
    Buffer out = {.arena = arena};
    const Scenario *scenario = make_scenario(arena, &diagnostics);
    const Text text = source_text(arena, "fuzz", arena_copy(arena, data, size));
    Selection selection;
    selection_parse(arena, scenario->rules.items[0], text, &selection, &diagnostics);
    const Value *inputs = selection_first(arena, &selection).inputs;
    check_given(arena, scenario->rules.items[0], text, &diagnostics);
    const Rule *rule = check_expression(arena, scenario, text, &diagnostics);
    if (rule) {
        Trace trace;
        simulate_trace(arena, rule, inputs, size, &trace, &diagnostics);
        trace_format(&trace, &out);
    }
    diagnostics_format(&diagnostics, false, &out);
    arena_free(arena);
    return 0;
}
