/* What goes into the copy shop's pack, and the list on its top leaf. */
#ifndef GENERATOR_RESOLVE_SHEETS_PACK_LIST_H
#define GENERATOR_RESOLVE_SHEETS_PACK_LIST_H

#include "generator/resolve/documents.h"

typedef struct {
    const DocumentTree *document;
    int64_t copies;
    int64_t pages; /* of all the copies together */
} PackItem;

typedef LIST(PackItem) PackItems;

int64_t pack_copies(const Kit *kit, const Document *document);

/* The top leaf says what is where, and keeps the first secret from lying face up. */
NEVER_NULL const DocumentTree *resolve_pack_list(Arena *arena, const Kit *kit, PackItems items,
                                                 int64_t first_page, Diagnostics *diagnostics);

#endif
