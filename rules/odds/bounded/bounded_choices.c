#include "rules/odds/bounded/bounded_choices.h"

#include "rules/odds/bounded/close_calls.h"
#include "rules/odds/bounded/exact_corner.h"
#include "rules/odds/bounded/rough_guess.h"
#include "rules/odds/states/ways_out.h"

enum {
    BOLD_ROUNDS = 4 /* in which both players change their minds at once */
};

typedef struct {
    Weighing weighing;
    Escape escape;
    Guess guess;
} Chooser;

static bool is_decision(const Vertex *vertex) {
    return vertex_chooses(vertex) && !vertex->endless && !vertex->settled;
}

static bool is_option(const Graph *graph, const Vertex *vertex, size_t row) {
    return !vertex->endless && !graph_next(graph, vertex, row)->endless;
}

static Amount worth_of(const Weighing *weighing, const Vertex *vertex, size_t row) {
    return edge_worth(weighing->worths, weighing->graph, vertex, row);
}

static void fill(const Weighing *weighing, AmountList *list, Amount amount) {
    for (uint32_t i = 0; i < weighing->component.count; i++) {
        list->items[weighing->component.rank - 1 + i] = amount;
    }
}

/* What an edge brings to the mean or to what is kept, apart from what its target has if that is in
 * the component. Returns whether that counts too. */
static bool edge_brings(const Weighing *weighing, const AmountList *list, const Vertex *vertex,
                        size_t row, Amount *known) {
    const Graph *graph = weighing->graph;
    const Vertex *next = graph_next(graph, vertex, row);
    const bool inside = next->component == vertex->component;
    const bool means = list == &weighing->worths->means;
    if (!means && graph_effect(graph, vertex, row).resets) {
        *known = (Amount){0};
        return false;
    }
    *known = inside ? (Amount){0} : list->items[next->rank - 1];
    *known = means ? amount_add(*known, edge_gain(weighing->worths, graph, vertex, row)) : *known;
    return inside;
}

/* If every way out brings exactly the same, and no other brings anything, all members have that. */
static bool is_foregone(const Weighing *weighing, AmountList *list) {
    Amount first = {0};
    bool found = false;
    for (uint32_t i = 0; i < weighing->component.count; i++) {
        const Vertex *vertex = weighing_member(weighing, i);
        for (size_t row = 0; row < vertex->spread->count; row++) {
            Amount known = {0};
            if (!is_option(weighing->graph, vertex, row)) {
                continue;
            }
            const bool inside = edge_brings(weighing, list, vertex, row, &known);
            first = inside || found ? first : known;
            found |= !inside;
            if (!amount_surely_equal(known, inside ? (Amount){0} : first)) {
                return false;
            }
        }
    }
    fill(weighing, list, first);
    return true;
}

/* As the choices stand. */
static bool evaluate_choices(const Weighing *weighing, AmountList *list) {
    Workbench *bench = weighing->bench;
    Amount *amounts = &list->items[weighing->component.rank - 1];
    for (uint32_t i = 0; i < weighing->component.count; i++) {
        const Vertex *vertex = weighing_member(weighing, i);
        const Amount *chances = vertex_chances(bench, vertex);
        const size_t end = vertex->endless ? 0
                           : chances       ? vertex->spread->count
                                           : vertex->chosen + 1;
        amounts[i] = (Amount){0};
        for (size_t row = chances ? 0 : vertex->chosen; row < end; row++) {
            Amount known = {0};
            edge_brings(weighing, list, vertex, row, &known);
            amounts[i] = chances ? amount_add_product(amounts[i], known, chances[row]) : known;
        }
        bench->budget->work += WORK_PRODUCT * end;
    }
    if (!weighing_member(weighing, 0)->circles) {
        return true;
    }
    circle_of_component(&bench->circle, bench, weighing->graph, weighing->component,
                        list == &weighing->worths->means ? DAM_NONE : DAM_RESETS);
    return circle_solve(&bench->circle, BACKWARD, amounts);
}

/* Takes what is better, by proof or else by the look of it. Returns whether anything was. */
static bool take_best(const Weighing *weighing, Vertex *vertex, bool by_proof) {
    const uint32_t before = vertex->chosen;
    Amount best = worth_of(weighing, vertex, before);
    for (uint32_t row = 0; row < vertex->spread->count; row++) {
        const Amount worth = worth_of(weighing, vertex, row);
        const Amount low = vertex->kind == VERTEX_HIGHEST ? best : worth;
        const Amount high = vertex->kind == VERTEX_HIGHEST ? worth : best;
        if (amount_less(low, high) && is_option(weighing->graph, vertex, row) &&
            (!by_proof || amount_surely_less(low, high))) {
            vertex->chosen = row;
            best = worth;
        }
    }
    weighing->graph->budget->work += WORK_PRODUCT * vertex->spread->count;
    return vertex->chosen != before;
}

static bool improve(const Weighing *weighing, VertexKind player) {
    bool improved = false;
    for (uint32_t i = 0; i < weighing->component.count; i++) {
        Vertex *vertex = weighing_member(weighing, i);
        improved |=
            vertex->kind == player && is_decision(vertex) && take_best(weighing, vertex, true);
    }
    return improved;
}

/* Until nothing is proven better. After a bold start, one player answers as well as it can before
 * the other changes anything, which cannot go round for ever. False if that would never end. */
static bool iterate(Chooser *chooser) {
    const Weighing *weighing = &chooser->weighing;
    guess_choices(&chooser->guess, weighing);
    for (int round = 0;; round++) {
        if (!escape_is_certain(&chooser->escape)) {
            if (round > BOLD_ROUNDS) {
                return false;
            }
            round = BOLD_ROUNDS;
            escape_find(&chooser->escape, weighing->component);
        }
        if (!evaluate_choices(weighing, &weighing->worths->means)) {
            return false;
        }
        const bool lowered = improve(weighing, VERTEX_LOWEST);
        const bool raised = (!lowered || round < BOLD_ROUNDS) && improve(weighing, VERTEX_HIGHEST);
        if (!lowered && !raised) {
            return true;
        }
    }
}

static bool is_same_edge(const Graph *graph, const Vertex *vertex, size_t a, size_t b) {
    const Effect first = graph_effect(graph, vertex, a);
    const Effect second = graph_effect(graph, vertex, b);
    return graph_target(graph, vertex, a) == graph_target(graph, vertex, b) &&
           first.gain == second.gain && first.resets == second.resets;
}

/* A tie that is proven goes to the first listed, if that cannot bear on whether play ends. Returns
 * the most slips of any row that may be best. */
static uint32_t judge(const Weighing *weighing, Vertex *vertex) {
    const Graph *graph = weighing->graph;
    const Amount chosen = worth_of(weighing, vertex, vertex->chosen);
    uint32_t slips = chosen.slips;
    vertex->unsure = false;
    for (uint32_t row = 0; row < vertex->spread->count; row++) {
        if (row == vertex->chosen || edge_is_ruled_out(weighing->worths, graph, vertex, row)) {
            continue;
        }
        const Amount worth = worth_of(weighing, vertex, row);
        if (is_same_edge(graph, vertex, row, vertex->chosen) ||
            (!vertex->circles && amount_surely_equal(worth, chosen))) {
            vertex->chosen = row < vertex->chosen ? row : vertex->chosen;
        } else {
            vertex->unsure = true;
            slips = worth.slips > slips ? worth.slips : slips;
        }
    }
    graph->budget->work += 2 * WORK_PRODUCT * vertex->spread->count;
    return slips;
}

/* Returns whether any is unsure. */
static bool judge_all(const Weighing *weighing) {
    bool unsure = false;
    for (uint32_t i = 0; i < weighing->component.count; i++) {
        Vertex *vertex = weighing_member(weighing, i);
        if (is_decision(vertex)) {
            judge(weighing, vertex);
            unsure |= vertex->unsure;
        }
    }
    return unsure;
}

/* False if bounds prove too little. They do not weigh how much of an open count is kept. */
static bool weigh_component(Chooser *chooser) {
    const Weighing *weighing = &chooser->weighing;
    Worths *worths = weighing->worths;
    Vertex *first = weighing_member(weighing, 0);
    bool decides = false;
    for (uint32_t i = 0; !decides && i < weighing->component.count; i++) {
        decides = is_decision(weighing_member(weighing, i));
    }
    if (weighing->graph->effects.count > 0 && !is_foregone(weighing, &worths->kept) &&
        (decides || !evaluate_choices(weighing, &worths->kept))) {
        return false;
    }
    if (is_foregone(weighing, &worths->means)) {
        judge_all(weighing);
        return true;
    }
    if (!decides) {
        return evaluate_choices(weighing, &worths->means);
    }
    if (!first->circles) {
        take_best(weighing, first, false);
        const uint32_t slips = judge(weighing, first);
        *weighing_means(weighing) =
            amount_slipped(amount_as_it_is(worth_of(weighing, first, first->chosen)), slips);
        return true;
    }
    if (!iterate(chooser)) {
        return false;
    }
    return !judge_all(weighing) || (close_calls_widen(weighing) &&
                                    !(judge_all(weighing) && close_calls_may_stall(weighing)));
}

static void weigh_ending(const Weighing *weighing, const Rule *rule) {
    Vertex *vertex = weighing_member(weighing, 0);
    const Ending *ending = &weighing->graph->endings.items[vertex->first];
    int64_t worth = 0;
    vertex->worthless = !decide_worth(rule, ending->sought, &worth);
    *weighing_means(weighing) =
        amount_of(vertex->worthless ? 0 : (uint64_t)worth - (uint64_t)weighing->worths->least);
    if (weighing->graph->effects.count > 0) {
        fill(weighing, &weighing->worths->kept, ending->sought_drops ? (Amount){0} : AMOUNT_ONE);
    }
}

/* Worths are counted from the least, so an ending that is less than that voids them all. */
static uint32_t first_to_weigh(const Graph *graph, Worths *worths, const Rule *rule) {
    int64_t least = worths->means.count > 0 ? worths->least : INT64_MAX;
    for (size_t i = 0; i < graph->endings.count; i++) {
        int64_t worth = 0;
        if (decide_worth(rule, graph->endings.items[i].sought, &worth) && worth < least) {
            least = worth;
            worths->means.count = 0;
        }
    }
    const uint32_t rank = (uint32_t)worths->means.count + 1;
    worths->least = least;
    VECTOR_RESERVE(graph->budget, worths->means, graph->order.count);
    VECTOR_RESERVE(graph->budget, worths->kept, graph->effects.count > 0 ? graph->order.count : 0);
    worths->means.count = graph->order.count;
    budget_spend(graph->budget, WORK_PRODUCT * graph->endings.count);
    return rank;
}

/* Each time it takes in twice as much of what follows, so that the corners are few. */
static Verdict turn_to_fractions(Solver *solver, const Weighing *weighing, const Rule *rule,
                                 size_t *reach, uint32_t *culprit) {
    const IndexList *order = &weighing->graph->order;
    const size_t first = weighing->component.rank - 1;
    const size_t count = *reach < order->count - first ? *reach : order->count - first;
    *reach = 2 * count;
    const Verdict verdict =
        corner_decide(solver, weighing->graph, rule, &order->items[first], count, culprit);
    if (verdict == VERDICT_SPENT) {
        budget_leave_unproven(&solver->budget);
    }
    return verdict;
}

Verdict bounded_decide(Solver *solver, Graph *graph, Worths *worths, const Rule *rule,
                       uint32_t *culprit) {
    Chooser chooser = {{&solver->bench, graph, worths}, {.graph = graph}};
    Weighing *weighing = &chooser.weighing;
    Verdict verdict = VERDICT_DECIDED;
    size_t reach = 1;
    for (uint32_t rank = first_to_weigh(graph, worths, rule);
         verdict == VERDICT_DECIDED && rank <= graph->order.count;) {
        const Component component = weighing->component = graph_component(graph, rank);
        const Vertex *first = weighing_member(weighing, 0);
        bool weighed = true;
        if (first->kind == VERTEX_ENDING) {
            weigh_ending(weighing, rule);
        } else if (decide_lacks_worth(graph, component, culprit)) {
            verdict = VERDICT_NO_WORTH;
        } else {
            if (!first->settled) {
                escape_find(&chooser.escape, component);
            }
            weighed = !graph->budget->spent && weigh_component(&chooser);
        }
        if (!budget_spend(graph->budget, WORK_STEP)) {
            verdict = VERDICT_SPENT;
        } else if (weighed) {
            rank += component.count;
        } else {
            verdict = turn_to_fractions(solver, weighing, rule, &reach, culprit);
        }
    }
    guess_free(&chooser.guess, graph->budget);
    escape_free(&chooser.escape);
    return verdict;
}

const Fraction *bounded_offer(Arena *arena, const Worths *worths, const Graph *graph,
                              const Vertex *vertex, size_t row) {
    const Amount worth = edge_worth(worths, graph, vertex, row);
    const Fraction *over = amount_fraction(arena, worth, worth);
    return over && worths->least != 0
               ? fraction_add(arena, over, fraction_new(arena, worths->least, 1))
               : over;
}
