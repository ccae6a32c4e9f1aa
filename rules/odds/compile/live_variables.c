/* Finds, for each place where play stops, the slots that something may yet read. Only those are
 * part of a state, which is what keeps the states few. */
#include "rules/odds/compile/instructions.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Program *program;
    size_t words;   /* in a set of slots */
    uint64_t *sets; /* for each instruction, what is live before it; then a spare one */
} Liveness;

static uint64_t *set_before(const Liveness *liveness, size_t instruction) {
    return &liveness->sets[instruction * liveness->words];
}

static void add_set(const Liveness *liveness, uint64_t *set, size_t instruction) {
    for (size_t i = 0; i < liveness->words; i++) {
        set[i] |= set_before(liveness, instruction)[i];
    }
}

static uint64_t bit_of(Slot slot) {
    return (uint64_t)1 << (slot % 64);
}

/* Returns whether it changed. */
static bool update(const Liveness *liveness, size_t at) {
    const Instruction *instruction = &liveness->program->code.items[at];
    const Op op = instruction->op;
    const size_t bytes = liveness->words * sizeof(uint64_t);
    uint64_t *set = set_before(liveness, liveness->program->code.count);
    memset(set, 0, bytes);
    if (op != OP_JUMP && op != OP_PASS && op != OP_RESULT && op != OP_FALL_OFF) {
        add_set(liveness, set, at + 1);
    }
    if (instruction->jump != 0) {
        add_set(liveness, set, instruction->jump);
    }
    for (size_t i = 0; i < instruction->writes.count; i++) {
        set[instruction->writes.items[i] / 64] &= ~bit_of(instruction->writes.items[i]);
    }
    for (size_t i = 0; i < instruction->reads.count; i++) {
        if (instruction->reads.items[i] >= 0) {
            set[instruction->reads.items[i] / 64] |= bit_of(instruction->reads.items[i]);
        }
    }
    const bool changed = memcmp(set, set_before(liveness, at), bytes) != 0;
    memcpy(set_before(liveness, at), set, bytes);
    return changed;
}

static void record(const Liveness *liveness, Arena *arena, size_t at) {
    Instruction *instruction = &liveness->program->code.items[at];
    for (size_t i = 0; i < liveness->words; i++) {
        for (uint64_t bits = set_before(liveness, at)[i]; bits != 0; bits &= bits - 1) {
            LIST_PUSH(arena, instruction->live, (Slot)(i * 64) + __builtin_ctzll(bits));
        }
    }
    if (instruction->op == OP_DRAW) {
        const DeckSlots *deck = &liveness->program->decks[instruction->step->deck];
        instruction->tracked = instruction->step->kind == STEP_DEAL;
        for (Slot slot = deck->first; (size_t)(slot - deck->first) < deck_class_count(deck);
             slot++) {
            instruction->tracked |= (set_before(liveness, at + 1)[slot / 64] & bit_of(slot)) != 0;
        }
    }
}

bool program_find_live(Program *program, Arena *arena, Budget *budget) {
    const size_t count = program->code.count;
    Liveness liveness = {program, program->slot_count / 64 + 1};
    if (!budget_has_room(budget, count, liveness.words * sizeof(uint64_t))) {
        return false;
    }
    liveness.sets = memory_alloc(count + 1, liveness.words * sizeof(uint64_t));
    for (bool changed = true; changed && budget_spend(budget, count * (20 + liveness.words));) {
        changed = false;
        for (size_t at = count; at-- > 0;) {
            changed |= update(&liveness, at);
        }
    }
    for (size_t at = 0; at < count && !budget->spent; at++) {
        if (op_stops(program->code.items[at].op)) {
            record(&liveness, arena, at);
            budget_spend(budget, WORK_STEP * program->code.items[at].live.count);
        }
    }
    free(liveness.sets);
    return !budget->spent;
}
