/* Chooses the view that answers a question, and how many inputs it has room for. */
#include "generator/compose/views/views.h"

#include "generator/compose/views/chart.h"
#include "generator/compose/views/grids.h"
#include "generator/compose/views/pictures.h"
#include "generator/compose/views/plan.h"
#include "generator/compose/views/series.h"
#include "generator/resolve/rules/lookups.h"
#include "generator/resolve/rules/possible_results.h"
#include "generator/resolve/rules/rule_secrets.h"
#include "generator/resolve/typography.h"

/* How many combinations of inputs a view takes: one figure each; a line each; a picture each. */
typedef struct {
    size_t figures, lines, pictures;
    size_t longest; /* values of one input */
} Room;

static Room room_of(const Exhibit *exhibit) {
    if (exhibit->look.compact) {
        /* Panels take a card's lines fast, so inputs past the second get little room. */
        size_t open = 0;
        for (size_t i = 0; i < exhibit->question->rule->inputs.count; i++) {
            open += exhibit->question->selection.values[i].count > 1;
        }
        return open > 2 ? (Room){12, 4, 1, 12} : (Room){36, 6, 1, 12};
    }
    bool asked = exhibit->question->view != VIEW_ANY;
    return asked ? (Room){1200, 200, 24, 40} : (Room){300, 50, 1, 24};
}

/* Keeps the odds that `sweep` has, if they are the ones wanted. */
static bool solve_for(const Exhibit *exhibit, Sweep *sweep, size_t most) {
    if (sweep->odds && sweep->count <= most) {
        return true;
    }
    *sweep =
        sweep_plan(exhibit->resolver->arena, exhibit->question, most, room_of(exhibit).longest);
    return sweep_solve(exhibit->resolver, sweep);
}

static Block *figure_view(Exhibit *exhibit, const Sweep *sweep) {
    Resolver *resolver = exhibit->resolver;
    const Question *question = exhibit->question;
    const Odds *odds = sweep->odds[0];
    const char *figure = NULL;
    if (question_has_target(question)) {
        const Fraction *chance = question_chance(resolver->arena, question, odds);
        figure = name_of_percentage(resolver, chance, question->chance_places);
        exhibit->subject = exhibit_target(exhibit);
        figure = exhibit->look.compact
                     ? SAY(resolver, "odds_code_and_name", exhibit->subject, figure)
                     : figure;
        exhibit->subject = SAY(resolver, "odds_chance_of_plain", exhibit->subject);
    } else if (sweep->certain) {
        figure = name_of_value(resolver, question->rule, odds->chances[0].result);
        exhibit->subject = say(resolver, "odds_result");
    } else if (sweep->numeric) {
        figure = name_of_mean(resolver, odds->mean, question->mean_places);
        figure = exhibit->look.compact ? SAY(resolver, "odds_mean_is", figure) : figure;
        exhibit->subject = say(resolver, "odds_mean_result");
    } else {
        StringList parts = {0};
        for (size_t i = 0; i < odds->count; i++) {
            const Chance *chance = &odds->chances[i];
            LIST_PUSH(resolver->arena, parts,
                      SAY(resolver, "odds_code_and_name",
                          name_of_value(resolver, question->rule, chance->result),
                          name_of_percentage(resolver, chance->chance, question->chance_places)));
        }
        exhibit->subject = say(resolver, "odds_chances");
        return exhibit_line(exhibit, sweep,
                            marked_join(resolver, parts, NO_BREAK_SPACE MIDDLE_DOT " "));
    }
    if (exhibit->look.compact) {
        return exhibit_line(exhibit, sweep, figure);
    }
    Style large = resolver->theme.heading[0];
    large.size *= 1.5;
    return exhibit_frame(exhibit, sweep,
                         block_paragraph(resolver->arena, exhibit_text(exhibit, large, figure)));
}

/* Of two results, the chance of the first says it all. */
static Block *first_result_grid(Exhibit *exhibit, const Sweep *sweep) {
    Resolver *resolver = exhibit->resolver;
    Question *first = arena_copy(resolver->arena, exhibit->question, sizeof *first);
    LIST_PUSH(resolver->arena, first->results, sweep->results.items[0]);
    exhibit->question = first;
    if (sweep->results.count == 2) {
        exhibit_note(exhibit, SAY(resolver, "odds_otherwise",
                                  name_of_value(resolver, first->rule, sweep->results.items[1])));
    }
    return grid_of_chance(exhibit, sweep);
}

static View view_for_numbers(const Exhibit *exhibit, const Sweep *sweep) {
    if (exhibit->question->columns.count > 0) {
        return VIEW_MEAN;
    }
    return sweep->count == 1 && !exhibit->look.compact ? VIEW_HISTOGRAM : VIEW_AT_LEAST;
}

static View view_for_words(const Exhibit *exhibit, const Sweep *sweep) {
    if (sweep->count == 1) {
        return exhibit->look.compact ? VIEW_FIGURE : VIEW_HISTOGRAM;
    }
    if (exhibit->question->columns.count > 0) {
        return VIEW_GRID;
    }
    if (exhibit->look.compact) {
        return sweep->results.count == 2 ? VIEW_GRID : VIEW_TABLE;
    }
    if (sweep->results.count == 2) {
        return sweep->count <= 4 && sweep_open_inputs(sweep) == 1 ? VIEW_BARS : VIEW_GRID;
    }
    return sweep->count <= room_of(exhibit).lines ? VIEW_BARS : VIEW_GRID;
}

static View choose_view(const Exhibit *exhibit, const Sweep *sweep) {
    View view = exhibit->question->view;
    if (view == VIEW_ANY && (question_has_target(exhibit->question) || sweep->certain)) {
        return sweep->count == 1 ? VIEW_FIGURE : VIEW_GRID;
    }
    if (view == VIEW_ANY) {
        view = sweep->numeric ? view_for_numbers(exhibit, sweep) : view_for_words(exhibit, sweep);
    }
    if (view == VIEW_BARS && sweep->results.count > SERIES_COUNT) {
        if (exhibit->question->view == VIEW_BARS) {
            Diagnostics *diagnostics = exhibit->resolver->diagnostics;
            report_error(diagnostics, node_value(exhibit->question->node, "view").span,
                         "bars can tell %d results apart, and the rule '%s' has %zu here",
                         SERIES_COUNT, exhibit->question->rule->id, sweep->results.count);
            report_hint(diagnostics, "use view=\"%s\"", sweep->numeric ? "at-least" : "table");
        }
        return VIEW_TABLE;
    }
    return view;
}

/* A figure for each result takes that many times the room. */
static Block *results_view(Exhibit *exhibit, Sweep *sweep, OwnPlace place) {
    size_t most = room_of(exhibit).figures * 3 / 2 / sweep->results.count;
    return solve_for(exhibit, sweep, most > 1 ? most : 1) ? grid_of_results(exhibit, sweep, place)
                                                          : NULL;
}

static Block *grid_view(Exhibit *exhibit, Sweep *sweep) {
    if (question_has_target(exhibit->question)) {
        return grid_of_chance(exhibit, sweep);
    }
    if (sweep->certain) {
        return grid_of_values(exhibit, sweep);
    }
    if (sweep->numeric) {
        return grid_of_means(exhibit, sweep);
    }
    if (sweep->results.count == 2) {
        return first_result_grid(exhibit, sweep);
    }
    return results_view(exhibit, sweep, sweep_open_inputs(sweep) > 1 ? OWN_PANELS : OWN_ANYWHERE);
}

static size_t combinations_for(const Exhibit *exhibit, View view) {
    Room room = room_of(exhibit);
    if (view == VIEW_HISTOGRAM) {
        return room.pictures;
    }
    bool by_line = view == VIEW_BARS || view == VIEW_AT_LEAST || view == VIEW_AT_MOST;
    return by_line ? room.lines : room.figures;
}

static Block *swept_view(Exhibit exhibit, Sweep sweep, View view) {
    if (!solve_for(&exhibit, &sweep, combinations_for(&exhibit, view))) {
        return NULL;
    }
    if (!sweep.numeric && (view == VIEW_MEAN || view == VIEW_AT_LEAST || view == VIEW_AT_MOST)) {
        question_refuse_words(exhibit.question, exhibit.resolver->diagnostics);
        return NULL;
    }
    Block *body = NULL;
    switch (view) {
    case VIEW_FIGURE:
        return figure_view(&exhibit, &sweep);
    case VIEW_BARS:
        body = picture_bars(&exhibit, &sweep);
        break;
    case VIEW_HISTOGRAM:
        body = picture_histogram(&exhibit, &sweep);
        break;
    case VIEW_TABLE:
        body = results_view(&exhibit, &sweep, exhibit.look.compact ? OWN_ANYWHERE : OWN_COLUMNS);
        break;
    case VIEW_MEAN:
        body = grid_of_means(&exhibit, &sweep);
        break;
    case VIEW_AT_LEAST:
    case VIEW_AT_MOST:
        body = grid_of_tails(&exhibit, &sweep, view == VIEW_AT_LEAST);
        break;
    default:
        body = grid_view(&exhibit, &sweep);
    }
    return exhibit_frame(&exhibit, &sweep, body);
}

static Block *answer(Exhibit exhibit) {
    const Question *question = exhibit.question;
    Arena *arena = exhibit.resolver->arena;
    if (question->view == VIEW_CHART || question->view == VIEW_PLAN) {
        return question->view == VIEW_CHART ? chart_with_chances(&exhibit) : plan_view(&exhibit);
    }
    View likely = question->view;
    if (likely == VIEW_ANY && exhibit.look.compact && !question_has_target(question) &&
        yield_of(arena, question->rule).words.count == 0) {
        likely = VIEW_AT_LEAST;
    }
    Sweep sweep = {0};
    if (!solve_for(&exhibit, &sweep, combinations_for(&exhibit, likely))) {
        return NULL;
    }
    View view = choose_view(&exhibit, &sweep);
    if (question->view != VIEW_ANY || view != VIEW_AT_LEAST || exhibit.look.compact ||
        sweep.count <= room_of(&exhibit).lines * 3 / 4) {
        return swept_view(exhibit, sweep, view);
    }
    /* Too many for a line each: the mean of them all, and lines for a few. */
    Block *group = block_group(arena);
    block_add(group, swept_view(exhibit, sweep, VIEW_MEAN));
    if (solve_for(&exhibit, &sweep, room_of(&exhibit).lines * 3 / 4)) {
        block_add(group, swept_view(exhibit, sweep, VIEW_AT_LEAST));
    }
    return group;
}

static Block *with_caption(Resolver *resolver, const Node *odds, Style style, const Block *view) {
    Block *group = block_keep(resolver->arena);
    LIST_PUSH(resolver->arena, group->children, view);
    Rich caption = prose_rich(resolver, odds, style);
    if (caption.runs.count > 0) {
        block_add(group, block_paragraph(resolver->arena, caption))->space_after =
            view->space_after;
    }
    return group;
}

Block *view_odds(Resolver *resolver, const Node *odds) {
    Question question;
    if (!question_ask(resolver, odds, &question)) {
        return NULL;
    }
    Block *view = answer((Exhibit){resolver, &question, look_of_sheet(&resolver->theme)});
    if (!view || !prose_any(odds)) {
        return view;
    }
    Block *group = with_caption(resolver, odds, resolver->theme.table, view);
    group->space_after = resolver->theme.gap;
    view->space_after = 2;
    return group;
}

const Block *view_odds_compact(Resolver *resolver, const Node *odds, Style style) {
    Arena *scratch = arena_new();
    const char *key =
        arena_printf(scratch, "%s\n%d %x %x", question_key(scratch, odds), (int)(style.size * 100),
                     (unsigned)style.colour, (unsigned)resolver->theme.accent);
    const Block **made = hash_get_string(&resolver->views, key);
    bool first = !made;
    if (first) {
        made = ARENA_NEW(resolver->arena, const Block *);
        *hash_slot_string(&resolver->views, key) = (void *)made;
    }
    arena_free(scratch);
    Question question;
    if (first && question_ask(resolver, odds, &question)) {
        *made = answer((Exhibit){resolver, &question, look_of_card(style)});
    }
    return *made && odds->first ? with_caption(resolver, odds, style, *made) : *made;
}

/* Whether the rule comes down to reading a chart of several columns by a roll. */
static bool is_a_chart(Resolver *resolver, const Rule *rule) {
    const Expr *lookup = lookups_by_chance(rule, lookups_of(resolver, rule));
    return lookup && lookup->operand_count == 2 && rule->steps.count > 0 &&
           rule->steps.items[rule->steps.count - 1].value == lookup &&
           lookup->table->rows.count * lookup->table->columns.count <= 150 &&
           resolver_sees(resolver, lookup->table->node);
}

static void add_default(Resolver *resolver, Block *group, Question question, View view) {
    question.view = view;
    block_add(group, answer((Exhibit){resolver, &question, look_of_sheet(&resolver->theme)}));
}

Block *view_rule_odds(Resolver *resolver, const Node *rule) {
    const Rule *checked = scenario_rule_at(resolver->kit->scenario, rule);
    if (!checked || checked->broken || !secrets_allow(resolver, checked)) {
        return NULL;
    }
    Block *group = block_group(resolver->arena);
    Question question = question_of_rule(resolver->arena, checked);
    if (is_a_chart(resolver, checked)) {
        add_default(resolver, group, question, VIEW_CHART);
    }
    if (checked->chooses) {
        Question plan = question;
        plan.view = VIEW_PLAN;
        Exhibit exhibit = {resolver, &plan, look_of_sheet(&resolver->theme)};
        block_add(group, plan_view(&exhibit));
        /* With a unit, the plan has given the chance of one outcome, and so of the other. */
        if (exhibit.unit && checked->outcomes.count == 2) {
            return group;
        }
    }
    add_default(resolver, group, question, VIEW_ANY);
    return group->children.count ? group : NULL;
}
