#include "generator/present/pieces/card_faces.h"

#include <math.h>

#include "generator/layout/hotspots.h"

#define HOME_MARGIN (2.2 * MM)
#define SMALL_MARGIN 1.0
#define SMALL_PIECE (17 * MM) /* a narrower one may have the least type of all */

CardDraft draft_of_card(PieceMaker *maker, Size size, double bleed) {
    /* By the shorter side alone, so that a taller card only gains room. Bridge is as poker. */
    const double side = fmin(size.width, size.height);
    const double scale = fmax(side / (2.5 * INCH), fmin(1, side / (2.25 * INCH)));
    CardDraft draft = {maker,
                       size,
                       bleed,
                       fmax(0.7, fmin(scale, 1.3)),
                       .frame = box_inset((Box){0, 0, size.width, size.height},
                                          bleed > 0 ? SAFE_ZONE : HOME_MARGIN),
                       .paper = WHITE,
                       .floor = FLOOR_TYPE};
    draft.em = maker->styles->text.size * draft.scale;
    draft.notes = column_style(&draft);
    return draft;
}

CardDraft draft_of_small_piece(PieceMaker *maker, Size size, bool round) {
    const double side = fmin(size.width, size.height);
    CardDraft draft = draft_of_card(maker, size, 0);
    draft.frame = box_inset((Box){0, 0, size.width, size.height},
                            SMALL_MARGIN + (round ? side * (1 - sqrt(0.5)) / 2 : 0));
    draft.small = true;
    draft.round = round;
    draft.floor = side < SMALL_PIECE ? FLOOR_SMALL_TYPE : FLOOR_TYPE;
    draft.em = draft.notes.size = side * (round ? sqrt(0.5) : 1) / 5;
    return draft;
}

CardDraft draft_with(const CardDraft *draft, const CardContent *card) {
    const PieceMaker *maker = draft->maker;
    CardDraft one = *draft;
    one.card = card;
    one.colours = piece_colours(maker, card->marking,
                                draft->small ? maker->styles->marker : maker->theme->game_accent);
    one.stripe = card->stripe.coloured ? piece_colours(maker, card->stripe, BLACK) : one.colours;
    return one;
}

static DrawnFace face_new(const CardDraft *draft) {
    Drawing *face = drawing_new(draft->maker->arena, draft->size.width, draft->size.height);
    drawing_hotspot(draft->maker->typesetter, face, draft->card->span);
    return (DrawnFace){face};
}

static void report_left_off(const CardDraft *draft) {
    Diagnostics *diagnostics = draft->maker->presenter->diagnostics;
    report_warning(diagnostics, draft->card->span,
                   "some of the text of '%s' has no room in its panel, and is left off",
                   draft->card->name);
    report_hint(diagnostics, "shorten it, or make the panel or the piece larger");
}

/* Pours `text` onto further faces. False if that has to stop. */
static bool card_continue(const CardDraft *draft, const Overflow *text, DrawnFaces *faces) {
    PieceMaker *maker = draft->maker;
    const CardContent *card = draft->card;
    while (!stack_is_empty(text->stack)) {
        if (++maker->overflow > MOST_OVERFLOW) {
            report_error(maker->presenter->diagnostics, card->span,
                         "by here, text that is too long for its cards has filled %d more",
                         MOST_OVERFLOW);
            report_hint(maker->presenter->diagnostics,
                        "shorten it, or ask for a larger size in <cards>");
            return false;
        }
        const CardDraft further =
            draft_with(draft, card->continuation(card->context, (int64_t)faces->count + 1));
        const double before = stack_height(text->stack);
        DrawnFace face = face_new(draft);
        Overflows left = {0};
        layout_face(&further, &face, text, &left);
        LIST_PUSH(maker->arena, *faces, face);
        const bool stuck = !stack_is_empty(text->stack) && stack_height(text->stack) == before;
        if (stuck || left.count > 0) {
            report_left_off(draft);
            return false;
        }
    }
    return true;
}

DrawnFaces card_faces(const CardDraft *draft) {
    const CardContent *card = draft->card;
    DrawnFace face = face_new(draft);
    Overflows left = {0};
    if (card->pack) {
        pack_face(draft, face.drawing, &left);
    } else {
        layout_face(draft, &face, NULL, &left);
    }
    DrawnFaces faces = {0};
    LIST_PUSH(draft->maker->arena, faces, face);
    if (left.count > 0 && !card->continuation) {
        report_left_off(draft);
        return faces;
    }
    for (size_t i = 0; i < left.count; i++) {
        if (!card_continue(draft, &left.items[i], &faces)) {
            return faces;
        }
    }
    if (faces.count > 1) {
        Diagnostics *diagnostics = draft->maker->presenter->diagnostics;
        report_warning(
            diagnostics, card->span,
            "the text of '%s' is too long for one card even at 7 pt, so it goes on to %s",
            card->name, faces.count > 2 ? "further cards" : "the back or a second card");
        report_hint(diagnostics, "shorten it, or ask for a larger size, such as %s",
                    card->playing ? "size=\"tarot\" on the <deck>" : "<cards size=\"a6\"/>");
    }
    return faces;
}

const Drawing *face_numbered(PieceMaker *maker, const DrawnFace *face, int64_t number) {
    if (face->numbers.count == 0) {
        return face->drawing;
    }
    Drawing *copy = drawing_new(maker->arena, face->drawing->width, face->drawing->height);
    drawing_place(copy, face->drawing, 0, 0);
    for (size_t i = 0; i < face->numbers.count; i++) {
        NumberPlace place = face->numbers.items[i];
        Drawing *digits = drawing_new(maker->arena, copy->width, copy->height);
        place.lettering.text = piece_number(maker, number);
        lettering_draw(maker, &place.lettering, digits, place.box);
        drawing_place_transformed(copy, digits, place.transform);
    }
    return copy;
}
