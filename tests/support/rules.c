#include "tests/support/rules.h"

#include "rules/check/check.h"
#include "rules/model/selection.h"
#include "tests/support/test.h"
#include "tests/support/xml.h"

const Scenario *test_scenario(Arena *arena, const char *xml, Diagnostics *diagnostics) {
    const Limits limits = limits_standard();
    return check_scenario(arena, test_read_xml(arena, xml, diagnostics), &limits, diagnostics);
}

const Rule *test_rule(Arena *arena, const char *xml) {
    Diagnostics diagnostics = {.arena = arena};
    const Scenario *scenario = test_scenario(arena, xml, &diagnostics);
    if (diagnostics.errors > 0) {
        fail_msg("%s", test_messages(&diagnostics));
    }
    require(scenario->rules.count > 0);
    return scenario->rules.items[scenario->rules.count - 1];
}

const Value *test_inputs(Arena *arena, const Rule *rule, const char *selection) {
    Diagnostics diagnostics = {.arena = arena};
    Selection selected;
    if (!selection_parse(arena, rule, source_text(arena, "inputs", selection), &selected,
                         &diagnostics)) {
        fail_msg("%s", test_messages(&diagnostics));
    }
    return selection_first(arena, &selected).inputs;
}
