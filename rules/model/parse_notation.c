/* From the notation of dice to an EXPR_DICE, or an EXPR_ROLL with its step. The notation may run
 * over several tokens, as `d6ro<=2` does. */
#include <string.h>

#include "rules/model/dice_notation.h"
#include "rules/model/digit_dice.h"
#include "rules/model/parser.h"

static const char *token_end(const Token *token) {
    return token->at + strlen(token->text.string);
}

static bool is_declared(const Parser *parser, bool (*test)(void *context, Text name), Text name) {
    return test && test(parser->idioms->context, name);
}

/* After a count, only a die's name could stand; alone, any name may. */
bool parser_at_notation(const Parser *parser, bool counted) {
    const Token *token = parser->at;
    if (token->kind != TOKEN_NAME) {
        return token->kind == TOKEN_DIE;
    }
    const Notation notation = notation_read(parser->arena, token->at);
    if (notation.length < strlen(token->text.string)) {
        return false;
    }
    const Idioms *idioms = parser->idioms;
    const Text die = {arena_copy(parser->arena, token->at, notation.die_length), token->text.span};
    return !is_declared(parser, idioms->is_die, token->text) &&
           !is_declared(parser, idioms->is_die, die) &&
           (counted || !is_declared(parser, idioms->is_name, token->text));
}

static Expr *number(Parser *parser, int64_t value, Span span) {
    return expression_value(parser->arena, value_number(value), span);
}

static const Expr *compare_face(Parser *parser, ExprKind kind, Expr *face, Span span) {
    Expr *test = expression_new(parser->arena, kind, span, 2);
    test->operands[0] = expression_new(parser->arena, EXPR_FIELD, span, 0);
    test->operands[0]->name = (Text){field_name(FIELD_DIE), span};
    test->operands[1] = face;
    return test;
}

static const Expr *test_of_die(Parser *parser, FaceTest face, Span span) {
    return face.kind == EXPR_VALUE
               ? NULL
               : compare_face(parser, face.kind, number(parser, face.face, span), span);
}

/* Sides that vary are shared with the dice, and so are bound along with them. */
static const Expr *test_of_top_face(Parser *parser, const Expr *dice, Span span) {
    const Die *die = dice->die;
    if (!die && dice->operands[1]->kind != EXPR_VALUE) {
        return compare_face(parser, EXPR_EQUAL, dice->operands[1], span);
    }
    const Value top = die ? die->faces.items[die->faces.count - 1] : dice->operands[1]->value;
    return test_of_die(parser, (FaceTest){EXPR_EQUAL, top.number}, span);
}

/* To drop from both ends is to drop the lowest, and keep the lowest of the rest. */
static void keep_the_middle(Parser *parser, Notation *notation, const Expr *count, Span span) {
    if (count->kind != EXPR_VALUE || notation->keep != END_NONE ||
        (notation->explodes && !notation->compound)) {
        parser_fail(parser, span,
                    "to drop from both ends takes a plain number of dice, with no 'k' or '!'",
                    "use <roll drop=\"lowest 1\" keep=\"lowest n - 2\">");
    }
    notation->keep = END_LOWEST;
    notation->kept = count->value.number;
    for (End end = END_HIGHEST; end <= END_LOWEST; end++) {
        const int64_t dropped = notation->dropped[end];
        notation->kept = notation->kept > dropped ? notation->kept - dropped : 0;
    }
}

/* `d20kh1` */
static void warn_of_keeping_all(Parser *parser, const Notation *notation, const Expr *count,
                                Span span) {
    if (!parser->failed && notation->keep != END_NONE && count->kind == EXPR_VALUE &&
        notation->kept >= count->value.number && (!notation->explodes || notation->compound)) {
        report_warning(parser->diagnostics, span, "this keeps all the dice");
        report_hint(parser->diagnostics,
                    "the number in front says how many to roll: 2d20kh1 is the better of two");
    }
}

/* `4d6dl4` */
static void warn_of_dropping_all(Parser *parser, const Notation *notation, const Expr *count,
                                 Span span) {
    if (!parser->failed && count->kind == EXPR_VALUE && count->value.number > 0 &&
        notation->dropped[END_LOWEST] >= count->value.number - notation->dropped[END_HIGHEST] &&
        (!notation->explodes || notation->compound)) {
        report_warning(parser->diagnostics, span, "this drops all the dice");
        report_hint(parser->diagnostics,
                    "the last number says how many to drop: 4d6dl1 is the best three of four");
    }
}

static Portion portion(Parser *parser, End end, int64_t count, Span span) {
    return (Portion){end, end == END_NONE ? NULL : number(parser, count, span)};
}

static Expr *make_roll(Parser *parser, Expr *dice, Notation notation, Text typed) {
    Arena *arena = parser->arena;
    const Span span = typed.span;
    warn_of_keeping_all(parser, &notation, dice->operands[0], span);
    warn_of_dropping_all(parser, &notation, dice->operands[0], span);
    if (notation.drops[END_LOWEST] && notation.drops[END_HIGHEST]) {
        keep_the_middle(parser, &notation, dice->operands[0], span);
    }
    End drop = notation.drops[END_HIGHEST] ? END_HIGHEST : END_NONE;
    drop = notation.drops[END_LOWEST] ? END_LOWEST : drop;
    Step *roll = ARENA_NEW(arena, Step);
    *roll =
        (Step){STEP_ROLL, node_add(arena, NULL, "roll", dice->span), .variable = NO_VARIABLE,
               .pool = {.reroll = test_of_die(parser, notation.reroll, span),
                        .reroll_all = notation.reroll_all,
                        .explode = notation.explodes ? test_of_top_face(parser, dice, span) : NULL,
                        .drop = portion(parser, drop, notation.dropped[drop], span),
                        .compound = notation.compound}};
    LIST_PUSH(arena, roll->pool.groups, dice);
    LIST_PUSH(arena, roll->readings,
              (Reading){roll->node, NO_VARIABLE, test_of_die(parser, notation.success, span),
                        portion(parser, notation.keep, notation.kept, span)});
    Expr *expr = arena_copy(arena, dice, sizeof *dice);
    dice->random = true;
    expr->kind = EXPR_ROLL;
    expr->name = typed;
    expr->roll = roll;
    return expr;
}

static void warn_of_comparison(Parser *parser, Text typed) {
    const Token *sign = parser->at;
    if ((token_is(sign, ">") || token_is(sign, "<")) && token_is(sign - 1, "!") &&
        token_end(sign - 1) == sign->at) {
        report_warning(parser->diagnostics, sign->text.span,
                       "this compares the total, and does not say which faces explode");
        report_hint(parser->diagnostics,
                    "if that is meant, put a space after '%s'; if not, use <roll explode=\"5+\">",
                    typed.string);
    }
}

/* Takes the tokens up to `end`. Returns what was typed from `die` on. */
static Text take_tokens(Parser *parser, const Token *die, const char *end,
                        const Notation *notation) {
    while (parser->at->kind != TOKEN_END && parser->at->at < end) {
        parser->at++;
    }
    const char *reached = token_end(parser->at - 1);
    const Text typed = {arena_copy(parser->arena, die->at, (size_t)(reached - die->at)),
                        parser_span(parser, die)};
    if (notation->fault) {
        parser_fail(parser, typed.span, notation->fault, notation->hint);
    } else if (reached != end) {
        parser_fail(parser, typed.span,
                    arena_printf(parser->arena, "'%s' is no dice notation", typed.string),
                    "a die may be followed by ro1, rr1, !, !!, dl1, dh1, kh3, kl3 or cs>=5");
    }
    warn_of_comparison(parser, typed);
    return typed;
}

Expr *parse_notation(Parser *parser, const Token *start, Expr *count) {
    const Token *first = parser->at;
    const Notation notation = notation_read(parser->arena, first->at);
    const Text typed = take_tokens(parser, first, first->at + notation.length, &notation);
    const bool is_plain = notation.length == notation.die_length;
    const Die *die = notation.fate ? fate_die() : digit_die(notation.sides);
    if (die && is_plain && first->kind == TOKEN_DIE && !parser_reads_as_meant(parser)) {
        die = NULL;
    }
    Expr *dice = parser_combine(parser, EXPR_DICE, start, count,
                                die ? NULL : number(parser, notation.sides, typed.span));
    dice->die = die;
    return is_plain ? dice : make_roll(parser, dice, notation, typed);
}

Expr *parse_notation_after(Parser *parser, const Token *start, const Token *die, Expr *dice) {
    const Token *first = parser->at;
    if (first->kind == TOKEN_END || first->at != token_end(first - 1)) {
        return dice;
    }
    const Notation notation = notation_read_suffixes(parser->arena, first->at);
    if (notation.length == 0) {
        return dice;
    }
    const Text typed = take_tokens(parser, die, first->at + notation.length, &notation);
    dice->span = parser_span(parser, start);
    return make_roll(parser, dice, notation, typed);
}
