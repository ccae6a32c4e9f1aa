/* The rules, tables, dice and decks of a file. Once checked it never changes, so threads may share
 * it. */
#ifndef RULES_MODEL_SCENARIO_H
#define RULES_MODEL_SCENARIO_H

#include "rules/base/limits.h"
#include "rules/model/fighters.h"
#include "rules/model/modifiers.h"
#include "rules/model/named_value.h"
#include "rules/model/rule.h"
#include "rules/model/table.h"

/* Exactly one of the six is not NULL. */
typedef struct {
    const Node *node;
    const char *id;
    Rule *rule;
    Table *table;
    Die *die;
    Deck *deck;
    NamedValue *value;
    ModifierList *modifiers;
} Definition;

struct Scenario {
    const Node *root;
    Limits limits;
    Words words;
    LIST(const Rule *) rules; /* each list is in the order of the file */
    LIST(const Table *) tables;
    LIST(const Die *) dice;
    LIST(const Deck *) decks;
    LIST(const Card *) cards;
    LIST(const Definition *) definitions; /* those with ids */
    Names by_id;
    bool amended;    /* one of the definitions replaces that of a used file */
    bool overridden; /* one of its values has been set from outside the file */
    bool literal;    /* it is read as the first release read it: see a rule's `former` */
    bool has_idioms; /* the two readings differ */
    bool partial;    /* it is a reader's copy, and may lack units and statistics that are secret */
    Hash by_node;
    Fighters fighters;
};

/* By id, in any case if that leaves one; or by element. NULL if there is none. */
const Definition *scenario_find(const Scenario *scenario, const char *id);
const Definition *scenario_find_node(const Scenario *scenario, const Node *node);

const Rule *scenario_rule(const Scenario *scenario, const char *id);
const Table *scenario_table(const Scenario *scenario, const char *id);

const Rule *scenario_rule_at(const Scenario *scenario, const Node *node);
const Table *scenario_table_at(const Scenario *scenario, const Node *node);

/* What `id` names, if it is an `element` such as "rule" or "value". Otherwise NULL, having
 * said so, with the nearest spelling. */
const Definition *scenario_require(const Scenario *scenario, const char *element, Text id,
                                   Diagnostics *diagnostics);

/* What a message calls it: "rule", "list of modifiers". */
NEVER_NULL const char *definition_element(const Definition *definition);

/* As scenario_require, for a rule, which may be broken. */
const Rule *scenario_require_rule(const Scenario *scenario, Text id, Diagnostics *diagnostics);

#endif
