/* A unit's statistics, weapons, notes, odds and boxes, as parts of its card. */
#include "generator/resolve/odds/odds_content.h"
#include "generator/resolve/pieces/card_sources.h"
#include "rules/base/text.h"

static Inlines words_of(CardResolver *resolver, const Node *node) {
    FOR_EACH_BELOW (inner, node) {
        if (inner->name && !text_lists("b i br p", inner->name)) {
            return resolve_inlines(resolver->lasting, node, USUAL);
        }
    }
    return resolve_inlines(&resolver->passing, node, USUAL);
}

void card_add_words(CardResolver *resolver, CardParts *parts, CardPartKind kind, const Node *node) {
    LIST_PUSH(resolver->passing.arena, *parts, (CardPart){kind, .text = words_of(resolver, node)});
}

void card_add_odds(CardResolver *resolver, CardParts *parts, const Node *odds) {
    const Content *content = resolve_card_odds(resolver->lasting, resolver->passing.arena, odds);
    if (content) {
        LIST_PUSH(resolver->passing.arena, *parts, (CardPart){CARD_ODDS, .content = content});
    }
}

static Statistics statistics_of(const Resolver *resolver, const StatList *stats) {
    Statistics all = {ARENA_ARRAY(resolver->arena, Statistic, stats->count), stats->count};
    for (size_t i = 0; i < stats->count; i++) {
        const Stat *stat = &stats->items[i];
        all.items[i].name = piece_text(resolver, stat->name, stat->node, "name");
        if (stat->value) {
            all.items[i].value = piece_text(resolver, stat->value, stat->node, "value");
            all.items[i].is_dash = text_equal(stat->value, "-");
        }
    }
    return all;
}

CardRow card_row(const Resolver *resolver, int64_t count, const char *name, const Node *node) {
    return (CardRow){count > 1 ? say_integer(resolver, count) : NULL,
                     piece_text(resolver, name, node, "name")};
}

static bool lines_match(const StatLine *a, const StatLine *b) {
    bool match = text_equal(a->group, b->group) && a->stats.count == b->stats.count;
    for (size_t i = 0; i < a->stats.count && match; i++) {
        match = text_equal_folded(a->stats.items[i].name, b->stats.items[i].name);
    }
    return match;
}

typedef struct {
    const StatLine *first;
    CardTable table;
} LineGroup;

/* Those with the same statistics share a table. */
static void add_lines(CardResolver *resolver, CardParts *parts, const StatLines *lines,
                      const char *heading) {
    const Resolver *words = &resolver->passing;
    LineGroup *groups = ARENA_ARRAY(words->arena, LineGroup, lines->count);
    for (size_t i = 0; i < lines->count; i++) {
        const StatLine *line = &lines->items[i];
        LineGroup *group = groups;
        while (group->first && !lines_match(group->first, line)) {
            group++;
        }
        if (!group->first) {
            const char *said = line->group ? line->group : say(words, heading);
            *group =
                (LineGroup){line,
                            {node_span(line->node), piece_text(words, said, line->node, "group"),
                             line->group != NULL}};
            LIST_PUSH(words->arena, *parts, (CardPart){CARD_WEAPONS, .table = &group->table});
        }
        CardRow row = card_row(words, line->count, line->name, line->node);
        row.stats = statistics_of(words, &line->stats);
        for (size_t j = 0; j < line->notes.count; j++) {
            LIST_PUSH(words->arena, row.notes, words_of(resolver, line->notes.items[j]));
        }
        LIST_PUSH(words->arena, group->table.rows, row);
    }
}

void card_add_traits(CardResolver *resolver, CardParts *parts, const Traits *traits,
                     const char *which) {
    if (traits->stats.count > 0 && (!which || text_equal(which, "stats"))) {
        LIST_PUSH(
            resolver->passing.arena, *parts,
            (CardPart){CARD_STATS, .stats = statistics_of(&resolver->passing, &traits->stats)});
    }
    if (!which || text_equal(which, "weapons")) {
        add_lines(resolver, parts, &traits->models, "card_model");
        add_lines(resolver, parts, &traits->weapons, "card_weapon");
    }
    for (size_t i = 0; i < traits->notes.count && (!which || text_equal(which, "notes")); i++) {
        card_add_words(resolver, parts, CARD_NOTE, traits->notes.items[i]);
    }
    for (size_t i = 0; i < traits->odds.count && (!which || text_equal(which, "odds")); i++) {
        card_add_odds(resolver, parts, traits->odds.items[i]);
    }
}

/* Only figures have thresholds, and they are few enough not to overflow. */
static Tally tally_of_figures(const Resolver *resolver, const Unit *unit) {
    const int64_t count = unit->figures;
    Tally tally = {.amount = say_count(resolver, "figures", count),
                   count,
                   {{"⅓", "third_lost", unit->mark_third ? (count + 2) / 3 : 0},
                    {"½", "under_half", unit->mark_half ? count / 2 + 1 : 0},
                    {"¼", "under_quarter", unit->mark_quarter ? count * 3 / 4 + 1 : 0}}};
    for (size_t i = 0; i < COUNT_OF(tally.thresholds); i++) {
        const int64_t lost = tally.thresholds[i].lost;
        tally.thresholds[i].words =
            lost > 0 ? SAY(resolver, tally.thresholds[i].words, say_integer(resolver, lost)) : NULL;
    }
    return tally;
}

void card_add_tallies(const Resolver *resolver, CardContent *card, const Unit *unit,
                      const Traits *traits) {
    Tally *tallies = card->tallies.items =
        ARENA_ARRAY(resolver->arena, Tally, traits->boxes.count + 1);
    if (unit && unit->figures > 0) {
        tallies[card->tallies.count++] = tally_of_figures(resolver, unit);
    }
    for (size_t i = 0; i < traits->boxes.count; i++) {
        const Node *node = traits->boxes.items[i];
        const int64_t count = node_integer(node, "count", 0);
        if (count > 0) {
            tallies[card->tallies.count++] =
                (Tally){prose_value(resolver, node, "label"), say_integer(resolver, count), count};
        }
    }
}
