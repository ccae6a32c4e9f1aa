#include "rules/odds/play/play_trace.h"

#include <inttypes.h>

#include "rules/model/digit_dice.h"

enum {
    DEEPEST_INDENT = 20,
    MOST_LUCK_LISTED = 30
};

typedef struct {
    const char *sign;
    int level; /* how tightly it binds */
} Notation;

enum {
    LEVEL_COMPARE = 4,
    LEVEL_SIGN = 7,
    LEVEL_DICE = 8,
    LEVEL_ATOM = 9
};

static const Notation notations[EXPR_MAX + 1] = {[EXPR_OR] = {" or ", 1},
                                                 [EXPR_AND] = {" and ", 2},
                                                 [EXPR_NOT] = {"not ", 3},
                                                 [EXPR_IN] = {" in ", LEVEL_COMPARE},
                                                 [EXPR_EQUAL] = {" is ", LEVEL_COMPARE},
                                                 [EXPR_UNEQUAL] = {" is not ", LEVEL_COMPARE},
                                                 [EXPR_ABOVE] = {" above ", LEVEL_COMPARE},
                                                 [EXPR_AT_LEAST] = {" at least ", LEVEL_COMPARE},
                                                 [EXPR_BELOW] = {" below ", LEVEL_COMPARE},
                                                 [EXPR_AT_MOST] = {" at most ", LEVEL_COMPARE},
                                                 [EXPR_ADD] = {" + ", 5},
                                                 [EXPR_SUBTRACT] = {" - ", 5},
                                                 [EXPR_MULTIPLY] = {" * ", 6},
                                                 [EXPR_DIVIDE] = {" / ", 6},
                                                 [EXPR_MOD] = {" mod ", 6},
                                                 [EXPR_NEGATE] = {"-", LEVEL_SIGN},
                                                 [EXPR_DICE] = {"d", LEVEL_DICE}};

static void add_expression(Buffer *out, const Rule *rule, const Expr *expr, int least_level);

static void add_value(Buffer *out, const Rule *rule, Value value) {
    buffer_add_string(out, rule_value_text(out->arena, rule, value));
}

static void add_operands(Buffer *out, const Rule *rule, const Expr *expr, size_t first) {
    buffer_add_char(out, expr->table ? '[' : '(');
    for (size_t i = first; i < expr->operand_count; i++) {
        buffer_add_string(out, i > first ? ", " : "");
        add_expression(out, rule, expr->operands[i], 0);
    }
    buffer_add_string(out, expr->kind == EXPR_LEFT ? rule->decks.items[expr->deck]->id : "");
    buffer_add_char(out, expr->table ? ']' : ')');
}

static void add_dice(Buffer *out, const Rule *rule, const Expr *expr) {
    const Expr *count = expr->operands[0];
    if (!value_equal(count->value, value_number(1))) {
        add_expression(out, rule, count, LEVEL_ATOM);
        buffer_add_string(out, expr->name.string || count->kind != EXPR_VALUE ? " " : "");
    }
    buffer_add_string(out, expr->die ? expr->die->id : "d");
    if (!expr->die) {
        const Expr *sides = expr->operands[1];
        const bool plain = sides->kind == EXPR_VALUE && !digit_die(sides->value.number);
        add_expression(out, rule, sides, plain ? LEVEL_ATOM : LEVEL_ATOM + 1);
    }
}

static void add_expression(Buffer *out, const Rule *rule, const Expr *expr, int least_level) {
    const Notation notation = expr->named ? (Notation){0} : notations[expr->kind];
    const bool bracketed = (notation.sign ? notation.level : LEVEL_ATOM) < least_level;
    buffer_add_string(out, bracketed ? "(" : "");
    if (expr->named) {
        buffer_add_string(out, expr->named->id);
    } else if (expr->muster) {
        buffer_printf(out, "left(%s)", expr->muster->id);
    } else if (expr->kind == EXPR_ROLL || expr->kind == EXPR_STATISTIC) {
        buffer_add_string(out, expression_text(out->arena, expr));
    } else if (expr->kind == EXPR_VALUE) {
        add_value(out, rule, expr->value);
    } else if (expr->kind == EXPR_DICE) {
        add_dice(out, rule, expr);
    } else if (!notation.sign) {
        buffer_add_string(out, expr->name.string);
        if (expr->kind >= EXPR_LEFT) {
            add_operands(out, rule, expr, 0);
        }
    } else if (expr->operand_count == 1) {
        buffer_add_string(out, notation.sign);
        add_expression(out, rule, expr->operands[0], notation.level);
    } else {
        add_expression(out, rule, expr->operands[0],
                       notation.level + (notation.level == LEVEL_COMPARE));
        buffer_add_string(out, notation.sign);
        if (expr->kind == EXPR_IN) {
            add_operands(out, rule, expr, 1);
        } else {
            add_expression(out, rule, expr->operands[1], notation.level + 1);
        }
    }
    buffer_add_string(out, bracketed ? ")" : "");
}

static void add_faces(Buffer *out, const Event *event, const RolledDie *dice) {
    for (size_t i = 0; i < event->count; i++) {
        buffer_add_char(out, ' ');
        add_value(out, event->rule, dice[i].face);
    }
}

static void add_roll(Buffer *out, const Event *event) {
    buffer_add_string(out, event->count > 0 ? "roll " : "roll no dice");
    for (size_t i = 0, run = 1; i < event->count; i++, run++) {
        const RolledDie *die = &event->dice[i];
        const bool last = i + 1 == event->count;
        if (last || die[1].sides != die->sides || die[1].die != die->die ||
            !value_equal(die[1].unit, die->unit)) {
            if (die->die) {
                buffer_printf(out, "%zu%s%s", run, die->die->node ? " " : "", die->die->id);
            } else if (digit_die(die->sides)) {
                buffer_printf(out, "%zud(%" PRId64 ")", run, die->sides);
            } else {
                buffer_printf(out, "%zud%" PRId64, run, die->sides);
            }
            if (value_is_word(die->unit)) {
                buffer_add_string(out, " for ");
                add_value(out, event->rule, die->unit);
            }
            buffer_add_string(out, last ? ":" : " + ");
            run = 0;
        }
    }
    add_faces(out, event, event->dice);
    if (event->expr && event->count > 1) {
        buffer_printf(out, ", total %" PRId64, event->value.number);
    }
}

static void add_cards(Buffer *out, const Event *event) {
    const Deck *const *decks = event->rule->decks.items;
    buffer_printf(out, "%s from %s", event->kind == EVENT_DRAW ? "draw" : "deal",
                  decks[event->step->deck]->id);
    if (event->kind == EVENT_DEAL) {
        buffer_printf(out, " into %s", decks[event->step->to_deck]->id);
    }
    buffer_add_string(out, event->count > 0 ? ":" : ": no cards");
    for (size_t i = 0; i < event->count; i++) {
        buffer_printf(out, "%s %s", i > 0 ? "," : "", event->cards[i]->name);
    }
}

static void add_keys(Buffer *out, const Event *event) {
    for (size_t i = 0; i < event->count; i++) {
        buffer_add_string(out, i > 0 ? ", " : "");
        add_value(out, event->rule, event->keys[i]);
    }
}

static void add_setting(Buffer *out, const Event *event) {
    const Step *step = event->step;
    const char *name = event->rule->variables.items[event->variable].name;
    if (event->kind == EVENT_SET && step->muster) {
        buffer_printf(out, "left(%s) = %" PRId64, step->muster->id, event->value.number);
        return;
    }
    buffer_printf(out, "%s%s = ", event->kind == EVENT_CHOICE ? "choose " : "", name);
    if (event->expr && event->expr->kind != EXPR_VALUE && !event->expr->random) {
        add_expression(out, event->rule, event->expr, LEVEL_COMPARE + 1);
        buffer_add_string(out, " = ");
    }
    add_value(out, event->rule, event->value);
    buffer_add_string(out, step->hidden ? ", face down" : "");
}

static void add_ratio(Buffer *out, const Event *event) {
    const Key *keys = event->expr->axis->keys;
    buffer_printf(out, "%" PRId64 " to %" PRId64 " is %s", event->keys[0].number,
                  event->keys[1].number, keys[event->row].key);
    if (event->column != event->row) {
        buffer_printf(out, ", shifted to %s", keys[event->column].key);
    }
}

static void add_event(Buffer *out, const Event *event) {
    switch (event->kind) {
    case EVENT_DICE:
        add_roll(out, event);
        break;
    case EVENT_REROLL:
        buffer_add_string(out, "reroll");
        add_faces(out, event, event->replaced);
        buffer_add_char(out, ':');
        add_faces(out, event, event->dice);
        break;
    case EVENT_EXPLODE:
    case EVENT_DROP:
        buffer_add_string(out, event->kind == EVENT_DROP ? "drop" : "exploding dice add");
        add_faces(out, event, event->dice);
        break;
    case EVENT_COMPOUND:
        buffer_add_string(out, "the dice come to");
        add_faces(out, event, event->dice);
        break;
    case EVENT_KEEP:
    case EVENT_RECALL:
        buffer_printf(out, "%s %s:%s", event->kind == EVENT_KEEP ? "keep as" : "read",
                      event->rule->variables.items[event->variable].name,
                      event->count > 0 ? "" : " no dice");
        add_faces(out, event, event->dice);
        break;
    case EVENT_TOTAL:
    case EVENT_ASKED:
        add_expression(out, event->rule, event->expr, LEVEL_COMPARE + 1);
        buffer_add_string(out, " = ");
        add_value(out, event->rule, event->value);
        break;
    case EVENT_STATISTIC:
        add_expression(out, event->rule, event->expr, 0);
        buffer_add_string(out, " for ");
        add_keys(out, event);
        buffer_printf(out, ": %s", event->cell->text.string);
        break;
    case EVENT_RATIO:
        add_ratio(out, event);
        break;
    case EVENT_DRAW:
    case EVENT_DEAL:
        add_cards(out, event);
        break;
    case EVENT_SHUFFLE:
        buffer_printf(out, "shuffle %s", event->rule->decks.items[event->step->deck]->id);
        break;
    case EVENT_LOOKUP:
        buffer_printf(out, "look up %s[", event->expr->table->id);
        add_keys(out, event);
        buffer_printf(out, "]: %s", event->cell->text.string);
        break;
    case EVENT_TEST:
        add_expression(out, event->rule, event->expr, 0);
        buffer_add_string(out, event->value.number ? "? yes" : "? no");
        break;
    case EVENT_PASS:
        buffer_printf(out, "pass %" PRId64, event->value.number);
        break;
    case EVENT_CALL:
        buffer_printf(out, "call %s(", event->expr->rule->id);
        add_keys(out, event);
        buffer_add_char(out, ')');
        break;
    case EVENT_RESULT:
        buffer_add_string(out, "result: ");
        add_value(out, event->rule, event->value);
        break;
    default:
        add_setting(out, event);
    }
}

void trace_format(const Trace *trace, Buffer *out) {
    const char *const inputs = rule_inputs_text(out->arena, trace->rule, trace->inputs);
    buffer_printf(out, "%s%s%s\n", trace->rule->id, *inputs ? " " : "", inputs);
    for (size_t i = 0; i < trace->events.count; i++) {
        const Event *event = &trace->events.items[i];
        if (trace->cut_short && i + 1 + (trace->rule->of != NULL) == trace->events.count) {
            buffer_add_string(out, "  (and so on: the rest is too long to tell)\n");
        }
        const size_t indent = event->depth < DEEPEST_INDENT ? event->depth : DEEPEST_INDENT;
        buffer_printf(out, "%*s", 2 + 2 * (int)indent, "");
        add_event(out, event);
        buffer_add_char(out, '\n');
    }
}

/* How many dice, cards or choices came from outside the rule in this event. */
static size_t luck_count(const Event *event) {
    if (event->kind == EVENT_CHOICE) {
        return 1;
    }
    const bool rolled =
        event->kind == EVENT_DICE || event->kind == EVENT_REROLL || event->kind == EVENT_EXPLODE;
    return rolled || event->cards ? event->count : 0;
}

static void add_luck(Buffer *out, const Event *event, size_t index) {
    if (event->cards) {
        buffer_add_string(out, event->cards[index]->name);
    } else {
        add_value(out, event->rule, event->dice ? event->dice[index].face : event->value);
    }
}

void trace_hint(const Trace *trace, Diagnostics *diagnostics) {
    Buffer luck = {.arena = diagnostics->arena};
    size_t listed = 0;
    for (size_t i = 0; i < trace->events.count; i++) {
        const Event *event = &trace->events.items[i];
        for (size_t j = 0; j < luck_count(event) && listed++ < MOST_LUCK_LISTED; j++) {
            buffer_add_string(&luck, listed > 1 ? ", " : "");
            add_luck(&luck, event, j);
        }
    }
    if (trace->rule->inputs.count > 0) {
        report_hint(diagnostics, "with %s",
                    rule_inputs_text(diagnostics->arena, trace->rule, trace->inputs));
    }
    if (listed > 0) {
        report_hint(diagnostics, "after %s%s", buffer_text(&luck),
                    listed > MOST_LUCK_LISTED ? ", and more" : "");
    }
}
