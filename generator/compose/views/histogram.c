/* Histograms. Those of one view share their scales, so that they can be compared. */
#include "generator/compose/views/pictures.h"

#include <math.h>

#include "generator/compose/views/grids.h"
#include "generator/layout/drawing.h"
#include "generator/resolve/typography.h"

#define WIDEST_COLUMN 34.0
#define THIN_TAIL 0.005
#define MOST_BINS 24

/* The results from `low` to `high`. The bins at the ends take in the tails. */
typedef struct {
    int64_t low, high;
    const char *label;
} Bin;

typedef LIST(Bin) Bins;

typedef struct {
    double share;
    const char *figure, *tail;
} Column;

typedef struct {
    Typesetter *typesetter;
    Theme theme;
    Look look;
    Bins bins;
    const char *tail_key;
    double tallest, height;
} Scales;

typedef struct {
    const Scales *scales;
    Column *columns;
} Histogram;

static Paint bar_paint(const Theme *theme) {
    Paint paint = theme_fill(theme, theme->accent, 0.35);
    paint.line = 0.4;
    paint.stroke = theme->accent;
    return paint;
}

static const Drawing *draw_columns(void *context, Arena *arena, Size room) {
    const Histogram *histogram = context;
    const Scales *scales = histogram->scales;
    Style cell = scales->look.cell;
    Style note = scales->look.note;
    double line = cell.size * 1.25;
    double key = text_width(scales->typesetter, note, scales->tail_key) + 3;
    double pitch = fmin(WIDEST_COLUMN, (room.width - key) / (double)scales->bins.count);
    double ground = line + scales->height;
    double right = key + pitch * (double)scales->bins.count;
    Drawing *drawing = drawing_new(arena, right, ground + 2 * line + 2.5);
    for (size_t i = 0; i < scales->bins.count; i++) {
        const Column *column = &histogram->columns[i];
        double middle = key + pitch * ((double)i + 0.5);
        double height = scales->height * column->share / scales->tallest;
        if (column->share > 0) {
            draw_box(drawing, (Box){middle - pitch * 0.4, ground - height, pitch * 0.8, height},
                     bar_paint(&scales->theme));
        }
        text_draw(scales->typesetter, drawing, cell, PLAIN(column->figure),
                  (Point){middle, ground - height - 2.2}, ALIGN_CENTRE);
        text_draw(scales->typesetter, drawing, scales->look.head,
                  PLAIN(scales->bins.items[i].label), (Point){middle, ground + line - 1.5},
                  ALIGN_CENTRE);
        text_draw(scales->typesetter, drawing, note, PLAIN(column->tail),
                  (Point){middle, ground + 2 * line - 0.5}, ALIGN_CENTRE);
    }
    text_draw(scales->typesetter, drawing, note, PLAIN(scales->tail_key),
              (Point){0, ground + 2 * line - 0.5}, ALIGN_LEFT);
    draw_line(drawing, (Point){key, ground}, (Point){right, ground},
              paint_stroke(scales->theme.rule.colour, scales->theme.rule.width));
    draw_line(drawing, (Point){0, ground + line + 1.2}, (Point){right, ground + line + 1.2},
              paint_stroke(scales->theme.hairline.colour, scales->theme.hairline.width));
    return drawing;
}

/* A bin that takes in a tail says so; one `by_start` gives only its first number. */
static const char *bin_label(const Resolver *resolver, Bin bin, Reach all, bool by_start) {
    if (bin.high > all.high) {
        return SAY(resolver, "odds_and_up", say_integer(resolver, bin.low));
    }
    if (bin.low < all.low) {
        return SAY(resolver, "odds_and_down", say_integer(resolver, bin.high));
    }
    const char *low = say_integer(resolver, bin.low);
    return bin.low == bin.high || by_start ? low
                                           : arena_printf(resolver->arena, "%s" EN_DASH "%s", low,
                                                          say_integer(resolver, bin.high));
}

/* Stretches the bins at the ends over all results, labels them, and says whether they fit. */
static bool bins_fit(const Exhibit *exhibit, const Sweep *sweep, Bins bins, bool by_start) {
    Resolver *resolver = exhibit->resolver;
    if (bins.count == 0 || bins.count > MOST_BINS) {
        return false;
    }
    const char *sure = name_of_chance(resolver, fraction_new(resolver->arena, 9999999, 10000000),
                                      exhibit->question->chance_places);
    double widest = text_width(resolver->typesetter, exhibit->look.cell, sure) + 1;
    Reach all = grid_reach(sweep, 0);
    Bin *last = &bins.items[bins.count - 1];
    bins.items[0].low = bins.items[0].low > all.low ? INT64_MIN : all.low;
    last->high = last->high < all.high || sweep->endless ? INT64_MAX : all.high;
    for (size_t i = 0; i < bins.count; i++) {
        bins.items[i].label = bin_label(resolver, bins.items[i], all, by_start);
        widest =
            fmax(widest,
                 text_width(resolver->typesetter, exhibit->look.head, bins.items[i].label) + 2.5);
    }
    double key =
        text_width(resolver->typesetter, exhibit->look.note, say(resolver, "odds_or_more"));
    return key + 3 + widest * (double)bins.count <= exhibit->look.width;
}

static Bins bins_of_results(Arena *arena, const Sweep *sweep, Reach reach) {
    Bins bins = {0};
    for (size_t i = 0; i < sweep->results.count; i++) {
        int64_t number = sweep->results.items[i].number;
        if (number >= reach.low && number <= reach.high) {
            LIST_PUSH(arena, bins, (Bin){number, number});
        }
    }
    return bins;
}

static double longest_share(const Sweep *sweep) {
    double longest = 0;
    for (size_t i = 0; i < sweep->count; i++) {
        for (size_t k = 0; k < sweep->odds[i]->count; k++) {
            longest = fmax(longest, fraction_to_double(sweep->odds[i]->chances[k].chance));
        }
    }
    return longest;
}

/* Whether the last bin takes in so long a tail that it would look like a likely result. */
static bool tail_towers(const Exhibit *exhibit, const Sweep *sweep, Bins bins) {
    if (bins.count == 0) {
        return false;
    }
    Bin last = bins.items[bins.count - 1];
    double bearable = fmax(0.05, 0.75 * longest_share(sweep));
    bool towers = false;
    for (size_t i = 0; i < sweep->count && last.high == INT64_MAX; i++) {
        const Fraction *tail = odds_at_least(exhibit->resolver->arena, sweep->odds[i], last.low);
        towers |= fraction_to_double(tail) > bearable;
    }
    return towers;
}

static Bins bins_in_steps(Exhibit *exhibit, const Sweep *sweep) {
    Resolver *resolver = exhibit->resolver;
    Reach reach = grid_reach(sweep, THIN_TAIL);
    bool steppable = reach.low > -LARGEST_STEPPED && reach.high < LARGEST_STEPPED;
    bool by_start = reach.low < 0 || reach.high >= 100;
    for (int64_t step = 2; steppable && step * 2 <= reach.high - reach.low;
         step = round_step_after(step, true)) {
        Bins bins = {0};
        for (int64_t low = round_up_to(reach.low - step + 1, step);
             low <= reach.high && bins.count <= MOST_BINS; low += step) {
            LIST_PUSH(resolver->arena, bins, (Bin){low, low + step - 1});
        }
        if (bins_fit(exhibit, sweep, bins, by_start)) {
            if (by_start) {
                exhibit_note(exhibit, SAY(resolver, "odds_bins", say_integer(resolver, step)));
            }
            grid_note_ends(exhibit, sweep, reach);
            return bins;
        }
    }
    return (Bins){0};
}

/* A column for each result if it can, by taking more and more of the tails into the columns at the
 * ends. None if the numbers are too long to stand under columns. */
static Bins choose_bins(Exhibit *exhibit, const Sweep *sweep) {
    static const double tails[] = {0, THIN_TAIL, 0.02, 0.05, 0.1};
    for (size_t i = 0; i < COUNT_OF(tails); i++) {
        Reach reach = grid_reach(sweep, tails[i]);
        if (tails[i] > 0.02) {
            reach.low = grid_reach(sweep, 0.02).low;
        }
        Bins bins = bins_of_results(exhibit->resolver->arena, sweep, reach);
        if (bins_fit(exhibit, sweep, bins, false) && !tail_towers(exhibit, sweep, bins)) {
            grid_note_ends(exhibit, sweep, reach);
            return bins;
        }
    }
    return bins_in_steps(exhibit, sweep);
}

static Column *measure_columns(const Exhibit *exhibit, Scales *scales, const Odds *odds) {
    Resolver *resolver = exhibit->resolver;
    unsigned places = exhibit->question->chance_places;
    Column *columns = ARENA_ARRAY(resolver->arena, Column, scales->bins.count);
    const Fraction *above = fraction_new(resolver->arena, 0, 1);
    for (size_t i = scales->bins.count; i-- > 0;) {
        const Fraction *tail = odds_at_least(resolver->arena, odds, scales->bins.items[i].low);
        const Fraction *chance = fraction_subtract(resolver->arena, tail, above);
        columns[i] =
            (Column){fraction_to_double(chance), name_of_chance_in_cell(resolver, chance, places),
                     name_of_chance_in_cell(resolver, tail, places)};
        scales->tallest = fmax(scales->tallest, columns[i].share);
        above = tail;
    }
    return columns;
}

static const char *mean_line(const Exhibit *exhibit, const Odds *odds) {
    const Resolver *resolver = exhibit->resolver;
    if (!odds->mean) {
        return "";
    }
    const char *mean = name_of_mean(resolver, odds->mean, exhibit->question->mean_places);
    return SAY(resolver, "odds_mean_is", marked_bold(resolver, mean));
}

typedef struct {
    Theme theme;
    double share, height; /* its share of the longest */
} Level;

static const Drawing *draw_level(void *context, Arena *arena, Size room) {
    const Level *level = context;
    Drawing *drawing = drawing_new(arena, room.width, level->height);
    if (level->share > 0) {
        draw_box(drawing, (Box){0.2, 0.2, (room.width - 0.4) * level->share, level->height - 0.4},
                 bar_paint(&level->theme));
    }
    return drawing;
}

static Block *level_bars(const Exhibit *exhibit, const Sweep *sweep, const Odds *odds) {
    Resolver *resolver = exhibit->resolver;
    /* What fills the width is never so little that a small chance looks large. */
    double longest = longest_share(sweep) > 0.5 ? 1 : 0.5;
    Block *table = exhibit_table(exhibit);
    table->table.equal_columns = false;
    table->table.padding_x = 2.5;
    block_table_column(table, 2)->grow = 1;
    for (size_t i = 0; i < sweep->results.count; i++) {
        Value value = sweep->results.items[i];
        const Fraction *chance = odds_of(resolver->arena, odds, value);
        Level level = {resolver->theme, fraction_to_double(chance) / longest,
                       exhibit->look.cell.size * 0.85};
        block_table_row(table);
        exhibit_cell(exhibit, table, exhibit->look.head,
                     name_in_full(resolver, exhibit->question->rule, value), ALIGN_LEFT);
        exhibit_cell(exhibit, table, exhibit->look.cell,
                     name_of_chance_in_cell(resolver, chance, exhibit->question->chance_places),
                     ALIGN_RIGHT);
        TableCell *cell = exhibit_cell(exhibit, table, exhibit->look.cell, "", ALIGN_LEFT);
        cell->block = block_figure(resolver->arena, draw_level,
                                   arena_copy(resolver->arena, &level, sizeof level), 40);
        cell->vertical = VERTICAL_MIDDLE;
    }
    house_rule_table(&resolver->theme, table);
    return table;
}

Block *picture_histogram(Exhibit *exhibit, const Sweep *sweep) {
    Resolver *resolver = exhibit->resolver;
    Scales *scales = ARENA_NEW(resolver->arena, Scales);
    *scales = (Scales){
        resolver->typesetter, resolver->theme,
        exhibit->look,        .tail_key = say(resolver, "odds_or_more"),
        .tallest = 1e-9,      .height = sweep->count > 1 || exhibit->look.compact ? 24 : 40};
    if (sweep->numeric) {
        scales->bins = choose_bins(exhibit, sweep);
        if (scales->bins.count == 0) {
            return grid_of_tails(exhibit, sweep, true);
        }
    }
    exhibit->subject = say(resolver, "odds_every_result");
    if (sweep->numeric) {
        exhibit_of_numbers(exhibit, "odds_every_result");
    }
    exhibit->unit = say(resolver, "odds_in_per_cent");
    Matrix matrix = matrix_new(exhibit, sweep, NULL, OWN_ANYWHERE);
    Arrangement sides = matrix_arrange(exhibit, &matrix, false);
    arrangement_unstack(resolver->arena, &sides);
    Block *group = block_group(resolver->arena);
    for (size_t panel = 0; panel < sides.panel_count; panel++) {
        const char *heading = NULL;
        const Odds *odds = sweep->odds[arrangement_panel(resolver, &sides, panel, &heading)];
        block_add(group, exhibit_panel_heading(exhibit, heading, mean_line(exhibit, odds)));
        if (sweep->numeric) {
            Histogram histogram = {scales, measure_columns(exhibit, scales, odds)};
            block_add(group, block_figure(resolver->arena, draw_columns,
                                          arena_copy(resolver->arena, &histogram, sizeof histogram),
                                          exhibit->look.width - 15));
        } else {
            block_add(group, level_bars(exhibit, sweep, odds));
        }
    }
    return group;
}
