/* What the columns of a list of units mean. */
#ifndef GENERATOR_READ_SPREADSHEETS_UNIT_COLUMNS_H
#define GENERATOR_READ_SPREADSHEETS_UNIT_COLUMNS_H

#include "generator/read/spreadsheets/declared.h"
#include "generator/read/spreadsheets/worksheet.h"
#include "rules/model/schema.h"

enum {
    COMMAND_LEVELS = 11,
    BRIGADE_LEVEL = 6 /* counted from the army group, which is 0 */
};

typedef enum {
    COLUMN_HEADLESS,
    COLUMN_STATISTIC,
    COLUMN_NAME,
    COLUMN_SIDE,
    COLUMN_NOTE,
    COLUMN_LEVEL,
    COLUMN_COMMANDER,
    COLUMN_ATTRIBUTE
} ColumnKind;

typedef struct {
    ColumnKind kind;
    Text heading; /* no two are the same */
    const AttributeSchema *attribute;
    size_t level;     /* of a commander: COMMAND_LEVELS if its heading and its place do not say */
    bool is_strict;   /* a value of the wrong form is an error, and not a statistic */
    bool is_field;    /* a card's layout or a rule asks for it as a statistic */
    bool is_repeat;   /* its heading is merged with the one on its left */
    bool is_unranked; /* its formations have no level */
    bool is_reported;
} Column;

typedef struct {
    SheetRow *top, *body; /* the first rows of the headings, and of what is below them */
    Column *items;        /* one more than `width`, which stands for all that lie to the right */
    size_t width;
    size_t name_column;
} UnitColumns;

/* The heading of the units' names, and in `*row` the row that it is in; NULL if there is none. It
 * is `name` if the sheet has that, or else a word such as `unit`. */
SheetCell *unit_columns_find(const Worksheet *sheet, SheetRow **row);

/* Reads the headings round `name`, in `row`. A heading counts though its row is hidden, and so do
 * hidden `side` and `for` columns: without them a secret would be public. */
UnitColumns unit_columns_read(Files *files, Declared *declared, const Worksheet *sheet,
                              SheetRow *row, const SheetCell *name);

/* Whether it is a statistic with a heading such as Secret, which hides nothing. */
bool column_seems_secret(const Column *column);

/* Such as "division". */
NEVER_NULL const char *command_level_name(Arena *arena, size_t level);

/* Whether a heading is in a list, in any letter case. The list has _ for a space. */
bool heading_is_listed(const char *headings, const char *heading);

static inline Column *unit_column(const UnitColumns *columns, const SheetCell *cell) {
    return &columns->items[cell->column < columns->width ? cell->column : columns->width];
}

#endif
