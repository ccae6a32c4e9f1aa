/* What a <roll> rolls, and the readings of a <roll> or <draw>. */
#include "rules/check/checker.h"

static const Expr *bind_still(Binder *binder, const Node *node, const char *name, Sight sight) {
    return bind_text(binder, node_value(node, name), (Setting){sight, name});
}

static const Expr *bind_on_die(Binder *binder, const Node *node, const char *name) {
    return bind_die_test(binder, node_value(node, name), (Setting){SEES_DIE, name},
                         !text_equal(name, "each"));
}

/* portion = ("highest" | "lowest") expression? */
static Portion bind_portion(Binder *binder, const Node *node, const char *name) {
    Text rest = node_value(node, name);
    if (!rest.string) {
        return (Portion){END_NONE};
    }
    const Span whole = rest.span;
    const size_t gap = space_length(rest.string);
    const Text end = text_cut(binder->arena, &rest, gap, word_length(rest.string + gap));
    const bool highest = text_equal_folded(end.string, "highest");
    if (!highest && !text_equal_folded(end.string, "lowest")) {
        report_error(binder->diagnostics, whole, "'%s' must start with highest or lowest", name);
        report_hint(binder->diagnostics, "as in %s=\"highest 3\" or %s=\"lowest 1\"", name, name);
        return (Portion){END_NONE};
    }
    return (Portion){highest ? END_HIGHEST : END_LOWEST,
                     text_is_blank(rest.string)
                         ? expression_value(binder->arena, value_number(1), end.span)
                         : bind_text(binder, rest, (Setting){SEES_VARIABLES, name})};
}

static void add_groups(Binder *binder, Pool *pool, const Expr *expr) {
    if (expr->kind == EXPR_ADD) {
        add_groups(binder, pool, expr->operands[0]);
        add_groups(binder, pool, expr->operands[1]);
    } else if (expr->kind == EXPR_DICE) {
        LIST_PUSH(binder->arena, pool->groups, expr);
    } else {
        report_error(binder->diagnostics, expr->span,
                     "a pool holds only dice, such as 3d6, n d10 or d8 + 2d6");
        report_hint(binder->diagnostics, "a modifier goes in 'each', or in a later step; a count "
                                         "that is a sum goes in brackets: (a + b) d6");
    }
}

static void require_numbered_dice(Binder *binder, const Step *step, const Node *node,
                                  const char *name) {
    const Attribute *attribute = node_attribute(node, name);
    bool numbered = step->kind == STEP_ROLL;
    for (size_t i = 0; attribute && i < step->pool.groups.count; i++) {
        const Die *die = step->pool.groups.items[i]->die;
        numbered &= !die || !die->has_words;
    }
    if (attribute && !numbered) {
        report_error(binder->diagnostics, attribute->name_span, "'%s' needs dice with numbers",
                     name);
    }
}

void roll_bind(Binder *binder, const Node *node, Step *step) {
    Pool *pool = &step->pool;
    const Expr *dice = bind_text(binder, node_value(node, "dice"), (Setting){.is_pool = true});
    if (dice) {
        add_groups(binder, pool, dice);
    }
    binder->depends_on_fault |= !dice;
    pool->reroll_all = node_attribute(node, "reroll-all") != NULL;
    pool->reroll = bind_on_die(binder, node, pool->reroll_all ? "reroll-all" : "reroll");
    if (pool->reroll_all && node_attribute(node, "reroll")) {
        report_error(binder->diagnostics, node_attribute(node, "reroll")->name_span,
                     "a roll may have 'reroll' or 'reroll-all', but not both");
    }
    pool->explode = bind_on_die(binder, node, "explode");
    pool->cap = bind_still(binder, node, "cap", SEES_VARIABLES);
    const Attribute *explode = node_attribute(node, "explode");
    const Attribute *cap = node_attribute(node, "cap");
    if (explode && !cap) {
        report_error(binder->diagnostics, explode->name_span, "exploding dice need a cap");
        report_hint(binder->diagnostics, "cap=\"3\" lets each die add three more at most");
    } else if (cap && !explode) {
        report_error(binder->diagnostics, cap->name_span, "'cap' has no use without 'explode'");
    }
    pool->drop = bind_portion(binder, node, "drop");
    require_numbered_dice(binder, step, node, "drop");
}

static void add_reading(Binder *binder, const Node *node, Step *step, Hash *taken) {
    const Reading reading = {node, bind_target(binder, node, "id"),
                             step->kind == STEP_ROLL ? bind_on_die(binder, node, "each")
                                                     : bind_still(binder, node, "each", SEES_CARD),
                             bind_portion(binder, node, "keep"),
                             bind_still(binder, node, "nth", SEES_VARIABLES)};
    require_numbered_dice(binder, step, node, "keep");
    require_numbered_dice(binder, step, node, "nth");
    if (node_attribute(node, "nth") &&
        (node_attribute(node, "each") || node_attribute(node, "keep"))) {
        report_error(binder->diagnostics, node_attribute(node, "nth")->name_span,
                     "'nth' stands alone, without 'each' or 'keep'");
    }
    if (reading.variable == NO_VARIABLE) {
        binder->depends_on_fault = true;
        return;
    }
    void **slot = hash_slot(taken, &reading.variable, sizeof reading.variable);
    if (*slot) {
        report_error(binder->diagnostics, node_value(node, "id").span,
                     "two readings of this step are both called '%s'", node_string(node, "id", ""));
    }
    *slot = step;
    LIST_PUSH(binder->arena, step->readings, reading);
}

void readings_bind(Binder *binder, const Node *node, Step *step) {
    Hash taken = {.arena = binder->arena};
    if (node_attribute(node, "id")) {
        add_reading(binder, node, step, &taken);
    } else if (node_attribute(node, "each") || node_attribute(node, "keep") ||
               node_attribute(node, "nth") ||
               (step->kind == STEP_ROLL && !node_child(node, "read"))) {
        report_error(binder->diagnostics, node_span(node),
                     "this <%s> needs an 'id', to name the variable that takes its reading",
                     node->name);
    }
    FOR_EACH_NAMED (child, node, "read") {
        add_reading(binder, child, step, &taken);
    }
}
