/* An author's paragraphs, lists and sections, and all that may stand among them. */
#ifndef GENERATOR_RESOLVE_PROSE_H
#define GENERATOR_RESOLVE_PROSE_H

#include "generator/resolve/sentence.h"
#include "rules/model/rule.h"

/* The most that one <lines> may rule. */
#define PROSE_MOST_LINES 200

/* What `node` holds, as a group: paragraphs, lists, rulings, notes, pictures, sections, tables,
 * rules and maps. Anything else, such as a rule's steps and its own <odds>, is passed over. */
NEVER_NULL Content *resolve_prose(Resolver *resolver, const Node *node);

/* The same, added to `group`, with `add_part` called in turn for each <part>. */
void resolve_prose_into(Resolver *resolver, Content *group, const Node *node,
                        void (*add_part)(void *context, const Node *part), void *context);

/* The one element `node`, with its heading and its tags; NULL if it is not prose. */
Content *resolve_element(Resolver *resolver, const Node *node);

/* A <table> that a rule looks up at `place`, if it is for that rule to print: it stands just after
 * the rule, or at the top of the file, and has not been printed yet. A secret one is an error. */
Content *resolve_chart_of_rule(Resolver *resolver, const Node *table, Span place);

/* Likewise the lists of modifiers that its inputs take; NULL if none is for it to print. */
Content *resolve_modifiers_of_rule(Resolver *resolver, const Rule *rule);

#endif
