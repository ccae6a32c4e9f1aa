/* A rule as a player reads it. */
#include "generator/compose/views/views.h"

#include "generator/compose/views/lookups.h"
#include "generator/compose/views/marked.h"
#include "generator/compose/views/names.h"
#include "generator/compose/views/secrets.h"
#include "generator/compose/views/steps.h"
#include "generator/compose/views/worked.h"
#include "rules/base/text.h"

/* Those outcomes that have more to say than their word; NULL if none has. */
static Block *outcomes_block(Composer *composer, const Rule *rule) {
    const Theme *theme = &composer->theme;
    Block *table = theme_table(composer, NULL, NULL);
    table->place = node_span(rule->node);
    table->table.header_rows = 0;
    table->table.full_width = true;
    table->table.padding_x = 3;
    table->table.padding_y = 1.6;
    block_table_column(table, 1)->grow = 1;
    for (size_t i = 0; i < rule->outcomes.count; i++) {
        const Outcome *outcome = &rule->outcomes.items[i];
        const char *code = name_in_short(composer, rule, outcome->word);
        const char *name = name_of_value(composer, rule, outcome->word);
        Rich meaning = prose_rich(composer, outcome->node, theme->table);
        Rich text = {.arena = composer->arena};
        if (!text_equal(code, name)) {
            rich_add_text(&text, theme->table_head, (Text){name, marked_source(outcome->node)});
            rich_add(&text, theme->table_head, meaning.runs.count ? ". " : NULL);
        }
        rich_append(&text, meaning);
        if (text.runs.count > 0) {
            block_table_row(table);
            block_table_cell(table,
                             rich_text(composer->arena, theme->table_head,
                                       (Text){code, marked_source(outcome->node)}),
                             ALIGN_LEFT);
            block_table_cell(table, text, ALIGN_LEFT);
        }
    }
    Theme light = *theme;
    light.heavy = theme->hairline;
    theme_rule_table(&light, table);
    return table->table.rows.count ? table : NULL;
}

/* Returns what is now the group's last block. */
static Block *add_part(Block *group, Block *last, Block *part) {
    return block_add(group, part) ? part : last;
}

Block *view_rule(Composer *composer, const Node *rule) {
    const Rule *checked = scenario_rule_at(composer->kit->scenario, rule);
    if (!checked || checked->broken) {
        return NULL;
    }
    Block *group = block_group(composer->arena);
    Block *last = block_add(group, prose_blocks(composer, rule));
    if (node_flag(rule, "steps", !prose_any(composer, rule))) {
        last = add_part(group, last, steps_block(composer, checked));
    }
    Lookups lookups = lookups_of(composer, checked);
    for (size_t i = 0; i < lookups.count; i++) {
        const Expr *lookup = lookups.items[i];
        last = add_part(group, last, prose_chart(composer, lookup->table->node, lookup->span));
    }
    if (block_add(group, outcomes_block(composer, checked))) {
        last->keep_with_next = true;
    }
    for (size_t i = 0; i < checked->examples.count && secrets_allow(composer, checked); i++) {
        block_add(group, worked_example(composer, checked, &checked->examples.items[i]));
    }
    return group;
}
