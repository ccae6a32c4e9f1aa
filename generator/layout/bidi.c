/* Unicode's bidirectional algorithm for one line, without explicit embeddings. */
#include "generator/layout/line.h"

static Direction direction_of(const LinePart *part) {
    return part->shape ? part->shape->direction : DIRECTION_NEUTRAL;
}

/* A number counts as the letters before it do, but always reads from left to right. */
static void set_levels(LinePart *parts, size_t count, bool backwards) {
    const int forward_level = backwards ? 2 : 0;
    bool after_backward = backwards;
    size_t neutrals = 0;
    for (size_t i = 0; i <= count; i++) {
        const Direction direction = i < count ? direction_of(&parts[i]) : DIRECTION_NEUTRAL;
        if (i < count && direction == DIRECTION_NEUTRAL) {
            neutrals++;
            continue;
        }
        bool backward = direction == DIRECTION_NUMBER ? after_backward : backwards;
        if (direction == DIRECTION_LEFT_TO_RIGHT || direction == DIRECTION_RIGHT_TO_LEFT) {
            backward = direction == DIRECTION_RIGHT_TO_LEFT;
        }
        const bool between = backward == after_backward ? backward : backwards;
        for (; neutrals > 0; neutrals--) {
            parts[i - neutrals].level = between ? 1 : forward_level;
        }
        if (i < count) {
            const int backward_level = direction == DIRECTION_NUMBER ? 2 : 1;
            parts[i].level = backward ? backward_level : forward_level;
        }
        after_backward = backward;
    }
}

static void reverse(LinePart *first, LinePart *last) {
    for (; first < last; first++, last--) {
        const LinePart part = *first;
        *first = *last;
        *last = part;
    }
}

void bidi_reorder(LinePart *parts, size_t count, bool backwards) {
    set_levels(parts, count, backwards);
    for (int level = 2; level >= 1; level--) {
        for (size_t from = 0; from < count; from++) {
            size_t to = from;
            while (to < count && parts[to].level >= level) {
                to++;
            }
            if (to > from) {
                reverse(&parts[from], &parts[to - 1]);
            }
            from = to;
        }
    }
}
