/* Working a value out, as things that a player does: "roll 2d6, −1 if disordered, and read…". */
#ifndef GENERATOR_RESOLVE_RULES_ACTION_WORDS_H
#define GENERATOR_RESOLVE_RULES_ACTION_WORDS_H

#include "generator/resolve/rules/expression_words.h"

typedef struct {
    const char *text;
    bool aside; /* it follows a comma, and never "and" */
} Clause;

typedef LIST(Clause) Clauses;

#define CLAUSE(teller, clauses, id, ...)                                                           \
    LIST_PUSH((teller)->resolver->arena, *(clauses), (Clause){TELL(teller, id, __VA_ARGS__)})

/* Several steps, told in one sentence. */
typedef struct {
    size_t steps; /* how many; 0 if the steps at hand have no such form */
    const char *text;
    StringList cases; /* to be listed under it */
} Passage;

NEVER_NULL const char *clauses_joined(const Teller *teller, Clauses clauses);

/* Whether working `expr` out takes a roll, a call or a look-up that is better told as a deed. */
bool actions_needed(const Expr *expr);

/* How to work out such a value; and the same, joined. */
void actions_of_value(const Teller *teller, const Expr *expr, Clauses *clauses);
NEVER_NULL const char *actions_sentence(const Teller *teller, const Expr *expr);

/* Adding those terms to what there is so far, or to each die. */
void actions_of_addends(const Teller *teller, Addends addends, bool to_each, Clauses *clauses);

/* The clauses, and the name of what they find: "roll 2d6 for the score". */
NEVER_NULL const char *actions_giving(const Teller *teller, Clauses clauses, size_t variable);

/* Whether a test is of something that must first be rolled. */
bool actions_decide(const Expr *test);

/* Of `a and d6 above 3`, the part that says whether to roll at all; else NULL. */
const Expr *actions_proviso(const Expr *test);

/* Two sentences as one string. */
NEVER_NULL const char *actions_then(const Teller *teller, const char *first, const char *second);

/* "If the speed is 4, …"; or, where the test needs dice, "Roll a d6. On 4+, …". With a NULL
 * `consequence` it ends in a colon. */
NEVER_NULL const char *actions_under_test(const Teller *teller, const Expr *test,
                                          const char *consequence);

/* The same where no "otherwise" follows, so that a proviso can go first: "If shaken, roll…". */
NEVER_NULL const char *actions_under_guard(const Teller *teller, const Expr *test,
                                           const char *consequence);

#endif
