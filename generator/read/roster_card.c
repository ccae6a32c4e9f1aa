/* What goes on a unit's card. Numbers make tables. A unit's own abilities print in full while there
 * is room; other rules are named on the card and printed once, in the glossary. */
#include <inttypes.h>
#include <string.h>

#include "generator/read/roster_parts.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"

enum {
    LONGEST_SEARCHED = 2000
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
    ItemList figures, weapons, rules, members, groups, options;
} Card;

/* Gathering. */

static void gather_item(Card *card, ItemList *list, Item item, const char *detail) {
    Arena *arena = card->roster->arena;
    const char *const kind = list == &card->options   ? "option"
                             : list == &card->groups  ? "group"
                             : list == &card->members ? "member"
                             : item.text              ? "rule"
                                                      : "line";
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

/* How many figures each of a selection's profiles is for. Where it has several, that is not said.
 */
static int64_t figures_per_profile(Roster *roster, const Node *selection) {
    size_t profiles = 0;
    FOR_EACH_NAMED (profile, node_child(selection, "profiles"), "profile") {
        profiles += roster_is_figure(roster, profile);
    }
    const Headcount count = roster_headcount(roster, selection);
    return profiles > 1 ? 0 : count.all > 0 ? count.described : roster_number(selection);
}

/* Adds the words of its weapons to `weapons`. True if a weapon or a table has the owner's name. */
static bool gather_profiles(Card *card, const Node *owner, Buffer *weapons) {
    Roster *roster = card->roster;
    const char *const own_name = roster_name(roster, owner);
    const int64_t figures = figures_per_profile(roster, owner);
    const bool is_troops = owner == card->selection || roster_headcount(roster, owner).own > 0;
    bool is_shown = false;
    FOR_EACH_NAMED (profile, node_child(owner, "profiles"), "profile") {
        if (roster_leaves_out(roster, profile)) {
            continue;
        }
        const char *const name = roster_name(roster, profile);
        const char *const text = roster_prose(roster, profile);
        if (!roster_is_tabular(roster, profile)) {
            const bool is_gear = !is_troops && text_equal(name, own_name) &&
                                 roster_type_has(roster, profile, "gear");
            gather_item(card, &card->rules, (Item){profile, name, text, 1, !is_gear}, text);
            continue;
        }
        is_shown =
            is_shown || strstr(text_fold(roster->arena, name), text_fold(roster->arena, own_name));
        if (roster_is_weapon(roster, profile)) {
            buffer_add_string(weapons, text);
            gather_item(card, &card->weapons, (Item){profile, name, NULL, roster_number(owner)},
                        text);
        } else {
            const int64_t count = roster_is_figure(roster, profile) ? figures : 0;
            gather_item(card, &card->figures, (Item){profile, name, NULL, count}, text);
        }
    }
    return is_shown;
}

static void gather_rules(Card *card, const Node *owner, const Buffer *weapons) {
    Roster *roster = card->roster;
    FOR_EACH_NAMED (rule, node_child(owner, "rules"), "rule") {
        if (!roster_leaves_out(roster, rule)) {
            const char *const name = roster_name(roster, rule);
            const char *const text = roster_prose(roster, rule);
            const bool is_named =
                weapons->length < LONGEST_SEARCHED &&
                strstr(buffer_text(weapons), arena_copy(roster->arena, name, strcspn(name, "("))) &&
                !text_is_blank(text);
            gather_item(card, &card->rules, (Item){rule, name, text, 1, false, is_named}, text);
        }
    }
}

static void gather(Card *card, const Node *selection) {
    Roster *roster = card->roster;
    Buffer weapons = {.arena = roster->arena};
    const bool is_shown = gather_profiles(card, selection, &weapons);
    gather_rules(card, selection, &weapons);
    FOR_EACH_NAMED (category, node_child(selection, "categories"), "category") {
        gather_profiles(card, category, &weapons);
        gather_rules(card, category, &weapons);
    }
    const char *const name = roster_full_name(roster, selection);
    const Item item = {selection, name, NULL, roster_number(selection)};
    const Headcount count = roster_headcount(roster, selection);
    if (selection != card->selection && count.own > 0) {
        gather_item(card, &card->members, item, "");
    } else if (selection != card->selection &&
               (!is_shown || node_attribute(selection, "customName"))) {
        gather_item(card, count.all > 0 ? &card->groups : &card->options, item, "");
    }
    FOR_EACH_SELECTION (inner, selection) {
        gather(card, inner);
    }
}

/* Writing. */

/* The prose of a weapon reads well enough without its headings. */
static void add_statistics(Roster *roster, Node *line, const Item *item) {
    Buffer remarks = {.arena = roster->arena};
    FOR_EACH_NAMED (characteristic, node_child(item->node, "characteristics"), "characteristic") {
        if (!roster_is_wordy(roster, characteristic)) {
            Node *stat = node_add(roster->arena, line, "stat", roster->span);
            const char *const value = roster_value(roster, characteristic);
            node_set(roster->arena, stat, "name",
                     (Text){roster_name(roster, characteristic), roster->span});
            roster_set(roster, stat, "value", *value ? value : "-");
        }
    }
    FOR_EACH_NAMED (characteristic, node_child(item->node, "characteristics"), "characteristic") {
        const char *const value = roster_value(roster, characteristic);
        if (roster_is_wordy(roster, characteristic) && !roster_says_nothing(value)) {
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
    node_set(roster->arena, line, "name", (Text){item->name, roster->span});
    roster_set(roster, line, "count",
               item->count > 1 ? arena_printf(roster->arena, "%" PRId64, item->count) : "");
    roster_set(roster, line, "group", roster_clean(roster, group));
    add_statistics(roster, line, item);
}

static const char *first_column(const Item *item) {
    return node_string(node_child(node_child(item->node, "characteristics"), "characteristic"),
                       "name", "");
}

/* The figure's profile with the most statistics; NULL if the unit has none. */
static Item *find_main(const Card *card) {
    Item *main = NULL;
    size_t most = 0;
    for (size_t i = 0; i < card->figures.count; i++) {
        const Node *profile = card->figures.items[i]->node;
        const size_t count = roster_count_statistics(card->roster, profile);
        if (count > most && roster_is_figure(card->roster, profile)) {
            main = card->figures.items[i];
            most = count;
        }
    }
    return main;
}

/* Other profiles, such as a damage track, are tables under their own headings. A unit of one kind
 * of figure has its statistics as its own, and that kind is returned. */
static const Item *add_figures(const Card *card, Node *unit) {
    Roster *roster = card->roster;
    Item *main = find_main(card);
    ItemList kinds = {0};
    ItemList others = {0};
    if (main) {
        LIST_PUSH(roster->arena, kinds, main);
    }
    for (size_t i = 0; i < card->figures.count; i++) {
        Item *item = card->figures.items[i];
        const bool is_kind = main && roster_is_figure(roster, item->node) &&
                             text_equal(first_column(item), first_column(main));
        ItemList *list = is_kind ? &kinds : &others;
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
        add_line(roster, unit, "model", others.items[i],
                 roster_profile_type(others.items[i]->node));
    }
    return kinds.count == 1 ? main : NULL;
}

static const char *list_items(Roster *roster, ItemList items) {
    Buffer list = {.arena = roster->arena};
    for (size_t i = 0; i < items.count; i++) {
        roster_list(&list, roster_counted(roster, items.items[i]->count, items.items[i]->name));
    }
    return buffer_text(&list);
}

/* Says who is in the unit and how many of each, unless its name or its table of figures does. */
static void add_members(const Card *card, Node *unit, const Item *only_kind) {
    Roster *roster = card->roster;
    const char *const unit_name = roster_full_name(roster, card->selection);
    Hash lines = {.arena = roster->arena};
    FOR_EACH_NAMED (model, unit, "model") {
        *hash_slot_string(&lines, roster_counted(roster, (int64_t)node_decimal(model, "count", 1),
                                                 node_string(model, "name", ""))) = roster;
    }
    bool is_news = false;
    for (size_t i = 0; i < card->members.count; i++) {
        const Item *member = card->members.items[i];
        const bool is_plain = member->count == 1 || card->members.count == 1;
        const bool is_shown =
            hash_get_string(&lines, roster_counted(roster, member->count, member->name)) ||
            (is_plain && roster_repeats(member->name, unit_name));
        is_news = is_news || !is_shown;
    }
    const char *const members = is_news ? list_items(roster, card->members) : "";
    roster_add_prose(roster, unit, "note", "Figures", members);
    roster_add_prose(roster, unit, "note", "Includes", list_items(roster, card->groups));
    if (only_kind && !roster_repeats(only_kind->name, unit_name) &&
        !roster_repeats(only_kind->name, members)) {
        roster_add_prose(roster, unit, "note", "Profile", only_kind->name);
    }
}

/* The categories of the unit and of all that it holds, but for those in the card's heading. */
static const char *list_keywords(const Card *card, const Node *unit) {
    Roster *roster = card->roster;
    Hash listed = {.arena = roster->arena};
    *hash_slot_string(&listed, node_string(unit, "type", "")) = roster;
    *hash_slot_string(&listed, node_string(unit, "name", "")) = roster;
    Buffer keywords = {.arena = roster->arena};
    FOR_EACH_BELOW (node, card->selection) {
        const char *const name = node_is(node, "category") ? roster_name(roster, node) : "";
        void **slot = hash_slot_string(&listed, name);
        roster_list(&keywords, *slot ? "" : name);
        *slot = roster;
    }
    return buffer_text(&keywords);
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

/* Takes off what a unit or a row of a table has no room for. */
static void trim(Roster *roster, Node *owner) {
    size_t count = 0;
    for (Node *part = owner->first; part && part->name; part = part->next) {
        trim(roster, part);
        if (++count == ROSTER_MOST_TRAITS) {
            owner->last = part;
        } else if (count > ROSTER_MOST_TRAITS) {
            report_warning(&roster->warnings, roster->span,
                           "'%s' has more than %d statistics, weapons and notes, so '%s' is left "
                           "out",
                           node_string(owner, "name", ""), ROSTER_MOST_TRAITS,
                           node_string(part, "name", node_string(part, "title", "a note")));
        }
    }
    if (count > ROSTER_MOST_TRAITS) {
        owner->last->next = NULL;
    }
}

void roster_fill_card(Roster *roster, const Node *selection, Node *unit) {
    Card card = {roster, selection, {.arena = roster->arena}};
    gather(&card, selection);
    const Item *only_kind = add_figures(&card, unit);
    for (size_t i = 0; i < card.weapons.count; i++) {
        add_line(roster, unit, "weapon", card.weapons.items[i],
                 roster_profile_type(card.weapons.items[i]->node));
    }
    const char *const listed_as = roster_clean(roster, node_string(selection, "name", ""));
    roster_add_prose(roster, unit, "note", "Listed as",
                     roster_repeats(listed_as, roster_name(roster, selection)) ? "" : listed_as);
    add_members(&card, unit, only_kind);
    roster_add_prose(roster, unit, "note", "Options", list_items(roster, card.options));
    roster_add_remarks(roster, selection, "", unit);
    const char *const costs = roster_other_costs(roster, selection);
    const char *const keywords = list_keywords(&card, unit);
    add_rules(
        &card, unit,
        roster_card_lines(roster->size, unit) +
            roster_prose_lines(roster->size, strlen("Keywords. ") + strlen(keywords)) +
            (*costs ? roster_prose_lines(roster->size, strlen("Costs. ") + strlen(costs)) : 0));
    roster_add_prose(roster, unit, "note", "Costs", costs);
    roster_add_prose(roster, unit, "note", "Keywords", keywords);
    trim(roster, unit);
}
