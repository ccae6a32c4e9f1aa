#include "generator/cli/json.h"

#include <string.h>

#include "rules/base/text.h"

void json_add_string(Buffer *out, const char *text) {
    buffer_add_char(out, '"');
    while (*text) {
        const uint32_t code_point = text_next(&text);
        if (code_point == '"' || code_point == '\\') {
            buffer_add_char(out, '\\');
        }
        if (code_point == '\n') {
            buffer_add_string(out, "\\n");
        } else if (code_point < ' ') {
            buffer_printf(out, "\\u%04x", (unsigned)code_point);
        } else {
            buffer_add_code_point(out, code_point);
        }
    }
    buffer_add_char(out, '"');
}

void json_add_comma(Buffer *out) {
    if (out->length > 0 && !strchr("[{", out->bytes[out->length - 1])) {
        buffer_add_char(out, ',');
    }
}

void json_add_text(Buffer *out, const char *name, const char *text) {
    json_add_comma(out);
    buffer_printf(out, "\"%s\":", name);
    json_add_string(out, text);
}

void json_add_place(Buffer *out, Span span) {
    const Place start = span_place(span);
    const Place end = span_place((Span){span.source, span.offset + span.length, 0});
    buffer_add_string(out, "\"file\":");
    json_add_string(out, span.source ? span.source->name : "");
    buffer_printf(out, ",\"line\":%zu,\"column\":%zu,\"end_line\":%zu,\"end_column\":%zu",
                  start.line, start.column, end.line, end.column);
}

void json_take_diagnostics(Buffer *out, Diagnostics *diagnostics) {
    diagnostics_sort(diagnostics);
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        buffer_add_char(out, '{');
        json_add_place(out, diagnostic->span);
        buffer_printf(out, ",\"severity\":\"%s\",\"message\":",
                      diagnostic->severity == SEVERITY_ERROR ? "error" : "warning");
        json_add_string(out, diagnostic->message);
        if (diagnostic->hint) {
            buffer_add_string(out, ",\"hint\":");
            json_add_string(out, diagnostic->hint);
        }
        buffer_add_string(out, "}\n");
    }
    diagnostics->list.count = 0;
}
