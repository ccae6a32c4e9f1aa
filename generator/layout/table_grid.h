/* Within the layout engine: which cell stands where in a table, and how wide its columns are. */
#ifndef GENERATOR_LAYOUT_TABLE_GRID_H
#define GENERATOR_LAYOUT_TABLE_GRID_H

#include "generator/layout/stack.h"

/* A column's claims on the width of its table. */
typedef struct {
    double least, natural;
    double weight; /* when there is too little */
    double grow;   /* when there is too much */
    double width;
} Share;

typedef struct {
    const TableCell *cell;
    size_t row, column, rows, columns;
} PlacedCell;

typedef struct {
    const TableBlock *table;
    size_t rows, columns;
    const PlacedCell **cells; /* row by row; NULL where there is none */
    Share *shares;            /* of each column, with its padding */
    double *figures;          /* the width of each column's widest figure */
    double least, natural;
    double comfortable; /* narrower than this, its prose wraps into tall, thin cells */
    double padding_x, padding_y;
    bool too_large; /* it has more cells than any document could, and none is placed */
} TableGrid;

/* Measured once for each layout. */
NEVER_NULL const TableGrid *table_grid(Layout *layout, const Block *block);

/* The same with less room round each cell. */
NEVER_NULL const TableGrid *table_grid_tight(Layout *layout, const Block *block);

/* Some of a table's columns, as they are printed together. */
typedef struct {
    Layout *layout;
    const TableGrid *grid;
    size_t count;
    size_t *columns;
    double *edges; /* one more than the columns */
} TablePart;

/* table_rows.c */
void table_stack_rows(Stack *stack, const TablePart *part);

/* table_fitting.c */
void stack_table(Stack *stack, const Block *block, Area area);

#endif
