#include "rules/model/expression.h"

#include "rules/model/parser.h"

enum {
    LONGEST_QUOTED = 60
};

const char *field_name(Field field) {
    static const char *const names[FIELD_COUNT] = {"die", "rank", "suit", "colour", "card"};
    return names[field];
}

Expr *expression_new(Arena *arena, ExprKind kind, Span span, size_t operand_count) {
    Expr *expr = ARENA_NEW(arena, Expr);
    *expr = (Expr){.kind = kind, .span = span, .operand_count = operand_count};
    expr->operands = ARENA_ARRAY(arena, Expr *, operand_count);
    return expr;
}

Expr *expression_join(Arena *arena, ExprKind kind, const Expr *first, const Expr *second) {
    Expr *expr = ARENA_NEW(arena, Expr);
    *expr = (Expr){kind, first->span, .random = first->random || second->random,
                   .operands = ARENA_ARRAY(arena, Expr *, 2), .operand_count = 2};
    expr->operands[0] = arena_copy(arena, first, sizeof *first);
    expr->operands[1] = arena_copy(arena, second, sizeof *second);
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

void expression_make_lone_die(Arena *arena, Expr *name) {
    name->kind = EXPR_DICE;
    name->operands = ARENA_NEW(arena, Expr *);
    name->operands[0] = expression_value(arena, value_number(1), name->span);
    name->operand_count = 1;
}
