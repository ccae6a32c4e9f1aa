/* Trees from strings. Messages name the file "test.xml". */
#ifndef TESTS_SUPPORT_XML_H
#define TESTS_SUPPORT_XML_H

#include "rules/base/diagnostics.h"
#include "rules/model/node.h"

/* The root element of `xml`, whatever its name, with no validation. Malformed XML fails the test.
 */
NEVER_NULL Node *test_tree(Arena *arena, const char *xml);

/* The tree as the program reads it, validated; NULL if there is none. Unless `xml` has a <scenario>
 * it is wrapped in one, with no change to its line numbers. */
Node *test_read_xml(Arena *arena, const char *xml, Diagnostics *diagnostics);

/* The same, but any message fails the test. */
NEVER_NULL Node *test_read_clean(Arena *arena, const char *xml);

#endif
