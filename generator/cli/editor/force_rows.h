/* Forces as the rows of a grid, in JSON. A column's key is @ and an attribute, a colon and a
 * statistic in lower case, or "note". */
#ifndef GENERATOR_CLI_EDITOR_FORCE_ROWS_H
#define GENERATOR_CLI_EDITOR_FORCE_ROWS_H

#include "generator/cli/editor/force_sheets.h"
#include "rules/model/forces.h"

/* The members `rows`, `statistics`, `attributes`, `sheets` and `files`, with no braces round them.
 * `forces` is NULL for pasted rows, whose values are then given as the reader takes them, and not
 * as they are typed. */
void force_rows_write(Buffer *out, const Node *root, const Forces *forces, const ReadTrace *trace,
                      const Limits *limits);

#endif
