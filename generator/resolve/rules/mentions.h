/* What a rule or an expression names: other rules, tables, dice, decks, values and modifiers. */
#ifndef GENERATOR_RESOLVE_RULES_MENTIONS_H
#define GENERATOR_RESOLVE_RULES_MENTIONS_H

#include "generator/resolve/audience.h"
#include "rules/model/scenario.h"

typedef struct {
    const Node *node; /* of what is named */
    Span place;
} Mention;

typedef LIST(Mention) Mentions;
typedef LIST(const Expr *) Expressions;

/* Those of the step itself, without its readings and the steps inside it; and those of a reading.
 * Some may be NULL. */
Expressions step_expressions(Arena *arena, const Step *step);
Expressions reading_expressions(Arena *arena, const Reading *reading);

/* All those of its steps, their readings and the steps inside them. */
Expressions rule_expressions(Arena *arena, const Rule *rule);

/* `expr` may be NULL. */
void mentions_add(Arena *arena, const Expr *expr, Mentions *found);

/* In the numbers of its cards. */
void mentions_add_deck(Arena *arena, const Scenario *scenario, const Deck *deck, Mentions *found);

/* In its inputs and its steps. */
Mentions mentions_of_rule(Arena *arena, const Rule *rule);

/* Adds to `found` all that those in it rest on, however deep. It does not look inside what is in
 * `entered`, which the rest join, nor inside what is secret from `reader`. */
void mentions_follow(Arena *arena, const Scenario *scenario, Audience reader, Hash *entered,
                     Mentions *found);

#endif
