/* A roster's forces, as a side with its units and notes. */
#include "generator/read/roster.h"

#include <inttypes.h>
#include <math.h>

#include "generator/read/roster_parts.h"
#include "rules/base/text.h"

typedef struct {
    Roster roster;
    Node *side;
    double points;
    size_t units, forces;
} Army;

static Node *add_unit(Army *army, const Node *source, double points, Node *parent) {
    Roster *roster = &army->roster;
    Node *unit = node_add(roster->arena, parent, "unit", roster->span);
    node_set(roster->arena, unit, "name", (Text){roster_name(roster, source), roster->span});
    army->points += points;
    return unit;
}

static void add_troops(Army *army, const Node *selection, int64_t figures, Node *parent) {
    Roster *roster = &army->roster;
    const double points = roster_all_points(roster, selection);
    Node *unit = add_unit(army, selection, points, parent);
    FOR_EACH_NAMED (category, node_child(selection, "categories"), "category") {
        roster_set(roster, unit, "type",
                   node_flag(category, "primary", false) ? roster_name(roster, category) : "");
    }
    roster_set(roster, unit, "figures", arena_printf(roster->arena, "%" PRId64, figures));
    roster_set(roster, unit, "points", points != 0 ? roster_amount(roster, points) : "");
    roster_fill_card(roster, selection, unit);
    army->units++;
}

/* What costs points but is not troops stands among the units, with no card, so that the total is
 * right. */
static void add_expense(Army *army, const Node *source, double points, Node *parent) {
    Roster *roster = &army->roster;
    if (points != 0) {
        Node *unit = add_unit(army, source, points, parent);
        roster_set(roster, unit, "points", roster_amount(roster, points));
        roster_set(roster, unit, "card", "no");
        roster_set(roster, unit, "counter", "no");
    }
}

/* A rule with no words is only named, in `names`. */
static void explain_each(Roster *roster, const Node *first, Buffer *names) {
    for (const Node *node = first; node; node = node_seek(node->next, first->name)) {
        if (!roster_leaves_out(roster, node)) {
            const char *const text = roster_prose(roster, node);
            roster_add_to_glossary(roster, roster_name(roster, node), text);
            roster_list(names, *roster_clean(roster, text) ? "" : roster_name(roster, node));
        }
    }
}

/* Puts the rules and profiles of a roster, a force or a choice in the glossary. */
static void explain(Roster *roster, const Node *owner, Buffer *names) {
    explain_each(roster, node_child(node_child(owner, "rules"), "rule"), names);
    explain_each(roster, node_child(node_child(owner, "profiles"), "profile"), names);
    FOR_EACH_NAMED (category, node_child(owner, "categories"), "category") {
        explain(roster, category, names);
    }
}

static const char *choice_name(Roster *roster, const Node *selection) {
    return roster_counted(roster, roster_number(selection), roster_full_name(roster, selection));
}

static void list_choices(Roster *roster, const Node *selection, Buffer *choices) {
    explain(roster, selection, choices);
    FOR_EACH_SELECTION (inner, selection) {
        roster_list(choices, choice_name(roster, inner));
        list_choices(roster, inner, choices);
    }
}

/* A note on the side. With no details, the name alone is the note. */
static void add_heading(Army *army, const char *name, const char *details) {
    roster_add_prose(&army->roster, army->side, "note", *details ? name : "",
                     *details ? details : name);
}

/* A choice for the whole army, such as its allegiance. */
static void add_choice(Army *army, const Node *selection, Node *parent) {
    Roster *roster = &army->roster;
    Buffer choices = {.arena = roster->arena};
    list_choices(roster, selection, &choices);
    roster_list(&choices, roster_other_costs(roster, selection));
    add_heading(army, choice_name(roster, selection), buffer_text(&choices));
    roster_add_remarks(roster, selection, roster_name(roster, selection), army->side);
    add_expense(army, selection, roster_all_points(roster, selection), parent);
}

/* What a force says of itself. Its name is a note unless a brigade will show it. */
static void describe_force(Army *army, const Node *force, bool is_brigade) {
    Roster *roster = &army->roster;
    const char *const name = roster_full_name(roster, force);
    const char *const list = roster_clean(roster, node_string(force, "catalogueName", ""));
    Buffer details = {.arena = roster->arena};
    roster_list(&details, text_equal(list, node_string(army->side, "name", "")) ? "" : list);
    explain(roster, force, &details);
    roster_list(&details, roster_other_costs(roster, force));
    if (details.length > 0 || !is_brigade) {
        add_heading(army, name, buffer_text(&details));
    }
    roster_add_remarks(roster, force, roster_name(roster, force), army->side);
}

static void add_force(Army *army, const Node *force) {
    Roster *roster = &army->roster;
    Node *brigade = node_add(roster->arena, NULL, "brigade", roster->span);
    node_set(roster->arena, brigade, "name", (Text){roster_full_name(roster, force), roster->span});
    add_expense(army, force, roster_own_points(roster, force), brigade);
    FOR_EACH_SELECTION (selection, force) {
        int64_t figures = 0;
        if (roster_is_troops(roster, selection, &figures)) {
            add_troops(army, selection, figures, brigade);
        } else {
            add_choice(army, selection, brigade);
        }
    }
    describe_force(army, force, brigade->first != NULL);
    if (brigade->first) {
        node_append(army->side, brigade);
        army->forces++;
    }
    FOR_EACH_NAMED (inner, node_child(force, "forces"), "force") {
        add_force(army, inner);
    }
}

/* An army of one force needs no brigade, whose name becomes a note. */
static void dissolve_brigade(Army *army) {
    Node *side = army->side;
    const char *const name = node_string(node_child(side, "brigade"), "name", "");
    bool is_shown = false;
    FOR_EACH_NAMED (note, side, "note") {
        is_shown = is_shown || text_equal(node_string(note, "title", ""), name);
    }
    add_heading(army, is_shown ? "" : name, "");
    Node *child = side->first;
    side->first = side->last = NULL;
    while (child) {
        if (node_is(child, "brigade")) {
            child->last->next = child->next;
            child = child->first;
        }
        Node *const next = child->next;
        node_append(side, child);
        child = next;
    }
}

/* The notes that a side has no room for go among the rules. */
static void move_spare_notes(Army *army) {
    Node *child = army->side->first;
    army->side->first = army->side->last = NULL;
    size_t notes = 0;
    while (child) {
        Node *const next = child->next;
        const bool is_spare = node_is(child, "note") && ++notes > ROSTER_MOST_TRAITS;
        child->name = is_spare ? "p" : child->name;
        node_append(is_spare ? army->roster.glossary : army->side, child);
        child = next;
    }
}

static bool is_too_large(const Node *root) {
    size_t parts = 0;
    FOR_EACH_BELOW (node, root) {
        parts += node->name != NULL;
    }
    return parts > ROSTER_MOST_ELEMENTS;
}

static void report_totals(Army *army, const Node *root, Diagnostics *diagnostics) {
    Roster *roster = &army->roster;
    const double stated = roster_own_points(roster, root);
    diagnostics_merge(diagnostics, &roster->warnings);
    if (army->units == 0) {
        report_error(diagnostics, roster->span, "this roster has no units");
    } else if (stated != 0 && fabs(stated - army->points) > 0.005) {
        report_warning(diagnostics, roster->span,
                       "the roster says that it costs %s points, but what it lists comes to %s",
                       roster_amount(roster, stated), roster_amount(roster, army->points));
        report_hint(diagnostics, "open it in the army builder and save it again");
    }
    if (roster->has_pictographs) {
        report_warning(diagnostics, roster->span,
                       "the emoji in this roster cannot be printed, and are left out");
    }
}

static void find_names(Roster *roster, const Node *root) {
    FOR_EACH_BELOW (node, root) {
        const char *const id = node_is(node, "selection") ? node_string(node, "id", "") : "";
        if (*id) {
            *hash_slot_string(&roster->names, id) =
                arena_string(roster->arena, roster_name(roster, node));
        }
    }
}

static Army read_army(Arena *arena, Span span, const Node *root, const CardRoom *size) {
    const Hash empty = {.arena = arena};
    Army army = {{.arena = arena,
                  .span = span,
                  .warnings = {.arena = arena},
                  .wordy_columns = empty,
                  .figure_types = empty,
                  .headcounts = empty,
                  .names = empty,
                  .glossary = node_add(arena, NULL, "section", span),
                  .in_glossary = empty,
                  .size = size},
                 node_add(arena, NULL, "side", span)};
    Roster *roster = &army.roster;
    roster_find_currency(roster, root);
    roster_study_profiles(roster, root);
    find_names(roster, root);
    const Node *forces = node_child(root, "forces");
    roster_set(roster, army.side, "name",
               roster_clean(roster, node_string(node_child(forces, "force"), "catalogueName", "")));
    roster_add_remarks(roster, root, "", army.side);
    Buffer rules = {.arena = arena};
    explain(roster, root, &rules);
    roster_add_prose(roster, army.side, "note", "Rules", buffer_text(&rules));
    FOR_EACH_NAMED (force, forces, "force") {
        add_force(&army, force);
    }
    if (army.forces == 1) {
        dissolve_brigade(&army);
    }
    roster_add_prose(roster, army.side, "note", "Costs", roster_other_costs(roster, root));
    roster_add_prose(roster, army.side, "note", "Limits", roster_cost_limits(roster, root));
    move_spare_notes(&army);
    return army;
}

void roster_read(Files *files, const Node *root, Node *scenario) {
    Arena *arena = files->arena;
    const Span span = node_span(scenario);
    if (is_too_large(root)) {
        report_error(files->diagnostics, span, "this roster is past the limit of %d elements",
                     ROSTER_MOST_ELEMENTS);
        return;
    }
    Army army = read_army(arena, span, root, &usual_card_room);
    if (army.roster.is_crowded) {
        army = read_army(arena, span, root, &large_card_room);
        roster_set(&army.roster, node_add(arena, scenario, "cards", span), "size",
                   large_card_room.name);
    }
    Roster *roster = &army.roster;
    roster_set(roster, scenario, "title", roster_name(roster, root));
    roster_set(roster, scenario, "subtitle",
               roster_clean(roster, node_string(root, "gameSystemName", "")));
    node_append(scenario, army.side);
    if (roster->glossary->first) {
        roster_set(roster, roster->glossary, "title", "Special rules");
        node_append(scenario, roster->glossary);
    }
    report_totals(&army, root, files->diagnostics);
}
