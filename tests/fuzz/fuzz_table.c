/* Any bytes as the text of a table. In a sound one, each key must find its own row or column. */
#include <stdlib.h>

#include "rules/model/scenario.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void find_own_keys(const Axis *axis) {
    for (size_t i = 0; i < axis->count; i++) {
        const Key *key = &axis->keys[i];
        size_t low = SIZE_MAX;
        size_t high = SIZE_MAX;
        axis_find(axis, (Value){key->low, key->word.word}, &low);
        axis_find(axis, (Value){key->high, key->word.word}, &high);
        if (key->kind != KEY_TEXT && (low != i || high != i)) {
            abort();
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    Diagnostics diagnostics = {.arena = arena};
    Node *node = node_add(arena, NULL, "table", (Span){0});
    node_set(arena, node, "id", (Text){"t"});
    node_add_text(arena, node, source_text(arena, "fuzz", arena_copy(arena, data, size)));
    const Table *table = table_parse(arena, node, &(Scenario){0}, &diagnostics);
    if (!table->broken) {
        find_own_keys(&table->rows);
        find_own_keys(&table->columns);
    }
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < table->rows.count * table->columns.count; i++) {
        buffer_add_string(&out, table->cells[i].text.string);
    }
    diagnostics_format(&diagnostics, false, &out);
    arena_free(arena);
    return 0;
}
