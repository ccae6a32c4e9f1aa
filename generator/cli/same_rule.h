/* Telling, without working out any odds, that a revision has left a rule alone. */
#ifndef GENERATOR_CLI_SAME_RULE_H
#define GENERATOR_CLI_SAME_RULE_H

#include "rules/model/scenario.h"

/* Whether the two are written alike, and so is all that they may draw on. False is no proof that
 * their odds differ. */
bool rule_is_untouched(const Rule *before, const Rule *after);

#endif
