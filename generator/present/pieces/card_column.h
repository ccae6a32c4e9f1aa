/* The parts of a card as blocks, in its body or in a panel. */
#ifndef GENERATOR_PRESENT_PIECES_CARD_COLUMN_H
#define GENERATOR_PRESENT_PIECES_CARD_COLUMN_H

#include "generator/present/pieces/card_faces.h"

typedef struct {
    PieceMaker *maker;
    const CardContent *card;
    PieceColours colours;
    double width, scale;
    bool dense;  /* room is short */
    Style notes; /* these four are for a panel to change */
    Align align;
    Colour paper;
    double height; /* for a symbol, a picture or boxes */
} CardColumn;

CardColumn column_new(const CardDraft *draft, double width);
NEVER_NULL Block *column_blocks(const CardColumn *column, CardParts parts);

/* The type of running text, and the space between blocks. */
Style column_style(const CardColumn *column);
double column_gap(const CardColumn *column);

/* A paragraph with the column's spacing. */
NEVER_NULL Block *column_paragraph(const CardColumn *column, Rich text);

/* A statistic's value, or a blank to write in. */
void rich_add_statistic(Rich *into, Style style, const Statistic *stat);
/* Its name and value, after any others on the line. */
void rich_add_named(Rich *line, Style between, Style name, Style value, const Statistic *stat);

void column_add_stats(const CardColumn *column, Statistics stats, Block *into);
void column_add_weapons(const CardColumn *column, const CardTable *lines, Block *into);
void column_add_units(const CardColumn *column, const CardTable *units, Block *into);

/* Boxes in fives, of the usual size or smaller to fit `room` with their caption. Where the
 * smallest are too many, each stands for several, and the caption says so. */
NEVER_NULL const Drawing *tally_drawing(const CardColumn *column, const Tally *tally, Size room);

/* The same, to flow with other text in boxes `tallest` high: if the drawing is taller than that,
 * its caption is a paragraph that may break. */
NEVER_NULL Block *tally_block(const CardColumn *column, const Tally *tally, Size room,
                              double tallest);

#endif
