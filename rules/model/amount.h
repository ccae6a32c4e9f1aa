/* The text of a <value> or a statistic, as a rule reads it. */
#ifndef RULES_MODEL_AMOUNT_H
#define RULES_MODEL_AMOUNT_H

#include "rules/model/table.h"

/* `4+`, `6"` and `15 cm` are numbers; `2d6` and `D3+1"` are dice; `Melee` and `Light armour` are
 * words, which it declares. Anything else, such as `N/A`, is left as text. Every die is declared.
 */
Cell amount_read(Arena *arena, Scenario *scenario, Text text);

/* The first number or dice in a longer text, such as `Heavy D3`; or text, if there is none. */
Cell amount_find(Arena *arena, Scenario *scenario, Text text);

/* How many bytes of a number `text` starts with, if what follows it only says what it counts. */
size_t amount_number_length(const char *text);

/* EXPR_AT_LEAST for a score such as `4+` or `4 or more`, EXPR_AT_MOST for `3-` or `3 or less`; else
 * EXPR_VALUE. */
ExprKind amount_bound(Arena *arena, const char *text);

/* A text as an expression names it: its letters and digits, with `_` for all between them. */
NEVER_NULL const char *amount_name(Arena *arena, const char *text);

/* The same without capitals, for comparing. */
NEVER_NULL const char *amount_key(Arena *arena, const char *text);

/* Whether `word` stands whole in `text`, in any case. `Rapid_Fire` is in "Rapid Fire 2". */
bool amount_says(Arena *arena, const char *text, const char *word);

#endif
