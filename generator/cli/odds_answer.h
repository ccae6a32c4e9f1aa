/* Odds, and best play, written out in the question's format. */
#ifndef GENERATOR_CLI_ODDS_ANSWER_H
#define GENERATOR_CLI_ODDS_ANSWER_H

#include "generator/cli/odds_question.h"
#include "rules/odds/summary.h"

typedef struct {
    const Value *inputs;
    const Odds *odds;
    const Plan *plan; /* or NULL */
    bool streams;     /* nothing waits to be printed before it, so a long one may go out in parts */
    /* With --per, what the odds' mean comes to; else their mean. NULL if they have none. */
    const Fraction *mean;
    /* It is part of a CSV table in which others may be bounded, so it has those columns too. */
    bool room_for_bounds;
    /* Among answers of different rules or files, which it is; else NULL. */
    const char *side;
} Answer;

/* For a gap in a sweep. */
extern const Odds NO_ANSWER;
extern const char NO_ANSWER_REMARK[];

/* Works out the odds for one combination of inputs. False after a fault. */
bool answer_find(Solver *solver, Arena *arena, const Question *question, Answer *answer,
                 Diagnostics *diagnostics);

/* `first` is whether it starts the output. */
void answer_write(Arena *arena, const Question *question, const Answer *answer, bool first,
                  Buffer *out);

/* The same in one format. */
void answer_write_json(Arena *arena, const Question *question, const Answer *answer, Buffer *out);
void answer_write_csv(Arena *arena, const Question *question, const Answer *answer, bool first,
                      Buffer *out);

/* Whether any of its numbers is an interval. */
bool answer_is_bounded(Arena *arena, const Question *question, const Odds *odds);

/* Whether a table gives ranges in place of its results. */
bool answer_is_long(const Question *question, const Odds *odds);

enum {
    MOST_RANGES = 20
};

/* "7", "1 to 500" or "501 or more". */
const char *range_text(Arena *arena, Stretch range);

/* What is said below its table, each line after `lead`. */
void answer_write_remarks(Arena *arena, const Question *question, const Answer *answer,
                          const char *lead, Buffer *out);

/* "mean", or "mean per firer.points". */
const char *mean_name(Arena *arena, const Question *question);

bool plan_is_bounded(const Plan *plan);

/* The plan alone, as tables; and as the value of a JSON member. */
void plan_write(Arena *arena, const Question *question, const Answer *answer, bool first,
                Buffer *out);
void plan_write_json(Arena *arena, const Question *question, const Plan *plan, Buffer *out);

#endif
