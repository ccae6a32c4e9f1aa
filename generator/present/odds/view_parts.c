#include "generator/present/odds/view_parts.h"

#include "generator/layout/drawing.h"
#include "generator/present/odds/table_bands.h"

#define TIGHT 0.72 /* of the usual padding, on a card and in a matchup */

Rich look_text(const Look *look, Style style, const char *words) {
    return rich_text(look->arena, style, (Text){words, look->view->source});
}

double look_width(const Look *look, Style style, const char *words) {
    return text_width(look->presenter->typesetter, style, words);
}

double look_padding(const Look *look) {
    const OddsView *view = look->view;
    const bool is_tight =
        look->on_card || (view && view->kind == ODDS_TABLE && view->matrix.is_matchup);
    return look->theme->odds->padding.x * (is_tight ? TIGHT : 1);
}

void look_bands(const Look *look, Block *table) {
    table_bands(look->theme, table, look->on_card ? (Ground){0} : look->theme->odds->odds_band,
                false);
}

Block *look_table(const Look *look) {
    const OddsStyles *styles = look->theme->odds;
    Block *table = block_table(look->arena);
    table->place = look->view->place;
    table->table.one_source = true;
    table->table.full_width = true;
    table->table.padding_x = look_padding(look);
    table->table.padding_y = look->on_card ? styles->card_padding : styles->padding.y;
    return table;
}

TableCell *look_cell(const Look *look, Block *table, Style style, const char *words, Align align) {
    return block_table_cell(table, look_text(look, style, words), align);
}

void look_shade(const Look *look, TableCell *cell, double share, const ResultLook *result) {
    const Theme *theme = look->theme;
    if (share >= 0.01 && !theme->ink_saver) {
        cell_fill(cell, colour_tint(result_hue(theme, result),
                                    theme->odds->least_tint + theme->odds->tint_range * share));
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
