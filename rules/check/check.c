#include "rules/check/check.h"

#include "rules/check/checker.h"
#include "rules/check/face_down.h"

typedef LIST(Rule *) RuleList;

static void refuse_clash(const Rule *rule, const char *word, const char *what,
                         Diagnostics *diagnostics) {
    size_t index = 0;
    if (names_index(names_exact(&rule->variable_names, word), &index)) {
        const Node *node = rule->variables.items[index].node;
        report_error(diagnostics, node_value(node, node_is(node, "repeat") ? "counter" : "id").span,
                     "'%s' is both a variable and %s of this rule", word, what);
        report_hint(diagnostics, "rename one of them; a capital letter is enough");
    }
}

static void refuse_clashes(Arena *arena, const Rule *rule, Diagnostics *diagnostics) {
    for (size_t i = 0; i < rule->outcomes.count; i++) {
        refuse_clash(rule, rule->outcomes.items[i].id, "an outcome", diagnostics);
    }
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const StringList values =
            text_split(arena, node_string(rule->inputs.items[i].node, "values", ""));
        for (size_t j = 0; j < values.count; j++) {
            refuse_clash(rule, values.items[j], "a value of an input", diagnostics);
        }
    }
}

static void bind_rule(Arena *arena, Scenario *scenario, Rule *rule, Diagnostics *diagnostics) {
    /* Validation took a part out, so any further fault might be only an echo of that. */
    if (node_flag(rule->node, "damaged", false)) {
        rule->broken = true;
        return;
    }
    const bool soundly_declared = !rule->broken;
    const size_t errors = diagnostics->errors;
    Binder binder = binder_open(arena, rule->scenario, rule, diagnostics);
    binder.growing = rule;
    binder.unfinished = scenario;
    refuse_clashes(arena, rule, diagnostics);
    steps_bind(&binder);
    rule->broken |= binder.depends_on_fault || diagnostics->errors != errors;
    if (!rule->broken) {
        face_down_check(rule, diagnostics);
        rule->broken = diagnostics->errors != errors;
    }
    rule->result_digits = rule->broken ? 0 : result_digits_find(rule);
    if (soundly_declared) {
        examples_read(arena, rule, diagnostics);
    }
}

/* A rule that calls a broken one is broken too. */
static void spread_faults(Arena *arena, RuleList rules) {
    RuleList *callers = ARENA_ARRAY(arena, RuleList, rules.count);
    RuleList broken = {0};
    for (size_t i = 0; i < rules.count; i++) {
        Rule *rule = rules.items[i];
        for (size_t j = 0; j < rule->callees.count; j++) {
            LIST_PUSH(arena, callers[rule->callees.items[j]->index], rule);
        }
        if (rule->broken) {
            LIST_PUSH(arena, broken, rule);
        }
    }
    for (size_t i = 0; i < broken.count; i++) {
        Rule *rule = broken.items[i];
        rule->steps = (Steps){0};
        rule->step_count = rule->examples.count = 0;
        for (size_t j = 0; j < callers[rule->index].count; j++) {
            Rule *caller = callers[rule->index].items[j];
            if (!caller->broken) {
                caller->broken = true;
                LIST_PUSH(arena, broken, caller);
            }
        }
    }
}

static RuleList read_rules(Arena *arena, Scenario *scenario, Diagnostics *diagnostics) {
    const Node *root = scenario->root;
    if (root) {
        declare_all(&(Declarer){arena, scenario, diagnostics, {.arena = arena}}, root);
    }
    for (size_t i = 0; i < scenario->decks.count; i++) {
        Deck *deck = scenario_find_node(scenario, scenario->decks.items[i]->node)->deck;
        Binder binder = binder_open(arena, scenario, deck->owner, diagnostics);
        binder.unfinished = scenario;
        deck_bind(&binder, deck);
    }
    RuleList rules = {0};
    for (size_t i = 0; i < scenario->rules.count; i++) {
        LIST_PUSH(arena, rules, scenario_find_node(scenario, scenario->rules.items[i]->node)->rule);
        bind_rule(arena, scenario, rules.items[i], diagnostics);
    }
    spread_faults(arena, rules);
    return rules;
}

static void add_former_rules(Arena *arena, Scenario blank, RuleList rules) {
    Scenario *former = arena_copy(arena, &blank, sizeof blank);
    former->literal = true;
    Diagnostics unheard = {.arena = arena};
    const RuleList former_rules = read_rules(arena, former, &unheard);
    for (size_t i = 0; i < rules.count && i < former_rules.count && unheard.errors == 0; i++) {
        rules.items[i]->former = former_rules.items[i];
    }
}

static const Scenario *bind_scenario(Arena *arena, const Node *root, const Limits *limits,
                                     bool is_copy, Diagnostics *diagnostics) {
    const Scenario blank = {
        .root = root, .limits = *limits, .partial = is_copy, .by_node.arena = arena};
    Scenario *scenario = arena_copy(arena, &blank, sizeof blank);
    const RuleList rules = read_rules(arena, scenario, diagnostics);
    if (!is_copy) {
        slips_find_all(arena, scenario, diagnostics);
    }
    if (scenario->has_idioms) {
        add_former_rules(arena, blank, rules);
    }
    return scenario;
}

const Scenario *check_scenario(Arena *arena, const Node *root, const Limits *limits,
                               Diagnostics *diagnostics) {
    return bind_scenario(arena, root, limits, false, diagnostics);
}

const Scenario *check_copy(Arena *arena, const Node *root, const Limits *limits,
                           Diagnostics *diagnostics) {
    return bind_scenario(arena, root, limits, true, diagnostics);
}

const Expr *check_given(Arena *arena, const Rule *rule, Text condition, Diagnostics *diagnostics) {
    Binder binder = binder_open(arena, rule->scenario, rule, diagnostics);
    const Expr *expr = bind_text(&binder, condition, (Setting){SEES_RESULT, "given"});
    if (!expr || binder.depends_on_fault) {
        return NULL;
    }
    slips_find_in_given(arena, rule, expr, diagnostics);
    return expr;
}

const Rule *check_of(Arena *arena, const Rule *rule, Text expression, Diagnostics *diagnostics) {
    Binder binder = binder_open(arena, rule->scenario, rule, diagnostics);
    const Expr *of = bind_text(&binder, expression, (Setting){SEES_RESULT, "of"});
    if (!of || binder.depends_on_fault) {
        return NULL;
    }
    Rule *copy = arena_copy(arena, rule, sizeof *rule);
    copy->whole = rule->whole ? rule->whole : rule;
    copy->of = of;
    copy->former = NULL;
    copy->examples.count = 0;
    copy->result_digits = of->kind == EXPR_RESULT ? rule->result_digits : 0;
    slips_find_in_question(arena, copy, diagnostics);
    return copy;
}

const Expr *check_per(Arena *arena, const Rule *rule, Text expression, Diagnostics *diagnostics) {
    Binder binder = binder_open(arena, rule->scenario, rule, diagnostics);
    const Expr *per = bind_text(&binder, expression, (Setting){SEES_INPUTS, "per"});
    return binder.depends_on_fault ? NULL : per;
}

const Rule *check_expression(Arena *arena, const Scenario *scenario, Text expression,
                             Diagnostics *diagnostics) {
    Rule *rule = ARENA_NEW(arena, Rule);
    *rule = (Rule){.scenario = scenario, .id = expression.string, .index = scenario->rules.count};
    Binder binder = binder_open(arena, scenario, rule, diagnostics);
    binder.growing = rule;
    const Expr *value = bind_text(&binder, expression, (Setting){SEES_VARIABLES});
    for (size_t i = 0; i < rule->callees.count; i++) {
        binder.depends_on_fault |= rule->callees.items[i]->broken;
    }
    if (!value || binder.depends_on_fault) {
        return NULL;
    }
    Node *node = node_add(arena, NULL, "rule", expression.span);
    rule->node = node;
    LIST_PUSH(arena, rule->steps,
              (Step){.kind = STEP_RESULT,
                     .node = node_add(arena, node, "result", expression.span),
                     .variable = NO_VARIABLE,
                     .value = value});
    rule->step_count = 1;
    slips_find_in_question(arena, rule, diagnostics);
    return rule;
}
