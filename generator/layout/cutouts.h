/* Things of many sizes to be cut out, packed onto few pages. */
#ifndef GENERATOR_LAYOUT_CUTOUTS_H
#define GENERATOR_LAYOUT_CUTOUTS_H

#include "generator/layout/cutting.h"

typedef struct {
    const Drawing *front;
    const Drawing *back; /* for the other side of the paper; or NULL */
    bool upright;        /* turn it only if nothing else will do */
} Cutout;

typedef LIST(Cutout) Cutouts;

/* Whether it fits a page, one way or the other. */
bool cutout_fits(const CuttingSheet *sheet, Size size);

#define CUTOUT_SPACING (3 * MM)

typedef LIST(struct CutoutPage *) CutoutPages;

/* Each cutout must fit; those that come first get the best places. */
CutoutPages cutouts_pack(Arena *arena, const CuttingSheet *sheet, Cutouts cutouts);

/* Adds a page for each leaf, or two if the sheet is two-sided. */
void cutout_pages_print(const CuttingSheet *sheet, CutoutPages leaves, Publication *publication);

#define TILE_TAB (10 * MM)
#define TILE_CAPTION 11.0

/* How a drawing that fits no page is cut into equal parts. */
typedef struct {
    size_t columns, rows;
    Size part;
    bool overlaps; /* a tab shows what the next part will cover, and is not grey */
} Tiling;

/* For parts that stand upright in `room`; and for parts that may be turned on a sheet. */
Tiling tiling_within(Size whole, Size room);
Tiling tiling_plan(const CuttingSheet *sheet, Size whole);

/* One part, counting along the rows, with TILE_CAPTION left empty below it. Where another part
 * follows it has a tab to glue that to, and both have marks that meet. NULL if the part is empty.
 */
Drawing *tiling_part(Arena *arena, const Tiling *tiling, const Drawing *whole, size_t index);

#endif
