/* A map and its signs as pictures, for an editor to draw on. */
#ifndef GENERATOR_PRESENT_MAPS_MAP_PICTURE_H
#define GENERATOR_PRESENT_MAPS_MAP_PICTURE_H

#include "generator/document/map_view.h"
#include "generator/present/presenter.h"

typedef struct {
    const Drawing *drawing;
    Box table; /* where the table, or the board, lies in it */
} MapPicture;

/* As present_map_picture. */
MapPicture map_picture(const Presenter *presenter, const Content *content, double width);

/* What a key shows for a feature like that. */
NEVER_NULL const Drawing *map_sign_picture(const Presenter *presenter, const Feature *example,
                                           bool on_board);

#endif
