/* Marks that a secret leaves on the pages of those who may not see it. */
#ifndef GENERATOR_RESOLVE_SECRET_TRACES_H
#define GENERATOR_RESOLVE_SECRET_TRACES_H

#include "generator/resolve/kit.h"

/* Warns where printed steps name a statistic that is secret wherever it stands, and where a secret
 * leaves a hole in a sentence. `kit` is the whole. */
void secret_traces_warn(Arena *arena, const Kit *kit, Diagnostics *diagnostics);

#endif
