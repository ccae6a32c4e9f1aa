#include "rules/odds/bounded/circle_sums.h"

enum {
    FIRST_TURN = 40, /* passes' worth of work */
    LEAST_TURN = 200000,
    PASSES_SHARE = 2 /* times what elimination has from then on */
};

void circle_clear(Circle *circle) {
    Links *links = &circle->links;
    links->starts.count = links->ways.count = links->leaks.count = 0;
    VECTOR_PUSH(links->budget, links->starts, 0);
    circle->elimination.begun = false;
}

void circle_free(Circle *circle) {
    Budget *budget = circle->links.budget;
    elimination_free(&circle->elimination, budget);
    VECTOR_FREE(budget, circle->links.starts);
    VECTOR_FREE(budget, circle->links.ways);
    VECTOR_FREE(budget, circle->links.leaks);
    passes_free(&circle->passes, budget);
}

void circle_add_state(Circle *circle) {
    Links *links = &circle->links;
    VECTOR_PUSH(links->budget, links->starts, (uint32_t)links->ways.count);
    VECTOR_PUSH(links->budget, links->leaks, (Amount){0});
}

bool circle_solve(Circle *circle, Direction direction, Amount *amounts) {
    const Links *links = &circle->links;
    const uint64_t pass_work = WORK_PRODUCT * (links->ways.count + links->leaks.count);
    if (!circle->elimination.begun) {
        circle->owed = FIRST_TURN * pass_work + LEAST_TURN;
    }
    for (bool first = true;; first = false) {
        const uint64_t before = links->budget->work;
        if (elimination_go_on(&circle->elimination, links, circle->owed)) {
            return elimination_solve(&circle->elimination, links->budget, direction, amounts);
        }
        const uint64_t done = links->budget->work - before;
        circle->owed = (circle->owed > done ? circle->owed - done : 0) + pass_work / PASSES_SHARE;
        if (!budget_spend(links->budget, pass_work)) {
            return false;
        }
        if (first) {
            passes_begin(&circle->passes, links, direction, amounts);
        }
        if (passes_go_on(&circle->passes, links, amounts)) {
            return true;
        }
    }
}
