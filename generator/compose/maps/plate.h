/* A map being engraved at one size. Lengths are in points from the table's top left corner. */
#ifndef GENERATOR_COMPOSE_MAPS_PLATE_H
#define GENERATOR_COMPOSE_MAPS_PLATE_H

#include "generator/compose/maps/clearance.h"
#include "generator/compose/maps/relief.h"
#include "generator/compose/maps/survey.h"
#include "generator/layout/drawing.h"
#include "generator/resolve/resolver.h"

/* From the bottom up. */
typedef enum {
    LAYER_TINTS,
    LAYER_RELIEF,
    LAYER_BANKS,
    LAYER_WATER,
    LAYER_RIPPLES,
    LAYER_COVER,
    LAYER_GRID,
    LAYER_DECKS,
    LAYER_VERGES,
    LAYER_ROADS,
    LAYER_WORKS,
    LAYER_ORDERS,
    LAYER_MARKERS,
    LAYER_LETTERING,
    LAYER_COUNT
} Layer;

/* A feature at the plate's scale. */
typedef struct {
    const Feature *feature;
    Course course; /* of a line or a region */
    Path path;
    double width;          /* of a line */
    Patch patch;           /* of what stands at a point */
    LIST(Contours) levels; /* of a hill, above its foot */
    double band;           /* from one of them to the next */
} MapTrace;

typedef struct {
    Resolver *resolver;
    Arena *arena;   /* for the marks */
    Arena *scratch; /* for everything else */
    Size size;
    double scale; /* points to a unit of the table */
    double zoom;  /* of the conventional signs, which are not to scale */
    Drawing *layers[LAYER_COUNT];
    Clearance clearance;
    LIST(MapTrace) traces;

} Plate;

/* How one kind of feature is drawn. First each is measured and takes its room; then the lettering
 * is placed; then each is engraved. */
typedef struct {
    void (*measure)(Plate *plate, MapTrace *trace);
    void (*engrave)(Plate *plate, const MapTrace *trace);
} Sign;

extern const Sign sign_railway, sign_road, sign_wall, sign_bridge, sign_building; /* works.c */
extern const Sign sign_river, sign_lake, sign_hill, sign_cliff;                   /* landform.c */
extern const Sign sign_cover;                                                     /* cover.c */
extern const Sign sign_area, sign_entry, sign_spot;                               /* orders.c */

#define WATER_INK 0x2B5C8AU
#define RELIEF_INK 0x7A4E26U
#define FOLIAGE_INK 0x2F5527U

/* The table and all that is on it, cut off at its edges. */
NEVER_NULL Drawing *plate_engrave(Resolver *resolver, Arena *arena, const Survey *survey,
                                  double scale, double zoom);

/* The colour of a feature's side, dark enough for thin lines and small type. */
Colour plate_side_ink(const Plate *plate, const Feature *feature);

#endif
