#include "generator/layout/widths.h"

#include <math.h>

#include "generator/layout/table_grid.h"

Widths widths_of_text(const Layout *layout, Rich text) {
    return chunks_measure(chunks_from_rich(&layout->text, text));
}

double widths_list_indent(const Layout *layout, const Block *list) {
    double widest = 0;
    for (size_t i = 0; i < list->children.count; i++) {
        widest = fmax(widest, widths_of_text(layout, list->children.items[i]->marker).natural);
    }
    return widest > 0 ? widest + layout_space(layout, LIST_GAP) : 0;
}

/* The width that a block keeps from what it holds. */
static double margins_of(const Layout *layout, const Block *block) {
    double margins = block->indent + block->right_indent;
    if (block->kind == BLOCK_LIST) {
        margins += widths_list_indent(layout, block);
    } else if (block->kind == BLOCK_PANEL) {
        margins += 2 * layout_space(layout, block->panel.padding) + block->panel.side_rule.width;
    }
    return margins;
}

double widths_rigid(Layout *layout, const Block *block) {
    if (block->span_columns) {
        return INFINITY;
    }
    double width = 0;
    if (block->kind == BLOCK_TABLE) {
        width = table_grid(layout, block)->comfortable;
    } else if (block->kind == BLOCK_FIGURE) {
        width = block->figure.least_width;
    }
    for (size_t i = 0; i < block->children.count; i++) {
        width = fmax(width, widths_rigid(layout, block->children.items[i]));
    }
    return width > 0 ? width + margins_of(layout, block) : 0;
}

static double fill_to_level(Share *shares, size_t count, double level) {
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        const double claim = level * shares[i].weight;
        const double capped = claim < shares[i].natural ? claim : shares[i].natural;
        shares[i].width = capped > shares[i].least ? capped : shares[i].least;
        total += shares[i].width;
    }
    return total;
}

double widths_share(Share *shares, size_t count, double room) {
    double least = 0;
    double natural = 0;
    double grow = 0;
    double high = 0;
    for (size_t i = 0; i < count; i++) {
        least += shares[i].least;
        natural += shares[i].natural;
        grow += shares[i].grow;
        high = shares[i].weight > 0 ? fmax(high, shares[i].natural / shares[i].weight) : high;
    }
    if (natural <= room + HAIR) {
        for (size_t i = 0; i < count; i++) {
            const double extra = grow > 0 ? fmax(room - natural, 0) * shares[i].grow / grow : 0;
            shares[i].width = shares[i].natural + extra;
        }
        return grow > 0 ? room : natural;
    }
    if (least >= room) {
        for (size_t i = 0; i < count; i++) {
            shares[i].width =
                least > room + HAIR ? shares[i].least * room / least : shares[i].least;
        }
        return room;
    }
    /* As water finds its level: short entries get all that they want, and long ones share. */
    double low = 0;
    for (int step = 0; step < 30; step++) {
        const double middle = (low + high) / 2;
        *(fill_to_level(shares, count, middle) > room ? &high : &low) = middle;
    }
    return fill_to_level(shares, count, low);
}
