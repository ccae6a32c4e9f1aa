#include "generator/render/png_resolution.h"

#include <libdeflate.h>
#include <math.h>
#include <png.h>
#include <string.h>

#include "generator/layout/marks.h"

enum {
    AFTER_HEADER = 33
};

/* libpng's simple interface cannot write this chunk. */
void png_add_resolution(Buffer *png, double dots) {
    png_byte chunk[21] = {0, 0, 0, 9, 'p', 'H', 'Y', 's', [16] = PNG_RESOLUTION_METER};
    const png_uint_32 to_the_metre = (png_uint_32)lround(dots * 1000 * MM);
    png_save_uint_32(chunk + 8, to_the_metre);
    png_save_uint_32(chunk + 12, to_the_metre);
    png_save_uint_32(chunk + 17, libdeflate_crc32(0, chunk + 4, 13));
    const size_t rest = png->length - AFTER_HEADER;
    buffer_add(png, chunk, sizeof chunk);
    memmove(png->bytes + AFTER_HEADER + sizeof chunk, png->bytes + AFTER_HEADER, rest);
    memcpy(png->bytes + AFTER_HEADER, chunk, sizeof chunk);
}
