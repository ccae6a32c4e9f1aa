/* One file for the copy shop, to print once on both sides: every document, as often as it is
 * needed. */
#ifndef GENERATOR_COMPOSE_SHEETS_PACK_H
#define GENERATOR_COMPOSE_SHEETS_PACK_H

#include "generator/compose/composer.h"

void pack_compose(Composer *composer, Publication *publication);

#endif
