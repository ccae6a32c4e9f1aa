#include "rules/odds/states/ceilings.h"

#include <stdlib.h>

#define NO_CEILING INT64_MAX

static bool has_slot(const SlotList *slots, Slot slot) {
    for (size_t i = 0; i < slots->count; i++) {
        if (slots->items[i] == slot) {
            return true;
        }
    }
    return false;
}

/* The ceiling that an instruction's own reading of a slot allows. */
static int64_t own_ceiling(const Program *program, const Instruction *now, Slot slot) {
    if (now->op == OP_CHECK_SET || !has_slot(&now->reads, slot)) {
        return 0;
    }
    const Slot other = now->a == slot ? now->b : now->a;
    if (now->op != OP_BINARY || now->kind < EXPR_EQUAL || now->kind > EXPR_AT_MOST || other >= 0) {
        return NO_CEILING;
    }
    const int64_t constant = program->constants.items[-1 - other].number;
    return constant < NO_CEILING ? constant + 1 : NO_CEILING;
}

static int64_t higher(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* Returns whether any rose. */
static bool raise_ceilings(const Program *program, Slot slot, int64_t *ceilings) {
    bool rose = false;
    for (size_t at = program->code.count; at-- > 0;) {
        const Instruction *now = &program->code.items[at];
        int64_t ceiling = own_ceiling(program, now, slot);
        if (!has_slot(&now->writes, slot)) {
            ceiling = higher(ceiling, op_goes_on(now->op) ? ceilings[at + 1] : 0);
            ceiling = higher(ceiling, now->jump != 0 ? ceilings[now->jump] : 0);
        }
        rose |= ceiling > ceilings[at];
        ceilings[at] = higher(ceiling, ceilings[at]);
    }
    return rose;
}

const Ceilings *ceilings_find(Arena *arena, const Program *program, Budget *budget) {
    const size_t count = program->code.count;
    Ceilings *found = ARENA_ARRAY(arena, Ceilings, count);
    for (Slot slot = 0; (size_t)slot < program->variant.rule->variables.count; slot++) {
        if (program->counters.of_variable[slot] || budget->spent) {
            continue;
        }
        int64_t *ceilings = memory_alloc(count, sizeof *ceilings);
        while (raise_ceilings(program, slot, ceilings) && budget_spend(budget, 20 * count)) {
        }
        for (size_t at = 0; at < count && budget_spend(budget, 20); at++) {
            if (ceilings[at] != NO_CEILING && has_slot(&program->code.items[at].live, slot)) {
                LIST_PUSH(arena, found[at], (Ceiling){slot, ceilings[at]});
            }
        }
        free(ceilings);
    }
    return found;
}
