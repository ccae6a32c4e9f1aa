#include "generator/compose/sheets/deck_list.h"

#include "generator/compose/heading.h"
#include "generator/compose/prose.h"
#include "generator/compose/sheets/gather.h"
#include "rules/model/scenario.h"

static Block *card_table(Resolver *resolver, const Node *deck) {
    const Theme *theme = &resolver->theme;
    Block *table = theme_table(resolver, NULL, NULL);
    table->table.header_rows = 0;
    table->table.full_width = true;
    table->place = node_span(deck);
    block_table_column(table, 2)->grow = 1;
    FOR_EACH_NAMED (card, deck, "card") {
        const Text name = node_attribute(card, "label")
                              ? prose_text(resolver, node_value(card, "label"))
                              : prose_name(resolver, card);
        block_table_row(table);
        theme_cell(resolver, table, node_string(card, "copies", "1"), ALIGN_RIGHT);
        block_table_cell(table, rich_text(resolver->arena, theme->table_head, name), ALIGN_LEFT);
        block_table_cell(table, prose_rich(resolver, card, theme->table), ALIGN_LEFT);
    }
    house_rule_table(theme, table);
    return table;
}

void deck_list_add(Resolver *resolver, Block *group) {
    const Scenario *scenario = resolver->kit->scenario;
    for (size_t i = 0; i < scenario->decks.count && resolver->audience.game_master; i++) {
        const Node *deck = scenario->decks.items[i]->node;
        if (scenario->decks.items[i]->owner || !node_child(deck, "card") ||
            placement_withheld(deck) || !gather_holds_secret(resolver, deck)) {
            continue;
        }
        Division division = heading_open(resolver, prose_name(resolver, deck), NULL);
        if (node_is_secret(deck)) {
            heading_add_tags(resolver, &division, node_secret_keeper(deck));
        }
        block_add(division.group, card_table(resolver, deck));
        block_add(group, heading_close(resolver, division, false));
    }
}
