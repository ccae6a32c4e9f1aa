/* The faces of one card. The usual design has a band with its name, its symbol large where there is
 * room, a column of text, its boxes, and a line that says whose it is. */
#ifndef GENERATOR_PRESENT_PIECES_CARD_FACES_H
#define GENERATOR_PRESENT_PIECES_CARD_FACES_H

#include "generator/present/pieces/piece_maker.h"

#define SAFE_ZONE (INCH / 8) /* inside the cut, which may wander that far */

typedef struct {
    PieceMaker *maker;
    Size size;
    double bleed;
    double scale; /* 1 for a poker card */
    Box frame;    /* safely inside the cut */
    const CardContent *card;
    PieceColours colours;

    /* The column in which its parts are being set: its body, or a panel. */
    double width;
    bool dense;  /* room is short */
    Style notes; /* these four are for a panel to change */
    Align align;
    Colour paper;
    double height; /* for a symbol, a picture or boxes */
} CardDraft;

/* Each draws `face`. If the text is too long for it even at the least size, it adds more to
 * `faces`, with a warning. */
void usual_face(const CardDraft *draft, Drawing *face, Faces *faces);
void panel_face(const CardDraft *draft, Drawing *face, Faces *faces);
void pack_face(const CardDraft *draft, Drawing *face, Faces *faces);

/* Profiles can make a small file overflow without end: past this many faces in all, cards stop. */
#define MOST_OVERFLOW 3000

/* Pours what is left of `stack`, which is `width` wide, onto further faces, and warns of it. */
void card_continue(const CardDraft *draft, Stack *stack, double width, Faces *faces);

/* The face with a copy's number in its corner, if the card shows that there. */
NEVER_NULL const Drawing *card_numbered(const CardDraft *draft, const Drawing *face,
                                        int64_t number);

/* The same words and colour always give the same back. */
NEVER_NULL const Drawing *card_back(const CardDraft *draft);

NEVER_NULL Block *column_blocks(const CardDraft *column, CardParts parts);

/* The type of running text, and the space between blocks. */
Style column_style(const CardDraft *column);
double column_gap(const CardDraft *column);

/* A paragraph with the column's spacing. */
NEVER_NULL Block *column_paragraph(const CardDraft *column, Rich text);

/* A statistic's value, or a blank to write in. */
void rich_add_statistic(Rich *into, Style style, const Statistic *stat);
/* Its name and value, after any others on the line. */
void rich_add_named(Rich *line, Style between, Style name, Style value, const Statistic *stat);

void column_add_stats(const CardDraft *column, Statistics stats, Block *into);
void column_add_weapons(const CardDraft *column, const CardTable *lines, Block *into);
void column_add_units(const CardDraft *column, const CardTable *units, Block *into);

/* Boxes in fives, of the usual size or smaller to fit `room` with their caption. Where the
 * smallest are too many, each stands for several, and the caption says so. */
NEVER_NULL const Drawing *tally_drawing(const CardDraft *column, const Tally *tally, Size room);

/* The same, to flow with other text in boxes `tallest` high: if the drawing is taller than that,
 * its caption is a paragraph that may break. */
NEVER_NULL Block *tally_block(const CardDraft *column, const Tally *tally, Size room,
                              double tallest);

#endif
