/* A roster's costs. That of a selection already allows for its number. */
#include <math.h>

#include "generator/read/roster_parts.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"

void roster_find_currency(Roster *roster, const Node *root) {
    FOR_EACH_BELOW (cost, root) {
        if (node_is(cost, "cost") && node_decimal(cost, "value", 0) != 0) {
            const char *const name = text_fold(roster->arena, roster_name(roster, cost));
            const bool is_points = text_starts_with(name, "pt") || text_starts_with(name, "point");
            if (is_points || !roster->currency) {
                roster->currency = node_string(cost, "name", "");
            }
            if (is_points) {
                return;
            }
        }
    }
}

const char *roster_amount(Roster *roster, double amount) {
    return arena_printf(roster->arena, "%.12g", round(amount * 1000) / 1000);
}

static bool is_in_points(const Roster *roster, const Node *cost) {
    return text_equal(node_string(cost, "name", ""), roster->currency);
}

double roster_own_points(const Roster *roster, const Node *owner) {
    double points = 0;
    FOR_EACH_NAMED (cost, node_child(owner, "costs"), "cost") {
        points += is_in_points(roster, cost) ? node_decimal(cost, "value", 0) : 0;
    }
    return points;
}

double roster_all_points(const Roster *roster, const Node *selection) {
    double points = roster_own_points(roster, selection);
    FOR_EACH_SELECTION (inner, selection) {
        points += roster_all_points(roster, inner);
    }
    return points;
}

typedef struct {
    const char *name;
    double amount;
} Sum;

typedef struct {
    Hash by_name;
    LIST(Sum *) list;
} Sums;

static void add_cost(Roster *roster, const Node *cost, Sums *sums) {
    const char *const name = roster_name(roster, cost);
    void **slot = hash_slot_string(&sums->by_name, name);
    if (!*slot) {
        *slot = arena_copy(roster->arena, &(Sum){name, 0}, sizeof(Sum));
        LIST_PUSH(roster->arena, sums->list, *slot);
    }
    ((Sum *)*slot)->amount += node_decimal(cost, "value", 0);
}

static void add_other_costs(Roster *roster, const Node *owner, Sums *sums) {
    FOR_EACH_NAMED (cost, node_child(owner, "costs"), "cost") {
        if (!is_in_points(roster, cost)) {
            add_cost(roster, cost, sums);
        }
    }
    if (node_is(owner, "selection")) {
        FOR_EACH_SELECTION (inner, owner) {
            add_other_costs(roster, inner, sums);
        }
    }
}

static const char *list_sums(Roster *roster, const Sums *sums) {
    Buffer list = {.arena = roster->arena};
    for (size_t i = 0; i < sums->list.count; i++) {
        const Sum *sum = sums->list.items[i];
        if (sum->amount != 0) {
            roster_list(&list, arena_printf(roster->arena, "%s %s",
                                            roster_amount(roster, sum->amount), sum->name));
        }
    }
    return buffer_text(&list);
}

const char *roster_other_costs(Roster *roster, const Node *owner) {
    Sums sums = {{.arena = roster->arena}};
    add_other_costs(roster, owner, &sums);
    return list_sums(roster, &sums);
}

const char *roster_cost_limits(Roster *roster, const Node *root) {
    Sums sums = {{.arena = roster->arena}};
    FOR_EACH_NAMED (limit, node_child(root, "costLimits"), "costLimit") {
        if (node_decimal(limit, "value", 0) > 0) { /* -1 is no limit */
            add_cost(roster, limit, &sums);
        }
    }
    return list_sums(roster, &sums);
}
