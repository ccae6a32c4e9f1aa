/* Text that runs both ways. FriBidi gives each character of a paragraph a level, which is odd if it
 * runs from right to left; HarfBuzz then mirrors the brackets. */
#include <fribidi.h>

#include "generator/layout/line.h"
#include "rules/base/text.h"

enum {
    FIRST_BACKWARDS = 0x590,
    LINE_SEPARATOR = 0x2028,
    OBJECT = 0xFFFC
};

bool direction_may_turn(uint32_t code_point) {
    const FriBidiCharType type =
        code_point < FIRST_BACKWARDS ? 0 : fribidi_get_bidi_type(code_point);
    return FRIBIDI_IS_RTL(type) || FRIBIDI_IS_ARABIC(type);
}

/* One for each character, for each chunk that is not text, and for each forced break. */
static const FriBidiLevel *find_levels(Arena *arena, Chunks chunks, FriBidiParType *base) {
    LIST(FriBidiChar) text = {0};
    for (const Chunk *chunk = chunks.items; chunk < chunks.items + chunks.count; chunk++) {
        if (chunk->shape) {
            const char *const end = chunk->shape->text + chunk->to;
            for (const char *at = chunk->shape->text + chunk->from; at < end;) {
                LIST_PUSH(arena, text, text_next(&at));
            }
        } else {
            LIST_PUSH(arena, text, OBJECT);
        }
        if (chunk->after == JOINT_FORCED) {
            LIST_PUSH(arena, text, LINE_SEPARATOR);
        }
    }
    const FriBidiStrIndex count = (FriBidiStrIndex)text.count;
    FriBidiCharType *types = ARENA_ARRAY(arena, FriBidiCharType, text.count);
    FriBidiBracketType *brackets = ARENA_ARRAY(arena, FriBidiBracketType, text.count);
    FriBidiLevel *levels = ARENA_ARRAY(arena, FriBidiLevel, text.count);
    fribidi_get_bidi_types(text.items, count, types);
    fribidi_get_bracket_types(text.items, count, types, brackets);
    if (!fribidi_get_par_embedding_levels_ex(types, brackets, count, base, levels)) {
        memory_exhausted();
    }
    return levels;
}

/* Adds a part of `chunk` for each stretch of one level, and returns the levels that follow. */
static const FriBidiLevel *add_levelled(Typesetter *typesetter, Chunk chunk,
                                        const FriBidiLevel *levels) {
    const char *const text = chunk.shape->text;
    for (const char *at = text + chunk.from; at < text + chunk.to;) {
        const uint32_t from = (uint32_t)(at - text);
        Chunk part = chunk;
        for (part.level = *levels; at < text + chunk.to && *levels == part.level; levels++) {
            text_next(&at);
        }
        part.shape = shaping_part(typesetter, chunk.shape, from, (uint32_t)(at - text), false,
                                  FRIBIDI_LEVEL_IS_RTL(part.level));
        part.from = 0;
        part.to = part.shape->length;
        part.width = part.shape->width * part.size;
        part.after = at < text + chunk.to ? JOINT_FIRM : chunk.after;
        part.report = chunk.report && from == chunk.from;
        LIST_PUSH(typesetter->arena, typesetter->chunks, part);
    }
    return levels;
}

void direction_resolve(Typesetter *typesetter) {
    const size_t count = typesetter->chunks.count;
    Chunk *chunks =
        arena_copy(typesetter->scratch, typesetter->chunks.items, count * sizeof *chunks);
    FriBidiParType base = FRIBIDI_PAR_ON;
    const FriBidiLevel *levels = find_levels(typesetter->scratch, (Chunks){chunks, count}, &base);
    typesetter->chunks.count = 0;
    for (size_t i = 0; i < count; i++) {
        chunks[i].backwards = FRIBIDI_IS_RTL(base);
        if (chunks[i].shape) {
            levels = add_levelled(typesetter, chunks[i], levels);
        } else {
            chunks[i].level = *levels++;
            LIST_PUSH(typesetter->arena, typesetter->chunks, chunks[i]);
        }
        levels += chunks[i].after == JOINT_FORCED;
    }
    arena_clear(typesetter->scratch);
}

void direction_reorder(Arena *scratch, LinePart *parts, size_t count) {
    const LinePart *typed = arena_copy(scratch, parts, count * sizeof *parts);
    FriBidiCharType *types = ARENA_ARRAY(scratch, FriBidiCharType, count);
    FriBidiLevel *levels = ARENA_ARRAY(scratch, FriBidiLevel, count);
    FriBidiStrIndex *order = ARENA_ARRAY(scratch, FriBidiStrIndex, count);
    for (size_t i = 0; i < count; i++) {
        types[i] = FRIBIDI_TYPE_ON; /* the space that a line was broken at has already gone */
        levels[i] = parts[i].chunk->level;
        order[i] = (FriBidiStrIndex)i;
    }
    if (fribidi_reorder_line(0, types, (FriBidiStrIndex)count, 0, FRIBIDI_PAR_LTR, levels, NULL,
                             order)) {
        for (size_t i = 0; i < count; i++) {
            parts[i] = typed[order[i]];
        }
    }
    arena_clear(scratch);
}
