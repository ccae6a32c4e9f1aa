/* A drawing as an SVG file, at its true size. It needs no font installed. */
#ifndef GENERATOR_RENDER_SVG_H
#define GENERATOR_RENDER_SVG_H

#include "generator/layout/marks.h"
#include "rules/base/buffer.h"

/* Where nothing is drawn the picture is transparent. */
void svg_write(const Drawing *drawing, Buffer *out);

/* A path in SVG's notation, magnified by `scale` and to that many decimals. */
void svg_add_path(Buffer *out, const Path *path, double scale, int places);

/* A picture as a `data:` address. */
void svg_add_picture(Buffer *out, const Image *image);

#endif
