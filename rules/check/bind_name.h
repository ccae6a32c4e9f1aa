/* What a bare name in an expression stands for. */
#ifndef RULES_CHECK_BIND_NAME_H
#define RULES_CHECK_BIND_NAME_H

#include "rules/check/checker.h"

/* Makes an EXPR_NAME into what it names, or reports it. */
void bind_name(Binder *binder, Expr *expr, Setting setting);

typedef struct {
    const Binder *binder;
    Setting setting;
} NameSearch;

/* How the parser is to ask about names. `search` must last as long as the answer. */
Idioms idioms_of(NameSearch *search);

#endif
