/* The first pass: ids, words and variables, in the order of the file. */
#include <string.h>

#include "rules/check/checker.h"
#include "rules/check/phrases.h"

static void remember_spelling(Arena *arena, Rule *rule, Value word, const char *spelling,
                              bool prevails) {
    if (rule && value_is_word(word)) {
        void **slot = hash_slot(&rule->spellings, &word, sizeof word);
        if (!*slot || prevails) {
            *slot = arena_copy(arena, &spelling, sizeof spelling);
        }
    }
}

Value declare_word(Declarer *declarer, Rule *rule, const char *spelling) {
    const Value word = words_declare(declarer->arena, &declarer->scenario->words, spelling);
    remember_spelling(declarer->arena, rule, word, spelling, false);
    return word;
}

static bool refuse_reserved(Text name, Diagnostics *diagnostics) {
    if (!word_is_reserved(name.string)) {
        return false;
    }
    report_error(diagnostics, name.span, "'%s' cannot be a name: it has a meaning in expressions",
                 name.string);
    report_hint(diagnostics, "and, or, not, is, in, mod, above, below and dice like d6 are taken");
    return true;
}

bool declare_value(Declarer *declarer, Rule *rule, Text text, Value *value) {
    *value = value_number(0);
    if (word_is_valid(text.string)) {
        *value = declare_word(declarer, rule, text.string);
        return true;
    }
    if (text_to_integer(text.string, &value->number)) {
        return true;
    }
    if (!refuse_reserved(text, declarer->diagnostics)) {
        report_error(declarer->diagnostics, text.span, "'%s' is neither a whole number nor a word",
                     text.string);
        report_hint(declarer->diagnostics,
                    "a word is letters, digits and underscores, and starts with a letter");
    }
    return false;
}

static void report_twice(Diagnostics *diagnostics, Text id, const char *what, const Node *first) {
    report_error(diagnostics, id.span, "there is already %s called '%s'", what, id.string);
    const Span span = node_span(first);
    if (span_place(span).line > 0) {
        report_hint(diagnostics, "it is at %s:%zu", span.source->name, span_place(span).line);
    }
}

/* Whether the id is there, and new. */
static bool define(Declarer *declarer, Definition fields) {
    Scenario *scenario = declarer->scenario;
    Definition *definition = ARENA_NEW(declarer->arena, Definition);
    const Text id = node_value(fields.node, "id");
    *definition = fields;
    definition->id = id.string;
    *hash_slot(&scenario->by_node, &fields.node, sizeof fields.node) = definition;
    if (!id.string) {
        return fields.table != NULL;
    }
    const Definition *first = names_exact(&scenario->by_id, id.string);
    if (first) {
        report_twice(declarer->diagnostics, id,
                     arena_printf(declarer->arena, "a %s", definition_element(first)), first->node);
        return false;
    }
    names_add(declarer->arena, &scenario->by_id, id.string, definition);
    LIST_PUSH(declarer->arena, scenario->definitions, definition);
    scenario->amended |= definition->node->replaces != NULL;
    scenario->overridden |= definition->node->overridden;
    return !refuse_reserved(id, declarer->diagnostics);
}

static void declare_variable(Declarer *declarer, Rule *rule, const Node *node, Text name) {
    if (name.string && !names_exact(&rule->variable_names, name.string)) {
        refuse_reserved(name, declarer->diagnostics);
        names_add_index(declarer->arena, &rule->variable_names, name.string, rule->variables.count);
        LIST_PUSH(declarer->arena, rule->variables, (Variable){name.string, node});
    }
}

static void declare_rule(Declarer *declarer, const Node *node) {
    Arena *arena = declarer->arena;
    Rule *rule = ARENA_NEW(arena, Rule);
    *rule = (Rule){.scenario = declarer->scenario,
                   .node = node,
                   .id = node_string(node, "id", ""),
                   .title = node_string(node, "title", NULL),
                   .index = declarer->scenario->rules.count,
                   .spellings.arena = arena,
                   .outcome_of_word.arena = arena};
    LIST_PUSH(arena, declarer->scenario->rules, rule);
    const size_t errors = declarer->diagnostics->errors;
    rule->broken = !define(declarer, (Definition){node, .rule = rule});
    if (node_ancestor(node, "rule")) {
        report_error(declarer->diagnostics, node_span(node), "a rule cannot stand inside another");
    }
    /* Inputs are the first variables, wherever they stand among the steps. */
    FOR_EACH_NAMED (child, node, "input") {
        const Text id = node_value(child, "id");
        size_t first = 0;
        if (!id.string) {
            rule->broken = true;
        } else if (names_index(names_exact(&rule->input_names, id.string), &first)) {
            report_twice(declarer->diagnostics, id, "an input", rule->inputs.items[first].node);
        } else {
            names_add_index(arena, &rule->input_names, id.string, rule->inputs.count);
            LIST_PUSH(arena, rule->inputs,
                      (Input){child, id.string, node_string(child, "label", NULL)});
            declare_variable(declarer, rule, child, id);
        }
    }
    rule->broken |= declarer->diagnostics->errors != errors;
}

static void declare_input(Declarer *declarer, Rule *rule, const Node *node) {
    size_t index = 0;
    if (names_index(names_exact(&rule->input_names, node_string(node, "id", "")), &index) &&
        rule->inputs.items[index].node == node) {
        input_declare(declarer, rule, index, false);
    }
}

static void declare_outcome(Declarer *declarer, Rule *rule, const Node *node) {
    const Text id = node_value(node, "id");
    if (!id.string || refuse_reserved(id, declarer->diagnostics)) {
        return;
    }
    Outcome outcome = {node, id.string, node_string(node, "label", NULL),
                       declare_word(declarer, rule, id.string)};
    outcome.has_worth = text_to_integer(node_string(node, "worth", ""), &outcome.worth);
    const Outcome *first = rule_outcome(rule, outcome.word);
    if (first) {
        report_twice(declarer->diagnostics, id, "an outcome", first->node);
        return;
    }
    remember_spelling(declarer->arena, rule, outcome.word, id.string, true);
    *hash_slot(&rule->outcome_of_word, &outcome.word, sizeof outcome.word) =
        arena_copy(declarer->arena, &rule->outcomes.count, sizeof(size_t));
    LIST_PUSH(declarer->arena, rule->outcomes, outcome);
}

static void declare_options(Declarer *declarer, Rule *rule, const Node *node) {
    const Text text = node_value(node, "values");
    const Listing listing = text.string ? listing_read(declarer->arena, text) : (Listing){0};
    for (size_t i = 0; i < listing.count; i++) {
        if (!listing.items[i].last.string && word_is_valid(listing.items[i].first.string)) {
            declare_word(declarer, rule, listing.items[i].first.string);
        }
    }
}

static void declare_in_rule(Declarer *declarer, Rule *rule, const Node *node) {
    const size_t errors = declarer->diagnostics->errors;
    declarer->reads_units |= node_attribute(node, "units") || node_attribute(node, "weapons");
    if (node_is(node, "input")) {
        declare_input(declarer, rule, node);
    } else if (node_is(node, "outcome") && !node_is(node->parent, "table")) {
        declare_outcome(declarer, rule, node);
    } else if (node_is(node, "repeat")) {
        declare_variable(declarer, rule, node, node_value(node, "counter"));
    } else if (text_lists("set roll draw read choose muster", node->name)) {
        declare_variable(declarer, rule, node, node_value(node, "id"));
    }
    if (node_is(node, "roll")) {
        declare_variable(declarer, rule, node, node_value(node, "pool"));
    }
    if (node_is(node, "choose")) {
        declare_options(declarer, rule, node);
    }
    rule->broken |= declarer->diagnostics->errors != errors;
}

static void declare_table(Declarer *declarer, Rule *rule, const Node *node) {
    Arena *arena = declarer->arena;
    Scenario *scenario = declarer->scenario;
    Table *table = table_parse(arena, node, scenario, declarer->diagnostics);
    table->index = scenario->tables.count;
    LIST_PUSH(arena, scenario->tables, table);
    table->broken |= !define(declarer, (Definition){node, .table = table});
    for (size_t i = 0; rule && i < table->rows.count * table->columns.count; i++) {
        remember_spelling(arena, rule, table->cells[i].value, table->cells[i].text.string, false);
    }
}

static void declare_named_value(Declarer *declarer, const Node *node) {
    const Attribute *of = node_attribute(node, "of");
    if (!node_attribute(node, "id") == !of) {
        report_error(declarer->diagnostics, node_span(node),
                     "a <value> needs either an 'id' or an 'of'");
        report_hint(
            declarer->diagnostics,
            "<value id=\"hit_on\">4+</value> declares one; <value of=\"hit_on\"/> prints it again");
    }
    if (node_attribute(node, "id")) {
        NamedValue *value = ARENA_NEW(declarer->arena, NamedValue);
        *value = (NamedValue){node, node_string(node, "id", ""), node_string(node, "label", NULL)};
        value->broken = !define(declarer, (Definition){node, .value = value});
        LIST_PUSH(declarer->arena, declarer->values, value);
    }
    declarer->reads_units |= of && strchr(of->value.string, '.');
}

static void declare_modifiers(Declarer *declarer, const Node *node) {
    ModifierList *list = modifiers_read(declarer->arena, node, declarer->diagnostics);
    list->broken |= !define(declarer, (Definition){node, .modifiers = list});
}

static void warn_of_hidden_values(const Declarer *declarer, const Rule *rule) {
    for (size_t i = 0; i < rule->variables.count && declarer->values.count > 0; i++) {
        const Variable *variable = &rule->variables.items[i];
        const Definition *same = names_exact(&declarer->scenario->by_id, variable->name);
        if (same && same->value) {
            report_warning(
                declarer->diagnostics, node_span(variable->node),
                "this rule cannot read the value '%s', since it has a variable so called",
                variable->name);
            report_hint(declarer->diagnostics, "rename one of them");
        }
    }
}

/* What rests on parts of the file that may come after it. */
static void declare_the_rest(Declarer *declarer) {
    Scenario *scenario = declarer->scenario;
    for (size_t i = 0; i < declarer->values.count; i++) {
        named_value_read(declarer->arena, scenario, declarer->values.items[i],
                         declarer->diagnostics);
    }
    if (declarer->reads_units) {
        fighters_read(declarer->arena, scenario);
    }
    for (size_t i = 0; i < scenario->rules.count; i++) {
        Rule *rule = scenario_find_node(scenario, scenario->rules.items[i]->node)->rule;
        const size_t errors = declarer->diagnostics->errors;
        for (size_t j = 0; j < rule->inputs.count; j++) {
            input_declare(declarer, rule, j, true);
        }
        for (const Node *node = declarer->reads_units ? rule->node : NULL; node;
             node = node_following(node, rule->node)) {
            if (node_is(node, "muster")) {
                muster_declare(declarer, rule, node);
            }
        }
        warn_of_hidden_values(declarer, rule);
        rule->broken |= declarer->diagnostics->errors != errors;
    }
}

void declare_all(Declarer *declarer, const Node *root) {
    Scenario *scenario = declarer->scenario;
    FOR_EACH_BELOW (node, root) {
        if (!node->name) {
            continue;
        }
        const Definition *around = scenario_find_node(scenario, node_ancestor(node, "rule"));
        Rule *rule = around ? around->rule : NULL;
        if (node_is(node, "rule")) {
            declare_rule(declarer, node);
        } else if (node_is(node, "table")) {
            declare_table(declarer, rule, node);
        } else if (node_is(node, "die")) {
            Die *die = die_declare(declarer, rule, node);
            die->broken |= !define(declarer, (Definition){node, .die = die});
            LIST_PUSH(declarer->arena, scenario->dice, die);
        } else if (node_is(node, "deck")) {
            Deck *deck = deck_declare(declarer, rule, node);
            deck->broken |= !define(declarer, (Definition){node, .deck = deck});
            LIST_PUSH(declarer->arena, scenario->decks, deck);
        } else if (node_is(node, "value")) {
            declare_named_value(declarer, node);
        } else if (node_is(node, "modifiers")) {
            declare_modifiers(declarer, node);
        } else if (rule) {
            declare_in_rule(declarer, rule, node);
        }
    }
    declare_the_rest(declarer);
    phrases_link(declarer->arena, scenario);
}
