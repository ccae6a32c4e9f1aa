#include "generator/read/spreadsheets/sources.h"

#include "generator/read/roster.h"
#include "generator/read/spreadsheets/sheet_table.h"
#include "generator/read/spreadsheets/units.h"
#include "rules/base/text.h"
#include "rules/model/form.h"

/* A roster fills its side at once, and gives no sheets. */
static Workbook open_source(Files *files, const Declared *declared, Node *node) {
    const Text name = node_value(node, "source");
    const char *const path = files_find(files, name);
    Arena *scratch = arena_child(files->arena);
    const Bytes contents = path ? files_load(files, scratch, path, name.span) : (Bytes){0};
    if (contents.bytes && node_is(node, "side") && roster_fill_side(files, path, contents, node)) {
        return (Workbook){0};
    }
    const WorkbookChoice choice = {node_value(node, "sheet"), node_value(node, "encoding")};
    Workbook workbook =
        contents.bytes ? workbook_read(files, path, contents, choice) : (Workbook){0};
    for (size_t i = 0; i < workbook.count; i++) {
        Worksheet *sheet = &workbook.items[i];
        sheet->is_read_elsewhere =
            sheet->name && declared_find(declared, "sheet",
                                         arena_printf(scratch, "%s/%s", name.string, sheet->name));
    }
    arena_clear(scratch);
    workbook_drop_hidden(files, &workbook);
    return workbook;
}

static void fill_table(Files *files, Declared *declared, Node *table) {
    const Text own = node_content(files->arena, table);
    if (!text_is_blank(own.string)) {
        report_error(files->diagnostics, node_value(table, "source").span,
                     "this table has both a source and rows of its own");
        report_hint(files->diagnostics, "keep one or the other");
        return;
    }
    const Workbook workbook = open_source(files, declared, table);
    if (workbook.count > 0) {
        sheet_table_fill(files, declared, &workbook.items[0], table);
    }
    for (size_t i = 1; i < workbook.count; i++) {
        worksheet_pass_over(files, &workbook.items[i], "is not the first");
    }
}

/* Rows for the scenario's other sides are usual. */
static void warn_of_unknown_side(Files *files, const Declared *declared, Text name) {
    if (declared_find(declared, "side", name.string)) {
        return;
    }
    Nearest nearest = {.typed = name.string};
    report_warning(files->diagnostics, name.span,
                   "there is no side '%s', so its units are left out", name.string);
    for (const Node *other = node_child(declared->root, "side");
         other && files->diagnostics->latest_kept; other = node_seek(other->next, "side")) {
        nearest_offer(&nearest, node_string(other, "name", ""));
        nearest_offer(&nearest, node_string(other, "id", ""));
    }
    report_spelling(files->diagnostics, nearest.best);
}

static void take_members(Declared *declared, Node *side, Node *group) {
    FOR_EACH_BELOW (node, group) {
        declared_add(declared, "id", node_string(node, "id", NULL), "");
    }
    for (Node *member = group->first, *next = NULL; member; member = next) {
        next = member->next;
        node_append(side, member);
    }
}

static bool hides_cells(Workbook workbook) {
    for (size_t i = 0; i < workbook.count; i++) {
        if (worksheet_hides_cells(&workbook.items[i])) {
            return true;
        }
    }
    return false;
}

static void fill_side(Files *files, Declared *declared, Node *side) {
    Node found = {0};
    const Workbook workbook = open_source(files, declared, side);
    units_read(files, declared, workbook, side, &found);
    StringList others = {0};
    bool has_units = false;
    for (Node *group = found.first; group; group = group->next) {
        const Text name = node_value(group, "name");
        if (!name.string && group->next) {
            FOR_EACH_CHILD (member, group) {
                report_warning(files->diagnostics, node_span(member),
                               "this %s has no side, so it is left out", member->name);
            }
        } else if (name.string && !side_is_called(side, name.string)) {
            warn_of_unknown_side(files, declared, name);
            LIST_PUSH(files->arena, others, name.string);
        } else {
            has_units = true;
            take_members(declared, side, group);
        }
    }
    if (others.count > 0 && !has_units) {
        const Text source = node_value(side, "source");
        (hides_cells(workbook) ? report_warning : report_error)(
            files->diagnostics, source.span, "'%s' has no units for this side", source.string);
        report_hint(files->diagnostics, "the side's id or name must be %s",
                    form_alternatives(files->arena, others, "'", "'"));
    }
}

void sources_take_in(Files *files, const Node *root, SourcedNodes nodes) {
    Declared *declared = nodes.count > 0 ? declared_new(files->arena, root) : NULL;
    for (size_t i = 0; i < nodes.count && !files->is_spent; i++) {
        if (node_is(nodes.items[i], "table")) {
            fill_table(files, declared, nodes.items[i]);
        } else if (node_is(nodes.items[i], "side")) {
            fill_side(files, declared, nodes.items[i]);
        }
    }
}
