/* A drawing as an SVG file, at its true size. It needs no font installed. */
#ifndef GENERATOR_RENDER_SVG_H
#define GENERATOR_RENDER_SVG_H

#include "generator/layout/marks.h"
#include "rules/base/buffer.h"

/* Where nothing is drawn the picture is transparent. */
void svg_write(const Drawing *drawing, Buffer *out);

#endif
