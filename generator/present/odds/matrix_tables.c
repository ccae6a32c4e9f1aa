/* A matrix as tables. */
#include "generator/present/odds/view_parts.h"
#include "rules/base/text.h"

typedef struct {
    const Look *look;
    const Matrix *matrix;
    Arrangement sides;
    size_t abreast;      /* panels side by side */
    size_t first, width; /* the columns in the table at hand */
    BestMark mark;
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

/* The first column of a row's highest rank; SIZE_MAX if none is better than another. */
static size_t best_column(const Setter *setter, size_t start, size_t row) {
    size_t best = 0;
    bool differ = false;
    for (size_t column = 1; column < length_of(setter->sides.columns); column++) {
        const unsigned rank = entry_at(setter, start, row, column)->rank;
        const unsigned leader = entry_at(setter, start, row, best)->rank;
        differ |= rank && leader && rank != leader;
        best = rank > leader ? column : best;
    }
    return differ && setter->mark != BEST_UNMARKED ? best : SIZE_MAX;
}

/* If so, it needs more than bold type. */
static bool best_moves(const Setter *setter) {
    size_t usual = SIZE_MAX;
    for (size_t panel = 0; panel < setter->sides.panel_count; panel++) {
        size_t start = arrangement_start(&setter->sides, panel);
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

static TableCell *add_head(const Setter *setter, Style style, const char *text, Align align) {
    TableCell *cell = look_cell(setter->look, setter->table, style, text, align);
    cell->vertical = VERTICAL_BOTTOM;
    return cell;
}

static void add_gap(const Setter *setter, bool wanted) {
    if (wanted) {
        add_head(setter, setter->look->head, "", ALIGN_LEFT);
    }
}

static void add_column_captions(const Setter *setter) {
    const Dimension *columns = setter->sides.columns;
    block_table_row(setter->table);
    add_gap(setter, true);
    for (size_t panel = 0; panel < setter->abreast; panel++) {
        add_gap(setter, panel > 0);
        TableCell *cell = look_cell(setter->look, setter->table, setter->look->caption,
                                    columns->caption, ALIGN_CENTRE);
        cell->column_span = setter->width;
        cell->rule_below = setter->look->theme->hairline;
    }
}

static void add_column_labels(const Setter *setter) {
    const Arrangement *sides = &setter->sides;
    const Dimension *cornered = sides->rows ? sides->rows : sides->columns;
    block_table_row(setter->table);
    add_head(setter, setter->look->caption, cornered ? cornered->caption : "", ALIGN_LEFT);
    for (size_t panel = 0; panel < setter->abreast; panel++) {
        add_gap(setter, panel > 0);
        for (size_t i = setter->first; i < setter->first + setter->width; i++) {
            add_head(setter, setter->look->head,
                     sides->columns ? sides->columns->labels.items[i] : setter->matrix->unit,
                     ALIGN_CENTRE);
        }
    }
}

static void add_panel_headings(const Setter *setter, size_t first_panel) {
    Style style = setter->look->head;
    style.colour = setter->look->on_card ? style.colour : setter->look->theme->accent;
    bool alone = setter->abreast == 1;
    block_table_row(setter->table)->keep_with_next = true;
    add_gap(setter, !alone);
    for (size_t i = 0; i < setter->abreast; i++) {
        const char *heading = "";
        if (first_panel + i < setter->sides.panel_count) {
            heading = arrangement_heading(setter->look->arena, &setter->sides, first_panel + i);
        }
        add_gap(setter, i > 0);
        add_head(setter, style, heading, alone ? ALIGN_LEFT : ALIGN_CENTRE)->column_span =
            setter->width + alone;
    }
}

static void add_entries(const Setter *setter, size_t start, size_t row) {
    const Look *look = setter->look;
    size_t best = best_column(setter, start, row);
    for (size_t column = setter->first; column < setter->first + setter->width; column++) {
        const Entry *entry = entry_at(setter, start, row, column);
        bool marked = best != SIZE_MAX && entry->rank == entry_at(setter, start, row, best)->rank;
        Style style = marked || entry->strong ? look->head : look->cell;
        const char *letters = entry->text;
        bool is_word = text_is_letter(text_next(&letters));
        TableCell *cell = look_cell(look, setter->table, style, entry->text,
                                    is_word ? ALIGN_CENTRE : ALIGN_FIGURES);
        look_shade(look, cell, entry->share);
        cell->frame =
            (Stroke){marked && setter->mark == BEST_FRAMED ? look->theme->odds->best_frame : 0,
                     look->theme->ink};
    }
}

static void add_band(const Setter *setter, size_t first_panel) {
    const Arrangement *sides = &setter->sides;
    size_t rows = length_of(sides->rows);
    for (size_t row = 0; row < rows; row++) {
        block_table_row(setter->table)->keep_with_next = row + 1 < rows && rows <= 12;
        const char *key = sides->rows ? sides->rows->keys.items[row] : setter->matrix->unit;
        look_cell(setter->look, setter->table, setter->look->head, key, ALIGN_LEFT);
        for (size_t i = 0; i < setter->abreast && first_panel + i < sides->panel_count; i++) {
            add_gap(setter, i > 0);
            add_entries(setter, arrangement_start(sides, first_panel + i), row);
        }
    }
}

static void rule_table(const Setter *setter) {
    Theme theme = *setter->look->theme;
    if (setter->look->on_card) {
        theme.heavy = theme.rule;
        theme.rule = theme.hairline;
    }
    themed_rules(&theme, setter->table);
}

static Block *set_table(Setter *setter) {
    const Arrangement *sides = &setter->sides;
    Block *table = setter->table = look_table(setter->look);
    table->table.equal_columns = true;
    bool banded = sides->panel_count > setter->abreast;
    block_table_column(table, 0)->grow = 0.4;
    for (size_t i = 1; i < setter->abreast * (setter->width + 1); i++) {
        bool is_gap = i % (setter->width + 1) == 0;
        *block_table_column(table, i) =
            is_gap ? (TableColumn){.width = setter->look->theme->odds->panel_gap}
                   : (TableColumn){.grow = 1};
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

Block *matrix_tables(const Look *look, BestMark *mark) {
    const Matrix *matrix = &look->view->matrix;
    Setter setter = {look, matrix, arrangement_for_table(look, matrix)};
    size_t room = matrix_room(look, matrix, setter.sides.rows, setter.sides.columns);
    size_t across = length_of(setter.sides.columns);
    size_t parts = matrix->is_fitted ? 1 : (across + room - 1) / room;
    setter.abreast = panels_abreast(&setter.sides, room);
    if (matrix->entries[0].rank && setter.sides.columns && setter.sides.columns->by) {
        setter.mark = BEST_BOLD;
        *mark = setter.mark = best_moves(&setter) ? BEST_FRAMED : BEST_BOLD;
    }
    Block *group = block_group(look->arena);
    for (size_t part = 0; part < parts; part++) {
        setter.first = (across * part + parts - 1) / parts;
        setter.width = (across * (part + 1) + parts - 1) / parts - setter.first;
        block_add(group, set_table(&setter))->space_before =
            part > 0 ? look->theme->odds->table_gap : 0;
    }
    return group;
}
