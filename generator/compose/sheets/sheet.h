/* A document of flowing text: which parts it has, and the blocks that they make. */
#ifndef GENERATOR_COMPOSE_SHEETS_SHEET_H
#define GENERATOR_COMPOSE_SHEETS_SHEET_H

#include "generator/compose/publish.h"
#include "generator/resolve/placement.h"

typedef struct {
    Block *masthead; /* across the top of the first page; NULL if there is a cover */
    Block *body;
} Sheet;

/* The parts whose public content the document prints. */
unsigned sheet_parts(const Document *document);

/* A resolver for `document`, with its title, its parts and the type that suits it. */
NEVER_NULL Resolver *sheet_resolver(Arena *arena, const Kit *kit, const Document *document,
                                    Diagnostics *diagnostics);

/* `body` is the size of a page inside its margins. */
Sheet sheet_compose(Resolver *resolver, const Document *document, Size body);

#endif
