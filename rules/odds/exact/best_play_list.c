/* Best play, as a list of positions and as an answer for one. */
#include <stdlib.h>
#include <string.h>

#include "rules/odds/bounded/bounded_choices.h"
#include "rules/odds/bounded/bounded_parts.h"
#include "rules/odds/endless/cut_plan.h"
#include "rules/odds/exact/hidden_choices.h"
#include "rules/odds/numbers/fraction_gmp.h"
#include "rules/odds/rolls/kept_dice.h"

typedef enum {
    SEEN_NOT,
    SEEN_IN_PLAY,
    SEEN_BY_MISTAKE
} Seen;

typedef struct {
    Solver *solver;
    Machine *machine;
    Arena *arena;
    const char ***names; /* of each class of each deck */
    LIST(Fact) facts;
    mpz_t worth, best;
} Planner;

static bool is_live(const Instruction *stop, Slot slot) {
    size_t low = 0;
    for (size_t high = stop->live.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (stop->live.items[middle] < slot) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < stop->live.count && stop->live.items[low] == slot;
}

static void add_fact(Planner *planner, Fact fact) {
    VECTOR_PUSH(&planner->solver->budget, planner->facts, fact);
}

static void add_dice(Planner *planner, size_t variable) {
    const Rule *rule = planner->machine->program->variant.rule;
    for (const Hand *hand =
             kept_dice(&planner->solver->dealer, planner->arena, planner->machine->frame[variable]);
         hand; hand = hand->before) {
        add_fact(planner,
                 (Fact){FACT_CARDS, rule->variables.items[variable].name, value_number(hand->count),
                        .cards = rule_value_text(planner->arena, rule, hand->face)});
    }
}

static bool is_at_ceiling(const Machine *machine, const Instruction *stop, size_t variable) {
    const Ceilings *ceilings =
        machine->ceilings ? &machine->ceilings[stop - machine->program->code.items] : NULL;
    for (size_t i = 0; ceilings && i < ceilings->count; i++) {
        if ((size_t)ceilings->items[i].slot == variable) {
            return value_equal(machine->frame[variable], value_number(ceilings->items[i].least));
        }
    }
    return false;
}

static void add_variable(Planner *planner, const Instruction *stop, size_t variable) {
    const Program *program = planner->machine->program;
    const Counter *counter = program->counters.of_variable[variable];
    const Value value = planner->machine->frame[variable];
    const bool levels = counter && counter->folded && counter->period == 1 &&
                        !value_is_word(value) && value.number >= counter->threshold;
    if (value_is_set(value) && program->keeps_dice[variable]) {
        add_dice(planner, variable);
    } else if (value_is_set(value) && !(levels && counter->threshold == 0)) {
        add_fact(planner,
                 (Fact){levels || is_at_ceiling(planner->machine, stop, variable) ? FACT_AT_LEAST
                                                                                  : FACT_VARIABLE,
                        program->variant.rule->variables.items[variable].name, value});
    }
}

static void add_deck(Planner *planner, size_t index) {
    const Program *program = planner->machine->program;
    const Rule *rule = program->variant.rule;
    const DeckSlots *deck = &program->decks[index];
    const size_t count = deck_class_count(deck);
    if (!planner->names[index]) {
        planner->names[index] = ARENA_ARRAY(planner->arena, const char *, count);
        for (size_t i = 0; i < count && budget_spend(&planner->solver->budget, WORK_STEP * count);
             i++) {
            planner->names[index][i] = classes_describe(planner->arena, deck->classes, rule, i);
        }
    }
    for (size_t i = 0; i < count; i++) {
        add_fact(planner, (Fact){FACT_CARDS, rule->decks.items[index]->id,
                                 planner->machine->frame[deck->first + (Slot)i],
                                 .cards = planner->names[index][i]});
    }
}

static void add_loops(Planner *planner, const Instruction *stop, const Loop *loop) {
    if (loop) {
        add_loops(planner, stop, loop->outer);
        if (is_live(stop, loop->passes)) {
            add_fact(planner, (Fact){FACT_PASSES, .value = planner->machine->frame[loop->passes],
                                     .step = loop->step});
        }
    }
}

static void find_facts(Planner *planner, const Instruction *stop, Decision *decision) {
    const Program *program = planner->machine->program;
    const Rule *rule = program->variant.rule;
    planner->facts.count = 0;
    add_loops(planner, stop, stop->loop);
    for (size_t i = 0; i < stop->live.count; i++) {
        if ((size_t)stop->live.items[i] < rule->variables.count &&
            !(stop->answers && stop->answers->variable == (size_t)stop->live.items[i])) {
            add_variable(planner, stop, (size_t)stop->live.items[i]);
        }
    }
    for (size_t i = 0; i < rule->decks.count; i++) {
        if (is_live(stop, program->decks[i].first)) {
            add_deck(planner, i);
        }
    }
    decision->fact_count = planner->facts.count;
    decision->facts =
        arena_copy(planner->arena, planner->facts.items, planner->facts.count * sizeof(Fact));
}

/* An open count is held folded, and what folding takes off it is added to the result. */
static void find_means_at(const Planner *planner, const Instruction *stop, Decision *decision) {
    const Program *program = planner->machine->program;
    LIST(Fact) counts = {0};
    for (size_t i = 0; i < program->counters.open_count; i++) {
        const Counter *counter = program->counters.open[i];
        const Value value = planner->machine->frame[counter->variable];
        if (counter->folded && is_live(stop, (Slot)counter->variable) && !value_is_word(value) &&
            value.number >= counter->threshold) {
            LIST_PUSH(planner->arena, counts,
                      (Fact){FACT_VARIABLE,
                             program->variant.rule->variables.items[counter->variable].name,
                             value});
        }
    }
    decision->means_at = counts.items;
    decision->means_at_count = counts.count;
}

static void copy_offers(Arena *arena, const Mixture *mixture, Decision *decision) {
    decision->offer_count = mixture->offered.spread->count;
    decision->chosen = mixture->chosen;
    Offer *offers = arena_copy(arena, mixture->offers, decision->offer_count * sizeof(Offer));
    for (size_t i = 0; i < decision->offer_count; i++) {
        offers[i].mean = fraction_copy(arena, offers[i].mean);
        offers[i].share = offers[i].share ? fraction_copy(arena, offers[i].share) : NULL;
    }
    decision->offers = offers;
}

static void bound_offers(Planner *planner, const Vertex *vertex, Offer *offers) {
    const Graph *graph = &planner->machine->graph;
    const Worths *worths = &planner->machine->worths;
    for (size_t row = 0; row < vertex->spread->count && budget_spend(graph->budget, 3 * WORK_STEP);
         row++) {
        if (!graph_next(graph, vertex, row)->endless) {
            offers[row].mean = bounded_offer(planner->arena, worths, graph, vertex, row);
            offers[row].best = !edge_is_ruled_out(worths, graph, vertex, row);
            if (!offers[row].mean) {
                budget_leave_unproven(graph->budget);
            }
        }
    }
}

static void weigh_offers(Planner *planner, const Vertex *vertex, Offer *offers) {
    const Moments values = solver_values(planner->solver, planner->machine);
    moments_of_edge(&values, vertex, vertex->chosen, MOMENT_MEAN, planner->best);
    for (size_t row = 0; row < vertex->spread->count; row++) {
        if (!graph_next(values.graph, vertex, row)->endless &&
            budget_spend(values.graph->budget, 300 * whole_words(ledger_scale(values.ledger)))) {
            moments_of_edge(&values, vertex, row, MOMENT_MEAN, planner->worth);
            offers[row].mean =
                fraction_of(planner->arena, planner->worth, ledger_scale(values.ledger));
            offers[row].best = mpz_cmp(planner->worth, planner->best) == 0;
        }
    }
}

static void find_offers(Planner *planner, const Vertex *vertex, Decision *decision) {
    Offer *offers = ARENA_ARRAY(planner->arena, Offer, vertex->spread->count);
    for (size_t row = 0; row < vertex->spread->count; row++) {
        offers[row].value = *spread_row(vertex->spread, row);
    }
    if (planner->machine->program->variant.cut) {
        cut_weigh_offers(planner->machine, planner->arena, vertex, offers);
    } else if (planner->machine->worths.means.count > 0) {
        bound_offers(planner, vertex, offers);
    } else {
        weigh_offers(planner, vertex, offers);
    }
    decision->offers = offers;
    decision->offer_count = vertex->spread->count;
    decision->chosen = vertex->chosen;
}

/* Best play is followed first; then every other choice that does not throw the ending away. */
static unsigned char *find_positions(Arena *arena, const Graph *graph, uint32_t start) {
    unsigned char *seen = ARENA_ARRAY(arena, unsigned char, graph->vertices.count);
    uint32_t *queue = ARENA_ARRAY(arena, uint32_t, graph->vertices.count);
    size_t queued = 0;
    queue[queued++] = start;
    seen[start] = SEEN_IN_PLAY;
    for (int how = SEEN_IN_PLAY; how <= SEEN_BY_MISTAKE; how++) {
        for (size_t i = 0; i < queued; i++) {
            const Vertex *vertex = how == SEEN_IN_PLAY ? graph_vertex(graph, queue[i])
                                                       : graph_offered(graph, queue[i]);
            for (size_t row = 0; row < vertex_degree(vertex); row++) {
                const uint32_t target = graph_target(graph, vertex, row);
                if (seen[target] == SEEN_NOT && !graph_vertex(graph, target)->endless &&
                    (how == SEEN_BY_MISTAKE || vertex_takes(vertex, row))) {
                    seen[target] = (unsigned char)how;
                    queue[queued++] = target;
                }
            }
        }
    }
    return seen;
}

/* Passes left count down, so that positions come in the order of play. */
static int compare_decisions(const void *first, const void *second) {
    const Decision *a = first;
    const Decision *b = second;
    if (a->step != b->step) {
        return a->step->index < b->step->index ? -1 : 1;
    }
    for (size_t i = 0; i < a->fact_count && i < b->fact_count; i++) {
        const Value x = a->facts[i].value;
        const Value y = b->facts[i].value;
        const int kinds = a->facts[i].cards && b->facts[i].cards
                              ? strcmp(a->facts[i].cards, b->facts[i].cards)
                              : 0;
        if (kinds != 0) {
            return kinds;
        }
        if (x.word != y.word) {
            return x.word < y.word ? -1 : 1;
        }
        if (x.number != y.number) {
            return (x.number < y.number) == (a->facts[i].kind != FACT_PASSES) ? -1 : 1;
        }
    }
    return (a->fact_count > b->fact_count) - (a->fact_count < b->fact_count);
}

static bool write_plan(Planner *planner, const Job *job, Plan *plan) {
    Budget *budget = &planner->solver->budget;
    const Graph *graph = &planner->machine->graph;
    Arena *scratch = planner->solver->dealer.scratch;
    const bool cut =
        job->machine->program->variant.cut && job->machine->program->variant.rule->chooses;
    unsigned char *seen = cut ? ARENA_ARRAY(scratch, unsigned char, graph->vertices.count)
                              : find_positions(scratch, graph, job->start);
    if (cut) {
        cut_mark_likely(planner->solver, job, seen, SEEN_IN_PLAY);
    }
    const size_t before = arena_size(planner->arena);
    LIST(Decision) decisions = {0};
    for (uint32_t i = 0; i < graph->vertices.count && !budget->spent; i++) {
        const Mixture *mixture = graph_mixture(graph, i);
        if (seen[i] != SEEN_NOT &&
            (mixture ? mixture->listed : vertex_chooses(graph_vertex(graph, i)))) {
            const Instruction *stop = machine_load(planner->machine, i);
            Decision decision = {stop->step, .in_play = seen[i] == SEEN_IN_PLAY};
            find_facts(planner, stop, &decision);
            find_means_at(planner, stop, &decision);
            if (mixture) {
                copy_offers(planner->arena, mixture, &decision);
            } else {
                find_offers(planner, graph_vertex(graph, i), &decision);
            }
            LIST_PUSH(planner->arena, decisions, decision);
            budget_has_room(budget, 1, arena_size(planner->arena) - before);
        }
    }
    arena_clear(scratch);
    if (decisions.count > 1) {
        qsort(decisions.items, decisions.count, sizeof *decisions.items, compare_decisions);
    }
    *plan = (Plan){decisions.items, decisions.count, cut};
    return !budget->spent;
}

/* A plan gives every value as it is, unless there is no room for that many states. */
static const Job *explore_for_plan(Solver *solver, const Question *question) {
    const Machine *machine = solver_machine(solver, question->variant);
    if (machine && machine->ceilings) {
        solver_forget(solver);
    }
    Diagnostics *diagnostics = solver->diagnostics;
    Arena *scratch = arena_child(solver->arena);
    solver->diagnostics = &(Diagnostics){.arena = scratch};
    solver->spells_out = true;
    const Job *job = solver_try(solver, question);
    solver->spells_out = false;
    solver->diagnostics = diagnostics;
    arena_clear(scratch);
    if (job) {
        return job;
    }
    if (!solver->faulted && solver->budget.limit != LIMIT_STATES &&
        solver->budget.limit != LIMIT_MEMORY) {
        solver_refuse(solver);
        return NULL;
    }
    solver_forget(solver);
    solver_begin(solver, diagnostics);
    return solver_explore(solver, question);
}

const Plan *solver_plan(Solver *solver, Arena *arena, const Rule *rule, const Value *inputs,
                        Diagnostics *diagnostics) {
    if (rule->broken || solver_claim(solver, rule, inputs, diagnostics).refusal) {
        return NULL;
    }
    solver_tidy(solver);
    solver_begin(solver, diagnostics);
    const Question question = {{rule}, inputs};
    const Job *job = explore_for_plan(solver, &question);
    store_release(solver->store, &solver->claim);
    if (job && job->machine->program->variant.cut && rule->chooses) {
        job = cut_explore_for_plan(solver, job);
    }
    if (!job) {
        return NULL;
    }
    bounded_make_sure(solver, job, true);
    Plan *plan = ARENA_NEW(arena, Plan);
    Planner planner = {solver, job->machine, arena,
                       ARENA_ARRAY(arena, const char **, rule->decks.count)};
    mpz_inits(planner.worth, planner.best, NULL);
    const bool written = write_plan(&planner, job, plan);
    mpz_clears(planner.worth, planner.best, NULL);
    VECTOR_FREE(&solver->budget, planner.facts);
    if (!written) {
        solver_refuse(solver);
    }
    return written ? plan : NULL;
}

/* False if the position is not decided. */
static bool pick_best(const Graph *graph, uint32_t state, const Position *position, Value *best) {
    const Vertex *vertex = graph_vertex(graph, state);
    const Mixture *mixture = graph_mixture(graph, state);
    if (mixture) {
        *best = position->luck && vertex->spread->count > 1
                    ? mixture_draw(vertex, position->luck(position->context))
                    : mixture->offers[mixture->chosen].value;
    } else if (vertex->rank != 0 && vertex_chooses(vertex)) {
        *best = *spread_row(vertex->spread, vertex->chosen);
    }
    return mixture || (vertex->rank != 0 && vertex_chooses(vertex));
}

/* A choice that stands where play is cut off is proven best, wherever that play began. */
static bool recall_best(Solver *solver, Question here, Value *best) {
    here.variant.cut = solver->jobs.count > 0 &&
                       solver->cut_question.variant.rule == here.variant.rule &&
                       solver->jobs.items[0].machine->program->variant.cut;
    Machine *machine = solver_machine(solver, here.variant);
    return machine &&
           pick_best(&machine->graph, solver_start_of(machine, &here), here.position, best);
}

/* The rule is solved from its start first, so that ties fall as they do in its odds. A position can
 * still be new, if it holds a count that the solver had no cause to fold. */
bool solver_best(Solver *solver, const Rule *rule, const Position *position, Value *best,
                 Diagnostics *diagnostics) {
    if (rule->broken) {
        return false;
    }
    solver_begin(solver, diagnostics);
    const Question here = {{rule}, position->inputs, .position = position};
    const Question start = {{rule}, position->inputs};
    if (recall_best(solver, here, best)) {
        return true;
    }
    const Job *job = solver_explore(solver, &start);
    if (!job) {
        return false;
    }
    bounded_make_sure(solver, job, false);
    if (recall_best(solver, here, best)) {
        return true;
    }
    job = solver_explore(solver, &here);
    return job && pick_best(&job->machine->graph, job->start, position, best);
}
