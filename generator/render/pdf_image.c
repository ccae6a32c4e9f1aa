#include "generator/render/pdf_image.h"

void pdf_inks(Colour colour, uint8_t inks[4]) {
    const unsigned light[] = {(colour >> 16) & 0xFFU, (colour >> 8) & 0xFFU, colour & 0xFFU};
    unsigned brightest = 0;
    for (size_t i = 0; i < 3; i++) {
        brightest = light[i] > brightest ? light[i] : brightest;
    }
    for (size_t i = 0; i < 3; i++) {
        inks[i] = (uint8_t)(brightest ? (brightest - light[i]) * 255 / brightest : 0);
    }
    inks[3] = (uint8_t)(255 - brightest);
}

static const char *entries_for(Arena *arena, const Image *image, const char *space,
                               const char *more) {
    return arena_printf(arena,
                        "/Type/XObject/Subtype/Image/Width %zu/Height %zu/BitsPerComponent 8"
                        "/ColorSpace/Device%s%s",
                        image->width, image->height, space, more);
}

static PdfObject *embed_inks(Arena *arena, PdfFile *file, const Image *image, const char *mask) {
    size_t count = image->width * image->height;
    Arena *scratch = arena_child(arena);
    uint8_t *inks = arena_alloc(scratch, count, 4);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *pixel = image->pixels + 3 * i;
        pdf_inks((Colour)pixel[0] << 16 | (Colour)pixel[1] << 8 | pixel[2], inks + 4 * i);
    }
    PdfObject *object =
        pdf_file_stream(file, entries_for(arena, image, "CMYK", mask), inks, 4 * count, true);
    arena_clear(scratch);
    return object;
}

PdfObject *pdf_image_embed(Arena *arena, PdfFile *file, const Image *image, bool cmyk) {
    size_t count = image->width * image->height;
    const char *mask = "";
    if (image->alpha) {
        const PdfObject *alpha =
            pdf_file_stream(file, entries_for(arena, image, "Gray", ""), image->alpha, count, true);
        mask = arena_printf(arena, "/SMask %u 0 R", alpha->number);
    }
    if (cmyk && image->channels == 3) {
        return embed_inks(arena, file, image, mask);
    }
    const char *space = image->channels == 3 ? "RGB" : "Gray";
    if (image->jpeg) {
        return pdf_file_stream(file, entries_for(arena, image, space, "/Filter/DCTDecode"),
                               image->jpeg, image->jpeg_length, false);
    }
    return pdf_file_stream(file, entries_for(arena, image, space, mask), image->pixels,
                           count * image->channels, true);
}
