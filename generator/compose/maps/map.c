#include "generator/compose/maps/map.h"

#include <math.h>
#include <string.h>

#include "generator/compose/heading.h"
#include "generator/compose/maps/key.h"
#include "generator/compose/maps/margin.h"
#include "generator/compose/prose.h"
#include "generator/layout/flow.h"

#define LEAST_WIDTH 225.0
#define COLUMN_WIDTH 250.0     /* of two on a page */
#define KEY_BESIDE_UP_TO 350.0 /* the widest table that leaves room on a page for its key */
#define KEY_HEIGHT 60.0        /* as a rule, below */
#define COLUMN_HEIGHT 520.0
#define COLUMN_KEY_ENTRIES 9
#define MOST_SIDE 1600.0
#define TALLEST 1.35      /* in widths */
#define LEAST_TABLE 120.0 /* along its longer side */
#define GAP 8.0

/* The sheet: the table in its border, with the scale and key below it or beside it. */
typedef struct {
    double scale;
    Size size;
    double indent; /* of the table */
    Point key_at;
    Point scale_at; /* within the key */
    const Drawing *key;
} Arrangement;

typedef struct {
    Resolver *resolver;
    Survey survey;
    MapKey key;
    const Block *caption, *note;
    double page_height; /* the tallest room yet offered, which the title and note must share */
    /* Layout tries a figure several times, mostly at the same size. */
    const Drawing *table;
    double table_scale;
} Sheet;

void map_check_all(Arena *arena, const Kit *kit, Diagnostics *diagnostics) {
    Arena *scratch = arena_child(arena);
    for (size_t i = 0; i < kit->maps.count; i++) {
        survey_read(scratch, kit, kit->maps.items[i], (Audience){.game_master = true}, diagnostics);
        arena_clear(scratch);
    }
}

static double scale_for(const Survey *survey, Size room) {
    double scale = fmin((room.width - MARGIN_LEFT - MARGIN_RIGHT) / survey->table.width,
                        (room.height - MARGIN_TOP - MARGIN_BOTTOM) / survey->table.height);
    return fmax(scale, LEAST_TABLE / fmax(survey->table.width, survey->table.height));
}

static Size framed_size(const Survey *survey, double scale) {
    return (Size){MARGIN_LEFT + survey->table.width * scale + MARGIN_RIGHT,
                  MARGIN_TOP + survey->table.height * scale + MARGIN_BOTTOM};
}

static Arrangement arrange_below(const Sheet *sheet, Arena *arena, Size room) {
    Arrangement plan = {0};
    double left = MARGIN_LEFT - 4;
    plan.key = key_draw(sheet->resolver, arena, &sheet->key, room.width - left, &plan.scale_at);
    double foot = GAP + plan.key->height;
    plan.scale = scale_for(&sheet->survey, (Size){room.width, room.height - foot});
    Size frame = framed_size(&sheet->survey, plan.scale);
    plan.size = (Size){room.width, frame.height + foot};
    plan.indent = (room.width - frame.width) / 2;
    plan.key_at = (Point){left, frame.height + GAP};
    return plan;
}

static Arrangement arrange_beside(const Sheet *sheet, Arena *arena, Size room) {
    Arrangement plan = {0};
    plan.key = key_draw(sheet->resolver, arena, &sheet->key, SCALE_WIDTH, &plan.scale_at);
    plan.scale = scale_for(&sheet->survey, (Size){room.width - SCALE_WIDTH - GAP, room.height});
    Size frame = framed_size(&sheet->survey, plan.scale);
    plan.key_at = (Point){frame.width + GAP, MARGIN_TOP - 4};
    plan.size =
        (Size){plan.key_at.x + SCALE_WIDTH, fmax(frame.height, plan.key_at.y + plan.key->height)};
    return plan;
}

static double height_of(const Sheet *sheet, Arena *arena, const Block *block, double width) {
    return block ? flow_drawing(sheet->resolver->typesetter, arena, block, width)->height + GAP : 0;
}

static const Drawing *table_at(Sheet *sheet, double scale) {
    if (!sheet->table || sheet->table_scale != scale) {
        Size table = sheet->survey.table;
        double zoom =
            fmax(0.8, fmin(1.15, pow(sqrt(table.width * table.height) * scale / 380, 0.5)));
        sheet->table =
            plate_engrave(sheet->resolver, sheet->resolver->arena, &sheet->survey, scale, zoom);
        sheet->table_scale = scale;
    }
    return sheet->table;
}

static const Drawing *draw_sheet(void *context, Arena *arena, Size room) {
    Sheet *sheet = context;
    const Survey *survey = &sheet->survey;
    room.width = fmax(LEAST_WIDTH, fmin(room.width, MOST_SIDE));
    double words = height_of(sheet, arena, sheet->caption, room.width) +
                   height_of(sheet, arena, sheet->note, room.width);
    room.height = room.height > 0 ? room.height : INFINITY;
    sheet->page_height = fmax(sheet->page_height, room.height);
    room.height = fmin(fmin(room.height, sheet->page_height - words),
                       fmax(room.width * TALLEST, COLUMN_HEIGHT));
    Arrangement best = arrange_below(sheet, arena, room);
    Arrangement beside = arrange_beside(sheet, arena, room);
    /* Spare room on both sides of a tall table is worth a little of its scale. */
    if (best.indent > GAP && beside.scale > 0.88 * best.scale &&
        beside.size.height <= fmax(room.height, best.size.height) + 0.01) {
        best = beside;
    }
    Drawing *drawing = drawing_new(arena, best.size.width, best.size.height);
    Box table = {best.indent + MARGIN_LEFT, MARGIN_TOP, survey->table.width * best.scale,
                 survey->table.height * best.scale};
    drawing_place(drawing, table_at(sheet, best.scale), table.x, table.y);
    margin_draw_border(sheet->resolver, drawing, survey, table);
    margin_draw_scale(sheet->resolver, drawing, survey, best.scale,
                      (Point){best.key_at.x + best.scale_at.x, best.key_at.y + best.scale_at.y});
    drawing_place(drawing, best.key, best.key_at.x, best.key_at.y);
    return drawing;
}

static Survey survey_for(Resolver *resolver, const Node *map) {
    return survey_read(resolver->arena, resolver->kit, map, resolver->audience,
                       resolver->diagnostics);
}

/* How small the table may be made, to share a page, and still hold its labels. */
static Size least_table(const Survey *survey) {
    double side = 215;
    for (size_t i = 0; i < survey->features.count; i++) {
        const char *label = survey->features.items[i].label.string;
        side += label ? fmin(2 + 0.5 * (double)strlen(label), 10) : 0;
    }
    side = fmin(side, 340);
    double stretch = sqrt(survey->table.width / survey->table.height);
    return (Size){side * stretch, side / stretch};
}

Block *map_block(Resolver *resolver, const Node *map) {
    Arena *arena = resolver->arena;
    Sheet *sheet = ARENA_NEW(arena, Sheet);
    *sheet = (Sheet){resolver, survey_for(resolver, map)};
    sheet->key = key_new(resolver, &sheet->survey);
    Block *group = block_keep(arena);
    group->place = node_span(map);
    Size least = least_table(&sheet->survey);
    group->span_columns = least.width + MARGIN_LEFT + MARGIN_RIGHT > COLUMN_WIDTH ||
                          sheet->key.count > COLUMN_KEY_ENTRIES;
    group->space_before = group->space_after = resolver->theme.gap;
    Rich title = prose_attribute(resolver, map, "title", resolver->theme.caption);
    if (title.runs.count > 0 && !heading_repeats(resolver, rich_plain(arena, title))) {
        sheet->caption = block_add(group, house_caption(resolver->presenter, title));
    }
    Block *figure = block_add(group, block_figure(arena, draw_sheet, sheet, LEAST_WIDTH));
    figure->place = group->place;

    figure->figure.least_height =
        MARGIN_TOP + least.height + MARGIN_BOTTOM +
        (group->span_columns && least.width < KEY_BESIDE_UP_TO ? 0 : KEY_HEIGHT);
    Rich note = prose_attribute(resolver, map, "note", resolver->theme.note);
    if (note.runs.count > 0) {
        figure->keep_with_next = true;
        sheet->note = block_add(group, house_note(resolver->presenter, note));
    }
    return group;
}

const Drawing *map_drawing(Resolver *resolver, const Node *map, double width) {
    double margin = width / 40;
    const Drawing *sheet = flow_drawing(resolver->typesetter, resolver->arena,
                                        map_block(resolver, map), width - 2 * margin);
    Drawing *picture = drawing_new(resolver->arena, width, sheet->height + 2 * margin);
    draw_box(picture, (Box){0, 0, picture->width, picture->height}, paint_fill(WHITE));
    drawing_place(picture, sheet, margin, margin);
    return picture;
}

static double length_on_table(Arena *arena, const Survey *survey, const Feature *line) {
    Box table = {0, 0, survey->table.width, survey->table.height};
    double step = fmax(table.width, table.height) / 500;
    Path path = course_path(arena, &line->points, line->smooth);
    Course course = course_trace(arena, &path, step);
    Stations stations = course_stations(arena, &course, step);
    double share = 0;
    for (size_t i = 0; i < stations.count; i++) {
        share +=
            box_contains(table, box_about(stations.items[i].at, 0, 0)) / (double)stations.count;
    }
    return share * course_length(&course);
}

MapTerrainList map_terrain(Resolver *resolver, const Node *map) {
    Survey survey = survey_for(resolver, map);
    MapTerrainList list = {0};
    for (FeatureKind kind = 0; kind < FEATURE_AREA; kind++) {
        MapTerrain terrain = {key_name(resolver, kind)};
        double length = 0;
        for (size_t i = 0; i < survey.features.count; i++) {
            const Feature *feature = &survey.features.items[i];
            if (feature->kind == kind) {
                terrain.count++;
                length += feature_extent(kind) == EXTENT_LINE
                              ? length_on_table(resolver->arena, &survey, feature)
                              : 0;
            }
        }
        if (length > 0) {
            terrain.detail = SAY(resolver, "map_in_all",
                                 margin_measure(resolver, &survey, fmax(1, round(length))));
        }
        if (terrain.count > 0) {
            LIST_PUSH(resolver->arena, list, terrain);
        }
    }
    return list;
}
