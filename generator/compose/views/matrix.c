/* A matrix as tables. */
#include "generator/compose/views/matrix.h"

#include "rules/base/text.h"

#define PANEL_GAP 5.0

typedef struct {
    Exhibit *exhibit;
    const Matrix *matrix;
    Arrangement sides;
    size_t abreast;      /* panels side by side */
    size_t first, width; /* the columns in the table at hand */
    End best;
    bool framed; /* the best moves about, and so needs more than bold type */
    Block *table;
} Setter;

static size_t length_of(const Dimension *dimension) {
    return dimension ? dimension->labels.count : 1;
}

static const Entry *entry_at(const Setter *setter, size_t start, size_t row, size_t column) {
    const Arrangement *sides = &setter->sides;
    return &setter->matrix->entries[start + (sides->rows ? row * sides->rows->stride : 0) +
                                    (sides->columns ? column * sides->columns->stride : 0)];
}

/* The column of a row's best entry; SIZE_MAX if none is better than another. */
static size_t best_column(const Setter *setter, size_t start, size_t row) {
    size_t best = 0;
    bool differ = false;
    for (size_t column = 1; column < length_of(setter->sides.columns); column++) {
        const Fraction *rank = entry_at(setter, start, row, column)->rank;
        const Fraction *leader = entry_at(setter, start, row, best)->rank;
        int order = rank && leader ? fraction_compare(rank, leader) : 0;
        differ |= order != 0;
        if (!leader || (setter->best == END_LOWEST ? order < 0 : order > 0)) {
            best = column;
        }
    }
    return differ && setter->best != END_NONE ? best : SIZE_MAX;
}

/* Marks are for rows whose columns the author chose to compare. */
static End best_to_mark(const Setter *setter) {
    const Question *question = setter->exhibit->question;
    const Dimension *columns = setter->sides.columns;
    bool compared = question->best_is_named || question->columns.count > 0;
    bool ranked = columns && columns->input != NO_INPUT && setter->matrix->entries[0].rank;
    return compared && ranked ? question->best : END_NONE;
}

static bool best_moves(const Setter *setter) {
    size_t usual = SIZE_MAX;
    for (size_t panel = 0; panel < setter->sides.panel_count; panel++) {
        const char *heading = NULL;
        size_t start =
            arrangement_panel(setter->exhibit->resolver, &setter->sides, panel, &heading);
        for (size_t row = 0; row < length_of(setter->sides.rows); row++) {
            size_t best = best_column(setter, start, row);
            if (best != SIZE_MAX && usual != SIZE_MAX && best != usual) {
                return true;
            }
            usual = best == SIZE_MAX ? usual : best;
        }
    }
    return false;
}

static TableCell *add_head(const Setter *setter, const char *text, Align align) {
    TableCell *cell =
        exhibit_cell(setter->exhibit, setter->table, setter->exhibit->look.head, text, align);
    cell->vertical = VERTICAL_BOTTOM;
    return cell;
}

static void add_gap(const Setter *setter, size_t panel) {
    if (panel > 0) {
        add_head(setter, "", ALIGN_LEFT);
    }
}

static Style caption_style(const Setter *setter) {
    Style style = setter->exhibit->look.cell;
    style.italic = true;
    return style;
}

static void add_column_captions(const Setter *setter) {
    const Dimension *columns = setter->sides.columns;
    block_table_row(setter->table);
    add_head(setter, "", ALIGN_LEFT);
    for (size_t panel = 0; panel < setter->abreast; panel++) {
        add_gap(setter, panel);
        TableCell *cell = exhibit_cell(setter->exhibit, setter->table, caption_style(setter),
                                       columns->caption, ALIGN_CENTRE);
        cell->column_span = setter->width;
        cell->rule_below = setter->exhibit->resolver->theme.hairline;
    }
}

static void add_column_labels(const Setter *setter) {
    const Arrangement *sides = &setter->sides;
    const Dimension *cornered = sides->rows ? sides->rows : sides->columns;
    block_table_row(setter->table);
    exhibit_cell(setter->exhibit, setter->table, caption_style(setter),
                 cornered ? cornered->caption : "", ALIGN_LEFT)
        ->vertical = VERTICAL_BOTTOM;
    for (size_t panel = 0; panel < setter->abreast; panel++) {
        add_gap(setter, panel);
        for (size_t i = setter->first; i < setter->first + setter->width; i++) {
            add_head(setter,
                     sides->columns ? sides->columns->labels.items[i] : setter->matrix->unit,
                     ALIGN_CENTRE);
        }
    }
}

static void add_panel_headings(const Setter *setter, size_t first_panel) {
    Resolver *resolver = setter->exhibit->resolver;
    Style style = setter->exhibit->look.head;
    style.colour = setter->exhibit->look.compact ? style.colour : resolver->theme.accent;
    bool alone = setter->abreast == 1;
    block_table_row(setter->table)->keep_with_next = true;
    if (!alone) {
        add_head(setter, "", ALIGN_LEFT);
    }
    for (size_t i = 0; i < setter->abreast; i++) {
        const char *heading = "";
        if (first_panel + i < setter->sides.panel_count) {
            arrangement_panel(resolver, &setter->sides, first_panel + i, &heading);
        }
        add_gap(setter, i);
        TableCell *cell = exhibit_cell(setter->exhibit, setter->table, style, heading,
                                       alone ? ALIGN_LEFT : ALIGN_CENTRE);
        cell->column_span = setter->width + alone;
        cell->vertical = VERTICAL_BOTTOM;
    }
}

static void add_entries(const Setter *setter, size_t start, size_t row) {
    const Exhibit *exhibit = setter->exhibit;
    size_t best = best_column(setter, start, row);
    for (size_t column = setter->first; column < setter->first + setter->width; column++) {
        const Entry *entry = entry_at(setter, start, row, column);
        bool marked = best != SIZE_MAX && entry->rank &&
                      fraction_compare(entry->rank, entry_at(setter, start, row, best)->rank) == 0;
        Style style = marked || entry->strong ? exhibit->look.head : exhibit->look.cell;
        const char *letters = entry->text;
        bool is_word = text_is_letter(text_next(&letters));
        TableCell *cell = exhibit_cell(exhibit, setter->table, style, entry->text,
                                       is_word ? ALIGN_CENTRE : ALIGN_FIGURES);
        exhibit_shade(exhibit, cell, entry->shade);
        cell->frame = (Stroke){marked && setter->framed ? 0.5 : 0, exhibit->resolver->theme.ink};
    }
}

static void add_band(const Setter *setter, size_t first_panel) {
    const Arrangement *sides = &setter->sides;
    size_t rows = length_of(sides->rows);
    for (size_t row = 0; row < rows; row++) {
        block_table_row(setter->table)->keep_with_next = row + 1 < rows && rows <= 12;
        add_head(setter, sides->rows ? dimension_key(sides->rows, row) : setter->matrix->unit,
                 ALIGN_LEFT)
            ->vertical = VERTICAL_TOP;
        for (size_t i = 0; i < setter->abreast && first_panel + i < sides->panel_count; i++) {
            const char *heading = NULL;
            add_gap(setter, i);
            add_entries(
                setter,
                arrangement_panel(setter->exhibit->resolver, sides, first_panel + i, &heading),
                row);
        }
    }
}

static void rule_table(const Setter *setter) {
    Theme theme = setter->exhibit->resolver->theme;
    if (setter->exhibit->look.compact) {
        theme.heavy = theme.rule;
        theme.rule = theme.hairline;
    }
    house_rule_table(&theme, setter->table);
}

static Block *set_table(Setter *setter) {
    const Arrangement *sides = &setter->sides;
    Block *table = setter->table = exhibit_table(setter->exhibit);
    bool banded = sides->panel_count > setter->abreast;
    block_table_column(table, 0)->grow = 0.4;
    for (size_t i = 1; i < setter->abreast * (setter->width + 1); i++) {
        bool is_gap = i % (setter->width + 1) == 0;
        *block_table_column(table, i) =
            is_gap ? (TableColumn){.width = PANEL_GAP} : (TableColumn){.grow = 1};
    }
    if (sides->panel_count > 1 && !banded) {
        add_panel_headings(setter, 0);
    }
    if (sides->rows && sides->columns && *sides->columns->caption) {
        add_column_captions(setter);
    }
    add_column_labels(setter);
    table->table.header_rows = table->table.rows.count;
    for (size_t panel = 0; panel < sides->panel_count; panel += setter->abreast) {
        if (banded) {
            add_panel_headings(setter, panel);
        }
        add_band(setter, panel);
    }
    rule_table(setter);
    return table;
}

/* As many as fit, but so that the bands come out even where they can. */
static size_t panels_abreast(const Arrangement *sides, size_t room) {
    size_t across = length_of(sides->columns);
    size_t most = room / across;
    while (most > 1 && most * across + (most - 1) / 3 > room) {
        most--;
    }
    if (most <= 1 || sides->panel_count <= most) {
        return most <= 1 ? 1 : sides->panel_count;
    }
    size_t inner = length_of(sides->panels.items[sides->panels.count - 1]);
    for (size_t abreast = most; abreast > 1; abreast--) {
        if (inner % abreast == 0 || (abreast % inner == 0 && sides->panel_count % abreast == 0)) {
            return abreast;
        }
    }
    size_t bands = (sides->panel_count + most - 1) / most;
    return sides->panels.count == 1 && inner > 3 ? (inner + bands - 1) / bands : 1;
}

Block *matrix_block(Exhibit *exhibit, const Matrix *matrix) {
    Setter setter = {exhibit, matrix, matrix_arrange(exhibit, matrix, true)};
    size_t room = matrix_room(exhibit, matrix, setter.sides.rows, setter.sides.columns);
    size_t across = length_of(setter.sides.columns);
    size_t parts = matrix->is_fitted ? 1 : (across + room - 1) / room;
    setter.abreast = panels_abreast(&setter.sides, room);
    setter.best = best_to_mark(&setter);
    if (setter.best != END_NONE) {
        static const char *const notes[2][2] = {{"odds_highest_bold", "odds_highest_framed"},
                                                {"odds_lowest_bold", "odds_lowest_framed"}};
        setter.framed = best_moves(&setter);
        exhibit_note(exhibit,
                     say(exhibit->resolver, notes[setter.best == END_LOWEST][setter.framed]));
    }
    Block *group = block_group(exhibit->resolver->arena);
    for (size_t part = 0; part < parts; part++) {
        setter.first = (across * part + parts - 1) / parts;
        setter.width = (across * (part + 1) + parts - 1) / parts - setter.first;
        block_add(group, set_table(&setter))->space_before = part > 0 ? 4 : 0;
    }
    return group;
}
