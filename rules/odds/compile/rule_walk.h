/* Walks over the steps and expressions of a rule. */
#ifndef RULES_ODDS_COMPILE_RULE_WALK_H
#define RULES_ODDS_COMPILE_RULE_WALK_H

#include "rules/model/scenario.h"

typedef LIST(const Step *) StepList;
typedef LIST(const Expr *) ExprList;

/* All of them, inner steps too, in the order of the text. */
StepList survey_steps(Arena *arena, const Rule *rule);

/* Adds the expressions that a step works out as it rolls, draws or offers a choice: those of its
 * readings, its pool's conditions, bearers and kept dice, and its options. None is random. */
void survey_terms(Arena *arena, const Step *step, ExprList *terms);

/* Adds all of a step's own expressions, those too. */
void survey_expressions(Arena *arena, const Step *step, ExprList *expressions);

/* What is asked of a rule, if that is not simply its result; else NULL. */
static inline const Expr *survey_of(const Rule *rule) {
    return rule->of && rule->of->kind != EXPR_RESULT ? rule->of : NULL;
}

/* Adds to a list every part of the expressions in it. */
void survey_parts(Arena *arena, ExprList *expressions);

#endif
