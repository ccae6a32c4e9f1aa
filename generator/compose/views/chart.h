/* A <table> as it was typed; and the same with a chance in each cell. */
#ifndef GENERATOR_COMPOSE_VIEWS_CHART_H
#define GENERATOR_COMPOSE_VIEWS_CHART_H

#include "generator/compose/views/exhibit.h"

/* The chart of a rule that looks one up, with its title and notes; NULL after a fault. */
Block *chart_with_chances(const Exhibit *exhibit);

#endif
