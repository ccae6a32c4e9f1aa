/* A mean, divided by what a question's `per` says. */
#ifndef GENERATOR_RESOLVE_ODDS_DIVIDED_MEANS_H
#define GENERATOR_RESOLVE_ODDS_DIVIDED_MEANS_H

#include "generator/resolve/odds/question.h"

/* The unit input whose points divide the mean, or NO_VARIABLE. */
size_t question_points_input(const Question *question);

bool question_divides(const Question *question);

/* What it is divided by at those inputs. NULL if that is 0, or is no number. */
const Fraction *divisor_of_mean(Arena *arena, const Question *question, const Value *inputs);

/* How many decimals to print: those asked for, or else enough for two figures of `usual`. */
unsigned question_places_for(const Question *question, double usual);

#endif
