/* For the game master, what is on the cards of each deck that only some players get. */
#include "generator/resolve/sheets/parts.h"

#include "generator/resolve/resolver.h"
#include "generator/resolve/sentence.h"
#include "generator/resolve/sheets/gather.h"
#include "rules/model/scenario.h"

static Content *card_table(Resolver *resolver, const Node *deck) {
    Arena *arena = resolver->arena;
    Content *table = content_new(resolver, CONTENT_DECK_LIST, deck);
    FOR_EACH_NAMED (card, deck, "card") {
        const Text name = node_attribute(card, "label") ? prose_value(resolver, card, "label")
                                                        : prose_name(resolver, card);
        const Inlines cells[] = {
            inlines_of(arena, USUAL, prose_text(resolver, PLAIN(node_string(card, "copies", "1")))),
            inlines_of(arena, (Emphasis){STYLE_KEY}, name), resolve_inlines(resolver, card, USUAL)};
        content_add_row(table, cells, COUNT_OF(cells));
    }
    return table;
}

void deck_list_add(Resolver *resolver, Content *group) {
    const Scenario *scenario = resolver->kit->scenario;
    for (size_t i = 0; i < scenario->decks.count && resolver->audience.game_master; i++) {
        const Node *deck = scenario->decks.items[i]->node;
        if (scenario->decks.items[i]->owner || !node_child(deck, "card") ||
            placement_withheld(deck) || !gather_holds_secret(resolver, deck)) {
            continue;
        }
        Section opened = section_open(resolver, prose_name(resolver, deck), NULL);
        if (node_is_secret(deck)) {
            opened.content->tags = resolve_tags(resolver, node_secret_keeper(deck));
        }
        content_add(opened.content, card_table(resolver, deck));
        content_add(group, section_close(resolver, opened, false));
    }
}
