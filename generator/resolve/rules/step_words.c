/* A rule's steps as numbered sentences that a player can follow. */
#include "generator/resolve/rules/rule_content.h"

#include <string.h>

#include "generator/resolve/rules/ending_words.h"
#include "generator/resolve/rules/reading_words.h"
#include "generator/resolve/rules/setting_words.h"
#include "generator/resolve/rules/step_folding.h"
#include "rules/base/text.h"

/* A sentence in a numbered list, with a list inside it. */
typedef struct Item Item;
typedef LIST(Item) Items;

struct Item {
    const char *text; /* marked; it is given its capital and full stop */
    Items inner;
    const Node *node; /* of the first step that it tells; or NULL */
};

/* A larger deck of one's own is printed, and needs no list. */
#define MOST_CARDS_LISTED 8

typedef struct {
    Teller teller;
    const VariableUse *uses; /* in the steps as they are told */
    bool *known;             /* for each variable, whether an earlier step has set it */
    size_t latest;           /* the one variable that the last sentence left in hand, if any */
    const Step *previous;    /* the step that did so */
    End seek;                /* of the first choice, which is the reader's */
    size_t loops;            /* round the step at hand */
    bool may_have_ended;     /* by a result inside the step before */
} Narrator;

static Items tell_steps(Narrator *narrator, Steps steps, Sequel sequel);

static const char *tell_pool(const Narrator *narrator, const Step *step) {
    const Teller *teller = &narrator->teller;
    Resolver *resolver = teller->resolver;
    Clauses clauses = {0};
    const Reading *first = step->readings.items;
    const bool single = step->readings.count == 1 && !node_attribute(first->node, "say");
    const bool follows = single && text_equal(resolver->document, "reference") &&
                         narrator->latest != NO_VARIABLE && narrator->previous &&
                         !narrator->known[first->variable] &&
                         dice_follow_on(teller, narrator->previous, step);
    if (!follows) {
        dice_actions(teller, step, &clauses);
    }
    if (single) {
        return dice_reading_named(teller, step, first, clauses, narrator->known[first->variable]);
    }
    const char *words = clauses_joined(teller, clauses);
    for (size_t i = 0; i < step->readings.count; i++) {
        const char *typed = node_string(first[i].node, "say", NULL);
        const char *sentence = typed ? prose_string(resolver, typed)
                                     : dice_reading_named(teller, step, &first[i], (Clauses){0},
                                                          narrator->known[first[i].variable]);
        if (!text_is_blank(sentence)) {
            words = arena_printf(resolver->arena, "%s %s", marked_ended(resolver, words),
                                 marked_capital(resolver, sentence));
        }
    }
    return words;
}

static const char *tell_choice(Narrator *narrator, const Step *step) {
    const Teller *teller = &narrator->teller;
    StringList options = {0};
    bool words = true;
    for (size_t i = 0; i < step->options.count; i++) {
        const Option *option = &step->options.items[i];
        const char *first = phrase_value(teller, option->first);
        words = words && option->first->kind == EXPR_VALUE && value_is_word(option->first->value);
        LIST_PUSH(teller->resolver->arena, options,
                  option->last
                      ? TELL(teller, "step_range", first, phrase_value(teller, option->last))
                      : first);
    }
    narrator->seek = narrator->seek == END_NONE ? step->seek : narrator->seek;
    const Expr chosen = {.kind = EXPR_VARIABLE, .variable = step->variable};
    const bool bare = words && !variable_label(teller->rule, step->variable) &&
                      phrase_is_called(teller, &chosen, "list_choices");
    const char *id = arena_printf(teller->resolver->arena, "step_%s%s",
                                  step->seek == narrator->seek ? "choose" : "other_chooses",
                                  bare ? "_among" : "");
    const char *list = say_list(teller->resolver, options, "or");
    const char *choice =
        TELL(teller, id, bare ? list : phrase_variable(teller, step->variable), list);
    return step->hidden ? TELL(teller, "step_in_secret", choice) : choice;
}

/* "Repeat 3 times" or "for each hit", without the loop's tests. */
static const char *tell_passes(const Teller *teller, const Step *step) {
    const bool tested = step->while_test || step->until_test;
    if (!step->times) {
        return say(teller->resolver, tested ? "step_repeat" : "step_repeat_to_the_end");
    }
    const char *thing = phrase_one_of(teller, step->times);
    if (thing && !tested) {
        return TELL(teller, "step_repeat_for_each", thing);
    }
    return TELL(teller, tested ? "step_repeat_at_most" : "step_repeat_times",
                shape_is_number(step->times, 2)
                    ? say(teller->resolver, "step_twice_over")
                    : phrase_quantity(teller, "step_times", step->times, ""));
}

/* Whether its counter is of turns, or the like, so that it repeats "each turn". */
static bool is_periodic(const Teller *teller, const Step *loop) {
    const Expr counter = {.kind = EXPR_VARIABLE, .variable = loop->variable};
    return loop->variable != NO_VARIABLE && !loop->times &&
           (loop->while_test || loop->until_test) &&
           phrase_is_called(teller, &counter, "list_periods");
}

static const char *tell_loop(const Teller *teller, const Step *step) {
    const Expr *until = step->until_test;
    const Expr counter = {.kind = EXPR_VARIABLE, .variable = step->variable};
    const bool counted = step->variable != NO_VARIABLE;
    const bool periodic = is_periodic(teller, step);
    const bool only_rolls = until && !step->times && !step->while_test && step->body.count == 0 &&
                            actions_decide(until);
    const char *words =
        only_rolls ? actions_sentence(teller, until->operands[0]) : tell_passes(teller, step);
    if (periodic) {
        words = TELL(teller, "step_each_period", words, phrase_bare(teller, step->variable));
    }
    if (step->while_test) {
        words = TELL(teller, "step_while", words, phrase_test(teller, step->while_test));
    }
    if (only_rolls) {
        words = TELL(teller, "step_until_rolled", words, phrase_score(teller, until));
    } else if (until) {
        words = TELL(teller, step->while_test ? "step_or_until" : "step_until", words,
                     phrase_test(teller, until));
    }
    if (counted && !periodic) {
        words = TELL(teller, phrase_one_of(teller, &counter) ? "step_counting_up" : "step_counting",
                     words, phrase_variable(teller, step->variable));
    }
    return words;
}

/* The sentence of a step with no steps inside it, without its guard. */
static const char *tell_step(Narrator *narrator, const Step *step, bool is_last) {
    const Teller *teller = &narrator->teller;
    Span place = node_span(step->node);
    switch (step->kind) {
    case STEP_SET:
        return setting_told(teller, step, &narrator->uses[step->variable],
                            !narrator->known[step->variable] && narrator->loops == 0);
    case STEP_ROLL:
    case STEP_DRAW:
        return tell_pool(narrator, step);
    case STEP_DEAL:
        return TELL(teller, "step_deal", dice_cards(teller, step),
                    phrase_deck(teller, step->deck, place),
                    phrase_deck(teller, step->to_deck, place));
    case STEP_SHUFFLE:
        return TELL(teller, "step_shuffle", phrase_deck(teller, step->deck, place));
    case STEP_CHOOSE:
        return tell_choice(narrator, step);
    default:
        return is_last && narrator->may_have_ended && !step->guard
                   ? TELL(teller, "step_failing_all", ending_alone(teller, step->value, false))
                   : ending_alone(teller, step->value, !is_last);
    }
}

/* Steps that make one plain sentence are told in the sentence that leads to them. One with an "if"
 * of its own would draw the "otherwise" to itself. Gives that sentence, or NULL. */
static const char *brief_sentence(Steps steps, Items items) {
    const Step *only = steps.count == 1 && items.count == 1 ? steps.items : NULL;
    const bool is_brief = only && !only->guard && !only->say && only->kind != STEP_IF &&
                          only->kind != STEP_REPEAT && only->readings.count <= 1 &&
                          !(only->value && shape_has_test(only->value));
    return is_brief ? items.items[0].text : NULL;
}

/* An author's blank sentence leaves a step out, and lets those inside it stand in its place. */
static void add_item(const Teller *teller, Items *items, const char *text, Items inner) {
    Arena *arena = teller->resolver->arena;
    if (!text_is_blank(text)) {
        LIST_PUSH(arena, *items, (Item){text, inner});
        return;
    }
    for (size_t i = 0; i < inner.count; i++) {
        LIST_PUSH(arena, *items, inner.items[i]);
    }
}

static void tell_branch(Narrator *narrator, const Step *step, Sequel sequel, Items *items) {
    const Teller *teller = &narrator->teller;
    Resolver *resolver = teller->resolver;
    Items body = tell_steps(narrator, step->body, sequel);
    narrator->latest = NO_VARIABLE;
    narrator->may_have_ended = false;
    Items otherwise = tell_steps(narrator, step->otherwise, sequel);
    const char *typed = node_string(step->else_node, "say", NULL);
    const char *brief = step->say ? NULL : brief_sentence(step->body, body);
    const char *brief_otherwise = brief_sentence(step->otherwise, otherwise);
    add_item(teller, items,
             step->say ? prose_string(resolver, step->say)
                       : (otherwise.count ? actions_under_test
                                          : actions_under_guard)(teller, step->value, brief),
             brief ? (Items){0} : body);
    if (typed) {
        add_item(teller, items, prose_string(resolver, typed), otherwise);
    } else if (brief_otherwise) {
        const char *words = TELL(teller, "step_otherwise", brief_otherwise);
        if (brief) {
            words = actions_then(teller, items->items[--items->count].text, words);
        }
        add_item(teller, items, words, (Items){0});
    } else if (otherwise.count > 0) {
        add_item(teller, items, say(resolver, "step_otherwise_as_follows"), otherwise);
    }
    narrator->latest = NO_VARIABLE;
}

static void tell_repeat(Narrator *narrator, const Step *step, Sequel sequel, Items *items) {
    const Teller *teller = &narrator->teller;
    if (step->variable != NO_VARIABLE) {
        narrator->known[step->variable] = true;
    }
    narrator->loops++;
    narrator->latest = NO_VARIABLE;
    Items inner = tell_steps(narrator, step->body, sequel);
    narrator->loops--;
    const bool said = step->variable != NO_VARIABLE && !step->say &&
                      (step->body.count == 0 || !is_periodic(teller, step));
    if (said) {
        narrator->latest = step->variable;
    } else if (step->variable != NO_VARIABLE ||
               (narrator->latest != NO_VARIABLE && !narrator->uses[narrator->latest].changes)) {
        narrator->latest = NO_VARIABLE;
    }
    if (step->say) {
        add_item(teller, items, prose_string(teller->resolver, step->say), inner);
        return;
    }
    const char *words = tell_loop(teller, step);
    const bool plain = step->times && !step->while_test && !step->until_test &&
                       step->variable == NO_VARIABLE && phrase_one_of(teller, step->times);
    if (inner.count == 1 && inner.items[0].inner.count == 0 &&
        !strpbrk(inner.items[0].text, plain ? ".;" : ".;:")) {
        words = TELL(teller, plain ? "step_each_time" : "step_verdict", words, inner.items[0].text);
        inner.count = 0;
    } else if (inner.count > 0) {
        words = TELL(teller, "step_as_follows", words);
    }
    add_item(teller, items, step->guard ? actions_under_guard(teller, step->guard, words) : words,
             inner);
}

static void learn_variables(Narrator *narrator, const Step *step) {
    narrator->previous = step;
    narrator->may_have_ended = false;
    narrator->latest = NO_VARIABLE;
    if (step->kind == STEP_SET || step->kind == STEP_CHOOSE) {
        narrator->latest = step->variable;
        narrator->known[step->variable] = true;
    }
    for (size_t i = 0; i < step->readings.count; i++) {
        narrator->known[step->readings.items[i].variable] = true;
        narrator->latest = i == 0 ? step->readings.items[i].variable : NO_VARIABLE;
    }
    if (step->say && text_is_blank(step->say)) {
        narrator->latest = NO_VARIABLE;
    }
}

/* Whether it only starts a tally at 0, as a player does unasked. */
static bool starts_a_tally(const Narrator *narrator, const Step *step) {
    if (step->kind != STEP_SET || step->guard || step->say || step->muster || narrator->loops > 0 ||
        narrator->known[step->variable] || !shape_is_number(step->value, 0)) {
        return false;
    }
    const VariableUse *use = &narrator->uses[step->variable];
    return use->changes > 0 && use->changes + 1 == use->sets;
}

/* Whether it ends the rule with what the sentence before has just found. */
static bool ends_with_latest(const Narrator *narrator, const Step *step) {
    return step->kind == STEP_RESULT && !step->say && !step->value->muster &&
           shape_is_variable(step->value, narrator->latest);
}

static bool has_results(Steps steps) {
    bool has = false;
    for (size_t i = 0; !has && i < steps.count; i++) {
        const Step *step = &steps.items[i];
        has = step->kind == STEP_RESULT || has_results(step->body) || has_results(step->otherwise);
    }
    return has;
}

/* The first of `steps`, which has steps inside it. */
static void tell_block(Narrator *narrator, Steps steps, Sequel sequel, Items *items) {
    const Step *step = steps.items;
    const bool by_default = steps.count == 2 && sequel == SEQUEL_NONE &&
                            step[1].kind == STEP_RESULT && !step[1].guard && !step[1].say &&
                            step[1].value->kind == EXPR_VALUE;
    Sequel inner = by_default ? SEQUEL_DEFAULT : SEQUEL_MORE;
    narrator->latest = NO_VARIABLE;
    narrator->may_have_ended = false;
    if (step->kind == STEP_REPEAT) {
        tell_repeat(narrator, step, inner, items);
    } else {
        const bool closes = steps.count == 1 && (sequel == SEQUEL_NONE || sequel == SEQUEL_DEFAULT);
        tell_branch(narrator, step, closes ? sequel : inner, items);
    }
    const bool ends = has_results((Steps){.items = steps.items, .count = 1});
    narrator->previous = NULL;
    narrator->may_have_ended = ends && by_default;
    narrator->latest = ends ? NO_VARIABLE : narrator->latest;
}

/* Tells the first of `steps`, or more if they share a sentence. Returns how many. */
static size_t tell_next(Narrator *narrator, Steps steps, Sequel sequel, Items *items) {
    const Teller *teller = &narrator->teller;
    const Step *step = steps.items;
    const bool is_last = steps.count == 1 && sequel == SEQUEL_NONE;
    const bool stops = ends_with_latest(narrator, step) &&
                       (!step->guard || (steps.count > 1 && step[1].kind != STEP_RESULT));
    Passage passage = setting_with_exceptions(teller, steps);
    const bool sets = passage.steps > 0;
    passage = sets || stops ? passage : ending_told(teller, narrator->uses, steps, sequel);
    if (passage.steps > 0) {
        Items cases = {0};
        for (size_t i = 0; i < passage.cases.count; i++) {
            add_item(teller, &cases, passage.cases.items[i], (Items){0});
        }
        add_item(teller, items, passage.text, cases);
        learn_variables(narrator, step);
        narrator->latest = sets ? step->variable : NO_VARIABLE;
        return passage.steps;
    }
    if (step->kind == STEP_IF || step->kind == STEP_REPEAT) {
        tell_block(narrator, steps, sequel, items);
        return 1;
    }
    if (step->say) {
        add_item(teller, items, prose_string(teller->resolver, step->say), (Items){0});
    } else if (!starts_a_tally(narrator, step) && !(stops && is_last && !step->guard)) {
        const char *text =
            stops ? say(teller->resolver, "step_stop_here") : tell_step(narrator, step, is_last);
        add_item(teller, items, step->guard ? actions_under_guard(teller, step->guard, text) : text,
                 (Items){0});
    }
    learn_variables(narrator, step);
    return 1;
}

static Items tell_steps(Narrator *narrator, Steps steps, Sequel sequel) {
    Items items = {0};
    for (size_t i = 0; i < steps.count;) {
        const Steps rest = {.items = steps.items + i, .count = steps.count - i};
        const size_t before = items.count;
        i += tell_next(narrator, rest, sequel, &items);
        for (size_t k = before; k < items.count; k++) {
            items.items[k].node = items.items[k].node ? items.items[k].node : rest.items->node;
        }
    }
    return items;
}

/* A rule that is one endless loop, with results at the end, is its body and "roll again". */
static Items tell_rule(Narrator *narrator, Steps steps) {
    const Step *loop = steps.count == 1 ? steps.items : NULL;
    if (!loop || loop->kind != STEP_REPEAT || loop->say || loop->guard || loop->times ||
        loop->while_test || loop->until_test || loop->variable != NO_VARIABLE ||
        loop->body.count == 0 || narrator->teller.rule->decks.count > 0) {
        return tell_steps(narrator, steps, SEQUEL_NONE);
    }
    const Steps last = {.items = &loop->body.items[loop->body.count - 1], .count = 1};
    bool fresh = ending_told(&narrator->teller, narrator->uses, last, SEQUEL_MORE).steps > 0;
    for (size_t i = 0; i < narrator->teller.rule->inputs.count; i++) {
        fresh = fresh && narrator->uses[i].sets == 0;
    }
    Sequel sequel = SEQUEL_REROLL;
    for (size_t i = 0; i < loop->body.count; i++) {
        const Step *step = &loop->body.items[i];
        if (step->kind != STEP_RESULT && step->kind != STEP_ROLL && step->kind != STEP_SET) {
            sequel = SEQUEL_RESTART;
        }
    }
    narrator->loops = fresh;
    return fresh ? tell_steps(narrator, loop->body, sequel)
                 : tell_steps(narrator, steps, SEQUEL_NONE);
}

static const char *tell_deck(const Teller *teller, const Deck *deck, const char *name) {
    Resolver *resolver = teller->resolver;
    if (!deck->owner && !deck->standard && deck->entries.count > MOST_CARDS_LISTED) {
        return TELL(teller, "step_shuffle_deck", name);
    }
    StringList kinds = {0};
    if (deck->standard) {
        LIST_PUSH(resolver->arena, kinds, say(resolver, "step_standard_pack"));
    }
    int64_t jokers = node_integer(deck->node, "jokers", 0);
    if (jokers > 0) {
        LIST_PUSH(resolver->arena, kinds, say_count(resolver, "step_jokers", jokers));
    }
    for (size_t i = 0; i < deck->entries.count; i++) {
        const DeckEntry *entry = &deck->entries.items[i];
        if (entry->node) {
            const char *label = node_string(entry->node, "label", NULL);
            const char *card =
                label ? prose_string(resolver, label) : name_of_id(resolver, entry->card->name);
            LIST_PUSH(resolver->arena, kinds,
                      phrase_quantity(teller, "step_named_cards", entry->copies, card));
        }
    }
    return kinds.count ? TELL(teller, "step_make_deck", name, say_list(resolver, kinds, "and"))
                       : TELL(teller, "step_empty_deck", name);
}

static void tell_decks(const Teller *teller, Items *items) {
    StringList sentences = {0};
    for (size_t i = 0; i < teller->rule->decks.count; i++) {
        const Deck *deck = teller->rule->decks.items[i];
        if (audience_sees(teller->resolver->audience, deck->node)) {
            const char *words =
                tell_deck(teller, deck, phrase_deck(teller, i, node_span(deck->node)));
            LIST_PUSH(teller->resolver->arena, sentences, marked_sentence(teller->resolver, words));
        }
    }
    add_item(teller, items, marked_join(teller->resolver, sentences, " "), (Items){0});
}

static void items_add(const Resolver *resolver, Content *parent, Items items, Span rule) {
    for (size_t i = 0; i < items.count; i++) {
        const Text sentence = {marked_sentence(resolver, items.items[i].text), rule};
        Content *step =
            content_add_text(parent, CONTENT_STEP, marked_inlines(resolver->arena, sentence));
        step->span = items.items[i].node ? node_span(items.items[i].node) : step->span;
        items_add(resolver, step, items.items[i].inner, rule);
    }
}

Content *resolve_steps(Resolver *resolver, const Rule *rule) {
    Arena *arena = resolver->arena;
    const Steps folded = steps_folded(arena, rule);
    Narrator narrator = {{resolver, rule, true},
                         uses_in(arena, rule, folded),
                         ARENA_ARRAY(arena, bool, rule->variables.count),
                         NO_VARIABLE};
    for (size_t i = 0; i < rule->inputs.count; i++) {
        narrator.known[i] = true;
    }
    Items items = {0};
    tell_decks(&narrator.teller, &items);
    add_item(&narrator.teller, &items, "", tell_rule(&narrator, folded));
    Content *steps = content_new(resolver, CONTENT_STEPS, NULL);
    steps->span = marked_source(rule->node);
    items_add(resolver, steps, items, steps->span);
    return content_unless_empty(steps);
}
