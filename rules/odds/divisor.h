/* What a mean is divided by. */
#ifndef RULES_ODDS_DIVISOR_H
#define RULES_ODDS_DIVISOR_H

#include "rules/model/rule.h"

/* What `per`, from check_per, comes to for those inputs. It is 0 after an error; or, in a `sweep`,
 * after a warning that this combination has no answer. */
int64_t per_divisor(const Rule *rule, const Expr *per, const Value *inputs, bool sweep,
                    Diagnostics *diagnostics);

#endif
