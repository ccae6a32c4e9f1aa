#include "tests/support/brute_force.h"

#include "tests/support/brute_game.h"
#include "tests/support/brute_step.h"
#include "tests/support/test.h"

enum {
    MOST_POINTS = 1500,
    MOST_WORK = 60000,
    MOST_IMPROVEMENTS = 100
};

typedef enum {
    ORDER_STEP,
    ORDER_UNLESS, /* jumps unless `test` holds */
    ORDER_JUMP,
    ORDER_ENTER, /* a loop */
    ORDER_SPEND, /* one of its passes; jumps if there are none */
    ORDER_COUNT,
    ORDER_LEAVE,
    ORDER_FALL_OFF
} OrderKind;

typedef struct {
    OrderKind kind;
    const Step *step;
    const Expr *test;
    size_t loop;
    int64_t target;
} Order;

typedef struct {
    size_t to;
    const Fraction *chance;
} Edge;

typedef LIST(Edge) Edges;

/* A state, or an ending. */
typedef struct {
    BruteState state;
    bool is_ending, holds;
    Value result, asked;
    Edges edges;
    End seek; /* at a choice, whose edges are its options */
    size_t chosen;
    size_t answers; /* at a hidden choice, whose edges are each option with each of these; else 0 */
    Edges reduced;  /* to endings and earlier points only */
    const Fraction *mean;
} Point;

typedef struct {
    Arena *arena;
    BruteMemo *memo;
    const Rule *rule;
    const Value *inputs;
    const Expr *given, *of;
    bool tallies; /* the passes of the outermost loop, in place of counting them */
    LIST(Order) orders;
    LIST(Point *) points;
    Hash known;
    const Fraction *zero, *one;
    bool has_rivals;
} Chain;

static size_t add_order(Chain *chain, Order order) {
    LIST_PUSH(chain->arena, chain->orders, order);
    return chain->orders.count - 1;
}

static void land_here(Chain *chain, size_t jump) {
    if (jump != SIZE_MAX) {
        chain->orders.items[jump].target = (int64_t)chain->orders.count;
    }
}

static size_t add_unless(Chain *chain, const Expr *test) {
    return test ? add_order(chain, (Order){ORDER_UNLESS, .test = test}) : SIZE_MAX;
}

static void flatten(Chain *chain, Steps steps, size_t loop) {
    require(loop < BRUTE_LOOPS);
    for (const Step *step = steps.items; step && step < steps.items + steps.count; step++) {
        const size_t guard = add_unless(chain, step->guard);
        if (step->kind == STEP_IF) {
            const size_t test = add_unless(chain, step->value);
            flatten(chain, step->body, loop);
            const size_t skip = add_order(chain, (Order){ORDER_JUMP});
            land_here(chain, test);
            flatten(chain, step->otherwise, loop);
            land_here(chain, skip);
        } else if (step->kind == STEP_REPEAT) {
            add_order(chain, (Order){ORDER_ENTER, step, .loop = loop});
            const size_t top = add_order(chain, (Order){ORDER_SPEND, step, .loop = loop});
            const size_t test = add_unless(chain, step->while_test);
            add_order(chain, (Order){ORDER_COUNT, step, .loop = loop});
            flatten(chain, step->body, loop + 1);
            add_order(chain, (Order){step->until_test ? ORDER_UNLESS : ORDER_JUMP,
                                     .test = step->until_test, .target = (int64_t)top});
            land_here(chain, top);
            land_here(chain, test);
            add_order(chain, (Order){ORDER_LEAVE, .loop = loop});
        } else {
            add_order(chain, (Order){ORDER_STEP, step});
        }
        land_here(chain, guard);
    }
}

static size_t find_point(Chain *chain, const Point *point, const void *key, size_t length) {
    void **slot = hash_slot(&chain->known, key, length);
    if (!*slot) {
        *slot = arena_copy(chain->arena, &chain->points.count, sizeof(size_t));
        LIST_PUSH(chain->arena, chain->points, arena_copy(chain->arena, point, sizeof *point));
    }
    return *(const size_t *)*slot;
}

static size_t state_point(Chain *chain, const BruteState *state) {
    return find_point(chain, &(Point){*state}, state, sizeof *state);
}

static size_t ending_point(Chain *chain, Walk *walk, Value result) {
    const Scope scope = {walk->state.variables, walk->state.cards_left, .result = result};
    bool holds = true;
    if (chain->given && walk->status == BRUTE_SOLVED &&
        !evaluate_test(chain->given, &scope, &holds, &(Fault){0})) {
        walk->status = BRUTE_FAULT;
    }
    Value asked = result;
    if (chain->of && holds && walk->status == BRUTE_SOLVED &&
        !evaluate(chain->of, &scope, &asked, &(Fault){0})) {
        walk->status = BRUTE_FAULT;
    }
    const Value key[] = {result, asked, value_number(holds)};
    return find_point(chain, &(Point){.is_ending = true, holds, result, asked}, key, sizeof key);
}

/* Carries out one order, and returns the point that it leads to. */
static size_t obey(Chain *chain, Walk *walk, const Order *order) {
    BruteState *state = &walk->state;
    const Step *step = order->step;
    int8_t *passes = &state->passes_left[order->loop];
    bool jumps = order->kind == ORDER_JUMP;
    if (order->kind == ORDER_STEP && step->kind == STEP_RESULT) {
        return ending_point(chain, walk, walk_value(walk, step->value));
    }
    if (order->kind == ORDER_STEP) {
        walk_step(walk, step);
    } else if (order->kind == ORDER_UNLESS) {
        jumps = walk_number(walk, order->test) == 0;
    } else if (order->kind == ORDER_ENTER) {
        *passes = (int8_t)(step->times ? walk_count(walk, step->times) : 0);
    } else if (order->kind == ORDER_SPEND && step->times) {
        jumps = (*passes)-- == 0;
    } else if (order->kind == ORDER_LEAVE) {
        *passes = 0;
    } else if (order->kind == ORDER_FALL_OFF) {
        walk->status = BRUTE_FAULT;
    }
    if ((order->kind == ORDER_ENTER || order->kind == ORDER_COUNT) &&
        step->variable != NO_VARIABLE) {
        Value *counter = &state->variables[step->variable];
        const bool counts = order->kind == ORDER_COUNT && !(chain->tallies && order->loop == 0);
        *counter = value_number(counts ? counter->number + 1 : 0);
    }
    state->place = jumps ? order->target : state->place + 1;
    return state_point(chain, state);
}

static BruteStatus list_options(Chain *chain, Point *point, BruteState state) {
    const Step *step = chain->orders.items[state.place].step;
    Walk walk = {chain->memo, chain->rule, chain->inputs, state};
    const size_t before = point->edges.count;
    state.place++;
    for (size_t i = 0; i < step->options.count; i++) {
        const Option option = step->options.items[i];
        Value value = walk_value(&walk, option.first);
        const int64_t last = option.last ? walk_number(&walk, option.last) : value.number;
        for (; value.number <= last && walk.status == BRUTE_SOLVED; value.number++) {
            state.variables[step->variable] = value;
            if (step->hidden) {
                const size_t listed = point->edges.count;
                walk.status = list_options(chain, point, state);
                point->answers = point->edges.count - listed;
            } else {
                const Edge edge = {state_point(chain, &state), chain->one};
                LIST_PUSH(chain->arena, point->edges, edge);
            }
        }
    }
    point->seek = step->seek;
    for (size_t i = 1; step->hidden && i < point->edges.count; i++) {
        point->edges.items[i].chance = chain->zero;
    }
    return point->edges.count > before ? walk.status : BRUTE_FAULT;
}

static void add_edge(Chain *chain, Edges *edges, Edge edge) {
    for (size_t i = 0; i < edges->count; i++) {
        if (edges->items[i].to == edge.to) {
            edges->items[i].chance =
                fraction_add(chain->arena, edges->items[i].chance, edge.chance);
            return;
        }
    }
    LIST_PUSH(chain->arena, *edges, edge);
}

static BruteStatus explore(Chain *chain, Point *point) {
    const Order *order = &chain->orders.items[point->state.place];
    Walk walk = {chain->memo, chain->rule, chain->inputs, point->state};
    if (order->kind == ORDER_STEP && order->step->kind == STEP_CHOOSE) {
        return list_options(chain, point, point->state);
    }
    /* An extra edge to the result 1 gathers the mean number of passes, as the rest gather chances.
     */
    if (chain->tallies && order->kind == ORDER_COUNT && order->loop == 0) {
        add_edge(chain, &point->edges,
                 (Edge){ending_point(chain, &walk, value_number(1)), chain->one});
    }
    do {
        walk.state = point->state;
        walk.chance = chain->one;
        walk.ways = walk.of = 1;
        const size_t to = obey(chain, &walk, order);
        if (++chain->memo->work > MOST_WORK || chain->points.count > MOST_POINTS) {
            return BRUTE_TOO_LARGE;
        }
        if (walk.status == BRUTE_SOLVED) {
            const Fraction *share = fraction_new(chain->arena, walk.ways, walk.of);
            add_edge(chain, &point->edges,
                     (Edge){to, fraction_multiply(chain->arena, walk.chance, share)});
        }
    } while (walk.status == BRUTE_SOLVED && walk_turn(&walk));
    return walk.status;
}

static void spread(Chain *chain, const Fraction **row, Edges edges, const Fraction *share) {
    for (size_t i = 0; i < edges.count; i++) {
        const Fraction *part = fraction_multiply(chain->arena, edges.items[i].chance, share);
        const Fraction **cell = &row[edges.items[i].to];
        *cell = *cell ? fraction_add(chain->arena, *cell, part) : part;
    }
    chain->memo->work += edges.count;
}

/* Gaussian elimination, from the last point to the first. */
static bool reduce(Chain *chain) {
    const size_t count = chain->points.count;
    const Fraction **row = ARENA_ARRAY(chain->arena, const Fraction *, count);
    for (size_t at = count; at-- > 0 && chain->memo->work <= MOST_WORK;) {
        Point *point = chain->points.items[at];
        spread(chain, row,
               point->seek == END_NONE || point->answers > 0
                   ? point->edges
                   : (Edges){&point->edges.items[point->chosen], 1, 0},
               chain->one);
        for (size_t later = count - 1; later > at; later--) {
            if (row[later] && !chain->points.items[later]->is_ending) {
                spread(chain, row, chain->points.items[later]->reduced, row[later]);
                row[later] = NULL;
            }
        }
        const Fraction *leaves = row[at] ? fraction_complement(chain->arena, row[at]) : chain->one;
        require(!fraction_is_zero(leaves));
        row[at] = NULL;
        point->reduced = (Edges){0};
        for (size_t to = 0; to < count; to++) {
            if (row[to]) {
                LIST_PUSH(chain->arena, point->reduced,
                          (Edge){to, fraction_divide(chain->arena, row[to], leaves)});
                row[to] = NULL;
            }
        }
    }
    return chain->memo->work <= MOST_WORK;
}

static const Fraction *mean_of(Chain *chain, size_t index) {
    const Point *point = chain->points.items[index];
    if (!point->is_ending) {
        return point->mean;
    }
    const Outcome *outcome = rule_outcome(chain->rule, point->result);
    return fraction_new(chain->arena, outcome ? outcome->worth : point->result.number, 1);
}

/* Gives the edges of a hidden choice the chances of the best mixtures. Whether any changed. */
static bool mix(Chain *chain, Point *point) {
    const Fraction **means = ARENA_ARRAY(chain->arena, const Fraction *, point->edges.count);
    const Fraction *sign = fraction_new(chain->arena, point->seek == END_HIGHEST ? 1 : -1, 1);
    for (size_t i = 0; i < point->edges.count; i++) {
        means[i] = fraction_multiply(chain->arena, sign, mean_of(chain, point->edges.items[i].to));
    }
    const BruteGame game =
        brute_game(chain->arena, means, point->edges.count / point->answers, point->answers);
    chain->has_rivals |= game.has_rivals;
    bool changed = false;
    for (size_t i = 0; i < point->edges.count; i++) {
        const Fraction *chance = fraction_multiply(chain->arena, game.rows[i / point->answers],
                                                   game.columns[i % point->answers]);
        changed |= fraction_compare(chance, point->edges.items[i].chance) != 0;
        point->edges.items[i].chance = chance;
    }
    return changed;
}

/* Moves each choice to the first of its best options. Whether any moved. */
static bool improve(Chain *chain) {
    for (size_t i = 0; i < chain->points.count; i++) {
        Point *point = chain->points.items[i];
        point->mean = chain->zero;
        for (size_t j = 0; j < point->reduced.count; j++) {
            const Edge edge = point->reduced.items[j];
            point->mean =
                fraction_add(chain->arena, point->mean,
                             fraction_multiply(chain->arena, edge.chance, mean_of(chain, edge.to)));
        }
    }
    bool moved = chain->has_rivals = false;
    for (size_t i = 0; i < chain->points.count; i++) {
        Point *point = chain->points.items[i];
        if (point->answers > 0) {
            moved |= mix(chain, point);
            continue;
        }
        size_t best = 0;
        for (size_t j = 1; point->seek != END_NONE && j < point->edges.count; j++) {
            const int lead = fraction_compare(mean_of(chain, point->edges.items[j].to),
                                              mean_of(chain, point->edges.items[best].to));
            best = (point->seek == END_HIGHEST ? lead > 0 : lead < 0) ? j : best;
        }
        moved |= best != point->chosen;
        point->chosen = best;
    }
    return moved;
}

static BruteStatus solve(Chain *chain) {
    const Rule *rule = chain->rule;
    require(rule->variables.count <= BRUTE_VARIABLES && rule->decks.count <= BRUTE_DECKS &&
            rule->scenario->cards.count <= BRUTE_CARDS);
    flatten(chain, rule->steps, 0);
    add_order(chain, (Order){ORDER_FALL_OFF});
    Walk start = {chain->memo, rule, chain->inputs};
    for (size_t i = 0; i < BRUTE_VARIABLES; i++) {
        start.state.variables[i] = i < rule->inputs.count ? chain->inputs[i] : value_unset();
    }
    for (size_t i = 0; i < rule->decks.count; i++) {
        walk_shuffle(&start, i);
    }
    state_point(chain, &start.state);
    BruteStatus status = start.status;
    for (size_t i = 0; i < chain->points.count && status == BRUTE_SOLVED; i++) {
        if (!chain->points.items[i]->is_ending) {
            status = explore(chain, chain->points.items[i]);
        }
    }
    for (size_t round = 0; status == BRUTE_SOLVED; round++) {
        require(round < MOST_IMPROVEMENTS);
        if (!reduce(chain)) {
            status = BRUTE_TOO_LARGE;
        } else if (!rule->chooses || !improve(chain)) {
            break;
        }
    }
    return status;
}

static void add_chance(Arena *arena, BruteOdds *odds, Chance chance) {
    for (size_t i = 0; i < odds->chances.count; i++) {
        Chance *same = &odds->chances.items[i];
        if (value_equal(same->result, chance.result)) {
            same->chance = fraction_add(arena, same->chance, chance.chance);
            return;
        }
    }
    LIST_PUSH(arena, odds->chances, chance);
}

static BruteOdds odds_of_rule(BruteMemo *memo, const Rule *rule, const Value *inputs,
                              const Expr *given, const Expr *of, bool tallies) {
    Arena *arena = memo->arena;
    Chain chain = {arena, memo, rule, inputs, given, of, tallies, .known.arena = arena};
    chain.zero = fraction_new(arena, 0, 1);
    chain.one = fraction_new(arena, 1, 1);
    BruteOdds odds = {solve(&chain)};
    const Edges ends = odds.status == BRUTE_SOLVED ? chain.points.items[0]->reduced : (Edges){0};
    odds.has_rivals = chain.has_rivals;
    for (size_t i = 0; i < ends.count; i++) {
        const Point *ending = chain.points.items[ends.items[i].to];
        if (ending->holds && !fraction_is_zero(ends.items[i].chance)) {
            add_chance(arena, &odds, (Chance){ending->asked, ends.items[i].chance});
        }
    }
    return odds;
}

const BruteOdds *brute_call(BruteMemo *memo, const Rule *rule, const Value *inputs) {
    const char *key =
        arena_printf(memo->arena, "%s %s", rule->id, rule_inputs_text(memo->arena, rule, inputs));
    if (!hash_get_string(&memo->calls, key)) {
        const BruteOdds odds = odds_of_rule(memo, rule, inputs, NULL, NULL, false);
        *hash_slot_string(&memo->calls, key) = arena_copy(memo->arena, &odds, sizeof odds);
    }
    return hash_get_string(&memo->calls, key);
}

BruteOdds brute_force(Arena *arena, const Rule *rule, const Value *inputs, const Expr *given) {
    return brute_force_of(arena, rule, inputs, given, NULL);
}

BruteOdds brute_force_of(Arena *arena, const Rule *rule, const Value *inputs, const Expr *given,
                         const Expr *of) {
    BruteMemo memo = {arena, .calls.arena = arena, .pools.arena = arena};
    return odds_of_rule(&memo, rule, inputs, given, of, false);
}

const Fraction *brute_mean_passes(Arena *arena, const Rule *rule, const Value *inputs) {
    BruteMemo memo = {arena, .calls.arena = arena, .pools.arena = arena};
    const BruteOdds odds = odds_of_rule(&memo, rule, inputs, NULL, NULL, true);
    for (size_t i = 0; i < odds.chances.count; i++) {
        if (odds.chances.items[i].result.number == 1) {
            return odds.chances.items[i].chance;
        }
    }
    return NULL;
}
