/* The inputs of a rule that are units and their weapons. */
#ifndef GENERATOR_RESOLVE_ODDS_UNIT_INPUTS_H
#define GENERATOR_RESOLVE_ODDS_UNIT_INPUTS_H

#include "generator/resolve/odds/question.h"

static inline bool input_is_fighter(const Input *input) {
    return input->kind == INPUT_UNIT || input->kind == INPUT_WEAPON;
}

static inline bool input_is_weapon_of(const Input *input, size_t bearer) {
    return input->kind == INPUT_WEAPON && input->bearer == bearer;
}

/* The unit input that a weapon input belongs to. Any other input is its own. */
size_t input_bearer(const Rule *rule, size_t input);

bool input_bears_weapons(const Rule *rule, size_t input);

/* Who meets whom. */
typedef struct {
    size_t firer;  /* the first unit input with weapons, or else the first; or NO_VARIABLE */
    size_t target; /* the first of the others; or NO_VARIABLE */
} Opponents;

Opponents opponents_of(const Rule *rule);

NEVER_NULL const Fighter *fighter_in(const Rule *rule, Value word);

/* Those of a unit's weapons that are selected for an input. */
ValueList weapons_selected(Arena *arena, const Selection *selection, size_t input, Value unit);

/* The value that assumes least: the number nearest to 0; "no" or "none"; or else the first. */
Value input_plain_value(Arena *arena, const Rule *rule, const ValueSet *values);

/* Whether its `rows` and `columns` name nothing but units and weapons. */
bool question_sets_units_out(const Question *question);

/* Makes the question's selection its own, with only `values` for that input. */
void question_narrow(Arena *arena, Question *question, size_t input, ValueList values);
void question_fix(Arena *arena, Question *question, size_t input, Value value);

/* The first unit input that the question leaves out, or NO_VARIABLE. */
size_t question_own_input(const Question *question);

/* Gives that input the unit whose card the question is on, and that unit's weapons. False if the
 * rule cannot take it. That is an error, unless several units share the question. */
bool question_take_unit(Arena *arena, Question *question, const Node *unit,
                        Diagnostics *diagnostics);

#endif
