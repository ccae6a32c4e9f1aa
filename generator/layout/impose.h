/* Finished pages, arranged for the press. The sources must have collected their pages (they have no
 * `take_page`), and must last as long as the publication that they go into. */
#ifndef GENERATOR_LAYOUT_IMPOSE_H
#define GENERATOR_LAYOUT_IMPOSE_H

#include "generator/layout/marks.h"

/* Adds the pages of `booklet`, two to a side of `paper` turned on its side, in the order that reads
 * right when printed on both sides (flipped on the short edge), folded and stapled. Blank pages at
 * the end make up a multiple of four. A page larger than half the paper is scaled to fit. */
void impose_saddle(Publication *into, const Publication *booklet, Size paper);

/* Adds `copies` of `part`, with one bookmark, `title`, above the first copy's own. For printing on
 * both sides, each copy starts on a fresh leaf. A link stays within its own copy. */
void impose_join(Publication *into, const Publication *part, size_t copies, const char *title);

#endif
