#include "rules/odds/exact/best_choices.h"

#include "rules/odds/exact/hidden_choices.h"
#include "rules/odds/states/ways_out.h"

typedef struct {
    const Moments *moments;
    Graph *graph;
    Escape escape;
    Component component;
    uint32_t culprit;
    IndexList before; /* the choices, while others are tried */
    mpz_t a, b;
} Decider;

bool decide_worth(const Rule *rule, Value result, int64_t *worth) {
    const Outcome *outcome = value_is_word(result) ? rule_outcome(rule, result) : NULL;
    *worth = outcome ? outcome->worth : result.number;
    return !value_is_word(result) || (outcome && outcome->has_worth);
}

static Vertex *member_at(const Decider *decider, size_t member) {
    return graph_vertex(decider->graph, decider->component.members[member]);
}

static bool is_decision(const Vertex *vertex) {
    return vertex_chooses(vertex) && !vertex->endless;
}

static bool is_open(const Decider *decider, const Vertex *vertex, size_t row) {
    return row != vertex->chosen && !graph_next(decider->graph, vertex, row)->endless;
}

/* Above 0 if the player would rather have that row than the one chosen. Where the count may have an
 * excess, keeping it comes before the mean, as it does for any that is large enough. */
static int prefers(Decider *decider, const Vertex *vertex, size_t row, Moment moment) {
    if (moment == MOMENT_KEPT && !vertex->counting) {
        return 0;
    }
    moments_of_edge(decider->moments, vertex, row, moment, decider->a);
    moments_of_edge(decider->moments, vertex, vertex->chosen, moment, decider->b);
    budget_spend(decider->graph->budget, WORK_STEP + 2 * whole_words(decider->a));
    const int order = mpz_cmp(decider->a, decider->b);
    return vertex->kind == VERTEX_HIGHEST ? order : -order;
}

static bool ties(Decider *decider, const Vertex *vertex, size_t row) {
    return is_open(decider, vertex, row) && prefers(decider, vertex, row, MOMENT_KEPT) == 0 &&
           prefers(decider, vertex, row, MOMENT_MEAN) == 0;
}

/* Lets one player take whatever is strictly better by one moment. Returns whether anything was. */
static bool improve(Decider *decider, VertexKind player, Moment moment) {
    bool improved = false;
    for (size_t i = 0; i < decider->component.count; i++) {
        Vertex *vertex = member_at(decider, i);
        for (uint32_t row = 0; vertex->kind == player && is_decision(vertex) &&
                               row < vertex->spread->count && !decider->graph->budget->spent;
             row++) {
            if (is_open(decider, vertex, row) && prefers(decider, vertex, row, moment) > 0 &&
                (moment == MOMENT_KEPT || prefers(decider, vertex, row, MOMENT_KEPT) == 0)) {
                vertex->chosen = row;
                decider->culprit = decider->component.members[i];
                improved = true;
            }
        }
    }
    return improved;
}

/* With two players, one answers as well as it can before the other changes anything. A strict gain
 * that never ends goes round a circle that adds to the result each time. */
static Verdict iterate(Decider *decider) {
    while (moments_solve(decider->moments, decider->component)) {
        const bool keeps = improve(decider, VERTEX_LOWEST, MOMENT_KEPT) ||
                           improve(decider, VERTEX_HIGHEST, MOMENT_KEPT);
        if (!keeps && !improve(decider, VERTEX_LOWEST, MOMENT_MEAN) &&
            !improve(decider, VERTEX_HIGHEST, MOMENT_MEAN)) {
            return VERDICT_DECIDED;
        }
        if (!escape_is_certain(&decider->escape)) {
            return keeps ? VERDICT_COUNT_MATTERS : VERDICT_NO_BEST;
        }
    }
    return VERDICT_SPENT;
}

/* Moves choices to their earliest equals; if `careful`, only where play still ends. */
static bool prefer_first(Decider *decider, bool careful) {
    bool moved = false;
    for (size_t i = 0; i < decider->component.count && !decider->graph->budget->spent; i++) {
        Vertex *vertex = member_at(decider, i);
        for (uint32_t row = 0; is_decision(vertex) && row < vertex->chosen; row++) {
            const uint32_t before = vertex->chosen;
            if (ties(decider, vertex, row)) {
                vertex->chosen = row;
                vertex->chosen =
                    careful && !escape_survives(&decider->escape, vertex) ? before : row;
                moved |= vertex->chosen == row;
            }
        }
    }
    return moved;
}

static void break_ties(Decider *decider) {
    decider->before.count = 0;
    for (size_t i = 0; i < decider->component.count; i++) {
        VECTOR_PUSH(decider->graph->budget, decider->before, member_at(decider, i)->chosen);
    }
    if (!prefer_first(decider, false) || escape_is_certain(&decider->escape)) {
        return;
    }
    for (size_t i = 0; i < decider->component.count; i++) {
        member_at(decider, i)->chosen = decider->before.items[i];
    }
    while (prefer_first(decider, true)) {
    }
}

/* A choice is right for every excess only if what keeps less of it is worse even with none. */
static bool count_matters(Decider *decider) {
    for (size_t i = 0; i < decider->component.count; i++) {
        const Vertex *vertex = member_at(decider, i);
        for (size_t row = 0; is_decision(vertex) && row < vertex->spread->count; row++) {
            if (is_open(decider, vertex, row) && prefers(decider, vertex, row, MOMENT_KEPT) != 0 &&
                prefers(decider, vertex, row, MOMENT_MEAN) >= 0) {
                return true;
            }
        }
    }
    return false;
}

bool decide_lacks_worth(const Graph *graph, Component component, uint32_t *culprit) {
    bool worthless = false;
    for (size_t i = 0; i < component.count; i++) {
        const Vertex *vertex = graph_vertex(graph, component.members[i]);
        for (size_t row = 0; row < vertex->spread->count; row++) {
            worthless |= graph_next(graph, vertex, row)->worthless;
        }
    }
    bool chooses = false;
    for (size_t i = 0; worthless && i < component.count; i++) {
        Vertex *vertex = graph_vertex(graph, component.members[i]);
        vertex->worthless = true;
        if (vertex_chooses(vertex)) {
            *culprit = component.members[i];
            chooses = true;
        }
    }
    return chooses;
}

/* Every state yet to come will hold numbers as long as the scale, which never shrinks. */
static bool can_finish(const Moments *moments, uint32_t rank) {
    const uint64_t words = whole_words(ledger_scale(moments->ledger));
    const uint64_t accounts = (uint64_t)(moments->graph->order.count + 1 - rank) * moments->count;
    return budget_foresee(moments->graph->budget, accounts * words, accounts * words * WORD_BYTES);
}

static Verdict decide_component(Decider *decider, const Rule *rule) {
    Vertex *first = member_at(decider, 0);
    moments_open(decider->moments, decider->component);
    if (first->kind == VERTEX_ENDING) {
        int64_t worth = 0;
        const Ending *ending = &decider->graph->endings.items[first->first];
        first->worthless = !decide_worth(rule, ending->sought, &worth);
        moments_end(decider->moments, first, worth);
        if (ending->sought_drops && decider->moments->count > MOMENT_KEPT) {
            mpz_set_ui(moments_at(decider->moments, first, MOMENT_KEPT), 0);
        }
        return VERDICT_DECIDED;
    }
    if (decide_lacks_worth(decider->graph, decider->component, &decider->culprit)) {
        return VERDICT_NO_WORTH;
    }
    for (size_t i = 0; i < decider->component.count; i++) {
        if (member_at(decider, i)->hides) {
            decider->culprit = decider->component.members[i];
            return first->circles ? VERDICT_HIDDEN_CIRCLE
                                  : decide_hidden(decider->moments, decider->component);
        }
    }
    escape_find(&decider->escape, decider->component);
    if (decider->graph->budget->spent) {
        return VERDICT_SPENT;
    }
    const Verdict verdict = iterate(decider);
    if (verdict != VERDICT_DECIDED) {
        return verdict;
    }
    break_ties(decider);
    return count_matters(decider) ? VERDICT_COUNT_MATTERS : VERDICT_DECIDED;
}

Verdict decide(const Moments *moments, const Rule *rule, uint32_t rank, uint32_t *culprit) {
    Graph *graph = moments->graph;
    Decider decider = {moments, graph, {.graph = graph}};
    mpz_inits(decider.a, decider.b, NULL);
    Verdict verdict = VERDICT_DECIDED;
    for (; verdict == VERDICT_DECIDED && rank <= graph->order.count;
         rank += decider.component.count) {
        decider.component = graph_component(graph, rank);
        verdict = decide_component(&decider, rule);
        if (!budget_spend(graph->budget, WORK_STEP) ||
            (decider.component.count > 1 && !can_finish(moments, rank + decider.component.count))) {
            verdict = VERDICT_SPENT;
        }
    }
    *culprit = decider.culprit;
    mpz_clears(decider.a, decider.b, NULL);
    VECTOR_FREE(graph->budget, decider.before);
    escape_free(&decider.escape);
    return verdict;
}
