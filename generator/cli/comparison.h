/* Answers side by side, each with its difference from the first. */
#ifndef GENERATOR_CLI_COMPARISON_H
#define GENERATOR_CLI_COMPARISON_H

#include "generator/cli/odds_answer.h"

typedef struct {
    const char *heading;
    const Question *question; /* all have the same options */
    Answer answer;
} Compared;

/* One table; in JSON and CSV, one answer after another, which says its side if the rules are not
 * all one. `first` is whether it starts the output. */
void comparison_write(Arena *arena, const Compared *sides, size_t count, bool first, Buffer *out);

#endif
