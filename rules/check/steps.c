/* The steps of a rule. */
#include "rules/check/checker.h"

static Steps bind_block(Binder *binder, const Node *parent);

static const Expr *bind_optional(Binder *binder, const Node *node, const char *name) {
    return bind_text(binder, node_value(node, name), (Setting){SEES_VARIABLES});
}

/* Validation has reported a missing one. */
static const Expr *bind_required(Binder *binder, const Node *node, const char *name) {
    const Expr *expr = bind_optional(binder, node, name);
    binder->depends_on_fault |= !expr;
    return expr;
}

size_t bind_target(Binder *binder, const Node *node, const char *attribute) {
    const char *const name = node_string(node, attribute, NULL);
    size_t variable = NO_VARIABLE;
    if (name) {
        names_index(names_exact(&binder->rule->variable_names, name), &variable);
    }
    return variable;
}

static void bind_variable(Binder *binder, const Node *node, Step *step) {
    step->variable = bind_target(binder, node, "id");
    binder->depends_on_fault |= step->variable == NO_VARIABLE;
}

static void bind_set(Binder *binder, const Node *node, Step *step) {
    bind_variable(binder, node, step);
    step->value = bind_required(binder, node, "to");
}

static void bind_roll(Binder *binder, const Node *node, Step *step) {
    if (node_attribute(node, "by")) {
        muster_roll_bind(binder, node, step);
    } else {
        roll_bind(binder, node, step);
        readings_bind(binder, node, step);
    }
}

static const Expr *bind_cards(Binder *binder, const Node *node) {
    return node_attribute(node, "cards")
               ? bind_optional(binder, node, "cards")
               : expression_value(binder->arena, value_number(1), node_span(node));
}

static void bind_draw(Binder *binder, const Node *node, Step *step) {
    bind_deck(binder, node_value(node, "deck"), &step->deck);
    step->cards = bind_cards(binder, node);
    readings_bind(binder, node, step);
}

static void bind_deal(Binder *binder, const Node *node, Step *step) {
    const bool from = bind_deck(binder, node_value(node, "from"), &step->deck);
    const bool to = bind_deck(binder, node_value(node, "to"), &step->to_deck);
    step->cards = bind_cards(binder, node);
    if (from && to && step->deck == step->to_deck) {
        report_error(binder->diagnostics, node_value(node, "to").span,
                     "cards cannot be dealt into the deck that they come from");
    }
}

static void bind_shuffle(Binder *binder, const Node *node, Step *step) {
    bind_deck(binder, node_value(node, "deck"), &step->deck);
}

static void bind_if(Binder *binder, const Node *node, Step *step) {
    step->value = bind_required(binder, node, "test");
    step->body = bind_block(binder, node);
}

static void bind_repeat(Binder *binder, const Node *node, Step *step) {
    step->times = bind_optional(binder, node, "times");
    step->while_test = bind_optional(binder, node, "while");
    step->until_test = bind_optional(binder, node, "until");
    step->variable = bind_target(binder, node, "counter");
    step->body = bind_block(binder, node);
}

/* option = number | word | "(" expression ")", where the end of a range is no word */
static const Expr *bind_option(Binder *binder, Text text, bool in_range) {
    Value value = {0};
    if (text.string[0] == '(') {
        return bind_text(binder, text, (Setting){SEES_VARIABLES, "values"});
    }
    if (!in_range && names_exact(&binder->rule->variable_names, text.string)) {
        report_warning(binder->diagnostics, text.span,
                       "this is the word '%s', but in an expression that name means the variable",
                       text.string);
        report_hint(binder->diagnostics,
                    "rename one of them; or, to offer the variable's value, write (%s)",
                    text.string);
    }
    if (text_to_integer(text.string, &value.number) ||
        (!in_range && words_find(&binder->scenario->words, text.string, &value))) {
        return expression_value(binder->arena, value, text.span);
    }
    report_error(binder->diagnostics, text.span, "expected a number%s or a bracket, but found '%s'",
                 in_range ? "" : ", a word", text.string);
    report_hint(binder->diagnostics, "a variable or a sum goes in brackets, as in 0..(n)");
    return NULL;
}

static void bind_choose(Binder *binder, const Node *node, Step *step) {
    bind_variable(binder, node, step);
    binder->growing->chooses = true;
    step->hidden = node_flag(node, "hidden", false);
    const char *const seek = node_string(node, "seek", "");
    step->seek = text_equal_folded(seek, "lowest") ? END_LOWEST : END_HIGHEST;
    const Text text = node_value(node, "values");
    if (!text.string || (step->seek == END_HIGHEST && !text_equal_folded(seek, "highest"))) {
        binder->depends_on_fault = true;
        return;
    }
    const Listing listing = listing_read(binder->arena, text);
    for (size_t i = 0; i < listing.count; i++) {
        const ListItem *item = &listing.items[i];
        const bool is_range = item->last.string != NULL;
        Option option = {bind_option(binder, item->first, is_range), NULL};
        option.last = is_range ? bind_option(binder, item->last, true) : NULL;
        LIST_PUSH(binder->arena, step->options, option);
    }
    if (listing.count == 0) {
        report_error(binder->diagnostics, text.span, "a choice needs at least one value");
    }
}

static void bind_result(Binder *binder, const Node *node, Step *step) {
    step->value = bind_required(binder, node, "value");
}

static const struct {
    const char *element;
    StepKind kind;
    void (*bind)(Binder *binder, const Node *node, Step *step);
} step_kinds[] = {{"set", STEP_SET, bind_set},
                  {"muster", STEP_SET, muster_bind},
                  {"lose", STEP_SET, lose_bind},
                  {"roll", STEP_ROLL, bind_roll},
                  {"read", STEP_ROLL, bind_roll},
                  {"draw", STEP_DRAW, bind_draw},
                  {"deal", STEP_DEAL, bind_deal},
                  {"shuffle", STEP_SHUFFLE, bind_shuffle},
                  {"if", STEP_IF, bind_if},
                  {"repeat", STEP_REPEAT, bind_repeat},
                  {"choose", STEP_CHOOSE, bind_choose},
                  {"result", STEP_RESULT, bind_result}};

static void bind_else(Binder *binder, const Node *node, Steps steps) {
    Step *before = steps.count > 0 ? &steps.items[steps.count - 1] : NULL;
    const Steps otherwise = bind_block(binder, node);
    if (before && before->kind == STEP_IF && !before->else_node) {
        before->else_node = node;
        before->otherwise = otherwise;
        return;
    }
    report_error(binder->diagnostics, node_span(node), "<else> must come straight after an </if>");
    if (node_is(node->parent, "if")) {
        report_hint(binder->diagnostics, "close the <if> first: <if>...</if><else>...</else>");
    }
}

static Steps bind_block(Binder *binder, const Node *parent) {
    Steps steps = {0};
    binder->depth++;
    FOR_EACH_CHILD (node, parent) {
        if (node_is(node, "else")) {
            bind_else(binder, node, steps);
        }
        for (size_t i = 0; i < COUNT_OF(step_kinds); i++) {
            if (node_is(node, step_kinds[i].element)) {
                Step step = {.kind = step_kinds[i].kind,
                             .node = node,
                             .index = binder->growing->step_count++,
                             .say = node_string(node, "say", NULL),
                             .variable = NO_VARIABLE};
                step.guard = step.kind == STEP_IF ? NULL : bind_optional(binder, node, "if");
                step_kinds[i].bind(binder, node, &step);
                LIST_PUSH(binder->arena, steps, step);
            }
        }
    }
    binder->depth--;
    return steps;
}

void steps_bind(Binder *binder) {
    binder->growing->steps = bind_block(binder, binder->rule->node);
}
