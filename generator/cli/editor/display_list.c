#include "generator/cli/editor/display_list.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "generator/cli/json.h"
#include "generator/layout/drawing.h"
#include "generator/layout/font.h"
#include "generator/layout/image.h"
#include "generator/render/digits.h"
#include "generator/render/svg.h"
#include "rules/base/hash.h"

enum {
    PLACES = 3,
    GLYPH_UNITS = 2000 /* to the em */
};

typedef struct {
    const char *key;
    bool *outlined; /* for each glyph */
    Buffer outlines;
} ListedFont;

struct DisplayList {
    Arena *arena, *scratch;
    Hash by_address; /* a font's ListedFont, and the key of a picture or of a shared drawing */
    Hash fonts_by_key, written, held;
    LIST(ListedFont *) fonts;
    Buffer pictures, drawings;
};

DisplayList *display_list_new(Arena *arena, StringList held) {
    DisplayList *list = ARENA_NEW(arena, DisplayList);
    *list = (DisplayList){arena,
                          arena_child(arena),
                          {.arena = arena},
                          {.arena = arena},
                          {.arena = arena},
                          .held.arena = arena,
                          .pictures.arena = arena,
                          .drawings.arena = arena};
    for (size_t i = 0; i < held.count; i++) {
        const size_t length = strcspn(held.items[i], ":");
        *hash_slot(&list->held, held.items[i], length) =
            arena_string(arena, held.items[i] + length);
    }
    return list;
}

void display_add_numbers(Buffer *out, const double *numbers, size_t count, int places) {
    for (size_t i = 0; i < count; i++) {
        char text[DIGITS_ROOM + 1];
        char *end = digits_put(text, numbers[i], places);
        char *start = text + (*text == '-');
        if (*start == '.') { /* JSON wants the nought */
            memmove(start + 1, start, (size_t)(end++ - start));
            *start = '0';
        }
        end[-1] = ',';
        buffer_add(out, text, (size_t)(end - text));
    }
}

void display_close(Buffer *out, const char *ending) {
    if (out->length > 0 && out->bytes[out->length - 1] == ',') {
        buffer_truncate(out, out->length - 1);
    }
    buffer_add_string(out, ending);
}

/* `opening` is such as `"line":`. */
static void add_number(Buffer *out, const char *opening, double number) {
    buffer_add_string(out, opening);
    display_add_numbers(out, &number, 1, PLACES);
}

static void add_array(Buffer *out, const char *opening, const double *numbers, size_t count,
                      int places) {
    buffer_add_string(out, opening);
    buffer_add_char(out, '[');
    display_add_numbers(out, numbers, count, places);
    display_close(out, "],");
}

static void add_box(Buffer *out, Box box) {
    add_array(out, "\"box\":", (const double[]){box.x, box.y, box.width, box.height}, 4, 2);
}

static void add_transform(Buffer *out, Transform by) {
    add_array(out, "\"transform\":", (const double[]){by.a, by.b, by.c, by.d, by.e, by.f}, 6,
              DIGITS_MOST_PLACES);
}

static void add_path(Buffer *out, const char *opening, const Path *path, double scale, int places) {
    buffer_add_string(out, opening);
    buffer_add_char(out, '"');
    svg_add_path(out, path, scale, places);
    buffer_add_string(out, "\",");
}

static void add_colour(Buffer *out, Colour colour, double transparency) {
    const uint32_t all = colour << 8 | (uint32_t)lround(255 * (1 - transparency));
    char text[] = "\"#rrggbbaa\",";
    for (unsigned i = 0; i < 8; i++) {
        text[2 + i] = "0123456789abcdef"[all >> (28 - 4 * i) & 0xFU];
    }
    buffer_add_string(out, text);
}

static void add_key(Buffer *out, const char *opening, const char *key) {
    buffer_add_string(out, opening);
    json_add_string(out, key);
    buffer_add_char(out, ',');
}

static char *key_of(Arena *arena, const uint64_t *parts, size_t count) {
    return arena_printf(arena, "%012" PRIx64, hash_bytes(parts, count * sizeof *parts) >> 16);
}

static void **slot_of(DisplayList *list, const void *thing) {
    return hash_slot(&list->by_address, (const void *)&thing, sizeof thing);
}

static void note_held_glyphs(const DisplayList *list, ListedFont *font, size_t count) {
    const char *held = hash_get_string(&list->held, font->key);
    for (size_t i = 0; held && *held && i < count && held[1 + i / 4]; i++) {
        font->outlined[i] = (unsigned)(held[1 + i / 4] - 'a') >> i % 4 & 1U;
    }
}

/* Each part of a player's file opens the fonts anew. */
static ListedFont *listed_font(DisplayList *list, const Font *font) {
    void **own = slot_of(list, font);
    if (!*own) {
        const char *key = key_of(list->arena, &(uint64_t){font_fingerprint(font)}, 1);
        void **same = hash_slot_string(&list->fonts_by_key, key);
        if (!*same) {
            ListedFont *fresh = ARENA_NEW(list->arena, ListedFont);
            *fresh = (ListedFont){
                key, ARENA_ARRAY(list->arena, bool, font->glyph_count), {.arena = list->arena}};
            note_held_glyphs(list, fresh, font->glyph_count);
            LIST_PUSH(list->arena, list->fonts, fresh);
            *same = fresh;
        }
        *own = *same;
    }
    return *own;
}

static void outline_glyph(DisplayList *list, ListedFont *listed, const Font *font, uint32_t glyph) {
    if (glyph < font->glyph_count && !listed->outlined[glyph]) {
        listed->outlined[glyph] = true;
        const Path outline = font_outline(list->scratch, font, glyph);
        add_path(&listed->outlines, arena_printf(list->scratch, "\"%u\":", (unsigned)glyph),
                 &outline, GLYPH_UNITS, 0);
    }
}

static void add_text(DisplayList *list, Buffer *out, const GlyphRun *run) {
    ListedFont *font = listed_font(list, run->font);
    add_key(out, "{\"words\":", arena_copy(list->scratch, run->text, run->text_length));
    add_key(out, "\"font\":", font->key);
    buffer_add_string(out, "\"fill\":");
    add_colour(out, run->colour, 0);
    add_array(out, "\"line\":",
              (const double[]){run->origin.x, run->origin.y, glyph_run_width(run), run->size}, 4,
              2);
    buffer_add_string(out, "\"glyphs\":[");
    double pen = 0;
    for (size_t i = 0; i < run->glyph_count; i++) {
        const Glyph *glyph = &run->glyphs[i];
        const double numbers[] = {glyph->id, (pen + glyph->x_offset) * GLYPH_UNITS,
                                  -glyph->y_offset * GLYPH_UNITS};
        outline_glyph(list, font, run->font, glyph->id);
        display_add_numbers(out, numbers, COUNT_OF(numbers), 0);
        pen += glyph->advance;
    }
    display_close(out, "]},");
}

static void add_ink(Buffer *out, const char *opening, Colour colour, const Gradient *gradient,
                    double transparency) {
    buffer_add_string(out, opening);
    if (!gradient) {
        add_colour(out, colour, transparency);
        return;
    }
    const double ends[] = {gradient->from.x, gradient->from.y, gradient->to.x, gradient->to.y,
                           gradient->radius};
    add_array(out, "{\"ends\":", ends, COUNT_OF(ends), DIGITS_MOST_PLACES);
    add_transform(out, gradient->transform);
    buffer_add_string(out, "\"stops\":[");
    for (size_t i = 0; i < gradient->stop_count; i++) {
        const GradientStop *stop = &gradient->stops[i];
        add_number(out, "[", stop->offset);
        add_colour(out, stop->colour, 1 - (1 - stop->transparency) * (1 - transparency));
        display_close(out, "],");
    }
    display_close(out, "]},");
}

static void add_pen(Buffer *out, const Paint *paint) {
    double pair[2];
    const PaintDetail pen = paint_pen(paint, pair);
    add_ink(out, "\"stroke\":", paint->stroke, pen.stroke_gradient, pen.stroke_transparency);
    add_array(out, "\"pen\":",
              (const double[]){paint->line, pen.cap, pen.join, pen.mitre_limit, pen.dash_offset}, 5,
              DIGITS_MOST_PLACES);
    if (pen.dash_count > 0) {
        add_array(out, "\"dashes\":", pen.dashes, pen.dash_count, DIGITS_MOST_PLACES);
    }
}

static void add_shape(Buffer *out, const Mark *mark) {
    const Paint *paint = &mark->shape.paint;
    const PaintDetail *detail = paint_detail(paint);
    add_path(out, "{\"path\":", &mark->shape.path, 1, PLACES);
    add_box(out, mark_bounds(mark));
    if (paint->filled) {
        add_ink(out, "\"fill\":", paint->fill, detail->fill_gradient, detail->fill_transparency);
        buffer_add_string(out, detail->even_odd ? "\"rule\":\"evenodd\"," : "");
    }
    if (paint->line > 0) {
        add_pen(out, paint);
    }
    display_close(out, "},");
}

static const char *picture_key(DisplayList *list, const Image *image) {
    void **slot = slot_of(list, image);
    if (*slot) {
        return *slot;
    }
    const size_t area = image->width * image->height;
    const uint64_t parts[] = {image->width,
                              image->jpeg ? hash_bytes(image->jpeg, image->jpeg_length)
                                          : hash_bytes(image->pixels, area * image->channels),
                              hash_bytes(image->alpha, image->alpha ? area : 0)};
    const char *key = *slot = key_of(list->arena, parts, COUNT_OF(parts));
    if (hash_add(&list->written, key, strlen(key))) {
        buffer_printf(&list->pictures, "\"%s\":\"", key);
        if (!hash_get_string(&list->held, key)) {
            svg_add_picture(&list->pictures, image);
        }
        buffer_add_string(&list->pictures, "\",");
    }
    return key;
}

static void add_marks(DisplayList *list, Buffer *out, const Drawing *drawing);

static const char *drawing_key(DisplayList *list, const Drawing *drawing) {
    const char *known = *slot_of(list, drawing);
    if (known) {
        return known;
    }
    Buffer marks = {.arena = list->scratch};
    add_marks(list, &marks, drawing);
    char *key = key_of(list->arena, &(uint64_t){hash_bytes(marks.bytes, marks.length)}, 1);
    *slot_of(list, drawing) = key;
    if (hash_add(&list->written, key, strlen(key))) {
        buffer_printf(&list->drawings, "\"%s\":", key);
        buffer_add(&list->drawings, marks.bytes, marks.length);
        buffer_add_char(&list->drawings, ',');
    }
    return key;
}

static void add_group(DisplayList *list, Buffer *out, const Mark *mark) {
    buffer_add_char(out, '{');
    add_transform(out, mark->group.transform);
    if (mark->group.clip) {
        add_path(out, "\"clip\":", mark->group.clip, 1, PLACES);
        buffer_add_string(out, mark->group.even_odd ? "\"rule\":\"evenodd\"," : "");
    }
    if (mark->group.transparency > 0) {
        add_number(out, "\"opacity\":", 1 - mark->group.transparency);
    }
    if (mark->group.drawing->shared) {
        add_key(out, "\"marks\":", drawing_key(list, mark->group.drawing));
    } else {
        buffer_add_string(out, "\"marks\":");
        add_marks(list, out, mark->group.drawing);
    }
    display_close(out, "},");
}

static void add_marks(DisplayList *list, Buffer *out, const Drawing *drawing) {
    buffer_add_char(out, '[');
    for (size_t i = 0; i < drawing->marks.count; i++) {
        const Mark *mark = &drawing->marks.items[i];
        switch (mark->kind) {
        case MARK_TEXT:
            add_text(list, out, &mark->text);
            break;
        case MARK_PATH:
            add_shape(out, mark);
            break;
        case MARK_IMAGE:
            add_key(out, "{\"picture\":", picture_key(list, mark->picture.image));
            add_box(out, mark->picture.box);
            display_close(out, "},");
            break;
        case MARK_GROUP:
            add_group(list, out, mark);
            break;
        case MARK_LINK:
        case MARK_ANCHOR:
            break;
        }
    }
    display_close(out, "]");
}

void display_list_add(DisplayList *list, Buffer *out, const Drawing *drawing) {
    add_marks(list, out, drawing);
    arena_clear(list->scratch);
}

static void add_members(Buffer *out, const char *name, const Buffer *members) {
    buffer_printf(out, "\"%s\":{", name);
    buffer_add(out, buffer_text(members), members->length);
    display_close(out, "},");
}

void display_list_finish(const DisplayList *list, Buffer *out) {
    buffer_add_string(out, "\"fonts\":{");
    for (size_t i = 0; i < list->fonts.count; i++) {
        add_members(out, list->fonts.items[i]->key, &list->fonts.items[i]->outlines);
    }
    display_close(out, "},");
    add_members(out, "pictures", &list->pictures);
    add_members(out, "drawings", &list->drawings);
    display_close(out, "");
}
