/* Marks as text, one a line, with groups flattened and places on the page:
 *
 *     page 1 595.28x841.89
 *     text 72 100 width 31.2 size 9.5 #000000 "Rifles"
 *     path 72 110 200x0 stroke #000000 .5
 *
 * and likewise `image`, `link`, `anchor` and `bookmark`. */
#ifndef TESTS_SUPPORT_MARKS_AS_TEXT_H
#define TESTS_SUPPORT_MARKS_AS_TEXT_H

#include "generator/layout/marks.h"

NEVER_NULL const char *trace_drawing(Arena *arena, const Drawing *drawing);

/* For a publication that has collected its pages. */
NEVER_NULL const char *trace_publication(Arena *arena, const Publication *publication);

#endif
