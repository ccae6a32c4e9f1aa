/* A theme's part for charts and odds. Tints are strengths of its accent, from 0 to 1. */
#ifndef GENERATOR_PRESENT_ODDS_ODDS_STYLES_H
#define GENERATOR_PRESENT_ODDS_ODDS_STYLES_H

#include "generator/document/odds_view.h"
#include "generator/present/theme.h"

enum {
    HATCH_RISING = 1,
    HATCH_FALLING = 2,
    HATCH_LEVEL = 4,
    HATCH_UPRIGHT = 8
};

/* What tells one result from the others, in grey as in colour. */
typedef struct {
    double accent, ink; /* the strength of its tint, in one or the other */
    unsigned hatch;
} Series;

struct OddsStyles {
    Point chart_padding, padding; /* round the text of a cell, in a chart and in a table of odds */
    double card_padding;          /* above and below it on a card */
    double table_gap, panel_gap;  /* between tables; between panels side by side */
    double figure_scale;          /* of a lone figure, against the largest heading */
    double least_tint, tint_range, best_frame; /* of a cell */
    double bar_tint, bar_line;                 /* of a histogram */
    double series_line, hatch_line, bare_hatch_line;
    Series series[SERIES_COUNT];
    unsigned bare_hatch[SERIES_COUNT]; /* in their place, to save ink */
};

#endif
