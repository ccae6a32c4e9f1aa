/* Boards at true size. */
#ifndef GENERATOR_PRESENT_MAPS_BOARD_PAGES_H
#define GENERATOR_PRESENT_MAPS_BOARD_PAGES_H

#include "generator/present/presenter.h"

/* Adds the pages of each child of `boards`: a plan and its sheets, or one large page. */
void present_boards(const Presenter *presenter, const Content *boards, Publication *publication);

#endif
