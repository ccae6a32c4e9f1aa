#include "rules/model/amount.h"

#include <string.h>

#include "rules/model/listing.h"
#include "rules/model/scenario.h"

enum {
    LONGEST_SEARCHED = 200 /* in bytes */
};

static bool is_part_of_name(uint32_t character) {
    return text_is_letter(character) || text_is_digit(character);
}

/* Whether it can follow a number, and leave it as it is: `+`, `"`, `cm`, ` paces`. */
static bool is_measure(const char *rest) {
    const char *next = rest;
    const uint32_t first = text_next(&next);
    if (strpbrk(rest, "0123456789/") || strstr(rest, "\u00BC") || strstr(rest, "\u00BD") ||
        strstr(rest, "\u00BE")) {
        return false;
    }
    return !text_is_letter(first) || text_lists("cm mm m km in ft yd yds pt pts", rest);
}

size_t amount_number_length(const char *text) {
    const size_t length = integer_length(text);
    return length > 0 && is_measure(text + length) ? length : 0;
}

ExprKind amount_bound(Arena *arena, const char *text) {
    Key key = {0};
    const char *after = text + integer_length(text);
    const uint32_t mark = text_next(&after);
    if (mark == '+' || (key_read_numbers(arena, text, &key) && key.high == INT64_MAX)) {
        return EXPR_AT_LEAST;
    }
    return key.low == INT64_MIN || (text_is_minus(mark) && !*after) ? EXPR_AT_MOST : EXPR_VALUE;
}

const char *amount_name(Arena *arena, const char *text) {
    Buffer name = {.arena = arena};
    bool parted = false;
    for (const char *next = text; *next; text = next) {
        if (is_part_of_name(text_next(&next))) {
            buffer_add(&name, "_", parted && name.length > 0);
            buffer_add(&name, text, (size_t)(next - text));
            parted = false;
        } else {
            parted = true;
        }
    }
    return buffer_text(&name);
}

const char *amount_key(Arena *arena, const char *text) {
    return text_fold(arena, amount_name(arena, text));
}

bool amount_says(Arena *arena, const char *text, const char *word) {
    return strstr(arena_printf(arena, "_%s_", amount_key(arena, text)),
                  arena_printf(arena, "_%s_", amount_key(arena, word))) != NULL;
}

/* The first `length` bytes of its text, as dice. */
static bool read_dice(Arena *arena, Scenario *scenario, Cell *cell, size_t length) {
    Cell dice = {CELL_TEXT, {arena_copy(arena, cell->text.string, length), cell->text.span}};
    cell_read_dice(arena, &dice, scenario);
    cell->kind = dice.kind;
    cell->dice = dice.dice;
    return dice.kind == CELL_DICE;
}

/* All of it, or all but a measure after its last digit. */
static bool read_measured_dice(Arena *arena, Scenario *scenario, Cell *cell) {
    const char *const text = cell->text.string;
    size_t end = strlen(text);
    if (read_dice(arena, scenario, cell, end)) {
        return true;
    }
    while (end > 0 && !text_is_digit(text[end - 1])) {
        end--;
    }
    return end > 0 && text[end] && is_measure(text + end) && read_dice(arena, scenario, cell, end);
}

static bool read_number(Arena *arena, Cell *cell, size_t length) {
    const bool found = length > 0 && text_to_integer(arena_copy(arena, cell->text.string, length),
                                                     &cell->value.number);
    cell->kind = found ? CELL_VALUE : CELL_TEXT;
    return found;
}

/* The length of the 6 in `6.0` or `6,00`, as a spreadsheet saves it; or 0. `6.000` may be 6000. */
static size_t whole_decimal_length(const char *text) {
    const size_t length = integer_length(text);
    const size_t zeroes =
        text[length] == '.' || text[length] == ',' ? strspn(text + length + 1, "0") : 0;
    return zeroes > 0 && zeroes < 3 && is_measure(text + length + 1 + zeroes) ? length : 0;
}

/* `>=4`. */
static bool read_bound(Arena *arena, Cell *cell) {
    Key key = {0};
    if (!key_read_numbers(arena, cell->text.string, &key) ||
        (key.low > INT64_MIN && key.high < INT64_MAX)) {
        return false;
    }
    cell->kind = CELL_VALUE;
    cell->value = value_number(key.low > INT64_MIN ? key.low : key.high);
    return true;
}

static bool is_phrase(const char *text) {
    for (uint32_t character; (character = text_next(&text));) {
        if (!is_part_of_name(character) && !text_is_space(character) && character != '-' &&
            character != '_') {
            return false;
        }
    }
    return true;
}

static void read_word(Arena *arena, Words *words, Cell *cell) {
    const char *const text = cell->text.string;
    const char *const name = word_is_valid(text) ? text : amount_name(arena, text);
    if (word_is_valid(name) && is_phrase(text)) {
        const size_t known = words->spellings.count;
        cell->kind = CELL_VALUE;
        cell->value = words_declare(arena, words, name);
        if (words->spellings.count > known) {
            words->spellings.items[known] = text;
        }
    }
}

Cell amount_read(Arena *arena, Scenario *scenario, Text text) {
    Cell cell = {CELL_TEXT, {text_squeeze(arena, text.string), text.span}};
    const char *const typed = cell.text.string;
    const bool may_roll = strpbrk(typed + integer_length(typed), "0123456789dD") ||
                          (scenario->dice.count > 0 && integer_length(typed) > 0);
    const bool is_initials = text_equal_folded(typed, "DF");
    if (!(may_roll && !is_initials && read_measured_dice(arena, scenario, &cell)) &&
        !read_number(arena, &cell, amount_number_length(typed)) &&
        !read_number(arena, &cell, whole_decimal_length(typed)) && !read_bound(arena, &cell)) {
        read_word(arena, &scenario->words, &cell);
    }
    return cell;
}

/* Where its number or dice begin: at a digit, at the d or W of a die, or at a sign that follows no
 * word.
 */
static const char *amount_start(const char *text) {
    uint32_t before = ' ';
    for (const char *next = text; *next; text = next) {
        const uint32_t character = text_next(&next);
        const bool leads =
            (character < 0x80 && strchr("dDwW", (int)character)) || text_is_minus(character);
        if (text_is_digit(character) ||
            (leads && text_is_digit(*next) && !is_part_of_name(before))) {
            return text;
        }
        before = character;
    }
    return text;
}

Cell amount_find(Arena *arena, Scenario *scenario, Text text) {
    const char *const start = amount_start(text.string);
    Cell cell = {CELL_TEXT, {start, text.span}};
    bool found = false;
    const size_t longest = strspn(start, "0123456789dDwW+- ");
    for (size_t end = longest; end > 1 && longest < LONGEST_SEARCHED && !found; end--) {
        found = text_is_digit(start[end - 1]) && !text_is_digit(start[end]) &&
                strcspn(start, "dDwW") < end && read_dice(arena, scenario, &cell, end);
    }
    const size_t digits = integer_length(start);
    const bool has_decimals =
        digits > 0 && start[digits] == '.' && text_is_digit(start[digits + 1]);
    if (!found && !has_decimals) {
        read_number(arena, &cell, digits);
    }
    cell.text = text;
    return cell;
}
