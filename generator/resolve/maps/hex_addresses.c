/* Hexes, ranges and hexsides as an author writes them. */
#include <string.h>

#include "generator/resolve/maps/map_reader.h"
#include "rules/base/text.h"

enum {
    MOST_ADDRESSES = 10000, /* in one attribute */
    LONGEST_WAY = 1000
};

/* One address, or two with a sign between them. */
typedef struct {
    Hex first, second;
    enum {
        JOINT_NONE,
        JOINT_RANGE,
        JOINT_SIDE
    } joint;
    Span span;
    bool leads_on; /* a hexside, with a range sign between it and the next */
} Item;

typedef LIST(Item) Items;

static bool is_gap(uint32_t character) {
    return text_is_space(character) || character == ',' || character == ';';
}

static bool is_range_sign(uint32_t character) {
    return text_is_minus(character) || character == '.' || character == 0x2026; /* an ellipsis */
}

static bool is_of_address(uint32_t character) {
    return !is_gap(character) && !is_range_sign(character) && character != '/';
}

static const char *skip(const char *text, bool (*wanted)(uint32_t)) {
    for (const char *next = text; *next && wanted(text_next(&next));) {
        text = next;
    }
    return text;
}

static Span span_between(Text text, const char *start, const char *end) {
    return span_within(text, (size_t)(start - text.string), (size_t)(end - start));
}

/* A spreadsheet drops the first zero, so three figures will do. */
static bool take_address(MapReader *reader, Text text, const char **cursor, Hex *hex) {
    const char *start = skip(*cursor, text_is_space);
    *cursor = skip(start, is_of_address);
    const size_t length = (size_t)(*cursor - start);
    const Span span = span_between(text, start, *cursor);
    const char *typed = arena_copy(reader->arena, start, length);
    int64_t number = 0;
    if (length < 3 || length > 4 || !text_is_digit(*typed) || !text_to_integer(typed, &number)) {
        if (length > 0) {
            report_error(reader->diagnostics, span, "'%.40s' is not the address of a hex", typed);
        } else {
            report_error(reader->diagnostics, span, "the address of a hex is missing here");
        }
        report_hint(reader->diagnostics,
                    "write two figures for its column and two for its row, such as 0507");
        return false;
    }
    const HexGrid grid = reader->view->board;
    *hex = (Hex){(int)(number / 100), (int)(number % 100)};
    if (!board_has(grid, *hex)) {
        report_error(reader->diagnostics, span, "there is no hex %s on the map", typed);
        report_hint(reader->diagnostics, "its hexes run from 0101 to %s: column first, then row",
                    hex_address(reader->arena, (Hex){grid.columns, grid.rows}));
    }
    return board_has(grid, *hex);
}

static bool take_item(MapReader *reader, Text text, const char **cursor, Item *item) {
    const char *start = *cursor;
    if (!take_address(reader, text, cursor, &item->first)) {
        return false;
    }
    const char *sign = skip(*cursor, text_is_space);
    const char *after = *sign == '/' ? sign + 1 : skip(sign, is_range_sign);
    item->second = item->first;
    item->joint = after == sign ? JOINT_NONE : *sign == '/' ? JOINT_SIDE : JOINT_RANGE;
    if (item->joint != JOINT_NONE) {
        *cursor = after;
        if (!take_address(reader, text, cursor, &item->second)) {
            return false;
        }
    }
    item->span = span_between(text, start, *cursor);
    return true;
}

static Items read_items(MapReader *reader, Text text, bool of_sides) {
    Items items = {0};
    const char *cursor = skip(text.string, is_gap);
    do {
        Item item;
        if (!take_item(reader, text, &cursor, &item)) {
            return (Items){0};
        }
        if ((item.joint == JOINT_SIDE) != of_sides) {
            report_error(reader->diagnostics, item.span,
                         of_sides ? "this is not a hexside" : "this is a hexside, and not a hex");
            report_hint(reader->diagnostics,
                        of_sides ? "name the two hexes that it lies between, such as 0304/0404"
                                 : "put a space between hexes, and .. in a range");
            return (Items){0};
        }
        const char *sign = skip(cursor, is_gap);
        cursor = of_sides ? skip(sign, is_range_sign) : sign;
        item.leads_on = cursor != sign;
        LIST_PUSH(reader->arena, items, item);
    } while ((*cursor || items.items[items.count - 1].leads_on) && items.count < MOST_ADDRESSES);
    if (*cursor) {
        report_error(reader->diagnostics, text.span, "this names more than %d hexes or hexsides",
                     MOST_ADDRESSES);
        return (Items){0};
    }
    return items;
}

static int lesser(int a, int b) {
    return a < b ? a : b;
}

HexBlocks addresses_read_ranges(MapReader *reader, Text text) {
    const Items items = read_items(reader, text, false);
    HexBlocks blocks = {0};
    for (size_t i = 0; i < items.count; i++) {
        const Hex a = items.items[i].first;
        const Hex b = items.items[i].second;
        const Hex low = {lesser(a.column, b.column), lesser(a.row, b.row)};
        const Hex high = {a.column + b.column - low.column, a.row + b.row - low.row};
        LIST_PUSH(reader->arena, blocks, (HexBlock){low, high, items.items[i].span});
    }
    return blocks;
}

Hexes addresses_read_block(MapReader *reader, Text text) {
    const HexGrid grid = reader->view->board;
    const HexBlocks blocks = addresses_read_ranges(reader, text);
    bool *named = ARENA_ARRAY(reader->arena, bool, board_count(grid));
    for (size_t i = 0; i < blocks.count; i++) {
        const Hex low = blocks.items[i].low;
        const Hex high = blocks.items[i].high;
        for (Hex top = low; top.column <= high.column; top.column++) {
            memset(named + board_index(grid, top), true, (size_t)(high.row - low.row) + 1);
        }
    }
    Hexes hexes = {0};
    for (size_t i = 0; i < board_count(grid); i++) {
        if (named[i]) {
            LIST_PUSH(reader->arena, hexes, board_hex(grid, i));
        }
    }
    return hexes;
}

Hexes addresses_read_way(MapReader *reader, Text text) {
    const Items items = read_items(reader, text, false);
    Hexes way = {0};
    for (size_t i = 0; i < items.count && way.count <= LONGEST_WAY; i++) {
        if (i == 0) {
            LIST_PUSH(reader->arena, way, items.items[0].first);
        }
        hex_way_extend(reader->arena, reader->view->board, &way, items.items[i].first);
        hex_way_extend(reader->arena, reader->view->board, &way, items.items[i].second);
    }
    if (way.count == 1) {
        report_error(reader->diagnostics, text.span, "a line needs two hexes or more");
        report_hint(reader->diagnostics, "name its ends, and any hexes where it turns");
    } else if (way.count > LONGEST_WAY) {
        report_error(reader->diagnostics, text.span, "a line may run through at most %d hexes",
                     LONGEST_WAY);
    }
    return way.count == 1 || way.count > LONGEST_WAY ? (Hexes){0} : way;
}

static void report_apart(MapReader *reader, Item item) {
    Arena *arena = reader->arena;
    report_error(reader->diagnostics, item.span, "hexes %s and %s share no side",
                 hex_address(arena, item.first), hex_address(arena, item.second));
    Buffer touching = {.arena = arena};
    for (int side = 0; side < HEX_SIDES; side++) {
        const Hex hex = hex_beyond((Hexside){item.first, (side + 4) % HEX_SIDES});
        if (board_has(reader->view->board, hex)) {
            buffer_printf(&touching, " %s", hex_address(arena, hex));
        }
    }
    report_hint(reader->diagnostics, "%s touches%s", hex_address(arena, item.first),
                touching.length > 0 ? buffer_text(&touching) : " no other hex");
}

Hexsides addresses_read_sides(MapReader *reader, Text text) {
    const Items items = read_items(reader, text, true);
    Hexsides sides = {0};
    bool sound = true;
    for (size_t i = 0; i < items.count && sides.count <= MOST_ADDRESSES; i++) {
        Hexside side;
        if (!hexside_between(items.items[i].second, items.items[i].first, &side)) {
            report_apart(reader, items.items[i]);
            sound = false;
        } else if (sound && i > 0 && items.items[i - 1].leads_on) {
            hexsides_extend(reader->arena, reader->view->board, &sides, side);
        } else {
            LIST_PUSH(reader->arena, sides, side);
        }
    }
    if (sides.count > MOST_ADDRESSES) {
        report_error(reader->diagnostics, text.span, "this names more than %d hexsides",
                     MOST_ADDRESSES);
    }
    return sound && sides.count <= MOST_ADDRESSES ? sides : (Hexsides){0};
}

bool addresses_read_one(MapReader *reader, Text text, Hex *hex) {
    const Hexes hexes = addresses_read_block(reader, text);
    if (hexes.count > 1) {
        report_error(reader->diagnostics, text.span, "this takes just one hex");
    } else if (hexes.count == 1) {
        *hex = hexes.items[0];
    }
    return hexes.count == 1;
}
