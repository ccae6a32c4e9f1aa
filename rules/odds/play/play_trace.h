/* One play-through of a rule, as a list of what happened. */
#ifndef RULES_ODDS_PLAY_PLAY_TRACE_H
#define RULES_ODDS_PLAY_PLAY_TRACE_H

#include "rules/model/scenario.h"

typedef struct {
    Value face;
    int64_t sides;  /* how many faces it has */
    const Die *die; /* NULL for a plain one */
    Value unit;     /* in a <roll by>, the word of the unit whose figure rolled it; else 0 */
} RolledDie;

/* The comments name the fields that each kind fills in. */
typedef enum {
    EVENT_DICE, /* dice; expr and value (their total), unless they are the pool of a <roll> or of an
                   EXPR_ROLL */
    EVENT_RECALL,   /* variable; dice: those that were kept in it, which a <read pool> takes up */
    EVENT_REROLL,   /* dice: the new faces of one round; replaced: the old ones */
    EVENT_EXPLODE,  /* dice: those added in one round */
    EVENT_COMPOUND, /* dice: the pool, each die with what it brought added to its face */
    EVENT_DROP,     /* dice: those taken out */
    EVENT_DRAW,     /* cards */
    EVENT_DEAL,     /* cards */
    EVENT_SHUFFLE,
    /* reading, variable, value; dice: those that it looked at, or that make the set or the run */
    EVENT_READING,
    EVENT_TOTAL,  /* expr, reading, value, dice: the same, as an EXPR_ROLL ends */
    EVENT_KEEP,   /* variable; dice: those that are kept for a later step */
    EVENT_LOOKUP, /* expr, keys, cell, row, column */
    /* expr, cell, keys: the unit or weapon. One that is read for each die is told once a unit. */
    EVENT_STATISTIC,
    /* expr; keys: attack, defence, and any shift. Among the keys of its axis, `row` is the heading
     * that the odds reach, and `column` the one after the shift. */
    EVENT_RATIO,
    EVENT_SET,    /* variable, expr, value */
    EVENT_TEST,   /* expr, value (1 or 0): a step's `if`, or a `test`, `while` or `until` */
    EVENT_PASS,   /* value: which pass of a loop starts, from 1 */
    EVENT_CHOICE, /* variable, value */
    EVENT_CALL,   /* expr, keys: the inputs. Its events follow, one deeper, up to its result. */
    EVENT_RESULT, /* expr, value */
    EVENT_ASKED   /* expr, value: a rule's `of`, after its result */
} EventKind;

typedef struct {
    EventKind kind;
    const Rule *rule;
    const Step *step;
    size_t depth;           /* how many calls deep */
    const Value *variables; /* the rule's, just before this */

    const Expr *expr;
    Value value;
    size_t variable;
    const Reading *reading;
    const RolledDie *dice, *replaced;
    const Card *const *cards;
    const Value *keys;
    size_t count; /* of dice, cards or keys */
    const Cell *cell;
    size_t row, column;
} Event;

typedef struct {
    const Rule *rule;
    const Value *inputs;
    LIST(Event) events;
    bool cut_short; /* there were too many events to keep */
    Value result;
} Trace;

/* The play-through in plain English, a line an event, for a terminal. */
void trace_format(const Trace *trace, Buffer *out);

/* Adds to the latest report the inputs, and the dice, cards and choices, of a play-through. */
void trace_hint(const Trace *trace, Diagnostics *diagnostics);

#endif
