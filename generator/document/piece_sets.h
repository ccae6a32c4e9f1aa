/* A document of things to cut out. */
#ifndef GENERATOR_DOCUMENT_PIECE_SETS_H
#define GENERATOR_DOCUMENT_PIECE_SETS_H

#include "generator/document/tree.h"

struct Pieces {
    bool two_sided; /* it must be printed on both sides of the paper; otherwise it must not be */
};

#endif
