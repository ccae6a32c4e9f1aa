/* One number that stands for some odds, in a grid or a search: a chance, or the mean. */
#ifndef GENERATOR_CLI_CHOSEN_FIGURE_H
#define GENERATOR_CLI_CHOSEN_FIGURE_H

#include "generator/cli/odds_answer.h"

/* With neither a `bound` nor a `rule` it is the mean. */
typedef struct {
    const char *name; /* "at least 2", "Hit", "mean" */
    const Bound *bound;
    const Rule *rule; /* that spells `result` */
    Value result;
} ChosenFigure;

typedef LIST(ChosenFigure) ChosenFigures;

/* Those of --result, --at-least, --at-most, and --mean or --per. False after a fault. */
bool figures_read(Invocation *invocation, const Question *question, ChosenFigures *figures);

ChosenFigure figure_of_result(Arena *arena, const Rule *rule, Value result);
ChosenFigure figure_of_mean(Arena *arena, const Question *question);

bool figure_is_chance(const ChosenFigure *figure);

/* "the chance of at least 2", "the mean". */
const char *figure_phrase(Arena *arena, const ChosenFigure *figure);

/* What it comes to, in `arena`, for an answer of `rule`; NULL if that has none. */
const Fraction *figure_in(Arena *arena, const ChosenFigure *figure, const Rule *rule,
                          const Answer *answer);

/* That as a cell in any format but JSON; and as JSON's members. */
const char *figure_cell(Arena *arena, const ChosenFigure *figure, const Fraction *number,
                        Format format);
void figure_add_json(Arena *arena, const ChosenFigure *figure, const Fraction *number, Buffer *out);

#endif
