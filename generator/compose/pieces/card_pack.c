/* The cards of an ordinary pack. */
#include <math.h>

#include "generator/compose/pieces/card.h"
#include "generator/present/dice_and_suits.h"
#include "rules/base/text.h"

/* Where the pips of 2 to 10 stand: a column (left, middle, right), then twelfths of the height. */
static const char *const pip_places[] = {"m0mc",
                                         "m0m6mc",
                                         "l0r0lcrc",
                                         "l0r0m6lcrc",
                                         "l0r0l6r6lcrc",
                                         "l0r0m3l6r6lcrc",
                                         "l0r0m3l6r6m9lcrc",
                                         "l0r0l4r4m6l8r8lcrc",
                                         "l0r0m2l4r4l8r8malcrc"};

static void draw_pip(Drawing *face, const char *suit, Point centre, double size, Colour colour,
                     bool inverted) {
    Drawing *pip = drawing_new(face->arena, size, size);
    suit_draw(pip, suit, box_about((Point){0}, size, size), colour);
    drawing_place_transformed(face, pip, transform_place(centre, 1, inverted ? 180 : 0));
}

static void draw_pips(Drawing *face, const char *suit, const char *places, Box room,
                      Colour colour) {
    double size = fmin(room.width / 2.9, room.height / 4.9);
    Box centres = box_inset(room, size / 2);
    for (const char *at = places; *at; at += 2) {
        double across = at[0] == 'm' ? 0.5 : at[0] == 'r';
        int down = at[1] >= 'a' ? at[1] - 'a' + 10 : at[1] - '0';
        draw_pip(
            face, suit,
            (Point){centres.x + across * centres.width, centres.y + down * centres.height / 12},
            size, colour, down > 6);
    }
}

static void draw_court(Workshop *workshop, Drawing *face, const char *key, const char *suit,
                       Box room, Colour colour) {
    static const char *const emblems[][2] = {
        {"king", "crown"}, {"queen", "coronet"}, {"jack", "swords"}, {"joker", "star"}};
    const Theme *theme = &workshop->resolver->theme;
    draw_box(face, room, theme_fill(theme, colour, 0.07));
    draw_box(face, room, paint_stroke(colour, 0.8));
    Box inner = box_inset(room, 0.12 * room.width);
    double third = inner.height / 3;
    for (size_t i = 0; i < COUNT_OF(emblems); i++) {
        if (text_equal(key, emblems[i][0])) {
            workshop_symbol(workshop, face, symbol_find(emblems[i][1]),
                            (Box){inner.x, inner.y, inner.width, (suit ? 1.25 : 2) * third}, colour,
                            WHITE, false);
        }
    }
    Box name = {inner.x, inner.y + (suit ? 1.35 : 2.2) * third, inner.width, 0.6 * third};
    workshop_letter(workshop, face,
                    PLAIN(say(&workshop->passing, arena_printf(workshop->arena, "pack_%s", key))),
                    type_display(0.5 * third, colour), name, ALIGN_CENTRE);
    if (suit) {
        draw_pip(face, suit, (Point){box_centre(inner).x, inner.y + 2.55 * third},
                 fmin(0.85 * third, inner.width), colour, false);
    }
}

Faces card_of_pack(Workshop *workshop, const CardShape *shape, const CardPlan *plan,
                   const char *rank, const char *suit, const Block *legend) {
    Arena *arena = workshop->arena;
    Drawing *face = drawing_new(arena, shape->size.width, shape->size.height);
    Colour colour = suit_colour(suit, BLACK);
    const char *key = text_fold(arena, rank);
    int64_t number = 0;
    bool plain = text_to_integer(rank, &number) && number >= 2 && number <= 10;
    double margin = 23 * shape->scale;
    draw_rounded_box(face, shape->frame, 7, paint_stroke(colour_tint(colour, 0.45), 0.4));
    Box room = box_inset(shape->frame, margin);
    Faces faces = {0};
    LIST_PUSH(arena, faces, face);
    if (legend) {
        Galley *words = galley_fit(workshop->resolver->typesetter, arena, legend,
                                   (Size){room.width, room.height / 2}, FLOOR_TYPE);
        double height = fmin(galley_height(words), room.height / 2);
        room.height -= height;
        galley_pour(words, face,
                    (Box){room.x, room.y + room.height + 6, room.width, height + 0.01});
        card_continue(workshop, shape, plan, words, room.width, &faces);
    }
    if (plain) {
        draw_pips(face, suit, pip_places[number - 2], room, colour);
    } else if (text_equal(key, "ace")) {
        draw_pip(face, suit, box_centre(room), 0.7 * fmin(room.width, room.height), colour, false);
    } else {
        draw_court(workshop, face, key, suit, room, colour);
    }
    Drawing *corner = drawing_new(arena, face->width, face->height);
    Point at = {shape->frame.x + 0.52 * margin, shape->frame.y + 0.58 * margin};
    if (suit) {
        const char *index =
            plain ? rank : say(&workshop->passing, arena_printf(arena, "corner_%.1s", key));
        workshop_letter(workshop, corner, PLAIN(index), type_bold(0.88 * margin, colour),
                        box_about(at, 0.8 * margin, margin), ALIGN_CENTRE);
        draw_pip(corner, suit, (Point){at.x, at.y + 0.8 * margin}, 0.62 * margin, colour, false);
    } else {
        workshop_symbol(workshop, corner, symbol_find("star"),
                        box_about(at, 0.7 * margin, 0.7 * margin), colour, WHITE, false);
    }
    drawing_place(face, corner, 0, 0);
    drawing_place_transformed(face, corner, (Transform){-1, 0, 0, -1, face->width, face->height});
    return faces;
}
