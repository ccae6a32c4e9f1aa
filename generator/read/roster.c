/* Which selections are units, and what they count. */
#include "generator/read/roster.h"

#include <inttypes.h>
#include <math.h>

#include "generator/read/roster_parts.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"

enum {

    MOST_PARTS = 200000 /* the largest armies have some thousands */
};

/* Costs. A game may keep several, such as points and command points. */

static const char *find_currency(Roster *roster, const Node *root) {
    const char *first = NULL;
    FOR_EACH_BELOW (cost, root) {
        if (node_is(cost, "cost") && node_decimal(cost, "value", 0) != 0) {
            const char *const name = text_fold(roster->arena, roster_name(roster, cost));
            if (text_starts_with(name, "pt") || text_starts_with(name, "point")) {
                return node_string(cost, "name", "");
            }
            first = first ? first : node_string(cost, "name", "");
        }
    }
    return first;
}

static double own_points(const Roster *roster, const Node *owner) {
    double points = 0;
    FOR_EACH_NAMED (cost, node_child(owner, "costs"), "cost") {
        points += text_equal(node_string(cost, "name", ""), roster->currency)
                      ? node_decimal(cost, "value", 0)
                      : 0;
    }
    return points;
}

static const char *points_text(Roster *roster, double points) {
    return arena_printf(roster->arena, "%.12g", round(points * 1000) / 1000);
}

typedef struct {
    int64_t figures;
    double points;
    bool has_model;
} Tally;

/* A selection's cost already allows for its number, and so does the number of one inside it. */
static void add_up(const Roster *roster, const Node *selection, Tally *tally) {
    if (text_equal(node_string(selection, "type", ""), "model")) {
        tally->figures += roster_number(selection);
        tally->has_model = true;
    }
    tally->points += own_points(roster, selection);
    FOR_EACH_NAMED (inner, node_child(selection, "selections"), "selection") {
        add_up(roster, inner, tally);
    }
}

/* Units. */

typedef struct {
    Roster roster;
    Node *side;
    double points;
    size_t units, forces;
} Army;

static void add_unit(Roster *roster, const Node *selection, Tally tally, Node *parent) {
    Node *unit = node_add(roster->arena, parent, "unit", roster->span);
    roster_set(roster, unit, "name", roster_name(roster, selection));
    FOR_EACH_NAMED (category, node_child(selection, "categories"), "category") {
        roster_set(roster, unit, "type",
                   node_flag(category, "primary", false) ? roster_name(roster, category) : "");
    }
    roster_set(roster, unit, "figures",
               arena_printf(roster->arena, "%" PRId64,
                            tally.has_model ? tally.figures : roster_number(selection)));
    roster_set(roster, unit, "points", tally.points != 0 ? points_text(roster, tally.points) : "");
    roster_fill_card(roster, selection, unit);
}

static void list_choices(Roster *roster, const Node *selection, Buffer *choices) {
    FOR_EACH_NAMED (inner, node_child(selection, "selections"), "selection") {
        roster_list(choices, roster_name(roster, inner));
        list_choices(roster, inner, choices);
    }
}

/* A choice for the whole army, such as its allegiance. One that costs points stands among the
 * units, with no card, so that the total is right. */
static void add_choice(Army *army, const Node *selection, double points, Node *parent) {
    Roster *roster = &army->roster;
    Buffer choices = {.arena = roster->arena};
    list_choices(roster, selection, &choices);
    roster_add_prose(roster, army->side, "note", roster_name(roster, selection),
                     buffer_text(&choices));
    roster_explain(roster, selection);
    if (points != 0) {
        Node *unit = node_add(roster->arena, parent, "unit", roster->span);
        roster_set(roster, unit, "name", roster_name(roster, selection));
        roster_set(roster, unit, "points", points_text(roster, points));
        roster_set(roster, unit, "card", "no");
        roster_set(roster, unit, "counter", "no");
    }
}

static void add_force(Army *army, const Node *force) {
    Roster *roster = &army->roster;
    Node *brigade = node_add(roster->arena, NULL, "brigade", roster->span);
    roster_set(roster, brigade, "name", roster_name(roster, force));
    roster_explain(roster, force);
    FOR_EACH_NAMED (selection, node_child(force, "selections"), "selection") {
        Tally tally = {0};
        add_up(roster, selection, &tally);
        army->points += tally.points;
        if (tally.has_model || text_equal(node_string(selection, "type", ""), "unit")) {
            add_unit(roster, selection, tally, brigade);
            army->units++;
        } else {
            add_choice(army, selection, tally.points, brigade);
        }
    }
    if (brigade->first) {
        node_append(army->side, brigade);
        army->forces++;
    }
    FOR_EACH_NAMED (inner, node_child(force, "forces"), "force") {
        add_force(army, inner);
    }
}

/* An army of one force needs no brigade. */
static void dissolve_brigade(Node *side) {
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

static bool is_too_large(const Node *root) {
    size_t parts = 0;
    FOR_EACH_BELOW (node, root) {
        parts += node->name != NULL;
    }
    return parts > MOST_PARTS;
}

static void report_totals(Army *army, const Node *root, Diagnostics *diagnostics) {
    Roster *roster = &army->roster;
    const double stated = own_points(roster, root);
    if (army->units == 0) {
        report_error(diagnostics, roster->span, "this roster has no units");
    } else if (stated != 0 && fabs(stated - army->points) > 0.005) {
        report_warning(diagnostics, roster->span,
                       "the roster says that it costs %s points, but what it lists comes to %s",
                       points_text(roster, stated), points_text(roster, army->points));
        report_hint(diagnostics, "open it in the army builder and save it again");
    }
    if (roster->has_pictographs) {
        report_warning(diagnostics, roster->span,
                       "the emoji in this roster cannot be printed, and are left out");
    }
}

static Army read_army(Arena *arena, Span span, const Node *root, const CardRoom *size) {
    Army army = {{arena,
                  span,
                  {.arena = arena},
                  node_add(arena, NULL, "section", span),
                  {.arena = arena},
                  .size = size},
                 node_add(arena, NULL, "side", span)};
    Roster *roster = &army.roster;
    roster->currency = find_currency(roster, root);
    roster_find_wordy_columns(roster, root);
    const Node *forces = node_child(root, "forces");
    roster_set(roster, army.side, "name",
               roster_clean(roster, node_string(node_child(forces, "force"), "catalogueName", "")));
    roster_add_prose(roster, army.side, "note", "", roster_child_text(roster, root, "customNotes"));
    roster_explain(roster, root);
    FOR_EACH_NAMED (force, forces, "force") {
        add_force(&army, force);
    }
    if (army.forces == 1) {
        dissolve_brigade(army.side);
    }
    return army;
}

void roster_read(Files *files, const Node *root, Node *scenario) {
    Arena *arena = files->arena;
    const Span span = node_span(scenario);
    if (is_too_large(root)) {
        report_error(files->diagnostics, span, "this roster is past the limit of %d elements",
                     MOST_PARTS);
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
