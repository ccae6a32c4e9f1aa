/* A theme's type and palette for maps. What has no colour here is in the theme's ink. */
#ifndef GENERATOR_PRESENT_MAPS_MAP_STYLES_H
#define GENERATOR_PRESENT_MAPS_MAP_STYLES_H

#include "generator/document/map_view.h"
#include "generator/present/theme.h"

typedef struct {
    Colour ink, tint;
    double strength; /* of the tint, from 0 to 1 */
    Colour on_board; /* the tint on what is played on, and not only read */
} GroundColours;

struct MapStyles {
    /* Labels, which grow and shrink a little with the map. `brief` is for a letter or two. */
    Style terrain, water, building, place, troops, brief;
    Style letters, key, north; /* in a spot; a name in the key; the north point's letter */
    Style secret;              /* the number on a padlock */
    Style hex_number;
    GroundColours ground[FEATURE_KINDS]; /* a river has a lake's, and a cliff a hill's */
    double grid_strength, grid_line, border_line;
    double gap; /* between the table and its title, key or note */
};

#endif
