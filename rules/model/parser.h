/* What the parts of the grammar of expressions share. After the first fault the parser stands at
 * the end of the tokens, so that every function returns without further checks. */
#ifndef RULES_MODEL_PARSER_H
#define RULES_MODEL_PARSER_H

#include "rules/base/limits.h"
#include "rules/model/expression.h"
#include "rules/model/token.h"

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    Idioms *idioms;
    const Token *at;
    Limits limits;
    int64_t depth;
    bool failed;
    const Token *first;
    const Expr *subject; /* of the comparison at hand, or NULL */
    bool negated;        /* that comparison */
    uint64_t listed;     /* how many numbers its ranges have listed */
} Parser;

typedef LIST(Expr *) ExprList;

typedef struct {
    const char *first, *second;
    ExprKind kind;
} Operator;

NEVER_NULL Expr *expression_new(Arena *arena, ExprKind kind, Span span, size_t operand_count);

/* Only the first fault is reported. The hint may be NULL. */
void parser_fail(Parser *parser, Span span, const char *message, const char *hint);
void parser_fail_to_find(Parser *parser, const char *wanted, const char *hint);

bool parser_accept(Parser *parser, const char *spelling);
void parser_expect(Parser *parser, const char *sign);

/* The one of `operators`, which end in zeroes, that comes next; or NULL. */
const Operator *parser_peek(const Parser *parser, const Operator *operators);

/* From `start` to the last token taken. */
Span parser_span(const Parser *parser, const Token *start);

/* `second` may be NULL. */
Expr *parser_combine(Parser *parser, ExprKind kind, const Token *start, Expr *first, Expr *second);

/* Follows a rule of the grammar, one level deeper. */
Expr *parser_nested(Parser *parser, Expr *(*rule)(Parser *parser));

/* Whether a tree that is not yet bound may hold dice. */
bool parser_may_roll(const Parser *parser, const Expr *expr);

/* Notes that the text has two readings, and returns whether to take the plain one. */
bool parser_reads_as_meant(const Parser *parser);

/* The rules of the grammar that one file asks of another. */
Expr *parse_disjunction(Parser *parser);
Expr *parse_comparison(Parser *parser);
Expr *parse_sum(Parser *parser);
Expr *parse_sign(Parser *parser);
bool parser_at_comparison(const Parser *parser);

/* Whether dice such as `d6kh3`, `dF` or `W6` come next, by no name that the file declares. */
bool parser_at_notation(const Parser *parser, bool counted);

/* Takes those, whose count began at `start`. */
Expr *parse_notation(Parser *parser, const Token *start, Expr *count);

/* Takes any `kh3` or the like that touches the bracket of `d(sides)`. */
Expr *parse_notation_after(Parser *parser, const Token *start, const Token *die, Expr *dice);

#endif
