#include "generator/read/import.h"

#include <string.h>

#include "generator/read/fresh_id.h"
#include "generator/read/roster.h"
#include "generator/read/spreadsheets/sheet_import.h"
#include "rules/base/text.h"

static void set_first(Arena *arena, Node *node, const char *name, const char *value) {
    node_set(arena, node, name, (Text){value, node_span(node)});
    const Attribute added = node->attributes[node->attribute_count - 1];
    memmove(node->attributes + 1, node->attributes, (node->attribute_count - 1) * sizeof added);
    node->attributes[0] = added;
}

static void give_ids(Arena *arena, Node *scenario, const char *fallback) {
    Hash taken = {.arena = arena};
    FOR_EACH_BELOW (node, scenario) {
        if (node_is(node, "unit") && node_attribute(node, "id")) {
            *hash_slot_string(&taken, node_string(node, "id", "")) = &taken;
        }
    }
    for (Node *node = scenario->first; node; node = node->next) {
        if (node_is(node, "side")) {
            if (!node_attribute(node, "name")) {
                set_first(arena, node, "name", fallback);
            }
            set_first(arena, node, "id",
                      fresh_id(arena, &taken, node_string(node, "name", ""), node->name));
        }
    }
}

static Node *import(Files *files, Bytes contents, const ImportOptions *options) {
    Arena *arena = files->arena;
    const size_t errors = files->diagnostics->errors;
    const Span span = span_of_file(arena, files->scenario);
    const Source *decoded = encoding_decode(
        arena, "", (Bytes){options->name, strlen(options->name)}, &(Diagnostics){.arena = arena});
    const char *const name = decoded ? text_squeeze(arena, decoded->text) : "";
    Node *scenario = node_add(arena, NULL, "scenario", span);
    node_set(arena, scenario, "format", (Text){"1", span});
    node_set(arena, scenario, "title", (Text){name, span});
    if (!roster_file_read(files, files->scenario, contents, options->is_table, scenario)) {
        const WorkbookChoice choice = {{options->sheet, span}, {options->encoding, span}};
        (options->is_table ? sheet_import_tables : sheet_import_units)(
            files, workbook_read(files, files->scenario, contents, choice), scenario);
    }
    give_ids(arena, scenario, name);
    return files->diagnostics->errors == errors ? scenario : NULL;
}

Node *import_file(Arena *arena, const char *path, const ImportOptions *options,
                  Diagnostics *diagnostics) {
    Files *files = files_new(arena, path, &options->reading, diagnostics);
    const Bytes contents = files_load(files, arena, path, span_of_file(arena, files->scenario));
    return contents.bytes ? import(files, contents, options) : NULL;
}

Node *import_bytes(Arena *arena, const char *path, Bytes contents, const ImportOptions *options,
                   Diagnostics *diagnostics) {
    return import(files_new(arena, path, &options->reading, diagnostics), contents, options);
}
