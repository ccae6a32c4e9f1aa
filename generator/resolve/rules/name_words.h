/* How a sentence names a rule's variables, values, statistics, charts and decks. All the strings
 * are marked text, and start in lower case. */
#ifndef GENERATOR_RESOLVE_RULES_NAME_WORDS_H
#define GENERATOR_RESOLVE_RULES_NAME_WORDS_H

#include "generator/resolve/rules/expression_shapes.h"
#include "generator/resolve/rules/marked_text.h"
#include "generator/resolve/rules/printed_names.h"

typedef struct {
    Resolver *resolver;
    const Rule *rule;
    bool terse; /* a condition follows "if", and may be a bare word: "if disordered" */
} Teller;

#define TELL(teller, id, ...) SAY((teller)->resolver, id, __VA_ARGS__)

/* Whether the phrase `id`, which is a list of words, has `word`, in any case. */
bool phrase_lists(const Teller *teller, const char *id, const char *word);

/* "the speed"; and without its article. */
NEVER_NULL const char *phrase_variable(const Teller *teller, size_t variable);
NEVER_NULL const char *phrase_bare(const Teller *teller, size_t variable);

/* The phrase `id` about a variable, which is its {1}; or ID_plural, where the name is a plural. */
NEVER_NULL const char *phrase_about(const Teller *teller, const char *id, size_t variable,
                                    const char *second);

/* Whether `expr` is a variable whose name is in the list `id`; or is one such as n. */
bool phrase_is_called(const Teller *teller, const Expr *expr, const char *id);
bool phrase_is_symbol(const Teller *teller, const Expr *expr);

/* "hit" for a variable called hits, or "figure of the firer"; NULL unless it counts things. */
const char *phrase_one_of(const Teller *teller, const Expr *expr);

/* Whether it is an input that stays as given, and is a number of 0 or more. */
bool phrase_is_quantity(const Teller *teller, const Expr *expr);

/* The verb that a count is named after: "hit". The one that a score is for, by the name of its
 * variable, value, statistic or chart: "save". Each may be NULL. */
const char *phrase_verb(const Teller *teller, size_t variable);
const char *phrase_purpose(const Teller *teller, const Expr *score);

/* Whether "the" can stand before its name; and whether it is just called "the card". */
bool phrase_is_noun(const Teller *teller, size_t variable);
bool phrase_is_the_card(const Teller *teller, size_t variable);

/* Whether it is a variable that is only ever 1 or 0, for whether its name is true. */
bool phrase_is_switch(const Teller *teller, const Expr *expr);

/* "disordered" or "not disordered", if the variable is a yes or a no, and `value` one of them.
 * Otherwise NULL. */
const char *phrase_answer(const Teller *teller, size_t variable, Value value, bool denied);

/* Whether that value of the variable is a no. */
bool phrase_is_denial(const Teller *teller, size_t variable, Value value);

/* An input with its value: "5 rocks", "disordered". */
NEVER_NULL const char *phrase_setting(const Teller *teller, size_t input, Value value);

/* Whether `expr` is an input that stays as given, and has only words that no other input has. */
bool phrase_has_own_words(const Teller *teller, const Expr *expr);

/* A <value>, by its label or as typed. Only as a score to reach does 4+ keep its plus. */
NEVER_NULL const char *phrase_named(const Teller *teller, const Expr *expr, bool to_reach);

/* "the cover’s score" */
NEVER_NULL const char *phrase_owned(const Teller *teller, const char *owner, const char *thing);

/* The parts of an EXPR_STATISTIC, and the whole: "the firer’s Save". */
NEVER_NULL const char *phrase_statistic_name(const Teller *teller, const Expr *statistic);
NEVER_NULL const char *phrase_bearer(const Teller *teller, const Expr *statistic);
NEVER_NULL const char *phrase_statistic(const Teller *teller, const Expr *statistic);

/* The same as a number, which says so if it must be rolled: "a roll of the gun’s Damage". */
NEVER_NULL const char *phrase_statistic_value(const Teller *teller, const Expr *statistic);

/* As what is rolled: "the hero’s Quality die". As a score to reach: "its Hits on score". */
NEVER_NULL const char *phrase_statistic_dice(const Teller *teller, const Expr *statistic);
NEVER_NULL const char *phrase_statistic_score(const Teller *teller, const Expr *statistic);

/* "the pack"; "the Break test"; "“Volley fire”". Each is an error if the reader may not see it. */
NEVER_NULL const char *phrase_deck(const Teller *teller, size_t deck, Span place);
NEVER_NULL const char *phrase_chart(const Teller *teller, const Expr *lookup);
NEVER_NULL const char *phrase_title(const Teller *teller, const Node *node, Span place);

#endif
