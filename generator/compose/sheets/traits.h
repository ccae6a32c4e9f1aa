/* What a side, brigade or unit says of itself, as lines of text under its name. */
#ifndef GENERATOR_COMPOSE_SHEETS_TRAITS_H
#define GENERATOR_COMPOSE_SHEETS_TRAITS_H

#include "generator/resolve/resolver.h"
#include "generator/resolve/typography.h"

#define TRAITS_BETWEEN NO_BREAK_SPACE MIDDLE_DOT " "
#define TRAITS_BLANK_EMS 2.3

/* Both leave out the statistics that have `columns` of their own. */
Rich traits_in_full(Resolver *resolver, const Traits *traits, StringList columns);

/* Only the statistics, and the weapons by name. */
Rich traits_in_brief(Resolver *resolver, const Traits *traits, StringList columns);

/* A statistic's value, or a blank to write it in. */
void traits_add_value(Resolver *resolver, Rich *text, Style style, const Stat *stat);

#endif
