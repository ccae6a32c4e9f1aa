/* The views that are drawn. Each sets the exhibit's subject, and gives its body. */
#ifndef GENERATOR_COMPOSE_VIEWS_PICTURES_H
#define GENERATOR_COMPOSE_VIEWS_PICTURES_H

#include "generator/compose/views/matrix.h"

/* A stacked bar for each combination of inputs, of at most SERIES_COUNT results. */
NEVER_NULL Block *picture_bars(Exhibit *exhibit, const Sweep *sweep);

/* A histogram for each: of columns for numbers, and of level bars for words. */
NEVER_NULL Block *picture_histogram(Exhibit *exhibit, const Sweep *sweep);

#endif
