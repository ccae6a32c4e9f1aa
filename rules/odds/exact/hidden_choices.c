#include "rules/odds/exact/hidden_choices.h"

#include "rules/odds/numbers/fraction_gmp.h"
#include "rules/odds/numbers/matrix_game.h"

typedef struct {
    const Moments *moments;
    Graph *graph;
    Vertex hidden; /* as it was */
    MatrixGame game;
    mpz_t total; /* of either player's shares */
    mpz_t sum, worth;
} Contest;

const Mixture *graph_mixture(const Graph *graph, uint32_t state) {
    return hash_get(&graph->mixtures, &state, sizeof state);
}

const Vertex *graph_offered(const Graph *graph, uint32_t state) {
    const Mixture *mixture = graph_mixture(graph, state);
    return mixture ? &mixture->offered : graph_vertex(graph, state);
}

static uint32_t answer_state(const Contest *contest, size_t row) {
    return graph_target(contest->graph, &contest->hidden, row);
}

static const Vertex *answer_to(const Contest *contest, size_t row) {
    return graph_offered(contest->graph, answer_state(contest, row));
}

/* Neither player alone can steer clear of a pair of choices after which play may never end. */
static bool find_endless(const Contest *contest) {
    bool endless = false;
    for (size_t i = 0; i < contest->game.rows; i++) {
        for (size_t j = 0; j < contest->game.columns; j++) {
            if (graph_next(contest->graph, answer_to(contest, i), j)->endless) {
                graph_vertex(contest->graph, answer_state(contest, i))->endless = endless = true;
            }
        }
    }
    return endless;
}

/* Shares are right for every excess of the open count only if all cells keep as much of it. */
static bool count_matters(Contest *contest) {
    bool matters = false;
    for (size_t i = 0; i < contest->game.rows && answer_to(contest, i)->counting; i++) {
        moments_of_edge(contest->moments, answer_to(contest, 0), 0, MOMENT_KEPT, contest->sum);
        for (size_t j = 0; j < contest->game.columns; j++) {
            moments_of_edge(contest->moments, answer_to(contest, i), j, MOMENT_KEPT,
                            contest->worth);
            matters |= mpz_cmp(contest->worth, contest->sum) != 0;
        }
    }
    return matters;
}

static bool find_shares(Contest *contest) {
    MatrixGame *game = &contest->game;
    for (size_t i = 0; i < game->rows; i++) {
        for (size_t j = 0; j < game->columns; j++) {
            mpz_ptr cell = matrix_game_cell(game, i, j);
            moments_of_edge(contest->moments, answer_to(contest, i), j, MOMENT_MEAN, cell);
            if (contest->hidden.kind == VERTEX_LOWEST) {
                mpz_neg(cell, cell);
            }
        }
        if (!budget_spend(game->budget,
                          game->columns * (WORK_STEP + 20 * whole_words(ledger_scale(
                                                                contest->moments->ledger))))) {
            return false;
        }
    }
    if (!matrix_game_solve(game)) {
        return false;
    }
    for (size_t i = 0; i < game->rows; i++) {
        mpz_add(contest->total, contest->total, &game->shares[i]);
    }
    return true;
}

/* The mean of one offer, against the other player's shares. */
static const Fraction *mean_of(Contest *contest, bool answers, size_t offer) {
    const MatrixGame *game = &contest->game;
    mpz_set_ui(contest->sum, 0);
    for (size_t i = 0; i < (answers ? game->rows : game->columns); i++) {
        moments_of_edge(contest->moments, answer_to(contest, answers ? i : offer),
                        answers ? offer : i, MOMENT_MEAN, contest->worth);
        mpz_addmul(contest->sum, contest->worth, &game->shares[answers ? i : game->rows + i]);
    }
    mpz_mul(contest->worth, contest->total, ledger_scale(contest->moments->ledger));
    budget_spend(game->budget, 300 * whole_words(contest->worth));
    return fraction_of(contest->graph->mixtures.arena, contest->sum, contest->worth);
}

/* What one player does: all of a Mixture but its state, and the offers that have a share. */
typedef struct {
    Mixture mixture;
    mpz_srcptr shares;
    Spread *taken;
} Player;

static Player find_player(Contest *contest, bool answers) {
    Arena *arena = contest->graph->mixtures.arena;
    const Spread *all = (answers ? answer_to(contest, 0) : &contest->hidden)->spread;
    Offer *offers = ARENA_ARRAY(arena, Offer, all->count);
    Player player = {{.offers = offers},
                     &contest->game.shares[answers ? contest->game.rows : 0],
                     spread_new(arena, all->count, 1)};
    whole_keep(arena, player.taken->total, contest->total);
    player.taken->count = 0;
    for (size_t i = 0; i < all->count; i++) {
        offers[i] = (Offer){all->rows[i], mean_of(contest, answers, i)};
        if (mpz_sgn(&player.shares[i]) > 0) {
            whole_keep(arena, &player.taken->weights[player.taken->count], &player.shares[i]);
            player.taken->rows[player.taken->count++] = all->rows[i];
        }
        if (mpz_cmp(&player.shares[i], &player.shares[player.mixture.chosen]) > 0) {
            player.mixture.chosen = i;
        }
    }
    for (size_t i = 0; i < all->count; i++) {
        offers[i].best = fraction_compare(offers[i].mean, offers[player.mixture.chosen].mean) == 0;
        offers[i].share =
            player.taken->count > 1 ? fraction_of(arena, &player.shares[i], contest->total) : NULL;
    }
    return player;
}

/* Turns a choice into chance, and works out afresh what it is worth. */
static bool make_chance(const Contest *contest, uint32_t state, const Player *player, bool listed) {
    Graph *graph = contest->graph;
    Mixture *mixture = arena_copy(graph->mixtures.arena, &player->mixture, sizeof *mixture);
    const Mixture *before = graph_mixture(graph, state);
    mixture->offered = *graph_offered(graph, state);
    mixture->listed = listed || (before && before->listed);
    *hash_slot(&graph->mixtures, &state, sizeof state) = mixture;
    Vertex *vertex = graph_vertex(graph, state);
    vertex->kind = VERTEX_CHANCE;
    vertex->spread = player->taken;
    vertex->first = (uint32_t)graph->targets.count;
    for (size_t row = 0; row < mixture->offered.spread->count; row++) {
        const uint32_t target = graph_target(graph, &mixture->offered, row);
        const Effect effect = graph_effect(graph, &mixture->offered, row);
        if (mpz_sgn(&player->shares[row]) > 0 && graph->effects.count > 0) {
            VECTOR_PUSH(graph->budget, graph->effects, effect);
        }
        if (mpz_sgn(&player->shares[row]) > 0) {
            VECTOR_PUSH(graph->budget, graph->targets, target);
        }
    }
    return moments_solve(contest->moments, graph_component(graph, vertex->rank));
}

static Verdict settle(Contest *contest, uint32_t state) {
    if (find_endless(contest)) {
        graph_vertex(contest->graph, state)->endless = true;
        return VERDICT_DECIDED;
    }
    if (count_matters(contest)) {
        return VERDICT_COUNT_MATTERS;
    }
    if (!find_shares(contest)) {
        return VERDICT_SPENT;
    }
    const Player hider = find_player(contest, false);
    const Player answerer = find_player(contest, true);
    for (size_t i = 0; i < contest->game.rows; i++) {
        if (!make_chance(contest, answer_state(contest, i), &answerer, i == hider.mixture.chosen)) {
            return VERDICT_SPENT;
        }
    }
    return make_chance(contest, state, &hider, true) ? VERDICT_DECIDED : VERDICT_SPENT;
}

Verdict decide_hidden(const Moments *moments, Component hidden) {
    Contest contest = {moments, moments->graph, *graph_vertex(moments->graph, hidden.members[0])};
    if (!matrix_game_init(&contest.game, moments->graph->budget, contest.hidden.spread->count,
                          answer_to(&contest, 0)->spread->count)) {
        return VERDICT_SPENT;
    }
    mpz_inits(contest.total, contest.sum, contest.worth, NULL);
    const Verdict verdict = settle(&contest, hidden.members[0]);
    mpz_clears(contest.total, contest.sum, contest.worth, NULL);
    matrix_game_free(&contest.game);
    return verdict;
}

Value mixture_draw(const Vertex *vertex, uint64_t luck) {
    const Spread *taken = vertex->spread;
    mpz_t place;
    mpz_init(place);
    whole_multiply(place, taken->total, luck);
    mpz_fdiv_q_2exp(place, place, 64);
    size_t row = 0;
    for (; mpz_cmp(place, &taken->weights[row]) >= 0; row++) {
        mpz_sub(place, place, &taken->weights[row]);
    }
    mpz_clear(place);
    return taken->rows[row];
}
