#include "generator/resolve/pieces/counter_set.h"

#include <string.h>

#include "rules/base/text.h"

/* Those of `forces` that have counters. */
static Units counted_units(const Resolver *resolver, const Forces *forces) {
    const bool wanted = node_flag(settings_element(resolver, "counters"), "units", true);
    Units counted = {0};
    for (size_t i = 0; i < forces->sides.count && wanted; i++) {
        const Units *units = &forces->sides.items[i]->units;
        for (size_t j = 0; j < units->count; j++) {
            if (units->items[j]->has_counter) {
                LIST_PUSH(resolver->arena, counted, units->items[j]);
            }
        }
    }
    return counted;
}

bool unit_counters_any(const Resolver *resolver) {
    const Units units = counted_units(resolver, resolver->kit->forces);
    for (size_t i = 0; i < units.count; i++) {
        if (units.items[i]->copies > 0 && resolver_issues(resolver, units.items[i]->node)) {
            return true;
        }
    }
    return false;
}

static Text unit_label(const Resolver *resolver, const Unit *unit) {
    const char *label = node_string(unit->node, "label", NULL);
    return piece_text(resolver, label ? label : unit->name, unit->node, label ? "label" : "name");
}

/* `state` is what every unit's back says, as typed. */
static CounterContent unit_counter(const Resolver *resolver, const Unit *unit, bool round,
                                   Text state) {
    const CounterFace front = {unit_label(resolver, unit),
                               .symbol = symbol_of_unit(resolver->arena, unit)};
    const bool worded = state.string && !text_is_blank(state.string);
    CounterContent counter = {
        node_span(unit->node),       unit->side->name, unit->name,
        marking_of_side(unit->side), .round = round,   .numbered = unit->copies > 1};
    counter.has_back = state.string != NULL;
    counter.copies = unit->copies;
    counter.front = front;
    counter.back = worded ? (CounterFace){front.name, prose_text(resolver, state)} : front;
    return counter;
}

/* With a symbol, the words go below it. Without, they are large, and a sign of a character or two
 * has the counter's name below. */
static CounterFace marker_face(const Symbol *symbol, Text words, Text name) {
    const bool named = !symbol && text_count(words.string, strlen(words.string)) <= 3 &&
                       !text_equal(words.string, name.string);
    return (CounterFace){named ? name : symbol && *words.string ? words : (Text){0}, words, symbol};
}

CounterContent resolve_marker(const Resolver *resolver, const Node *node, bool round) {
    const int64_t copies = copies_of(resolver, node);
    const Forces *forces = resolver->kit->forces;
    const char *typed = node_string(node, "name", "");
    const bool labelled = node_attribute(node, "label") != NULL;
    const Text name = prose_value(resolver, node, "name");
    const double size = length_within(resolver, node, "size", LEAST_COUNTER, LARGEST_COUNTER, 0);
    return (CounterContent){
        node_span(node),
        NULL,
        typed,
        marking_of_node(resolver, node),
        size,
        choice_read(resolver, node, "shape", "square round", round) == 1,
        copies > 1 && node_flag(node, "numbered", true),
        node_attribute(node, "back") || node_attribute(node, "back-symbol"),
        copies,
        marker_face(
            symbol_in_period(forces, node, node_string(node, "symbol", labelled ? "" : typed)),
            labelled ? prose_value(resolver, node, "label") : name, name),
        marker_face(symbol_in_period(forces, node, node_string(node, "back-symbol", "")),
                    prose_value(resolver, node, "back"), name)};
}

/* Those that all may see; or, if no unit is public, the reader's own. */
static void add_labels(const Resolver *resolver, CounterSet *set, Units own) {
    const Kit *whole = resolver->kit->whole ? resolver->kit->whole : resolver->kit;
    Units units = whole->public ? counted_units(resolver, whole->public->forces) : own;
    units = units.count > 0 ? units : own;
    for (size_t i = 0; i < units.count; i++) {
        LIST_PUSH(resolver->arena, set->labels, unit_label(resolver, units.items[i]));
    }
}

const CounterSet *resolve_counters(Resolver *resolver) {
    Arena *arena = resolver->arena;
    CounterSet set = counter_settings(resolver);
    const Units units = counted_units(resolver, resolver->kit->forces);
    const Text state = node_value(settings_element(resolver, "counters"), "back");
    add_labels(resolver, &set, units);
    LIST_RESERVE(arena, set.counters, units.count);
    for (size_t i = 0; i < units.count; i++) {
        if (resolver_issues(resolver, units.items[i]->node)) {
            LIST_PUSH(arena, set.counters,
                      unit_counter(resolver, units.items[i], set.round, state));
        }
    }
    FOR_EACH_CHILD (node, resolver->kit->root) {
        if (node_is(node, "counter") && resolver_issues(resolver, node)) {
            LIST_PUSH(arena, set.counters, resolve_marker(resolver, node, set.round));
        } else if (node->name && text_lists(AID_ELEMENTS, node->name) &&
                   resolver_issues(resolver, node)) {
            PlayAid aid = resolve_aid(resolver, node);
            if (aid.kind == AID_TRACK) {
                track_add_spaces(resolver, &aid, node);
            }
            LIST_PUSH(arena, set.aids, aid);
        }
    }
    bool any_backs = false;
    for (size_t i = 0; i < set.counters.count; i++) {
        const CounterContent *counter = &set.counters.items[i];
        set.count += counter->copies;
        any_backs = any_backs || (counter->has_back && (counter->copies > 0 || !counter->set));
    }
    set.sheet.backs = any_backs ? set.sheet.backs : BACKS_NONE;
    return arena_copy(arena, &set, sizeof set);
}
