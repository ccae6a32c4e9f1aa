/* Turning a picture upright, by what its camera noted. An orientation is from 1 (upright) to 8. */
#ifndef GENERATOR_LAYOUT_ORIENTATION_H
#define GENERATOR_LAYOUT_ORIENTATION_H

#include "generator/layout/image.h"

/* From Exif data, with or without the word "Exif" before it; 1 if it does not say. */
size_t orientation_read(const uint8_t *exif, size_t length);

/* Sets the image's size from the size as stored. */
void orientation_set_size(Image *image, size_t width, size_t height, size_t orientation);

/* Copies row `y`, as stored, to its upright place in `pixels`, which have the image's size and
 * channels. */
void orientation_store_row(const Image *image, uint8_t *pixels, const uint8_t *row, size_t y,
                           size_t orientation);

#endif
