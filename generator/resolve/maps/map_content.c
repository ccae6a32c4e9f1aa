#include "generator/resolve/maps/map_content.h"

#include <math.h>
#include <string.h>

#include "generator/resolve/maps/map_reading.h"
#include "generator/resolve/sentence.h"
#include "rules/base/text.h"

void map_check_all(Arena *arena, const Kit *kit, Diagnostics *diagnostics) {
    Arena *scratch = arena_child(arena);
    for (size_t i = 0; i < kit->maps.count; i++) {
        map_read(scratch, kit, kit->maps.items[i], diagnostics);
        arena_clear(scratch);
    }
}

static const char *say_length(const Resolver *resolver, const MapView *view, double length) {
    return SAY(resolver, view->metric ? "map_centimetres" : "map_inches",
               say_number(resolver, length, 2));
}

static const char *kind_name(const Resolver *resolver, const Node *feature) {
    return say(resolver, arena_printf(resolver->arena, "map_%s", feature->name));
}

/* No string if the feature needs no entry. */
static Text name_in_key(Resolver *resolver, FeatureKind kind, FeatureSource source) {
    if (!source.side) {
        bool speaks_for_itself = kind == FEATURE_SPOT || kind == FEATURE_LABEL;
        return PLAIN(speaks_for_itself ? NULL : kind_name(resolver, source.node));
    }
    if (!resolver_may_refer(resolver, source.side->node, node_value(source.node, "side").span)) {
        return PLAIN(NULL);
    }
    Text name = prose_name(resolver, source.side->node);
    name.string =
        SAY(resolver, arena_printf(resolver->arena, "map_%s_of", source.node->name), name.string);
    return name;
}

static void fill_key(Resolver *resolver, MapReading *reading) {
    MapView *view = &reading->view;
    Hash listed = {.arena = resolver->arena};
    for (FeatureKind kind = 0; kind < FEATURE_KINDS; kind++) {
        for (size_t i = 0; i < view->features.count; i++) {
            const uintptr_t sign[] = {kind, (uintptr_t)reading->sources.items[i].side};
            if (view->features.items[i].kind != kind || !hash_add(&listed, sign, sizeof sign)) {
                continue;
            }
            Text name = name_in_key(resolver, kind, reading->sources.items[i]);
            if (name.string) {
                LIST_PUSH(resolver->arena, view->key,
                          (MapKeyEntry){&view->features.items[i], name});
            }
        }
    }
}

/* Secrets that the same people know share a number. */
static void number_secrets(Resolver *resolver, MapReading *reading) {
    MapView *view = &reading->view;
    Hash first_known_to = {.arena = resolver->arena};
    for (size_t i = 0; i < view->features.count; i++) {
        const Node *node = reading->sources.items[i].node;
        if (!node_starts_secret(node)) {
            continue;
        }
        Feature *feature = &view->features.items[i];
        const char *knowers = say_knowers(resolver, node);
        void **slot = hash_slot_string(&first_known_to, knowers);
        if (!*slot) {
            *slot = feature;
            feature->secret = first_known_to.count;
            LIST_PUSH(resolver->arena, view->key,
                      (MapKeyEntry){feature, {knowers, node_value(node, "for").span}, true});
        }
        feature->secret = ((const Feature *)*slot)->secret;
    }
}

Content *resolve_map(Resolver *resolver, const Node *map, const char *heading) {
    MapReading *reading = ARENA_NEW(resolver->arena, MapReading);
    *reading = map_read(resolver->arena, resolver->kit, map, resolver->diagnostics);
    MapView *view = &reading->view;
    for (size_t i = 0; i < view->features.count; i++) {
        Text *label = &view->features.items[i].label;
        if (label->string) {
            view->features.items[i].typed_length = strlen(label->string);
            label->string = text_squeeze(resolver->arena, prose_string(resolver, label->string));
        }
    }
    fill_key(resolver, reading);
    if (resolver->audience.game_master) {
        number_secrets(resolver, reading);
    }
    Text title = prose_value(resolver, map, "title");
    view->title = heading && text_equal_folded(heading, title.string) ? PLAIN("") : title;
    view->note = prose_value(resolver, map, "note");
    view->north_letter = say(resolver, "map_north");
    view->table_size = SAY(resolver, "map_table", say_length(resolver, view, view->table.width),
                           say_length(resolver, view, view->table.height));
    view->grid_size = view->grid == GRID_NONE
                          ? ""
                          : SAY(resolver, view->grid == GRID_HEX ? "map_hexes" : "map_squares",
                                say_length(resolver, view, view->cell));
    Content *content = content_new(resolver, CONTENT_MAP, map);
    content->map = view;
    return content;
}

static double length_on_table(Arena *arena, const MapView *view, const Feature *line) {
    Box table = {0, 0, view->table.width, view->table.height};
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
    const MapReading reading = map_read(resolver->arena, resolver->kit, map, resolver->diagnostics);
    const MapView *view = &reading.view;
    MapTerrainList list = {0};
    for (FeatureKind kind = 0; kind < FEATURE_AREA; kind++) {
        MapTerrain terrain = {0};
        double length = 0;
        for (size_t i = 0; i < view->features.count; i++) {
            const Feature *feature = &view->features.items[i];
            if (feature->kind == kind) {
                terrain.name = kind_name(resolver, reading.sources.items[i].node);
                terrain.count++;
                length += feature->extent == EXTENT_LINE
                              ? length_on_table(resolver->arena, view, feature)
                              : 0;
            }
        }
        if (length > 0) {
            terrain.detail =
                SAY(resolver, "map_in_all", say_length(resolver, view, fmax(1, round(length))));
        }
        if (terrain.count > 0) {
            LIST_PUSH(resolver->arena, list, terrain);
        }
    }
    return list;
}
