#include "generator/compose/sheets/rule_odds.h"

#include "generator/compose/heading.h"
#include "generator/compose/placement.h"
#include "generator/compose/prose.h"
#include "generator/compose/views/views.h"
#include "rules/base/text.h"

static bool has_own_odds(const Composer *composer, const Node *rule) {
    FOR_EACH_NAMED (odds, rule, "odds") {
        if (composer_sees(composer, odds)) {
            return true;
        }
    }
    return false;
}

static bool is_in_part(const Composer *composer, const Node *odds) {
    if (!node_attribute(odds, "in")) {
        return placement_has_odds(composer, odds->parent);
    }
    return composer_sees(composer, odds) && placement_names(odds, "odds");
}

/* A brief has no odds part: a secret rule brings its odds with it. */
void rule_odds_add_beside(Composer *composer, Block *group, const Node *rule) {
    const bool brief = text_equal(composer->document, "brief");
    const bool has_part = composer->outline.parts & PART_ODDS;
    FOR_EACH_NAMED (odds, rule, "odds") {
        const bool asked_for = node_attribute(odds, "in") && !has_part;
        if (placement_follows(composer, odds) &&
            (!is_in_part(composer, odds) || asked_for || (brief && node_is_secret(odds)))) {
            block_add(group, prose_block(composer, odds));
        }
    }
    if (brief && node_is_secret(rule) && !has_own_odds(composer, rule) &&
        placement_has_odds(composer, rule)) {
        block_add(group, view_rule_odds(composer, rule));
    }
}

Block *rule_odds_block(Composer *composer, const Node *rule) {
    if (!composer_sees(composer, rule)) {
        return NULL;
    }
    const Node *keeper = rule;
    while (keeper->parent && !node_starts_secret(keeper) && node_is_secret(keeper)) {
        keeper = keeper->parent;
    }
    const Division division = heading_open(composer, prose_name(composer, rule), keeper, false);
    FOR_EACH_NAMED (odds, rule, "odds") {
        if (is_in_part(composer, odds)) {
            block_add(division.group, prose_block(composer, odds));
        }
    }
    if (!has_own_odds(composer, rule) && placement_has_odds(composer, rule)) {
        block_add(division.group, view_rule_odds(composer, rule));
    }
    return heading_close(composer, division, false);
}
