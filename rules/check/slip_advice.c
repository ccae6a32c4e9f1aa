/* The likely fix for each slip, in the author's own words where they can be quoted. */
#include <inttypes.h>

#include "rules/check/slips.h"
#include "rules/model/range_advice.h"

enum {
    MOST_LISTED = 8
};

static const char *typed(Surroundings at, const Expr *expr) {
    const bool named = expr->kind == EXPR_FIELD || (expr->kind == EXPR_VARIABLE && !expr->muster);
    return named ? expr->name.string : expression_text(at.forecast->scratch, expr);
}

static void add_stretch(Buffer *out, const Rule *rule, Stretch stretch) {
    if (stretch.words) {
        for (int64_t word = stretch.low; word <= stretch.high; word++) {
            buffer_printf(out, "%s%s", word > stretch.low ? ", " : "",
                          rule_value_text(out->arena, rule, (Value){.word = (uint64_t)word}));
        }
    } else if (stretch.high == INT64_MAX || stretch.low == INT64_MIN) {
        buffer_printf(out, "%" PRId64 " or %s",
                      stretch.high == INT64_MAX ? stretch.low : stretch.high,
                      stretch.high == INT64_MAX ? "more" : "less");
    } else if (stretch.low == stretch.high) {
        buffer_printf(out, "%" PRId64, stretch.low);
    } else {
        buffer_printf(out, "%" PRId64 " to %" PRId64, stretch.low, stretch.high);
    }
}

bool advise_on_values(Surroundings at, const Expr *expr) {
    const Possible values = forecast_of(at.forecast, expr);
    bool is_short = expr->kind != EXPR_VALUE && values.count <= MOST_LISTED;
    for (size_t i = 0; i < values.count; i++) {
        const Stretch stretch = values.items[i];
        is_short &= stretch.words ? stretch.high - stretch.low < MOST_LISTED
                                  : stretch.low != INT64_MIN || stretch.high != INT64_MAX;
    }
    Buffer list = {.arena = at.forecast->scratch};
    for (size_t i = 0; is_short && i < values.count; i++) {
        buffer_add_string(&list, i > 0 ? ", " : "");
        add_stretch(&list, at.forecast->rule, values.items[i]);
    }
    if (list.length > 0) {
        report_hint(at.diagnostics, "'%s' can only be %s", typed(at, expr), buffer_text(&list));
    }
    return list.length > 0;
}

void advise_on_range(Surroundings at, const Expr *comparison, const Expr *range) {
    const Expr *subject = comparison->operands[0];
    const bool is_list = comparison->operand_count > 2;
    const bool outside =
        comparison->kind == EXPR_UNEQUAL || (at.parent && at.parent->kind == EXPR_NOT &&
                                             at.parent->span.offset == comparison->span.offset);
    const RangeTest test = {typed(at, subject), subject->random, outside,
                            range->operands[0]->value.number, range->operands[1]->value.number};
    report_hint(at.diagnostics, "%s is %" PRId64 "; for a range, %s%s", typed(at, range),
                test.low - test.high, advice_for_range(at.forecast->scratch, test),
                is_list ? ", and add the other values" : "");
}

/* The die of `die + 1`, which is what a player means by "or a 1"; else all of `subject`. */
static const Expr *natural_roll(const Expr *subject) {
    const Expr *part = subject;
    while (part->kind == EXPR_ADD || part->kind == EXPR_SUBTRACT) {
        const Expr *second = part->operands[1];
        part = part->operands[!part->operands[0]->random &&
                              (second->random || second->kind == EXPR_FIELD)];
    }
    return part->random || part->kind == EXPR_FIELD || part->kind == EXPR_VARIABLE ? part : subject;
}

/* `die + 1 below 5 or 1` */
static void advise_on_further_value(Surroundings at, const Expr *near, const char *joint,
                                    const Expr *value) {
    Arena *arena = at.forecast->scratch;
    const Expr *roll = natural_roll(near->operands[0]);
    const char *fix = arena_printf(
        arena, "%s %s %s is %s",
        roll->random ? expression_text_with(arena, near, roll, ROLLED) : typed(at, near), joint,
        roll->random ? ROLLED : typed(at, roll), typed(at, value));
    report_hint(at.diagnostics, "%s",
                roll->random ? advice_to_roll_once(arena, typed(at, roll), fix)
                             : arena_printf(arena, "write it out, as in '%s'", fix));
}

/* The last comparison of `expr`, or its first; or NULL. */
static const Expr *nearest_comparison(const Expr *expr, bool last) {
    while (expr->kind == EXPR_AND || expr->kind == EXPR_OR) {
        expr = expr->operands[last];
    }
    return is_comparison(expr) ? expr : NULL;
}

/* `die is 1 and 6`, `a or b above 3`, `1 or 2`. */
static void advise_on_lone_part(Surroundings at, const Expr *part) {
    const bool is_second = at.parent->operands[1] == part;
    const Expr *near = nearest_comparison(at.parent->operands[!is_second], is_second);
    const char *joint = at.parent->kind == EXPR_AND ? "and" : "or";
    report_hint(at.diagnostics,
                "each side of '%s' is a condition by itself, and any number but 0 is true", joint);
    if (!near) {
        report_hint(at.diagnostics, "say what to compare, as in 'x in (%s, %s)'",
                    typed(at, at.parent->operands[0]), typed(at, at.parent->operands[1]));
    } else if (is_second && (near->kind == EXPR_EQUAL || near->kind == EXPR_UNEQUAL)) {
        report_hint(at.diagnostics, "for %s of the two, write '%s %s (%s, %s)'",
                    near->kind == EXPR_EQUAL ? "either" : "neither", typed(at, near->operands[0]),
                    near->kind == EXPR_EQUAL ? "in" : "not in", typed(at, near->operands[1]),
                    typed(at, part));
    } else if (is_second) {
        advise_on_further_value(at, near, joint, part);
    } else {
        Expr rest = *near;
        const Span subject = near->operands[0]->span;
        rest.span.length -= subject.offset + subject.length - rest.span.offset + near->bracketed;
        rest.span.offset = subject.offset + subject.length;
        report_hint(at.diagnostics, "write it out: '%s %s %s %s'", typed(at, part),
                    typed(at, &rest), joint, typed(at, near));
    }
}

/* The variable that a loop's last step gives a value. */
static const char *last_set(const Rule *rule, const Step *loop) {
    const Step *last = loop->body.count > 0 ? &loop->body.items[loop->body.count - 1] : NULL;
    size_t variable = last ? last->variable : NO_VARIABLE;
    if (last && last->readings.count > 0) {
        variable = last->readings.items[0].variable;
    }
    return variable == NO_VARIABLE ? "d6" : rule->variables.items[variable].name;
}

static void advise_on_lone_value(Surroundings at, const Expr *value) {
    const bool loops = at.step && (at.step->until_test == value || at.step->while_test == value);
    report_hint(at.diagnostics, "it compares nothing, and any number but 0 is true");
    if (!is_number(value)) {
        report_hint(at.diagnostics, "compare it, as in '%s at least 4'", typed(at, value));
    } else if (loops) {
        report_hint(
            at.diagnostics,
            "say what to compare, as in '%s is %s'; or, to count passes, write times=\"%s\"",
            last_set(at.forecast->rule, at.step), typed(at, value), typed(at, value));
    } else {
        report_hint(at.diagnostics, "say what to compare, as in 'd6 at least %s'",
                    typed(at, value));
    }
}

/* `4+ + 6`, `4+ - 1`: a sum, since the first plus is not the last sign. */
static bool advise_on_score_in_sum(Surroundings at, const Expr *test) {
    if (test->kind != EXPR_ADD || !is_number(test->operands[0])) {
        return false;
    }
    const char *score = typed(at, test->operands[0]);
    const char *rest = expression_text_with(at.forecast->scratch, test, test->operands[0], "");
    rest = text_skip_space(rest + (*rest == '+'));
    if (*rest != '+' && *rest != '-') {
        return false;
    }
    const Expr *more = test->operands[1];
    if (is_number(more) && more->value.number >= test->operands[0]->value.number) {
        report_hint(at.diagnostics,
                    "to count a %s once more, write '(die at least %s) + (die is %s)'",
                    typed(at, more), score, typed(at, more));
    }
    report_hint(at.diagnostics, "to modify the die, write 'die %s at least %s'", rest, score);
    return true;
}

/* `10d10 >= 8` */
static void advise_on_counting(Surroundings at, const Expr *comparison) {
    static const char *const signs[] = {
        [EXPR_EQUAL] = "=", [EXPR_ABOVE] = ">", [EXPR_AT_LEAST] = ">=", [EXPR_AT_MOST] = "<="};
    const Expr *dice = comparison->operands[0];
    const Expr *other = comparison->operands[1];
    if (signs[comparison->kind] && is_number(other) && !other->bracketed && !dice->name.string &&
        !dice->named && !dice->bracketed) {
        report_hint(at.diagnostics, "that is the total; to count dice, write '%scs%s%s'",
                    typed(at, dice), signs[comparison->kind], typed(at, other));
        return;
    }
    Expr rest = *comparison;
    const uint32_t end = dice->span.offset + dice->span.length;
    rest.span.length -= end - rest.span.offset + comparison->bracketed;
    rest.span.offset = end;
    report_hint(at.diagnostics,
                "that is the total; to count dice, write <roll dice=\"%s\" each=\"die %s\" "
                "id=\"hits\"/>",
                typed(at, dice), typed(at, &rest));
}

static void advise_on_comparison(Surroundings at, const Expr *comparison) {
    const Expr *subject = comparison->operands[0];
    const Expr *other = comparison->operands[1];
    if (other->kind == EXPR_SUBTRACT && is_number(other->operands[0]) &&
        is_number(other->operands[1]) && other->operands[0]->value.number >= 0 &&
        other->operands[0]->value.number < other->operands[1]->value.number) {
        advise_on_range(at, comparison, other);
        return;
    }
    if (is_comparison(subject) && subject->kind != EXPR_IN) {
        Arena *arena = at.forecast->scratch;
        Expr rest = *comparison;
        rest.span.offset += comparison->bracketed;
        rest.span.length -= comparison->bracketed ? 2 : 0;
        report_hint(at.diagnostics, "a comparison is 1 or 0; %s",
                    advice_for_chain(arena, subject, subject->operands[1]->random, comparison->kind,
                                     other, expression_text_with(arena, &rest, subject, "")));
        return;
    }
    if (subject->kind == EXPR_FIELD && subject->field == FIELD_DIE &&
        advise_on_score_in_sum(at, other)) {
        return;
    }
    const bool told = advise_on_values(at, subject);
    if (!advise_on_values(at, other) && !told) {
        report_hint(at.diagnostics, "compare something that can vary, or leave the test out");
    }
    if (subject->kind == EXPR_DICE && other->kind == EXPR_VALUE &&
        !value_equal(subject->operands[0]->value, value_number(1))) {
        advise_on_counting(at, comparison);
    }
}

void advise_on_condition(Surroundings at, const Expr *condition, Truth truth) {
    while (condition->kind == EXPR_NOT) {
        at.parent = is_comparison(condition->operands[0]) ? condition : at.parent;
        condition = condition->operands[0];
        truth = truth == CAN_HOLD ? CAN_FAIL : CAN_HOLD;
    }
    if (is_comparison(condition)) {
        advise_on_comparison(at, condition);
    } else if (condition->kind == EXPR_AND && truth == CAN_FAIL) {
        report_hint(at.diagnostics, "its parts never hold together; is 'or' meant?");
    } else if (condition->kind == EXPR_OR && truth == CAN_HOLD) {
        report_hint(at.diagnostics, "one of its parts always holds; is 'and' meant?");
    } else if (is_joint(condition)) {
        advise_on_condition(at, condition->operands[1], truth);
    } else if (is_joint(at.parent)) {
        advise_on_lone_part(at, condition);
    } else {
        advise_on_lone_value(at, condition);
    }
}

void advise_on_division(Surroundings at, const Expr *division) {
    const char *top = typed(at, division->operands[0]);
    const char *bottom = typed(at, division->operands[1]);
    if (at.parent && at.parent->kind == EXPR_MULTIPLY) {
        const Expr *other = at.parent->operands[at.parent->operands[0] == division];
        const bool is_one = text_equal(top, "1");
        report_hint(at.diagnostics, "'/' rounds down, so divide last: %s%s%s / %s",
                    typed(at, other), is_one ? "" : " * ", is_one ? "" : top, bottom);
        return;
    }
    advise_on_values(at, division->operands[0]);
    report_hint(at.diagnostics, "'/' rounds down; to round up, write div_up(%s, %s)", top, bottom);
}

void advise_on_blind_test(Surroundings at, const Expr *test, ExprRole role) {
    if (at.step->kind == STEP_ROLL && advise_on_score_in_sum(at, test)) {
        return;
    }
    const char *text = typed(at, test);
    const char *thing = field_name(FIELD_DIE);
    for (Field field = FIELD_RANK; at.step->kind == STEP_DRAW && field < FIELD_COUNT; field++) {
        const bool has = test->kind == EXPR_VALUE &&
                         possible_has(*forecast_field(at.forecast, field), test->value);
        thing = field_name(field);
        if (has) {
            break;
        }
    }
    if (is_joint(test) && test->operands[0]->kind == EXPR_VALUE) {
        report_hint(at.diagnostics, "for either of the two, write '%s in (%s, %s)'", thing,
                    typed(at, test->operands[0]), typed(at, test->operands[1]));
    } else if (is_joint(test) || is_comparison(test) || test->kind == EXPR_NOT) {
        report_hint(at.diagnostics, "test '%s' in it, as in '%s%s%s and %s is ...'", thing,
                    test->kind == EXPR_OR ? "(" : "", text, test->kind == EXPR_OR ? ")" : "",
                    thing);
    } else if (at.step->kind == STEP_DRAW) {
        report_hint(at.diagnostics, "to count such cards, write '%s is %s'", thing, text);
    } else if (role == ROLE_EACH && is_number(test)) {
        report_hint(at.diagnostics,
                    "to count the dice that show %s or more, write each=\"%s+\"; for just %s, "
                    "each=\"die is %s\"",
                    text, text, text, text);
    } else {
        report_hint(at.diagnostics, "compare the die with it: 'die at least %s', or 'die is %s'",
                    text, text);
    }
}
