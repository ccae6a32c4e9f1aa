/* From the document's tree to blocks. */
#ifndef GENERATOR_PRESENT_CONTENT_BLOCKS_H
#define GENERATOR_PRESENT_CONTENT_BLOCKS_H

#include "generator/present/presenter.h"

/* With its tags. */
NEVER_NULL Block *present_content(const Presenter *presenter, const Content *content);

#endif
