/* Where cards come from: the forces and the decks. Labels come as cards do. */
#ifndef GENERATOR_RESOLVE_PIECES_CARD_SOURCES_H
#define GENERATOR_RESOLVE_PIECES_CARD_SOURCES_H

#include "generator/resolve/pieces/piece_settings.h"
#include "rules/model/scenario.h"

typedef struct {
    Resolver *lasting; /* for whatever a resolver remembers: pictures, odds, anchors */
    Resolver passing;  /* a copy of it, with the arena of the card at hand */
    Hash start_hexes;  /* by unit, where <troops> puts it; filled when first asked for */
} CardResolver;

/* What `node` holds, as a part of that kind. */
void card_add_words(CardResolver *resolver, CardParts *parts, CardPartKind kind, const Node *node);
void card_add_odds(CardResolver *resolver, CardParts *parts, const Node *odds);

/* Adds the one of `traits` that `which` names: stats, weapons, notes or odds; or, for NULL, all. */
void card_add_traits(CardResolver *resolver, CardParts *parts, const Traits *traits,
                     const char *which);

/* The figures of `unit`, which may be NULL, and then the <boxes>. */
void card_add_tallies(const Resolver *resolver, CardContent *card, const Unit *unit,
                      const Traits *traits);

CardRow card_row(const Resolver *resolver, int64_t count, const char *name, const Node *node);

/* The author's own design for a unit's card; NULL for the house design. */
const Node *layout_of(const Resolver *resolver, const Unit *unit);

typedef struct {
    Statistics columns; /* as typed */
    size_t fullest;     /* the most statistics that one of its cards has */
    StatGrid grid;
} GridDraft;

/* Those of one side or deck. Start with all zeroes, add every card, and finish. */
typedef struct {
    LIST(GridDraft) drafts;
    bool small;
} StatGrids;

void grids_add(Arena *arena, StatGrids *grids, const Traits *traits);
void grids_finish(const Resolver *resolver, StatGrids *grids);

/* NULL if none has all those statistics. */
const StatGrid *grids_find(const StatGrids *grids, const StatList *stats);

typedef struct {
    const Node *node;
    const char *name, *id;
    int64_t copies;
    const Traits *traits;
    const Unit *unit; /* one of these two is NULL */
    const Formation *formation;
} CardSubject;

/* A walk through the formations and units that have cards, in the order of the file. */
typedef struct {
    const Forces *forces;
    const Node *settings; /* <cards>, or NULL */
    const Side *side;
    CardSubject at;
    size_t sides, members;
} ForceWalk;

/* `settings` is <cards>, or NULL. */
bool unit_has_card(const Node *settings, const Unit *unit);

ForceWalk force_walk(const Resolver *resolver);
bool force_walk_next(ForceWalk *walk);

/* How many cards the audience gets, counting no further than `most`; and those cards. */
int64_t force_cards_count(const Resolver *resolver, int64_t most);
CardSet force_cards(Resolver *resolver);

/* How many labels there are in all, or in the audience's own file; and those of one <labels> there.
 */
int64_t labels_count(const Resolver *resolver, bool issued);
CardSet unit_labels(Resolver *resolver, const Node *settings);
void labels_check(const Resolver *resolver);

/* Whether a deck is one to print, for some audience or other. */
bool deck_prints(const Deck *deck);
int64_t deck_size(const Deck *deck, StringList names);
NEVER_NULL const char *deck_card_name(const DeckEntry *entry);
void deck_check(const Resolver *resolver, const Deck *deck);
CardSet deck_cards(Resolver *resolver, const Deck *deck);

#endif
