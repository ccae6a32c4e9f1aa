/* Writing a scenario's files into a folder that may hold others. A file is replaced or removed only
 * if this scenario wrote it and nobody has changed it. Any other that is in the way is renamed. */
#ifndef GENERATOR_CLI_OUTPUT_FOLDER_H
#define GENERATOR_CLI_OUTPUT_FOLDER_H

#include "generator/cli/manifest.h"
#include "generator/cli/output.h"

/* What one run writes for one scenario. */
typedef struct {
    Output *output;
    Buffer *listing;       /* gets a line for each file removed */
    Diagnostics *warnings; /* like the listing, true only if the output is then committed */
    const Kit *kit;
    StringList sources; /* the scenario's path, then those of the files that it uses */
    const char *format; /* pdf, png, svg or tts */
    bool whole;         /* what is not written now is no longer wanted, unless it is spared */
    const Edition *edition;
    Hash opened; /* the folders' paths; give it an arena */
} Delivery;

typedef struct OutputFolder OutputFolder;

/* The folder need not exist. It is made with the first file. */
NEVER_NULL OutputFolder *folder_open(Arena *arena, Delivery *delivery, const char *path);

/* False after an error. */
bool folder_add(OutputFolder *folder, const char *name, const Buffer *contents);

/* How long a file that the run does not write may stay. */
typedef enum {
    SPARE_NEVER,
    SPARE_WHILE_CURRENT, /* until the scenario changes */
    SPARE_WHILE_SAFE     /* until it may show a secret; so for all, unless the run is whole */
} Spare;

void folder_spare(OutputFolder *folder, const char *name, Spare spare);

/* Whether a sound manifest had this scenario's files in the run's format; and whether it had any
 * from when the scenario had another name or place. */
bool folder_is_known(const OutputFolder *folder);
bool folder_predates_move(const OutputFolder *folder);

/* The names in the folder that the manifest lacks. */
StringList folder_unrecorded(const OutputFolder *folder);

/* For one of those: takes it as this scenario's; or will warn that it may be. */
void folder_adopt(OutputFolder *folder, const char *name, const char *bytes, size_t length);
void folder_suspect(OutputFolder *folder, const char *name);

/* Removes this scenario's files that may not stay, warns of what is left that could mislead, and
 * records the rest. Its files in another format stay while they are safe. */
void folder_close(OutputFolder *folder);

#endif
