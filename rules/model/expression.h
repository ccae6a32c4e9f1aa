/* Expressions as trees. In a checked scenario every name is bound, and no EXPR_NAME is left. */
#ifndef RULES_MODEL_EXPRESSION_H
#define RULES_MODEL_EXPRESSION_H

#include "rules/base/diagnostics.h"
#include "rules/model/value.h"

typedef struct Axis Axis;
typedef struct Die Die;
typedef struct Muster Muster;
typedef struct NamedValue NamedValue;
typedef struct Rule Rule;
typedef struct StatQuery StatQuery;
typedef struct Step Step;
typedef struct Table Table;

/* Operands are worked out from left to right, each once, unless it says otherwise here. */
typedef enum {
    EXPR_VALUE,    /* `value`: a number, which may be negative, or a word */
    EXPR_NAME,     /* `name`, and any `member`, not yet bound */
    EXPR_VARIABLE, /* `variable` */
    EXPR_FIELD,    /* `field` of the die or card at hand, in `each`, `reroll` or `explode` */
    EXPR_RESULT,   /* the rule's result, in `given` and `of` only */
    EXPR_UNIT,     /* the unit whose figure rolled the die at hand, in a <roll by> */
    EXPR_LEFT,     /* how many cards `deck` holds */
    EXPR_DICE,     /* count, sides; or the count alone, with `die`. `d6` has a count of 1. */
    EXPR_LOOKUP,   /* `table`: row; or row, column. A cell of dice is then rolled. */
    EXPR_CALL,     /* `rule`: its inputs in order */
    /* Dice notation such as 4d6kh3: the one reading of `roll`, a STEP_ROLL that sets no variable.
     * The operands are those of its one group of dice, and it reads nothing else. `name` is what
     * was typed after the count. */
    EXPR_ROLL,
    EXPR_STATISTIC, /* a unit or a weapon: looked up in the table of `statistic`, as a row */
    EXPR_RATIO,     /* attack, defence, and perhaps a shift: see ratio_heading, on `axis` */

    EXPR_AND, /* two operands, giving 1 or 0; the second only if the first leaves it open */
    EXPR_OR,
    EXPR_IN, /* the value, then one or more candidates, up to the first that equals it */

    EXPR_NOT, /* one operand: see operator_unary */
    EXPR_NEGATE,
    EXPR_ABS,

    EXPR_EQUAL, /* two operands: see operator_binary */
    EXPR_UNEQUAL,
    EXPR_ABOVE,
    EXPR_AT_LEAST,
    EXPR_BELOW,
    EXPR_AT_MOST,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_MOD,
    EXPR_DIVIDE_UP,
    EXPR_MIN, /* one or more operands, folded from the left with operator_binary */
    EXPR_MAX
} ExprKind;

typedef enum {
    FIELD_DIE,
    FIELD_RANK,
    FIELD_SUIT,
    FIELD_COLOUR,
    FIELD_CARD,
    FIELD_COUNT
} Field;

typedef struct Expr Expr;
struct Expr {
    ExprKind kind;
    Span span;       /* the whole of it */
    Text name;       /* as typed, where it has one; else a NULL string */
    Text member;     /* what follows the dot in `firer.save`; else a NULL string */
    bool bracketed;  /* the author put brackets round it */
    bool random;     /* it holds dice, a call, or a look-up in a table that has cells of dice */
    bool has_idioms; /* on the whole of a bound text: its two readings differ, see Idioms */
    Expr **operands;
    size_t operand_count;

    Value value;
    size_t variable; /* among the rule's variables */
    size_t deck;     /* among the rule's decks */
    Field field;
    const Die *die;
    const Table *table;
    const Rule *rule;
    const Step *roll;
    const StatQuery *statistic;
    const Axis *axis;

    /* What the author wrote, where the tree holds only its meaning. Each may be NULL. */
    const NamedValue *named; /* this is that <value>: its number, its word or its dice */
    const Muster *muster;    /* this variable is left() of that muster */
};

/* `die`, `rank`, `suit`, `colour` or `card`. */
NEVER_NULL const char *field_name(Field field);

NEVER_NULL Expr *expression_value(Arena *arena, Value value, Span span);

/* An operator on copies of two bound expressions, at the place of the first. */
NEVER_NULL Expr *expression_join(Arena *arena, ExprKind kind, const Expr *first,
                                 const Expr *second);

/* How to read what has a plain meaning and a literal one: `x is 5 or 6`, and d66. */
typedef struct {
    /* Whether a name is a word, so that `x is A or B` lists it. If this is NULL, none is. */
    bool (*is_word)(void *context, Text name);
    bool (*is_die)(void *context, Text name); /* or a <value> of dice; likewise */
    void *context;
    bool literal; /* take the literal one */
    bool differs; /* set if the text has such a thing */
    bool of_die;  /* it is about one die, and can roll none */
    /* Whether the file declares a name, which is then no notation such as W6. It may be NULL. */
    bool (*is_name)(void *context, Text name);
} Idioms;

/* The tree of `text`, with its names unbound; or NULL, having said what is wrong. */
Expr *expression_parse(Arena *arena, Text text, Diagnostics *diagnostics);
Expr *expression_parse_with(Arena *arena, Text text, Idioms *idioms, Diagnostics *diagnostics);

/* As it was typed, with its brackets and any entities; "..." if that is long, or not known. */
NEVER_NULL const char *expression_text(Arena *arena, const Expr *expr);

/* The same, with `other` in the place of one of its parts. */
NEVER_NULL const char *expression_text_with(Arena *arena, const Expr *expr, const Expr *part,
                                            const char *other);

/* Turns a bare name into a roll of one die of that name. */
void expression_make_lone_die(Arena *arena, Expr *name);

#endif
