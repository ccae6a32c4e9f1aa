#include "rules/odds/compile/endless_counts.h"

#include "rules/model/evaluate.h"

/* Numbers as large as this count as unbounded. */
#define FAR ((int64_t)1 << 40)

typedef struct {
    int64_t low, high;
} Bounds;

/* What matters about the value of an expression: all from `threshold` up that are alike modulo
 * `period` come to the same. The term `spared`, if it is a variable, is accounted for elsewhere. */
typedef struct {
    int64_t threshold, period;
    size_t spared;
} Need;

typedef struct {
    bool added_to, rises, falls, counts_passes, read, assigned, loops;
    Need need;
} Use;

typedef struct {
    const Rule *rule;
    Use *uses; /* of each variable, then of `result` in `given` and `of` */
    Hash *enough;
} Survey;

static const Need everything = {FAR, 1, NO_VARIABLE};

static int64_t clamp(int64_t number) {
    return number > FAR ? FAR : number < -FAR ? -FAR : number;
}

static int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static int64_t smaller(int64_t a, int64_t b) {
    return a < b ? a : b;
}

/* What is unbounded stays so. */
static int64_t add_far(int64_t a, int64_t b) {
    if (a >= FAR || b >= FAR) {
        return FAR;
    }
    return clamp(a + b);
}

static Bounds negated(Bounds bounds) {
    return (Bounds){-bounds.high, -bounds.low};
}

static Bounds summed(Bounds a, Bounds b) {
    return (Bounds){-add_far(-a.low, -b.low), add_far(a.high, b.high)};
}

static Bounds widened(Bounds bounds, Value first, uint64_t count) {
    if (value_is_word(first)) {
        return bounds;
    }
    const int64_t low = clamp(first.number);
    const int64_t high = low <= -FAR || count >= FAR ? FAR : add_far(low, (int64_t)count - 1);
    return (Bounds){smaller(bounds.low, low), larger(bounds.high, high)};
}

static Bounds bounds_of(const Survey *survey, const Expr *expr, int depth);

static Bounds bounds_of_extreme(const Survey *survey, const Expr *expr, int depth) {
    int64_t (*const pick)(int64_t, int64_t) = expr->kind == EXPR_MIN ? smaller : larger;
    Bounds bounds = bounds_of(survey, expr->operands[0], depth);
    for (size_t i = 1; i < expr->operand_count; i++) {
        const Bounds other = bounds_of(survey, expr->operands[i], depth);
        bounds = (Bounds){pick(bounds.low, other.low), pick(bounds.high, other.high)};
    }
    return bounds;
}

static Bounds bounds_of_product(Bounds a, Bounds b) {
    int64_t most = 0;
    if (a.low < 0 || b.low < 0 || __builtin_mul_overflow(a.high, b.high, &most)) {
        return (Bounds){-FAR, FAR};
    }
    return (Bounds){0, clamp(most)};
}

static Bounds bounds_of_cells(const Table *table) {
    Bounds bounds = {0, 0};
    for (size_t i = 0; i < table->rows.count; i++) {
        bounds = widened(bounds, table->cells[i].value, 1);
    }
    return table->has_dice ? (Bounds){-FAR, FAR} : bounds;
}

/* Only `depth` levels are looked at, which keeps the whole survey linear. */
static Bounds bounds_of(const Survey *survey, const Expr *expr, int depth) {
    const Bounds unknown = {-FAR, FAR};
    Bounds bounds = {0, 0};
    if (depth-- == 0) {
        return unknown;
    }
    Expr *const *operands = expr->operands;
    switch (expr->kind) {
    case EXPR_VALUE:
        return (Bounds){clamp(expr->value.number), clamp(expr->value.number)};
    case EXPR_VARIABLE:
        if (expr->variable >= survey->rule->inputs.count || survey->uses[expr->variable].assigned) {
            return unknown;
        }
        const ValueSet *values = &survey->rule->inputs.items[expr->variable].values;
        for (size_t i = 0; i < values->ranges.count; i++) {
            bounds = widened(bounds, values->ranges.items[i].first, values->ranges.items[i].count);
        }
        return bounds;
    case EXPR_DICE:
    case EXPR_MULTIPLY:
        if (expr->die && expr->die->digits > 0) {
            const ValueList faces = expr->die->faces;
            return bounds_of_product(bounds_of(survey, operands[0], depth),
                                     (Bounds){0, faces.items[faces.count - 1].number});
        }
        return expr->die ? unknown
                         : bounds_of_product(bounds_of(survey, operands[0], depth),
                                             bounds_of(survey, operands[1], depth));
    case EXPR_STATISTIC:
        return bounds_of_cells(expression_table(expr));
    case EXPR_NEGATE:
        return negated(bounds_of(survey, operands[0], depth));
    case EXPR_ADD:
    case EXPR_SUBTRACT:
        bounds = bounds_of(survey, operands[1], depth);
        return summed(bounds_of(survey, operands[0], depth),
                      expr->kind == EXPR_ADD ? bounds : negated(bounds));
    case EXPR_MIN:
    case EXPR_MAX:
        return bounds_of_extreme(survey, expr, depth);
    default:
        return expr->kind >= EXPR_EQUAL && expr->kind <= EXPR_AT_MOST ? (Bounds){0, 1} : unknown;
    }
}

static Bounds operand_bounds(const Survey *survey, const Expr *expr, size_t operand) {
    return bounds_of(survey, expr->operands[operand], 6);
}

static Need need_from(int64_t threshold) {
    return (Need){threshold, 1, NO_VARIABLE};
}

static Need need_both(Need a, Need b) {
    int64_t common = a.period;
    for (int64_t other = b.period; other != 0;) {
        const int64_t remainder = common % other;
        common = other;
        other = remainder;
    }
    int64_t period = 0;
    if (__builtin_mul_overflow(a.period / common, b.period, &period) || period >= FAR) {
        return everything;
    }
    return (Need){larger(a.threshold, b.threshold), period, NO_VARIABLE};
}

static int64_t axis_threshold(const Axis *axis) {
    int64_t threshold = 0;
    for (size_t i = 0; i < axis->count; i++) {
        const Key *key = &axis->keys[i];
        if (key->kind == KEY_NUMBERS) {
            const int64_t last = key->high == INT64_MAX ? clamp(key->low) : clamp(key->high) + 1;
            threshold = larger(threshold, last);
        }
    }
    return clamp(threshold);
}

/* The greatest that any operand but one can be. Of many, only the first few are looked at. */
static int64_t others_high(const Survey *survey, const Expr *expr, size_t operand) {
    int64_t high = expr->operand_count > 64 ? FAR : -FAR;
    for (size_t i = 0; high < FAR && i < expr->operand_count; i++) {
        high = i == operand ? high : larger(high, operand_bounds(survey, expr, i).high);
    }
    return high;
}

static Need need_of_term(const Survey *survey, const Expr *sum, size_t operand, Need need) {
    if (sum->kind == EXPR_SUBTRACT && operand == 1) {
        return everything;
    }
    if (operand == 1 && counter_is_term(sum->operands[0], need.spared)) {
        need.spared = NO_VARIABLE;
    }
    if (need.threshold > -FAR) {
        const Bounds other = operand_bounds(survey, sum, 1 - operand);
        need.threshold = add_far(need.threshold, sum->kind == EXPR_ADD ? -other.low : other.high);
    }
    return need;
}

static Need need_of_operand(const Survey *survey, const Expr *expr, size_t operand, Need need) {
    const Bounds divisor = expr->kind == EXPR_MOD ? operand_bounds(survey, expr, 1) : (Bounds){0};
    switch (expr->kind) {
    case EXPR_ADD:
    case EXPR_SUBTRACT:
        return need_of_term(survey, expr, operand, need);
    case EXPR_IN:
    case EXPR_EQUAL:
    case EXPR_UNEQUAL:
    case EXPR_ABOVE:
    case EXPR_AT_LEAST:
    case EXPR_BELOW:
    case EXPR_AT_MOST:
        return need_from(add_far(others_high(survey, expr, operand), 1));
    case EXPR_MIN:
        return expr->operand_count > 1 ? need_from(others_high(survey, expr, operand)) : everything;
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_NOT:
        return need_from(1);
    case EXPR_MOD:
        return operand == 0 && divisor.low == divisor.high && divisor.low > 0
                   ? (Need){-FAR, divisor.low, NO_VARIABLE}
                   : everything;
    case EXPR_LOOKUP:
        return need_from(axis_threshold(operand == 0 ? &expr->table->rows : &expr->table->columns));
    default:
        return everything;
    }
}

static void note_enough(const Survey *survey, const void *source, Need need) {
    if (survey->enough && need.threshold < FAR && need.period == 1) {
        *hash_slot(survey->enough, &source, sizeof source) =
            arena_copy(survey->enough->arena, &need.threshold, sizeof need.threshold);
    }
}

static void note_call(const Survey *survey, const Expr *expr, Need need) {
    if (expr->kind == EXPR_CALL || expr->kind == EXPR_ROLL) {
        note_enough(survey, expr, need);
    }
}

static void note_roll(const Survey *survey, const Step *roll) {
    Need need = need_from(0);
    for (size_t i = 0; i < roll->readings.count; i++) {
        const Use *use = &survey->uses[roll->readings.items[i].variable];
        need = need_both(need, use->added_to ? everything : use->need);
    }
    note_enough(survey, roll, need);
}

static void note(const Survey *survey, const Expr *expr, Need need) {
    note_call(survey, expr, need);
    if (expr->kind == EXPR_VARIABLE && expr->variable == need.spared) {
        return;
    }
    if (expr->kind == EXPR_VARIABLE || expr->kind == EXPR_RESULT) {
        Use *use =
            &survey
                 ->uses[expr->kind == EXPR_RESULT ? survey->rule->variables.count : expr->variable];
        use->read = true;
        use->need = need_both(use->need, need);
    }
    for (size_t i = 0; i < expr->operand_count; i++) {
        note(survey, expr->operands[i], need_of_operand(survey, expr, i, need));
    }
}

bool counter_is_term(const Expr *expr, size_t variable) {
    for (; variable != NO_VARIABLE; expr = expr->operands[0]) {
        if (expr->kind != EXPR_ADD && expr->kind != EXPR_SUBTRACT) {
            return expr->kind == EXPR_VARIABLE && expr->variable == variable;
        }
        if (expr->kind == EXPR_ADD && counter_is_term(expr->operands[1], variable)) {
            return true;
        }
    }
    return false;
}

static void find_rises(Survey *survey, const Steps *steps, bool unbounded) {
    for (size_t i = 0; i < steps->count; i++) {
        const Step *step = &steps->items[i];
        const bool endless = step->kind == STEP_REPEAT && !step->times;
        if (step->variable != NO_VARIABLE && step->variable < survey->rule->variables.count) {
            Use *use = &survey->uses[step->variable];
            const bool adds =
                step->kind == STEP_SET && counter_is_term(step->value, step->variable);
            use->assigned = true;
            use->added_to |= adds || step->kind == STEP_REPEAT;
            use->counts_passes |= endless;
            use->loops |= endless || (unbounded && step->kind == STEP_SET);
            use->rises |= endless || (adds && unbounded);
            use->falls |= adds && step->value->kind == EXPR_SUBTRACT &&
                          step->value->operands[0]->kind == EXPR_VARIABLE;
        }
        for (size_t j = 0; j < step->readings.count; j++) {
            survey->uses[step->readings.items[j].variable].assigned = true;
        }
        find_rises(survey, &step->body, unbounded || endless);
        find_rises(survey, &step->otherwise, unbounded);
    }
}

/* The variables that may be open counts. */
typedef struct {
    size_t variables[MOST_OPEN];
    size_t count;
} Opens;

static size_t first_term(const Opens *opens, const Expr *result) {
    for (size_t i = 0; i < opens->count; i++) {
        if (counter_is_term(result, opens->variables[i])) {
            return opens->variables[i];
        }
    }
    return NO_VARIABLE;
}

static void note_steps(Arena *arena, const Survey *survey, StepList steps, const Expr *given,
                       const Opens *opens) {
    const size_t count = survey->rule->variables.count;
    for (size_t i = 0; i <= count; i++) {
        survey->uses[i].read = false;
        survey->uses[i].need = need_from(0);
    }
    if (given) {
        note(survey, given, need_from(1));
    }
    const Expr *of = survey_of(survey->rule);
    if (of) {
        note(survey, of, (Need){FAR, 1, first_term(opens, of)});
    }
    ExprList expressions = {0};
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = steps.items[i];
        expressions.count = 0;
        survey_expressions(arena, step, &expressions);
        for (size_t j = 0; j < expressions.count; j++) {
            const Expr *expr = expressions.items[j];
            Need need = everything;
            if (expr == step->value && step->kind == STEP_RESULT && of && !survey->rule->chooses) {
                need = survey->uses[count].need;
            } else if (expr == step->value && step->kind != STEP_IF) {
                need.spared = step->kind == STEP_SET ? step->variable : first_term(opens, expr);
            } else if (expr == step->value || expr == step->guard || expr == step->while_test ||
                       expr == step->until_test) {
                need = need_from(1);
            }
            note(survey, expr, need);
        }
        if (step->kind == STEP_RESULT && survey->uses[count].read) {
            const Survey of_variables = {survey->rule, survey->uses};
            note(&of_variables, step->value, survey->uses[count].need);
        }
    }
}

static bool can_fold(const Use *use) {
    return use->rises && use->need.threshold < FAR && !(use->falls && use->read);
}

static bool is_a_result(const Rule *rule, StepList steps, size_t variable) {
    const Expr *of = survey_of(rule);
    if (of && counter_is_term(of, variable)) {
        return true;
    }
    for (size_t i = 0; (!of || rule->chooses) && i < steps.count; i++) {
        if (steps.items[i]->kind == STEP_RESULT &&
            counter_is_term(steps.items[i]->value, variable)) {
            return true;
        }
    }
    return false;
}

/* A loop's own counter comes first. Each try is a walk over the rule, so there are few. */
static Opens find_candidates(const Survey *survey, StepList steps) {
    const size_t count = survey->rule->variables.count;
    Opens opens = {0};
    for (size_t i = 0, tries = 0; i < 2 * count && tries < 64 && opens.count < MOST_OPEN; i++) {
        const size_t variable = i < count ? i : i - count;
        const Use *use = &survey->uses[variable];
        if (use->rises && !use->falls && use->counts_passes == (i < count)) {
            tries++;
            opens.variables[opens.count] = variable;
            opens.count += is_a_result(survey->rule, steps, variable);
        }
    }
    return opens;
}

static Opens find_opens(Arena *arena, const Survey *survey, StepList steps, const Expr *given,
                        size_t most) {
    Opens opens = find_candidates(survey, steps);
    for (;;) {
        note_steps(arena, survey, steps, given, &opens);
        size_t unfit = 0;
        for (; unfit < opens.count && unfit < most; unfit++) {
            Use *use = &survey->uses[opens.variables[unfit]];
            use->read = true;
            if (!can_fold(use)) {
                break;
            }
        }
        if (unfit == opens.count) {
            return opens;
        }
        for (opens.count--; unfit < opens.count; unfit++) {
            opens.variables[unfit] = opens.variables[unfit + 1];
        }
    }
}

const Counter *counters_in_result(const Counters *counters, const Expr *result) {
    for (size_t i = 0; i < counters->open_count; i++) {
        if (counter_is_term(result, counters->open[i]->variable)) {
            return counters->open[i];
        }
    }
    return NULL;
}

static void bound_results(const Survey *survey, StepList steps, Counters *counters) {
    const Expr *of = survey_of(survey->rule);
    Bounds all = {0, 0};
    for (size_t i = 0; i < steps.count; i++) {
        if (steps.items[i]->kind == STEP_RESULT) {
            const Bounds one = bounds_of(survey, of ? of : steps.items[i]->value, 6);
            all = (Bounds){smaller(all.low, one.low), larger(all.high, one.high)};
        }
    }
    counters->least = all.low > -FAR ? all.low : INT64_MIN;
    counters->most = all.high < FAR ? all.high : INT64_MAX;
}

Counters counters_find(Arena *arena, const Rule *rule, const Expr *given, size_t most_open) {
    const size_t count = rule->variables.count;
    Counters counters = {ARENA_ARRAY(arena, Counter *, count), .enough.arena = arena};
    Survey survey = {rule, ARENA_ARRAY(arena, Use, count + 1), &counters.enough};
    find_rises(&survey, &rule->steps, false);
    const StepList steps = survey_steps(arena, rule);
    const Opens opens = find_opens(arena, &survey, steps, given, most_open);
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = steps.items[i];
        if (step->kind == STEP_SET && !survey.uses[step->variable].added_to) {
            note_call(&survey, step->value, survey.uses[step->variable].need);
        } else if (step->kind == STEP_ROLL) {
            note_roll(&survey, step);
        }
    }
    for (size_t i = 0; i < count; i++) {
        const Use *use = &survey.uses[i];
        counters.may_grow |= use->loops;
        if (can_fold(use)) {
            Counter *counter = ARENA_NEW(arena, Counter);
            *counter = (Counter){i, true, use->read, use->need.threshold, use->need.period};
            counters.of_variable[i] = counter;
        }
    }
    for (; counters.open_count < opens.count; counters.open_count++) {
        Counter *counter = counters.of_variable[opens.variables[counters.open_count]];
        counter->open = true;
        counter->pick = (int64_t)counters.open_count;
        counters.open[counters.open_count] = counter;
    }
    bound_results(&survey, steps, &counters);
    return counters;
}
