#include "generator/compose/pieces/pieces.h"

#include "generator/compose/pieces/own_layout.h"
#include "generator/compose/pieces/printing.h"
#include "generator/compose/pieces/templates.h"
#include "rules/base/text.h"

static bool is_among(const Node *node, const char *names) {
    return node->name && text_lists(names, node->name);
}

static bool is_loose_piece(const Node *node) {
    return is_among(node, "counter track " TEMPLATE_ELEMENTS);
}

static void force_symbols_check(const Composer *composer, const Node *parent) {
    FOR_EACH_CHILD (node, parent) {
        if (node_is(node, "side") || node_is(node, "brigade")) {
            force_symbols_check(composer, node);
        }
        if (node_attribute(node, "symbol") && is_among(node, "brigade unit profile")) {
            symbol_check(node, "symbol", composer->diagnostics);
        }
    }
}

void pieces_check(Composer *composer) {
    const Kit *kit = composer->kit;
    CardSettings settings = card_settings(composer, NULL, NULL);
    layouts_check(composer, &settings);
    counter_settings(composer);
    force_symbols_check(composer, kit->root);
    for (size_t i = 0; i < kit->scenario->decks.count; i++) {
        deck_check(composer, kit->scenario->decks.items[i]);
    }
    FOR_EACH_CHILD (node, kit->root) {
        if (!is_loose_piece(node)) {
            continue;
        }
        copies_of(composer, node);
        symbol_check(node, "symbol", composer->diagnostics);
        forces_named_side(kit->forces, node, composer->diagnostics);
        if (node_is(node, "counter")) {
            counter_check(composer, node);
        } else if (node_is(node, "track")) {
            track_check(composer, node);
        } else {
            template_check(composer, node);
        }
    }
}

typedef struct {
    CardRequest one;
    Nearest nearest;
    bool found;
} Search;

static void search_offer(Search *search, const char *name, const char *id, int64_t copies) {
    search->found = search->found || request_wants(&search->one, name, id, copies);
    nearest_offer(&search->nearest, name);
}

static void search_kit(Search *search, const Kit *kit) {
    for (size_t i = 0; i < kit->forces->sides.count; i++) {
        const Side *side = kit->forces->sides.items[i];
        for (size_t j = 0; j < side->units.count; j++) {
            const Unit *unit = side->units.items[j];
            if (unit->has_card && unit->copies > 0) {
                search_offer(search, unit->name, unit->id, unit->copies);
            }
        }
        for (size_t j = 0; j < side->brigades.count; j++) {
            if (side->brigades.items[j]->has_card) {
                search_offer(search, side->brigades.items[j]->name, side->brigades.items[j]->id, 1);
            }
        }
    }
    for (size_t i = 0; i < kit->scenario->decks.count; i++) {
        const Deck *deck = kit->scenario->decks.items[i];
        for (size_t j = 0; j < deck->entries.count && deck_prints(deck); j++) {
            const DeckEntry *entry = &deck->entries.items[j];
            search_offer(search, deck_card_name(entry), entry->card->name,
                         entry->copies->value.number);
        }
    }
}

void card_request_check(Composer *composer, const CardRequest *request) {
    if (request->settings) {
        CardSettings settings = card_settings(composer, request, NULL);
        layouts_check(composer, &settings);
    }
    for (size_t i = 0; i < request->names.count; i++) {
        const char *name = request->names.items[i];
        Search search = {{.names = {.items = &name, .count = 1}}, {.typed = name}};
        search_kit(&search, composer->kit);
        if (!search.found) {
            report_error(composer->diagnostics, (Span){0}, "there is no card called '%s'", name);
            report_spelling(composer->diagnostics, search.nearest.best);
        }
    }
}

static bool any_decks(const Composer *composer, const CardRequest *request) {
    const Scenario *scenario = composer->kit->scenario;
    for (size_t i = 0; i < scenario->decks.count; i++) {
        if (deck_cards_count(composer, scenario->decks.items[i], request) > 0) {
            return true;
        }
    }
    return false;
}

bool pieces_any(Composer *composer, PieceKind kind, const CardRequest *request) {
    if (kind != PIECES_COUNTERS) {
        return kind == PIECES_CARDS ? force_cards_count(composer, request) > 0
                                    : any_decks(composer, request);
    }
    if (request && request->names.count > 0) {
        return false;
    }
    FOR_EACH_CHILD (node, composer->kit->root) {
        if (is_loose_piece(node) && composer_issues(composer, node) &&
            copies_of(composer, node) > 0) {
            return true;
        }
    }
    CounterSettings settings = counter_settings(composer);
    bool any_backs = false;
    return counters_count(composer, &settings, &any_backs) > 0;
}

void pieces_compose(Composer *composer, PieceKind kind, const CardRequest *request,
                    const char *title, Publication *publication) {
    composer->title = title;
    Workshop workshop = workshop_open(composer);
    if (kind == PIECES_CARDS) {
        force_cards_print(&workshop, request, publication);
    } else if (kind == PIECES_DECKS) {
        decks_print(&workshop, request, publication);
    } else {
        counters_print(&workshop, publication);
    }
}

bool pieces_two_sided(Composer *composer, PieceKind kind, const CardRequest *request) {
    if (kind == PIECES_COUNTERS) {
        CounterSettings settings = counter_settings(composer);
        bool any_backs = false;
        counters_count(composer, &settings, &any_backs);
        return any_backs && sheet_is_two_sided(&settings.sheet);
    }
    Cutting cutting = card_settings(composer, request, NULL).cutting;
    if (cutting.sheet.backs == BACKS_NONE) {
        return kind == PIECES_DECKS;
    }
    return cutting.single || sheet_is_two_sided(&cutting.sheet);
}

PackedPieces pieces_packing(Composer *composer) {
    const Kit *kit = composer->kit;
    PackedPieces pieces = {0};
    for (size_t i = 0; i < kit->scenario->decks.count; i++) {
        const Deck *deck = kit->scenario->decks.items[i];
        if (deck_prints(deck) && composer_sees(composer, deck->node) && deck->entries.count > 0) {
            const char *what = SAY(composer, "packed_deck", prose_name(composer, deck->node).string,
                                   say_integer(composer, deck_size(deck, NULL)));
            LIST_PUSH(composer->arena, pieces, (PackedPiece){deck->node, what, 1});
        }
    }
    FOR_EACH_VISIBLE (node, composer, kit->root) {
        if (!is_loose_piece(node) || copies_of(composer, node) == 0) {
            continue;
        }
        const char *what = node_is(node, "counter")
                               ? prose_string(composer, node_string(node, "name", ""))
                               : template_name(composer, node).string;
        if (!node_is(node, "piece") &&
            (node_is(node, "counter") || node_attribute(node, "title"))) {
            what = SAY(composer, "packed_piece",
                       say(composer, arena_printf(composer->arena, "a_%s", node->name)), what);
        }
        LIST_PUSH(composer->arena, pieces, (PackedPiece){node, what, copies_of(composer, node)});
    }
    return pieces;
}
