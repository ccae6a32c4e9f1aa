/* Resolving and presenting in one call, for what is left in this folder. */
#ifndef GENERATOR_COMPOSE_LEGACY_H
#define GENERATOR_COMPOSE_LEGACY_H

#include "generator/present/house_blocks.h"
#include "generator/resolve/sentence.h"

Rich prose_attribute(Resolver *resolver, const Node *node, const char *name, Style style);
Rich prose_rich(Resolver *resolver, const Node *node, Style style);
Rich prose_tags(Resolver *resolver, const Node *node);
Rich marked_rich(Resolver *resolver, Style style, Text marked);
NEVER_NULL Block *theme_table(Resolver *resolver, const char *title, const char *note);
NEVER_NULL TableCell *theme_head_cell(Resolver *resolver, Block *table, const char *string,
                                      Align align);
NEVER_NULL TableCell *theme_cell(Resolver *resolver, Block *table, const char *string, Align align);
Rich theme_marker(Resolver *resolver, size_t number);
Rich theme_tag(Resolver *resolver, const char *tag);

#endif
