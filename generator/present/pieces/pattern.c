/* What a true-size piece looks like from above. Each pattern is drawn lying along its length. */
#include <math.h>

#include "generator/present/pieces/piece_drawings.h"
#include "rules/base/text.h"

#define MOST_REPEATS 600

static const struct {
    const char *name;
    Colour colour;
    Size repeat;        /* in points; a height of 0 is the piece's whole width */
    const char *figure; /* strokes within a unit square */
} patterns[] = {
    {"plain", 0x4A443C, {0, 0}, NULL},
    {"log",
     0x74492A,
     {96, 0},
     "M0 .14C.2 .1 .3 .19 .55 .14M.62 .12C.75 .1 .85 .17 1 .14M.08 .3C.2 .27 .3 .34 .44 .3"
     "M.5 .33C.6 .3 .64 .24 .72 .25S.85 .33 .97 .3M0 .5C.15 .46 .3 .55 .56 .48"
     "M.64 .45C.67 .35 .77 .35 .8 .45C.77 .56 .67 .56 .64 .45M.69 .45H.75M.86 .48L1 .5"
     "M.1 .68C.25 .72 .4 .62 .55 .63S.75 .72 .93 .64M0 .8C.2 .77 .3 .84 .48 .8M.54 .82C.7 .85 .8 "
     ".77 1 .8"
     "M0 .89H.3M.36 .9H.7M.76 .88H1M.1 .95H.5M.56 .95H.95"},
    {"timber",
     0x74492A,
     {84, 15},
     "M0 1H1M0 .97H1M.05 .3C.2 .2 .35 .42 .55 .3M.62 .26C.72 .2 .85 .36 .96 .3"
     "M0 .65C.15 .58 .2 .72 .36 .66M.44 .62C.47 .48 .54 .48 .57 .62C.54 .76 .47 .76 .44 .62"
     "M.63 .64C.75 .72 .88 .58 1 .65"},
    {"planks", 0x8A6A3A, {11, 0}, "M1 0V1M.35 .1C.25 .3 .5 .4 .4 .6M.65 .45C.75 .6 .55 .75 .62 .9"},
    {"stone",
     0x5E5E5A,
     {26, 18},
     "M.1 .04L.5 .03Q.58 .04 .57 .15L.56 .4Q.55 .48 .45 .47L.08 .46Q.02 .44 .02 .35V.14Q.03 .05 .1 "
     ".04"
     "M.68 .04H.92Q.99 .05 .98 .16V.38Q.97 .47 .9 .46L.68 .47Q.61 .46 .61 .36L.62 .13Q.62 .05 .68 "
     ".04"
     "M.08 .53L.26 .54Q.33 .55 .32 .65V.88Q.31 .97 .24 .96H.08Q.02 .95 .02 .86V.63Q.02 .54 .08 .53"
     "M.44 .54L.9 .53Q.98 .54 .98 .64L.97 .88Q.96 .97 .88 .97L.44 .96Q.36 .95 .37 .85V.64Q.37 .55 "
     ".44 .54"},
    {"water",
     0x24508F,
     {30, 16},
     "M.05 .3Q.15 .1 .25 .3Q.35 .5 .45 .3M.55 .75Q.65 .55 .75 .75Q.85 .95 .95 .75"},
    {"rails", 0x4A443C, {14, 0}, "R.3 .06 .4 .88M0 .24H1M0 .28H1M0 .72H1M0 .76H1"},
    {"hatch", 0x4A443C, {6, 6}, "M0 1L1 0"}};

static size_t pattern_index(const char *pattern) {
    size_t index = COUNT_OF(patterns) - 1;
    while (index > 0 && !text_equal_folded(patterns[index].name, pattern)) {
        index--;
    }
    return index;
}

Colour pattern_colour(const char *pattern) {
    return patterns[pattern_index(pattern)].colour;
}

void pattern_draw(PieceMaker *maker, Drawing *drawing, const char *pattern, Box box,
                  const PieceColours *colours) {
    size_t index = pattern_index(pattern);
    bool upright = box.height > box.width;
    Drawing *lying =
        drawing_new(drawing->arena, fmax(box.width, box.height), fmin(box.width, box.height));
    Box whole = {0, 0, lying->width, lying->height};
    draw_box(lying, whole, theme_fill(maker->theme, colours->colour, 0.28));
    if (patterns[index].figure) {
        Size repeat = patterns[index].repeat;
        double columns = fmax(1, round(whole.width / repeat.width));
        double rows = repeat.height > 0 ? fmax(1, round(whole.height / repeat.height)) : 1;
        double coarser = fmax(1, sqrt(columns * rows / MOST_REPEATS));
        Grid grid = {.columns = (size_t)ceil(columns / coarser),
                     .rows = (size_t)ceil(rows / coarser)};
        grid.first =
            (Box){0, 0, whole.width / (double)grid.columns, whole.height / (double)grid.rows};
        for (size_t i = 0; i < grid.columns * grid.rows; i++) {
            Box cell = grid_cell(&grid, i);
            draw_notation(lying, patterns[index].figure,
                          (Transform){cell.width, 0, 0, cell.height, cell.x, cell.y},
                          paint_stroke(colours->dark, 0.45));
        }
    }
    draw_box(lying, whole, paint_stroke(colours->dark, OUTLINE));
    face_place(drawing, lying, box, upright ? 90 : 0);
}
