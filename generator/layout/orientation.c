#include "generator/layout/orientation.h"

#include <string.h>

enum {
    EXIF_ORIENTATION = 0x112,
    EXIF_ENTRY = 12
};

static size_t exif_number(const uint8_t *tiff, size_t at, size_t size) {
    size_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << 8 | tiff[at + (tiff[0] == 'M' ? i : size - 1 - i)];
    }
    return number;
}

size_t orientation_read(const uint8_t *exif, size_t length) {
    if (length < 16) {
        return 1;
    }
    const uint8_t *tiff = memcmp(exif, "Exif\0", 6) == 0 ? exif + 6 : exif;
    length -= (size_t)(tiff - exif);
    size_t at = exif_number(tiff, 4, 4);
    size_t entries = at < length - 2 ? exif_number(tiff, at, 2) : 0;
    for (at += 2; entries > 0 && at + EXIF_ENTRY <= length; entries--, at += EXIF_ENTRY) {
        if (exif_number(tiff, at, 2) == EXIF_ORIENTATION) {
            size_t orientation = exif_number(tiff, at + 8, 2);
            return orientation >= 1 && orientation <= 8 ? orientation : 1;
        }
    }
    return 1;
}

void orientation_set_size(Image *image, size_t width, size_t height, size_t orientation) {
    image->width = orientation >= 5 ? height : width;
    image->height = orientation >= 5 ? width : height;
}

void orientation_store_row(const Image *image, uint8_t *pixels, const uint8_t *row, size_t y,
                           size_t orientation) {
    if (orientation == 1) {
        memcpy(pixels + y * image->width * image->channels, row, image->width * image->channels);
        return;
    }
    bool turned = orientation >= 5;
    bool from_right = orientation % 4 >= 2;
    bool from_bottom = orientation % 4 == 3 || orientation % 4 == 0;
    for (size_t x = 0; x < (turned ? image->height : image->width); x++) {
        size_t across = turned ? y : x;
        size_t down = turned ? x : y;
        across = from_right ? image->width - 1 - across : across;
        down = from_bottom ? image->height - 1 - down : down;
        memcpy(pixels + (down * image->width + across) * image->channels, row + x * image->channels,
               image->channels);
    }
}
