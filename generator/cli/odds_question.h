/* What `odds`, `roll` and `simulate` are asked, and the parts that their answers share. */
#ifndef GENERATOR_CLI_ODDS_QUESTION_H
#define GENERATOR_CLI_ODDS_QUESTION_H

#include "generator/cli/command.h"
#include "generator/cli/tabular.h"
#include "rules/model/selection.h"
#include "rules/odds/odds.h"

/* A chance that is asked for besides those of the results. */
typedef struct {
    const char *key, *name; /* "at_least" and "at least 4" */
    int64_t number;
    const Fraction *(*chance)(Arena *arena, const Odds *odds, int64_t number);
} Bound;

typedef struct {
    const Rule *rule;
    const char *name; /* the rule's id, or the expression */
    Selection selection;
    Format format;
    const char *condition; /* --given as typed, or NULL */
    const Expr *given;
    LIST(Bound) bounds;
    bool statistics;
} Question;

/* --json, --csv and --markdown; --given; --at-least, --at-most and --stats. */
extern const OptionSpec format_options[], given_options[], measure_options[];

/* Reads those options. False after wrong usage. */
bool question_read_options(const Invocation *invocation, Question *question);

/* Sets the rule, and reads the condition and `inputs` against it. False after a fault. */
bool question_aim(Invocation *invocation, Question *question, const Rule *rule, const char *inputs);

/* The same from the operands: FILE RULE name=value... */
Status question_read_operands(Invocation *invocation, Question *question);

/* "Hitting the barricade: speed=2 rocks=5, given result is not X" */
const char *question_title(Arena *arena, const Question *question, const Value *inputs);

/* A result, with its outcome's label if it has one. */
const char *question_result(Arena *arena, const Question *question, Value result);

/* "58.33%". It is 0 or 100 only when exactly so. */
const char *chance_percent(Arena *arena, const Fraction *chance);

/* A fraction, unless it is too long for a table. */
const char *chance_fraction(Arena *arena, const Fraction *fraction);

/* CSV is one table for all inputs, so its rows start with theirs. */
void question_csv_columns(const Question *question, Tabular *table);
void question_csv_cells(const Question *question, const Value *inputs, Tabular *table);

/* JSON: a number or a string; and `{"rule":…,"inputs":{…}`, left open. */
void question_json_value(Arena *arena, const Question *question, Value value, Buffer *out);
void question_json_start(Arena *arena, const Question *question, const Value *inputs, Buffer *out);

#endif
