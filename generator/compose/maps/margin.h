/* What stands round a map: its border, measures, scale and north point. */
#ifndef GENERATOR_COMPOSE_MAPS_MARGIN_H
#define GENERATOR_COMPOSE_MAPS_MARGIN_H

#include "generator/compose/maps/plate.h"

/* The room that the border and its measures take round the table. */
#define MARGIN_LEFT 19.0
#define MARGIN_TOP 13.5
#define MARGIN_RIGHT 4.5
#define MARGIN_BOTTOM 4.5

#define SCALE_WIDTH 126.0
#define SCALE_HEIGHT 32.0

/* A length on the table, with its unit. */
NEVER_NULL const char *margin_measure(const Resolver *resolver, const Survey *survey,
                                      double length);

void margin_draw_border(Resolver *resolver, Drawing *drawing, const Survey *survey, Box table);

/* The north point, the scale bar and the table's size, in a box of SCALE_WIDTH by SCALE_HEIGHT. */
void margin_draw_scale(Resolver *resolver, Drawing *drawing, const Survey *survey, double scale,
                       Point corner);

#endif
