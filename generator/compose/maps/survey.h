/* A map as plain data, in the units of the table. */
#ifndef GENERATOR_COMPOSE_MAPS_SURVEY_H
#define GENERATOR_COMPOSE_MAPS_SURVEY_H

#include "generator/compose/maps/course.h"
#include "generator/resolve/audience.h"

/* In the order of the key. */
typedef enum {
    FEATURE_RAILWAY,
    FEATURE_ROAD,
    FEATURE_RIVER,
    FEATURE_WALL,
    FEATURE_CLIFF,
    FEATURE_LAKE,
    FEATURE_HILL,
    FEATURE_WOODS,
    FEATURE_MARSH,
    FEATURE_FIELDS,
    FEATURE_ROUGH,
    FEATURE_RUINS,
    FEATURE_BRIDGE,
    FEATURE_BUILDING,
    FEATURE_AREA,
    FEATURE_ENTRY,
    FEATURE_SPOT,
    FEATURE_LABEL,
    FEATURE_KINDS
} FeatureKind;

typedef enum {
    EXTENT_POINT,
    EXTENT_LINE,
    EXTENT_REGION
} Extent;

typedef struct Symbol Symbol;

typedef struct {
    FeatureKind kind;
    const Node *node;
    Text label;    /* the string is NULL for none */
    Course points; /* as written; one, for what stands at a point */
    bool smooth;
    double width;  /* of a road, river or bridge; the depth of a building */
    double length; /* of a bridge or building */
    double angle;  /* of its length, or an entry's march, as in geometry.h */
    size_t contours;
    const Symbol *symbol;
    Text letters; /* in place of a symbol */
    const Side *side;
    /* Which of the map's sides this is, from 0. Each is drawn differently, for lack of colour. */
    size_t livery;
} Feature;

typedef enum {
    GRID_SQUARE,
    GRID_HEX,
    GRID_NONE
} GridKind;

typedef struct {
    Size table;
    bool metric;
    GridKind grid;
    double cell;
    double north; /* in degrees clockwise from the top */
    LIST(Feature) features;
} Survey;

/* Only what `audience` sees is read, so nothing else can leave a trace. Faults are reported, and
 * the result is safe to draw even so. */
Survey survey_read(Arena *arena, const Kit *kit, const Node *map, Audience audience,
                   Diagnostics *diagnostics);

/* The name of its element. */
NEVER_NULL const char *feature_name(FeatureKind kind);
Extent feature_extent(FeatureKind kind);

#endif
