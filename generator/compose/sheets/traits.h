/* What a side, brigade or unit says of itself, as lines of text under its name. */
#ifndef GENERATOR_COMPOSE_SHEETS_TRAITS_H
#define GENERATOR_COMPOSE_SHEETS_TRAITS_H

#include "generator/compose/composer.h"
#include "generator/compose/typography.h"

#define TRAITS_BETWEEN NO_BREAK_SPACE MIDDLE_DOT " "
#define TRAITS_BLANK_EMS 2.3

/* Both leave out the statistics that have `columns` of their own. */
Rich traits_in_full(Composer *composer, const Traits *traits, StringList columns);

/* Only the statistics, and the weapons by name. */
Rich traits_in_brief(Composer *composer, const Traits *traits, StringList columns);

/* A statistic's value, or a blank to write it in. */
void traits_add_value(Composer *composer, Rich *text, Style style, const Stat *stat);

#endif
