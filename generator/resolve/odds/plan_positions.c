/* A long plan as a short table: what does not bear on the choice is left out, and neighbouring
 * positions that play alike are run together. */
#include <stdlib.h>

#include "generator/resolve/odds/unit_inputs.h"
#include "generator/resolve/odds/view_kinds.h"
#include "rules/base/text.h"

#define MOST_LINES 50
#define MOST_LINES_OF_UNITS 500
#define MOST_CHOICE_COLUMNS 5
#define CHOICE SIZE_MAX /* in place of an aspect */

typedef struct {
    Value *values; /* one for each aspect; unset where it does not apply */
    size_t count;
    Value choice; /* see choice_of */
} Situation;

typedef struct {
    const Situation *first, *last; /* they differ only in the last of the keys */
    const char **cells;
} Line;

/* The numbers that an aspect is seen to hold. An end is open if play goes on past it. */
typedef struct {
    int64_t low, high;
    bool open_below, open_above;
} Extent;

typedef LIST(Extent) Extents;

typedef struct {
    Draft *draft;
    const Rule *rule;
    Arena *arena;
    Resolver passing;   /* for the words of one position: there may be a million */
    StringList aspects; /* the captions of what the player knows */
    Extents extents;    /* one for each of those */
    Indexes faces;      /* the aspects that count the dice of one face in a kept pool */
    Hash places;        /* of the aspects, by caption */
    LIST(Situation) situations;
    ValueList choices;
    StringList mixtures;
    bool by_choice; /* each choice has a column; otherwise they share one */
    size_t cells;   /* in a line, after its keys */
    bool or_more;   /* a larger count plays the same */
    size_t keys;    /* how many aspects pick a line; the one after them runs along it */
    LIST(Line) lines;
} Planner;

static size_t variable_of(const Rule *rule, const Fact *fact) {
    for (size_t i = 0; i < rule->variables.count; i++) {
        if (text_equal(rule->variables.items[i].name, fact->name)) {
            return i;
        }
    }
    return NO_VARIABLE;
}

static const char *fact_caption(const Planner *planner, const Fact *fact) {
    const Resolver *resolver = &planner->passing;
    if (fact->kind == FACT_PASSES) {
        return say(resolver, "odds_passes_left");
    }
    const char *name = name_of_id(resolver, fact->name);
    if (fact->kind == FACT_CARDS) {
        return SAY(resolver, "odds_cards_in",
                   fact->cards ? fact->cards : say(resolver, "odds_cards"), name);
    }
    const size_t variable = variable_of(planner->rule, fact);
    return variable != NO_VARIABLE ? name_as_heading(resolver, planner->rule, variable) : name;
}

static size_t aspect_index(Planner *planner, const char *key, const char *caption) {
    size_t **slot = (size_t **)hash_slot_string(&planner->places, key);
    if (!*slot) {
        *slot = arena_copy(planner->arena, &planner->aspects.count, sizeof(size_t));
        LIST_PUSH(planner->arena, planner->aspects, arena_string(planner->arena, caption));
        LIST_PUSH(planner->arena, planner->extents, (Extent){INT64_MAX, INT64_MIN});
    }
    return **slot;
}

static void situation_set(Planner *planner, Situation *situation, size_t aspect, Value value) {
    if (aspect >= situation->count) {
        Value *values = ARENA_ARRAY(planner->arena, Value, planner->aspects.count);
        for (size_t i = 0; i < planner->aspects.count; i++) {
            values[i] = i < situation->count ? situation->values[i] : value_unset();
        }
        situation->values = values;
        situation->count = planner->aspects.count;
    }
    situation->values[aspect] = value;
}

/* A mixture of offers stands as a word of its own, counted down from the last that there can be. */
static Value mixture_word(size_t index) {
    return (Value){.word = UINT64_MAX - 1 - index};
}

static const char *mixture_text(const Planner *planner, Value value) {
    const uint64_t index = mixture_word(0).word - value.word;
    return index < planner->mixtures.count ? planner->mixtures.items[index] : NULL;
}

static Value choice_of(Planner *planner, const Decision *decision) {
    const Offer *chosen = &decision->offers[decision->chosen];
    if (!chosen->share || fraction_is_one(chosen->share)) {
        return chosen->value;
    }
    const char *text = plan_choice_text(planner->draft->resolver, planner->rule, decision);
    size_t index = 0;
    while (index < planner->mixtures.count && !text_equal(planner->mixtures.items[index], text)) {
        index++;
    }
    if (index == planner->mixtures.count) {
        LIST_PUSH(planner->arena, planner->mixtures, text);
    }
    return mixture_word(index);
}

/* A `partial` plan stops where positions grow rare, and not where they end. */
static void extend(Extent *extent, const Fact *fact, bool partial) {
    if (value_is_word(fact->value)) {
        return;
    }
    const int64_t number = fact->value.number;
    const bool stops_short = partial && fact->kind == FACT_VARIABLE;
    extent->low = number < extent->low ? number : extent->low;
    extent->open_below |= stops_short && number < 0;
    if (number >= extent->high) {
        extent->high = number;
        extent->open_above = fact->kind == FACT_AT_LEAST || (stops_short && number > 0);
    }
}

static void add_situation(Planner *planner, const Sweep *sweep, const Value *inputs,
                          const Decision *decision, bool partial) {
    const Resolver *resolver = &planner->passing;
    Situation situation = {.choice = choice_of(planner, decision)};
    for (size_t i = 0; i < planner->rule->inputs.count; i++) {
        if (sweep->inputs[i].values.count > 1) {
            const char *caption = name_as_heading(resolver, planner->rule, i);
            if (!input_is_fighter(&planner->rule->inputs.items[i])) {
                caption = SAY(resolver, "odds_at_the_start", caption);
            }
            situation_set(planner, &situation, aspect_index(planner, caption, caption), inputs[i]);
        }
    }
    for (size_t i = 0; i < decision->fact_count; i++) {
        const Fact *fact = &decision->facts[i];
        const char *caption = fact_caption(planner, fact);
        const char *key = arena_printf(resolver->arena, "%s %zu", caption,
                                       fact->kind == FACT_PASSES ? fact->step->index : 0);
        const size_t known = planner->aspects.count;
        const size_t aspect = aspect_index(planner, key, caption);
        situation_set(planner, &situation, aspect, fact->value);
        extend(&planner->extents.items[aspect], fact, partial);
        if (planner->aspects.count > known && fact->kind == FACT_CARDS &&
            variable_of(planner->rule, fact) != NO_VARIABLE) {
            LIST_PUSH(planner->arena, planner->faces, known);
        }
        planner->or_more |= fact->kind == FACT_AT_LEAST;
    }
    LIST_PUSH(planner->arena, planner->situations, situation);
    arena_clear(resolver->arena);
}

static Value situation_value(const Situation *situation, size_t aspect) {
    return aspect < situation->count ? situation->values[aspect] : value_unset();
}

/* A position tells only of the faces that its pool holds. */
static void count_missing_faces(Planner *planner) {
    for (size_t i = 0; i < planner->situations.count; i++) {
        Situation *situation = &planner->situations.items[i];
        for (size_t k = 0; k < planner->faces.count; k++) {
            if (!value_is_set(situation_value(situation, planner->faces.items[k]))) {
                situation_set(planner, situation, planner->faces.items[k], value_number(0));
            }
        }
    }
}

/* Whether the aspects that are not dropped settle the choice. */
static bool choice_is_settled(const Planner *planner, const bool *dropped, Arena *scratch) {
    Hash choices = {.arena = scratch};
    Value *key = ARENA_ARRAY(scratch, Value, planner->aspects.count);
    for (size_t i = 0; i < planner->situations.count; i++) {
        Situation *situation = &planner->situations.items[i];
        for (size_t k = 0; k < planner->aspects.count; k++) {
            key[k] = dropped[k] ? value_unset() : situation_value(situation, k);
        }
        void **slot = hash_slot(&choices, key, planner->aspects.count * sizeof *key);
        if (*slot && !value_equal(((const Situation *)*slot)->choice, situation->choice)) {
            return false;
        }
        *slot = situation;
    }
    return true;
}

static ValueList distinct_values(const Planner *planner, size_t aspect, Arena *arena) {
    Hash seen = {.arena = arena};
    ValueList values = {0};
    for (size_t i = 0; i < planner->situations.count; i++) {
        const Situation *situation = &planner->situations.items[i];
        Value value = aspect == CHOICE ? situation->choice : situation_value(situation, aspect);
        if (hash_add(&seen, &value, sizeof value)) {
            LIST_PUSH(arena, values, value);
        }
    }
    return values;
}

/* Keeps the aspects that matter, with the one that has most values last. */
static void keep_what_matters(Planner *planner) {
    Arena *scratch = arena_child(planner->arena);
    bool *dropped = ARENA_ARRAY(planner->arena, bool, planner->aspects.count);
    Indexes kept = {0};
    size_t most = 0;
    for (size_t k = 0; k < planner->aspects.count; k++) {
        dropped[k] = true;
        dropped[k] = choice_is_settled(planner, dropped, scratch);
        if (!dropped[k]) {
            size_t distinct = distinct_values(planner, k, scratch).count;
            LIST_PUSH(planner->arena, kept, k);
            if (distinct < most) {
                kept.items[kept.count - 1] = kept.items[kept.count - 2];
                kept.items[kept.count - 2] = k;
            }
            most = distinct > most ? distinct : most;
        }
        arena_clear(scratch);
    }
    for (size_t i = 0; i < planner->situations.count; i++) {
        Situation *situation = &planner->situations.items[i];
        Value *values = ARENA_ARRAY(planner->arena, Value, kept.count);
        for (size_t k = 0; k < kept.count; k++) {
            values[k] = situation_value(situation, kept.items[k]);
        }
        situation->values = values;
        situation->count = kept.count;
    }
    StringList aspects = {0};
    Extents extents = {0};
    for (size_t k = 0; k < kept.count; k++) {
        LIST_PUSH(planner->arena, aspects, planner->aspects.items[kept.items[k]]);
        LIST_PUSH(planner->arena, extents, planner->extents.items[kept.items[k]]);
    }
    planner->extents = extents;
    planner->aspects = aspects;
    planner->keys = kept.count > 0 ? kept.count - 1 : 0;
}

static int compare_first(const Situation *a, const Situation *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Value x = a->values[i];
        Value y = b->values[i];
        if (!value_equal(x, y)) {
            return (x.word != y.word ? x.word < y.word : x.number < y.number) ? -1 : 1;
        }
    }
    return 0;
}

static int compare_situations(const void *a, const void *b) {
    return compare_first(a, b, ((const Situation *)a)->count);
}

static const char *value_text(const Planner *planner, Value value) {
    if (mixture_text(planner, value)) {
        return mixture_text(planner, value);
    }
    return value_is_set(value) ? name_of_value(planner->draft->resolver, planner->rule, value)
                               : EN_DASH;
}

static const char *run_text(const Planner *planner, const Situation *first, const Situation *last,
                            size_t aspect) {
    const char *low = value_text(planner, first->values[aspect]);
    if (value_equal(first->values[aspect], last->values[aspect])) {
        return low;
    }
    const char *high = value_text(planner, last->values[aspect]);
    const Extent extent = planner->extents.items[aspect];
    const bool below = extent.open_below && first->values[aspect].number == extent.low;
    const bool above = extent.open_above && last->values[aspect].number == extent.high;
    if (below || above) {
        return below && above ? say(planner->draft->resolver, "odds_any")
                              : SAY(planner->draft->resolver,
                                    above ? "step_or_more" : "step_or_less", above ? low : high);
    }
    return first->values[aspect].number < 0
               ? SAY(planner->draft->resolver, "step_range", low, high)
               : arena_printf(planner->arena, "%s" EN_DASH "%s", low, high);
}

static bool can_run_on(const Situation *from, const Situation *to, size_t aspect) {
    return value_equal(from->values[aspect], to->values[aspect]) ||
           (!value_is_word(from->values[aspect]) && !value_is_word(to->values[aspect]));
}

/* For each choice, the values of the last aspect at which it is best. */
static const char **line_cells(const Planner *planner, const Situation *first,
                               const Situation *end) {
    const Resolver *resolver = planner->draft->resolver;
    StringList runs[MOST_CHOICE_COLUMNS] = {0};
    const Situation *start = first;
    for (const Situation *last = first; first < end; first = ++last) {
        while (last + 1 < end && value_equal(last[1].choice, first->choice) &&
               can_run_on(last, last + 1, planner->keys)) {
            last++;
        }
        bool whole = first == start && last + 1 == end;
        const char *run =
            whole ? say(resolver, "odds_any") : run_text(planner, first, last, planner->keys);
        size_t column = 0;
        if (!planner->by_choice) {
            run = SAY(resolver, "odds_choice_at", value_text(planner, first->choice), run);
        }
        while (planner->by_choice && !value_equal(planner->choices.items[column], first->choice)) {
            column++;
        }
        LIST_PUSH(planner->arena, runs[column], run);
    }
    const char **cells = ARENA_ARRAY(planner->arena, const char *, planner->cells);
    for (size_t i = 0; i < planner->cells; i++) {
        cells[i] = runs[i].count ? marked_join(resolver, runs[i], ", ") : EN_DASH;
    }
    return cells;
}

static bool continues(const Planner *planner, const Line *before, const Line *line) {
    bool alike = compare_first(before->last, line->first, planner->keys - 1) == 0 &&
                 can_run_on(before->last, line->first, planner->keys - 1);
    for (size_t i = 0; i < planner->cells && alike; i++) {
        alike = text_equal(before->cells[i], line->cells[i]);
    }
    return alike;
}

static void gather_lines(Planner *planner) {
    Situation *situations = planner->situations.items;
    size_t count = planner->situations.count;
    qsort(situations, count, sizeof *situations, compare_situations);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count &&
               compare_first(&situations[first], &situations[end], planner->keys) == 0) {
            end++;
        }
        Line line = {&situations[first], &situations[end - 1],
                     line_cells(planner, &situations[first], &situations[end])};
        Line *before =
            planner->lines.count ? &planner->lines.items[planner->lines.count - 1] : NULL;
        if (before && continues(planner, before, &line)) {
            before->last = line.last;
        } else {
            LIST_PUSH(planner->arena, planner->lines, line);
        }
    }
}

static void add_headings(const Planner *planner, PlanTable *table, const char *chosen) {
    const Draft *draft = planner->draft;
    const Resolver *resolver = draft->resolver;
    for (size_t k = 0; k < planner->keys; k++) {
        LIST_PUSH(planner->arena, table->headings,
                  draft_text(draft, marked_italic(resolver, planner->aspects.items[k])));
    }
    const char *along = marked_italic(resolver, planner->aspects.items[planner->keys]);
    const char *id = planner->by_choice ? "odds_choice_when" : "odds_choice_by";
    for (size_t i = 0; i < planner->cells; i++) {
        const char *choice = chosen;
        if (planner->by_choice) {
            Value value = planner->choices.items[i];
            choice = value_is_word(value)
                         ? value_text(planner, value)
                         : SAY(resolver, "odds_setting", chosen, value_text(planner, value));
        }
        LIST_PUSH(planner->arena, table->headings,
                  draft_text(draft, SAY(resolver, id, marked_bold(resolver, choice), along)));
    }
}

static PlanTable table_of_lines(const Planner *planner, const char *chosen) {
    Draft *draft = planner->draft;
    PlanTable table = {.keys = planner->keys};
    add_headings(planner, &table, chosen);
    size_t count = planner->lines.count;
    const bool has_units = opponents_of(planner->rule).firer != NO_VARIABLE;
    size_t shown = count < (has_units ? MOST_LINES_OF_UNITS : MOST_LINES) ? count : MOST_LINES / 2;
    for (size_t i = 0; i < shown; i++) {
        const Line *line = &planner->lines.items[shown > 1 ? i * (count - 1) / (shown - 1) : 0];
        for (size_t k = 0; k < planner->keys; k++) {
            LIST_PUSH(planner->arena, table.cells, run_text(planner, line->first, line->last, k));
        }
        for (size_t k = 0; k < planner->cells; k++) {
            LIST_PUSH(planner->arena, table.cells, line->cells[k]);
        }
    }
    if (shown < count) {
        draft_note(draft, SAY(draft->resolver, "odds_some_lines",
                              say_integer(draft->resolver, (int64_t)shown),
                              say_integer(draft->resolver, (int64_t)count)));
    }
    return table;
}

PlanTable plan_positions(Draft *draft, const Sweep *sweep, const Plan *const *plans,
                         const Step *step) {
    Resolver *resolver = draft->resolver;
    Planner planner = {draft, draft->question->rule, resolver->arena, *resolver,
                       .places = {.arena = resolver->arena}};
    planner.passing.arena = arena_child(resolver->arena);
    for (size_t i = 0; i < sweep->count; i++) {
        const Value *inputs = sweep_inputs(resolver->arena, sweep, i);
        for (size_t k = 0; k < plans[i]->count; k++) {
            if (plans[i]->decisions[k].step == step) {
                add_situation(&planner, sweep, inputs, &plans[i]->decisions[k], plans[i]->partial);
            }
        }
    }
    count_missing_faces(&planner);
    keep_what_matters(&planner);
    planner.choices = distinct_values(&planner, CHOICE, resolver->arena);
    planner.by_choice = planner.choices.count <= MOST_CHOICE_COLUMNS;
    planner.cells = planner.by_choice ? planner.choices.count : 1;
    if (planner.or_more) {
        draft_note(draft, say(resolver, "odds_counts_go_on"));
    }
    const char *chosen = name_as_heading(resolver, planner.rule, step->variable);
    if (planner.choices.count > 1 && planner.aspects.count > 0) {
        gather_lines(&planner);
        return table_of_lines(&planner, chosen);
    }
    const char *choice =
        planner.choices.count ? value_text(&planner, planner.choices.items[0]) : "";
    const char *id = planner.mixtures.count > 0 ? "odds_named" : "odds_always";
    return (PlanTable){draft_text(draft, SAY(resolver, id, chosen, marked_bold(resolver, choice)))};
}
