#include "rules/model/scenario.h"

const Definition *scenario_find(const Scenario *scenario, const char *id) {
    return id ? names_find(&scenario->by_id, id) : NULL;
}

const Definition *scenario_find_node(const Scenario *scenario, const Node *node) {
    return hash_get(&scenario->by_node, &node, sizeof node);
}

const Rule *scenario_rule(const Scenario *scenario, const char *id) {
    const Definition *definition = scenario_find(scenario, id);
    return definition ? definition->rule : NULL;
}

const Table *scenario_table(const Scenario *scenario, const char *id) {
    const Definition *definition = scenario_find(scenario, id);
    return definition ? definition->table : NULL;
}

const Rule *scenario_rule_at(const Scenario *scenario, const Node *node) {
    const Definition *definition = scenario_find_node(scenario, node);
    return definition ? definition->rule : NULL;
}

const Table *scenario_table_at(const Scenario *scenario, const Node *node) {
    const Definition *definition = scenario_find_node(scenario, node);
    return definition ? definition->table : NULL;
}

const char *definition_element(const Definition *definition) {
    return definition->modifiers ? "list of modifiers" : definition->node->name;
}

const Definition *scenario_require(const Scenario *scenario, const char *element, Text id,
                                   Diagnostics *diagnostics) {
    const Definition *found = scenario_find(scenario, id.string);
    if (found && node_is(found->node, element)) {
        return found;
    }
    const char *const noun = text_equal(element, "modifiers") ? "list of modifiers" : element;
    if (found) {
        report_error(diagnostics, id.span, "'%s' is a %s, not a %s", id.string,
                     definition_element(found), noun);
        return NULL;
    }
    Nearest nearest = {.typed = id.string ? id.string : ""};
    report_error(diagnostics, id.span, "there is no %s called '%s'", noun, nearest.typed);
    const size_t count = diagnostics->latest_kept ? scenario->definitions.count : 0;
    for (size_t i = 0; i < count && i < MOST_SPELLINGS_OFFERED; i++) {
        if (node_is(scenario->definitions.items[i]->node, element)) {
            nearest_offer(&nearest, scenario->definitions.items[i]->id);
        }
    }
    report_spelling(diagnostics, nearest.best);
    return NULL;
}

const Rule *scenario_require_rule(const Scenario *scenario, Text id, Diagnostics *diagnostics) {
    const Definition *definition = scenario_require(scenario, "rule", id, diagnostics);
    return definition ? definition->rule : NULL;
}
