/* Which of a manifest's files are a scenario's own, also after it has been moved or renamed. */
#ifndef GENERATOR_CLI_OWN_ORIGINS_H
#define GENERATOR_CLI_OWN_ORIGINS_H

#include "generator/cli/manifest.h"

/* Sets the way and the id of an origin that has its format. It is the way from the folder, so that
 * the two may be moved together. */
void origin_locate(Arena *arena, Origin *origin, const char *folder, const char *scenario);

/* Marks the origins that are of the same scenario as `own`, and gives them its way and title.
 * Returns whether they had another way. */
bool origins_claim(Manifest *manifest, const Origin *own, const char *folder);

#endif
