/* A rule's expressions as things. All the strings are marked text, and start in lower case. */
#ifndef GENERATOR_RESOLVE_RULES_EXPRESSION_WORDS_H
#define GENERATOR_RESOLVE_RULES_EXPRESSION_WORDS_H

#include "generator/resolve/rules/condition_words.h"

/* "the speed plus 2" */
NEVER_NULL const char *phrase_value(const Teller *teller, const Expr *expr);

/* The same in brackets, if its own words could run into those round it. */
NEVER_NULL const char *phrase_operand(const Teller *teller, const Expr *expr);

/* Its operands, from `first` on. */
StringList phrase_operands(const Teller *teller, const Expr *expr, size_t first);

/* Something that is added or taken away, where "2 if …" needs no "otherwise 0". */
NEVER_NULL const char *phrase_term(const Teller *teller, const Expr *expr);

/* The same after "add", where dice need no "a roll of". */
NEVER_NULL const char *phrase_amount(const Teller *teller, const Expr *expr);

/* "+1", "−1 if disordered", "+2 per rank"; NULL for a term that has no such form. */
const char *phrase_modifier(const Teller *teller, Addend addend, bool to_each);

/* "2 columns left", for −2. */
NEVER_NULL const char *phrase_columns(const Resolver *resolver, int64_t shift);

/* Of an EXPR_RATIO: "shift 1 column right per gun, 2 columns left if uphill"; or NULL. */
const char *phrase_shifts(const Teller *teller, const Expr *ratio);

/* What picks a row or a column. */
NEVER_NULL const char *phrase_key(const Teller *teller, const Axis *axis, const Expr *key);

/* The rule that an EXPR_CALL carries out, with its inputs. */
NEVER_NULL const char *phrase_call(const Teller *teller, const Expr *call);

#endif
