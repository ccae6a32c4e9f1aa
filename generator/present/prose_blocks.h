/* What stands among paragraphs, and holds no other content but its own steps. */
#ifndef GENERATOR_PRESENT_PROSE_BLOCKS_H
#define GENERATOR_PRESENT_PROSE_BLOCKS_H

#include "generator/present/house_blocks.h"

/* A lone step has no number. */
NEVER_NULL Block *steps_block(const Presenter *presenter, const Content *steps);

NEVER_NULL Block *example_block(const Presenter *presenter, const Content *example);
NEVER_NULL Block *picture_block(const Presenter *presenter, const Content *picture);
NEVER_NULL Block *writing_lines(const Presenter *presenter, const Content *lines);

/* A picture of that size, centred. */
NEVER_NULL Block *image_block(const Presenter *presenter, const Content *picture, Size size);

#endif
