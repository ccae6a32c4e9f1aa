/* What tells a program the true size of a PNG. */
#ifndef GENERATOR_RENDER_PNG_RESOLUTION_H
#define GENERATOR_RENDER_PNG_RESOLUTION_H

#include "rules/base/buffer.h"

/* Adds the resolution, in pixels to the point, to a file that image_encode_png has written. */
void png_add_resolution(Buffer *png, double dots);

#endif
