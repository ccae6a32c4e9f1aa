/* A drawing as pixels. This needs cairo, which is optional. */
#ifndef GENERATOR_RENDER_RASTER_H
#define GENERATOR_RENDER_RASTER_H

#include "generator/layout/image.h"

typedef struct Raster Raster;

/* NULL, after an error that says what to install, if there is no cairo. It lasts as long as
 * `arena`, and so must the fonts of what it draws. One thread may use it at a time. */
Raster *raster_open(Arena *arena, const Host *host, Diagnostics *diagnostics);

/* The whole drawing, stretched to that many pixels; transparent where nothing is drawn. NULL after
 * an error. image_encode_png makes a file of it. */
const Image *raster_draw(Raster *raster, Arena *arena, const Drawing *drawing, size_t width,
                         size_t height, Diagnostics *diagnostics);

#endif
