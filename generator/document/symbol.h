/* A vector symbol for a unit or a marker, and how to draw it. */
#ifndef GENERATOR_DOCUMENT_SYMBOL_H
#define GENERATOR_DOCUMENT_SYMBOL_H

#include "generator/layout/marks.h"

/* One coat of ink or of paper: filled, or stroked if it has a `line`. */
typedef struct {
    bool is_paper;
    double line;
    Path path;
} Coat;

typedef struct Symbol {
    const char *name;
    bool is_troops; /* they face right, and may be mirrored to face an enemy */
    Size size;
    LIST(Coat) coats; /* later ones cover earlier ones */
} Symbol;

/* Width over height. */
double symbol_aspect(const Symbol *symbol);

/* Draws it as large as fits in the middle of `box`, in `ink`, with its details in `paper`. */
void symbol_draw(Drawing *drawing, const Symbol *symbol, Box box, Colour ink, Colour paper);

#endif
