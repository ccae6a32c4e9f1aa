/* From a document's blocks to its pages: paper, margins, columns, running heads and fitting. */
#ifndef GENERATOR_COMPOSE_SHEETS_PAGES_H
#define GENERATOR_COMPOSE_SHEETS_PAGES_H

#include "generator/compose/sheets/sheet.h"

/* What a <document>'s `size` asks for, where "half" is half of `paper`. */
bool pages_parse_size(const char *name, Size paper, Size *size);

/* Composes the document, and adds its pages. */
void pages_add_document(Resolver *resolver, const Document *document, Publication *publication);

/* Adds pages that hold `sheet` in one column. */
void pages_add_sheet(Resolver *resolver, Sheet sheet, Publication *publication);

#endif
