/* A roster as a table, with a column for each statistic that earns one. */
#ifndef GENERATOR_PRESENT_ROSTER_BLOCKS_H
#define GENERATOR_PRESENT_ROSTER_BLOCKS_H

#include "generator/document/roster_rows.h"
#include "generator/present/presenter.h"

NEVER_NULL Block *roster_table(const Presenter *presenter, const Content *content);

#endif
