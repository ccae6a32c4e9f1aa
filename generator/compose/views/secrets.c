#include "generator/compose/views/secrets.h"

#include "generator/compose/views/lookups.h"

typedef LIST(const Rule *) Rules;

static const Node *thing_mentioned(const Expr *expr) {
    if (expr->kind == EXPR_CALL) {
        return expr->rule->node;
    }
    return expr->kind == EXPR_LOOKUP ? expr->table->node : expr->die->node;
}

static bool may_use(Composer *composer, const Rule *shown, const Node *thing, Span place) {
    bool allowed = composer_may_refer(composer, thing, place);
    if (!allowed) {
        report_hint(composer->diagnostics,
                    "the odds and examples of '%s' would give it away: keep that rule secret too, "
                    "or print it without them",
                    shown->id);
    }
    return allowed;
}

/* Where it is kept that the reader may see all that a rule rests on. */
static void **clearance(Composer *composer, const Rule *rule) {
    const void *key[] = {rule, composer};
    return hash_slot(&composer->views, (const void *)key, sizeof key);
}

bool secrets_allow(Composer *composer, const Rule *rule) {
    if (!composer->kit->has_secrets || *clearance(composer, rule)) {
        return true;
    }
    bool allowed = true;
    Rules reached = {0};
    LIST_PUSH(composer->arena, reached, rule);
    *clearance(composer, rule) = composer;
    for (size_t i = 0; i < reached.count; i++) {
        const Rule *user = reached.items[i];
        for (size_t k = 0; k < user->decks.count; k++) {
            allowed &= may_use(composer, rule, user->decks.items[k]->node, node_span(user->node));
        }
        Lookups mentions = lookups_with_calls_and_dice(composer->arena, user);
        for (size_t k = 0; k < mentions.count; k++) {
            const Expr *expr = mentions.items[k];
            if (!may_use(composer, rule, thing_mentioned(expr), expr->span)) {
                allowed = false;
            } else if (expr->kind == EXPR_CALL && !*clearance(composer, expr->rule)) {
                *clearance(composer, expr->rule) = composer;
                LIST_PUSH(composer->arena, reached, expr->rule);
            }
        }
    }
    for (size_t i = 0; i < reached.count && !allowed; i++) {
        *clearance(composer, reached.items[i]) = NULL;
    }
    return allowed;
}
