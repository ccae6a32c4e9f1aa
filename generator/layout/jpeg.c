#include "generator/layout/jpeg.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

enum {
    MOST_SCANS = 100, /* each is a pass over the whole picture, and a real file has about ten */
    EXIF_MARKER = JPEG_APP0 + 1,
    EXIF_ORIENTATION = 0x112,
    EXIF_ENTRY = 12,
    QUALITY = 92,
    CHUNK = 4096
};

typedef struct {
    struct jpeg_error_mgr errors; /* first, so that libjpeg's pointer to it leads here */
    struct jpeg_progress_mgr progress;
    struct jpeg_destination_mgr destination;
    struct jpeg_decompress_struct in;
    struct jpeg_compress_struct out;
    jmp_buf escape;
    const uint8_t *bytes;
    size_t length;
    int64_t most_pixels;
    Buffer encoded;
    JOCTET chunk[CHUNK];
} Codec;

_Noreturn static void give_up(j_common_ptr common) {
    if (common->err->msg_code == JERR_OUT_OF_MEMORY) {
        memory_exhausted();
    }
    longjmp(((Codec *)common->err)->escape, 1);
}

/* libjpeg only warns of missing or corrupt data, and paints the rest grey. */
static void heed_warning(j_common_ptr common, int level) {
    int code = common->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL) {
        give_up(common);
    }
}

static void count_scans(j_common_ptr common) {
    if (((Codec *)common->err)->in.input_scan_number > MOST_SCANS) {
        give_up(common);
    }
}

static size_t exif_number(const uint8_t *tiff, size_t at, size_t size) {
    size_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << 8 | tiff[at + (tiff[0] == 'M' ? i : size - 1 - i)];
    }
    return number;
}

/* How the camera was held, from 1 (upright) to 8. */
static size_t exif_orientation(jpeg_saved_marker_ptr marker) {
    while (marker && (marker->data_length < 16 || memcmp(marker->data, "Exif\0", 6) != 0)) {
        marker = marker->next;
    }
    if (!marker) {
        return 1;
    }
    const uint8_t *tiff = marker->data + 6;
    size_t length = marker->data_length - 6;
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

/* Adobe's programs store inks inverted, and say so with a marker. */
static void inks_to_light(uint8_t *row, size_t width, bool inverted) {
    unsigned flip = inverted ? 0 : 0xFF;
    for (size_t x = 0; x < width; x++) {
        unsigned white = row[4 * x + 3] ^ flip;
        for (size_t i = 0; i < 3; i++) {
            row[3 * x + i] = (uint8_t)((row[4 * x + i] ^ flip) * white / 255);
        }
    }
}

static void store_row(const Image *image, uint8_t *pixels, const uint8_t *row, size_t y,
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

static void start_chunk(j_compress_ptr out) {
    out->dest->next_output_byte = ((Codec *)out->err)->chunk;
    out->dest->free_in_buffer = CHUNK;
}

static boolean keep_full_chunk(j_compress_ptr out) {
    Codec *codec = (Codec *)out->err;
    buffer_add(&codec->encoded, codec->chunk, CHUNK);
    start_chunk(out);
    return TRUE;
}

static void keep_last_chunk(j_compress_ptr out) {
    Codec *codec = (Codec *)out->err;
    buffer_add(&codec->encoded, codec->chunk, CHUNK - out->dest->free_in_buffer);
}

/* A photograph kept as plain pixels would make a file ten times the size. */
static void encode(Codec *codec, Image *image, uint8_t *pixels) {
    struct jpeg_compress_struct *out = &codec->out;
    jpeg_create_compress(out);
    codec->destination = (struct jpeg_destination_mgr){.init_destination = start_chunk,
                                                       .empty_output_buffer = keep_full_chunk,
                                                       .term_destination = keep_last_chunk};
    out->dest = &codec->destination;
    out->image_width = (JDIMENSION)image->width;
    out->image_height = (JDIMENSION)image->height;
    out->input_components = (int)image->channels;
    out->in_color_space = image->channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_set_defaults(out);
    jpeg_set_quality(out, QUALITY, TRUE);
    jpeg_start_compress(out, TRUE);
    for (size_t y = 0; y < image->height; y++) {
        JSAMPROW row = pixels + y * image->width * image->channels;
        jpeg_write_scanlines(out, &row, 1);
    }
    jpeg_finish_compress(out);
    image->jpeg = (const uint8_t *)codec->encoded.bytes;
    image->jpeg_length = codec->encoded.length;
}

static void decode(Codec *codec, Image *image) {
    Arena *arena = codec->encoded.arena;
    struct jpeg_decompress_struct *in = &codec->in;
    jpeg_create_decompress(in);
    in->progress = &codec->progress;
    jpeg_mem_src(in, codec->bytes, (unsigned long)codec->length);
    jpeg_save_markers(in, EXIF_MARKER, 0xFFFF);
    jpeg_read_header(in, TRUE);
    size_t orientation = exif_orientation(in->marker_list);
    image->width = orientation >= 5 ? in->image_height : in->image_width;
    image->height = orientation >= 5 ? in->image_width : in->image_height;
    image->channels = in->num_components == 1 ? 1 : 3;
    if ((int64_t)in->image_width * in->image_height > codec->most_pixels) {
        return;
    }
    bool inks = in->num_components == 4;
    bool usual = orientation == 1 && !in->arith_code &&
                 (in->jpeg_color_space == JCS_YCbCr || in->jpeg_color_space == JCS_GRAYSCALE);
    in->out_color_space = inks ? JCS_CMYK : image->channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_start_decompress(in);
    uint8_t *pixels = arena_alloc(arena, image->width * image->height, image->channels);
    JSAMPROW row = arena_alloc(arena, in->output_width, 4);
    for (size_t y = 0; y < in->output_height; y++) {
        jpeg_read_scanlines(in, &row, 1);
        if (inks) {
            inks_to_light(row, in->output_width, in->saw_Adobe_marker);
        }
        store_row(image, pixels, row, y, orientation);
    }
    jpeg_finish_decompress(in);
    image->pixels = pixels;
    if (usual) {
        image->jpeg = arena_copy(arena, codec->bytes, codec->length);
        image->jpeg_length = codec->length;
    } else {
        encode(codec, image, pixels);
    }
}

static void release_codec(void *thing) {
    Codec *codec = thing;
    jpeg_destroy_decompress(&codec->in);
    jpeg_destroy_compress(&codec->out);
}

static bool try_to_decode(Codec *codec, Image *image) {
    if (setjmp(codec->escape)) {
        return false;
    }
    decode(codec, image);
    return true;
}

bool jpeg_decode(Arena *arena, const uint8_t *bytes, size_t length, int64_t most_pixels,
                 Image *image) {
    Arena *scratch = arena_child(arena);
    Codec *codec = ARENA_NEW(scratch, Codec);
    arena_on_free(scratch, release_codec, codec);
    *codec = (Codec){
        .bytes = bytes, .length = length, .most_pixels = most_pixels, .encoded = {.arena = arena}};
    codec->in.err = codec->out.err = jpeg_std_error(&codec->errors);
    codec->errors.error_exit = give_up;
    codec->errors.emit_message = heed_warning;
    codec->progress.progress_monitor = count_scans;
    bool whole = try_to_decode(codec, image);
    arena_clear(scratch);
    return whole;
}
