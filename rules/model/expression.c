/* A function for each rule of the grammar. After the first fault the parser stands at the end of
 * the tokens, so that every function returns without further checks. */
#include "rules/model/expression.h"

#include <string.h>

#include "rules/base/limits.h"
#include "rules/model/digit_dice.h"
#include "rules/model/range_advice.h"
#include "rules/model/token.h"
#include "rules/model/token_advice.h"

enum {
    LONGEST_QUOTED = 60
};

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
} Parser;

typedef LIST(Expr *) ExprList;

typedef struct {
    const char *first, *second;
    ExprKind kind;
} Operator;

static Expr *disjunction(Parser *parser);

const char *field_name(Field field) {
    static const char *const names[FIELD_COUNT] = {"die", "rank", "suit", "colour", "card"};
    return names[field];
}

static Expr *expression_new(Arena *arena, ExprKind kind, Span span, size_t operand_count) {
    Expr *expr = ARENA_NEW(arena, Expr);
    *expr = (Expr){.kind = kind, .span = span, .operand_count = operand_count};
    expr->operands = ARENA_ARRAY(arena, Expr *, operand_count);
    return expr;
}

Expr *expression_value(Arena *arena, Value value, Span span) {
    Expr *expr = expression_new(arena, EXPR_VALUE, span, 0);
    expr->value = value;
    return expr;
}

const char *expression_text(Arena *arena, const Expr *expr) {
    const Span span = expr->span;
    if (!span.source || !span.source->text || span.length > LONGEST_QUOTED ||
        span.offset + span.length > span.source->length) {
        return "...";
    }
    return text_squeeze(arena, arena_copy(arena, span.source->text + span.offset, span.length));
}

const char *expression_text_with(Arena *arena, const Expr *expr, const Expr *part,
                                 const char *other) {
    Expr before = *expr;
    Expr after = *expr;
    before.span.length = part->span.offset - expr->span.offset;
    after.span.offset = part->span.offset + part->span.length;
    after.span.length -= after.span.offset - expr->span.offset;
    return text_squeeze(arena, arena_printf(arena, "%s %s %s", expression_text(arena, &before),
                                            other, expression_text(arena, &after)));
}

/* Whether a tree that is not yet bound may hold dice. */
static bool may_roll(const Parser *parser, const Expr *expr) {
    const Idioms *idioms = parser->idioms;
    bool rolls =
        expr->kind == EXPR_DICE || expr->kind == EXPR_CALL || expr->kind == EXPR_LOOKUP ||
        (expr->kind == EXPR_NAME && idioms->is_die && idioms->is_die(idioms->context, expr->name));
    for (size_t i = 0; i < expr->operand_count && !rolls; i++) {
        rolls = may_roll(parser, expr->operands[i]);
    }
    return rolls;
}

static const char *advise_on_token(const Parser *parser) {
    RangeTest test = {parser->idioms->of_die ? "die" : "x", .outside = parser->negated};
    if (parser->subject) {
        test.subject = expression_text(parser->arena, parser->subject);
        test.rolls = may_roll(parser, parser->subject);
    }
    return advice_for_token(parser->arena, parser->first, parser->at, test);
}

static void give_up(Parser *parser) {
    parser->failed = true;
    while (parser->at->kind != TOKEN_END) {
        parser->at++;
    }
}

static void fail(Parser *parser, Span span, const char *message, const char *hint) {
    if (!parser->failed) {
        report_error(parser->diagnostics, span, "%s", message);
        if (hint) {
            report_hint(parser->diagnostics, "%s", hint);
        }
    }
    give_up(parser);
}

static void fail_to_find(Parser *parser, const char *wanted, const char *hint) {
    const Token *at = parser->at;
    const char *better = parser->failed ? NULL : advise_on_token(parser);
    fail(parser, at->text.span,
         at->kind == TOKEN_END
             ? arena_printf(parser->arena, "expected %s, but the expression ends here", wanted)
             : arena_printf(parser->arena, "expected %s, but found '%s'", wanted, at->text.string),
         better ? better : hint);
}

static bool accept(Parser *parser, const char *spelling) {
    const bool found = token_is(parser->at, spelling);
    parser->at += found;
    return found;
}

static void expect(Parser *parser, const char *sign) {
    if (!accept(parser, sign)) {
        fail_to_find(parser, arena_printf(parser->arena, "'%s'", sign), NULL);
    }
}

/* The one of `operators`, which end in zeroes, that comes next; or NULL. */
static const Operator *peek_operator(const Parser *parser, const Operator *operators) {
    for (const Operator *sign = operators; sign->first; sign++) {
        if (token_is(parser->at, sign->first) &&
            (!sign->second || token_is(parser->at + 1, sign->second))) {
            return sign;
        }
    }
    return NULL;
}

/* From `start` to the last token taken. */
static Span span_from(const Parser *parser, const Token *start) {
    Span span = start->text.span;
    if (parser->at > start) {
        const Span last = parser->at[-1].text.span;
        span.length = last.offset + last.length - span.offset;
    }
    return span;
}

/* `second` may be NULL. */
static Expr *combine(Parser *parser, ExprKind kind, const Token *start, Expr *first, Expr *second) {
    Expr *expr = expression_new(parser->arena, kind, span_from(parser, start), second ? 2 : 1);
    expr->operands[0] = first;
    if (second) {
        expr->operands[1] = second;
    }
    return expr;
}

static Expr *number(Parser *parser, int64_t value, Span span) {
    return expression_value(parser->arena, value_number(value), span);
}

static Expr *nested(Parser *parser, Expr *(*rule)(Parser *parser)) {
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

/* arguments = (disjunction ("," disjunction)*)? closer */
static Expr *arguments(Parser *parser, ExprKind kind, const Token *start, Expr *first,
                       const char *closer) {
    ExprList list = {0};
    if (first) {
        LIST_PUSH(parser->arena, list, first);
    }
    if (kind != EXPR_CALL || !token_is(parser->at, closer)) {
        do {
            LIST_PUSH(parser->arena, list, nested(parser, disjunction));
        } while (accept(parser, ","));
    }
    expect(parser, closer);
    Expr *expr = expression_new(parser->arena, kind, span_from(parser, start), 0);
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
    if (accept(parser, "(")) {
        Expr *inner = nested(parser, disjunction);
        expect(parser, ")");
        inner->bracketed = true;
        inner->span = span_from(parser, start);
        return inner;
    }
    if (start->kind != TOKEN_NAME) {
        fail_to_find(parser, "a number, a name or dice", NULL);
        return number(parser, 0, start->text.span);
    }
    parser->at++;
    Expr *expr = NULL;
    if (accept(parser, "(")) {
        expr = arguments(parser, EXPR_CALL, start, NULL, ")");
    } else if (accept(parser, "[")) {
        expr = arguments(parser, EXPR_LOOKUP, start, NULL, "]");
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

static const Operator comparisons[] = {
    {"is", "not", EXPR_UNEQUAL}, {"is", NULL, EXPR_EQUAL},       {"=", NULL, EXPR_EQUAL},
    {"!=", NULL, EXPR_UNEQUAL},  {">", NULL, EXPR_ABOVE},        {"above", NULL, EXPR_ABOVE},
    {">=", NULL, EXPR_AT_LEAST}, {"at", "least", EXPR_AT_LEAST}, {"<", NULL, EXPR_BELOW},
    {"below", NULL, EXPR_BELOW}, {"<=", NULL, EXPR_AT_MOST},     {"at", "most", EXPR_AT_MOST},
    {"in", NULL, EXPR_IN},       {"not", "in", EXPR_NOT},        {0}};

static bool at_plain_die(const Parser *parser) {
    return parser->at->kind == TOKEN_DIE ||
           (token_is(parser->at, "d") && token_is(parser->at + 1, "("));
}

/* Notes that the text has two readings, and returns whether to take the plain one. */
static bool reads_as_meant(const Parser *parser) {
    parser->idioms->differs = true;
    return !parser->idioms->literal;
}

/* dice = atom? ("d" number | "d" "(" disjunction ")") | atom name? */
static Expr *dice(Parser *parser) {
    const Token *start = parser->at;
    Expr *count = at_plain_die(parser) ? number(parser, 1, start->text.span) : atom(parser);
    const Token *die = parser->at;
    if (die->kind == TOKEN_DIE && digit_die(die->number) && reads_as_meant(parser)) {
        parser->at++;
        Expr *expr = combine(parser, EXPR_DICE, start, count, NULL);
        expr->die = digit_die(die->number);
        return expr;
    }
    if (at_plain_die(parser)) {
        parser->at++;
        Expr *sides =
            die->kind == TOKEN_DIE ? number(parser, die->number, die->text.span) : atom(parser);
        return combine(parser, EXPR_DICE, start, count, sides);
    }
    if (die->kind != TOKEN_NAME || peek_operator(parser, comparisons)) {
        return count;
    }
    parser->at++;
    Expr *expr = combine(parser, EXPR_DICE, start, count, NULL);
    expr->name = die->text;
    return expr;
}

/* sign = ("-" | "+") sign | dice */
static Expr *sign(Parser *parser) {
    const Token *start = parser->at;
    if (accept(parser, "+")) {
        return nested(parser, sign);
    }
    if (!accept(parser, "-")) {
        return dice(parser);
    }
    Expr *operand = nested(parser, sign);
    if (operand->kind == EXPR_VALUE) {
        return number(parser, -operand->value.number, span_from(parser, start));
    }
    return combine(parser, EXPR_NEGATE, start, operand, NULL);
}

static Expr *chain(Parser *parser, const Operator *operators, Expr *(*operand)(Parser *parser)) {
    const Token *start = parser->at;
    Expr *left = operand(parser);
    for (const Operator *found; (found = peek_operator(parser, operators));) {
        parser->at++;
        Expr *right = operand(parser);
        left = combine(parser, found->kind, start, left, right);
    }
    return left;
}

/* product = sign (("*" | "/" | "mod") sign)* */
static Expr *product(Parser *parser) {
    static const Operator operators[] = {
        {"*", NULL, EXPR_MULTIPLY}, {"/", NULL, EXPR_DIVIDE}, {"mod", NULL, EXPR_MOD}, {0}};
    return chain(parser, operators, sign);
}

/* sum = product (("+" | "-") product)* */
static Expr *sum(Parser *parser) {
    static const Operator operators[] = {{"+", NULL, EXPR_ADD}, {"-", NULL, EXPR_SUBTRACT}, {0}};
    return chain(parser, operators, product);
}

/* The comparison that comes next, or NULL. "is above" reads as "above". */
static const Operator *take_comparison(Parser *parser) {
    const Operator *found = peek_operator(parser, comparisons);
    if (!found) {
        return NULL;
    }
    parser->at += found->second ? 2 : 1;
    const Operator *further = peek_operator(parser, comparisons);
    if (token_is(parser->at - 1, "is") && further && further->kind != EXPR_EQUAL &&
        parser->at->kind != TOKEN_SIGN) {
        return take_comparison(parser);
    }
    return found;
}

static bool is_word(const Parser *parser, Text name) {
    return parser->idioms->is_word && parser->idioms->is_word(parser->idioms->context, name);
}

/* Whether "or" comes next, and then a number or a word that stands alone. */
static bool at_alternative(const Parser *parser) {
    if (!token_is(parser->at, "or")) {
        return false;
    }
    const Token *value = parser->at + 1;
    const bool has_sign = token_is(value, "-") || token_is(value, "+");
    value += has_sign;
    if (value->kind != TOKEN_NUMBER && (has_sign || value->kind != TOKEN_NAME)) {
        return false;
    }
    static const char *const closers[] = {"or", "and", ")", "]", ","};
    bool alone = value[1].kind == TOKEN_END;
    for (size_t i = 0; i < COUNT_OF(closers); i++) {
        alone |= token_is(value + 1, closers[i]);
    }
    return alone && (value->kind == TOKEN_NUMBER || is_word(parser, value->text));
}

static bool is_fixed(const Parser *parser, const Expr *expr) {
    return expr->kind == EXPR_VALUE || (expr->kind == EXPR_NAME && is_word(parser, expr->name));
}

/* `(5 or 6)` is two candidates, and anything else is one. */
static void add_candidates(const Parser *parser, ExprList *list, Expr *expr) {
    size_t count = 1;
    Expr *first = expr;
    for (; first->kind == EXPR_OR && is_fixed(parser, first->operands[1]); count++) {
        first = first->operands[0];
    }
    if (count == 1 || !is_fixed(parser, first) || !reads_as_meant(parser)) {
        LIST_PUSH(parser->arena, *list, expr);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(parser->arena, *list, first);
    }
    for (size_t i = 1; i < count; i++, expr = expr->operands[0]) {
        list->items[list->count - i] = expr->operands[1];
    }
}

/* Makes `x in (5, 6)` of `x is 5 or 6`. With one candidate, `test` stays as it is. */
static Expr *alternatives(Parser *parser, const Token *start, Expr *test) {
    ExprList list = {0};
    LIST_PUSH(parser->arena, list, test->operands[0]);
    for (size_t i = 1; i < test->operand_count; i++) {
        add_candidates(parser, &list, test->operands[i]);
    }
    while (at_alternative(parser) && !is_fixed(parser, list.items[0]) && reads_as_meant(parser)) {
        parser->at++;
        Expr *candidate = sign(parser);
        LIST_PUSH(parser->arena, list, candidate);
    }
    if (list.count == test->operand_count) {
        return test;
    }
    Expr *any = expression_new(parser->arena, EXPR_IN, span_from(parser, start), 0);
    any->operands = list.items;
    any->operand_count = list.count;
    return test->kind == EXPR_UNEQUAL ? combine(parser, EXPR_NOT, start, any, NULL) : any;
}

static void refuse_chain(Parser *parser, const Expr *first) {
    const Span place = parser->at->text.span;
    const Token *start = parser->at;
    const ExprKind second = take_comparison(parser)->kind;
    const Expr *last = second >= EXPR_EQUAL ? sum(parser) : NULL;
    const char *hint = "put 'and' or 'or' between them, and say what each compares";
    if (last && first->kind >= EXPR_EQUAL) {
        hint = advice_for_chain(
            parser->arena, first, may_roll(parser, first->operands[1]), second, last,
            expression_text(parser->arena, &(Expr){.span = span_from(parser, start)}));
    }
    fail(parser, place, "one comparison cannot follow another", hint);
}

/* comparison = sum (comparator sum | "not"? "in" "(" arguments)? ("or" (number | word))* */
static Expr *comparison(Parser *parser) {
    const Token *start = parser->at;
    Expr *expr = sum(parser);
    const Operator *found = take_comparison(parser);
    if (!found) {
        return expr;
    }
    parser->subject = expr;
    parser->negated = found->kind == EXPR_NOT || found->kind == EXPR_UNEQUAL;
    if (found->kind == EXPR_IN || found->kind == EXPR_NOT) {
        expect(parser, "(");
        expr = alternatives(parser, start, arguments(parser, EXPR_IN, start, expr, ")"));
        expr = found->kind == EXPR_NOT ? combine(parser, EXPR_NOT, start, expr, NULL) : expr;
    } else {
        Expr *right = sum(parser);
        expr = combine(parser, found->kind, start, expr, right);
        expr = found->kind <= EXPR_UNEQUAL ? alternatives(parser, start, expr) : expr;
    }
    if (peek_operator(parser, comparisons)) {
        refuse_chain(parser, expr);
    }
    return expr;
}

/* negation = "not" negation | comparison */
static Expr *negation(Parser *parser) {
    const Token *start = parser->at;
    if (!accept(parser, "not")) {
        return comparison(parser);
    }
    Expr *operand = nested(parser, negation);
    return combine(parser, EXPR_NOT, start, operand, NULL);
}

/* conjunction = negation ("and" negation)* */
static Expr *conjunction(Parser *parser) {
    static const Operator operators[] = {{"and", NULL, EXPR_AND}, {0}};
    return chain(parser, operators, negation);
}

/* disjunction = conjunction ("or" conjunction)* */
static Expr *disjunction(Parser *parser) {
    static const Operator operators[] = {{"or", NULL, EXPR_OR}, {0}};
    return chain(parser, operators, conjunction);
}

Expr *expression_parse(Arena *arena, Text text, Diagnostics *diagnostics) {
    return expression_parse_with(arena, text, &(Idioms){0}, diagnostics);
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
    Expr *expr = disjunction(&parser);
    if (token_is(parser.at, ")") || token_is(parser.at, "]")) {
        fail(&parser, parser.at->text.span, "this bracket closes nothing", NULL);
    } else if (parser.at->kind != TOKEN_END) {
        fail_to_find(&parser, "an operator such as + or 'and'",
                     parser.at->kind == TOKEN_DIE ? "to roll as many dice as other dice show, use "
                                                    "brackets: (d3) d6"
                                                  : NULL);
    }
    return parser.failed ? NULL : expr;
}

void expression_make_lone_die(Arena *arena, Expr *name) {
    name->kind = EXPR_DICE;
    name->operands = ARENA_NEW(arena, Expr *);
    name->operands[0] = expression_value(arena, value_number(1), name->span);
    name->operand_count = 1;
}
