/* Plays an example with the dice, cards and choices that it lists. */
#include <inttypes.h>

#include "rules/model/selection.h"
#include "rules/odds/example.h"
#include "rules/odds/play/play.h"

typedef struct {
    const char *attribute, *one;
    GivenList list;
    size_t used;
} Supply;

typedef struct {
    Arena *arena;
    const Rule *rule;
    const Example *example;
    Diagnostics *diagnostics;
    Supply dice, cards, choices;
    bool deals_unseen; /* the example lists only the cards that are drawn */
    bool dealt;
    size_t foreseen; /* how many of the listed cards an unseen deal has looked at */
} Script;

static const Given *take(Script *script, Supply *supply) {
    if (supply->used < supply->list.count) {
        return &supply->list.items[supply->used++];
    }
    report_error(script->diagnostics, node_value(script->example->node, supply->attribute).span,
                 "this example has too few %s: it gives %zu, and the rule needs more",
                 supply->attribute, supply->list.count);
    report_hint(script->diagnostics, "list each %s in %s=\"...\", in the order of play",
                supply->one, supply->attribute);
    return NULL;
}

static bool has_face(const RolledDie *die, Value face) {
    for (size_t i = 0; die->die && i < die->die->faces.count; i++) {
        if (value_equal(die->die->faces.items[i], face)) {
            return true;
        }
    }
    return !die->die && face.number >= 1 && face.number <= die->sides;
}

static bool is_pip(Value face) {
    return face.number >= 1 && face.number <= 6;
}

/* A d66 is listed as its number, 35, or as its dice, 3 5. */
static const Given *take_face(Script *script, const Die *die) {
    const Given *first = take(script, &script->dice);
    if (!first || !die || die->digits == 0 || !is_pip(first->value)) {
        return first;
    }
    Given *whole = arena_copy(script->arena, first, sizeof *first);
    for (size_t i = 1; i < die->digits; i++) {
        const Given *next = take(script, &script->dice);
        if (!next) {
            return NULL;
        }
        if (!is_pip(next->value)) {
            return first;
        }
        whole->value.number = whole->value.number * 10 + next->value.number;
    }
    return whole;
}

static bool roll_as_listed(void *context, const Rule *rule, RolledDie *die) {
    Script *script = context;
    const Given *given = take_face(script, die->die);
    if (given && !has_face(die, given->value)) {
        report_error(script->diagnostics, given->span, "the %s rolled here has no face %s",
                     die->die ? arena_printf(script->arena, "die '%s'", die->die->id)
                              : arena_printf(script->arena, "d%" PRId64, die->sides),
                     rule_value_text(script->arena, rule, given->value));
        return false;
    }
    die->face = given ? given->value : die->face;
    return given != NULL;
}

static bool card_fits(const Card *card, const Given *given) {
    bool fits = false;
    for (size_t field = 0; field < FIELD_COUNT; field++) {
        fits |= value_equal(card->fields[field], given->value);
    }
    return fits &&
           (!value_is_set(given->suit) || value_equal(card->fields[FIELD_SUIT], given->suit));
}

/* The first card of the pile that fits; any, if `given` is NULL. */
static bool find_card(const Pile *pile, const Given *given, size_t *card) {
    const Scenario *scenario = pile->rule->scenario;
    for (*card = 0; *card < scenario->cards.count; ++*card) {
        if (pile->counts[*card] > 0 && (!given || card_fits(scenario->cards.items[*card], given))) {
            return true;
        }
    }
    return false;
}

/* Deals the cards that the example will go on to draw. */
static bool deal_unseen(Script *script, const Pile *pile, size_t *card) {
    const Supply *cards = &script->cards;
    script->foreseen = script->foreseen > cards->used ? script->foreseen : cards->used;
    while (script->foreseen < cards->list.count) {
        if (find_card(pile, &cards->list.items[script->foreseen++], card)) {
            return true;
        }
    }
    return find_card(pile, NULL, card);
}

static bool draw_as_listed(void *context, const Pile *pile, size_t *card) {
    Script *script = context;
    script->dealt |= pile->step->kind == STEP_DEAL;
    if (script->deals_unseen && pile->step->kind == STEP_DEAL) {
        return deal_unseen(script, pile, card);
    }
    const Given *given = take(script, &script->cards);
    if (given && !find_card(pile, given, card)) {
        report_error(script->diagnostics, given->span, "the deck '%s' holds no such card by now",
                     pile->deck->id);
        return false;
    }
    return given != NULL;
}

static bool choose_as_listed(void *context, const Rule *rule, const Position *position,
                             const ValueSet *offers, Value *choice) {
    Script *script = context;
    const Given *given = take(script, &script->choices);
    for (size_t i = 0; given && i < offers->ranges.count; i++) {
        const ValueRange *range = &offers->ranges.items[i];
        if (range->first.word == given->value.word && given->value.number >= range->first.number &&
            given->value.number <= range->first.number + (int64_t)(range->count - 1)) {
            *choice = given->value;
            return true;
        }
    }
    if (given) {
        report_error(script->diagnostics, given->span, "%s cannot be chosen for '%s' here",
                     rule_value_text(script->arena, rule, given->value),
                     rule->variables.items[position->step->variable].name);
        report_hint(script->diagnostics, "the choice is from %s",
                    rule_values_text(script->arena, rule, offers));
    }
    return false;
}

static bool used_up(const Script *script, const Supply *supply) {
    if (supply->used < supply->list.count) {
        report_error(script->diagnostics, supply->list.items[supply->used].span,
                     "this example has too many %s: it gives %zu, but the rule ends after %zu",
                     supply->attribute, supply->list.count, supply->used);
    }
    return supply->used == supply->list.count;
}

static bool play_script(Script *script, Arena *arena, Trace *trace) {
    const Rule *rule = script->rule;
    const Example *example = script->example;
    script->dice = (Supply){"dice", "die", example->dice};
    script->cards = (Supply){"cards", "card", example->cards};
    script->choices = (Supply){"choices", "choice", example->choices};
    Player *player =
        player_new(script->arena, (Luck){roll_as_listed, draw_as_listed, choose_as_listed, script});
    const Limits *limits = &rule->scenario->limits;
    player_allow_seconds(player, limits->host, limits->most[LIMIT_SECONDS]);
    Ending ending;
    if (!player_play(player, rule, selection_first(script->arena, &example->inputs).inputs,
                     (PlayOptions){NULL, trace, arena}, &ending)) {
        if (ending.fault.kind != FAULT_NONE) {
            fault_report(&ending.fault, ending.fault_rule, script->diagnostics);
            trace_hint(trace, script->diagnostics);
        }
        return false;
    }
    if (!used_up(script, &script->dice) || !used_up(script, &script->cards) ||
        !used_up(script, &script->choices)) {
        return false;
    }
    if (!value_equal(ending.result, example->result)) {
        report_error(script->diagnostics, node_value(example->node, "result").span,
                     "this example says %s, but the rule '%s' gives %s",
                     rule_value_text(script->arena, rule, example->result), rule->id,
                     rule_value_text(script->arena, rule, ending.result));
        trace_hint(trace, script->diagnostics);
        return false;
    }
    return true;
}

bool example_play(Arena *arena, const Rule *rule, const Example *example, Trace *trace,
                  Diagnostics *diagnostics) {
    Arena *scratch = arena_child(arena);
    Diagnostics found = {.arena = scratch};
    Script script = {scratch, rule, example, &found};
    bool agrees = play_script(&script, arena, trace);
    if (!agrees && script.dealt) {
        Diagnostics unheard = {.arena = scratch};
        script = (Script){scratch, rule, example, &unheard, .deals_unseen = true};
        agrees = play_script(&script, arena, trace);
    }
    if (!agrees) {
        diagnostics_merge(diagnostics, &found);
    }
    arena_clear(scratch);
    return agrees;
}
