/* Headings, and the table of contents that they make. */
#ifndef GENERATOR_PRESENT_HEADING_BLOCKS_H
#define GENERATOR_PRESENT_HEADING_BLOCKS_H

#include "generator/present/presenter.h"

/* A group that holds a section's heading and its tags, for the rest to be added to. */
NEVER_NULL Block *heading_group(const Presenter *presenter, const Content *section);

NEVER_NULL Block *tags_line(const Presenter *presenter, Inlines tags);
NEVER_NULL Block *source_banner(const Presenter *presenter, const Content *source);
NEVER_NULL Block *contents_block(const Presenter *presenter, const Content *contents);

/* The theme's ornament, centred. */
NEVER_NULL Block *flourish_block(const Presenter *presenter);

#endif
