#include "tests/support/importing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "generator/read/spreadsheets/sheet_table.h"
#include "generator/read/xml_writer.h"
#include "rules/base/text.h"

Bytes test_bytes(const char *text) {
    return (Bytes){text, strlen(text)};
}

const char *test_import(Arena *arena, Bytes contents, bool is_table) {
    return test_import_with(arena, contents,
                            (ImportOptions){{limits_standard()}, "Army", NULL, is_table});
}

const char *test_import_with(Arena *arena, Bytes contents, ImportOptions options) {
    Diagnostics diagnostics = {.arena = arena};
    const Node *scenario = import_bytes(arena, "army", contents, &options, &diagnostics);
    Buffer out = {.arena = arena};
    diagnostics_format(&diagnostics, false, &out);
    if (scenario) {
        const size_t start = out.length;
        xml_write(&out, scenario);
        Diagnostics again = {.arena = arena};
        const ReadOptions reading = {limits_standard()};
        const Node *root = read_scenario_bytes(arena, "army.xml", out.bytes + start,
                                               out.length - start, &reading, &again)
                               .root;
        bool is_sound = again.list.count == 0;
        FOR_EACH_NAMED (table, root, "table") {
            is_sound = is_sound && !sheet_table_fault(arena, table);
        }
        if (!is_sound) {
            diagnostics_format(&again, false, &out);
            fputs(out.bytes, stderr);
            abort();
        }
    }
    return buffer_text(&out);
}

const char *test_import_line(Arena *arena, Bytes contents, bool is_table) {
    return text_squeeze(arena, test_import(arena, contents, is_table));
}
