/* Decks to play with. They are printed from what the odds are worked out from. */
#include "generator/compose/pieces/deal.h"
#include "rules/base/text.h"

bool deck_prints(const Deck *deck) {
    return !deck->owner && !deck->broken && node_flag(deck->node, "print", !deck->standard);
}

const char *deck_card_name(const DeckEntry *entry) {
    return node_string(entry->node, "label", entry->card->name);
}

static int64_t entry_copies(const DeckEntry *entry, const CardRequest *request) {
    int64_t copies = entry->copies->value.number;
    if (!request_wants(request, deck_card_name(entry), entry->card->name, copies)) {
        return 0;
    }
    /* Its copies are all alike, so one that is asked for by name is printed once. */
    return request && request->names.count > 0 && copies > 0 ? 1 : copies;
}

int64_t deck_size(const Deck *deck, const CardRequest *request) {
    int64_t count = 0;
    for (size_t i = 0; i < deck->entries.count; i++) {
        int64_t copies = entry_copies(&deck->entries.items[i], request);
        count = copies > INT64_MAX / 2 - count ? INT64_MAX / 2 : count + copies;
    }
    return count;
}

int64_t deck_cards_count(const Resolver *resolver, const Deck *deck, const CardRequest *request) {
    return deck_prints(deck) && resolver_issues(resolver, deck->node) ? deck_size(deck, request)
                                                                      : 0;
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

void deck_check(Resolver *resolver, const Deck *deck) {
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
static const char *field_word(const Workshop *workshop, const Card *card, Field field) {
    Value value = card->fields[field];
    return value_is_word(value)
               ? workshop->resolver->kit->scenario->words.spellings.items[value.word - 1]
               : arena_printf(workshop->arena, "%d", (int)value.number);
}

static Block *centred_paragraph(const CardColumn *column, const Node *node, double size) {
    Style style = type_plain(size * column->scale, column->workshop->resolver->theme.ink);
    Block *paragraph = column_paragraph(column, workshop_prose(column->workshop, node, style));
    paragraph->align = ALIGN_CENTRE;
    return paragraph;
}

static Faces pack_faces(Workshop *workshop, const CardShape *shape, const CardPlan *plan,
                        const Deck *deck, const Card *card) {
    CardColumn column = {workshop, plan->livery, 0, shape->scale};
    Block *legends = block_group(workshop->arena);
    FOR_EACH_NAMED (legend, deck->node, "legend") {
        bool matches = true;
        for (size_t i = 0; i < COUNT_OF(legend_keys); i++) {
            const char *list = node_string(legend, legend_keys[i].attribute, NULL);
            matches = matches &&
                      (!list || lists_folded(workshop->arena, list,
                                             field_word(workshop, card, legend_keys[i].field)));
        }
        if (matches) {
            Block *title = block_paragraph(workshop->arena,
                                           prose_attribute(workshop->resolver, legend, "title",
                                                           type_bold(12 * shape->scale, BLACK)));
            title->align = ALIGN_CENTRE;
            block_add(legends, node_attribute(legend, "title") ? title : NULL);
            block_add(legends, centred_paragraph(&column, legend, 11.5));
        }
    }
    const char *suit = field_word(workshop, card, FIELD_SUIT);
    return card_of_pack(workshop, shape, plan, field_word(workshop, card, FIELD_RANK),
                        text_equal_folded(suit, "Joker") ? NULL : suit,
                        legends->children.count > 0 ? legends : NULL);
}

/* A few words are centred; anything with blocks in it is set as prose. */
static void write_card(const CardColumn *column, const void *subject, Block *into) {
    const Node *node = subject;
    Resolver *resolver = column->workshop->resolver;
    bool blocks = false;
    FOR_EACH_CHILD (child, node) {
        blocks = blocks || (child->name &&
                            !text_lists("b i br ref blank chance mean best dice", child->name));
    }
    if (!blocks) {
        block_add(into, prose_any(node) ? centred_paragraph(column, node, 12) : NULL);
        return;
    }
    Theme sheet = resolver->theme;
    resolver->theme.prose = column_style(column);
    resolver->theme.justified = false;
    resolver->theme.gap = column_gap(column);
    block_add(into, prose_blocks(resolver, node));
    resolver->theme = sheet;
}

static CardPlan plan_of_entry(Workshop *workshop, const Deck *deck, const DeckEntry *entry) {
    const Node *node = entry->node ? entry->node : deck->node;
    Livery of_deck = livery_of_node(workshop, deck->node, workshop->resolver->theme.game_accent);
    const char *name = deck_card_name(entry);
    const char *symbol = node_string(entry->node, "symbol", name);
    return (CardPlan){.node = node,
                      .livery = livery_of_node(workshop, node, of_deck.colour),
                      .title = workshop_text(workshop, name, node, "label"),
                      .subtitle = PLAIN(""),
                      .owner = prose_name(&workshop->passing, deck->node),
                      .worth = PLAIN(""),
                      .symbol = symbol_find(symbol),
                      .playing = true,
                      .write = write_card,
                      .subject = node};
}

/* Nothing but the words tells one deck's back from another's, whoever it is printed for. */
static const Drawing *back_of_deck(Workshop *workshop, const CardShape *shape, const Deck *deck) {
    Livery livery = livery_of_node(workshop, NULL, workshop->resolver->theme.game_accent);
    const char *words = node_string(deck->node, "back", NULL);
    return card_back(workshop, shape, &livery,
                     words ? workshop_text(workshop, words, deck->node, "back")
                           : prose_name(&workshop->passing, deck->node),
                     PLAIN(""));
}

static bool entry_deal(const Dealer *dealer, const Deck *deck, const DeckEntry *entry,
                       int64_t copies) {
    Workshop *workshop = dealer->workshop;
    workshop_use(workshop, dealer->hand.arena(dealer->hand.context));
    CardShape shape = card_shape(dealer->settings.cutting.piece, dealer->settings.cutting.bleed);
    CardPlan plan = plan_of_entry(workshop, deck, entry);
    Faces faces = entry->node ? card_faces(workshop, &shape, &plan)
                              : pack_faces(workshop, &shape, &plan, deck, entry->card);
    const Drawing *back = back_of_deck(workshop, &shape, deck);
    Faces first = {.items = faces.items, .count = 1};
    Faces rest = {.items = faces.items + 1, .count = faces.count - 1};
    Piece piece = {plan.node, deck->title ? deck->title : deck->id, deck_card_name(entry)};
    for (int64_t copy = 1; copy <= copies; copy++) {
        piece.copy = copies > 1 ? copy : 0;
        if (!deal_faces(dealer, piece, first, back, false)) {
            return false;
        }
    }
    /* What overflows is printed once, with no back, so that it is never shuffled in. */
    piece.copy = 0;
    piece.part = 1;
    return deal_faces(dealer, piece, rest, NULL, false);
}

bool deck_cards_deal(const Dealer *dealer, const Deck *deck) {
    bool going = true;
    for (size_t i = 0; i < deck->entries.count && going; i++) {
        int64_t copies = entry_copies(&deck->entries.items[i], dealer->request);
        going = copies == 0 || entry_deal(dealer, deck, &deck->entries.items[i], copies);
    }
    workshop_use(dealer->workshop, dealer->workshop->resolver->arena);
    return going;
}
