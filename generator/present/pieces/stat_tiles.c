/* A unit's statistics on its card. */
#include <math.h>

#include "generator/present/pieces/card_faces.h"

#define TILE_PADDING 5.0

void rich_add_statistic(Rich *into, Style style, const Statistic *stat) {
    if (stat->value.string) {
        rich_add_text(into, style, stat->value);
    } else {
        rich_add_blank(into, style, 2.2 * style.size);
    }
}

void rich_add_named(Rich *line, Style between, Style name, Style value, const Statistic *stat) {
    rich_add(line, between, line->runs.count > 0 ? BETWEEN_DETAILS : NULL);
    rich_add_text(line, name, stat->name);
    rich_add(line, name, NO_BREAK_SPACE);
    rich_add_statistic(line, value, stat);
}

/* A short statistic: its name above, and its value large below. */
typedef struct {
    Statistic stat;
    double width;
} Tile;

typedef struct {
    const CardDraft *column;
    Style name, value;
    LIST(Tile) tiles;
} Tiles;

static Block *tiles_row(const Tiles *tiles, size_t first, size_t count) {
    const CardDraft *column = tiles->column;
    PieceMaker *maker = column->maker;
    const Tile *row = tiles->tiles.items + first;
    double middle = tiles->name.size + 3.5;
    double height = middle + tiles->value.size * 0.95 + 3;
    Drawing *drawing = drawing_new(maker->arena, column->width, height);
    double needed = 0;
    double widest = 0;
    for (size_t i = 0; i < count; i++) {
        needed += row[i].width;
        widest = fmax(widest, row[i].width);
    }
    bool equal = (widest + TILE_PADDING) * (double)count <= column->width;
    Path lines = {0};
    double x = 0;
    for (size_t i = 0; i < count; i++) {
        double width = equal ? column->width / (double)count
                             : row[i].width + (column->width - needed) / (double)count;
        double centre = x + width / 2;
        text_draw_middle(maker->typesetter, drawing, tiles->name, row[i].stat.name,
                         (Point){centre, middle / 2 + 0.5}, ALIGN_CENTRE);
        if (row[i].stat.value.string && *row[i].stat.value.string) {
            text_draw_middle(maker->typesetter, drawing, tiles->value, row[i].stat.value,
                             (Point){centre, (middle + height) / 2 - 1}, ALIGN_CENTRE);
        } else {
            double half = fmin(width / 2 - 4, 22);
            draw_line(drawing, (Point){centre - half, height - 3},
                      (Point){centre + half, height - 3}, paint_stroke(tiles->value.colour, 0.4));
        }
        if (i > 0) {
            path_stroke(maker->arena, &lines, (Point){x, 2.5}, (Point){x, height - 2.5});
        }
        x += width;
    }
    path_stroke(maker->arena, &lines, (Point){0, height}, (Point){column->width, height});
    draw_path(drawing, lines, paint_stroke(colour_tint(column->colours.dark, 0.55), 0.4));
    return block_drawing(maker->arena, drawing);
}

/* How many tiles from `first` go in a row of at most `most`. */
static size_t tiles_that_fit(const Tiles *tiles, size_t first, size_t most) {
    size_t count = 0;
    double width = 0;
    while (count < most && first + count < tiles->tiles.count &&
           (width += tiles->tiles.items[first + count].width) <= tiles->column->width) {
        count++;
    }
    return count;
}

static size_t tiles_rows(const Tiles *tiles) {
    size_t total = tiles->tiles.count;
    size_t rows = 0;
    for (size_t at = 0; at < total; at += tiles_that_fit(tiles, at, total)) {
        rows++;
    }
    return rows;
}

static void tiles_add_rows(const Tiles *tiles, Block *into) {
    size_t total = tiles->tiles.count;
    size_t rows = tiles_rows(tiles);
    for (size_t at = 0; at < total; rows -= (rows > 1)) {
        size_t count = tiles_that_fit(tiles, at, (total - at + rows - 1) / rows);
        Block *row = block_add(into, tiles_row(tiles, at, count));
        at += count;
        row->space_after = at == total ? column_gap(tiles->column) : 0;
    }
}

/* So many statistics that tiles would fill the card go one after another, like words. */
static void add_run_in_stats(const CardDraft *column, Statistics stats, Block *into) {
    PieceMaker *maker = column->maker;
    Style value = BOLD_TYPE(maker, column_style(column).size, maker->theme->ink);
    Style name = PLAIN_TYPE(maker, value.size, column->colours.dark);
    Rich text = {.arena = maker->arena};
    for (size_t i = 0; i < stats.count; i++) {
        rich_add_named(&text, name, name, value, &stats.items[i]);
    }
    block_add(into, column_paragraph(column, text));
}

void column_add_stats(const CardDraft *column, Statistics stats, Block *into) {
    PieceMaker *maker = column->maker;
    Typesetter *typesetter = maker->typesetter;
    bool small = column->dense || stats.count > 5;
    Tiles tiles = {
        column, type_scaled(maker->styles->stat_name[small], column->scale, column->colours.dark),
        type_scaled(maker->styles->stat_value[small], column->scale, maker->theme->ink)};
    Block *long_ones = block_group(maker->arena);
    for (size_t i = 0; i < stats.count; i++) {
        const Statistic *stat = &stats.items[i];
        Tile tile = {*stat};
        double value =
            stat->value.string ? text_width(typesetter, tiles.value, stat->value.string) : 26;
        tile.width =
            fmax(text_width(typesetter, tiles.name, stat->name.string), value) + TILE_PADDING;
        if (tile.width <= column->width / 2) {
            LIST_PUSH(maker->arena, tiles.tiles, tile);
            continue;
        }
        Style style = column_style(column);
        Rich line =
            rich_text(maker->arena, BOLD_TYPE(maker, style.size, column->colours.dark), stat->name);
        rich_add(&line, style, " ");
        rich_add_statistic(&line, style, stat);
        block_add(long_ones, column_paragraph(column, line));
    }
    if (column->dense && tiles_rows(&tiles) > 3) {
        add_run_in_stats(column, stats, into);
        return;
    }
    tiles_add_rows(&tiles, into);
    if (long_ones->children.count > 0) {
        block_add(into, long_ones);
    }
}
