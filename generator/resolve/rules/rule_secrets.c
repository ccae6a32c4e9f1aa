/* A rule's odds and examples tell of all that it uses, however deep. */
#include "generator/resolve/rules/lookups.h"

typedef LIST(const Rule *) Rules;

static const Node *thing_mentioned(const Expr *expr) {
    if (expr->kind == EXPR_CALL) {
        return expr->rule->node;
    }
    return expr->kind == EXPR_LOOKUP ? expr->table->node : expr->die->node;
}

static bool may_use(Resolver *resolver, const Rule *shown, const Node *thing, Span place) {
    bool allowed = resolver_may_refer(resolver, thing, place);
    if (!allowed) {
        report_hint(resolver->diagnostics,
                    "the odds and examples of '%s' would give it away: keep that rule secret too, "
                    "or print it without them",
                    shown->id);
    }
    return allowed;
}

/* Where it is kept that the reader may see all that a rule rests on. */
static void **clearance(Resolver *resolver, const Rule *rule) {
    const void *key[] = {rule, resolver->kit};
    return hash_slot(resolver->views, (const void *)key, sizeof key);
}

bool secrets_allow(Resolver *resolver, const Rule *rule) {
    if (!resolver->kit->has_secrets || *clearance(resolver, rule)) {
        return true;
    }
    bool allowed = true;
    Rules reached = {0};
    LIST_PUSH(resolver->arena, reached, rule);
    *clearance(resolver, rule) = resolver;
    for (size_t i = 0; i < reached.count; i++) {
        const Rule *user = reached.items[i];
        for (size_t k = 0; k < user->decks.count; k++) {
            allowed &= may_use(resolver, rule, user->decks.items[k]->node, node_span(user->node));
        }
        Lookups mentions = lookups_with_calls_and_dice(resolver->arena, user);
        for (size_t k = 0; k < mentions.count; k++) {
            const Expr *expr = mentions.items[k];
            if (!may_use(resolver, rule, thing_mentioned(expr), expr->span)) {
                allowed = false;
            } else if (expr->kind == EXPR_CALL && !*clearance(resolver, expr->rule)) {
                *clearance(resolver, expr->rule) = resolver;
                LIST_PUSH(resolver->arena, reached, expr->rule);
            }
        }
    }
    for (size_t i = 0; i < reached.count && !allowed; i++) {
        *clearance(resolver, reached.items[i]) = NULL;
    }
    return allowed;
}

Hash secrets_needed(Arena *arena, const Scenario *scenario, Audience reader) {
    Hash needed = {.arena = arena};
    Elements waiting = {0};
    for (size_t i = 0; i < scenario->rules.count; i++) {
        if (audience_sees(reader, scenario->rules.items[i]->node)) {
            LIST_PUSH(arena, waiting, scenario->rules.items[i]->node);
        }
    }
    while (waiting.count > 0) {
        const Node *node = waiting.items[--waiting.count];
        if (!node || hash_get(&needed, &node, sizeof node)) {
            continue;
        }
        *hash_slot(&needed, &node, sizeof node) = arena;
        LIST_PUSH(arena, waiting, node->parent);
        const Definition *definition = scenario_find_node(scenario, node);
        const Lookups mentions = definition && definition->rule && !definition->rule->broken
                                     ? lookups_with_calls_and_dice(arena, definition->rule)
                                     : (Lookups){0};
        for (size_t i = 0; i < mentions.count; i++) {
            LIST_PUSH(arena, waiting, thing_mentioned(mentions.items[i]));
        }
    }
    return needed;
}
