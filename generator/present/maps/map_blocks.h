/* A CONTENT_MAP with its title, scale, key and note. Its tags are left to the caller. */
#ifndef GENERATOR_PRESENT_MAPS_MAP_BLOCKS_H
#define GENERATOR_PRESENT_MAPS_MAP_BLOCKS_H

#include "generator/present/presenter.h"

/* It is drawn to the width that it is given. */
NEVER_NULL Block *present_map(const Presenter *presenter, const Content *content);

/* As one picture, `width` points wide, on white. */
NEVER_NULL const Drawing *present_map_picture(const Presenter *presenter, const Content *content,
                                              double width);

#endif
