/* Rows of blocks, and columns inside something else. Neither can break across pages, so one that is
 * too tall for a page is set as one block under another. */
#include <math.h>

#include "generator/layout/galley.h"
#include "generator/layout/widths.h"

double vertical_offset(Vertical vertical, const Frame *frame, double height, double baseline) {
    if (vertical == VERTICAL_TOP) {
        return frame->baseline > 0 ? baseline - frame->baseline : 0;
    }
    return (height - frame->height) / (vertical == VERTICAL_MIDDLE ? 2 : 1);
}

static Share share_of(Layout *layout, const Block *child, double room) {
    if (child->width > 0) {
        const double width = fmin(child->width, room);
        return (Share){width, width};
    }
    const Widths widths = widths_of_block(layout, child);
    /* A caption wraps to the width of its table; and what grows takes what is left. */
    double natural = widths.solid > 0 ? fmax(widths.solid, widths.least) : widths.natural;
    natural = child->grow > 0 ? widths.least : natural;
    natural = fmin(natural, room);
    return (Share){fmin(widths.least, room), natural, sqrt(natural), child->grow};
}

/* Makes shares equal, in as few lines as may be, with no line much emptier than the others. */
static void equalise(Share *shares, size_t count, const Block *block, double room) {
    double widest = 1;
    for (size_t i = 0; i < count; i++) {
        widest = fmax(widest, shares[i].natural);
    }
    const double gap = block->row.gap;
    const double fitting = fmax(floor((room + gap + HAIR) / (widest + gap)), 1);
    const double lines = block->row.no_wrap ? 1 : ceil((double)count / fitting);
    const double across = ceil((double)count / lines);
    const double width = fmax((room + gap) / across - gap, 1);
    for (size_t i = 0; i < count; i++) {
        shares[i] = (Share){width, width};
    }
}

static size_t line_end(const Share *shares, size_t from, const Block *block, double room) {
    const size_t count = block->children.count;
    /* Even a row that should not wrap does so before it breaks words. */
    const bool squeeze = block->row.no_wrap;
    double width = squeeze ? shares[from].least : shares[from].natural;
    size_t to = from + 1;
    for (; to < count; to++) {
        width += block->row.gap + (squeeze ? shares[to].least : shares[to].natural);
        if (width > room + HAIR) {
            break;
        }
    }
    return to;
}

static void stack_row_line(Galley *galley, const Block *block, Share *shares, size_t from,
                           size_t to, Area area) {
    Layout *layout = galley->layout;
    const double gaps = block->row.gap * (double)(to - from - 1);
    const double width = widths_share(shares + from, to - from, area.width - gaps) + gaps;
    double x = area.x + align_offset(block->align, width, area.width);
    if (to == from + 1) {
        stack_block(galley, block->children.items[from], (Area){x, width});
        return;
    }
    Frame *frames = ARENA_ARRAY(layout->text.arena, Frame, to - from);
    Frame line = {0};
    for (size_t i = from; i < to; i++) {
        frames[i - from] = stack_frame(layout, block->children.items[i], shares[i].width);
        line.baseline = fmax(line.baseline, frames[i - from].baseline);
    }
    const Vertical vertical = block->row.vertical;
    line.baseline = vertical == VERTICAL_TOP ? line.baseline : 0;
    for (size_t i = 0; i < to - from; i++) {
        const double top =
            vertical == VERTICAL_TOP ? vertical_offset(vertical, &frames[i], 0, line.baseline) : 0;
        line.height = fmax(line.height, top + frames[i].height);
    }
    const bool too_tall = line.height > layout->height + HAIR;
    for (size_t i = from; i < to; i++) {
        if (too_tall) {
            galley_space(galley, i > from ? block->row.gap : 0);
            stack_block(galley, block->children.items[i], area);
        } else {
            frame_place(layout->text.arena, &line, &frames[i - from], x,
                        vertical_offset(vertical, &frames[i - from], line.height, line.baseline));
            x += shares[i].width + block->row.gap;
        }
    }
    if (!too_tall) {
        galley_add(galley, line);
    }
}

void stack_row(Galley *galley, const Block *block, Area area) {
    const size_t count = block->children.count;
    Share *shares = ARENA_ARRAY(galley->layout->text.arena, Share, count);
    for (size_t i = 0; i < count; i++) {
        shares[i] = share_of(galley->layout, block->children.items[i], area.width);
    }
    if (block->row.equal && count > 0) {
        equalise(shares, count, block, area.width);
    }
    for (size_t from = 0; from < count;) {
        const size_t to = line_end(shares, from, block, area.width);
        galley->layout->strained |= block->row.no_wrap && to < count;
        galley_space(galley, from > 0 ? block->row.gap : 0);
        stack_row_line(galley, block, shares, from, to, area);
        from = to;
    }
}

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
