#include "generator/present/odds/view_parts.h"

#include "generator/layout/drawing.h"

Rich look_text(const Look *look, Style style, const char *words) {
    return rich_text(look->arena, style, (Text){words, look->view->source});
}

double look_width(const Look *look, Style style, const char *words) {
    return text_width(look->presenter->typesetter, style, words);
}

Block *look_table(const Look *look) {
    const OddsStyles *styles = look->theme->odds;
    Block *table = block_table(look->arena);
    table->place = look->view->place;
    table->table.full_width = true;
    table->table.padding_x = styles->padding.x;
    table->table.padding_y = look->on_card ? styles->card_padding : styles->padding.y;
    return table;
}

TableCell *look_cell(const Look *look, Block *table, Style style, const char *words, Align align) {
    return block_table_cell(table, look_text(look, style, words), align);
}

void look_shade(const Look *look, TableCell *cell, double share) {
    const Theme *theme = look->theme;
    if (share >= 0.01) {
        cell->filled = !theme->ink_saver;
        cell->fill =
            colour_tint(theme->accent, theme->odds->least_tint + theme->odds->tint_range * share);
    }
}

Block *look_panel_heading(const Look *look, const char *heading, Rich more) {
    if (!*heading && more.runs.count == 0) {
        return NULL;
    }
    Rich text = look_text(look, type_in(look->head, look->theme->accent), heading);
    rich_add(&text, look->cell, *heading && more.runs.count > 0 ? " " MIDDLE_DOT " " : NULL);
    rich_append(&text, more);
    Block *block = block_paragraph(look->arena, text);
    block->keep_with_next = true;
    block->space_before = 2.5;
    return block;
}
