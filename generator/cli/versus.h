/* `odds --versus`: the same question with other inputs or values, or of another rule or file. */
#ifndef GENERATOR_CLI_VERSUS_H
#define GENERATOR_CLI_VERSUS_H

#include "generator/cli/counterparts.h"
#include "generator/cli/odds_answer.h"

typedef struct {
    Question question; /* its selection names only the inputs that differ */
    /* What it and the first side are called; NULL where they differ only in their inputs. */
    const char *heading, *first_heading;
    Counterparts counterparts;
} Rival;

typedef LIST(Rival) Rivals;

/* One for each --versus. False after a fault. */
bool versus_read(Invocation *invocation, const Question *question, Rivals *rivals);

/* Answers each rival, with its own of the `solvers`, and writes them beside `answer`. False after a
 * fault. */
bool versus_write(Arena *arena, const Question *question, const Answer *answer, Rivals rivals,
                  Solver *const *solvers, bool first, Buffer *out, Diagnostics *diagnostics);

#endif
