/* Finds, for each place where play stops, the slots that something may yet read. Only those are
 * part of a state, which is what keeps the states few. */
#include "rules/odds/compile/instructions.h"

#include <stdlib.h>
#include <string.h>

#include "rules/model/evaluate.h"

enum {
    MOST_OFFERS = 16,  /* of a choice, to be followed one by one */
    MOST_FOLLOWED = 64 /* instructions after each */
};

typedef struct {
    Program *program;
    size_t words;   /* in a set of slots */
    uint64_t *sets; /* for each instruction, what is live before it; then two spare ones */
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

static void step_back(const Instruction *instruction, uint64_t *set) {
    for (size_t i = 0; i < instruction->writes.count; i++) {
        set[instruction->writes.items[i] / 64] &= ~bit_of(instruction->writes.items[i]);
    }
    for (size_t i = 0; i < instruction->reads.count; i++) {
        if (instruction->reads.items[i] >= 0) {
            set[instruction->reads.items[i] / 64] |= bit_of(instruction->reads.items[i]);
        }
    }
}

/* What is known just after a choice: its variable, and the latest test of that. */
typedef struct {
    Slot chosen, test; /* NO_SLOT once they hold something else */
    Value offer;
    bool holds;
} Known;

#define NO_SLOT INT32_MIN

static void learn(const Program *program, const Instruction *now, Known *known) {
    Value truth = {0};
    const bool tests = now->op == OP_BINARY && now->kind >= EXPR_EQUAL &&
                       now->kind <= EXPR_AT_MOST && now->a == known->chosen && now->b < 0 &&
                       operator_binary(now->kind, known->offer,
                                       program->constants.items[-1 - now->b], &truth, &(Fault){0});
    if (now->op == OP_RAISE || now->writes.count > 0) {
        known->chosen = now->out == known->chosen ? NO_SLOT : known->chosen;
        known->test = tests ? now->out : now->out == known->test ? NO_SLOT : known->test;
        known->holds = tests ? truth.number != 0 : known->holds;
    }
}

/* Adds what is live after a choice of that offer. Steps such as `if="s is Hard"` then go one way,
 * so that between them they may be sure to set a variable. */
static void add_after_offer(const Liveness *liveness, uint64_t *set, size_t choice, Value offer) {
    const Program *program = liveness->program;
    const Instruction *code = program->code.items;
    Known known = {(Slot)code[choice].step->variable, NO_SLOT, offer};
    const Instruction *way[MOST_FOLLOWED];
    size_t length = 0;
    size_t at = choice + 1;
    while (length < MOST_FOLLOWED) {
        const Instruction *now = &code[at];
        if ((now->op == OP_JUMP_IF || now->op == OP_JUMP_UNLESS) && now->a == known.test) {
            at = known.holds == (now->op == OP_JUMP_IF) ? now->jump : at + 1;
        } else if (now->op == OP_JUMP) {
            at = now->jump;
        } else if (now->op >= OP_MOVE && now->op <= OP_BINARY) {
            learn(program, now, &known);
            at++;
        } else {
            break;
        }
        way[length++] = now;
    }
    uint64_t *own = set_before(liveness, program->code.count + 1);
    memcpy(own, set_before(liveness, at), liveness->words * sizeof *own);
    while (length > 0) {
        step_back(way[--length], own);
    }
    add_set(liveness, set, program->code.count + 1);
}

static bool is_constant(const Expr *expr) {
    return expr->kind == EXPR_VALUE;
}

/* How many offers an option makes; or more than MOST_OFFERS, if that is not plain. */
static size_t count_offers(const Option *option) {
    if (!is_constant(option->first) || !option->last) {
        return is_constant(option->first) ? 1 : MOST_OFFERS + 1;
    }
    const Value first = option->first->value;
    const Value last = option->last->value;
    const uint64_t more = (uint64_t)last.number - (uint64_t)first.number;
    return is_constant(option->last) && !value_is_word(first) && !value_is_word(last) &&
                   first.number <= last.number && more < MOST_OFFERS
               ? (size_t)more + 1
               : MOST_OFFERS + 1;
}

/* False, having added nothing, unless the offers are few and fixed. */
static bool add_after_offers(const Liveness *liveness, uint64_t *set, size_t choice) {
    const Step *step = liveness->program->code.items[choice].step;
    size_t count = 0;
    for (size_t i = 0; i < step->options.count && count <= MOST_OFFERS; i++) {
        count += count_offers(&step->options.items[i]);
    }
    for (size_t i = 0; i < step->options.count && count <= MOST_OFFERS; i++) {
        const Option *option = &step->options.items[i];
        for (size_t j = 0; j < count_offers(option); j++) {
            Value offer = option->first->value;
            offer.number += (int64_t)j;
            add_after_offer(liveness, set, choice, offer);
        }
    }
    return count <= MOST_OFFERS;
}

/* Returns whether it changed. */
static bool update(const Liveness *liveness, size_t at) {
    const Instruction *instruction = &liveness->program->code.items[at];
    const Op op = instruction->op;
    const size_t bytes = liveness->words * sizeof(uint64_t);
    uint64_t *set = set_before(liveness, liveness->program->code.count);
    memset(set, 0, bytes);
    if (op_goes_on(op) && !(op == OP_CHOOSE && add_after_offers(liveness, set, at))) {
        add_set(liveness, set, at + 1);
    }
    if (instruction->jump != 0) {
        add_set(liveness, set, instruction->jump);
    }
    step_back(instruction, set);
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
    liveness.sets = memory_alloc(count + 2, liveness.words * sizeof(uint64_t));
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
