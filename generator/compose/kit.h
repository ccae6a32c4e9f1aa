/* All that is known of a game before any page is made. It never changes, so threads share it. */
#ifndef GENERATOR_COMPOSE_KIT_H
#define GENERATOR_COMPOSE_KIT_H

#include "generator/compose/paper.h"
#include "generator/compose/pieces/pieces.h"
#include "generator/compose/words.h"
#include "rules/base/host.h"
#include "rules/model/forces.h"

typedef struct Scenario Scenario;
typedef struct SolverStore SolverStore;

/* In bytes, of an id that becomes part of a file's name. */
#define KIT_LONGEST_FILE_ID 80

/* What the command line asks for. All zeroes is the usual kit on A4. */
typedef struct {
    Size paper;
    bool ink_saver;
    bool saddle; /* impose the booklet to fold and staple */
    CardRequest cards;
} PrintOptions;

typedef struct {
    const Node *node;
    const char *id, *name;
    int64_t players;
    Colour colour;
    Elements commands; /* sides, brigades and units */
} Role;

typedef struct {
    /* Given by the caller. */
    const Node *root;
    const Scenario *scenario;
    const Forces *forces;
    Limits limits;
    const Host *host;
    const char *name; /* the title of a scenario that has none: its file's stem */
    PrintOptions options;

    /* Filled in by kit_new. */
    const char *title;
    Phrasebook words;
    Colour accent, ink;
    LIST(const Role *) roles;
    Elements maps, documents;
    bool has_secrets;
    SolverStore *costly_odds; /* worked out once for all documents; it has its own lock */
    Hash roles_by_id, nodes_by_id, shows_by_target;
} Kit;

/* Reports the faults in roles, words, ids and `for`. The result is safe to use even so. */
NEVER_NULL const Kit *kit_new(Arena *arena, Kit given, Diagnostics *diagnostics);

/* The role with that id, or NULL. */
const Role *kit_role(const Kit *kit, const char *id);

/* The section, rule, table, map, side, brigade, unit or deck with that id, or NULL. */
const Node *kit_element(const Kit *kit, const char *id);

/* The same for the id in an attribute of `node`; an unknown one is reported. */
const Node *kit_named_element(const Kit *kit, const Node *node, const char *attribute,
                              Diagnostics *diagnostics);

/* The <show> elements that print `target`. */
Elements kit_shows(const Kit *kit, const Node *target);

#endif
