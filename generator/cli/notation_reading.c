#include "generator/cli/notation_reading.h"

#include <inttypes.h>
#include <string.h>

static const char *faces_in_words(Arena *arena, const Expr *test) {
    static const char *const words[][2] = {
        [EXPR_EQUAL] = {"", ""},           [EXPR_UNEQUAL] = {"anything but ", ""},
        [EXPR_ABOVE] = {"more than ", ""}, [EXPR_AT_LEAST] = {"", " or more"},
        [EXPR_BELOW] = {"less than ", ""}, [EXPR_AT_MOST] = {"", " or less"}};
    if (test->operands[1]->kind != EXPR_VALUE) {
        return "top face";
    }
    return arena_printf(arena, "%s%" PRId64 "%s", words[test->kind][0],
                        test->operands[1]->value.number, words[test->kind][1]);
}

static void add_dice(Buffer *out, const Expr *dice) {
    const Expr *count = dice->operands[0];
    const bool is_one = count->kind == EXPR_VALUE && count->value.number == 1;
    buffer_printf(out, "roll %s %s ", is_one ? "1" : expression_text(out->arena, count),
                  is_one ? "die" : "dice");
    if (!dice->die && dice->operands[1]->kind == EXPR_VALUE) {
        buffer_printf(out, "of %" PRId64 " sides", dice->operands[1]->value.number);
    } else if (!dice->die) {
        buffer_printf(out, "of %s sides", expression_text(out->arena, dice->operands[1]));
    } else if (dice->die->digits > 0) {
        buffer_printf(out, "made of a d6 each for the %stens and units",
                      dice->die->digits > 2 ? "hundreds, " : "");
    } else {
        buffer_add_string(out, "with the faces -1, 0 and +1");
    }
}

static void add_portion(Buffer *out, const char *verb, Portion portion) {
    if (portion.count) {
        buffer_printf(out, ", %s the %s %" PRId64, verb,
                      portion.end == END_HIGHEST ? "highest" : "lowest",
                      portion.count->value.number);
    }
}

static void add_roll(Buffer *out, const Step *roll) {
    Arena *arena = out->arena;
    const Pool *pool = &roll->pool;
    const Reading *reading = roll->readings.items;
    if (pool->reroll) {
        buffer_printf(out, ", reroll any that shows %s %s", faces_in_words(arena, pool->reroll),
                      pool->reroll_all ? "until it does not" : "once");
    }
    if (pool->explode) {
        buffer_printf(out, ", on each %s %s with no cap", faces_in_words(arena, pool->explode),
                      pool->compound ? "roll again and add to that die" : "roll one more die");
    }
    add_portion(out, "drop", pool->drop);
    add_portion(out, "keep", reading->keep);
    if (reading->each) {
        buffer_printf(out, ", and count those that show %s", faces_in_words(arena, reading->each));
    } else {
        buffer_add_string(out, ", and take the total");
    }
}

static bool is_notation(Arena *arena, const Expr *expr) {
    if (expr->kind != EXPR_DICE) {
        return expr->kind == EXPR_ROLL;
    }
    return expr->die ? !expr->die->node
                     : expr->operands[1]->kind == EXPR_VALUE && !expr->operands[1]->bracketed &&
                           strpbrk(expression_text(arena, expr->operands[1]), "wW%");
}

static void add_parts(Buffer *out, const Expr *expr, bool is_whole) {
    if (expr->named || expr->statistic) {
        return;
    }
    for (size_t i = 0; i < expr->operand_count; i++) {
        add_parts(out, expr->operands[i], false);
    }
    if (!is_notation(out->arena, expr)) {
        return;
    }
    Buffer sentence = {.arena = out->arena};
    if (!is_whole) {
        buffer_printf(&sentence, "%s is ", expression_text(out->arena, expr));
    }
    buffer_add_string(&sentence, "read as: ");
    add_dice(&sentence, expr);
    if (expr->roll) {
        add_roll(&sentence, expr->roll);
    }
    if (!strstr(buffer_text(out), buffer_text(&sentence))) {
        buffer_printf(out, "%s%s", out->length > 0 ? "; " : "", buffer_text(&sentence));
    }
}

const char *notation_reading(Arena *arena, const Expr *expr) {
    Buffer line = {.arena = arena};
    add_parts(&line, expr, true);
    return line.length > 0 ? buffer_text(&line) : NULL;
}
