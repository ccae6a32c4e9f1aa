/* A table of a side's units, with totals of only what the reader may see. */
#ifndef GENERATOR_DOCUMENT_ROSTER_ROWS_H
#define GENERATOR_DOCUMENT_ROSTER_ROWS_H

#include "generator/document/content.h"
#include "generator/document/symbol.h"

typedef struct {
    Text name;
    Inline value; /* words, or a blank */
    Inlines tags;
    bool apart; /* it is secret, or the second of its name, so it is never in a column */
} RosterStat;

typedef LIST(RosterStat) RosterStats;

typedef enum {
    ROSTER_UNIT,
    ROSTER_BRIGADE,
    ROSTER_TOTAL
} RosterRowKind;

typedef struct {
    RosterRowKind kind;
    Inlines words;
    const char *figures, *points; /* may be empty */

    /* The rest is of a unit. */
    bool leaves_brigade; /* it has none, and the unit before it has */
    bool has_card;       /* which says it all, so that less may be said here */
    const Symbol *symbol;
    RosterStats stats;
    Inlines in_full;  /* its models, weapons, secret boxes and notes, a line each */
    Inlines in_brief; /* its weapons by name */
} RosterRow;

struct Roster {
    Colour colour;
    const char *title; /* or NULL */
    /* Headings. Where no unit has figures, or points, that one is NULL. */
    const char *unit, *figures, *points;
    size_t units;
    LIST(RosterRow) rows;
};

/* "Morale 2+ · Move 3d6", less the statistics that have `columns` of their own. */
Inlines roster_stats_line(Arena *arena, RosterStats stats, StringList columns);

/* Adds `line`, unless it is empty, as a further line of details. */
void roster_add_line(Inlines *details, Inlines line);

#endif
