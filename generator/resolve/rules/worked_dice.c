#include "generator/resolve/rules/worked_dice.h"

#include "generator/resolve/rules/marked_text.h"
#include "generator/resolve/rules/printed_names.h"
#include "rules/base/text.h"

#define DICE_IN_A_ROW 5

/* A d66 is drawn as the two dice that are rolled. */
static const char *die_text(Resolver *resolver, const Event *event, RolledDie die) {
    const char *face = name_of_value(resolver, event->rule, die.face);
    if (!die.die || die.die->digits == 0) {
        return marked_die(resolver, face, die.sides);
    }
    Buffer out = {.arena = resolver->arena};
    for (const char *digit = face; *digit; digit++) {
        buffer_add_string(&out, marked_die(resolver, arena_copy(out.arena, digit, 1), 6));
    }
    return buffer_text(&out);
}

const char *drawn_dice(Resolver *resolver, const Event *event, const RolledDie *dice) {
    Buffer out = {.arena = resolver->arena};
    for (size_t i = 0; i < event->count; i++) {
        const bool apart = i % DICE_IN_A_ROW == 0 || (dice[i].die && dice[i].die->digits > 0);
        const char *die = die_text(resolver, event, dice[i]);
        if (value_is_word(dice[i].unit) &&
            (i == 0 || !value_equal(dice[i].unit, dice[i - 1].unit))) {
            buffer_printf(&out, "%s%s %s", i > 0 ? ", " : "",
                          name_of_value(resolver, event->rule, dice[i].unit), die);
        } else {
            buffer_printf(&out, "%s%s", i > 0 && apart ? " " : "", die);
        }
    }
    return buffer_text(&out);
}

static const char *card_text(Resolver *resolver, const Rule *rule, const Card *card) {
    Value rank = card->fields[FIELD_RANK];
    if (!value_is_set(rank)) {
        return marked_card(resolver, name_of_value(resolver, rule, card->fields[FIELD_CARD]), "");
    }
    const char *corner = rule_value_text(resolver->arena, rule, rank);
    const char *suit = rule_value_text(resolver->arena, rule, card->fields[FIELD_SUIT]);
    bool joker = text_equal_folded(corner, "Joker");
    if (value_is_word(rank)) {
        corner = say(resolver, arena_printf(resolver->arena, "corner_%.*s", joker ? 5 : 1,
                                            text_fold(resolver->arena, corner)));
    }
    return marked_card(resolver, corner, joker ? "" : suit);
}

const char *drawn_cards(Resolver *resolver, const Event *event) {
    StringList cards = {0};
    for (size_t i = 0; i < event->count; i++) {
        LIST_PUSH(resolver->arena, cards, card_text(resolver, event->rule, event->cards[i]));
    }
    return marked_join(resolver, cards, " ");
}
