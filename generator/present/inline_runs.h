/* The inside of a paragraph as rich text, with its dice and playing cards drawn. */
#ifndef GENERATOR_PRESENT_INLINE_RUNS_H
#define GENERATOR_PRESENT_INLINE_RUNS_H

#include "generator/present/presenter.h"

/* Adds them to `rich`, in its arena. `around` is the style of the paragraph or cell. */
void present_add_inlines(const Presenter *presenter, Rich *rich, Style around, Inlines inlines);
Rich present_inlines(const Presenter *presenter, Style around, Inlines inlines);

#endif
