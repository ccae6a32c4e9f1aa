#include "generator/cli/terminal.h"

#include <stdlib.h>
#include <unistd.h>

#include "rules/base/text.h"

bool terminal_is_at(FILE *stream) {
    return isatty(fileno(stream)) && !text_equal(getenv("TERM"), "dumb");
}

/* Only on a terminal, and never with NO_COLOR set. */
static bool terminal_colours(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    return terminal_is_at(stream) && !(no_colour && *no_colour);
}

void terminal_report(Diagnostics *diagnostics) {
    if (diagnostics->list.count == 0) {
        return;
    }
    Buffer out = {.arena = diagnostics->arena};
    diagnostics_sort(diagnostics);
    diagnostics_format(diagnostics, terminal_colours(stderr), &out);
    fflush(stdout);
    fputs(buffer_text(&out), stderr);
}

void terminal_print(const Buffer *text) {
    fwrite(buffer_text(text), 1, text->length, stdout);
}
