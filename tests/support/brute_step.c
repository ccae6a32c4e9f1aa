#include "tests/support/brute_step.h"

#include <stdlib.h>

#include "tests/support/test.h"

enum {
    MOST_DICE = 16,
    MOST_FACES = 12
};

typedef struct {
    Value faces[MOST_FACES];
    size_t count;
} Faces;

typedef struct {
    Value showing[MOST_DICE];
    size_t count;
} Handful;

static void stop(Walk *walk, BruteStatus status) {
    walk->status = walk->status == BRUTE_SOLVED ? status : walk->status;
}

static size_t fork_among(Walk *walk, size_t branches) {
    if (walk->forks == BRUTE_FORKS || walk->of > INT32_MAX) {
        stop(walk, BRUTE_TOO_LARGE);
    }
    if (walk->status != BRUTE_SOLVED) {
        return 0;
    }
    walk->branches[walk->forks] = branches;
    return walk->taken[walk->forks++];
}

bool walk_turn(Walk *walk) {
    while (walk->forks > 0) {
        walk->forks--;
        if (++walk->taken[walk->forks] < walk->branches[walk->forks]) {
            walk->forks = 0;
            return true;
        }
        walk->taken[walk->forks] = 0;
    }
    return false;
}

static Value roll(Walk *walk, const Faces *faces) {
    const Value face = faces->faces[fork_among(walk, faces->count)];
    walk->of *= walk->status == BRUTE_SOLVED ? (int64_t)faces->count : 1;
    return face;
}

static Faces faces_of(Walk *walk, const Expr *dice) {
    const int64_t sides =
        dice->die ? (int64_t)dice->die->faces.count : walk_number(walk, dice->operands[1]);
    if (sides < 1 || sides > MOST_FACES) {
        stop(walk, sides < 1 ? BRUTE_FAULT : BRUTE_TOO_LARGE);
        return (Faces){.count = 1};
    }
    Faces faces = {.count = (size_t)sides};
    for (int64_t i = 0; i < sides; i++) {
        faces.faces[i] = dice->die ? dice->die->faces.items[i] : value_number(i + 1);
    }
    return faces;
}

static void add_die(Walk *walk, Handful *handful, Value face) {
    if (handful->count == MOST_DICE) {
        stop(walk, BRUTE_TOO_LARGE);
    } else {
        handful->showing[handful->count++] = face;
    }
}

static Value total_of(Walk *walk, const Handful *handful) {
    if (handful->count == 1) {
        return handful->showing[0];
    }
    int64_t total = 0;
    for (size_t i = 0; i < handful->count; i++) {
        if (value_is_word(handful->showing[i])) {
            stop(walk, BRUTE_FAULT);
        }
        total += handful->showing[i].number;
    }
    return value_number(total);
}

static Value call(Walk *walk, const Expr *expr) {
    Value inputs[BRUTE_VARIABLES] = {{0}};
    for (size_t i = 0; i < expr->operand_count; i++) {
        inputs[i] = walk_value(walk, expr->operands[i]);
        if (!value_set_find(&expr->rule->inputs.items[i].values, inputs[i], NULL)) {
            stop(walk, BRUTE_FAULT);
        }
    }
    const BruteOdds *odds =
        walk->status == BRUTE_SOLVED ? brute_call(walk->memo, expr->rule, inputs) : NULL;
    if (!odds || odds->status != BRUTE_SOLVED) {
        stop(walk, odds ? odds->status : BRUTE_FAULT);
        return value_number(0);
    }
    const Chance chance = odds->chances.items[fork_among(walk, odds->chances.count)];
    walk->chance = fraction_multiply(walk->memo->arena, walk->chance, chance.chance);
    return chance.result;
}

static bool by_chance(const Scope *scope, const Expr *expr, Value *out, Fault *fault) {
    Walk *walk = scope->context;
    (void)fault;
    if (expr->kind == EXPR_CALL) {
        *out = call(walk, expr);
    } else {
        const int64_t count = walk_count(walk, expr->operands[0]);
        const Faces faces = faces_of(walk, expr);
        Handful handful = {0};
        for (int64_t i = 0; i < count && walk->status == BRUTE_SOLVED; i++) {
            add_die(walk, &handful, roll(walk, &faces));
        }
        *out = total_of(walk, &handful);
    }
    return walk->status == BRUTE_SOLVED;
}

static Value value_in(Walk *walk, const Expr *expr, Scope scope) {
    scope.variables = scope.variables ? scope.variables : walk->state.variables;
    scope.cards_left = walk->state.cards_left;
    scope.context = walk;
    Value value = {0};
    if (walk->status != BRUTE_SOLVED || !evaluate(expr, &scope, &value, &(Fault){0})) {
        stop(walk, BRUTE_FAULT);
        return value_number(0);
    }
    return value;
}

Value walk_value(Walk *walk, const Expr *expr) {
    return value_in(walk, expr, (Scope){.chance = by_chance});
}

int64_t walk_number(Walk *walk, const Expr *expr) {
    const Value value = walk_value(walk, expr);
    if (value_is_word(value)) {
        stop(walk, BRUTE_FAULT);
    }
    return value.number;
}

int64_t walk_count(Walk *walk, const Expr *expr) {
    const int64_t count = walk_number(walk, expr);
    if (count < 0) {
        stop(walk, BRUTE_FAULT);
    }
    return count < 0 ? 0 : count;
}

static bool meets(Walk *walk, const Expr *condition, Value face) {
    return condition && value_in(walk, condition, (Scope){.die = face}).number != 0;
}

/* One die from first to last, with those that it adds. */
static void roll_through(Walk *walk, const Pool *pool, const Faces *faces, Handful *handful) {
    Faces standing = {0};
    for (size_t i = 0; i < faces->count; i++) {
        if (!pool->reroll_all || !meets(walk, pool->reroll, faces->faces[i])) {
            standing.faces[standing.count++] = faces->faces[i];
        }
    }
    if (standing.count == 0) {
        stop(walk, BRUTE_FAULT);
        return;
    }
    Value face = roll(walk, &standing);
    face = meets(walk, pool->reroll, face) ? roll(walk, faces) : face;
    Handful chain = {{face}, 1};
    for (int64_t cap = pool->cap ? walk_count(walk, pool->cap) : INT64_MAX;
         cap > 0 && walk->status == BRUTE_SOLVED && meets(walk, pool->explode, face); cap--) {
        face = roll(walk, faces);
        add_die(walk, &chain, face);
    }
    if (pool->compound) {
        chain = (Handful){{total_of(walk, &chain)}, 1};
    }
    for (size_t i = 0; i < chain.count; i++) {
        add_die(walk, handful, chain.showing[i]);
    }
}

/* Moves the highest or lowest die out, `count` times, and returns those. */
static Handful pick_out(Handful *from, End end, int64_t count) {
    Handful picked = {0};
    for (; count > 0 && from->count > 0; count--) {
        size_t best = 0;
        for (size_t i = 1; i < from->count; i++) {
            const int64_t lead = from->showing[i].number - from->showing[best].number;
            best = (end == END_HIGHEST ? lead > 0 : lead < 0) ? i : best;
        }
        picked.showing[picked.count++] = from->showing[best];
        from->showing[best] = from->showing[--from->count];
    }
    return picked;
}

static int64_t count_showing(const Handful *handful, Value face) {
    int64_t count = 0;
    for (size_t i = 0; i < handful->count; i++) {
        count += value_equal(handful->showing[i], face);
    }
    return count;
}

/* The largest set, or the longest run, that starts from any of the dice. */
static Value find_pattern(const Handful *handful, ReadingKind kind) {
    int64_t best = 0;
    for (size_t i = 0; i < handful->count; i++) {
        const Value face = handful->showing[i];
        int64_t size = kind == READ_ALIKE ? count_showing(handful, face) : 1;
        while (kind == READ_RUN && count_showing(handful, value_number(face.number + size)) > 0) {
            size++;
        }
        best = size > best ? size : best;
    }
    return value_number(best);
}

static int compare_bytes(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Value));
}

static Value keep_pool(BruteMemo *memo, const Handful *handful) {
    Value faces[MOST_DICE + 1];
    memcpy(faces, handful->showing, sizeof handful->showing);
    qsort(faces, handful->count, sizeof *faces, compare_bytes);
    faces[handful->count] = value_unset();
    const size_t size = (handful->count + 1) * sizeof *faces;
    void **slot = hash_slot(&memo->pools, faces, size);
    if (!*slot) {
        *slot = arena_copy(memo->arena, &(Value){(int64_t)memo->pool_faces.count}, sizeof(Value));
        LIST_PUSH(memo->arena, memo->pool_faces, arena_copy(memo->arena, faces, size));
    }
    return *(const Value *)*slot;
}

static Value read_dice(Walk *walk, const Reading *reading, Handful handful) {
    if (reading->kind != READ_SUM) {
        return reading->kind == READ_POOL ? keep_pool(walk->memo, &handful)
                                          : find_pattern(&handful, reading->kind);
    }
    if (reading->nth) {
        const int64_t nth = walk_count(walk, reading->nth);
        if (nth == 0) {
            stop(walk, BRUTE_FAULT);
        }
        pick_out(&handful, END_HIGHEST, nth - 1);
        handful = pick_out(&handful, END_HIGHEST, 1);
    } else if (reading->keep.count) {
        handful = pick_out(&handful, reading->keep.end, walk_count(walk, reading->keep.count));
    }
    for (size_t i = 0; reading->each && i < handful.count; i++) {
        handful.showing[i] = value_in(walk, reading->each, (Scope){.die = handful.showing[i]});
    }
    return total_of(walk, &handful);
}

static void roll_pool(Walk *walk, const Step *step, Value *readings) {
    const Pool *pool = &step->pool;
    Handful handful = {0};
    const int64_t kept = pool->kept ? walk_number(walk, pool->kept) : 0;
    if (pool->kept && walk->status == BRUTE_SOLVED) {
        for (const Value *face = walk->memo->pool_faces.items[kept]; value_is_set(*face); face++) {
            add_die(walk, &handful, *face);
        }
    }
    for (size_t i = 0; i < pool->groups.count; i++) {
        const int64_t count = walk_count(walk, pool->groups.items[i]->operands[0]);
        const Faces faces = faces_of(walk, pool->groups.items[i]);
        for (int64_t j = 0; j < count && walk->status == BRUTE_SOLVED; j++) {
            roll_through(walk, pool, &faces, &handful);
        }
    }
    if (pool->drop.count) {
        pick_out(&handful, pool->drop.end, walk_count(walk, pool->drop.count));
    }
    for (size_t i = 0; i < step->readings.count; i++) {
        readings[i] = read_dice(walk, &step->readings.items[i], handful);
    }
}

static size_t take_card(Walk *walk, size_t deck, int64_t left) {
    int8_t *counts = walk->state.cards[deck];
    size_t kinds[BRUTE_CARDS] = {0};
    size_t kind_count = 0;
    for (size_t i = 0; i < BRUTE_CARDS; i++) {
        if (counts[i] > 0) {
            kinds[kind_count++] = i;
        }
    }
    const size_t card = kinds[fork_among(walk, kind_count)];
    walk->ways *= counts[card]--;
    walk->of *= left;
    return card;
}

static void draw_cards(Walk *walk, const Step *step, Value *readings) {
    static const Expr own_id = {EXPR_FIELD, .field = FIELD_CARD};
    BruteState *state = &walk->state;
    const int64_t count = walk_count(walk, step->cards);
    if (count > state->cards_left[step->deck]) {
        stop(walk, BRUTE_FAULT);
    }
    Handful read[BRUTE_VARIABLES] = {0};
    for (int64_t i = 0; i < count && walk->status == BRUTE_SOLVED; i++) {
        const size_t card = take_card(walk, step->deck, state->cards_left[step->deck] - i);
        for (size_t j = 0; j < step->readings.count; j++) {
            const Expr *each = step->readings.items[j].each;
            add_die(walk, &read[j],
                    value_in(walk, each ? each : &own_id,
                             (Scope){.card = walk->rule->scenario->cards.items[card]}));
        }
        if (step->kind == STEP_DEAL) {
            state->cards[step->to_deck][card]++;
            state->cards_left[step->to_deck]++;
        }
    }
    state->cards_left[step->deck] -= count;
    for (size_t j = 0; j < step->readings.count; j++) {
        readings[j] = total_of(walk, &read[j]);
    }
}

void walk_shuffle(Walk *walk, size_t deck) {
    const Deck *declared = walk->rule->decks.items[deck];
    int8_t *counts = walk->state.cards[deck];
    memset(counts, 0, BRUTE_CARDS);
    walk->state.cards_left[deck] = 0;
    for (size_t i = 0; i < declared->entries.count; i++) {
        const DeckEntry *entry = &declared->entries.items[i];
        const int64_t copies =
            value_in(walk, entry->copies, (Scope){.variables = walk->inputs}).number;
        counts[entry->card->index] = (int8_t)(counts[entry->card->index] + copies);
        walk->state.cards_left[deck] += copies;
    }
}

void walk_step(Walk *walk, const Step *step) {
    Value readings[BRUTE_VARIABLES] = {{0}};
    if (step->kind == STEP_SET) {
        const Value value = walk_value(walk, step->value);
        walk->state.variables[step->variable] = value;
    } else if (step->kind == STEP_ROLL) {
        roll_pool(walk, step, readings);
    } else if (step->kind == STEP_SHUFFLE) {
        walk_shuffle(walk, step->deck);
    } else {
        draw_cards(walk, step, readings);
    }
    for (size_t i = 0; i < step->readings.count; i++) {
        walk->state.variables[step->readings.items[i].variable] = readings[i];
    }
}
