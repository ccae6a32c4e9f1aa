#include "rules/odds/solver/least_first.h"

void heap_push(Budget *budget, Heap *heap, uint64_t number) {
    VECTOR_RESERVE(budget, *heap, heap->count + 1);
    size_t at = heap->count++;
    for (; at > 0 && heap->items[(at - 1) / 2] > number; at = (at - 1) / 2) {
        heap->items[at] = heap->items[(at - 1) / 2];
    }
    heap->items[at] = number;
}

uint64_t heap_pop(Heap *heap) {
    const uint64_t least = heap->items[0];
    const uint64_t moved = heap->items[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; child = 2 * at + 1) {
        if (child + 1 < heap->count && heap->items[child + 1] < heap->items[child]) {
            child++;
        }
        if (moved <= heap->items[child]) {
            break;
        }
        heap->items[at] = heap->items[child];
        at = child;
    }
    heap->items[at] = moved;
    return least;
}
