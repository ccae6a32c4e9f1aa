/* Sheets of cards, counters, tracks and templates. */
#ifndef GENERATOR_PRESENT_PIECES_PIECE_PAGES_H
#define GENERATOR_PRESENT_PIECES_PIECE_PAGES_H

#include "generator/document/piece_sets.h"
#include "generator/present/presenter.h"

/* Adds the pages, each with its foot. It takes the cards, so it is called once for `pieces`. */
void present_pieces(const Presenter *presenter, const Pieces *pieces, Publication *publication);

#endif
