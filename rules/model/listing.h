/* Lists as an author types them: `1..12`, `24 36 48`, `soft,hard`, `0..(n)`. */
#ifndef RULES_MODEL_LISTING_H
#define RULES_MODEL_LISTING_H

#include "rules/base/diagnostics.h"
#include "rules/model/value.h"

typedef struct {
    Span span;
    Text first, last; /* `last` has a NULL string unless this is a range */
} ListItem;

typedef LIST(ListItem) Listing;

/* White space, or a mark with no width. */
bool is_blank_character(uint32_t character);

/* How many bytes of those `text` starts with. */
size_t space_length(const char *text);

/* How many bytes of `..`, or of the ellipsis that an editor makes of it, `text` starts with. */
size_t range_mark_length(const char *text);

/* How many bytes of an optional sign, then digits, `text` starts with. */
size_t integer_length(const char *text);

/* The parts between white space and commas. What is in brackets stays together, and `2-4` is a
 * range. */
Listing listing_read(Arena *arena, Text text);

/* The ends of a range of numbers, low to high; or false, having said what is wrong. */
bool listing_range(const ListItem *item, int64_t *low, int64_t *high, Diagnostics *diagnostics);

#endif
