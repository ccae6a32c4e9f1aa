/* Tests of one die as players write them, with no `die`: `4+`, `1..2`, `5 or 6`, `1, 2`, `Miss`. */
#include <string.h>

#include "rules/check/checker.h"
#include "rules/model/amount.h"
#include "rules/model/named_value.h"

static Expr *the_die(Arena *arena, Span span) {
    Expr *die = ARENA_NEW(arena, Expr);
    *die = (Expr){EXPR_FIELD, span, {field_name(FIELD_DIE), span}, .field = FIELD_DIE};
    return die;
}

static Expr *compare_die(Arena *arena, ExprKind kind, int64_t number, Span span) {
    return expression_join(arena, kind, the_die(arena, span),
                           expression_value(arena, value_number(number), span));
}

enum {
    MOST_FACES_NAMED = 4, /* of a range; a longer one is tested by its ends */
    LONGEST_TEST = 200    /* in bytes */
};

static Expr *any_of(Arena *arena, ValueList faces, Span span) {
    Expr *test = ARENA_NEW(arena, Expr);
    *test = (Expr){faces.count == 1 ? EXPR_EQUAL : EXPR_IN, span,
                   .operands = ARENA_ARRAY(arena, Expr *, faces.count + 1),
                   .operand_count = faces.count + 1};
    test->operands[0] = the_die(arena, span);
    for (size_t i = 0; i < faces.count; i++) {
        test->operands[i + 1] = expression_value(arena, faces.items[i], span);
    }
    return test;
}

/* What a key of a table would match; or NULL. */
static Expr *read_range(Arena *arena, Text text) {
    Key key = {0};
    int64_t lone = 0;
    if (text_to_integer(text.string, &lone) ||
        !key_read_numbers(arena, text_squeeze(arena, text.string), &key) || key.low > key.high) {
        return NULL;
    }
    if (key.high == INT64_MAX || key.low == INT64_MIN) {
        return key.high == INT64_MAX ? compare_die(arena, EXPR_AT_LEAST, key.low, text.span)
                                     : compare_die(arena, EXPR_AT_MOST, key.high, text.span);
    }
    if ((uint64_t)key.high - (uint64_t)key.low >= MOST_FACES_NAMED) {
        return expression_join(arena, EXPR_AND,
                               compare_die(arena, EXPR_AT_LEAST, key.low, text.span),
                               compare_die(arena, EXPR_AT_MOST, key.high, text.span));
    }
    ValueList faces = {0};
    for (int64_t face = key.low; face <= key.high; face++) {
        LIST_PUSH(arena, faces, value_number(face));
    }
    return any_of(arena, faces, text.span);
}

/* `1s`, `6's` or `sixes`. */
static bool read_plural(const Binder *binder, const char *typed, Value *face) {
    static const char *const names[] = {"ones",  "twos",  "threes",  "fours",
                                        "fives", "sixes", "sevens",  "eights",
                                        "nines", "tens",  "elevens", "twelves"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (text_equal_folded(typed, names[i])) {
            *face = value_number((int64_t)i + 1);
            return !names_folded(&binder->rule->variable_names, typed, NULL) &&
                   !names_exact(&binder->rule->variable_names, typed);
        }
    }
    const size_t length = integer_length(typed);
    return text_lists("s S 's \u2019s", typed + length) &&
           text_to_integer(arena_copy(binder->arena, typed, length), &face->number);
}

static bool read_face(const Binder *binder, const char *typed, Value *face) {
    *face = value_number(0);
    return text_to_integer(typed, &face->number) ||
           (!text_equal_folded(typed, field_name(FIELD_DIE)) &&
            !names_folded(&binder->rule->variable_names, typed, NULL) &&
            !names_exact(&binder->rule->variable_names, typed) &&
            words_find(&binder->scenario->words, typed, face));
}

/* Numbers or words, with commas, spaces or "or" between them; or none, if it is anything else.
 * Plurals may have "and" too. */
static ValueList read_faces(const Binder *binder, const char *text, bool *plural) {
    const StringList parts = text_split(binder->arena, text);
    ValueList faces = {0};
    bool joined = true; /* else a sign would make a sum of it: `6 -1` */
    for (size_t i = 0; i < parts.count; i++) {
        const char *part = parts.items[i];
        Value face = {0};
        if (!joined && i + 1 < parts.count &&
            (text_equal_folded(part, "or") || (*plural && text_equal_folded(part, "and")))) {
            joined = true;
            continue;
        }
        const bool plain = read_face(binder, part, &face);
        *plural = !plain && read_plural(binder, part, &face);
        if (!*plural && !(plain && (joined || value_is_word(face) || text_is_digit(*part) ||
                                    strchr(text, ',')))) {
            return (ValueList){0};
        }
        LIST_PUSH(binder->arena, faces, face);
        joined = false;
    }
    return faces;
}

static bool is_number_cell(const Cell *cell) {
    return cell->kind == CELL_VALUE && !value_is_word(cell->value);
}

/* How a die is held to a <value> typed like `4+` or `3 or less`, or to a statistic all of whose
 * numbers are typed alike; EXPR_VALUE for anything else. */
static ExprKind scores_held(Arena *arena, const Expr *expr) {
    if (expr->named || !expr->statistic || expr->statistic->kind != STATISTIC_VALUE) {
        return expr->named && is_number_cell(&expr->named->cell)
                   ? amount_bound(arena, expr->named->cell.text.string)
                   : EXPR_VALUE;
    }
    const Table *table = &expr->statistic->table;
    ExprKind kind = EXPR_NAME;
    for (size_t i = 0; i < table->rows.count; i++) {
        if (is_number_cell(&table->cells[i])) {
            const ExprKind own = amount_bound(arena, table->cells[i].text.string);
            kind = kind == EXPR_NAME || kind == own ? own : EXPR_VALUE;
        }
    }
    return kind == EXPR_NAME ? EXPR_VALUE : kind;
}

static const Expr *bind_test_or_score(Binder *binder, Text text, Setting setting) {
    const Expr *expr = bind_text(binder, text, setting);
    const ExprKind kind = expr ? scores_held(binder->arena, expr) : EXPR_VALUE;
    if (kind == EXPR_VALUE) {
        return expr;
    }
    binder->growing->height++;
    return expression_join(binder->arena, kind, the_die(binder->arena, text.span), expr);
}

const Expr *bind_die_test(Binder *binder, Text text, Setting setting, bool lone_value_tests) {
    if (!text.string || binder->scenario->literal || strlen(text.string) > LONGEST_TEST) {
        return bind_test_or_score(binder, text, setting);
    }
    const Expr *test = read_range(binder->arena, text);
    bool plural = false;
    const ValueList faces = test ? (ValueList){0} : read_faces(binder, text.string, &plural);
    if (faces.count > 1 ||
        (faces.count == 1 && (lone_value_tests || plural || value_is_word(faces.items[0])))) {
        test = any_of(binder->arena, faces, text.span);
    }
    if (!test) {
        return bind_test_or_score(binder, text, setting);
    }
    binder->unfinished->has_idioms = true;
    const size_t height = binder->depth + 3;
    binder->growing->height = height > binder->growing->height ? height : binder->growing->height;
    return test;
}
