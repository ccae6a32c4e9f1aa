#include "generator/read/spreadsheets/unit_attributes.h"

#include <string.h>

#include "generator/read/fresh_id.h"
#include "rules/base/text.h"
#include "rules/model/form.h"

enum {
    MOST_ROLES = 200,
    LONGEST_ROLE_ID = 70, /* bytes: it is part of a file's name */
    MOST_READERS_LENGTH = 2000
};

bool text_is_dash(const char *text) {
    return text_is_minus(text_next(&text)) && *text == '\0';
}

/* Who may see it. */

static const char *known_role(const AttributeReader *reader, const char *name) {
    const char *const id = declared_find(reader->declared, "role", name);
    const bool is_game_master = text_equal_folded(name, "gm") ||
                                text_equal_folded(name, "game master") ||
                                text_equal_folded(name, "umpire");
    return id ? id : is_game_master ? "gm" : NULL;
}

static const char *role_id(AttributeReader *reader, Text name) {
    Arena *arena = reader->files->arena;
    const char *id = known_role(reader, name.string);
    if (id) {
        return id;
    }
    if (reader->scenario && reader->role_ids.count < MOST_ROLES) {
        id = fresh_id(arena, &reader->role_ids, name.string, "role");
    }
    if (!id || strlen(id) > LONGEST_ROLE_ID) {
        report_warning(reader->files->diagnostics, name.span,
                       "there is no role '%s', so this is for the game master", name.string);
        report_hint(reader->files->diagnostics, "'for' lists the scenario's <role>s, or gm");
        return "gm";
    }
    Node *role = node_add(arena, reader->scenario, "role", name.span);
    node_set(arena, role, "id", (Text){id, name.span});
    node_set(arena, role, "name", (Text){text_capitalise(arena, name.string), name.span});
    declared_add(reader->declared, "role", name.string, id);
    return id;
}

/* "spy scout" is two ids, as in a scenario; "French commander" is one name. */
static void add_readers(AttributeReader *reader, Buffer *ids, Text part) {
    Arena *arena = reader->files->arena;
    StringList names = text_split(arena, part.string);
    bool is_list = text_equal(part.string, text_fold(arena, part.string));
    for (size_t i = 0, known = 0; i < names.count; i++) {
        known += known_role(reader, names.items[i]) != NULL;
        is_list = is_list || known == names.count;
    }
    if (names.count > 1 && (!is_list || known_role(reader, part.string))) {
        names = (StringList){&part.string, 1, 1};
    }
    for (size_t i = 0; i < names.count && ids->length < MOST_READERS_LENGTH; i++) {
        const char *const id = role_id(reader, (Text){names.items[i], part.span});
        if (!text_lists(buffer_text(ids), id)) {
            buffer_printf(ids, "%s%s", ids->length > 0 ? " " : "", id);
        }
    }
}

/* A number is no role: FOR is a French game's word for strength. */
static bool set_readers(AttributeReader *reader, Node *unit, Text text) {
    Arena *arena = reader->files->arena;
    if (!known_role(reader, text.string)) {
        if (text.string[strspn(text.string, "0123456789+-")] == '\0') {
            return false;
        }
        if (text_lists("all everyone public alle tous", text_fold(arena, text.string))) {
            return true;
        }
    }
    Buffer ids = {.arena = arena};
    const char *const between = known_role(reader, text.string) ? "" : ",;/&";
    for (const char *at = text.string; *at; at += strspn(at, between)) {
        const size_t length = strcspn(at, between);
        add_readers(reader, &ids,
                    (Text){text_squeeze(arena, arena_copy(arena, at, length)), text.span});
        at += length;
    }
    node_set(arena, unit, "for", (Text){ids.length > 0 ? buffer_text(&ids) : "gm", text.span});
    return true;
}

/* Numbers. */

/* 12.0 or 12,00 is 12, and 2,5 is 2.5. Three digits after the mark may be thousands, and are left
 * for the spreadsheet's own number to settle, or else for the author. NULL if it is no number. */
static const char *plain_number(Arena *arena, const char *text, bool is_whole) {
    const size_t digits = strspn(text + (*text == '-'), "0123456789") + (*text == '-');
    const char *const mark = text + digits;
    const size_t decimals = *mark == '.' || *mark == ',' ? strspn(mark + 1, "0123456789") : 0;
    const char *const rest = text_skip_space(mark + (decimals > 0) + decimals);
    if (digits == 0 || decimals == 3 ||
        (*rest && (is_whole || !text_lists("pt pts pts. points p", text_fold(arena, rest))))) {
        return NULL;
    }
    return decimals == 0 || strspn(mark + 1, "0") == decimals
               ? arena_copy(arena, text, digits)
               : arena_printf(arena, "%.*s.%.*s", (int)digits, text, (int)decimals, mark + 1);
}

static const char *number_of(const AttributeReader *reader, const Column *column,
                             const SheetCell *cell) {
    const bool is_whole = column->attribute->form != FORM_DECIMAL;
    const char *number = plain_number(reader->files->arena, cell->text.string, is_whole);
    number = number ? number : cell->number;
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

static const char *value_of(AttributeReader *reader, const Column *column, const SheetCell *cell) {
    Arena *arena = reader->files->arena;
    const char *const name = column->attribute->name;
    const char *const text = cell->text.string;
    const Form form = column->attribute->form;
    if (form == FORM_INTEGER || form == FORM_COUNT || form == FORM_DECIMAL) {
        return number_of(reader, column, cell);
    }
    if (text_lists("profile layout", name)) {
        return all_declared(reader, name, text);
    }
    if (text_equal(name, "symbol")) {
        bool (*const is_symbol)(const char *) = reader->files->options->is_symbol;
        return is_symbol && is_symbol(text) ? text : NULL;
    }
    return form == FORM_FLAG           ? flag_of(text_fold(arena, text))
           : text_equal(name, "marks") ? marks_of(arena, text_fold(arena, text))
           : text_equal(name, "id")    ? free_id(reader, text)
                                       : text;
}

static bool has_form(Arena *arena, const AttributeSchema *attribute, Text value) {
    return form_check(attribute, value, &(Diagnostics){.arena = arena});
}

bool unit_attribute_set(AttributeReader *reader, Node *unit, Column *column,
                        const SheetCell *cell) {
    Files *files = reader->files;
    const AttributeSchema *attribute = column->attribute;
    if (text_is_dash(cell->text.string) && !text_equal(attribute->name, "type")) {
        return true;
    }
    const bool is_readers = attribute == &schema_for;
    if (is_readers && set_readers(reader, unit, cell->text)) {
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
    if (!column->is_reported && text_lists("for figures copies points", attribute->name)) {
        report_warning(files->diagnostics, cell->text.span,
                       "'%s' is not %s, so it is only a statistic%s", cell->text.string,
                       is_readers ? "a role" : "a plain number",
                       is_readers ? ", and the unit is public" : ", and is not counted");
        column->is_reported = true;
    }
    return false;
}
