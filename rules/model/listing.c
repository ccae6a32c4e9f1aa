#include "rules/model/listing.h"

#include <inttypes.h>
#include <string.h>

bool is_blank_character(uint32_t character) {
    return text_is_space(character) || character == 0x200B || character == 0x2060 ||
           character == 0xFEFF;
}

size_t space_length(const char *text) {
    const char *end = text;
    for (const char *next = text; is_blank_character(text_next(&next));) {
        end = next;
    }
    return (size_t)(end - text);
}

size_t range_mark_length(const char *text) {
    if (text_starts_with(text, "..")) {
        return text[2] == '.' ? 3 : 2;
    }
    return text_starts_with(text, "\u2026") ? strlen("\u2026") : 0;
}

size_t integer_length(const char *text) {
    const char *after_sign = text;
    const uint32_t sign = text_next(&after_sign);
    const char *digits = text_is_minus(sign) || sign == '+' ? after_sign : text;
    const size_t count = strspn(digits, "0123456789");
    return count > 0 ? (size_t)(digits - text) + count : 0;
}

static size_t dash_length(const char *text) {
    const char *next = text;
    return text_is_minus(text_next(&next)) && integer_length(next) > 0 ? (size_t)(next - text) : 0;
}

static size_t part_length(const char *text) {
    const size_t number = integer_length(text);
    if (number > 0 && dash_length(text + number) > 0) {
        return number;
    }
    size_t length = 0;
    for (size_t depth = 0; text[length] != '\0'; length++) {
        const char *at = text + length;
        if (depth == 0 && (*at == ',' || space_length(at) > 0 || range_mark_length(at) > 0)) {
            break;
        }
        depth += *at == '(';
        depth -= *at == ')' && depth > 0;
    }
    return length;
}

static size_t separator_length(const char *text) {
    size_t length = space_length(text);
    while (text[length] == ',') {
        length += 1 + space_length(text + length + 1);
    }
    return length;
}

Listing listing_read(Arena *arena, Text text) {
    Listing listing = {0};
    for (size_t gap = separator_length(text.string); text.string[gap] != '\0';
         gap = separator_length(text.string)) {
        ListItem item = {.first = text_cut(arena, &text, gap, part_length(text.string + gap))};
        gap = space_length(text.string);
        const size_t mark = range_mark_length(text.string + gap) + dash_length(text.string);
        if (mark > 0) {
            gap += mark + space_length(text.string + gap + mark);
            item.last = text_cut(arena, &text, gap, part_length(text.string + gap));
        }
        item.span = item.first.span;
        item.span.length = text.span.offset - item.span.offset;
        LIST_PUSH(arena, listing, item);
    }
    return listing;
}

bool listing_range(const ListItem *item, int64_t *low, int64_t *high, Diagnostics *diagnostics) {
    if (!text_to_integer(item->first.string, low) || !text_to_integer(item->last.string, high)) {
        report_error(diagnostics, item->span, "a range needs a whole number at each end");
        report_hint(diagnostics, "as in 1..12 or -3..3");
        return false;
    }
    if (*low > *high) {
        report_error(diagnostics, item->span, "this range runs backwards");
        report_hint(diagnostics, "write %" PRId64 "..%" PRId64, *high, *low);
        return false;
    }
    if ((uint64_t)*high - (uint64_t)*low >= INT64_MAX) {
        report_error(diagnostics, item->span, "this range has too many values to count");
        return false;
    }
    return true;
}
