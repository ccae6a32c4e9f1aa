#include "generator/resolve/odds/divided_means.h"

#include <math.h>

#include "generator/resolve/odds/unit_inputs.h"
#include "rules/base/text.h"
#include "rules/model/evaluate.h"

/* Points are typed as decimals, which this many parts of one hold exactly. */
#define PARTS_OF_A_POINT 1000000
#define MOST_POINTS 1e9

size_t question_points_input(const Question *question) {
    const Expr *per = question->per;
    if (!per) {
        return question->per_firer ? opponents_of(question->rule).firer : NO_VARIABLE;
    }
    const bool is_points = per->kind == EXPR_STATISTIC && per->statistic->kind == STATISTIC_VALUE &&
                           text_equal_folded(per->statistic->name, "points") &&
                           per->operands[0]->kind == EXPR_VARIABLE;
    return is_points ? per->operands[0]->variable : NO_VARIABLE;
}

bool question_divides(const Question *question) {
    return question->per || question->per_firer;
}

const Fraction *divisor_of_mean(Arena *arena, const Question *question, const Value *inputs) {
    int64_t number = 0;
    if (question->per &&
        evaluate_number(question->per, &(Scope){.variables = inputs}, &number, &(Fault){0})) {
        return number != 0 ? fraction_new(arena, number, 1) : NULL;
    }
    /* A rule knows only whole numbers, but a unit may cost 12.5. */
    const size_t input = question_points_input(question);
    const Fighter *fighter =
        input != NO_VARIABLE ? fighter_in(question->rule, inputs[input]) : NULL;
    if (fighter && !fighter->weapon && fighter->unit && fabs(fighter->unit->points) < MOST_POINTS) {
        number = llround(fighter->unit->points * PARTS_OF_A_POINT);
    }
    return number != 0 ? fraction_new(arena, number, PARTS_OF_A_POINT) : NULL;
}

unsigned question_places_for(const Question *question, double usual) {
    unsigned places = question->mean_places;
    while (!question->places_are_named && places < MOST_PLACES && usual != 0 &&
           fabs(usual) * pow(10, places) < 10) {
        places++;
    }
    return places;
}
