/* A rule's steps as numbered sentences that a player can follow. */
#include "generator/resolve/rules/rule_content.h"

#include "generator/resolve/rules/action_words.h"
#include "rules/base/text.h"

/* A sentence in a numbered list, with a list inside it. */
typedef struct Item Item;
typedef LIST(Item) Items;

struct Item {
    const char *text; /* marked; it is given its capital and full stop */
    Items inner;
};

/* A larger deck of one's own is printed, and needs no list. */
#define MOST_CARDS_LISTED 8

typedef struct {
    Teller teller;
    bool *known;     /* for each variable, whether an earlier step has set it */
    bool more_to_do; /* unless the rule ends here, a later step has the player roll or reckon */
} Narrator;

/* Where a step stands among its fellows. */
typedef struct {
    const Step *step, *next;
    bool folded; /* its sentence has told of `next`, which only makes its value the result */
} Turn;

static Items tell_steps(Narrator *narrator, Steps steps);

static const char *two_sentences(const Teller *teller, const char *first, const char *second) {
    return arena_printf(teller->resolver->arena, "%s. %s", first,
                        marked_capital(teller->resolver, second));
}

static const char *deeds(const Teller *teller, const Expr *expr) {
    StringList clauses = {0};
    actions_of_value(teller, expr, &clauses);
    return say_list(teller->resolver, clauses, "and");
}

/* Whether a test is of something that must first be rolled. */
static bool is_rolled(const Expr *test) {
    return shape_is_comparison(test) && test->operands[0]->random &&
           actions_needed(test->operands[0]);
}

/* "that is 4 or more" */
static const char *verdict(const Teller *teller, const Expr *test) {
    const char *standard = phrase_standard(teller, test);
    return test->operands[0]->kind == EXPR_CALL && test->kind != EXPR_UNEQUAL
               ? TELL(teller, "step_it_gives", standard)
               : TELL(teller, "step_is", say(teller->resolver, "step_that"), standard);
}

/* "If the speed is 4, …"; or, where the test needs dice, "Roll a die. If that is 4 or more, …".
 * `id` is the phrase that joins the test to what follows. */
static const char *under_test(const Teller *teller, const char *id, const Expr *test,
                              const char *consequence) {
    if (!is_rolled(test)) {
        return TELL(teller, id, phrase_test(teller, test), consequence);
    }
    return two_sentences(teller, deeds(teller, test->operands[0]),
                         TELL(teller, id, verdict(teller, test), consequence));
}

/* Ends a sentence by naming what it has found. */
static const char *giving(Narrator *narrator, Turn *turn, const char *found, size_t variable) {
    const Teller *teller = &narrator->teller;
    const Step *next = turn->next;
    if (next && next->kind == STEP_RESULT && !next->guard && !next->say && !turn->step->guard &&
        turn->step->readings.count <= 1 && shape_is_variable(next->value, variable)) {
        turn->folded = true;
        return TELL(teller, "step_gives_result", found);
    }
    return phrase_about(teller, narrator->known[variable] ? "step_gives_new" : "step_gives",
                        variable, found);
}

/* "Add 1 to the hits", where a variable is set to itself, more or less; otherwise NULL. */
static const char *tell_change(const Teller *teller, size_t variable, const Expr *value) {
    if (value->operand_count != 2) {
        return NULL;
    }
    for (size_t i = 0; i < 2; i++) {
        const Expr *one = value->operands[i];
        const Expr *other = value->operands[1 - i];
        bool adds = value->kind == EXPR_ADD;
        if ((adds || (value->kind == EXPR_SUBTRACT && i == 0)) &&
            shape_is_variable(one, variable)) {
            const char *name = phrase_variable(teller, variable);
            if (other->random && actions_needed(other)) {
                return TELL(teller, adds ? "step_add_that_to" : "step_take_that_from",
                            deeds(teller, other), name);
            }
            const char *id = adds ? "step_add_to" : "step_take_from";
            return shape_is_test(other)
                       ? under_test(teller, "step_if", other, TELL(teller, id, "1", name))
                       : TELL(teller, id, phrase_term(teller, other), name);
        }
        bool bounds = (value->kind == EXPR_MIN || value->kind == EXPR_MAX);
        const char *change =
            bounds && other->kind == EXPR_VALUE ? tell_change(teller, variable, one) : NULL;
        if (change) {
            return TELL(teller, value->kind == EXPR_MIN ? "step_never_above" : "step_never_below",
                        change, phrase_value(teller, other));
        }
    }
    return NULL;
}

static bool starts_a_count(const Narrator *narrator, const Step *step) {
    return step->kind == STEP_SET && !step->guard && !step->say &&
           !narrator->known[step->variable] && step->value->kind == EXPR_VALUE &&
           !value_is_word(step->value->value);
}

/* One sentence for a run of counts that start alike. Returns how many steps it told, if several. */
static size_t tell_starts(Narrator *narrator, const Step *first, const Step *end, Items *items) {
    const Teller *teller = &narrator->teller;
    StringList names = {0};
    for (const Step *step = first; step < end && starts_a_count(narrator, step) &&
                                   value_equal(step->value->value, first->value->value);
         step++) {
        LIST_PUSH(teller->resolver->arena, names, phrase_variable(teller, step->variable));
    }
    if (names.count < 2) {
        return 0;
    }
    for (size_t i = 0; i < names.count; i++) {
        narrator->known[first[i].variable] = true;
    }
    LIST_PUSH(teller->resolver->arena, *items,
              (Item){TELL(teller, "step_all_start_at", say_list(teller->resolver, names, "and"),
                          phrase_value(teller, first->value))});
    return names.count;
}

static const char *tell_set(Narrator *narrator, Turn *turn) {
    const Teller *teller = &narrator->teller;
    const Step *step = turn->step;
    const char *change = tell_change(teller, step->variable, step->value);
    if (change) {
        return change;
    }
    if (actions_needed(step->value)) {
        return giving(narrator, turn, deeds(teller, step->value), step->variable);
    }
    const char *id = "step_becomes";
    if (!narrator->known[step->variable]) {
        id = starts_a_count(narrator, step) ? "step_starts_at" : "step_stands_for";
    }
    return phrase_about(teller, id, step->variable, phrase_value(teller, step->value));
}

static const char *tell_pool(Narrator *narrator, Turn *turn) {
    const Teller *teller = &narrator->teller;
    Resolver *resolver = teller->resolver;
    const Step *step = turn->step;
    StringList clauses = {0};
    actions_of_pool(teller, step, &clauses);
    if (step->readings.count == 1 && !node_attribute(step->readings.items[0].node, "say")) {
        actions_of_reading(teller, step, &step->readings.items[0], &clauses);
        return giving(narrator, turn, say_list(resolver, clauses, "and"),
                      step->readings.items[0].variable);
    }
    StringList sentences = {0};
    LIST_PUSH(resolver->arena, sentences, say_list(resolver, clauses, "and"));
    for (size_t i = 0; i < step->readings.count; i++) {
        const Reading *reading = &step->readings.items[i];
        StringList own = {0};
        actions_of_reading(teller, step, reading, &own);
        const char *found = own.count ? say_list(resolver, own, "and") : say(resolver, "step_read");
        const char *typed = node_string(reading->node, "say", NULL);
        const char *sentence = typed ? prose_string(resolver, typed)
                                     : giving(narrator, turn, found, reading->variable);
        LIST_PUSH(resolver->arena, sentences, marked_sentence(resolver, sentence));
    }
    if (sentences.count > 1) {
        sentences.items[0] = arena_printf(resolver->arena, "%s.", sentences.items[0]);
    }
    return marked_join(resolver, sentences, " ");
}

static const char *tell_choice(const Teller *teller, const Step *step) {
    StringList options = {0};
    for (size_t i = 0; i < step->options.count; i++) {
        const Option *option = &step->options.items[i];
        const char *first = phrase_value(teller, option->first);
        LIST_PUSH(teller->resolver->arena, options,
                  option->last
                      ? TELL(teller, "step_range", first, phrase_value(teller, option->last))
                      : first);
    }
    return TELL(teller, "step_choose", phrase_variable(teller, step->variable),
                say_list(teller->resolver, options, "or"));
}

static const char *tell_result(const Narrator *narrator, const Turn *turn) {
    const Teller *teller = &narrator->teller;
    const Expr *value = turn->step->value;
    bool cuts_short = narrator->more_to_do;
    if (actions_needed(value)) {
        return TELL(teller, cuts_short ? "step_gives_result_and_stop" : "step_gives_result",
                    deeds(teller, value));
    }
    const char *result = phrase_value(teller, value);
    if (value->kind == EXPR_VALUE) {
        result = marked_bold(teller->resolver, result);
    }
    return TELL(teller, cuts_short ? "step_stop" : "step_result", result);
}

static const char *tell_loop(const Teller *teller, const Step *step) {
    const char *words = say(teller->resolver, "step_repeat");
    bool tested = step->while_test || step->until_test;
    if (step->times) {
        words = TELL(teller, tested ? "step_repeat_at_most" : "step_repeat_times",
                     shape_is_number(step->times, 2)
                         ? say(teller->resolver, "step_twice_over")
                         : phrase_quantity(teller, "step_times", step->times, ""));
    } else if (!tested) {
        words = say(teller->resolver, "step_repeat_to_the_end");
    }
    if (step->while_test) {
        words = TELL(teller, "step_while", words, phrase_test(teller, step->while_test));
    }
    const Expr *until = step->until_test;
    if (until && !step->times && !step->while_test && step->body.count == 0 && is_rolled(until)) {
        words = TELL(teller, "step_again_and_again", deeds(teller, until->operands[0]),
                     verdict(teller, until));
    } else if (until) {
        words = TELL(teller, step->while_test ? "step_or_until" : "step_until", words,
                     phrase_test(teller, step->until_test));
    }
    if (step->variable != NO_VARIABLE) {
        words = TELL(teller, "step_counting", words, phrase_variable(teller, step->variable));
    }
    return step->body.count ? TELL(teller, "step_as_follows", words) : words;
}

/* The sentence of any step but an <if>, without its guard. */
static const char *tell_step(Narrator *narrator, Turn *turn) {
    const Teller *teller = &narrator->teller;
    const Step *step = turn->step;
    Span place = node_span(step->node);
    switch (step->kind) {
    case STEP_SET:
        return tell_set(narrator, turn);
    case STEP_ROLL:
    case STEP_DRAW:
        return tell_pool(narrator, turn);
    case STEP_DEAL:
        return TELL(teller, "step_deal", actions_cards(teller, step),
                    phrase_deck(teller, step->deck, place),
                    phrase_deck(teller, step->to_deck, place));
    case STEP_SHUFFLE:
        return TELL(teller, "step_shuffle", phrase_deck(teller, step->deck, place));
    case STEP_REPEAT:
        return tell_loop(teller, step);
    case STEP_CHOOSE:
        return tell_choice(teller, step);
    default:
        return tell_result(narrator, turn);
    }
}

/* A branch of one plain step is told in the sentence of its test. */
static bool is_brief(Steps steps, Items items) {
    return steps.count == 1 && items.count == 1 && items.items[0].inner.count == 0 &&
           !steps.items[0].guard && !steps.items[0].say && steps.items[0].kind != STEP_IF;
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

static void tell_branch(Narrator *narrator, const Step *step, Items *items) {
    const Teller *teller = &narrator->teller;
    Resolver *resolver = teller->resolver;
    Items body = tell_steps(narrator, step->body);
    if (step->say) {
        add_item(teller, items, prose_string(resolver, step->say), body);
    } else if (is_brief(step->body, body)) {
        add_item(teller, items, under_test(teller, "step_if", step->value, body.items[0].text),
                 (Items){0});
    } else {
        add_item(teller, items, under_test(teller, "step_if_as_follows", step->value, ""), body);
    }
    Items otherwise = tell_steps(narrator, step->otherwise);
    const char *typed = node_string(step->else_node, "say", NULL);
    if (typed) {
        add_item(teller, items, prose_string(resolver, typed), otherwise);
    } else if (is_brief(step->otherwise, otherwise)) {
        add_item(teller, items, TELL(teller, "step_otherwise", otherwise.items[0].text),
                 (Items){0});
    } else if (otherwise.count > 0) {
        add_item(teller, items, say(resolver, "step_otherwise_as_follows"), otherwise);
    }
}

static void learn_variables(Narrator *narrator, const Step *step) {
    if (step->kind != STEP_RESULT && step->variable != NO_VARIABLE) {
        narrator->known[step->variable] = true;
    }
    for (size_t i = 0; i < step->readings.count; i++) {
        narrator->known[step->readings.items[i].variable] = true;
    }
}

/* How many steps there are, up to the last that does more than name a result. */
static size_t steps_with_work(Steps steps) {
    size_t count = steps.count;
    for (; count > 0; count--) {
        const Step *step = &steps.items[count - 1];
        if (step->kind != STEP_RESULT || step->value->random ||
            (step->guard && step->guard->random)) {
            break;
        }
    }
    return count;
}

static bool is_guarded_result(const Step *step) {
    return step->kind == STEP_RESULT && step->guard && !step->say;
}

static Items tell_steps(Narrator *narrator, Steps steps) {
    const Teller *teller = &narrator->teller;
    Items items = {0};
    bool more_outside = narrator->more_to_do;
    size_t busy = steps_with_work(steps);
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        narrator->more_to_do = more_outside || i + 1 < busy;
        if (step->kind == STEP_IF) {
            tell_branch(narrator, step, &items);
            continue;
        }
        size_t starts = tell_starts(narrator, step, steps.items + steps.count, &items);
        if (starts > 0) {
            i += starts - 1;
            continue;
        }
        Turn turn = {step, i + 1 < steps.count ? step + 1 : NULL, false};
        const char *text =
            step->say ? prose_string(teller->resolver, step->say) : tell_step(narrator, &turn);
        if (step->guard && !step->say) {
            text = under_test(teller, "step_if", step->guard, text);
        }
        learn_variables(narrator, step);
        if (step->kind == STEP_RESULT && !step->guard && !step->say && i > 0 &&
            is_guarded_result(step - 1)) {
            Item *last = &items.items[items.count - 1];
            last->text = two_sentences(teller, last->text, TELL(teller, "step_otherwise", text));
            continue;
        }
        narrator->more_to_do = true;
        Items inner = tell_steps(narrator, step->body);
        add_item(teller, &items, text, inner);
        i += turn.folded;
    }
    narrator->more_to_do = more_outside;
    return items;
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

static void items_add(const Resolver *resolver, Content *parent, Items items) {
    for (size_t i = 0; i < items.count; i++) {
        const Text sentence = {marked_sentence(resolver, items.items[i].text), parent->span};
        items_add(resolver,
                  content_add_text(parent, CONTENT_STEP, marked_inlines(resolver->arena, sentence)),
                  items.items[i].inner);
    }
}

Content *resolve_steps(Resolver *resolver, const Rule *rule) {
    Narrator narrator = {{resolver, rule},
                         ARENA_ARRAY(resolver->arena, bool, rule->variables.count)};
    for (size_t i = 0; i < rule->inputs.count; i++) {
        narrator.known[i] = true;
    }
    Items items = {0};
    tell_decks(&narrator.teller, &items);
    add_item(&narrator.teller, &items, "", tell_steps(&narrator, rule->steps));
    Content *steps = content_new(resolver, CONTENT_STEPS, NULL);
    steps->span = marked_source(rule->node);
    items_add(resolver, steps, items);
    return content_unless_empty(steps);
}
