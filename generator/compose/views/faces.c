#include "generator/compose/views/faces.h"

#include <math.h>
#include <string.h>

#include "generator/compose/prose.h"
#include "generator/compose/views/views.h"
#include "generator/layout/drawing.h"
#include "rules/base/text.h"

#define RED_SUIT 0xB01E1EU
#define MOST_FACES 200

/* Each outline fills a box of 100. */
static const struct {
    const char *name, *letter, *pip;
    bool red;
    const char *outline;
} suits[] = {
    {"Hearts", "H", "\xE2\x99\xA5", true,
     "M50 97 C38 76 4 56 4 30 C4 2 42 -4 50 26 C58 -4 96 2 96 30 C96 56 62 76 50 97 Z"},
    {"Diamonds", "D", "\xE2\x99\xA6", true,
     "M50 0 Q68 28 90 50 Q68 72 50 100 Q32 72 10 50 Q32 28 50 0 Z"},
    {"Clubs", "C", "\xE2\x99\xA3", false,
     "O50 24 22 O24 58 22 O76 58 22 M42 40 L58 40 L54 62 Q55 88 68 99 L32 99 Q45 88 46 62 Z"},
    {"Spades", "S", "\xE2\x99\xA0", false,
     "M50 1 C62 22 95 40 95 61 C95 84 64 88 54 69 Q55 88 68 99 L32 99 Q45 88 46 69 "
     "C36 88 5 84 5 61 C5 40 38 22 50 1 Z"},
};

Colour view_suit_colour(const char *suit, Colour black) {
    for (size_t i = 0; i < COUNT_OF(suits); i++) {
        if (suits[i].red && text_equal_folded(suit, suits[i].name)) {
            return RED_SUIT;
        }
    }
    return black;
}

bool view_draw_suit(Drawing *drawing, const char *suit, Box box, Colour colour) {
    for (size_t i = 0; i < COUNT_OF(suits); i++) {
        if (text_equal_folded(suit, suits[i].name)) {
            double side = fmin(box.width, box.height);
            Transform place = {.a = side / 100,
                               .d = side / 100,
                               .e = box.x + (box.width - side) / 2,
                               .f = box.y + (box.height - side) / 2};
            draw_notation(drawing, suits[i].outline, place, paint_fill(colour));
            return true;
        }
    }
    return false;
}

static void draw_pips(Drawing *drawing, Box box, int64_t face, Colour ink) {
    /* For each face, which of the nine places have a pip, in reading order. */
    static const unsigned places[] = {0020, 0104, 0124, 0505, 0525, 0555};
    for (unsigned row = 0; row < 3; row++) {
        for (unsigned column = 0; column < 3; column++) {
            if (places[face - 1] >> (row * 3 + column) & 1U) {
                Point centre = {box.x + box.width * (0.25 + 0.25 * column),
                                box.y + box.height * (0.25 + 0.25 * row)};
                draw_circle(drawing, centre, box.width * 0.093, paint_fill(ink));
            }
        }
    }
}

/* Six corners tell a die with other than six sides from a d6. */
static void draw_polyhedron(Drawing *drawing, Box box, Paint paint) {
    double right = box.x + box.width;
    double middle = box.y + box.height / 2;
    double bottom = box.y + box.height;
    double cut = box.height * 0.27;
    Point corners[] = {{box.x, middle}, {box.x + cut, box.y},  {right - cut, box.y},
                       {right, middle}, {right - cut, bottom}, {box.x + cut, bottom}};
    draw_polygon(drawing, corners, COUNT_OF(corners), paint);
}

static Style face_style(const Composer *composer, Style around) {
    return (Style){
        .size = fmax(FLOOR_TYPE, around.size * 0.8), .bold = true, .colour = composer->theme.ink};
}

/* An empty face with room for `inner` across, and the box of its outline. */
static Drawing *face_new(const Composer *composer, Style around, double inner, Box *box) {
    double side = fmax(9, around.size * 1.04);
    *box = (Box){0.9, 0.3, fmax(side, inner), side};
    return drawing_new(composer->arena, box->width + 1.8, side + 0.6);
}

static double face_baseline(const Composer *composer, Style style, Box box) {
    return box.y + (box.height + text_cap_height(composer->typesetter, style)) / 2;
}

static void face_add(Rich *text, Style around, const Drawing *face) {
    rich_add_drawing(text, around, face, face->height * 0.2);
}

void faces_add_die(Composer *composer, Rich *text, Style style, Text face, int64_t sides) {
    Style figure = face_style(composer, style);
    int64_t number = 0;
    bool pips = sides == 6 && text_to_integer(face.string, &number) && number >= 1 && number <= 6;
    double inner =
        pips ? 0 : text_width(composer->typesetter, figure, face.string) + (sides == 6 ? 4 : 7);
    Box box;
    Drawing *die = face_new(composer, style, inner, &box);
    Paint outline = paint_round(paint_stroke(figure.colour, 0.55));
    if (sides == 6) {
        draw_rounded_box(die, box, box.height * 0.17, outline);
    } else {
        draw_polyhedron(die, box, outline);
    }
    if (pips) {
        draw_pips(die, box, number, figure.colour);
    } else {
        Point at = {box.x + box.width / 2, face_baseline(composer, figure, box)};
        text_draw(composer->typesetter, die, figure, face, at, ALIGN_CENTRE);
    }
    face_add(text, style, die);
}

void faces_add_card(Composer *composer, Rich *text, Style style, Text rank, const char *suit) {
    Style corner = face_style(composer, style);
    corner.colour = view_suit_colour(suit, corner.colour);
    double pip = *suit ? corner.size * 0.74 : 0;
    double gap = *suit && *rank.string ? 0.7 : 0;
    double inner = text_width(composer->typesetter, corner, rank.string) + gap + pip;
    Box box;
    Drawing *card = face_new(composer, style, inner + 4, &box);
    draw_rounded_box(card, box, 1, paint_stroke(composer->theme.ink, 0.45));
    double left = box.x + (box.width - inner) / 2;
    text_draw(composer->typesetter, card, corner, rank,
              (Point){left, face_baseline(composer, corner, box)}, ALIGN_LEFT);
    view_draw_suit(card, suit, (Box){left + inner - pip, box.y, pip, box.height}, corner.colour);
    face_add(text, style, card);
}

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

bool faces_check(Arena *arena, const Node *dice, Diagnostics *diagnostics) {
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

void faces_add(Composer *composer, Rich *text, Style style, const Node *dice) {
    Arena *arena = composer->arena;
    if (!faces_check(arena, dice, composer->diagnostics)) {
        return;
    }
    StringList faces = text_split(arena, node_string(dice, "faces", ""));
    for (size_t i = 0; i < faces.count; i++) {
        rich_add(text, style, i > 0 && faces.count > 6 ? " " : NULL);
        faces_add_die(composer, text, style,
                      prose_text(composer, (Text){faces.items[i], node_value(dice, "faces").span}),
                      node_integer(dice, "sides", 6));
    }
    StringList cards = text_split(arena, node_string(dice, "cards", ""));
    for (size_t i = 0; i < cards.count; i++) {
        const char *rank = NULL;
        const char *suit = NULL;
        card_parse(arena, cards.items[i], &rank, &suit);
        if (text_lists("A J Q K Joker", rank)) {
            rank = say(composer, arena_printf(arena, "corner_%s", text_fold(arena, rank)));
        }
        rich_add(text, style, i + faces.count > 0 ? " " : NULL);
        faces_add_card(composer, text, style, PLAIN(rank), suit);
    }
}
