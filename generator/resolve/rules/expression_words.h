/* A rule's expressions in words. All the strings are marked text, and start in lower case. */
#ifndef GENERATOR_RESOLVE_RULES_EXPRESSION_WORDS_H
#define GENERATOR_RESOLVE_RULES_EXPRESSION_WORDS_H

#include "generator/resolve/rules/expression_shapes.h"
#include "generator/resolve/rules/marked_text.h"
#include "generator/resolve/rules/printed_names.h"

typedef struct {
    Resolver *resolver;
    const Rule *rule;
} Teller;

#define TELL(teller, id, ...) SAY((teller)->resolver, id, __VA_ARGS__)

/* The phrase `id` about a variable, which is its {1}; or ID_plural, where the name is a plural. */
NEVER_NULL const char *phrase_about(const Teller *teller, const char *id, size_t variable,
                                    const char *second);

/* "the speed"; "the pack"; "“Crash chart”". A table with no title goes by its one heading. */
NEVER_NULL const char *phrase_variable(const Teller *teller, size_t variable);
NEVER_NULL const char *phrase_deck(const Teller *teller, size_t deck, Span place);
NEVER_NULL const char *phrase_title(const Teller *teller, const Node *node, Span place);

/* A thing: "the speed plus 2". */
NEVER_NULL const char *phrase_value(const Teller *teller, const Expr *expr);

/* The same, of something that is added or taken away, where "2 if …" needs no "otherwise 0". */
NEVER_NULL const char *phrase_term(const Teller *teller, const Expr *expr);

/* A statement: "the speed is 4 or more". */
NEVER_NULL const char *phrase_test(const Teller *teller, const Expr *expr);

/* What a comparison asks of its first operand: "4 or more". */
NEVER_NULL const char *phrase_standard(const Teller *teller, const Expr *comparison);

/* So many of something: "one die for each figure". `kind` starts the ids of five phrases, and
 * `detail` is their {2}. */
NEVER_NULL const char *phrase_quantity(const Teller *teller, const char *kind, const Expr *count,
                                       const char *detail);

/* What an EXPR_DICE rolls. Unless `by_name`, a d6 is just a die. */
NEVER_NULL const char *phrase_dice(const Teller *teller, const Expr *dice, bool by_name);

/* The rule that an EXPR_CALL carries out, with its inputs. */
NEVER_NULL const char *phrase_call(const Teller *teller, const Expr *call);

#endif
