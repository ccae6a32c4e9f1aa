#include "generator/read/fresh_id.h"

#include "rules/base/text.h"
#include "rules/model/value.h"

const char *fresh_id(Arena *arena, Hash *taken, const char *name, const char *kind) {
    Buffer id = {.arena = arena};
    bool has_gap = false;
    for (const char *at = text_fold(arena, name); *at;) {
        const uint32_t character = text_next(&at);
        const bool is_digit = text_is_digit(character);
        if (!is_digit && !text_is_letter(character)) {
            has_gap = id.length > 0;
            continue;
        }
        buffer_printf(&id, "%s%s", id.length == 0 && is_digit ? kind : "",
                      has_gap || (id.length == 0 && is_digit) ? "_" : "");
        buffer_add_code_point(&id, character);
        has_gap = false;
    }
    const char *const text = buffer_text(&id);
    if (id.length == 0 || word_is_reserved(text) || text_lists("d gm", text)) {
        buffer_printf(&id, "%s%s", id.length > 0 ? "_" : "", kind);
    }
    while (hash_get_string(taken, buffer_text(&id))) {
        buffer_printf(&id, "_%zu", taken->count + 1);
    }
    *hash_slot_string(taken, buffer_text(&id)) = taken;
    return buffer_text(&id);
}
