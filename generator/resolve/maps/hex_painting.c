#include "generator/resolve/maps/hex_painting.h"

#include "generator/resolve/maps/map_reader.h"
#include "rules/base/text.h"

/* A set of hexes. */
typedef struct {
    HexGrid grid;
    bool *has;
} HexSet;

/* An element that fills hexes. */
typedef struct {
    const Node *node;
    FeatureKind kind;
    HexBlocks blocks;
} Filled;

static MapReader reader_of(Arena *arena, const Node *map, Diagnostics *diagnostics) {
    MapView *view = ARENA_NEW(arena, MapView);
    view->board = board_read(map, diagnostics);
    return (MapReader){arena, .diagnostics = diagnostics, view};
}

static HexSet set_new(Arena *arena, HexGrid grid) {
    return (HexSet){grid, ARENA_ARRAY(arena, bool, board_count(grid))};
}

static size_t block_size(HexBlock block) {
    return (size_t)(block.high.column - block.low.column + 1) *
           (size_t)(block.high.row - block.low.row + 1);
}

static Hex block_hex(HexBlock block, size_t index) {
    const int rows = block.high.row - block.low.row + 1;
    return (Hex){block.low.column + (int)index / rows, block.low.row + (int)index % rows};
}

static size_t set_count(HexSet set, HexBlock block) {
    size_t count = 0;
    for (size_t i = 0; i < block_size(block); i++) {
        const Hex hex = block_hex(block, i);
        count += board_has(set.grid, hex) && set.has[board_index(set.grid, hex)];
    }
    return count;
}

static void set_mark(HexSet set, HexBlock block, bool in) {
    for (size_t i = 0; i < block_size(block); i++) {
        set.has[board_index(set.grid, block_hex(block, i))] = in;
    }
}

/* Takes whole rows and columns next to the block out of the set, and into the block. */
static HexBlock block_grow(HexBlock block, HexSet set) {
    for (int edge = 0; edge < 4;) {
        HexBlock strip = block;
        HexBlock grown = block;
        if (edge < 2) {
            strip.low.row = strip.high.row = edge == 0 ? ++grown.high.row : --grown.low.row;
        } else {
            strip.low.column = strip.high.column =
                edge == 2 ? ++grown.high.column : --grown.low.column;
        }
        if (set_count(set, strip) == block_size(strip)) {
            set_mark(set, strip, false);
            block = grown;
        } else {
            edge++;
        }
    }
    return block;
}

static void write_block(Buffer *out, HexBlock block) {
    buffer_add_string(out, hex_address(out->arena, block.low));
    if (block_size(block) > 1) {
        buffer_printf(out, "..%s", hex_address(out->arena, block.high));
    }
}

/* As a few ranges. It empties the set. */
static const char *write_set(Arena *arena, HexSet set) {
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < board_count(set.grid); i++) {
        if (set.has[i]) {
            const Hex hex = board_hex(set.grid, i);
            set.has[i] = false;
            buffer_add_string(&out, out.length > 0 ? " " : "");
            write_block(&out, block_grow((HexBlock){hex, hex}, set));
        }
    }
    return buffer_text(&out);
}

/* Puts `words[i]` in place of each block, or keeps it if that is NULL. What stands between blocks
 * is kept, but for one gap beside each that goes. */
static const char *rewrite(Arena *arena, const Filled *filled, const char *const *words) {
    const Span whole = node_value(filled->node, "hexes").span;
    const char *const source = whole.source->text;
    const HexBlock *const blocks = filled->blocks.items;
    Buffer out = {.arena = arena};
    uint32_t end = whole.offset;
    for (size_t i = 0; i < filled->blocks.count; i++) {
        const Span span = blocks[i].span;
        if (!words[i] || *words[i]) {
            const uint32_t from = out.length > 0 ? end : whole.offset;
            const uint32_t to = out.length > 0 ? span.offset : blocks[0].span.offset;
            buffer_add(&out, source + from, to - from);
            buffer_add_string(
                &out, words[i] ? words[i] : arena_copy(arena, source + span.offset, span.length));
        }
        end = span.offset + span.length;
    }
    if (out.length > 0) {
        buffer_add(&out, source + end, whole.offset + whole.length - end);
    }
    return buffer_text(&out);
}

static void take_out(Arena *arena, Painting *painting, const Filled *filled, HexSet stroke) {
    const char **words = ARENA_ARRAY(arena, const char *, filled->blocks.count);
    const HexSet left = set_new(arena, stroke.grid);
    bool touched = false;
    for (size_t i = 0; i < filled->blocks.count; i++) {
        const HexBlock block = filled->blocks.items[i];
        if (set_count(stroke, block) > 0) {
            for (size_t j = 0; j < block_size(block); j++) {
                const size_t index = board_index(stroke.grid, block_hex(block, j));
                left.has[index] = !stroke.has[index];
            }
            words[i] = write_set(arena, left);
            touched = true;
        }
    }
    if (touched) {
        LIST_PUSH(arena, painting->changed,
                  (Repainted){filled->node, rewrite(arena, filled, words)});
    }
}

/* It empties the set. */
static void put_in(Arena *arena, Painting *painting, const Filled *filled, HexSet wanted) {
    const size_t count = filled->blocks.count;
    const char **words = ARENA_ARRAY(arena, const char *, count);
    bool touched = false;
    for (size_t i = 0; i < count; i++) {
        const HexBlock grown = block_grow(filled->blocks.items[i], wanted);
        if (block_size(grown) > block_size(filled->blocks.items[i])) {
            Buffer range = {.arena = arena};
            write_block(&range, grown);
            words[i] = buffer_text(&range);
            touched = true;
        }
    }
    const char *const rest = write_set(arena, wanted);
    if (*rest) {
        const Span last = filled->blocks.items[count - 1].span;
        const char *const kept = arena_copy(arena, last.source->text + last.offset, last.length);
        words[count - 1] =
            arena_printf(arena, "%s %s", words[count - 1] ? words[count - 1] : kept, rest);
    }
    if (touched || *rest) {
        LIST_PUSH(arena, painting->changed,
                  (Repainted){filled->node, rewrite(arena, filled, words)});
    }
}

/* It has no blocks if it is neither terrain nor an area, or cannot be read. */
static Filled filled_read(MapReader *reader, const Node *node, bool of_areas) {
    Filled filled = {node, FEATURE_AREA};
    if (node_is(node, of_areas ? "area" : "terrain") && node_attribute(node, "hexes")) {
        filled.kind = feature_kind_named(reader->arena, node_string(node, "kind", "area"));
        filled.blocks = addresses_read_ranges(reader, node_value(node, "hexes"));
    }
    return filled;
}

static bool filled_holds(const Filled *filled, Hex hex) {
    for (size_t i = 0; i < filled->blocks.count; i++) {
        const HexBlock block = filled->blocks.items[i];
        if (hex.column >= block.low.column && hex.column <= block.high.column &&
            hex.row >= block.low.row && hex.row <= block.high.row) {
            return true;
        }
    }
    return false;
}

/* Whether a hex of the set is one of its own, or with `or_touches` next to one. */
static bool filled_meets(const Filled *filled, HexSet set, bool or_touches) {
    for (size_t i = 0; i < board_count(set.grid); i++) {
        const Hex hex = board_hex(set.grid, i);
        bool meets = set.has[i] && filled_holds(filled, hex);
        for (int side = 0; set.has[i] && or_touches && side < HEX_SIDES; side++) {
            meets = meets || filled_holds(filled, hex_beyond((Hexside){hex, side}));
        }
        if (meets) {
            return true;
        }
    }
    return false;
}

static void set_mark_all(HexSet set, HexBlocks blocks, bool in) {
    for (size_t i = 0; i < blocks.count; i++) {
        set_mark(set, blocks.items[i], in);
    }
}

static bool is_plain_area(const Filled *filled) {
    return filled->kind == FEATURE_AREA && filled->node->attribute_count == 1;
}

typedef LIST(Filled) Layers;

/* A stroke that gives hexes a kind. */
typedef struct {
    FeatureKind kind;
    HexSet all;
    HexSet wanted; /* those that no element of that kind has yet */
} Stroke;

/* Returns the element that the stroke joins, if any. Ground is covered and not taken away, because
 * what covers it may yet be made a secret, and a gap in the players' board would betray that. */
static const Filled *lay_terrain(Arena *arena, Painting *painting, Layers layers, Stroke stroke,
                                 const Filled *begun_in) {
    const HexSet regained = set_new(arena, stroke.all.grid);
    const Filled *joined = NULL;
    for (const Filled *layer = layers.items; layer < layers.items + layers.count; layer++) {
        const bool covers = filled_meets(layer, stroke.wanted, false);
        if (node_attribute(layer->node, "for")) {
            painting->before = covers && !painting->before ? layer->node : painting->before;
        } else if (layer->kind == stroke.kind) {
            set_mark_all(stroke.wanted, layer->blocks, false);
            for (size_t i = 0; i < board_count(regained.grid); i++) {
                regained.has[i] = stroke.all.has[i] && !stroke.wanted.has[i];
            }
            const bool touches =
                !node_attribute(layer->node, "label") && filled_meets(layer, stroke.all, true);
            joined = layer == begun_in || (touches && !joined) ? layer : joined;
        } else if (layer->kind != FEATURE_HILL && stroke.kind != FEATURE_HILL) {
            take_out(arena, painting, layer, regained);
            joined = covers ? NULL : joined;
            painting->before = covers ? NULL : painting->before;
        } else if (layer->kind < FEATURE_WOODS && stroke.kind < FEATURE_WOODS) {
            take_out(arena, painting, layer, stroke.all); /* it cannot grow or stand on a hill */
        }
    }
    return joined;
}

Painting hexes_paint(Arena *arena, const Node *map, Text hexes, FeatureKind kind, bool erase,
                     Diagnostics *diagnostics) {
    MapReader reader = reader_of(arena, map, diagnostics);
    const HexBlocks blocks = addresses_read_ranges(&reader, hexes);
    const HexGrid grid = reader.view->board;
    const Stroke stroke = {kind, set_new(arena, grid), set_new(arena, grid)};
    set_mark_all(stroke.all, blocks, true);
    set_mark_all(stroke.wanted, blocks, !erase);
    Layers layers = {0};
    reader.diagnostics = &(Diagnostics){.arena = arena};
    for (const Node *node = blocks.count > 0 ? map->first : NULL; node; node = node->next) {
        const Filled filled = filled_read(&reader, node, kind == FEATURE_AREA);
        if (filled.blocks.count > 0) {
            LIST_PUSH(arena, layers, filled);
        }
    }
    Painting painting = {0};
    const Filled *joined = NULL;
    for (size_t i = 0; i < layers.count; i++) {
        const Filled *layer = &layers.items[i];
        if (erase) {
            take_out(arena, &painting, layer, stroke.all);
        } else if ((layer->kind == kind && filled_holds(layer, blocks.items[0].low)) ||
                   (!joined && is_plain_area(layer) && filled_meets(layer, stroke.all, true))) {
            joined = layer;
        }
    }
    if (joined && (kind == FEATURE_AREA || node_attribute(joined->node, "for"))) {
        set_mark_all(stroke.wanted, joined->blocks, false);
    } else if (!erase && kind != FEATURE_AREA && layers.count > 0) {
        joined = lay_terrain(arena, &painting, layers, stroke, joined);
    }
    if (joined) {
        put_in(arena, &painting, joined, stroke.wanted);
    }
    painting.added = write_set(arena, stroke.wanted);
    return painting;
}

/* Whether the straightest way between two hexes of a way is that way. */
static bool way_is_straight(Arena *scratch, HexGrid grid, const Hex *first, size_t steps) {
    Hexes way = {0};
    LIST_PUSH(scratch, way, *first);
    hex_way_extend(scratch, grid, &way, first[steps]);
    bool same = way.count == steps + 1;
    for (size_t i = 0; same && i < way.count; i++) {
        same = hex_distance(way.items[i], first[i]) == 0;
    }
    arena_clear(scratch);
    return same;
}

static const char *write_way(Arena *arena, HexGrid grid, Hexes way) {
    Arena *scratch = arena_child(arena);
    Buffer out = {.arena = arena};
    for (size_t at = 0, steps = 1; at < way.count; at += steps) {
        buffer_printf(&out, "%s%s", at > 0 ? " " : "", hex_address(arena, way.items[at]));
        steps = 1;
        for (size_t more = 2; at + more < way.count &&
                              hex_distance(way.items[at], way.items[at + more]) == (int)more;
             more++) {
            steps = way_is_straight(scratch, grid, &way.items[at], more) ? more : steps;
        }
    }
    return buffer_text(&out);
}

static bool sides_are_straight(Arena *scratch, HexGrid grid, const Hexside *first, size_t steps) {
    Hexsides line = {0};
    LIST_PUSH(scratch, line, *first);
    hexsides_extend(scratch, grid, &line, first[steps]);
    bool same = line.count == steps + 1;
    for (size_t i = 0; same && i < line.count; i++) {
        same = hex_distance(line.items[i].hex, first[i].hex) == 0 &&
               line.items[i].side == first[i].side;
    }
    arena_clear(scratch);
    return same;
}

static const char *write_sides(Arena *arena, HexGrid grid, Hexsides line) {
    enum {
        LONGEST_REACH = 40
    };
    Arena *scratch = arena_child(arena);
    Buffer out = {.arena = arena};
    for (size_t at = 0, steps = 0; at<line.count; at += steps> 0 ? steps : 1) {
        const Hexside *const side = &line.items[at];
        buffer_printf(&out, "%s%s/%s",
                      steps > 0 ? ".."
                      : at > 0  ? " "
                                : "",
                      hex_address(arena, hex_beyond(*side)), hex_address(arena, side->hex));
        steps = 0;
        for (size_t more = 1; more <= LONGEST_REACH && at + more < line.count; more++) {
            steps = sides_are_straight(scratch, grid, side, more) ? more : steps;
        }
    }
    return buffer_text(&out);
}

const char *hexes_shorten_way(Arena *arena, const Node *map, Text hexes, Diagnostics *diagnostics) {
    MapReader reader = reader_of(arena, map, diagnostics);
    return write_way(arena, reader.view->board, addresses_read_way(&reader, hexes));
}

const char *hexes_shorten_sides(Arena *arena, const Node *map, Text sides,
                                Diagnostics *diagnostics) {
    MapReader reader = reader_of(arena, map, diagnostics);
    return write_sides(arena, reader.view->board, addresses_read_sides(&reader, sides));
}

/* These two give NULL if all of it is on the smaller board. A way keeps its longest stretch. */
static const char *crop_way(MapReader *reader, Text text, HexGrid smaller) {
    const Hexes way = addresses_read_way(reader, text);
    Hexes longest = {0};
    for (size_t i = 0, run = 0; i < way.count; i++) {
        run = board_has(smaller, way.items[i]) ? run + 1 : 0;
        longest = run > 1 && run > longest.count ? (Hexes){way.items + i + 1 - run, run} : longest;
    }
    return longest.count < way.count ? write_way(reader->arena, smaller, longest) : NULL;
}

static const char *crop_sides(MapReader *reader, Text text, HexGrid smaller) {
    const Hexsides all = addresses_read_sides(reader, text);
    Hexsides kept = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (board_has(smaller, all.items[i].hex) && board_has(smaller, hex_beyond(all.items[i]))) {
            LIST_PUSH(reader->arena, kept, all.items[i]);
        }
    }
    return kept.count < all.count ? write_sides(reader->arena, smaller, kept) : NULL;
}

Painting hexes_crop(Arena *arena, const Node *map, Text corner, Diagnostics *diagnostics) {
    MapReader reader = reader_of(arena, map, diagnostics);
    Painting painting = {.added = ""};
    Hex last;
    if (!addresses_read_one(&reader, corner, &last)) {
        return painting;
    }
    const HexGrid grid = reader.view->board;
    const HexGrid smaller = {.columns = last.column, .rows = last.row};
    const HexSet outside = set_new(arena, grid);
    for (size_t i = 0; i < board_count(grid); i++) {
        outside.has[i] = !board_has(smaller, board_hex(grid, i));
    }
    reader.diagnostics = &(Diagnostics){.arena = arena};
    FOR_EACH_CHILD (node, map) {
        const Filled filled = filled_read(&reader, node, node_is(node, "area"));
        const char *const by = node->name ? reader_placed_by(&reader, node, EXTENT_POINT) : NULL;
        const char *left = NULL;
        Hex own;
        if (filled.blocks.count > 0) {
            take_out(arena, &painting, &filled, outside);
        } else if (text_equal(by, "hex")) {
            const bool is_read = addresses_read_one(&reader, node_value(node, by), &own);
            left = is_read && !board_has(smaller, own) ? "" : NULL;
        } else if (by && text_starts_with(by, "hex")) {
            left = (text_equal(by, "hexes") ? crop_way : crop_sides)(&reader, node_value(node, by),
                                                                     smaller);
        }
        if (left) {
            LIST_PUSH(arena, painting.changed, (Repainted){node, left});
        }
    }
    return painting;
}
