/* A rule: the steps that a player carries out, with the dice and decks that they use. */
#ifndef RULES_MODEL_RULE_H
#define RULES_MODEL_RULE_H

#include "rules/model/expression.h"
#include "rules/model/node.h"

typedef struct ModifierList ModifierList;
typedef struct Modifier Modifier;
typedef struct Scenario Scenario;

#define NO_VARIABLE SIZE_MAX

struct Die {
    const Node *node; /* NULL for d66, d666 and dF */
    const char *id;
    ValueList faces; /* as listed, equally likely; at least one */
    size_t digits;   /* 2 for d66 and 3 for d666; else 0 */
    bool has_words;
    bool broken;
};

/* A kind of card. Cards alike in every field are one Card, in whichever deck they start. */
typedef struct {
    size_t index;              /* among the scenario's cards */
    const char *name;          /* "Ace of Spades", "Joker", "Bell" */
    Value fields[FIELD_COUNT]; /* unset where it lacks one */
} Card;

typedef struct {
    const Node *node; /* the <card>; NULL for one of a standard pack */
    const Card *card; /* it may come twice in a deck */
    /* Never NULL, and never random. In a deck inside a rule it may read that rule's inputs, as they
     * were when the rule began; any other has an EXPR_VALUE of 0 or more. */
    const Expr *copies;
} DeckEntry;

typedef struct {
    const Node *node;
    const char *id, *title; /* the title may be NULL */
    const Rule *owner;      /* the rule that it stands in, or NULL */
    bool standard;
    LIST(DeckEntry) entries;
    bool broken;
} Deck;

typedef enum {
    END_NONE,
    END_HIGHEST,
    END_LOWEST
} End;

/* "highest 3". A count above the size of the pool takes it all; a negative one is an error. */
typedef struct {
    End end;
    const Expr *count; /* not random; NULL with END_NONE */
} Portion;

typedef enum {
    READ_SUM,   /* or the `nth` die */
    READ_ALIKE, /* the size of the largest set of dice with equal faces; 0 for no dice */
    READ_RUN,   /* the length of the longest run of faces, each 1 above the last; 0 for no dice */
    READ_POOL   /* the dice themselves, in a form that only a Pool's `kept` may read */
} ReadingKind;

/* Unless its kind says otherwise, and then it has no `each`, `keep` or `nth`:
 *
 * The sum of `each` over the dice kept, or the cards drawn. If there is exactly one of those its
 * value may be a word; with none the sum is 0. With no `each` a die counts as its face, and a card
 * as its `card` field. A reading sees variables and decks as they were before the step, and rolls
 * nothing: a look-up that lands on a cell of dice is FAULT_DICE_CELL. */
typedef struct {
    const Node *node; /* the <read>, or the step itself */
    size_t variable;
    const Expr *each; /* or NULL */
    Portion keep;     /* dice only */
    const Expr *nth;  /* or NULL; dice only, and then alone. Below 1 is an error. */
    ReadingKind kind;
} Reading;

/* The dice of a <roll>, in this order:
 *
 * 1. The count and sides of every group are worked out, left to right. Then all are rolled.
 * 2. Each die for which `reroll` holds is rolled again, and the new face stands. With `reroll_all`
 *    that goes on, in rounds, until it holds for none; if it holds for every face of a die that is
 *    rolled, that is FAULT_ENDLESS_REROLL.
 * 3. Each die for which `explode` holds, as it now lies, adds one more of its kind to the pool, as
 *    a die in its own right. Added dice are never rerolled, but explode in their turn, in rounds,
 *    until each first die has brought `cap` of them at most. With `compound`, what a die brings is
 *    then added to its own face, and leaves the pool.
 * 4. `drop` takes dice out, by face.
 * 5. Every reading looks at what is left; `keep` and `nth` count among those.
 *
 * The conditions, `cap` and `drop` see what a reading sees, and roll nothing. */
typedef struct {
    LIST(const Expr *) groups; /* each an EXPR_DICE: `d8 + 2d6` has two */
    const Expr *reroll;        /* or NULL */
    bool reroll_all;
    const Expr *explode, *cap; /* with no cap there is no end; a negative one is an error */
    Portion drop;
    bool compound;
    /* In a <roll by>, for each group: whose dice they are, which EXPR_UNIT gives. It rolls nothing.
     * Such a pool has no `drop`, and its readings are plain sums. Empty in any other. */
    LIST(const Expr *) bearers;
    /* In a <read pool>: the EXPR_VARIABLE that a READ_POOL has set. The pool has nothing else. */
    const Expr *kept;
} Pool;

/* One value on offer; or, with `last`, the numbers from `first` up to it, which may be none. */
typedef struct {
    const Expr *first, *last; /* they roll nothing */
} Option;

/* A force that takes losses. Its variable holds how many figures are left. */
struct Muster {
    const Node *node;
    const char *id;
    size_t variable;
    LIST(const Expr *) units; /* each a unit's word or a unit input, in the order of their losses */
    LIST(const Expr *) figures; /* of each at full strength; it rolls nothing */
};

typedef enum {
    STEP_SET,     /* variable, value; a <muster> and a <lose> are this too */
    STEP_ROLL,    /* pool, readings (one or more); a <read pool> is this too */
    STEP_DRAW,    /* deck, cards, readings (perhaps none) */
    STEP_DEAL,    /* deck, to_deck (another), cards */
    STEP_SHUFFLE, /* deck */
    STEP_IF,      /* value, body, otherwise */
    STEP_REPEAT,  /* times, while_test, until_test, variable, body */
    STEP_CHOOSE,  /* variable, options, seek, hidden */
    STEP_RESULT   /* value */
} StepKind;

typedef LIST(Step) Steps;

/* A <repeat> works out `times`, if it has one (negative is an error), then sets its counter, if it
 * has one, to 0. Before each pass it stops if it has made `times` passes, or else if `while_test`
 * fails; then the counter rises by 1, the body runs, and it stops if `until_test` holds. The body
 * may set the counter: that has no bearing on `times`. */
struct Step {
    StepKind kind;
    const Node *node;
    size_t index;      /* from 0, in the order of the rule's text, inner steps too */
    const Expr *guard; /* its `if`, or NULL */
    const char *say;   /* the author's own sentence for it, or NULL */

    size_t variable; /* or NO_VARIABLE */
    const Expr *value;
    Pool pool;
    LIST(Reading) readings;
    size_t deck, to_deck; /* among the rule's decks */
    const Expr *cards;    /* never NULL in a draw or deal; negative is an error */
    Steps body, otherwise;
    const Node *else_node;                       /* or NULL */
    const Expr *times, *while_test, *until_test; /* each may be NULL */
    LIST(Option) options;                        /* having none to offer is an error */
    End seek;
    bool hidden; /* the next choice that seeks the other end is made without seeing this one */

    /* What the author wrote in a <muster>, a <lose> or a <roll by>; else NULL. */
    const Muster *muster;
    const Expr *losses;      /* of a <lose> */
    const Expr *each_figure; /* of a <roll by>: its `dice` */
};

typedef enum {
    INPUT_LISTED,
    INPUT_MODIFIERS, /* the totals that `modifiers` can come to */
    INPUT_UNIT,      /* the words of units: see fighters.h */
    INPUT_WEAPON     /* those of the weapons of all the units of the input `bearer` */
} InputKind;

typedef struct {
    const Node *node;
    const char *id, *label; /* the label may be NULL */
    ValueSet values;        /* at least one */
    InputKind kind;
    const ModifierList *modifiers;
    size_t bearer;
    LIST(const Expr *) bounds; /* what its `values` has in brackets; or its `if` */
} Input;

typedef struct {
    const Node *node;       /* holds its text */
    const char *id, *label; /* the label may be NULL */
    Value word;
    bool has_worth;
    int64_t worth;
} Outcome;

typedef struct {
    const char *name;
    const Node *node; /* the first element that gives it a value */
} Variable;

typedef LIST(const Modifier *) Modifiers;

/* Some values for each of a rule's inputs: see selection.h. */
typedef struct {
    const Rule *rule;
    ValueSet *values; /* one for each input, never empty */
    bool *named;      /* whether the text named that input */
    /* For each input: if its one value was given as `close+marker+marker`, those, as typed. */
    Modifiers *modifiers;
} Selection;

/* A face, a choice or a card, as an example gives it. */
typedef struct {
    Span span;
    Value value;
    Value suit; /* of a card given as "Ace of Spades"; else unset */
} Given;

typedef LIST(Given) GivenList;

typedef struct {
    const Node *node;
    Selection inputs; /* one combination, if it is played */
    bool played;      /* it is a play-through, and does not only state odds or a mean */
    bool
        may_lapse; /* house rules on a used file, or a value set from outside, may make it untrue */
    bool unreadable; /* one that may lapse names what house rules have taken away */
    GivenList dice, cards, choices;
    Value result;    /* unset if it states only a mean */
    Text odds, mean; /* "7/12", "0.568" or "56.8%"; a NULL string if not stated */
} Example;

struct Rule {
    const Scenario *scenario;
    const Node *node;
    const char *id, *title; /* the title may be NULL */
    size_t index;           /* among the scenario's rules */
    LIST(Input) inputs;
    LIST(Outcome) outcomes;
    LIST(Variable) variables;   /* input i is variable i */
    LIST(const Deck *) decks;   /* those that its steps name */
    LIST(const Rule *) callees; /* those that it calls directly, once each */
    Steps steps;
    size_t step_count;
    LIST(Example) examples; /* those with no fault in their form */
    bool chooses;           /* it has a <choose> of its own */
    /* It, or something that it uses or calls, has faults, already reported. Its inputs and outcomes
     * are sound, but it has no steps or examples, and must not be run. */
    bool broken;
    /* The same rule as the first release read it, where that differs anywhere in the file; else
     * NULL. It took `x is 5 or 6` and `reroll="1"` as always true, and d66 as 66 sides. A fault
     * that it does not have is only a warning, so that the file still builds. */
    const Rule *former;
    /* If its results are cells typed like 0600, how many digits they have; else 0. */
    int result_digits;
    size_t height; /* the deepest nesting of its steps and expressions together */

    LIST(Muster *) musters;
    LIST(const Expr *) statistics; /* each EXPR_STATISTIC that the author wrote in it */
    /* In a copy from check_of: the rule itself, and what is asked of it. Choices still seek the
     * result of its steps, and `given` sees that as `result`; but the copy's result is `of`, worked
     * out as play ends. Both are NULL in any other. */
    const Rule *whole;
    const Expr *of;

    /* For the functions below. */
    Hash spellings, outcome_of_word;
    Names variable_names, input_names;
};

/* A number in digits; a word as this rule declares it, or else as first declared. */
NEVER_NULL const char *rule_value_text(Arena *arena, const Rule *rule, Value value);

/* The same for one of its results, with the zeroes that its cell has in front. */
NEVER_NULL const char *rule_result_text(Arena *arena, const Rule *rule, Value result);

/* Whether those are times or codes, and not amounts with a mean. */
static inline bool rule_gives_codes(const Rule *rule) {
    return rule->result_digits > 2;
}

/* Reads a number, or a word of the file in any case. */
bool rule_value_parse(const Rule *rule, const char *text, Value *value);

/* As above; if it is neither, says so, with the nearest spelling. */
bool rule_value_read(const Rule *rule, Text text, Value *value, Diagnostics *diagnostics);

/* As strcmp, for results: numbers rising, then the rule's outcomes, then the file's other words. */
int rule_value_compare(const Rule *rule, Value a, Value b);

/* The outcome that this rule declares for a value, or NULL. */
const Outcome *rule_outcome(const Rule *rule, Value value);

/* Its muster of that name, or NULL. `rule` may be NULL. */
const Muster *rule_muster(const Rule *rule, const char *id);

/* Which input has that name, in any case if that leaves one. If none has, says so, with the nearest
 * spelling. */
bool rule_read_input(const Rule *rule, Text name, size_t *index, Diagnostics *diagnostics);

/* "speed=2 rocks=5", for one value of each input. */
NEVER_NULL const char *rule_inputs_text(Arena *arena, const Rule *rule, const Value *inputs);

/* "1..12" or "foot cavalry". */
NEVER_NULL const char *rule_values_text(Arena *arena, const Rule *rule, const ValueSet *values);

#endif
