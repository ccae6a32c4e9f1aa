/* The faces of one card, in the house design: a band with its name, a plate with its symbol where
 * there is room, its text, its boxes, and a line that says whose it is. */
#ifndef GENERATOR_COMPOSE_PIECES_CARD_H
#define GENERATOR_COMPOSE_PIECES_CARD_H

#include "generator/compose/pieces/tally.h"
#include "generator/compose/pieces/traits.h"

#define SAFE_ZONE (INCH / 8) /* inside the cut, which may wander that far */

typedef struct {
    Size size;
    double bleed;
    double scale; /* 1 for a poker card */
    Box frame;    /* safely inside the cut */
} CardShape;

CardShape card_shape(Size size, double bleed);

typedef struct {
    const Node *node;
    Livery livery;
    Text title;    /* empty for a blank to write in */
    Text subtitle; /* may be empty, like the two below */
    Text owner, worth;
    const Symbol *symbol; /* or NULL */
    const Image *picture; /* in place of the large symbol; or NULL */
    int64_t rank;         /* how many of the symbol may stand side by side */
    bool numbered;        /* leave room for card_numbered */
    bool playing;         /* of a deck: the plate takes all the spare room */
    Tallies tallies;
    void (*write)(const CardColumn *column, const void *subject, Block *into);
    const void *subject;
} CardPlan;

typedef LIST(const Drawing *) Faces;

/* One face; or, with a warning, as many as the text needs at the least size. */
Faces card_faces(Workshop *workshop, const CardShape *shape, const CardPlan *plan);

/* Profiles can make a small file overflow without end: past this many faces in all, dealing stops.
 */
#define MOST_OVERFLOW 3000

/* Pours what is left of `galley`, which is `width` wide, onto further faces, and warns of it. */
void card_continue(Workshop *workshop, const CardShape *shape, const CardPlan *plan, Galley *galley,
                   double width, Faces *faces);

/* The face with a copy's number in its corner. */
NEVER_NULL const Drawing *card_numbered(Workshop *workshop, const CardShape *shape,
                                        const Livery *livery, const Drawing *face, int64_t number);

/* The same words and colour always give the same back. `small` may be empty. */
NEVER_NULL const Drawing *card_back(Workshop *workshop, const CardShape *shape,
                                    const Livery *livery, Text large, Text small);

/* A card of a standard pack. `suit` is NULL for a joker; `legend`, which may be NULL, goes below
 * the pips; `plan` is for what of that overflows. */
Faces card_of_pack(Workshop *workshop, const CardShape *shape, const CardPlan *plan,
                   const char *rank, const char *suit, const Block *legend);

#endif
