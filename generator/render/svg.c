#include "generator/render/svg.h"

#include <math.h>

#include "generator/layout/drawing.h"
#include "generator/layout/font.h"
#include "generator/layout/image.h"
#include "generator/render/digits.h"
#include "rules/base/text.h"

enum {
    PLACES = 3,
    GLYPH_UNITS = 1000
};

typedef struct {
    Arena *arena;
    Buffer body, definitions;
    Hash ids; /* of glyphs, gradients and pictures */
    size_t id_count;
} Writer;

/* Characters that XML forbids become U+FFFD. */
static void add_escaped(Buffer *out, const char *text) {
    while (*text) {
        uint32_t character = text_next(&text);
        if (character == '<' || character == '>' || character == '&' || character == '"') {
            buffer_printf(out, "&#%u;", (unsigned)character);
        } else if (character < ' ' || character == 0xFFFE || character == 0xFFFF) {
            buffer_add_code_point(out, text_is_space(character) ? ' ' : 0xFFFD);
        } else {
            buffer_add_code_point(out, character);
        }
    }
}

/* Takes back the space after the last number. */
static void end_numbers(Buffer *out, const char *ending) {
    buffer_truncate(out, out->length - 1);
    buffer_add_string(out, ending);
}

static void add_attribute(Buffer *out, const char *name, double value) {
    buffer_printf(out, " %s=\"", name);
    digits_add(out, value, PLACES);
    end_numbers(out, "\"");
}

static void add_matrix(Buffer *out, const char *name, Transform transform) {
    const double parts[] = {transform.a, transform.b, transform.c,
                            transform.d, transform.e, transform.f};
    buffer_printf(out, " %s=\"matrix(", name);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        digits_add(out, parts[i], i < 4 ? DIGITS_MOST_PLACES : PLACES);
    }
    end_numbers(out, ")\"");
}

static void add_transform(Buffer *out, Transform transform) {
    add_matrix(out, "transform", transform);
}

static void add_opacity(Buffer *out, const char *name, double transparency) {
    if (transparency > 0) {
        add_attribute(out, name, 1 - transparency);
    }
}

void svg_add_path(Buffer *out, const Path *path, double scale, int places) {
    for (size_t i = 0; i < path->count; i++) {
        const Segment *segment = &path->items[i];
        const Point points[] = {segment->control1, segment->control2, segment->to};
        size_t first = segment->kind == SEGMENT_CURVE ? 0 : segment->kind == SEGMENT_CLOSE ? 3 : 2;
        char text[1 + 2 * COUNT_OF(points) * DIGITS_ROOM];
        char *at = text;
        *at++ = "MLCZ"[segment->kind];
        for (size_t point = first; point < COUNT_OF(points); point++) {
            at = digits_put(at, points[point].x * scale, places);
            at = digits_put(at, points[point].y * scale, places);
        }
        buffer_add(out, text, (size_t)(at - text));
    }
}

static void add_outline(Buffer *out, const Path *path, double scale, int places) {
    buffer_add_string(out, " d=\"");
    svg_add_path(out, path, scale, places);
    buffer_add_char(out, '"');
}

/* Where the id of a font's glyph, or of a picture, is kept; NULL until it has been defined. */
static void **id_slot(Writer *writer, const void *thing, uint32_t part) {
    const uintptr_t key[] = {(uintptr_t)thing, part};
    return hash_slot(&writer->ids, key, sizeof key);
}

static char *new_id(Writer *writer) {
    return arena_printf(writer->arena, "d%zu", ++writer->id_count);
}

static void add_place(Buffer *out, const char *name, double value) {
    buffer_printf(out, " %s=\"", name);
    digits_add(out, value, DIGITS_MOST_PLACES);
    end_numbers(out, "\"");
}

static const char *define_gradient(Writer *writer, const Gradient *gradient) {
    void **slot = id_slot(writer, gradient, 0);
    if (*slot) {
        return *slot;
    }
    Buffer *out = &writer->definitions;
    const bool radial = gradient->radius > 0;
    const char *element = radial ? "radialGradient" : "linearGradient";
    *slot = new_id(writer);
    buffer_printf(out, "<%s id=\"%s\" gradientUnits=\"userSpaceOnUse\"", element,
                  (const char *)*slot);
    add_place(out, radial ? "fx" : "x1", gradient->from.x);
    add_place(out, radial ? "fy" : "y1", gradient->from.y);
    add_place(out, radial ? "cx" : "x2", gradient->to.x);
    add_place(out, radial ? "cy" : "y2", gradient->to.y);
    if (radial) {
        add_place(out, "r", gradient->radius);
    }
    add_matrix(out, "gradientTransform", gradient->transform);
    buffer_add_char(out, '>');
    for (size_t i = 0; i < gradient->stop_count; i++) {
        const GradientStop *stop = &gradient->stops[i];
        buffer_printf(out, "<stop stop-color=\"#%06x\"", (unsigned)stop->colour);
        add_place(out, "offset", stop->offset);
        add_opacity(out, "stop-opacity", stop->transparency);
        buffer_add_string(out, "/>");
    }
    buffer_printf(out, "</%s>\n", element);
    return *slot;
}

static void add_colour(Writer *writer, const char *name, Colour colour, const Gradient *gradient) {
    if (gradient) {
        buffer_printf(&writer->body, " %s=\"url(#%s)\"", name, define_gradient(writer, gradient));
    } else {
        buffer_printf(&writer->body, " %s=\"#%06x\"", name, (unsigned)colour);
    }
}

static void add_pen(Buffer *out, const Paint *paint) {
    static const char *const caps[] = {[CAP_ROUND] = "round", [CAP_SQUARE] = "square"};
    static const char *const joins[] = {[JOIN_ROUND] = "round", [JOIN_BEVEL] = "bevel"};
    double pair[2];
    const PaintDetail pen = paint_pen(paint, pair);
    if (pen.cap != CAP_BUTT) {
        buffer_printf(out, " stroke-linecap=\"%s\"", caps[pen.cap]);
    }
    if (pen.join != JOIN_MITRE) {
        buffer_printf(out, " stroke-linejoin=\"%s\"", joins[pen.join]);
    }
    add_attribute(out, "stroke-width", paint->line);
    add_opacity(out, "stroke-opacity", pen.stroke_transparency);
    if (pen.mitre_limit != USUAL_MITRE_LIMIT) {
        add_attribute(out, "stroke-miterlimit", pen.mitre_limit);
    }
    if (pen.dash_count > 0) {
        buffer_add_string(out, " stroke-dasharray=\"");
        for (size_t i = 0; i < pen.dash_count; i++) {
            digits_add(out, pen.dashes[i], PLACES);
        }
        end_numbers(out, "\"");
    }
    if (pen.dash_offset != 0) {
        add_attribute(out, "stroke-dashoffset", pen.dash_offset);
    }
}

static void write_shape(Writer *writer, const Path *path, const Paint *paint) {
    Buffer *out = &writer->body;
    const PaintDetail *detail = paint_detail(paint);
    buffer_add_string(out, "<path");
    add_outline(out, path, 1, PLACES);
    if (paint->filled) {
        add_colour(writer, "fill", paint->fill, detail->fill_gradient);
        add_opacity(out, "fill-opacity", detail->fill_transparency);
        buffer_add_string(out, detail->even_odd ? " fill-rule=\"evenodd\"" : "");
    }
    if (paint->line > 0) {
        add_colour(writer, "stroke", paint->stroke, detail->stroke_gradient);
        add_pen(out, paint);
    }
    buffer_add_string(out, "/>\n");
}

static const char *define_glyph(Writer *writer, const Font *font, uint32_t glyph) {
    void **slot = id_slot(writer, font, glyph);
    if (!*slot) {
        Path outline = font_outline(writer->arena, font, glyph);
        *slot = new_id(writer);
        buffer_printf(&writer->definitions, "<path id=\"%s\"", (const char *)*slot);
        add_outline(&writer->definitions, &outline, GLYPH_UNITS, 1);
        buffer_add_string(&writer->definitions, "/>\n");
    }
    return *slot;
}

/* Outlines, so that no font is needed; and over them the words, unpainted, to search and copy. */
static void write_text(Writer *writer, const GlyphRun *run) {
    Buffer *out = &writer->body;
    double scale = run->size / GLYPH_UNITS;
    buffer_printf(out, "<g fill=\"#%06x\"", (unsigned)run->colour);
    add_transform(out, (Transform){scale, 0, 0, scale, run->origin.x, run->origin.y});
    buffer_add_char(out, '>');
    double pen = 0;
    for (size_t i = 0; i < run->glyph_count; i++) {
        const Glyph *glyph = &run->glyphs[i];
        buffer_printf(out, "<use xlink:href=\"#%s\"", define_glyph(writer, run->font, glyph->id));
        add_attribute(out, "x", round((pen + glyph->x_offset) * GLYPH_UNITS));
        if (glyph->y_offset != 0) {
            add_attribute(out, "y", -glyph->y_offset * GLYPH_UNITS);
        }
        buffer_add_string(out, "/>");
        pen += glyph->advance;
    }
    buffer_printf(out,
                  "<text font-size=\"%d\" fill-opacity=\"0\" lengthAdjust=\"spacingAndGlyphs\"",
                  GLYPH_UNITS);
    add_attribute(out, "textLength", fmax(0, round(pen * GLYPH_UNITS)));
    buffer_add_char(out, '>');
    add_escaped(out, arena_copy(out->arena, run->text, run->text_length));
    buffer_add_string(out, "</text></g>\n");
}

static void add_base64(Buffer *out, const uint8_t *bytes, size_t length) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < length; i += 3) {
        size_t count = length - i < 3 ? length - i : 3;
        uint32_t bits = 0;
        char group[] = "====";
        for (size_t j = 0; j < count; j++) {
            bits |= (uint32_t)bytes[i + j] << (16 - 8 * j);
        }
        for (size_t j = 0; j <= count; j++) {
            group[j] = digits[(bits >> (18 - 6 * j)) & 0x3F];
        }
        buffer_add(out, group, 4);
    }
}

void svg_add_picture(Buffer *out, const Image *image) {
    buffer_printf(out, "data:image/%s;base64,", image->jpeg ? "jpeg" : "png");
    if (image->jpeg) {
        add_base64(out, image->jpeg, image->jpeg_length);
    } else {
        Buffer png = {.arena = out->arena};
        image_encode_png(image, &png);
        add_base64(out, (const uint8_t *)png.bytes, png.length);
    }
}

static const char *define_picture(Writer *writer, const Image *image) {
    void **slot = id_slot(writer, image, 0);
    if (*slot) {
        return *slot;
    }
    Buffer *out = &writer->definitions;
    *slot = new_id(writer);
    buffer_printf(
        out, "<image id=\"%s\" width=\"1\" height=\"1\" preserveAspectRatio=\"none\" xlink:href=\"",
        (const char *)*slot);
    svg_add_picture(out, image);
    buffer_add_string(out, "\"/>\n");
    return *slot;
}

static void write_picture(Writer *writer, const Image *image, Box box) {
    buffer_printf(&writer->body, "<use xlink:href=\"#%s\"", define_picture(writer, image));
    add_transform(&writer->body, (Transform){box.width, 0, 0, box.height, box.x, box.y});
    buffer_add_string(&writer->body, "/>\n");
}

static void open_group(Writer *writer, const Mark *mark) {
    const Path *clip = mark->group.clip;
    buffer_add_string(&writer->body, "<g");
    add_transform(&writer->body, mark->group.transform);
    add_opacity(&writer->body, "opacity", mark->group.transparency);
    if (clip) {
        const char *id = new_id(writer);
        buffer_printf(&writer->definitions, "<clipPath id=\"%s\"><path", id);
        add_outline(&writer->definitions, clip, 1, PLACES);
        buffer_add_string(&writer->definitions,
                          mark->group.even_odd ? " clip-rule=\"evenodd\"" : "");
        buffer_add_string(&writer->definitions, "/></clipPath>\n");
        buffer_printf(&writer->body, " clip-path=\"url(#%s)\"", id);
    }
    buffer_add_string(&writer->body, ">\n");
}

static void write_drawing(Writer *writer, const Drawing *drawing) {
    for (size_t i = 0; i < drawing->marks.count; i++) {
        const Mark *mark = &drawing->marks.items[i];
        switch (mark->kind) {
        case MARK_TEXT:
            write_text(writer, &mark->text);
            break;
        case MARK_PATH:
            write_shape(writer, &mark->shape.path, &mark->shape.paint);
            break;
        case MARK_IMAGE:
            write_picture(writer, mark->picture.image, mark->picture.box);
            break;
        case MARK_GROUP:
            open_group(writer, mark);
            write_drawing(writer, mark->group.drawing);
            buffer_add_string(&writer->body, "</g>\n");
            break;
        case MARK_LINK:
        case MARK_ANCHOR:
            break;
        }
    }
}

void svg_write(const Drawing *drawing, Buffer *out) {
    Arena *arena = arena_child(out->arena);
    Writer writer = {arena, .body = {.arena = arena}, .definitions = {.arena = arena},
                     .ids = {.arena = arena}};
    write_drawing(&writer, drawing);
    buffer_add_string(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                           "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                           "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"");
    digits_add(out, drawing->width / MM, PLACES);
    end_numbers(out, "mm\" height=\"");
    digits_add(out, drawing->height / MM, PLACES);
    end_numbers(out, "mm\" viewBox=\"0 0 ");
    digits_add(out, drawing->width, PLACES);
    digits_add(out, drawing->height, PLACES);
    end_numbers(out, "\" fill=\"none\" stroke-miterlimit=\"10\">\n");
    buffer_printf(out, "<defs>\n%s</defs>\n%s</svg>\n", buffer_text(&writer.definitions),
                  buffer_text(&writer.body));
    arena_clear(arena);
}
