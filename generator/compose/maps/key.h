/* A map's key: a specimen of each sign that this reader finds on it. */
#ifndef GENERATOR_COMPOSE_MAPS_KEY_H
#define GENERATOR_COMPOSE_MAPS_KEY_H

#include "generator/compose/maps/plate.h"

typedef struct {
    const Drawing *specimen;
    Text name;
    double width; /* of both, on one line */
} KeyEntry;

typedef LIST(KeyEntry) MapKey;

MapKey key_new(Resolver *resolver, const Survey *survey);

/* In as many columns as `width` holds, ending with room for the scale, at `*scale_at`. */
NEVER_NULL Drawing *key_draw(Resolver *resolver, Arena *arena, const MapKey *key, double width,
                             Point *scale_at);

/* What a kind of feature is called. */
NEVER_NULL const char *key_name(const Resolver *resolver, FeatureKind kind);

#endif
