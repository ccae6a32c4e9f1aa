/* What a card says: of a unit or a brigade, or to play with. */
#ifndef GENERATOR_DOCUMENT_CARDS_H
#define GENERATOR_DOCUMENT_CARDS_H

#include "generator/document/content.h"
#include "generator/document/symbol.h"

/* Whose a piece is, told by more than colour. */
typedef struct {
    bool coloured; /* otherwise the theme chooses */
    Colour colour;
    size_t edging; /* of its side, from 1, among SIDE_EDGINGS; 0 for no side */
} Marking;

typedef struct {
    Text name, value; /* the value's string is NULL for a blank to write in */
    bool is_dash;     /* it only says that there is nothing to say */
} Statistic;

typedef LIST(Statistic) Statistics;

/* A weapon, a model, or a unit of a brigade. */
typedef struct {
    const char *count; /* of more than one; or NULL */
    Text name;         /* empty for a blank */
    Statistics stats;
    LIST(Inlines) notes;
    const char *figures; /* of a unit: "20 figures", or empty */
} CardRow;

/* Rows with the same statistics. */
typedef struct {
    Span span;
    Text heading;
    bool own_heading; /* its author's, so it is printed even where there are no columns */
    LIST(CardRow) rows;
} CardTable;

/* Boxes to cross off. */
typedef struct {
    Text label;         /* its string is NULL for figures */
    const char *amount; /* "6", or "20 figures" */
    int64_t count;
    struct {
        const char *sign, *words;
        int64_t lost; /* the loss that reaches it; 0 if it is not marked */
    } thresholds[3];  /* the worst last */
} Tally;

typedef enum {
    CARD_NOTE,    /* text, as have the next three */
    CARD_SAYING,  /* the few words of a card to play with */
    CARD_HEADING, /* over a legend */
    CARD_LEGEND,
    CARD_STATS,
    CARD_WEAPONS, /* table, as has the list of a brigade's units */
    CARD_UNITS,
    CARD_ODDS, /* content, which lasts as long as the document; likewise prose */
    CARD_PROSE,
    CARD_EMBLEM, /* picture; or NULL for the card's symbol */
    CARD_BOXES   /* the card's tallies */
} CardPartKind;

typedef struct {
    CardPartKind kind;
    union {
        Inlines text;
        Statistics stats;
        const CardTable *table;
        const Content *content;
        const Image *picture;
    };
} CardPart;

typedef LIST(CardPart) CardParts;

typedef struct {
    bool said, pale;
    Colour colour;
} PanelColour;

/* A panel of an author's layout, as asked for. A length that is unsaid is NAN. */
typedef struct {
    Box box;
    double type_size;
    PanelColour fill, border, lettering;
    size_t font;          /* 0 for text, 1 for a heading, 2 for bold */
    size_t align, anchor; /* 0 for left or top, 1 for the middle, 2 for right or bottom */
    CardParts parts;
} CardPanel;

/* A card of a standard pack. The symbol of its CardContent is a court card's emblem. */
typedef struct {
    const char *suit;  /* Hearts, Diamonds, Clubs or Spades; NULL for a joker */
    int64_t pips;      /* 0 for a court card or a joker, which has a `name` */
    Text corner, name; /* "Q" and "Queen" */
} PackCard;

typedef struct {
    Span span;
    const char *set, *name; /* as typed, for the names of files: its side or deck, and its own */
    LIST(int64_t) copies;   /* the number of each to print; 0 for one that has no fellows */
    bool numbered;          /* the copies show their numbers */
    bool playing;           /* it is of a deck */
    Marking marking;
    Text title;                                             /* empty for a blank to write in */
    Text subtitle, owner, worth, back_title, back_subtitle; /* each may be empty */
    const char *continued; /* the subtitle of a face that takes up text that overflows */
    const Symbol *symbol;  /* or NULL */
    const Image *picture;  /* in place of the large symbol; or NULL */
    bool in_ranks;         /* several of the symbol may stand side by side */
    LIST(Tally) tallies;
    CardParts parts;
    const PackCard *pack; /* or NULL */
    bool own_layout;      /* then it has panels in place of parts */
    LIST(CardPanel) panels;
} CardContent;

#endif
