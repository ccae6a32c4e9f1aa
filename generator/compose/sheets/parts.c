#include "generator/compose/sheets/parts.h"

#include <math.h>
#include <string.h>

#include "generator/compose/heading.h"
#include "generator/compose/prose.h"
#include "generator/compose/sentence.h"
#include "generator/compose/sheets/deck_list.h"
#include "generator/compose/sheets/forces_part.h"
#include "generator/compose/sheets/gather.h"
#include "generator/compose/sheets/packing.h"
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

static Text usual_title(Composer *composer, Part part) {
    const bool own_role = composer->audience.role && text_equal(composer->document, "brief");
    if (own_role && (part & (PART_ORDERS | PART_FORCES))) {
        return PLAIN(part == PART_ORDERS ? say(composer, "your_orders") : "");
    }
    if (!composer->outline.book && ((part & PARTS_OF_PROSE) || composer->outline.parts == part)) {
        return PLAIN("");
    }
    const Node *sole = part & PARTS_OF_PROSE ? gather_sole_section(composer, part) : NULL;
    if (sole) {
        return prose_name(composer, sole);
    }
    const Elements maps = part == PART_MAPS ? gather_maps(composer) : (Elements){0};
    if (maps.count == 1 && node_attribute(maps.items[0], "title")) {
        return prose_name(composer, maps.items[0]);
    }
    if (part == PART_RULES && !is_scenario(composer->kit)) {
        return PLAIN(say(composer, "part_all_rules"));
    }
    return PLAIN(say(composer, arena_printf(composer->arena, "part_%s", part_name(part))));
}

/* For the game master: that these orders are secret, and whom they are about. */
static Block *commands_line(Composer *composer, const Role *role) {
    StringList names = {0};
    for (size_t i = 0; i < role->commands.count; i++) {
        LIST_PUSH(composer->arena, names, prose_name(composer, role->commands.items[i]).string);
    }
    Rich line = theme_tag(composer, say(composer, "secret_brief"));
    if (names.count > 0) {
        rich_add(&line, composer->theme.table,
                 SAY(composer, "commands", say_list(composer, names, "and")));
    }
    Block *block = block_paragraph(composer->arena, line);
    block->keep_with_next = prose_any(composer, role->node);
    return block;
}

static void add_orders(Composer *composer, Block *group) {
    for (size_t i = 0; i < composer->kit->roles.count; i++) {
        const Role *role = composer->kit->roles.items[i];
        if (!composer_sees(composer, role->node)) {
            continue;
        }
        const bool several = composer->audience.game_master;
        const Text name = {several ? role->name : "", node_value(role->node, "name").span};
        const Division division = heading_open(composer, prose_text(composer, name), NULL);
        if (several) {
            block_add(division.group, commands_line(composer, role));
        }
        Block *orders = prose_blocks(composer, role->node);
        block_add(division.group, orders->children.count > 0 ? orders : NULL);
        gather_with_orders(composer, division.group);
        block_add(group, heading_close(composer, division, several));
    }
}

static void add_maps(Composer *composer, Block *group) {
    const Elements maps = gather_maps(composer);
    for (size_t i = 0; i < maps.count; i++) {
        block_add(group, prose_block(composer, maps.items[i]));
    }
}

/* A few lines read badly when cut into columns, so they run across the page. */
static void set_across(const Composer *composer, Block *group) {
    group->span_columns = true;
    group->indent = group->right_indent = fmax(0, composer->outline.width - WIDEST_MEASURE) / 2;
}

static void add_rulings(Composer *composer, Block *group) {
    Block *rulings = block_group(composer->arena);
    gather_rulings(composer, rulings);
    if (rulings->children.count == 0) {
        return;
    }
    if (composer->outline.book) {
        Style style = composer->theme.prose;
        style.italic = true;
        Block *note =
            block_add(group, block_text(composer->arena, style, say(composer, "rulings_note")));
        note->align = ALIGN_CENTRE;
        note->span_columns = note->keep_with_next = true;
        note->space_after = composer->theme.gap;
        if (rulings->children.count <= MOST_RULINGS_ACROSS) {
            set_across(composer, rulings);
        }
    }
    block_add(group, rulings);
}

/* In bytes, of a chapter that is one plain section; otherwise SIZE_MAX. */
static size_t chapter_length(Composer *composer, Part part) {
    const Node *sole = composer->outline.book ? gather_sole_section(composer, part) : NULL;
    size_t length = 0;
    for (const Node *node = sole; node; node = node_following(node, sole)) {
        if (!composer_sees(composer, node)) {
            continue;
        }
        if (node != sole && !node_is_inline(node) &&
            !text_lists("p ruling list item table", node->name)) {
            return SIZE_MAX;
        }
        length += node->name ? 0 : strlen(text_squeeze(composer->arena, node->text.string));
    }
    return sole ? length : SIZE_MAX;
}

static void add_prose(Composer *composer, Block *group, Part part, unsigned also) {
    Block *prose = block_group(composer->arena);
    const size_t length =
        (part & PARTS_OF_PROSE) && part != PART_RULES ? chapter_length(composer, part) : SIZE_MAX;
    composer->theme.centred = length <= LONGEST_CENTRED_CHAPTER;
    gather_parts(composer, prose, part | also);
    composer->theme.centred = false;
    if (part == PART_RULES) {
        deck_list_add(composer, prose);
    }
    if (length <= LONGEST_SHORT_CHAPTER) {
        set_across(composer, prose);
    }
    block_add(group, prose->children.count > 0 ? prose : NULL);
}

Block *part_block(Composer *composer, Part part, Text title, unsigned also) {
    const Division division = heading_open(
        composer, title.string ? prose_text(composer, title) : usual_title(composer, part), NULL);
    switch (part) {
    case PART_MAPS:
        add_maps(composer, division.group);
        break;
    case PART_FORCES:
        forces_part_add(composer, division.group);
        break;
    case PART_ORDERS:
        add_orders(composer, division.group);
        break;
    case PART_RULINGS:
        add_rulings(composer, division.group);
        break;
    case PART_PACKING:
        packing_add(composer, division.group);
        break;
    default:
        add_prose(composer, division.group, part, also);
        break;
    }
    return heading_close(composer, division, false);
}
