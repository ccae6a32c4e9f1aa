/* The signs for what covers the ground: small figures scattered over a tint. */
#include <math.h>

#include "generator/present/maps/map_canvas.h"

enum {
    VARIANTS = 4,
    FEW_FIGURES = 12
};

typedef struct {
    const char *outline; /* stroked; or NULL */
    const char *solid;   /* filled; or NULL */
} Motif;

typedef struct {
    Size spacing, size; /* of the figures, in points */
    double jitter;      /* as a share of the spacing */
    double line;
    const Motif *motifs;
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
#define FOOTINGS "R-6-4.5 12 9"
#define TUFT "M-4 1.5H4M0 .7V-2.6M-1.1.7L-1.8-1.8M1.1.7L1.8-1.8M-2.2.7L-3.2-.7M2.2.7L3.2-.7"

static const Motif trees[VARIANTS] = {
    {CROWN, CROWN_SHADE}, {CROWN, CROWN_SHADE}, {POPLAR, POPLAR_SHADE}, {CROWN, CROWN_SHADE}};
static const Motif tufts[VARIANTS] = {
    {TUFT}, {"M-4 0H3M-2 1.6H4.5"}, {TUFT}, {TUFT "M-2.5 2.8H2.5"}};
static const Motif furrows[VARIANTS] = {
    {"M-1.6 0H1.6"}, {"M-1.6 0H1.6"}, {"M-1.6 0H1.6"}, {"M-1.6 0H1.6"}};
static const Motif stones[VARIANTS] = {
    {"M-2.4 1.2L-1.6-1L.4-1.7L2 -.4L2.4 1.2Z", "M.4-1.7L2-.4L2.4 1.2H.9Z"},
    {NULL, "O-1.5 0 .45O1 -1 .35O1.4 1.2 .45"},
    {"M-2.6 1L-1.8-.6L-.3-.8L.4 1Z", "O2 .6 .45"},
    {NULL, "O0 0 .5O2 .8 .3"}};
static const Motif walls[VARIANTS] = {
    {FOOTINGS, "M-6.2 4.7V-4.7H2.5L1.2-3H-4.5V1.8Z M6.2-.5V4.7H1L2 3H4.5V.8Z"
               "R-1.5-.6 1.3 1R.8 .3 1 .8"},
    {FOOTINGS, "M-6.2 0V-4.7H-2L-3-3H-4.5V-1Z M1.5-4.7H6.2V4.7H-3L-1.6 3H4.5V-3H.6Z"
               "R-3 .2 1.3 1R0-1 1 .8"},
    {FOOTINGS, "M-6.2-3.5L-4.5-2V3H3L4.4 4.7H-6.2Z M1-4.7H6.2V1L4.5-.4V-3H2Z"
               "R-2-1.4 1.3 1R.6 .4 1 .8"},
    {FOOTINGS, "M-6.2-4.7H6.2V-.5L4.5-1.6V-3H.8V1L-.8-.2V-3H-4.5V2.8L-6.2 4.2Z"
               "R2.2 1 1.3 1R-2.8 1.4 1 .8"}};

#define FIR "M0-4.6L1.7-1.6H.9L2.5 1H1.4L3 3.2H.4V4.4H-.4V3.2H-3L-1.4 1H-2.5L-.9-1.6H-1.7Z"
#define PEAK "M-6.5 4L-1-4.6L1.2-1.6L2.6-2.8L6.5 4"
#define PEAK_SHADE "M-1-4.6L1.2-1.6L2.6-2.8L6.5 4H1.6L.2 1.4L.6 0L-.8-1.8Z"
#define MOUND "M-5 1.6C-3.4 1.2-2.6-1.8 0-1.8S3.4 1.2 5 1.6M1.4-.2L2.2 1.4M0 .2L.5 1.5"
#define FOUR(...)                                                                                  \
    {                                                                                              \
        {__VA_ARGS__}, {__VA_ARGS__}, {__VA_ARGS__}, {                                             \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

static const Motif firs[VARIANTS] = FOUR(NULL, FIR);
static const Motif fruit_trees[VARIANTS] = FOUR("O0-.5 1.7M0 1.2V2.6H1.6", "O0-.5 .45");
static const Motif peaks[VARIANTS] = FOUR(PEAK, PEAK_SHADE);
static const Motif mounds[VARIANTS] = FOUR(MOUND);
static const Motif waves[VARIANTS] = FOUR("M-5.4-1Q-3.6 2.4-1.8-1Q0 2.4 1.8-1Q3.6 2.4 5.4-1");
static const Motif grains[VARIANTS] = FOUR(NULL, "O0 0 .42");
static const Motif houses[VARIANTS] = {{NULL, "R-3.5-2 7 4"},
                                       {NULL, "R-2-3 4 6"},
                                       {NULL, "M-4-3H4V3H1V0H-4Z"},
                                       {NULL, "R-4-2 4.5 3.5R1.8-.5 2.6 3"}};

static const Cover covers[FEATURE_KINDS] = {
    [FEATURE_WOODS] = {{9.6, 8.2}, {6, 7}, 0.2, 0.4, trees},
    [FEATURE_MARSH] = {{13, 7}, {8, 4}, 0.25, 0.4, tufts},
    [FEATURE_FIELDS] = {{5, 4.2}, {3, 1}, 0, 0.45, furrows},
    [FEATURE_ROUGH] = {{9, 7}, {5, 3}, 0.4, 0.4, stones},
    [FEATURE_RUINS] = {{15.5, 12.5}, {10.5, 8}, 0.08, 0.35, walls, 12},
    [FEATURE_FOREST] = {{7.6, 8.6}, {5, 8}, 0.2, 0.4, firs},
    [FEATURE_ORCHARD] = {{9, 7.5}, {4, 5}, 0, 0.4, fruit_trees},
    [FEATURE_MOUNTAINS] = {{15, 11}, {11, 8}, 0.15, 0.55, peaks},
    [FEATURE_HILL] = {{17, 10}, {16, 12}, 0.2, 0.5, mounds},
    [FEATURE_LAKE] = {{17, 9}, {10, 3}, 0.2, 0.5, waves},
    [FEATURE_SHORE] = {{3.8, 3.3}, {1, 1}, 0.8, 0.4, grains},
    [FEATURE_VILLAGE] = {{14, 11.5}, {8, 7}, 0.2, 0.4, houses, 20},
};

static void measure_cover(MapCanvas *canvas, MapTrace *trace) {
    clearance_take_region(&canvas->clearance, &trace->course, CLUTTER_TEXTURE);
    clearance_take_course(&canvas->clearance, &trace->course, 0.5, CLUTTER_EDGE);
}

static Drawing *draw_motif(const MapCanvas *canvas, const Cover *cover, const Motif *motif,
                           Colour ink) {
    Drawing *drawing = drawing_new(canvas->arena, 0, 0);
    Transform zoom = transform_scale(canvas->zoom, canvas->zoom);
    Paint pen = paint_round(paint_stroke(ink, cover->line * canvas->zoom));

    if (motif->outline) {
        draw_notation(drawing, motif->outline, zoom, pen);
    }
    if (motif->solid) {
        draw_notation(drawing, motif->solid, zoom, paint_fill(ink));
    }
    return drawing;
}

static bool has_room(const MapCanvas *canvas, const MapTrace *trace, Patch figure) {
    return box_contains(canvas->table, patch_bounds(figure)) &&
           course_encloses(&trace->course, figure.centre) &&
           course_distance(&trace->course, figure.centre) >
               0.55 * fmax(figure.size.width, figure.size.height) &&
           clearance_worst(&canvas->clearance, figure) < CLUTTER_WATER;
}

typedef LIST(Point) Sites;

/* Staggered rows about the middle of the region, shifted by `phase` of a step. */
static Sites find_sites(const MapCanvas *canvas, const MapTrace *trace, const Cover *cover,
                        Point phase) {
    Sites sites = {0};
    Box bounds = course_bounds(&trace->course);
    Point middle = box_centre(bounds);
    Size step = {cover->spacing.width * canvas->zoom, cover->spacing.height * canvas->zoom};
    Size size = {cover->size.width * canvas->zoom, cover->size.height * canvas->zoom};
    int rows = (int)(bounds.height / step.height / 2) + 1;
    int columns = (int)(bounds.width / step.width / 2) + 1;
    double jitter = rows > 1 ? cover->jitter : 0;
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            Point seed = {middle.x + (column + phase.x + (row % 2 ? 0.5 : 0)) * step.width,
                          middle.y + (row + phase.y) * step.height};
            Point at = {seed.x + (point_chance(seed, 1) - 0.5) * jitter * step.width,
                        seed.y + (point_chance(seed, 2) - 0.5) * jitter * step.height};
            if (has_room(canvas, trace, (Patch){at, size})) {
                LIST_PUSH(canvas->scratch, sites, at);
            }
        }
    }
    return sites;
}

/* In a small region, where the rows fall decides how many figures it holds. */
static void scatter(MapCanvas *canvas, const MapTrace *trace, Colour ink) {
    const Cover *cover = &covers[trace->feature->kind];
    static const Point phases[] = {{0, 0}, {0.5, 0}, {0, 0.5}, {0.25, 0.5}, {0.5, 0.5}};
    Sites sites = {0};
    for (size_t i = 0; i < COUNT_OF(phases) && sites.count < FEW_FIGURES; i++) {
        Sites other = find_sites(canvas, trace, cover, phases[i]);
        sites = other.count > sites.count ? other : sites;
    }
    const Drawing *motifs[VARIANTS];
    for (size_t i = 0; i < VARIANTS; i++) {
        motifs[i] = draw_motif(canvas, cover, &cover->motifs[i], ink);
    }
    bool varied = sites.count > 2;
    for (size_t i = 0; i < sites.count; i++) {
        Point at = sites.items[i];
        double turn = varied ? (2 * point_chance(at, 3) - 1) * cover->turn : 0;
        drawing_place_transformed(canvas->layers[LAYER_COVER],
                                  motifs[varied ? (size_t)(point_chance(at, 4) * VARIANTS) : 0],
                                  transform_place(at, 1, turn));
    }
}

/* Whether a figure keeps inside a hex about the origin, and off its number. */
static bool fits_hex(const MapCanvas *canvas, Point at, Size size) {
    const double x = fabs(at.x) + size.width / 2;
    const double y = fabs(at.y) + size.height / 2;
    const double reach = canvas->scale / 2;
    const bool on_number = board_is_numbered(canvas) && at.y - size.height / 2 < 7 - 0.88 * reach &&
                           fabs(at.x) - size.width / 2 < 8;
    return y < reach - 0.5 && (x * sqrt(3) + y) / 2 < reach && !on_number;
}

void cover_fill_hex(const MapCanvas *canvas, Drawing *stamp, FeatureKind kind, size_t variant) {
    const Cover *cover = &covers[kind];
    const Size step = {cover->spacing.width * canvas->zoom, cover->spacing.height * canvas->zoom};
    const Size size = {cover->size.width * canvas->zoom, cover->size.height * canvas->zoom};
    const int rows = (int)(stamp->height / step.height / 2) + 1;
    const int columns = (int)(stamp->width / step.width / 2) + 1;
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            const Point seed = {column + (row % 2 ? 0.5 : 0), row};
            const unsigned purpose = 4 * (unsigned)variant;
            const double jitter = row == 0 && column == 0 ? 0 : cover->jitter;
            const Point at = {(seed.x + (point_chance(seed, purpose) - 0.5) * jitter) * step.width,
                              (seed.y + (point_chance(seed, purpose + 1) - 0.5) * jitter) *
                                  step.height};
            const size_t motif =
                jitter > 0 ? (size_t)(point_chance(seed, purpose + 2) * VARIANTS) : 0;
            if ((row == 0 && column == 0) || fits_hex(canvas, at, size)) {
                drawing_place(stamp,
                              draw_motif(canvas, cover, &cover->motifs[motif],
                                         canvas->theme->maps->ground[kind].ink),
                              stamp->width / 2 + at.x, stamp->height / 2 + at.y);
            }
        }
    }
}

static void draw_cover(MapCanvas *canvas, const MapTrace *trace) {
    const GroundColours *ground = &canvas->theme->maps->ground[trace->feature->kind];
    draw_path(canvas->layers[LAYER_TINTS], trace->path,
              theme_fill(canvas->theme, ground->tint, ground->strength));
    draw_path(canvas->layers[LAYER_RELIEF], trace->path,
              paint_round(paint_dashed(paint_stroke(ground->ink, 0.6), 0.1, 1.6)));
    scatter(canvas, trace, ground->ink);
}

const Sign sign_cover = {measure_cover, draw_cover};
