#include "rules/odds/rolls/weighted_rows.h"

enum {
    HEAP_OVERHEAD = 24,
    SPARE_BYTES = 1 << 20
};

Spread *spread_new(Arena *arena, size_t count, size_t width) {
    Spread *spread = ARENA_NEW(arena, Spread);
    spread->count = count;
    spread->width = width;
    spread->rows = ARENA_ARRAY(arena, Value, count * width);
    spread->weights = arena_alloc(arena, count, sizeof(mpz_t));
    return spread;
}

void bag_free(Bag *bag) {
    Budget *budget = bag->keys.budget;
    for (size_t i = 0; i < bag->entries.count; i++) {
        mpz_clear(bag->entries.items[i].weight);
    }
    VECTOR_FREE(budget, bag->entries);
    keys_free(&bag->keys);
    budget->bytes -= bag->charged;
    bag->charged = 0;
}

void bag_clear(Bag *bag, size_t width) {
    if (bag->charged > SPARE_BYTES) {
        bag_free(bag);
    }
    bag->keys.budget->bytes -= bag->charged;
    bag->charged = 0;
    keys_clear(&bag->keys);
    bag->width = width;
}

void bag_swap(Bag *a, Bag *b) {
    const Bag held = *a;
    *a = *b;
    *b = held;
}

BagEntry *bag_add(Bag *bag, const Value *row, mpz_srcptr a, mpz_srcptr b) {
    Budget *budget = bag->keys.budget;
    const size_t count = bag_count(bag);
    const size_t index = keys_add(&bag->keys, row, bag->width * sizeof *row);
    if (index == bag->entries.count) {
        VECTOR_RESERVE(budget, bag->entries, index + 1);
        mpz_init(bag->entries.items[bag->entries.count++].weight);
    }
    BagEntry *entry = &bag->entries.items[index];
    if (index < count) {
        mpz_addmul(entry->weight, a, b);
    } else {
        mpz_mul(entry->weight, a, b);
        entry->hand = NULL;
        const uint64_t bytes = HEAP_OVERHEAD + whole_words(entry->weight) * WORD_BYTES;
        bag->charged += bytes;
        budget->bytes += bytes;
        budget_allows(budget, LIMIT_STATES, count);
    }
    budget->work += WORK_STEP + bag->width;
    return budget_spend_product(budget, a, b) ? entry : NULL;
}

BagEntry *bag_add_weight(Bag *bag, const Value *row, mpz_srcptr weight) {
    return bag_add(bag, row, weight, weight_one());
}

mpz_srcptr weight_one(void) {
    static mp_limb_t limb = 1; /* never written: GMP's own type lacks the const */
    static const mpz_t one = MPZ_ROINIT_N(&limb, 1);
    return one;
}

void bag_reduce(Bag *bag, mpz_ptr total) {
    mpz_t common;
    mpz_init(common);
    for (size_t i = 0; i < bag_count(bag) && mpz_cmp_ui(common, 1) != 0; i++) {
        mpz_gcd(common, common, bag_weight(bag, i));
    }
    mpz_set_ui(total, 0);
    for (size_t i = 0; i < bag_count(bag); i++) {
        mpz_ptr weight = bag->entries.items[i].weight;
        if (mpz_cmp_ui(common, 1) > 0) {
            mpz_divexact(weight, weight, common);
        }
        mpz_add(total, total, weight);
    }
    mpz_clear(common);
}

static const Hand *copy_hand(Arena *arena, const Hand *hand) {
    const Hand *copy = NULL;
    for (; hand; hand = hand->before) {
        Hand *link = ARENA_NEW(arena, Hand);
        *link = (Hand){copy, hand->face, hand->count};
        copy = link;
    }
    return copy;
}

const Spread *bag_spread(Bag *bag, Arena *arena, size_t width, bool hands) {
    Spread *spread = spread_new(arena, bag_count(bag), width);
    mpz_t total;
    mpz_init(total);
    bag_reduce(bag, total);
    whole_keep(arena, spread->total, total);
    mpz_clear(total);
    spread->hands = hands ? ARENA_ARRAY(arena, const Hand *, spread->count) : NULL;
    for (size_t i = 0; i < spread->count; i++) {
        for (size_t column = 0; column < width; column++) {
            const Value value = bag_row(bag, i)[column];
            spread->rows[i * width + column] = value_is_set(value) ? value : value_number(0);
        }
        whole_keep(arena, &spread->weights[i], bag_weight(bag, i));
        if (spread->hands) {
            spread->hands[i] = copy_hand(arena, bag->entries.items[i].hand);
        }
        if (!budget_spend(bag->keys.budget, WORK_STEP + whole_words(&spread->weights[i]))) {
            return NULL;
        }
    }
    return spread;
}
