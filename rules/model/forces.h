/* Sides, brigades and units, with their profiles worked in. Everything keeps its node, which says
 * where it was written and who may see it. */
#ifndef RULES_MODEL_FORCES_H
#define RULES_MODEL_FORCES_H

#include "rules/base/limits.h"
#include "rules/model/node.h"

typedef struct {
    const Node *node;
    const char *name;
    const char *value; /* NULL for a blank to write in */
} Stat;

typedef LIST(Stat) StatList;
typedef LIST(const Node *) Elements;

/* A named row of statistics: a <weapon>, or a <model> of a mixed unit. */
typedef struct {
    const Node *node;
    const char *name;
    const char *group; /* the heading of its table, or NULL */
    int64_t count;     /* how many the unit has; 0 if unsaid */
    StatList stats;
    Elements notes;
} StatLine;

typedef LIST(StatLine) StatLines;

/* What a profile, unit, brigade or side says of itself. A profile's come first, and a statistic of
 * the same name takes the place of the profile's. */
typedef struct {
    StatList stats;
    StatLines models, weapons;
    Elements notes, odds, boxes;
    const Node *picture; /* or NULL */
} Traits;

typedef struct {
    int64_t units, figures; /* counting every copy */
    double points;
} Totals;

#define SIDE_EDGINGS "line teeth dicing pearls rope battlements scallops lozenges"

typedef struct Side Side;
typedef struct Brigade Brigade;

typedef struct {
    const Node *node;
    const Side *side;
    const Brigade *brigade;             /* or NULL */
    const char *id;                     /* or NULL */
    const char *name;                   /* empty for a blank to write in */
    const char *type, *symbol, *layout; /* each NULL if unsaid */
    int64_t figures;                    /* of one copy; 0 if unsaid */
    int64_t copies;
    double points; /* of one copy */
    bool has_points;
    const char *points_text; /* as typed, or NULL */
    StringList profiles;     /* the ids of those that it takes, at any depth */
    bool mark_half, mark_third, mark_quarter;
    bool has_card, has_counter;
    Traits traits;
} Unit;

typedef LIST(const Unit *) Units;

struct Brigade {
    const Node *node;
    const Side *side;
    const char *id; /* or NULL */
    const char *name;
    bool has_card;
    Traits traits;
    Units units;
    Totals totals; /* of all its units, the secret ones too */
};

struct Side {
    const Node *node;
    const char *id; /* or NULL */
    const char *name;
    size_t index;    /* of its edging among SIDE_EDGINGS; sides with odd ones face the others */
    uint32_t colour; /* its own, or one that no other side has */
    Traits traits;
    LIST(const Brigade *) brigades;
    Units units;   /* in the order of the file, those in brigades too */
    Totals totals; /* of all its units, the secret ones too */
};

typedef struct {
    LIST(const Side *) sides;
    Hash sides_by_id, nodes_by_id;
} Forces;

/* Reads a validated tree. Whatever it reports, the result is safe to use. */
NEVER_NULL const Forces *forces_read(Arena *arena, const Node *root, const Limits *limits,
                                     Diagnostics *diagnostics);

/* The side with that id, or NULL. */
const Side *forces_side(const Forces *forces, const char *id);

/* The side that the attribute `side` of `node` names. NULL if there is none, and then an unknown
 * one is reported. */
const Side *forces_named_side(const Forces *forces, const Node *node, Diagnostics *diagnostics);

/* The element of the side, brigade or unit with that id, or NULL. */
const Node *forces_element(const Forces *forces, const char *id);

/* For totals of only the units that a reader may see. */
void totals_add(Totals *totals, const Unit *unit);

/* The statistic of that name in any letter case, or NULL. */
const Stat *stats_find(const StatList *stats, const char *name);

#endif
