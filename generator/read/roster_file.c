/* Tells a roster from a spreadsheet, by what the file holds. */
#include "generator/read/roster.h"
#include "generator/read/spreadsheets/ods.h"
#include "generator/read/xml.h"

/* A zip with no workbook in it holds a roster, under any name; a Mac may have added hidden files.
 */
static const char *find_roster(Archive *archive) {
    if (archive_has(archive, "xl/workbook.xml") || archive_has(archive, "mimetype") ||
        archive_has(archive, "content.xml") || archive_has(archive, "[Content_Types].xml")) {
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

bool roster_file_read(Files *files, const char *path, Bytes contents, bool text_is_csv,
                      Node *scenario) {
    const Span span = node_span(scenario);
    const Node *root = NULL;
    if (archive_is(contents)) {
        Archive *archive = archive_open(files, files->arena, path, contents);
        const char *const name = archive ? find_roster(archive) : NULL;
        if (archive && !name) {
            return false;
        }
        root = name ? roster_unzip(files, path, archive, name) : NULL;
    } else if (!text_is_csv && first_character(contents) == '<' && !ods_is_flat(contents)) {
        const Source *source = encoding_decode(files->arena, path, contents, files->diagnostics);
        root = source ? xml_parse(files->arena, source, NULL, &files->options->limits,
                                  files->diagnostics)
                      : NULL;
    } else if (!text_is_csv && first_character(contents) == '{') {
        root = roster_parse_json(files, path, contents);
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
