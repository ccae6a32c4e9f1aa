/* Which selections are figures, and how many. Whoever wrote an army list chose each `type`, often
 * carelessly, so profiles and names count as well. docs/rosters.md gives the rules in words. */

#include <string.h>

#include "generator/read/roster_parts.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"

enum {
    MOST_FIGURES = 1000000, /* that a unit may have */
    MOST_KINDS = 16         /* profiles of one selection whose names are compared */
};

/* A selection, with what is known of it before those inside are counted. */
typedef struct Entry Entry;
struct Entry {
    const Node *node;
    const Entry *outer;  /* NULL for a force's own */
    const Entry *source; /* itself or the nearest round it that has a figure's profile; or NULL */
    const char *name;
    StringList words;
    LIST(StringList) kinds; /* the names of its figures' profiles */
    bool is_model, is_weapon, has_profile;
};

/* What the selections inside one come to. */
typedef struct {
    int64_t all, described;
    int64_t leaders; /* free models with no profile, which may be among a block's number */
    bool has_block;  /* such as "10 Spearmen" */
    bool has_same;   /* some figure is of a kind that the outer selection describes */
} Inside;

bool roster_is_typed(const Node *node, const char *type) {
    return node_is(node, "selection") && text_equal_folded(node_string(node, "type", ""), type);
}

int64_t roster_number(const Node *selection) {
    const double number = node_decimal(selection, "number", 1);
    return number < 0 ? 0 : number <= MOST_FIGURES ? (int64_t)number : MOST_FIGURES + 1;
}

/* "Scout (mounted)" is a Scout. */
static StringList kind_of(Roster *roster, const Node *node) {
    const char *const name = node_string(node, "name", "");
    const size_t length = strcspn(name, "([");
    return roster_words(roster->arena, length > 0 ? arena_copy(roster->arena, name, length) : name);
}

static void study(Roster *roster, const Node *selection, const Entry *outer, Entry *entry) {
    const char *const name = roster_clean(roster, node_string(selection, "name", ""));
    *entry = (Entry){selection,
                     outer,
                     outer ? outer->source : NULL,
                     name,
                     roster_words(roster->arena, name),
                     .is_model = roster_is_typed(selection, "model")};
    FOR_EACH_NAMED (profile, node_child(selection, "profiles"), "profile") {
        entry->has_profile = true;
        entry->is_weapon = entry->is_weapon || roster_is_weapon(roster, profile);
        if (roster_is_figure(roster, profile) && entry->kinds.count < MOST_KINDS) {
            LIST_PUSH(roster->arena, entry->kinds, kind_of(roster, profile));
            entry->source = entry;
        }
    }
}

static bool holds_weapon(Roster *roster, const Node *selection) {
    FOR_EACH_BELOW (node, selection) {
        if (node_is(node, "profile") && roster_is_weapon(roster, node)) {
            return true;
        }
    }
    return false;
}

/* Whether its name has a word of the troops round it, or of the profile that describes it. */
static bool is_akin(const Entry *entry) {
    bool found = entry->outer && roster_words_are_akin(entry->words, entry->outer->words);
    for (size_t i = 0; entry->source && i < entry->source->kinds.count; i++) {
        found = found || roster_words_are_akin(entry->words, entry->source->kinds.items[i]);
    }
    return found;
}

/* Whether the number at the start of its name belongs to the name, as in "25 pounder". */
static bool is_called_by_number(const Entry *entry) {
    bool found = entry->outer && roster_words_in_step(entry->words, entry->outer->words) > 0;
    for (size_t i = 0; entry->source && i < entry->source->kinds.count; i++) {
        found = found || roster_words_in_step(entry->words, entry->source->kinds.items[i]) > 0;
    }
    return found;
}

/* How many figures the name says that one of it is, or 0. */
static int64_t block_size(Roster *roster, const Entry *entry) {
    const NamedNumber named = roster_named_number(roster->arena, entry->name);
    const bool is_in_troops =
        entry->outer && (entry->source || !roster_is_typed(entry->outer->node, "upgrade"));
    if (named.number == 0) {
        return 0;
    }
    if (entry->is_model || entry->kinds.count > 0) {
        return named.is_figures || named.is_times || named.is_plural ||
                       (is_akin(entry) && !is_called_by_number(entry))
                   ? named.number
                   : 0;
    }
    const bool is_more_of_them = is_akin(entry) && !is_called_by_number(entry) &&
                                 !entry->has_profile && !(entry->outer && entry->outer->is_model) &&
                                 (!named.is_times || !holds_weapon(roster, entry->node));
    return is_in_troops && (named.is_figures || is_more_of_them) ? named.number : 0;
}

/* An upgrade called "Scout" or "Scout with bow", where the unit has the profile of a Scout. */
static bool is_named_as_figure(Roster *roster, const Entry *entry) {
    if (!entry->outer || entry->outer->is_model || entry->has_profile) {
        return false;
    }
    for (size_t i = 0; i < entry->outer->kinds.count; i++) {
        const StringList kind = entry->outer->kinds.items[i];
        const size_t same = roster_words_in_step(entry->words, kind);
        if (same > 0 && same == kind.count &&
            (same == entry->words.count || text_lists("w with", entry->words.items[same]) ||
             holds_weapon(roster, entry->node))) {
            return true;
        }
    }
    return false;
}

/* A mount has a profile, but is one figure with its rider. */
static bool is_mount(Roster *roster, const Entry *entry) {
    const Entry *outer = entry->outer;
    if (!outer || entry->is_model || roster_is_typed(entry->node, "unit")) {
        return false;
    }
    const StringList group = roster_words(roster->arena, node_string(entry->node, "group", ""));
    const size_t same = roster_words_in_step(entry->words, outer->words);
    return roster_is_typed(entry->node, "mount") || roster_is_typed(entry->node, "crew") ||
           roster_words_have(group, "mount mounts steed steeds") ||
           (outer->is_model && roster_number(entry->node) <= roster_number(outer->node)) ||
           (same == entry->words.count && same < outer->words.count &&
            text_lists("rider riders", outer->words.items[same]));
}

static bool is_of_outer_kind(const Entry *entry) {
    for (size_t i = 0; i < entry->outer->kinds.count; i++) {
        const StringList kind = entry->outer->kinds.items[i];
        bool found = roster_words_in_step(entry->words, kind) == kind.count;
        for (size_t j = 0; j < entry->kinds.count; j++) {
            found = found || roster_words_in_step(entry->kinds.items[j], kind) == kind.count;
        }
        if (found) {
            return true;
        }
    }
    return false;
}

/* Whether its profile is that of a body of troops, which are then listed inside it. */
static bool is_collective(const Entry *entry) {
    return roster_words_have(entry->words,
                             "squad unit team section platoon company regiment band mob");
}

/* Whether it is a figure itself, besides any inside it. */
static bool is_figure(Roster *roster, const Entry *entry, const Inside *inside) {
    if (inside->all > 0) {
        /* A leader with attendants has a profile that none of them uses. */
        return entry->kinds.count > 0 && inside->described == 0 && !inside->has_same &&
               (entry->is_model || (!is_collective(entry) && inside->all <= 3));
    }
    if (entry->is_model) {
        /* Some lists type a figure's weapons as models too. */
        return !(entry->outer && entry->outer->is_model && entry->is_weapon &&
                 entry->kinds.count == 0);
    }
    return entry->kinds.count > 0 ? !is_mount(roster, entry) : is_named_as_figure(roster, entry);
}

static Headcount count_entry(Roster *roster, const Entry *entry, int64_t block);

static Inside count_inside(Roster *roster, const Entry *entry) {
    Inside inside = {0};
    FOR_EACH_SELECTION (selection, entry->node) {
        Entry inner;
        study(roster, selection, entry, &inner);
        const int64_t block = block_size(roster, &inner);
        const Headcount count = count_entry(roster, &inner, block);
        inside.all += count.all;
        inside.described += inner.kinds.count > 0 ? 0 : count.described;
        inside.has_block = inside.has_block || (block > 1 && count.own > 0);
        inside.has_same = inside.has_same || (count.all > 0 && is_of_outer_kind(&inner));
        inside.leaders += block == 0 && count.own == 1 && inner.kinds.count == 0 &&
                          inner.has_profile && !inner.is_weapon &&
                          roster_all_points(roster, selection) == 0;
    }
    if (inside.has_block) {
        inside.all -= inside.leaders;
        inside.described -= inside.leaders;
    }
    return inside;
}

static Headcount count_entry(Roster *roster, const Entry *entry, int64_t block) {
    const Inside inside = count_inside(roster, entry);
    Headcount count = {0};
    if (inside.all == 0 && block > 0) {
        count.own = block * roster_number(entry->node);
    } else if (is_figure(roster, entry, &inside)) {
        count.own = roster_number(entry->node);
    }
    count.all = count.own + inside.all;
    count.described = count.own + inside.described;
    const uintptr_t key = (uintptr_t)entry->node;
    *hash_slot(&roster->headcounts, &key, sizeof key) =
        arena_copy(roster->arena, &count, sizeof count);
    return count;
}

Headcount roster_headcount(const Roster *roster, const Node *selection) {
    const uintptr_t key = (uintptr_t)selection;
    const Headcount *count = hash_get(&roster->headcounts, &key, sizeof key);
    return count ? *count : (Headcount){0};
}

/* Some lists type a choice, such as an allegiance, as a unit. It has nothing of its own, in a
 * roster whose troops have profiles. */
static bool is_mere_choice(Roster *roster, const Entry *entry) {
    return roster->has_figure_profiles && !entry->has_profile &&
           node_child(node_child(entry->node, "selections"), "selection") &&
           roster_all_points(roster, entry->node) == 0 && !holds_weapon(roster, entry->node);
}

bool roster_is_troops(Roster *roster, const Node *selection, int64_t *figures) {
    Entry entry;
    study(roster, selection, NULL, &entry);
    const int64_t block = block_size(roster, &entry);
    const Headcount count = count_entry(roster, &entry, block);
    const bool is_troops = count.all > 0 || entry.is_model || entry.kinds.count > 0 ||
                           (roster_is_typed(selection, "unit") && !is_mere_choice(roster, &entry));
    *figures = count.all > 0 ? count.all : roster_number(selection);
    if (is_troops && *figures > MOST_FIGURES) {
        *figures = MOST_FIGURES;
        report_warning(&roster->warnings, roster->span,
                       "'%s' is cut to %d figures, the most that a unit may have", entry.name,
                       MOST_FIGURES);
    }
    if (is_troops && *figures == 1 && count.all == count.own && block == 0 && !entry.is_model &&
        (is_collective(&entry) || roster_words_are_plural(kind_of(roster, selection)))) {
        report_warning(&roster->warnings, roster->span,
                       "the roster does not say how many figures '%s' has, so it counts as one",
                       entry.name);
        report_hint(&roster->warnings, "set its figures=\"…\" in the scenario");
    }
    return is_troops;
}
