#include "generator/read/spreadsheets/sources.h"

#include "generator/read/read_trace.h"
#include "generator/read/roster.h"
#include "generator/read/spreadsheets/sheet_deck.h"
#include "generator/read/spreadsheets/sheet_table.h"
#include "generator/read/spreadsheets/twin_formations.h"
#include "generator/read/spreadsheets/units.h"
#include "rules/base/text.h"
#include "rules/model/forces.h"
#include "rules/model/form.h"
#include "rules/model/table_markup.h"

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

/* Its source, or else the rows that are typed in it. */
static Workbook open_table(Files *files, const Declared *declared, Node *table) {
    const bool has_rows = !text_is_blank(table_rows_text(files->arena, table).string);
    Workbook workbook = {0};
    if (!node_attribute(table, "source")) {
        const Worksheet sheet = worksheet_of_table(files, table);
        if (sheet.rows.count > 0) {
            LIST_PUSH(files->arena, workbook, sheet);
        } else if (!files->is_spent) {
            report_error(files->diagnostics, node_span(table), "this table has no rows");
        }
    } else if (has_rows) {
        report_error(files->diagnostics, node_value(table, "source").span,
                     "this table has both a source and rows of its own");
        report_hint(files->diagnostics, "keep one or the other");
    } else {
        workbook = open_source(files, declared, table);
    }
    return workbook;
}

/* A <table>, or a <deck>. */
static void fill_from_first(Files *files, Declared *declared, Workbook workbook, Node *node) {
    if (workbook.count > 0 && node_is(node, "table")) {
        sheet_table_fill(files, declared, &workbook.items[0], node);
    } else if (workbook.count > 0) {
        sheet_deck_fill(files, declared, &workbook.items[0], node);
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

static void declare_members(Declared *declared, Node *group) {
    for (Node *node = group->first; node; node = node->next) {
        declared_add(declared, "id", node_string(node, "id", NULL), "");
        if (node_is_formation(node)) {
            LIST_PUSH(declared->names.arena, declared->formations, node);
            declare_members(declared, node);
        }
    }
}

static void take_members(Declared *declared, Node *side, Node *group) {
    declare_members(declared, group);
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

/* `holder` is a side or a formation, and `giver` the element that the rows come from. */
static void fill_force(Files *files, Declared *declared, Workbook workbook, Node *holder,
                       const Node *giver) {
    Node found = {.parent = holder};
    const Node *side = node_is(holder, "side") ? holder : node_ancestor(holder, "side");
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
            take_members(declared, holder, group);
        }
    }
    if (others.count > 0 && !has_units) {
        const Text source = node_value(giver, "source");
        (hides_cells(workbook) ? report_warning : report_error)(
            files->diagnostics, source.span, "%s has no units for this side",
            source.string ? arena_printf(files->arena, "'%s'", source.string) : "this table");
        report_hint(files->diagnostics, "the side's id or name must be %s",
                    form_alternatives(files->arena, others, "'", "'"));
    }
}

static bool lists_members(const Node *table) {
    return node_is(table, "table") && table->parent &&
           text_lists("side formation brigade deck", table->parent->name);
}

static void refuse_attributes(Files *files, const Node *table) {
    for (const Attribute *attribute = table->attributes;
         attribute < table->attributes + table->attribute_count; attribute++) {
        if (!text_lists("source sheet encoding", attribute->name)) {
            report_error(files->diagnostics, attribute->name_span,
                         "a table in a <%s> only lists what is in that, so it takes no '%s'",
                         table->parent->name, attribute->name);
            report_hint(files->diagnostics, "for a chart, move the table out; to keep its rows "
                                            "secret, put 'for' on the element round it");
        }
    }
}

/* The rows take the place of their table. They are read while the tree is whole, since they may
 * name anything in it. */
static void replace_tables(Files *files, Declared *declared, Node *holder) {
    Node *before = NULL;
    for (Node *child = holder->first, *next = NULL; child && !files->is_spent; child = next) {
        next = child->next;
        if (!lists_members(child)) {
            replace_tables(files, declared, child);
            before = child;
            continue;
        }
        refuse_attributes(files, child);
        Node rows = {"rows", .parent = holder};
        const Workbook workbook = open_table(files, declared, child);
        node_is(holder, "deck") ? fill_from_first(files, declared, workbook, &rows)
                                : fill_force(files, declared, workbook, &rows, child);
        for (Node *row = rows.first; row; row = row->next) {
            row->parent = holder;
            *(before ? &before->next : &holder->first) = row;
            before = row;
        }
        *(before ? &before->next : &holder->first) = next;
        holder->last = next ? holder->last : before;
    }
}

static void fill(Files *files, Declared *declared, Node *node) {
    if (node_is(node, "side")) {
        fill_force(files, declared, open_source(files, declared, node), node, node);
    } else if (node_is(node, "deck")) {
        fill_from_first(files, declared, open_source(files, declared, node), node);
    } else if (node_is(node, "table") && !lists_members(node)) {
        fill_from_first(files, declared, open_table(files, declared, node), node);
    }
}

void sources_take_in(Files *files, Node *root, SourcedNodes nodes) {
    StatExpander *lines = stats_expand(files, root);
    if (files->options->trace) {
        files->options->trace->lines = lines;
    }
    ReaderNames readers = {0};
    bool has_tables = false;
    FOR_EACH_BELOW (node, root) {
        has_tables = has_tables || lists_members(node);
    }
    if (has_tables || nodes.count > 0) {
        Declared *declared = declared_new(files->arena, root);
        declared->lines = lines;
        replace_tables(files, declared, root);
        for (size_t i = 0; i < nodes.count && !files->is_spent; i++) {
            fill(files, declared, nodes.items[i]);
        }
        twin_formations_join(declared, root, files->diagnostics);
        readers = declared->readers;
    }
    stats_report_unused(lines);
    const BoundNames names = force_names_bind(files->arena, root, readers, files->diagnostics);
    if (files->options->trace) {
        files->options->trace->names = names;
    }
}
