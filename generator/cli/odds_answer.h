/* Exact odds, and best play, written out in the question's format. */
#ifndef GENERATOR_CLI_ODDS_ANSWER_H
#define GENERATOR_CLI_ODDS_ANSWER_H

#include "generator/cli/odds_question.h"

typedef struct {
    const Value *inputs;
    const Odds *odds;
    const Plan *plan; /* or NULL */
    bool streams;     /* nothing waits to be printed before it, so a long one may go out in parts */
} Answer;

/* Works out the odds for one combination of inputs. False after a fault. */
bool answer_find(Solver *solver, Arena *arena, const Question *question, Answer *answer,
                 Diagnostics *diagnostics);

/* `first` is whether it starts the output. */
void answer_write(Arena *arena, const Question *question, const Answer *answer, bool first,
                  Buffer *out);

/* Two answers in one table; in JSON and CSV, one after the other. */
void answer_write_pair(Arena *arena, const Question *question, const Answer pair[2], bool first,
                       Buffer *out);

/* The plan alone, as tables; and as the value of a JSON member. */
void plan_write(Arena *arena, const Question *question, const Answer *answer, bool first,
                Buffer *out);
void plan_write_json(Arena *arena, const Question *question, const Plan *plan, Buffer *out);

#endif
