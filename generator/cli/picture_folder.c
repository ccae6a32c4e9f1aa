#include "generator/cli/picture_folder.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "generator/render/png_resolution.h"
#include "generator/render/svg.h"
#include "rules/base/text.h"

enum {
    LONGEST_STEM = 100 /* bytes */
};

const char *unique_stem(Hash *taken, const char *words) {
    Arena *arena = taken->arena;
    Buffer stem = {.arena = arena};
    bool apart = false;
    for (const char *at = text_fold(arena, words); *at && stem.length < LONGEST_STEM;) {
        uint32_t character = text_next(&at);
        if (text_is_letter(character) || text_is_digit(character)) {
            buffer_add_string(&stem, apart && stem.length > 0 ? "-" : "");
            buffer_add_code_point(&stem, character);
            apart = false;
        } else if (character != '\'' && character != 0x2019) {
            apart = true;
        }
    }
    void **slot = hash_slot_string(taken, buffer_text(&stem));
    if (!*slot) {
        *slot = ARENA_NEW(arena, size_t);
    }
    size_t *earlier = *slot;
    /* No stem has an underscore of its own, so these cannot meet another. */
    if (++*earlier > 1) {
        buffer_printf(&stem, "_%zu", *earlier);
    }
    return buffer_text(&stem);
}

const char *piece_file_words(Arena *arena, const char *kind, const Piece *piece) {
    Buffer words = {.arena = arena};
    buffer_printf(&words, "%s %s %s", kind, piece->set ? piece->set : "", piece->name);
    if (piece->copy > 0) {
        buffer_printf(&words, " %" PRId64, piece->copy);
    }
    if (piece->part > 0) {
        buffer_printf(&words, " part %zu", piece->part + 1);
    }
    return buffer_text(&words);
}

const Drawing *face_on_paper(Arena *arena, const Drawing *face, bool round, double bleed) {
    Drawing *mount = drawing_new(arena, face->width + 2 * bleed, face->height + 2 * bleed);
    Box whole = {0, 0, mount->width, mount->height};
    if (round) {
        draw_circle(mount, box_centre(whole), whole.width / 2, paint_fill(WHITE));
    } else {
        draw_box(mount, whole, paint_fill(WHITE));
    }
    drawing_place(mount, face, bleed, bleed);
    return mount;
}

const char *pictures_add_file(PictureFolder *pictures, const char *words, const char *ending,
                              const Buffer *contents) {
    const Resolver *resolver = pictures->resolver;
    if (!limit_allows(&resolver->kit->limits, LIMIT_PAGES, (int64_t)++pictures->files,
                      "this set of pictures", resolver->diagnostics,
                      node_span(resolver->kit->root))) {
        return NULL;
    }
    Buffer name = {.arena = resolver->arena};
    buffer_add_string(&name, unique_stem(&pictures->names, words));
    if (pictures->names_by_content && !text_equal(ending, "json")) {
        buffer_printf(&name, "-%08" PRIx32,
                      (uint32_t)hash_bytes(contents->bytes, contents->length));
    }
    buffer_printf(&name, ".%s", ending);
    return folder_add(pictures->output, name.bytes, contents) ? name.bytes : NULL;
}

const char *pictures_add_pixels(PictureFolder *pictures, const char *words, const Drawing *drawing,
                                Size pixels) {
    const Resolver *resolver = pictures->resolver;
    if (!limit_allows(&resolver->kit->limits, LIMIT_PIXELS, (int64_t)(pixels.width * pixels.height),
                      "a picture at this resolution", resolver->diagnostics,
                      node_span(resolver->kit->root))) {
        return NULL;
    }
    arena_clear(pictures->scratch);
    const Image *image =
        raster_draw(pictures->raster, pictures->scratch, drawing, (size_t)pixels.width,
                    (size_t)pixels.height, resolver->diagnostics);
    if (!image) {
        return NULL;
    }
    Buffer png = {.arena = pictures->scratch};
    image_encode_png(image, &png);
    /* Rounding to whole pixels must not turn 300 dpi into 299.9. */
    const bool as_asked = fabs(pixels.width - drawing->width * pictures->dots) <= 1;
    png_add_resolution(&png, as_asked ? pictures->dots : pixels.width / drawing->width);
    return pictures_add_file(pictures, words, "png", &png);
}

const char *pictures_add_picture(PictureFolder *pictures, const char *words,
                                 const Drawing *drawing) {
    if (pictures->raster) {
        return pictures_add_pixels(pictures, words, drawing,
                                   (Size){fmax(1, round(drawing->width * pictures->dots)),
                                          fmax(1, round(drawing->height * pictures->dots))});
    }
    arena_clear(pictures->scratch);
    Buffer svg = {.arena = pictures->scratch};
    svg_write(drawing, &svg);
    return pictures_add_file(pictures, words, "svg", &svg);
}

OutputFolder *pictures_open_folder(Arena *arena, Delivery *delivery, const char *path) {
    OutputFolder *folder = folder_open(arena, delivery, path);
    const StringList names = folder_is_known(folder) ? (StringList){0} : folder_unrecorded(folder);
    const char *ending = text_equal(delivery->format, "svg") ? ".svg" : ".png";
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const char *hyphen = strchr(name, '-');
        if (hyphen && text_equal(strrchr(name, '.'), ending) &&
            text_lists("card counter back map sheet",
                       arena_copy(arena, name, (size_t)(hyphen - name)))) {
            folder_suspect(folder, name);
        }
    }
    return folder;
}
