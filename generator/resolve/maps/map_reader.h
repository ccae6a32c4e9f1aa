/* What the files that read a <map> share. */
#ifndef GENERATOR_RESOLVE_MAPS_MAP_READER_H
#define GENERATOR_RESOLVE_MAPS_MAP_READER_H

#include <math.h>

#include "generator/resolve/maps/map_reading.h"

typedef struct {
    const char *name, *other_names;
    Extent extent; /* when it is placed by measure */
    bool smooth;
    double width, width_on_board; /* in inches, and in hexes */
} KindOfFeature;

extern const KindOfFeature feature_kinds[FEATURE_KINDS];

/* By any of its names, in any letter case; FEATURE_KINDS if there is none. */
FeatureKind feature_kind_named(Arena *arena, const char *name);

typedef struct {
    Arena *arena;
    const Kit *kit;
    Diagnostics *diagnostics;
    MapView *view;
    MapReading *reading;
    double inch; /* in the map's units */
    LIST(const Side *) sides;
    size_t places;
    double covered, travelled;
    Hexsides steps; /* those that roads, railways and trails take from hex to hex */
    Hash waters;    /* by middle: the hexsides with a river or stream, and no way over it yet */
} MapReader;

static inline double longer_side(const MapView *view) {
    return fmax(view->table.width, view->table.height);
}

/* In map_reading.c. */
void reader_add(MapReader *reader, Feature feature, FeatureSource source);
void reader_take_side(MapReader *reader, Feature *feature, const Side *side);
bool reader_is_crowded(const MapReader *reader);

/* The one attribute that says where a feature is. NULL after an error. */
const char *reader_placed_by(MapReader *reader, const Node *node, Extent extent);

/* Places a feature by its `at`. False after an error. */
bool reader_take_point(MapReader *reader, const Node *node, Feature *feature);

/* As an angle on the map. With no heading, troops at that place face away from the nearest edge. */
double reader_heading(MapReader *reader, Text heading, Point at);

/* In hex_addresses.c. Each gives nothing after an error. */

/* A hex, or a range, as it is written. */
typedef struct {
    Hex low, high; /* the top left and the bottom right */
    Span span;
} HexBlock;

typedef LIST(HexBlock) HexBlocks;

HexBlocks addresses_read_ranges(MapReader *reader, Text text);

/* "0304 0305..0309": a range is the block between its corners. Each hex comes once. */
Hexes addresses_read_block(MapReader *reader, Text text);

/* "0101 0806": those, and the hexes on the straightest way between them. */
Hexes addresses_read_way(MapReader *reader, Text text);

/* "0304/0404 0305/0404..0807/0808": each as a side of its second hex, and those in a range. */
Hexsides addresses_read_sides(MapReader *reader, Text text);
bool addresses_read_one(MapReader *reader, Text text, Hex *hex);

/* In hex_features.c. */

/* Adds what a `hexes` or `hexsides` attribute describes: a feature for each unbroken part. */
void board_add_parts(MapReader *reader, Feature feature, FeatureSource source);

/* Places a feature by its `hex` or `hexside`. False after an error. */
bool board_place(MapReader *reader, const Node *node, Feature *feature);

/* After the author's own features. */
void board_add_bridges(MapReader *reader, const Node *map);

/* In set_up.c: last of all, the units. */
void set_up_add(MapReader *reader, const Node *map);

typedef struct {
    const Forces *forces;
    Hash bearers;
    Arena *scratch;
} TroopNames;

TroopNames set_up_names(Arena *arena, const Kit *kit);

typedef struct {
    const Node *node; /* the first, or NULL */
    bool is_shared;
} Named;

/* What a <troops> means by an id, a name, or a path such as Side/Formation. */
Named set_up_named(const TroopNames *names, const char *words);

/* Whether a unit's place says more than nothing, or a dash. */
bool set_up_is_given(Text place);

/* In unit_blocks.c. `node` says where they stand, and `named` is the element that holds them. */
void blocks_place(MapReader *reader, const Node *node, const Node *named, Units units);

/* Of a frontage or a depth that cannot be read. */
void distance_report(Text text, Diagnostics *diagnostics);

/* In map_fitting.c: turns bridges, fords and cliffs to suit what is round them. */
void features_fit(const MapReader *reader);

/* In map_underlay.c. It reads all but the picture itself. */
void underlay_read(MapReader *reader, const Node *map);

#endif
