/* What goes on a unit's card. Numbers make tables. A unit's own abilities print in full while there
 * is room; other rules are named on the card and printed once, in the glossary. */
#include <inttypes.h>
#include <string.h>

#include "generator/read/roster_parts.h"
#include "rules/base/text.h"

enum {
    LONGEST_STATISTIC = 12, /* characters: a column with more holds prose */
    LONGEST_REMARK = 120,   /* characters of prose under a line of a table */
    LONGEST_SEARCHED = 2000,
    MOST_OF_A_KIND = 1000000
};

/* The same profile, rule or option, however often it comes in a unit. */
typedef struct {
    const Node *node;
    const char *name;
    const char *text; /* of a rule; NULL for a line of a table */
    int64_t count;
    bool is_own;   /* a rule of the unit itself, rather than of its equipment or the game */
    bool is_named; /* in the profile of the weapon that has it */
} Item;

typedef LIST(Item *) ItemList;

typedef struct {
    Roster *roster;
    const Node *selection;
    Hash seen;
    ItemList figures, weapons, rules, options;
} Card;

/* Profiles. Older files keep the type and the values in other attributes. */

static const char *type_of(const Node *profile) {
    return node_string(profile, "typeName", node_string(profile, "profileTypeName", ""));
}

static const char *raw_value(Roster *roster, const Node *characteristic) {
    return node_string(characteristic, "value", node_content(roster->arena, characteristic).string);
}

static const char *value_of(Roster *roster, const Node *characteristic) {
    return roster_clean(roster, raw_value(roster, characteristic));
}

static bool says_nothing(const char *value) {
    return *value == '\0' || (text_is_minus(text_next(&value)) && *value == '\0');
}

static void **column_slot(Roster *roster, const Node *characteristic) {
    const char *const type = type_of(node_ancestor(characteristic, "profile"));
    return hash_slot_string(
        &roster->wordy_columns,
        arena_printf(roster->arena, "%.200s\n%s", type, node_string(characteristic, "name", "")));
}

void roster_find_wordy_columns(Roster *roster, const Node *root) {
    FOR_EACH_BELOW (node, root) {
        const char *const value = node_is(node, "characteristic") ? value_of(roster, node) : "";
        if (text_count(value, strlen(value)) > LONGEST_STATISTIC) {
            *column_slot(roster, node) = roster;
        }
    }
}

static bool type_has(Roster *roster, const Node *profile, const char *word) {
    return strstr(text_fold(roster->arena, type_of(profile)), word) != NULL;
}

static size_t count_statistics(Roster *roster, const Node *profile, size_t *prose) {
    size_t count = 0;
    FOR_EACH_NAMED (characteristic, node_child(profile, "characteristics"), "characteristic") {
        const bool is_wordy = *column_slot(roster, characteristic) != NULL;
        count += !is_wordy;
        *prose += is_wordy ? strlen(value_of(roster, characteristic)) : 0;
    }
    return count;
}

static bool is_tabular(Roster *roster, const Node *profile) {
    size_t prose = 0;
    const size_t count = count_statistics(roster, profile, &prose);
    return count >= 4 ||
           (count >= 2 && (prose <= LONGEST_REMARK || type_has(roster, profile, "weapon")));
}

/* A rule's description, or a profile's characteristics a line each, named if there are several. */
static const char *prose_of(Roster *roster, const Node *node) {
    size_t count = 0;
    FOR_EACH_NAMED (characteristic, node_child(node, "characteristics"), "characteristic") {
        count += !says_nothing(value_of(roster, characteristic));
    }
    Buffer text = {.arena = roster->arena};
    buffer_add_string(&text, roster_child_text(roster, node, "description"));
    FOR_EACH_NAMED (characteristic, node_child(node, "characteristics"), "characteristic") {
        const char *const value = value_of(roster, characteristic);
        const char *const name = roster_name(roster, characteristic);
        if (!says_nothing(value)) {
            const bool is_named = count > 1 && !text_lists("Description Summary", name);
            const bool is_bare = is_named && !strchr(".!?", value[strlen(value) - 1]);
            buffer_printf(&text, "%s%s%s%s\n", is_named ? name : "", is_named ? ": " : "",
                          is_bare ? value : raw_value(roster, characteristic), is_bare ? "." : "");
        }
    }
    return buffer_text(&text);
}

static bool is_hidden(const Node *node) {
    return node_flag(node, "hidden", false);
}

void roster_explain(Roster *roster, const Node *owner) {
    FOR_EACH_NAMED (rule, node_child(owner, "rules"), "rule") {
        roster_add_to_glossary(roster, roster_name(roster, rule),
                               is_hidden(rule) ? "" : prose_of(roster, rule));
    }
    FOR_EACH_NAMED (profile, node_child(owner, "profiles"), "profile") {
        roster_add_to_glossary(roster, roster_name(roster, profile),
                               is_hidden(profile) ? "" : prose_of(roster, profile));
    }
    const Node *inner = node_is(owner, "selection") ? node_child(owner, "selections") : NULL;
    FOR_EACH_NAMED (selection, inner, "selection") {
        roster_explain(roster, selection);
    }
}

/* Gathering. */

int64_t roster_number(const Node *selection) {
    const int64_t number = node_integer(selection, "number", 1);
    return number < 0 ? 0 : number < MOST_OF_A_KIND ? number : MOST_OF_A_KIND;
}

static bool is_model(const Node *selection) {
    return text_equal(node_string(selection, "type", ""), "model");
}

/* How many figures a selection's profile is for: its own, or those directly inside it. */
static int64_t figures_of(const Node *selection) {
    int64_t inside = 0;
    FOR_EACH_NAMED (inner, node_child(selection, "selections"), "selection") {
        inside += is_model(inner) ? roster_number(inner) : 0;
    }
    return is_model(selection) || inside == 0 ? roster_number(selection) : inside;
}

static void gather_item(Card *card, ItemList *list, Item item, const char *detail) {
    Arena *arena = card->roster->arena;
    const char *const kind = list == &card->options ? "option" : item.text ? "rule" : "line";
    void **slot =
        hash_slot_string(&card->seen, arena_printf(arena, "%s\n%s\n%s", kind, item.name, detail));
    Item *known = *slot;
    if (known) {
        known->count += item.count;
    } else {
        *slot = known = arena_copy(arena, &item, sizeof item);
        LIST_PUSH(arena, *list, known);
    }
}

static void gather(Card *card, const Node *selection) {
    Roster *roster = card->roster;
    const char *const own_name = roster_name(roster, selection);
    const bool is_troops = selection == card->selection || is_model(selection);
    const int64_t figures = figures_of(selection);
    bool is_shown = selection == card->selection ||
                    node_child(node_child(selection, "selections"), "selection");
    Buffer weapons = {.arena = roster->arena};
    size_t figure_lines = 0;
    FOR_EACH_NAMED (profile, node_child(selection, "profiles"), "profile") {
        figure_lines += !type_has(roster, profile, "weapon") && is_tabular(roster, profile);
    }
    FOR_EACH_NAMED (profile, node_child(selection, "profiles"), "profile") {
        const char *const name = roster_name(roster, profile);
        const char *const text = prose_of(roster, profile);
        if (is_hidden(profile)) {
            continue;
        }
        if (!is_tabular(roster, profile)) {
            const bool is_gear = !is_troops && text_equal(name, own_name);
            gather_item(
                card, &card->rules,
                (Item){profile, name, text, 1, !is_gear || !type_has(roster, profile, "gear")},
                text);
        } else if (type_has(roster, profile, "weapon")) {
            buffer_add_string(&weapons, text);
            gather_item(card, &card->weapons, (Item){profile, name, NULL, roster_number(selection)},
                        text);
            is_shown = true;
        } else {
            gather_item(card, &card->figures,
                        (Item){profile, name, NULL, figure_lines > 1 ? 1 : figures}, text);
            is_shown = true;
        }
    }
    FOR_EACH_NAMED (rule, node_child(selection, "rules"), "rule") {
        const char *const text = prose_of(roster, rule);
        if (!is_hidden(rule)) {
            const char *const name = roster_name(roster, rule);
            const bool is_named =
                weapons.length < LONGEST_SEARCHED &&
                strstr(buffer_text(&weapons), arena_copy(roster->arena, name, strcspn(name, "(")));
            gather_item(card, &card->rules, (Item){rule, name, text, 1, false, is_named}, text);
        }
    }
    if (!is_shown && !is_model(selection)) {
        gather_item(card, &card->options,
                    (Item){selection, own_name, NULL, roster_number(selection)}, "");
    }
    FOR_EACH_NAMED (inner, node_child(selection, "selections"), "selection") {
        gather(card, inner);
    }
}

/* Writing. */

/* The prose of a weapon reads well enough without its headings. */
static void add_statistics(Roster *roster, Node *line, const Item *item) {
    Buffer remarks = {.arena = roster->arena};
    FOR_EACH_NAMED (characteristic, node_child(item->node, "characteristics"), "characteristic") {
        if (!*column_slot(roster, characteristic)) {
            Node *stat = node_add(roster->arena, line, "stat", roster->span);
            const char *const value = value_of(roster, characteristic);
            node_set(roster->arena, stat, "name",
                     (Text){roster_name(roster, characteristic), roster->span});
            roster_set(roster, stat, "value", *value ? value : "-");
        }
    }
    FOR_EACH_NAMED (characteristic, node_child(item->node, "characteristics"), "characteristic") {
        const char *const value = value_of(roster, characteristic);
        if (*column_slot(roster, characteristic) && !says_nothing(value)) {
            if (node_is(line, "weapon")) {
                buffer_printf(&remarks, "%s%s", remarks.length > 0 ? "; " : "", value);
            } else {
                roster_add_prose(roster, line, "note", roster_name(roster, characteristic), value);
            }
        }
    }
    roster_add_prose(roster, line, "note", "", buffer_text(&remarks));
}

static void add_line(Roster *roster, Node *unit, const char *element, const Item *item,
                     const char *group) {
    Node *line = node_add(roster->arena, unit, element, roster->span);
    roster_set(roster, line, "name", item->name);
    roster_set(roster, line, "count",
               item->count > 1 ? arena_printf(roster->arena, "%" PRId64, item->count) : "");
    roster_set(roster, line, "group", roster_clean(roster, group));
    add_statistics(roster, line, item);
}

static const char *first_column(const Item *item) {
    return node_string(node_child(node_child(item->node, "characteristics"), "characteristic"),
                       "name", "");
}

/* The profile with the most statistics is that of the figures; others, such as a damage track, are
 * tables under their own headings. A unit of one kind of figure has its statistics as its own. */
static void add_figures(const Card *card, Node *unit) {
    Roster *roster = card->roster;
    Item *main = NULL;
    size_t most = 0;
    for (size_t i = 0; i < card->figures.count; i++) {
        size_t prose = 0;
        const size_t count = count_statistics(roster, card->figures.items[i]->node, &prose);
        main = count > most ? card->figures.items[i] : main;
        most = count > most ? count : most;
    }
    ItemList kinds = {0};
    ItemList others = {0};
    if (main) {
        LIST_PUSH(roster->arena, kinds, main);
    }
    for (size_t i = 0; main && i < card->figures.count; i++) {
        Item *item = card->figures.items[i];
        ItemList *list = text_equal(first_column(item), first_column(main)) ? &kinds : &others;
        if (item != main) {
            LIST_PUSH(roster->arena, *list, item);
        }
    }
    for (size_t i = 0; i < kinds.count; i++) {
        if (kinds.count == 1) {
            add_statistics(roster, unit, kinds.items[i]);
        } else {
            add_line(roster, unit, "model", kinds.items[i], "");
        }
    }
    for (size_t i = 0; i < others.count; i++) {
        add_line(roster, unit, "model", others.items[i], type_of(others.items[i]->node));
    }
}

/* Names the rules that are not printed in full, unless the card names them already. */
static void add_rules(const Card *card, Node *unit, double lines) {
    Roster *roster = card->roster;
    Hash listed = {.arena = roster->arena};
    for (size_t i = 0; i < card->options.count; i++) {
        *hash_slot_string(&listed, card->options.items[i]->name) = roster;
    }
    LIST(const Item *) unlisted = {0};
    size_t names_length = strlen("Rules. ");
    for (size_t i = 0; i < card->rules.count; i++) {
        const Item *rule = card->rules.items[i];
        void **slot = hash_slot_string(&listed, rule->name);
        if (!rule->is_own && (*slot || rule->is_named)) {
            roster_add_to_glossary(roster, rule->name, rule->text);
        } else {
            LIST_PUSH(roster->arena, unlisted, rule);
            names_length += strlen(rule->name) + strlen(", ");
        }
        *slot = roster;
    }
    lines += unlisted.count > 0 ? roster_prose_lines(roster->size, names_length) : 0;
    roster->is_crowded = roster->is_crowded || lines > roster->size->lines;
    Buffer names = {.arena = roster->arena};
    for (size_t i = 0; i < unlisted.count; i++) {
        const Item *rule = unlisted.items[i];
        const double needed =
            roster_prose_lines(roster->size, strlen(rule->name) + strlen(rule->text));
        if (rule->is_own && !text_is_blank(rule->text) && lines + needed <= roster->size->lines) {
            roster_add_prose(roster, unit, "note", rule->name, rule->text);
            lines += needed;
        } else {
            roster_add_to_glossary(roster, rule->name, rule->text);
            roster_list(&names, rule->name);
        }
    }
    roster_add_prose(roster, unit, "note", "Rules", buffer_text(&names));
}

void roster_fill_card(Roster *roster, const Node *selection, Node *unit) {
    Card card = {roster, selection, {.arena = roster->arena}};
    gather(&card, selection);
    add_figures(&card, unit);
    for (size_t i = 0; i < card.weapons.count; i++) {
        add_line(roster, unit, "weapon", card.weapons.items[i],
                 type_of(card.weapons.items[i]->node));
    }
    Buffer options = {.arena = roster->arena};
    for (size_t i = 0; i < card.options.count; i++) {
        const Item *option = card.options.items[i];
        roster_list(&options, option->count > 1 ? arena_printf(roster->arena, "%" PRId64 "× %s",
                                                               option->count, option->name)
                                                : option->name);
    }
    Buffer keywords = {.arena = roster->arena};
    FOR_EACH_NAMED (category, node_child(selection, "categories"), "category") {
        const char *const name = roster_name(roster, category);
        const bool is_shown = text_equal(name, node_string(unit, "type", "")) ||
                              text_equal(name, node_string(unit, "name", ""));
        roster_list(&keywords, is_shown ? "" : name);
    }
    roster_add_prose(roster, unit, "note", "Options", buffer_text(&options));
    roster_add_prose(roster, unit, "note", "", roster_child_text(roster, selection, "customNotes"));
    add_rules(&card, unit,
              roster_card_lines(roster->size, unit) +
                  roster_prose_lines(roster->size, strlen("Keywords. ") + keywords.length));
    roster_add_prose(roster, unit, "note", "Keywords", buffer_text(&keywords));
}
