/* Within the layout engine: paragraphs as lines, and lines as marks. */
#ifndef GENERATOR_LAYOUT_LINE_H
#define GENERATOR_LAYOUT_LINE_H

#include "generator/layout/atoms.h"

typedef struct Line {
    const Atom *atoms; /* without the space that it was broken at */
    size_t count;
    float width;        /* the width that its atoms would like */
    float above, below; /* its height on each side of the baseline */
    Align align;
    bool hyphen;
    bool backwards; /* its paragraph runs from right to left */
} Line;

typedef struct {
    const Line *items;
    size_t count;
    bool word_broken; /* for want of room */
} Lines;

Lines lines_break(const TextContext *context, const Paragraph *paragraph, Align align,
                  double width);

/* All the atoms as one line. */
Line line_whole(Atoms atoms, double leading);

/* Draws a line within `width` from `start`, which is on its baseline. */
void line_draw(Typesetter *typesetter, Drawing *drawing, const Line *line, Point start,
               double width);

/* A piece of type in its place on a line. */
typedef struct Sort {
    const Atom *atom;
    const Shape *shape; /* NULL for a drawing */
    double x, width;
    int level; /* odd if it runs from right to left */
} Sort;

/* Sets the levels, and puts sorts in their order from left to right. */
void bidi_reorder(Sort *sorts, size_t count, bool backwards);

#endif
