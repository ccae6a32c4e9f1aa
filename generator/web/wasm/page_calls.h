/* What the program and the page's worker call in each other. */
#ifndef GENERATOR_WEB_WASM_PAGE_CALLS_H
#define GENERATOR_WEB_WASM_PAGE_CALLS_H

#include <stddef.h>

/* Runs a command line and gives its status. Each of the `count` words is ended by a NUL. */
int web_run(const char *words, size_t count);

/* These are in page_calls.js. */
void page_progress(const char *doing, size_t done, size_t steps);
double page_milliseconds(void);
/* The length of what it has put in `utf8`, or -1. */
ptrdiff_t page_decode(const char *bytes, size_t length, const char *encoding, char *utf8,
                      size_t room);

#endif
