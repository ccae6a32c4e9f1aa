#include "generator/resolve/rules/worked_inputs.h"

/* False if some of its words are not typed there, but worked out or drawn. */
static bool add_typed_words(Buffer *words, const Node *node) {
    bool whole = true;
    FOR_EACH_CHILD (child, node) {
        if (!child->name || node_is(child, "br")) {
            buffer_add_string(words, child->name ? " " : child->text.string);
        } else {
            whole = whole && child->first && add_typed_words(words, child);
        }
    }
    return whole;
}

static const char *modifier_name(const Resolver *resolver, const Modifier *modifier) {
    Buffer words = {.arena = resolver->arena};
    const bool whole = add_typed_words(&words, modifier->node);
    const char *name = text_squeeze(resolver->arena, buffer_text(&words));
    return whole && *name ? prose_string(resolver, name) : name_of_id(resolver, modifier->id);
}

const char *modifiers_by_name(Resolver *resolver, Modifiers picked, Value total) {
    StringList parts = {0};
    Hash told = {.arena = resolver->arena};
    for (size_t i = 0; i < picked.count; i++) {
        const Modifier *modifier = picked.items[i];
        void **slot = hash_slot_string(&told, modifier->id);
        if (*slot) {
            continue;
        }
        *slot = resolver;
        int64_t times = 0;
        for (size_t k = i; k < picked.count; k++) {
            times += picked.items[k] == modifier;
        }
        const char *amount = say_signed(resolver, modifier->add);
        LIST_PUSH(resolver->arena, parts,
                  SAY(resolver, "odds_code_and_label", modifier_name(resolver, modifier),
                      times > 1 ? say_times(resolver, times, amount) : amount));
    }
    const char *list = marked_join(resolver, parts, ", ");
    return picked.count == 1 && picked.items[0]->add == total.number
               ? list
               : SAY(resolver, "example_in_all", list, say_signed(resolver, total.number));
}

/* "Hits on 4+, Shots 2" */
static const char *statistics_read(const Teller *teller, const Trace *trace, Value bearer) {
    Resolver *resolver = teller->resolver;
    StringList parts = {0};
    Hash told = {.arena = resolver->arena};
    for (size_t i = 0; i < trace->events.count; i++) {
        const Event *event = &trace->events.items[i];
        if (event->kind != EVENT_STATISTIC || !value_equal(event->keys[0], bearer) ||
            shape_is_test(event->expr) || !event->cell->text.string) {
            continue;
        }
        void **slot = hash_slot_string(&told, event->expr->statistic->name);
        if (!*slot) {
            *slot = resolver;
            LIST_PUSH(resolver->arena, parts,
                      SAY(resolver, "odds_setting", phrase_statistic_name(teller, event->expr),
                          prose_string(resolver, event->cell->text.string)));
        }
    }
    return marked_join(resolver, parts, ", ");
}

/* The modifiers that an example names for an input; with its name, if there are other such. */
static const char *named_modifiers(const Teller *teller, const Selection *inputs, size_t input) {
    Resolver *resolver = teller->resolver;
    const char *words = modifiers_by_name(resolver, inputs->modifiers[input],
                                          value_set_at(&inputs->values[input], 0));
    for (size_t i = 0; i < teller->rule->inputs.count; i++) {
        if (i != input && teller->rule->inputs.items[i].kind == INPUT_MODIFIERS) {
            return SAY(resolver, "odds_setting_word",
                       name_of_variable(resolver, teller->rule, input), words);
        }
    }
    return words;
}

StringList worked_inputs(const Teller *teller, const Selection *inputs, const Trace *trace) {
    Resolver *resolver = teller->resolver;
    StringList sentences = {0};
    bool open = false; /* the last sentence may take another input */
    for (size_t i = 0; i < teller->rule->inputs.count; i++) {
        if (inputs->values[i].count != 1) {
            continue;
        }
        const Value value = value_set_at(&inputs->values[i], 0);
        const bool listed = inputs->modifiers && inputs->modifiers[i].count > 0;
        const bool denied = phrase_is_denial(teller, i, value);
        if (denied && trace->events.count > 0) {
            continue;
        }
        const char *words = denied ? name_of_setting(resolver, teller->rule, i, value)
                                   : phrase_setting(teller, i, value);
        words = listed ? named_modifiers(teller, inputs, i) : words;
        const char *read = statistics_read(teller, trace, value);
        words = *read ? SAY(resolver, "odds_code_and_label", words, read) : words;
        if (open && !listed) {
            words = SAY(resolver, "step_aside", sentences.items[--sentences.count], words);
        }
        LIST_PUSH(resolver->arena, sentences, words);
        open = !listed;
    }
    return sentences;
}
