/* Dice and decks of the author's own. */
#include "rules/check/checker.h"
#include "rules/model/evaluate.h"

enum {
    RANK_COUNT = 13,
    PACK_SIZE = 52,
    LONGEST_FACE_RANGE = 100
};

static void add_faces(Declarer *declarer, Rule *rule, Die *die, const ListItem *item) {
    Value face = {0};
    int64_t last = 0;
    if (item->last.string ? !listing_range(item, &face.number, &last, declarer->diagnostics)
                          : !declare_value(declarer, rule, item->first, &face)) {
        return;
    }
    const int64_t further = item->last.string ? last - face.number : 0;
    const int64_t before = (int64_t)die->faces.count;
    const int64_t total = further < INT64_MAX - before ? before + further + 1 : INT64_MAX;
    /* A range costs a few bytes to type, so it may not stand for much. */
    if (further >= LONGEST_FACE_RANGE) {
        report_error(declarer->diagnostics, item->span,
                     "a range of faces may hold at most %d numbers", LONGEST_FACE_RANGE);
        report_hint(declarer->diagnostics, "a plain die needs no <die>: write d1000 in the rule");
    } else if (limit_allows(&declarer->scenario->limits, LIMIT_FACES, total, "this die",
                            declarer->diagnostics, node_span(die->node))) {
        die->has_words |= value_is_word(face);
        for (int64_t i = 0; i <= further; i++) {
            LIST_PUSH(declarer->arena, die->faces, (Value){face.number + i, face.word});
        }
    }
}

Die *die_declare(Declarer *declarer, Rule *rule, const Node *node) {
    Die *die = ARENA_NEW(declarer->arena, Die);
    *die = (Die){.node = node, .id = node_string(node, "id", "")};
    const size_t errors = declarer->diagnostics->errors;
    const Text text = node_value(node, "faces");
    const Listing listing = text.string ? listing_read(declarer->arena, text) : (Listing){0};
    for (size_t i = 0; i < listing.count; i++) {
        add_faces(declarer, rule, die, &listing.items[i]);
    }
    if (text.string && listing.count == 0) {
        report_error(declarer->diagnostics, text.span, "a die needs at least one face");
    }
    die->broken = declarer->diagnostics->errors != errors || die->faces.count == 0;
    if (die->faces.count == 0) {
        LIST_PUSH(declarer->arena, die->faces, value_number(0));
    }
    return die;
}

static Card blank_card(const char *name) {
    Card card = {.name = name};
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        card.fields[i] = value_unset();
    }
    return card;
}

static void add_card(Declarer *declarer, Deck *deck, const Node *node, Card card, int64_t copies) {
    Arena *arena = declarer->arena;
    void **slot = hash_slot(&declarer->cards, card.fields, sizeof card.fields);
    if (!*slot) {
        card.index = declarer->scenario->cards.count;
        Card *kept = ARENA_NEW(arena, Card);
        *kept = card;
        *slot = kept;
        LIST_PUSH(arena, declarer->scenario->cards, kept);
    }
    const Expr *count = expression_value(arena, value_number(copies), node_span(deck->node));
    LIST_PUSH(arena, deck->entries, (DeckEntry){node, *slot, count});
}

static void add_standard_pack(Declarer *declarer, Deck *deck) {
    static const char *const ranks[RANK_COUNT] = {"Ace", "2", "3",  "4",    "5",     "6",   "7",
                                                  "8",   "9", "10", "Jack", "Queen", "King"};
    static const char *const suits[] = {"Hearts", "Diamonds", "Clubs", "Spades"};
    static const char *const words[] = {"Ace",      "Jack",  "Queen",  "King", "Joker", "Hearts",
                                        "Diamonds", "Clubs", "Spades", "Red",  "Black"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        declare_word(declarer, NULL, words[i]);
    }
    for (size_t suit = 0; suit < COUNT_OF(suits); suit++) {
        for (size_t rank = 0; rank < RANK_COUNT; rank++) {
            Card card =
                blank_card(arena_printf(declarer->arena, "%s of %s", ranks[rank], suits[suit]));
            declare_value(declarer, NULL, (Text){ranks[rank]}, &card.fields[FIELD_RANK]);
            card.fields[FIELD_SUIT] = declare_word(declarer, NULL, suits[suit]);
            card.fields[FIELD_COLOUR] = declare_word(declarer, NULL, suit < 2 ? "Red" : "Black");
            add_card(declarer, deck, NULL, card, 1);
        }
    }
}

static void add_jokers(Declarer *declarer, Deck *deck) {
    const int64_t jokers = node_integer(deck->node, "jokers", 0);
    if (jokers > 0 &&
        limit_allows(&declarer->scenario->limits, LIMIT_COPIES, jokers, "the number of jokers",
                     declarer->diagnostics, node_value(deck->node, "jokers").span)) {
        Card card = blank_card("Joker");
        const Value joker = declare_word(declarer, NULL, "Joker");
        card.fields[FIELD_RANK] = card.fields[FIELD_SUIT] = card.fields[FIELD_COLOUR] = joker;
        add_card(declarer, deck, NULL, card, jokers);
    }
}

Deck *deck_declare(Declarer *declarer, Rule *rule, const Node *node) {
    Deck *deck = ARENA_NEW(declarer->arena, Deck);
    *deck = (Deck){node, node_string(node, "id", ""), node_string(node, "title", NULL), rule,
                   node_attribute(node, "standard") != NULL};
    const size_t errors = declarer->diagnostics->errors;
    if (deck->standard && declarer->first_pack) {
        deck->entries.items = arena_copy(declarer->arena, declarer->first_pack->entries.items,
                                         PACK_SIZE * sizeof(DeckEntry));
        deck->entries.count = deck->entries.capacity = PACK_SIZE;
    } else if (deck->standard) {
        add_standard_pack(declarer, deck);
        declarer->first_pack = deck;
    }
    add_jokers(declarer, deck);
    FOR_EACH_NAMED (child, node, "card") {
        const Text id = node_value(child, "id");
        Card card = blank_card(id.string);
        if (id.string && declare_value(declarer, rule, id, &card.fields[FIELD_CARD])) {
            add_card(declarer, deck, child, card, 1);
        }
        deck->broken |= !id.string;
    }
    deck->broken |= declarer->diagnostics->errors != errors;
    return deck;
}

static bool is_constant(const Expr *expr) {
    for (size_t i = 0; i < expr->operand_count; i++) {
        if (!is_constant(expr->operands[i])) {
            return false;
        }
    }
    return expr->kind != EXPR_VARIABLE && !(expr->table && expr->table->broken);
}

/* The same as a plain number, or NULL after a fault. */
static const Expr *settle_copies(Binder *binder, const Deck *deck, const Expr *copies) {
    const Rule outside = {.scenario = binder->scenario, .id = deck->id};
    int64_t count = 0;
    Fault fault = {0};
    if (!evaluate_count(copies, &(Scope){0}, &count, &fault)) {
        fault_report(&fault, binder->rule ? binder->rule : &outside, binder->diagnostics);
        return NULL;
    }
    if (!limit_allows(&binder->scenario->limits, LIMIT_COPIES, count, "this card",
                      binder->diagnostics, copies->span)) {
        return NULL;
    }
    return expression_value(binder->arena, value_number(count), copies->span);
}

void deck_bind(Binder *binder, Deck *deck) {
    for (size_t i = 0; i < deck->entries.count; i++) {
        DeckEntry *entry = &deck->entries.items[i];
        const Text text = node_value(entry->node, "copies");
        if (!text.string) {
            continue;
        }
        const Expr *copies = bind_text(binder, text, (Setting){SEES_INPUTS, "copies"});
        if (copies && is_constant(copies)) {
            copies = settle_copies(binder, deck, copies);
        }
        if (copies && !binder->depends_on_fault) {
            entry->copies = copies;
        } else {
            deck->broken = true;
        }
    }
}
