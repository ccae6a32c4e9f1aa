/* How a document begins: the title across the top of a sheet, or a booklet's cover. */
#ifndef GENERATOR_DOCUMENT_TITLE_PAGE_H
#define GENERATOR_DOCUMENT_TITLE_PAGE_H

#include "generator/document/content.h"
#include "generator/document/symbol.h"

#define MOST_EMBLEMS 5

struct TitlePage {
    Text title, subtitle;
    const char *kind; /* what sheet it is */

    /* The rest is of a cover. Without a picture, it has emblems. */
    const Content *picture;
    const Symbol *emblems[MOST_EMBLEMS];
    size_t emblem_count;
    const char *warning, *warning_note; /* NULL unless it is secret */
    Text author, date;
};

#endif
