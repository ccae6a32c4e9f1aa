/* A deck in play is a count for each class of card that the rule can tell apart. Decks that deal
 * to one another share their classes. */
#ifndef RULES_ODDS_COMPILE_CARD_CLASSES_H
#define RULES_ODDS_COMPILE_CARD_CLASSES_H

#include "rules/odds/solver/budget.h"
#include "rules/odds/states/reached_cells.h"

typedef struct {
    LIST(const Card *) cards;   /* all that the decks can hold, once each */
    IndexList class_of;         /* for each of those */
    LIST(const Card *) samples; /* one of each class */
    Hash places;                /* from the index of a Card to its place among those */
} Classes;

/* One way of running a rule. */
typedef struct {
    const Rule *rule;
    const Expr *given;    /* endings are marked where this holds; or... */
    const Table *watched; /* ...where a certain cell of this has been looked up; or all are */
    uintptr_t cut; /* 1 if unlikely play is cut off: see cut_off.h. A bool would leave padding. */
    uintptr_t counts; /* 1 if it has an open count all the same, which no caller could use */
} Variant;

/* The classes of each of the rule's decks. A variable that takes a single card may then hold a
 * sample in place of the card's own value, if the rule does the same with both; unless it is marked
 * in `exact`. */
NEVER_NULL const Classes **classes_find(Arena *arena, Variant variant, const bool *exact,
                                        Reached *reached, Budget *budget);

uint32_t classes_of_card(const Classes *classes, const Card *card);

/* "Red", "Jack, Queen or King"; NULL if there is only one class. */
const char *classes_describe(Arena *arena, const Classes *classes, const Rule *rule, size_t class);

#endif
