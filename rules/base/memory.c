#include "rules/base/memory.h"

#include <setjmp.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>

static _Thread_local jmp_buf *innermost_guard;
static void (*last_resort)(void);
static atomic_long allocations_left = -1;

static bool failure_is_due(void) {
    return atomic_load_explicit(&allocations_left, memory_order_relaxed) >= 0 &&
           atomic_fetch_sub(&allocations_left, 1) == 0;
}

static size_t bytes_for(size_t count, size_t size) {
    if (failure_is_due() || (size != 0 && count > PTRDIFF_MAX / size)) {
        memory_exhausted();
    }
    const size_t bytes = count * size;
    return bytes == 0 ? 1 : bytes;
}

void *memory_alloc(size_t count, size_t size) {
    void *block = calloc(1, bytes_for(count, size));
    if (!block) {
        memory_exhausted();
    }
    return block;
}

void *memory_resize(void *block, size_t count, size_t size) {
    void *moved = realloc(block, bytes_for(count, size));
    if (!moved) {
        memory_exhausted();
    }
    return moved;
}

void memory_exhausted(void) {
    if (innermost_guard) {
        longjmp(*innermost_guard, 1);
    }
    if (last_resort) {
        last_resort();
    }
    abort();
}

bool memory_guard(void (*work)(void *context), void *context) {
    jmp_buf *const outer = innermost_guard;
    jmp_buf here;
    if (setjmp(here) != 0) {
        innermost_guard = outer;
        return false;
    }
    innermost_guard = &here;
    work(context);
    innermost_guard = outer;
    return true;
}

void memory_set_handler(void (*handler)(void)) {
    last_resort = handler;
}

void memory_fail_after(long count) {
    atomic_store(&allocations_left, count);
}
