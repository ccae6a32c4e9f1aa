#include "generator/compose/pieces/printing.h"

typedef struct {
    const Resolver *resolver;
    Publication *publication;
    Cutter *cutter;
    Size size;
} Press;

static Arena *press_arena(void *context) {
    const Press *press = context;
    return cutter_arena(press->cutter);
}

static bool press_allows(const Press *press, size_t pages, const Node *node) {
    return limit_allows(&press->resolver->kit->limits, LIMIT_PAGES, (int64_t)pages,
                        "this set of cards", press->resolver->diagnostics, node_span(node));
}

static bool press_take(void *context, const Piece *piece) {
    const Press *press = context;
    cutter_add(press->cutter, piece->front, piece->back);
    return !host_is_cancelled(press->resolver->kit->host) &&
           press_allows(press, press->publication->page_count, piece->node);
}

static void press_finish(const Press *press) {
    if (press->cutter) {
        cutter_flush(press->cutter);
    }
}

/* Cards of the same size go on filling the same page. */
static bool press_ready(Press *press, Dealer *dealer, int64_t count, const Node *node) {
    Cutting *cutting = &dealer->settings.cutting;
    const Resolver *resolver = press->resolver;
    sheet_sign(&cutting->sheet, dealer->workshop);
    dealer->hand = (Hand){press_arena, press_take, press};
    press->publication->cmyk = press->publication->cmyk || dealer->settings.cmyk;
    if (!limit_allows(&resolver->kit->limits, LIMIT_COPIES, count, "this set of cards",
                      resolver->diagnostics, node_span(node))) {
        return false;
    }
    if (!press->cutter || press->size.width != cutting->piece.width ||
        press->size.height != cutting->piece.height) {
        press_finish(press);
        press->cutter = cutter_open(cutting, press->publication);
        press->size = cutting->piece;
    }
    if (!press->cutter) {
        report_error(resolver->diagnostics,
                     dealer->settings.size_place.source ? dealer->settings.size_place
                                                        : node_span(node),
                     "a card of this size does not fit the paper%s",
                     cutting->sheet.backs == BACKS_FOLD ? " beside its back" : "");
        report_hint(resolver->diagnostics,
                    "use smaller cards, larger paper, or pages=\"single\" in <cards>");
        return false;
    }
    return press_allows(
        press, press->publication->page_count + cutter_pages(press->cutter, (size_t)count), node);
}

static void press_close(const Press *press, const Dealer *dealer) {
    press_finish(press);
    const Cutting *cutting = &dealer->settings.cutting;
    if (dealer->settings.calibration && !cutting->single && sheet_is_two_sided(&cutting->sheet)) {
        calibration_print(dealer->workshop, &cutting->sheet, press->publication);
    }
}

void force_cards_print(Workshop *workshop, const CardRequest *request, Publication *publication) {
    const Resolver *resolver = workshop->resolver;
    Press press = {resolver, publication};
    Dealer dealer = {workshop, request, card_settings(resolver, request, NULL)};
    if (press_ready(&press, &dealer, force_cards_count(resolver, request), resolver->kit->root)) {
        force_cards_deal(&dealer);
        press_close(&press, &dealer);
    }
}

void decks_print(Workshop *workshop, const CardRequest *request, Publication *publication) {
    const Resolver *resolver = workshop->resolver;
    const Scenario *scenario = resolver->kit->scenario;
    Press press = {resolver, publication};
    Dealer dealer = {workshop, request};
    for (size_t i = 0; i < scenario->decks.count; i++) {
        const Deck *deck = scenario->decks.items[i];
        int64_t count = deck_cards_count(resolver, deck, request);
        if (count == 0) {
            continue;
        }
        dealer.settings = card_settings(resolver, request, deck->node);
        if (!press_ready(&press, &dealer, count, deck->node) || !deck_cards_deal(&dealer, deck)) {
            return;
        }
    }
    press_close(&press, &dealer);
}
