#include "generator/compose/sheets/parts.h"

#include <math.h>
#include <string.h>

#include "generator/compose/heading.h"
#include "generator/compose/prose.h"
#include "generator/compose/sheets/deck_list.h"
#include "generator/compose/sheets/forces_part.h"
#include "generator/compose/sheets/gather.h"
#include "generator/compose/sheets/packing.h"
#include "generator/resolve/sentence.h"
#include "rules/base/text.h"

#define WIDEST_MEASURE (135 * MM)
#define LONGEST_SHORT_CHAPTER 800 /* in bytes */
#define LONGEST_CENTRED_CHAPTER 75
#define MOST_RULINGS_ACROSS 3

static bool is_scenario(const Kit *kit) {
    FOR_EACH_NAMED (section, kit->root, "section") {
        if (placement_part(section) == PART_VICTORY) {
            return true;
        }
    }
    return kit->roles.count > 0 || kit->maps.count > 0;
}

static Text usual_title(Resolver *resolver, Part part) {
    const bool own_role = resolver->audience.role && text_equal(resolver->document, "brief");
    if (own_role && (part & (PART_ORDERS | PART_FORCES))) {
        return PLAIN(part == PART_ORDERS ? say(resolver, "your_orders") : "");
    }
    if (!resolver->tree->book && ((part & PARTS_OF_PROSE) || resolver->outline.parts == part)) {
        return PLAIN("");
    }
    const Node *sole = part & PARTS_OF_PROSE ? gather_sole_section(resolver, part) : NULL;
    if (sole) {
        return prose_name(resolver, sole);
    }
    const Elements maps = part == PART_MAPS ? gather_maps(resolver) : (Elements){0};
    if (maps.count == 1 && node_attribute(maps.items[0], "title")) {
        return prose_name(resolver, maps.items[0]);
    }
    if (part == PART_RULES && !is_scenario(resolver->kit)) {
        return PLAIN(say(resolver, "part_all_rules"));
    }
    return PLAIN(say(resolver, arena_printf(resolver->arena, "part_%s", part_name(part))));
}

/* For the game master: that these orders are secret, and whom they are about. */
static Block *commands_line(Resolver *resolver, const Role *role) {
    StringList names = {0};
    for (size_t i = 0; i < role->commands.count; i++) {
        LIST_PUSH(resolver->arena, names, prose_name(resolver, role->commands.items[i]).string);
    }
    Rich line = theme_tag(resolver, say(resolver, "secret_brief"));
    if (names.count > 0) {
        rich_add(&line, resolver->theme.table,
                 SAY(resolver, "commands", say_list(resolver, names, "and")));
    }
    Block *block = block_paragraph(resolver->arena, line);
    block->keep_with_next = prose_any(role->node);
    return block;
}

static void add_orders(Resolver *resolver, Block *group) {
    for (size_t i = 0; i < resolver->kit->roles.count; i++) {
        const Role *role = resolver->kit->roles.items[i];
        if (!resolver_sees(resolver, role->node)) {
            continue;
        }
        const bool several = resolver->audience.game_master;
        const Text name = {several ? role->name : "", node_value(role->node, "name").span};
        const Division division = heading_open(resolver, prose_text(resolver, name), NULL);
        if (several) {
            block_add(division.group, commands_line(resolver, role));
        }
        Block *orders = prose_blocks(resolver, role->node);
        block_add(division.group, orders->children.count > 0 ? orders : NULL);
        gather_with_orders(resolver, division.group);
        block_add(group, heading_close(resolver, division, several));
    }
}

static void add_maps(Resolver *resolver, Block *group) {
    const Elements maps = gather_maps(resolver);
    for (size_t i = 0; i < maps.count; i++) {
        block_add(group, prose_block(resolver, maps.items[i]));
    }
}

/* A few lines read badly when cut into columns, so they run across the page. */
static void set_across(const Resolver *resolver, Block *group) {
    group->span_columns = true;
    group->indent = group->right_indent = fmax(0, resolver->outline.width - WIDEST_MEASURE) / 2;
}

static void add_rulings(Resolver *resolver, Block *group) {
    Block *rulings = block_group(resolver->arena);
    gather_rulings(resolver, rulings);
    if (rulings->children.count == 0) {
        return;
    }
    if (resolver->tree->book) {
        Style style = resolver->theme.prose;
        style.italic = true;
        Block *note =
            block_add(group, block_text(resolver->arena, style, say(resolver, "rulings_note")));
        note->align = ALIGN_CENTRE;
        note->span_columns = note->keep_with_next = true;
        note->space_after = resolver->theme.gap;
        if (rulings->children.count <= MOST_RULINGS_ACROSS) {
            set_across(resolver, rulings);
        }
    }
    block_add(group, rulings);
}

/* In bytes, of a chapter that is one plain section; otherwise SIZE_MAX. */
static size_t chapter_length(Resolver *resolver, Part part) {
    const Node *sole = resolver->tree->book ? gather_sole_section(resolver, part) : NULL;
    size_t length = 0;
    for (const Node *node = sole; node; node = node_following(node, sole)) {
        if (!resolver_sees(resolver, node)) {
            continue;
        }
        if (node != sole && !node_is_inline(node) &&
            !text_lists("p ruling list item table", node->name)) {
            return SIZE_MAX;
        }
        length += node->name ? 0 : strlen(text_squeeze(resolver->arena, node->text.string));
    }
    return sole ? length : SIZE_MAX;
}

static void add_prose(Resolver *resolver, Block *group, Part part, unsigned also) {
    Block *prose = block_group(resolver->arena);
    const size_t length =
        (part & PARTS_OF_PROSE) && part != PART_RULES ? chapter_length(resolver, part) : SIZE_MAX;
    resolver->theme.centred = length <= LONGEST_CENTRED_CHAPTER;
    gather_parts(resolver, prose, part | also);
    resolver->theme.centred = false;
    if (part == PART_RULES) {
        deck_list_add(resolver, prose);
    }
    if (length <= LONGEST_SHORT_CHAPTER) {
        set_across(resolver, prose);
    }
    block_add(group, prose->children.count > 0 ? prose : NULL);
}

Block *part_block(Resolver *resolver, Part part, Text title, unsigned also) {
    const Division division = heading_open(
        resolver, title.string ? prose_text(resolver, title) : usual_title(resolver, part), NULL);
    switch (part) {
    case PART_MAPS:
        add_maps(resolver, division.group);
        break;
    case PART_FORCES:
        forces_part_add(resolver, division.group);
        break;
    case PART_ORDERS:
        add_orders(resolver, division.group);
        break;
    case PART_RULINGS:
        add_rulings(resolver, division.group);
        break;
    case PART_PACKING:
        packing_add(resolver, division.group);
        break;
    default:
        add_prose(resolver, division.group, part, also);
        break;
    }
    return heading_close(resolver, division, false);
}
