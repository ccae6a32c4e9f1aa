#include "rules/odds/rolls/endless_explosions.h"

#include <string.h>

static uint64_t count_exploding(const Dice *dice) {
    uint64_t count = 0;
    for (size_t i = 0; i < dice->face_count; i++) {
        count += dice->faces[i].explodes;
    }
    return count;
}

bool explosion_cut(const Request *request, const Pool *pool, int64_t total, Dice *dice) {
    const uint64_t exploding = count_exploding(dice);
    if (exploding == dice->face_count) {
        *request->fault = (Fault){FAULT_ENDLESS_EXPLOSION, pool->explode->span};
        return false;
    }
    if (request->tail_bits == 0) {
        *request->fault = (Fault){FAULT_LIMIT, pool->explode->span, .index = LIMIT_COUNT};
        return false;
    }
    Budget *budget = request->dealer->budget;
    const int64_t most = budget->limits.most[LIMIT_DICE];
    mpz_t passing;
    mpz_t all;
    mpz_inits(passing, all, NULL);
    whole_set(passing, (uint64_t)total);
    mpz_mul_2exp(passing, passing, request->tail_bits);
    mpz_set_ui(all, 1);
    bool going = true;
    for (dice->cap = 0; going && dice->cap <= most && mpz_cmp(passing, all) > 0; dice->cap++) {
        whole_multiply(passing, passing, exploding);
        whole_multiply(all, all, dice->face_count);
        going = budget_spend(budget, WORK_STEP + 2 * whole_words(all));
    }
    mpz_clears(passing, all, NULL);
    dice->cut = true;
    if (dice->cap > most) {
        *request->fault =
            (Fault){FAULT_LIMIT, pool->explode->span, value_number(dice->cap), .index = LIMIT_DICE};
    }
    return going && dice->cap <= most;
}

/* Multiplies by the chance that no die of the group passes its cut. One passes if it explodes, and
 * so do all the `cap` dice that it adds. */
static void times_chance_within(mpq_ptr chance, const Dice *dice) {
    mpq_t one;
    mpz_t power;
    mpq_init(one);
    mpz_init(power);
    mpz_ptr top = mpq_numref(one);
    mpz_ptr bottom = mpq_denref(one);
    mpz_set_ui(bottom, 0);
    for (size_t i = 0; i < dice->face_count; i++) {
        mpz_addmul_ui(top, dice->faces[i].first, dice->faces[i].explodes);
        mpz_add(bottom, bottom, dice->faces[i].first);
    }
    whole_power(power, count_exploding(dice), (uint64_t)dice->cap);
    mpz_mul(top, top, power);
    whole_power(power, dice->face_count, (uint64_t)dice->cap);
    mpz_mul(bottom, bottom, power);
    mpz_sub(top, bottom, top);
    mpq_canonicalize(one);
    mpz_pow_ui(top, top, (unsigned long)dice->count);
    mpz_pow_ui(bottom, bottom, (unsigned long)dice->count);
    mpq_mul(chance, chance, one);
    mpz_clear(power);
    mpq_clear(one);
}

/* `scale` is the chance of the ways within, over their total. */
static const Spread *rescale(const Request *request, const Spread *within, mpq_srcptr scale) {
    Arena *arena = request->arena;
    const size_t last = within->count;
    Spread *spread = spread_new(arena, last + 1, within->width);
    spread->cut = true;
    memcpy(spread->rows, within->rows, last * within->width * sizeof(Value));
    for (size_t i = 0; i < within->width; i++) {
        spread->rows[last * within->width + i] = value_unset();
    }
    if (within->hands) {
        spread->hands = ARENA_ARRAY(arena, const Hand *, last + 1);
        memcpy((void *)spread->hands, (const void *)within->hands, last * sizeof(const Hand *));
    }
    whole_keep(arena, spread->total, mpq_denref(scale));
    mpz_t weight;
    mpz_init_set(weight, spread->total);
    mpz_submul(weight, within->total, mpq_numref(scale));
    whole_keep(arena, &spread->weights[last], weight);
    bool going = true;
    for (size_t i = 0; going && i < last; i++) {
        mpz_mul(weight, &within->weights[i], mpq_numref(scale));
        whole_keep(arena, &spread->weights[i], weight);
        going = budget_spend_product(request->dealer->budget, weight, mpq_numref(scale));
    }
    mpz_clear(weight);
    return going ? spread : NULL;
}

const Spread *explosion_add_tail(const Request *request, DiceList groups, const Spread *within) {
    mpq_t scale;
    mpq_init(scale);
    mpq_set_z(scale, within->total);
    mpq_inv(scale, scale);
    bool cut = false;
    for (size_t i = 0; i < groups.count; i++) {
        if (groups.items[i].cut) {
            times_chance_within(scale, &groups.items[i]);
            cut = true;
        }
    }
    const Spread *spread = cut ? rescale(request, within, scale) : within;
    mpq_clear(scale);
    return spread;
}
