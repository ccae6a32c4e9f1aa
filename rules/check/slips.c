/* Warns of what is well formed, but cannot mean what it says. */
#include "rules/check/slips.h"

#include <inttypes.h>

#include "rules/check/check.h"
#include "rules/check/checker.h"
#include "rules/model/ratio_headings.h"

enum {
    DEEPEST = 100,    /* in an expression */
    DEEPEST_CALL = 50 /* past it, nothing is known of a callee */
};

static bool is_order(const Expr *expr) {
    return expr->kind >= EXPR_ABOVE && expr->kind <= EXPR_AT_MOST;
}

static bool reads_only_inputs(const Rule *rule, const Expr *expr) {
    bool only = !expr->random && expr->kind != EXPR_FIELD && expr->kind != EXPR_RESULT &&
                (expr->kind != EXPR_VARIABLE || expr->variable < rule->inputs.count);
    for (size_t i = 0; i < expr->operand_count && only; i++) {
        only = reads_only_inputs(rule, expr->operands[i]);
    }
    return only;
}

static bool guards_last_result(Surroundings at, const Expr *expr) {
    const Steps steps = at.forecast->rule->steps;
    const Step *last = &steps.items[steps.count - 1];
    return at.step == last && last->kind == STEP_RESULT && last->guard &&
           expr->span.offset - last->guard->span.offset < last->guard->span.length;
}

static bool asks_for_none(const Expr *expr) {
    return is_comparison(expr) && expr->kind != EXPR_IN && is_number(expr->operands[1]) &&
           expr->operands[1]->value.number == (expr->kind == EXPR_BELOW);
}

/* Whether a test that always comes out one way is only caution: a bound that every input passes;
 * a test for none of an input, as in `figures is 0`; or a bound on the last result, which has to
 * take all that is left. */
static bool is_caution(Surroundings at, const Expr *expr, Truth truth) {
    Forecast *forecast = at.forecast;
    const bool is_passed = truth == CAN_HOLD && (is_order(expr) || is_joint(expr));
    if (!((is_passed || asks_for_none(expr)) && reads_only_inputs(forecast->rule, expr)) &&
        !(is_passed && at.step && guards_last_result(at, expr))) {
        return false;
    }
    forecast->opens_all = true;
    const bool could_vary = forecast_truth(forecast, expr) == CAN_DO_BOTH;
    forecast->opens_all = false;
    return could_vary;
}

/* Each of these that returns a bool says whether it warned. */

static bool check_condition(Surroundings at, const Expr *expr) {
    const Truth truth = forecast_truth(at.forecast, expr);
    /* One end of a range may well be the end of the die: `die at least 1 and die at most 3`. */
    const bool harmless = is_joint(at.parent) &&
                          (is_order(expr) || expr->kind == at.parent->kind) &&
                          truth == (at.parent->kind == EXPR_AND ? CAN_HOLD : CAN_FAIL);
    /* The answer itself tells of a `given` that never holds. */
    const bool is_told = !at.step && !at.parent && truth == CAN_FAIL;
    if (truth == CAN_DO_BOTH || harmless || is_told || is_caution(at, expr, truth)) {
        return false;
    }
    report_warning(at.diagnostics, expr->span, "this %s is always %s",
                   is_joint(at.parent) ? "part of the condition" : "condition",
                   truth == CAN_HOLD ? "true" : "false");
    advise_on_condition(at, expr, truth);
    return true;
}

/* `die is 4-6` */
static bool check_ranges(Surroundings at, const Expr *comparison) {
    for (size_t i = 1; i < comparison->operand_count; i++) {
        const Expr *range = comparison->operands[i];
        if (range->kind != EXPR_SUBTRACT || range->bracketed || !is_number(range->operands[0]) ||
            !is_number(range->operands[1])) {
            continue;
        }
        const Expr *low = range->operands[0];
        const Expr *high = range->operands[1];
        const bool spaced = high->span.offset - low->span.offset - low->span.length > 1;
        if (low->value.number < 0 || low->value.number >= high->value.number) {
            continue;
        }
        if (!check_condition(at, comparison)) {
            if (spaced) {
                continue;
            }
            report_warning(at.diagnostics, range->span, "this is a subtraction, and not a range");
            advise_on_range(at, comparison, range);
        }
        return true;
    }
    return false;
}

/* `die is 6 or 7`. A range, whose numbers share a span, may run past the end of the die. */
static bool check_candidates(Surroundings at, const Expr *test) {
    const Expr *subject = test->operands[0];
    if (reads_only_inputs(at.forecast->rule, subject)) {
        return false;
    }
    const Possible values = forecast_of(at.forecast, subject);
    for (size_t i = 1; i < test->operand_count; i++) {
        const Expr *candidate = test->operands[i];
        const bool in_range = candidate->span.length == test->span.length ||
                              candidate->span.offset == test->operands[i - 1]->span.offset ||
                              (i + 1 < test->operand_count &&
                               candidate->span.offset == test->operands[i + 1]->span.offset);
        if (is_fixed(candidate) && !in_range && !possible_has(values, candidate->value)) {
            report_warning(at.diagnostics, candidate->span, "this value never comes up");
            advise_on_values(at, subject);
            return true;
        }
    }
    return false;
}

static bool check_division(Surroundings at, const Expr *division) {
    const Expr *top = division->operands[0];
    const Expr *bottom = division->operands[1];
    if (forecast_truth(at.forecast, division) == CAN_FAIL) {
        report_warning(at.diagnostics, division->span, "this division is always 0");
    } else if (at.parent && at.parent->kind == EXPR_MULTIPLY && is_number(top) &&
               is_number(bottom) && bottom->value.number > 1 &&
               top->value.number % bottom->value.number != 0) {
        report_warning(at.diagnostics, division->span,
                       "this fraction is rounded down before it multiplies");
    } else {
        return false;
    }
    advise_on_division(at, division);
    return true;
}

/* The number in `min(x, 6)` or `max(1, x)`, and the other operand. */
static const Expr *split_limit(const Expr *expr, const Expr **other) {
    for (size_t i = 0; i < 2 && expr->kind >= EXPR_MIN && expr->operand_count == 2; i++) {
        if (is_number(expr->operands[i]) && !is_number(expr->operands[1 - i])) {
            *other = expr->operands[1 - i];
            return expr->operands[i];
        }
    }
    return NULL;
}

static bool check_extreme(Surroundings at, const Expr *expr) {
    if (expr->operand_count == 1 && expr->operands[0]->kind == EXPR_DICE) {
        report_warning(at.diagnostics, expr->span, "this is the total of the dice");
        report_hint(at.diagnostics, "for the %s die, write '%s%s'",
                    expr->kind == EXPR_MIN ? "lowest" : "highest",
                    expr->operands[0]->name.string || expr->operands[0]->named
                        ? "3d6"
                        : expression_text(at.forecast->scratch, expr->operands[0]),
                    expr->kind == EXPR_MIN ? "kl1" : "kh1");
        return true;
    }
    const Expr *inner = NULL;
    const Expr *held = NULL;
    const Expr *outer_limit = split_limit(expr, &inner);
    const Expr *inner_limit =
        outer_limit && inner->kind != expr->kind ? split_limit(inner, &held) : NULL;
    if (!inner_limit) {
        return false;
    }
    const int64_t most = (expr->kind == EXPR_MIN ? outer_limit : inner_limit)->value.number;
    const int64_t least = (expr->kind == EXPR_MIN ? inner_limit : outer_limit)->value.number;
    if (least > most) {
        report_warning(at.diagnostics, expr->span, "these limits cross, so this is always %" PRId64,
                       outer_limit->value.number);
        report_hint(at.diagnostics,
                    "min sets the upper one: min(%" PRId64 ", max(%" PRId64 ", %s))", least, most,
                    expression_text(at.forecast->scratch, held));
    }
    return least > most;
}

static void check_sides(Surroundings at, const Expr *sides) {
    int64_t digits = is_number(sides) && !sides->bracketed ? sides->value.number : 0;
    const bool many = digits > 666;
    while (digits % 10 == 6) {
        digits /= 10;
    }
    if (many && digits == 0) {
        report_warning(at.diagnostics, sides->span, "this die has %" PRId64 " sides",
                       sides->value.number);
        report_hint(at.diagnostics,
                    "only d66 and d666 are read as digits: for four, write 10 * d666 + d6; or, if "
                    "that is meant, write d(%" PRId64 ")",
                    sides->value.number);
    }
}

static bool can_match(Possible values, const Key *key) {
    for (size_t i = 0; i < values.count && key->kind == KEY_NUMBERS; i++) {
        const Stretch stretch = values.items[i];
        if (!stretch.words && stretch.low <= key->high && key->low <= stretch.high) {
            return true;
        }
    }
    return key->kind == KEY_WORD && possible_has(values, key->word);
}

/* A rule of the file that reads by `2:1` makes it a key and a label again, as it always was. */
static void check_ratios(Surroundings at, const Expr *key, const Axis *axis) {
    const Rule *rule = at.forecast->rule;
    const Key *read = NULL;
    Possible values = {0};
    for (size_t i = 0; axis->has_former && !axis->by_ratio && i < axis->count && !read; i++) {
        const Key *former = axis->keys[i].former;
        values = former && values.count == 0 ? forecast_of(at.forecast, key) : values;
        read = former && can_match(values, former) ? former : NULL;
    }
    if (!read) {
        return;
    }
    report_warning(at.diagnostics, read->text.span,
                   "a look-up reads '%s' as the key %s with the label '%s'", read->text.string,
                   read->key, read->label);
    report_hint(at.diagnostics,
                "if that is meant, put a space after each such colon: '%s: %s'; for a ratio or a "
                "time, put a key before it: '%s: %s'",
                read->key, read->label, read->key, read->text.string);
    if (axis_has_ratios(axis)) {
        report_hint(at.diagnostics, "to read these as odds, look up ratio(attack, defence)");
    }
    const bool is_own = at.step && rule->index < rule->scenario->rules.count;
    for (size_t i = 0; is_own && i < axis->count; i++) {
        const Key heading = axis->keys[i];
        if (heading.former) {
            axis->keys[i] = *heading.former;
            axis->keys[i].attack = heading.attack;
            axis->keys[i].defence = heading.defence;
            axis->keys[i].ratio = heading.ratio;
        }
    }
}

/* The smallest part at fault is the one that is told of. */
static bool check_part(Surroundings at, const Expr *expr, bool is_condition, size_t depth) {
    if (expr->named) {
        return false;
    }
    const bool is_logic = is_joint(expr) || expr->kind == EXPR_NOT;
    Surroundings within = at;
    within.parent = expr;
    bool warned = false;
    for (size_t i = 0; i < expr->operand_count && depth < DEEPEST; i++) {
        const Expr *operand = expr->operands[i];
        /* The parts of `4..6` and of `x is not 1 or 2` were never typed. */
        if (!is_logic || operand->span.length != expr->span.length) {
            warned |= check_part(within, operand, is_logic, depth + 1);
        }
        if (expr->table) {
            const Axis *axis = i == 0 ? &expr->table->rows : &expr->table->columns;
            check_ratios(at, operand, axis);
            check_split_heading(at, operand, axis);
        }
    }
    if ((expr->kind == EXPR_DICE || expr->kind == EXPR_ROLL) && !expr->die) {
        check_sides(at, expr->operands[1]);
        check_dice_count(at, expr);
    }
    if (expr->kind == EXPR_ROLL) {
        forecast_roll(at.forecast, expr, true);
    }
    return warned || (is_comparison(expr) && check_ranges(at, expr)) ||
           (expr->kind == EXPR_DIVIDE && check_division(at, expr)) ||
           (expr->kind >= EXPR_MIN && check_extreme(at, expr)) ||
           ((is_condition || is_logic || is_comparison(expr)) && check_condition(at, expr)) ||
           (expr->kind == EXPR_IN && check_candidates(at, expr)) ||
           (is_joint(expr) && check_second_roll(at, expr));
}

static bool reads_field(const Expr *expr) {
    bool reads = expr->kind == EXPR_FIELD;
    for (size_t i = 0; i < expr->operand_count && !reads; i++) {
        reads = reads_field(expr->operands[i]);
    }
    return reads;
}

/* `each="1"` is the way to count dice, where luck settles how many there are. */
static bool counts_the_pool(const Step *step, const Expr *each) {
    bool by_luck = step->pool.explode || step->pool.kept || step->muster ||
                   (step->cards && step->cards->random);
    for (size_t i = 0; i < step->pool.groups.count; i++) {
        by_luck |= step->pool.groups.items[i]->operands[0]->random;
    }
    return by_luck && is_number(each) && each->value.number == 1;
}

static bool is_plain_sum(const Expr *expr) {
    bool plain = is_fixed(expr) || expr->kind >= EXPR_AND;
    for (size_t i = 0; i < expr->operand_count && plain; i++) {
        plain = is_plain_sum(expr->operands[i]);
    }
    return plain;
}

static void visit_plain_sum(Forecast *forecast, const Step *step, const Expr *expr, ExprRole role) {
    if (role == ROLE_VALUE && is_plain_sum(expr)) {
        check_part((Surroundings){forecast, forecast->context, step}, expr, false, 0);
    }
}

void check_plain_sums(Arena *arena, const Rule *rule, Diagnostics *diagnostics) {
    Arena *own = arena_child(arena);
    forecast_run(&(Forecast){own, &(Hash){.arena = own}, rule, visit_plain_sum, diagnostics});
    arena_clear(own);
}

static void visit(Forecast *forecast, const Step *step, const Expr *expr, ExprRole role) {
    const Surroundings at = {forecast, forecast->context, step};
    if (role == ROLE_VALUE && is_plain_sum(expr)) {
        return;
    }
    if (role < ROLE_DIE_TEST || reads_field(expr)) {
        if (!check_part(at, expr, role == ROLE_CONDITION || role == ROLE_DIE_TEST, 0) &&
            expr == step->pool.explode) {
            check_explosion(at);
        }
    } else if (role != ROLE_EACH || !counts_the_pool(step, expr)) {
        const char *thing = step->kind == STEP_ROLL ? "die" : "card";
        report_warning(at.diagnostics, expr->span,
                       "this never looks at the %s, so it is the same for every %s", thing, thing);
        advise_on_blind_test(at, expr, role);
    }
}

/* Callees come first, so that their results are known. */
static void search(Forecast forecast, Hash *begun, size_t depth) {
    const Rule *rule = forecast.rule;
    if (rule->broken || hash_get(begun, &rule, sizeof rule)) {
        return;
    }
    *hash_slot(begun, &rule, sizeof rule) = begun;
    for (size_t i = 0; i < rule->callees.count && depth < DEEPEST_CALL; i++) {
        Forecast callee = forecast;
        callee.rule = rule->callees.items[i];
        search(callee, begun, depth + 1);
    }
    forecast_run(&forecast);
    arena_clear(forecast.scratch);
}

void slips_find_all(Arena *arena, const Scenario *scenario, Diagnostics *diagnostics) {
    Arena *own = arena_child(arena);
    Hash known = {.arena = own};
    Hash begun = {.arena = own};
    for (size_t i = 0; i < scenario->rules.count; i++) {
        search((Forecast){own, &known, scenario->rules.items[i], visit, diagnostics}, &begun, 0);
        check_second_rolls(own, scenario->rules.items[i]->steps, diagnostics);
    }
    arena_clear(own);
}

/* Finds what the callees can give, and says nothing of them. */
static Forecast open_question(Arena *arena, const Rule *rule) {
    Hash *known = ARENA_NEW(arena, Hash);
    Hash begun = {.arena = arena};
    known->arena = arena;
    for (size_t i = 0; i < rule->callees.count; i++) {
        search((Forecast){arena, known, rule->callees.items[i]}, &begun, 0);
    }
    return (Forecast){arena, known, rule};
}

/* Of an expression that is worked out as a rule ends. */
static void check_ending(Arena *arena, const Rule *rule, const Expr *expr, bool is_condition,
                         Diagnostics *diagnostics) {
    Arena *own = arena_child(arena);
    Forecast forecast = open_question(own, rule);
    forecast.keeps_all = true; /* it may end at any step */
    forecast_run(&forecast);
    check_part((Surroundings){&forecast, diagnostics}, expr, is_condition, 0);
    arena_clear(own);
}

void slips_find_in_question(Arena *arena, const Rule *rule, Diagnostics *diagnostics) {
    if (rule->of) {
        check_ending(arena, rule, rule->of, false, diagnostics);
        return;
    }
    Arena *own = arena_child(arena);
    Forecast forecast = open_question(own, rule);
    forecast.visit = visit;
    forecast.context = diagnostics;
    forecast_run(&forecast);
    arena_clear(own);
}

void slips_find_in_given(Arena *arena, const Rule *rule, const Expr *given,
                         Diagnostics *diagnostics) {
    if (!rule->broken) {
        check_ending(arena, rule, given, true, diagnostics);
    }
}
