#include "rules/odds/states/reached_cells.h"

static bool *marks_of(Reached *reached, const void *owner, size_t count) {
    void **marks = hash_slot(&reached->marks, &owner, sizeof owner);
    if (!*marks) {
        *marks = ARENA_ARRAY(reached->marks.arena, bool, count);
    }
    return *marks;
}

bool *reached_cells(Reached *reached, const Table *table) {
    return marks_of(reached, table, table->rows.count * table->columns.count);
}

bool *reached_outcomes(Reached *reached, const Rule *rule) {
    return marks_of(reached, rule, rule->outcomes.count);
}
