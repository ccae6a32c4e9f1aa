/* What the passes of the checker share. The first declares every id, word and variable, so that
 * the second can bind names that are used before they are defined. */
#ifndef RULES_CHECK_CHECKER_H
#define RULES_CHECK_CHECKER_H

#include "rules/model/listing.h"
#include "rules/model/scenario.h"

/* The first pass. */
typedef struct {
    Arena *arena;
    Scenario *scenario;
    Diagnostics *diagnostics;
    Hash cards;
    const Deck *first_pack; /* whose first 52 entries serve for every standard one */
    LIST(NamedValue *) values;
    bool reads_units;  /* some rule or value does */
    bool missed_units; /* it has been said that there are none */
} Declarer;

void declare_all(Declarer *declarer, const Node *root);

/* Declares a word, and remembers how `rule`, which may be NULL, first spells it. */
Value declare_word(Declarer *declarer, Rule *rule, const char *spelling);

/* Reads a number, or declares a word. */
bool declare_value(Declarer *declarer, Rule *rule, Text text, Value *value);

/* Gives an input its values. One that rests on other parts of the file, which may come later,
 * waits: it is left alone until `all_declared`. */
void input_declare(Declarer *declarer, Rule *rule, size_t index, bool all_declared);

/* Adds the units that `id` covers, but for those `taken`. False after a fault. */
bool units_covered(Declarer *declarer, Text id, FighterList *units, Hash *taken);

/* Once the rule's inputs have their values. */
void muster_declare(Declarer *declarer, Rule *rule, const Node *node);

NEVER_NULL Die *die_declare(Declarer *declarer, Rule *rule, const Node *node);
NEVER_NULL Deck *deck_declare(Declarer *declarer, Rule *rule, const Node *node);

/* The second pass, over one rule or one deck. */
typedef struct {
    Arena *arena;
    const Scenario *scenario;
    const Rule *rule; /* NULL for a deck that stands in none */
    Rule *growing;    /* the same, while it may still gain decks and callees; else NULL */
    Diagnostics *diagnostics;
    Scenario *unfinished;  /* the scenario, while it may still change; else NULL */
    Hash used;             /* its decks and callees */
    size_t depth;          /* of the step at hand */
    bool depends_on_fault; /* which has been reported elsewhere */
    const Muster *rolling; /* in a <roll by>: the muster, whose units `unit.` reads */
    const Fighter *unit;   /* on a card: the one that it reads there */
} Binder;

static inline Binder binder_open(Arena *arena, const Scenario *scenario, const Rule *rule,
                                 Diagnostics *diagnostics) {
    return (Binder){.arena = arena,
                    .scenario = scenario,
                    .rule = rule,
                    .diagnostics = diagnostics,
                    .used.arena = arena};
}

typedef enum {
    SEES_VARIABLES,
    SEES_DIE,    /* those, and `die` */
    SEES_CARD,   /* those, and the fields of a card */
    SEES_RESULT, /* those, and `result` */
    SEES_INPUTS
} Sight;

/* Where an expression stands. */
typedef struct {
    Sight sight;
    const char *no_dice_in; /* the attribute's name if it may not roll; else NULL */
    bool is_pool;           /* a bare name is sooner a die than a word */
    bool beside_statistic;  /* it is compared with one */
} Setting;

/* Parses and binds. NULL after a fault, or for a NULL string. */
const Expr *bind_text(Binder *binder, Text text, Setting setting);

/* The same for a test of one die, which may leave `die` out: `4+`, `1..2`, `5 or 6`. A lone value
 * is such a test only if `lone_value_tests`. */
const Expr *bind_die_test(Binder *binder, Text text, Setting setting, bool lone_value_tests);

/* Each of these says whether it applies to `expr`, and then binds all of it. */
bool bind_unit_name(Binder *binder, Expr *expr);
bool bind_statistic_test(Binder *binder, Expr *call, Setting setting); /* has, number, says */

/* `firer.save`. */
void bind_statistic(Binder *binder, Expr *expr, Setting setting);

/* Gives dice such as `3 firer.quality` or `3 damage` their sides, if the name is that of a
 * statistic or of a value. */
bool bind_borrowed_die(Binder *binder, Expr *dice, Setting setting);

/* Finds the headings that ratio() reads: those of `lookup` at that operand; or, if that is NULL,
 * the only ones that the file has. */
void bind_ratio(Binder *binder, Expr *ratio, const Expr *lookup, size_t operand);

/* How many figures the unit that an input holds brings to a muster. */
NEVER_NULL Expr *strength_of_input(Arena *arena, const Rule *rule, Expr *input);

/* The same of one copy of a unit: one, if it does not say. */
int64_t unit_strength(const Fighter *unit);

void muster_bind(Binder *binder, const Node *node, Step *step);
void lose_bind(Binder *binder, const Node *node, Step *step);

/* A <roll> that has `by`. */
void muster_roll_bind(Binder *binder, const Node *node, Step *step);

/* Which of the rule's decks `id` names. */
bool bind_deck(Binder *binder, Text id, size_t *index);

void deck_bind(Binder *binder, Deck *deck);
void steps_bind(Binder *binder);
void roll_bind(Binder *binder, const Node *node, Step *step);
void readings_bind(Binder *binder, const Node *node, Step *step);

/* The variable that an attribute of `node` names; NO_VARIABLE if it has no such attribute. */
size_t bind_target(Binder *binder, const Node *node, const char *attribute);

void examples_read(Arena *arena, Rule *rule, Diagnostics *diagnostics);

/* The `result_digits` of a rule that is not broken. */
int result_digits_find(const Rule *rule);

/* The third pass warns of what cannot mean what it says: in every rule that is not broken; in a
 * rule that is not the scenario's own; and in a condition on how a rule ends. */
void slips_find_all(Arena *arena, const Scenario *scenario, Diagnostics *diagnostics);
void slips_find_in_question(Arena *arena, const Rule *rule, Diagnostics *diagnostics);
void slips_find_in_given(Arena *arena, const Rule *rule, const Expr *given,
                         Diagnostics *diagnostics);

#endif
