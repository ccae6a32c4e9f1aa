/* The line that every page carries: game, revision, document, readers, page. */
#ifndef GENERATOR_PRESENT_RUNNING_FOOT_H
#define GENERATOR_PRESENT_RUNNING_FOOT_H

#include "generator/present/presenter.h"

#define FOOT_HEIGHT 9.0

/* Place it, or turn it along an edge. `last` is 0 if the page count is not known. */
NEVER_NULL Drawing *foot_drawing(const Presenter *presenter, Arena *arena, double width,
                                 size_t number, size_t last);

/* For a running head or foot: `string`, or as much of it as fits `width` with an ellipsis. */
NEVER_NULL const char *foot_shorten(const Presenter *presenter, Arena *arena, Style style,
                                    const char *string, double width);

#endif
