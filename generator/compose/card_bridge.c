#include "generator/compose/card_bridge.h"

#include "generator/compose/prose.h"
#include "generator/compose/views/views.h"

typedef struct {
    Content content;
    Resolver *resolver;
    const Node *node;
} Deferred;

const Content *card_bridge_resolve(Resolver *resolver, const Node *node) {
    return arena_copy(resolver->arena, &(Deferred){.resolver = resolver, node}, sizeof(Deferred));
}

Block *card_bridge_present(const Presenter *presenter, const Content *content, Style style) {
    const Deferred *deferred = (const Deferred *)content;
    Resolver *resolver = deferred->resolver;
    const Theme sheet = resolver->theme;
    resolver->theme = *presenter->theme;
    Block *group = block_group(resolver->arena);
    const Block *odds =
        node_is(deferred->node, "odds") ? view_odds_compact(resolver, deferred->node, style) : NULL;
    if (odds) {
        *group = *odds;
    } else if (!node_is(deferred->node, "odds")) {
        group = prose_blocks(resolver, deferred->node);
    }
    resolver->theme = sheet;
    return group;
}
