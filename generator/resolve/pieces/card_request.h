#ifndef GENERATOR_RESOLVE_PIECES_CARD_REQUEST_H
#define GENERATOR_RESOLVE_PIECES_CARD_REQUEST_H

#include "rules/model/node.h"

/* What the command line asks of cards. All zeroes asks for nothing special. */
typedef struct {
    StringList names;     /* print only the cards with these names or ids */
    const Node *settings; /* its attributes, spelled as those of <cards>, win over the file's */
} CardRequest;

#endif
