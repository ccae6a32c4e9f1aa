#include "generator/cli/editor/pages_command.h"

#include "generator/cli/editor/display_list.h"
#include "generator/cli/editor/document_offers.h"
#include "generator/cli/json.h"
#include "generator/cli/terminal.h"
#include "generator/layout/drawing.h"
#include "generator/layout/hotspots.h"
#include "rules/base/text.h"

enum {
    USUAL_COUNT = 4,
    MOST_WORDS = 1 << 20 /* in bytes; later pages have none, unless they are drawn */
};

static const OptionSpec pages_options[] = {
    {"only", "NAME", "The document (default, or if the reader has none such: the first)."},
    {"as", "ROLE", "The reader: a role, players or gm (the default)."},
    {"from", "N", "The first page to draw, from 1."},
    {"count", "N", "How many to draw."},
    {"held", "KEY", "Leave out this picture, or some glyphs. May be given again."},
    {"find", "FILE", "Say what on the pages is nearest to a place in this file."},
    {"line", "N", "The line of that place."},
    {"column", "N", "Its column."},
    {0}};

typedef struct {
    const char *only, *reader, *file;
    int64_t from, count, line, column;
    StringList held;
} PagesRequest;

/* All that is kept of a publication, which may be gone when the answer is written. */
typedef struct {
    DisplayList *list;
    size_t count; /* of the pages so far */
    Buffer pages, places;
    Hash place_numbers;
    size_t words; /* bytes so far */
    struct {
        size_t page;
        double distance;
        Buffer place;
    } found;
} Taken;

typedef struct {
    Arena *arena, *scratch; /* the device's own */
    PagesRequest request;
    const char *shown;
    Taken taken;
} Preview;

/* What one page says, and where that came from. */
typedef struct {
    Preview *preview;
    bool drawn;
    Buffer words, hotspots;
    Point pen; /* where the last words ended */
} PageReading;

static size_t place_number(Preview *preview, Span span) {
    Taken *taken = &preview->taken;
    const uintptr_t key[] = {(uintptr_t)span.source, span.offset, span.length};
    void **slot = hash_slot(&taken->place_numbers, key, sizeof key);
    if (!*slot) {
        const size_t number = taken->place_numbers.count - 1;
        *slot = arena_copy(preview->arena, &number, sizeof number);
        buffer_add_char(&taken->places, '{');
        json_add_place(&taken->places, span);
        buffer_add_string(&taken->places, "},");
    }
    return *(const size_t *)*slot;
}

/* The nearest is what holds the place on its own line; then the nearest on that line; then the last
 * to start above it; and then the first below. */
static double distance_from(const PagesRequest *request, Span span) {
    const double line_apart = 1e6;
    const double below = 1e15;
    const Place start = span_place(span);
    const double lines = (double)request->line - (double)start.line;
    const double columns = (double)request->column - (double)start.column;
    if (lines != 0) {
        return lines > 0 ? lines * line_apart + columns + line_apart : below - lines;
    }
    return columns < 0 ? -columns : columns <= span.length ? columns / line_apart : columns;
}

static void consider_for_finding(Preview *preview, Span span) {
    const char *name = span.source->name;
    while (text_starts_with(name, "./")) {
        name += 2;
    }
    if (!text_equal(name, preview->request.file)) {
        return;
    }
    const double distance = distance_from(&preview->request, span);
    Taken *taken = &preview->taken;
    if (taken->found.page == 0 || distance < taken->found.distance) {
        taken->found.page = taken->count;
        taken->found.distance = distance;
        taken->found.place = (Buffer){.arena = preview->arena};
        json_add_place(&taken->found.place, span);
    }
}

static void read_hotspot(PageReading *reading, Span span, Box box) {
    if (!(box.width > 0 && box.height > 0)) {
        return;
    }
    if (reading->preview->request.file) {
        consider_for_finding(reading->preview, span);
    }
    if (reading->drawn) {
        const double numbers[] = {box.x, box.y, box.width, box.height,
                                  (double)place_number(reading->preview, span)};
        buffer_add_char(&reading->hotspots, '[');
        display_add_numbers(&reading->hotspots, numbers, COUNT_OF(numbers), 1);
        display_close(&reading->hotspots, "],");
    }
}

/* Runs that touch are parts of one word. */
static void read_words(PageReading *reading, const GlyphRun *run, Transform transform) {
    const Point start = transform_point(transform, run->origin);
    if (reading->words.length > 0 && point_distance(start, reading->pen) > 1) {
        buffer_add_char(&reading->words, ' ');
    }
    buffer_add(&reading->words, run->text, run->text_length);
    reading->pen =
        transform_point(transform, (Point){run->origin.x + glyph_run_width(run), run->origin.y});
}

static void read_drawing(PageReading *reading, const Drawing *drawing, Transform transform,
                         Box window) {
    for (size_t i = 0; i < drawing->marks.count; i++) {
        const Mark *mark = &drawing->marks.items[i];
        if (mark->kind == MARK_GROUP) {
            const Transform inner = transform_then(mark->group.transform, transform);
            const Path *clip = mark->group.clip;
            read_drawing(reading, mark->group.drawing, inner,
                         clip ? box_common(window, transform_box(inner, path_bounds(clip)))
                              : window);
        } else if (mark_is_hotspot(mark)) {
            read_hotspot(reading, mark->link.place,
                         box_common(window, transform_box(transform, mark->link.box)));
        } else if (mark->kind == MARK_TEXT && !reading->drawn &&
                   reading->preview->taken.words < MOST_WORDS) {
            read_words(reading, &mark->text, transform);
        }
    }
}

static void add_drawn(Preview *preview, const Drawing *drawing, const Buffer *hotspots) {
    Buffer *out = &preview->taken.pages;
    buffer_add_string(out, "\"marks\":");
    const size_t start = out->length;
    display_list_add(preview->taken.list, out, drawing);
    buffer_printf(out, ",\"key\":\"%llx\",\"hotspots\":[",
                  (unsigned long long)hash_bytes(out->bytes + start, out->length - start));
    buffer_add(out, buffer_text(hotspots), hotspots->length);
    display_close(out, "]");
}

static void take_page(void *device, const Page *page) {
    Preview *preview = device;
    Taken *taken = &preview->taken;
    const Drawing *drawing = page->drawing;
    const int64_t index = (int64_t)++taken->count - preview->request.from;
    PageReading reading = {preview,
                           index >= 0 && index < preview->request.count,
                           {.arena = preview->scratch},
                           {.arena = preview->scratch}};
    if (reading.drawn || taken->words < MOST_WORDS || preview->request.file) {
        read_drawing(&reading, drawing, transform_identity(),
                     (Box){0, 0, drawing->width, drawing->height});
    }
    buffer_add_string(&taken->pages, "{\"size\":[");
    display_add_numbers(&taken->pages, (const double[]){drawing->width, drawing->height}, 2, 2);
    display_close(&taken->pages, "],");
    if (reading.drawn) {
        add_drawn(preview, drawing, &reading.hotspots);
    } else {
        taken->words += reading.words.length;
        buffer_add_string(&taken->pages, "\"words\":");
        json_add_string(&taken->pages, buffer_text(&reading.words));
    }
    buffer_add_string(&taken->pages, "},");
    arena_clear(preview->scratch);
}

static void forget_pages(Preview *preview) {
    Arena *arena = preview->arena;
    preview->taken = (Taken){display_list_new(arena, preview->request.held), .pages.arena = arena,
                             .places.arena = arena, .place_numbers.arena = arena};
}

static void begin_pages(void *context, Publication *publication) {
    forget_pages(context);
    publication->device = context;
    publication->take_page = take_page;
}

static const Document *choose_document(void *context, const PressResult *result) {
    Preview *preview = context;
    const Offers offers = offers_list(preview->arena, result);
    const Offer *chosen = NULL;
    for (size_t i = 0; i < offers.count; i++) {
        const Offer *offer = &offers.items[i];
        if (offer_reaches(offer, preview->request.reader) &&
            (!chosen || text_equal(offer->name, preview->request.only))) {
            chosen = offer;
        }
    }
    preview->shown = chosen ? chosen->name : NULL;
    return chosen ? chosen->document : NULL;
}

static void add_list(Buffer *out, const char *name, const Buffer *items) {
    buffer_printf(out, ",\"%s\":[", name);
    buffer_add(out, buffer_text(items), items->length);
    display_close(out, "]");
}

static void print_answer(const Preview *preview, const PressResult *result) {
    const Taken *taken = &preview->taken;
    Buffer out = {.arena = preview->arena};
    buffer_add_char(&out, '{');
    offers_add_json(&out, result);
    if (preview->shown) {
        buffer_add_string(&out, ",\"shown\":");
        json_add_string(&out, preview->shown);
    }
    if (taken->found.page > 0) {
        buffer_printf(&out, ",\"found\":{\"page\":%zu,%s}", taken->found.page,
                      buffer_text(&taken->found.place));
    }
    add_list(&out, "pages", &taken->pages);
    add_list(&out, "places", &taken->places);
    buffer_add_char(&out, ',');
    display_list_finish(taken->list, &out);
    buffer_add_string(&out, "}\n");
    terminal_print(&out);
}

static bool read_request(const Invocation *invocation, PagesRequest *request) {
    *request = (PagesRequest){option_value(invocation, "only", NULL),
                              option_value(invocation, "as", GAME_MASTER_ID),
                              option_value(invocation, "find", NULL),
                              .from = 1,
                              .count = USUAL_COUNT,
                              .held = option_values(invocation, "held")};
    return option_integer(invocation, "from", 1, INT32_MAX, &request->from) &&
           option_integer(invocation, "count", 0, INT32_MAX, &request->count) &&
           option_integer(invocation, "line", 1, INT32_MAX, &request->line) &&
           option_integer(invocation, "column", 1, INT32_MAX, &request->column);
}

static Status run_pages(Invocation *invocation) {
    Arena *arena = arena_child(invocation->arena);
    Preview preview = {arena, arena_child(arena)};
    PressOptions options;
    if (!read_request(invocation, &preview.request) || !load_options(invocation, &options)) {
        return STATUS_USAGE;
    }
    const PressDevice device = {choose_document, begin_pages, &preview};
    options.device = &device;
    options.print.hotspots = true;
    forget_pages(&preview);
    const PressResult *result =
        press_build(invocation->arena, &(PressInput){invocation->operands.items[0]}, 1, &options,
                    &invocation->diagnostics);
    if (invocation->diagnostics.errors > 0) {
        forget_pages(&preview);
    }
    print_answer(&preview, result);
    return STATUS_SUCCESS;
}

const Command pages_command = {
    .name = "pages",
    .operands = "FILE",
    .summary = "Give the pages of one document, to paint.",
    .description = "Gives the size and the words of every page, and the marks of a few.",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = {pages_options, page_options, reading_options},
    .run = run_pages,
};
