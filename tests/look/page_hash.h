/* A number that changes when anything on a page does. */
#ifndef TESTS_LOOK_PAGE_HASH_H
#define TESTS_LOOK_PAGE_HASH_H

#include "generator/layout/marks.h"

/* Of the page at `index`: its size, trim and marks, and the bookmarks that lead to it. The first
 * page also stands for the file's title and settings. Places count on the page, to 0.01 pt, and a
 * link counts by where it leads. So it is the same however the marks are grouped, and whatever the
 * anchors are called. */
uint64_t page_hash(const Publication *publication, size_t index);

#endif
