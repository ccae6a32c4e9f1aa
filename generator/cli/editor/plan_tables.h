/* Best play for one set of inputs, in the tables and words of the printed odds. */
#ifndef GENERATOR_CLI_EDITOR_PLAN_TABLES_H
#define GENERATOR_CLI_EDITOR_PLAN_TABLES_H

#include "generator/resolve/resolver.h"
#include "rules/model/rule.h"

/* The member `plan`, for a rule that chooses. If that is past a limit, its note says so. */
void json_add_plan_tables(Buffer *out, Resolver *resolver, const Rule *rule, const Value *inputs);

#endif
