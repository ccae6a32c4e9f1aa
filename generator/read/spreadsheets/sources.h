/* Sides and tables that name a spreadsheet, or a roster, as their source. */
#ifndef GENERATOR_READ_SPREADSHEETS_SOURCES_H
#define GENERATOR_READ_SPREADSHEETS_SOURCES_H

#include "generator/read/files.h"

typedef LIST(Node *) SourcedNodes;

/* Adds the units to each <side source>, and the rows to each <table source>. `root` is the whole
 * scenario, with what it uses: the cells may name its roles and profiles. */
void sources_take_in(Files *files, const Node *root, SourcedNodes nodes);

#endif
