#include "generator/read/spreadsheets/sources.h"

#include "generator/read/spreadsheets/units.h"
#include "rules/base/text.h"
#include "rules/model/form.h"

static Workbook open_source(Files *files, const Node *node) {
    const Text name = node_value(node, "source");
    const char *const path = files_find(files, name);
    Arena *scratch = arena_child(files->arena);
    const Bytes contents = path ? files_load(files, scratch, path, name.span) : (Bytes){0};
    const Workbook workbook = contents.bytes
                                  ? workbook_read(files, path, contents, node_value(node, "sheet"))
                                  : (Workbook){0};
    arena_clear(scratch);
    return workbook;
}

static void fill_table(Files *files, Node *table) {
    const Text own = node_content(files->arena, table);
    if (!text_is_blank(own.string)) {
        report_error(files->diagnostics, node_value(table, "source").span,
                     "this table has both a source and rows of its own");
        report_hint(files->diagnostics, "keep one or the other");
        return;
    }
    const Text rows = workbook_table(files, open_source(files, table));
    if (rows.string) {
        table->first = table->last = NULL;
        node_add_text(files->arena, table, rows);
    }
}

static bool is_called(const Node *side, const char *name) {
    return text_equal_folded(name, node_string(side, "id", NULL)) ||
           text_equal_folded(name, node_string(side, "name", NULL));
}

/* Rows for other sides are usual. One whose side is nearly this one's is a slip, and would be lost.
 */
static void warn_of_near_miss(Files *files, const Node *side, Text name) {
    Nearest nearest = {.typed = name.string};
    nearest_offer(&nearest, node_string(side, "name", ""));
    nearest_offer(&nearest, node_string(side, "id", ""));
    if (!nearest.best) {
        return;
    }
    FOR_EACH_NAMED (other, side->parent, "side") {
        if (is_called(other, name.string)) {
            return;
        }
    }
    report_warning(files->diagnostics, name.span,
                   "there is no side '%s', so its units are left out", name.string);
    report_spelling(files->diagnostics, nearest.best);
}

static void fill_side(Files *files, Node *side) {
    Node found = {0};
    units_read(files, open_source(files, side), &found);
    StringList others = {0};
    bool has_units = false;
    for (Node *group = found.first; group; group = group->next) {
        const Text name = node_value(group, "name");
        if (!name.string && group->next) {
            report_warning(files->diagnostics, node_span(group->first),
                           "this unit has no side, so it is left out");
        } else if (name.string && !is_called(side, name.string)) {
            warn_of_near_miss(files, side, name);
            LIST_PUSH(files->arena, others, name.string);
        } else {
            has_units = true;
            for (Node *unit = group->first, *next = NULL; unit; unit = next) {
                next = unit->next;
                node_append(side, unit);
            }
        }
    }
    if (others.count > 0 && !has_units) {
        const Text source = node_value(side, "source");
        report_error(files->diagnostics, source.span, "'%s' has no units for this side",
                     source.string);
        report_hint(files->diagnostics, "the side's id or name must be %s",
                    form_alternatives(files->arena, others, "'", "'"));
    }
}

void source_take_in(Files *files, Node *node) {
    if (files->is_spent) {
        return;
    }
    if (node_is(node, "table") && node_attribute(node, "source")) {
        fill_table(files, node);
    } else if (node_is(node, "side") && node_attribute(node, "source")) {
        fill_side(files, node);
    }
}
