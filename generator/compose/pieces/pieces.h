/* Everything that gets cut out. Each function works for the resolver's audience: the common files
 * hold the pieces that all may see, and a role's own hold only its secret ones. */
#ifndef GENERATOR_COMPOSE_PIECES_PIECES_H
#define GENERATOR_COMPOSE_PIECES_PIECES_H

#include "generator/layout/marks.h"
#include "rules/model/node.h"

typedef struct Resolver Resolver;

typedef enum {
    PIECES_CARDS,   /* of units and brigades */
    PIECES_DECKS,   /* to play with */
    PIECES_COUNTERS /* with tracks and templates */
} PieceKind;

/* What the command line asks for. All zeroes asks for nothing special. */
typedef struct {
    StringList names;     /* print only the cards with these names or ids */
    const Node *settings; /* its attributes, spelled as those of <cards>, win over the file's */
} CardRequest;

/* Reports the faults in the pieces' values, for every audience, and lays nothing out. */
void pieces_check(Resolver *resolver);

/* Reports each name that is no card's, and each ill-formed setting. */
void card_request_check(Resolver *resolver, const CardRequest *request);

/* Whether that file would hold anything. `request` may be NULL, here and below. */
bool pieces_any(Resolver *resolver, PieceKind kind, const CardRequest *request);

/* Adds the pages, each with its foot. `title` is the document's name. */
void pieces_compose(Resolver *resolver, PieceKind kind, const CardRequest *request,
                    const char *title, Publication *publication);

/* Whether those pages must be printed on both sides of the paper; otherwise they must not be. */
bool pieces_two_sided(Resolver *resolver, PieceKind kind, const CardRequest *request);

typedef struct {
    const Node *node;
    const char *what;
    int64_t count;
} PackedPiece;

typedef LIST(PackedPiece) PackedPieces;

/* For the packing list: the decks, markers, tracks and templates that the audience may see. */
PackedPieces pieces_packing(Resolver *resolver);

#endif
