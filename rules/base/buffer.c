#include "rules/base/buffer.h"

#include <stdio.h>
#include <string.h>

#include "rules/base/text.h"

void buffer_reserve(Buffer *buffer, size_t more) {
    if (buffer->length + more < buffer->capacity) {
        return;
    }
    const size_t capacity = buffer->length * 2 + more + 32;
    char *moved = arena_alloc(buffer->arena, capacity, 1);
    if (buffer->length > 0) {
        memcpy(moved, buffer->bytes, buffer->length);
    }
    buffer->bytes = moved;
    buffer->capacity = capacity;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t length) {
    buffer_reserve(buffer, length);
    char *const end = buffer->bytes + buffer->length;
    buffer->length += length;
    if (length == 1) {
        *end = *(const char *)bytes;
    } else if (length > 0) {
        memcpy(end, bytes, length);
    }
    end[length] = '\0';
}

void buffer_add_string(Buffer *buffer, const char *string) {
    buffer_add(buffer, string, strlen(string));
}

void buffer_add_char(Buffer *buffer, char byte) {
    buffer_add(buffer, &byte, 1);
}

void buffer_add_code_point(Buffer *buffer, uint32_t code_point) {
    char bytes[4];
    buffer_add(buffer, bytes, text_encode(code_point, bytes));
}

void buffer_add_xml(Buffer *buffer, const char *text, size_t length, char quote) {
    for (size_t i = 0; i < length; i++) {
        const bool ends_cdata = text[i] == '>' && i > 0 && text[i - 1] == ']';
        if (text[i] == '&' || text[i] == '<' || ends_cdata) {
            buffer_add_string(buffer, text[i] == '&' ? "&amp;" : ends_cdata ? "&gt;" : "&lt;");
        } else if (text[i] == quote) {
            buffer_add_string(buffer, "&quot;");
        } else {
            buffer_add_char(buffer, text[i]);
        }
    }
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    size_t wanted = 0;
    do {
        buffer_reserve(buffer, wanted);
        va_list values;
        va_start(values, format);
        const int printed = vsnprintf(buffer->bytes + buffer->length,
                                      buffer->capacity - buffer->length, format, values);
        va_end(values);
        wanted = printed < 0 ? 0 : (size_t)printed;
    } while (buffer->length + wanted >= buffer->capacity);
    buffer->length += wanted;
}

void buffer_truncate(Buffer *buffer, size_t length) {
    if (length < buffer->length) {
        buffer->length = length;
        buffer->bytes[length] = '\0';
    }
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}
