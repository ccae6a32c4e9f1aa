/* The XML of a data file as a tree, at a fraction of the cost of xml_parse. It checks nothing and
 * keeps no places, so it is not for a user's file. A test holds it to xml_parse on every data file.
 * Values are in double quotes, and the only entities are &amp; &lt; &gt; and &quot;. */
#ifndef GENERATOR_DATA_DATA_TREE_H
#define GENERATOR_DATA_DATA_TREE_H

#include "generator/data/data.h"
#include "rules/model/node.h"

/* Without the white space between elements. */
const Node *data_tree(Arena *arena, const DataFile *file);

/* Quicker still, with no tree: the value after the next mention of `attribute`, or ""; and the text
 * after the tag in hand. The cursor, in a file's text, moves on. */
NEVER_NULL const char *data_value(Arena *arena, const char **cursor, const char *attribute);
NEVER_NULL char *data_text(Arena *arena, const char **cursor);

#endif
