/* What a hidden choice needs, if its answer is to be made without seeing it. */
#ifndef RULES_CHECK_FACE_DOWN_H
#define RULES_CHECK_FACE_DOWN_H

#include "rules/model/rule.h"

/* Reports each hidden choice that is not answered in its own block, by the next choice and with
 * nothing but sums between; or whose value would show before then. The steps are bound without
 * fault. An answer may be marked hidden too, which means nothing more. */
void face_down_check(const Rule *rule, Diagnostics *diagnostics);

#endif
