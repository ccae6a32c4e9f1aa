/* A rule's examples, played through with drawn dice and cards. */
#include "generator/resolve/rules/rule_content.h"

#include "generator/resolve/rules/expression_words.h"
#include "generator/resolve/rules/worked_inputs.h"
#include "generator/resolve/rules/worked_sums.h"
#include "rules/base/text.h"
#include "rules/model/evaluate.h"
#include "rules/odds/example.h"

#define DICE_IN_A_ROW 5
#define MOST_EVENTS 400

typedef struct {
    Resolver *resolver;
    const Rule *rule;
    StringList sentences;
    Sums sums;
    bool ended; /* the result has been told */
    bool open;  /* the last sentence tells of dice or cards, and may take their reading */
} Storyteller;

static void tell(Storyteller *story, const char *sentence) {
    LIST_PUSH(story->resolver->arena, story->sentences, sentence);
    story->open = false;
}

/* Adds to the last sentence, by the phrase `id`. */
static void tell_more(Storyteller *story, const char *id, const char *more) {
    const char **last = &story->sentences.items[story->sentences.count - 1];
    *last = SAY(story->resolver, id, *last, more);
}

/* What follows from the dice just told goes in their sentence. */
static void tell_next(Storyteller *story, const char *words) {
    if (story->open) {
        tell_more(story, "example_and_so", words);
    } else {
        tell(story, words);
    }
}

/* A d66 is drawn as the two dice that are rolled. */
static const char *die_text(const Storyteller *story, const Event *event, RolledDie die) {
    const char *face = name_of_value(story->resolver, event->rule, die.face);
    if (!die.die || die.die->digits == 0) {
        return marked_die(story->resolver, face, die.sides);
    }
    Buffer out = {.arena = story->resolver->arena};
    for (const char *digit = face; *digit; digit++) {
        buffer_add_string(&out, marked_die(story->resolver, arena_copy(out.arena, digit, 1), 6));
    }
    return buffer_text(&out);
}

static const char *dice_text(const Storyteller *story, const Event *event, const RolledDie *dice) {
    Buffer out = {.arena = story->resolver->arena};
    for (size_t i = 0; i < event->count; i++) {
        const bool apart = i % DICE_IN_A_ROW == 0 || (dice[i].die && dice[i].die->digits > 0);
        const char *die = die_text(story, event, dice[i]);
        if (value_is_word(dice[i].unit) &&
            (i == 0 || !value_equal(dice[i].unit, dice[i - 1].unit))) {
            buffer_printf(&out, "%s%s %s", i > 0 ? ", " : "",
                          name_of_value(story->resolver, event->rule, dice[i].unit), die);
        } else {
            buffer_printf(&out, "%s%s", i > 0 && apart ? " " : "", die);
        }
    }
    return buffer_text(&out);
}

static const char *card_text(const Storyteller *story, const Card *card) {
    Resolver *resolver = story->resolver;
    Value rank = card->fields[FIELD_RANK];
    if (!value_is_set(rank)) {
        return marked_card(resolver, name_of_value(resolver, story->rule, card->fields[FIELD_CARD]),
                           "");
    }
    const char *corner = rule_value_text(resolver->arena, story->rule, rank);
    const char *suit = rule_value_text(resolver->arena, story->rule, card->fields[FIELD_SUIT]);
    bool joker = text_equal_folded(corner, "Joker");
    if (value_is_word(rank)) {
        corner = say(resolver, arena_printf(resolver->arena, "corner_%.*s", joker ? 5 : 1,
                                            text_fold(resolver->arena, corner)));
    }
    return marked_card(resolver, corner, joker ? "" : suit);
}

static const char *cards_text(const Storyteller *story, const Event *event) {
    StringList cards = {0};
    for (size_t i = 0; i < event->count; i++) {
        LIST_PUSH(story->resolver->arena, cards, card_text(story, event->cards[i]));
    }
    return marked_join(story->resolver, cards, " ");
}

/* "7 − 5 = 2", or just `answer`. */
static const char *working(const Storyteller *story, const Event *event, const Expr *expr,
                           const char *answer) {
    const char *sum = sums_fill_in(&story->sums, event, expr);
    return sum ? SAY(story->resolver, "odds_equals", marked_unbroken(story->resolver, sum), answer)
               : answer;
}

/* Works out each side of a comparison that follows a roll: "5 + 2 = 7". */
static void tell_sides(Storyteller *story, const Event *event) {
    const Expr *test = event->expr;
    const bool follows = shape_is_comparison(test) && (story->open || test->operands[0]->random);
    for (size_t i = 0; follows && i < test->operand_count; i++) {
        Value value = {0};
        const Expr *side = test->operands[i];
        if ((i == 0 || side->random) && sums_value(&story->sums, event, side, &value)) {
            const char *total = name_of_value(story->resolver, event->rule, value);
            const char *sum = working(story, event, side, total);
            if (sum != total) {
                tell_next(story, sum);
            }
        }
    }
}

static void tell_variable(Storyteller *story, const Event *event, const Expr *expr) {
    Resolver *resolver = story->resolver;
    const char *answer =
        phrase_answer(&(Teller){resolver, event->rule, true}, event->variable, event->value, false);
    if (answer) {
        tell_next(story, answer);
        return;
    }
    const char *value = name_of_value(resolver, event->rule, event->value);
    const char *name = name_of_variable(resolver, event->rule, event->variable);
    const char *worked = expr ? working(story, event, expr, value) : value;
    const char *counted = worked == value ? name_counted(resolver, name, event->value) : NULL;
    const char *words =
        counted ? SAY(resolver, "odds_so_many", value, marked_italic(resolver, counted))
                : SAY(resolver, "example_variable", marked_italic(resolver, name), worked);
    tell_next(story, words);
}

static void tell_losses(Storyteller *story, const Event *event) {
    Resolver *resolver = story->resolver;
    const int64_t left = event->value.number;
    const int64_t lost = event->step->losses ? event->variables[event->variable].number - left : 0;
    if (lost > 0) {
        tell(story, SAY(resolver, "example_losses",
                        phrase_bare(&(Teller){resolver, event->rule}, event->variable),
                        say_integer(resolver, lost), say_integer(resolver, left)));
    }
}

static void tell_set(Storyteller *story, const Event *event) {
    if (event->step->muster) {
        tell_losses(story, event);
    } else if (event->expr->kind != EXPR_VALUE || value_is_set(event->variables[event->variable])) {
        tell_variable(story, event, event->expr);
    }
    story->open = false;
}

static void tell_ratio(Storyteller *story, const Event *event) {
    Resolver *resolver = story->resolver;
    const Key *headings = event->expr->axis->keys;
    tell(story, SAY(resolver, "example_odds", name_of_value(resolver, event->rule, event->keys[0]),
                    name_of_value(resolver, event->rule, event->keys[1]),
                    prose_string(resolver, headings[event->row].text.string)));
    if (event->column != event->row) {
        tell_more(story, "example_shifted",
                  prose_string(resolver, headings[event->column].text.string));
    }
}

static void tell_lookup(Storyteller *story, const Event *event) {
    Resolver *resolver = story->resolver;
    bool for_each_die = event->step->readings.count > 0;
    if (for_each_die) {
        return;
    }
    for (size_t i = 0; i < event->count; i++) {
        const char *key = name_of_value(resolver, event->rule, event->keys[i]);
        const char *sum = working(story, event, event->expr->operands[i], key);
        if (sum != key) {
            tell_next(story, sum);
        }
    }
    Teller teller = {resolver, event->rule};
    bool is_word = event->cell->kind == CELL_VALUE && value_is_word(event->cell->value);
    const char *cell = is_word ? name_in_full(resolver, event->rule, event->cell->value)
                               : prose_string(resolver, event->cell->text.string);
    story->ended = is_word && event->depth == 0 && event->step->kind == STEP_RESULT &&
                   event->step->value == event->expr;
    tell(story, SAY(resolver, "example_gives", phrase_chart(&teller, event->expr),
                    story->ended ? marked_bold(resolver, cell) : cell));
}

/* What happened before it. Something has, since dice have just been told. */
static const Event *before(const Event *event) {
    do {
        event--;
    } while (event->kind == EVENT_STATISTIC);
    return event;
}

/* Whether the variables alone give its value. */
static bool is_plain(const Expr *expr) {
    bool plain = !expr->random && expr->kind != EXPR_FIELD && expr->kind != EXPR_LEFT &&
                 expr->kind != EXPR_UNIT;
    for (size_t i = 0; i < expr->operand_count && plain; i++) {
        plain = is_plain(expr->operands[i]);
    }
    return plain;
}

/* "…, needing 4 or more", where a roll is held against a number that is known. */
static void tell_need(Storyteller *story, const Event *event, const Expr *test) {
    if (!story->open || !test || !shape_is_comparison(test) || test->operand_count != 2 ||
        !(test->operands[0]->random || test->operands[0]->kind == EXPR_FIELD)) {
        return;
    }
    Expr bound = {.kind = EXPR_VALUE};
    Scope scope = {.variables = event->variables};
    Fault fault = {0};
    const Expr *typed = test->operands[1];
    if (is_plain(typed) && evaluate(typed, &scope, &bound.value, &fault)) {
        Expr *operands[] = {test->operands[0], &bound};
        Expr filled = {.kind = test->kind, .operands = operands, .operand_count = 2};
        Teller teller = {story->resolver, event->rule};
        const char *id =
            before(event)->kind == EVENT_DROP ? "example_rest_needing" : "example_needing";
        const char *purpose = test->kind == EXPR_BELOW ? phrase_purpose(&teller, typed) : NULL;
        if (purpose) {
            filled.kind = EXPR_AT_LEAST;
            tell_more(story, "step_aside",
                      TELL(&teller, "example_needing_to", phrase_score(&teller, &filled), purpose));
        } else {
            tell_more(story, id, phrase_score(&teller, &filled));
        }
    }
}

static void tell_roll(Storyteller *story, const char *id, const char *things) {
    tell(story, SAY(story->resolver, id, things));
    story->open = true;
}

static void tell_dice(Storyteller *story, const Event *event) {
    if (event->count > 0) {
        tell_roll(story, "example_roll", dice_text(story, event, event->dice));
    }
    const bool in_digits = event->count == 1 && event->dice->die && event->dice->die->digits > 0;
    if (in_digits) {
        tell_more(story, "odds_equals",
                  name_of_value(story->resolver, event->rule, event->dice->face));
    } else if (event->expr && event->count > 1) {
        tell_more(story, "odds_equals", name_of_value(story->resolver, event->rule, event->value));
    }
}

/* The reading of a lone die, just drawn. */
static bool repeats_the_face(const Storyteller *story, const Event *event) {
    return story->open && event->step->kind == STEP_ROLL && !event->reading->each &&
           event->reading->kind == READ_SUM && before(event)->kind == EVENT_DICE &&
           before(event)->count == 1;
}

/* The dice that a reading picks out, where it does not take them all. */
static void tell_picked(Storyteller *story, const Event *event) {
    const Reading *reading = event->reading;
    const bool some = reading->kind == READ_ALIKE || reading->kind == READ_RUN;
    if ((some || reading->keep.end != END_NONE) && event->count > 0) {
        const char *id = reading->kind == READ_RUN ? "example_run" : "example_alike";
        tell_roll(story, some ? id : "example_keep", dice_text(story, event, event->dice));
    }
}

static void tell_reading(Storyteller *story, const Event *event) {
    const bool plain = repeats_the_face(story, event) ||
                       phrase_is_the_card(&(Teller){story->resolver, event->rule}, event->variable);
    if (!plain) {
        tell_picked(story, event);
    }
    if (event->step->kind == STEP_ROLL && event->step->readings.count == 1) {
        tell_need(story, event, event->reading->each);
    }
    if (!plain) {
        tell_variable(story, event, NULL);
    }
}

static void tell_total(Storyteller *story, const Event *event) {
    tell_picked(story, event);
    tell_need(story, event, event->reading->each);
    tell_next(story, SAY(story->resolver, "example_total",
                         name_of_value(story->resolver, event->rule, event->value)));
}

static void tell_event(Storyteller *story, const Event *event) {
    Resolver *resolver = story->resolver;
    sums_note(&story->sums, event);
    if (event->kind == EVENT_SET || event->kind == EVENT_TEST || event->kind == EVENT_RESULT) {
        tell_sides(story, event);
    }
    switch (event->kind) {
    case EVENT_DICE:
        tell_dice(story, event);
        break;
    case EVENT_REROLL:
        tell(story, SAY(resolver, "example_reroll", dice_text(story, event, event->replaced),
                        dice_text(story, event, event->dice)));
        story->open = true;
        break;
    case EVENT_EXPLODE:
    case EVENT_DROP:
        tell_roll(story, event->kind == EVENT_DROP ? "example_drop" : "example_explode",
                  dice_text(story, event, event->dice));
        break;
    case EVENT_DRAW:
    case EVENT_DEAL:
        if (event->count > 0) {
            tell_roll(story, event->kind == EVENT_DRAW ? "example_draw" : "example_deal",
                      cards_text(story, event));
        }
        break;
    case EVENT_SHUFFLE:
        tell(story, say(resolver, "example_shuffle"));
        break;
    case EVENT_READING:
        tell_reading(story, event);
        break;
    case EVENT_SET:
        tell_set(story, event);
        break;
    case EVENT_RATIO:
        tell_ratio(story, event);
        break;
    case EVENT_RECALL:
    case EVENT_COMPOUND:
        tell_roll(story, event->kind == EVENT_RECALL ? "example_recall" : "example_compound",
                  dice_text(story, event, event->dice));
        break;
    case EVENT_TOTAL:
        tell_total(story, event);
        break;
    case EVENT_KEEP:
        tell_next(story, phrase_bare(&(Teller){resolver, event->rule}, event->variable));
        story->open = false;
        break;
    case EVENT_LOOKUP:
        tell_lookup(story, event);
        break;
    case EVENT_TEST:
        tell_need(story, event, event->expr);
        story->open = false;
        break;
    case EVENT_PASS:
        if (event->value.number > 1) {
            tell(story, say(resolver, "example_again"));
        }
        break;
    case EVENT_CHOICE:
        tell(story,
             SAY(resolver, event->step->hidden ? "example_choose_secretly" : "example_choose",
                 name_of_value(resolver, event->rule, event->value)));
        break;
    case EVENT_RESULT:
        if (event->depth > 0) {
            Teller teller = {resolver, story->rule};
            tell(story, SAY(resolver, "example_gives",
                            phrase_title(&teller, event->rule->node, node_span(story->rule->node)),
                            name_of_value(resolver, event->rule, event->value)));
        } else if (!story->ended) {
            const char *result =
                marked_bold(resolver, name_in_full(resolver, event->rule, event->value));
            tell(story,
                 SAY(resolver, "example_result", working(story, event, event->expr, result)));
        }
        break;
    default:
        break;
    }
}

static void tell_figures(Storyteller *story, const Example *example) {
    Resolver *resolver = story->resolver;
    if (example->odds.string) {
        tell(story,
             SAY(resolver, "example_chance", name_of_ending(resolver, story->rule, example->result),
                 say_digits(resolver, example->odds.string)));
        const Fraction *exact = fraction_parse(resolver->arena, example->odds.string);
        if (exact) {
            tell_more(story, "example_chance_rounded", name_of_percentage(resolver, exact, 0));
        }
    }
    if (example->mean.string) {
        tell(story, SAY(resolver, "example_mean", say_digits(resolver, example->mean.string)));
    }
}

Content *worked_example(Resolver *resolver, const Rule *rule, const Example *example) {
    Storyteller story = {resolver, rule, .sums = {resolver, {.arena = resolver->arena}}};
    if (example_has_lapsed(resolver->arena, rule, example)) {
        report_warning(resolver->diagnostics, node_span(example->node),
                       "this example is not true under the house rules, so it is left out");
        report_hint(resolver->diagnostics,
                    "to print an example of your own, replace the rule '%s' as well", rule->id);
        return NULL;
    }
    if (example_is_outdated(resolver->arena, rule, example)) {
        return NULL;
    }
    Trace trace = {0};
    if (example->played &&
        !example_play(resolver->arena, rule, example, &trace, resolver->diagnostics)) {
        return NULL;
    }
    story.sentences = worked_inputs(&(Teller){resolver, rule, true}, &example->inputs, &trace);
    for (size_t i = 0; i < trace.events.count && i < MOST_EVENTS; i++) {
        tell_event(&story, &trace.events.items[i]);
    }
    if (trace.cut_short || trace.events.count > MOST_EVENTS) {
        tell(&story, SAY(resolver, "example_and_so_on",
                         marked_bold(resolver, name_in_full(resolver, rule, trace.result))));
    }
    tell_figures(&story, example);

    Content *told = content_new(resolver, CONTENT_EXAMPLE, example->node);
    const char *title = node_string(example->node, "title", NULL);
    inlines_add_tag(&told->text, title ? prose_string(resolver, title) : say(resolver, "example"));
    const Inlines prose = resolve_inlines(resolver, example->node, USUAL);
    inlines_append(&told->text, prose);
    for (size_t i = 0; i < story.sentences.count; i++) {
        inlines_add_string(&told->text, USUAL, i + prose.list.count > 0 ? " " : NULL);
        marked_add(
            &told->text, USUAL,
            (Text){marked_sentence(resolver, story.sentences.items[i]), marked_source(rule->node)});
    }
    return told;
}
