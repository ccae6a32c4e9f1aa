/* Tints and hatchings that tell results apart, in grey as in colour. */
#ifndef GENERATOR_PRESENT_ODDS_SERIES_FILLS_H
#define GENERATOR_PRESENT_ODDS_SERIES_FILLS_H

#include "generator/present/odds/odds_styles.h"

/* Fills and outlines `box` for one of the series. Any hatching keeps out of the `clear` points
 * in its middle. */
void series_draw(Drawing *drawing, const Theme *theme, size_t series, Box box, double clear);

/* The colour for text on it. */
Colour series_ink(const Theme *theme, size_t series);

#endif
