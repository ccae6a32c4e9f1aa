#include "generator/resolve/rules/natural_rolls.h"

#include "generator/resolve/rules/condition_words.h"
#include "rules/model/evaluate.h"

#define MOST_SIDES 100

/* How many sides all its dice have, if they are plain and show no more than that; else 0. */
static int64_t sides_of(const Step *step) {
    int64_t sides = 0;
    for (size_t i = 0; i < step->pool.groups.count; i++) {
        const Expr *dice = step->pool.groups.items[i];
        if (dice->die || dice->operands[1]->kind != EXPR_VALUE ||
            (i > 0 && dice->operands[1]->value.number != sides)) {
            return 0;
        }
        sides = dice->operands[1]->value.number;
    }
    return step->pool.compound || sides > MOST_SIDES ? 0 : sides;
}

/* `4 at most die` as `die at least 4`. */
static const Expr *die_first(Arena *arena, const Expr *test) {
    if (!shape_is_comparison(test) || test->kind == EXPR_IN ||
        shape_holds(test->operands[0], EXPR_FIELD)) {
        return test;
    }
    static const ExprKind mirrored[] = {EXPR_EQUAL,   EXPR_UNEQUAL, EXPR_BELOW,
                                        EXPR_AT_MOST, EXPR_ABOVE,   EXPR_AT_LEAST};
    Expr *turned = shape_with_operand(arena, test, 0, test->operands[1]);
    turned->operands[1] = test->operands[0];
    turned->kind = mirrored[test->kind - EXPR_EQUAL];
    return turned;
}

/* Whether it compares the die, and terms added to it, with something else. */
static bool take_modifiers(Arena *arena, const Expr *test, DieTest *parts) {
    test = die_first(arena, test);
    if (!shape_is_comparison(test) || test->operand_count != 2 ||
        shape_holds(test->operands[1], EXPR_FIELD)) {
        return false;
    }
    const Addends addends = shape_addends(arena, test->operands[0]);
    const Expr *die = NULL;
    for (size_t i = 0; i < addends.count; i++) {
        const Addend addend = addends.items[i];
        if (!shape_holds(addend.expr, EXPR_FIELD)) {
            LIST_PUSH(arena, parts->modifiers, addend);
        } else if (die || addend.negative || addend.expr->kind != EXPR_FIELD) {
            return false;
        } else {
            die = addend.expr;
        }
    }
    parts->test = die ? shape_with_operand(arena, test, 0, die) : test;
    return die != NULL;
}

static bool is_logic(const Expr *test) {
    return test->kind == EXPR_AND || test->kind == EXPR_OR || test->kind == EXPR_NOT;
}

/* Whether it only compares the bare die with numbers. */
static bool is_about_face(const Expr *test) {
    bool bare = shape_is_comparison(test);
    for (size_t i = 0; bare && i < test->operand_count; i++) {
        const Expr *side = test->operands[i];
        bare =
            side->kind == EXPR_FIELD || (side->kind == EXPR_VALUE && !value_is_word(side->value) &&
                                         !(side->named && side->named->label));
    }
    return bare;
}

/* Finds the part that the face alone does not settle. False if there are two such. */
static bool find_open_part(const Expr *test, const Expr **open) {
    if (is_logic(test)) {
        return find_open_part(test->operands[0], open) &&
               (test->kind == EXPR_NOT || find_open_part(test->operands[1], open));
    }
    if (is_about_face(test)) {
        return true;
    }
    *open = *open ? *open : test;
    return shape_same(*open, test);
}

/* Whether it holds for that face, if its open part comes out as `supposed`. */
static bool holds(const Expr *test, int64_t face, bool supposed) {
    if (is_logic(test)) {
        const bool first = holds(test->operands[0], face, supposed);
        if (test->kind == EXPR_NOT) {
            return !first;
        }
        return first == (test->kind == EXPR_OR) ? first : holds(test->operands[1], face, supposed);
    }
    if (is_about_face(test)) {
        evaluate_test(test, &(Scope){.die = value_number(face)}, &supposed, &(Fault){0});
    }
    return supposed;
}

/* The comparison that decides for the faces that `parts` does not take; or NULL. */
static const Expr *sort_faces(Arena *arena, const Expr *test, int64_t sides, DieTest *parts) {
    const Expr *open = NULL;
    if (!find_open_part(test, &open) || !open || !shape_is_comparison(open) ||
        open->kind == EXPR_IN) {
        return NULL;
    }
    bool follows = false;
    bool opposes = false;
    for (int64_t face = 1; face <= sides; face++) {
        const bool with = holds(test, face, true);
        if (with == holds(test, face, false)) {
            FaceList *faces = with ? &parts->always : &parts->never;
            LIST_PUSH(arena, *faces, face);
        } else {
            follows = follows || with;
            opposes = opposes || !with;
        }
    }
    Expr *decider = arena_copy(arena, open, sizeof *open);
    decider->kind = opposes ? shape_opposite(open->kind) : open->kind;
    return follows == opposes ? NULL : decider;
}

static bool take_apart(Arena *arena, const Expr *test, int64_t sides, DieTest *parts) {
    const Expr *decider = is_logic(test) ? sort_faces(arena, test, sides, parts) : test;
    return decider && take_modifiers(arena, decider, parts);
}

DieTest naturals_find(Arena *arena, const Step *step, const Expr *test) {
    DieTest parts = {0};
    const bool fits = take_apart(arena, test, sides_of(step), &parts) &&
                      (parts.modifiers.count == 0 || step->readings.count == 1);
    return fits ? parts : (DieTest){test};
}

static const Expr *with_die_for(Arena *arena, const Expr *expr, size_t variable) {
    if (shape_is_variable(expr, variable)) {
        return arena_copy(arena, &(Expr){.kind = EXPR_FIELD, .field = FIELD_DIE}, sizeof *expr);
    }
    for (size_t i = 0; i < expr->operand_count; i++) {
        if (shape_mentions(expr->operands[i], variable)) {
            expr = shape_with_operand(arena, expr, i,
                                      with_die_for(arena, expr->operands[i], variable));
        }
    }
    return expr;
}

bool naturals_find_in_roll(Arena *arena, const Step *set, const Expr *test, DieTest *parts) {
    const Expr *die = set->value;
    *parts = (DieTest){0};
    if (die->kind != EXPR_DICE || !shape_is_lone_die(die) || test->random) {
        return false;
    }
    const Step roll = {.pool.groups = {.items = &die, .count = 1}};
    return take_apart(arena, with_die_for(arena, test, set->variable), sides_of(&roll), parts);
}

/* "6", "5 or 6", "18–20" */
static const char *faces_told(const Teller *teller, FaceList faces) {
    const Scores span = {faces.items[0], faces.items[faces.count - 1]};
    if (faces.count > 2 && span.high - span.low + 1 == (int64_t)faces.count) {
        return phrase_scores(teller, span);
    }
    StringList each = {0};
    for (size_t i = 0; i < faces.count; i++) {
        LIST_PUSH(teller->resolver->arena, each, say_integer(teller->resolver, faces.items[i]));
    }
    return say_list(teller->resolver, each, "or");
}

const char *naturals_score(const Teller *teller, DieTest parts) {
    const char *score = phrase_score(teller, parts.test);
    if (parts.always.count > 0) {
        score = TELL(teller, "step_score_or", score,
                     TELL(teller, "step_natural", faces_told(teller, parts.always)));
    }
    return parts.never.count == 0
               ? score
               : TELL(teller, "step_but_never", score,
                      TELL(teller, "step_natural", faces_told(teller, parts.never)));
}

const char *naturals_told(const Teller *teller, FaceList always, FaceList never, const char *verb) {
    Arena *arena = teller->resolver->arena;
    const char *deed = verb ? "succeeds" : "counts";
    deed = verb && phrase_lists(teller, "list_hits", verb) ? "hits" : deed;
    const FaceList faces[] = {always, never};
    StringList both = {0};
    for (size_t i = 0; i < COUNT_OF(faces); i++) {
        if (faces[i].count > 0) {
            const char *id = arena_printf(arena, "step_%s_%s", i == 0 ? "always" : "never", deed);
            LIST_PUSH(arena, both, TELL(teller, id, faces_told(teller, faces[i])));
        }
    }
    return both.count > 0 ? say_list(teller->resolver, both, "and") : NULL;
}

bool naturals_needed(const Step *step, const Expr *test, const Value *variables, bool wanted,
                     Scores *scores) {
    if (test->random || shape_holds(test, EXPR_UNIT) || shape_holds(test, EXPR_LEFT)) {
        return false;
    }
    const int64_t sides = sides_of(step);
    *scores = (Scores){0};
    for (int64_t face = 1; face <= sides; face++) {
        const Scope scope = {.variables = variables, .die = value_number(face)};
        bool passes = false;
        if (!evaluate_test(test, &scope, &passes, &(Fault){0}) ||
            (passes == wanted && scores->low > 0 && scores->high != face - 1)) {
            return false;
        }
        if (passes == wanted) {
            *scores = (Scores){scores->low > 0 ? scores->low : face, face};
        }
    }
    scores->high = scores->high == sides && scores->low < sides ? INT64_MAX : scores->high;
    return scores->low > 0;
}
