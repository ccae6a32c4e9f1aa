/* A scenario's earlier files in folders that a run does not write: the pictures below the PDFs, the
 * PDFs above the pictures, and the folder of a name that the scenario once had. */
#ifndef GENERATOR_CLI_NEARBY_FOLDERS_H
#define GENERATOR_CLI_NEARBY_FOLDERS_H

#include "generator/cli/output_folder.h"

/* Clears what may show a secret from `root` and from the folders of pictures in it, other than
 * those that the run has opened. Call it last. */
void nearby_review(Arena *arena, Delivery *delivery, const char *root);

/* If output/STEM is yet to be made, warns of any folder beside it that has this scenario's files
 * from before it was renamed. Call it first. */
void nearby_warn_of_old_name(Arena *arena, Delivery *delivery, const char *root);

#endif
