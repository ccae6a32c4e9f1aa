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

Sides forces_part_sides(const Composer *composer) {
    Sides sides = {0};
    for (size_t i = 0; i < composer->kit->forces->sides.count; i++) {
        const Side *side = composer->kit->forces->sides.items[i];
        const bool words_only =
            side->units.count == 0 && composer_sees(composer, side->node) &&
            side->traits.notes.count + side->traits.stats.count + side->brigades.count > 0;
        if (words_only || has_named_unit(order_of_battle_units(composer, side))) {
            LIST_PUSH(composer->arena, sides, side);
        }
    }
    return sides;
}

static void take_colour(Composer *composer, const Side *side) {
    const Colour accent = theme_legible(side->colour);
    Theme *theme = &composer->theme;
    theme->accent = theme->heading[0].colour = theme->label.colour = accent;
}

static void add_sides(Composer *composer, Block *group) {
    const Theme theme = composer->theme;
    for (size_t i = 0; i < composer->kit->forces->sides.count; i++) {
        const Side *side = composer->kit->forces->sides.items[i];
        const Units units = order_of_battle_units(composer, side);
        const bool blanks = units.count > 0 && !has_named_unit(units);
        if (!composer_sees(composer, side->node) || blanks) {
            continue;
        }
        take_colour(composer, side);
        const Division division =
            heading_open(composer, prose_name(composer, side->node), side->node);
        Block *table = order_of_battle(composer, side, units, NULL, DETAIL_ALL);
        block_add(division.group, table->children.count > 0 ? table : NULL);
        block_add(group, heading_close(composer, division, false));
        composer->theme = theme;
    }
}

static bool any_holds_secret(const Composer *composer, Elements nodes) {
    for (size_t i = 0; i < nodes.count; i++) {
        if (gather_holds_secret(composer, nodes.items[i])) {
            return true;
        }
    }
    return false;
}

static bool lines_hold_secret(const Composer *composer, StatLines lines) {
    for (size_t i = 0; i < lines.count; i++) {
        if (gather_holds_secret(composer, lines.items[i].node)) {
            return true;
        }
    }
    return false;
}

static bool traits_hold_secret(const Composer *composer, const Traits *traits) {
    for (size_t i = 0; i < traits->stats.count; i++) {
        if (gather_holds_secret(composer, traits->stats.items[i].node)) {
            return true;
        }
    }
    return any_holds_secret(composer, traits->notes) || any_holds_secret(composer, traits->odds) ||
           any_holds_secret(composer, traits->boxes) ||
           lines_hold_secret(composer, traits->models) ||
           lines_hold_secret(composer, traits->weapons);
}

static bool is_commanded(const Hash *commands, const Node *node) {
    while (node && !hash_get(commands, &node, sizeof node)) {
        node = node->parent;
    }
    return node != NULL;
}

static bool knows_secret_of(const Composer *composer, const Unit *unit) {
    return node_is_secret(unit->node) || traits_hold_secret(composer, &unit->traits) ||
           (unit->brigade && traits_hold_secret(composer, &unit->brigade->traits));
}

/* A role that names no force commands whatever is secret to it. */
static bool is_own(const Role *role, const Hash *commands, const Unit *unit) {
    return role->commands.count > 0 ? is_commanded(commands, unit->node)
                                    : node_is_secret(unit->node);
}

static void add_for_role(Composer *composer, Block *group, const Hash *commands, bool own) {
    const Role *role = composer->audience.role;
    const Division division =
        heading_open(composer, PLAIN(say(composer, own ? "your_force" : "also_known")), NULL);
    const Forces *forces = composer->kit->forces;
    for (size_t i = 0; i < forces->sides.count; i++) {
        const Side *side = forces->sides.items[i];
        const Units seen = order_of_battle_units(composer, side);
        Units units = {0};
        size_t owned = 0;
        for (size_t j = 0; j < seen.count; j++) {
            const bool owns = is_own(role, commands, seen.items[j]);
            owned += owns;
            if (own ? owns : !owns && knows_secret_of(composer, seen.items[j])) {
                LIST_PUSH(composer->arena, units, seen.items[j]);
            }
        }
        if (units.count > 0 ||
            (!own && owned == 0 && traits_hold_secret(composer, &side->traits))) {
            const bool named = !own || role->commands.count > 1;
            block_add(division.group,
                      order_of_battle(composer, side, units, named ? side->name : NULL, DETAIL_ALL))
                ->anchor = composer_claim_anchor(composer, side->node);
        }
    }
    block_add(group, heading_close(composer, division, false));
}

void forces_part_add(Composer *composer, Block *group) {
    const Role *role = composer->audience.role;
    if (!role || !text_equal(composer->document, "brief")) {
        add_sides(composer, group);
        return;
    }
    Hash commands = {.arena = composer->arena};
    for (size_t i = 0; i < role->commands.count; i++) {
        *hash_slot(&commands, &role->commands.items[i], sizeof role->commands.items[i]) = &commands;
    }
    add_for_role(composer, group, &commands, true);
    add_for_role(composer, group, &commands, false);
}

/* With as much detail as the smallest type would get onto a page. */
static Block *one_page_of(Composer *composer, const Side *side, Units units, double height) {
    const TypeScale smallest = {FLOOR_TABLE / composer->theme.table.size, FLOOR_TABLE, FLOOR_PROSE};
    for (Detail detail = DETAIL_ALL; detail <= DETAIL_NONE && units.count <= MOST_UNITS_ON_A_PAGE;
         detail++) {
        Block *table = order_of_battle(composer, side, units, NULL, detail);
        const Size room = {composer->outline.width, height};
        if (galley_fits(galley_new(composer->typesetter, composer->arena, table, room, smallest),
                        height)) {
            return table;
        }
    }
    return order_of_battle(composer, side, units, NULL, DETAIL_NAMES);
}

void forces_part_add_pages(Composer *composer, Block *group, double height) {
    const Theme theme = composer->theme;
    const Sides sides = forces_part_sides(composer);
    for (size_t i = 0; i < sides.count; i++) {
        const Side *side = sides.items[i];
        const Units units = order_of_battle_units(composer, side);
        take_colour(composer, side);
        block_add(group, block_page_break(composer->arena));
        block_add(group, masthead_block(composer, prose_name(composer, side->node),
                                        PLAIN(order_of_battle_totals(composer, units)),
                                        composer->title, side->node));
        composer->theme.table.size *= PAGE_TYPE_FACTOR;
        composer->theme.table_head.size *= PAGE_TYPE_FACTOR;
        composer->theme.caption.size *= PAGE_TYPE_FACTOR;
        block_add(group, one_page_of(composer, side, units, height - MASTHEAD_HEIGHT));
        composer->theme = theme;
    }
}
