#include "generator/resolve/rules/expression_shapes.h"

#include "rules/base/text.h"
#include "rules/model/fighters.h"

bool shape_is_figure(const Expr *expr) {
    return expr->kind == EXPR_VALUE && !expr->named && !value_is_word(expr->value);
}

bool shape_is_number(const Expr *expr, int64_t number) {
    return shape_is_figure(expr) && expr->value.number == number;
}

bool shape_is_small(const Expr *expr) {
    return shape_is_figure(expr) && expr->value.number > INT32_MIN &&
           expr->value.number < INT32_MAX;
}

bool shape_is_variable(const Expr *expr, size_t variable) {
    return expr->kind == EXPR_VARIABLE && expr->variable == variable;
}

bool shape_is_comparison(const Expr *expr) {
    return expr->kind == EXPR_IN || (expr->kind >= EXPR_EQUAL && expr->kind <= EXPR_AT_MOST);
}

bool shape_is_test(const Expr *expr) {
    return shape_is_comparison(expr) || expr->kind == EXPR_AND || expr->kind == EXPR_OR ||
           expr->kind == EXPR_NOT ||
           (expr->kind == EXPR_STATISTIC &&
            (expr->statistic->kind == STATISTIC_HAS || expr->statistic->kind == STATISTIC_SAYS));
}

bool shape_split_number(const Expr *expr, const Expr **number, const Expr **other) {
    for (size_t i = 0; i < 2 && expr->operand_count == 2; i++) {
        if (expr->operands[i]->kind == EXPR_VALUE) {
            *number = expr->operands[i];
            *other = expr->operands[1 - i];
            return true;
        }
    }
    return false;
}

bool shape_is_sum(const Expr *expr) {
    return !expr->named && (expr->kind == EXPR_ADD || expr->kind == EXPR_SUBTRACT);
}

bool shape_is_conditional(const Expr *expr) {
    return shape_is_test(expr) ||
           (expr->kind == EXPR_MULTIPLY &&
            (shape_is_test(expr->operands[0]) || shape_is_test(expr->operands[1])));
}

bool shape_is_extreme(const Expr *expr) {
    return (expr->kind == EXPR_MIN || expr->kind == EXPR_MAX) && expr->operand_count > 1;
}

bool shape_is_open_ended(const Expr *expr) {
    const Expr *number = NULL;
    const Expr *other = NULL;
    return (shape_is_extreme(expr) && !shape_split_number(expr, &number, &other)) ||
           expr->kind == EXPR_MOD ||
           (expr->kind == EXPR_ABS && expr->operands[0]->kind == EXPR_SUBTRACT);
}

ExprKind shape_opposite(ExprKind kind) {
    static const ExprKind pairs[] = {EXPR_EQUAL,   EXPR_UNEQUAL, EXPR_ABOVE,
                                     EXPR_AT_MOST, EXPR_BELOW,   EXPR_AT_LEAST};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (pairs[i] == kind) {
            return pairs[i ^ 1U];
        }
    }
    return kind;
}

bool shape_holds(const Expr *expr, ExprKind kind) {
    bool holds = expr->kind == kind;
    for (size_t i = 0; !holds && i < expr->operand_count; i++) {
        holds = shape_holds(expr->operands[i], kind);
    }
    return holds;
}

bool shape_has_test(const Expr *expr) {
    bool has = shape_is_test(expr);
    for (size_t i = 0; !has && i < expr->operand_count; i++) {
        has = shape_has_test(expr->operands[i]);
    }
    return has;
}

static bool is_one_die(const Expr *expr) {
    return expr->kind == EXPR_DICE && shape_is_number(expr->operands[0], 1);
}

static bool has_only_dice(const Expr *expr, bool lone) {
    bool only = expr->kind == EXPR_STATISTIC && expr->random;
    for (size_t i = 0; only && i < expr->statistic->table.rows.count; i++) {
        const Cell *cell = &expr->statistic->table.cells[i];
        only = cell->kind == CELL_DICE ? !lone || is_one_die(cell->dice) : cell->kind == CELL_TEXT;
    }
    return only;
}

bool shape_is_dice_statistic(const Expr *expr) {
    return has_only_dice(expr, false);
}

bool shape_is_lone_die(const Expr *expr) {
    return is_one_die(expr) || has_only_dice(expr, true);
}

bool shape_is_rolled(const Expr *expr) {
    if (!expr->random || shape_is_conditional(expr)) {
        return false;
    }
    switch (expr->named ? EXPR_DICE : expr->kind) {
    case EXPR_DICE:
    case EXPR_ROLL:
    case EXPR_CALL:
    case EXPR_LOOKUP:
        return true;
    case EXPR_STATISTIC:
        return shape_is_dice_statistic(expr) && expr->statistic->kind == STATISTIC_VALUE;
    case EXPR_ADD:
    case EXPR_SUBTRACT:
    case EXPR_MULTIPLY:
    case EXPR_MIN:
    case EXPR_MAX:
        return expr->operand_count == 2 &&
               (shape_is_rolled(expr->operands[0]) || shape_is_rolled(expr->operands[1]));
    case EXPR_DIVIDE:
    case EXPR_DIVIDE_UP:
        return shape_is_rolled(expr->operands[0]);
    default:
        return false;
    }
}

static bool same_statistic(const StatQuery *a, const StatQuery *b) {
    return a == b || (a && b && a->kind == b->kind && text_equal(a->name, b->name) &&
                      (a->word == b->word || text_equal(a->word, b->word)));
}

bool shape_same(const Expr *a, const Expr *b) {
    bool same = !a->random && a->kind == b->kind && a->operand_count == b->operand_count &&
                value_equal(a->value, b->value) && a->variable == b->variable &&
                a->deck == b->deck && a->field == b->field && a->table == b->table &&
                same_statistic(a->statistic, b->statistic) && a->axis == b->axis;
    for (size_t i = 0; same && i < a->operand_count; i++) {
        same = shape_same(a->operands[i], b->operands[i]);
    }
    return same;
}

size_t shape_mentions(const Expr *expr, size_t variable) {
    size_t count = shape_is_variable(expr, variable);
    for (size_t i = 0; i < expr->operand_count; i++) {
        count += shape_mentions(expr->operands[i], variable);
    }
    return count;
}

Expr *shape_with_operand(Arena *arena, const Expr *whole, size_t index, const Expr *part) {
    Expr *copy = ARENA_NEW(arena, Expr);
    *copy = *whole;
    copy->random = whole->random || part->random;
    copy->operands = ARENA_ARRAY(arena, Expr *, whole->operand_count);
    for (size_t i = 0; i < whole->operand_count; i++) {
        copy->operands[i] = i == index ? ARENA_NEW(arena, Expr) : whole->operands[i];
    }
    *copy->operands[index] = *part;
    return copy;
}

Expr *shape_pair(Arena *arena, ExprKind kind, const Expr *left, const Expr *right) {
    Expr *none[2] = {NULL, NULL};
    const Expr both = {.kind = kind, .span = left->span, .operands = none, .operand_count = 2};
    return shape_with_operand(arena, shape_with_operand(arena, &both, 0, left), 1, right);
}

static void gather_addends(Arena *arena, const Expr *expr, bool negative, Addends *addends) {
    if (shape_is_sum(expr)) {
        gather_addends(arena, expr->operands[0], negative, addends);
        gather_addends(arena, expr->operands[1], negative != (expr->kind == EXPR_SUBTRACT),
                       addends);
    } else if (expr->kind == EXPR_NEGATE && !expr->named) {
        gather_addends(arena, expr->operands[0], !negative, addends);
    } else if (!shape_is_number(expr, 0)) {
        LIST_PUSH(arena, *addends, (Addend){expr, negative});
    }
}

Addends shape_addends(Arena *arena, const Expr *expr) {
    Addends addends = {0};
    gather_addends(arena, expr, false, &addends);
    return addends;
}

const Expr *shape_with_addends(Arena *arena, const Expr *first, Addends others) {
    for (size_t i = 0; i < others.count; i++) {
        first = shape_pair(arena, others.items[i].negative ? EXPR_SUBTRACT : EXPR_ADD, first,
                           others.items[i].expr);
    }
    return first;
}

bool shape_is_change(Arena *arena, const Expr *value, size_t variable, Addends *others) {
    const Addends all = shape_addends(arena, value);
    *others = (Addends){0};
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i].negative || !shape_is_variable(all.items[i].expr, variable)) {
            LIST_PUSH(arena, *others, all.items[i]);
        }
    }
    return others->count > 0 && others->count < all.count && shape_mentions(value, variable) == 1;
}

const Expr *shape_adjusted(const Expr *side) {
    if (side->kind == EXPR_VARIABLE) {
        return side->muster ? NULL : side;
    }
    if (side->random || side->named || shape_is_conditional(side) || side->operand_count != 2 ||
        side->kind < EXPR_ADD) {
        return NULL;
    }
    const Expr *first = shape_adjusted(side->operands[0]);
    const bool commutes = side->kind == EXPR_MULTIPLY || side->kind == EXPR_ADD;
    return first || !commutes ? first : shape_adjusted(side->operands[1]);
}

bool shape_is_either(const Expr *expr, EitherNumber *either) {
    const Expr *base = NULL;
    const Expr *term = NULL;
    const Expr *amount = NULL;
    if (!shape_is_sum(expr) || expr->random || !shape_split_number(expr, &base, &term) ||
        !shape_is_small(base) || (expr->kind == EXPR_SUBTRACT && base != expr->operands[0])) {
        return false;
    }
    if (term->kind == EXPR_MULTIPLY) {
        shape_split_number(term, &amount, &term);
    }
    if (!shape_is_test(term) || (amount && !shape_is_small(amount))) {
        return false;
    }
    const int64_t step = amount ? amount->value.number : 1;
    *either = (EitherNumber){term, base->value.number + (expr->kind == EXPR_ADD ? step : -step),
                             base->value.number};
    return true;
}

bool shape_scores(const Expr *test, Scores *scores) {
    if (!shape_is_comparison(test) || test->kind == EXPR_UNEQUAL) {
        return false;
    }
    const int64_t first = test->operands[1]->value.number;
    for (size_t i = 1; i < test->operand_count; i++) {
        const Expr *bound = test->operands[i];
        if (bound->kind != EXPR_VALUE || value_is_word(bound->value) || first < INT32_MIN ||
            first > INT32_MAX || bound->value.number != first + (int64_t)i - 1) {
            return false;
        }
    }
    *scores = (Scores){first, test->operands[test->operand_count - 1]->value.number};
    if (test->kind == EXPR_ABOVE || test->kind == EXPR_AT_LEAST) {
        *scores = (Scores){first + (test->kind == EXPR_ABOVE), INT64_MAX};
    } else if (test->kind == EXPR_BELOW || test->kind == EXPR_AT_MOST) {
        *scores = (Scores){INT64_MIN, first - (test->kind == EXPR_BELOW)};
    }
    return true;
}
