/* Marks as JSON, for a canvas to paint: see web/pages/marks.ts. Fonts, pictures and shared drawings
 * are named by a hash of what they hold, so marks that are written alike look alike. */
#ifndef GENERATOR_CLI_EDITOR_DISPLAY_LIST_H
#define GENERATOR_CLI_EDITOR_DISPLAY_LIST_H

#include "generator/layout/marks.h"
#include "rules/base/buffer.h"

typedef struct DisplayList DisplayList;

/* For the pages of one publication. `held` is what the reader has already: a picture's key, or a
 * font's key, a colon, and a letter from a to p for each four glyphs, whose lowest bit is the
 * first. */
NEVER_NULL DisplayList *display_list_new(Arena *arena, StringList held);

/* Adds an array of the drawing's marks. */
void display_list_add(DisplayList *list, Buffer *out, const Drawing *drawing);

/* The members `fonts`, `pictures` and `drawings`, with no braces round them: what those marks name.
 * It needs nothing of the publication's. */
void display_list_finish(const DisplayList *list, Buffer *out);

/* Some numbers, each with a comma after it. */
void display_add_numbers(Buffer *out, const double *numbers, size_t count, int places);

/* Takes back any comma at the end, and adds `ending`. */
void display_close(Buffer *out, const char *ending);

#endif
