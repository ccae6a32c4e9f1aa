/* What the game master must bring: figures, terrain, markers and the rest, with boxes to tick. */
#ifndef GENERATOR_COMPOSE_SHEETS_PACKING_H
#define GENERATOR_COMPOSE_SHEETS_PACKING_H

#include "generator/resolve/resolver.h"

void packing_add(Resolver *resolver, Block *group);

#endif
