#include "generator/cli/editor/forces_commands.h"

#include <string.h>

#include "generator/cli/editor/force_rows.h"
#include "generator/cli/json.h"
#include "generator/cli/terminal.h"
#include "generator/press/press.h"
#include "generator/read/force_names.h"
#include "generator/read/fresh_id.h"
#include "generator/read/spreadsheets/csv.h"
#include "generator/read/spreadsheets/unit_attributes.h"
#include "generator/read/spreadsheets/units.h"
#include "generator/read/stat_line_edits.h"
#include "generator/read/xml.h"
#include "rules/base/text.h"

enum {
    MOST_TITLE_ROWS = 2 /* above pasted headings */
};

static ReadOptions traced(const Invocation *invocation, ReadTrace *trace) {
    return (ReadOptions){invocation->limits, invocation->host, .is_symbol = press_has_symbol,
                         .trace = trace};
}

static const Source *load_text(Files *files, const char *path) {
    const Bytes contents = files_load(files, files->arena, path, span_of_file(files->arena, path));
    return contents.bytes ? encoding_decode(files->arena, path, contents, files->diagnostics)
                          : NULL;
}

static Status run_forces(Invocation *invocation) {
    Arena *arena = invocation->arena;
    ReadTrace trace = {0};
    const ReadOptions options = traced(invocation, &trace);
    const Node *root =
        read_scenario(arena, invocation->operands.items[0], &options, &invocation->diagnostics)
            .root;
    if (!root) {
        return STATUS_FAULT;
    }
    Buffer out = {.arena = arena};
    buffer_add_char(&out, '{');
    force_rows_write(&out, root,
                     forces_read(arena, root, &invocation->limits, &invocation->diagnostics),
                     &trace, &invocation->limits);
    buffer_add_string(&out, ",\"scenarios\":[");
    const char *comma = "";
    FOR_EACH_BELOW (node, root) {
        if (node_is(node, "scenario") && node_attribute(node, "path")) {
            buffer_add_string(&out, comma);
            json_add_string(&out, node_string(node, "path", ""));
            comma = ",";
        }
    }
    buffer_add_string(&out, "]}\n");
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command forces_command = {.name = "forces",
                                .operands = "FILE",
                                .fewest_operands = 1,
                                .most_operands = 1,
                                .run = run_forces};

static void add_cells(Buffer *out, CellLines lines) {
    buffer_add_string(out, "\"cells\":[");
    for (size_t i = 0; i < lines.count; i++) {
        buffer_add_string(out, i > 0 ? ",[" : "[");
        for (size_t k = 0; k < lines.items[i].count; k++) {
            buffer_add_string(out, k > 0 ? "," : "");
            json_add_string(out, lines.items[i].items[k].string);
        }
        buffer_add_char(out, ']');
    }
    buffer_add_string(out, "],\"starts\":[");
    for (size_t i = 0; i < lines.count; i++) {
        buffer_printf(out, "%s%zu", i > 0 ? "," : "",
                      lines.items[i].count > 0 ? span_place(lines.items[i].items[0].span).line : 0);
    }
    buffer_add_char(out, ']');
}

/* What each cell of the first row would mean as a heading. Returns the column of sides, or
 * SIZE_MAX. */
static size_t add_headings(Buffer *out, Files *files, Declared *declared, Worksheet sheet) {
    bool hides = false;
    size_t sides = SIZE_MAX;
    buffer_add_string(out, ",\"headings\":[");
    if (sheet.rows.count > 0) {
        Files quiet = *files;
        quiet.diagnostics = &(Diagnostics){.arena = files->arena};
        const size_t count = sheet.rows.count;
        sheet.rows.count = 1;
        SheetRow *row = sheet.rows.items;
        const SheetCell none = {.column = row->cells[row->count - 1].column + 1};
        const SheetCell *name = unit_columns_find(&sheet, &row);
        /* What stands under a heading such as Command says what it is. */
        sheet.rows.count = name ? count : 1;
        const UnitColumns columns =
            unit_columns_read(&quiet, declared, &sheet, row, name ? name : &none);
        for (size_t i = 0; i < columns.width; i++) {
            buffer_add_string(out, i > 0 ? "," : "");
            json_add_string(out, force_column_key(files->arena, &columns.items[i]));
            hides = hides || column_seems_secret(&columns.items[i]);
            sides = columns.items[i].kind == COLUMN_SIDE ? i : sides;
        }
    }
    buffer_printf(out, "],\"seemsSecret\":%s", hides ? "true" : "false");
    return sides;
}

static bool lists_units(const Worksheet *sheet) {
    SheetRow *row = NULL;
    return unit_columns_find(sheet, &row) && row - sheet->rows.items <= MOST_TITLE_ROWS &&
           row < sheet->rows.items + sheet->rows.count - 1;
}

/* `id` is the side's, if it has one. A role with that id commands it without saying so. */
static void offer_role(Arena *arena, Declared *declared, Node *offers, const char *name,
                       const char *id) {
    const char *const own = id ? id : fresh_id(arena, &(Hash){.arena = arena}, name, "role");
    if (id) {
        declared_add(declared, "role", name, declared_find(declared, "role", id));
    }
    if (declared_find(declared, "role", name) || declared_find(declared, "role", own) ||
        text_equal(own, "gm")) {
        return;
    }
    Node *role = node_add(arena, offers, "role", (Span){0});
    node_set(arena, role, "id", PLAIN(own));
    node_set(arena, role, "name", PLAIN(name));
    node_set(arena, role, "commands", PLAIN(id ? id : name));
    declared_add(declared, "role", name, own);
    declared_add(declared, "role", own, own);
}

/* A role for each side that has none, in case the column For names that side. */
static Node *offer_roles(Arena *arena, Declared *declared, const Worksheet *sheet, size_t sides) {
    Node *offers = node_add(arena, NULL, "scenario", sheet->span);
    FOR_EACH_NAMED (side, declared->root, "side") {
        const char *const id = force_id_is_given(side) ? NULL : node_string(side, "id", NULL);
        offer_role(arena, declared, offers, node_string(side, "name", id ? id : "gm"), id);
    }
    for (size_t i = 1; i < sheet->rows.count && sides != SIZE_MAX; i++) {
        const SheetCell *cell = row_cell(&sheet->rows.items[i], sides);
        if (cell && !text_is_ditto(cell->text.string) && !text_is_dash(cell->text.string)) {
            offer_role(arena, declared, offers, cell->text.string, NULL);
        }
    }
    return offers;
}

static void take_up_offers(Node *found, const Node *offers) {
    for (Node *role = offers->first, *next = NULL; role; role = next) {
        bool is_named = false;
        FOR_EACH_BELOW (node, found) {
            is_named |= text_lists(node_string(node, "for", ""), node_string(role, "id", ""));
        }
        next = role->next;
        if (is_named) {
            node_append(found, role);
        }
    }
}

static void add_roles(Buffer *out, const Node *found) {
    buffer_add_string(out, ",\"roles\":[");
    FOR_EACH_NAMED (role, found, "role") {
        buffer_add_string(out, role == node_child(found, "role") ? "{" : ",{");
        for (size_t i = 0; i < role->attribute_count; i++) {
            buffer_printf(out, "%s\"%s\":", i > 0 ? "," : "", role->attributes[i].name);
            json_add_string(out, role->attributes[i].value.string);
        }
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

/* The scenario's own statistics keep their headings. */
static Declared *declared_for_paste(Arena *arena, const Node *root, const ReadTrace *trace) {
    Declared *declared = declared_new(arena, root);
    declared->lines = trace->lines;
    declared->guesses_headings = true;
    FOR_EACH_BELOW (node, root) {
        if (node_is(node, "stat")) {
            declared_add(declared, "stat", node_string(node, "name", NULL), "");
        }
    }
    return declared;
}

/* Russian and Prussian may both be meant, so this only asks. */
static void query_sides(Files *files, const Declared *declared, const Node *found) {
    FOR_EACH_NAMED (side, found, "side") {
        const Text name = node_value(side, "name");
        if (!name.string || declared_find(declared, "side", name.string)) {
            continue;
        }
        Nearest nearest = {.typed = name.string};
        FOR_EACH_NAMED (other, declared->root, "side") {
            nearest_offer(&nearest, node_string(other, "name", ""));
        }
        for (const Node *other = node_child(found, "side"); other != side;
             other = node_seek(other->next, "side")) {
            nearest_offer(&nearest, node_string(other, "name", ""));
        }
        /* Army A and Army B differ in a word of their own. */
        const char *const gap = strrchr(name.string, ' ');
        if (nearest.best && nearest.distance <= 2 && !(gap && strlen(gap) <= 3) &&
            !strpbrk(name.string, "0123456789")) {
            report_warning(files->diagnostics, name.span,
                           "'%s' is a side of its own, though it is nearly '%s'", name.string,
                           nearest.best);
            report_hint(files->diagnostics, "if they are one, give it that name to merge them");
        }
    }
}

static Status run_pasted(Invocation *invocation) {
    Arena *arena = invocation->arena;
    ReadTrace trace = {0};
    const ReadOptions options = traced(invocation, &trace);
    const char *const path = invocation->operands.items[0];
    const Node *root = read_scenario(arena, path, &options, &(Diagnostics){.arena = arena}).root;
    if (!root) {
        report_error(&invocation->diagnostics, span_of_file(arena, path),
                     "this cannot be read as a scenario");
        return STATUS_FAULT;
    }
    Files *files = files_new(arena, path, &options, &invocation->diagnostics);
    const Source *source = load_text(files, invocation->operands.items[1]);
    Worksheet sheet = {0};
    CellLines cells = {0};
    if (!source || !csv_read_pasted(files, source, &sheet, &cells)) {
        return STATUS_FAULT;
    }
    Declared *declared = declared_for_paste(arena, root, &trace);
    Buffer out = {.arena = arena};
    buffer_add_char(&out, '{');
    add_cells(&out, cells);
    const size_t sides = add_headings(&out, files, declared, sheet);
    Node *found = node_add(arena, NULL, "scenario", sheet.span);
    if (lists_units(&sheet)) {
        const Node *offers = offer_roles(arena, declared, &sheet, sides);
        units_read(files, declared, (Workbook){&sheet, 1, 1}, NULL, found);
        take_up_offers(found, offers);
        query_sides(files, declared, found);
    }
    add_roles(&out, found);
    buffer_add_char(&out, ',');
    force_rows_write(&out, found, NULL, &trace, &invocation->limits);
    buffer_add_string(&out, "}\n");
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command pasted_command = {.name = "pasted",
                                .operands = "FILE CLIPBOARD",
                                .fewest_operands = 2,
                                .most_operands = 2,
                                .run = run_pasted};

static void add_line(Buffer *out, const Node *line) {
    Arena *arena = out->arena;
    StatLineEdit edit = {node_string(line, "text", ""), node_string(line, "like", ""),
                         .dropped = node_string(line->parent, "dropped", NULL),
                         .spells_out = node_attribute(line, "spelt") != NULL};
    FOR_EACH_NAMED (name, line, "name") {
        LIST_PUSH(arena, edit.names, PLAIN(node_string(name, "name", "")));
    }
    FOR_EACH_NAMED (stat, line, "stat") {
        LIST_PUSH(arena, edit.changes,
                  (TypedStat){PLAIN(node_string(stat, "name", "")), node_value(stat, "value")});
    }
    TypedStats left_out = {0};
    const char *const text = stat_line_edit(arena, edit, &left_out);
    if (!text) {
        buffer_add_string(out, "null");
        return;
    }
    buffer_add_string(out, "{\"text\":");
    json_add_string(out, text);
    buffer_add_string(out, ",\"leftOut\":[");
    for (size_t i = 0; i < left_out.count; i++) {
        const TypedStat stat = left_out.items[i];
        buffer_add_string(out, i > 0 ? ",[" : "[");
        json_add_string(out, stat.name.string);
        buffer_add_char(out, ',');
        json_add_string(out, stat.value.string ? stat.value.string : "");
        buffer_add_char(out, ']');
    }
    buffer_add_string(out, "]}");
}

static Status run_stat_lines(Invocation *invocation) {
    Arena *arena = invocation->arena;
    const ReadOptions options = traced(invocation, NULL);
    const char *const path = invocation->operands.items[0];
    const Source *source =
        load_text(files_new(arena, path, &options, &invocation->diagnostics), path);
    const Node *request =
        source ? xml_parse(arena, source, NULL, &invocation->limits, &invocation->diagnostics)
               : NULL;
    if (!request) {
        return STATUS_FAULT;
    }
    Buffer out = {.arena = arena};
    buffer_add_char(&out, '[');
    FOR_EACH_NAMED (line, request, "line") {
        buffer_add_string(&out, out.length > 1 ? "," : "");
        add_line(&out, line);
    }
    buffer_add_string(&out, "]\n");
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command stat_lines_command = {.name = "stat-lines",
                                    .operands = "REQUEST",
                                    .fewest_operands = 1,
                                    .most_operands = 1,
                                    .run = run_stat_lines};
