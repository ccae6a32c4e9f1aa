/* From a document that flows to its pages: margins, columns, running heads and fitting. */
#ifndef GENERATOR_PRESENT_PAGE_FITTING_H
#define GENERATOR_PRESENT_PAGE_FITTING_H

#include "generator/present/presenter.h"

void present_pages(Presenter *presenter, Publication *publication);

#endif
