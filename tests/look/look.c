/* The program behind `make look-renew` and `make look-diff`.
 *
 *   look hashes                  prints the hash of every page
 *   look changes HASHES          prints the names of the pages that differ from those in the file
 *   look before NAMES FOLDER     draws the pages named in the file
 *   look after NAMES FOLDER      the same, and how each differs from its picture before
 *
 * `make look-diff` runs `hashes` and `before` in an older revision, so those two must not change.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "generator/layout/drawing.h"
#include "generator/render/raster.h"
#include "rules/base/text.h"
#include "tests/look/pinned.h"
#include "tests/support/test.h"

#define PIXELS_AN_INCH 120

typedef struct {
    const char *names, *folder, *when;
} Request;

static const char *picture_path(Arena *arena, const char *folder, const char *name,
                                const char *when) {
    char *stem = arena_string(arena, name);
    for (char *slash = strchr(stem, '/'); slash; slash = strchr(slash, '/')) {
        *slash = '.';
    }
    return arena_printf(arena, "%s/%s.%s.png", folder, stem, when);
}

static void save(Arena *arena, const Image *image, const char *path) {
    Buffer png = {.arena = arena};
    image_encode_png(image, &png);
    FILE *file = fopen(path, "wb");
    require(file);
    const size_t written = fwrite(buffer_text(&png), 1, png.length, file);
    require(fclose(file) == 0 && written == png.length);
}

/* Off the picture, it is white. */
static Colour pixel(const Image *image, size_t x, size_t y) {
    if (x >= image->width || y >= image->height) {
        return WHITE;
    }
    const uint8_t *at = image->pixels + (y * image->width + x) * image->channels;
    return image->channels == 1 ? at[0] * 0x010101U : (Colour)(at[0] << 16 | at[1] << 8 | at[2]);
}

/* Red where the page has grown lighter, blue where darker, and pale where it is the same. */
static Image difference(Arena *arena, const Image *before, const Image *after) {
    const size_t width = before->width > after->width ? before->width : after->width;
    const size_t height = before->height > after->height ? before->height : after->height;
    uint8_t *pixels = arena_alloc(arena, width * height, 3);
    for (size_t i = 0; i < width * height; i++) {
        const Colour was = pixel(before, i % width, i / width);
        const Colour is = pixel(after, i % width, i / width);
        const Colour shown = was == is                                      ? colour_tint(is, 0.15)
                             : colour_luminance(is) > colour_luminance(was) ? 0xE00000U
                                                                            : 0x0030E0U;
        pixels[3 * i] = (uint8_t)(shown >> 16);
        pixels[3 * i + 1] = (uint8_t)(shown >> 8);
        pixels[3 * i + 2] = (uint8_t)shown;
    }
    return (Image){width, height, 3, pixels};
}

static const Image *photograph(Arena *arena, const Drawing *page) {
    Diagnostics diagnostics = {.arena = arena};
    Drawing *paper = drawing_new(arena, page->width, page->height);
    draw_box(paper, (Box){0, 0, page->width, page->height}, paint_fill(WHITE));
    drawing_place(paper, page, 0, 0);
    Raster *raster = raster_open(arena, test_host(), &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    const Image *image =
        raster_draw(raster, arena, paper, (size_t)lround(page->width / INCH * PIXELS_AN_INCH),
                    (size_t)lround(page->height / INCH * PIXELS_AN_INCH), &diagnostics);
    require(image);
    return image;
}

/* NULL if there is no such file. */
static const Image *load(Arena *arena, const char *path) {
    Diagnostics diagnostics = {.arena = arena};
    const Limits limits = limits_standard();
    const FileContents png = test_host()->read(test_host(), arena, path, (size_t)1 << 28);
    return png.bytes
               ? image_decode(arena, png.bytes, png.length, (Text){path}, &limits, &diagnostics)
               : NULL;
}

static void draw_page(void *context, const char *name, const Publication *publication,
                      size_t index) {
    const Request *request = context;
    if (!text_lists(request->names, name)) {
        return;
    }
    Arena *arena = arena_new();
    const Image *before = load(arena, picture_path(arena, request->folder, name, "before"));
    const Image *image = photograph(arena, publication->pages.items[index].drawing);
    save(arena, image, picture_path(arena, request->folder, name, request->when));
    if (before && text_equal(request->when, "after")) {
        const Image changes = difference(arena, before, image);
        save(arena, &changes, picture_path(arena, request->folder, name, "difference"));
    }
    arena_free(arena);
}

static bool run(Arena *arena, int count, char **words) {
    if (count == 2 && text_equal(words[1], "hashes")) {
        printf("%s", pinned_hashes(arena));
    } else if (count == 3 && text_equal(words[1], "changes")) {
        const StringList names =
            pinned_changes(arena, pinned_read(arena, words[2]), pinned_hashes(arena));
        for (size_t i = 0; i < names.count; i++) {
            printf("%s\n", names.items[i]);
        }
    } else if (count == 4 && text_lists("before after", words[1])) {
        Request request = {pinned_read(arena, words[2]), words[3], words[1]};
        pinned_visit(draw_page, &request);
    } else {
        fprintf(stderr, "Run `make look-renew` or `make look-diff`.\n");
        return false;
    }
    return fflush(stdout) == 0;
}

int main(int count, char **words) {
    /* Outside a test, cmocka otherwise fails without a word. */
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    Arena *arena = arena_new();
    const bool done = run(arena, count, words);
    arena_free(arena);
    return done ? 0 : 1;
}
