#include "generator/read/spreadsheets/unit_columns.h"

#include <string.h>

#include "generator/read/spreadsheets/heading_rows.h"
#include "rules/base/text.h"

/* Headings in the languages that the program prints, in lower case and with _ for a space. */
#define UNIT_HEADINGS "unit units unit_name einheit einheiten unité unités unite nom"
#define CARD_HEADINGS "title card cards titel karte karten titre carte cartes"
#define NOTE_HEADINGS "note notes hinweis hinweise notiz notizen remarque remarques"
#define STRICT_HEADINGS "name side type figures copies"

#define COMMANDER_HEADINGS "commander cdr co general leader kommandeur befehlshaber commandant chef"

/* A wing is above a corps or below it, as the columns stand. */
enum {
    HIGH_WING_LEVEL = 2,
    CORPS_LEVEL,
    LOW_WING_LEVEL
};

static const char *const levels[COMMAND_LEVELS] = {"army_group heeresgruppe",
                                                   "army armee armée",
                                                   "wing flügel aile",
                                                   "corps korps",
                                                   "wing",
                                                   "division",
                                                   "brigade",
                                                   "regiment régiment",
                                                   "battalion bataillon",
                                                   "company kompanie compagnie",
                                                   "platoon"};

static const struct {
    const char *attribute, *headings;
} synonyms[] = {{"arrives", "arrival arrival_turn arrives_on entry_turn ankunft arrivée"},
                {"bases", "stands basen socles"},
                {"entry", "entry_point enters enters_at"},
                {"stats", "statistics"},
                {"copies", "qty qty. quantity anzahl quantité qté exemplaires"},
                {"figures", "figuren figurines"},
                {"points", "pts pts. punkte"},
                {"profile", "profil"},
                {"symbol", "symbole"},
                {"type", "typ"}};

enum {
    LONGEST_KNOWN = 24 /* bytes in any of those */
};

static const char *plain_heading(Arena *arena, const char *heading) {
    if (!heading || strnlen(heading, LONGEST_KNOWN) == LONGEST_KNOWN) {
        return "";
    }
    char *plain = text_fold(arena, heading);
    for (char *space = strchr(plain, ' '); space; space = strchr(space, ' ')) {
        *space = '_';
    }
    return plain;
}

bool heading_is_listed(const char *headings, const char *heading) {
    char word[LONGEST_KNOWN];
    for (size_t length = 0; *headings; headings += length + (headings[length] != '\0')) {
        length = strcspn(headings, " ");
        if (((*headings | *heading) & 0x80) == 0 && (*headings | 0x20) != (*heading | 0x20)) {
            continue; /* as most do, they differ in a plain first letter */
        }
        for (size_t i = 0; i < length; i++) {
            word[i] = (char)(headings[i] == '_' ? ' ' : headings[i]);
        }
        word[length] = '\0';
        if (text_equal_folded(word, heading)) {
            return true;
        }
    }
    return false;
}

/* Finding the headings. */

static bool may_head(const SheetCell *cell) {
    return !(cell->hidden & HIDDEN_BY_COLUMN) && !cell_is_repeat(cell);
}

static SheetCell *other_name_heading(const SheetRow *row) {
    bool is_first = true;
    for (SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
        if (may_head(cell) && (heading_is_listed(UNIT_HEADINGS, cell->text.string) ||
                               (is_first && heading_is_listed(CARD_HEADINGS, cell->text.string)))) {
            return cell;
        }
        is_first = is_first && !may_head(cell);
    }
    return NULL;
}

static size_t own_cells(const SheetRow *row) {
    size_t count = 0;
    for (size_t i = 0; i < row->count; i++) {
        count += !cell_is_repeat(&row->cells[i]);
    }
    return count;
}

/* Units alone on a row is a title, unless the list has one column; and of "Title, Our army" and
 * "Unit, Move, Fire" the wider is the headings. */
SheetCell *unit_columns_find(const Worksheet *sheet, SheetRow **row) {
    SheetCell *best = NULL;
    size_t best_width = 0;
    size_t widest = 0;
    for (SheetRow *tried = sheet->rows.items; tried < sheet->rows.items + sheet->rows.count;
         tried++) {
        for (SheetCell *cell = tried->cells; cell < tried->cells + tried->count; cell++) {
            if (text_equal_folded(cell->text.string, "name") && may_head(cell)) {
                *row = tried;
                return cell;
            }
        }
        const size_t width = own_cells(tried);
        widest = width > widest ? width : widest;
        SheetCell *cell = width > best_width && best_width < 3 ? other_name_heading(tried) : NULL;
        if (cell) {
            best = cell;
            best_width = width;
            *row = tried;
        }
    }
    return best_width > 1 || widest == 1 ? best : NULL;
}

/* Merged cells that stand over some of the headings, but not over the names as a title would. */
static bool groups_headings(const SheetRow *row, size_t name_column) {
    return row->number + 1 == row[1].number && !row_cell(row, name_column) &&
           row->cells[row->count - 1].is_from_left;
}

/* What a heading means. */

static const AttributeSchema *attribute_called(const char *name) {
    const ElementSchema *unit = schema_element("unit");
    for (size_t i = 0; schema_attribute_at(unit, i); i++) {
        /* A column of hexes is a statistic, which prints; a board reads it too. */
        if (text_equal(schema_attribute_at(unit, i)->name, name) &&
            !text_lists("hex reduced", name)) {
            return schema_attribute_at(unit, i);
        }
    }
    return NULL;
}

const char *command_level_name(Arena *arena, size_t level) {
    return level == 0 ? "army group"
                      : arena_copy(arena, levels[level], strcspn(levels[level], " "));
}

static size_t level_called(const char *plain) {
    size_t level = 0;
    while (level < COMMAND_LEVELS && !text_lists(levels[level], plain)) {
        level++;
    }
    return level;
}

static Column meaning_of(const char *plain, bool takes_synonyms) {
    if (level_called(plain) < COMMAND_LEVELS) {
        return (Column){COLUMN_LEVEL, .level = level_called(plain)};
    }
    for (size_t i = 0; i < COUNT_OF(synonyms) && takes_synonyms; i++) {
        plain = text_lists(synonyms[i].headings, plain) ? synonyms[i].attribute : plain;
    }
    const AttributeSchema *attribute = attribute_called(plain);
    return (Column){text_equal(plain, "side")          ? COLUMN_SIDE
                    : text_lists(NOTE_HEADINGS, plain) ? COLUMN_NOTE
                    : attribute                        ? COLUMN_ATTRIBUTE
                                                       : COLUMN_STATISTIC,
                    .attribute = attribute};
}

/* Each meaning but that of a note goes to the first column that asks for it. */
static void give_meaning(Files *files, Hash *taken, Column *column, const char *plain,
                         bool takes_synonyms) {
    const Column meaning = meaning_of(plain, takes_synonyms);
    const char *const key = meaning.attribute              ? meaning.attribute->name
                            : meaning.kind == COLUMN_LEVEL ? levels[meaning.level]
                                                           : plain;
    if (meaning.kind == COLUMN_STATISTIC) {
        return;
    }
    void **slot = hash_slot_string(taken, key);
    if (!*slot || meaning.kind == COLUMN_NOTE) {
        *slot = column;
        column->kind = meaning.kind;
        column->attribute = meaning.attribute;
        column->level = meaning.level;
    } else if (column->is_strict && !takes_synonyms) {
        report_error(files->diagnostics, column->heading.span, "there are two columns called '%s'",
                     plain);
        report_hint(files->diagnostics, "give one another heading, which makes it a statistic");
    }
}

/* Commander, which is of the level on its left if there is one; or Division commander. */
static void find_commander(Arena *arena, Column *column, const Column *left) {
    const char *const plain = plain_heading(arena, column->heading.string);
    const char *const gap = strrchr(plain, '_');
    const size_t level = gap ? level_called(arena_copy(arena, plain, (size_t)(gap - plain)))
                         : left && left->kind == COLUMN_LEVEL ? left->level
                                                              : COMMAND_LEVELS;
    if (text_lists(COMMANDER_HEADINGS, gap ? gap + 1 : plain) && (!gap || level < COMMAND_LEVELS)) {
        column->kind = COLUMN_COMMANDER;
        column->level = level;
    }
}

static void settle_commands(Arena *arena, const UnitColumns *columns) {
    bool has_corps = false;
    size_t wing = HIGH_WING_LEVEL;
    for (Column *column = columns->items; column < columns->items + columns->width; column++) {
        if (column->kind == COLUMN_STATISTIC && !column->is_repeat) {
            find_commander(arena, column, column > columns->items ? column - 1 : NULL);
        }
        if (column->kind == COLUMN_LEVEL) {
            has_corps = has_corps || column->level == CORPS_LEVEL;
            wing = has_corps && column->level == HIGH_WING_LEVEL ? LOW_WING_LEVEL : wing;
        }
    }
    for (Column *column = columns->items; column < columns->items + columns->width; column++) {
        column->level = column->level == HIGH_WING_LEVEL ? wing : column->level;
    }
}

/* Turn is when a unit comes on only beside an entry: a ship's Turn is how tightly it steers. */
static void find_turn(Files *files, Hash *taken, const UnitColumns *columns) {
    for (size_t i = 0; i < columns->width && hash_get_string(taken, "entry"); i++) {
        Column *column = &columns->items[i];
        if (column->kind == COLUMN_STATISTIC && !column->is_repeat &&
            heading_is_listed("turn game_turn runde zug tour", column->heading.string)) {
            give_meaning(files, taken, column, "arrives", true);
        }
    }
}

bool column_seems_secret(const Column *column) {
    return column->kind == COLUMN_STATISTIC &&
           heading_is_listed("secret hidden concealed geheim verdeckt caché",
                             column->heading.string);
}

/* Command is as often a rating, which is a figure, or stands after the names. */
static bool lists_formations(const Worksheet *sheet, const UnitColumns *columns, size_t at) {
    const char *const heading = columns->items[at].heading.string;

    if (at > columns->name_column ||
        !heading_is_listed(
            "formation command group battle battlegroup battle_group detachment contingent",
            heading)) {
        return false;
    }
    for (const SheetRow *row = columns->body; row < sheet->rows.items + sheet->rows.count; row++) {
        const SheetCell *cell = row_cell(row, at);
        const char *text =
            cell ? text_skip_space(cell->text.string + strspn(cell->text.string, "0123456789."))
                 : "";
        if (text_is_letter(text_next(&text)) && !text_is_digit(*text)) {
            return true;
        }
    }
    return false;
}

/* It comes between the levels to its left and right. COMMAND_LEVELS if there is no room. */
static size_t level_between(const UnitColumns *columns, size_t at) {
    size_t level = 0;
    for (size_t i = 0; i < columns->width; i++) {
        const Column *other = &columns->items[i];
        if (other->kind == COLUMN_LEVEL && i < at && other->level >= level) {
            level = other->level + 1;
        } else if (other->kind == COLUMN_LEVEL && i > at && other->level <= level) {
            return COMMAND_LEVELS;
        }
    }
    return level;
}

static void guess_headings(Files *files, const Declared *declared, const Worksheet *sheet,
                           Hash *taken, const UnitColumns *columns) {
    for (size_t i = 0; i < columns->width; i++) {
        Column *column = &columns->items[i];
        if (column->kind != COLUMN_STATISTIC || column->is_field || column->is_repeat ||
            declared_find(declared, "stat", column->heading.string)) {
            continue;
        }
        if (heading_is_listed("figs figs. fig fig. models minis miniatures",
                              column->heading.string)) {
            give_meaning(files, taken, column, "figures", true);
        } else if (lists_formations(sheet, columns, i) &&
                   level_between(columns, i) < COMMAND_LEVELS) {
            column->level = level_between(columns, i);
            column->kind = COLUMN_LEVEL;
            column->is_unranked = true;
        }
    }
}

/* A second Range is "Range (2)", so that a reader, and a card's layout, can tell them apart. */
static void tell_apart(Arena *arena, UnitColumns *columns) {
    Hash seen = {.arena = arena};
    for (Column *column = columns->items; column < columns->items + columns->width; column++) {
        if (column->kind == COLUMN_HEADLESS) {
            continue;
        }
        const char *const typed = column->heading.string;
        void **slot = hash_slot_string(&seen, text_fold(arena, typed));
        size_t *uses = *slot = *slot ? *slot : ARENA_NEW(arena, size_t);
        while (++*uses > 1) {
            column->heading.string = arena_printf(arena, "%s (%zu)", typed, *uses);
            slot = hash_slot_string(&seen, text_fold(arena, column->heading.string));
            if (!*slot) {
                *slot = arena_copy(arena, &(size_t){1}, sizeof(size_t));
                break;
            }
        }
    }
}

static void show_headings(const UnitColumns *columns) {
    for (SheetRow *row = columns->top; row < columns->body; row++) {
        for (SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
            cell->hidden &= heading_is_listed("side for", cell->text.string) ? 0 : HIDDEN_BY_COLUMN;
        }
    }
}

UnitColumns unit_columns_read(Files *files, Declared *declared, const Worksheet *sheet,
                              SheetRow *row, const SheetCell *name) {
    Arena *arena = files->arena;
    UnitColumns columns = {row, heading_rows_end(sheet, row, name->column),
                           .name_column = name->column};
    show_headings(&columns);
    columns.top -= row > sheet->rows.items && groups_headings(row - 1, name->column);
    const ColumnHeading *headings =
        heading_rows_join(arena, columns.top, columns.body, name->column, &columns.width);
    columns.items = ARENA_ARRAY(arena, Column, columns.width + 1);
    Hash taken = {.arena = arena};
    *hash_slot_string(&taken, "name") = &taken;
    for (size_t i = 0; i < columns.width; i++) {
        const SheetCell *own = row_cell(row, i);
        const char *const typed =
            own && !cell_is_repeat(own) && !own->hidden ? own->text.string : NULL;
        Column *column = &columns.items[i];
        *column = (Column){i == name->column          ? COLUMN_NAME
                           : headings[i].whole.string ? COLUMN_STATISTIC
                                                      : COLUMN_HEADLESS,
                           headings[i].whole, .is_repeat = headings[i].is_repeat};
        const bool is_laid_out = typed && declared_find(declared, "field", typed);
        if (is_laid_out || (typed && declared_reads(declared, typed))) {
            column->heading.string = is_laid_out ? typed : column->heading.string;
            column->is_field =
                !heading_is_listed(STRICT_HEADINGS " brigade points note notes for", typed);
        }
        if (typed && column->kind == COLUMN_STATISTIC &&
            (text_equal(typed, headings[i].last) || heading_is_listed("side for", typed))) {
            column->is_strict = heading_is_listed(STRICT_HEADINGS, typed);
            give_meaning(files, &taken, column, plain_heading(arena, typed), false);
        }
    }
    for (size_t i = 0; i < columns.width; i++) {
        Column *column = &columns.items[i];
        const char *const plain = plain_heading(arena, headings[i].last);
        if (column->kind == COLUMN_STATISTIC && !text_equal(plain, "side") &&
            (!column->is_repeat || text_lists(NOTE_HEADINGS, plain))) {
            give_meaning(files, &taken, column, plain, true);
        }
    }
    if (declared_find(declared, "map", "entries")) {
        find_turn(files, &taken, &columns);
    }
    if (declared->guesses_headings) {
        guess_headings(files, declared, sheet, &taken, &columns);
    }
    settle_commands(arena, &columns);
    tell_apart(arena, &columns);
    return columns;
}
