#include "generator/resolve/pieces/pieces.h"

#include "generator/present/pieces/piece_pages.h"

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

static void force_symbols_check(const Resolver *resolver, const Node *parent) {
    FOR_EACH_CHILD (node, parent) {
        if (node_is(node, "side") || node_is(node, "brigade")) {
            force_symbols_check(resolver, node);
        }
        if (node_attribute(node, "symbol") && is_among(node, "brigade unit profile")) {
            symbol_check(node, "symbol", resolver->diagnostics);
        }
    }
}

void pieces_check(Resolver *resolver) {
    const Kit *kit = resolver->kit;
    CardSettings settings = card_settings(resolver, NULL, NULL);
    layouts_check(resolver, &settings);
    counter_settings(resolver);
    force_symbols_check(resolver, kit->root);
    for (size_t i = 0; i < kit->scenario->decks.count; i++) {
        deck_check(resolver, kit->scenario->decks.items[i]);
    }
    FOR_EACH_CHILD (node, kit->root) {
        if (!is_loose_piece(node)) {
            continue;
        }
        copies_of(resolver, node);
        symbol_check(node, "symbol", resolver->diagnostics);
        forces_named_side(kit->forces, node, resolver->diagnostics);
        if (node_is(node, "counter")) {
            counter_check(resolver, node);
        } else if (node_is(node, "track")) {
            track_check(resolver, node);
        } else {
            template_check(resolver, node);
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

void card_request_check(Resolver *resolver, const CardRequest *request) {
    if (request->settings) {
        CardSettings settings = card_settings(resolver, request, NULL);
        layouts_check(resolver, &settings);
    }
    for (size_t i = 0; i < request->names.count; i++) {
        const char *name = request->names.items[i];
        Search search = {{.names = {.items = &name, .count = 1}}, {.typed = name}};
        search_kit(&search, resolver->kit);
        if (!search.found) {
            report_error(resolver->diagnostics, (Span){0}, "there is no card called '%s'", name);
            report_spelling(resolver->diagnostics, search.nearest.best);
        }
    }
}

static bool any_decks(const Resolver *resolver, const CardRequest *request) {
    const Scenario *scenario = resolver->kit->scenario;
    for (size_t i = 0; i < scenario->decks.count; i++) {
        if (deck_cards_count(resolver, scenario->decks.items[i], request) > 0) {
            return true;
        }
    }
    return false;
}

bool pieces_any(Resolver *resolver, PieceKind kind, const CardRequest *request) {
    if (kind != PIECES_COUNTERS) {
        return kind == PIECES_CARDS ? force_cards_count(resolver, request) > 0
                                    : any_decks(resolver, request);
    }
    if (request && request->names.count > 0) {
        return false;
    }
    FOR_EACH_CHILD (node, resolver->kit->root) {
        if (is_loose_piece(node) && resolver_issues(resolver, node) &&
            copies_of(resolver, node) > 0) {
            return true;
        }
    }
    CounterSettings settings = counter_settings(resolver);
    bool any_backs = false;
    return counters_count(resolver, &settings, &any_backs) > 0;
}

typedef struct {
    Pieces pieces;
    Resolver *resolver;
    PieceKind kind;
} Pending;

void present_pieces(const Presenter *presenter, const Pieces *pieces, Publication *publication) {
    (void)presenter;
    Resolver *resolver = ((const Pending *)pieces)->resolver;
    const PieceKind kind = ((const Pending *)pieces)->kind;
    const CardRequest *request = &resolver->kit->options.cards;
    Workshop workshop = workshop_open(resolver);
    if (kind == PIECES_CARDS) {
        force_cards_print(&workshop, request, publication);
    } else if (kind == PIECES_DECKS) {
        decks_print(&workshop, request, publication);
    } else {
        counters_print(&workshop, publication);
    }
}

static bool pieces_two_sided(Resolver *resolver, PieceKind kind, const CardRequest *request) {
    if (kind == PIECES_COUNTERS) {
        CounterSettings settings = counter_settings(resolver);
        bool any_backs = false;
        counters_count(resolver, &settings, &any_backs);
        return any_backs && sheet_is_two_sided(&settings.sheet);
    }
    Cutting cutting = card_settings(resolver, request, NULL).cutting;
    if (cutting.sheet.backs == BACKS_NONE) {
        return kind == PIECES_DECKS;
    }
    return cutting.single || sheet_is_two_sided(&cutting.sheet);
}

const Pieces *resolve_pieces(Resolver *resolver, PieceKind kind) {
    Pending *pending = ARENA_NEW(resolver->arena, Pending);
    *pending = (Pending){
        {pieces_two_sided(resolver, kind, &resolver->kit->options.cards)}, resolver, kind};
    return &pending->pieces;
}

PackedPieces pieces_packing(Resolver *resolver) {
    const Kit *kit = resolver->kit;
    PackedPieces pieces = {0};
    for (size_t i = 0; i < kit->scenario->decks.count; i++) {
        const Deck *deck = kit->scenario->decks.items[i];
        if (deck_prints(deck) && resolver_sees(resolver, deck->node) && deck->entries.count > 0) {
            const char *what = SAY(resolver, "packed_deck", prose_name(resolver, deck->node).string,
                                   say_integer(resolver, deck_size(deck, NULL)));
            LIST_PUSH(resolver->arena, pieces, (PackedPiece){deck->node, what, 1});
        }
    }
    FOR_EACH_VISIBLE (node, resolver, kit->root) {
        if (!is_loose_piece(node) || copies_of(resolver, node) == 0) {
            continue;
        }
        const char *what = node_is(node, "counter")
                               ? prose_string(resolver, node_string(node, "name", ""))
                               : template_name(resolver, node).string;
        if (!node_is(node, "piece") &&
            (node_is(node, "counter") || node_attribute(node, "title"))) {
            what = SAY(resolver, "packed_piece",
                       say(resolver, arena_printf(resolver->arena, "a_%s", node->name)), what);
        }
        LIST_PUSH(resolver->arena, pieces, (PackedPiece){node, what, copies_of(resolver, node)});
    }
    return pieces;
}
