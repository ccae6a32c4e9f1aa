/* What a rule's variables, values and chances are called in print. */
#ifndef GENERATOR_RESOLVE_RULES_PRINTED_NAMES_H
#define GENERATOR_RESOLVE_RULES_PRINTED_NAMES_H

#include "generator/resolve/prose.h"
#include "rules/model/scenario.h"
#include "rules/odds/fraction.h"

/* An id as words: "TrainmanKilled" gives "Trainman killed", and "red_kills" gives "red kills". */
NEVER_NULL const char *name_of_id(const Resolver *resolver, const char *id);

/* The same, with a capital in a language that gives nouns one. */
NEVER_NULL const char *name_as_noun(const Resolver *resolver, const char *id);

/* As it reads inside a sentence; and as a heading. */
NEVER_NULL const char *name_of_variable(const Resolver *resolver, const Rule *rule,
                                        size_t variable);
NEVER_NULL const char *name_as_heading(const Resolver *resolver, const Rule *rule, size_t variable);

/* "figure firing" for "figures firing"; NULL for a name that is not plainly a plural. */
const char *name_in_singular(const Resolver *resolver, const char *name);

/* A number, or a word by its outcome's label, or else a chart's. The short name is the word itself
 * if that is only a letter or two, or if a chart prints it. */
NEVER_NULL const char *name_of_value(const Resolver *resolver, const Rule *rule, Value value);
NEVER_NULL const char *name_in_short(Resolver *resolver, const Rule *rule, Value value);

/* "D Derailed" where the two differ. */
NEVER_NULL const char *name_in_full(Resolver *resolver, const Rule *rule, Value value);

/* An input's value; with its sign if the input may be negative. */
NEVER_NULL const char *name_of_input_value(const Resolver *resolver, const Rule *rule, size_t input,
                                           Value value);

/* What a chart that the rule reads calls that value ("Crawl"), or NULL. */
const char *name_from_chart(const Resolver *resolver, const Rule *rule, size_t input, Value value);

/* A plural name as it follows that number: "rock" after 1. NULL if it is not a thing counted. */
const char *name_counted(const Resolver *resolver, const char *name, Value value);

/* What a rule's result is a number of, if its last step says: "hits". Otherwise NULL. */
const char *name_of_result(const Resolver *resolver, const Rule *rule);

/* "speed 2", "5 rocks" or "cover: hard". */
NEVER_NULL const char *name_of_setting(const Resolver *resolver, const Rule *rule, size_t input,
                                       Value value);

/* A chance in per cent, with no sign: 0 or 100 only when it is exactly so, and otherwise <1 or >99.
 * In a cell, the impossible is a dash. */
NEVER_NULL const char *name_of_chance(const Resolver *resolver, const Fraction *chance,
                                      unsigned places);
NEVER_NULL const char *name_of_chance_in_cell(const Resolver *resolver, const Fraction *chance,
                                              unsigned places);

/* The same with its sign. */
NEVER_NULL const char *name_of_percentage(const Resolver *resolver, const Fraction *chance,
                                          unsigned places);

/* One that is too small to show, but more than 0, is <0.1. */
NEVER_NULL const char *name_of_mean(const Resolver *resolver, const Fraction *mean,
                                    unsigned places);

/* As name_of_value and name_in_short, for how a rule ends: 0600 keeps its zero. */
NEVER_NULL const char *name_of_ending(const Resolver *resolver, const Rule *rule, Value value);
NEVER_NULL const char *name_of_ending_in_short(Resolver *resolver, const Rule *rule, Value value);

/* The ratio or time that a number stands for on `axis`, which may be NULL; or NULL. */
const char *name_as_ratio(const Resolver *resolver, const Axis *axis, Value value);

#endif
