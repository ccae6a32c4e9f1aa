#include "rules/base/diagnostics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/base/text.h"

enum {
    MOST_KEPT = 200,       /* of each severity, so that warnings never crowd out an error */
    LONGEST_MESSAGE = 600, /* bytes: a message may quote a name of any length */
    SHOWN_BEFORE = 100,    /* bytes of a long line to show on each side of the caret */
    SHOWN_AFTER = 100
};

PRINTF_LIKE(2, 0)
static void format_briefly(char text[LONGEST_MESSAGE], const char *format, va_list values) {
    if (vsnprintf(text, LONGEST_MESSAGE, format, values) >= LONGEST_MESSAGE) {
        size_t end = LONGEST_MESSAGE - sizeof "...";
        while (end > 0 && text_is_continuation(text[end])) {
            end--;
        }
        memcpy(text + end, "...", sizeof "...");
    }
}

static size_t count_kept(const Diagnostics *diagnostics, Severity severity) {
    size_t kept = 0;
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        kept += diagnostics->list.items[i].severity == severity;
    }
    return kept;
}

static void add(Diagnostics *diagnostics, Severity severity, Span span, const char *message) {
    ++*(severity == SEVERITY_ERROR ? &diagnostics->errors : &diagnostics->warnings);
    diagnostics->latest_kept = false;
    const char *file = span.source ? span.source->name : "";
    const uint64_t key[] = {hash_bytes(file, strlen(file)), span.offset,
                            hash_bytes(message, strlen(message))};
    diagnostics->seen.arena = diagnostics->arena;
    void **seen = hash_slot(&diagnostics->seen, key, sizeof key);
    if (*seen) {
        return;
    }
    *seen = diagnostics;
    if (count_kept(diagnostics, severity) >= MOST_KEPT) {
        diagnostics->omitted++;
        return;
    }
    LIST_PUSH(diagnostics->arena, diagnostics->list,
              (Diagnostic){severity, span, arena_string(diagnostics->arena, message), NULL});
    diagnostics->latest_kept = true;
}

void report_error(Diagnostics *diagnostics, Span span, const char *format, ...) {
    char message[LONGEST_MESSAGE];
    va_list values;
    va_start(values, format);
    format_briefly(message, format, values);
    va_end(values);
    add(diagnostics, SEVERITY_ERROR, span, message);
}

void report_warning(Diagnostics *diagnostics, Span span, const char *format, ...) {
    char message[LONGEST_MESSAGE];
    va_list values;
    va_start(values, format);
    format_briefly(message, format, values);
    va_end(values);
    add(diagnostics, SEVERITY_WARNING, span, message);
}

static void add_hint(Diagnostics *diagnostics, const char *hint) {
    if (diagnostics->latest_kept) {
        Diagnostic *latest = &diagnostics->list.items[diagnostics->list.count - 1];
        latest->hint = latest->hint ? arena_printf(diagnostics->arena, "%s\n%s", latest->hint, hint)
                                    : arena_string(diagnostics->arena, hint);
    }
}

void report_hint(Diagnostics *diagnostics, const char *format, ...) {
    char hint[LONGEST_MESSAGE];
    va_list values;
    va_start(values, format);
    format_briefly(hint, format, values);
    va_end(values);
    add_hint(diagnostics, hint);
}

void report_spelling(Diagnostics *diagnostics, const char *spelling) {
    if (spelling) {
        report_hint(diagnostics, "did you mean '%s'?", spelling);
    }
}

void diagnostics_merge(Diagnostics *into, const Diagnostics *from) {
    for (size_t i = 0; i < from->list.count; i++) {
        const Diagnostic *diagnostic = &from->list.items[i];
        add(into, diagnostic->severity, diagnostic->span, diagnostic->message);
        if (diagnostic->hint) {
            add_hint(into, diagnostic->hint);
        }
    }
    into->omitted += from->omitted;
}

static int compare_places(const void *left, const void *right) {
    const Diagnostic *a = left;
    const Diagnostic *b = right;
    const int by_file = strcmp(a->span.source ? a->span.source->name : "",
                               b->span.source ? b->span.source->name : "");
    if (by_file != 0) {
        return by_file;
    }
    if (a->span.offset != b->span.offset) {
        return a->span.offset < b->span.offset ? -1 : 1;
    }
    return strcmp(a->message, b->message);
}

void diagnostics_sort(Diagnostics *diagnostics) {
    if (diagnostics->list.count > 1) {
        qsort(diagnostics->list.items, diagnostics->list.count, sizeof(Diagnostic), compare_places);
    }
    diagnostics->latest_kept = false;
}

/* A file's own control characters never reach the terminal. Returns the columns taken. */
static size_t add_printable(Buffer *out, const char *text, size_t length) {
    const size_t start = out->length;
    for (const char *at = text; at < text + length && *at;) {
        const uint32_t code_point = text_next(&at);
        const bool control = code_point < ' ' || (code_point >= 0x7F && code_point < 0xA0);
        buffer_add_code_point(out, control ? ' ' : code_point);
    }
    return text_columns(buffer_text(out) + start, out->length - start);
}

static void add_excerpt(Buffer *out, Span span, Place place, const char *tint, const char *plain) {
    const char *const caret = span.source->text + span.offset;
    const char *const line_end = place.line_text + place.line_length;
    const char *from =
        caret - place.line_text > SHOWN_BEFORE ? caret - SHOWN_BEFORE : place.line_text;
    const char *to = line_end - caret > SHOWN_AFTER ? caret + SHOWN_AFTER : line_end;
    while (from < caret && text_is_continuation(*from)) {
        from++;
    }
    while (to > caret && text_is_continuation(*to)) {
        to--;
    }
    const char *const lead = from > place.line_text ? "  ..." : "  ";
    const size_t after = (size_t)(to - caret);
    const size_t marked = span.length < after ? span.length : after;
    buffer_add_string(out, lead);
    const size_t indent = strlen(lead) + add_printable(out, from, (size_t)(caret - from));
    add_printable(out, caret, after);
    buffer_printf(out, "%s\n%*s%s^", to < line_end ? "..." : "", (int)indent, "", tint);
    for (size_t columns = text_columns(caret, marked); columns > 1; columns--) {
        buffer_add_char(out, '~');
    }
    buffer_printf(out, "%s\n", plain);
}

/* `file:line:column: error: message`, the line with a caret, and the hint. */
static void diagnostic_format(const Diagnostic *diagnostic, bool colour, Buffer *out) {
    const bool is_error = diagnostic->severity == SEVERITY_ERROR;
    const char *const bright = is_error ? "\033[1;31m" : "\033[1;35m";
    const char *const tint = colour ? bright : "";
    const char *const plain = colour ? "\033[0m" : "";
    const Place place = span_place(diagnostic->span);
    const char *const file = diagnostic->span.source ? diagnostic->span.source->name : "adjutant";
    add_printable(out, file, strlen(file));
    if (place.line > 0) {
        buffer_printf(out, ":%zu:%zu", place.line, place.column);
    }
    buffer_printf(out, ": %s%s:%s ", tint, is_error ? "error" : "warning", plain);
    add_printable(out, diagnostic->message, strlen(diagnostic->message));
    buffer_add_char(out, '\n');
    if (place.line > 0 && diagnostic->span.source) {
        add_excerpt(out, diagnostic->span, place, tint, plain);
    }
    for (const char *hint = diagnostic->hint; hint && *hint;) {
        const size_t length = strcspn(hint, "\n");
        buffer_add_string(out, "  hint: ");
        add_printable(out, hint, length);
        buffer_add_char(out, '\n');
        hint += length + (hint[length] == '\n');
    }
}

void diagnostics_format(const Diagnostics *diagnostics, bool colour, Buffer *out) {
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        diagnostic_format(&diagnostics->list.items[i], colour, out);
    }
    if (diagnostics->omitted > 0) {
        buffer_printf(out, "and %zu more\n", diagnostics->omitted);
    }
}
