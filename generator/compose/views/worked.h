/* A rule's examples, played through with drawn dice and cards. */
#ifndef GENERATOR_COMPOSE_VIEWS_WORKED_H
#define GENERATOR_COMPOSE_VIEWS_WORKED_H

#include "generator/compose/composer.h"
#include "rules/model/scenario.h"

/* The reader must be allowed all that the rule uses. NULL if the example disagrees with its rule,
 * which is reported. */
Block *worked_example(Composer *composer, const Rule *rule, const Example *example);

#endif
