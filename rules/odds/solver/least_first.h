/* Numbers that come out least first. All zeroes is an empty heap; free it with VECTOR_FREE. */
#ifndef RULES_ODDS_SOLVER_LEAST_FIRST_H
#define RULES_ODDS_SOLVER_LEAST_FIRST_H

#include "rules/odds/solver/budget.h"

typedef LIST(uint64_t) Heap;

void heap_push(Budget *budget, Heap *heap, uint64_t number);

/* The heap is not empty. */
uint64_t heap_pop(Heap *heap);

#endif
