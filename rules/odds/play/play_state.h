/* What the parts of the player share. A function that fails leaves its fault in the ending. */
#ifndef RULES_ODDS_PLAY_PLAY_STATE_H
#define RULES_ODDS_PLAY_PLAY_STATE_H

#include "rules/odds/play/play.h"

typedef LIST(RolledDie) DiceList;

/* One call of a rule. */
typedef struct Frame Frame;
struct Frame {
    Player *player;
    const Frame *caller;
    const Rule *rule;
    const Step *step;
    size_t depth, height;
    Value *inputs, *variables;
    const Value *snapshot; /* of the variables, for the trace; NULL after one changes */
    DiceList *kept; /* by variable: the dice of a pool. The variable holds only their number. */
    ValueList *kept_faces; /* the same, highest first, as a Position has them */
    Arena *room;           /* which lasts as long as the call */
    int64_t *passes_left;
    int64_t *cards_left;
    int64_t **cards;
    Scope scope;
    Fault *fault;
    bool ended;
};

struct Player {
    Arena *arena;
    Luck luck;
    const Limits *limits;
    PlayOptions options;
    Ending *ending;
    size_t trace_size;

    int64_t deadline; /* by the host's clock */
    size_t work;      /* since the clock was last read */

    LIST(Arena *) rooms; /* for the frame at each depth */
    uint64_t memory;     /* that those in use have taken */
    ValueList stack;     /* operands that wait while others are worked out */

    /* Nothing is called while these are in use, so all frames can share them. */
    DiceList pool, sorted, fresh, replaced;
    LIST(size_t) firsts; /* for each die of the pool, the first die of its explosion */
    LIST(const Card *) hand;
    ValueSet offers;
};

bool frame_fail(Frame *frame, Fault fault);
bool frame_within(Frame *frame, Limit limit, int64_t amount, Span span);

/* Counts work against the time allowed. */
bool frame_work(Frame *frame, size_t amount);

void frame_set(Frame *frame, size_t variable, Value value);

/* Adds an event to the trace, if there is one, with copies of the lists that it points to. */
void frame_tell(Frame *frame, Event event);

void frame_tell_dice(Frame *frame, Event event, DiceList dice);

/* The frame's scope, for what may roll nothing. */
Scope frame_still(const Frame *frame);

/* An EXPR_DICE or an EXPR_ROLL. */
bool play_dice(Frame *frame, const Expr *expr, Value *total);
bool play_roll(Frame *frame, const Step *step);

/* Takes those dice out of the player's pool. */
bool play_drop(Frame *frame, Portion portion);

/* Reads the player's pool, and pushes the value. `expr` is the EXPR_ROLL that it ends, or NULL. */
bool play_reading(Frame *frame, const Reading *reading, const Expr *expr);

/* Adds the next of `count` values to a sum. One alone may be a word. */
bool play_add(Frame *frame, Value value, size_t count, Span span, Value *sum);

/* Adds the next of `count` dice or cards, as `each` reads it in `scope`, to a reading's sum. */
bool play_add_reading(Frame *frame, const Expr *each, const Scope *scope, size_t count, Value *sum);

/* Sets the variables of a step's readings from the top of the stack, and takes those off. */
void play_keep_readings(Frame *frame, const Step *step);

bool play_shuffle(Frame *frame, size_t deck);
bool play_draw(Frame *frame, const Step *step);

#endif
