/* The names in a scenario that the cells of a spreadsheet may refer to. */
#ifndef GENERATOR_READ_SPREADSHEETS_DECLARED_H
#define GENERATOR_READ_SPREADSHEETS_DECLARED_H

#include "generator/read/force_names.h"
#include "generator/read/stat_expansion.h"

typedef struct {
    const Node *root;
    Hash names;
    Hash words;              /* filled when first asked for */
    StatExpander *lines;     /* of statistics; whoever reads units sets it */
    ReaderNames readers;     /* that cells name, and that may be formations not yet read */
    LIST(Node *) formations; /* that rows have made */
    /* For a paste, whose result is seen at once: Figs is figures, and Command may be a formation,
     * unless a "stat" of that name is declared. In a file they have always been statistics. */
    bool guesses_headings;
} Declared;

NEVER_NULL Declared *declared_new(Arena *arena, const Node *root);

/* As the scenario spells it, or NULL. `name` may be in any letter case. The kinds are "id", for
 * that of any element; "profile", "layout", "field" and "side"; "role" and "entry", which give the
 * id for an id or a name; "sheet", for a source and a sheet with a slash between them; and "map",
 * which has "table" if some map is of one, and "entries" if one of those has an id. "rule" has
 * "units" if some rule reads any. */
const char *declared_find(const Declared *declared, const char *kind, const char *name);
void declared_add(Declared *declared, const char *kind, const char *name, const char *spelling);

/* Whether the first word of `text` is in a rule, or anywhere else that an expression may be. */
bool declared_mentions(Declared *declared, const char *text);

/* Whether such an expression reads a statistic of that name, as `firer.bases` does. */
bool declared_reads(Declared *declared, const char *statistic);

/* Whether such an expression looks the table up. */
bool declared_looks_up(Declared *declared, const char *table_id);

#endif
