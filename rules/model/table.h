/* A chart: what prints, and what a look-up reads. */
#ifndef RULES_MODEL_TABLE_H
#define RULES_MODEL_TABLE_H

#include "rules/model/expression.h"
#include "rules/model/table_markup.h"

typedef struct Scenario Scenario;

typedef enum {
    KEY_TEXT, /* a heading that is only printed */
    KEY_NUMBERS,
    KEY_WORD
} KeyKind;

typedef struct Key Key;
struct Key {
    KeyKind kind;
    Text text;         /* all of it as typed, without white space at the ends: "1: Crawl" */
    const char *key;   /* "1"; for KEY_TEXT, all of it */
    const char *label; /* "Crawl", or NULL */
    int64_t low, high; /* INT64_MIN for "or less", INT64_MAX for "or more" */
    Value word;
    bool label_alone; /* the number only serves to look up a ratio or a time: `2: 2:1` */
    /* It has digits on both sides of a colon, as `2:1` and `10:30` do, and so is KEY_TEXT. The
     * first release read a key and a label there, so a look-up still matches it as `former`. */
    const Key *former;
    /* If its axis is of rising ratios: the two sides of `3:2`, and a word of its own that matches
     * it. */
    int64_t attack, defence;
    Value ratio;
};

/* The keys down the side, or along the top. */
struct Axis {
    Key *keys;
    size_t count;
    const Key **sorted; /* those that can match: by word, then number */
    size_t sorted_count;
    bool has_former; /* some key has, or had */
    bool by_ratio;   /* some rule picks from it by ratio() */
    bool rolled;     /* some rule picks from it by dice alone, so a player needs its numbers */
    bool varies;     /* some rule picks from it by more than a fixed key */
};

typedef enum {
    CELL_TEXT, /* only printed; it may be empty */
    CELL_VALUE,
    CELL_DICE
} CellKind;

typedef struct {
    CellKind kind;
    Text text; /* as typed, without white space at the ends */
    Value value;
    const Expr *dice; /* of numbers, dice, +, - and * only */
    bool is_phrase;   /* such as "Fall back": CELL_TEXT until some look-up may find it */
} Cell;

/* One with no id is only printed: its keys are all KEY_TEXT and its cells CELL_TEXT. */
struct Table {
    const Node *node;
    const char *id, *title, *rows_label, *columns_label; /* each may be NULL */
    const char *corner;                                  /* may be empty */
    size_t index;                                        /* among the scenario's tables */
    Axis rows, columns;
    Cell *cells; /* row by row, without the keys */
    TableMarkup markup;
    bool has_dice, has_phrases;
    bool looked_up; /* by some rule */
    bool broken;    /* it has faults, already reported; its shape is still sound */
};

/* Reads a <table> element, and declares its words. */
NEVER_NULL Table *table_parse(Arena *arena, const Node *node, Scenario *scenario,
                              Diagnostics *diagnostics);

/* Reads the forms that a key of numbers has, such as `3`, `2..4` and `5+`. The ends may be the
 * wrong way round. */
bool key_read_numbers(Arena *arena, const char *text, Key *key);

/* Once every die is declared: finds the cells that roll one, such as `2 averaging + 1`. */
void table_read_declared_dice(Arena *arena, Table *table, Scenario *scenario);

/* The same for one cell of text. */
void cell_read_dice(Arena *arena, Cell *cell, Scenario *scenario);

/* Which key matches `value`, if any. */
bool axis_find(const Axis *axis, Value value, size_t *index);

static inline const Cell *table_cell(const Table *table, size_t row, size_t column) {
    return &table->cells[row * table->columns.count + column];
}

#endif
