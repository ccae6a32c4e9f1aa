#include "generator/resolve/rules/mentions.h"

#include "rules/model/token.h"

static Expressions listed(Arena *arena, const Expr *const *items, size_t count) {
    Expressions all = {0};
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(arena, all, items[i]);
    }
    return all;
}

Expressions step_expressions(Arena *arena, const Step *step) {
    const Pool *pool = &step->pool;
    const Expr *const parts[] = {step->guard,      step->muster ? step->losses : step->value,
                                 step->cards,      step->times,
                                 step->while_test, step->until_test,
                                 pool->reroll,     pool->explode,
                                 pool->cap,        pool->drop.count,
                                 step->each_figure};
    Expressions all = listed(arena, parts, COUNT_OF(parts));
    for (size_t i = 0; i < pool->groups.count && !step->each_figure; i++) {
        LIST_PUSH(arena, all, pool->groups.items[i]);
    }
    for (size_t i = 0; i < step->options.count; i++) {
        LIST_PUSH(arena, all, step->options.items[i].first);
        LIST_PUSH(arena, all, step->options.items[i].last);
    }
    return all;
}

Expressions reading_expressions(Arena *arena, const Reading *reading) {
    const Expr *const parts[] = {reading->each, reading->keep.count, reading->nth};
    return listed(arena, parts, COUNT_OF(parts));
}

static void add(Arena *arena, const Node *node, Span place, Mentions *found) {
    if (node) {
        LIST_PUSH(arena, *found, (Mention){node, place});
    }
}

void mentions_add(Arena *arena, const Expr *expr, Mentions *found) {
    if (!expr) {
        return;
    }
    for (size_t i = 0; i < expr->operand_count; i++) {
        mentions_add(arena, expr->operands[i], found);
    }
    add(arena, expr->named ? expr->named->node : NULL, expr->span, found);
    add(arena, expr->table ? expr->table->node : NULL, expr->span, found);
    add(arena, expr->rule ? expr->rule->node : NULL, expr->span, found);
    add(arena, expr->die ? expr->die->node : NULL, expr->span, found);
}

static void append(Arena *arena, Expressions more, Expressions *all) {
    for (size_t i = 0; i < more.count; i++) {
        LIST_PUSH(arena, *all, more.items[i]);
    }
}

static void list_steps(Arena *arena, Steps steps, Expressions *all) {
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        append(arena, step_expressions(arena, step), all);
        for (size_t k = 0; k < step->readings.count; k++) {
            append(arena, reading_expressions(arena, &step->readings.items[k]), all);
        }
        list_steps(arena, step->body, all);
        list_steps(arena, step->otherwise, all);
    }
}

Expressions rule_expressions(Arena *arena, const Rule *rule) {
    Expressions all = {0};
    list_steps(arena, rule->steps, &all);
    return all;
}

static void add_rule(Arena *arena, const Rule *rule, Mentions *found) {
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const Input *input = &rule->inputs.items[i];
        add(arena, input->modifiers ? input->modifiers->node : NULL,
            node_value(input->node, "modifiers").span, found);
        for (size_t k = 0; k < input->bounds.count; k++) {
            mentions_add(arena, input->bounds.items[k], found);
        }
    }
    for (size_t i = 0; i < rule->decks.count; i++) {
        add(arena, rule->decks.items[i]->node, node_span(rule->node), found);
    }
    const Expressions all = rule_expressions(arena, rule);
    for (size_t i = 0; i < all.count; i++) {
        mentions_add(arena, all.items[i], found);
    }
}

Mentions mentions_of_rule(Arena *arena, const Rule *rule) {
    Mentions found = {0};
    add_rule(arena, rule, &found);
    return found;
}

/* A fixed number of copies has been worked out, so its text is read again. */
static void add_copies(Arena *arena, const Scenario *scenario, DeckEntry entry, Mentions *found) {
    const Text copies = node_value(entry.node, "copies");
    mentions_add(arena, entry.copies, found);
    const Token *token = copies.string && entry.copies->kind == EXPR_VALUE
                             ? tokens_read(arena, copies, &(Diagnostics){.arena = arena})
                             : NULL;
    for (; token && token->kind != TOKEN_END; token++) {
        const Definition *named =
            token->kind == TOKEN_NAME ? scenario_find(scenario, token->text.string) : NULL;
        add(arena, named && (named->value || named->table) ? named->node : NULL, token->text.span,
            found);
    }
}

void mentions_add_deck(Arena *arena, const Scenario *scenario, const Deck *deck, Mentions *found) {
    for (size_t i = 0; i < deck->entries.count; i++) {
        add_copies(arena, scenario, deck->entries.items[i], found);
    }
}

static void add_definition(Arena *arena, const Scenario *scenario, const Definition *definition,
                           Mentions *found) {
    const Table *table = definition->table;
    const size_t cells = table && table->has_dice ? table->rows.count * table->columns.count : 0;
    for (size_t i = 0; i < cells; i++) {
        mentions_add(arena, table->cells[i].dice, found);
    }
    if (definition->deck) {
        mentions_add_deck(arena, scenario, definition->deck, found);
    }
    if (definition->rule) {
        add_rule(arena, definition->rule, found);
    }
}

void mentions_follow(Arena *arena, const Scenario *scenario, Audience reader, Hash *entered,
                     Mentions *found) {
    for (size_t i = 0; i < found->count; i++) {
        const Node *node = found->items[i].node;
        const Definition *definition = scenario_find_node(scenario, node);
        if (definition && audience_sees(reader, node) && hash_add(entered, &node, sizeof node)) {
            add_definition(arena, scenario, definition, found);
        }
    }
}
