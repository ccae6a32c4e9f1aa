/* Tints and hatchings that tell results apart, in grey as in colour. */
#ifndef GENERATOR_COMPOSE_VIEWS_SERIES_H
#define GENERATOR_COMPOSE_VIEWS_SERIES_H

#include "generator/present/theme.h"

#define SERIES_COUNT 8

/* Fills and outlines `box` for one of the series. Any hatching keeps out of the `clear` points
 * in its middle. */
void series_draw(Drawing *drawing, const Theme *theme, size_t series, Box box, double clear);

/* The colour for text on it. */
Colour series_ink(const Theme *theme, size_t series);

#endif
