/* What a <roll> rolls, and the readings of a <roll> or <draw>. */
#include "rules/check/bind_name.h"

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

/* Reports each of the attributes in `names` that `node` has. */
static void refuse(Binder *binder, const Node *node, const char *names, const char *why,
                   const char *hint) {
    for (size_t i = 0; i < node->attribute_count; i++) {
        const Attribute *attribute = &node->attributes[i];
        if (text_lists(names, attribute->name)) {
            report_error(binder->diagnostics, attribute->name_span, "'%s' %s", attribute->name,
                         why);
            if (hint) {
                report_hint(binder->diagnostics, "%s", hint);
            }
        }
    }
}

static bool has_any(const Node *node, const char *names) {
    bool has = false;
    for (size_t i = 0; i < node->attribute_count; i++) {
        has |= text_lists(names, node->attributes[i].name);
    }
    return has;
}

static void require_numbered_dice(Binder *binder, const Step *step, const Node *node,
                                  const char *names) {
    bool numbered = step->kind == STEP_ROLL;
    for (size_t i = 0; i < step->pool.groups.count; i++) {
        const Die *die = step->pool.groups.items[i]->die;
        numbered &= !die || !die->has_words;
    }
    if (!numbered) {
        refuse(binder, node, names, "needs dice with numbers", NULL);
    }
}

static void report_two_uses(Binder *binder, Text name) {
    report_error(binder->diagnostics, name.span, "'%s' names both a pool of dice and a variable",
                 name.string);
    report_hint(binder->diagnostics, "rename one of them");
}

static void add_kept_dice(Binder *binder, const Node *node, Step *step) {
    const size_t index = bind_target(binder, node, "pool");
    if (index == NO_VARIABLE) {
        binder->depends_on_fault = true;
        return;
    }
    const Variable *variable = &binder->rule->variables.items[index];
    if (!variable_is_pool(variable)) {
        report_two_uses(binder, node_value(node, "pool"));
    } else if (variable->node == node) {
        FOR_EACH_BELOW (other, binder->rule->node) {
            const Text name = node_value(other, node_is(other, "repeat") ? "counter" : "id");
            if (text_equal(name.string, variable->name) &&
                text_lists("set roll draw read choose repeat muster", other->name)) {
                report_two_uses(binder, name);
            }
        }
    }
    LIST_PUSH(binder->arena, step->readings, (Reading){node, index, .kind = READ_POOL});
}

static const Expr *bind_kept(Binder *binder, const Node *node) {
    const Rule *rule = binder->rule;
    const Text name = node_value(node, "pool");
    if (!name.string) {
        report_error(binder->diagnostics, node_span(node),
                     "this <read> stands in no <roll> or <draw>, so it needs a 'pool'");
        report_hint(binder->diagnostics, "put it inside the step; or keep the dice with <roll "
                                         "pool=\"mine\">, and write <read pool=\"mine\">");
        return NULL;
    }
    size_t index = 0;
    const bool found = names_index(names_find(&rule->variable_names, name.string), &index);
    if (found && variable_is_pool(&rule->variables.items[index])) {
        const Expr kept = {EXPR_VARIABLE, name.span, name, .variable = index};
        return arena_copy(binder->arena, &kept, sizeof kept);
    }
    report_error(binder->diagnostics, name.span,
                 found ? "'%s' is a variable, not a pool of dice" : "no roll keeps a pool '%s'",
                 name.string);
    Nearest nearest = {.typed = name.string};
    for (size_t i = 0; i < rule->variables.count && i < MOST_SPELLINGS_OFFERED; i++) {
        if (variable_is_pool(&rule->variables.items[i])) {
            nearest_offer(&nearest, rule->variables.items[i].name);
        }
    }
    report_spelling(binder->diagnostics, nearest.best);
    if (!nearest.best) {
        report_hint(binder->diagnostics, "to keep the dice, write <roll pool=\"%s\" .../>",
                    name.string);
    }
    return NULL;
}

static void add_groups(Binder *binder, Pool *pool, const Expr *expr) {
    if (expr->kind == EXPR_ADD) {
        add_groups(binder, pool, expr->operands[0]);
        add_groups(binder, pool, expr->operands[1]);
    } else if (expr->kind == EXPR_DICE) {
        LIST_PUSH(binder->arena, pool->groups, expr);
    } else if (expr->kind == EXPR_ROLL) {
        report_error(binder->diagnostics, expr->span,
                     "in a pool, '%s' cannot be for only some of the dice", expr->name.string);
        report_hint(binder->diagnostics, "for the whole pool, use 'reroll', 'explode', 'drop', "
                                         "'keep' or 'each'; for a plain total, use <set>");
    } else {
        report_error(binder->diagnostics, expr->span,
                     "a pool holds only dice, such as 3d6, n d10 or d8 + 2d6");
        report_hint(binder->diagnostics, "a modifier goes in 'each', or in a later step; a count "
                                         "that is a sum goes in brackets: (a + b) d6");
    }
}

static const char *const SAID_TWICE = "cannot go with what the notation in 'dice' already says";

/* The notation's reading waits in the step for readings_bind. */
static void take_notation(Binder *binder, const Node *node, Step *step, const Expr *dice) {
    const Pool *said = &dice->roll->pool;
    const Reading *reading = dice->roll->readings.items;
    step->pool = *said;
    step->pool.groups = (Pool){0}.groups;
    Expr *group = arena_copy(binder->arena, said->groups.items[0], sizeof *group);
    group->named = dice->named;
    LIST_PUSH(binder->arena, step->pool.groups, group);
    LIST_PUSH(binder->arena, step->readings, *reading);
    refuse(binder, node, said->reroll ? "reroll reroll-all" : "", SAID_TWICE, NULL);
    refuse(binder, node, said->explode ? "explode compound" : "", SAID_TWICE, NULL);
    refuse(binder, node, said->drop.count ? "drop" : "", SAID_TWICE, NULL);
    refuse(binder, node, reading->keep.count || reading->each ? "pool" : "",
           "keeps all the dice, so the notation in 'dice' cannot pick or count them",
           "put 'keep' or 'each' on the <read> that looks at them");
}

static void bind_reroll(Binder *binder, const Node *node, Pool *pool) {
    pool->reroll_all = node_attribute(node, "reroll-all") != NULL;
    pool->reroll = bind_on_die(binder, node, pool->reroll_all ? "reroll-all" : "reroll");
    if (pool->reroll_all && node_attribute(node, "reroll")) {
        report_error(binder->diagnostics, node_attribute(node, "reroll")->name_span,
                     "a roll may have 'reroll' or 'reroll-all', but not both");
    }
}

void roll_bind(Binder *binder, const Node *node, Step *step) {
    Pool *pool = &step->pool;
    if (node_is(node, "read")) {
        pool->kept = bind_kept(binder, node);
        return;
    }
    const Expr *dice = bind_text(binder, node_value(node, "dice"), (Setting){.is_pool = true});
    if (dice && dice->kind == EXPR_ROLL) {
        take_notation(binder, node, step, dice);
    } else if (dice) {
        add_groups(binder, pool, dice);
    }
    binder->depends_on_fault |= !dice;
    if (!pool->reroll) {
        bind_reroll(binder, node, pool);
    }
    if (!pool->explode) {
        pool->explode = bind_on_die(binder, node, "explode");
        pool->compound = node_flag(node, "compound", false);
    }
    pool->cap = bind_still(binder, node, "cap", SEES_VARIABLES);
    if (dice && !pool->explode && !node_attribute(node, "explode")) {
        refuse(binder, node, pool->compound ? "cap compound" : "cap",
               "has no use without 'explode'", NULL);
    }
    if (!pool->drop.count) {
        pool->drop = bind_portion(binder, node, "drop");
    }
    require_numbered_dice(binder, step, node, pool->compound ? "drop compound" : "drop");
}

static void refuse_mixtures(Binder *binder, const Node *node, const Step *step, Reading said) {
    require_numbered_dice(binder, step, node,
                          step->kind == STEP_ROLL ? "keep nth run" : "keep nth run alike");
    if (has_any(node, "each keep")) {
        refuse(binder, node, "nth alike run", "stands alone, without 'each' or 'keep'", NULL);
    } else if (has_any(node, "nth alike")) {
        refuse(binder, node, node_attribute(node, "nth") ? "alike run" : "run",
               "is a reading by itself", "give the roll a <read> for each reading");
    }
    refuse(binder, node, said.keep.count ? "keep nth alike run" : "", SAID_TWICE, NULL);
    refuse(binder, node, said.each ? "each nth alike run" : "", SAID_TWICE, NULL);
    refuse(binder, node, node == step->node ? "" : "pool if",
           "cannot stand on a <read> inside another step",
           "a <read pool> is a step of its own, after the roll that keeps the dice");
}

/* `said` is what the notation of the dice has settled. */
static void add_reading(Binder *binder, const Node *node, Step *step, Reading said, Hash *taken) {
    Reading reading = {node, bind_target(binder, node, "id"),
                       step->kind == STEP_ROLL ? bind_on_die(binder, node, "each")
                                               : bind_still(binder, node, "each", SEES_CARD),
                       bind_portion(binder, node, "keep"),
                       bind_still(binder, node, "nth", SEES_VARIABLES)};
    reading.each = said.each ? said.each : reading.each;
    reading.keep = said.keep.count ? said.keep : reading.keep;
    if (has_any(node, "alike run")) {
        reading.kind = node_attribute(node, "alike") ? READ_ALIKE : READ_RUN;
    }
    refuse_mixtures(binder, node, step, said);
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
    const Reading said = step->readings.count > 0 ? step->readings.items[0] : (Reading){0};
    const bool keeps = node_is(node, "roll") && node_attribute(node, "pool");
    step->readings.count = 0;
    Hash taken = {.arena = binder->arena};
    if (node_attribute(node, "id")) {
        add_reading(binder, node, step, said, &taken);
    } else if (has_any(node, "each keep nth alike run") ||
               (step->kind == STEP_ROLL && !keeps && !node_child(node, "read"))) {
        report_error(binder->diagnostics, node_span(node),
                     "this <%s> needs an 'id', to name the variable that takes its reading",
                     node->name);
    }
    FOR_EACH_NAMED (child, node, "read") {
        add_reading(binder, child, step, said, &taken);
    }
    if (keeps) {
        add_kept_dice(binder, node, step);
    }
}
