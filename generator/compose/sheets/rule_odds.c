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

bool rule_odds_any(const Composer *composer, const Node *rule) {
    FOR_EACH_NAMED (odds, rule, "odds") {
        if (is_in_part(composer, odds)) {
            return true;
        }
    }
    return placement_has_odds(composer, rule) &&
           (!has_own_odds(composer, rule) || placement_part(rule) == PART_ODDS);
}

Block *rule_odds_block(Composer *composer, const Node *rule) {
    if (!rule_odds_any(composer, rule)) {
        return NULL;
    }
    const bool is_question = placement_part(rule) == PART_ODDS && placement_wants(composer, rule) &&
                             !placement_moved(composer, rule);
    Division division =
        heading_open(composer, prose_name(composer, rule), is_question ? rule : NULL);
    const Node *keeper = node_secret_keeper(rule);
    if (!is_question && keeper) {
        heading_add_tags(composer, &division, keeper);
    }
    if (is_question) {
        const bool brief_words =
            text_equal(composer->document, "odds") && placement_names(rule, "booklet");
        Block *words = brief_words ? prose_blocks(composer, rule) : view_rule(composer, rule);
        if (words && words->children.count > 0) {
            block_add(division.group, words)->keep_with_next = true;
        }
    }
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
