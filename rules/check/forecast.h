/* What each variable and expression of a rule can come to, found without rolling a die. It errs
 * only towards more values, so whatever it rules out cannot happen.
 *
 * A switch is an input, variable, rule or fixed look-up with only one value. An author may set it
 * otherwise tomorrow, so it counts as any value of its kind. Whatever house rules replace can be
 * anything, and so can a <value> or a unit's statistic. The variable of a kept pool holds the faces
 * that its dice can show. */
#ifndef RULES_CHECK_FORECAST_H
#define RULES_CHECK_FORECAST_H

#include "rules/check/possible_values.h"
#include "rules/model/scenario.h"

typedef enum {
    ROLE_VALUE,
    ROLE_CONDITION, /* `if`, `test`, `while` or `until` */
    ROLE_DIE_TEST,  /* `reroll`, `reroll-all` or `explode` */
    ROLE_EACH
} ExprRole;

typedef struct Forecast Forecast;
struct Forecast {
    Arena *arena; /* for all the rules that share `known` */
    Hash *known;  /* what each rule, table, column and die can give */
    const Rule *rule;
    /* If not NULL, hears of each of the steps' expressions once, as play comes to it. */
    void (*visit)(Forecast *forecast, const Step *step, const Expr *expr, ExprRole role);
    void *context;

    Possible *variables; /* then the fields of the die or card at hand, then the result */
    Arena *scratch;      /* holds what forecast_of returns, until the next step */
    size_t work;         /* past a fixed amount, everything can be anything */
    bool keeps_all;      /* a variable keeps its earlier values too */
    bool as_it_stands;   /* a switch has only the value that it has today */
    bool opens_all;      /* every variable counts as a switch */
    bool settling, widens, changed;
};

/* Goes through the steps. Set the fields down to `context` first, and `keeps_all` if wanted. Clear
 * `scratch` when done. */
void forecast_run(Forecast *forecast);

/* The same in parts: the start, and then each of the rule's own steps by its place among them. */
void forecast_begin(Forecast *forecast);
void forecast_follow(Forecast *forecast, size_t step);

Possible forecast_of(Forecast *forecast, const Expr *expr);

/* The reading of an EXPR_ROLL. If it `visits`, its tests of a die are heard of. */
Possible forecast_roll(Forecast *forecast, const Expr *notation, bool visits);

/* The faces of one die of an EXPR_DICE. */
Possible forecast_faces(Forecast *forecast, const Expr *dice);

/* Whether it can be 0, and whether it can be anything else. This takes each variable case by case,
 * so it sees through `x above 5 and x below 3`. */
Truth forecast_truth(Forecast *forecast, const Expr *expr);

/* The place in `variables` of a field; or, with FIELD_COUNT, of the result. */
static inline Possible *forecast_field(const Forecast *forecast, Field field) {
    return &forecast->variables[forecast->rule->variables.count + field];
}

#endif
