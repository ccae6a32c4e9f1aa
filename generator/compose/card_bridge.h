/* A card's odds and prose, until those are resolved and presented apart. */
#ifndef GENERATOR_COMPOSE_CARD_BRIDGE_H
#define GENERATOR_COMPOSE_CARD_BRIDGE_H

#include "generator/resolve/resolver.h"

const Content *card_bridge_resolve(Resolver *resolver, const Node *node);
Block *card_bridge_present(const Presenter *presenter, const Content *content, Style style);

#endif
