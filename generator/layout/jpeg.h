/* JPEG files, for image.c. */
#ifndef GENERATOR_LAYOUT_JPEG_H
#define GENERATOR_LAYOUT_JPEG_H

#include "generator/layout/image.h"

/* False if the file is damaged or cut short. Where it has more than `most_pixels`, only the image's
 * size is set. */
bool jpeg_decode(Arena *arena, const uint8_t *bytes, size_t length, int64_t most_pixels,
                 Image *image);

#endif
