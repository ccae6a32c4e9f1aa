/* Decks, card by card. */
#include <string.h>

#include "rules/odds/play/play_state.h"

bool play_shuffle(Frame *frame, size_t deck) {
    const Deck *declared = frame->rule->decks.items[deck];
    const size_t kinds = frame->rule->scenario->cards.count;
    const Scope at_start = {.variables = frame->inputs};
    memset(frame->cards[deck], 0, kinds * sizeof(int64_t));
    frame->cards_left[deck] = 0;
    for (size_t i = 0; i < declared->entries.count; i++) {
        const DeckEntry *entry = &declared->entries.items[i];
        int64_t copies = 0;
        if (!evaluate_count(entry->copies, &at_start, &copies, frame->fault) ||
            !frame_within(frame, LIMIT_COPIES, copies, entry->copies->span)) {
            return false;
        }
        frame->cards[deck][entry->card->index] += copies;
        if (__builtin_add_overflow(frame->cards_left[deck], copies, &frame->cards_left[deck])) {
            return frame_fail(frame, (Fault){FAULT_OVERFLOW, entry->copies->span});
        }
    }
    return frame_work(frame, (kinds + declared->entries.count) / 16);
}

/* Takes cards into the hand. The deck's total is left as it was, for the readings to see. */
static bool take_cards(Frame *frame, const Step *step) {
    Player *player = frame->player;
    const Scenario *scenario = frame->rule->scenario;
    int64_t count = 0;
    if (!evaluate_count(step->cards, &frame->scope, &count, frame->fault)) {
        return false;
    }
    Pile pile = {frame->rule, step, frame->rule->decks.items[step->deck], frame->cards[step->deck],
                 frame->cards_left[step->deck]};
    if (count > pile.total) {
        return frame_fail(frame,
                          (Fault){FAULT_DECK_SHORT, node_span(step->node), value_number(count),
                                  value_number(pile.total), step->deck});
    }
    if (!frame_within(frame, LIMIT_DICE, count, step->cards->span)) {
        return false;
    }
    for (player->hand.count = 0; count > 0; count--, pile.total--) {
        size_t card = 0;
        if (!frame_work(frame, 1 + scenario->cards.count / 16) ||
            !player->luck.draw(player->luck.context, &pile, &card)) {
            return false;
        }
        frame->cards[step->deck][card]--;
        LIST_PUSH(player->arena, player->hand, scenario->cards.items[card]);
    }
    return true;
}

/* Pushes its value. */
static bool read_hand(Frame *frame, const Reading *reading) {
    Player *player = frame->player;
    const Expr id = {EXPR_FIELD, node_span(reading->node), .field = FIELD_CARD};
    Scope still = frame_still(frame);
    Value sum = {0};
    for (size_t i = 0; i < player->hand.count; i++) {
        still.card = player->hand.items[i];
        if (!play_add_reading(frame, reading->each ? reading->each : &id, &still,
                              player->hand.count, &sum)) {
            return false;
        }
    }
    frame_tell(frame, (Event){EVENT_READING, .value = sum, .variable = reading->variable,
                              .reading = reading});
    LIST_PUSH(player->arena, player->stack, sum);
    return true;
}

bool play_draw(Frame *frame, const Step *step) {
    Player *player = frame->player;
    if (!take_cards(frame, step)) {
        return false;
    }
    frame_tell(frame, (Event){step->kind == STEP_DEAL ? EVENT_DEAL : EVENT_DRAW,
                              .cards = player->hand.items, .count = player->hand.count});
    for (size_t i = 0; i < step->readings.count; i++) {
        if (!read_hand(frame, &step->readings.items[i])) {
            return false;
        }
    }
    play_keep_readings(frame, step);
    frame->cards_left[step->deck] -= (int64_t)player->hand.count;
    for (size_t i = 0; step->kind == STEP_DEAL && i < player->hand.count; i++) {
        frame->cards[step->to_deck][player->hand.items[i]->index]++;
        frame->cards_left[step->to_deck]++;
    }
    return true;
}
