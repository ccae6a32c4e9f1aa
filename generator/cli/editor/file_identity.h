/* What a file is to a game, going first by what it holds and then by its name. */
#ifndef GENERATOR_CLI_EDITOR_FILE_IDENTITY_H
#define GENERATOR_CLI_EDITOR_FILE_IDENTITY_H

#include "generator/read/files.h"

typedef struct {
    /* scenario, book, theme, markdown, spreadsheet, roster, picture, font or zip; or else "other",
     * and an error says why. */
    const char *kind;
    const char *text; /* as the program reads it, if the file can be saved so with no loss */
    const Node *root; /* of a scenario or book, unless it is too broken to have one */
} FileIdentity;

/* A scenario with mistakes in it is still a scenario, and they are not reported. */
FileIdentity file_identify(Files *files, const char *path, Bytes contents);

#endif
