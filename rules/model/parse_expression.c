/* A function for each rule of the grammar, but for comparisons and the notation of dice. */
#include <string.h>

#include "rules/model/parser.h"

static Expr *number(Parser *parser, int64_t value, Span span) {
    return expression_value(parser->arena, value_number(value), span);
}

/* arguments = (disjunction ("," disjunction)*)? closer */
static Expr *arguments(Parser *parser, ExprKind kind, const Token *start, const char *closer) {
    ExprList list = {0};
    if (kind != EXPR_CALL || !token_is(parser->at, closer)) {
        do {
            LIST_PUSH(parser->arena, list, parser_nested(parser, parse_disjunction));
        } while (parser_accept(parser, ","));
    }
    parser_expect(parser, closer);
    Expr *expr = expression_new(parser->arena, kind, parser_span(parser, start), 0);
    expr->operands = list.items;
    expr->operand_count = list.count;
    return expr;
}

/* atom = number | "(" disjunction ")" | name ("(" arguments | "[" arguments)? */
static Expr *atom(Parser *parser) {
    const Token *start = parser->at;
    if (start->kind == TOKEN_NUMBER) {
        parser->at++;
        return number(parser, start->number, start->text.span);
    }
    if (parser_accept(parser, "(")) {
        Expr *inner = parser_nested(parser, parse_disjunction);
        parser_expect(parser, ")");
        inner->bracketed = true;
        inner->span = parser_span(parser, start);
        return inner;
    }
    if (start->kind != TOKEN_NAME) {
        parser_fail_to_find(parser, "a number, a name or dice", NULL);
        return number(parser, 0, start->text.span);
    }
    parser->at++;
    Expr *expr = NULL;
    if (parser_accept(parser, "(")) {
        expr = arguments(parser, EXPR_CALL, start, ")");
    } else if (parser_accept(parser, "[")) {
        expr = arguments(parser, EXPR_LOOKUP, start, "]");
    } else {
        expr = expression_new(parser->arena, EXPR_NAME, start->text.span, 0);
    }
    expr->name = start->text;
    const char *dot = strchr(start->text.string, '.');
    if (dot && expr->kind == EXPR_NAME) {
        Text rest = start->text;
        expr->name = text_cut(parser->arena, &rest, 0, (size_t)(dot - rest.string));
        expr->member = text_cut(parser->arena, &rest, 1, strlen(dot + 1));
    }
    return expr;
}

static bool at_sides_in_brackets(const Parser *parser) {
    return token_is(parser->at, "d") && token_is(parser->at + 1, "(");
}

/* dice = atom? (notation | "d" "(" disjunction ")" suffix*) | atom name? */
static Expr *dice(Parser *parser) {
    const Token *start = parser->at;
    Expr *count = parser_at_notation(parser, false) || at_sides_in_brackets(parser)
                      ? number(parser, 1, start->text.span)
                      : atom(parser);
    const Token *die = parser->at;
    if (parser_at_notation(parser, true)) {
        return parse_notation(parser, start, count);
    }
    if (at_sides_in_brackets(parser)) {
        parser->at++;
        Expr *sides = atom(parser);
        return parse_notation_after(parser, start, die,
                                    parser_combine(parser, EXPR_DICE, start, count, sides));
    }
    if (die->kind != TOKEN_NAME || parser_at_comparison(parser)) {
        return count;
    }
    parser->at++;
    Expr *expr = parser_combine(parser, EXPR_DICE, start, count, NULL);
    expr->name = die->text;
    return expr;
}

/* sign = ("-" | "+") sign | dice */
Expr *parse_sign(Parser *parser) {
    const Token *start = parser->at;
    if (parser_accept(parser, "+")) {
        return parser_nested(parser, parse_sign);
    }
    if (!parser_accept(parser, "-")) {
        return dice(parser);
    }
    Expr *operand = parser_nested(parser, parse_sign);
    if (operand->kind == EXPR_VALUE) {
        return number(parser, -operand->value.number, parser_span(parser, start));
    }
    return parser_combine(parser, EXPR_NEGATE, start, operand, NULL);
}

static Expr *chain(Parser *parser, const Operator *operators, Expr *(*operand)(Parser *parser)) {
    const Token *start = parser->at;
    Expr *left = operand(parser);
    for (const Operator *found; (found = parser_peek(parser, operators));) {
        parser->at++;
        Expr *right = operand(parser);
        left = parser_combine(parser, found->kind, start, left, right);
    }
    return left;
}

/* product = sign (("*" | "/" | "mod") sign)* */
static Expr *product(Parser *parser) {
    static const Operator operators[] = {
        {"*", NULL, EXPR_MULTIPLY}, {"/", NULL, EXPR_DIVIDE}, {"mod", NULL, EXPR_MOD}, {0}};
    return chain(parser, operators, parse_sign);
}

/* sum = product (("+" | "-") product)* */
Expr *parse_sum(Parser *parser) {
    static const Operator operators[] = {{"+", NULL, EXPR_ADD}, {"-", NULL, EXPR_SUBTRACT}, {0}};
    return chain(parser, operators, product);
}

/* negation = "not" negation | comparison */
static Expr *negation(Parser *parser) {
    const Token *start = parser->at;
    if (!parser_accept(parser, "not")) {
        return parse_comparison(parser);
    }
    Expr *operand = parser_nested(parser, negation);
    return parser_combine(parser, EXPR_NOT, start, operand, NULL);
}

/* conjunction = negation ("and" negation)* */
static Expr *conjunction(Parser *parser) {
    static const Operator operators[] = {{"and", NULL, EXPR_AND}, {0}};
    return chain(parser, operators, negation);
}

/* disjunction = conjunction ("or" conjunction)* */
Expr *parse_disjunction(Parser *parser) {
    static const Operator operators[] = {{"or", NULL, EXPR_OR}, {0}};
    return chain(parser, operators, conjunction);
}

Expr *expression_parse(Arena *arena, Text text, Diagnostics *diagnostics) {
    return expression_parse_with(arena, text, &(Idioms){0}, diagnostics);
}

/* For a token that follows a whole expression. */
static const char *advice_for_more(const Token *token) {
    if (token->kind == TOKEN_NUMBER) {
        return "2d6 >= 7 tests the total, and 6d6cs>=5 counts the dice that show 5 or more";
    }
    return token->kind == TOKEN_DIE
               ? "to roll as many dice as other dice show, use brackets: (d3) d6"
               : NULL;
}

Expr *expression_parse_with(Arena *arena, Text text, Idioms *idioms, Diagnostics *diagnostics) {
    Parser parser = {arena, diagnostics, idioms, .limits = limits_standard()};
    const size_t length = text_count(text.string, strlen(text.string));
    if (!limit_allows(&parser.limits, LIMIT_EXPRESSION_LENGTH, (int64_t)length, "this", diagnostics,
                      text.span)) {
        return NULL;
    }
    parser.first = parser.at = tokens_read(arena, text, diagnostics);
    if (!parser.at) {
        return NULL;
    }
    Expr *expr = parse_disjunction(&parser);
    if (token_is(parser.at, ")") || token_is(parser.at, "]")) {
        parser_fail(&parser, parser.at->text.span, "this bracket closes nothing", NULL);
    } else if (parser.at->kind != TOKEN_END) {
        parser_fail_to_find(&parser, "an operator such as + or 'and'", advice_for_more(parser.at));
    }
    return parser.failed ? NULL : expr;
}
