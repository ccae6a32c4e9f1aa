/* The heap. Allocation never returns NULL, so that no caller has an untested failure path. */
#ifndef RULES_BASE_MEMORY_H
#define RULES_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

#if defined(__GNUC__)
#define NEVER_NULL __attribute__((returns_nonnull))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define NEVER_NULL
#define PRINTF_LIKE(format_at, first_at)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed room for `count` things of `size` bytes. Release it with free(). */
NEVER_NULL void *memory_alloc(size_t count, size_t size);

/* Like realloc: the new part is not zeroed. */
NEVER_NULL void *memory_resize(void *block, size_t count, size_t size);

/* Leaves through this thread's innermost guard, or else the program's handler. Also for an outside
 * library's report that it has run out. */
_Noreturn void memory_exhausted(void);

/* Runs `work`, and returns false if memory ran out inside it. What `work` had put in an arena is
 * freed with that arena; other blocks are lost. */
bool memory_guard(void (*work)(void *context), void *context);

/* What to do when memory runs out under no guard. It must not return. Set it before any thread
 * starts. */
void memory_set_handler(void (*handler)(void));

/* For tests: the allocation after `count` more fails, once. A negative count turns that off. */
void memory_fail_after(long count);

#endif
