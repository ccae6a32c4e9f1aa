#include "rules/model/table.h"

#include <stdlib.h>
#include <string.h>

#include "rules/base/text.h"
#include "rules/model/dice_notation.h"
#include "rules/model/listing.h"
#include "rules/model/ratio_headings.h"
#include "rules/model/scenario.h"

enum {
    LONGEST_DICE_CELL = 60,
    MOST_CELLS = 2000000
};

typedef struct {
    Arena *arena;
    Scenario *scenario; /* NULL for a table that is only printed */
    Diagnostics *diagnostics;
} TableReader;

/* Reads a number and the white space after it. */
static bool take_integer(Arena *arena, const char **cursor, int64_t *number) {
    const size_t length = integer_length(*cursor);
    if (length == 0 || !text_to_integer(arena_copy(arena, *cursor, length), number)) {
        return false;
    }
    *cursor += length + space_length(*cursor + length);
    return true;
}

/* Reads that word or sign, in any case, and the white space after it. */
static bool take(Arena *arena, const char **cursor, const char *word) {
    const size_t length = strnlen(*cursor, strlen(word));
    if (!text_equal_folded(arena_copy(arena, *cursor, length), word)) {
        return false;
    }
    *cursor += length + space_length(*cursor + length);
    return true;
}

static bool take_range_mark(Arena *arena, const char **cursor) {
    const char *next = *cursor;
    const size_t length =
        text_is_minus(text_next(&next)) ? (size_t)(next - *cursor) : range_mark_length(*cursor);
    *cursor += length + space_length(*cursor + length);
    return length > 0 || take(arena, cursor, "to");
}

/* numbers = (">=" | "<=") integer | integer ("+" | "or" ("more" | "less") | mark integer)? */
bool key_read_numbers(Arena *arena, const char *text, Key *key) {
    const char *at = text;
    bool or_more = take(arena, &at, "\u2265") || take(arena, &at, ">=");
    bool or_less = !or_more && (take(arena, &at, "\u2264") || take(arena, &at, "<="));
    if (!take_integer(arena, &at, &key->low)) {
        return false;
    }
    key->high = key->low;
    if (!or_more && !or_less && *at) {
        if (take(arena, &at, "or")) {
            or_more = take(arena, &at, "more");
            or_less = !or_more && (take(arena, &at, "less") || take(arena, &at, "fewer"));
            if (!or_more && !or_less) {
                return false;
            }
        } else if (take(arena, &at, "+")) {
            or_more = true;
        } else if (!take_range_mark(arena, &at) || !take_integer(arena, &at, &key->high)) {
            return false;
        }
    }
    key->low = or_less ? INT64_MIN : key->low;
    key->high = or_more ? INT64_MAX : key->high;
    return *at == '\0';
}

/* key = (numbers | word) (":" label)? */
static Key parse_key(const TableReader *reader, Text text) {
    const Key heading = {.kind = KEY_TEXT, .text = text, .key = text.string};
    if (!reader->scenario) {
        return heading;
    }
    Arena *arena = reader->arena;
    const size_t length = strcspn(text.string, ":");
    Key key = {.text = text, .key = text_squeeze(arena, arena_copy(arena, text.string, length))};
    if (text.string[length] && !text_is_blank(text.string + length + 1)) {
        key.label = text_squeeze(arena, text.string + length + 1);
    }
    if (word_is_valid(key.key)) {
        key.kind = KEY_WORD;
        key.word = words_declare(arena, &reader->scenario->words, key.key);
        return key;
    }
    key.kind = KEY_NUMBERS;
    if (!key_read_numbers(arena, key.key, &key)) {
        return heading;
    }
    /* With a hyphen, "3-1" is more likely odds than a slip. */
    if (key.low > key.high && strstr(key.key, "..")) {
        report_error(reader->diagnostics, text.span, "the range '%s' runs backwards", key.key);
    }
    return key.low <= key.high ? key : heading;
}

static Key parse_heading(const TableReader *reader, Text text) {
    Key key = parse_key(reader, text);
    const char *colon = strchr(text.string, ':');
    if (key.kind != KEY_TEXT && colon && text_is_digit(colon[-1]) && text_is_digit(colon[1])) {
        key.former = arena_copy(reader->arena, &key, sizeof key);
        key.kind = KEY_TEXT;
        key.key = text.string;
        key.label = NULL;
    }
    return key;
}

/* `2 averaging`, or the bare name for one such die. */
static bool bind_numbered_die(Arena *arena, Expr *expr, const Scenario *scenario) {
    const Definition *definition = scenario ? scenario_find(scenario, expr->name.string) : NULL;
    const Die *die = definition ? definition->die : NULL;
    if (!die || die->broken || die->has_words) {
        return false;
    }
    if (expr->kind == EXPR_NAME) {
        expression_make_lone_die(arena, expr);
    }
    expr->die = die;
    expr->random = true;
    return expr->operands[0]->kind == EXPR_VALUE;
}

static bool is_plain_dice(Arena *arena, Expr *expr, const Scenario *scenario) {
    if (expr->kind == EXPR_NAME || (expr->kind == EXPR_DICE && expr->name.string)) {
        return bind_numbered_die(arena, expr, scenario);
    }
    if (expr->kind == EXPR_DICE || expr->kind == EXPR_ROLL) {
        expr->random = true;
        return expr->operands[0]->kind == EXPR_VALUE &&
               (expr->die || expr->operands[1]->kind == EXPR_VALUE);
    }
    if (expr->kind != EXPR_VALUE && expr->kind != EXPR_ADD && expr->kind != EXPR_SUBTRACT &&
        expr->kind != EXPR_MULTIPLY && expr->kind != EXPR_NEGATE) {
        return false;
    }
    for (size_t i = 0; i < expr->operand_count; i++) {
        if (!is_plain_dice(arena, expr->operands[i], scenario)) {
            return false;
        }
        expr->random |= expr->operands[i]->random;
    }
    return true;
}

static bool names_a_die(void *context, Text name) {
    const Definition *definition = scenario_find(context, name.string);
    return definition && definition->die;
}

/* Until every die is `declared`, only dice such as d6 are known. */
static void read_dice(Arena *arena, Cell *cell, Scenario *scenario, bool declared) {
    Diagnostics unheard = {.arena = arena};
    Idioms idioms = {.is_die = names_a_die, .context = scenario, .literal = scenario->literal};
    Expr *dice = expression_parse_with(arena, cell->text, &idioms, &unheard);
    if (dice && is_plain_dice(arena, dice, declared ? scenario : NULL) && dice->random) {
        scenario->has_idioms |= idioms.differs;
        cell->kind = CELL_DICE;
        cell->dice = dice;
    }
}

/* cell = integer "+"? | word | dice and modifiers | phrase | any other text */
static Cell parse_cell(const TableReader *reader, Text text) {
    Cell cell = {.kind = CELL_TEXT, .text = text};
    if (!reader->scenario) {
        return cell;
    }
    const char *at = text.string;
    int64_t number = 0;
    if (take_integer(reader->arena, &at, &number) && (*at == '\0' || text_equal(at, "+"))) {
        cell.kind = CELL_VALUE;
        cell.value = value_number(number);
    } else if (word_is_valid(text.string)) {
        cell.kind = CELL_VALUE;
        cell.value = words_declare(reader->arena, &reader->scenario->words, text.string);
    } else if (text_may_hold_dice(text.string) && strlen(text.string) <= LONGEST_DICE_CELL) {
        read_dice(reader->arena, &cell, reader->scenario, false);
    } else if (word_length(text.string) > 0) {
        cell.is_phrase = true;
        words_declare(reader->arena, &reader->scenario->words, text.string);
    }
    return cell;
}

static int compare_keys(const void *left, const void *right) {
    const Key *a = *(const Key *const *)left;
    const Key *b = *(const Key *const *)right;
    if (a->word.word != b->word.word) {
        return a->word.word < b->word.word ? -1 : 1;
    }
    if (a->low != b->low) {
        return a->low < b->low ? -1 : 1;
    }
    return (a > b) - (a < b);
}

static void report_overlap(const Key *a, const Key *b, Diagnostics *diagnostics) {
    const Key *earlier = a < b ? a : b;
    const Key *later = a < b ? b : a;
    report_error(diagnostics, later->text.span, "the key '%s' overlaps the key '%s'", later->key,
                 earlier->key);
    report_hint(diagnostics, "a look-up must match one key only; the other is on line %zu",
                span_place(earlier->text.span).line);
    report_hint(diagnostics, "a table with no id is only printed, and may hold any text");
}

/* Returns whether no two keys overlap. With no `diagnostics`, says nothing of those that do. */
static bool sort_keys(Axis *axis, Diagnostics *diagnostics) {
    bool apart = true;
    axis->sorted_count = 0;
    for (size_t i = 0; i < axis->count; i++) {
        axis->has_former |= axis->keys[i].former != NULL;
        if (axis->keys[i].kind != KEY_TEXT || axis->keys[i].former) {
            axis->sorted[axis->sorted_count++] = &axis->keys[i];
        }
    }
    qsort(axis->sorted, axis->sorted_count, sizeof *axis->sorted, compare_keys);
    const Key *furthest = NULL;
    for (size_t i = 0; i < axis->sorted_count; i++) {
        const Key *key = axis->sorted[i];
        const bool alike = furthest && furthest->word.word == key->word.word;
        if (alike && key->low <= furthest->high) {
            apart = false;
            if (diagnostics) {
                report_overlap(furthest, key, diagnostics);
            }
        }
        furthest = alike && key->high <= furthest->high ? furthest : key;
    }
    return apart;
}

static bool is_ratio_or_time(const char *label) {
    const char *colon = label + strspn(label, "0123456789., ");
    return text_is_digit(*label) && *colon == ':' && text_is_digit(*text_skip_space(colon + 1));
}

/* Beside a key such as `1-2: 06:00` the numbers are scores of dice, which a player needs. */
static void find_lone_labels(Axis *axis) {
    bool scores = false;
    for (size_t i = 0; i < axis->count; i++) {
        const Key *key = &axis->keys[i];
        scores |= key->low < key->high && key->low > INT64_MIN && key->high < INT64_MAX;
    }
    for (size_t i = 0; i < axis->count && !scores; i++) {
        Key *key = &axis->keys[i];
        key->label_alone = key->kind == KEY_NUMBERS && key->label && is_ratio_or_time(key->label);
    }
}

/* Ratios that overlap as keys, as 1:2 and 1:1 do, were never read as keys. */
static void axis_sort(const TableReader *reader, Axis *axis) {
    axis->sorted = ARENA_ARRAY(reader->arena, const Key *, axis->count);
    find_lone_labels(axis);
    const bool ratios =
        reader->scenario && ratio_headings_read(reader->arena, axis, &reader->scenario->words);
    if (!sort_keys(axis, NULL)) {
        for (size_t i = 0; i < axis->count; i++) {
            axis->keys[i].former = NULL;
            axis->keys[i].kind = ratios ? KEY_TEXT : axis->keys[i].kind;
        }
        sort_keys(axis, reader->diagnostics);
    }
}

bool axis_find(const Axis *axis, Value value, size_t *index) {
    if (axis_has_ratios(axis) && value.word - axis->keys[0].ratio.word < axis->count) {
        *index = (size_t)(value.word - axis->keys[0].ratio.word);
        return true;
    }
    size_t after = 0;
    for (size_t high = axis->sorted_count; after < high;) {
        const size_t middle = (after + high) / 2;
        const Key *key = axis->sorted[middle];
        if (key->word.word != value.word ? key->word.word < value.word : key->low <= value.number) {
            after = middle + 1;
        } else {
            high = middle;
        }
    }
    const Key *key = after > 0 ? axis->sorted[after - 1] : NULL;
    if (!key || key->word.word != value.word || key->high < value.number) {
        return false;
    }
    *index = (size_t)(key - axis->keys);
    return true;
}

static bool row_fits(CellLine row, CellLine heading, Diagnostics *diagnostics) {
    if (row.count == heading.count) {
        return true;
    }
    const size_t marked = row.count > heading.count ? heading.count : 0;
    report_error(diagnostics, row.items[marked].span,
                 "this row has %zu %s, but the first line of the table has %zu", row.count,
                 row.count == 1 ? "cell" : "cells", heading.count);
    if (row.count == heading.count + 1 && *heading.items[0].string) {
        report_hint(diagnostics, "if the corner cell is missing, start the first line with |");
    } else if (row.count < heading.count && strchr(row.items[row.count - 1].string, '|')) {
        report_hint(diagnostics, "an element such as <b> must end in the cell where it starts");
    }
    return false;
}

/* Of the rows or columns that one merged key covers, a look-up finds the first. */
static Key parse_key_at(const TableReader *reader, const TableMarkup *markup, size_t line,
                        size_t column) {
    const Text text = markup->lines.items[line].items[column];
    const size_t width = markup->lines.items[0].count;
    const CellPlace *place = markup->places ? &markup->places[line * width + column] : NULL;
    const bool is_only_printed = place && (place->first == (place - (column ? 1 : width))->first ||
                                           (column == 0 && place->across == width));
    return is_only_printed ? (Key){.kind = KEY_TEXT, .text = text, .key = text.string}
                           : parse_heading(reader, text);
}

static void read_rows(const TableReader *reader, Table *table) {
    const TableMarkup *markup = &table->markup;
    const CellLines lines = markup->lines;
    const CellLine heading = lines.items[0];
    size_t keys = 0;
    for (size_t i = 1; i < markup->headings; i++) {
        keys = row_fits(lines.items[i], heading, reader->diagnostics) ? i : keys;
    }
    table->corner = lines.items[keys].items[0].string;
    table->columns.keys = ARENA_ARRAY(reader->arena, Key, heading.count);
    for (size_t i = 1; i < heading.count; i++) {
        table->columns.keys[table->columns.count++] = parse_key_at(reader, markup, keys, i);
    }
    table->rows.keys = ARENA_ARRAY(reader->arena, Key, lines.count);
    LIST(Cell) cells = {0};
    for (size_t i = markup->headings; i < lines.count; i++) {
        const CellLine row = lines.items[i];
        const bool fits = row_fits(row, heading, reader->diagnostics);
        const bool is_subheading =
            markup->places && markup->places[i * heading.count].across == heading.count;
        /* A row that does not fit still declares its words, so that rules are not blamed. */
        table->rows.keys[table->rows.count] = parse_key_at(reader, markup, i, 0);
        table->rows.count += fits;
        for (size_t j = 1; j < row.count; j++) {
            const Cell cell = is_subheading ? (Cell){CELL_TEXT, {"", row.items[j].span}}
                                            : parse_cell(reader, row.items[j]);
            if (fits) {
                table->has_dice |= cell.kind == CELL_DICE;
                table->has_phrases |= cell.is_phrase;
                LIST_PUSH(reader->arena, cells, cell);
            }
        }
    }
    table->cells = cells.items;
}

static bool is_too_large(const char *text) {
    size_t cells = 0;
    for (; *text; text++) {
        cells += *text == '|' || *text == '\t' || *text == '\n';
    }
    return cells > MOST_CELLS;
}

Table *table_parse(Arena *arena, const Node *node, Scenario *scenario, Diagnostics *diagnostics) {
    Table *table = ARENA_NEW(arena, Table);
    *table = (Table){.node = node,
                     .id = node_string(node, "id", NULL),
                     .title = node_string(node, "title", NULL),
                     .rows_label = node_string(node, "rows", NULL),
                     .columns_label = node_string(node, "columns", NULL),
                     .corner = ""};
    const TableReader reader = {arena, table->id ? scenario : NULL, diagnostics};
    const size_t errors = diagnostics->errors;
    const Text text = table_rows_text(arena, node);
    const bool too_large = is_too_large(text.string);
    table->markup =
        too_large ? (TableMarkup){0} : table_markup_read(arena, node, text, diagnostics);
    const CellLines lines = table->markup.lines;
    if (too_large) {
        report_error(diagnostics, node_span(node), "this table is past the limit of %d cells",
                     MOST_CELLS);
    } else if (lines.count >= 2 && lines.items[0].count >= 2) {
        read_rows(&reader, table);
    } else if (lines.count == 0 && node_attribute(node, "source")) {
        table->broken = true; /* whoever could not read the spreadsheet has said so */
    } else {
        report_error(diagnostics, node_span(node),
                     "a table needs a line of headings, then a line for each row");
        report_hint(diagnostics, "put | between the cells, as in 'Roll | Effect'");
    }
    axis_sort(&reader, &table->columns);
    axis_sort(&reader, &table->rows);
    table->broken |= diagnostics->errors != errors;
    return table;
}

void cell_read_dice(Arena *arena, Cell *cell, Scenario *scenario) {
    if (strlen(cell->text.string) <= LONGEST_DICE_CELL) {
        read_dice(arena, cell, scenario, true);
    }
}

void table_read_declared_dice(Arena *arena, Table *table, Scenario *scenario) {
    for (size_t i = 0; i < table->rows.count * table->columns.count; i++) {
        Cell *cell = &table->cells[i];
        /* `2W6` may have been read before a die W6 was declared. */
        if (cell->kind != CELL_VALUE && strpbrk(cell->text.string, "0123456789")) {
            *cell = (Cell){CELL_TEXT, cell->text, .is_phrase = cell->is_phrase};
            cell_read_dice(arena, cell, scenario);
            table->has_dice |= cell->kind == CELL_DICE;
        }
    }
}
