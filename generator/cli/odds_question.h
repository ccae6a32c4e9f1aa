/* What `odds`, `roll` and `simulate` are asked, and the parts that their answers share. */
#ifndef GENERATOR_CLI_ODDS_QUESTION_H
#define GENERATOR_CLI_ODDS_QUESTION_H

#include "generator/cli/chance_text.h"
#include "generator/cli/command.h"
#include "rules/model/selection.h"
#include "rules/odds/odds.h"

/* A chance that is asked for besides those of the results. */
typedef struct {
    const char *key, *name; /* "at_least" and "at least 4" */
    int64_t number;
    const Fraction *(*chance)(Arena *arena, const Odds *odds, int64_t number);
} Bound;

/* It is an interval, even of exact odds, where the bound lies past the last result that they list.
 */
NEVER_NULL const Fraction *bound_chance(Arena *arena, const Bound *bound, const Odds *odds);

typedef struct {
    const Rule *rule;
    const char *name; /* the rule's id, or the expression */
    Selection selection;
    Format format;
    const char *condition; /* --given as typed, or NULL */
    const Expr *given;
    LIST(Bound) bounds;
    bool statistics;
    const char *settings; /* each --set, as "mend_on=5 pace=3"; or "" */
    const char *note;     /* a line to print under the title, or NULL */
    const char *of, *per; /* as typed, or NULL; with `of`, the rule is a copy from check_of */
    const Expr *divisor;
    bool sweep; /* there are several combinations of inputs, so one with no answer is no error */
    Method method;
    bool mean_alone;
    bool every_result; /* a long list is not summed up */
} Question;

/* --json, --csv and --markdown; --given; --of and --per; --at-least and the rest that bear on a
 * list of odds. Those end with --exact and --bounds, which are METHOD_OPTIONS. */
extern const OptionSpec format_options[], given_options[], subject_options[], measure_options[];
#define METHOD_OPTIONS (measure_options + 5)

/* --as */
extern const OptionSpec reader_options[];

/* Reads those options. False after wrong usage. */
bool question_read_options(const Invocation *invocation, Question *question);

/* Sets the rule, and reads the condition and `inputs` against it. False after a fault. */
bool question_aim(Invocation *invocation, Question *question, const Rule *rule, const char *inputs);

/* The two halves of that: for a rule of a scenario, which may be NULL after a fault; and for its
 * inputs. */
bool question_aim_rule(Invocation *invocation, Question *question, const Scenario *scenario,
                       const char *id);
bool question_aim_inputs(Invocation *invocation, Question *question, const char *inputs);

/* The inputs among the operands FILE RULE name=value..., as one text. */
const char *question_typed_inputs(const Invocation *invocation);

/* Aims it by those operands. */
Status question_read_operands(Invocation *invocation, Question *question);

/* A solver that works as the question asks. */
NEVER_NULL Solver *question_solver(Arena *arena, const Question *question);

/* "speed=2 bonus=close+marker (0)", for those inputs that are `wanted`, or all if that is NULL. */
const char *question_inputs(Arena *arena, const Question *question, const Value *inputs,
                            const bool *wanted);

/* "Hitting the barricade: speed=2, given result is not X", round any text of inputs. */
const char *question_heading(Arena *arena, const Question *question, const char *inputs);

/* The same for all those inputs, or for none if they are NULL. */
const char *question_title(Arena *arena, const Question *question, const Value *inputs);

/* A result, with its outcome's label if it has one. */
const char *labelled_result(Arena *arena, const Rule *rule, Value result);

/* A column for each input that is `wanted`, or for all if that is NULL; and a row's cells in them.
 */
void question_input_columns(const Question *question, const bool *wanted, Tabular *table);
void question_input_cells(const Question *question, const Value *inputs, const bool *wanted,
                          Tabular *table);

/* JSON: a number or a string; `{"speed":2}`, of the inputs that are `wanted` or of all; and
 * `{"rule":…,"inputs":{…}`, left open. */
void json_add_value(Arena *arena, const Rule *rule, Value value, Buffer *out);
void json_add_inputs(Arena *arena, const Rule *rule, const Value *inputs, const bool *wanted,
                     Buffer *out);
void question_json_start(Arena *arena, const Question *question, const Value *inputs,
                         const bool *wanted, Buffer *out);

#endif
