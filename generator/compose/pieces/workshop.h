/* What every piece is made with: its arena, the parts that pieces share, colours and lettering. */
#ifndef GENERATOR_COMPOSE_PIECES_WORKSHOP_H
#define GENERATOR_COMPOSE_PIECES_WORKSHOP_H

#include "generator/compose/prose.h"
#include "generator/layout/drawing.h"
#include "generator/layout/flow.h"
#include "generator/resolve/symbols.h"

typedef struct {
    Resolver *resolver;
    Arena *arena; /* of the piece at hand */
    /* The resolver, allocating in that arena: for whatever it does not remember. */
    Resolver passing;
    Hash shared, strings;
    size_t overflow; /* how many faces have taken up another's text */
} Workshop;

Workshop workshop_open(Resolver *resolver);
void workshop_use(Workshop *workshop, Arena *arena);

/* What tells one shared part from another. `kind` is compared as a pointer. */
typedef struct {
    const char *kind;
    const void *of;
    double numbers[7];
} PartKey;

/* The same pointer for equal strings, to stand in a key. */
NEVER_NULL const char *workshop_intern(Workshop *workshop, const char *string);

/* A drawing that lasts as long as the document. If `*fresh`, it is new and the caller fills it. */
NEVER_NULL Drawing *workshop_part(Workshop *workshop, PartKey key, bool *fresh);

/* An attribute or other string of the author's, typeset, with the place of `attribute`. */
Text workshop_text(const Workshop *workshop, const char *string, const Node *node,
                   const char *attribute);

/* What `node` holds, as prose_rich gives it. */
Rich workshop_prose(Workshop *workshop, const Node *node, Style style);

/* Whose a piece is, told by more than colour: each side has its own lace, and they face each other.
 */
typedef struct {
    Colour colour;
    Colour dark;      /* the same, dark enough for text on white */
    Colour ground;    /* of a band: the colour, or white when saving ink */
    Colour lettering; /* on that ground */
    size_t lace;      /* from 1; 0 for no side */
    bool faces_left;
} Livery;

Livery livery_of_side(const Workshop *workshop, const Side *side);

/* From the attributes `side` and `colour`. */
Livery livery_of_node(const Workshop *workshop, const Node *node, Colour fallback);

/* A tint of the colour, or white when saving ink. */
Colour livery_tint(const Workshop *workshop, const Livery *livery, double strength);

/* A strip of the side's pattern. */
void livery_draw_lace(const Livery *livery, Drawing *drawing, Box strip);

/* As symbol_draw, but held once in a PDF. */
void workshop_symbol(Workshop *workshop, Drawing *drawing, const Symbol *symbol, Box box,
                     Colour ink, Colour paper, bool faces_left);

/* A name or label, as large as fits its room, on as many lines as that takes. */
typedef struct {
    Text text;
    Style style;
    Align align;
    Galley *galley; /* NULL for a single line */
    double height;
    bool fits;
} Lettering;

Lettering lettering_try(Workshop *workshop, Text text, Style style, Size room, Align align);

/* If even the least type is too large, the text is cut short, with a warning that has `hint`. */
Lettering lettering_fit(Workshop *workshop, Text text, Style style, Size room, Align align,
                        const char *hint);

/* Draws it once, in the middle of the height of `box`. */
void lettering_draw(Workshop *workshop, const Lettering *lettering, Drawing *drawing, Box box);

/* lettering_fit and lettering_draw together. */
void workshop_letter(Workshop *workshop, Drawing *drawing, Text text, Style style, Box box,
                     Align align);

/* The least width to which `string` can be wrapped with no word broken. */
double workshop_widest_word(const Workshop *workshop, Style style, const char *string);

/* One line whose capitals are centred on `at.y`. */
double workshop_line(const Workshop *workshop, Drawing *drawing, Text text, Style style, Point at,
                     Align align);

/* Sans type of a size, but never under the floor. */
Style type_plain(double size, Colour colour);
Style type_bold(double size, Colour colour);
Style type_display(double size, Colour colour); /* the bold serif */

#endif
