#include "rules/model/parser.h"

#include "rules/model/token_advice.h"

bool parser_may_roll(const Parser *parser, const Expr *expr) {
    const Idioms *idioms = parser->idioms;
    bool rolls =
        expr->kind == EXPR_DICE || expr->kind == EXPR_ROLL || expr->member.string ||
        expr->kind == EXPR_CALL || expr->kind == EXPR_LOOKUP ||
        (expr->kind == EXPR_NAME && idioms->is_die && idioms->is_die(idioms->context, expr->name));
    for (size_t i = 0; i < expr->operand_count && !rolls; i++) {
        rolls = parser_may_roll(parser, expr->operands[i]);
    }
    return rolls;
}

static const char *advise_on_token(const Parser *parser) {
    RangeTest test = {parser->idioms->of_die ? "die" : "x", .outside = parser->negated};
    if (parser->subject) {
        test.subject = expression_text(parser->arena, parser->subject);
        test.rolls = parser_may_roll(parser, parser->subject);
    }
    return advice_for_token(parser->arena, parser->first, parser->at, test);
}

static void give_up(Parser *parser) {
    parser->failed = true;
    while (parser->at->kind != TOKEN_END) {
        parser->at++;
    }
}

void parser_fail(Parser *parser, Span span, const char *message, const char *hint) {
    if (!parser->failed) {
        report_error(parser->diagnostics, span, "%s", message);
        if (hint) {
            report_hint(parser->diagnostics, "%s", hint);
        }
    }
    give_up(parser);
}

void parser_fail_to_find(Parser *parser, const char *wanted, const char *hint) {
    const Token *at = parser->at;
    const char *better = parser->failed ? NULL : advise_on_token(parser);
    parser_fail(
        parser, at->text.span,
        at->kind == TOKEN_END
            ? arena_printf(parser->arena, "expected %s, but the expression ends here", wanted)
            : arena_printf(parser->arena, "expected %s, but found '%s'", wanted, at->text.string),
        better ? better : hint);
}

bool parser_accept(Parser *parser, const char *spelling) {
    const bool found = token_is(parser->at, spelling);
    parser->at += found;
    return found;
}

void parser_expect(Parser *parser, const char *sign) {
    if (!parser_accept(parser, sign)) {
        parser_fail_to_find(parser, arena_printf(parser->arena, "'%s'", sign), NULL);
    }
}

const Operator *parser_peek(const Parser *parser, const Operator *operators) {
    for (const Operator *sign = operators; sign->first; sign++) {
        if (token_is(parser->at, sign->first) &&
            (!sign->second || token_is(parser->at + 1, sign->second))) {
            return sign;
        }
    }
    return NULL;
}

Span parser_span(const Parser *parser, const Token *start) {
    Span span = start->text.span;
    if (parser->at > start) {
        const Span last = parser->at[-1].text.span;
        span.length = last.offset + last.length - span.offset;
    }
    return span;
}

Expr *parser_combine(Parser *parser, ExprKind kind, const Token *start, Expr *first, Expr *second) {
    Expr *expr = expression_new(parser->arena, kind, parser_span(parser, start), second ? 2 : 1);
    expr->operands[0] = first;
    if (second) {
        expr->operands[1] = second;
    }
    return expr;
}

Expr *parser_nested(Parser *parser, Expr *(*rule)(Parser *parser)) {
    if (!parser->failed &&
        !limit_allows(&parser->limits, LIMIT_NESTING, parser->depth + 1, "this expression",
                      parser->diagnostics, parser->at->text.span)) {
        give_up(parser);
    }
    parser->depth++;
    Expr *expr = rule(parser);
    parser->depth--;
    return expr;
}

bool parser_reads_as_meant(const Parser *parser) {
    parser->idioms->differs = true;
    return !parser->idioms->literal;
}
