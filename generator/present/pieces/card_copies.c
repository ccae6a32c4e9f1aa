/* The cards of a set, one at a time, each with its copies and its back. */
#include <math.h>

#include "generator/present/pieces/card_faces.h"
#include "generator/present/pieces/piece_drawings.h"

#define HOME_MARGIN (2.2 * MM)

static bool copies_draw(const CardDraft *draft, bool backed, bool backs_alike, PieceSink sink) {
    const CardContent *card = draft->card;
    Drawing *face = drawing_new(draft->maker->arena, draft->size.width, draft->size.height);
    Faces faces = {0};
    LIST_PUSH(face->arena, faces, face);
    (card->own_layout ? panel_face : card->pack ? pack_face : usual_face)(draft, face, &faces);
    const Drawing *back = backed ? card_back(draft) : NULL;
    const size_t copied = card->playing ? 1 : faces.count;
    const size_t step = backed && !backs_alike ? 2 : 1; /* faces go back to back, if they may */
    bool going = true;
    for (size_t i = 0; i < card->copies.count; i++) {
        Piece piece = {card->span, card->set, card->name, card->copies.items[i]};
        for (size_t j = 0; j < copied && going; j += step, piece.part++) {
            piece.front = card_numbered(draft, faces.items[j], piece.copy);
            piece.back = step == 2 && j + 1 < copied
                             ? card_numbered(draft, faces.items[j + 1], piece.copy)
                             : back;
            going = sink.take(sink.context, &piece);
        }
    }
    /* What overflows a deck's card is printed once, with no back, so it is never shuffled in. */
    for (size_t j = copied; j < faces.count && going; j++) {
        going = sink.take(sink.context,
                          &(Piece){card->span, card->set, card->name, 0, j, faces.items[j]});
    }
    return going && draft->maker->overflow <= MOST_OVERFLOW;
}

bool cards_draw(PieceMaker *maker, const CardSet *set, bool backs_alike, PieceSink sink) {
    const Size size = set->cutting.piece;
    const double bleed = set->cutting.bleed;
    /* By the shorter side alone, so that a taller card only gains room. Bridge is as poker. */
    const double side = fmin(size.width, size.height);
    const double scale = fmax(side / (2.5 * INCH), fmin(1, side / (2.25 * INCH)));
    CardDraft draft = {
        maker, size, bleed, fmax(0.7, fmin(scale, 1.3)),
        box_inset((Box){0, 0, size.width, size.height}, bleed > 0 ? SAFE_ZONE : HOME_MARGIN)};
    draft.notes = column_style(&draft);
    do {
        maker->arena = sink.arena(sink.context);
        draft.card = set->next(set->context, maker->arena);
        if (draft.card) {
            draft.colours = piece_colours(maker, draft.card->marking, maker->theme->game_accent);
        }
    } while (draft.card &&
             copies_draw(&draft, set->cutting.sheet.backs != BACKS_NONE, backs_alike, sink));
    maker->arena = maker->presenter->arena;
    return !draft.card;
}
