/* What a document says, in a form that is easy to quote. */
#ifndef TESTS_SUPPORT_VIEWS_H
#define TESTS_SUPPORT_VIEWS_H

#include "tests/support/kit.h"

/* The words of a document of `xml` in the order drawn, with one plain space between them. It fails
 * the test on any message, on words that overlap, and on type under 7 pt. */
NEVER_NULL const char *test_printed(Arena *arena, const char *xml, const char *document);

#endif
