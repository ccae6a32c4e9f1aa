/* Each mention of dice is a new roll. Two tests of the same dice are taken for one roll only where
 * "hit, then wound" is no likely reading: they name different values, or they part the totals of
 * several dice, or of a d66 or d100, into bands. */
#include "rules/check/slips.h"
#include "rules/model/fighters.h"
#include "rules/model/range_advice.h"

enum {
    MOST_SIDES_OF_A_TEST = 20
};

typedef struct {
    const Expr *subject; /* NULL if it is no test of a roll against fixed values */
    int64_t low, high;   /* it holds for nothing outside these; words count as far below 0 */
    bool named;          /* it lists its values */
} Band;

static bool is_same(const Expr *a, const Expr *b) {
    bool same = a->kind == b->kind && a->operand_count == b->operand_count &&
                value_equal(a->value, b->value) && a->variable == b->variable && a->die == b->die &&
                a->table == b->table && a->rule == b->rule && a->deck == b->deck &&
                a->named == b->named &&
                (!a->roll || text_equal_folded(a->name.string, b->name.string)) &&
                (!a->statistic || (b->statistic && a->statistic->kind == b->statistic->kind &&
                                   text_equal(a->statistic->name, b->statistic->name)));
    for (size_t i = 0; i < a->operand_count && same; i++) {
        same = is_same(a->operands[i], b->operands[i]);
    }
    return same;
}

static bool has_many_totals(const Expr *expr) {
    if (expr->kind == EXPR_DICE || expr->kind == EXPR_ROLL) {
        return expr->operands[0]->value.number > 1 ||
               (expr->die ? expr->die->digits > 0
                          : expr->operands[1]->value.number > MOST_SIDES_OF_A_TEST);
    }
    return (expr->kind == EXPR_ADD || expr->kind == EXPR_SUBTRACT) &&
           ((expr->operands[0]->random && expr->operands[1]->random) ||
            has_many_totals(expr->operands[0]) || has_many_totals(expr->operands[1]));
}

static Band band_of_list(const Expr *test) {
    Band band = {test->operands[0], INT64_MAX, INT64_MIN, true};
    for (size_t i = 1; i < test->operand_count; i++) {
        const Value value = test->operands[i]->value;
        const int64_t place = value_is_word(value) ? INT64_MIN + (int64_t)value.word : value.number;
        band.subject = is_fixed(test->operands[i]) ? band.subject : NULL;
        band.low = place < band.low ? place : band.low;
        band.high = place > band.high ? place : band.high;
    }
    return band;
}

/* Where `test` holds; or, if not `holds`, where it fails. */
static Band band_of(const Expr *test, bool holds) {
    if (!test || !test->random || !is_comparison(test)) {
        return (Band){0};
    }
    if (test->kind <= EXPR_UNEQUAL) {
        return holds == (test->kind != EXPR_UNEQUAL) ? band_of_list(test) : (Band){0};
    }
    const bool mirrored = !test->operands[0]->random;
    Band band = {test->operands[mirrored]};
    if (test->operands[!mirrored]->named ||
        !range_of_comparison(mirrored ? comparison_mirrored(test->kind) : test->kind,
                             test->operands[!mirrored], &band.low, &band.high)) {
        return (Band){0};
    }
    if (holds) {
        return band;
    }
    return band.low == INT64_MIN ? (Band){band.subject, band.high + 1, INT64_MAX}
                                 : (Band){band.subject, INT64_MIN, band.low - 1};
}

static bool are_alike(Band a, Band b) {
    return a.subject && b.subject && ((a.named && b.named) || has_many_totals(a.subject)) &&
           is_same(a.subject, b.subject);
}

static bool are_apart(Band a, Band b) {
    return a.high < b.low || b.high < a.low;
}

static void warn(Diagnostics *diagnostics, const Expr *dice, const char *advice) {
    report_warning(diagnostics, dice->span, "this is a second roll, and not the one just tested");
    report_hint(diagnostics, "%s", advice);
    report_hint(diagnostics, "if two rolls are meant, <set> a variable to the second");
}

bool check_second_roll(Surroundings at, const Expr *joint) {
    Arena *arena = at.forecast->scratch;
    const Expr *first = joint->operands[0];
    const Expr *second = joint->operands[1];
    const bool either = joint->kind == EXPR_OR;
    first = first->kind == joint->kind ? first->operands[1] : first;
    const Band a = band_of(first, either);
    const Band b = band_of(second, either);
    if (!are_alike(a, b) || !are_apart(a, b)) {
        return false;
    }
    const char *dice = expression_text(arena, a.subject);
    const char *advice = NULL;
    if (!a.named && !b.named) {
        const RangeTest between = {dice, true, either, (a.high < b.low ? a.high : b.high) + 1,
                                   (a.high < b.low ? b.low : a.low) - 1};
        if (between.low > between.high) {
            return false; /* of one roll it would be always true, or never */
        }
        advice = advice_for_range(arena, between);
    } else if (first->kind == second->kind && first->kind != EXPR_IN) {
        advice = arena_printf(arena, "write '%s %s (%s, %s)'", dice, either ? "in" : "not in",
                              expression_text(arena, first->operands[1]),
                              expression_text(arena, second->operands[1]));
    } else {
        advice = advice_to_roll_once(
            arena, dice,
            arena_printf(arena, "%s %s %s", expression_text_with(arena, first, a.subject, ROLLED),
                         either ? "or" : "and",
                         expression_text_with(arena, second, b.subject, ROLLED)));
    }
    warn(at.diagnostics, b.subject, advice);
    return true;
}

static const Expr *test_of(const Step *step) {
    return step->kind == STEP_IF ? step->value : step->guard;
}

/* `next` is tried only if `step` fails, or gives the same variable another value. */
static bool check_pair(Arena *arena, const Step *step, const Step *next, Diagnostics *diagnostics) {
    const Band a = band_of(test_of(step), true);
    const Band b = band_of(test_of(next), true);
    const bool descends = a.high == INT64_MAX && b.high == INT64_MAX && b.low < a.low;
    if (!are_alike(a, b) || !(are_apart(a, b) || descends)) {
        return false;
    }
    const char *dice = expression_text(arena, a.subject);
    warn(diagnostics, b.subject,
         arena_printf(arena,
                      "roll once, with <set id=\"" ROLLED "\" to=\"%s\"/> before the first test, "
                      "and write '" ROLLED "' for '%s' in each",
                      dice, dice));
    return true;
}

void check_second_rolls(Arena *arena, Steps steps, Diagnostics *diagnostics) {
    bool warned = false; /* of a run of tests, once */
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        const Step *next = step + 1;
        const bool are_rivals = i + 1 < steps.count && step->kind == next->kind &&
                                (step->kind == STEP_RESULT ||
                                 (step->kind == STEP_SET && step->variable == next->variable &&
                                  next->value->kind == EXPR_VALUE));
        warned = are_rivals && (warned || check_pair(arena, step, next, diagnostics));
        if (step->otherwise.count > 0) {
            check_pair(arena, step, step->otherwise.items, diagnostics);
        }
        check_second_rolls(arena, step->body, diagnostics);
        check_second_rolls(arena, step->otherwise, diagnostics);
    }
}
