/* Collects from the whole file what the document at hand prints in some of its parts. */
#ifndef GENERATOR_RESOLVE_SHEETS_GATHER_H
#define GENERATOR_RESOLVE_SHEETS_GATHER_H

#include "generator/resolve/placement.h"

/* Adds the prose, rules and odds of `parts` in the order of the file, with what was taken from
 * other files last. Forces and orders are not gathered. */
void gather_parts(Resolver *resolver, Content *group, unsigned parts);

/* Adds the loose prose that a brief prints after the role's own orders. */
void gather_with_orders(Resolver *resolver, Content *group);

/* Adds the rulings that the document leaves out where they stand. */
void gather_rulings(Resolver *resolver, Content *group);

/* The maps that print on their own, and not inside a section. */
Elements gather_maps(const Resolver *resolver);

/* Whether gather_parts would add anything. */
bool gather_any(const Resolver *resolver, unsigned parts);

/* The titled section that is all of a part, or NULL. */
const Node *gather_sole_section(const Resolver *resolver, Part part);

/* Whether `node` is a secret, or holds one. */
bool gather_holds_secret(const Resolver *resolver, const Node *node);

/* Whether a secret starts inside one of its own sentences. */
bool gather_has_secret_words(const Node *node);

#endif
