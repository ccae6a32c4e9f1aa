/* Nothing is allocated under the lock, since running out of memory would leave it held. */
#include "rules/odds/solver/shared_odds.h"

#include <pthread.h>
#include <string.h>

#include "rules/odds/numbers/fraction_gmp.h"

enum {
    BUCKETS = 1024,
    MOST_BYTES = 64 << 20
};

typedef struct Kept {
    struct Kept *next;
    Arena *arena; /* holds it */
    const Rule *rule;
    const Value *inputs;
    Stored answer;
    Diagnostics refusal;
} Kept;

struct SolverStore {
    pthread_mutex_t lock;
    pthread_cond_t released;
    Claim *claims;
    size_t bytes;
    Kept *buckets[BUCKETS];
};

static void store_free(void *freed) {
    SolverStore *store = freed;
    for (size_t i = 0; i < BUCKETS; i++) {
        while (store->buckets[i]) {
            Arena *arena = store->buckets[i]->arena;
            store->buckets[i] = store->buckets[i]->next;
            arena_free(arena);
        }
    }
    pthread_cond_destroy(&store->released);
    pthread_mutex_destroy(&store->lock);
}

SolverStore *solver_store_new(Arena *arena) {
    SolverStore *store = ARENA_NEW(arena, SolverStore);
    if (pthread_mutex_init(&store->lock, NULL) != 0 ||
        pthread_cond_init(&store->released, NULL) != 0) {
        memory_exhausted();
    }
    arena_on_free(arena, store_free, store);
    return store;
}

static size_t input_bytes(const Rule *rule) {
    return rule->inputs.count * sizeof(Value);
}

static bool same_inputs(const Rule *rule, const Value *a, const Value *b) {
    return rule->inputs.count == 0 || memcmp(a, b, input_bytes(rule)) == 0;
}

static Kept **bucket_of(SolverStore *store, const Rule *rule, const Value *inputs) {
    return &store->buckets[(hash_bytes(inputs, input_bytes(rule)) + rule->index) % BUCKETS];
}

static const Fraction *copy_fraction(Arena *arena, const Fraction *fraction) {
    return fraction ? fraction_keep(arena, fraction->exact) : NULL;
}

const Odds *store_copy_odds(Arena *arena, const Odds *odds) {
    Chance *chances = ARENA_ARRAY(arena, Chance, odds->count);
    for (size_t i = 0; i < odds->count; i++) {
        chances[i] =
            (Chance){odds->chances[i].result, copy_fraction(arena, odds->chances[i].chance)};
    }
    Odds *copy = ARENA_NEW(arena, Odds);
    *copy = (Odds){chances,
                   odds->count,
                   odds->numeric,
                   copy_fraction(arena, odds->mean),
                   copy_fraction(arena, odds->variance),
                   copy_fraction(arena, odds->rest)};
    return copy;
}

static bool is_claimed(const SolverStore *store, const Rule *rule, const Value *inputs) {
    const Claim *claim = store->claims;
    while (claim && !(claim->rule == rule && same_inputs(rule, claim->inputs, inputs))) {
        claim = claim->next;
    }
    return claim != NULL;
}

const Stored *store_ask(SolverStore *store, Claim *claim, const Rule *rule, const Value *inputs) {
    pthread_mutex_lock(&store->lock);
    while (is_claimed(store, rule, inputs)) {
        pthread_cond_wait(&store->released, &store->lock);
    }
    const Kept *kept = *bucket_of(store, rule, inputs);
    while (kept && !(kept->rule == rule && same_inputs(rule, kept->inputs, inputs))) {
        kept = kept->next;
    }
    if (!kept) {
        *claim = (Claim){store->claims, rule, inputs};
        store->claims = claim;
    }
    pthread_mutex_unlock(&store->lock);
    return kept ? &kept->answer : NULL;
}

void store_release(SolverStore *store, Claim *claim) {
    if (!claim->rule) {
        return;
    }
    pthread_mutex_lock(&store->lock);
    Claim **link = &store->claims;
    while (*link != claim) {
        link = &(*link)->next;
    }
    *link = claim->next;
    claim->rule = NULL;
    pthread_cond_broadcast(&store->released);
    pthread_mutex_unlock(&store->lock);
}

void store_keep(SolverStore *store, const Claim *claim, Stored answer) {
    const Rule *rule = claim->rule;
    const Value *inputs = claim->inputs;
    if (!rule) {
        return;
    }
    Arena *arena = arena_new();
    Kept *kept = ARENA_NEW(arena, Kept);
    *kept = (Kept){NULL, arena, rule, arena_copy(arena, inputs, input_bytes(rule)),
                   .refusal.arena = arena};
    if (answer.odds) {
        kept->answer.odds = store_copy_odds(arena, answer.odds);
    } else {
        diagnostics_merge(&kept->refusal, answer.refusal);
        kept->answer.refusal = &kept->refusal;
    }
    pthread_mutex_lock(&store->lock);
    const bool room = store->bytes + arena_size(arena) <= MOST_BYTES;
    if (room) {
        Kept **bucket = bucket_of(store, rule, inputs);
        kept->next = *bucket;
        *bucket = kept;
        store->bytes += arena_size(arena);
    }
    pthread_mutex_unlock(&store->lock);
    if (!room) {
        arena_free(arena);
    }
}
