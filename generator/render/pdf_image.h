/* Colours and pictures in a PDF's terms. */
#ifndef GENERATOR_RENDER_PDF_IMAGE_H
#define GENERATOR_RENDER_PDF_IMAGE_H

#include "generator/layout/image.h"
#include "generator/render/pdf_file.h"

/* Cyan, magenta, yellow and black, from 0 to 255. A grey takes only black. */
void pdf_inks(Colour colour, uint8_t inks[4]);

NEVER_NULL PdfObject *pdf_image_embed(Arena *arena, PdfFile *file, const Image *image, bool cmyk);

#endif
