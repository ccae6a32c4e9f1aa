/* A muster is a variable that holds its figures. Its steps become those that any rule has. */
#include "rules/check/checker.h"

static Expr *number(Arena *arena, int64_t value, Span span) {
    return expression_value(arena, value_number(value), span);
}

static Expr *variable(Arena *arena, size_t index, Span span) {
    return arena_copy(arena, &(Expr){EXPR_VARIABLE, span, .variable = index}, sizeof(Expr));
}

static bool is_number(const Expr *expr, int64_t number) {
    return expr->kind == EXPR_VALUE && value_equal(expr->value, value_number(number));
}

static const Expr *add(Arena *arena, const Expr *a, const Expr *b) {
    if (a->kind == EXPR_VALUE && b->kind == EXPR_VALUE) {
        return number(arena, a->value.number + b->value.number, a->span);
    }
    return is_number(a, 0) ? b : expression_join(arena, EXPR_ADD, a, b);
}

/* `a` less `b`, but not below 0. */
static const Expr *less(Arena *arena, const Expr *a, const Expr *b) {
    return is_number(b, 0)
               ? a
               : expression_join(arena, EXPR_MAX, expression_join(arena, EXPR_SUBTRACT, a, b),
                                 number(arena, 0, a->span));
}

static void add_units(Declarer *declarer, Rule *rule, Muster *muster, Text id, Hash *taken) {
    Arena *arena = declarer->arena;
    size_t input = 0;
    if (names_index(names_exact(&rule->input_names, id.string), &input) &&
        node_attribute(rule->inputs.items[input].node, "units")) {
        Expr *unit = variable(arena, input, id.span);
        LIST_PUSH(arena, muster->units, unit);
        LIST_PUSH(arena, muster->figures, strength_of_input(arena, rule, unit));
        return;
    }
    FighterList units = {0};
    rule->broken |= !units_covered(declarer, id, &units, taken);
    for (size_t i = 0; i < units.count; i++) {
        const Fighter *unit = units.items[i];
        LIST_PUSH(arena, muster->units, expression_value(arena, unit->word, id.span));
        LIST_PUSH(arena, muster->figures,
                  number(arena, unit_strength(unit) * unit->unit->copies, id.span));
    }
}

void muster_declare(Declarer *declarer, Rule *rule, const Node *node) {
    Arena *arena = declarer->arena;
    Muster *muster = ARENA_NEW(arena, Muster);
    *muster = (Muster){node, node_string(node, "id", "")};
    if (!names_index(names_exact(&rule->variable_names, muster->id), &muster->variable) ||
        rule->variables.items[muster->variable].node != node) {
        report_error(declarer->diagnostics, node_value(node, "id").span,
                     "this rule already has something called '%s'", muster->id);
        return;
    }
    const Text text = node_value(node, "units");
    const Listing listing = text.string ? listing_read(arena, text) : (Listing){0};
    Hash taken = {.arena = arena};
    const size_t errors = declarer->diagnostics->errors;
    for (size_t i = 0; i < listing.count; i++) {
        add_units(declarer, rule, muster, listing.items[i].first, &taken);
    }
    if (muster->units.count == 0 && declarer->diagnostics->errors == errors &&
        !declarer->missed_units && !declarer->scenario->partial) {
        report_error(declarer->diagnostics, text.span, "there is no unit in this");
    }
    if (muster->units.count == 0) {
        const Value nobody = declarer->scenario->fighters.nobody->word;
        LIST_PUSH(arena, muster->units, expression_value(arena, nobody, text.span));
        LIST_PUSH(arena, muster->figures, number(arena, 0, text.span));
    }
    LIST_PUSH(arena, rule->musters, muster);
}

static const Muster *require_muster(Binder *binder, Text id) {
    const Rule *rule = binder->rule;
    const Muster *muster = id.string ? rule_muster(rule, id.string) : NULL;
    if (id.string && !muster) {
        report_error(binder->diagnostics, id.span, "this rule has no muster called '%s'",
                     id.string);
        Nearest nearest = {.typed = id.string};
        for (size_t i = 0; i < rule->musters.count; i++) {
            nearest_offer(&nearest, rule->musters.items[i]->id);
        }
        report_spelling(binder->diagnostics, nearest.best || rule->musters.count == 0
                                                 ? nearest.best
                                                 : rule->musters.items[0]->id);
        if (rule->musters.count == 0) {
            report_hint(binder->diagnostics,
                        "begin with a step such as <muster id=\"force\" units=\"%s\"/>", id.string);
        }
    }
    binder->depends_on_fault |= !muster;
    return muster;
}

/* Its expressions are no deeper than this. */
static void make_room(Binder *binder, const Muster *muster) {
    enum {
        ROUND_THE_SUM = 8
    };
    size_t height = binder->depth + ROUND_THE_SUM;
    for (size_t i = 0; i < muster->figures.count; i++) {
        height += muster->figures.items[i]->kind != EXPR_VALUE ? muster->figures.count : 0;
    }
    binder->growing->height = height > binder->growing->height ? height : binder->growing->height;
}

void muster_bind(Binder *binder, const Node *node, Step *step) {
    step->muster = rule_muster(binder->rule, node_string(node, "id", ""));
    binder->depends_on_fault |= !step->muster;
    if (step->muster) {
        step->variable = step->muster->variable;
        step->value = number(binder->arena, 0, node_span(node));
        for (size_t i = 0; i < step->muster->figures.count; i++) {
            step->value = add(binder->arena, step->value, step->muster->figures.items[i]);
        }
        make_room(binder, step->muster);
    }
}

void lose_bind(Binder *binder, const Node *node, Step *step) {
    Arena *arena = binder->arena;
    const Text from = node_value(node, "from");
    step->muster = require_muster(binder, from);
    binder->depth += 3;
    step->losses = bind_text(binder, node_value(node, "figures"), (Setting){SEES_VARIABLES});
    binder->depth -= 3;
    binder->depends_on_fault |= !step->losses;
    if (step->muster && step->losses) {
        step->variable = step->muster->variable;
        step->value =
            less(arena, variable(arena, step->variable, from.span),
                 expression_join(arena, EXPR_MAX, step->losses, number(arena, 0, from.span)));
    }
}

/* A copy with `unit` for each EXPR_UNIT. */
static Expr *for_unit(Arena *arena, const Expr *expr, const Expr *unit) {
    Expr *copy = arena_copy(arena, expr->kind == EXPR_UNIT ? unit : expr, sizeof *expr);
    copy->operands = ARENA_ARRAY(arena, Expr *, expr->operand_count);
    for (size_t i = 0; i < expr->operand_count; i++) {
        copy->operands[i] = for_unit(arena, expr->operands[i], unit);
    }
    return copy;
}

/* The last units listed keep their figures longest. */
static void share_out_dice(Arena *arena, Step *step, Span span) {
    const Muster *muster = step->muster;
    const Pool typed = step->pool;
    const Expr **left = ARENA_ARRAY(arena, const Expr *, muster->units.count);
    const Expr *behind = number(arena, 0, span);
    for (size_t i = muster->units.count; i-- > 0;) {
        left[i] = less(arena, variable(arena, muster->variable, span), behind);
        left[i] =
            i > 0 ? expression_join(arena, EXPR_MIN, left[i], muster->figures.items[i]) : left[i];
        behind = add(arena, behind, muster->figures.items[i]);
    }
    step->pool.groups.items = NULL;
    step->pool.groups.count = step->pool.groups.capacity = 0;
    for (size_t i = 0; i < muster->units.count; i++) {
        for (size_t j = 0; j < typed.groups.count; j++) {
            Expr *group = for_unit(arena, typed.groups.items[j], muster->units.items[i]);
            group->operands[0] =
                is_number(group->operands[0], 1)
                    ? arena_copy(arena, left[i], sizeof(Expr))
                    : expression_join(arena, EXPR_MULTIPLY, left[i], group->operands[0]);
            LIST_PUSH(arena, step->pool.groups, group);
            LIST_PUSH(arena, step->pool.bearers, muster->units.items[i]);
        }
    }
}

static void refuse_whole_pool(Binder *binder, const Node *node, const Step *step) {
    bool sums = step->pool.drop.end == END_NONE;
    for (size_t i = 0; i < step->readings.count; i++) {
        const Reading *reading = &step->readings.items[i];
        sums &= reading->kind == READ_SUM && reading->keep.end == END_NONE && !reading->nth;
    }
    if (!sums) {
        report_error(binder->diagnostics, node_attribute(node, "by")->name_span,
                     "a roll by a muster can only add up or count its dice");
        report_hint(binder->diagnostics, "to keep, drop or match them, roll dice=\"left(%s) d6\"",
                    step->muster->id);
    }
}

void muster_roll_bind(Binder *binder, const Node *node, Step *step) {
    const Text by = node_value(node, "by");
    binder->rolling = step->muster = require_muster(binder, by);
    if (!step->muster) {
        return;
    }
    roll_bind(binder, node, step);
    readings_bind(binder, node, step);
    binder->rolling = NULL;
    refuse_whole_pool(binder, node, step);
    for (size_t i = 0; i < step->pool.groups.count; i++) {
        const Expr *group = step->pool.groups.items[i];
        step->each_figure =
            i > 0 ? expression_join(binder->arena, EXPR_ADD, step->each_figure, group) : group;
        for (size_t j = 0; j < group->operand_count; j++) {
            if (group->operands[j]->random) {
                report_error(
                    binder->diagnostics, group->operands[j]->span,
                    "in a roll by a muster, a figure's dice cannot themselves be rolled for");
            }
        }
    }
    share_out_dice(binder->arena, step, by.span);
    make_room(binder, step->muster);
}
