#include "generator/cli/same_rule.h"

#include <string.h>

#include "rules/base/text.h"

/* `*forces` is set if something in it names units. */
static void add_element(const Node *node, Buffer *out, bool *forces) {
    if (!node->name) {
        buffer_printf(out, "%s\001", node->text.string);
        return;
    }
    *forces |= node_attribute(node, "units") != NULL;
    buffer_printf(out, "\002%s\001", node->name);
    for (size_t i = 0; i < node->attribute_count; i++) {
        buffer_printf(out, "%s\001%s\001", node->attributes[i].name,
                      node->attributes[i].value.string);
    }
    FOR_EACH_CHILD (child, node) {
        add_element(child, out, forces);
    }
    buffer_add_char(out, '\003');
}

/* The rule, and each definition whose id is anywhere in the text of one that is taken. If units may
 * be read, it is the whole file. */
static const char *all_it_draws_on(Arena *arena, const Rule *rule) {
    const Scenario *scenario = rule->scenario;
    bool *taken = ARENA_ARRAY(arena, bool, scenario->definitions.count);
    bool forces = false;
    Buffer text = {.arena = arena};
    add_element(rule->node, &text, &forces);
    for (size_t searched = 0; searched < text.length;) {
        const char *fresh = text_fold(arena, text.bytes + searched);
        searched = text.length;
        for (size_t i = 0; i < scenario->definitions.count; i++) {
            const Definition *definition = scenario->definitions.items[i];
            if (!taken[i] && strstr(fresh, text_fold(arena, definition->id))) {
                taken[i] = true;
                add_element(definition->node, &text, &forces);
                forces |= definition->rule && definition->rule->statistics.count > 0;
            }
        }
    }
    if (forces) {
        add_element(scenario->root, &text, &forces);
    }
    return buffer_text(&text);
}

bool rule_is_untouched(const Rule *before, const Rule *after) {
    Arena *arena = arena_new();
    const bool same = text_equal(all_it_draws_on(arena, before), all_it_draws_on(arena, after));
    arena_free(arena);
    return same;
}
