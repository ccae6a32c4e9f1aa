/* The names on a map. */
#ifndef GENERATOR_COMPOSE_MAPS_LETTERING_H
#define GENERATOR_COMPOSE_MAPS_LETTERING_H

#include "generator/compose/maps/plate.h"

/* Sets each label where it hides least, never on another or on a marker, with a leader line if it
 * has to stand apart. One that fits nowhere gets a warning. */
void lettering_place(Plate *plate);

#endif
