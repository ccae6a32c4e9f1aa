/* A hash table from bytes to pointers. Start one as `Hash seen = {.arena = arena}`. */
#ifndef RULES_BASE_HASH_H
#define RULES_BASE_HASH_H

#include <stdbool.h>
#include <stdint.h>

#include "rules/base/arena.h"

typedef struct {
    Arena *arena;
    struct HashEntry *entries;
    size_t count, capacity;
} Hash;

uint64_t hash_bytes(const void *bytes, size_t length);

/* The value under `key`, or NULL. */
void *hash_get(const Hash *hash, const void *key, size_t length);
void *hash_get_string(const Hash *hash, const char *key);

/* Where the value under `key` is kept, until the next key is added. A new key is copied, and its
 * value starts as NULL. */
NEVER_NULL void **hash_slot(Hash *hash, const void *key, size_t length);
NEVER_NULL void **hash_slot_string(Hash *hash, const char *key);

/* For a table that is a set: adds `key`, and says whether it is new. */
bool hash_add(Hash *hash, const void *key, size_t length);

#endif
