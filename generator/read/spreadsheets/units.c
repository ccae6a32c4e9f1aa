#include "generator/read/spreadsheets/units.h"

#include <string.h>

#include "rules/base/text.h"
#include "rules/model/form.h"

enum {
    MOST_FAULTS = 100000
};

typedef enum {
    COLUMN_STATISTIC,
    COLUMN_NAME,
    COLUMN_SIDE,
    COLUMN_TYPE,
    COLUMN_FIGURES,
    COLUMN_COPIES,
    COLUMN_NOTE,
    COLUMN_KINDS
} ColumnKind;

static const char *const column_names[COLUMN_KINDS] = {"",        "name",   "side", "type",
                                                       "figures", "copies", "note"};

typedef struct {
    Text heading; /* no string if it has none */
    ColumnKind kind;
    bool is_reported;
} Column;

typedef struct {
    Files *files;
    Node *parent;
    Hash sides; /* by name, without letter case or a full stop */
    const SheetRow *headings;
    Column *columns;
    size_t width;
    Text side; /* of the row before: a blank cell means the same again */
} Muster;

static ColumnKind kind_of(const char *heading) {
    for (size_t kind = COLUMN_NAME; kind < COLUMN_KINDS; kind++) {
        if (text_equal_folded(heading, column_names[kind])) {
            return (ColumnKind)kind;
        }
    }
    return text_equal_folded(heading, "notes") ? COLUMN_NOTE : COLUMN_STATISTIC;
}

/* The first row with a cell `name`; whatever is above it is a title. */
static const SheetRow *find_headings(const Worksheet *sheet) {
    for (size_t i = 0; i < sheet->rows.count; i++) {
        const SheetRow *row = &sheet->rows.items[i];
        for (size_t j = 0; j < row->count; j++) {
            if (kind_of(row->cells[j].text.string) == COLUMN_NAME) {
                return row;
            }
        }
    }
    return NULL;
}

static void read_headings(Muster *muster, const SheetRow *row) {
    muster->headings = row;
    muster->width = row->cells[row->count - 1].column + 1;
    /* The extra one stands for all that lie to the right. */
    muster->columns = ARENA_ARRAY(muster->files->arena, Column, muster->width + 1);
    bool is_seen[COLUMN_KINDS] = {false};
    for (size_t i = 0; i < row->count; i++) {
        const Text heading = row->cells[i].text;
        const ColumnKind kind = kind_of(heading.string);
        if (is_seen[kind] && kind != COLUMN_STATISTIC && kind != COLUMN_NOTE) {
            report_error(muster->files->diagnostics, heading.span,
                         "there are two columns called '%s'", column_names[kind]);
            report_hint(muster->files->diagnostics,
                        "give one another heading, which makes it a statistic");
        }
        is_seen[kind] = true;
        muster->columns[row->cells[i].column] = (Column){heading, kind};
    }
}

static Column *column_of(const Muster *muster, const SheetCell *cell) {
    return &muster->columns[cell->column < muster->width ? cell->column : muster->width];
}

/* Every card repeats its headings, so they count against the limit each time. */
static size_t headings_length(const Muster *muster, const SheetRow *row) {
    size_t length = 0;
    for (size_t i = 0; i < row->count; i++) {
        const char *const heading = column_of(muster, &row->cells[i])->heading.string;
        length += heading ? strlen(heading) : 0;
    }
    return length;
}

/* As at the top of each printed page. */
static bool repeats_headings(const Muster *muster, const SheetRow *row) {
    for (size_t i = 0; i < row->count; i++) {
        if (!text_equal_folded(row->cells[i].text.string,
                               column_of(muster, &row->cells[i])->heading.string)) {
            return false;
        }
    }
    return row->count == muster->headings->count;
}

static Node *side_named(Muster *muster, Text name) {
    Arena *arena = muster->files->arena;
    const char *const key = name.string ? text_fold(arena, name.string) : "";
    const size_t length = strlen(key);
    void **slot = hash_slot(&muster->sides, key, length - (length > 1 && key[length - 1] == '.'));
    if (!*slot) {
        *slot = node_add(arena, muster->parent, "side", name.span);
        if (name.string) {
            node_set(arena, *slot, "name", name);
        }
    }
    return *slot;
}

/* A dash is no number at all, and 12.0 or 12,00 is 12. Three zeroes may be thousands. */
static void set_count(Muster *muster, Node *unit, const char *name, Text value) {
    Arena *arena = muster->files->arena;
    const char *rest = value.string;
    if (text_is_minus(text_next(&rest)) && *rest == '\0') {
        return;
    }
    const size_t digits = strspn(value.string, "0123456789");
    const char *const point = value.string + digits;
    if (digits > 0 && (*point == '.' || *point == ',') && strlen(point + 1) != 3 &&
        point[1 + strspn(point + 1, "0")] == '\0') {
        value.string = arena_copy(arena, value.string, digits);
    }
    if (form_check(&(AttributeSchema){name, FORM_COUNT}, value, muster->files->diagnostics)) {
        node_set(arena, unit, name, value);
    }
}

static void report_headless(const Muster *muster, Column *column, Text text, bool is_separated) {
    Diagnostics *diagnostics = muster->files->diagnostics;
    if (is_separated && column == &muster->columns[muster->width]) {
        report_error(diagnostics, text.span, "this row has more cells than there are headings");
        report_hint(diagnostics,
                    "add a heading, or put quotation marks round a cell that holds the separator");
    } else if (!column->is_reported) {
        report_warning(diagnostics, text.span, "this column has no heading, so it is left out");
        column->is_reported = true;
    }
}

static void add_unit(Muster *muster, const Worksheet *sheet, const SheetRow *row, Text name) {
    Arena *arena = muster->files->arena;
    Node *unit = node_add(arena, side_named(muster, muster->side), "unit", name.span);
    node_set(arena, unit, "name", name);
    for (size_t i = 0; i < row->count; i++) {
        const Text text = row->cells[i].text;
        Column *column = column_of(muster, &row->cells[i]);
        if (!column->heading.string) {
            report_headless(muster, column, text, !sheet->name);
        } else if (column->kind == COLUMN_STATISTIC) {
            Node *stat = node_add(arena, unit, "stat", text.span);
            const Attribute both[] = {{"name", text.span, column->heading},
                                      {"value", text.span, text}};
            stat->attributes = arena_copy(arena, both, sizeof both);
            stat->attribute_count = COUNT_OF(both);
        } else if (column->kind == COLUMN_NOTE) {
            node_add_text(arena, node_add(arena, unit, "note", text.span), text);
        } else if (column->kind == COLUMN_TYPE) {
            node_set(arena, unit, "type", text);
        } else if (column->kind == COLUMN_FIGURES || column->kind == COLUMN_COPIES) {
            set_count(muster, unit, column_names[column->kind], text);
        }
    }
}

static void read_row(Muster *muster, const Worksheet *sheet, const SheetRow *row) {
    Text name = {0};
    size_t other_cells = 0;
    for (size_t i = 0; i < row->count; i++) {
        const ColumnKind kind = column_of(muster, &row->cells[i])->kind;
        name = kind == COLUMN_NAME ? row->cells[i].text : name;
        muster->side = kind == COLUMN_SIDE ? row->cells[i].text : muster->side;
        other_cells += kind != COLUMN_SIDE;
    }
    const char *const first = text_fold(muster->files->arena, row->cells[0].text.string);
    if (text_lists("total total: totals subtotal sum", first)) {
        report_warning(muster->files->diagnostics, row->cells[0].text.span,
                       "this row is a total, so it is left out");
    } else if (name.string) {
        add_unit(muster, sheet, row, name);
    } else if (other_cells > 0) {
        report_warning(muster->files->diagnostics, row->cells[0].text.span,
                       "this row has no name, so it is left out");
    }
}

static void report_no_names(Files *files, const Worksheet *sheet) {
    const SheetRow *widest = &sheet->rows.items[0];
    for (size_t i = 0; i < sheet->rows.count && i < 10; i++) {
        widest = sheet->rows.items[i].count > widest->count ? &sheet->rows.items[i] : widest;
    }
    report_error(files->diagnostics, widest->cells[0].text.span,
                 "no column has the heading 'name'");
    report_hint(files->diagnostics,
                "put 'name' above the names of the units; to import a chart, add --table");
}

bool units_read(Files *files, Workbook workbook, Node *parent) {
    const size_t errors = files->diagnostics->errors;
    size_t usable = 0;
    for (size_t i = 0; i < workbook.count; i++) {
        usable += find_headings(&workbook.items[i]) != NULL;
    }
    Muster muster = {files, parent, {.arena = files->arena}};
    for (size_t i = 0;
         i < workbook.count && files_spend(files, LIMIT_FILE_SIZE, 0, workbook.items[i].span);
         i++) {
        const Worksheet *sheet = &workbook.items[i];
        const SheetRow *headings = find_headings(sheet);
        if (!headings) {
            continue;
        }
        read_headings(&muster, headings);
        muster.side = (Text){usable > 1 ? sheet->name : NULL, sheet->span};
        for (const SheetRow *row = headings + 1; row < sheet->rows.items + sheet->rows.count;
             row++) {
            if (!files_spend(files, LIMIT_FILE_SIZE, headings_length(&muster, row),
                             row->cells[0].text.span) ||
                files->diagnostics->errors > MOST_FAULTS) {
                return false;
            }
            if (!repeats_headings(&muster, row)) {
                read_row(&muster, sheet, row);
            }
        }
    }
    if (workbook.count > 0 && usable == 0) {
        report_no_names(files, &workbook.items[0]);
    } else if (muster.headings && muster.sides.count == 0) {
        report_error(files->diagnostics, muster.headings->cells[0].text.span,
                     "there are no units below these headings");
    }
    return usable > 0 && files->diagnostics->errors == errors;
}
