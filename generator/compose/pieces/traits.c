#include "generator/compose/pieces/traits.h"

#include <math.h>

#include "generator/compose/views/views.h"
#include "generator/resolve/typography.h"

#define TILE_PADDING 5.0

Style column_style(const CardColumn *column) {
    return type_plain(fmax(8, FLOOR_PROSE * column->scale), column->workshop->resolver->theme.ink);
}

double column_gap(const CardColumn *column) {
    return (column->dense ? 3 : 4.5) * column->scale;
}

Block *column_paragraph(const CardColumn *column, Rich text) {
    Block *paragraph = block_paragraph(column->workshop->arena, text);
    paragraph->paragraph.leading = column->dense ? 1.1 : 1.16;
    paragraph->space_after = 0.7 * column_gap(column);
    return paragraph;
}

Block *column_table(const CardColumn *column, const Node *node) {
    Block *table = block_table(column->workshop->arena);
    table->place = node_span(node);
    table->table.full_width = true;
    table->table.padding_x = CELL_PADDING;
    table->table.padding_y = column->dense ? 0.6 : 1.2;
    table->space_after = column_gap(column);
    return table;
}

Stroke column_hairline(const CardColumn *column) {
    return (Stroke){0.3, colour_tint(column->livery.dark, 0.45)};
}

Rich column_counted(const CardColumn *column, Style style, int64_t count, const char *name,
                    const Node *node) {
    Workshop *workshop = column->workshop;
    Rich text = {.arena = workshop->arena};
    if (count > 1) {
        rich_add(&text, style, say_integer(&workshop->passing, count));
        rich_add(&text, style, NO_BREAK_SPACE TIMES_SIGN NO_BREAK_SPACE);
    }
    if (*name) {
        rich_add_text(&text, type_bold(style.size, style.colour),
                      workshop_text(workshop, name, node, "name"));
    } else {
        rich_add_blank(&text, style, 4 * style.size);
    }
    return text;
}

void column_add_value(const CardColumn *column, const Stat *stat, Style style, Rich *into) {
    if (stat->value) {
        rich_add_text(into, style,
                      workshop_text(column->workshop, stat->value, stat->node, "value"));
    } else {
        rich_add_blank(into, style, 2.2 * style.size);
    }
}

/* A short statistic: its name above, and its value large below. */
typedef struct {
    Text name, value; /* the value is empty for a blank */
    double width;
} Tile;

typedef struct {
    const CardColumn *column;
    Style name, value;
    LIST(Tile) tiles;
} Tiles;

static Block *tiles_row(const Tiles *tiles, size_t first, size_t count) {
    const CardColumn *column = tiles->column;
    Workshop *workshop = column->workshop;
    const Tile *row = tiles->tiles.items + first;
    double middle = tiles->name.size + 3.5;
    double height = middle + tiles->value.size * 0.95 + 3;
    Drawing *drawing = drawing_new(workshop->arena, column->width, height);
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
        workshop_line(workshop, drawing, row[i].name, tiles->name,
                      (Point){centre, middle / 2 + 0.5}, ALIGN_CENTRE);
        if (*row[i].value.string) {
            workshop_line(workshop, drawing, row[i].value, tiles->value,
                          (Point){centre, (middle + height) / 2 - 1}, ALIGN_CENTRE);
        } else {
            double half = fmin(width / 2 - 4, 22);
            draw_line(drawing, (Point){centre - half, height - 3},
                      (Point){centre + half, height - 3}, paint_stroke(tiles->value.colour, 0.4));
        }
        if (i > 0) {
            path_stroke(workshop->arena, &lines, (Point){x, 2.5}, (Point){x, height - 2.5});
        }
        x += width;
    }
    path_stroke(workshop->arena, &lines, (Point){0, height}, (Point){column->width, height});
    draw_path(drawing, lines, paint_stroke(colour_tint(column->livery.dark, 0.55), 0.4));
    return block_drawing(workshop->arena, drawing);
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
    for (size_t at = 0; at<total; rows -= rows> 1) {
        size_t count = tiles_that_fit(tiles, at, (total - at + rows - 1) / rows);
        Block *row = block_add(into, tiles_row(tiles, at, count));
        at += count;
        row->space_after = at == total ? column_gap(tiles->column) : 0;
    }
}

/* So many statistics that tiles would fill the card go one after another, like words. */
static void add_run_in_stats(const CardColumn *column, const StatList *stats, Block *into) {
    Workshop *workshop = column->workshop;
    Style value = type_bold(column_style(column).size, workshop->resolver->theme.ink);
    Style name = type_plain(value.size, column->livery.dark);
    Rich text = {.arena = workshop->arena};
    for (size_t i = 0; i < stats->count; i++) {
        const Stat *stat = &stats->items[i];
        if (resolver_sees(workshop->resolver, stat->node)) {
            rich_add(&text, name, text.runs.count > 0 ? NO_BREAK_SPACE MIDDLE_DOT " " : NULL);
            rich_add_text(&text, name, workshop_text(workshop, stat->name, stat->node, "name"));
            rich_add(&text, name, NO_BREAK_SPACE);
            column_add_value(column, stat, value, &text);
        }
    }
    block_add(into, column_paragraph(column, text));
}

void column_add_stats(const CardColumn *column, const StatList *stats, Block *into) {
    Workshop *workshop = column->workshop;
    Typesetter *typesetter = workshop->resolver->typesetter;
    bool small = column->dense || stats->count > 5;
    Tiles tiles = {column, type_plain((small ? 7 : 8) * column->scale, column->livery.dark),
                   type_bold((small ? 11.5 : 16) * column->scale, workshop->resolver->theme.ink)};
    Block *long_ones = block_group(workshop->arena);
    for (size_t i = 0; i < stats->count; i++) {
        const Stat *stat = &stats->items[i];
        if (!resolver_sees(workshop->resolver, stat->node)) {
            continue;
        }
        Tile tile = {workshop_text(workshop, stat->name, stat->node, "name"),
                     workshop_text(workshop, stat->value, stat->node, "value")};
        double value = stat->value ? text_width(typesetter, tiles.value, tile.value.string) : 26;
        tile.width =
            fmax(text_width(typesetter, tiles.name, tile.name.string), value) + TILE_PADDING;
        if (tile.width <= column->width / 2) {
            LIST_PUSH(workshop->arena, tiles.tiles, tile);
            continue;
        }
        Style style = column_style(column);
        Rich line =
            rich_text(workshop->arena, type_bold(style.size, column->livery.dark), tile.name);
        rich_add(&line, style, " ");
        column_add_value(column, stat, style, &line);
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

static void column_add_notes(const CardColumn *column, const Elements *notes, Block *into) {
    for (size_t i = 0; i < notes->count; i++) {
        if (resolver_sees(column->workshop->resolver, notes->items[i])) {
            block_add(into,
                      column_paragraph(column, workshop_prose(column->workshop, notes->items[i],
                                                              column_style(column))));
        }
    }
}

void column_add_odds(const CardColumn *column, const Elements *odds, Block *into) {
    Workshop *workshop = column->workshop;
    Style style = column_style(column);
    style.size = fmax(FLOOR_TABLE, style.size - 1);
    Colour accent = workshop->resolver->theme.accent;
    workshop->resolver->theme.accent = column->livery.dark;
    for (size_t i = 0; i < odds->count; i++) {
        const Block *view = resolver_sees(workshop->resolver, odds->items[i])
                                ? view_odds_compact(workshop->resolver, odds->items[i], style)
                                : NULL;
        if (view) {
            Block *holder = block_add(into, block_group(workshop->arena));
            LIST_PUSH(workshop->arena, holder->children, view);
            holder->space_before = column_gap(column);
            holder->space_after = column_gap(column);
        }
    }
    workshop->resolver->theme.accent = accent;
}

void column_add_traits(const CardColumn *column, const Traits *traits, Block *into) {
    column_add_stats(column, &traits->stats, into);
    column_add_lines(column, &traits->models, into);
    column_add_lines(column, &traits->weapons, into);
    column_add_notes(column, &traits->notes, into);
    column_add_odds(column, &traits->odds, into);
}
