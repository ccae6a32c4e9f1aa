/* What an expression can come to. */
#include "rules/check/forecast.h"

enum {
    MOST_WORK = 300000, /* for a rule, in parts of expressions */
    DEEPEST = 100,
    MOST_CASES = 600 /* for a condition */
};

static Possible possible_of(Forecast *forecast, const Expr *expr, size_t depth);

/* Where `variables` has what an expression names, or NULL. */
static Possible *place_of(const Forecast *forecast, const Expr *expr) {
    if (expr->kind == EXPR_VARIABLE) {
        return &forecast->variables[expr->variable];
    }
    if (expr->kind == EXPR_FIELD || expr->kind == EXPR_RESULT) {
        return forecast_field(forecast, expr->kind == EXPR_FIELD ? expr->field : FIELD_COUNT);
    }
    return NULL;
}

static Possible opened(const Forecast *forecast, Possible set) {
    const bool numbers = set.count > 0 && !set.items[set.count - 1].words;
    return numbers ? possible_between(forecast->scratch, INT64_MIN, INT64_MAX)
                   : possible_anything(forecast->scratch);
}

static Possible unless_a_switch(const Forecast *forecast, Possible set) {
    const bool is_switch = !forecast->as_it_stands && possible_is_single(set);
    return set.count == 0 || is_switch ? opened(forecast, set) : set;
}

static Possible *remembered(const Forecast *forecast, const void *thing, bool *is_new) {
    void **slot = hash_slot(forecast->known, &thing, sizeof thing);
    *is_new = !*slot;
    if (*is_new) {
        *slot = ARENA_NEW(forecast->arena, Possible);
    }
    return *slot;
}

static Possible faces_of(Forecast *forecast, const Expr *dice, size_t depth) {
    const Die *die = dice->die;
    if (dice->named) {
        return possible_anything(forecast->scratch);
    }
    if (!die) {
        const Stretch sides = possible_numbers(possible_of(forecast, dice->operands[1], depth));
        return possible_between(forecast->scratch, 1, sides.high > 1 ? sides.high : 1);
    }
    if (die->node && die->node->replaces) {
        return possible_anything(forecast->scratch);
    }
    bool is_new = false;
    Possible *faces = remembered(forecast, die, &is_new);
    for (size_t i = 0; is_new && i < die->faces.count; i++) {
        possible_add(forecast->arena, faces, die->faces.items[i]);
    }
    *faces = is_new ? possible_tidy(*faces) : *faces;
    return *faces;
}

static Possible cells_of(Forecast *forecast, const Expr *lookup, size_t depth) {
    const Table *table = lookup->table;
    const Expr *last = lookup->operands[lookup->operand_count - 1];
    const bool named = last->kind == EXPR_VALUE;
    if (table->node->replaces || (named && lookup->operands[0]->kind == EXPR_VALUE)) {
        return possible_anything(forecast->scratch);
    }
    size_t column = 0;
    const bool one_column =
        named && !last->named && axis_find(&table->columns, last->value, &column);
    bool is_new = false;
    Possible *cells = remembered(
        forecast, one_column ? (const void *)&table->columns.keys[column] : table, &is_new);
    const size_t stride = one_column ? table->columns.count : 1;
    for (size_t i = column; is_new && i < table->rows.count * table->columns.count; i += stride) {
        const Cell *cell = &table->cells[i];
        if (cell->kind == CELL_VALUE) {
            possible_add(forecast->arena, cells, cell->value);
        } else if (cell->kind == CELL_DICE) {
            possible_add_all(forecast->arena, cells, possible_of(forecast, cell->dice, depth));
        }
    }
    *cells = is_new ? possible_tidy(*cells) : *cells;
    return unless_a_switch(forecast, *cells);
}

static Possible logic_of(Forecast *forecast, const Expr *expr, size_t depth) {
    const Truth decisive = expr->kind == EXPR_AND ? CAN_FAIL : CAN_HOLD;
    const Truth a = possible_truth(possible_of(forecast, expr->operands[0], depth));
    const Truth b = possible_truth(possible_of(forecast, expr->operands[1], depth));
    const Truth otherwise = a == b ? a : CAN_DO_BOTH;
    return possible_of_truth(forecast->scratch,
                             a == decisive || b == decisive ? decisive : otherwise);
}

static Possible membership_of(Forecast *forecast, const Expr *expr, size_t depth) {
    const Possible sought = possible_of(forecast, expr->operands[0], depth);
    Truth truth = CAN_FAIL;
    for (size_t i = 1; i < expr->operand_count && truth != CAN_HOLD; i++) {
        const Truth equal =
            possible_truth(possible_binary(forecast->scratch, EXPR_EQUAL, sought,
                                           possible_of(forecast, expr->operands[i], depth)));
        truth = equal == CAN_FAIL ? truth : equal;
    }
    return possible_of_truth(forecast->scratch, truth);
}

static Possible operation_of(Forecast *forecast, const Expr *expr, size_t depth) {
    Possible left = possible_of(forecast, expr->operands[0], depth);
    if (expr->kind < EXPR_EQUAL) {
        return possible_unary(forecast->scratch, expr->kind, left);
    }
    for (size_t i = 1; i < expr->operand_count; i++) {
        left = possible_binary(forecast->scratch, expr->kind, left,
                               possible_of(forecast, expr->operands[i], depth));
    }
    return left;
}

static Possible possible_of(Forecast *forecast, const Expr *expr, size_t depth) {
    Arena *arena = forecast->scratch;
    if (++forecast->work > MOST_WORK || ++depth > DEEPEST || expr->named) {
        return possible_anything(arena);
    }
    const Possible *named = place_of(forecast, expr);
    if (named) {
        return *named;
    }
    Possible found = {0};
    switch (expr->kind) {
    case EXPR_VALUE:
        possible_add(arena, &found, expr->value);
        return found;
    case EXPR_LEFT:
        return possible_between(arena, 0, INT64_MAX);
    case EXPR_DICE:
        found = faces_of(forecast, expr, depth);
        return possible_total(arena, possible_of(forecast, expr->operands[0], depth), found);
    case EXPR_ROLL:
        return forecast_roll(forecast, expr, false);
    case EXPR_UNIT:
    case EXPR_STATISTIC:
    case EXPR_RATIO:
        return possible_anything(arena);
    case EXPR_LOOKUP:
        return cells_of(forecast, expr, depth);
    case EXPR_CALL:
        named = hash_get(forecast->known, &expr->rule, sizeof expr->rule);
        return unless_a_switch(forecast, named && !expr->rule->node->replaces ? *named : found);
    case EXPR_AND:
    case EXPR_OR:
        return logic_of(forecast, expr, depth);
    case EXPR_IN:
        return membership_of(forecast, expr, depth);
    default:
        return operation_of(forecast, expr, depth);
    }
}

/* A variable or field that an expression reads, and what it held before cases were taken. */
typedef struct {
    Possible *place;
    Possible before;
} Mention;

typedef LIST(Mention) Mentions;

/* Lists what `expr` reads, and lets each switch among them be anything. */
static void open_mentions(Forecast *forecast, const Expr *expr, size_t depth, Mentions *mentions) {
    Possible *place = place_of(forecast, expr);
    if (place) {
        LIST_PUSH(forecast->scratch, *mentions, (Mention){place, *place});
        *place = forecast->opens_all ? opened(forecast, *place) : unless_a_switch(forecast, *place);
    }
    for (size_t i = 0; i < expr->operand_count && depth < DEEPEST; i++) {
        open_mentions(forecast, expr->operands[i], depth + 1, mentions);
    }
}

static void close_mentions(Mentions mentions) {
    for (size_t i = mentions.count; i-- > 0;) {
        *mentions.items[i].place = mentions.items[i].before;
    }
}

Possible forecast_of(Forecast *forecast, const Expr *expr) {
    Mentions mentions = {0};
    open_mentions(forecast, expr, 0, &mentions);
    const Possible found = possible_of(forecast, expr, 0);
    close_mentions(mentions);
    return found;
}

Possible forecast_faces(Forecast *forecast, const Expr *dice) {
    Mentions mentions = {0};
    open_mentions(forecast, dice, 0, &mentions);
    const Possible found = faces_of(forecast, dice, 0);
    close_mentions(mentions);
    return found;
}

/* Of those with more than one value, the one whose numbers spread furthest; or NULL. */
static Possible *widest(Mentions mentions) {
    Possible *found = NULL;
    uint64_t furthest = 0;
    for (size_t i = 0; i < mentions.count; i++) {
        Possible *place = mentions.items[i].place;
        const Stretch numbers = possible_numbers(*place);
        const uint64_t spread = (uint64_t)numbers.high - (uint64_t)numbers.low;
        if (!possible_is_single(*place) && (!found || spread > furthest)) {
            found = place;
            furthest = spread;
        }
    }
    return found;
}

static Truth truth_by_cases(Forecast *forecast, const Expr *expr, Mentions mentions,
                            size_t *cases) {
    const Truth truth = possible_truth(possible_of(forecast, expr, 0));
    Possible *place = truth == CAN_DO_BOTH ? widest(mentions) : NULL;
    if (!place || ++*cases > MOST_CASES || forecast->work > MOST_WORK) {
        return truth;
    }
    const Possible whole = *place;
    Possible halves[2];
    possible_halve(forecast->scratch, whole, halves);
    *place = halves[0];
    Truth found = truth_by_cases(forecast, expr, mentions, cases);
    *place = halves[1];
    if (found != CAN_DO_BOTH && truth_by_cases(forecast, expr, mentions, cases) != found) {
        found = CAN_DO_BOTH;
    }
    *place = whole;
    return found;
}

Truth forecast_truth(Forecast *forecast, const Expr *expr) {
    if (forecast->work > MOST_WORK) {
        return CAN_DO_BOTH;
    }
    Mentions mentions = {0};
    open_mentions(forecast, expr, 0, &mentions);
    const Truth truth = truth_by_cases(forecast, expr, mentions, &(size_t){0});
    close_mentions(mentions);
    return truth;
}
