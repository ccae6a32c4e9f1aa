#include "generator/resolve/odds/view_draft.h"

#include "generator/resolve/rules/expression_words.h"
#include "generator/resolve/sentence.h"

Inlines draft_text(const Draft *draft, const char *marked) {
    return marked_inlines(draft->resolver->arena,
                          (Text){marked, marked_source(draft->question->rule->node)});
}

void draft_note(Draft *draft, const char *note) {
    LIST_PUSH(draft->resolver->arena, draft->notes, note);
}

void draft_of_numbers(Draft *draft, const char *id) {
    const Resolver *resolver = draft->resolver;
    const char *name = name_of_result(resolver, draft->question->rule);
    draft->subject =
        name ? SAY(resolver, "odds_named", name, say(resolver, id)) : say(resolver, id);
}

const char *draft_target(const Draft *draft) {
    const Resolver *resolver = draft->resolver;
    const Question *question = draft->question;
    const char *least = say_integer(resolver, question->least);
    const char *most = say_integer(resolver, question->most);
    if (question->has_least) {
        return question->has_most ? SAY(resolver, "step_range", least, most)
                                  : SAY(resolver, "step_or_more", least);
    }
    if (question->has_most) {
        return SAY(resolver, "step_or_less", most);
    }
    StringList names = {0};
    for (size_t i = 0; i < question->results.count; i++) {
        LIST_PUSH(resolver->arena, names,
                  name_of_ending(resolver, question->rule, question->results.items[i]));
    }
    return say_list(resolver, names, "or");
}

static const char *own_title(const Draft *draft) {
    const Node *node = draft->question->node;
    return node_is(node, "odds") ? node_string(node, "title", NULL) : NULL;
}

static const char *input_range(const Resolver *resolver, const Question *question, size_t input) {
    const ValueSet *all = &question->selection.values[input];
    return SAY(resolver, "odds_input_range", name_of_variable(resolver, question->rule, input),
               name_of_value(resolver, question->rule, value_set_at(all, 0)),
               name_of_value(resolver, question->rule, value_set_at(all, all->count - 1)));
}

/* Adds to `notes` what the view assumes. */
static StringList with_assumptions(const Draft *draft, const Sweep *sweep, StringList notes) {
    Resolver *resolver = draft->resolver;
    const Question *question = draft->question;
    StringList fixed = {0};
    StringList thinned = {0};
    /* On a card, the author's title says what is assumed: "Kills by 20 rifles". */
    bool titled_card = draft->on_card && own_title(draft);
    for (size_t i = 0; i < question->rule->inputs.count; i++) {
        const ValueList *values = &sweep->inputs[i].values;
        if (values->count == 1 && (!titled_card || sweep->inputs[i].thinned)) {
            LIST_PUSH(resolver->arena, fixed,
                      name_of_setting(resolver, question->rule, i, values->items[0]));
        } else if (values->count > 1 && sweep->inputs[i].thinned) {
            LIST_PUSH(resolver->arena, thinned, input_range(resolver, question, i));
        }
    }
    if (fixed.count > 0) {
        LIST_PUSH(resolver->arena, notes, marked_join(resolver, fixed, ", "));
    }
    if (question->given) {
        Teller teller = {resolver, question->rule};
        LIST_PUSH(resolver->arena, notes,
                  SAY(resolver, "odds_given", phrase_test(&teller, question->given)));
    }
    if (question->rule->chooses && question->view != VIEW_PLAN) {
        LIST_PUSH(resolver->arena, notes, say(resolver, "odds_best_play_assumed"));
    }
    if (question->rule->decks.count > 0 && !draft->on_card) {
        LIST_PUSH(resolver->arena, notes, say(resolver, "odds_fresh_decks"));
    }
    if (thinned.count > 0) {
        LIST_PUSH(resolver->arena, notes,
                  draft->on_card
                      ? say(resolver, "odds_some_values")
                      : SAY(resolver, "odds_spread", say_list(resolver, thinned, "and")));
    }
    return notes;
}

/* Whether it stands away from its rule's heading, and so must name the rule. */
static bool stands_apart(const Draft *draft) {
    const Question *question = draft->question;
    return question->node != question->rule->node && question->node->parent != question->rule->node;
}

static Inlines title_text(const Draft *draft) {
    const Resolver *resolver = draft->resolver;
    const Question *question = draft->question;
    if (own_title(draft)) {
        return inlines_of(resolver->arena, USUAL, prose_value(resolver, question->node, "title"));
    }
    return stands_apart(draft)
               ? inlines_of(resolver->arena, USUAL, prose_name(resolver, question->rule->node))
               : draft_text(draft, marked_capital(resolver, draft->subject));
}

Inlines draft_notes(const Draft *draft, const Sweep *sweep, const char *last) {
    const Resolver *resolver = draft->resolver;
    StringList notes = {0};
    if ((own_title(draft) || stands_apart(draft)) && !draft->on_card) {
        LIST_PUSH(resolver->arena, notes, draft->subject);
    }
    if (draft->on_card && draft->unit) {
        LIST_PUSH(resolver->arena, notes, draft->unit);
    }
    notes = with_assumptions(draft, sweep, notes);
    if (draft->on_card) {
        return draft_text(draft, marked_join(resolver, notes, "; "));
    }
    for (size_t i = 0; i < draft->notes.count; i++) {
        LIST_PUSH(resolver->arena, notes, draft->notes.items[i]);
    }
    if (last || notes.count == 0) {
        LIST_PUSH(resolver->arena, notes, last ? last : say(resolver, "odds_as_written"));
    }
    for (size_t i = 0; i < notes.count; i++) {
        notes.items[i] = marked_sentence(resolver, notes.items[i]);
    }
    return draft_text(draft, marked_join(resolver, notes, " "));
}

OddsView *draft_finish(const Draft *draft, const Sweep *sweep, OddsView body) {
    body.place = node_span(draft->question->node);
    body.source = marked_source(draft->question->rule->node);
    body.title = title_text(draft);
    body.notes[BEST_UNMARKED] = draft_notes(draft, sweep, NULL);
    return arena_copy(draft->resolver->arena, &body, sizeof body);
}

/* Copies of all that a draft points to, since those may not last. */
typedef struct {
    Resolver resolver;
    Question question;
    bool on_card;
    Sweep sweep;
    ViewForRoom *make;
} Waiting;

static const OddsView *fit_to_room(const void *context, Width width) {
    Waiting waiting = *(const Waiting *)context;
    waiting.sweep.question = &waiting.question;
    return waiting.make(&(Draft){&waiting.resolver, &waiting.question, waiting.on_card},
                        &waiting.sweep, width);
}

OddsView *draft_to_fit(const Draft *draft, const Sweep *sweep, ViewForRoom *make) {
    Arena *arena = draft->resolver->arena;
    const Waiting waiting = {*draft->resolver, *draft->question, draft->on_card, *sweep, make};
    const OddsView view = {ODDS_TO_FIT,
                           .fit = {fit_to_room, arena_copy(arena, &waiting, sizeof waiting)}};
    return arena_copy(arena, &view, sizeof view);
}

static Dimension input_dimension(Resolver *resolver, const Sweep *sweep, size_t input) {
    const Rule *rule = sweep->question->rule;
    Dimension dimension = {name_as_heading(resolver, rule, input),
                           SAY(resolver, "odds_by", name_of_variable(resolver, rule, input)),
                           .is_free = true};
    for (size_t i = 0; i < sweep->inputs[input].values.count; i++) {
        Value value = sweep->inputs[input].values.items[i];
        const char *label =
            marked_capital(resolver, name_of_input_value(resolver, rule, input, value));
        const char *setting = name_of_setting(resolver, rule, input, value);
        const char *alias =
            value_is_word(value) ? NULL : name_from_chart(resolver, rule, input, value);
        LIST_PUSH(resolver->arena, dimension.labels, label);
        LIST_PUSH(resolver->arena, dimension.keys,
                  alias ? SAY(resolver, "odds_code_and_name", label, alias) : label);
        setting = alias ? SAY(resolver, "odds_setting_alias", setting, alias) : setting;
        LIST_PUSH(resolver->arena, dimension.settings, marked_unbroken(resolver, setting));
    }
    return dimension;
}

/* Adds to `placed` the open inputs that an attribute lists. Returns the last of them, or NULL. */
static const Dimension *place_inputs(Arena *arena, const Sweep *sweep, Matrix *matrix,
                                     Indexes inputs, Dimensions *placed) {
    for (size_t i = 0; i < inputs.count; i++) {
        size_t at = 0;
        for (size_t k = 0; k < inputs.items[i]; k++) {
            at += sweep->inputs[k].values.count > 1;
        }
        if (sweep->inputs[inputs.items[i]].values.count > 1 && at < matrix->dimensions.count) {
            Dimension *dimension = &matrix->dimensions.items[at];
            dimension->is_free = false;
            LIST_PUSH(arena, *placed, dimension);
        }
    }
    return placed->count ? placed->items[placed->count - 1] : NULL;
}

Entry draft_chance(const Draft *draft, const Fraction *chance) {
    return (Entry){name_of_chance_in_cell(draft->resolver, chance, draft->question->chance_places),
                   fraction_to_double(chance)};
}

const char *draft_mean(const Draft *draft, const Fraction *mean) {
    return name_of_mean(draft->resolver, mean, draft->question->mean_places);
}

Dimension draft_results(const Draft *draft, const Sweep *sweep) {
    Resolver *resolver = draft->resolver;
    const Rule *rule = draft->question->rule;
    Dimension results = {.caption = say(resolver, "odds_result")};
    for (size_t i = 0; i < sweep->results.count; i++) {
        Value value = sweep->results.items[i];
        LIST_PUSH(resolver->arena, results.labels, name_of_ending_in_short(resolver, rule, value));
        LIST_PUSH(resolver->arena, results.keys, name_in_full(resolver, rule, value));
    }
    return results;
}

Matrix draft_matrix(const Draft *draft, const Sweep *sweep, const Dimension *own, OwnPlace place) {
    Resolver *resolver = draft->resolver;
    Arena *arena = resolver->arena;
    Matrix matrix = {.count = 1, .unit = ""};
    for (size_t i = 0; i < sweep->question->rule->inputs.count; i++) {
        if (sweep->inputs[i].values.count > 1) {
            LIST_PUSH(arena, matrix.dimensions, input_dimension(resolver, sweep, i));
        }
    }
    if (own) {
        Dimension last = {own->caption, .labels = own->labels, .is_free = place == OWN_ANYWHERE};
        last.keys = own->keys.count ? own->keys : own->labels;
        last.settings = place == OWN_COLUMNS ? (StringList){0} : last.keys;
        LIST_PUSH(arena, matrix.dimensions, last);
        own = &matrix.dimensions.items[matrix.dimensions.count - 1];
        LIST_PUSH(arena, matrix.panels, own);
    }
    for (size_t i = matrix.dimensions.count; i-- > 0;) {
        Dimension *dimension = &matrix.dimensions.items[i];
        dimension->stride = matrix.count;
        matrix.count *= dimension->labels.count;
        for (size_t k = 0; k < dimension->settings.count; k++) {
            LIST_PUSH(arena, dimension->headings,
                      marked_capital(resolver, dimension->settings.items[k]));
        }
    }
    matrix.entries = ARENA_ARRAY(arena, Entry, matrix.count);
    matrix.rows = place_inputs(arena, sweep, &matrix, draft->question->rows, &(Dimensions){0});
    matrix.columns =
        place_inputs(arena, sweep, &matrix, draft->question->columns, &(Dimensions){0});
    place_inputs(arena, sweep, &matrix, draft->question->panels, &matrix.panels);
    if (place == OWN_COLUMNS) {
        matrix.rows = matrix.rows ? matrix.rows : matrix.columns;
        matrix.columns = own;
    }
    return matrix;
}
