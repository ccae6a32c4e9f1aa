/* What stands round a map: its border, measures, scale, north point and key. */
#ifndef GENERATOR_PRESENT_MAPS_MAP_MARGINS_H
#define GENERATOR_PRESENT_MAPS_MAP_MARGINS_H

#include "generator/present/maps/map_canvas.h"

/* The room that the border and its measures take round the table. */
#define MARGIN_LEFT 19.0
#define MARGIN_TOP 13.5
#define MARGIN_RIGHT 4.5
#define MARGIN_BOTTOM 4.5

#define SCALE_WIDTH 126.0
#define SCALE_HEIGHT 32.0

void margin_draw_border(const Presenter *presenter, Drawing *drawing, const MapView *view,
                        Box table);

/* The north point, the scale bar and the table's size, in a box of SCALE_WIDTH by SCALE_HEIGHT. */
void margin_draw_scale(const Presenter *presenter, Drawing *drawing, const MapView *view,
                       double scale, Point corner);

typedef struct {
    const Drawing *specimen;
    const Block *name;
    double width; /* of both, on one line */
} KeyEntry;

typedef LIST(KeyEntry) MapKey;

/* A hex of that kind, set like a word. FEATURE_KINDS leaves its room empty. */
void swatch_add(const Presenter *presenter, Rich *rich, Style style, FeatureKind kind);

MapKey key_new(const Presenter *presenter, const MapView *view);

/* In as many columns as `width` holds, ending with room for the scale, at `*scale_at`. */
NEVER_NULL Drawing *key_draw(const Presenter *presenter, Arena *arena, const MapKey *key,
                             double width, Point *scale_at);

#endif
