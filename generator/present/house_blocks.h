/* Text, tables, captions, paragraphs and asides as the theme has them. */
#ifndef GENERATOR_PRESENT_HOUSE_BLOCKS_H
#define GENERATOR_PRESENT_HOUSE_BLOCKS_H

#include "generator/present/presenter.h"

/* A row's rule that house_rule_table is to leave out. */
#define NO_RULE ((Stroke){-1, WHITE})

/* Add rows with block_table_row and cells with block_table_cell, set `header_rows` (it starts as
 * 1), and end with house_rule_table, which draws the lines that no row has yet. */
NEVER_NULL Block *house_table(const Presenter *presenter, Span place);
void house_rule_table(const Theme *theme, Block *table);

/* The title above a table or a chart, and the line below that says what it assumes. */
NEVER_NULL Block *house_caption(const Presenter *presenter, Rich title);
NEVER_NULL Block *house_note(const Presenter *presenter, Rich note);

/* A paragraph of prose, with the leading, space and justification of the document at hand. */
NEVER_NULL Block *house_paragraph(const Presenter *presenter, Rich text);

/* A list's marker: a bullet if `number` is NULL. */
Rich house_marker(const Presenter *presenter, const char *number);

/* An empty panel with a rule down its side, for what stands apart: an example, a note. */
NEVER_NULL Block *house_aside(const Presenter *presenter);

/* The inside of a paragraph, added to `rich`, in its arena. `around` is the style of the paragraph
 * or cell. */
void present_add_inlines(const Presenter *presenter, Rich *rich, Style around, Inlines inlines);
Rich present_inlines(const Presenter *presenter, Style around, Inlines inlines);

#endif
