/* Columns. Inside something else they cannot break across pages, so those that are too tall for a
 * page are set as one block under another. */
#include "generator/layout/galley.h"
#include "generator/layout/widths.h"

Columns columns_divide(const Block *block, Area area) {
    const double gap = block->columns.gap;
    size_t count = block->columns.count < MOST_COLUMNS ? block->columns.count : MOST_COLUMNS;
    while (count > 1 && (area.width + gap) / (double)count - gap < 2 * NARROWEST) {
        count--;
    }
    count = count > 0 ? count : 1;
    return (Columns){count, gap, area, (area.width + gap) / (double)count - gap,
                     &block->columns.rule};
}

void columns_draw_rules(Arena *arena, Frame *frame, const Columns *columns, size_t used, Box box) {
    for (size_t i = 1; i < used; i++) {
        const double x = columns->area.x + (double)i * (columns->width + columns->gap);
        frame_rule(arena, frame, columns->rule,
                   (Box){box.x + x - columns->gap / 2, box.y, 0, box.height});
    }
}

void stack_nested_columns(Galley *galley, const Block *block, Area area) {
    Layout *layout = galley->layout;
    const Columns columns = columns_divide(block, area);
    const Block group = {BLOCK_GROUP, .children = {block->children.items, block->children.count}};
    Galley inner = {0};
    size_t ends[MOST_COLUMNS] = {0};
    const bool narrow_enough = widths_rigid(layout, &group) <= columns.width + HAIR;
    if (narrow_enough) {
        inner = stack_apart(layout, &group, columns.width);
    }
    if (!narrow_enough ||
        !galley_balance(&inner, 0, inner.slices.count, columns.count, layout->height, ends)) {
        stack_block(galley, &group, area);
        return;
    }
    Frame frame = {0};
    size_t used = 0;
    for (size_t from = 0; from < inner.slices.count && used < columns.count; from = ends[used++]) {
        const Point corner = {area.x + (double)used * (columns.width + columns.gap), 0};
        galley_compose(&inner, from, ends[used], corner, 0, layout->text.arena, &frame);
    }
    columns_draw_rules(layout->text.arena, &frame, &columns, used, (Box){0, 0, 0, frame.height});
    galley_add(galley, frame);
}
