/* What <cards>, <counters> and the command line ask for. Faults are reported as they are read. */
#ifndef GENERATOR_COMPOSE_PIECES_SETTINGS_H
#define GENERATOR_COMPOSE_PIECES_SETTINGS_H

#include "generator/layout/cutting.h"
#include "generator/resolve/resolver.h"

typedef struct {
    Cutting cutting; /* with no foot yet */
    Span size_place;
    bool calibration, cmyk;
    Text layout;
} CardSettings;

/* `deck` is a <deck>, which always has backs; or NULL for unit cards. */
CardSettings card_settings(const Resolver *resolver, const CardRequest *request, const Node *deck);

typedef struct {
    CuttingSheet sheet;
    double size; /* 0 leaves it to us */
    bool round, units;
    const Node *node; /* or NULL */
} CounterSettings;

CounterSettings counter_settings(const Resolver *resolver);

/* A length on paper from an attribute. One outside the bounds is reported, and gives `fallback`. */
double length_within(const Resolver *resolver, const Node *node, const char *name, double least,
                     double most, double fallback);

/* Reads the length at `*at` among `words`, whose unit may be a word of its own, and moves past it.
 */
bool length_take(Arena *arena, StringList words, size_t *at, double *length);

/* The attribute `copies`, within its limit. */
int64_t copies_of(const Resolver *resolver, const Node *node);

#define LEAST_COUNTER (10 * MM)
#define LARGEST_COUNTER (80 * MM)
#define LARGEST_TEMPLATE (2000 * MM)

#endif
