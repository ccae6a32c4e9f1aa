#include "generator/compose/sheets/forces_part.h"

#include "generator/compose/heading.h"
#include "generator/compose/prose.h"
#include "generator/compose/sheets/gather.h"
#include "generator/compose/sheets/masthead.h"
#include "generator/compose/sheets/order_of_battle.h"
#include "generator/layout/flow.h"
#include "rules/base/text.h"

/* A page that holds only an order of battle can afford larger type. */
#define PAGE_TYPE_FACTOR 1.2
#define MASTHEAD_HEIGHT 50.0
#define MOST_UNITS_ON_A_PAGE 80

static bool has_named_unit(Units units) {
    for (size_t i = 0; i < units.count; i++) {
        if (*units.items[i]->name) {
            return true;
        }
    }
    return false;
}

Sides forces_part_sides(const Resolver *resolver) {
    Sides sides = {0};
    for (size_t i = 0; i < resolver->kit->forces->sides.count; i++) {
        const Side *side = resolver->kit->forces->sides.items[i];
        const bool words_only =
            side->units.count == 0 && resolver_sees(resolver, side->node) &&
            side->traits.notes.count + side->traits.stats.count + side->brigades.count > 0;
        if (words_only || has_named_unit(order_of_battle_units(resolver, side))) {
            LIST_PUSH(resolver->arena, sides, side);
        }
    }
    return sides;
}

static void take_colour(Resolver *resolver, const Side *side) {
    const Colour accent = theme_legible(side->colour);
    Theme *theme = &resolver->theme;
    theme->accent = theme->heading[0].colour = theme->label.colour = accent;
}

static void add_sides(Resolver *resolver, Block *group) {
    const Theme theme = resolver->theme;
    for (size_t i = 0; i < resolver->kit->forces->sides.count; i++) {
        const Side *side = resolver->kit->forces->sides.items[i];
        const Units units = order_of_battle_units(resolver, side);
        const bool blanks = units.count > 0 && !has_named_unit(units);
        if (!resolver_sees(resolver, side->node) || blanks) {
            continue;
        }
        take_colour(resolver, side);
        const Division division =
            heading_open(resolver, prose_name(resolver, side->node), side->node);
        Block *table = order_of_battle(resolver, side, units, NULL, DETAIL_ALL);
        block_add(division.group, table->children.count > 0 ? table : NULL);
        block_add(group, heading_close(resolver, division, false));
        resolver->theme = theme;
    }
}

static bool any_holds_secret(const Resolver *resolver, Elements nodes) {
    for (size_t i = 0; i < nodes.count; i++) {
        if (gather_holds_secret(resolver, nodes.items[i])) {
            return true;
        }
    }
    return false;
}

static bool lines_hold_secret(const Resolver *resolver, StatLines lines) {
    for (size_t i = 0; i < lines.count; i++) {
        if (gather_holds_secret(resolver, lines.items[i].node)) {
            return true;
        }
    }
    return false;
}

static bool traits_hold_secret(const Resolver *resolver, const Traits *traits) {
    for (size_t i = 0; i < traits->stats.count; i++) {
        if (gather_holds_secret(resolver, traits->stats.items[i].node)) {
            return true;
        }
    }
    return any_holds_secret(resolver, traits->notes) || any_holds_secret(resolver, traits->odds) ||
           any_holds_secret(resolver, traits->boxes) ||
           lines_hold_secret(resolver, traits->models) ||
           lines_hold_secret(resolver, traits->weapons);
}

static bool is_commanded(const Hash *commands, const Node *node) {
    while (node && !hash_get(commands, &node, sizeof node)) {
        node = node->parent;
    }
    return node != NULL;
}

static bool knows_secret_of(const Resolver *resolver, const Unit *unit) {
    return node_is_secret(unit->node) || traits_hold_secret(resolver, &unit->traits) ||
           (unit->brigade && traits_hold_secret(resolver, &unit->brigade->traits));
}

/* A role that names no force commands whatever is secret to it. */
static bool is_own(const Role *role, const Hash *commands, const Unit *unit) {
    return role->commands.count > 0 ? is_commanded(commands, unit->node)
                                    : node_is_secret(unit->node);
}

static void add_for_role(Resolver *resolver, Block *group, const Hash *commands, bool own) {
    const Role *role = resolver->audience.role;
    const Division division =
        heading_open(resolver, PLAIN(say(resolver, own ? "your_force" : "also_known")), NULL);
    const Forces *forces = resolver->kit->forces;
    for (size_t i = 0; i < forces->sides.count; i++) {
        const Side *side = forces->sides.items[i];
        const Units seen = order_of_battle_units(resolver, side);
        Units units = {0};
        size_t owned = 0;
        for (size_t j = 0; j < seen.count; j++) {
            const bool owns = is_own(role, commands, seen.items[j]);
            owned += owns;
            if (own ? owns : !owns && knows_secret_of(resolver, seen.items[j])) {
                LIST_PUSH(resolver->arena, units, seen.items[j]);
            }
        }
        if (units.count > 0 ||
            (!own && owned == 0 && traits_hold_secret(resolver, &side->traits))) {
            const bool named = !own || role->commands.count > 1;
            block_add(division.group,
                      order_of_battle(resolver, side, units, named ? side->name : NULL, DETAIL_ALL))
                ->anchor = resolver_claim_anchor(resolver, side->node);
        }
    }
    block_add(group, heading_close(resolver, division, false));
}

void forces_part_add(Resolver *resolver, Block *group) {
    const Role *role = resolver->audience.role;
    if (!role || !text_equal(resolver->document, "brief")) {
        add_sides(resolver, group);
        return;
    }
    Hash commands = {.arena = resolver->arena};
    for (size_t i = 0; i < role->commands.count; i++) {
        *hash_slot(&commands, &role->commands.items[i], sizeof role->commands.items[i]) = &commands;
    }
    add_for_role(resolver, group, &commands, true);
    add_for_role(resolver, group, &commands, false);
}

/* With as much detail as the smallest type would get onto a page. */
static Block *one_page_of(Resolver *resolver, const Side *side, Units units, double height) {
    const TypeScale smallest = {FLOOR_TABLE / resolver->theme.table.size, FLOOR_TABLE, FLOOR_PROSE};
    for (Detail detail = DETAIL_ALL; detail <= DETAIL_NONE && units.count <= MOST_UNITS_ON_A_PAGE;
         detail++) {
        Block *table = order_of_battle(resolver, side, units, NULL, detail);
        const Size room = {resolver->outline.width, height};
        if (galley_fits(galley_new(resolver->typesetter, resolver->arena, table, room, smallest),
                        height)) {
            return table;
        }
    }
    return order_of_battle(resolver, side, units, NULL, DETAIL_NAMES);
}

void forces_part_add_pages(Resolver *resolver, Block *group, double height) {
    const Theme theme = resolver->theme;
    const Sides sides = forces_part_sides(resolver);
    for (size_t i = 0; i < sides.count; i++) {
        const Side *side = sides.items[i];
        const Units units = order_of_battle_units(resolver, side);
        take_colour(resolver, side);
        block_add(group, block_page_break(resolver->arena));
        block_add(group, masthead_block(resolver, prose_name(resolver, side->node),
                                        PLAIN(order_of_battle_totals(resolver, units)),
                                        resolver->tree->title, side->node));
        resolver->theme.table.size *= PAGE_TYPE_FACTOR;
        resolver->theme.table_head.size *= PAGE_TYPE_FACTOR;
        resolver->theme.caption.size *= PAGE_TYPE_FACTOR;
        block_add(group, one_page_of(resolver, side, units, height - MASTHEAD_HEIGHT));
        resolver->theme = theme;
    }
}
