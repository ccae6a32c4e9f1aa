/* Writes the instructions of a program, and lowers expressions to them. */
#ifndef RULES_ODDS_COMPILE_INSTRUCTION_WRITER_H
#define RULES_ODDS_COMPILE_INSTRUCTION_WRITER_H

#include "rules/odds/compile/instructions.h"

/* A place to jump to, numbered from 1. */
typedef uint32_t Label;

#define ANY_SLOT INT32_MAX

typedef struct {
    Arena *arena;
    Program *program;
    Reached *reached;
    Budget *budget;
    const Step *step;
    const Loop *loop;
    bool fast_paths;
    Slot free;   /* working slots are taken and given back as a stack */
    Slot result; /* what `given` and `of` see as `result` */
    IndexList labels;
    bool *is_set;     /* variables that are certainly set here... */
    IndexList shown;  /* ...in the order that they became so */
    Instruction lost; /* written to once the budget is spent */
} Emitter;

/* Adds an instruction, which is good until the next. Fills in its step, and what it reads and
 * writes if it does not stop. */
NEVER_NULL Instruction *emit(Emitter *emitter, Instruction instruction);

Slot emit_number(Emitter *emitter, int64_t number);
Slot emit_slots(Emitter *emitter, size_t count);
Label emit_label(Emitter *emitter);
void emit_place(Emitter *emitter, Label label);
void emit_move(Emitter *emitter, Slot out, Slot from);
void emit_binary(Emitter *emitter, ExprKind kind, Slot out, Slot a, Slot b, Span span);

/* Notes that a variable is now set, so that it needs no check. */
void emit_note_set(Emitter *emitter, size_t variable);

/* Adds the counts of a deck to a list of slots. */
void emit_list_deck(Emitter *emitter, size_t deck, SlotList *slots);

/* Works out the count and sides of some dice, and lists their slots. */
void emit_list_dice(Emitter *emitter, const Expr *dice, SlotList *slots);

/* The slot that holds the value: `wanted`, unless that is ANY_SLOT. */
Slot emit_expression(Emitter *emitter, const Expr *expr, Slot wanted);

/* Jumps if the truth of a condition is `when`. */
void emit_branch(Emitter *emitter, const Expr *test, bool when, Label label);

#endif
