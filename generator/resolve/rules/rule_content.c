#include "generator/resolve/rules/rule_content.h"

#include "generator/resolve/prose.h"
#include "generator/resolve/rules/lookups.h"
#include "generator/resolve/rules/marked_text.h"
#include "generator/resolve/rules/printed_names.h"
#include "generator/resolve/rules/rule_secrets.h"
#include "rules/base/text.h"

/* Those outcomes that have more to say than their word; NULL if none has. */
static Content *outcomes_table(Resolver *resolver, const Rule *rule) {
    const Emphasis key = {STYLE_KEY};
    Content *table = content_new(resolver, CONTENT_OUTCOMES, rule->node);
    for (size_t i = 0; i < rule->outcomes.count; i++) {
        const Outcome *outcome = &rule->outcomes.items[i];
        const Span source = marked_source(outcome->node);
        const char *code = name_in_short(resolver, rule, outcome->word);
        const char *name = name_of_value(resolver, rule, outcome->word);
        const Inlines meaning = resolve_inlines(resolver, outcome->node, USUAL);
        Inlines cells[] = {inlines_of(resolver->arena, key, (Text){code, source}),
                           {.arena = resolver->arena}};
        if (!text_equal(code, name)) {
            inlines_add_text(&cells[1], key, (Text){name, source});
            inlines_add_string(&cells[1], key, meaning.list.count > 0 ? ". " : NULL);
        }
        inlines_append(&cells[1], meaning);
        if (cells[1].list.count > 0) {
            content_add_row(table, cells, COUNT_OF(cells));
        }
    }
    return content_unless_empty(table);
}

/* Returns what is now the group's last. */
static Content *add_part(Content *group, Content *last, Content *part) {
    return content_add(group, part) ? part : last;
}

bool rule_prints_steps(const Node *rule) {
    bool has_prose = false;
    FOR_EACH_CHILD (child, rule) {
        has_prose = has_prose || (node_is_prose(child) && !node_starts_secret(child));
    }
    return node_flag(rule, "steps", !has_prose);
}

Content *resolve_rule(Resolver *resolver, const Node *rule) {
    const Rule *checked = scenario_rule_at(resolver->kit->scenario, rule);
    if (!checked || !secrets_allow_rule(resolver, rule, rule_prints_steps(rule)) ||
        checked->broken) {
        return NULL;
    }
    Content *group = content_new(resolver, CONTENT_GROUP, rule);
    Content *last = content_add(group, resolve_prose(resolver, rule));
    if (rule_prints_steps(rule)) {
        last = add_part(group, last, resolve_steps(resolver, checked));
    }
    last = add_part(group, last, resolve_modifiers_of_rule(resolver, checked));
    const Lookups lookups = lookups_of(resolver, checked);
    for (size_t i = 0; i < lookups.count; i++) {
        const Expr *lookup = lookups.items[i];
        last = add_part(group, last,
                        resolve_chart_of_rule(resolver, lookup->table->node, lookup->span));
    }
    last->introduces = content_add(group, outcomes_table(resolver, checked)) != NULL;
    for (size_t i = 0; i < checked->examples.count && secrets_allow(resolver, checked); i++) {
        content_add(group, worked_example(resolver, checked, &checked->examples.items[i]));
    }
    return group;
}
