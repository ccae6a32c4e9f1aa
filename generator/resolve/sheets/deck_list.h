/* For the game master, what is on the cards of each deck that only some players get. */
#ifndef GENERATOR_RESOLVE_SHEETS_DECK_LIST_H
#define GENERATOR_RESOLVE_SHEETS_DECK_LIST_H

#include "generator/resolve/resolver.h"

void deck_list_add(Resolver *resolver, Content *group);

#endif
