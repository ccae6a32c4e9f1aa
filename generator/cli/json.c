#include "generator/cli/json.h"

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
