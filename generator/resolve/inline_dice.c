/* The dice and playing cards that a <dice> shows. */
#include "generator/resolve/sentence.h"

#include <string.h>

#include "rules/base/text.h"

#define MOST_FACES 200

static const struct {
    const char *name, *letter, *pip;
} suits[] = {
    {"Hearts", "H", "♥"}, {"Diamonds", "D", "♦"}, {"Clubs", "C", "♣"}, {"Spades", "S", "♠"}};

/* card: "Joker" | rank? suit, where a suit is its letter or its pip. */
static bool card_parse(Arena *arena, const char *typed, const char **rank, const char **suit) {
    *rank = "Joker";
    *suit = "";
    size_t length = strlen(typed);
    for (size_t i = 0; i < 2 * COUNT_OF(suits); i++) {
        const char *end = i % 2 ? suits[i / 2].pip : suits[i / 2].letter;
        if (length >= strlen(end) && text_equal_folded(typed + length - strlen(end), end)) {
            *rank = text_capitalise(arena, arena_copy(arena, typed, length - strlen(end)));
            *suit = suits[i / 2].name;
            return !**rank || text_lists("A 2 3 4 5 6 7 8 9 10 J Q K", *rank);
        }
    }
    return text_equal_folded(typed, "Joker");
}

bool inline_dice_check(Arena *arena, const Node *dice, Diagnostics *diagnostics) {
    size_t errors = diagnostics->errors;
    StringList faces = text_split(arena, node_string(dice, "faces", ""));
    StringList cards = text_split(arena, node_string(dice, "cards", ""));
    if (faces.count + cards.count == 0) {
        report_error(diagnostics, node_span(dice), "this <dice> has nothing to draw");
        report_hint(diagnostics, "give it faces=\"3 4\" or cards=\"AS 10H\"");
    } else if (faces.count + cards.count > MOST_FACES) {
        report_error(diagnostics, node_span(dice), "one <dice> draws at most %d dice and cards",
                     MOST_FACES);
        return false;
    }
    int64_t sides = node_integer(dice, "sides", 0);
    for (size_t i = 0; i < faces.count && node_attribute(dice, "sides"); i++) {
        int64_t face = 0;
        if (text_to_integer(faces.items[i], &face) && face > sides) {
            report_error(diagnostics, node_value(dice, "faces").span, "a d%lld cannot show %lld",
                         (long long)sides, (long long)face);
        }
    }
    for (size_t i = 0; i < cards.count; i++) {
        const char *rank = NULL;
        const char *suit = NULL;
        if (!card_parse(arena, cards.items[i], &rank, &suit)) {
            report_error(diagnostics, node_value(dice, "cards").span, "'%s' is not a playing card",
                         cards.items[i]);
            report_hint(diagnostics, "write a rank and a suit's letter, as in AS, 10H or QD; a "
                                     "suit's letter alone; or Joker");
        }
    }
    return diagnostics->errors == errors;
}

void inline_dice_add(Resolver *resolver, Inlines *text, Emphasis emphasis, const Node *dice) {
    Arena *arena = resolver->arena;
    if (!inline_dice_check(arena, dice, resolver->diagnostics)) {
        return;
    }
    StringList faces = text_split(arena, node_string(dice, "faces", ""));
    for (size_t i = 0; i < faces.count; i++) {
        inlines_add_string(text, emphasis, i > 0 && faces.count > 6 ? " " : NULL);
        inlines_add(text, (Inline){INLINE_DIE, emphasis,
                                   prose_text(resolver, (Text){faces.items[i],
                                                               node_value(dice, "faces").span}),
                                   .sides = node_integer(dice, "sides", 6)});
    }
    StringList cards = text_split(arena, node_string(dice, "cards", ""));
    for (size_t i = 0; i < cards.count; i++) {
        const char *rank = NULL;
        const char *suit = NULL;
        card_parse(arena, cards.items[i], &rank, &suit);
        if (text_lists("A J Q K Joker", rank)) {
            rank = say(resolver, arena_printf(arena, "corner_%s", text_fold(arena, rank)));
        }
        inlines_add_string(text, emphasis, i + faces.count > 0 ? " " : NULL);
        inlines_add(text, (Inline){INLINE_CARD, emphasis, PLAIN(rank), .suit = suit});
    }
}
