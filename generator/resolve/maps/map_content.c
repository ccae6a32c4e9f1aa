#include "generator/resolve/maps/map_content.h"
#include "generator/resolve/map_in_words.h"

#include <math.h>
#include <string.h>

#include "generator/layout/image.h"
#include "generator/resolve/maps/entry_arrivals.h"
#include "generator/resolve/maps/map_reader.h"
#include "generator/resolve/odds/odds_content.h"
#include "generator/resolve/sentence.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"
#include "rules/model/scenario.h"

enum {
    MOST_FORMATIONS_IN_KEY = 8
};

/* The <table> that a board names as its key; or NULL. */
static const Node *key_table(const Kit *kit, const Node *map, Diagnostics *diagnostics) {
    if (!map_is_board(map) || !node_attribute(map, "key")) {
        return NULL;
    }
    const Node *table = kit_named_element(kit, map, "key", diagnostics);
    if (table && !node_is(table, "table")) {
        report_error(diagnostics, node_value(map, "key").span,
                     "the key of a map must be a <table>, and this is a <%s>", table->name);
        return NULL;
    }
    return table;
}

void map_check_all(Arena *arena, const Kit *kit, Diagnostics *diagnostics) {
    Arena *scratch = arena_child(arena);
    set_up_check(scratch, kit, diagnostics);
    entries_check(scratch, kit, diagnostics);
    for (size_t i = 0; i < kit->maps.count; i++) {
        map_read(scratch, kit, kit->maps.items[i], diagnostics);
        key_table(kit, kit->maps.items[i], diagnostics);
        arena_clear(scratch);
    }
}

static const char *say_length(const Resolver *resolver, const MapView *view, double length) {
    return SAY(resolver, view->metric ? "map_centimetres" : "map_inches",
               say_number(resolver, length, 2));
}

static const char *kind_name(const Resolver *resolver, FeatureKind kind) {
    return say(resolver, arena_printf(resolver->arena, "map_%s", feature_kinds[kind].name));
}

/* What a row of a chart is about, by the name of a kind or by the key's own word for it; or
 * FEATURE_KINDS. */
static FeatureKind kind_of_row(const Resolver *resolver, const Key *key) {
    FeatureKind kind = feature_kind_named(resolver->arena, key->key);
    for (FeatureKind other = 0; other < FEATURE_AREA && kind >= FEATURE_AREA; other++) {
        kind = text_equal_folded(key->key, kind_name(resolver, other)) ? other : kind;
    }
    return kind < FEATURE_AREA ? kind : FEATURE_KINDS;
}

static bool is_terrain_chart(const Resolver *resolver, const Table *table) {
    const Node *board = map_of_units(resolver->kit, true);
    size_t kinds = 0;
    for (size_t i = 0; board && i < table->rows.count; i++) {
        kinds += kind_of_row(resolver, &table->rows.keys[i]) < FEATURE_KINDS;
    }
    return kinds > 1 && 2 * kinds >= table->rows.count;
}

void map_add_swatches(const Resolver *resolver, const Table *table, Inlines *keys) {
    const size_t count = is_terrain_chart(resolver, table) ? table->rows.count : 0;
    for (size_t i = 0; i < count; i++) {
        Inlines key = {.arena = resolver->arena};
        const FeatureKind kind = kind_of_row(resolver, &table->rows.keys[i]);
        inlines_add(&key, (Inline){INLINE_SWATCH, .text = PLAIN(""), .terrain = (int)kind});
        inlines_append(&key, keys[i]);
        Text *words = &key.list.items[key.list.count - 1].text;
        if (key.list.count == 2 && words->string) {
            words->string = text_capitalise(resolver->arena, words->string);
        }
        keys[i] = key;
    }
}

/* Sets the chart that goes with the key, and marks the kinds that it shows. */
static void take_chart(Resolver *resolver, const Node *map, MapView *view, bool *shown) {
    const Kit *whole = resolver->kit->whole ? resolver->kit->whole : resolver->kit;
    const Node *node = kit_element(resolver->kit, node_string(map, "key", ""));
    node = node ? node : key_table(whole, map, resolver->diagnostics);
    if (!node_is(node, "table") ||
        !resolver_may_refer(resolver, node, node_value(map, "key").span)) {
        return;
    }
    view->chart = resolve_chart(resolver, node);
    const Table *table = scenario_table_at(resolver->kit->scenario, node);
    const size_t count = view->chart && is_terrain_chart(resolver, table) ? table->rows.count : 0;
    for (size_t i = 0; i < count; i++) {
        shown[kind_of_row(resolver, &table->rows.keys[i])] = true;
    }
}

static void list_set_up(Resolver *resolver, MapReading *reading) {
    MapView *view = &reading->view;
    for (size_t i = 0; i < reading->set_up.count; i++) {
        const UnitPlace *place = &reading->set_up.items[i];
        const bool first = i == 0 || place[-1].unit->side != place->unit->side;
        if (first) {
            Text side = prose_name(resolver, place->unit->side->node);
            side.string = SAY(resolver, "map_set_up", side.string);
            LIST_PUSH(resolver->arena, view->set_up,
                      inlines_of(resolver->arena, (Emphasis){.bold = true}, side));
        }
        Inlines *line = &view->set_up.items[view->set_up.count - 1];
        inlines_add_string(line, USUAL, first ? " " : " · ");
        if (place->unit->copies > 1) {
            inlines_add_string(line, USUAL, say_integer(resolver, place->unit->copies));
            inlines_add_string(line, USUAL, NO_BREAK_SPACE "×" NO_BREAK_SPACE);
        }
        inlines_add_text(line, USUAL, prose_name(resolver, place->unit->node));
        inlines_add_string(line, USUAL, NO_BREAK_SPACE);
        inlines_add_string(line, (Emphasis){.bold = true},
                           hex_address(resolver->arena, place->hex));
        const Node *keeper = place->keeper;
        if (keeper && resolver->audience.game_master) {
            inlines_add_string(
                line, (Emphasis){.italic = true},
                arena_printf(resolver->arena, " (%s)", say_knowers(resolver, keeper)));
        }
    }
}

/* No string if the feature needs no entry. */
static Text name_in_key(Resolver *resolver, const Feature *feature, FeatureSource source) {
    static const char *const arms[] = {[ARM_FOOT] = "foot",
                                       [ARM_HORSE] = "horse",
                                       [ARM_GUNS] = "guns",
                                       [ARM_ARMOUR] = "armour",
                                       [ARM_LEADER] = "leader"};
    const FeatureKind kind = feature->kind;
    if (!source.side) {
        bool speaks_for_itself = kind == FEATURE_SPOT || kind == FEATURE_LABEL;
        return PLAIN(speaks_for_itself ? NULL : kind_name(resolver, kind));
    }
    if (!resolver_may_refer(resolver, source.side->node, node_value(source.node, "side").span)) {
        return PLAIN(NULL);
    }
    Text name = prose_name(resolver, source.side->node);
    name.string =
        SAY(resolver,
            arena_printf(resolver->arena, "map_%s_of",
                         kind == FEATURE_TROOPS ? arms[feature->arm] : feature_kinds[kind].name),
            name.string);
    return name;
}

/* An entry for each side that has that sign. */
static void add_to_key(Resolver *resolver, MapReading *reading, FeatureKind kind, Arm arm) {
    MapView *view = &reading->view;
    Hash listed = {.arena = resolver->arena};
    for (size_t i = 0; i < view->features.count; i++) {
        const Feature *feature = &view->features.items[i];
        const uintptr_t side = (uintptr_t)reading->sources.items[i].side;
        if (feature->kind != kind || feature->arm != arm ||
            !hash_add(&listed, &side, sizeof side)) {
            continue;
        }
        const Text name = name_in_key(resolver, feature, reading->sources.items[i]);
        if (name.string) {
            LIST_PUSH(resolver->arena, view->key, (MapKeyEntry){feature, name});
        }
    }
}

/* The largest round it that has its colour. */
static const Formation *owner_of_colour(const Formation *formation) {
    while (formation->parent && formation->parent->stripe.colour == formation->stripe.colour) {
        formation = formation->parent;
    }
    return formation;
}

/* Says whose each band on the blocks is, unless they are too many to tell apart. */
static void add_formations_to_key(Resolver *resolver, MapReading *reading) {
    MapView *view = &reading->view;
    const size_t before = view->key.count;
    Hash listed = {.arena = resolver->arena};
    const Formation *owners[MOST_FORMATIONS_IN_KEY] = {0};
    for (size_t i = 0; i < view->features.count; i++) {
        const Feature *block = &view->features.items[i];
        const Formation *own = reading->sources.items[i].formation;
        if (!own || block->arm == ARM_LEADER || *block->stripe == *block->colour) {
            continue;
        }
        const Formation *owner = owner_of_colour(own);
        if (!owner->is_withheld && *owner->name && hash_add(&listed, &owner, sizeof owner)) {
            owners[(listed.count - 1) % MOST_FORMATIONS_IN_KEY] = owner;
            LIST_PUSH(
                resolver->arena, view->key,
                (MapKeyEntry){block, prose_name(resolver, owner->node), .of_formation = true});
        }
    }
    view->key.count = listed.count > MOST_FORMATIONS_IN_KEY ? before : view->key.count;
    for (size_t i = 0; before + i < view->key.count; i++) {
        bool is_shared = false;
        for (size_t j = 0; j < listed.count; j++) {
            is_shared = is_shared || (owners[j]->side != owners[i]->side &&
                                      text_equal_folded(owners[j]->name, owners[i]->name));
        }
        Text *name = &view->key.items[before + i].name;
        if (is_shared) {
            name->string = arena_printf(resolver->arena, "%s (%s)", name->string,
                                        prose_name(resolver, owners[i]->side->node).string);
        }
    }
}

/* Marks the kinds of terrain that later terrain covers wherever they lie. A hill shows through. */
static void mark_covered(Arena *arena, const MapView *view, bool *kinds) {
    bool *taken = ARENA_ARRAY(arena, bool, board_count(view->board));
    bool seen[FEATURE_KINDS] = {0};
    for (size_t i = view->features.count; i-- > 0;) {
        const Feature *feature = &view->features.items[i];
        const bool is_layer = feature->hexes.count > 0 && feature->kind != FEATURE_HILL;
        seen[feature->kind] |= !is_layer;
        for (size_t j = 0; is_layer && j < feature->hexes.count; j++) {
            bool *hex = &taken[board_index(view->board, feature->hexes.items[j])];
            seen[feature->kind] |= !*hex;
            *hex = true;
        }
    }
    for (FeatureKind kind = FEATURE_LAKE; kind <= FEATURE_FORT; kind++) {
        kinds[kind] |= !seen[kind];
    }
}

static void fill_key(Resolver *resolver, MapReading *reading, const bool *shown) {
    static const Feature clear = {FEATURE_CLEAR};
    MapView *view = &reading->view;
    for (FeatureKind kind = 0; kind < FEATURE_KINDS; kind++) {
        if (kind == FEATURE_CLEAR && view->board.columns > 0 && !shown[kind]) {
            LIST_PUSH(resolver->arena, view->key,
                      (MapKeyEntry){&clear, PLAIN(kind_name(resolver, kind))});
        }
        const Arm end = kind == FEATURE_TROOPS ? ARM_NONE : ARM_FOOT + 1;
        for (Arm arm = ARM_FOOT; arm < end && kind != FEATURE_CLEAR && !shown[kind]; arm++) {
            add_to_key(resolver, reading, kind, arm);
        }
    }
}

/* Secrets that the same people know share a number. */
static void number_secrets(Resolver *resolver, MapReading *reading) {
    MapView *view = &reading->view;
    Hash first_known_to = {.arena = resolver->arena};
    for (size_t i = 0; i < view->features.count; i++) {
        const Node *node = reading->sources.items[i].node;
        if (!node || !node_starts_secret(node)) {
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

static const char *say_hexes(const Resolver *resolver, HexGrid grid) {
    return SAY(resolver, "map_board", say_integer(resolver, grid.columns),
               say_integer(resolver, grid.rows));
}

static void say_sizes(const Resolver *resolver, MapView *view) {
    if (view->board.columns > 0) {
        view->table_size = say_hexes(resolver, view->board);
        view->grid_size =
            SAY(resolver, "map_hex_size", say_number(resolver, view->board.hex_size / MM, 1));
        return;
    }
    view->table_size = SAY(resolver, "map_table", say_length(resolver, view, view->table.width),
                           say_length(resolver, view, view->table.height));
    view->grid_size = view->grid == GRID_NONE
                          ? ""
                          : SAY(resolver, view->grid == GRID_HEX ? "map_hexes" : "map_squares",
                                say_length(resolver, view, view->cell));
}

static void remove_units(MapReading *reading) {
    MapView *view = &reading->view;
    while (view->features.count > 0 &&
           (view->features.items[view->features.count - 1].counters > 0 ||
            view->features.items[view->features.count - 1].kind == FEATURE_TROOPS)) {
        view->features.count--;
    }
    reading->set_up.count = 0;
}

double map_shape(const Node *map, Arena *arena) {
    Size size = {map_table_side(map, "width"), map_table_side(map, "height")};
    if (map_is_board(map)) {
        size = board_extent(board_read(map, &(Diagnostics){.arena = arena}));
        size.height *= node_attribute(map, "key") ? 1.5 : 1;
    }
    return size.height > 0 ? size.width / size.height : 0;
}

bool map_holds_secret(const Kit *kit, const Node *map) {
    Arena *arena = arena_new();
    const MapReading reading = map_read(arena, kit, map, &(Diagnostics){.arena = arena});
    bool has_secret = false;
    FOR_EACH_CHILD (feature, map) {
        has_secret = has_secret || node_starts_secret(feature) ||
                     (node_is(feature, "entry") && entry_has_secret_arrival(arena, kit, feature));
    }
    for (size_t i = 0; i < reading.sources.count; i++) {
        const Node *node = reading.sources.items[i].node;
        has_secret = has_secret || (node && node_starts_secret(node));
    }
    arena_free(arena);
    return has_secret;
}

Elements map_boards(const Resolver *resolver) {
    Elements boards = {0};
    for (size_t i = 0; i < resolver->kit->maps.count; i++) {
        const Node *map = resolver->kit->maps.items[i];
        if (map_is_board(map) && !text_equal(node_string(map, "board", NULL), "none")) {
            LIST_PUSH(resolver->arena, boards, map);
        }
    }
    return boards;
}

static void say_label(Resolver *resolver, MapView *view, Feature *feature, const Node *node) {
    Text *label = &feature->label;
    if (label->string) {
        feature->typed_length = strlen(label->string);
        label->string = text_squeeze(resolver->arena, prose_string(resolver, label->string));
    }
    if (feature->counters > 0) {
        feature->letters = prose_text(resolver, feature->letters);
    } else if (feature->kind == FEATURE_ENTRY) {
        entry_say_arrivals(resolver, node, feature, view);
    }
}

static void take_underlay(Resolver *resolver, const Node *map, Underlay *underlay) {
    const Image *image =
        underlay->box.width > 0 ? resolver_picture(resolver, node_child(map, "underlay")) : NULL;
    underlay->image = image;
    if (image && underlay->box.height == 0) {
        underlay->box.height = underlay->box.width * (double)image->height / (double)image->width;
    }
}

MapReading *map_in_full(Resolver *resolver, const Node *map, bool with_chart) {
    MapReading *reading = ARENA_NEW(resolver->arena, MapReading);
    *reading = map_read(resolver->arena, resolver->kit, map, resolver->diagnostics);
    MapView *view = &reading->view;
    bool shown[FEATURE_KINDS + 1] = {0};
    const bool is_board = resolver->tree->kind == DOCUMENT_BOARD;
    if (is_board && !node_flag(map, "set-up", false)) {
        remove_units(reading);
    } else if (with_chart && !is_board && view->board.columns > 0 && node_attribute(map, "key")) {
        take_chart(resolver, map, view, shown);
    }
    list_set_up(resolver, reading);
    for (size_t i = 0; i < view->features.count; i++) {
        say_label(resolver, view, &view->features.items[i], reading->sources.items[i].node);
    }
    take_underlay(resolver, map, &view->underlay);
    mark_covered(resolver->arena, view, shown);
    fill_key(resolver, reading, shown);
    add_formations_to_key(resolver, reading);
    if (resolver->audience.game_master) {
        number_secrets(resolver, reading);
    }
    view->title = prose_value(resolver, map, "title");
    view->note = prose_value(resolver, map, "note");
    view->north_letter = say(resolver, "map_north");
    say_sizes(resolver, view);
    return reading;
}

Content *resolve_map(Resolver *resolver, const Node *map, const char *heading) {
    MapView *view = &map_in_full(resolver, map, true)->view;
    if (heading && text_equal_folded(heading, view->title.string)) {
        view->title = PLAIN("");
    }
    view->spoken = map_in_words(resolver, view);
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
    if (view->board.columns > 0) {
        LIST_PUSH(
            resolver->arena, list,
            (MapTerrain){say(resolver, "document_board"), 1, say_hexes(resolver, view->board)});
        return list;
    }
    for (FeatureKind kind = 0; kind < FEATURE_AREA; kind++) {
        MapTerrain terrain = {0};
        double length = 0;
        for (size_t i = 0; i < view->features.count; i++) {
            const Feature *feature = &view->features.items[i];
            if (feature->kind == kind) {
                terrain.name = kind_name(resolver, kind);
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
