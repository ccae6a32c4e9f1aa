/* The audience's cards and counters, one after another, for a page or for a picture. */
#ifndef GENERATOR_COMPOSE_PIECES_DEAL_H
#define GENERATOR_COMPOSE_PIECES_DEAL_H

#include "generator/compose/pieces/card.h"
#include "generator/compose/pieces/settings.h"
#include "rules/model/scenario.h"

typedef struct {
    const Node *node;
    const char *set;  /* the name of its side or deck; NULL for a marker */
    const char *name; /* as typed */
    int64_t copy;     /* from 1; 0 if it has no fellows */
    size_t part;      /* 0, or more on a card that takes up another's text */
    const Drawing *front;
    const Drawing *back; /* or NULL */
    bool round;
} Piece;

typedef struct {
    Arena *(*arena)(void *context); /* where to draw the next piece and its copies */
    bool (*take)(void *context, const Piece *piece); /* false to stop */
    void *context;
} Hand;

typedef struct {
    Workshop *workshop;
    const CardRequest *request; /* or NULL */
    CardSettings settings;
    Hand hand;
    bool backs_alike; /* text that overflows never takes a back */
} Dealer;

/* Whether the request leaves in any copy of that card; and that one copy. */
bool request_wants(const CardRequest *request, const char *name, const char *id, int64_t copies);
bool request_wants_copy(const CardRequest *request, const char *name, const char *id, int64_t copy);

/* Hands over one copy. If `paired`, its faces go back to back; one that is left over, or any that
 * is not paired, gets `back`, which may be NULL. */
bool deal_faces(const Dealer *dealer, Piece piece, Faces faces, const Drawing *back, bool paired);

/* Of units and brigades. */
int64_t force_cards_count(const Resolver *resolver, const CardRequest *request);
void force_cards_deal(const Dealer *dealer);

/* Whether a deck is one to print, for some audience or other. */
bool deck_prints(const Deck *deck);
int64_t deck_size(const Deck *deck, const CardRequest *request);
int64_t deck_cards_count(const Resolver *resolver, const Deck *deck, const CardRequest *request);
bool deck_cards_deal(const Dealer *dealer, const Deck *deck);
void deck_check(Resolver *resolver, const Deck *deck);
NEVER_NULL const char *deck_card_name(const DeckEntry *entry);

/* Of units and markers. */
int64_t counters_count(const Resolver *resolver, const CounterSettings *settings, bool *any_backs);
void counters_deal(Workshop *workshop, const CounterSettings *settings, Hand hand);
void counter_check(const Resolver *resolver, const Node *counter);

/* The width of a unit's counter: what is asked for, or else what the names need. */
double counters_size(Workshop *workshop, const CounterSettings *settings);

#endif
