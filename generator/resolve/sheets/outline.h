/* A document of flowing text: which parts it has, and in what order. */
#ifndef GENERATOR_RESOLVE_SHEETS_OUTLINE_H
#define GENERATOR_RESOLVE_SHEETS_OUTLINE_H

#include "generator/resolve/documents.h"
#include "generator/resolve/resolver.h"

/* The parts whose public content the document prints. */
unsigned outline_parts(const Document *document);

/* A resolver for `*document`, whose tree has its titles. The document is made to name the role and
 * the element of the resolver's own kit. */
NEVER_NULL Resolver *outline_resolver(Arena *arena, const Kit *kit, Document *document,
                                      Diagnostics *diagnostics);

/* Gives that tree its body, its masthead and its size of page. */
void outline_fill(Resolver *resolver, const Document *document);

#endif
