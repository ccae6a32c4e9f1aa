/* A table of figures in any number of dimensions. One runs down the side and one along the top; the
 * others make panels, which stand side by side where there is room. */
#ifndef GENERATOR_COMPOSE_VIEWS_MATRIX_H
#define GENERATOR_COMPOSE_VIEWS_MATRIX_H

#include "generator/compose/views/exhibit.h"

#define NO_INPUT SIZE_MAX

typedef struct {
    size_t input; /* or NO_INPUT, for the view's own dimension */
    const char *caption;
    StringList labels;   /* over a column */
    StringList keys;     /* beside a row; none if they are the labels */
    StringList settings; /* over a panel; likewise */
    size_t stride;       /* from one entry to the next along it */
} Dimension;

typedef struct {
    const char *text;
    double shade;         /* from 0 to 1 */
    const Fraction *rank; /* what the best of a row is judged by, or NULL */
    bool strong;
} Entry;

/* Where the view's own dimension goes. */
typedef enum {
    OWN_COLUMNS,
    OWN_PANELS,
    OWN_ANYWHERE
} OwnPlace;

typedef struct {
    const Dimension *rows, *columns; /* either may be NULL */
    LIST(const Dimension *) panels;  /* the last changes fastest */
    size_t panel_count;
} Arrangement;

typedef struct {
    LIST(Dimension) dimensions;
    OwnPlace own_place;
    Entry *entries;   /* for each combination of inputs, one for each value of the own dimension */
    const char *unit; /* what the figures are: the key of a table that has only one row */
    bool is_fitted;   /* its columns were counted out to fit, and are never cut into parts */
} Matrix;

/* With a dimension for each open input, and the view's own unless that is NULL. */
Matrix matrix_new(const Exhibit *exhibit, const Sweep *sweep, const Dimension *own, OwnPlace place);

/* As the question says, and otherwise so as to take the fewest lines. For a picture, which has no
 * columns, `with_columns` is false. */
Arrangement matrix_arrange(const Exhibit *exhibit, const Matrix *matrix, bool with_columns);

/* Gives each row a panel of its own. */
void arrangement_unstack(Arena *arena, Arrangement *arrangement);

/* Where a panel's first entry is; and its heading, which is empty if there is only one panel. */
size_t arrangement_panel(const Resolver *resolver, const Arrangement *arrangement, size_t panel,
                         const char **heading);

NEVER_NULL const char *dimension_key(const Dimension *dimension, size_t index);

/* How many columns of the matrix's widest entry fit beside the keys of `rows`. */
size_t matrix_room(const Exhibit *exhibit, const Matrix *matrix, const Dimension *rows,
                   const Dimension *columns);

NEVER_NULL Block *matrix_block(Exhibit *exhibit, const Matrix *matrix);

#endif
