#include "generator/read/spreadsheets/units.h"

#include <string.h>

#include "generator/read/read_trace.h"
#include "generator/read/spreadsheets/commander_cells.h"
#include "generator/read/spreadsheets/reduced_columns.h"
#include "generator/read/spreadsheets/total_rows.h"
#include "generator/read/spreadsheets/unit_attributes.h"
#include "generator/read/spreadsheets/unit_commands.h"
#include "rules/base/text.h"

enum {
    MOST_FAULTS = 100000
};

typedef struct {
    Files *files;
    AttributeReader attributes;
    Commands commands;
    const Node *taker;
    Worksheet *sheet;
    UnitColumns columns;
    const char *name_heading;
    Totals totals;
    bool has_names; /* in the sheet in hand */
    const SheetRow *commander_row;
} Muster;

bool side_is_called(const Node *side, const char *name) {
    return text_equal_folded(name, node_string(side, "id", NULL)) ||
           text_equal_folded(name, node_string(side, "name", NULL));
}

/* Cells. */

static void report_headless(const Muster *muster, Column *column, Text text) {
    Diagnostics *diagnostics = muster->files->diagnostics;
    if (!muster->sheet->name && column == &muster->columns.items[muster->columns.width]) {
        report_error(diagnostics, text.span, "this row has more cells than there are headings");
        report_hint(diagnostics, "add a heading, or %s",
                    muster->sheet->is_typed
                        ? "write \\| for a bar inside a cell"
                        : "put quotation marks round a cell that holds the separator");
    } else if (!column->is_reported) {
        report_warning(diagnostics, text.span, "this column has no heading, so it is left out");
        column->is_reported = true;
    }
}

static bool holds_values(const Column *column) {
    return column->kind == COLUMN_STATISTIC || column->kind == COLUMN_COMMANDER ||
           (column->kind == COLUMN_ATTRIBUTE && column->attribute != &schema_for);
}

/* These are statistics as well, for cards and rules; see Stat.is_echo. */
static bool prints_too(const Column *column) {
    return column->attribute && text_lists("bases frontage depth level", column->attribute->name);
}

/* Whether a Commander cell is a statistic too. A layout's field finds a unit's own commander. */
static bool commander_is_statistic(Muster *muster, const Node *unit, const Column *column,
                                   const SheetCell *cell) {
    if (!node_is(unit, "unit")) {
        return false;
    }
    const char *const heading = column->heading.string;
    return !commander_take_cell(&muster->commands, column, cell) ||
           (column->is_field &&
            (!text_equal_folded(heading, "commander") ||
             declared_reads(muster->attributes.declared, heading) ||
             commands_formation(&muster->commands, column->level) != unit->parent));
}

static void warn_of_secret(const Muster *muster, Column *column, Text text) {
    if (!column->is_reported && column_seems_secret(column) &&
        heading_is_listed("yes y x true gm secret hidden ja oui", text.string)) {
        report_warning(muster->files->diagnostics, text.span,
                       "'%s' is only a statistic: this column hides the unit from nobody",
                       column->heading.string);
        report_hint(muster->files->diagnostics,
                    "head a column For, and write gm, a role, a side or a formation in it");
        column->is_reported = true;
    }
}

/* A value that is merged across counts in each column. A name or a note that is only takes more
 * room, as does a value under a heading that is merged too. */
static void add_cells(Muster *muster, Node *unit, const SheetRow *row) {
    Arena *arena = muster->files->arena;
    bool spreads = false;
    Node last = {0};
    const Column *facing = NULL;
    for (const SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
        Column *column = unit_column(&muster->columns, cell);
        spreads = cell->is_from_left ? spreads : holds_values(column) || cell->hidden;
        if (cell->hidden ||
            (cell->is_from_left && (!spreads || !holds_values(column) || column->is_repeat))) {
            continue;
        }
        bool is_statistic = column->kind == COLUMN_STATISTIC;
        if (column->kind == COLUMN_HEADLESS) {
            report_headless(muster, column, cell->text);
        } else if (column->kind == COLUMN_NOTE) {
            node_add_text(arena, node_add(arena, unit, "note", cell->text.span), cell->text);
        } else if (column->kind == COLUMN_ATTRIBUTE) {
            is_statistic = !unit_attribute_set(&muster->attributes, unit, column, cell);
            facing = text_equal(column->attribute->name, "facing") ? column : facing;
        } else if (column->kind == COLUMN_COMMANDER) {
            is_statistic = commander_is_statistic(muster, unit, column, cell);
        } else if (is_statistic) {
            warn_of_secret(muster, column, cell->text);
        }
        if (is_statistic || (column->is_field && column->kind != COLUMN_COMMANDER)) {
            stat_add(arena, unit, column->heading, cell->text);
        } else if (prints_too(column) && !text_is_dash(cell->text.string)) {
            stat_add(arena, &last, column->heading, cell->text);
        }
    }
    if (facing && node_attribute(unit, "facing") && !node_attribute(unit, "at")) {
        if (!facing->is_field) {
            stat_add(arena, &last, facing->heading, node_value(unit, "facing"));
        }
        attribute_remove(unit, "facing");
    }
    reduced_columns_fold(arena, muster->attributes.declared, unit);
    for (Node *stat = last.first, *next = NULL; stat; stat = next) {
        next = stat->next;
        node_append(unit, stat);
    }
}

/* Rows. */

/* A name that is merged over other columns, with nothing else but its side and commands. */
static bool is_banner(const Muster *muster, const SheetRow *row) {
    bool is_wide = false;
    for (const SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
        const Column *column = unit_column(&muster->columns, cell);
        if (!cell->is_from_left && column->kind != COLUMN_NAME && column->kind != COLUMN_SIDE &&
            column->kind != COLUMN_LEVEL) {
            return false;
        }
        is_wide =
            cell->is_from_left && cell->column > muster->columns.name_column && !column->is_repeat;
    }
    return is_wide;
}

/* A hidden `side` or `for` still counts in a row that shows. A ditto mark takes the words above it,
 * if they show or count. */
static void settle_cells(const Muster *muster, SheetRow *row) {
    for (SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
        const Column *column = unit_column(&muster->columns, cell);
        const bool counts = column->kind == COLUMN_SIDE || column->attribute == &schema_for;
        const SheetCell *above = row > muster->columns.body && column->kind != COLUMN_LEVEL &&
                                         text_is_ditto(cell->text.string)
                                     ? row_cell(row - 1, cell->column)
                                     : NULL;
        if (counts) {
            cell->hidden &= HIDDEN_BY_ROW;
        }
        if (above && (counts || !above->hidden)) {
            cell->text.string = above->text.string;
            cell->number = above->number;
        }
    }
}

static bool has_more_than_commands(const Muster *muster, const SheetRow *row) {
    for (const SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
        const ColumnKind kind = unit_column(&muster->columns, cell)->kind;
        if (kind != COLUMN_SIDE && kind != COLUMN_LEVEL && !cell->hidden && !cell_is_repeat(cell)) {
            return true;
        }
    }
    return false;
}

/* A row with no unit may give a formation its commander, its turn or its entry. */
static bool read_formation_row(Muster *muster, const SheetRow *row) {
    if (!row_describes_formation(&muster->commands, &muster->columns, row)) {
        return false;
    }
    Node *formation = commands_formation(&muster->commands, COMMAND_LEVELS);
    muster->commander_row = muster->commander_row ? muster->commander_row : row;
    Node said = {"commander", .parent = formation};
    add_cells(muster, &said, row);
    formation_take_row(&muster->commands, &muster->columns, row, &said);
    return true;
}

static void read_row(Muster *muster, SheetRow *row) {
    Arena *arena = muster->files->arena;
    const SheetCell *name = row_cell(row, muster->columns.name_column);
    const bool has_name = name && !name->hidden && !name->is_from_left;
    settle_cells(muster, row);
    const TotalVerdict total = total_rows_judge(&muster->totals, row);
    if (total == TOTAL_YES) {
        row_pass_over(muster->files, row, "is a total");
        muster->totals.run = (ColumnSums){0};
        return;
    }
    commands_follow(&muster->commands, &muster->columns, row);
    if (has_name && is_banner(muster, row)) {
        row_pass_over(muster->files, row, "is a heading across the sheet");
        report_hint(muster->files->diagnostics, "to group units, add a column headed Brigade");
        muster->totals.run = (ColumnSums){0};
    } else if (has_name) {
        Node *unit = commands_add_unit(&muster->commands, name->text.span);
        muster->has_names = true;
        node_set(arena, unit, "name", name->text);
        add_cells(muster, unit, row);
        commanders_share_secret(&muster->commands, unit);
        if (total == TOTAL_PERHAPS) {
            report_warning(muster->files->diagnostics, name->text.span,
                           "'%s' looks like a total, but is read as a unit", name->text.string);
            report_hint(muster->files->diagnostics, "to leave it out, call it Total");
            muster->totals.run = (ColumnSums){0};
        } else {
            total_rows_add(&muster->totals, row, unit);
        }
        commander_take_unit(muster->attributes.declared, unit);
    } else if (has_more_than_commands(muster, row) && !read_formation_row(muster, row)) {
        row_pass_over(muster->files, row, "has no name");
    }
}

/* As at the top of each printed page, or of a second list with other columns. */
static const SheetCell *heads_again(const Muster *muster, const SheetRow *row) {
    const SheetCell *name = row_cell(row, muster->columns.name_column);
    if (!name || cell_is_repeat(name) ||
        !text_equal_folded(name->text.string, muster->name_heading)) {
        return NULL;
    }
    for (const SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
        const SheetCell *above = row_cell(muster->columns.body - 1, cell->column);
        if ((text_is_digit(*cell->text.string) ||
             (unit_column(&muster->columns, cell)->kind == COLUMN_SIDE &&
              declared_find(muster->attributes.declared, "side", cell->text.string)) ||
             (cell != name && text_equal_folded(cell->text.string, "name"))) &&
            !(above && text_equal(above->text.string, cell->text.string))) {
            return NULL;
        }
    }
    return name;
}

/* Every card repeats its headings, its levels of command and what a ditto mark stands for, so they
 * count against the limit each time. */
static size_t row_cost(const Muster *muster, const SheetRow *row) {
    size_t length = 0;
    for (size_t i = 0; i < row->count; i++) {
        const char *const heading = unit_column(&muster->columns, &row->cells[i])->heading.string;
        length += heading ? strlen(heading) : 0;
        const SheetCell *above = text_is_ditto(row->cells[i].text.string)
                                     ? row_cell(row - 1, row->cells[i].column)
                                     : NULL;
        length += above ? strlen(above->text.string) : 0;
    }
    for (size_t i = 0; i < COMMAND_LEVELS; i++) {
        const char *const name = muster->commands.levels[i].name.string;
        length += name ? strlen(name) : 0;
    }
    return length;
}

/* Sheets. */

static bool read_headings(Muster *muster, SheetRow *row, const SheetCell *name) {
    Files *files = muster->files;
    muster->name_heading = name->text.string;
    muster->columns =
        unit_columns_read(files, muster->attributes.declared, muster->sheet, row, name);
    if (files->options->trace) {
        LIST_PUSH(files->arena, files->options->trace->lists,
                  (UnitList){muster->sheet, muster->columns});
    }
    muster->totals = (Totals){files->arena, muster->sheet, &muster->columns};
    commands_begin(&muster->commands, muster->sheet, &muster->columns);
    return files_spend(files, LIMIT_FILE_SIZE, muster->columns.width, name->text.span);
}

/* A title that only says what the scenario does is no loss. */
static void pass_over_titles(const Muster *muster) {
    const Node *scenario = muster->attributes.declared->root;
    for (const SheetRow *row = muster->sheet->rows.items; row < muster->columns.top; row++) {
        const char *const title = row->cells[0].text.string;
        if ((row->count > 1 && !row->cells[row->count - 1].is_from_left) ||
            !(side_is_called(muster->taker, title) ||
              text_equal_folded(title, muster->commands.side.string) ||
              text_equal_folded(title, node_string(scenario, "title", NULL)))) {
            row_pass_over(muster->files, row, "is above the headings");
        }
    }
}

static bool read_sheet(Muster *muster, Worksheet *sheet, bool is_a_side) {
    Files *files = muster->files;
    SheetRow *row = NULL;
    const SheetCell *name = unit_columns_find(sheet, &row);
    muster->sheet = sheet;
    muster->attributes.decimal_mark = sheet->decimal_mark;
    muster->commands.side = (Text){is_a_side ? sheet->name : NULL, sheet->span};
    muster->has_names = false;
    muster->commander_row = NULL;
    memset(muster->commands.levels, 0, sizeof muster->commands.levels);
    if (!name || !read_headings(muster, row, name)) {
        return false;
    }
    pass_over_titles(muster);
    for (row = muster->columns.body; row < sheet->rows.items + sheet->rows.count;) {
        if (!files_spend(files, LIMIT_FILE_SIZE, row_cost(muster, row), row->cells[0].text.span) ||
            files->diagnostics->errors > MOST_FAULTS) {
            return false;
        }
        name = heads_again(muster, row);
        if (!name) {
            read_row(muster, row++);
        } else if (read_headings(muster, row, name)) {
            row = muster->columns.body;
        } else {
            return false;
        }
    }
    commands_end(&muster->commands);
    if (muster->commander_row && !muster->has_names) {
        report_warning(files->diagnostics, muster->commander_row->cells[0].text.span,
                       "no row names a unit, so this sheet gives only formations and commanders");
        report_hint(files->diagnostics, "write the units' names under '%s'", muster->name_heading);
    }
    worksheet_report(files, sheet);
    return true;
}

static void report_no_names(Files *files, const Worksheet *sheet) {
    const SheetRow *widest = &sheet->rows.items[0];
    for (size_t i = 0; i < sheet->rows.count && i < 10; i++) {
        widest = sheet->rows.items[i].count > widest->count ? &sheet->rows.items[i] : widest;
    }
    report_error(files->diagnostics, widest->cells[0].text.span,
                 "no column has the heading 'name'");
    report_hint(files->diagnostics, "put 'name' above the names of the units%s",
                sheet->is_typed ? "" : "; to import a chart, add --table");
}

static const char *name_heading(const Worksheet *sheet) {
    SheetRow *row = NULL;
    const SheetCell *name = unit_columns_find(sheet, &row);
    return name ? name->text.string : NULL;
}

/* Beside a sheet with a `name` column, one that starts with Unit or Card is as likely a chart or a
 * deck. A source takes it only if it is called after the side. */
static Workbook lists_of_units(const Muster *muster, Workbook workbook) {
    bool has_plain = false;
    bool has_any = false;
    for (size_t i = 0; i < workbook.count; i++) {
        const char *const heading = name_heading(&workbook.items[i]);
        has_plain = has_plain || text_equal_folded(heading, "name");
        has_any = has_any || heading;
    }
    Workbook lists = {0};
    for (size_t i = 0; i < workbook.count && has_any; i++) {
        const Worksheet *sheet = &workbook.items[i];
        const char *const heading = name_heading(sheet);
        if (heading && (!has_plain || !muster->taker || text_equal_folded(heading, "name") ||
                        side_is_called(muster->taker, sheet->name))) {
            LIST_PUSH(muster->files->arena, lists, *sheet);
        } else if (!heading || !declared_find(muster->attributes.declared, "side", sheet->name)) {
            worksheet_pass_over(muster->files, sheet, "has no column with the heading 'name'");
        }
    }
    return lists;
}

/* A source whose rows are all left out leaves its side empty. */
static void report_no_units(const Muster *muster, Workbook workbook) {
    const Worksheet *sheet = muster->sheet ? muster->sheet : &workbook.items[0];
    if (!muster->sheet) {
        worksheet_report(muster->files, sheet);
    }
    if (muster->taker &&
        (worksheet_hides_cells(sheet) || (muster->sheet && sheet->rows.count > 1))) {
        report_warning(muster->files->diagnostics, sheet->span, "no unit shows in this sheet");
    } else if (muster->sheet) {
        report_error(muster->files->diagnostics, muster->columns.top->cells[0].text.span,
                     "there are no units below these headings");
    } else {
        report_no_names(muster->files, sheet);
    }
}

bool units_read(Files *files, Declared *declared, Workbook workbook, const Node *taker,
                Node *parent) {
    Arena *arena = files->arena;
    const size_t errors = files->diagnostics->errors;
    Muster muster = {files,
                     {files, declared, taker ? NULL : parent, {.arena = arena}, {.arena = arena}},
                     {files, parent, {.arena = arena}},
                     taker};
    const Workbook lists = lists_of_units(&muster, workbook);
    for (size_t i = 0; i < lists.count; i++) {
        if (!read_sheet(&muster, &lists.items[i], lists.count > 1)) {
            return false;
        }
    }
    if (workbook.count > 0 && muster.commands.groups.count == 0) {
        report_no_units(&muster, workbook);
    }
    commands_settle(arena, parent);
    return workbook.count > 0 && files->diagnostics->errors == errors;
}
