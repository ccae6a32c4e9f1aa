#include "rules/model/gaps.h"

#include <string.h>

#include "rules/model/amount.h"
#include "rules/model/scenario.h"

enum {
    MOST_NAMED = 6
};

static bool takes_numbers(const Axis *axis) {
    return axis->sorted_count > 0 && !value_is_word(axis->sorted[0]->word);
}

static bool wanted_a_number(const Fault *fault) {
    switch (fault->kind) {
    case FAULT_WORD_AS_NUMBER:
    case FAULT_WORDS_ADDED:
        return true;
    case FAULT_NO_ROW:
        return takes_numbers(&fault->table->rows);
    case FAULT_NO_COLUMN:
        return takes_numbers(&fault->table->columns);
    case FAULT_INPUT:
        return !value_is_word(fault->callee->inputs.items[fault->index].values.sorted[0]->first);
    default:
        return false;
    }
}

static bool lies_within(Span inner, Span outer) {
    return inner.source == outer.source && inner.offset >= outer.offset &&
           inner.offset < outer.offset + outer.length;
}

/* A statistic whose text is the word at fault: sooner one that is read at that place, then one that
 * the rule reads at all. */
static const Rating *culprit(Arena *arena, const Fault *fault, const Rule *rule) {
    const Fighters *fighters = &rule->scenario->fighters;
    const Rating *found = wanted_a_number(fault)
                              ? fighters_rating_that_is(arena, fighters, fault->value, NULL)
                              : NULL;
    for (size_t i = 0; found && i < rule->statistics.count; i++) {
        const Expr *read = rule->statistics.items[i];
        const Rating *rating = fighters_rating_that_is(arena, fighters, fault->value,
                                                       amount_key(arena, read->statistic->name));
        if (rating && lies_within(read->span, fault->span)) {
            return rating;
        }
        found = rating ? rating : found;
    }
    return found;
}

bool fault_is_gap(const Fault *fault, const Rule *rule) {
    if (fault->kind == FAULT_NO_STATISTIC) {
        return rule->scenario->partial;
    }
    return wanted_a_number(fault) &&
           hash_get(&rule->scenario->fighters.by_text, &fault->value, sizeof fault->value);
}

static const char *full_name(Arena *arena, const Rule *rule, const Fighter *fighter) {
    const char *const name = rule_value_text(arena, rule, fighter->word);
    return fighter->bearer ? arena_printf(arena, "%s of %s", name,
                                          rule_value_text(arena, rule, fighter->bearer->word))
                           : name;
}

static const char *shown_text(Arena *arena, const Rating *rating) {
    const char *const text = rating->cell.text.string;
    return *text ? arena_printf(arena, "'%s'", text) : "blank";
}

typedef struct {
    const Rule *rule;
    const Rating *like;
    bool same_text;
    Buffer out;
    size_t count;
} Holders;

static void add_holder(Holders *holders, const Fighter *fighter) {
    Arena *arena = holders->out.arena;
    const Rating *rating = fighter_rating(fighter, holders->like->key);
    if (!rating || !value_is_word(rating->cell.value) ||
        (holders->same_text && !value_equal(rating->cell.value, holders->like->cell.value))) {
        return;
    }
    if (++holders->count <= MOST_NAMED) {
        buffer_printf(&holders->out, "%s%s for %s", holders->count > 1 ? "; " : "",
                      shown_text(arena, rating), full_name(arena, holders->rule, fighter));
    } else if (holders->count == MOST_NAMED + 1) {
        buffer_add_string(&holders->out, "; and more");
    }
}

static void hint_at_holders(Arena *arena, const Rule *rule, const Rating *like, bool same_text,
                            Diagnostics *diagnostics) {
    const FighterList units = rule->scenario->fighters.units;
    Holders holders = {rule, like, same_text, {.arena = arena}};
    for (size_t i = 0; i < units.count && diagnostics->latest_kept; i++) {
        add_holder(&holders, units.items[i]);
        for (size_t j = 0; j < units.items[i]->weapons.count; j++) {
            add_holder(&holders, units.items[i]->weapons.items[j]);
        }
    }
    report_hint(diagnostics, "it is %s", buffer_text(&holders.out));
}

void fault_report_gap(const Fault *fault, const Rule *rule, Diagnostics *diagnostics) {
    Arena *scratch = arena_child(diagnostics->arena);
    const Rating *rating = culprit(scratch, fault, rule);
    if (rating) {
        report_warning(diagnostics, node_span(rating->first_word->node),
                       "the statistic '%s' is not always a number, so some odds have no answer",
                       rating->first_word->name);
        hint_at_holders(scratch, rule, rating, false, diagnostics);
    }
    arena_clear(scratch);
}

static void report_missing(Arena *arena, const Fault *fault, const Rule *rule,
                           Diagnostics *diagnostics) {
    const Fighter *fighter = fighter_of(&rule->scenario->fighters, fault->value);
    const char *const id = fault->table->id;
    const char *const name = fault->table->title;
    report_error(diagnostics, fault->span, "the %s '%s' has no statistic '%s'",
                 fighter->weapon ? "weapon" : "unit", full_name(arena, rule, fighter), name);
    Nearest nearest = {.typed = amount_key(arena, name)};
    for (size_t i = 0; i < fighter->ratings.count; i++) {
        nearest_offer(&nearest, fighter->ratings.items[i]->key);
    }
    if (nearest.best) {
        report_hint(diagnostics, "it has one called '%s'",
                    fighter_rating(fighter, nearest.best)->name);
    }
    report_hint(diagnostics, "give it <stat name=\"%s\" value=\"...\"/>, or ask first with has(%s)",
                name, id);
}

/* number() would read `6,5` as a list, and give 6. */
static bool has_decimal_comma(const char *text) {
    const size_t digits = strspn(text, "0123456789");
    return digits > 0 && text[digits] == ',' && text_is_digit(text[digits + 1]);
}

bool gap_report_error(Arena *arena, const Fault *fault, const Rule *rule,
                      Diagnostics *diagnostics) {
    if (fault->kind == FAULT_NO_STATISTIC) {
        report_missing(arena, fault, rule, diagnostics);
        return true;
    }
    if (fault->kind == FAULT_NO_ROW && !fault->table->node) {
        report_error(diagnostics, fault->span, "'%s' cannot be read of %s", fault->table->id,
                     rule_value_text(arena, rule, fault->value));
        return true;
    }
    const Rating *rating = culprit(arena, fault, rule);
    if (rating) {
        report_error(diagnostics, fault->span,
                     "the statistic '%s' is %s, but a number is needed here", rating->name,
                     shown_text(arena, rating));
        hint_at_holders(arena, rule, rating, true, diagnostics);
        if (!value_is_word(rating->number.value) && !has_decimal_comma(rating->cell.text.string)) {
            report_hint(diagnostics, "number(...) reads the number in such a text");
        } else if (text_is_digit(*rating->cell.text.string)) {
            report_hint(diagnostics, "rules use whole numbers");
        }
    }
    return rating != NULL;
}
