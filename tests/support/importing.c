#include "tests/support/importing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "generator/read/xml_writer.h"

Bytes test_bytes(const char *text) {
    return (Bytes){text, strlen(text)};
}

const char *test_import(Arena *arena, Bytes contents, bool is_table) {
    Diagnostics diagnostics = {.arena = arena};
    const ImportOptions options = {{limits_standard()}, "Army", NULL, is_table};
    const Node *scenario = import_bytes(arena, "army", contents, &options, &diagnostics);
    Buffer out = {.arena = arena};
    diagnostics_format(&diagnostics, false, &out);
    if (scenario) {
        const size_t start = out.length;
        xml_write(&out, scenario);
        Diagnostics again = {.arena = arena};
        read_scenario_bytes(arena, "army.xml", out.bytes + start, out.length - start,
                            &options.reading, &again);
        if (again.list.count > 0) {
            diagnostics_format(&again, false, &out);
            fputs(out.bytes, stderr);
            abort();
        }
    }
    return buffer_text(&out);
}
