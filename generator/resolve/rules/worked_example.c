/* A rule's examples, played through with drawn dice and cards. */
#include "generator/resolve/rules/rule_content.h"

#include "generator/resolve/rules/expression_words.h"
#include "generator/resolve/rules/natural_rolls.h"
#include "generator/resolve/rules/variable_uses.h"
#include "generator/resolve/rules/worked_dice.h"
#include "generator/resolve/rules/worked_inputs.h"
#include "generator/resolve/rules/worked_ratio.h"
#include "generator/resolve/rules/worked_sums.h"
#include "rules/model/evaluate.h"
#include "rules/odds/example.h"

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

/* What happened before it. Something has, since dice have just been told. */
static const Event *before(const Event *event) {
    do {
        event--;
    } while (event->kind == EVENT_STATISTIC);
    return event;
}

/* The odds go before the roll of their own step, as a player finds them first. */
static void tell_ratio(Storyteller *story, const Event *event) {
    const bool rolled = story->open && !event->expr->random && before(event)->step == event->step &&
                        before(event)->kind == EVENT_DICE;
    const char *roll = rolled ? story->sentences.items[--story->sentences.count] : NULL;
    const StringList odds = worked_ratio(&story->sums, event);
    for (size_t i = 0; i < odds.count; i++) {
        tell(story, odds.items[i]);
    }
    if (roll) {
        tell(story, roll);
        story->open = true;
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

/* Whether the variables alone give its value. */
static bool is_plain(const Expr *expr) {
    return !expr->random && !shape_holds(expr, EXPR_FIELD) && !shape_holds(expr, EXPR_LEFT) &&
           !shape_holds(expr, EXPR_UNIT);
}

/* What a roll is held against, in figures; or NULL. `test` may count the failures of a `purpose`.
 */
static const char *need_of(const Teller *teller, const Event *event, const Expr *test,
                           const char **purpose) {
    const Step *step = event->kind == EVENT_READING ? event->step : NULL;
    const Expr *core = step ? naturals_find(teller->resolver->arena, step, test).test : test;
    if (!shape_is_comparison(core) || core->operand_count != 2) {
        return NULL;
    }
    *purpose = core->kind == EXPR_BELOW ? phrase_purpose(teller, core->operands[1]) : NULL;
    const Expr *subject = test->operands[0];
    if (!shape_is_comparison(test) || !(subject->random || subject->kind == EXPR_FIELD)) {
        Scores scores = {0};
        return step && naturals_needed(step, test, event->variables, !*purpose, &scores)
                   ? phrase_scores(teller, scores)
                   : NULL;
    }
    Expr bound = {.kind = EXPR_VALUE};
    if (!is_plain(test->operands[1]) ||
        !evaluate(test->operands[1], &(Scope){.variables = event->variables}, &bound.value,
                  &(Fault){0})) {
        return NULL;
    }
    Expr *filled = shape_with_operand(teller->resolver->arena, test, 1, &bound);
    filled->kind = *purpose ? EXPR_AT_LEAST : filled->kind;
    return phrase_score(teller, filled);
}

/* "…, looking for 4+", where a roll is held against a number that is known. */
static void tell_need(Storyteller *story, const Event *event, const Expr *test) {
    const Teller teller = {story->resolver, event->rule};
    const bool kept = event->kind == EVENT_READING && event->step->pool.kept;
    const char *purpose = NULL;
    const char *need =
        test && (story->open || kept) ? need_of(&teller, event, test, &purpose) : NULL;
    if (!need) {
        return;
    }
    const char *aim = purpose ? TELL(&teller, "example_needing_to", need, purpose) : NULL;
    if (!story->open) {
        tell(story, aim ? aim : TELL(&teller, "example_look_for", need));
        story->open = true;
    } else if (aim) {
        tell_more(story, "step_aside", aim);
    } else {
        tell_more(story,
                  before(event)->kind == EVENT_DROP ? "example_rest_needing" : "example_needing",
                  need);
    }
}

static void tell_roll(Storyteller *story, const char *id, const char *things) {
    tell(story, SAY(story->resolver, id, things));
    story->open = true;
}

static void tell_dice(Storyteller *story, const Event *event) {
    if (event->count > 0) {
        tell_roll(story, "example_roll", drawn_dice(story->resolver, event, event->dice));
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
        tell_roll(story, some ? id : "example_keep",
                  drawn_dice(story->resolver, event, event->dice));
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

/* A reading of kept dice names them, and draws only those that it picks out. */
static void tell_kept_reading(Storyteller *story, const Event *event) {
    const Teller teller = {story->resolver, event->rule};
    const char *pool = phrase_variable(&teller, event->step->pool.kept->variable);
    const size_t first = story->sentences.count;
    Event taken = *event;
    taken.count = event->reading->keep.end != END_NONE ? event->count : 0;
    for (size_t i = 0; event->reading->nth && i < event->count; i++) {
        if (value_equal(event->dice[i].face, event->value)) {
            taken.dice = &event->dice[i];
            taken.count = 1;
        }
    }
    story->open = false;
    if (taken.count > 0) {
        tell(story, TELL(&teller, "example_from_pool", pool,
                         drawn_dice(story->resolver, &taken, taken.dice)));
        story->open = true;
    } else {
        tell_picked(story, event);
    }
    tell_need(story, event, event->reading->each);
    tell_variable(story, event, NULL);
    if (taken.count == 0) {
        story->sentences.items[first] =
            TELL(&teller, "example_in_pool", pool, story->sentences.items[first]);
    }
    story->open = false;
}

/* "Roll … for the hand"; or, if they have changed since, what they now are. */
static void tell_keeping(Storyteller *story, const Event *event) {
    const Teller teller = {story->resolver, event->rule};
    if (story->open && before(event)->kind == EVENT_DICE) {
        const char *roll = story->sentences.items[--story->sentences.count];
        tell(story, TELL(&teller, "step_for", phrase_variable(&teller, event->variable), roll));
    } else if (event->count > 0) {
        tell(story, phrase_about(&teller, "step_stands_for", event->variable,
                                 drawn_dice(story->resolver, event, event->dice)));
    }
}

/* "success" or "failure" in a rule that has no other results; else NULL. */
static const char *verdict_on(const Storyteller *story, Value result) {
    return results_are_tests(story->rule->steps) &&
                   value_equal(result, value_number(result.number != 0))
               ? say(story->resolver, result.number ? "example_success" : "example_failure")
               : NULL;
}

static const char *result_in_bold(const Storyteller *story, Value result) {
    const char *verdict = verdict_on(story, result);
    return marked_bold(story->resolver,
                       verdict ? verdict : name_in_full(story->resolver, story->rule, result));
}

static void tell_result(Storyteller *story, const Event *event) {
    Resolver *resolver = story->resolver;
    if (event->depth > 0) {
        const Teller teller = {resolver, story->rule};
        tell(story, SAY(resolver, "example_gives",
                        phrase_title(&teller, event->rule->node, node_span(story->rule->node)),
                        name_of_value(resolver, event->rule, event->value)));
    } else if (!story->ended) {
        tell_need(story, event, event->expr);
        story->sentences.count -= event->expr->kind == EXPR_CALL; /* it has just said the same */
        tell(story, SAY(resolver, "example_result",
                        working(story, event, event->expr, result_in_bold(story, event->value))));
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
        tell(story,
             SAY(resolver, "example_reroll", drawn_dice(story->resolver, event, event->replaced),
                 drawn_dice(story->resolver, event, event->dice)));
        story->open = true;
        break;
    case EVENT_EXPLODE:
    case EVENT_DROP:
        tell_roll(story, event->kind == EVENT_DROP ? "example_drop" : "example_explode",
                  drawn_dice(story->resolver, event, event->dice));
        break;
    case EVENT_DRAW:
    case EVENT_DEAL:
        if (event->count > 0) {
            tell_roll(story, event->kind == EVENT_DRAW ? "example_draw" : "example_deal",
                      drawn_cards(story->resolver, event));
        }
        break;
    case EVENT_SHUFFLE:
        tell(story, say(resolver, "example_shuffle"));
        break;
    case EVENT_READING:
        (event->step->pool.kept ? tell_kept_reading : tell_reading)(story, event);
        break;
    case EVENT_SET:
        tell_set(story, event);
        break;
    case EVENT_RATIO:
        tell_ratio(story, event);
        break;
    case EVENT_COMPOUND:
        tell_roll(story, "example_compound", drawn_dice(story->resolver, event, event->dice));
        break;
    case EVENT_TOTAL:
        tell_total(story, event);
        break;
    case EVENT_KEEP:
        tell_keeping(story, event);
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
        tell_result(story, event);
        break;
    default:
        break;
    }
}

static void tell_figures(Storyteller *story, const Example *example) {
    Resolver *resolver = story->resolver;
    if (example->odds.string) {
        const char *verdict = verdict_on(story, example->result);
        tell(story, SAY(resolver, "example_chance",
                        verdict ? verdict : name_of_ending(resolver, story->rule, example->result),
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

static void warn_of_lapse(Diagnostics *diagnostics, const Rule *rule, const Example *example) {
    const bool set = rule->scenario->overridden;
    report_warning(diagnostics, node_span(example->node),
                   "this example is not true %s, so it is left out",
                   set ? "with the values from --set" : "under the house rules");
    if (!set) {
        report_hint(diagnostics, "to print an example of your own, replace the rule '%s' as well",
                    rule->id);
    }
}

Content *worked_example(Resolver *resolver, const Rule *rule, const Example *example) {
    Storyteller story = {resolver, rule, .sums = {resolver, {.arena = resolver->arena}}};
    if (example_has_lapsed(resolver->arena, rule, example)) {
        warn_of_lapse(resolver->diagnostics, rule, example);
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
        tell(&story, SAY(resolver, "example_and_so_on", result_in_bold(&story, trace.result)));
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
