/* Any bytes as a scenario, taken all the way: rules checked and solved, and every PDF made.
 * Half of the mutations keep the XML well formed, or few inputs would get past the reader. */
#include <string.h>

#include "generator/press/press.h"
#include "rules/base/text.h"
#include "rules/model/schema.h"
#include "tests/support/test.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    Diagnostics diagnostics = {.arena = arena};
    ReadOptions options = {limits_standard(), test_host()};
    options.limits.most[LIMIT_STATES] = 3000;
    options.limits.most[LIMIT_PASSES] = 300;
    options.limits.most[LIMIT_DICE] = 60;
    options.limits.most[LIMIT_FACES] = 200;
    options.limits.most[LIMIT_SECONDS] = 1;
    options.limits.most[LIMIT_COMBINATIONS] = 300;
    options.limits.most[LIMIT_COPIES] = 200;
    options.limits.most[LIMIT_PAGES] = 40;
    const PressInput input = {"docs/fuzz.xml", {(const char *)data, size}};
    const PrintOptions print = {size & 1 ? PAPER_A4 : PAPER_LETTER, size & 2, size & 4};
    press_build(arena, &input, 1, &(PressOptions){options, print}, &diagnostics);
    Buffer messages = {.arena = arena};
    diagnostics_format(&diagnostics, false, &messages);
    arena_free(arena);
    return 0;
}

static size_t pick(uint64_t *luck, size_t count) {
    *luck = hash_bytes(luck, sizeof *luck) + 1;
    return (size_t)(*luck % count);
}

/* One of the places where `mark` stands, or NULL. */
static const char *pick_place(uint64_t *luck, const char *text, const char *mark) {
    const char *place = strstr(text + pick(luck, strlen(text) + 1), mark);
    return place ? place : strstr(text, mark);
}

static const char *pick_value(Arena *arena, uint64_t *luck, const char *text, const char *choices) {
    const StringList edges = text_split(
        arena, choices
                   ? choices
                   : "0 1 2 3 -1 7 40 199 1000000 9223372036854775807 -9223372036854775808 0..0 "
                     "1..60 d6 0mm 0.01mm 3mm 9in 900in 0.001 yes no gm none #fff ⚁");
    const char *other = pick_place(luck, text, "=\"");
    if (other && !choices && pick(luck, 2) == 0) {
        return arena_copy(arena, other + 2, strcspn(other + 2, "\""));
    }
    return pick(luck, 20) == 0 ? "" : edges.items[pick(luck, edges.count)];
}

static const AttributeSchema *pick_attribute(uint64_t *luck, const char *name) {
    const ElementSchema *element = schema_element(name);
    size_t count = 0;
    while (element && schema_attribute_at(element, count)) {
        count++;
    }
    return count > 0 ? schema_attribute_at(element, pick(luck, count)) : NULL;
}

static const char *splice(Arena *arena, const char *text, const char *at, size_t cut,
                          const char *fresh) {
    return arena_printf(arena, "%.*s%s%s", (int)(at - text), text, fresh, at + cut);
}

/* Changes a value, adds an attribute, or moves or drops a line. */
static const char *edit(Arena *arena, uint64_t *luck, const char *text) {
    static const char *const marks[] = {"=\"", "=\"", "<", "\n"};
    const char *mark = marks[pick(luck, COUNT_OF(marks))];
    const char *at = pick_place(luck, text, mark);
    if (!at) {
        return text;
    }
    at += strlen(mark);
    if (*mark == '=') {
        return splice(arena, text, at, strcspn(at, "\""), pick_value(arena, luck, text, NULL));
    }
    if (*mark == '\n') {
        const char *line = pick_place(luck, text, "\n");
        return pick(luck, 2) == 0 || !line
                   ? splice(arena, text, at, strcspn(at, "\n"), "")
                   : splice(arena, text, at, 0,
                            arena_copy(arena, line + 1, strcspn(line + 1, "\n")));
    }
    const size_t length = strcspn(at, " />");
    const AttributeSchema *attribute = pick_attribute(luck, arena_copy(arena, at, length));
    return !attribute ? text
                      : splice(arena, text, at + length, 0,
                               arena_printf(arena, " %s=\"%s\"", attribute->name,
                                            pick_value(arena, luck, text, attribute->choices)));
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    if (seed % 2 == 0) {
        return LLVMFuzzerMutate(data, size, most);
    }
    Arena *arena = arena_new();
    uint64_t luck = seed;
    const char *edited = edit(arena, &luck, arena_copy(arena, data, size));
    const size_t length = strnlen(edited, most);
    memcpy(data, edited, length);
    arena_free(arena);
    return length;
}
