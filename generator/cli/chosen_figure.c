#include "generator/cli/chosen_figure.h"

#include "generator/cli/result_rows.h"

ChosenFigure figure_of_result(Arena *arena, const Rule *rule, Value result) {
    return (ChosenFigure){rule_result_text(arena, rule, result), .rule = rule, .result = result};
}

ChosenFigure figure_of_mean(Arena *arena, const Question *question) {
    return (ChosenFigure){mean_name(arena, question)};
}

bool figures_read(Invocation *invocation, const Question *question, ChosenFigures *figures) {
    Arena *arena = invocation->arena;
    const StringList results = option_values(invocation, "result");
    for (size_t i = 0; i < results.count; i++) {
        Value result = {0};
        if (!rule_value_read(question->rule,
                             invocation_text(invocation, "--result", results.items[i]), &result,
                             &invocation->diagnostics)) {
            return false;
        }
        LIST_PUSH(arena, *figures, figure_of_result(arena, question->rule, result));
    }
    for (size_t i = 0; i < question->bounds.count; i++) {
        const Bound *bound = &question->bounds.items[i];
        LIST_PUSH(arena, *figures, (ChosenFigure){bound->name, bound});
    }
    if (question->mean_alone || question->per) {
        LIST_PUSH(arena, *figures, figure_of_mean(arena, question));
    }
    return true;
}

bool figure_is_chance(const ChosenFigure *figure) {
    return figure->bound || figure->rule;
}

const char *figure_phrase(Arena *arena, const ChosenFigure *figure) {
    return arena_printf(arena, "the %s%s", figure_is_chance(figure) ? "chance of " : "",
                        figure->name);
}

const Fraction *figure_in(Arena *arena, const ChosenFigure *figure, const Rule *rule,
                          const Answer *answer) {
    const Odds *odds = answer->odds;
    if (!figure_is_chance(figure)) {
        return answer->mean ? fraction_copy(arena, answer->mean) : NULL;
    }
    if (odds->count == 0) {
        return NULL;
    }
    if (figure->bound) {
        return bound_chance(arena, figure->bound, odds);
    }
    Value result = figure->result;
    if (value_is_word(result) && rule->scenario != figure->rule->scenario &&
        !rule_value_parse(rule, figure->name, &result)) {
        result = value_unset();
    }
    return odds_rest_holds(odds, result) ? chance_unlisted(arena, odds, result)
                                         : fraction_copy(arena, odds_of(arena, odds, result));
}

const char *figure_cell(Arena *arena, const ChosenFigure *figure, const Fraction *number,
                        Format format) {
    if (!number) {
        return format == FORMAT_CSV ? "" : "-";
    }
    if (format == FORMAT_CSV) {
        return (figure_is_chance(figure) ? data_percent : data_decimal)(arena, number);
    }
    if (figure_is_chance(figure) && fraction_is_zero(number)) {
        return "0";
    }
    return (figure_is_chance(figure) ? chance_brief : mean_text)(arena, number);
}

void figure_add_json(Arena *arena, const ChosenFigure *figure, const Fraction *number,
                     Buffer *out) {
    if (figure_is_chance(figure)) {
        json_add_chance(arena, number, NULL, out);
    } else {
        json_add_amount(arena, "mean", number, out);
    }
}
