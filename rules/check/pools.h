/* Kept dice have a variable, but are no number. */
#ifndef RULES_CHECK_POOLS_H
#define RULES_CHECK_POOLS_H

#include "rules/check/checker.h"

/* Reports an EXPR_VARIABLE that names the dice of a <roll pool>. */
void refuse_pool_as_number(Binder *binder, const Expr *variable);

#endif
