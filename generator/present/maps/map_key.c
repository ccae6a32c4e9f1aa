/* A map's key: a specimen of each sign that this reader finds on it. */
#include <math.h>

#include "generator/layout/flow.h"
#include "generator/present/maps/map_margins.h"
#include "generator/present/maps/map_picture.h"

enum {
    SCALE_ROWS = 2
};

#define SPECIMEN ((Size){24, 13})
#define SWATCH 19.0
#define SPECIMEN_ZOOM 0.85
#define SPECIMEN_GAP 4.0
#define ROW_GAP 2.0
#define COLUMN_GAP 10.0
#define WIDEST_SECRET 150.0 /* a longer list of those who know wraps, to leave room for columns */

/* A little map of its own, so that the key cannot differ from the map. */
static const Drawing *specimen_of(const Presenter *presenter, const MapKeyEntry *entry) {
    const Feature *like = entry->example;
    Arena *arena = presenter->arena;
    FeatureKind kind = like->kind;
    Feature feature = {kind,
                       like->extent,
                       .smooth = kind == FEATURE_HILL || kind == FEATURE_LAKE,
                       .contours = 1,
                       .symbol = like->symbol,
                       .colour = like->colour,
                       .side_number = like->side_number,
                       .arm = like->arm};
    feature.stripe = entry->of_formation ? like->stripe : NULL;
    feature.stripe_pattern = like->stripe_pattern;
    feature.counters = like->counters > 0;
    feature.letters = PLAIN(like->counters > 0 ? "" : NULL);
    const char *shape = kind == FEATURE_ENTRY    ? "M0 6.5"
                        : kind == FEATURE_CLIFF  ? "M1 3.5H23"
                        : kind == FEATURE_TROOPS ? "M12 7.8"
                        : feature.smooth         ? "M1 6.5L6 1.6L18 1.6L23 6.5L18 11.4L6 11.4Z"
                                                 : NULL;
    static const char *const shapes[] = {[EXTENT_POINT] = "M12 6.5",
                                         [EXTENT_LINE] = "M0 6.5H24",
                                         [EXTENT_REGION] = "R.7 .7 22.6 11.6"};
    Path path = {0};
    path_parse(arena, &path, shape ? shape : shapes[like->extent], transform_identity());
    feature.points = course_trace(arena, &path, 1);
    feature.width = kind == FEATURE_RIVER || kind == FEATURE_BUILDING || kind == FEATURE_TROOPS ? 8
                    : kind == FEATURE_ROAD || kind == FEATURE_CANAL                             ? 5
                                                                                                : 0;
    feature.length = kind == FEATURE_TROOPS ? 19 : 13;
    if (entry->of_formation) {
        feature.arm = ARM_FOOT;
        feature.width = 10;
        feature.length = 22;
    }
    MapView view = {SPECIMEN, .grid = GRID_NONE, .features = {&feature, 1}};
    return map_draw_table(presenter, &view, 1,
                          kind == FEATURE_SPOT ? (like->symbol ? 0.76 : 1.3)
                          : kind == FEATURE_BRIDGE || kind == FEATURE_OBJECTIVE ? 0.7
                                                                                : SPECIMEN_ZOOM);
}

/* One hex of a board, with that terrain in it or that line across it. */
static const Drawing *swatch_of(const Presenter *presenter, FeatureKind kind) {
    Arena *arena = presenter->arena;
    const HexGrid grid = {1, 1, INFINITY};
    Hex hex = {1, 1};
    const Point centre = hex_centre(hex);
    const bool fills = kind >= FEATURE_CLEAR && kind <= FEATURE_FORT;
    const bool crosses = kind == FEATURE_BRIDGE || kind == FEATURE_FORD;
    Feature features[] = {{kind, kind < FEATURE_CLEAR ? EXTENT_LINE : EXTENT_POINT,
                           .on_hexes = true,
                           .width = kind == FEATURE_ROAD ? 0.15
                                    : crosses            ? 0
                                                         : 0.26,
                           .length = 0.42, .hexes = {&hex, fills}},
                          {FEATURE_RIVER, EXTENT_LINE, .on_hexes = true, .width = 0.26}};
    const bool line = features[0].extent == EXTENT_LINE;
    course_add(arena, &features[0].points, point_toward(centre, 150, line));
    course_add(arena, &features[0].points, point_toward(centre, -30, line));
    course_add(arena, &features[1].points, point_toward(centre, 90, 1));
    course_add(arena, &features[1].points, point_toward(centre, -90, 1));
    const MapView view = {board_extent(grid), .board = grid, .features = {features, 1 + crosses}};
    return map_draw_table(presenter, &view, SWATCH, fills ? 0.6 : 0.75);
}

const Drawing *map_sign_picture(const Presenter *presenter, const Feature *example, bool on_board) {
    return on_board && example->kind < FEATURE_AREA
               ? swatch_of(presenter, example->kind)
               : specimen_of(presenter, &(MapKeyEntry){example});
}

void swatch_add(const Presenter *presenter, Rich *rich, Style style, FeatureKind kind) {
    Drawing *room = drawing_new(presenter->arena, SPECIMEN.width + SPECIMEN_GAP, SWATCH + 1);
    if (kind < FEATURE_KINDS) {
        drawing_place(room, swatch_of(presenter, kind), 0.5, 0.5);
    }
    rich_add_drawing(rich, style, room, (room->height - 0.66 * style.size) / 2);
}

MapKey key_new(const Presenter *presenter, const MapView *view) {
    const Style style = type_in(presenter->theme->maps->key, presenter->theme->ink);
    MapKey key = {0};
    for (size_t i = 0; i < view->key.count; i++) {
        const MapKeyEntry *entry = &view->key.items[i];
        double width = SPECIMEN.width + SPECIMEN_GAP +
                       text_width(presenter->typesetter, style, entry->name.string);
        const Drawing *specimen = entry->of_secret ? padlock_new(presenter, entry->example->secret)
                                  : view->board.columns > 0 && entry->example->kind < FEATURE_AREA
                                      ? swatch_of(presenter, entry->example->kind)
                                      : specimen_of(presenter, entry);
        const Block *name =
            block_paragraph(presenter->arena, rich_text(presenter->arena, style, entry->name));
        LIST_PUSH(
            presenter->arena, key,
            (KeyEntry){specimen, name, entry->of_secret ? fmin(width, WIDEST_SECRET) : width});
    }
    return key;
}

/* The scale goes under the last entries if there are rows enough, or else in a column of its own.
 */
static bool holds_scale(const MapKey *key, size_t first, size_t rows) {
    return first + rows >= key->count + SCALE_ROWS || first >= key->count;
}

static double column_width(const MapKey *key, size_t first, size_t rows) {
    double width = holds_scale(key, first, rows) ? SCALE_WIDTH : 0;
    for (size_t i = first; i < first + rows && i < key->count; i++) {
        width = fmax(width, key->items[i].width);
    }
    return width;
}

static size_t fewest_rows(const MapKey *key, double width) {
    size_t rows = SCALE_ROWS;
    for (; rows < key->count + SCALE_ROWS; rows++) {
        double needed = 0;
        size_t first = 0;
        for (; !holds_scale(key, first, rows); first += rows) {
            needed += column_width(key, first, rows) + COLUMN_GAP;
        }
        if (needed + column_width(key, first, rows) <= width) {
            break;
        }
    }
    return rows;
}

/* Returns the height of the entry, whose name may wrap. */
static double draw_entry(const Presenter *presenter, Drawing *drawing, const KeyEntry *entry,
                         Point at) {
    double indent = SPECIMEN.width + SPECIMEN_GAP;
    const Drawing *words =
        flow_drawing(presenter->typesetter, drawing->arena, entry->name,
                     fmin(entry->width + 1, drawing->width - at.x + 0.1) - indent);
    double height = fmax(fmax(SPECIMEN.height, entry->specimen->height), words->height);
    drawing_place(drawing, entry->specimen, at.x + (SPECIMEN.width - entry->specimen->width) / 2,
                  at.y + (height - entry->specimen->height) / 2);
    drawing_place(drawing, words, at.x + indent, at.y + (height - words->height) / 2);
    return height;
}

Drawing *key_draw(const Presenter *presenter, Arena *arena, const MapKey *key, double width,
                  Point *scale_at) {
    Drawing *drawing = drawing_new(arena, width, 0);
    size_t rows = fewest_rows(key, width);
    Point at = {0, 0};
    for (size_t first = 0;; first += rows) {
        for (size_t i = first; i < first + rows && i < key->count; i++) {
            at.y += draw_entry(presenter, drawing, &key->items[i], at) + ROW_GAP;
            drawing->height = fmax(drawing->height, at.y - ROW_GAP);
        }
        if (holds_scale(key, first, rows)) {
            break;
        }
        at = (Point){at.x + column_width(key, first, rows) + COLUMN_GAP, 0};
    }
    *scale_at = at.y > 0 ? (Point){at.x, at.y + 2 * ROW_GAP} : (Point){width - SCALE_WIDTH, 0};
    drawing->height = fmax(drawing->height, scale_at->y + SCALE_HEIGHT);
    return drawing;
}
