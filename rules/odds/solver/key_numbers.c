#include "rules/odds/solver/key_numbers.h"

#include <string.h>

enum {
    WORD = sizeof(uint64_t),
    SMALLEST_TABLE = 32
};

static uint64_t word_at(const void *key, size_t index) {
    uint64_t word;
    memcpy(&word, (const char *)key + index * WORD, WORD);
    return word;
}

static uint32_t code_of(const void *key, size_t length) {
    uint64_t code = length;
    for (size_t i = 0; i < length; i++) {
        code = (code ^ word_at(key, i)) * 0x9e3779b97f4a7c15U;
        code ^= code >> 32;
    }
    return (uint32_t)((code * 0xd6e8feb86659fd93U) >> 32);
}

static bool is_key(const uint64_t *stored, const void *key, size_t length) {
    if (stored[-1] >> 32 != length) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        if (stored[i] != word_at(key, i)) {
            return false;
        }
    }
    return true;
}

/* The place that holds a key, or the free one where it belongs. */
static inline uint64_t *probe(const Keys *keys, const void *key, size_t length, uint32_t code) {
    for (size_t i = code;; i++) {
        uint64_t *place = &keys->table.items[i & (keys->table.count - 1)];
        if (*place == 0 ||
            (*place >> 32 == code && is_key(&keys->words.items[(uint32_t)*place], key, length))) {
            return place;
        }
    }
}

static void grow(Keys *keys) {
    const size_t size = keys->table.count == 0 ? SMALLEST_TABLE : keys->table.count * 2;
    uint64_t *larger = memory_alloc(size, WORD);
    for (size_t i = 0; i < keys->table.count; i++) {
        const uint64_t entry = keys->table.items[i];
        size_t at = (uint32_t)(entry >> 32);
        while (entry != 0 && larger[at & (size - 1)] != 0) {
            at++;
        }
        larger[at & (size - 1)] |= entry;
    }
    VECTOR_FREE(keys->budget, keys->table);
    keys->table.items = larger;
    keys->table.count = keys->table.capacity = size;
    keys->budget->bytes += size * WORD;
}

uint32_t keys_add(Keys *keys, const void *key, size_t bytes) {
    if (keys_count(keys) * 2 >= keys->table.count) {
        grow(keys);
    }
    const size_t length = bytes / WORD;
    const uint32_t code = code_of(key, length);
    uint64_t *place = probe(keys, key, length, code);
    if (*place != 0) {
        return (uint32_t)keys->words.items[(uint32_t)*place - 1];
    }
    const uint32_t number = (uint32_t)keys_count(keys);
    const size_t start = keys->words.count + 1;
    VECTOR_RESERVE(keys->budget, keys->words, start + length);
    keys->words.items[start - 1] = (uint64_t)length << 32 | number;
    for (size_t i = 0; i < length; i++) {
        keys->words.items[start + i] = word_at(key, i);
    }
    keys->words.count = start + length;
    VECTOR_PUSH(keys->budget, keys->starts, (uint32_t)start);
    *place = (uint64_t)code << 32 | start;
    return number;
}

bool keys_find(const Keys *keys, const void *key, size_t bytes, uint32_t *number) {
    if (keys_count(keys) == 0) {
        return false;
    }
    const uint64_t entry = *probe(keys, key, bytes / WORD, code_of(key, bytes / WORD));
    if (entry != 0) {
        *number = (uint32_t)keys->words.items[(uint32_t)entry - 1];
    }
    return entry != 0;
}

void keys_clear(Keys *keys) {
    /* Wiping a table far larger than its keys would cost more than adding them did. */
    if (keys->table.count > 8 * keys_count(keys) + SMALLEST_TABLE) {
        VECTOR_FREE(keys->budget, keys->table);
    } else if (keys->table.count > 0) {
        memset(keys->table.items, 0, keys->table.count * WORD);
    }
    keys->words.count = keys->starts.count = 0;
}

void keys_free(Keys *keys) {
    VECTOR_FREE(keys->budget, keys->words);
    VECTOR_FREE(keys->budget, keys->starts);
    VECTOR_FREE(keys->budget, keys->table);
}
