#include "rules/odds/rolls/kept_dice.h"

#include <stdlib.h>

typedef struct {
    int64_t before, count;
    Value face;
} Link;

int64_t kept_dice_add(Dealer *dealer, int64_t before, Value face, int64_t count) {
    const Link link = {before, count, face};
    dealer->budget->work += WORK_STEP;
    return (int64_t)keys_add(&dealer->kept, &link, sizeof link) + 1;
}

int faces_compare(const void *first, const void *second) {
    const Value *a = first;
    const Value *b = second;
    if (a->number != b->number) {
        return a->number > b->number ? -1 : 1;
    }
    return (a->word > b->word) - (a->word < b->word);
}

Value kept_value(Dealer *dealer, const Value *faces, size_t count) {
    if (count == 0) {
        return value_number(0);
    }
    Value *sorted = arena_copy(dealer->scratch, faces, count * sizeof *faces);
    qsort(sorted, count, sizeof *sorted, faces_compare);
    int64_t number = 0;
    for (size_t first = 0, next = 1; first < count; next++) {
        if (next == count || !value_equal(sorted[next], sorted[first])) {
            number = kept_dice_add(dealer, number, sorted[first], (int64_t)(next - first));
            first = next;
        }
    }
    return value_number(number);
}

const Hand *kept_dice(const Dealer *dealer, Arena *arena, Value number) {
    const Hand *lowest = NULL;
    const Hand **place = &lowest;
    for (int64_t at = number.number; at > 0;) {
        const Link *link = keys_at(&dealer->kept, (size_t)at - 1);
        Hand *hand = ARENA_NEW(arena, Hand);
        *hand = (Hand){NULL, link->face, link->count};
        *place = hand;
        place = &hand->before;
        at = link->before;
    }
    return lowest;
}
