/* Carries out a rule once, as a player would, with dice, cards and choices that come from outside.
 * It knows nothing of probability. */
#ifndef RULES_ODDS_PLAY_PLAY_H
#define RULES_ODDS_PLAY_PLAY_H

#include "rules/model/evaluate.h"
#include "rules/odds/odds.h"
#include "rules/odds/play/play_trace.h"

typedef struct {
    const Rule *rule;
    const Step *step;
    const Deck *deck;
    const int64_t *counts; /* by the index of each Card */
    int64_t total;         /* at least 1 */
} Pile;

/* Each returns false to stop play, having said why. */
typedef struct {
    /* Fills in the face of a die. */
    bool (*roll)(void *context, const Rule *rule, RolledDie *die);
    /* The index of a Card that the pile holds. */
    bool (*draw)(void *context, const Pile *pile, size_t *card);
    /* `offers` has at least one value. It may have some twice, and is not sealed. */
    bool (*choose)(void *context, const Rule *rule, const Position *position,
                   const ValueSet *offers, Value *choice);
    void *context;
} Luck;

/* It may play many times, and is freed with its arena. */
typedef struct Player Player;

NEVER_NULL Player *player_new(Arena *arena, Luck luck);

/* From now, all its play together may take this long. Until it is called there is no limit. */
void player_allow_seconds(Player *player, const Host *host, int64_t seconds);

typedef struct {
    const Expr *given;  /* a condition on how it ends, or NULL */
    Trace *trace;       /* where to tell what happens, or NULL */
    Arena *trace_arena; /* which holds the events */
} PlayOptions;

typedef struct {
    Value result;
    bool holds;             /* the condition; true if there is none */
    Fault fault;            /* FAULT_NONE if it was luck that stopped play */
    const Rule *fault_rule; /* whose step failed */
} Ending;

/* Whether play came to a result. */
bool player_play(Player *player, const Rule *rule, const Value *inputs, PlayOptions options,
                 Ending *ending);

#endif
