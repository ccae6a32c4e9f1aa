/* What can go wrong as a rule is carried out, in the same words whoever finds it. */
#ifndef RULES_MODEL_FAULT_H
#define RULES_MODEL_FAULT_H

#include "rules/model/rule.h"

/* The comments name the fields that each kind fills in. */
typedef enum {
    FAULT_NONE,
    FAULT_OVERFLOW,
    FAULT_DIVISION_BY_ZERO,
    FAULT_WORD_AS_NUMBER, /* value */
    FAULT_WORDS_ADDED,    /* value: one of the words in a total or a reading */
    FAULT_UNSET,          /* index: the variable */
    FAULT_NO_ROW,         /* table, value */
    FAULT_NO_COLUMN,      /* table, value */
    FAULT_TEXT_CELL,      /* table, index: the cell */
    FAULT_DICE_CELL,      /* table, index: the cell, looked up where nothing may be rolled */
    FAULT_NEGATIVE_COUNT, /* value: of dice, cards, copies or passes, or to keep, drop or add */
    FAULT_NO_SIDES,       /* value: the sides of a die, below 1 */
    FAULT_NTH,            /* value: below 1 */
    FAULT_ENDLESS_REROLL,
    FAULT_ENDLESS_EXPLOSION,
    FAULT_NO_FIELD,    /* card, index: the field */
    FAULT_DECK_SHORT,  /* index: the rule's deck; value: cards wanted; other: cards left */
    FAULT_INPUT,       /* callee, index: its input; value */
    FAULT_CALL_CIRCLE, /* callee */
    FAULT_CALLS_TOO_DEEP,
    FAULT_NO_OPTIONS,   /* a choice with nothing to choose from */
    FAULT_NO_WORTH,     /* value: a result that a choice cannot weigh */
    FAULT_NO_RESULT,    /* the steps ran out */
    FAULT_NEVER_ENDING, /* a loop that play can stay in for ever */
    FAULT_NO_STATISTIC, /* table, value: the unit or weapon that lacks it */
    FAULT_LIMIT         /* index: the Limit */
} FaultKind;

typedef struct {
    FaultKind kind;
    Span span;
    Value value, other;
    size_t index;
    const Table *table;
    const Card *card;
    const Rule *callee;
} Fault;

/* Whether it is no mistake in the rule, but a statistic such as N/A that is used as a number, so
 * that this combination of inputs has no answer. In a reader's copy, so is one that is missing. */
bool fault_is_gap(const Fault *fault, const Rule *rule);

/* The warning for that in a sweep. It is the same for every combination that one statistic spoils,
 * and `diagnostics` keeps it once. */
void fault_report_gap(const Fault *fault, const Rule *rule, Diagnostics *diagnostics);

/* Reports a fault in the steps of `rule`, with any advice. Add the inputs and dice that reach it as
 * further hints. */
void fault_report(const Fault *fault, const Rule *rule, Diagnostics *diagnostics);

#endif
