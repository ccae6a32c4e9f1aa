/* XML into a tree whose every part knows its place. */
#ifndef GENERATOR_READ_XML_H
#define GENERATOR_READ_XML_H

#include "rules/base/limits.h"
#include "rules/model/node.h"

/* Whether an element may hold another, or text if `child` is NULL. */
typedef bool XmlAllows(const char *parent, const char *child);

/* The root element, or NULL. Slips whose meaning is plain (a bare &, &nbsp;, curly quotes) pass.
 * Others are reported, and the tree is then the best guess at what was meant. `allows`, which may
 * be NULL, improves that guess, and keeps indentation out of the tree. Nothing is ever loaded. */
Node *xml_parse(Arena *arena, const Source *source, XmlAllows *allows, const Limits *limits,
                Diagnostics *diagnostics);

/* Makes table:cell into cell, in the names of all elements and attributes from `node` down. */
void xml_drop_prefixes(Node *node);

#endif
