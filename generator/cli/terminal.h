/* What the person at the terminal sees besides results: messages and colour. */
#ifndef GENERATOR_CLI_TERMINAL_H
#define GENERATOR_CLI_TERMINAL_H

#include <stdio.h>

#include "rules/base/diagnostics.h"

/* Prints them in the file's order to standard error. */
void terminal_report(Diagnostics *diagnostics);

/* Writes `text` to standard output. */
void terminal_print(const Buffer *text);

/* Whether a person is watching that stream. */
bool terminal_is_at(FILE *stream);

#endif
