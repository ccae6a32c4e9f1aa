#include "generator/compose/sheets/gather.h"

#include "generator/compose/heading.h"
#include "generator/compose/sentence.h"
#include "generator/compose/sheets/rule_odds.h"
#include "rules/base/text.h"

#define PARTS_NOT_GATHERED (PART_FORCES | PART_ORDERS)

static bool is_brief(const Composer *composer) {
    return text_equal(composer->document, "brief");
}

bool gather_holds_secret(const Composer *composer, const Node *node) {
    if (!composer->kit->has_secrets || !composer_sees(composer, node)) {
        return false;
    }
    FOR_EACH_BELOW (inner, node) {
        if (node_starts_secret(inner) && composer_sees(composer, inner)) {
            return true;
        }
    }
    return node_is_secret(node);
}

static bool has_secret_words(const Composer *composer, const Node *section) {
    FOR_EACH_CHILD (child, section) {
        if (child->name && node_is_inline(child) && gather_holds_secret(composer, child)) {
            return true;
        }
    }
    return false;
}

/* A secret word or item means little alone, so a brief prints all that it stands in. */
static bool is_context(const Composer *composer, const Node *node) {
    if (!is_brief(composer) || node_is(node, "map") || placement_withheld(node)) {
        return false;
    }
    return node_is(node, "section") ? has_secret_words(composer, node)
                                    : gather_holds_secret(composer, node);
}

static bool has_odds_part(const Composer *composer) {
    return composer->outline.parts & PART_ODDS;
}

/* Whether some other part of the document sees to `node`. */
static bool prints_otherwise(const Composer *composer, const Node *node) {
    const bool on_its_own = node->parent == composer->kit->root;
    if (node_is(node, "map")) {
        return on_its_own && (composer->outline.parts & PART_MAPS);
    }
    if (node_is(node, "odds") && node_is(node->parent, "rule")) {
        return has_odds_part(composer) && placement_names(node, "odds");
    }
    if (node_is(node, "rule") && has_odds_part(composer)) {
        return placement_part(node) == PART_ODDS || text_equal(composer->document, "odds");
    }
    return placement_is_chart(composer, node) && !node_attribute(node, "in");
}

static void gather_node(Composer *composer, Block *group, const Node *node, unsigned parts) {
    const Part part = node->name ? placement_part(node) : 0;
    if (!(part & ~(unsigned)PARTS_NOT_GATHERED) || !composer_sees(composer, node) ||
        placement_moved(composer, node)) {
        return;
    }
    if (placement_wants(composer, node) || is_context(composer, node)) {
        const bool done = node_is(node, "table") && composer_has_printed(composer, node);
        if ((part & parts) && !done && !prints_otherwise(composer, node)) {
            block_add(group, prose_block(composer, node));
        }
        return;
    }
    if (!text_lists("section rule list item ruling note", node->name) ||
        (placement_part(node) == PART_ODDS && has_odds_part(composer))) {
        return;
    }
    const bool headed = node_is(node, "section") || node_is(node, "rule");
    const Text title = headed ? prose_text(composer, node_value(node, "title")) : PLAIN("");
    const Division division = heading_open(composer, title, NULL);
    FOR_EACH_CHILD (child, node) {
        gather_node(composer, division.group, child, parts);
    }
    block_add(group, heading_close(composer, division, false));
}

static void gather_rule_odds(Composer *composer, Block *group, const Node *top) {
    for (const Node *node = top; node; node = node_following(node, top)) {
        if (node_is(node, "rule")) {
            block_add(group, rule_odds_block(composer, node));
        }
    }
}

static void gather_top(Composer *composer, Block *group, const Node *top, unsigned parts) {
    gather_node(composer, group, top, parts);
    if ((parts & PART_ODDS) && has_odds_part(composer) && !node_is(top, "side")) {
        gather_rule_odds(composer, group, top);
    }
}

/* A chart whose rules have not printed it. */
static void gather_charts(Composer *composer, Block *group) {
    FOR_EACH_NAMED (table, composer->kit->root, "table") {
        if (placement_is_chart(composer, table) && !composer_has_printed(composer, table) &&
            placement_wants(composer, table)) {
            block_add(group, prose_block(composer, table));
        }
    }
}

static const Node *source_of(const Node *top) {
    return top->replaces ? top->replaces->used_from : top->used_from;
}

static void gather_used(Composer *composer, Block *group, unsigned parts) {
    const Node *announced = NULL;
    FOR_EACH_CHILD (top, composer->kit->root) {
        if (!source_of(top)) {
            continue;
        }
        Block *taken = block_group(composer->arena);
        gather_top(composer, taken, top, parts);
        if (taken->children.count > 0) {
            if (source_of(top) != announced) {
                block_add(group, heading_source(composer, source_of(top)));
            }
            announced = source_of(top);
            block_add(group, taken);
        }
    }
}

/* In a brief, what has no heading of its own goes under that of the orders. */
static bool joins_orders(const Composer *composer, const Node *top) {
    return is_brief(composer) && (composer->outline.parts & PART_ORDERS) && top->name &&
           !source_of(top) &&
           (text_lists("p list note ruling picture lines", top->name) ||
            (node_is(top, "section") && !node_attribute(top, "title")));
}

void gather_with_orders(Composer *composer, Block *group) {
    FOR_EACH_CHILD (top, composer->kit->root) {
        if (joins_orders(composer, top)) {
            gather_node(composer, group, top, PARTS_ALL);
        }
    }
}

void gather_parts(Composer *composer, Block *group, unsigned parts) {
    FOR_EACH_CHILD (top, composer->kit->root) {
        if (!source_of(top) && !joins_orders(composer, top)) {
            gather_top(composer, group, top, parts);
        }
    }
    gather_used(composer, group, parts);
    if (parts & PART_RULES) {
        gather_charts(composer, group);
    }
}

/* A document may have the rulings without the part that they stand in. */
static bool is_printed_ruling(const Composer *composer, const Node *node) {
    if (!node_is(node, "ruling") || !(placement_part(node) & PARTS_OF_PROSE)) {
        return false;
    }
    Composer with_all_parts = *composer;
    with_all_parts.outline.parts = PARTS_ALL;
    return placement_wants(&with_all_parts, node) && !composer_has_printed(composer, node);
}

void gather_rulings(Composer *composer, Block *group) {
    const Node *root = composer->kit->root;
    FOR_EACH_BELOW (node, root) {
        if (composer->outline.rulings_apart && is_printed_ruling(composer, node)) {
            block_add(group, prose_block(composer, node));
        }
    }
    gather_parts(composer, group, PART_RULINGS);
}

static bool map_stands_alone(const Composer *composer, const Node *map) {
    if (!composer_sees(composer, map) || placement_moved(composer, map) || !placement_part(map)) {
        return false;
    }
    const bool on_its_own = map->parent == composer->kit->root;
    if (is_brief(composer)) {
        return !placement_withheld(map) && (on_its_own || !placement_wants(composer, map));
    }
    if (text_equal(composer->document, "map") && !node_attribute(map, "in")) {
        return !placement_withheld(map);
    }
    return (on_its_own || text_equal(composer->document, "map")) && placement_wants(composer, map);
}

Elements gather_maps(const Composer *composer) {
    Elements maps = {0};
    for (size_t i = 0; i < composer->kit->maps.count; i++) {
        if (map_stands_alone(composer, composer->kit->maps.items[i])) {
            LIST_PUSH(composer->arena, maps, composer->kit->maps.items[i]);
        }
    }
    return maps;
}

static bool is_gathered(const Composer *composer, const Node *node, unsigned parts) {
    if (node_is(node, "rule") && (parts & PART_ODDS) && has_odds_part(composer) &&
        rule_odds_any(composer, node)) {
        return true;
    }
    return node->name && !node_is(node, "break") &&
           (placement_part(node) & parts & ~(unsigned)PARTS_NOT_GATHERED) &&
           placement_wants(composer, node);
}

bool gather_any(const Composer *composer, unsigned parts) {
    FOR_EACH_CHILD (top, composer->kit->root) {
        const Node *node = node_is(top, "side") ? NULL : top;
        for (; node; node = node_following(node, top)) {
            if (is_gathered(composer, node, parts)) {
                return true;
            }
        }
    }
    return false;
}

const Node *gather_sole_section(const Composer *composer, Part part) {
    const Node *sole = NULL;
    FOR_EACH_CHILD (top, composer->kit->root) {
        if (placement_part(top) == part && placement_wants(composer, top) &&
            !node_is(top, "picture")) {
            if (sole) {
                return NULL;
            }
            sole = top;
        }
    }
    return node_is(sole, "section") && node_attribute(sole, "title") ? sole : NULL;
}
