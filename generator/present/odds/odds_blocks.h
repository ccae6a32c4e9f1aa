/* Charts and odds as blocks, in the presenter's arena. Their `tags` are the caller's to print. */
#ifndef GENERATOR_PRESENT_ODDS_ODDS_BLOCKS_H
#define GENERATOR_PRESENT_ODDS_ODDS_BLOCKS_H

#include "generator/present/presenter.h"

NEVER_NULL Block *present_chart(const Presenter *presenter, const Content *chart);
NEVER_NULL Block *present_odds(const Presenter *presenter, const Content *odds);

/* In type of `style`. */
NEVER_NULL Block *present_card_odds(const Presenter *presenter, const Content *odds, Style style);

#endif
