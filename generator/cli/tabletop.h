/* Sheets of cards for Tabletop Simulator, and the saved object that loads them. */
#ifndef GENERATOR_CLI_TABLETOP_H
#define GENERATOR_CLI_TABLETOP_H

#include "generator/cli/picture_folder.h"

typedef struct Tabletop Tabletop;

/* `address` is where the pictures will be found on the web; NULL for where they lie. */
NEVER_NULL Tabletop *tabletop_new(PictureFolder *pictures, const char *address);

/* The drawings must last as long as the resolver. Each is false after an error. */
bool tabletop_add_card(Tabletop *tabletop, const Piece *card);
bool tabletop_add_tile(Tabletop *tabletop, const char *kind, const Piece *piece);

/* Writes the saved object, unless it would be empty. */
void tabletop_finish(Tabletop *tabletop);

#endif
