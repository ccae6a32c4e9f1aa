/* Stacked bars. A figure stands in its segment, or else in the margin beside a swatch. */
#include "generator/compose/views/pictures.h"

#include <math.h>

#include "generator/compose/views/grids.h"
#include "generator/compose/views/series.h"
#include "generator/layout/drawing.h"
#include "generator/resolve/typography.h"

#define SWATCH 6.5
#define ROWS_A_FIGURE 12
#define LEAST_BAR 70.0
#define WIDEST_KEY 80.0 /* a longer one goes above its bar */

typedef struct {
    double share; /* 0 if it is impossible */
    const char *figure;
    const char *coded; /* the figure after the result's letter, if it has one; or NULL */
    double width;      /* of the figure */
} Part;

typedef struct {
    Typesetter *typesetter;
    Theme theme;
    Style key, figure;
    size_t results, count; /* parts in a bar, and bars */
    Part *parts;
    Span source;
    double key_width, pitch;
    double measured, margin; /* the margin that the latest width needs */
} Bars;

typedef struct {
    Bars *bars;
    size_t count;
    const char *keys[ROWS_A_FIGURE];
    const Part *rows[ROWS_A_FIGURE];
} Stack;

static bool fits(const Part *part, double length) {
    return part->share * length >= part->width + 2.5;
}

static double aside_width(const Part *part) {
    return 4 + SWATCH + 1.5 + part->width;
}

/* A wider margin shortens the bars, which may push more figures into it. */
static double margin_for(Bars *bars, double width) {
    if (bars->measured == width) {
        return bars->margin;
    }
    double margin = 0;
    for (bool grown = true; grown;) {
        grown = false;
        double length = fmax(LEAST_BAR, width - bars->key_width - margin);
        for (size_t row = 0; row < bars->count; row++) {
            double needed = 0;
            for (size_t i = 0; i < bars->results; i++) {
                const Part *part = &bars->parts[row * bars->results + i];
                needed += part->figure && !fits(part, length) ? aside_width(part) : 0;
            }
            grown |= needed > margin;
            margin = fmax(margin, needed);
        }
    }
    bars->measured = width;
    return bars->margin = margin;
}

static void draw_bar(const Bars *bars, Drawing *drawing, const Part *parts, Box bar) {
    Style style = bars->figure;
    double baseline = bar.y + (bar.height + text_cap_height(bars->typesetter, style)) / 2;
    double aside = bar.x + bar.width;
    Box box = bar;
    for (size_t i = 0; i < bars->results; i++) {
        const Part *part = &parts[i];
        if (!part->figure) {
            continue;
        }
        box.width = part->share * bar.width;
        if (fits(part, bar.width)) {
            bool coded =
                part->coded && text_width(bars->typesetter, style, part->coded) + 5 < box.width;
            const char *label = coded ? part->coded : part->figure;
            double clear = text_width(bars->typesetter, style, label) + 2;
            series_draw(drawing, &bars->theme, i, box, clear);
            style.colour = series_ink(&bars->theme, i);
            text_draw(bars->typesetter, drawing, style, (Text){label, bars->source},
                      (Point){box.x + box.width / 2, baseline}, ALIGN_CENTRE);
        } else {
            series_draw(drawing, &bars->theme, i, box, 0);
            series_draw(drawing, &bars->theme, i,
                        (Box){aside + 4, bar.y + (bar.height - SWATCH) / 2, SWATCH, SWATCH}, 0);
            aside += aside_width(part);
            text_draw(bars->typesetter, drawing, bars->figure, PLAIN(part->figure),
                      (Point){aside, baseline}, ALIGN_RIGHT);
        }
        box.x += box.width;
    }
}

static const Drawing *draw_stack(void *context, Arena *arena, Size room) {
    const Stack *stack = context;
    Bars *bars = stack->bars;
    double margin = margin_for(bars, room.width);
    double length = fmax(LEAST_BAR, room.width - bars->key_width - margin);
    Drawing *drawing =
        drawing_new(arena, bars->key_width + length + margin, bars->pitch * (double)stack->count);
    for (size_t row = 0; row < stack->count; row++) {
        Box bar = {bars->key_width + 0.2, bars->pitch * (double)row + 1, length - 0.4,
                   bars->pitch - 2};
        double baseline = bar.y + (bar.height + text_cap_height(bars->typesetter, bars->key)) / 2;
        text_draw(bars->typesetter, drawing, bars->key, (Text){stack->keys[row], bars->source},
                  (Point){bars->key_width - 4, baseline}, ALIGN_RIGHT);
        draw_bar(bars, drawing, stack->rows[row], bar);
    }
    return drawing;
}

static Part *measure_parts(const Exhibit *exhibit, const Sweep *sweep) {
    Resolver *resolver = exhibit->resolver;
    const Rule *rule = exhibit->question->rule;
    size_t results = sweep->results.count;
    Part *parts = ARENA_ARRAY(resolver->arena, Part, sweep->count * results);
    for (size_t i = 0; i < sweep->count * results; i++) {
        Value value = sweep->results.items[i % results];
        const Fraction *chance = chance_of_result(resolver->arena, sweep->odds[i / results], value);
        if (!fraction_is_zero(chance)) {
            const char *figure = name_of_chance(resolver, chance, exhibit->question->chance_places);
            const char *coded =
                SAY(resolver, "odds_code_and_name", name_in_short(resolver, rule, value), figure);
            parts[i] =
                (Part){fraction_to_double(chance), figure, value_is_word(value) ? coded : NULL,
                       text_width(resolver->typesetter, exhibit->look.cell, figure)};
        }
    }
    return parts;
}

static Block *legend(const Exhibit *exhibit, const Sweep *sweep) {
    Resolver *resolver = exhibit->resolver;
    Rich text = {.arena = resolver->arena};
    for (size_t i = 0; i < sweep->results.count; i++) {
        Drawing *swatch = drawing_new(resolver->arena, 13, 7.4);
        series_draw(swatch, &resolver->theme, i, (Box){0.2, 0.2, 10, 7}, 0);
        const char *name = name_in_full(resolver, exhibit->question->rule, sweep->results.items[i]);

        rich_add(&text, exhibit->look.cell,
                 i > 0 ? NO_BREAK_SPACE NO_BREAK_SPACE NO_BREAK_SPACE " " : NULL);
        rich_add_drawing(&text, exhibit->look.cell, swatch, 0.7);
        rich_append(&text,
                    exhibit_text(exhibit, exhibit->look.cell, marked_unbroken(resolver, name)));
    }
    Block *block = block_paragraph(resolver->arena, text);
    block->keep_with_next = true;
    block->space_after = 2;
    return block;
}

/* What the keys beside the bars are values of. */
static const char *keys_caption(const Exhibit *exhibit, const Dimension *rows, bool follows) {
    const Resolver *resolver = exhibit->resolver;
    if (!rows) {
        return "";
    }
    const char *name = name_of_variable(resolver, exhibit->question->rule, rows->input);
    return marked_italic(resolver, follows ? SAY(resolver, "odds_by", name) : rows->caption);
}

static double key_width(const Exhibit *exhibit, const Dimension *rows) {
    double width = 0;
    for (size_t row = 0; rows && row < rows->labels.count; row++) {
        width = fmax(width, 4 + text_width(exhibit->resolver->typesetter, exhibit->look.head,
                                           dimension_key(rows, row)));
    }
    return width;
}

Block *picture_bars(Exhibit *exhibit, const Sweep *sweep) {
    Resolver *resolver = exhibit->resolver;
    exhibit->subject = say(resolver, "odds_every_result");
    exhibit->unit = say(resolver, "odds_in_per_cent");
    grid_note_ends(exhibit, sweep, (Reach){INT64_MIN, INT64_MAX});

    Matrix matrix = matrix_new(exhibit, sweep, NULL, OWN_ANYWHERE);
    Arrangement sides = matrix_arrange(exhibit, &matrix, false);
    if (key_width(exhibit, sides.rows) > WIDEST_KEY) {
        arrangement_unstack(resolver->arena, &sides);
    }
    size_t rows = sides.rows ? sides.rows->labels.count : 1;
    Bars *bars = ARENA_NEW(resolver->arena, Bars);
    *bars = (Bars){resolver->typesetter,
                   resolver->theme,
                   exhibit->look.head,
                   exhibit->look.cell,
                   sweep->results.count,
                   sweep->count,
                   measure_parts(exhibit, sweep),
                   marked_source(exhibit->question->rule->node),
                   .pitch = exhibit->look.cell.size + 4.5,
                   .measured = -1};
    bars->key_width = key_width(exhibit, sides.rows);
    double least_width = bars->key_width + LEAST_BAR + margin_for(bars, exhibit->look.width);
    Block *group = block_group(resolver->arena);
    block_add(group, legend(exhibit, sweep));
    for (size_t panel = 0; panel < sides.panel_count; panel++) {
        const char *heading = NULL;
        size_t start = arrangement_panel(resolver, &sides, panel, &heading);
        block_add(group, exhibit_panel_heading(exhibit, heading,
                                               keys_caption(exhibit, sides.rows, *heading)));
        Stack *stack = NULL;
        for (size_t row = 0; row < rows; row++) {
            if (row % ROWS_A_FIGURE == 0) {
                stack = ARENA_NEW(resolver->arena, Stack);
                stack->bars = bars;
                block_add(group, block_figure(resolver->arena, draw_stack, stack, least_width));
            }
            size_t combination = start + (sides.rows ? row * sides.rows->stride : 0);
            stack->keys[stack->count] = sides.rows ? dimension_key(sides.rows, row) : "";
            stack->rows[stack->count++] = &bars->parts[combination * bars->results];
        }
    }
    return group;
}
