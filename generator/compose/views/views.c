#include "generator/compose/views/views.h"

#include "generator/present/odds/odds_blocks.h"
#include "generator/resolve/odds/odds_content.h"

Block *view_table(Resolver *resolver, const Node *table) {
    const Content *content = resolve_chart(resolver, table);
    return content ? present_chart(resolver->presenter, content) : NULL;
}

Block *view_odds(Resolver *resolver, const Node *odds) {
    const Content *content = resolve_odds(resolver, odds);
    return content ? present_odds(resolver->presenter, content) : NULL;
}

Block *view_rule_odds(Resolver *resolver, const Node *rule) {
    const Content *content = resolve_rule_odds(resolver, rule);
    return content ? present_odds(resolver->presenter, content) : NULL;
}

const Block *view_odds_compact(Resolver *resolver, const Node *odds, Style style) {
    const Content *content = resolve_card_odds(resolver, odds);
    const uintptr_t key[] = {(uintptr_t)content, (uintptr_t)(style.size * 100), style.colour,
                             resolver->theme.accent};
    void **slot = hash_slot(resolver->views, key, sizeof key);
    if (content && !*slot) {
        *slot = present_card_odds(resolver->presenter, content, style);
    }
    return *slot;
}
