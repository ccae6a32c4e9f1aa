/* Nothing is allocated under the lock, since running out of memory would leave it held. */
#include "rules/odds/solver/shared_odds.h"
#include "rules/base/text.h"

#include <pthread.h>
#include <string.h>

enum {
    BUCKETS = 1024,
    MOST_BYTES = 64 << 20
};

/* Copies of one scenario number their words differently, so a question goes by the place of its
 * rule in the source, and by the spellings of its inputs. */
typedef struct {
    Span place;
    const Words *words;
    const Value *inputs;
    size_t count;
} Asked;

typedef struct Kept {
    struct Kept *next;
    Arena *arena; /* holds it */
    Asked asked;
    Words words;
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

/* A reader's copy may lack units and statistics, and two weapons may be spelled alike. */
bool store_suits(const Rule *rule) {
    bool suits = !rule->of && !(rule->scenario->partial && rule->scenario->fighters.forces);
    for (size_t i = 0; i < rule->inputs.count; i++) {
        suits &=
            rule->inputs.items[i].kind != INPUT_UNIT && rule->inputs.items[i].kind != INPUT_WEAPON;
    }
    return suits;
}

static Asked asked_of(const Rule *rule, const Value *inputs) {
    return (Asked){node_span(rule->node), &rule->scenario->words, inputs, rule->inputs.count};
}

static const char *spelling_of(const Words *words, Value word) {
    return words->spellings.items[word.word - 1];
}

static bool same_question(Asked a, Asked b) {
    bool same = a.place.source == b.place.source && a.place.offset == b.place.offset;
    for (size_t i = 0; same && i < a.count; i++) {
        same = value_is_word(a.inputs[i]) && value_is_word(b.inputs[i])
                   ? text_equal_folded(spelling_of(a.words, a.inputs[i]),
                                       spelling_of(b.words, b.inputs[i]))
                   : value_equal(a.inputs[i], b.inputs[i]);
    }
    return same;
}

static Kept **bucket_of(SolverStore *store, Asked asked) {
    uint64_t mixed = asked.place.offset;
    for (size_t i = 0; i < asked.count; i++) {
        mixed = mixed * 31 + (uint64_t)asked.inputs[i].number;
    }
    return &store->buckets[mixed % BUCKETS];
}

/* The same value among the words that `kept` has of its own. */
static Value keep_value(Kept *kept, const Words *words, Value value) {
    return value_is_word(value)
               ? words_declare(kept->arena, &kept->words,
                               arena_string(kept->arena, spelling_of(words, value)))
               : value;
}

static const Fraction *copy_fraction(Arena *arena, const Fraction *fraction) {
    return fraction ? fraction_copy(arena, fraction) : NULL;
}

/* `chances` is room for those of the copy. */
static const Odds *copy_odds(Arena *arena, const Odds *odds, Chance *chances) {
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
                   copy_fraction(arena, odds->rest),
                   .bounded = odds->bounded,
                   .cut_off = odds->cut_off};
    return copy;
}

const Odds *store_copy_odds(Arena *arena, Stored kept, const Rule *rule) {
    Chance *chances = ARENA_ARRAY(arena, Chance, kept.odds->count);
    const Odds *odds = copy_odds(arena, kept.odds, chances);
    for (size_t i = 0; i < odds->count && !odds->numeric; i++) {
        Chance chance = chances[i];
        if (value_is_word(chance.result)) {
            words_find(&rule->scenario->words, spelling_of(kept.words, chance.result),
                       &chance.result);
        }
        size_t at = i;
        for (; at > 0 && rule_value_compare(rule, chances[at - 1].result, chance.result) > 0;
             at--) {
            chances[at] = chances[at - 1];
        }
        chances[at] = chance;
    }
    return odds;
}

static bool is_claimed(const SolverStore *store, Asked asked) {
    const Claim *claim = store->claims;
    while (claim && !same_question(asked_of(claim->rule, claim->inputs), asked)) {
        claim = claim->next;
    }
    return claim != NULL;
}

const Stored *store_ask(SolverStore *store, Claim *claim, const Rule *rule, const Value *inputs) {
    const Asked asked = asked_of(rule, inputs);
    pthread_mutex_lock(&store->lock);
    while (is_claimed(store, asked)) {
        pthread_cond_wait(&store->released, &store->lock);
    }
    const Kept *kept = *bucket_of(store, asked);
    while (kept && !same_question(kept->asked, asked)) {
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
    if (!claim->rule) {
        return;
    }
    const Asked asked = asked_of(claim->rule, claim->inputs);
    Arena *arena = arena_new();
    Kept *kept = ARENA_NEW(arena, Kept);
    Value *inputs = ARENA_ARRAY(arena, Value, asked.count);
    *kept = (Kept){NULL,
                   arena,
                   {asked.place, &kept->words, inputs, asked.count},
                   .answer = {.words = &kept->words, .work = answer.work},
                   .refusal.arena = arena};
    for (size_t i = 0; i < asked.count; i++) {
        inputs[i] = keep_value(kept, asked.words, asked.inputs[i]);
    }
    if (answer.odds) {
        Chance *chances = ARENA_ARRAY(arena, Chance, answer.odds->count);
        kept->answer.odds = copy_odds(arena, answer.odds, chances);
        for (size_t i = 0; i < answer.odds->count; i++) {
            chances[i].result = keep_value(kept, asked.words, chances[i].result);
        }
    } else {
        diagnostics_merge(&kept->refusal, answer.refusal);
        kept->answer.refusal = &kept->refusal;
    }
    pthread_mutex_lock(&store->lock);
    const bool room = store->bytes + arena_size(arena) <= MOST_BYTES;
    if (room) {
        Kept **bucket = bucket_of(store, asked);
        kept->next = *bucket;
        *bucket = kept;
        store->bytes += arena_size(arena);
    }
    pthread_mutex_unlock(&store->lock);
    if (!room) {
        arena_free(arena);
    }
}
