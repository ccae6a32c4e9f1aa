/* A chart as it was typed; and the same with a chance in each cell. */
#include <math.h>

#include "generator/present/block_kinds.h"
#include "generator/present/odds/view_parts.h"

static const Align aligns[] = {
    [CELLS_NUMBERS] = ALIGN_FIGURES, [CELLS_CODES] = ALIGN_CENTRE, [CELLS_PHRASES] = ALIGN_LEFT};

static void add_header(const Presenter *presenter, const Chart *chart, Block *table) {
    const Theme *theme = presenter->theme;
    Style caption = theme->table;
    caption.italic = true;
    if (chart->over_columns.string && chart->columns.count > 0) {
        block_table_row(table);
        block_table_cell(table, (Rich){.arena = table->arena}, ALIGN_LEFT);
        TableCell *cell = block_table_cell(
            table, rich_text(table->arena, caption, chart->over_columns), ALIGN_CENTRE);
        cell->column_span = chart->columns.count;
        cell->rule_below = theme->hairline;
    }
    block_table_row(table);
    const Style corner = chart->over_columns.string ? caption : theme->table_head;
    block_table_cell(table, present_inlines(presenter, corner, chart->corner), ALIGN_LEFT)
        ->vertical = VERTICAL_BOTTOM;
    for (size_t i = 0; i < chart->columns.count; i++) {
        const bool left = chart->kinds[i] == CELLS_PHRASES;
        present_cell(presenter, table, chart->columns.items[i], left ? ALIGN_LEFT : ALIGN_CENTRE)
            ->vertical = VERTICAL_BOTTOM;
        block_table_column(table, i + 1)->grow = left ? 3 : 1;
    }
    block_table_column(table, 0)->grow = chart->columns.count > 3 ? 0.5 : 1;
    table->table.header_rows = table->table.rows.count;
}

/* `look` is that of its chances, or NULL. */
static Block *fill_table(const Presenter *presenter, const Chart *chart, Block *table,
                         const Look *look) {
    const Style style = presenter->theme->table;
    const ChartCell *entry = chart->cells;
    add_header(presenter, chart, table);
    for (size_t row = 0; row < chart->rows.count; row++) {
        block_table_row(table);
        present_cell(presenter, table, chart->rows.items[row], ALIGN_LEFT)->vertical =
            look ? VERTICAL_MIDDLE : VERTICAL_TOP;
        for (size_t i = 0; i < chart->columns.count; i++, entry++) {
            TableCell *cell = block_table_cell(table, rich_text(table->arena, style, entry->text),
                                               aligns[chart->kinds[i]]);
            if (look && entry->chance) {
                rich_add_break(&cell->text, look->cell);
                rich_add(&cell->text, look->head, entry->chance);
                cell->align = cell->align == ALIGN_FIGURES ? ALIGN_CENTRE : cell->align;
                look_shade(look, cell, entry->share);
            }
        }
    }
    themed_rules(presenter->theme, table);
    return table;
}

Block *present_chart(const Presenter *presenter, const Content *chart) {
    const Theme *theme = presenter->theme;
    Block *table = themed_table(presenter, chart->span, chart->chart->title);
    table->anchor = chart->anchor;
    table->table.padding_x = theme->odds->chart_padding.x;
    table->table.padding_y = theme->odds->chart_padding.y;
    return fill_table(presenter, chart->chart, table, NULL);
}

Block *chart_table_with_chances(const Look *look) {
    Theme theme = *look->theme;
    theme.table.size = fmin(theme.table.size, FLOOR_TABLE);
    Block *table = look_table(look);
    table->table.padding_x = look->on_card ? theme.odds->padding.x : theme.odds->chart_padding.x;
    return fill_table(presenter_with(look->presenter, theme), look->view->chart, table, look);
}
