/* A file that built under the first release still builds: see a rule's `former`. */
#ifndef RULES_ODDS_FAULTS_FORMER_READING_H
#define RULES_ODDS_FAULTS_FORMER_READING_H

#include "rules/base/diagnostics.h"

/* Copies faults that the former reading does not have, as warnings. */
void forgive_faults(Diagnostics *into, const Diagnostics *faults);

#endif
