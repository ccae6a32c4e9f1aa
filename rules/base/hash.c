#include "rules/base/hash.h"

#include <string.h>

typedef struct HashEntry {
    const void *key; /* NULL in a free entry */
    void *value;
    uint32_t length, code;
} HashEntry;

static uint64_t mix(uint64_t code, uint64_t word) {
    code = (code ^ word) * 0x9e3779b97f4a7c15U;
    return code ^ (code >> 29);
}

uint64_t hash_bytes(const void *bytes, size_t length) {
    const unsigned char *at = bytes;
    uint64_t code = mix(0, length);
    for (; length >= sizeof code; length -= sizeof code, at += sizeof code) {
        uint64_t word;
        memcpy(&word, at, sizeof word);
        code = mix(code, word);
    }
    uint64_t tail = 0;
    for (size_t i = 0; i < length; i++) {
        tail = tail << 8 | at[i];
    }
    return mix(mix(code, tail), 0);
}

/* The entry that holds `key`, or the free one where it belongs. */
static HashEntry *probe(const Hash *hash, const void *key, size_t length, uint32_t code) {
    for (size_t i = code;; i++) {
        HashEntry *entry = &hash->entries[i & (hash->capacity - 1)];
        if (!entry->key || (entry->code == code && entry->length == length &&
                            (length == 0 || memcmp(entry->key, key, length) == 0))) {
            return entry;
        }
    }
}

static void grow(Hash *hash) {
    Hash larger = *hash;
    larger.capacity = hash->capacity == 0 ? 16 : hash->capacity * 2;
    larger.entries = ARENA_ARRAY(hash->arena, HashEntry, larger.capacity);
    for (size_t i = 0; i < hash->capacity; i++) {
        const HashEntry *entry = &hash->entries[i];
        if (entry->key) {
            *probe(&larger, entry->key, entry->length, entry->code) = *entry;
        }
    }
    *hash = larger;
}

void *hash_get(const Hash *hash, const void *key, size_t length) {
    if (hash->count == 0) {
        return NULL;
    }
    return probe(hash, key, length, (uint32_t)hash_bytes(key, length))->value;
}

void *hash_get_string(const Hash *hash, const char *key) {
    return hash_get(hash, key, strlen(key));
}

void **hash_slot(Hash *hash, const void *key, size_t length) {
    if (hash->count * 3 >= hash->capacity * 2) {
        grow(hash);
    }
    const uint32_t code = (uint32_t)hash_bytes(key, length);
    HashEntry *entry = probe(hash, key, length, code);
    if (!entry->key) {
        *entry = (HashEntry){arena_copy(hash->arena, key, length), NULL, (uint32_t)length, code};
        hash->count++;
    }
    return &entry->value;
}

void **hash_slot_string(Hash *hash, const char *key) {
    return hash_slot(hash, key, strlen(key));
}

bool hash_add(Hash *hash, const void *key, size_t length) {
    const size_t before = hash->count;
    hash_slot(hash, key, length);
    return hash->count > before;
}
