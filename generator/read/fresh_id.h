/* Ids for what an import writes. */
#ifndef GENERATOR_READ_FRESH_ID_H
#define GENERATOR_READ_FRESH_ID_H

#include "rules/base/buffer.h"
#include "rules/base/hash.h"

/* "Boer commando (1)" gives boer_commando_1. `kind`, such as "side", fills out a name that makes no
 * id by itself. The id is not yet in `taken`, and joins it. */
NEVER_NULL const char *fresh_id(Arena *arena, Hash *taken, const char *name, const char *kind);

#endif
