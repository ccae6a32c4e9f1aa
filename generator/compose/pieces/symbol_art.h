/* The drawings of the symbols, in the notation of path_parse. */
#ifndef GENERATOR_COMPOSE_PIECES_SYMBOL_ART_H
#define GENERATOR_COMPOSE_PIECES_SYMBOL_ART_H

#include "generator/compose/pieces/symbols.h"

/* One coat of a symbol: filled, or stroked if it has a `line`. */
typedef struct {
    enum {
        INK,
        PAPER
    } colour;
    double line;
    const char *notation;
} Coat;

/* A symbol is 100 high, and faces right. */
struct Symbol {
    const char *name;
    const char *synonyms; /* in lower case, separated by commas, with one at each end */
    double width;
    const Coat *coats; /* ends with an entry of all zeroes */
};

#define COATS(...) ((const Coat[]){__VA_ARGS__, {0}})

/* Each ends with an entry of all zeroes. Troops are in the order in which they claim a description:
 * "mounted infantry" is horse. */
extern const Symbol troop_symbols[], marker_symbols[];

#endif
