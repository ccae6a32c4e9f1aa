/* Writing JSON. */
#ifndef GENERATOR_CLI_JSON_H
#define GENERATOR_CLI_JSON_H

#include "rules/base/buffer.h"

/* `text` in quotes, escaped. A broken byte becomes U+FFFD. */
void json_add_string(Buffer *out, const char *text);

#endif
