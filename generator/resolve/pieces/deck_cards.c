/* Decks to play with. They are printed from what the odds are worked out from. */
#include "generator/resolve/pieces/card_sources.h"
#include "generator/resolve/prose.h"
#include "rules/base/text.h"

bool deck_prints(const Deck *deck) {
    return !deck->owner && !deck->broken && node_flag(deck->node, "print", !deck->standard);
}

const char *deck_card_name(const DeckEntry *entry) {
    return node_string(entry->node, "label", entry->card->name);
}

static int64_t entry_copies(const DeckEntry *entry, StringList names) {
    int64_t copies = entry->copies->value.number;
    if (!card_is_named(names, deck_card_name(entry), entry->card->name, 1, copies)) {
        return 0;
    }
    /* Its copies are all alike, so one that is asked for by name is printed once. */
    return names.count > 0 && copies > 0 ? 1 : copies;
}

int64_t deck_size(const Deck *deck, StringList names) {
    int64_t count = 0;
    for (size_t i = 0; i < deck->entries.count; i++) {
        int64_t copies = entry_copies(&deck->entries.items[i], names);
        count = copies > INT64_MAX / 2 - count ? INT64_MAX / 2 : count + copies;
    }
    return count;
}

static const struct {
    const char *attribute;
    Field field;
    const char *choices;
} legend_keys[] = {{"rank", FIELD_RANK, "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King Joker"},
                   {"suit", FIELD_SUIT, "Hearts Diamonds Clubs Spades Joker"},
                   {"colour", FIELD_COLOUR, "Red Black Joker"}};

static bool lists_folded(Arena *arena, const char *list, const char *word) {
    return text_lists(text_fold(arena, list), text_fold(arena, word));
}

static void legend_check(const Resolver *resolver, const Deck *deck, const Node *legend) {
    if (!deck->standard) {
        report_error(resolver->diagnostics, node_span(legend), "only a standard pack has legends");
        report_hint(resolver->diagnostics, "put the text of a card of your own inside its <card>");
    }
    for (size_t i = 0; i < COUNT_OF(legend_keys); i++) {
        Text said = node_value(legend, legend_keys[i].attribute);
        StringList words = text_split(resolver->arena, said.string ? said.string : "");
        for (size_t j = 0; j < words.count; j++) {
            if (!lists_folded(resolver->arena, legend_keys[i].choices, words.items[j])) {
                report_error(resolver->diagnostics, said.span, "no card's %s is '%s'",
                             legend_keys[i].attribute, words.items[j]);
                report_hint(resolver->diagnostics, "use any of: %s", legend_keys[i].choices);
            }
        }
    }
}

void deck_check(const Resolver *resolver, const Deck *deck) {
    if (node_attribute(deck->node, "size")) {
        card_settings(resolver, NULL, deck->node);
    }
    if (deck->owner && node_flag(deck->node, "print", false)) {
        report_error(resolver->diagnostics, node_value(deck->node, "print").span,
                     "a deck inside a rule cannot be printed");
        report_hint(resolver->diagnostics, "move it out of the <rule>");
    }
    FOR_EACH_NAMED (card, deck->node, "card") {
        symbol_check(card, "symbol", resolver->diagnostics);
        forces_named_side(resolver->kit->forces, card, resolver->diagnostics);
    }
    FOR_EACH_NAMED (legend, deck->node, "legend") {
        legend_check(resolver, deck, legend);
    }
}

/* In English, as the rules spell it. */
static const char *field_word(const Resolver *resolver, const Card *card, Field field) {
    Value value = card->fields[field];
    return value_is_word(value) ? resolver->kit->scenario->words.spellings.items[value.word - 1]
                                : arena_printf(resolver->arena, "%d", (int)value.number);
}

static void add_legends(CardResolver *resolver, CardParts *parts, const Deck *deck,
                        const Card *card) {
    const Resolver *words = &resolver->passing;
    FOR_EACH_NAMED (legend, deck->node, "legend") {
        bool matches = true;
        for (size_t i = 0; i < COUNT_OF(legend_keys) && matches; i++) {
            const char *list = node_string(legend, legend_keys[i].attribute, NULL);
            matches = !list || lists_folded(words->arena, list,
                                            field_word(words, card, legend_keys[i].field));
        }
        if (matches && node_attribute(legend, "title")) {
            const Inlines title =
                inlines_of(words->arena, USUAL, prose_value(words, legend, "title"));
            LIST_PUSH(words->arena, *parts, (CardPart){CARD_HEADING, .text = title});
        }
        if (matches) {
            card_add_words(resolver, parts, CARD_LEGEND, legend);
        }
    }
}

static void add_pack_face(const Resolver *resolver, CardContent *content, const Card *card) {
    static const char *const emblems[][2] = {
        {"king", "crown"}, {"queen", "coronet"}, {"jack", "swords"}, {"joker", "star"}};
    Arena *arena = resolver->arena;
    const char *rank = text_fold(arena, field_word(resolver, card, FIELD_RANK));
    const char *suit = field_word(resolver, card, FIELD_SUIT);
    PackCard pack = {text_equal_folded(suit, "Joker") ? NULL : suit, text_equal(rank, "ace"),
                     PLAIN(rank)};
    if (pack.suit && !text_to_integer(rank, &pack.pips)) {
        pack.corner.string = say(resolver, arena_printf(arena, "corner_%.1s", rank));
    }
    for (size_t i = 0; i < COUNT_OF(emblems); i++) {
        if (text_equal(rank, emblems[i][0])) {
            content->symbol = symbol_find(emblems[i][1]);
            pack.name.string = say(resolver, arena_printf(arena, "pack_%s", rank));
        }
    }
    content->pack = arena_copy(arena, &pack, sizeof pack);
}

/* A few words are a saying; anything with blocks in it is prose. */
static void add_own_words(CardResolver *resolver, CardParts *parts, const Node *node) {
    FOR_EACH_CHILD (child, node) {
        if (!node_is_inline(child)) {
            LIST_PUSH(resolver->passing.arena, *parts,
                      (CardPart){CARD_PROSE, .content = resolve_prose(resolver->lasting, node)});
            return;
        }
    }
    if (prose_any(node)) {
        card_add_words(resolver, parts, CARD_SAYING, node);
    }
}

typedef struct {
    CardResolver resolver;
    const Deck *deck;
    size_t taken;
} DeckCards;

static CardContent card_of_entry(const Resolver *resolver, const Deck *deck,
                                 const DeckEntry *entry) {
    const Node *node = entry->node ? entry->node : deck->node;
    const char *name = deck_card_name(entry);
    const Text owner = prose_name(resolver, deck->node);
    Marking marking = marking_of_node(resolver, node);
    if (!marking.coloured) {
        marking = marking_of_node(resolver, deck->node);
        marking.edging = 0;
    }
    return (CardContent){node_span(node),
                         deck->title ? deck->title : deck->id,
                         name,
                         .playing = true,
                         .marking = marking,
                         .title = piece_text(resolver, name, node, "label"),
                         .subtitle = PLAIN(""),
                         .owner = owner,
                         .worth = PLAIN(""),
                         .back_title = node_attribute(deck->node, "back")
                                           ? prose_value(resolver, deck->node, "back")
                                           : owner,
                         .back_subtitle = PLAIN(""),
                         .continued = say(resolver, "card_not_in_deck"),
                         .symbol = symbol_in_period(resolver->kit->forces, entry->node,
                                                    node_string(entry->node, "symbol", name))};
}

static const CardContent *next_card(void *context, Arena *arena) {
    DeckCards *cards = context;
    const DeckEntry *entry = NULL;
    int64_t copies = 0;
    while (copies == 0) {
        if (cards->taken == cards->deck->entries.count) {
            return NULL;
        }
        entry = &cards->deck->entries.items[cards->taken++];
        copies = entry_copies(entry, cards->resolver.passing.kit->options.cards.names);
    }
    cards->resolver.passing.arena = arena;
    CardContent *card = ARENA_NEW(arena, CardContent);
    *card = card_of_entry(&cards->resolver.passing, cards->deck, entry);
    for (int64_t copy = 1; copy <= copies; copy++) {
        LIST_PUSH(arena, card->copies, copies > 1 ? copy : 0);
    }
    if (entry->node) {
        add_own_words(&cards->resolver, &card->parts, entry->node);
    } else {
        add_pack_face(&cards->resolver.passing, card, entry->card);
        add_legends(&cards->resolver, &card->parts, cards->deck, entry->card);
    }
    return card;
}

CardSet deck_cards(Resolver *resolver, const Deck *deck) {
    const CardRequest request = resolver->kit->options.cards;
    const DeckCards cards = {{resolver, *resolver}, deck};
    CardSet set = card_settings(resolver, request.settings, deck->node);
    set.count = deck_size(deck, request.names);
    set.next = next_card;
    set.context = arena_copy(resolver->arena, &cards, sizeof cards);
    return set;
}
