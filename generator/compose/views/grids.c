#include "generator/compose/views/grids.h"

#include <math.h>

/* Chances below this print as <1, so a tail of them says nothing. */
#define THIN_TAIL 0.01
#define THIN_TAIL_ON_A_CARD 0.05

/* For inputs at which the question's condition never holds. */
static Entry no_entry(Exhibit *exhibit) {
    const char *note = say(exhibit->resolver, "odds_blank_cells");
    if (exhibit->notes.count == 0 || exhibit->notes.items[exhibit->notes.count - 1] != note) {
        exhibit_note(exhibit, note);
    }
    return (Entry){.text = ""};
}

static Entry chance_entry(Exhibit *exhibit, const Odds *odds, const Fraction *chance) {
    if (odds->count == 0) {
        return no_entry(exhibit);
    }
    return (Entry){
        name_of_chance_in_cell(exhibit->resolver, chance, exhibit->question->chance_places),
        fraction_to_double(chance), chance};
}

static Entry mean_entry(Exhibit *exhibit, const Odds *odds) {
    if (!odds->mean) {
        return no_entry(exhibit);
    }
    return (Entry){name_of_mean(exhibit->resolver, odds->mean, exhibit->question->mean_places),
                   .rank = odds->mean};
}

Block *grid_of_chance(Exhibit *exhibit, const Sweep *sweep) {
    Resolver *resolver = exhibit->resolver;
    const char *target = exhibit_target(exhibit);
    exhibit->subject = SAY(resolver, "odds_chance_of", target);
    exhibit->unit =
        sweep_open_inputs(sweep) > 1 ? exhibit->subject : say(resolver, "odds_in_per_cent");
    Matrix matrix = matrix_new(exhibit, sweep, NULL, OWN_ANYWHERE);
    matrix.unit = marked_capital(resolver, target);
    for (size_t i = 0; i < sweep->count; i++) {
        matrix.entries[i] =
            chance_entry(exhibit, sweep->odds[i],
                         question_chance(resolver->arena, exhibit->question, sweep->odds[i]));
    }
    return matrix_block(exhibit, &matrix);
}

Block *grid_of_results(Exhibit *exhibit, const Sweep *sweep, OwnPlace place) {
    Resolver *resolver = exhibit->resolver;
    const Rule *rule = exhibit->question->rule;
    exhibit->subject = say(resolver, "odds_every_result");
    exhibit->unit = say(resolver, "odds_in_per_cent");
    Dimension results = {.caption = say(resolver, "odds_result")};
    for (size_t i = 0; i < sweep->results.count; i++) {
        Value value = sweep->results.items[i];
        LIST_PUSH(resolver->arena, results.labels, name_in_short(resolver, rule, value));
        LIST_PUSH(resolver->arena, results.keys, name_in_full(resolver, rule, value));
    }
    Matrix matrix = matrix_new(exhibit, sweep, &results, place);
    matrix.unit = say(resolver, "odds_per_cent");
    for (size_t i = 0; i < sweep->count * sweep->results.count; i++) {
        const Odds *odds = sweep->odds[i / sweep->results.count];
        Value value = sweep->results.items[i % sweep->results.count];
        matrix.entries[i] =
            chance_entry(exhibit, odds, chance_of_result(resolver->arena, odds, value));
        matrix.entries[i].rank = exhibit->question->best_is_named ? matrix.entries[i].rank : NULL;
    }
    grid_note_ends(exhibit, sweep, (Reach){INT64_MIN, INT64_MAX});
    return matrix_block(exhibit, &matrix);
}

Block *grid_of_values(Exhibit *exhibit, const Sweep *sweep) {
    Resolver *resolver = exhibit->resolver;
    const char *counted = name_of_result(resolver, exhibit->question->rule);
    exhibit->subject = counted ? marked_capital(resolver, counted) : say(resolver, "odds_result");
    exhibit_note(exhibit, say(resolver, "odds_no_chance"));
    Matrix matrix = matrix_new(exhibit, sweep, NULL, OWN_ANYWHERE);
    matrix.unit = exhibit->subject;
    for (size_t i = 0; i < sweep->count; i++) {
        const Odds *odds = sweep->odds[i];
        matrix.entries[i] =
            odds->count
                ? (Entry){name_in_short(resolver, exhibit->question->rule, odds->chances[0].result)}
                : no_entry(exhibit);
    }
    return matrix_block(exhibit, &matrix);
}

Block *grid_of_means(Exhibit *exhibit, const Sweep *sweep) {
    exhibit_of_numbers(exhibit, "odds_mean_result");
    Matrix matrix = matrix_new(exhibit, sweep, NULL, OWN_ANYWHERE);
    matrix.unit = say(exhibit->resolver, "odds_mean");
    double least = INFINITY;
    double most = -INFINITY;
    for (size_t i = 0; i < sweep->count; i++) {
        matrix.entries[i] = mean_entry(exhibit, sweep->odds[i]);
        if (sweep->odds[i]->mean) {
            least = fmin(least, fraction_to_double(sweep->odds[i]->mean));
            most = fmax(most, fraction_to_double(sweep->odds[i]->mean));
        }
    }
    for (size_t i = 0; i < sweep->count && most > least; i++) {
        if (sweep->odds[i]->mean) {
            matrix.entries[i].shade =
                (fraction_to_double(sweep->odds[i]->mean) - least) / (most - least);
        }
    }
    exhibit_note(exhibit, say(exhibit->resolver, "odds_mean_explained"));
    return matrix_block(exhibit, &matrix);
}

/* The first result, from the bottom or from the top, by which `share` of the chance has gone. */
static int64_t result_at_share(const Odds *odds, double share, bool from_top) {
    double gone = 0;
    size_t at = 0;
    for (size_t i = 0; i < odds->count && (i == 0 || gone < share); i++) {
        at = from_top ? odds->count - 1 - i : i;
        gone += fraction_to_double(odds->chances[at].chance);
    }
    return odds->chances[at].result.number;
}

Reach grid_reach(const Sweep *sweep, double tail) {
    Reach reach = {INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < sweep->count; i++) {
        if (sweep->odds[i]->count > 0) {
            int64_t low = result_at_share(sweep->odds[i], tail, false);
            int64_t high = result_at_share(sweep->odds[i], tail, true);
            reach.low = low < reach.low ? low : reach.low;
            reach.high = high > reach.high ? high : reach.high;
        }
    }
    return reach;
}

void grid_note_ends(Exhibit *exhibit, const Sweep *sweep, Reach shown) {
    const Resolver *resolver = exhibit->resolver;
    if (!sweep->numeric) {
        return;
    }
    Reach all = grid_reach(sweep, 0);
    const char *low = say_integer(resolver, all.low);
    const char *high = say_integer(resolver, all.high);
    if (sweep->endless) {
        exhibit_note(exhibit, SAY(resolver, "odds_rest", low, high));
    } else if (all.low < shown.low || all.high > shown.high) {
        exhibit_note(exhibit, SAY(resolver, "odds_ends", low, high));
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
        const Odds *odds = sweep->odds[i];
        coarse += odds->count > 0 &&
                  result_at_share(odds, THIN_TAIL, true) - result_at_share(odds, THIN_TAIL, false) <
                      step * 3 / 2;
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
static Block *grid_of_ranges(Exhibit *exhibit, const Sweep *sweep) {
    static const char *const ids[] = {"odds_least", "odds_low",  "odds_median",
                                      "odds_high",  "odds_most", "odds_mean"};
    Resolver *resolver = exhibit->resolver;
    exhibit_of_numbers(exhibit, "odds_ranges");
    exhibit_note(exhibit, say(resolver, "odds_ranges_explained"));
    Dimension own = {.caption = ""};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        LIST_PUSH(resolver->arena, own.labels, say(resolver, ids[i]));
    }
    Matrix matrix = matrix_new(exhibit, sweep, &own, OWN_COLUMNS);
    matrix.is_fitted = true;
    Arena *scratch = arena_child(resolver->arena);
    for (size_t i = 0; i < sweep->count; i++) {
        const Odds *odds = sweep->odds[i];
        Entry *entries = &matrix.entries[i * COUNT_OF(ids)];
        entries[5] = mean_entry(exhibit, odds);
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
    return matrix_block(exhibit, &matrix);
}

static const char *threshold_label(const Resolver *resolver, int64_t number, bool upwards) {
    return SAY(resolver, upwards ? "odds_and_up" : "odds_and_down", say_integer(resolver, number));
}

/* How many thresholds fit beside the keys and the mean. */
static size_t threshold_room(const Exhibit *exhibit, const Sweep *sweep, Reach reach) {
    Resolver *resolver = exhibit->resolver;
    Dimension widest = {.caption = ""};
    LIST_PUSH(resolver->arena, widest.labels, threshold_label(resolver, reach.low, true));
    LIST_PUSH(resolver->arena, widest.labels, threshold_label(resolver, reach.high, true));
    Matrix matrix = matrix_new(exhibit, sweep, &widest, OWN_COLUMNS);
    matrix.entries[0].text = name_of_chance(resolver, fraction_new(resolver->arena, 99999, 100000),
                                            exhibit->question->chance_places);
    Arrangement sides = matrix_arrange(exhibit, &matrix, true);
    size_t room = matrix_room(exhibit, &matrix, sides.rows, sides.columns);
    return room > 5 ? room - 2 : 3;
}

/* None if no thresholds would tell the rows apart. */
static Thresholds choose_thresholds(Exhibit *exhibit, const Sweep *sweep, bool upwards) {
    Resolver *resolver = exhibit->resolver;
    Reach reach = grid_reach(sweep, 0);
    size_t room = threshold_room(exhibit, sweep, reach);
    Thresholds thresholds = results_as_thresholds(resolver->arena, sweep, reach, upwards);
    if (thresholds.count > room) {
        reach = grid_reach(sweep, exhibit->look.compact ? THIN_TAIL_ON_A_CARD : THIN_TAIL);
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
        exhibit_note(exhibit, SAY(resolver, "odds_in_steps", say_integer(resolver, step)));
    }
    grid_note_ends(exhibit, sweep, reach);
    return thresholds;
}

Block *grid_of_tails(Exhibit *exhibit, const Sweep *sweep, bool upwards) {
    Resolver *resolver = exhibit->resolver;
    Thresholds thresholds = choose_thresholds(exhibit, sweep, upwards);
    if (thresholds.count == 0) {
        return grid_of_ranges(exhibit, sweep);
    }
    exhibit_of_numbers(exhibit, upwards ? "odds_at_least" : "odds_at_most");
    exhibit->unit = sweep->count > 1 ? say(resolver, "odds_in_per_cent") : NULL;
    Dimension own = {.caption = ""};
    for (size_t i = 0; i < thresholds.count; i++) {
        LIST_PUSH(resolver->arena, own.labels,
                  threshold_label(resolver, thresholds.items[i], upwards));
    }
    LIST_PUSH(resolver->arena, own.labels, say(resolver, "odds_mean"));
    Matrix matrix = matrix_new(exhibit, sweep, &own, OWN_COLUMNS);
    matrix.is_fitted = true;
    matrix.unit = say(resolver, "odds_per_cent");
    Entry *entry = matrix.entries;
    for (size_t i = 0; i < sweep->count; i++) {
        const Odds *odds = sweep->odds[i];
        for (size_t k = 0; k < thresholds.count; k++) {
            *entry++ =
                chance_entry(exhibit, odds,
                             upwards ? odds_at_least(resolver->arena, odds, thresholds.items[k])
                                     : odds_at_most(resolver->arena, odds, thresholds.items[k]));
        }
        *entry = mean_entry(exhibit, odds);
        (entry++)->strong = true;
    }
    return matrix_block(exhibit, &matrix);
}
