#include "generator/compose/pieces/deal.h"

#include <string.h>

#include "rules/base/text.h"

/* Whether `asked` is the name, or the name and a number from `first` to `last`: "Car 2". */
static bool asks_for(const char *asked, const char *name, int64_t first, int64_t last) {
    if (!name || text_equal_folded(asked, name)) {
        return name != NULL;
    }
    const char *space = strrchr(asked, ' ');
    int64_t number = 0;
    char stem[256] = "";
    if (!space || (size_t)(space - asked) >= sizeof stem || !text_to_integer(space, &number)) {
        return false;
    }
    memcpy(stem, asked, (size_t)(space - asked));
    return number >= first && number <= last && text_equal_folded(stem, name);
}

static bool wants_any(const CardRequest *request, const char *name, const char *id, int64_t first,
                      int64_t last) {
    if (!request || request->names.count == 0) {
        return true;
    }
    for (size_t i = 0; i < request->names.count; i++) {
        if (asks_for(request->names.items[i], name, first, last) ||
            asks_for(request->names.items[i], id, first, last)) {
            return true;
        }
    }
    return false;
}

bool request_wants(const CardRequest *request, const char *name, const char *id, int64_t copies) {
    return wants_any(request, name, id, 1, copies);
}

bool request_wants_copy(const CardRequest *request, const char *name, const char *id,
                        int64_t copy) {
    return wants_any(request, name, id, copy, copy);
}

bool deal_faces(const Dealer *dealer, Piece piece, Faces faces, const Drawing *back, bool paired) {
    paired = paired && !dealer->backs_alike;
    for (size_t i = 0; i < faces.count; i += paired ? 2 : 1, piece.part++) {
        piece.front = faces.items[i];
        piece.back = paired && i + 1 < faces.count ? faces.items[i + 1] : back;
        if (!dealer->hand.take(dealer->hand.context, &piece)) {
            return false;
        }
    }
    return dealer->workshop->overflow <= MOST_OVERFLOW;
}
