/* The signs for what covers the ground: small figures scattered over a tint. */
#include <math.h>

#include "generator/compose/maps/plate.h"

enum {
    VARIANTS = 4
};

typedef struct {
    const char *outline; /* stroked; or NULL */
    const char *solid;   /* filled; or NULL */
} Motif;

typedef struct {
    Colour ink, tint;
    double strength;
    Size spacing, size; /* of the figures, in points */
    double jitter;      /* as a share of the spacing */
    double line;
    Motif motifs[VARIANTS];
    double turn; /* the most that a figure is askew, in degrees */
} Cover;

#define CROWN                                                                                      \
    "M0 1.7C-1.2 2.5-2.6 1.9-2.5 .7C-3.7 0-3.3-1.8-2-2C-2-3.6-.3-4.2.6-3.4C2-3.9 3-2.6 "           \
    "2.6-1.6C3.8-.9 3.5.8 2.4 1C2.2 2.2.8 2.3 0 1.7Z M0 1.7V4H2.8"
#define CROWN_SHADE                                                                                \
    "M0 1.7C.8 2.3 2.2 2.2 2.4 1C3.5.8 3.8-.9 2.6-1.6C2.6-.6 2.2 0 1.6.2C1.4 1.1.8 1.5 0 1.7Z"
#define POPLAR                                                                                     \
    "M0 2C-2.2 2.2-2.8.4-2.1-.8C-2.6-2-1.9-3.1-1.1-3.2C-.8-4.5.9-4.5 1.2-3.2C2.2-3 2.5-1.8 "       \
    "2.1-.9C3 .4 2.1 2.2 0 2Z M0 2V4H2.4"
#define POPLAR_SHADE                                                                               \
    "M0 2C2.1 2.2 3 .4 2.1-.9C2.5-1.8 2.2-3 1.2-3.2C1.6-2.2 1.4-1.4 1.1-1C1.6.2 1.2 1.5 0 2Z"
#define TUFT "M-4 1.5H4M0 .7V-2.6M-1.1.7L-1.8-1.8M1.1.7L1.8-1.8M-2.2.7L-3.2-.7M2.2.7L3.2-.7"

static const Cover covers[FEATURE_KINDS] = {
    [FEATURE_WOODS] = {FOLIAGE_INK,
                       0x7FA650,
                       0.26,
                       {9.6, 8.2},
                       {6, 7},
                       0.2,
                       0.4,
                       {{CROWN, CROWN_SHADE},
                        {CROWN, CROWN_SHADE},
                        {POPLAR, POPLAR_SHADE},
                        {CROWN, CROWN_SHADE}}},
    [FEATURE_MARSH] = {WATER_INK,
                       0x6FAFA0,
                       0.18,
                       {13, 7},
                       {8, 4},
                       0.25,
                       0.4,
                       {{TUFT}, {"M-4 0H3M-2 1.6H4.5"}, {TUFT}, {TUFT "M-2.5 2.8H2.5"}}},
    [FEATURE_FIELDS] = {0x7A6A1E,
                        0xE0C850,
                        0.24,
                        {5, 4.2},
                        {3, 1},
                        0,
                        0.45,
                        {{"M-1.6 0H1.6"}, {"M-1.6 0H1.6"}, {"M-1.6 0H1.6"}, {"M-1.6 0H1.6"}}},
    [FEATURE_ROUGH] = {0x54493C,
                       0xA89A84,
                       0.18,
                       {9, 7},
                       {5, 3},
                       0.4,
                       0.4,
                       {{"M-2.4 1.2L-1.6-1L.4-1.7L2 -.4L2.4 1.2Z", "M.4-1.7L2-.4L2.4 1.2H.9Z"},
                        {NULL, "O-1.5 0 .45O1 -1 .35O1.4 1.2 .45"},
                        {"M-2.6 1L-1.8-.6L-.3-.8L.4 1Z", "O2 .6 .45"},
                        {NULL, "O0 0 .5O2 .8 .3"}}},
    [FEATURE_RUINS] = {0x2A2420,
                       0xB5543C,
                       0.1,
                       {13, 11.5},
                       {7, 6},
                       0.2,
                       1,
                       {{"M-3.6 3V-3H1M3.6-1V3H1.4", "O-.6 0 .45O.9-.7 .35O-1.2 2.6 .4"},
                        {"M-3.6-.5V-2.6H-1.6M.6-2.6H3.6V2.6H-1", "O-3 2 .45O.4 .2 .35"},
                        {"M-3.4-3V2.8H-.4M1.8 2.8H3.6V.6", "O0-1 .45O1.8-2.2 .4O-1.2-2.4 .3"},
                        {"M-3.6-2.8H3V0M-3.6 0V2.8H0", "O2.4 2.4 .45O-.4 0 .4"}},
                       24},
};

static void measure_cover(Plate *plate, Trace *trace) {
    clearance_take_region(&plate->clearance, &trace->course, CLUTTER_TEXTURE);
    clearance_take_course(&plate->clearance, &trace->course, 0.5, CLUTTER_EDGE);
}

static Drawing *draw_motif(const Plate *plate, const Cover *cover, const Motif *motif) {
    Drawing *drawing = drawing_new(plate->arena, 0, 0);
    Transform zoom = transform_scale(plate->zoom, plate->zoom);
    Paint pen = paint_stroke(cover->ink, cover->line * plate->zoom);
    pen.round = cover->line < 1;
    if (motif->outline) {
        draw_notation(drawing, motif->outline, zoom, pen);
    }
    if (motif->solid) {
        draw_notation(drawing, motif->solid, zoom, paint_fill(cover->ink));
    }
    return drawing;
}

static bool has_room(const Plate *plate, const Trace *trace, Patch figure) {
    Box table = {0, 0, plate->size.width, plate->size.height};
    return box_contains(table, patch_bounds(figure)) &&
           course_encloses(&trace->course, figure.centre) &&
           course_distance(&trace->course, figure.centre) >
               0.55 * fmax(figure.size.width, figure.size.height) &&
           clearance_worst(&plate->clearance, figure) < CLUTTER_WATER;
}

/* Staggered rows about the middle of the region, so that even a small one has a figure. */
static void scatter(Plate *plate, const Trace *trace, const Cover *cover) {
    const Drawing *motifs[VARIANTS];
    for (size_t i = 0; i < VARIANTS; i++) {
        motifs[i] = draw_motif(plate, cover, &cover->motifs[i]);
    }
    Box bounds = course_bounds(&trace->course);
    Point middle = box_centre(bounds);
    Size step = {cover->spacing.width * plate->zoom, cover->spacing.height * plate->zoom};
    int rows = (int)(bounds.height / step.height / 2);
    int columns = (int)(bounds.width / step.width / 2) + 1;
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            Point seed = {middle.x + (column + (row % 2 ? 0.5 : 0)) * step.width,
                          middle.y + row * step.height};
            double jitter = rows > 0 ? cover->jitter : 0;
            Point at = {seed.x + (point_chance(seed, 1) - 0.5) * jitter * step.width,
                        seed.y + (point_chance(seed, 2) - 0.5) * jitter * step.height};
            if (has_room(
                    plate, trace,
                    (Patch){at,
                            {cover->size.width * plate->zoom, cover->size.height * plate->zoom}})) {
                double turn = rows > 0 ? (2 * point_chance(seed, 4) - 1) * cover->turn : 0;
                drawing_place_transformed(
                    plate->layers[LAYER_COVER],
                    motifs[rows > 0 ? (size_t)(point_chance(seed, 3) * VARIANTS) : 0],
                    transform_place(at, 1, turn));
            }
        }
    }
}

static void engrave_cover(Plate *plate, const Trace *trace) {
    const Cover *cover = &covers[trace->feature->kind];
    draw_path(plate->layers[LAYER_TINTS], trace->path,
              theme_fill(&plate->composer->theme, cover->tint, cover->strength));
    draw_path(plate->layers[LAYER_RELIEF], trace->path,
              paint_round(paint_dashed(paint_stroke(cover->ink, 0.6), 0.1, 1.6)));
    scatter(plate, trace, cover);
}

const Sign sign_cover = {measure_cover, engrave_cover};
