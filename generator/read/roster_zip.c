/* A .rosz holds one roster, but people also zip a folder of them. */
#include <string.h>

#include "generator/read/roster.h"
#include "rules/base/text.h"

static bool has_ending(const char *name, const char *ending) {
    const char *const dot = strrchr(name, '.');
    return dot && *path_leaf(name) != '.' && text_equal_folded(dot, ending);
}

Node *roster_unzip(Files *files, const char *path, Archive *archive, const char *fallback) {
    const Span span = span_of_file(files->arena, path);
    const char *chosen = fallback;
    for (size_t i = 0; archive_name(archive, i) && !has_ending(chosen, ".ros"); i++) {
        chosen = has_ending(archive_name(archive, i), ".ros") ? archive_name(archive, i) : chosen;
    }
    for (size_t i = 0; archive_name(archive, i); i++) {
        const char *const name = archive_name(archive, i);
        if (!text_equal(name, chosen) &&
            (has_ending(name, ".ros") || has_ending(name, ".rosz") || has_ending(name, ".json"))) {
            report_warning(files->diagnostics, span, "'%s' inside this file is left out", name);
            report_hint(files->diagnostics, "unzip it, and import each roster by itself");
        }
    }
    /* Rosterizer zips JSON of another form, which is refused as such. */
    if (!has_ending(chosen, ".json") && !has_ending(chosen, ".registry")) {
        return archive_xml(archive, chosen);
    }
    const Bytes contents = archive_bytes(archive, chosen);
    return contents.bytes ? roster_parse_json(files, path, contents) : NULL;
}
