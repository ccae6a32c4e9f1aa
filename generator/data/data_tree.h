/* The XML of a data file as a tree, at a fraction of the cost of xml_parse. It checks nothing and
 * keeps no places, so it is not for a user's file. A test holds it to xml_parse on every data file.
 * Values are in double quotes, and the only entities are &amp; &lt; &gt; and &quot;. */
#ifndef GENERATOR_DATA_DATA_TREE_H
#define GENERATOR_DATA_DATA_TREE_H

#include "generator/data/data.h"
#include "rules/model/node.h"

/* Without the white space between elements. */
const Node *data_tree(Arena *arena, const DataFile *file);

/* The root and its attributes alone. */
const Node *data_root(Arena *arena, const DataFile *file);

#endif
