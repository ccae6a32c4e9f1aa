#include "generator/present/maps/map_styles.h"

#define WATER_INK 0x2B5C8AU
#define WIDE_TRACKING 0.06 /* any wider, and a search of the PDF finds single letters */

const MapStyles manual_maps = {
    .terrain = {FAMILY_SERIF, 9.5, .italic = true, .tracking = 0.03},
    .water = {FAMILY_SERIF, 9.5, .italic = true, .tracking = WIDE_TRACKING},
    .building = {FAMILY_SERIF, 9.5, .bold = true},
    .place = {FAMILY_SERIF, 11.5, .small_caps = true, .tracking = WIDE_TRACKING},
    .troops = {FAMILY_SANS, 8.5, .bold = true},
    .brief = {FAMILY_SANS, 12, .bold = true},
    .letters = {FAMILY_SANS, 8.5, .bold = true},
    .key = {FAMILY_SANS, FLOOR_TABLE},
    .north = {FAMILY_SERIF, 8.5, .bold = true},
    .secret = {FAMILY_SANS, 7.5, .bold = true},
    .ground = {[FEATURE_ROAD] = {.tint = 0xD9B36A, 0.3},
               [FEATURE_LAKE] = {WATER_INK, 0x5B9BD0, 0.24},
               [FEATURE_HILL] = {0x7A4E26, 0xC9A063, 0.14},
               [FEATURE_WOODS] = {0x2F5527, 0x7FA650, 0.26},
               [FEATURE_MARSH] = {WATER_INK, 0x6FAFA0, 0.18},
               [FEATURE_FIELDS] = {0x7A6A1E, 0xE0C850, 0.24},
               [FEATURE_ROUGH] = {0x54493C, 0xA89A84, 0.18},
               [FEATURE_RUINS] = {0x2A2420, 0xB5543C, 0.12},
               [FEATURE_BUILDING] = {.tint = 0xB5543C, 0.3}},
    .grid_strength = 0.38,
    .grid_line = 0.25,
    .border_line = 1,
    .gap = 8,
};
