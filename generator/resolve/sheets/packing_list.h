/* What the game master must bring: figures, terrain, markers and the rest, with boxes to tick. */
#ifndef GENERATOR_RESOLVE_SHEETS_PACKING_LIST_H
#define GENERATOR_RESOLVE_SHEETS_PACKING_LIST_H

#include "generator/resolve/resolver.h"

void packing_add(Resolver *resolver, Content *group);

#endif
