/* Within the layout engine: rich text as a string of things that are never divided. */
#ifndef GENERATOR_LAYOUT_ATOMS_H
#define GENERATOR_LAYOUT_ATOMS_H

#include "generator/layout/flow.h"
#include "generator/layout/shaping.h"

/* Lengths that differ by less are the same. */
#define HAIR 0.01

typedef enum {
    ATOM_TEXT,
    ATOM_SPACE,
    ATOM_DRAWING,
    ATOM_STRUT /* holds an empty line open */
} AtomKind;

typedef struct Atom {
    const RichRun *run;
    Shape *shape;
    uint32_t from, to;
    float width;
    float size;          /* of the type; of a drawing, its scale */
    uint8_t kind, after; /* an AtomKind and a Joint */
    bool report;         /* the first in its run with a character that no font has */
} Atom;

typedef struct {
    Atom *items;
    size_t count;
} Atoms;

/* The page that each anchor fell on in the last pass. */
typedef struct {
    Hash pages; /* of strings */
    bool consulted;
} PageNumbers;

typedef struct {
    Typesetter *typesetter;
    Arena *arena;
    TypeScale scale;
    PageNumbers *numbers; /* NULL outside a flow of pages */
} TextContext;

double type_size(TypeScale scale, const Style *style);

/* Good until the next call. */
Atoms atoms_from_rich(const TextContext *context, Rich rich);

/* The widest stretch that has no break in it, and the widest between forced breaks. */
void atoms_measure(Atoms atoms, double *least, double *natural);

/* The width that a break after this atom adds to its line. */
double atom_hyphen_width(const Atom *atom);

/* With every break that the dictionary allows. */
Atoms atoms_hyphenate(const TextContext *context, Atoms atoms);

/* With enough breaks that no stretch is wider than `width`, if one letter is not. */
Atoms atoms_break_long_words(const TextContext *context, Atoms atoms, double width);

#endif
