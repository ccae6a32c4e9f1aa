/* A rule lowered to a few instructions, which work on numbered slots. The slots are the rule's
 * variables, then the counts of its decks, then working values. Constants have slots below 0. */
#ifndef RULES_ODDS_COMPILE_INSTRUCTIONS_H
#define RULES_ODDS_COMPILE_INSTRUCTIONS_H

#include "rules/odds/compile/card_classes.h"
#include "rules/odds/compile/endless_counts.h"

typedef int32_t Slot;
typedef LIST(Slot) SlotList;

typedef enum {
    /* Play stops at these, and is a state of the graph. They use `reads` and `writes`. */
    OP_START,
    /* The step's pool, or else the dice of `expr`; it first reads each count and sides. With a
     * `kind`, it gives whether their total compares so with `b`. */
    OP_ROLL,
    OP_CELL,   /* the dice in cell `a` of the table of `expr` */
    OP_DRAW,   /* `a` cards, for a draw or a deal */
    OP_CALL,   /* first reads the inputs */
    OP_CHOOSE, /* one of the step's options */
    OP_PASS,   /* goes back for another pass; stops only in a long run of passes with no dice */

    OP_MOVE,        /* out = a */
    OP_RAISE,       /* the same, where `out` is a counter and `a` has been added to it */
    OP_RESET,       /* the open count `out` has been set afresh */
    OP_CHECK_SET,   /* a */
    OP_CHECK_COUNT, /* a is a number from 0 to `limit` */
    OP_UNARY,       /* out = kind a */
    OP_BINARY,      /* out = a kind b */
    OP_LOOKUP,      /* out = table[a, b], and jumps; or else out = which cell of dice */
    OP_RATIO,       /* out = the heading for a to b, shifted by c */
    OP_READ,        /* as OP_ROLL, but of dice that were kept, so that it goes only one way */
    OP_JUMP,
    OP_JUMP_IF, /* a */
    OP_JUMP_UNLESS,
    OP_RESULT, /* a, marked if b; choices weigh c */
    OP_FALL_OFF
} Op;

/* A <repeat times>. */
typedef struct Loop {
    const Step *step;
    Slot passes; /* how many more it may make */
    const struct Loop *outer;
} Loop;

typedef struct {
    Op op;
    ExprKind kind;
    Slot out, a, b, c;
    uint32_t jump; /* where to, or 0 */
    Limit limit;
    bool watches;      /* it may look up the watched cell; a roll then has one more value */
    bool sees_decks;   /* it works out an expression with `left` in it */
    bool tracked;      /* it matters later which cards were drawn */
    bool last;         /* a call whose result is the rule's, so that play may go on in the callee */
    bool carries;      /* the result has the open count in it */
    bool weighs_count; /* so has what choices weigh */
    bool hides;        /* a choice that the next is made without seeing */
    const Step *answers;   /* of that next choice: the hidden one; else NULL */
    const int64_t *enough; /* of a call or a roll, or NULL: all from here up come to the same */
    bool *reached;         /* the marks of the table's cells; NULL for a statistic */
    Span span;
    const Step *step;
    const Loop *loop; /* the innermost round it, or NULL */
    const Expr *expr;
    SlotList reads, writes;
    SlotList live;   /* where play stops: the slots that something may yet read */
    SlotList shifts; /* of those: adding one number to them all would change nothing that follows */
} Instruction;

typedef struct {
    const Classes *classes;
    Slot first; /* of its counts, one for each class */
} DeckSlots;

typedef struct {
    Variant variant;
    LIST(Instruction) code;
    ValueList constants; /* the first is slot -1 */
    size_t slot_count;
    DeckSlots *decks;
    Slot watch;    /* with a watched table: which cell, until it is looked up and this is -1 */
    Slot pick;     /* which open count play follows */
    bool hands_on; /* it has a call that is `last` */
    bool decided_exactly; /* it hides a choice, or its endings say who keeps the open count */
    bool *keeps_dice;     /* by variable: it holds a kept pool */
    uint32_t *choices;    /* by the index of a <choose>: its instruction */
    Counters counters;
} Program;

static inline bool op_stops(Op op) {
    return op <= OP_PASS;
}

/* Whether the next instruction may follow it. */
static inline bool op_goes_on(Op op) {
    return op != OP_JUMP && op != OP_PASS && op != OP_RESULT && op != OP_FALL_OFF;
}

static inline bool stop_compares(const Instruction *stop) {
    return stop->kind != EXPR_VALUE;
}

/* The dice that a roll rolls; NULL if they are the plain dice of its `expr`. */
static inline const Step *stop_roll(const Instruction *stop) {
    return stop->expr ? stop->expr->roll : stop->step;
}

static inline size_t deck_class_count(const DeckSlots *deck) {
    return deck->classes->samples.count;
}

/* The first open count that is still kept out of the states; or NULL. */
static inline Counter *program_open_count(const Program *program) {
    for (size_t i = 0; i < program->counters.open_count; i++) {
        if (program->counters.open[i]->folded) {
            return program->counters.open[i];
        }
    }
    return NULL;
}

/* NULL once the budget is spent. */
Program *program_lower(Arena *arena, Variant variant, bool fast_paths, Reached *reached,
                       Budget *budget);

/* Fills in `live` and `tracked`. */
bool program_find_live(Program *program, Arena *arena, Budget *budget);

/* After that: fills in `shifts`, as far as a fixed amount of work goes. */
void program_find_shifts(Program *program, Arena *arena, Budget *budget);

#endif
