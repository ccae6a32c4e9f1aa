/* Writing JSON. */
#ifndef GENERATOR_CLI_JSON_H
#define GENERATOR_CLI_JSON_H

#include "rules/base/diagnostics.h"

/* `text` in quotes, escaped. A broken byte becomes U+FFFD. */
void json_add_string(Buffer *out, const char *text);

/* A comma, unless an object or a list has just begun; and the same before `"name":"text"`. */
void json_add_comma(Buffer *out);
void json_add_text(Buffer *out, const char *name, const char *text);

/* The members `file`, `line`, `column`, `end_line` and `end_column`, with no braces round them. */
void json_add_place(Buffer *out, Span span);

/* A line for each message, in the file's order. The list is left empty, and the counts stay. */
void json_take_diagnostics(Buffer *out, Diagnostics *diagnostics);

#endif
