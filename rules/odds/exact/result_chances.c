#include "rules/odds/exact/result_chances.h"

#include <stdlib.h>

#include "rules/odds/exact/chance_graph.h"
#include "rules/odds/exact/work_backward.h"
#include "rules/odds/numbers/lowest_terms.h"

enum {
    ROOM_TO_PRINT = 5 /* times what the fractions themselves take */
};

/* Leaves in the solver's flow the endings of best play, without any excess. */
static bool flow_as_it_is(Solver *solver, const Job *job) {
    const Unrolling played = results_unrolling(solver, job, &solver->played);
    if (!job->machine->program->variant.rule->chooses) {
        return backward_or_forward(solver, job);
    }
    return unroll_choices(&played) &&
           flow_find(&solver->flow, &solver->played, 0, &solver->equations);
}

static bool flow_up_to(Solver *solver, const Job *job, int64_t cap) {
    const Unrolling unrolling = results_unrolling(solver, job, &solver->unrolled);
    flow_free(&solver->flow);
    return unroll_count(&unrolling, cap) &&
           flow_find(&solver->flow, &solver->unrolled, 0, &solver->equations);
}

/* Finds all the results, or makes a start on those that may have no end. */
static bool flow_first(Solver *solver, const Job *job) {
    if (!results_have_count(solver, job)) {
        return flow_as_it_is(solver, job);
    }
    const Unrolling played = results_unrolling(solver, job, &solver->played);
    bool grows = false;
    return unroll_growth(&played, &grows) && flow_up_to(solver, job, grows ? FIRST_CAP : INT64_MAX);
}

/* The least result whose chance may have more to come; INT64_MAX if there is none. */
static int64_t first_unsure(const Flow *flow, bool marked_only) {
    int64_t unsure = INT64_MAX;
    for (size_t i = 0; i < flow->shares.count; i++) {
        const Ending ending = flow->shares.items[i].ending;
        if (ending.or_more && (ending.marked || !marked_only) && ending.result.number < unsure) {
            unsure = ending.result.number;
        }
    }
    return unsure;
}

static bool flow_further(Solver *solver, const Job *job, int64_t *cap) {
    *cap *= 2;
    return *cap < INT64_MAX / 4 ? flow_up_to(solver, job, *cap)
                                : budget_refuse(&solver->budget, LIMIT_PASSES);
}

const Spread *results_hand_on(Solver *solver, const Job *job) {
    Spread *spread = spread_new(solver->memo, 1, 1);
    *spread->weights = *spread->total = *weight_one();
    spread->rows->word = FIRST_SEQUEL + solver->sequels.count;
    VECTOR_PUSH(&solver->budget, solver->sequels, (Sequel){&job->machine->graph, job->start});
    return spread;
}

const Spread *exact_for_caller(Solver *solver, const Job *job, int64_t enough, bool *endless) {
    Flow *flow = &solver->flow;
    const Program *program = job->machine->program;
    bool going = flow_first(solver, job);
    if (going && enough == ENOUGH_HAND_ON && program->counters.open_count <= 1 &&
        first_unsure(flow, false) < INT64_MAX) {
        return results_hand_on(solver, job);
    }
    for (int64_t cap = FIRST_CAP;
         going && enough < ENOUGH_HAND_ON && first_unsure(flow, false) < enough;) {
        going = flow_further(solver, job, &cap);
    }
    if (!going) {
        return NULL;
    }
    Bag *bag = &solver->dealer.done;
    bag_clear(bag, 2);
    for (size_t i = 0; i < flow->shares.count; i++) {
        const Ending ending = flow->shares.items[i].ending;
        const Value row[] = {ending.result, value_number(ending.marked)};
        if (!ending.marked && !program->variant.watched) {
            continue;
        }
        *endless = ending.or_more && enough >= ENOUGH_HAND_ON;
        if (*endless || !bag_add_weight(bag, row, flow_weight(flow, i))) {
            return NULL;
        }
    }
    return bag_spread(bag, solver->memo, program->variant.watched ? 2 : 1, false);
}

static void add_marked(Flow *flow, mpz_ptr marked) {
    mpz_set_ui(marked, 0);
    for (size_t i = 0; i < flow->shares.count; i++) {
        if (flow->shares.items[i].ending.marked) {
            mpz_add(marked, marked, flow_weight(flow, i));
        }
    }
}

static const Fraction *chance_marked(Flow *flow, Arena *arena) {
    mpz_t marked;
    mpz_init(marked);
    add_marked(flow, marked);
    const Fraction *chance = fraction_of(arena, marked, ledger_scale(&flow->ledger));
    mpz_clear(marked);
    return chance;
}

const Fraction *exact_marked(Solver *solver, const Job *job, Arena *arena) {
    return flow_as_it_is(solver, job) ? chance_marked(&solver->flow, arena) : NULL;
}

typedef struct {
    const Rule *rule;
    Value result;
    mpz_srcptr weight;
} Entry;

/* The marked results of a flow. */
typedef struct {
    Solver *solver;
    const Job *job;
    LIST(Entry) entries; /* in order */
    size_t numbers;      /* how many of them are */
    size_t listed;       /* of the numbers */
    bool endless;
    mpz_t total, rest, sum, squares, scratch;
} Listing;

static int compare_entries(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    return rule_value_compare(a->rule, a->result, b->result);
}

/* Returns whether the flow went far enough. */
static bool list_results(Listing *listing) {
    Flow *flow = &listing->solver->flow;
    const int64_t unsure = first_unsure(flow, true);
    listing->entries.count = listing->numbers = 0;
    listing->endless = false;
    add_marked(flow, listing->total);
    mpz_set(listing->rest, listing->total);
    for (size_t i = 0; i < flow->shares.count; i++) {
        const Ending ending = flow->shares.items[i].ending;
        if (ending.marked && ending.or_more) {
            listing->endless = true;
        } else if (ending.marked) {
            VECTOR_PUSH(&listing->solver->budget, listing->entries,
                        (Entry){listing->job->machine->program->variant.rule, ending.result,
                                flow_weight(flow, i)});
            listing->numbers += !value_is_word(ending.result);
        }
    }
    const Entry *entries = listing->entries.items;
    if (listing->entries.count > 1) {
        qsort(listing->entries.items, listing->entries.count, sizeof *entries, compare_entries);
    }
    listing->listed = listing->numbers;
    for (size_t i = listing->numbers; listing->endless && i < listing->entries.count; i++) {
        mpz_sub(listing->rest, listing->rest, entries[i].weight);
    }
    for (size_t i = 0; listing->endless; i++) {
        mpz_mul_ui(listing->scratch, listing->rest, REST_ONE_IN);
        if (mpz_cmp(listing->scratch, listing->total) < 0) {
            listing->listed = i;
            break;
        }
        if (i == listing->numbers || entries[i].result.number >= unsure) {
            return false;
        }
        mpz_sub(listing->rest, listing->rest, entries[i].weight);
    }
    return true;
}

static bool flow_far_enough(Listing *listing) {
    Solver *solver = listing->solver;
    bool going = flow_first(solver, listing->job);
    for (int64_t cap = FIRST_CAP; going && !list_results(listing);) {
        const uint64_t words = whole_words(ledger_scale(&solver->flow.ledger));
        const uint64_t before = cap == FIRST_CAP ? words : solver->listed.words;
        solver->listed = (Listed){cap, first_unsure(&solver->flow, true), solver->flow.edges, words,
                                  words > before ? words - before - 1 : 0};
        going = flow_further(solver, listing->job, &cap);
    }
    return going;
}

static uint64_t times(uint64_t a, uint64_t b) {
    uint64_t product = 0;
    return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

/* The states and the length of the numbers both grow as the cap does. */
bool exact_foresee_list(Solver *solver, int64_t highest, size_t count) {
    const Listed listed = solver->listed;
    if (listed.cap == 0 || highest < listed.reached) {
        return true;
    }
    const uint64_t caps = ((uint64_t)highest - (uint64_t)listed.reached) / (uint64_t)listed.cap + 1;
    const uint64_t words = times(listed.growth, caps);
    return budget_foresee(&solver->budget, times(times(listed.edges, caps), words + WORK_STEP),
                          times(times(words, count), (uint64_t)ROOM_TO_PRINT * WORD_BYTES));
}

static void find_spread(Arena *arena, Odds *odds, const Fraction *mean, const Fraction *square) {
    odds->mean = mean;
    odds->variance =
        square ? fraction_subtract(arena, square, fraction_multiply(arena, mean, mean)) : NULL;
}

static void sum_moments(Listing *listing, Arena *arena, Odds *odds) {
    for (size_t i = 0; i < listing->entries.count; i++) {
        const Entry *entry = &listing->entries.items[i];
        whole_multiply_signed(listing->scratch, entry->weight, entry->result.number);
        mpz_add(listing->sum, listing->sum, listing->scratch);
        whole_multiply_signed(listing->scratch, listing->scratch, entry->result.number);
        mpz_add(listing->squares, listing->squares, listing->scratch);
    }
    find_spread(arena, odds, fraction_of(arena, listing->sum, listing->total),
                fraction_of(arena, listing->squares, listing->total));
}

/* Where the results have no end, their moments come from the graph and not from the list. */
static bool solve_moments(Solver *solver, Arena *arena, const Fraction *marked, Odds *odds) {
    Graph *graph = &solver->played;
    Ledger ledger;
    ledger_init(&ledger, &solver->budget);
    const Moments moments = {graph, &ledger, &solver->equations,
                             solver->mean_alone ? MOMENT_CROSS : MOMENT_COUNT, 1};
    bool going = true;
    for (uint32_t rank = 1; going && rank <= graph->order.count;) {
        const Component component = graph_component(graph, rank);
        const Vertex *first = graph_vertex(graph, component.members[0]);
        moments_open(&moments, component);
        if (first->kind != VERTEX_ENDING) {
            going = moments_solve(&moments, component);
        } else if (graph->endings.items[first->first].marked) {
            moments_end(&moments, first, graph->endings.items[first->first].result.number);
        }
        rank += component.count;
    }
    if (going) {
        const Fraction *found[MOMENT_COUNT] = {0};
        for (size_t i = 0; i < moments.count; i++) {
            found[i] = fraction_of(arena, moments_at(&moments, graph_vertex(graph, 0), (Moment)i),
                                   ledger_scale(&ledger));
            found[i] = fraction_divide(arena, found[i], marked);
        }
        find_spread(arena, odds, found[MOMENT_MEAN], found[MOMENT_SQUARE]);
    }
    ledger_free(&ledger);
    return going;
}

static bool write_chances(Listing *listing, Arena *arena, Odds *odds) {
    Budget *budget = &listing->solver->budget;
    const uint64_t words = whole_words(listing->total);
    const size_t before = arena_size(arena);
    Chance *chances = ARENA_ARRAY(arena, Chance, listing->entries.count);
    Reducer reducer;
    reducer_init(&reducer, listing->total, listing->entries.count);
    for (size_t i = 0; i < listing->entries.count && budget_spend(budget, 300 + 50 * words) &&
                       budget_has_room(budget, ROOM_TO_PRINT, arena_size(arena) - before);
         i++) {
        const Entry *entry = &listing->entries.items[i];
        if (i < listing->listed || i >= listing->numbers) {
            chances[odds->count++] =
                (Chance){entry->result, reducer_fraction(&reducer, arena, entry->weight)};
        }
    }
    odds->chances = chances;
    odds->rest = listing->endless ? reducer_fraction(&reducer, arena, listing->rest) : NULL;
    reducer_free(&reducer);
    return !budget->spent;
}

static void write_given(const Job *job, Arena *arena, const Fraction *marked, Odds *odds) {
    const Program *program = job->machine->program;
    if (program->variant.given) {
        const int64_t picks =
            program->counters.open_count > 1 ? (int64_t)program->counters.open_count : 1;
        odds->given = fraction_multiply(arena, marked, fraction_new(arena, picks, 1));
    }
}

bool exact_mean(Solver *solver, const Job *job, Arena *arena, Odds *odds) {
    const Unrolling played = results_unrolling(solver, job, &solver->played);
    if (!unroll_choices(&played)) {
        return false;
    }
    bool all_marked = true;
    for (size_t i = 0; i < solver->played.endings.count; i++) {
        const Ending *ending = &solver->played.endings.items[i];
        if (ending->marked && value_is_word(ending->result)) {
            return true;
        }
        all_marked &= ending->marked;
    }
    if (!all_marked && !flow_find(&solver->flow, &solver->played, 0, &solver->equations)) {
        return false;
    }
    const Fraction *marked =
        all_marked ? fraction_new(arena, 1, 1) : chance_marked(&solver->flow, arena);
    write_given(job, arena, marked, odds);
    odds->numeric = !fraction_is_zero(marked);
    return !odds->numeric || solve_moments(solver, arena, marked, odds);
}

static bool write_odds(Listing *listing, Arena *arena, Odds *odds) {
    const Unrolling played =
        results_unrolling(listing->solver, listing->job, &listing->solver->played);
    const Fraction *marked =
        fraction_of(arena, listing->total, ledger_scale(&listing->solver->flow.ledger));
    write_given(listing->job, arena, marked, odds);
    if (mpz_sgn(listing->total) == 0) {
        return true;
    }
    odds->numeric = listing->numbers == listing->entries.count;
    if (odds->numeric && !listing->endless) {
        sum_moments(listing, arena, odds);
    }
    return write_chances(listing, arena, odds) &&
           (!odds->numeric || !listing->endless ||
            (unroll_choices(&played) && solve_moments(listing->solver, arena, marked, odds)));
}

const Odds *exact_odds(Solver *solver, const Job *job, Arena *arena) {
    Listing listing = {solver, job};
    mpz_inits(listing.total, listing.rest, listing.sum, listing.squares, listing.scratch, NULL);
    Odds *odds = ARENA_NEW(arena, Odds);
    const bool found = flow_far_enough(&listing) && write_odds(&listing, arena, odds);
    mpz_clears(listing.total, listing.rest, listing.sum, listing.squares, listing.scratch, NULL);
    VECTOR_FREE(&solver->budget, listing.entries);
    flow_free(&solver->flow);
    return found ? odds : NULL;
}
