/* A unit's statistics, weapons, notes and odds, as blocks for a card. Each function adds to `into`
 * what the reader may see. */
#ifndef GENERATOR_COMPOSE_PIECES_TRAITS_H
#define GENERATOR_COMPOSE_PIECES_TRAITS_H

#include "generator/compose/pieces/workshop.h"

typedef struct {
    Workshop *workshop;
    Livery livery;
    double width;
    double scale; /* 1 on a poker card */
    bool dense;   /* room is short */
} CardColumn;

/* The type of running text, and the space between blocks. */
Style column_style(const CardColumn *column);
double column_gap(const CardColumn *column);

void column_add_stats(const CardColumn *column, const StatList *stats, Block *into);
void column_add_lines(const CardColumn *column, const StatLines *lines, Block *into);
void column_add_odds(const CardColumn *column, const Elements *odds, Block *into);

/* Stats, lines, notes and odds, in that order. */
void column_add_traits(const CardColumn *column, const Traits *traits, Block *into);

/* A paragraph with the column's spacing. */
NEVER_NULL Block *column_paragraph(const CardColumn *column, Rich text);

#define CELL_PADDING 1.6

/* An empty table as wide as the column, and the line between its rows. */
NEVER_NULL Block *column_table(const CardColumn *column, const Node *node);
Stroke column_hairline(const CardColumn *column);

/* "3× Rifle", with the name in bold; or a blank for an empty one. */
Rich column_counted(const CardColumn *column, Style style, int64_t count, const char *name,
                    const Node *node);

/* A statistic's value, or a blank to write in. */
void column_add_value(const CardColumn *column, const Stat *stat, Style style, Rich *into);

#endif
