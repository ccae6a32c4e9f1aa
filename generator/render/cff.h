/* The Compact Font Format, as far as embedding needs it. */
#ifndef GENERATOR_RENDER_CFF_H
#define GENERATOR_RENDER_CFF_H

#include <stddef.h>
#include <stdint.h>

/* A PDF reaches the glyphs of a CID-keyed font, as most Chinese and Japanese ones are, through its
 * charset. This rewrites that in place so that each CID is its glyph's number. It leaves any other
 * font alone. */
void cff_number_plainly(uint8_t *bytes, size_t length);

#endif
