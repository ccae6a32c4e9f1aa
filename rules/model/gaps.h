/* The faults that come of a unit's statistic: one that it lacks, or that is no number. */
#ifndef RULES_MODEL_GAPS_H
#define RULES_MODEL_GAPS_H

#include "rules/model/fault.h"

/* Reports the fault as an error, if it is one of those. */
bool gap_report_error(Arena *arena, const Fault *fault, const Rule *rule, Diagnostics *diagnostics);

#endif
