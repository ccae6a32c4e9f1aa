/* The faces of one card. The house design has a band with its name, its symbol large where there is
 * room, a column of text, its boxes, and a line that says whose it is. */
#ifndef GENERATOR_PRESENT_PIECES_CARD_FACES_H
#define GENERATOR_PRESENT_PIECES_CARD_FACES_H

#include "generator/present/pieces/piece_maker.h"

#define SAFE_ZONE (INCH / 8) /* inside the cut, which may wander that far */

typedef struct {
    PieceMaker *maker;
    Size size;
    double bleed;
    double scale; /* 1 for a poker card */
    Box frame;    /* safely inside the cut */
    const CardContent *card;
    PieceColours colours;
} CardDraft;

/* One face; or, with a warning, as many as the text needs at the least size. */
Faces house_faces(const CardDraft *draft);
Faces panel_faces(const CardDraft *draft);
Faces pack_faces(const CardDraft *draft);

/* Profiles can make a small file overflow without end: past this many faces in all, cards stop. */
#define MOST_OVERFLOW 3000

/* Pours what is left of `galley`, which is `width` wide, onto further faces, and warns of it. */
void card_continue(const CardDraft *draft, Galley *galley, double width, Faces *faces);

/* The face with a copy's number in its corner, if the card shows that there. */
NEVER_NULL const Drawing *card_numbered(const CardDraft *draft, const Drawing *face,
                                        int64_t number);

/* The same words and colour always give the same back. */
NEVER_NULL const Drawing *card_back(const CardDraft *draft);

#endif
