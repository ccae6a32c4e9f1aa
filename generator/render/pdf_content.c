/* PDF's y runs up the page, so every y is written negated, from an origin at the top left. */
#include "generator/render/pdf_content.h"

#include <math.h>
#include <string.h>

#include "generator/layout/geometry.h"
#include "generator/render/digits.h"
#include "generator/render/pdf_font.h"
#include "generator/render/pdf_image.h"

enum {
    PAGE_PLACES = 2, /* a 7,200th of an inch */
    FINE_PLACES = 4, /* for what may be enlarged */
    LINE_ROOM = 8 * DIGITS_ROOM,
    /* A group of this many marks gets an origin of its own, so that its like compress well. */
    MANY_MARKS = 12,
    DEEPEST_ORIGIN = 6
};

#define UNKNOWN_COLOUR 0xFFFFFFFFU

/* A font, image or form. Its name in a stream is R and its object's number. */
typedef struct {
    PdfObject *object;
    PdfFont *subset;  /* if it is a font */
    size_t listed_by; /* the latest stream to list it */
} Resource;

struct PdfContent {
    Arena *arena;
    PdfFile *file;
    bool cmyk, met_links;
    Hash resources;    /* by the address of the font, image or drawing */
    Hash dictionaries; /* of resources, by their entries */
    LIST(Resource *) fonts;
    Buffer operators; /* of the page, and after them those of any form being written */
    Arena *scratch;
    size_t stream_count;
};

/* What the viewer has been told, so that it is not told again. */
typedef struct {
    Colour fill, stroke;
    double line, dash, gap;
    int round;
    Resource *font;
    double size;
    Point offset;
    int places, depth;
} State;

typedef struct {
    PdfContent *content;
    Buffer *out;
    size_t serial;
    Buffer fonts, objects;
    State state;
    bool in_text;
    Point line_start;
} Stream;

static void write_drawing(Stream *stream, const Drawing *drawing);

static char *put(char *at, const char *text) {
    while (*text) {
        *at++ = *text++;
    }
    return at;
}

static void emit(Stream *stream, const char *line, const char *end) {
    buffer_add(stream->out, line, (size_t)(end - line));
}

static void operate(Stream *stream, const double *operands, size_t count, int places,
                    const char *name) {
    char line[LINE_ROOM];
    char *at = line;
    for (size_t i = 0; i < count; i++) {
        at = digits_put(at, operands[i], places);
    }
    emit(stream, line, put(at, name));
}

static char *put_point(const Stream *stream, char *at, Point point) {
    const State *state = &stream->state;
    at = digits_put(at, point.x + state->offset.x, state->places);
    return digits_put(at, -point.y - state->offset.y, state->places);
}

static void write_colour(Stream *stream, Colour colour, bool stroke) {
    Colour *current = stroke ? &stream->state.stroke : &stream->state.fill;
    if (*current == colour) {
        return;
    }
    *current = colour;
    double parts[4] = {((colour >> 16) & 0xFFU) / 255.0, ((colour >> 8) & 0xFFU) / 255.0,
                       (colour & 0xFFU) / 255.0};
    if (stream->content->cmyk) {
        uint8_t inks[4];
        pdf_inks(colour, inks);
        for (size_t i = 0; i < 4; i++) {
            parts[i] = inks[i] / 255.0;
        }
        operate(stream, parts, 4, 3, stroke ? "K\n" : "k\n");
    } else if (colour == (colour & 0xFFU) * 0x010101U) {
        operate(stream, parts, 1, 3, stroke ? "G\n" : "g\n");
    } else {
        operate(stream, parts, 3, 3, stroke ? "RG\n" : "rg\n");
    }
}

static void write_pen(Stream *stream, const Paint *paint) {
    State *state = &stream->state;
    write_colour(stream, paint->stroke, true);
    if (state->line != paint->line) {
        state->line = paint->line;
        operate(stream, &paint->line, 1, FINE_PLACES, "w\n");
    }
    if (state->round != paint->round) {
        state->round = paint->round;
        buffer_add_string(stream->out, paint->round ? "1 J 1 j\n" : "0 J 0 j\n");
    }
    double dash = paint->dash > 0 ? paint->dash : 0;
    double gap = paint->gap > 0 ? paint->gap : dash;
    if (state->dash != dash || state->gap != gap) {
        state->dash = dash;
        state->gap = gap;
        buffer_add_char(stream->out, '[');
        operate(stream, (const double[]){dash, gap}, gap > 0 ? 2 : 0, FINE_PLACES, "]0 d\n");
    }
}

static void end_text(Stream *stream) {
    if (stream->in_text) {
        stream->in_text = false;
        buffer_add_string(stream->out, "ET\n");
    }
}

static bool is_box(const Path *path) {
    const Segment *s = path->items;
    return path->count == 5 && s[1].kind == SEGMENT_LINE && s[2].kind == SEGMENT_LINE &&
           s[3].kind == SEGMENT_LINE && s[4].kind == SEGMENT_CLOSE && s[0].to.y == s[1].to.y &&
           s[1].to.x == s[2].to.x && s[2].to.y == s[3].to.y && s[3].to.x == s[0].to.x;
}

static void write_outline(Stream *stream, const Path *path) {
    static const char *const operators[] = {[SEGMENT_MOVE] = "m\n",
                                            [SEGMENT_LINE] = "l\n",
                                            [SEGMENT_CURVE] = "c\n",
                                            [SEGMENT_CLOSE] = "h\n"};
    char line[LINE_ROOM];
    if (is_box(path)) {
        Point near = path->items[0].to;
        Point far = path->items[2].to;
        char *at = digits_put(put_point(stream, line, near), far.x - near.x, stream->state.places);
        emit(stream, line, put(digits_put(at, near.y - far.y, stream->state.places), "re\n"));
        return;
    }
    for (size_t i = 0; i < path->count; i++) {
        const Segment *segment = &path->items[i];
        char *at = line;
        if (segment->kind == SEGMENT_CURVE) {
            at = put_point(stream, put_point(stream, at, segment->control1), segment->control2);
        }
        if (segment->kind != SEGMENT_CLOSE) {
            at = put_point(stream, at, segment->to);
        }
        emit(stream, line, put(at, operators[segment->kind]));
    }
}

static void write_shape(Stream *stream, const Path *path, const Paint *paint) {
    bool stroked = paint->line > 0;
    if (path->count == 0 || (!stroked && !paint->filled)) {
        return;
    }
    end_text(stream);
    if (paint->filled) {
        write_colour(stream, paint->fill, false);
    }
    if (stroked) {
        write_pen(stream, paint);
    }
    write_outline(stream, path);
    const char *filling = stroked ? "B\n" : "f\n";
    buffer_add_string(stream->out, paint->filled ? filling : "S\n");
}

static Resource *find_resource(PdfContent *content, const void *thing) {
    void **slot = hash_slot(&content->resources, &thing, sizeof thing);
    if (!*slot) {
        *slot = ARENA_NEW(content->arena, Resource);
    }
    return *slot;
}

/* A form's stream may come between two uses by a page, so the page may be asked twice. */
static void write_name(Stream *stream, Resource *resource) {
    char name[2 + DIGITS_ROOM + 1];
    char *end = digits_put(put(name, "/R"), resource->object->number, 0);
    *end = '\0';
    emit(stream, name, end);
    if (resource->listed_by != stream->serial) {
        Buffer *list = resource->subset ? &stream->fonts : &stream->objects;
        if (resource->listed_by < stream->serial || !strstr(buffer_text(list), name)) {
            buffer_printf(list, "%s%u 0 R", name, resource->object->number);
        }
        resource->listed_by = stream->serial;
    }
}

static void write_font(Stream *stream, const GlyphRun *run) {
    State *state = &stream->state;
    bool same_font = state->font && state->font->subset->font == run->font;
    if (same_font && state->size == run->size) {
        return;
    }
    PdfContent *content = stream->content;
    Resource *resource = same_font ? state->font : find_resource(content, run->font);
    if (!resource->object) {
        resource->object = pdf_file_object(content->file, NULL);
        resource->subset = pdf_font_new(content->arena, run->font);
        LIST_PUSH(content->arena, content->fonts, resource);
    }
    state->font = resource;
    state->size = run->size;
    write_name(stream, resource);
    operate(stream, &run->size, 1, FINE_PLACES, "Tf\n");
}

static char *put_string_byte(char *at, unsigned byte) {
    if (byte == '(' || byte == ')' || byte == '\\' || byte == '\r') {
        *at++ = '\\';
    }
    *at++ = (char)(byte == '\r' ? 'r' : byte);
    return at;
}

static void write_glyphs(Stream *stream, const GlyphRun *run) {
    char line[4 * LINE_ROOM];
    char *at = put(line, "[(");
    double ahead = 0; /* of where the next glyph belongs, in thousandths of an em */
    float rise = 0;
    for (size_t i = 0; i < run->glyph_count; i++) {
        const Glyph *glyph = &run->glyphs[i];
        if (at > line + sizeof line - LINE_ROOM) {
            emit(stream, line, at);
            at = line;
        }
        if (glyph->y_offset != rise) {
            rise = glyph->y_offset;
            at = put(digits_put(put(at, ")]TJ "), rise * run->size, FINE_PLACES), "Ts[(");
        }
        double excess = ahead - 1000.0 * glyph->x_offset;
        if (fabs(excess) >= 1) {
            ahead -= digits_round(excess, 0);
            at = put(digits_put(put(at, ")"), excess, 0) - 1, "(");
        }
        const PdfGlyph *known = pdf_font_glyph(stream->state.font->subset, run, i);
        at = put_string_byte(put_string_byte(at, known->code >> 8U), known->code & 0xFFU);
        ahead += 1000 * (known->advance - glyph->advance);
    }
    emit(stream, line, put(at, rise != 0 ? ")]TJ 0 Ts\n" : ")]TJ\n"));
}

static void write_text(Stream *stream, const GlyphRun *run) {
    const State *state = &stream->state;
    if (run->glyph_count == 0) {
        return;
    }
    if (!stream->in_text) {
        stream->in_text = true;
        stream->line_start = (Point){0, 0};
        buffer_add_string(stream->out, "BT\n");
    }
    write_colour(stream, run->colour, false);
    write_font(stream, run);
    Point start = {digits_round(run->origin.x + state->offset.x, state->places),
                   digits_round(-run->origin.y - state->offset.y, state->places)};
    const double move[] = {start.x - stream->line_start.x, start.y - stream->line_start.y};
    stream->line_start = start;
    operate(stream, move, 2, state->places, "Td");
    write_glyphs(stream, run);
}

/* Saves the state and changes the space. The caller restores both, with `leave`. */
static void enter(Stream *stream, Transform transform) {
    State *state = &stream->state;
    end_text(stream);
    buffer_add_string(stream->out, "q ");
    operate(stream, (const double[]){transform.a, -transform.b, -transform.c, transform.d}, 4,
            DIGITS_MOST_PLACES, "");
    char line[LINE_ROOM];
    emit(stream, line, put(put_point(stream, line, (Point){transform.e, transform.f}), "cm\n"));
    state->offset = (Point){0, 0};
    state->depth++;
    if (fmax(fabs(transform.a) + fabs(transform.b), fabs(transform.c) + fabs(transform.d)) > 1.5) {
        state->places = FINE_PLACES;
    }
}

static void leave(Stream *stream, const State *saved) {
    end_text(stream);
    buffer_add_string(stream->out, "Q\n");
    stream->state = *saved;
}

static void write_picture(Stream *stream, const Image *image, Box box) {
    PdfContent *content = stream->content;
    Resource *resource = find_resource(content, image);
    if (!resource->object) {
        resource->object = pdf_image_embed(content->arena, content->file, image, content->cmyk);
    }
    State saved = stream->state;
    enter(stream, (Transform){box.width, 0, 0, box.height, box.x, box.y + box.height});
    write_name(stream, resource);
    buffer_add_string(stream->out, "Do\n");
    leave(stream, &saved);
}

/* A form inherits whatever state it is placed in, so a stream starts by knowing nothing. */
static Stream stream_open(PdfContent *content, int places) {
    return (Stream){content,
                    &content->operators,
                    ++content->stream_count,
                    .fonts = {.arena = content->scratch},
                    .objects = {.arena = content->scratch},
                    .state = {UNKNOWN_COLOUR, UNKNOWN_COLOUR, -1, -1, -1, -1, .places = places}};
}

/* Returns the dictionary of what the stream names. */
static const PdfObject *stream_close(Stream *stream) {
    PdfContent *content = stream->content;
    end_text(stream);
    const char *entries = arena_printf(content->scratch, "/Font<<%s>>/XObject<<%s>>",
                                       buffer_text(&stream->fonts), buffer_text(&stream->objects));
    void **slot = hash_slot_string(&content->dictionaries, entries);
    if (!*slot) {
        *slot = pdf_file_object(content->file, arena_string(content->arena, entries));
    }
    return *slot;
}

/* Marks may lie outside a drawing's size, so a form's box holds everything. */
static PdfObject *embed_form(PdfContent *content, const Drawing *drawing) {
    size_t start = content->operators.length;
    Stream stream = stream_open(content, FINE_PLACES);
    write_drawing(&stream, drawing);
    const char *entries =
        arena_printf(content->arena,
                     "/Type/XObject/Subtype/Form/BBox[-14400 -14400 14400 14400]/Resources %u 0 R",
                     stream_close(&stream)->number);
    PdfObject *form = pdf_file_stream(content->file, entries, buffer_text(stream.out) + start,
                                      stream.out->length - start, true);
    buffer_truncate(stream.out, start);
    return form;
}

static void write_form(Stream *stream, const Drawing *drawing) {
    Resource *resource = find_resource(stream->content, drawing);
    if (!resource->object) {
        resource->object = embed_form(stream->content, drawing);
    }
    write_name(stream, resource);
    buffer_add_string(stream->out, "Do\n");
}

static void write_group(Stream *stream, const Drawing *drawing, Transform transform,
                        const Path *clip) {
    State saved = stream->state;
    bool only_moved = transform.a == 1 && transform.b == 0 && transform.c == 0 && transform.d == 1;
    if (drawing->marks.count == 0 || (clip && clip->count == 0)) {
        return;
    }
    if (only_moved && !clip && !drawing->shared &&
        (drawing->marks.count < MANY_MARKS || saved.depth >= DEEPEST_ORIGIN)) {
        stream->state.offset = (Point){saved.offset.x + transform.e, saved.offset.y + transform.f};
        write_drawing(stream, drawing);
        stream->state.offset = saved.offset;
        return;
    }
    enter(stream, transform);
    if (clip) {
        write_outline(stream, clip);
        buffer_add_string(stream->out, "W n\n");
    }
    if (drawing->shared) {
        write_form(stream, drawing);
    } else {
        write_drawing(stream, drawing);
    }
    leave(stream, &saved);
}

static void write_drawing(Stream *stream, const Drawing *drawing) {
    for (size_t i = 0; i < drawing->marks.count; i++) {
        const Mark *mark = &drawing->marks.items[i];
        switch (mark->kind) {
        case MARK_TEXT:
            write_text(stream, &mark->text);
            break;
        case MARK_PATH:
            write_shape(stream, &mark->shape.path, &mark->shape.paint);
            break;
        case MARK_IMAGE:
            write_picture(stream, mark->picture.image, mark->picture.box);
            break;
        case MARK_GROUP:
            write_group(stream, mark->group.drawing, mark->group.transform, mark->group.clip);
            break;
        case MARK_LINK:
        case MARK_ANCHOR:
            stream->content->met_links = true;
            break;
        }
    }
}

PdfContent *pdf_content_new(Arena *arena, PdfFile *file, bool cmyk) {
    PdfContent *content = ARENA_NEW(arena, PdfContent);
    *content = (PdfContent){arena,
                            file,
                            cmyk,
                            .resources = {.arena = arena},
                            .dictionaries = {.arena = arena},
                            .operators = {.arena = arena},
                            .scratch = arena_child(arena)};
    return content;
}

void pdf_content_page(PdfContent *content, const Page *page) {
    Stream stream = stream_open(content, PAGE_PLACES);
    State outside = stream.state;
    enter(&stream, transform_move(0, -page->drawing->height));
    write_group(&stream, page->drawing, transform_identity(), NULL);
    leave(&stream, &outside);
    pdf_file_page(content->file, page, stream.out, stream_close(&stream));
    buffer_truncate(stream.out, 0);
    arena_clear(content->scratch);
}

bool pdf_content_met_links(const PdfContent *content) {
    return content->met_links;
}

bool pdf_content_finish(PdfContent *content, Diagnostics *diagnostics) {
    bool whole = true;
    for (size_t i = 0; i < content->fonts.count; i++) {
        const Resource *resource = content->fonts.items[i];
        resource->object->entries = pdf_font_embed(resource->subset, content->file);
        if (!resource->object->entries) {
            report_error(diagnostics, (Span){0}, "the font '%s' cannot be put into a PDF",
                         resource->subset->font->family);
            report_hint(diagnostics,
                        "it may be damaged; try another copy, as a plain .ttf or .otf file");
            whole = false;
        }
    }
    return whole;
}
