#include "generator/read/spreadsheets/unit_commands.h"

#include <string.h>

#include "generator/read/spreadsheets/unit_attributes.h"
#include "rules/base/text.h"
#include "rules/model/forces.h"

static void leave_level(const Commands *commands, CommandLevel *level) {
    if (level->name.string && !level->is_used && !level->is_made && !level->is_hidden) {
        report_warning(commands->files->diagnostics, level->name.span,
                       "'%s' has no units, so it is left out", level->name.string);
    }
    level->name = (Text){0};
    level->is_hidden = false;
}

void commands_end(Commands *commands) {
    for (size_t i = 0; i < COMMAND_LEVELS; i++) {
        leave_level(commands, &commands->levels[i]);
    }
}

static bool says_the_same(const SheetCell *cell, const char *name) {
    return text_is_ditto(cell->text.string) || text_equal_folded(cell->text.string, name);
}

/* Whether more names are given twice running than are given once, over an empty cell. */
static bool repeats_names(const Worksheet *sheet, const UnitColumns *columns, size_t column) {
    const char *above = NULL;
    size_t run = 0;
    int64_t lead = 0;
    for (const SheetRow *row = columns->body; row < sheet->rows.items + sheet->rows.count; row++) {
        const SheetCell *cell = row_cell(row, column);
        if (!cell) {
            lead -= run == 1;
            run = 0;
        } else if (run > 0 && says_the_same(cell, above)) {
            lead += ++run == 2;
        } else {
            above = cell->text.string;
            run = !text_is_dash(above);
        }
    }
    return lead > 0;
}

void commands_begin(Commands *commands, const Worksheet *sheet, const UnitColumns *columns) {
    for (size_t i = 0; i < columns->width; i++) {
        const Column *column = &columns->items[i];
        CommandLevel *level = &commands->levels[column->level];
        if (column->kind == COLUMN_LEVEL) {
            if (!level->column) {
                level->is_on_every_row = repeats_names(sheet, columns, i);
            }
            level->column = column;
        }
    }
}

/* True if the side is another. */
static bool follow_side(Commands *commands, const SheetCell *cell) {
    const bool is_new = !says_the_same(cell, commands->side.string);
    commands->side = is_new ? cell->text : commands->side;
    return is_new;
}

static void follow_name(const Commands *commands, CommandLevel *level, const SheetCell *cell) {
    const bool is_ditto = text_is_ditto(cell->text.string);
    if (says_the_same(cell, level->name.string)) {
        level->rows_running++;
        level->is_hidden = level->is_hidden && (cell->hidden || is_ditto);
        return;
    }
    leave_level(commands, level);
    level->name = text_is_dash(cell->text.string) ? (Text){0} : cell->text;
    level->is_hidden = level->name.string && cell->hidden;
    level->is_used = level->is_made = level->is_reported = false;
    level->rows_running = 1;
}

/* An empty cell means the same as above where names are written once, and none where they are
 * repeated. It is in doubt below a name that is written the other way, or if the side is given. */
static void follow_blank(const Commands *commands, CommandLevel *level, const SheetCell *name,
                         bool has_side) {
    if (!level->name.string || !level->is_used) {
        return;
    }
    const bool is_in_doubt =
        level->is_on_every_row ? level->rows_running == 1 : level->rows_running > 1 || has_side;
    level->rows_running = 0;
    if (is_in_doubt && name && !name->hidden && !level->is_reported && !level->is_hidden) {
        Diagnostics *diagnostics = commands->files->diagnostics;
        report_warning(diagnostics, name->text.span,
                       level->is_on_every_row
                           ? "this row's %s is empty, and is taken to be none, not '%s' as above"
                           : "this row's %s is empty, and is taken to be '%s', as above",
                       level->column->heading.string, level->name.string);
        report_hint(diagnostics, "write the name on each row, or - for none");
        level->is_reported = true;
    }
    if (level->is_on_every_row) {
        leave_level(commands, level);
    }
}

/* A row that names a higher level starts the lower ones afresh. */
void commands_follow(Commands *commands, const UnitColumns *columns, const SheetRow *row) {
    const SheetCell *cells[COMMAND_LEVELS] = {0};
    bool has_side = false;
    bool is_new = false;
    for (const SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
        const Column *column = unit_column(columns, cell);
        if (column->kind == COLUMN_SIDE && !cell->is_from_left) {
            has_side = !cell->is_from_above;
            is_new = follow_side(commands, cell);
        } else if (column->kind == COLUMN_LEVEL && !cell->is_from_left &&
                   !(cell->hidden & HIDDEN_BY_COLUMN)) {
            cells[column->level] = cell;
        }
    }
    for (size_t i = 0; i < COMMAND_LEVELS; i++) {
        CommandLevel *level = &commands->levels[i];
        const SheetCell *cell = cells[i];
        if (cell) {
            follow_name(commands, level, cell);
        } else if (is_new) {
            leave_level(commands, level);
        } else {
            follow_blank(commands, level, row_cell(row, columns->name_column), has_side);
        }
        is_new = is_new || (cell && !cell->is_from_above);
    }
}

/* Sides are the same whatever their letter case, and with or without a full stop. */
static Node *side_element(Commands *commands) {
    Arena *arena = commands->files->arena;
    const Text name = commands->side;
    const char *const key = name.string ? text_fold(arena, name.string) : "";
    const size_t length = strlen(key);
    void **slot =
        hash_slot(&commands->groups, key, length - (length > 1 && key[length - 1] == '.'));
    if (!*slot) {
        *slot = node_add(arena, commands->parent, "side", name.span);
        if (name.string) {
            node_set(arena, *slot, "name", name);
        }
    }
    return *slot;
}

/* A name that is only a number takes its heading: Brigade 2, 2nd Brigade, II Corps, A Company. */
static Text full_name(Arena *arena, const CommandLevel *level) {
    Text name = level->name;
    const char *const heading = level->column->heading.string;
    const char *const rest = name.string + strspn(name.string, "0123456789");
    if (!*rest) {
        name.string = arena_printf(arena, "%s %s", heading, name.string);
    } else if (rest > name.string ? text_lists("st nd rd th . e er re", rest)
                                  : rest[strspn(rest, "IVXL")] == '\0' || rest[1] == '\0') {
        name.string = arena_printf(arena, "%s %s", name.string, heading);
    }
    return name;
}

static Node *formation_in(Commands *commands, Node *outer, size_t index) {
    Arena *arena = commands->files->arena;
    CommandLevel *level = &commands->levels[index];
    void **slot =
        hash_slot_string(&commands->groups, arena_printf(arena, "\n%p %zu %s", (void *)outer, index,
                                                         text_fold(arena, level->name.string)));
    if (!*slot) {
        const Span span = level->name.span;
        const bool is_ranked = !level->column->is_unranked;
        *slot = node_add(arena, outer,
                         is_ranked && index == BRIGADE_LEVEL ? "brigade" : "formation", span);
        node_set(arena, *slot, "name", full_name(arena, level));
        if (is_ranked && index != BRIGADE_LEVEL) {
            node_set(arena, *slot, "level", (Text){command_level_name(arena, index), span});
        }
    }
    level->is_made = true;
    return *slot;
}

static bool shows(const CommandLevel *level) {
    return level->name.string && !level->is_hidden;
}

Node *commands_formation(Commands *commands, size_t level) {
    if (level < COMMAND_LEVELS && !shows(&commands->levels[level])) {
        return NULL;
    }
    Node *group = side_element(commands);
    for (size_t i = 0; i <= level && i < COMMAND_LEVELS; i++) {
        group = shows(&commands->levels[i]) ? formation_in(commands, group, i) : group;
    }
    return group;
}

Node *commands_add_unit(Commands *commands, Span span) {
    for (size_t i = 0; i < COMMAND_LEVELS; i++) {
        CommandLevel *level = &commands->levels[i];
        if (level->is_hidden && !level->is_used) {
            report_warning(commands->files->diagnostics, span,
                           "this unit's %s is named only in a hidden cell, so it is left off",
                           level->column->heading.string);
            report_hint(commands->files->diagnostics, "write the name on a row that shows");
        }
        level->is_used = true;
    }
    return node_add(commands->files->arena, commands_formation(commands, COMMAND_LEVELS), "unit",
                    span);
}

static bool holds_troops(const Node *node) {
    return node_is(node, "unit") || node_is_formation(node);
}

static void keep_secret(Arena *arena, Node *group) {
    Buffer readers = {.arena = arena};
    FOR_EACH_CHILD (member, group) {
        const StringList ids = text_split(arena, node_string(member, "for", ""));
        if (ids.count == 0 && holds_troops(member)) {
            return;
        }
        for (size_t i = 0; i < ids.count; i++) {
            if (!text_lists(buffer_text(&readers), ids.items[i])) {
                buffer_printf(&readers, "%s%s", readers.length > 0 ? " " : "", ids.items[i]);
            }
        }
    }
    if (readers.length > 0 && !node_attribute(group, "for")) {
        node_set(arena, group, "for", (Text){buffer_text(&readers), node_span(group)});
    }
}

/* Only what the same people know is shared, or it would tell of a secret unit. */
static void share(Arena *arena, Node *formation, const char *name) {
    const Node *first = NULL;
    FOR_EACH_CHILD (member, formation) {
        const char *const own = node_string(member, name, NULL);
        first = !first && own ? member : first;
        if ((own || holds_troops(member)) &&
            (!own || !text_equal(own, node_string(first, name, NULL)) ||
             !text_equal(node_string(member, "for", NULL), node_string(formation, "for", NULL)))) {
            return;
        }
    }
    if (!first || node_attribute(formation, name)) {
        return;
    }
    node_set(arena, formation, name, node_value(first, name));
    for (Node *member = formation->first; member; member = member->next) {
        attribute_remove(member, name);
    }
}

void commands_settle(Arena *arena, Node *parent) {
    for (Node *group = parent->first; group; group = group->next) {
        if (node_is(group, "side") || node_is_formation(group)) {
            commands_settle(arena, group);
            keep_secret(arena, group);
        }
        if (node_is_formation(group)) {
            share(arena, group, "arrives");
            share(arena, group, "entry");
        }
    }
}
