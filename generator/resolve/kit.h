/* All that is known of a game before any page is made. It never changes, so threads share it. */
#ifndef GENERATOR_RESOLVE_KIT_H
#define GENERATOR_RESOLVE_KIT_H

#include "generator/document/game.h"
#include "generator/resolve/language.h"
#include "generator/resolve/paper.h"
#include "rules/base/diagnostics.h"
#include "rules/base/host.h"
#include "rules/model/forces.h"
#include "rules/model/node.h"

typedef struct Book Book;
typedef struct OddsBudget OddsBudget;
typedef struct Scenario Scenario;
typedef struct SolverStore SolverStore;

/* In bytes, of an id that becomes part of a file's name. */
#define KIT_LONGEST_FILE_ID 80

typedef struct {
    StringList names;     /* print only the cards with these names or ids */
    const Node *settings; /* its attributes, spelled as those of <cards>, win over the file's */
    bool single_pages;    /* unless either asks for a grid */
} CardRequest;

/* What the command line asks for. All zeroes is the usual kit on A4. */
typedef struct {
    Size paper;
    bool ink_saver;
    bool saddle; /* impose the booklet to fold and staple */
    CardRequest cards;
    const char *theme; /* a name or a path, in place of the file's own; or NULL */
    bool hotspots;     /* see layout/hotspots.h */
} PrintOptions;

typedef struct {
    const Node *node;
    const char *id, *name;
    int64_t players;
    const Colour *colour; /* its own, or its side's; or NULL */
    Elements commands;    /* sides, formations, commanders and units */
    Hash commanded;       /* the same, by node */
    /* By id, the sides and formations that it commands any part of, which `for` may name in its
     * place. An id that is also a role's is not among them. */
    Hash forces;
} Role;

typedef struct Kit Kit;
struct Kit {
    /* Given by the caller. */
    const Node *root;
    const Scenario *scenario;
    const Forces *forces;
    Limits limits;
    const Host *host;
    const char *name; /* the title of a scenario that has none: its file's stem */
    PrintOptions options;
    /* Reads the source again for one reader, as ReadOptions.sees says. NULL if it cannot. */
    Node *(*read_for)(const void *source, Arena *arena, bool (*sees)(const void *, const Node *),
                      const void *reader);
    const void *source;
    const Theme *theme;
    const Book *book; /* that it is, or is read with; or NULL */

    /* Filled in by kit_new. */
    const char *title; /* as typed */
    const Game *game;
    LIST(const Role *) roles;
    Elements maps, documents;
    Elements elements; /* in order; but for public <stat>s, which are most of a large force */
    Elements placed;   /* those that have the attribute `in` */
    bool has_secrets, has_secret_replacements;
    bool has_secret_fighters; /* its rules read units, and a side or a profile holds some secret */
    /* Where there are secrets, the kit with all of them, and the one with none: see reader.h. */
    const Kit *whole, *public;
    SolverStore *costly_odds; /* worked out once for all documents; it has its own lock */
    OddsBudget *budgets;      /* NULL, but in the copy that a build makes one document from */
    Hash roles_by_id, nodes_by_id, shows_by_target;
};

/* Reports the faults in roles, words, ids and `for`. The result is safe to use even so. */
NEVER_NULL const Kit *kit_new(Arena *arena, Kit given, Diagnostics *diagnostics);

/* Whether `node` is one of the role's commands, or stands in one. */
bool role_commands(const Role *role, const Node *node);

/* The role with that id, or NULL. */
const Role *kit_role(const Kit *kit, const char *id);

/* The section, rule, table, list of modifiers, map, side, formation, unit or deck with that id, or
 * NULL. */
const Node *kit_element(const Kit *kit, const char *id);

/* Hints at the nearest id among the elements in `kinds`, or among all if that is NULL. */
void kit_hint_at_id(const Kit *kit, const char *typed, const char *kinds, Diagnostics *diagnostics);

/* As kit_element, for the id in an attribute of `node`; an unknown one is reported. */
const Node *kit_named_element(const Kit *kit, const Node *node, const char *attribute,
                              Diagnostics *diagnostics);

/* What everyone else has in place of `node`, if that is a secret house rule; otherwise NULL. */
const Node *kit_original(const Kit *kit, const Node *node);

/* The <show> elements that print `target`. */
Elements kit_shows(const Kit *kit, const Node *target);

/* What a scenario says of itself as a whole. The kit needs only its `title` filled in. */
NEVER_NULL const Game *game_read(Arena *arena, const Kit *kit, Diagnostics *diagnostics);

/* The colour in an attribute, or NULL. */
const Colour *colour_asked(Arena *arena, const Node *node, const char *attribute);

#endif
