#include "generator/read/spreadsheets/unit_attributes.h"

#include <string.h>

#include "generator/read/spreadsheets/unit_readers.h"
#include "generator/read/symbol_names.h"
#include "rules/base/text.h"
#include "rules/model/form.h"
#include "rules/model/measure.h"

#define SIZES                                                                                      \
    "team squad section platoon troop company battery squadron battalion regiment brigade "        \
    "division corps army army_group"

bool text_is_dash(const char *text) {
    return text_is_minus(text_next(&text)) && *text == '\0';
}

bool text_is_ditto(const char *text) {
    static const char marks[] = "\" \"\" '' -\"- 〃 “ ” „ ditto Ditto do. dito idem";
    return strstr(marks, text) && text_lists(marks, text);
}

bool cell_is_typed_ditto(Arena *arena, const SheetCell *cell) {
    const Span span = cell->text.span;
    return span.source && span.source->text && span.length > 0 &&
           text_is_ditto(arena_copy(arena, span.source->text + span.offset, span.length));
}

void attribute_remove(Node *node, const char *name) {
    size_t kept = 0;
    for (size_t i = 0; i < node->attribute_count; i++) {
        if (!text_equal(node->attributes[i].name, name)) {
            node->attributes[kept++] = node->attributes[i];
        }
    }
    node->attribute_count = kept;
}

/* Numbers. */

static const char *after_times(const char *text) {
    const char *next = text;
    const uint32_t sign = text_next(&next);
    return sign == 'x' || sign == 'X' || sign == 0xD7 ? text_skip_space(next) : text;
}

static bool starts_thousands(const char *text, char decimal_mark) {
    const bool is_mark = *text == '.' || *text == ',';
    return (is_mark ? decimal_mark && *text != decimal_mark : *text == ' ' || *text == '\'') &&
           strspn(text + 1, "0123456789") == 3;
}

const char *cell_number(Arena *arena, const SheetCell *cell, char decimal_mark, bool is_whole) {
    const char *const text = is_whole ? after_times(cell->text.string) : cell->text.string;
    const size_t digits = strspn(text + (*text == '-'), "0123456789") + (*text == '-');
    const char *mark = text + digits;
    if (digits == 0 || *mark == '\0') {
        return digits > 0 ? text : cell->number;
    }
    Buffer number = {.arena = arena};
    buffer_add(&number, text, digits);
    for (; digits <= 3 && *text != '0' && !cell->number && starts_thousands(mark, decimal_mark);
         mark += 4) {
        buffer_add(&number, mark + 1, 3);
    }
    const size_t decimals = *mark == '.' || *mark == ',' ? strspn(mark + 1, "0123456789") : 0;
    const char *const rest = text_skip_space(mark + (decimals > 0) + decimals);
    if (decimals == 3 ||
        (*rest && (is_whole ? *after_times(rest) != '\0'
                            : !text_lists("pt pts pts. points p", text_fold(arena, rest))))) {
        return cell->number;
    }
    if (decimals > 0 && strspn(mark + 1, "0") < decimals) {
        buffer_printf(&number, ".%.*s", (int)decimals, mark + 1);
    }
    return buffer_text(&number);
}

static const char *number_of(const AttributeReader *reader, const Column *column,
                             const SheetCell *cell) {
    const bool is_whole = column->attribute->form != FORM_DECIMAL;
    const char *const number =
        cell_number(reader->files->arena, cell, reader->decimal_mark, is_whole);
    int64_t count = 0;
    if (column->is_strict) {
        return number && text_to_integer(number, &count) ? number : cell->text.string;
    }
    const bool is_too_many = is_whole && number && text_to_integer(number, &count) &&
                             count > reader->files->options->limits.most[LIMIT_COPIES];
    return is_too_many ? NULL : number;
}

/* Words. Each of these gives NULL for what the attribute cannot take. */

static const char *flag_of(const char *folded) {
    return text_lists("yes y true ja wahr oui vrai", folded)       ? "yes"
           : text_lists("no n false nein falsch non faux", folded) ? "no"
                                                                   : NULL;
}

static const char *all_declared(const AttributeReader *reader, const char *kind, const char *text) {
    const StringList names = text_split(reader->files->arena, text);
    Buffer ids = {.arena = reader->files->arena};
    for (size_t i = 0; i < names.count; i++) {
        const char *const id = declared_find(reader->declared, kind, names.items[i]);
        if (!id) {
            return NULL;
        }
        buffer_printf(&ids, "%s%s", i > 0 ? " " : "", id);
    }
    return ids.bytes;
}

static const char *marks_of(Arena *arena, const char *folded) {
    const StringList marks = text_split(arena, folded);
    for (size_t i = 0; i < marks.count; i++) {
        if (!text_lists("half third quarter", marks.items[i])) {
            return NULL;
        }
    }
    return folded;
}

static const char *free_id(AttributeReader *reader, const char *text) {
    void **slot = hash_slot_string(&reader->unit_ids, text_fold(reader->files->arena, text));
    const bool is_free = !*slot && !declared_find(reader->declared, "id", text);
    *slot = reader;
    return is_free ? text : NULL;
}

/* Places and times. */

/* The text with a figure for its last word, if that is a number. */
static const char *with_figure(Arena *arena, const char *text) {
    const StringList numbers =
        text_split(arena, "one two three four five six seven eight nine ten eleven twelve");
    const char *const gap = strrchr(text, ' ');
    const char *const last = gap ? gap + 1 : text;
    for (size_t i = 0; i < numbers.count && !text_is_digit(*last); i++) {
        if (text_equal_folded(numbers.items[i], last)) {
            return arena_printf(arena, "%.*s%zu", (int)(last - text), text, i + 1);
        }
    }
    return text;
}

/* 3, Turn 3, T3 or Turn three. */
static const char *turn_of(Arena *arena, const char *text) {
    const size_t length = strcspn(text, "0123456789");
    const char *const before = text_squeeze(arena, arena_copy(arena, text, length));
    const size_t digits = strlen(text + length);
    return (!*before || heading_is_listed("turn t gt move runde zug tour", before)) && digits <= 3
               ? text + length
               : NULL;
}

static const char *distance_of(const AttributeReader *reader, const SheetCell *cell) {
    double length = 0;
    const char *const number = cell_number(reader->files->arena, cell, reader->decimal_mark, false);
    if (length_parse(cell->text.string, &length) && length > 0) {
        return cell->text.string;
    }
    return number && decimal_parse(number, &length) && length > 0 ? number : NULL;
}

/* AT is an anti-tank value, and a Facing may be the colour of a cuff. */
static const char *place_of(const AttributeReader *reader, const Column *column, const char *text) {
    Arena *arena = reader->files->arena;
    const StringList parts = text_split(arena, text);
    double number = 0;
    const bool is_sound =
        text_equal(column->attribute->name, "at")
            ? !text_equal(column->heading.string, "AT") && parts.count == 2 &&
                  decimal_parse(parts.items[0], &number) && decimal_parse(parts.items[1], &number)
            : decimal_parse(text, &number) ||
                  heading_is_listed("n ne e se s sw w nw north east south west northeast southeast "
                                    "southwest northwest north-east south-east south-west "
                                    "north-west",
                                    text);
    return is_sound && declared_find(reader->declared, "map", "table") ? text : NULL;
}

static const char *value_of(AttributeReader *reader, const Column *column, const SheetCell *cell) {
    Arena *arena = reader->files->arena;
    const char *const name = column->attribute->name;
    const char *const text = cell->text.string;
    const Form form = column->attribute->form;
    if (text_equal(name, "arrives")) {
        const char *const number = cell_number(arena, cell, reader->decimal_mark, false);
        return turn_of(arena, number ? number : with_figure(arena, text));
    }
    if (text_equal(name, "entry")) {
        return declared_find(reader->declared, "entry", text);
    }
    if (text_equal(name, "level")) {
        return heading_is_listed(SIZES, text) ? text : NULL;
    }
    if (text_lists("frontage depth", name)) {
        return distance_of(reader, cell);
    }
    if (text_lists("at facing", name)) {
        return place_of(reader, column, text);
    }
    if (form == FORM_INTEGER || form == FORM_COUNT || form == FORM_DECIMAL) {
        return number_of(reader, column, cell);
    }
    if (text_lists("profile layout", name)) {
        return all_declared(reader, name, text);
    }
    if (text_equal(name, "symbol")) {
        bool (*const is_symbol)(const char *) = reader->files->options->is_symbol;
        const bool is_known = is_symbol && is_symbol(text);
        return is_known || symbol_name_is_found(reader->files, cell->text) ? text : NULL;
    }
    return form == FORM_FLAG           ? flag_of(text_fold(arena, text))
           : text_equal(name, "marks") ? marks_of(arena, text_fold(arena, text))
           : text_equal(name, "id")    ? free_id(reader, text)
                                       : text;
}

static bool has_form(Arena *arena, const AttributeSchema *attribute, Text value) {
    return form_check(attribute, value, &(Diagnostics){.arena = arena});
}

/* Whether a cell that is no turn may have been meant for one. An import has no timetable yet. */
static bool is_lost_turn(const AttributeReader *reader, const char *text) {
    return strpbrk(text, "0123456789") ||
           (!reader->scenario &&
            !heading_is_listed("start at_start from_the_start on_table deployed no n/a", text));
}

static void report_unknown_entry(const AttributeReader *reader, Text name) {
    Diagnostics *diagnostics = reader->files->diagnostics;
    report_warning(diagnostics, name.span, "no map has an entry '%s', so this is only a statistic",
                   name.string);
    const Node *root = reader->declared->root;
    Nearest nearest = {.typed = name.string};
    for (const Node *node = root; node && diagnostics->latest_kept;
         node = node_following(node, root)) {
        if (node_is(node, "entry") && node_attribute(node, "id")) {
            nearest_offer(&nearest, node_string(node, "id", ""));
            nearest_offer(&nearest, node_string(node, "label", node_string(node, "id", "")));
        }
    }
    report_spelling(diagnostics, nearest.best);
}

bool unit_attribute_set(AttributeReader *reader, Node *unit, Column *column,
                        const SheetCell *cell) {
    Files *files = reader->files;
    const AttributeSchema *attribute = column->attribute;
    if (text_is_dash(cell->text.string) && !text_equal(attribute->name, "type")) {
        return true;
    }
    if (text_equal(attribute->name, "stats")) {
        return stats_expand_cell(reader->declared->lines, unit, cell->text);
    }
    const bool is_readers = attribute == &schema_for;
    if (is_readers && unit_readers_set(reader, unit, cell->text)) {
        return true;
    }
    const Text value = {is_readers ? NULL : value_of(reader, column, cell), cell->text.span};
    if (value.string && has_form(files->arena, attribute, value)) {
        node_set(files->arena, unit, attribute->name, value);
        return true;
    }
    if (column->is_strict && !cell_is_repeat(cell)) {
        form_check(attribute, value, files->diagnostics);
        return true;
    }
    if (!column->is_reported &&
        (text_lists("for figures copies points", attribute->name) ||
         (text_equal(attribute->name, "arrives") && is_lost_turn(reader, cell->text.string)))) {
        report_warning(files->diagnostics, cell->text.span,
                       "'%s' is not %s, so it is only a statistic%s", cell->text.string,
                       is_readers ? "a role" : "a plain number",
                       is_readers ? ", and the unit is public" : ", and is not counted");
        column->is_reported = true;
    }
    if (text_equal(attribute->name, "entry") && declared_find(reader->declared, "map", "entries")) {
        report_unknown_entry(reader, cell->text);
    }
    return false;
}
