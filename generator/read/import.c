#include "generator/read/import.h"

#include <string.h>

#include "generator/read/archive.h"
#include "generator/read/fresh_id.h"
#include "generator/read/roster.h"
#include "generator/read/spreadsheets/ods.h"
#include "generator/read/spreadsheets/sheet_import.h"
#include "generator/read/xml.h"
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

/* A zip with no workbook in it holds a roster, under any name; a Mac may have added hidden files.
 */
static const char *find_roster(Archive *archive) {
    if (archive_has(archive, "xl/workbook.xml") || archive_has(archive, "mimetype") ||
        archive_has(archive, "[Content_Types].xml")) {
        return NULL;
    }
    for (size_t i = 0; archive_name(archive, i); i++) {
        const char first = *path_leaf(archive_name(archive, i));
        if (first != '\0' && first != '.') {
            return archive_name(archive, i);
        }
    }
    return NULL;
}

/* Its first character that is neither a byte-order mark, half of a wide one, nor space. */
static char first_character(Bytes contents) {
    for (size_t i = 0; i < contents.length; i++) {
        if ((unsigned char)contents.bytes[i] > ' ' && (unsigned char)contents.bytes[i] < 0x80) {
            return contents.bytes[i];
        }
    }
    return '\0';
}

/* False if the file is to be read as a spreadsheet. A chart may well start with "<3". */
static bool add_roster(Files *files, Bytes contents, bool is_table, Node *scenario) {
    const Span span = node_span(scenario);
    const Node *root = NULL;
    if (archive_is(contents)) {
        Archive *archive = archive_open(files, files->arena, files->scenario, contents);
        const char *const name = archive ? find_roster(archive) : NULL;
        if (archive && !name) {
            return false;
        }
        root = name ? roster_unzip(files, archive, name) : NULL;
    } else if (!is_table && first_character(contents) == '<') {
        const Source *source =
            encoding_decode(files->arena, files->scenario, contents, files->diagnostics);
        root = source ? xml_parse(files->arena, source, NULL, &files->options->limits,
                                  files->diagnostics)
                      : NULL;
    } else if (!is_table && first_character(contents) == '{') {
        root = roster_parse_json(files, contents);
    } else {
        return false;
    }
    if (node_is(root, "roster")) {
        roster_read(files, root, scenario);
    } else if (node_is(root, "scenario")) {
        report_error(files->diagnostics, span, "this file is a scenario already");
        report_hint(files->diagnostics, "print it with `adjutant build`");
    } else if (root) {
        report_error(files->diagnostics, span, "this file holds a <%s>, which is not a roster",
                     root->name);
        report_hint(files->diagnostics,
                    "save an army list as .ros or .rosz, and a spreadsheet as .xlsx, .ods or CSV");
    }
    return true;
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
    if (ods_is_flat(contents) || !add_roster(files, contents, options->is_table, scenario)) {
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
