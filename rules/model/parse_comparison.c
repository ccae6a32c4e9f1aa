/* Comparisons, and the lists of values that one may be made with. */
#include "rules/model/parser.h"
#include "rules/model/range_advice.h"

enum {
    LONGEST_TWICE_READ = 12 /* tokens, before `in` */
};

static const Operator comparisons[] = {
    {"is", "not", EXPR_UNEQUAL}, {"is", NULL, EXPR_EQUAL},       {"=", NULL, EXPR_EQUAL},
    {"!=", NULL, EXPR_UNEQUAL},  {">", NULL, EXPR_ABOVE},        {"above", NULL, EXPR_ABOVE},
    {">=", NULL, EXPR_AT_LEAST}, {"at", "least", EXPR_AT_LEAST}, {"<", NULL, EXPR_BELOW},
    {"below", NULL, EXPR_BELOW}, {"<=", NULL, EXPR_AT_MOST},     {"at", "most", EXPR_AT_MOST},
    {"in", NULL, EXPR_IN},       {"not", "in", EXPR_NOT},        {0}};

bool parser_at_comparison(const Parser *parser) {
    return parser_peek(parser, comparisons) != NULL;
}

/* The comparison that comes next, or NULL. "is above" reads as "above". */
static const Operator *take_comparison(Parser *parser) {
    const Operator *found = parser_peek(parser, comparisons);
    if (!found) {
        return NULL;
    }
    parser->at += found->second ? 2 : 1;
    const Operator *further = parser_peek(parser, comparisons);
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
    if (count == 1 || !is_fixed(parser, first) || !parser_reads_as_meant(parser)) {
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
    while (at_alternative(parser) && !is_fixed(parser, list.items[0]) &&
           parser_reads_as_meant(parser)) {
        parser->at++;
        Expr *candidate = parse_sign(parser);
        LIST_PUSH(parser->arena, list, candidate);
    }
    if (list.count == test->operand_count) {
        return test;
    }
    Expr *any = expression_new(parser->arena, EXPR_IN, parser_span(parser, start), 0);
    any->operands = list.items;
    any->operand_count = list.count;
    return test->kind == EXPR_UNEQUAL ? parser_combine(parser, EXPR_NOT, start, any, NULL) : any;
}

static void refuse_chain(Parser *parser, const Expr *first) {
    const Span place = parser->at->text.span;
    const Token *start = parser->at;
    const ExprKind second = take_comparison(parser)->kind;
    const Expr *last = second >= EXPR_EQUAL ? parse_sum(parser) : NULL;
    const char *hint = "put 'and' or 'or' between them, and say what each compares";
    if (last && first->kind >= EXPR_EQUAL) {
        hint = advice_for_chain(
            parser->arena, first, parser_may_roll(parser, first->operands[1]), second, last,
            expression_text(parser->arena, &(Expr){.span = parser_span(parser, start)}));
    }
    parser_fail(parser, place, "one comparison cannot follow another", hint);
}

/* Lists the numbers of a range, if it is of numbers and there is room for them. */
static bool list_range(Parser *parser, ExprList *list, const Expr *low, const Expr *high,
                       Span span) {
    if (low->kind != EXPR_VALUE || high->kind != EXPR_VALUE) {
        return false;
    }
    const uint64_t more = (uint64_t)high->value.number - (uint64_t)low->value.number;
    if (low->value.number > high->value.number) {
        parser_fail(parser, span, "this range runs backwards", "put the lower number first");
        return true;
    }
    if (more >= MOST_IN_RANGES - parser->listed) {
        return false;
    }
    parser->listed += more + 1;
    for (int64_t i = 0; i <= (int64_t)more; i++) {
        LIST_PUSH(parser->arena, *list,
                  expression_value(parser->arena, value_number(low->value.number + i), span));
    }
    return true;
}

static Expr *copy_tree(Arena *arena, const Expr *expr) {
    Expr *copy = arena_copy(arena, expr, sizeof *expr);
    copy->operands = ARENA_ARRAY(arena, Expr *, expr->operand_count);
    for (size_t i = 0; i < expr->operand_count; i++) {
        copy->operands[i] = copy_tree(arena, expr->operands[i]);
    }
    return copy;
}

/* A range that is not listed is tested by its ends, which reads the subject twice. */
static Expr *between_ends(Parser *parser, const Token *start, Expr *subject, Expr *low,
                          Expr *high) {
    Expr *again = copy_tree(parser->arena, subject);
    return parser_combine(parser, EXPR_AND, start,
                          parser_combine(parser, EXPR_AT_LEAST, start, subject, low),
                          parser_combine(parser, EXPR_AT_MOST, start, again, high));
}

static void refuse_range(Parser *parser, Span span, const Expr *subject, bool is_alone) {
    Arena *arena = parser->arena;
    const char *range = expression_text(arena, &(Expr){.span = span});
    const char *test = arena_printf(arena, "%s in (%s)",
                                    is_alone ? ROLLED : expression_text(arena, subject), range);
    parser_fail(parser, span, "this range is too long to list, or its ends are not plain numbers",
                is_alone ? advice_to_roll_once(arena, expression_text(arena, subject), test)
                         : arena_printf(arena, "test it by itself, as in '%s'", test));
}

/* list = "(" item ("," item)* ")", where item = disjunction (".." sum)? */
static Expr *membership(Parser *parser, const Token *start, Expr *subject) {
    const bool reads_twice = parser->at - start <= LONGEST_TWICE_READ &&
                             (parser->idioms->of_die || !parser_may_roll(parser, subject));
    ExprList list = {0};
    LIST_PUSH(parser->arena, list, subject);
    parser_expect(parser, "(");
    do {
        const Token *first = parser->at;
        Expr *low = parser_nested(parser, parse_disjunction);
        if (!parser_accept(parser, "..")) {
            LIST_PUSH(parser->arena, list, low);
            continue;
        }
        Expr *high = parser_nested(parser, parse_sum);
        const Span span = parser_span(parser, first);
        const bool is_alone = list.count == 1 && token_is(parser->at, ")");
        if (list_range(parser, &list, low, high, span)) {
            continue;
        }
        if (is_alone && reads_twice) {
            parser->at++;
            return between_ends(parser, start, subject, low, high);
        }
        refuse_range(parser, span, subject, is_alone);
    } while (parser_accept(parser, ","));
    parser_expect(parser, ")");
    Expr *test = expression_new(parser->arena, EXPR_IN, parser_span(parser, start), 0);
    test->operands = list.items;
    test->operand_count = list.count;
    return alternatives(parser, start, test);
}

/* comparison = sum (comparator sum | "not"? "in" list)? ("or" (number | word))* */
Expr *parse_comparison(Parser *parser) {
    const Token *start = parser->at;
    Expr *expr = parse_sum(parser);
    const Operator *found = take_comparison(parser);
    if (!found) {
        return expr;
    }
    parser->subject = expr;
    parser->negated = found->kind == EXPR_NOT || found->kind == EXPR_UNEQUAL;
    if (found->kind == EXPR_IN || found->kind == EXPR_NOT) {
        expr = membership(parser, start, expr);
        expr = found->kind == EXPR_NOT ? parser_combine(parser, EXPR_NOT, start, expr, NULL) : expr;
    } else {
        Expr *right = parse_sum(parser);
        expr = parser_combine(parser, found->kind, start, expr, right);
        expr = found->kind <= EXPR_UNEQUAL ? alternatives(parser, start, expr) : expr;
    }
    if (parser_peek(parser, comparisons)) {
        refuse_chain(parser, expr);
    }
    return expr;
}
