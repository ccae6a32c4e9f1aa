#include "generator/cli/secret_notice.h"

#include "generator/cli/load.h"
#include "generator/resolve/rules/mentions.h"
#include "rules/model/amount.h"

typedef struct {
    Arena *arena;
    const Question *question;
    Audience reader;
    bool as_reader; /* else it is the author, who needs no telling that a rule or a chart is secret
                     */
    FighterList in_play;
    Expressions statistics;
    const Node *secret; /* the first found */
} Search;

static void consider(Search *search, const Node *node) {
    const bool is_known =
        !search->as_reader && node && text_lists("rule table die deck", node->name);
    if (!search->secret && !is_known && !audience_sees(search->reader, node)) {
        search->secret = node;
    }
}

static void bring_into_play(Search *search, Value value) {
    const Fighter *fighter = fighter_of(&search->question->rule->scenario->fighters, value);
    if (fighter && fighter->unit) {
        consider(search, fighter->unit->node);
        consider(search, fighter->weapon ? fighter->weapon->node : NULL);
        LIST_PUSH(search->arena, search->in_play, fighter);
    }
}

static void search_expression(Search *search, const Expr *expr) {
    if (!expr) {
        return;
    }
    if (expr->kind == EXPR_STATISTIC) {
        LIST_PUSH(search->arena, search->statistics, expr);
    } else if (expr->kind == EXPR_VALUE) {
        bring_into_play(search, expr->value);
    }
    for (size_t i = 0; i < expr->operand_count; i++) {
        search_expression(search, expr->operands[i]);
    }
}

static void search_each(Search *search, Expressions all) {
    for (size_t i = 0; i < all.count; i++) {
        search_expression(search, all.items[i]);
    }
}

/* `asked` holds the expressions of the question itself. */
static void search_rule(Search *search, const Rule *rule, Expressions asked) {
    const Selection *selection = &search->question->selection;
    const bool is_asked = rule == search->question->rule;
    search->statistics.count = 0;
    search_each(search, rule_expressions(search->arena, rule));
    search_each(search, asked);
    for (size_t i = 0; i < rule->musters.count; i++) {
        for (size_t k = 0; k < rule->musters.items[i]->units.count; k++) {
            search_expression(search, rule->musters.items[i]->units.items[k]);
        }
    }
    for (size_t i = 0; i < search->statistics.count; i++) {
        const Expr *statistic = search->statistics.items[i];
        const Expr *owner = statistic->operands[0];
        const bool is_input =
            is_asked && owner->kind == EXPR_VARIABLE && owner->variable < rule->inputs.count;
        const char *key = amount_key(search->arena, statistic->statistic->name);
        for (size_t k = 0; k < search->in_play.count; k++) {
            const Fighter *fighter = search->in_play.items[k];
            const Rating *rating = fighter_rating(fighter, key);
            if (rating &&
                (is_input
                     ? value_set_find(&selection->values[owner->variable], fighter->word, NULL)
                     : axis_find(&statistic->statistic->table.rows, fighter->word, &(size_t){0}))) {
                consider(search, rating->node);
            }
        }
    }
}

static void search_question(Search *search) {
    Arena *arena = search->arena;
    const Question *question = search->question;
    const Rule *rule = question->rule;
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const ValueSet *values = &question->selection.values[i];
        for (uint64_t k = 0; rule->inputs.items[i].kind >= INPUT_UNIT && k < values->count; k++) {
            bring_into_play(search, value_set_at(values, k));
        }
    }
    const Expr *const parts[] = {rule->of, question->given, question->divisor};
    Expressions asked = {0};
    Mentions found = mentions_of_rule(arena, rule);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        LIST_PUSH(arena, asked, parts[i]);
        mentions_add(arena, parts[i], &found);
    }
    search_rule(search, rule, asked);
    mentions_follow(arena, rule->scenario, search->reader, &(Hash){.arena = arena}, &found);
    Hash searched = {.arena = arena};
    for (size_t i = 0; i < found.count && !search->secret; i++) {
        const Rule *callee = scenario_rule_at(rule->scenario, found.items[i].node);
        consider(search, found.items[i].node);
        if (callee && hash_add(&searched, &callee->index, sizeof callee->index)) {
            search_rule(search, callee, (Expressions){0});
        }
    }
}

void secret_notice(Invocation *invocation, const Question *question) {
    const Node *root = question->rule->scenario->root;
    if (!root || !(question->rule->scenario->partial || node_holds_secret(root))) {
        return;
    }
    Search search = {arena_child(invocation->arena), question, load_reader(invocation),
                     option_given(invocation, "as")};
    consider(&search, question->rule->node);
    search_question(&search);
    arena_clear(search.arena);
    const Node *secret = search.secret;
    if (!secret) {
        return;
    }
    Diagnostics *diagnostics = &invocation->diagnostics;
    report_warning(diagnostics, node_span(secret), "this answer rests on the secret %s '%.60s'",
                   node_is(secret, "stat") ? "statistic" : secret->name,
                   node_string(secret, "name", node_string(secret, "id", "")));
    report_hint(diagnostics, "%s",
                option_given(invocation, "as")
                    ? "the rule cannot do without it, so keep the answer from that reader"
                    : "it is the game master's answer: --as players or --as ROLE gives theirs, and "
                      "--as gm drops this warning");
}
