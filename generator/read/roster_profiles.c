/* What a profile holds, and whether it is that of a figure. */
#include <string.h>

#include "generator/read/roster_parts.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"

enum {
    LONGEST_STATISTIC = 12, /* characters: a column with more holds prose */
    LONGEST_REMARK = 120    /* characters of prose under a line of a table */
};

/* Older files keep the type and the values in other attributes. */

const char *roster_profile_type(const Node *profile) {
    return node_string(profile, "typeName", node_string(profile, "profileTypeName", ""));
}

static const char *raw_value(Roster *roster, const Node *characteristic) {
    return node_string(characteristic, "value", node_content(roster->arena, characteristic).string);
}

const char *roster_value(Roster *roster, const Node *characteristic) {
    return roster_clean(roster, raw_value(roster, characteristic));
}

bool roster_says_nothing(const char *value) {
    return *value == '\0' || (text_is_minus(text_next(&value)) && *value == '\0');
}

static void **column_slot(Roster *roster, const Node *characteristic) {
    const char *const type = roster_profile_type(node_ancestor(characteristic, "profile"));
    return hash_slot_string(
        &roster->wordy_columns,
        arena_printf(roster->arena, "%.200s\n%s", type, node_string(characteristic, "name", "")));
}

bool roster_is_wordy(Roster *roster, const Node *characteristic) {
    return *column_slot(roster, characteristic) != NULL;
}

static void find_wordy_columns(Roster *roster, const Node *root) {
    FOR_EACH_BELOW (node, root) {
        const char *const value = node_is(node, "characteristic") ? roster_value(roster, node) : "";
        if (text_count(value, strlen(value)) > LONGEST_STATISTIC) {
            *column_slot(roster, node) = roster;
        }
    }
}

bool roster_type_has(Roster *roster, const Node *profile, const char *word) {
    return strstr(text_fold(roster->arena, roster_profile_type(profile)), word) != NULL;
}

static size_t count_statistics(Roster *roster, const Node *profile, size_t *prose) {
    size_t count = 0;
    FOR_EACH_NAMED (characteristic, node_child(profile, "characteristics"), "characteristic") {
        const bool is_wordy = roster_is_wordy(roster, characteristic);
        count += !is_wordy;
        *prose += is_wordy ? strlen(roster_value(roster, characteristic)) : 0;
    }
    return count;
}

size_t roster_count_statistics(Roster *roster, const Node *profile) {
    size_t prose = 0;
    return count_statistics(roster, profile, &prose);
}

bool roster_is_tabular(Roster *roster, const Node *profile) {
    size_t prose = 0;
    const size_t count = count_statistics(roster, profile, &prose);
    return count >= 4 || (count >= 1 && roster_is_figure(roster, profile)) ||
           (count >= 2 && (prose <= LONGEST_REMARK || roster_type_has(roster, profile, "weapon")));
}

const char *roster_prose(Roster *roster, const Node *node) {
    size_t count = 0;
    FOR_EACH_NAMED (characteristic, node_child(node, "characteristics"), "characteristic") {
        count += !roster_says_nothing(roster_value(roster, characteristic));
    }
    Buffer text = {.arena = roster->arena};
    buffer_add_string(&text, roster_child_text(roster, node, "description"));
    FOR_EACH_NAMED (characteristic, node_child(node, "characteristics"), "characteristic") {
        const char *const value = roster_value(roster, characteristic);
        const char *const name = roster_name(roster, characteristic);
        if (!roster_says_nothing(value)) {
            const bool is_named = count > 1 && !text_lists("Description Summary", name);
            const bool is_bare = is_named && !strchr(".!?", value[strlen(value) - 1]);
            buffer_printf(&text, "%s%s%s%s\n", is_named ? name : "", is_named ? ": " : "",
                          is_bare ? value : raw_value(roster, characteristic), is_bare ? "." : "");
        }
    }
    return buffer_text(&text);
}

/* Figures. The format does not say which types of profile are theirs: each game names its own. */

bool roster_is_weapon(Roster *roster, const Node *profile) {
    return roster_type_has(roster, profile, "weapon");
}

static void **figure_slot(Roster *roster, const Node *profile) {
    return hash_slot_string(&roster->figure_types, roster_profile_type(profile));
}

bool roster_is_figure(Roster *roster, const Node *profile) {
    return *figure_slot(roster, profile) != NULL;
}

static bool has_figure_type(Roster *roster, const Node *profile) {
    const char *const type = roster_clean(roster, roster_profile_type(profile));
    return text_lists("unit units model models figure figures vehicle vehicles",
                      text_fold(roster->arena, type));
}

/* Not a weapon or a spell, which have a range, nor a row in a table of damage, which has fellows.
 */
static bool could_be_figure(Roster *roster, const Node *profile, const Hash *repeated) {
    size_t numbers = 0;
    FOR_EACH_NAMED (characteristic, node_child(profile, "characteristics"), "characteristic") {
        const char *const name = text_fold(roster->arena, roster_name(roster, characteristic));
        if (text_lists("range rng", name)) {
            return false;
        }
        numbers += !roster_is_wordy(roster, characteristic) &&
                   strpbrk(raw_value(roster, characteristic), "0123456789");
    }
    return numbers >= 2 && roster_is_tabular(roster, profile) &&
           !roster_is_weapon(roster, profile) &&
           !hash_get_string(repeated, roster_profile_type(profile));
}

typedef struct {
    const Node *profile;
    size_t rank;
} Likeliest;

/* One of a known type; or else the widest, and that of troops before that of their equipment. */
static void find_likeliest(Roster *roster, const Node *selection, bool is_top, Likeliest *best) {
    Hash seen = {.arena = roster->arena};
    Hash repeated = {.arena = roster->arena};
    FOR_EACH_NAMED (profile, node_child(selection, "profiles"), "profile") {
        void **slot = hash_slot_string(&seen, roster_profile_type(profile));
        if (*slot) {
            *hash_slot_string(&repeated, roster_profile_type(profile)) = roster;
        }
        *slot = roster;
    }
    const bool is_troops = is_top || roster_is_typed(selection, "model");
    FOR_EACH_NAMED (profile, node_child(selection, "profiles"), "profile") {
        size_t rank = 0;
        if (has_figure_type(roster, profile)) {
            rank = SIZE_MAX;
        } else if (could_be_figure(roster, profile, &repeated)) {
            rank = roster_count_statistics(roster, profile) + (is_troops ? SIZE_MAX / 2 : 0);
        }
        *best = rank > best->rank ? (Likeliest){profile, rank} : *best;
    }
    FOR_EACH_SELECTION (inner, selection) {
        find_likeliest(roster, inner, false, best);
    }
}

/* A choice for the whole army may have a table too, so an upgrade must also cost something. */
static bool could_be_troops(const Node *selection) {
    bool could = !roster_is_typed(selection, "upgrade");
    FOR_EACH_BELOW (node, selection) {
        could = could || roster_is_typed(node, "model") || roster_is_typed(node, "unit") ||
                (node_is(node, "cost") && node_decimal(node, "value", 0) > 0);
    }
    return could;
}

void roster_study_profiles(Roster *roster, const Node *root) {
    find_wordy_columns(roster, root);
    FOR_EACH_BELOW (node, root) {
        Likeliest best = {0};
        if (node_is(node, "profile") && has_figure_type(roster, node)) {
            best.profile = node;
        } else if (node_is(node, "selection") && node_is(node->parent->parent, "force") &&
                   could_be_troops(node)) {
            find_likeliest(roster, node, true, &best);
        }
        if (best.profile) {
            *figure_slot(roster, best.profile) = roster;
            roster->has_figure_profiles = true;
        }
    }
}
