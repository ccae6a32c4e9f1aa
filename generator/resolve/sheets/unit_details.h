/* What a side, brigade or unit says of itself, as lines of text under its name. */
#ifndef GENERATOR_RESOLVE_SHEETS_UNIT_DETAILS_H
#define GENERATOR_RESOLVE_SHEETS_UNIT_DETAILS_H

#include "generator/document/roster_rows.h"
#include "generator/resolve/resolver.h"

RosterStats details_stats(Resolver *resolver, const StatList *stats);

/* All but the statistics; and only the weapons, by name. */
Inlines details_in_full(Resolver *resolver, const Traits *traits);
Inlines details_in_brief(Resolver *resolver, const Traits *traits);

/* The statistics, and then all the rest. */
Inlines details_with_stats(Resolver *resolver, const Traits *traits);

#endif
