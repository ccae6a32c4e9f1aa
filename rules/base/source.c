#include "rules/base/source.h"

#include <string.h>

#include "rules/base/text.h"

Source *source_new(Arena *arena, const char *name, const char *text) {
    Source *source = ARENA_NEW(arena, Source);
    *source = (Source){.name = name, .text = text, .length = strlen(text), .line_count = 1};
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 1, '\n')) {
        source->line_count++;
    }
    source->line_starts = ARENA_ARRAY(arena, uint32_t, source->line_count);
    size_t line = 1;
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 1, '\n')) {
        source->line_starts[line++] = (uint32_t)(end + 1 - text);
    }
    return source;
}

Text source_text(Arena *arena, const char *name, const char *string) {
    const Source *source = source_new(arena, name, string);
    return (Text){string, {source, 0, (uint32_t)source->length}};
}

Place span_place(Span span) {
    const Source *source = span.source;
    if (!source || source->length == 0 || span.offset > source->length) {
        return (Place){.line_text = ""};
    }
    size_t low = 0;
    for (size_t high = source->line_count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(source->line_starts[middle] <= span.offset ? &low : &high) = middle;
    }
    const char *line = source->text + source->line_starts[low];
    return (Place){.line = low + 1,
                   .column = text_count(line, span.offset - source->line_starts[low]) + 1,
                   .line_text = line,
                   .line_length = strcspn(line, "\n")};
}

/* Past any markup at `raw` that decodes to nothing. */
static const char *skip_markup(const char *raw, const char *decoded) {
    for (;;) {
        const char *end = NULL;
        if (text_starts_with(raw, "<![CDATA[")) {
            raw += strlen("<![CDATA[");
        } else if (text_starts_with(raw, "]]>") && !text_starts_with(decoded, "]]>")) {
            raw += strlen("]]>");
        } else if (text_starts_with(raw, "<!--") && (end = strstr(raw, "-->"))) {
            raw = end + strlen("-->");
        } else {
            return raw;
        }
    }
}

/* The length of an entity at `raw` that stands for the character at `decoded`, or 0. */
static size_t entity_length(const char *raw, const char *decoded) {
    if (*raw != '&') {
        return 0;
    }
    const size_t name = strspn(raw + 1, "#0123456789abcdefghijklmnopqrstuvwxyz"
                                        "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return name > 0 && raw[name + 1] == ';' && strncmp(raw, decoded, name + 2) != 0 ? name + 2 : 0;
}

/* Moves the start of `text` on by `length` decoded bytes. */
static void advance(Text *text, size_t length) {
    const char *const stop = text->string + length;
    const Source *source = text->span.source;
    if (source && (size_t)text->span.offset + text->span.length <= source->length) {
        const char *raw = source->text + text->span.offset;
        const char *const end = raw + text->span.length;
        for (const char *decoded = text->string; decoded < stop && *decoded && raw < end;) {
            raw = *raw == '<' || *raw == ']' ? skip_markup(raw, decoded) : raw;
            const size_t entity = entity_length(raw, decoded);
            raw += entity;
            if (entity == 0) {
                text_next(&raw);
            }
            text_next(&decoded);
        }
        raw = raw < end ? raw : end;
        text->span = (Span){source, (uint32_t)(raw - source->text), (uint32_t)(end - raw)};
    }
    text->string = stop;
}

/* Leaves `rest` after the stretch, and returns the stretch's span. */
static Span take(Text *rest, size_t offset, size_t length) {
    advance(rest, offset);
    Span span = rest->span;
    advance(rest, length);
    span.length = rest->span.offset - span.offset;
    return span;
}

Span span_within(Text text, size_t offset, size_t length) {
    return take(&text, offset, length);
}

Text text_cut(Arena *arena, Text *rest, size_t offset, size_t length) {
    const char *const string = arena_copy(arena, rest->string + offset, length);
    return (Text){string, take(rest, offset, length)};
}
