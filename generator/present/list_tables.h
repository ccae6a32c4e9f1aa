/* The tables whose content is rows of cells. */
#ifndef GENERATOR_PRESENT_LIST_TABLES_H
#define GENERATOR_PRESENT_LIST_TABLES_H

#include "generator/present/presenter.h"

NEVER_NULL Block *outcomes_table(const Presenter *presenter, const Content *content);
NEVER_NULL Block *deck_table(const Presenter *presenter, const Content *content);
NEVER_NULL Block *pack_table(const Presenter *presenter, const Content *content);

/* With a box to tick in each row. */
NEVER_NULL Block *checklist_table(const Presenter *presenter, const Content *content);

#endif
