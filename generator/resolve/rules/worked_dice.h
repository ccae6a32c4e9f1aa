/* The dice and cards of a worked example, drawn in marked text. */
#ifndef GENERATOR_RESOLVE_RULES_WORKED_DICE_H
#define GENERATOR_RESOLVE_RULES_WORKED_DICE_H

#include "generator/resolve/resolver.h"
#include "rules/odds/example.h"

/* `dice` are the event's own, or those that they replaced. */
NEVER_NULL const char *drawn_dice(Resolver *resolver, const Event *event, const RolledDie *dice);
NEVER_NULL const char *drawn_cards(Resolver *resolver, const Event *event);

#endif
