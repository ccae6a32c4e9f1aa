/* What a bare name in an expression stands for. */
#ifndef RULES_CHECK_BIND_NAME_H
#define RULES_CHECK_BIND_NAME_H

#include "rules/check/checker.h"

/* Makes an EXPR_NAME into what it names, or reports it. */
void bind_name(Binder *binder, Expr *expr, Setting setting);

/* Whether it holds the dice of a <roll pool>, and so is no number. */
static inline bool variable_is_pool(const Variable *variable) {
    return node_is(variable->node, "roll") &&
           text_equal(node_string(variable->node, "pool", NULL), variable->name);
}

typedef struct {
    const Binder *binder;
    Setting setting;
} NameSearch;

/* How the parser is to ask about names. `search` must last as long as the answer. */
Idioms idioms_of(NameSearch *search);

#endif
