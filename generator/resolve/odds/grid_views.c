/* The views that are tables of figures. */
#include <math.h>
#include <stdlib.h>

#include "generator/resolve/odds/view_kinds.h"

/* Chances below this print as <1, so a tail of them says nothing. */
#define THIN_TAIL 0.01
#define THIN_TAIL_ON_A_CARD 0.05

/* For inputs at which the question's condition never holds. */
static Entry no_entry(Draft *draft) {
    const char *note = say(draft->resolver, "odds_blank_cells");
    if (draft->notes.count == 0 || draft->notes.items[draft->notes.count - 1] != note) {
        draft_note(draft, note);
    }
    return (Entry){.text = ""};
}

static Entry chance_entry(Draft *draft, const Odds *odds, const Fraction *chance) {
    return odds->count ? draft_chance(draft, chance) : no_entry(draft);
}

static Entry mean_entry(Draft *draft, const Odds *odds) {
    return odds->mean ? (Entry){draft_mean(draft, odds->mean)} : no_entry(draft);
}

typedef struct {
    const Fraction *worth;
    Entry *entry;
} Judged;

typedef LIST(Judged) Rivals;

/* Marks are for rows whose columns the author chose to compare. */
static void judge(const Draft *draft, Rivals *rivals, Entry *entry, const Fraction *worth) {
    const Question *question = draft->question;
    if (*entry->text && question->best != END_NONE &&
        (question->best_is_named || question->columns.count > 0)) {
        LIST_PUSH(draft->resolver->arena, *rivals, (Judged){worth, entry});
    }
}

static int compare_worth(const void *a, const void *b) {
    return fraction_compare(((const Judged *)a)->worth, ((const Judged *)b)->worth);
}

static OddsView *ranked_table(const Draft *draft, const Sweep *sweep, Matrix matrix,
                              Rivals rivals) {
    const Resolver *resolver = draft->resolver;
    OddsView *view = draft_finish(draft, sweep, (OddsView){ODDS_TABLE, .matrix = matrix});
    if (rivals.count == 0) {
        return view;
    }
    const bool lowest = draft->question->best == END_LOWEST;
    qsort(rivals.items, rivals.count, sizeof *rivals.items, compare_worth);
    unsigned rank = 1;
    for (size_t i = 0; i < rivals.count; i++) {
        rank += i > 0 && compare_worth(&rivals.items[i - 1], &rivals.items[i]) != 0;
        rivals.items[i].entry->rank = lowest ? (unsigned)rivals.count + 1 - rank : rank;
    }
    view->notes[BEST_BOLD] =
        draft_notes(draft, sweep, say(resolver, lowest ? "odds_lowest_bold" : "odds_highest_bold"));
    view->notes[BEST_FRAMED] = draft_notes(
        draft, sweep, say(resolver, lowest ? "odds_lowest_framed" : "odds_highest_framed"));
    return view;
}

OddsView *grid_of_chance(Draft *draft, const Sweep *sweep) {
    Resolver *resolver = draft->resolver;
    const char *target = draft_target(draft);
    draft->subject = SAY(resolver, "odds_chance_of", target);
    draft->unit = sweep_open_inputs(sweep) > 1 ? draft->subject : say(resolver, "odds_in_per_cent");
    Matrix matrix = draft_matrix(draft, sweep, NULL, OWN_ANYWHERE);
    matrix.unit = marked_capital(resolver, target);
    Rivals rivals = {0};
    for (size_t i = 0; i < sweep->count; i++) {
        const Fraction *chance = question_chance(resolver->arena, draft->question, sweep->odds[i]);
        matrix.entries[i] = chance_entry(draft, sweep->odds[i], chance);
        judge(draft, &rivals, &matrix.entries[i], chance);
    }
    return ranked_table(draft, sweep, matrix, rivals);
}

OddsView *grid_of_results(Draft *draft, const Sweep *sweep, OwnPlace place) {
    Resolver *resolver = draft->resolver;
    draft->subject = say(resolver, "odds_every_result");
    draft->unit = say(resolver, "odds_in_per_cent");
    const Dimension results = draft_results(draft, sweep);
    Matrix matrix = draft_matrix(draft, sweep, &results, place);
    matrix.unit = say(resolver, "odds_per_cent");
    Rivals rivals = {0};
    for (size_t i = 0; i < matrix.count; i++) {
        const Odds *odds = sweep->odds[i / sweep->results.count];
        const Fraction *chance = sweep_chance(resolver->arena, sweep, i);
        matrix.entries[i] = chance_entry(draft, odds, chance);
        if (draft->question->best_is_named) {
            judge(draft, &rivals, &matrix.entries[i], chance);
        }
    }
    grid_note_ends(draft, sweep, (Reach){INT64_MIN, INT64_MAX});
    return ranked_table(draft, sweep, matrix, rivals);
}

OddsView *grid_of_values(Draft *draft, const Sweep *sweep) {
    Resolver *resolver = draft->resolver;
    const char *counted = name_of_result(resolver, draft->question->rule);
    draft->subject = counted ? marked_capital(resolver, counted) : say(resolver, "odds_result");
    draft_note(draft, say(resolver, "odds_no_chance"));
    Matrix matrix = draft_matrix(draft, sweep, NULL, OWN_ANYWHERE);
    matrix.unit = draft->subject;
    for (size_t i = 0; i < sweep->count; i++) {
        const Odds *odds = sweep->odds[i];
        matrix.entries[i] = odds->count
                                ? (Entry){name_of_ending_in_short(resolver, draft->question->rule,
                                                                  odds->chances[0].result)}
                                : no_entry(draft);
    }
    return draft_finish(draft, sweep, (OddsView){ODDS_TABLE, .matrix = matrix});
}

OddsView *grid_of_means(Draft *draft, const Sweep *sweep) {
    draft_of_numbers(draft, "odds_mean_result");
    Matrix matrix = draft_matrix(draft, sweep, NULL, OWN_ANYWHERE);
    matrix.unit = say(draft->resolver, "odds_mean");
    Rivals rivals = {0};
    double least = INFINITY;
    double most = -INFINITY;
    for (size_t i = 0; i < sweep->count; i++) {
        matrix.entries[i] = mean_entry(draft, sweep->odds[i]);
        judge(draft, &rivals, &matrix.entries[i], sweep->odds[i]->mean);
        if (sweep->odds[i]->mean) {
            least = fmin(least, fraction_to_double(sweep->odds[i]->mean));
            most = fmax(most, fraction_to_double(sweep->odds[i]->mean));
        }
    }
    for (size_t i = 0; i < sweep->count && most > least; i++) {
        if (sweep->odds[i]->mean) {
            matrix.entries[i].share =
                (fraction_to_double(sweep->odds[i]->mean) - least) / (most - least);
        }
    }
    draft_note(draft, say(draft->resolver, "odds_mean_explained"));
    return ranked_table(draft, sweep, matrix, rivals);
}

void grid_note_ends(Draft *draft, const Sweep *sweep, Reach shown) {
    const Resolver *resolver = draft->resolver;
    if (!sweep->numeric) {
        return;
    }
    Reach all = sweep_reach(sweep, 0);
    const char *low = say_integer(resolver, all.low);
    const char *high = say_integer(resolver, all.high);
    if (sweep->endless) {
        draft_note(draft, SAY(resolver, "odds_rest", low, high));
    } else if (all.low < shown.low || all.high > shown.high) {
        draft_note(draft, SAY(resolver, "odds_ends", low, high));
    }
}

typedef LIST(int64_t) Thresholds;

/* The results within `reach`, but for the one that is sure to be met. */
static Thresholds results_as_thresholds(Arena *arena, const Sweep *sweep, Reach reach,
                                        bool upwards) {
    Thresholds thresholds = {0};
    size_t sure = upwards ? 0 : sweep->results.count - 1 + sweep->endless;
    for (size_t i = 0; i < sweep->results.count; i++) {
        int64_t number = sweep->results.items[i].number;
        if (number >= reach.low && number <= reach.high &&
            (i != sure || sweep->results.count == 1)) {
            LIST_PUSH(arena, thresholds, number);
        }
    }
    return thresholds;
}

/* Round numbers; and before them the smallest, one by one, where they count from nothing. */
static Thresholds stepped_thresholds(Arena *arena, Reach reach, size_t room, int64_t *step) {
    bool counts_up = reach.low == 1;
    int64_t most = (int64_t)room - counts_up;
    *step = 2;
    while ((reach.high - round_up_to(reach.low, *step)) / *step >= most) {
        *step = round_step_after(*step, true);
    }
    int64_t spare = (int64_t)room - 1 - (reach.high - round_up_to(reach.low, *step)) / *step;
    Thresholds thresholds = {0};
    for (int64_t number = counts_up ? 1 : round_up_to(reach.low, *step); number <= reach.high;) {
        LIST_PUSH(arena, thresholds, number);
        spare -= number % *step != 0;
        number = counts_up && spare > 0 && *step <= 3 ? number + 1 : round_up_to(number + 1, *step);
    }
    return thresholds;
}

/* Whether most rows would jump from sure to impossible in one step. */
static bool steps_are_coarse(const Sweep *sweep, int64_t step) {
    size_t coarse = 0;
    for (size_t i = 0; i < sweep->count; i++) {
        const Reach reach = sweep_reach(&(Sweep){.count = 1, .odds = &sweep->odds[i]}, THIN_TAIL);
        coarse += sweep->odds[i]->count > 0 && reach.high - reach.low < step * 3 / 2;
    }
    return coarse * 2 > sweep->count;
}

/* The least number that is not exceeded `tenths` times in ten. */
static int64_t decile(Arena *arena, const Odds *odds, int64_t tenths) {
    const Fraction **tails = odds_tails(arena, odds);
    size_t at = 0;
    while (at + 1 < odds->count && fraction_compare_to(tails[at + 1], 10 - tenths, 10) > 0) {
        at++;
    }
    return odds->chances[at].result.number;
}

/* For rows of very different sizes: where each one's results lie. */
static OddsView *grid_of_ranges(Draft *draft, const Sweep *sweep) {
    static const char *const ids[] = {"odds_least", "odds_low",  "odds_median",
                                      "odds_high",  "odds_most", "odds_mean"};
    Resolver *resolver = draft->resolver;
    draft_of_numbers(draft, "odds_ranges");
    draft_note(draft, say(resolver, "odds_ranges_explained"));
    Dimension own = {.caption = ""};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        LIST_PUSH(resolver->arena, own.labels, say(resolver, ids[i]));
    }
    Matrix matrix = draft_matrix(draft, sweep, &own, OWN_COLUMNS);
    matrix.is_fitted = true;
    Arena *scratch = arena_child(resolver->arena);
    for (size_t i = 0; i < sweep->count; i++) {
        const Odds *odds = sweep->odds[i];
        Entry *entries = &matrix.entries[i * COUNT_OF(ids)];
        entries[5] = mean_entry(draft, odds);
        entries[0] = entries[1] = entries[2] = entries[3] = entries[4] = (Entry){.text = ""};
        if (odds->count > 0) {
            entries[0].text = say_integer(resolver, odds->chances[0].result.number);
            entries[1].text = say_integer(resolver, decile(scratch, odds, 1));
            entries[2].text = say_integer(resolver, odds_median(odds));
            entries[3].text = say_integer(resolver, decile(scratch, odds, 9));
            entries[4].text =
                odds->rest ? say(resolver, "odds_no_end")
                           : say_integer(resolver, odds->chances[odds->count - 1].result.number);
            entries[5].strong = true;
        }
        arena_clear(scratch);
    }
    return draft_finish(draft, sweep, (OddsView){ODDS_TABLE, .matrix = matrix});
}

static const char *threshold_label(const Resolver *resolver, int64_t number, bool upwards) {
    return SAY(resolver, upwards ? "odds_and_up" : "odds_and_down", say_integer(resolver, number));
}

/* How many thresholds fit beside the keys and the mean. */
static size_t threshold_room(const Draft *draft, const Sweep *sweep, Reach reach, Width width) {
    Resolver *resolver = draft->resolver;
    Dimension widest = {.caption = ""};
    LIST_PUSH(resolver->arena, widest.labels, threshold_label(resolver, reach.low, true));
    LIST_PUSH(resolver->arena, widest.labels, threshold_label(resolver, reach.high, true));
    Matrix matrix = draft_matrix(draft, sweep, &widest, OWN_COLUMNS);
    matrix.entries[0].text = name_of_chance(resolver, fraction_new(resolver->arena, 99999, 100000),
                                            draft->question->chance_places);
    size_t room = width.columns(width.context, ODDS_TABLE, &matrix);
    return room > 5 ? room - 2 : 3;
}

/* None if no thresholds would tell the rows apart. */
static Thresholds choose_thresholds(Draft *draft, const Sweep *sweep, bool upwards, Width width) {
    Resolver *resolver = draft->resolver;
    Reach reach = sweep_reach(sweep, 0);
    size_t room = threshold_room(draft, sweep, reach, width);
    Thresholds thresholds = results_as_thresholds(resolver->arena, sweep, reach, upwards);
    if (thresholds.count > room) {
        reach = sweep_reach(sweep, draft->on_card ? THIN_TAIL_ON_A_CARD : THIN_TAIL);
        thresholds = results_as_thresholds(resolver->arena, sweep, reach, upwards);
    }
    if (thresholds.count > room) {
        if (reach.low < -LARGEST_STEPPED || reach.high > LARGEST_STEPPED) {
            return (Thresholds){0};
        }
        int64_t step = 0;
        Reach inner = {reach.low + upwards, reach.high - !upwards};
        /* "Any at all" is the figure most wanted of a count that is often small. */
        if (upwards && sweep->results.items[0].number == 0 && reach.low <= 2) {
            inner.low = 1;
        }
        thresholds = stepped_thresholds(resolver->arena, inner, room, &step);
        if (steps_are_coarse(sweep, step)) {
            return (Thresholds){0};
        }
        draft_note(draft, SAY(resolver, "odds_in_steps", say_integer(resolver, step)));
    }
    grid_note_ends(draft, sweep, reach);
    return thresholds;
}

OddsView *grid_of_tails(Draft *draft, const Sweep *sweep, Width width) {
    const bool upwards = draft->question->view != VIEW_AT_MOST;
    Resolver *resolver = draft->resolver;
    Thresholds thresholds = choose_thresholds(draft, sweep, upwards, width);
    if (thresholds.count == 0) {
        return grid_of_ranges(draft, sweep);
    }
    draft_of_numbers(draft, upwards ? "odds_at_least" : "odds_at_most");
    draft->unit = sweep->count > 1 ? say(resolver, "odds_in_per_cent") : NULL;
    Dimension own = {.caption = ""};
    for (size_t i = 0; i < thresholds.count; i++) {
        LIST_PUSH(resolver->arena, own.labels,
                  threshold_label(resolver, thresholds.items[i], upwards));
    }
    LIST_PUSH(resolver->arena, own.labels, say(resolver, "odds_mean"));
    Matrix matrix = draft_matrix(draft, sweep, &own, OWN_COLUMNS);
    matrix.is_fitted = true;
    matrix.unit = say(resolver, "odds_per_cent");
    Entry *entry = matrix.entries;
    for (size_t i = 0; i < sweep->count; i++) {
        const Odds *odds = sweep->odds[i];
        for (size_t k = 0; k < thresholds.count; k++) {
            const Fraction *tail = (upwards ? odds_at_least : odds_at_most)(resolver->arena, odds,
                                                                            thresholds.items[k]);
            *entry++ = chance_entry(draft, odds, tail);
        }
        *entry = mean_entry(draft, odds);
        (entry++)->strong = true;
    }
    return draft_finish(draft, sweep, (OddsView){ODDS_TABLE, .matrix = matrix});
}
