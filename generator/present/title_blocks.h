/* The title across the top of a sheet, and a booklet's cover. */
#ifndef GENERATOR_PRESENT_TITLE_BLOCKS_H
#define GENERATOR_PRESENT_TITLE_BLOCKS_H

#include "generator/present/presenter.h"

NEVER_NULL Block *masthead_block(const Presenter *presenter, const Content *masthead);

/* A page of its own. */
NEVER_NULL Block *cover_block(const Presenter *presenter, const Content *cover);

#endif
