#include "rules/check/face_down.h"

typedef struct {
    const Rule *rule;
    const Step *hidden;
    Diagnostics *diagnostics;
} Pair;

/* The first part of `expr`, which may be NULL, that reads the variable; or NULL. */
static const Expr *find_reading(const Expr *expr, size_t variable) {
    const Expr *found =
        expr && expr->kind == EXPR_VARIABLE && expr->variable == variable ? expr : NULL;
    for (size_t i = 0; expr && !found && i < expr->operand_count; i++) {
        found = find_reading(expr->operands[i], variable);
    }
    return found;
}

/* The same in a <set> or a <choose>. */
static const Expr *step_reads(const Step *step, size_t variable) {
    const Expr *found = find_reading(step->guard, variable);
    found = found ? found : find_reading(step->value, variable);
    for (size_t i = 0; !found && i < step->options.count; i++) {
        found = find_reading(step->options.items[i].first, variable);
        found = found ? found : find_reading(step->options.items[i].last, variable);
    }
    return found;
}

static const char *name_set_by(const Pair *pair, const Step *step) {
    return pair->rule->variables.items[step->variable].name;
}

static void check_unseen(const Pair *pair, const Step *step) {
    const Expr *reading = step_reads(step, pair->hidden->variable);
    if (reading) {
        report_error(pair->diagnostics, reading->span,
                     "'%s' is still face down here, so nothing may read it",
                     name_set_by(pair, pair->hidden));
        report_hint(pair->diagnostics, "it is revealed once the other player has chosen");
    }
}

static void check_offers_stand(const Pair *pair, const Step *step) {
    if (step_reads(pair->hidden, step->variable)) {
        report_error(pair->diagnostics, node_span(step->node),
                     "this changes '%s', which says what the hidden choice has on offer",
                     name_set_by(pair, step));
        report_hint(pair->diagnostics, "change it once both players have chosen");
    }
}

static void check_between(const Pair *pair, const Step *step) {
    if (step->kind != STEP_SET || step->value->random || (step->guard && step->guard->random)) {
        report_error(
            pair->diagnostics, node_span(step->node),
            "only a <set> with no luck in it may stand between a hidden choice and its answer");
        report_hint(pair->diagnostics, "move this before both choices, or after both");
    } else if (step->variable == pair->hidden->variable) {
        report_error(pair->diagnostics, node_span(step->node),
                     "'%s' is still face down here, so nothing may change it",
                     name_set_by(pair, step));
    } else {
        check_unseen(pair, step);
        check_offers_stand(pair, step);
    }
}

static void check_unguarded(const Pair *pair, const Step *choice) {
    if (choice->guard) {
        report_error(pair->diagnostics, choice->guard->span,
                     "neither a hidden choice nor its answer may have an 'if' of its own");
        report_hint(pair->diagnostics, "put both inside one <if>");
    }
}

/* Returns where the answer is in the block; past its end if there is none. */
static size_t check_pair(const Pair *pair, const Steps *block, size_t first) {
    const char *opposite = pair->hidden->seek == END_HIGHEST ? "lowest" : "highest";
    size_t last = first + 1;
    while (last < block->count && block->items[last].kind != STEP_CHOOSE) {
        last++;
    }
    if (last == block->count) {
        report_error(pair->diagnostics, node_span(pair->hidden->node),
                     "no choice answers this hidden one, so there is nobody to hide it from");
        report_hint(pair->diagnostics,
                    "follow it with a <choose seek=\"%s\">, in the same <rule>, <if> or <repeat>",
                    opposite);
        return first;
    }
    const Step *answer = &block->items[last];
    if (answer->seek == pair->hidden->seek) {
        report_error(pair->diagnostics, node_span(answer->node),
                     "the choice after a hidden one is the other player's, and must seek the %s",
                     opposite);
        report_hint(pair->diagnostics,
                    "if one player hides two things, offer each pair of them as one value");
        return first;
    }
    check_unguarded(pair, pair->hidden);
    check_offers_stand(pair, pair->hidden);
    for (size_t i = first + 1; i < last; i++) {
        check_between(pair, &block->items[i]);
    }
    check_unguarded(pair, answer);
    check_unseen(pair, answer);
    return last;
}

static void check_block(const Rule *rule, const Steps *block, Diagnostics *diagnostics) {
    for (size_t i = 0; i < block->count; i++) {
        const Step *step = &block->items[i];
        check_block(rule, &step->body, diagnostics);
        check_block(rule, &step->otherwise, diagnostics);
        if (step->hidden) {
            i = check_pair(&(Pair){rule, step, diagnostics}, block, i);
        }
    }
}

void face_down_check(const Rule *rule, Diagnostics *diagnostics) {
    check_block(rule, &rule->steps, diagnostics);
}
