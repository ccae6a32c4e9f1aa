#include "tests/look/measured_page.h"

#include <math.h>

#include "generator/render/raster.h"
#include "tests/support/kit.h"
#include "tests/support/test.h"

static void add_outline(void *context, const Mark *mark, Transform transform) {
    Measured *page = context;
    if (mark->kind == MARK_PATH && mark->shape.path.count > 0) {
        PrintedPath outline = {.paint = mark->shape.paint};
        outline.paint.line *= hypot(transform.a, transform.b);
        path_append(page->arena, &outline.path, &mark->shape.path, transform);
        outline.box = path_bounds(&outline.path);
        LIST_PUSH(page->arena, page->outlines, outline);
    }
}

Measured measure_drawing(Arena *arena, const Drawing *drawing) {
    Measured page = {arena, drawing, marks_words(arena, drawing)};
    drawing_visit(drawing, transform_identity(), add_outline, &page);
    return page;
}

Measured measure_page(Arena *arena, const char *xml, const char *document) {
    const Publication *publication = test_document(arena, test_kit(arena, xml), document, NULL);
    require(publication->pages.count > 0);
    return measure_drawing(arena, publication->pages.items[0].drawing);
}

Point measure_word(const Measured *page, const char *text) {
    const PrintedWord *word = marks_find(page->words, text);
    assert_string_equal(word ? word->text : marks_text(page->arena, page->drawing), text);
    require(word);
    return box_centre(word->box);
}

const PrintedPath *measure_outline_at(const Measured *page, Point point) {
    const PrintedPath *best = NULL;
    for (size_t i = 0; i < page->outlines.count; i++) {
        const Box box = page->outlines.items[i].box;
        if (box_contains(box, box_about(point, 0, 0)) &&
            (!best || box.width * box.height < best->box.width * best->box.height)) {
            best = &page->outlines.items[i];
        }
    }
    require(best);
    return best;
}

size_t measure_count(const Measured *page, Size size) {
    size_t count = 0;
    for (size_t i = 0; i < page->outlines.count; i++) {
        const Box box = page->outlines.items[i].box;
        count += fabs(box.width - size.width) < 0.05 && fabs(box.height - size.height) < 0.05;
    }
    return count;
}

Point measure_farthest(const PrintedPath *outline, Point from) {
    Point best = from;
    for (size_t i = 0; i < outline->path.count; i++) {
        const Segment *segment = &outline->path.items[i];
        if (segment->kind != SEGMENT_CLOSE &&
            point_distance(from, segment->to) > point_distance(from, best)) {
            best = segment->to;
        }
    }
    return best;
}

double measure_off_bearing(Point from, Point to, double degrees) {
    return fabs(remainder(atan2(to.x - from.x, from.y - to.y) / DEGREE - degrees, 360));
}

Colour measure_colour(const Measured *page, Box box) {
    const size_t side = 12;
    Diagnostics diagnostics = {.arena = page->arena};
    Raster *raster = raster_open(page->arena, test_host(), &diagnostics);
    if (!raster) {
        skip();
    }
    Drawing *lens = drawing_new(page->arena, box.width, box.height);
    draw_box(lens, (Box){0, 0, box.width, box.height}, paint_fill(WHITE));
    drawing_place(lens, page->drawing, -box.x, -box.y);
    const Image *image = raster_draw(raster, page->arena, lens, side, side, &diagnostics);
    require(image && image->channels == 3);
    Colour colour = 0;
    for (size_t channel = 0; channel < 3; channel++) {
        size_t sum = 0;
        for (size_t i = 0; i < side * side; i++) {
            sum += image->pixels[3 * i + channel];
        }
        colour = colour << 8 | (Colour)(sum / (side * side));
    }
    return colour;
}

void measure_near(double value, double wanted, double slack, const char *file, int line) {
    if (!(fabs(value - wanted) <= slack)) {
        print_error("%g is not within %g of %g\n", value, slack, wanted);
        test_stop("assert_near", file, line);
    }
}
