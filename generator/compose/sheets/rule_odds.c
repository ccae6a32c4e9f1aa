#include "generator/compose/sheets/rule_odds.h"

#include "generator/compose/heading.h"
#include "generator/compose/prose.h"
#include "generator/compose/views/views.h"
#include "generator/resolve/placement.h"
#include "rules/base/text.h"

static bool has_own_odds(const Resolver *resolver, const Node *rule) {
    FOR_EACH_NAMED (odds, rule, "odds") {
        if (resolver_sees(resolver, odds)) {
            return true;
        }
    }
    return false;
}

static bool is_in_part(const Resolver *resolver, const Node *odds) {
    if (!node_attribute(odds, "in")) {
        return placement_has_odds(resolver, odds->parent);
    }
    return resolver_sees(resolver, odds) && placement_names(odds, "odds");
}

/* A brief has no odds part: a secret rule brings its odds with it. */
void rule_odds_add_beside(Resolver *resolver, Block *group, const Node *rule) {
    const bool brief = text_equal(resolver->document, "brief");
    const bool has_part = resolver->outline.parts & PART_ODDS;
    FOR_EACH_NAMED (odds, rule, "odds") {
        const bool asked_for = node_attribute(odds, "in") && !has_part;
        if (placement_follows(resolver, odds) &&
            (!is_in_part(resolver, odds) || asked_for || (brief && node_is_secret(odds)))) {
            block_add(group, prose_block(resolver, odds));
        }
    }
    if (brief && node_is_secret(rule) && !has_own_odds(resolver, rule) &&
        placement_has_odds(resolver, rule)) {
        block_add(group, view_rule_odds(resolver, rule));
    }
}

bool rule_odds_any(const Resolver *resolver, const Node *rule) {
    FOR_EACH_NAMED (odds, rule, "odds") {
        if (is_in_part(resolver, odds)) {
            return true;
        }
    }
    return placement_has_odds(resolver, rule) &&
           (!has_own_odds(resolver, rule) || placement_part(rule) == PART_ODDS);
}

Block *rule_odds_block(Resolver *resolver, const Node *rule) {
    if (!rule_odds_any(resolver, rule)) {
        return NULL;
    }
    const bool is_question = placement_part(rule) == PART_ODDS && placement_wants(resolver, rule) &&
                             !placement_moved(resolver, rule);
    Division division =
        heading_open(resolver, prose_name(resolver, rule), is_question ? rule : NULL);
    const Node *keeper = node_secret_keeper(rule);
    if (!is_question && keeper) {
        heading_add_tags(resolver, &division, keeper);
    }
    if (is_question) {
        const bool brief_words =
            text_equal(resolver->document, "odds") && placement_names(rule, "booklet");
        Block *words = brief_words ? prose_blocks(resolver, rule) : view_rule(resolver, rule);
        if (words && words->children.count > 0) {
            block_add(division.group, words)->keep_with_next = true;
        }
    }
    FOR_EACH_NAMED (odds, rule, "odds") {
        if (is_in_part(resolver, odds)) {
            block_add(division.group, prose_block(resolver, odds));
        }
    }
    if (!has_own_odds(resolver, rule) && placement_has_odds(resolver, rule)) {
        block_add(division.group, view_rule_odds(resolver, rule));
    }
    return heading_close(resolver, division, false);
}
