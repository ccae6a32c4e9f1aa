/* Sides and tables that name a spreadsheet as their source. */
#ifndef GENERATOR_READ_SOURCES_H
#define GENERATOR_READ_SOURCES_H

#include "generator/read/files.h"

/* Adds the units to a <side source>, or the rows to a <table source>; leaves any other node be. */
void source_take_in(Files *files, Node *node);

#endif
