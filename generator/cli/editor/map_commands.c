#include "generator/cli/editor/map_commands.h"

#include <math.h>

#include "generator/cli/editor/map_geometry.h"
#include "generator/cli/editor/suggestions.h"
#include "generator/cli/json.h"
#include "generator/cli/load.h"
#include "generator/cli/terminal.h"
#include "generator/present/maps/map_picture.h"
#include "generator/render/svg.h"
#include "generator/resolve/maps/hex_painting.h"
#include "generator/resolve/maps/map_content.h"
#include "generator/resolve/maps/map_reader.h"
#include "generator/resolve/sentence.h"
#include "rules/base/text.h"
#include "rules/model/schema.h"

#define USUAL_WIDTH (10 * INCH)
#define WIDEST 1600.0
#define NUMBERED_HEX 46.0 /* with its share of the margins */

typedef struct {
    const Kit *kit;
    const Node *node;
} GameMap;

/* A game that has been read, perhaps with errors. */
typedef struct {
    const Kit *kit;     /* of a book, its first scenario */
    LIST(GameMap) maps; /* of a book's scenarios too */
    size_t chosen;
} MapGame;

static const OptionSpec map_options[] = {{"map", "N", "Which map, counting from 0."}, {0}};

static Status read_game(Invocation *invocation, const PressInput *input, MapGame *game) {
    PressOptions options;
    int64_t chosen = 0;
    if (!option_integer(invocation, "map", 0, INT32_MAX, &chosen) ||
        !load_options(invocation, &options)) {
        return STATUS_USAGE;
    }
    const PressResult read =
        press_read(invocation->arena, *input, &options, &invocation->diagnostics);
    *game = (MapGame){read.scenarios.count > 0 ? read.scenarios.items[0].kit : read.kit};
    for (size_t i = 0; read.kit && i <= read.scenarios.count; i++) {
        const Kit *kit = i == 0 ? read.kit : read.scenarios.items[i - 1].kit;
        for (size_t j = 0; j < kit->maps.count; j++) {
            LIST_PUSH(invocation->arena, game->maps, (GameMap){kit, kit->maps.items[j]});
        }
    }
    game->chosen = (size_t)chosen < game->maps.count ? (size_t)chosen : game->maps.count - 1;
    return read.kit ? STATUS_SUCCESS : STATUS_FAULT;
}

static Resolver *resolver_for(Invocation *invocation, const Kit *kit) {
    return resolver_new(invocation->arena, kit, (Audience){.game_master = true}, "map",
                        &invocation->diagnostics);
}

static const Presenter *presenter_for(const Resolver *resolver) {
    return presenter_new(resolver->arena, resolver->tree, resolver->kit->host,
                         &resolver->kit->limits, resolver->diagnostics);
}

static void add_string(Buffer *out, const char *before, const char *value) {
    buffer_add_string(out, before);
    json_add_string(out, value);
}

static void add_place(Buffer *out, const char *before, Span span) {
    buffer_printf(out, "%s{", before);
    json_add_place(out, span);
    buffer_add_char(out, '}');
}

static void add_svg(Buffer *out, const char *before, const Drawing *drawing) {
    Buffer svg = {.arena = out->arena};
    svg_write(drawing, &svg);
    add_string(out, before, buffer_text(&svg));
}

/* Ends a list whose every item has a comma after it. */
static void end_list(Buffer *out) {
    buffer_truncate(out, out->length - (out->bytes[out->length - 1] == ','));
    buffer_add_char(out, ']');
}

/* The shortest words for those troops alone: its id, its name, or a path from its side. Empty if
 * there are none. */
static const char *words_for(Arena *arena, const TroopNames *names, const Node *side,
                             const Node *node) {
    const char *const name = node_string(node, "name", "");
    const char *whole = name;
    for (const Node *outer = node; outer != side && outer->parent; outer = outer->parent) {
        const char *const own = node_string(outer->parent, "name", "");
        whole = *own ? arena_printf(arena, "%s/%s", own, whole) : whole;
    }
    /* An id that the reader made up is not in the text, and may not last. */
    const Text id = node_value(node, "id");
    const bool is_written = id.string && id.span.offset != node_value(node, "name").span.offset;
    const char *const tries[] = {is_written || !*name ? node_string(node, "id", "") : "", name,
                                 arena_printf(arena, "%s/%s", node_string(side, "name", ""), name),
                                 whole, node_string(node, "id", "")};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        const Named named = set_up_named(names, tries[i]);
        if (named.node == node && !named.is_shared) {
            return tries[i];
        }
    }
    return "";
}

/* `placed` has, for each node that the map's <troops> name, the index of the first that does. */
static void add_troops(Buffer *out, const TroopNames *names, const Hash *placed, const Side *side,
                       const Node *node, size_t depth) {
    const size_t *feature = hash_get(placed, &node, sizeof(const Node *));
    add_string(out, "{\"element\":", node->name);
    add_string(out, ",\"name\":", node_string(node, "name", ""));
    add_string(out, ",\"of\":", words_for(out->arena, names, side->node, node));
    add_place(out, ",\"place\":", node_span(node));
    if (feature) {
        buffer_printf(out, ",\"feature\":%zu", *feature);
    }
    buffer_printf(out, ",\"depth\":%zu},", depth);
}

static void add_forces(Buffer *out, const Kit *kit, const Node *map) {
    const TroopNames names = set_up_names(out->arena, kit);
    Hash placed = {.arena = out->arena};
    size_t index = 0;
    FOR_EACH_CHILD (node, map) {
        const Named named = set_up_named(&names, node_string(node, "of", ""));
        void **slot = hash_slot(&placed, &named.node, sizeof(const Node *));
        if (!*slot && !named.is_shared) {
            *slot = arena_copy(out->arena, &index, sizeof index);
        }
        index += node->name != NULL;
    }
    buffer_add_string(out, ",\"forces\":[");
    for (size_t i = 0; i < kit->forces->sides.count; i++) {
        const Side *side = kit->forces->sides.items[i];
        add_troops(out, &names, &placed, side, side->node, 0);
        for (size_t j = 0; j < side->everyone.count; j++) {
            const Member member = side->everyone.items[j];
            const Formation *parent =
                member.unit ? member.unit->formation : member.formation->parent;
            add_troops(out, &names, &placed, side,
                       member.unit ? member.unit->node : member.formation->node,
                       parent ? parent->depth + 2 : 1);
        }
    }
    end_list(out);
    buffer_add_string(out, ",\"sides\":[");
    for (size_t i = 0; i < kit->forces->sides.count; i++) {
        const Side *side = kit->forces->sides.items[i];
        add_string(out, "{\"id\":", side->id ? side->id : "");
        add_string(out, ",\"name\":", side->name);
        add_place(out, ",\"place\":", node_span(side->node));
        buffer_add_string(out, "},");
    }
    end_list(out);
    buffer_add_string(out, ",\"roles\":[");
    for (size_t i = 0; i < kit->roles.count; i++) {
        add_string(out, "{\"value\":", kit->roles.items[i]->id);
        add_string(out, ",\"label\":", kit->roles.items[i]->name);
        buffer_add_string(out, "},");
    }
    end_list(out);
}

static void add_map(Buffer *out, Invocation *invocation, GameMap map) {
    Resolver *resolver = resolver_for(invocation, map.kit);
    MapReading *reading = map_in_full(resolver, map.node, invocation->diagnostics.errors == 0);
    const MapView *view = &reading->view;
    Content *content = content_new(resolver, CONTENT_MAP, map.node);
    content->map = view;
    const double to_number = view->board.columns > 0 ? NUMBERED_HEX * view->table.width : 0;
    const MapPicture picture =
        map_picture(presenter_for(resolver), content, fmax(USUAL_WIDTH, fmin(to_number, WIDEST)));
    const double scale = picture.table.width / view->table.width;
    add_place(out, "{\"place\":", node_span(map.node));
    json_add_map_box(out, "table", (Box){0, 0, view->table.width, view->table.height});
    json_add_map_box(out, "paper",
                     (Box){-picture.table.x / scale, -picture.table.y / scale,
                           picture.drawing->width / scale, picture.drawing->height / scale});
    buffer_printf(out, ",\"scale\":%.6g,\"north\":%.6g,\"metric\":%s", scale, view->north,
                  view->metric ? "true" : "false");
    json_add_map_geometry(out, map.kit, map.node, reading);
    add_forces(out, map.kit, map.node);
    json_add_values(out, map.node);
    add_svg(out, ",\"svg\":", picture.drawing);
    buffer_add_char(out, '}');
}

static Status run_map(Invocation *invocation) {
    MapGame game;
    const Status status =
        read_game(invocation, &(PressInput){invocation->operands.items[0]}, &game);
    if (status != STATUS_SUCCESS) {
        return status;
    }
    Buffer out = {.arena = invocation->arena};
    const Kit *home = game.maps.count > 0 ? game.maps.items[game.chosen].kit : game.kit;
    add_place(&out, "{\"root\":", node_span(home->root));
    buffer_add_string(&out, ",\"maps\":[");
    for (size_t i = 0; i < game.maps.count; i++) {
        const GameMap map = game.maps.items[i];
        add_string(&out,
                   "{\"title\":", node_string(map.node, "title", node_string(map.node, "id", "")));
        add_string(&out, ",\"scenario\":", map.kit->book ? map.kit->title : "");
        buffer_add_string(&out, "},");
    }
    end_list(&out);
    if (game.maps.count > 0) {
        buffer_printf(&out, ",\"chosen\":%zu,\"map\":", game.chosen);
        add_map(&out, invocation, game.maps.items[game.chosen]);
    }
    buffer_add_string(&out, "}\n");
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command editor_map_command = {
    .name = "map",
    .operands = "FILE",
    .summary = "A map as the game master sees it, with the place and shape of all that is on it.",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = {map_options, page_options, reading_options},
    .run = run_map,
};

static void add_kind(Buffer *out, const Resolver *resolver, const Presenter *presenter,
                     FeatureKind kind) {
    static const char *const extents[] = {
        [EXTENT_POINT] = "point", [EXTENT_LINE] = "line", [EXTENT_REGION] = "region"};
    const KindOfFeature *own = &feature_kinds[kind];
    const bool is_terrain = kind >= FEATURE_CLEAR && kind <= FEATURE_FORT;
    const bool in_key = kind != FEATURE_TROOPS && kind < FEATURE_SPOT;
    const Feature example = {kind, own->extent,
                             .colour = kind == FEATURE_TROOPS ? &presenter->theme->ink : NULL};
    add_string(out, "{\"kind\":", own->name);
    add_string(out, ",\"title\":",
               in_key ? say(resolver, arena_printf(out->arena, "map_%s", own->name))
                      : text_capitalise(out->arena, own->name));
    add_string(out, ",\"extent\":", extents[own->extent]);
    buffer_printf(out, ",\"smooth\":%s,\"terrain\":%s,\"water\":%s", own->smooth ? "true" : "false",
                  is_terrain ? "true" : "false", feature_is_waterway(kind) ? "true" : "false");
    if (schema_element(own->name) && kind != FEATURE_LABEL) {
        add_svg(out, ",\"sign\":", map_sign_picture(presenter, &example, false));
    }
    if (is_terrain) {
        add_svg(out, ",\"hex\":", map_sign_picture(presenter, &example, true));
    }
    buffer_add_string(out, "},");
}

static void add_element(Buffer *out, const ElementSchema *element) {
    add_string(out, "{\"name\":", element->name);
    add_string(out, ",\"help\":", element->help);
    buffer_add_string(out, ",\"attributes\":[");
    const AttributeSchema *attribute = NULL;
    for (size_t i = 0; (attribute = schema_attribute_at(element, i)); i++) {
        const StringList words =
            suggested_words(out->arena, attribute, suggestion_for(element->name, attribute->name));
        const bool closed = attribute->form == FORM_FLAG || attribute->form == FORM_CHOICE;
        add_string(out, "{\"name\":", attribute->name);
        add_string(out, ",\"help\":", attribute->help);
        buffer_add_string(out, ",\"words\":[");
        for (size_t j = 0; j < words.count; j++) {
            add_string(out, j > 0 ? "," : "", words.items[j]);
        }
        buffer_printf(out, "],\"closed\":%s,\"required\":%s},", closed ? "true" : "false",
                      attribute->required ? "true" : "false");
    }
    end_list(out);
    buffer_add_string(out, "},");
}

static Status run_signs(Invocation *invocation) {
    static const char blank[] = "<scenario format='1' title='Signs'/>";
    MapGame game;
    const Status status =
        read_game(invocation, &(PressInput){"signs.xml", {blank, sizeof blank - 1}}, &game);
    if (status != STATUS_SUCCESS) {
        return status;
    }
    const Resolver *resolver = resolver_for(invocation, game.kit);
    const Presenter *presenter = presenter_for(resolver);
    Buffer out = {.arena = invocation->arena};
    buffer_add_string(&out, "{\"kinds\":[");
    for (FeatureKind kind = 0; kind < FEATURE_KINDS; kind++) {
        add_kind(&out, resolver, presenter, kind);
    }
    end_list(&out);
    buffer_add_string(&out, ",\"elements\":[");
    for (const ElementSchema *element = schema_maps; element->name; element++) {
        add_element(&out, element);
    }
    add_element(&out, schema_element("unit"));
    add_element(&out, schema_element("commander"));
    end_list(&out);
    buffer_add_string(&out, "}\n");
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command editor_signs_command = {
    .name = "map-signs",
    .operands = "",
    .summary = "The kinds of feature, each with its sign, and the attributes of their elements.",
    .options = {page_options},
    .run = run_signs,
};

static const OptionSpec stroke_options[] = {
    {"as", "paint|erase|hexes|hexsides|crop", "What the stroke is. To crop, give the last hex."},
    {"kind", "KIND", "A kind of terrain, or area."},
    {0}};

static Painting stroke_result(Invocation *invocation, const Node *map, FeatureKind kind) {
    Arena *arena = invocation->arena;
    Diagnostics *diagnostics = &invocation->diagnostics;
    const Text stroke = invocation_text(invocation, "stroke", invocation->operands.items[1]);
    const char *const as = option_value(invocation, "as", "paint");
    if (text_equal(as, "crop")) {
        return hexes_crop(arena, map, stroke, diagnostics);
    }
    if (text_starts_with(as, "hex")) {
        return (Painting){.added = (text_equal(as, "hexes")
                                        ? hexes_shorten_way
                                        : hexes_shorten_sides)(arena, map, stroke, diagnostics)};
    }
    return hexes_paint(arena, map, stroke, kind, text_equal(as, "erase"), diagnostics);
}

static Status run_stroke(Invocation *invocation) {
    MapGame game;
    const Status status =
        read_game(invocation, &(PressInput){invocation->operands.items[0]}, &game);
    if (status != STATUS_SUCCESS) {
        return status;
    }
    const FeatureKind kind =
        feature_kind_named(invocation->arena, option_value(invocation, "kind", "clear"));
    if (game.maps.count == 0 || !map_is_board(game.maps.items[game.chosen].node) ||
        kind == FEATURE_KINDS) {
        return usage_error(invocation, "a stroke needs a board, and a kind of feature");
    }
    const Node *map = game.maps.items[game.chosen].node;
    const Painting painting = stroke_result(invocation, map, kind);
    Buffer out = {.arena = invocation->arena};
    add_string(&out, "{\"added\":", painting.added);
    if (painting.before) {
        add_place(&out, ",\"before\":", node_span(painting.before));
    }
    buffer_add_string(&out, ",\"changed\":[");
    for (size_t i = 0; i < painting.changed.count; i++) {
        add_place(&out, "{\"place\":", node_span(painting.changed.items[i].node));
        add_string(&out, ",\"hexes\":", painting.changed.items[i].hexes);
        buffer_add_string(&out, "},");
    }
    end_list(&out);
    buffer_add_string(&out, "}\n");
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command editor_stroke_command = {
    .name = "map-stroke",
    .operands = "FILE HEXES",
    .summary = "What a stroke over those hexes, or along those hexsides, changes in the text.",
    .fewest_operands = 2,
    .most_operands = 2,
    .options = {map_options, stroke_options, page_options, reading_options},
    .run = run_stroke,
};
