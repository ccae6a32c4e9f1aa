#include "tests/support/marks_as_text.h"

#include <math.h>

#include "generator/layout/drawing.h"
#include "generator/layout/image.h"
#include "generator/render/digits.h"

static void add_last(Buffer *out, double number) {
    digits_add(out, number, 2);
    buffer_truncate(out, out->length - 1);
}

static void add_size(Buffer *out, double width, double height) {
    add_last(out, width);
    buffer_add_char(out, 'x');
    add_last(out, height);
}

static void add_place(Buffer *out, const char *kind, Point at) {
    buffer_printf(out, "%s ", kind);
    digits_add(out, at.x, 2);
    digits_add(out, at.y, 2);
}

static void add_box(Buffer *out, const char *kind, Box box) {
    add_place(out, kind, (Point){box.x, box.y});
    add_size(out, box.width, box.height);
}

static void trace_text(Buffer *out, const GlyphRun *run, Transform transform) {
    double size = run->size * hypot(transform.a, transform.b);
    double ems = 0;
    for (size_t i = 0; i < run->glyph_count; i++) {
        ems += run->glyphs[i].advance;
    }
    add_place(out, "text", transform_point(transform, run->origin));
    buffer_add_string(out, "width ");
    digits_add(out, ems * size, 2);
    buffer_add_string(out, "size ");
    digits_add(out, size, 2);
    buffer_printf(out, "#%06x \"%.*s\"", (unsigned)run->colour, (int)run->text_length, run->text);
}

static void trace_shape(Buffer *out, const Path *path, const Paint *paint, Transform transform) {
    add_box(out, "path", transform_box(transform, path_bounds(path)));
    if (paint->filled) {
        buffer_printf(out, " fill #%06x", (unsigned)paint->fill);
    }
    if (paint->line > 0) {
        buffer_printf(out, " stroke #%06x ", (unsigned)paint->stroke);
        add_last(out, paint->line * hypot(transform.a, transform.b));
        buffer_add_string(out, paint->dash > 0 ? " dashed" : "");
    }
}

static void trace_mark(void *context, const Mark *mark, Transform transform) {
    Buffer *out = context;
    if (mark->kind == MARK_TEXT) {
        trace_text(out, &mark->text, transform);
    } else if (mark->kind == MARK_PATH) {
        trace_shape(out, &mark->shape.path, &mark->shape.paint, transform);
    } else if (mark->kind == MARK_IMAGE) {
        add_box(out, "image", transform_box(transform, mark->picture.box));
        buffer_printf(out, " pixels %zux%zu", mark->picture.image->width,
                      mark->picture.image->height);
    } else {
        add_box(out, mark->kind == MARK_LINK ? "link" : "anchor",
                transform_box(transform, mark->link.box));
        buffer_printf(out, " %s", mark->link.name);
    }
    buffer_add_char(out, '\n');
}

const char *trace_drawing(Arena *arena, const Drawing *drawing) {
    Buffer out = {.arena = arena};
    drawing_visit(drawing, transform_identity(), trace_mark, &out);
    return buffer_text(&out);
}

const char *trace_publication(Arena *arena, const Publication *publication) {
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < publication->pages.count; i++) {
        const Page *page = &publication->pages.items[i];
        buffer_printf(&out, "page %zu ", i + 1);
        add_size(&out, page->drawing->width, page->drawing->height);
        if (page->trim.width > 0) {
            add_box(&out, " trim", page->trim);
        }
        buffer_add_char(&out, '\n');
        drawing_visit(page->drawing, transform_identity(), trace_mark, &out);
    }
    for (size_t i = 0; i < publication->bookmarks.count; i++) {
        const Bookmark *bookmark = &publication->bookmarks.items[i];
        buffer_printf(&out, "bookmark %d %s \"%s\"\n", bookmark->level, bookmark->anchor,
                      bookmark->title);
    }
    return buffer_text(&out);
}
