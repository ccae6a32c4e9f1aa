/* One file for the copy shop, to print once on both sides: every document, as often as it is
 * needed. */
#ifndef GENERATOR_COMPOSE_SHEETS_PACK_H
#define GENERATOR_COMPOSE_SHEETS_PACK_H

#include "generator/resolve/resolver.h"

void pack_compose(Resolver *resolver, Publication *publication);

#endif
