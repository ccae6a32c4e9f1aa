#include "rules/odds/rolls/face_by_face.h"

void dealer_init(Dealer *dealer, Arena *arena, Budget *budget) {
    const Bag empty = {.keys.budget = budget};
    *dealer = (Dealer){
        budget, arena_child(arena), arena_child(arena), empty, empty, empty, empty.keys, true};
}

void dealer_free(Dealer *dealer) {
    bag_free(&dealer->now);
    bag_free(&dealer->next);
    bag_free(&dealer->done);
    keys_free(&dealer->kept);
    arena_clear(dealer->scratch);
    arena_clear(dealer->moves);
}

const Spread *hand_spread(const Request *request, const Card *const *samples, const Value *counts,
                          size_t class_count, int64_t wanted) {
    Arena *scratch = request->dealer->scratch;
    arena_clear(scratch);
    Kind *kinds = ARENA_ARRAY(scratch, Kind, class_count);
    Window *windows = ARENA_ARRAY(scratch, Window, request->reading_count);
    Sharing sharing = {kinds, 0, &wanted, 1, windows};
    for (size_t i = 0; i < class_count; i++) {
        if (counts[i].number > 0) {
            kinds[sharing.kind_count++] =
                (Kind){value_number((int64_t)i), samples[i], .copies = (uint64_t)counts[i].number};
        }
    }
    for (size_t i = 0; i < request->reading_count; i++) {
        windows[i] = (Window){0, wanted};
    }
    share_begin(request);
    return share_out(request, &sharing, weight_one()) ? share_finish(request) : NULL;
}
