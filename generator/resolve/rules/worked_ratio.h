/* How a worked example finds its column of odds. */
#ifndef GENERATOR_RESOLVE_RULES_WORKED_RATIO_H
#define GENERATOR_RESOLVE_RULES_WORKED_RATIO_H

#include "generator/resolve/rules/worked_sums.h"

/* An EVENT_RATIO as sentences of marked text: each side's sum, the column, and any shift. */
StringList worked_ratio(const Sums *sums, const Event *event);

#endif
