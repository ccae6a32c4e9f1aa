/* Cards, counters, tracks and templates as drawings, for a page or for a picture. */
#ifndef GENERATOR_PRESENT_PIECES_PIECE_DRAWINGS_H
#define GENERATOR_PRESENT_PIECES_PIECE_DRAWINGS_H

#include "generator/present/pieces/piece_maker.h"

#define OUTLINE 0.6 /* a template's drawing has this much room round its true size */

typedef struct {
    Span span;
    const char *set, *name;      /* as in its content */
    int64_t copy;                /* from 1; 0 if it has no fellows */
    size_t part;                 /* 0, or more on a card that takes up another's text */
    const Drawing *front, *back; /* the back may be NULL */
    bool round;
} Piece;

/* Where cards and counters go, one after another. */
typedef struct {
    Arena *(*arena)(void *context); /* where to draw the next piece and its copies */
    bool (*take)(void *context, const Piece *piece); /* false to stop */
    void *context;
} PieceSink;

/* If `backs_alike`, text that overflows never takes a back. False if it had to stop. */
bool cards_draw(PieceMaker *maker, const CardSet *set, bool backs_alike, PieceSink sink);

/* The width of a unit's counter: what is asked for, or else what the names need. */
double counters_size(PieceMaker *maker, const CounterSet *set);
void counters_draw(PieceMaker *maker, const CounterSet *set, double size, PieceSink sink);

/* In as many parts as it takes to fit `page`. Each space holds a counter of that size. */
Faces track_drawings(PieceMaker *maker, const PlayAid *aid, double counter, Size page);

NEVER_NULL const Drawing *template_drawing(PieceMaker *maker, const PlayAid *aid, int64_t copy);

/* Fills `box` with a pattern of a true-size piece, and outlines it. */
void pattern_draw(PieceMaker *maker, Drawing *drawing, const char *pattern, Box box,
                  const PieceColours *colours);

/* The colour of what the pattern shows. */
Colour pattern_colour(const char *pattern);

/* Gives the sheet the running foot, with a scale bar. */
void sheet_sign(CuttingSheet *sheet, PieceMaker *maker);

/* Each adds its pages. */
void calibration_print(PieceMaker *maker, const Calibration *words, const CuttingSheet *sheet,
                       Publication *publication);
void counters_print(PieceMaker *maker, const CounterSet *set, Publication *publication);

#endif
