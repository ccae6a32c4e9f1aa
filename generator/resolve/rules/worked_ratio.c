#include "generator/resolve/rules/worked_ratio.h"

#include "generator/resolve/rules/expression_words.h"
#include "rules/model/ratio_headings.h"

/* "defence 3 × 2 = 6"; NULL if there is nothing to work out. */
static const char *side_worked(const Sums *sums, const Event *event, size_t side) {
    Resolver *resolver = sums->resolver;
    const Expr *expr = event->expr->operands[side];
    const char *sum = sums_fill_in(sums, event, expr);
    if (!sum) {
        return NULL;
    }
    sum = SAY(resolver, "odds_equals", marked_unbroken(resolver, sum),
              name_of_value(resolver, event->rule, event->keys[side]));
    const Expr *strength = shape_adjusted(expr);
    return strength ? SAY(resolver, "example_variable",
                          phrase_bare(&(Teller){resolver, event->rule}, strength->variable), sum)
                    : sum;
}

static bool is_below(const Key *heading, int64_t attack, int64_t defence) {
    return defence > 0 &&
           (attack <= 0 || !ratio_reaches(attack, defence, heading->attack, heading->defence));
}

StringList worked_ratio(const Sums *sums, const Event *event) {
    Resolver *resolver = sums->resolver;
    StringList sentences = {0};
    for (size_t i = 0; i < 2; i++) {
        const char *side = side_worked(sums, event, i);
        if (side) {
            LIST_PUSH(resolver->arena, sentences, side);
        }
    }
    const Key *headings = event->expr->axis->keys;
    const bool low = is_below(headings, event->keys[0].number, event->keys[1].number);
    const char *odds = SAY(resolver, low ? "example_odds_too_low" : "example_odds",
                           name_of_value(resolver, event->rule, event->keys[0]),
                           name_of_value(resolver, event->rule, event->keys[1]),
                           prose_string(resolver, headings[event->row].text.string));
    const int64_t shift = event->count > 2 ? event->keys[2].number : 0;
    if (shift != 0) {
        const bool whole = (int64_t)event->column - (int64_t)event->row == shift;
        odds = SAY(resolver, whole ? "example_shifted_by" : "example_shift_stops", odds,
                   phrase_columns(resolver, shift),
                   prose_string(resolver, headings[event->column].text.string));
    }
    LIST_PUSH(resolver->arena, sentences, odds);
    return sentences;
}
