/* A rule as a player reads it. */
#include "generator/compose/views/views.h"

#include "generator/resolve/rules/lookups.h"
#include "generator/resolve/rules/marked_text.h"
#include "generator/resolve/rules/printed_names.h"
#include "generator/resolve/rules/rule_secrets.h"
#include "generator/resolve/rules/step_words.h"
#include "generator/resolve/rules/worked_example.h"
#include "rules/base/text.h"

/* Those outcomes that have more to say than their word; NULL if none has. */
static Block *outcomes_block(Resolver *resolver, const Rule *rule) {
    const Theme *theme = &resolver->theme;
    Block *table = theme_table(resolver, NULL, NULL);
    table->place = node_span(rule->node);
    table->table.header_rows = 0;
    table->table.full_width = true;
    table->table.padding_x = 3;
    table->table.padding_y = 1.6;
    block_table_column(table, 1)->grow = 1;
    for (size_t i = 0; i < rule->outcomes.count; i++) {
        const Outcome *outcome = &rule->outcomes.items[i];
        const char *code = name_in_short(resolver, rule, outcome->word);
        const char *name = name_of_value(resolver, rule, outcome->word);
        Rich meaning = prose_rich(resolver, outcome->node, theme->table);
        Rich text = {.arena = resolver->arena};
        if (!text_equal(code, name)) {
            rich_add_text(&text, theme->table_head, (Text){name, marked_source(outcome->node)});
            rich_add(&text, theme->table_head, meaning.runs.count ? ". " : NULL);
        }
        rich_append(&text, meaning);
        if (text.runs.count > 0) {
            block_table_row(table);
            block_table_cell(table,
                             rich_text(resolver->arena, theme->table_head,
                                       (Text){code, marked_source(outcome->node)}),
                             ALIGN_LEFT);
            block_table_cell(table, text, ALIGN_LEFT);
        }
    }
    Theme light = *theme;
    light.heavy = theme->hairline;
    house_rule_table(&light, table);
    return table->table.rows.count ? table : NULL;
}

/* Returns what is now the group's last block. */
static Block *add_part(Block *group, Block *last, Block *part) {
    return block_add(group, part) ? part : last;
}

Block *view_rule(Resolver *resolver, const Node *rule) {
    const Rule *checked = scenario_rule_at(resolver->kit->scenario, rule);
    if (!checked || checked->broken) {
        return NULL;
    }
    Block *group = block_group(resolver->arena);
    Block *last = block_add(group, prose_blocks(resolver, rule));
    if (node_flag(rule, "steps", !prose_any(rule))) {
        last = add_part(group, last, steps_block(resolver, checked));
    }
    Lookups lookups = lookups_of(resolver, checked);
    for (size_t i = 0; i < lookups.count; i++) {
        const Expr *lookup = lookups.items[i];
        last = add_part(group, last, prose_chart(resolver, lookup->table->node, lookup->span));
    }
    if (block_add(group, outcomes_block(resolver, checked))) {
        last->keep_with_next = true;
    }
    for (size_t i = 0; i < checked->examples.count && secrets_allow(resolver, checked); i++) {
        block_add(group, worked_example(resolver, checked, &checked->examples.items[i]));
    }
    return group;
}
