/* Within the layout engine: how wide blocks must be, and would like to be. */
#ifndef GENERATOR_LAYOUT_WIDTHS_H
#define GENERATOR_LAYOUT_WIDTHS_H

#include "generator/layout/galley.h"

Widths widths_of_text(const Layout *layout, Rich text);

/* The narrowest column that a block may stand in without spanning the columns. */
double widths_rigid(Layout *layout, const Block *block);

#define LIST_GAP 4.0 /* between a list's markers and its items */

/* How far a list's items stand in from its markers' left. */
double widths_list_indent(const Layout *layout, const Block *list);

/* One of several things that share a width. */
typedef struct {
    double least, natural;
    double weight; /* its claim when there is too little */
    double grow;   /* its claim when there is too much */
    double width;
} Share;

/* Sets widths that come to no more than `room`, and to all of it if any share grows. Returns their
 * sum. */
double widths_share(Share *shares, size_t count, double room);

#endif
