#include "rules/odds/endless/cut_plan.h"

#include "rules/odds/bounded/stream.h"
#include "rules/odds/endless/cut_choices.h"

enum {
    LIKELY_ONE_IN = 1000000,
    PLAN_GOAL = 54 /* for so unlikely a position, and nine places of a worth of 1 */
};

const Job *cut_explore_for_plan(Solver *solver, const Job *job) {
    int64_t worths[2];
    cut_worths(job->machine->program, worths);
    const uint64_t span = (uint64_t)worths[1] - (uint64_t)worths[0];
    cutting_deepen(&solver->cutting, PLAN_GOAL + 64 - (unsigned)__builtin_clzll(span | 1));
    solver->cutting.for_plan = true;
    solver_forget(solver);
    return solver_explore(solver, solver->question);
}

void cut_mark_likely(Solver *solver, const Job *job, unsigned char *marks, unsigned char mark) {
    const Amount seldom = amount_divide(AMOUNT_ONE, amount_of(LIKELY_ONE_IN));
    Stream stream = {&solver->bench, &job->machine->graph, DAM_NONE};
    stream_pour(&stream, job->start, AMOUNT_ONE);
    stream_run(&stream);
    for (size_t i = 0; i < stream.visits.count; i++) {
        if (!amount_surely_less(stream.visits.items[i].amount, seldom)) {
            marks[stream.visits.items[i].vertex] = mark;
        }
    }
    stream_free(&stream);
}

void cut_weigh_offers(const Machine *machine, Arena *arena, const Vertex *choice, Offer *offers) {
    const Ends *worths = machine->solver->cutting.worths.items;
    const Ends taken = worths[graph_next(&machine->graph, choice, choice->chosen)->rank - 1];
    for (size_t row = 0; row < choice->spread->count; row++) {
        const Vertex *next = graph_next(&machine->graph, choice, row);
        const Ends own = worths[next->rank - 1];
        if (!next->endless) {
            offers[row].mean = fraction_between(arena, own.low, own.high);
            offers[row].best =
                choice->kind == VERTEX_HIGHEST ? own.high >= taken.low : own.low <= taken.high;
        }
    }
}
