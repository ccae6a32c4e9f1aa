/* One owner frees everything. An arena belongs to one thread at a time. */
#ifndef RULES_BASE_ARENA_H
#define RULES_BASE_ARENA_H

#include <stdarg.h>
#include <stddef.h>

#include "rules/base/memory.h"

typedef struct Arena Arena;

NEVER_NULL Arena *arena_new(void);
void arena_free(Arena *arena);

/* Frees all that the arena holds, and keeps it for more. */
void arena_clear(Arena *arena);

/* A new arena that is freed with `parent`. Clear it as often as you like, but do not free it. */
NEVER_NULL Arena *arena_child(Arena *parent);

/* Calls `release(thing)` when the arena is cleared or freed, the latest first. */
void arena_on_free(Arena *arena, void (*release)(void *thing), void *thing);

/* Bytes taken from the heap so far. */
size_t arena_size(const Arena *arena);

/* Zeroed room, aligned for any pointer, 64-bit integer or double. */
NEVER_NULL void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type) ((Type *)arena_alloc(arena, 1, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))

/* A copy of `length` bytes with a NUL after them. */
NEVER_NULL void *arena_copy(Arena *arena, const void *bytes, size_t length);
NEVER_NULL char *arena_string(Arena *arena, const char *string);
NEVER_NULL PRINTF_LIKE(2, 3) char *arena_printf(Arena *arena, const char *format, ...);
NEVER_NULL PRINTF_LIKE(2, 0) char *arena_vprintf(Arena *arena, const char *format, va_list values);

/* A growable array in an arena. All zeroes is an empty one. A push may move the items, and
 * evaluates `list` more than once. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type takes none */                   \
        size_t count, capacity;                                                                    \
    }

#define LIST_PUSH(arena, list, ...)                                                                \
    do {                                                                                           \
        (list).items =                                                                             \
            arena_grow(arena, (list).items, (list).count, &(list).capacity, sizeof *(list).items); \
        (list).items[(list).count] = (__VA_ARGS__);                                                \
        (list).count++;                                                                            \
    } while (0)

/* Gives an empty list room for that many items, where growing would waste more. */
#define LIST_RESERVE(arena, list, room)                                                            \
    ((list).capacity = (room),                                                                     \
     (list).items = arena_alloc(arena, (list).capacity, sizeof *(list).items))

/* A push to a list that as a rule holds one item: it starts with room for no more. */
#define LIST_PUSH_SPARINGLY(arena, list, ...)                                                      \
    do {                                                                                           \
        if ((list).capacity == 0) {                                                                \
            LIST_RESERVE(arena, list, 1);                                                          \
        }                                                                                          \
        LIST_PUSH(arena, list, __VA_ARGS__);                                                       \
    } while (0)

/* A larger copy of `count` items. */
NEVER_NULL void *arena_enlarge(Arena *arena, const void *items, size_t count, size_t *capacity,
                               size_t size);

/* `items`, or a larger copy, with room for one more than `count`. */
NEVER_NULL static inline void *arena_grow(Arena *arena, void *items, size_t count, size_t *capacity,
                                          size_t size) {
    return items && count < *capacity ? items : arena_enlarge(arena, items, count, capacity, size);
}

typedef LIST(const char *) StringList;

#endif
