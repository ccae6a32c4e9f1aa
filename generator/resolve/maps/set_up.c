/* Where the order of battle stands at the start: in hexes, or as blocks on a table. */
#include <string.h>

#include "generator/resolve/audience.h"
#include "generator/resolve/maps/map_reader.h"
#include "generator/resolve/symbols.h"
#include "rules/base/text.h"
#include "rules/model/arrivals.h"
#include "rules/model/measure.h"

enum {
    /* Beyond these, names would hide the map, and the list under it must serve. */
    MOST_NAMED_STACKS = 20,
    LONGEST_STACK_NAME = 40
};

const Node *map_of_units(const Kit *kit, bool is_board) {
    const Node *secret = NULL;
    for (size_t i = 0; i < kit->maps.count; i++) {
        const Node *map = kit->maps.items[i];
        if (map_is_board(map) == is_board && !node_is_secret(map)) {
            return map;
        }
        secret = !secret && map_is_board(map) == is_board ? map : secret;
    }
    return secret;
}

/* With their commanders, side by side. */
static Units all_units(Arena *arena, const Forces *forces) {
    Units units = {0};
    for (size_t i = 0; i < forces->sides.count; i++) {
        const Members everyone = forces->sides.items[i]->everyone;
        for (size_t j = 0; j < everyone.count; j++) {
            if (everyone.items[j].unit) {
                LIST_PUSH(arena, units, everyone.items[j].unit);
            }
        }
    }
    return units;
}

/* The unit itself, or its statistic called Hex, which is what a spreadsheet gives; or NULL. */
static const Node *hex_giver(const Unit *unit) {
    const Stat *stat = stats_find(&unit->traits.stats, "hex");
    return node_attribute(unit->node, "hex") ? unit->node : stat ? stat->node : NULL;
}

bool set_up_is_given(Text place) {
    const char *rest = text_skip_space(place.string ? place.string : "");
    return *rest && !(text_is_minus(text_next(&rest)) && text_is_blank(rest));
}

static Text own_hex(const Unit *unit) {
    const Node *giver = hex_giver(unit);
    return giver ? node_value(giver, giver == unit->node ? "hex" : "value") : PLAIN(NULL);
}

/* Hexes. */

/* Units of a side that share a hex, and are known to the same people, make one stack. */
static void add_to_stack(MapReader *reader, Hash *stacks, UnitPlace place) {
    const Unit *unit = place.unit;
    void **slot =
        hash_slot_string(stacks, arena_printf(reader->arena, "%p %d %d %s",
                                              (const void *)unit->side, place.hex.column,
                                              place.hex.row, node_string(place.keeper, "for", "")));
    const Text name = {node_string(unit->node, "label", unit->name),
                       node_value(unit->node, "name").span};
    if (*slot) {
        Feature *stack = &reader->view->features.items[*(size_t *)*slot];
        const char *const names = stack->label.string;
        const bool brief = names && strlen(names) + strlen(name.string) < LONGEST_STACK_NAME;
        stack->label.string =
            brief ? arena_printf(reader->arena, "%s, %s", names, name.string) : NULL;
        stack->counters += unit->copies;
        return;
    }
    *slot = arena_copy(reader->arena, &reader->view->features.count, sizeof(size_t));
    Feature stack = {FEATURE_SPOT,
                     EXTENT_POINT,
                     place.span,
                     name,
                     .symbol = symbol_of_unit(reader->arena, unit),
                     .letters = name,
                     .stripe = unit->formation ? &unit->formation->stripe.colour : NULL,
                     .counters = unit->copies};
    course_add(reader->arena, &stack.points, hex_centre(place.hex));
    reader_take_side(reader, &stack, unit->side);
    reader_add(reader, stack, (FeatureSource){place.keeper, unit->side});
}

static void add_place(MapReader *reader, const Unit *unit, const Node *giver, Text text) {
    const Node *keeper =
        node_is(giver, "troops") && !node_starts_secret(giver) ? NULL : node_secret_keeper(giver);
    UnitPlace place = {unit, .keeper = keeper ? keeper : node_secret_keeper(unit->node), text.span,
                       giver};
    if (addresses_read_one(reader, text, &place.hex) && unit->copies > 0) {
        LIST_PUSH(reader->arena, reader->reading->set_up, place);
    }
}

/* They are listed side by side, and are the last of the features. */
static void add_stacks(MapReader *reader) {
    const Forces *forces = reader->kit->forces;
    const UnitPlaces places = reader->reading->set_up;
    const size_t first = reader->view->features.count;
    Hash stacks = {.arena = reader->arena};
    reader->reading->set_up = (UnitPlaces){0};
    for (size_t side = 0; side < forces->sides.count; side++) {
        for (size_t i = 0; i < places.count; i++) {
            if (places.items[i].unit->side == forces->sides.items[side]) {
                LIST_PUSH(reader->arena, reader->reading->set_up, places.items[i]);
                add_to_stack(reader, &stacks, places.items[i]);
            }
        }
    }
    for (size_t i = first; i < reader->view->features.count; i++) {
        Text *label = &reader->view->features.items[i].label;
        if (stacks.count > MOST_NAMED_STACKS || (label->string && text_is_blank(label->string))) {
            label->string = NULL;
        }
    }
}

/* What a <troops> names. */

/* A formation that is called after its commander keeps the name for itself. */
static bool may_name(const Node *node) {
    return node_is(node, "commander")
               ? !text_equal_folded(node_string(node, "name", ""),
                                    node_string(node->parent, "name", ""))
               : node->name && text_lists("side formation brigade unit", node->name);
}

static const char *folded(Arena *arena, const char *name) {
    return text_fold(arena, text_squeeze(arena, name));
}

/* Whether the path, which is folded, ends in its name, after those of some that hold it. */
static bool is_at_path(Arena *scratch, const Node *node, const char *path) {
    size_t left = strlen(path);
    for (const Node *own = node; own && left > 0; own = own->parent) {
        const char *const name = folded(scratch, node_string(own, "name", ""));
        const size_t length = strlen(name);
        const bool ends =
            length > 0 && length <= left && !memcmp(path + left - length, name, length);
        if (ends && length == left) {
            return true;
        }
        size_t slash = ends ? left - length - 1 : 0;
        slash -= slash > 0 && path[slash] == ' ';
        if (slash > 0 && path[slash] == '/') {
            left = slash - (path[slash - 1] == ' ');
        } else if (own == node) {
            break;
        }
    }
    return false;
}

typedef LIST(const Node *) Namesakes;

TroopNames set_up_names(Arena *arena, const Kit *kit) {
    TroopNames names = {kit->forces, {.arena = arena}, arena_child(arena)};
    FOR_EACH_BELOW (node, kit->root) {
        const char *const name = may_name(node) ? node_string(node, "name", "") : "";
        if (!text_is_blank(name)) {
            void **slot = hash_slot_string(&names.bearers, folded(arena, name));
            *slot = *slot ? *slot : ARENA_NEW(arena, Namesakes);
            Namesakes *namesakes = *slot;
            LIST_PUSH(arena, *namesakes, node);
        }
    }
    return names;
}

Named set_up_named(const TroopNames *names, const char *words) {
    Arena *scratch = names->scratch;
    const char *const path = folded(scratch, words);
    Named named = {forces_element(names->forces, text_squeeze(scratch, words))};
    /* A name may have a slash of its own, as in 1/95th, so the longest is tried first. */
    for (const char *name = path; name && !named.node;) {
        const Namesakes *namesakes = hash_get_string(&names->bearers, name);
        for (size_t i = 0; namesakes && i < namesakes->count && !named.is_shared; i++) {
            if (is_at_path(scratch, namesakes->items[i], path)) {
                named = (Named){named.node ? named.node : namesakes->items[i], named.node != NULL};
            }
        }
        const char *const slash = strchr(name, '/');
        name = slash ? text_skip_space(slash + 1) : NULL;
    }
    arena_clear(scratch);
    return named;
}

/* A reader who does not know what is named is told nothing of it. */
static const Node *find_named(MapReader *reader, const TroopNames *names, Text name) {
    const Kit *kit = reader->kit;
    const char *const typed = text_squeeze(reader->arena, name.string);
    const Named named = set_up_named(names, typed);
    if (named.is_shared) {
        report_error(reader->diagnostics, name.span, "there is more than one '%s'", typed);
        report_hint(reader->diagnostics,
                    "say where it stands, as in '%.60s/%.60s', or give it an id and write that",
                    node_string(named.node->parent, "name", "Side"),
                    node_string(named.node, "name", ""));
        return NULL;
    }
    if (!named.node && (!kit->whole || kit->whole == kit)) {
        Nearest nearest = {.typed = typed};
        FOR_EACH_BELOW (node, kit->root) {
            if (may_name(node)) {
                nearest_offer(&nearest, node_string(node, "name", ""));
                nearest_offer(&nearest, node_string(node, "id", ""));
            }
        }
        report_error(reader->diagnostics, name.span, "there is no unit or formation '%s'", typed);
        report_spelling(reader->diagnostics, nearest.best);
    }
    const bool by_id = forces_element(kit->forces, typed) != NULL;
    return by_id || !node_attribute(named.node, ALL_SECRET) ? named.node : NULL;
}

/* Not those of its units that have a place of their own, or that come on apart from it. */
static Units units_named(MapReader *reader, Units all, const Hash *placed, const Node *named) {
    Units units = {0};
    for (size_t i = 0; i < all.count; i++) {
        const Unit *unit = all.items[i];
        const Node *outer = unit->node;
        bool is_apart = outer != named && (set_up_is_given(node_value(outer, "at")) ||
                                           set_up_is_given(own_hex(unit)));
        for (; outer && outer != named; outer = outer->parent) {
            is_apart = is_apart || (outer == unit->arrival.turn_node && unit->arrival.turn > 0) ||
                       outer == unit->arrival.entry_node ||
                       hash_get(placed, (const void *)&outer, sizeof outer) ||
                       (node_child(outer, "arrival") && arrival_is_said(unit->arrival));
        }
        if (outer && !is_apart) {
            LIST_PUSH(reader->arena, units, unit);
        }
    }
    return units;
}

static void place_troops(MapReader *reader, const TroopNames *names, Units all, const Hash *placed,
                         const Node *troops) {
    const char *const place = reader_placed_by(reader, troops, EXTENT_POINT);
    const Node *named = place ? find_named(reader, names, node_value(troops, "of")) : NULL;
    if (!named) {
        return;
    }
    const Units units = units_named(reader, all, placed, named);
    if (units.count == 0 && (!reader->kit->whole || reader->kit->whole == reader->kit)) {
        report_warning(reader->diagnostics, node_value(troops, "of").span,
                       "this has no units left to place");
        report_hint(reader->diagnostics, "those that arrive later, or that have a place of their "
                                         "own, are passed over");
    }
    for (size_t i = 0; i < units.count && text_equal(place, "hex"); i++) {
        add_place(reader, units.items[i], troops, node_value(troops, "hex"));
    }
    if (text_equal(place, "at")) {
        blocks_place(reader, troops, named, units);
    }
}

/* What the map's <troops> name. A secret one must not move those that all can see. */
static Hash openly_placed(Arena *arena, const TroopNames *names, const Node *map) {
    Hash placed = {.arena = arena};
    FOR_EACH_NAMED (troops, map, "troops") {
        const Node *named = set_up_named(names, node_string(troops, "of", "")).node;
        if (!node_starts_secret(troops)) {
            *hash_slot(&placed, (const void *)&named, sizeof named) = arena;
        }
    }
    return placed;
}

void set_up_add(MapReader *reader, const Node *map) {
    const Units all = all_units(reader->arena, reader->kit->forces);
    const TroopNames names =
        node_child(map, "troops") ? set_up_names(reader->arena, reader->kit) : (TroopNames){0};
    const Hash placed = openly_placed(reader->arena, &names, map);
    for (const Node *troops = node_child(map, "troops"); troops && !reader_is_crowded(reader);
         troops = node_seek(troops->next, "troops")) {
        place_troops(reader, &names, all, &placed, troops);
    }
    const bool is_board = map_is_board(map);
    for (size_t i = 0; i < all.count && map == map_of_units(reader->kit, is_board); i++) {
        const Unit *unit = all.items[i];
        if (is_board && set_up_is_given(own_hex(unit))) {
            add_place(reader, unit, hex_giver(unit), own_hex(unit));
        } else if (!is_board && set_up_is_given(node_value(unit->node, "at")) &&
                   !reader_is_crowded(reader)) {
            blocks_place(reader, unit->node, unit->node, (Units){&unit, 1, 1});
        }
    }
    add_stacks(reader);
}

static void check_distance(Text text, Diagnostics *diagnostics) {
    double distance = 0;
    if (text.string && !decimal_parse(text.string, &distance) &&
        !length_parse(text.string, &distance)) {
        distance_report(text, diagnostics);
    }
}

void set_up_check(Arena *arena, const Kit *kit, Diagnostics *diagnostics) {
    const Units all = all_units(arena, kit->forces);
    bool has_troops = false;
    for (size_t i = 0; i < kit->maps.count; i++) {
        has_troops = has_troops || node_child(kit->maps.items[i], "troops");
    }
    for (size_t i = 0; i < all.count; i++) {
        const Text hex = node_value(all.items[i]->node, "hex");
        const Text at = node_value(all.items[i]->node, "at");
        check_distance(all.items[i]->frontage, diagnostics);
        check_distance(all.items[i]->depth, diagnostics);
        if (hex.string && !text_is_blank(hex.string) && !map_of_units(kit, true)) {
            report_error(diagnostics, hex.span, "there is no map with numbered hexes");
            report_hint(diagnostics, "add <map grid=\"hex\" columns=\"28\" rows=\"22\"/>");
        }
        if (node_attribute(all.items[i]->node, "facing") && !set_up_is_given(at) && !has_troops) {
            report_warning(diagnostics, node_value(all.items[i]->node, "facing").span,
                           "this facing does not print, because the unit is on no map of a table");
            report_hint(diagnostics, "say where it stands: at=\"12,30\"");
        }
        if (set_up_is_given(at) && !map_of_units(kit, false)) {
            report_error(diagnostics, at.span, "there is no map of a table");
            report_hint(diagnostics,
                        "add <map width=\"72\" height=\"48\"/>; on a board, write hex");
        }
    }
}
