#include "generator/cli/editor/file_identity.h"

#include <string.h>

#include "generator/read/archive.h"
#include "generator/read/import.h"
#include "generator/read/spreadsheets/ods.h"
#include "generator/read/xml.h"
#include "rules/base/text.h"
#include "rules/model/schema.h"

#define UNPRINTABLE "pictures of this kind cannot be printed: save it as a PNG or a JPEG"
#define WEB_FONT "this is a font for the web: use its TrueType or OpenType file"
#define PACKED "only a zip can be unpacked: unpack this, and bring in what it holds"

typedef struct {
    size_t offset, length;
    const char *bytes;
    const char *kind, *refusal; /* one or the other */
} Signature;

static const Signature signatures[] = {
    {0, 4, "\x89PNG", "picture"},
    {0, 3, "\xFF\xD8\xFF", "picture"},
    {0, 5, "\0\1\0\0\0", "font"},
    {0, 5, "OTTO\0", "font"},
    {0, 5, "true\0", "font"},
    {0, 5, "ttcf\0", "font"},
    {0, 4, "wOFF", NULL, WEB_FONT},
    {0, 4, "wOF2", NULL, WEB_FONT},
    {0, 4, "GIF8", NULL, UNPRINTABLE},
    {0, 4, "II*\0", NULL, UNPRINTABLE},
    {0, 4, "MM\0*", NULL, UNPRINTABLE},
    {8, 7, "WEBPVP8", NULL, UNPRINTABLE},
    {4, 7, "ftyphei", NULL, UNPRINTABLE},
    {4, 7, "ftypavi", NULL, UNPRINTABLE},
    {0, 5, "Rar!\x1A", NULL, PACKED},
    {0, 4, "7z\xBC\xAF", NULL, PACKED},
    {0, 2, "\x1F\x8B", NULL, PACKED},
    {0, 5, "%PDF-", NULL, "a PDF cannot be edited: bring in the .xml file that it was made from"},
    {0, 5, "{\\rtf", NULL, "this is rich text: save it again as plain text"},
    {0, 4, "\xD0\xCF\x11\xE0", NULL,
     "this is an old Office file, or one with a password: save a spreadsheet as .xlsx with no "
     "password, or as CSV"}};

static FileIdentity refuse(const Files *files, const char *path, const char *reason) {
    report_error(files->diagnostics, span_of_file(files->arena, path), "%s", reason);
    return (FileIdentity){"other"};
}

static bool ends_in(const Files *files, const char *path, const char *endings) {
    const char *const dot = strrchr(path_leaf(path), '.');
    return dot && text_lists(endings, text_fold(files->arena, dot + 1));
}

static FileIdentity identify_zip(Files *files, const char *path, Bytes contents) {
    Archive *archive = archive_open(files, files->arena, path, contents);
    if (!archive) {
        return (FileIdentity){"other"};
    }
    const bool is_open_document = archive_has(archive, "mimetype");
    if (archive_has(archive, "word/document.xml") ||
        (is_open_document && ends_in(files, path, "odt"))) {
        return refuse(files, path,
                      "this is a word processor's file: paste its words into the scenario, or save "
                      "it as Markdown");
    }
    if (is_open_document || archive_has(archive, "[Content_Types].xml") ||
        archive_has(archive, "xl/workbook.xml")) {
        return (FileIdentity){"spreadsheet"};
    }
    if (ends_in(files, path, "numbers")) {
        return refuse(files, path, "Numbers' own files cannot be read: export it as Excel or CSV");
    }
    return (FileIdentity){ends_in(files, path, "rosz") ? "roster" : "zip"};
}

/* The text will be saved as UTF-8, and other programs believe what it declares. */
static const char *declare_utf8(Arena *arena, const char *text) {
    const char *const start = text_skip_space(text);
    const char *name = text_starts_with(start, "<?xml ") ? strstr(start, "encoding") : NULL;
    if (!name || name > start + strcspn(start, ">")) {
        return text;
    }
    name += strlen("encoding");
    name += strspn(name, " =\"'");
    const size_t length = strcspn(name, " \"'?>");
    return text_equal_folded(arena_copy(arena, name, length), "utf-8")
               ? text
               : arena_printf(arena, "%.*sUTF-8%s", (int)(name - text), text, name + length);
}

static FileIdentity identify_xml(Files *files, const char *path, Bytes contents) {
    Arena *arena = files->arena;
    const Source *source = encoding_decode(arena, path, contents, files->diagnostics);
    if (!source) {
        return (FileIdentity){"other"};
    }
    const Node *root = xml_parse(arena, source, schema_allows, &files->options->limits,
                                 &(Diagnostics){.arena = arena});
    const char *const name = root ? text_fold(arena, root->name) : "";
    const char *const text = declare_utf8(arena, source->text);
    if (text_lists("scenario book theme", name)) {
        return (FileIdentity){name, text, root};
    }
    if (text_lists("svg svg:svg roster", name)) {
        return (FileIdentity){text_equal(name, "roster") ? "roster" : "picture"};
    }
    if (text_equal(name, "html")) {
        return refuse(files, path,
                      "this is a web page: save a scenario as .xml, and an army list as .ros, "
                      ".rosz or .json");
    }
    if (strstr(text, "<scenario") || strstr(text, "</scenario")) {
        return (FileIdentity){"scenario", text};
    }
    return refuse(files, path,
                  root ? arena_printf(arena, "this holds a <%.60s>, and not a <scenario>", name)
                       : "there is no <scenario> in this file");
}

/* One in a code page stays as it is, since only the scenario or the user can say which that is. */
static FileIdentity identify_csv(const Source *source, Bytes contents) {
    const bool is_marked = contents.length >= 3 && memcmp(contents.bytes, "\xEF\xBB\xBF", 3) == 0;
    const bool is_wide = memchr(contents.bytes, 0, contents.length) != NULL;
    if (is_marked || is_wide) {
        return (FileIdentity){"spreadsheet", source->text};
    }
    size_t at = 0;
    for (const char *letter = source->text; *letter; letter++, at++) {
        at += at + 1 < contents.length && memcmp(contents.bytes + at, "\r\n", 2) == 0;
        if (at >= contents.length || contents.bytes[at] != *letter) {
            return (FileIdentity){"spreadsheet"};
        }
    }
    return (FileIdentity){"spreadsheet", source->text};
}

static bool is_tabular(const Files *files, const char *path, const Source *source, Bytes contents) {
    if (!ends_in(files, path, "txt")) {
        return ends_in(files, path, "csv tsv tab");
    }
    const ImportOptions options = {*files->options, ""};
    return source->text[strcspn(source->text, "\t\n")] == '\t' ||
           import_bytes(files->arena, path, contents, &options,
                        &(Diagnostics){.arena = files->arena});
}

static FileIdentity identify_text(Files *files, const char *path, Bytes contents) {
    Arena *arena = files->arena;
    const Source *source = encoding_decode(arena, path, contents, &(Diagnostics){.arena = arena});
    const char *const start = source ? text_skip_space(source->text) : "?";
    const bool is_markdown = ends_in(files, path, "md markdown");
    if (!*start && !is_markdown) {
        return refuse(files, path, "this file is empty");
    }
    if (ends_in(files, path, "xml") ||
        (*start == '<' && !is_markdown && !ends_in(files, path, "csv tsv tab"))) {
        return identify_xml(files, path, contents);
    }
    if (*start == '{' && !is_markdown && !ends_in(files, path, "regiztry")) {
        return (FileIdentity){"roster"};
    }
    if (!source && ends_in(files, path, "csv tsv tab")) {
        return (FileIdentity){"spreadsheet"}; /* its reader says what is wrong, and where */
    }
    if (source && is_tabular(files, path, source, contents)) {
        return identify_csv(source, contents);
    }
    if (is_markdown || ends_in(files, path, "txt")) {
        source = encoding_decode(arena, path, contents, files->diagnostics);
        return source ? (FileIdentity){"markdown", source->text} : (FileIdentity){"other"};
    }
    return refuse(files, path,
                  ends_in(files, path, "bmp")
                      ? UNPRINTABLE
                      : "this is not a scenario, a zip, a spreadsheet, a roster, a picture, a "
                        "font, a theme or Markdown");
}

FileIdentity file_identify(Files *files, const char *path, Bytes contents) {
    for (const Signature *sign = signatures; sign < signatures + COUNT_OF(signatures); sign++) {
        if (contents.length >= sign->offset + sign->length &&
            memcmp(contents.bytes + sign->offset, sign->bytes, sign->length) == 0) {
            return sign->kind ? (FileIdentity){sign->kind} : refuse(files, path, sign->refusal);
        }
    }
    if (archive_is(contents)) {
        return identify_zip(files, path, contents);
    }
    return ods_is_flat(contents) ? (FileIdentity){"spreadsheet"}
                                 : identify_text(files, path, contents);
}
