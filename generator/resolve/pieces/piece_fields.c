#include "generator/resolve/pieces/piece_fields.h"

#include <string.h>

#include "generator/document/hex_grid.h"
#include "generator/resolve/arrival_words.h"
#include "generator/resolve/audience.h"
#include "generator/resolve/maps/map_reading.h"
#include "rules/base/text.h"

static const char *const fact_names[FACT_KINDS] = {
    "",          "name",         "type",          "side",      "brigade",
    "number",    "figures",      "points",        "title",     "subtitle",
    "owner",     "worth",        "label",         "sign",      "game",
    "formation", "rank",         "level",         "size-mark", "commander",
    "hex",       "arrival",      "arrives",       "entry",     "entry-initials",
    "serial",    "ratings",      "named-ratings", "back",      "reduced",
    "rated",     "round",        "small",         "stripe",    "bleed",
    "grid",      "illustration", "commanders",    "members",   "text",
    "overflow",  "symbol",       "picture",       "stats",     "weapons",
    "boxes",     "notes",        "odds"};

Fact fact_named(const char *name) {
    size_t index = FACT_KINDS - 1;
    while (index > 0 && !text_equal_folded(fact_names[index], name)) {
        index--;
    }
    return (Fact)index;
}

const char *fact_name(Fact fact) {
    return fact_names[fact];
}

bool fact_is_common(Fact fact) {
    return fact == FACT_SIGN || fact == FACT_GAME || fact == FACT_BACK || fact == FACT_BLEED;
}

PieceFacts unit_facts(CardResolver *resolver, CardContent *card, const Unit *unit) {
    const Resolver *words = &resolver->passing;
    const Side *side = unit->side;
    card->span = node_span(unit->node);
    card->set = side->name;
    card->name = unit->name;
    card->marking = marking_of_side(side);
    card->stripe = marking_of_formation(unit->formation);
    card->symbol = symbol_of_unit(words->arena, unit);
    PieceFacts facts = {resolver, card, side, unit->formation, unit, &unit->traits};
    facts.name = facts.title = facts.label = piece_text(words, unit->name, unit->node, "name");
    facts.owner = piece_text(words, side->name, side->node, "name");
    if (node_attribute(unit->node, "label")) {
        facts.label = prose_value(words, unit->node, "label");
    }
    facts.numbered = unit->copies > 1;
    return facts;
}

/* NATO's symbols carry their own. */
static const char *size_mark(const PieceFacts *facts, const char *level) {
    static const char *const marks[][2] = {
        {"team", "Ø"},          {"squad", "•"},     {"section", "••"},   {"platoon", "•••"},
        {"company", "I"},       {"battery", "I"},   {"battalion", "II"}, {"regiment", "III"},
        {"brigade", "X"},       {"division", "XX"}, {"corps", "XXX"},    {"army", "XXXX"},
        {"army group", "XXXXX"}};
    const Symbol *symbol = facts->card->symbol;
    if (!level || (symbol && symbol->name && text_starts_with(symbol->name, "nato:"))) {
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (text_equal_folded(marks[i][0], level)) {
            return marks[i][1];
        }
    }
    return NULL;
}

static const char *initials_of(Arena *arena, const char *name) {
    const StringList words = text_split(arena, name);
    Buffer initials = {.arena = arena};
    for (size_t i = 0; i < words.count && i < 3; i++) {
        const char *word = text_capitalise(arena, words.items[i]);
        const char *end = word;
        text_next(&end);
        buffer_printf(&initials, "%.*s", (int)(end - word), word);
    }
    return buffer_text(&initials);
}

/* "2" of a copy, "1/4" of a base, or "2 · 1/4". */
static const char *serial_of(const PieceFacts *facts) {
    const Resolver *words = &facts->resolver->passing;
    const char *copy = facts->copy > 0 ? say_integer(words, facts->copy) : "";
    return facts->base == 0 ? copy
                            : arena_printf(words->arena, "%s%s%s/%s", copy,
                                           *copy ? NO_BREAK_SPACE MIDDLE_DOT NO_BREAK_SPACE : "",
                                           say_integer(words, facts->base),
                                           say_integer(words, facts->unit->bases));
}

static const char *arrival_words(const PieceFacts *facts, Fact fact) {
    const Resolver *words = &facts->resolver->passing;
    const Arrival arrival = facts->unit        ? facts->unit->arrival
                            : facts->formation ? facts->formation->arrival
                                               : (Arrival){0};
    if (fact == FACT_ARRIVES) {
        return arrival.turn > 0 ? say_integer(words, arrival.turn) : NULL;
    }
    if (fact == FACT_ARRIVAL) {
        return arrival.turn > 0 ? SAY(words, "card_arrives", say_arrival(words, arrival))
               : arrival.entry  ? say_arrival(words, arrival)
                                : NULL;
    }
    const char *entry = arrival.entry ? say_entry(words, arrival.entry) : NULL;
    return entry && fact == FACT_ENTRY_INITIALS ? initials_of(words->arena, entry) : entry;
}

/* A secret place is left off, because a piece is seen by whoever it stands before. */
static const char *hex_on_map(CardResolver *cards, const Unit *unit) {
    Arena *arena = cards->lasting->arena;
    const Kit *kit = cards->passing.kit;
    Hash *hexes = &cards->start_hexes;
    if (!hexes->arena) {
        hexes->arena = arena;
        const Node *board = map_of_units(kit, true);
        const UnitPlaces places =
            board && node_child(board, "troops")
                ? map_read(arena, kit, board, &(Diagnostics){.arena = arena}).set_up
                : (UnitPlaces){0};
        for (size_t i = 0; i < places.count; i++) {
            const UnitPlace *place = &places.items[i];
            if (!node_is_secret(place->giver)) {
                *hash_slot(hexes, &place->unit->node, sizeof(const Node *)) =
                    arena_string(arena, hex_address(arena, place->hex));
            }
        }
    }
    return hash_get(hexes, &unit->node, sizeof(const Node *));
}

/* A table of units gives it as a statistic, and a spreadsheet may have dropped its first 0. */
static const char *hex_of(CardResolver *cards, const Unit *unit) {
    const Stat *stat = stats_find(&unit->traits.stats, "hex");
    const char *const own = node_string(unit->node, "hex", stat ? stat->value : NULL);
    const char *const placed = own && !text_is_blank(own) ? NULL : hex_on_map(cards, unit);
    return placed ? placed : hex_in_full(cards->passing.arena, own);
}

/* As typed; or NULL. */
static const char *typed_words(const PieceFacts *facts, Fact fact) {
    const Unit *unit = facts->unit;
    const Formation *formation = facts->formation;
    const Formation *outer = unit || !formation ? formation : formation->parent;
    const char *level = unit ? unit->level : formation ? formation->level : NULL;
    switch (fact) {
    case FACT_TYPE:
        return unit ? unit->type : NULL;
    case FACT_SIDE:
        return facts->side ? facts->side->name : NULL;
    case FACT_BRIGADE:
        return outer ? outer->name : NULL;
    case FACT_FORMATION:
        return !outer ? NULL : outer->label ? outer->label : outer->name;
    case FACT_GAME:
        return facts->deck ? NULL : facts->resolver->passing.kit->title;
    case FACT_RANK:
        return unit ? unit->rank : NULL;
    case FACT_LEVEL:
        return level;
    case FACT_SIZE_MARK:
        return size_mark(facts, level);
    case FACT_COMMANDER:
        return formation && formation->commanders.count > 0 ? formation->commanders.items[0]->name
                                                            : NULL;
    case FACT_HEX:
        return unit ? hex_of(facts->resolver, unit) : NULL;
    default:
        return NULL;
    }
}

static const char *amount_words(const PieceFacts *facts, Fact fact) {
    const Resolver *words = &facts->resolver->passing;
    const Unit *unit = facts->unit;
    const Totals totals = unit               ? (Totals){1, unit->figures, unit->points}
                          : facts->formation ? facts->formation->totals
                                             : (Totals){0};
    if (fact == FACT_FIGURES) {
        return totals.figures > 0 ? say_integer(words, totals.figures) : NULL;
    }
    return (unit ? unit->has_points : totals.points > 0) ? say_number(words, totals.points, 2)
                                                         : NULL;
}

static Text fact_words(const PieceFacts *facts, Fact fact) {
    const Resolver *words = &facts->resolver->passing;
    const Span span = facts->card->span;
    switch (fact) {
    case FACT_NAME:
        return facts->name;
    case FACT_TITLE:
        return facts->title;
    case FACT_SUBTITLE:
        return facts->subtitle;
    case FACT_OWNER:
        return facts->owner;
    case FACT_WORTH:
        return facts->worth;
    case FACT_LABEL:
        return facts->label;
    case FACT_SIGN:
        return facts->sign;
    case FACT_NUMBER:
        return (Text){facts->copy > 0 ? say_integer(words, facts->copy) : NULL, span};
    case FACT_SERIAL:
        return (Text){serial_of(facts), span};
    case FACT_FIGURES:
    case FACT_POINTS:
        return (Text){amount_words(facts, fact), span};
    case FACT_ARRIVAL:
    case FACT_ARRIVES:
    case FACT_ENTRY:
    case FACT_ENTRY_INITIALS:
        return (Text){arrival_words(facts, fact), span};
    case FACT_RATINGS:
    case FACT_NAMED_RATINGS:
        return (Text){ratings_of(facts, fact == FACT_NAMED_RATINGS), span};
    default: {
        const char *typed = typed_words(facts, fact);
        return (Text){typed ? prose_string(words, typed) : NULL, span};
    }
    }
}

/* The last: a secret value stands after the public one. */
static const Stat *stat_of(const PieceFacts *facts, const char *name) {
    for (size_t i = name && facts->traits ? facts->traits->stats.count : 0; i-- > 0;) {
        if (text_equal_folded(facts->traits->stats.items[i].name, name)) {
            return &facts->traits->stats.items[i];
        }
    }
    return NULL;
}

Text field_words(const PieceFacts *facts, PieceField field) {
    const Stat *stat = stat_of(facts, field.stat);
    if (stat) {
        const char *value = facts->reduced && stat->reduced ? stat->reduced : stat->value;
        return value ? piece_text(&facts->resolver->passing, value, stat->node, "value")
                     : (Text){0};
    }
    const Text words = fact_words(facts, field.fact);
    if (field.fact == FACT_NAME && facts->unit && !*facts->unit->name) {
        return (Text){0};
    }
    return words.string ? words : (Text){"", facts->card->span};
}

const char *field_absence(PieceField field) {
    return field.fact == FACT_NONE || field.fact == FACT_FIGURES || field.fact == FACT_POINTS ||
                   (field.stat && field.fact == FACT_COMMANDER)
               ? EN_DASH
               : "";
}

static void add_commanders(const PieceFacts *facts, CardParts *parts) {
    const Resolver *words = &facts->resolver->passing;
    for (size_t i = 0; i < facts->formation->commanders.count; i++) {
        const Unit *commander = facts->formation->commanders.items[i];
        const char *rank = commander->rank ? commander->rank : say(words, "card_commander");
        Inlines line = {.arena = words->arena};
        inlines_add_text(&line, USUAL, piece_text(words, rank, commander->node, "rank"));
        inlines_add_string(&line, USUAL, " ");
        inlines_add_text(&line, (Emphasis){.bold = true},
                         piece_text(words, commander->name, commander->node, "name"));
        if (!*commander->name) {
            inlines_add(&line, (Inline){INLINE_NAME_BLANK});
        }
        LIST_PUSH(words->arena, *parts, (CardPart){CARD_NOTE, .text = line});
        /* One who has a card of his own says the rest there. */
        facts->resolver->lasting->unit = facts->resolver->passing.unit = commander;
        card_add_traits(facts->resolver, parts, &commander->traits,
                        commander->has_card ? "stats" : NULL);
        facts->resolver->lasting->unit = facts->resolver->passing.unit = NULL;
    }
}

static CardRow member_row(const Resolver *words, const Formation *holder, Member member) {
    const Unit *unit = member.unit;
    const Formation *inner = member.formation;
    const Arrival arrival = unit ? unit->arrival : inner->arrival;
    CardRow row = unit ? card_row(words, unit->copies, unit->name, unit->node)
                       : card_row(words, 1, inner->name, inner->node);
    row.figures = !unit               ? say_count(words, "units", inner->totals.units)
                  : unit->figures > 0 ? say_count(words, "figures", unit->figures)
                                      : "";
    if (unit && unit->figures > 0 && unit->copies > 1) {
        row.figures = say_times(words, unit->copies, row.figures);
    }
    if (inner && inner->commanders.count > 0) {
        LIST_PUSH(
            words->arena, row.notes,
            inlines_of(words->arena, USUAL, prose_name(words, inner->commanders.items[0]->node)));
    }
    if (!arrivals_alike(arrival, holder->arrival)) {
        const char *when =
            arrival_is_said(arrival) ? say_arrival(words, arrival) : say(words, "arrives_at_start");
        LIST_PUSH(words->arena, row.notes, inlines_of(words->arena, USUAL, PLAIN(when)));
    }
    return row;
}

static void add_members(const PieceFacts *facts, CardParts *parts) {
    const Resolver *words = &facts->resolver->passing;
    CardTable *table = ARENA_NEW(words->arena, CardTable);
    table->span = facts->card->span;
    for (size_t i = 0; i < facts->formation->members.count; i++) {
        const Member member = facts->formation->members.items[i];
        if (member.unit ? member.unit->copies > 0 && !member.unit->is_commander
                        : !member.formation->is_withheld) {
            LIST_PUSH(words->arena, table->rows, member_row(words, facts->formation, member));
        }
    }
    if (table->rows.count > 0) {
        LIST_PUSH(words->arena, *parts, (CardPart){CARD_UNITS, .table = table});
    }
}

static void add_reduced(const PieceFacts *facts, CardParts *parts) {
    if (!facts->unit || !facts->unit->has_reduced || facts->back) {
        return;
    }
    const Resolver *words = &facts->resolver->passing;
    PieceFacts reduced = *facts;
    reduced.reduced = true;
    reduced.chosen = (StringList){0};
    for (size_t i = 0; i < facts->traits->stats.count; i++) {
        if (facts->traits->stats.items[i].reduced) {
            LIST_PUSH(words->arena, reduced.chosen, facts->traits->stats.items[i].name);
        }
    }
    const Text line = {SAY(words, "card_reduced", ratings_of(&reduced, true)), facts->card->span};
    LIST_PUSH(words->arena, *parts,
              (CardPart){CARD_NOTE, .text = inlines_of(words->arena, USUAL, line)});
}

void field_add_parts(const PieceFacts *facts, Fact fact, CardParts *parts) {
    Arena *arena = facts->resolver->passing.arena;
    const Image *picture = fact == FACT_SYMBOL ? NULL : facts->picture;
    const size_t before = parts->count;
    if (fact == FACT_SYMBOL || fact == FACT_PICTURE || fact == FACT_ILLUSTRATION) {
        const CardPartKind kind = fact == FACT_ILLUSTRATION ? CARD_ILLUSTRATION : CARD_EMBLEM;
        if (picture || facts->card->symbol) {
            LIST_PUSH(arena, *parts, (CardPart){kind, .picture = picture});
        }
    } else if (fact == FACT_OVERFLOW || (fact == FACT_BOXES && facts->card->tallies.count > 0)) {
        LIST_PUSH(arena, *parts, (CardPart){fact == FACT_BOXES ? CARD_BOXES : CARD_OVERFLOW});
    } else if (fact == FACT_COMMANDERS || fact == FACT_MEMBERS) {
        if (facts->formation && !facts->unit) {
            (fact == FACT_MEMBERS ? add_members : add_commanders)(facts, parts);
        }
    } else if (facts->entry && (fact == FACT_TEXT || fact == FACT_NOTES)) {
        deck_add_text(facts, parts);
    } else if (facts->traits) {
        card_add_traits(facts->resolver, parts, facts->traits,
                        fact_name(fact == FACT_GRID   ? FACT_STATS
                                  : fact == FACT_TEXT ? FACT_NOTES
                                                      : fact));
    }
    if (fact == FACT_GRID && parts->count > before) {
        parts->items[before].grid = facts->grid;
        add_reduced(facts, parts);
    }
}

bool field_is_empty(const PieceFacts *facts, PieceField field) {
    const Fact fact = field.fact;
    if (fact < FACT_BACK || stat_of(facts, field.stat)) {
        const Text words = field_words(facts, field);
        return (words.string && !*words.string) || (fact == FACT_NUMBER && !facts->numbered);
    }
    if (fact <= FACT_BLEED) {
        const bool truths[] = {facts->back,  facts->reduced, facts->rated,
                               facts->round, facts->small,   facts->card->stripe.coloured,
                               true};
        return !truths[fact - FACT_BACK];
    }
    if (fact == FACT_PICTURE) {
        return !facts->picture;
    }
    CardParts parts = {0};
    field_add_parts(facts, fact, &parts);
    return parts.count == 0;
}
