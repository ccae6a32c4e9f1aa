#include "generator/resolve/sheets/unit_details.h"

#include "generator/resolve/placement.h"
#include "generator/resolve/sentence.h"

#define DETAIL ((Emphasis){STYLE_DETAIL})

RosterStats details_stats(Resolver *resolver, const StatList *stats) {
    RosterStat *items = ARENA_ARRAY(resolver->arena, RosterStat, stats->count);
    for (size_t i = 0; i < stats->count; i++) {
        const Stat *stat = &stats->items[i];
        const Text value = {stat->value, node_value(stat->node, "value").span};
        items[i] = (RosterStat){
            prose_value(resolver, stat->node, "name"),
            {stat->value ? INLINE_WORDS : INLINE_FIGURE_BLANK, USUAL, prose_text(resolver, value)},
            resolve_tags(resolver, stat->node),
            node_starts_secret(stat->node)};
    }
    return (RosterStats){items, stats->count, stats->count};
}

static Inlines stats_line(Resolver *resolver, const StatList *stats) {
    return roster_stats_line(resolver->arena, details_stats(resolver, stats), (StringList){0});
}

static void add_notes(Resolver *resolver, Inlines *text, Elements notes) {
    for (size_t i = 0; i < notes.count; i++) {
        if (placement_follows(resolver, notes.items[i])) {
            Inlines line = resolve_tags(resolver, notes.items[i]);
            inlines_append(&line, resolve_inlines(resolver, notes.items[i], DETAIL));
            roster_add_line(text, line);
        }
    }
}

static void add_stat_lines(Resolver *resolver, Inlines *text, StatLines lines) {
    const Emphasis name = {STYLE_DETAIL, .italic = true};
    for (size_t i = 0; i < lines.count; i++) {
        const StatLine *item = &lines.items[i];
        Inlines line = resolve_tags(resolver, item->node);
        if (item->count > 1) {
            inlines_add_string(&line, name, say_times(resolver, item->count, ""));
        }
        inlines_add_text(&line, name, prose_value(resolver, item->node, "name"));
        inlines_add_string(&line, name, NO_BREAK_SPACE " ");
        inlines_append(&line, stats_line(resolver, &item->stats));
        roster_add_line(text, line);
        add_notes(resolver, text, item->notes);
    }
}

/* Boxes belong on the card, but a card that others see cannot carry secret ones. */
static void add_secret_boxes(Resolver *resolver, Inlines *text, Elements boxes) {
    for (size_t i = 0; i < boxes.count; i++) {
        const Node *node = boxes.items[i];
        if (node_starts_secret(node)) {
            Inlines line = resolve_tags(resolver, node);
            inlines_add_text(&line, DETAIL, prose_value(resolver, node, "label"));
            const char *count = say_times(resolver, node_integer(node, "count", 1), "☐");
            inlines_add_string(&line, DETAIL, arena_printf(resolver->arena, " %s", count));
            roster_add_line(text, line);
        }
    }
}

Inlines details_in_full(Resolver *resolver, const Traits *traits) {
    Inlines text = {.arena = resolver->arena};
    add_stat_lines(resolver, &text, traits->models);
    add_stat_lines(resolver, &text, traits->weapons);
    add_secret_boxes(resolver, &text, traits->boxes);
    add_notes(resolver, &text, traits->notes);
    return text;
}

Inlines details_in_brief(Resolver *resolver, const Traits *traits) {
    Inlines weapons = {.arena = resolver->arena};
    for (size_t i = 0; i < traits->weapons.count; i++) {
        inlines_add_string(&weapons, DETAIL, weapons.list.count > 0 ? ", " : "");
        inlines_add_text(&weapons, DETAIL,
                         prose_value(resolver, traits->weapons.items[i].node, "name"));
    }
    return weapons;
}

Inlines details_with_stats(Resolver *resolver, const Traits *traits) {
    Inlines text = stats_line(resolver, &traits->stats);
    roster_add_line(&text, details_in_full(resolver, traits));
    return text;
}
