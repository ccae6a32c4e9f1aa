/* Which part of the source made each part of a page, for the editor. A hotspot is an anchor with a
 * box and a place but no name, so it paints nothing. None is made unless it is asked for. */
#ifndef GENERATOR_LAYOUT_HOTSPOTS_H
#define GENERATOR_LAYOUT_HOTSPOTS_H

#include "generator/layout/typesetter.h"

/* From now on, what this typesetter sets leaves hotspots. */
void hotspots_start(Typesetter *typesetter);
bool hotspots_wanted(const Typesetter *typesetter);

/* Does nothing before hotspots_start, or if `place` is nowhere. */
void draw_hotspot(const Typesetter *typesetter, Drawing *drawing, Box box, Span place);

/* The same for all of the drawing. */
void drawing_hotspot(const Typesetter *typesetter, Drawing *drawing, Span place);

bool mark_is_hotspot(const Mark *mark);

#endif
