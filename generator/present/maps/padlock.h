/* The mark of a secret on the game master's map. Its number is that of an entry in the key. */
#ifndef GENERATOR_PRESENT_MAPS_PADLOCK_H
#define GENERATOR_PRESENT_MAPS_PADLOCK_H

#include "generator/present/presenter.h"

NEVER_NULL const Drawing *padlock_new(const Presenter *presenter, size_t number);

#endif
