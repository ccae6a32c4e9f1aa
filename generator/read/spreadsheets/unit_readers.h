/* Who may see a unit, from the words in a `for` column. */
#ifndef GENERATOR_READ_SPREADSHEETS_UNIT_READERS_H
#define GENERATOR_READ_SPREADSHEETS_UNIT_READERS_H

#include "generator/read/spreadsheets/unit_attributes.h"

/* Sets the unit's `for`, unless the words mean everyone. Words that name no readers mean the game
 * master, with a warning. False for a number, which is a statistic. */
bool unit_readers_set(AttributeReader *reader, Node *unit, Text text);

#endif
