/* A set of slots is tried by giving each a slope of 1, and following the slopes through all that
 * can come after. Nothing but a sum, a copy or a comparison of equals may read a slope. */
#include "rules/odds/compile/instructions.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_LIVE = 8, /* every set of them is tried */
    STEEPEST = 16,
    UNKNOWN = INT8_MAX
};

#define MOST_WORK UINT64_C(20000000)

typedef struct {
    const Program *program;
    int8_t *slopes; /* by instruction, then slot: before it; and then a spare row */
    bool *seen, *due;
    uint64_t work;
} Shifter;

static int8_t *slopes_before(const Shifter *shifter, size_t at) {
    return &shifter->slopes[at * shifter->program->slot_count];
}

static int slope_in(const int8_t *slopes, Slot slot) {
    return slot < 0 ? 0 : slopes[slot];
}

/* UNKNOWN if the shift might change it in another way. */
static int slope_of_binary(ExprKind kind, int a, int b) {
    if (a == UNKNOWN || b == UNKNOWN) {
        return UNKNOWN;
    }
    if (kind == EXPR_ADD || kind == EXPR_SUBTRACT) {
        const int sum = kind == EXPR_ADD ? a + b : a - b;
        return abs(sum) <= STEEPEST ? sum : UNKNOWN;
    }
    if (a == b && (kind == EXPR_MIN || kind == EXPR_MAX)) {
        return a;
    }
    return a == b && (a == 0 || (kind >= EXPR_EQUAL && kind <= EXPR_AT_MOST)) ? 0 : UNKNOWN;
}

/* False if the shift might change what the instruction does. */
static bool carry_out(const Instruction *now, int8_t *slopes) {
    int slope = 0;
    if (now->op == OP_BINARY) {
        slope = slope_of_binary(now->kind, slope_in(slopes, now->a), slope_in(slopes, now->b));
    } else if (now->op == OP_MOVE) {
        slope = slope_in(slopes, now->a);
    } else if (now->op != OP_CHECK_SET) {
        for (size_t i = 0; i < now->reads.count; i++) {
            slope = slope_in(slopes, now->reads.items[i]) == 0 ? slope : UNKNOWN;
        }
    }
    for (size_t i = 0; i < now->writes.count; i++) {
        slopes[now->writes.items[i]] = (int8_t)slope;
    }
    return slope != UNKNOWN;
}

static void lead_to(Shifter *shifter, const int8_t *slopes, size_t at) {
    int8_t *there = slopes_before(shifter, at);
    for (size_t i = 0; i < shifter->program->slot_count; i++) {
        const int both = !shifter->seen[at] || there[i] == slopes[i] ? slopes[i] : UNKNOWN;
        shifter->due[at] |= !shifter->seen[at] || both != there[i];
        there[i] = (int8_t)both;
    }
    shifter->seen[at] = true;
    shifter->work += shifter->program->slot_count + WORK_STEP;
}

/* `set` has a bit for each slot that is live at the stop. */
static bool may_shift(Shifter *shifter, size_t stop, unsigned set) {
    const Program *program = shifter->program;
    const size_t count = program->code.count;
    const SlotList live = program->code.items[stop].live;
    int8_t *slopes = memset(slopes_before(shifter, count), 0, program->slot_count);
    memset(shifter->seen, 0, count * sizeof(bool));
    memset(shifter->due, 0, count * sizeof(bool));
    for (size_t i = 0; i < live.count; i++) {
        slopes[live.items[i]] = (int8_t)(set >> i & 1);
    }
    lead_to(shifter, slopes, stop);
    for (size_t at = stop, idle = 0; idle < count; at = (at + 1) % count, shifter->work++) {
        const Instruction *now = &program->code.items[at];
        idle = shifter->due[at] ? 0 : idle + 1;
        if (!shifter->due[at]) {
            continue;
        }
        shifter->due[at] = false;
        memcpy(slopes, slopes_before(shifter, at), program->slot_count);
        if (shifter->work > MOST_WORK || !carry_out(now, slopes)) {
            return false;
        }
        if (op_goes_on(now->op)) {
            lead_to(shifter, slopes, at + 1);
        }
        if (now->jump != 0) {
            lead_to(shifter, slopes, now->jump);
        }
    }
    return true;
}

static unsigned largest_set(Shifter *shifter, size_t stop) {
    const Instruction *now = &shifter->program->code.items[stop];
    unsigned best = 0;
    for (unsigned set = 1;
         now->live.count <= MOST_LIVE && set < 1U << now->live.count && shifter->work < MOST_WORK;
         set++) {
        if (__builtin_popcount(set) > __builtin_popcount(best | (best == 0)) &&
            may_shift(shifter, stop, set)) {
            best = set;
        }
    }
    return best;
}

void program_find_shifts(Program *program, Arena *arena, Budget *budget) {
    const size_t count = program->code.count;
    if ((uint64_t)count * program->slot_count > MOST_WORK) {
        return;
    }
    Shifter shifter = {program, memory_alloc(count + 1, program->slot_count),
                       memory_alloc(count, sizeof(bool)), memory_alloc(count, sizeof(bool))};
    for (size_t at = 0; at < count; at++) {
        Instruction *stop = &program->code.items[at];
        const unsigned set = largest_set(&shifter, at);
        for (size_t i = 0; set >> i != 0; i++) {
            if (set >> i & 1) {
                LIST_PUSH(arena, stop->shifts, stop->live.items[i]);
            }
        }
    }
    budget_spend(budget, shifter.work);
    free(shifter.slopes);
    free(shifter.seen);
    free(shifter.due);
}
