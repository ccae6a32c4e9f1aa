/* Cuts the text of a table into lines and cells, as typed, or pasted from Markdown or a
 * spreadsheet. */
#ifndef RULES_MODEL_CELLS_H
#define RULES_MODEL_CELLS_H

#include "rules/base/source.h"

typedef LIST(Text) CellLine;
typedef LIST(CellLine) CellLines;

/* Each line has at least one cell, and no cell has white space at its ends. */
CellLines cells_split(Arena *arena, Text text);

#endif
