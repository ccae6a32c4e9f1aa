/* A rule's steps as numbered sentences that a player can follow. */
#ifndef GENERATOR_COMPOSE_VIEWS_STEPS_H
#define GENERATOR_COMPOSE_VIEWS_STEPS_H

#include "generator/compose/composer.h"
#include "rules/model/scenario.h"

/* NULL if there is nothing to say. */
Block *steps_block(Composer *composer, const Rule *rule);

#endif
