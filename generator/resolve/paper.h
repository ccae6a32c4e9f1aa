/* Sizes of paper and of cards, as an author writes them. */
#ifndef GENERATOR_RESOLVE_PAPER_H
#define GENERATOR_RESOLVE_PAPER_H

#include "generator/layout/marks.h"

#define PAPER_A4 ((Size){210 * MM, 297 * MM})
#define PAPER_LETTER ((Size){8.5 * INCH, 11 * INCH})
#define PAPER_LEGAL ((Size){8.5 * INCH, 14 * INCH})

/* "70mm x 100mm", or "70 x 100mm" with one unit for both. */
bool size_parse(const char *typed, Size *size);

/* a4, letter, legal and so on in any letter case, or a size as above that is fit for a page. */
bool paper_parse(const char *name, Size *size);

/* The same for a <document>'s `size`, where "half" is half of `paper`. */
bool paper_parse_page(const char *name, Size paper, Size *size);

#endif
