#include "generator/compose/views/plan.h"

#include "generator/compose/views/matrix.h"
#include "generator/resolve/typography.h"

#define MOST_OPENINGS 120
#define MOST_LONG_PLANS 12
#define FEW_DECISIONS 200

const Decision *plan_opening(const Plan *plan) {
    const Decision *opening = NULL;
    for (size_t i = 0; i < plan->count; i++) {
        const Decision *decision = &plan->decisions[i];
        if (decision->in_play && !opening) {
            opening = decision;
        } else if (decision->in_play && decision->step == opening->step &&
                   !value_equal(decision->offers[decision->chosen].value,
                                opening->offers[opening->chosen].value)) {
            return NULL;
        }
    }
    return opening;
}

static bool follows(const Offer *offer) {
    return offer[-1].best && !value_is_word(offer->value) && !value_is_word(offer[-1].value) &&
           offer->value.number > offer[-1].value.number &&
           offer->value.number - 1 == offer[-1].value.number;
}

/* Those of its offers that none beats: "3 or 4". */
static const char *plan_best_offers(const Resolver *resolver, const Rule *rule,
                                    const Decision *decision) {
    StringList runs = {0};
    for (size_t i = 0; i < decision->offer_count; i++) {
        const Offer *first = &decision->offers[i];
        while (i + 1 < decision->offer_count && first[0].best && decision->offers[i + 1].best &&
               follows(&decision->offers[i + 1])) {
            i++;
        }
        const char *name = name_of_value(resolver, rule, first->value);
        if (first != &decision->offers[i]) {
            name = arena_printf(resolver->arena, "%s" EN_DASH "%s", name,
                                name_of_value(resolver, rule, decision->offers[i].value));
        }
        if (first->best) {
            LIST_PUSH(resolver->arena, runs, name);
        }
    }
    return say_list(resolver, runs, "or");
}

/* The outcomes worth 1, if all the others are worth 0: then a mean is a chance. */
static const char *aim_of(const Resolver *resolver, const Rule *rule) {
    StringList wanted = {0};
    for (size_t i = 0; i < rule->outcomes.count; i++) {
        const Outcome *outcome = &rule->outcomes.items[i];
        if (!outcome->has_worth || outcome->worth < 0 || outcome->worth > 1) {
            return NULL;
        }
        if (outcome->worth == 1) {
            LIST_PUSH(resolver->arena, wanted, name_of_value(resolver, rule, outcome->word));
        }
    }
    return wanted.count ? say_list(resolver, wanted, "or") : NULL;
}

static void note_aim(Exhibit *exhibit, const Step *step, const char *aim) {
    const Resolver *resolver = exhibit->resolver;
    bool highest = step->seek == END_HIGHEST;
    exhibit_note(exhibit, aim && highest ? SAY(resolver, "odds_seeks_outcome", aim)
                                         : say(resolver, highest ? "odds_seeks_highest"
                                                                 : "odds_seeks_lowest"));
}

static const Decision *only_decision(const Plan *plan) {
    const Decision *only = NULL;
    for (size_t i = 0; i < plan->count; i++) {
        if (plan->decisions[i].in_play) {
            if (only) {
                return NULL;
            }
            only = &plan->decisions[i];
        }
    }
    return only;
}

/* If every plan makes one choice, at the same step, that of the first plan; otherwise NULL. */
static const Decision *common_decision(const Sweep *sweep, const Plan *const *plans) {
    const Decision *first = only_decision(plans[0]);
    for (size_t i = 1; first && i < sweep->count; i++) {
        const Decision *decision = only_decision(plans[i]);
        first = decision && decision->step == first->step ? first : NULL;
    }
    return first;
}

static Entry worth_entry(const Exhibit *exhibit, const Fraction *mean, bool is_chance) {
    const Resolver *resolver = exhibit->resolver;
    if (!mean) {
        return (Entry){.text = EN_DASH};
    }
    return is_chance
               ? (Entry){name_of_chance_in_cell(resolver, mean, exhibit->question->chance_places),
                         fraction_to_double(mean)}
               : (Entry){name_of_mean(resolver, mean, exhibit->question->mean_places)};
}

static Block *single_choices(Exhibit *exhibit, const Sweep *sweep, const Plan *const *plans,
                             const Step *step) {
    Resolver *resolver = exhibit->resolver;
    const Rule *rule = exhibit->question->rule;
    const char *aim = aim_of(resolver, rule);
    for (size_t i = 0; i < sweep->count; i++) {
        const Decision *decision = only_decision(plans[i]);
        const Fraction *mean = decision->offers[decision->chosen].mean;
        bool is_chance =
            mean && fraction_compare_to(mean, 0, 1) >= 0 && fraction_compare_to(mean, 1, 1) <= 0;
        aim = is_chance ? aim : NULL;
    }
    note_aim(exhibit, step, aim);
    Dimension own = {.caption = ""};
    LIST_PUSH(resolver->arena, own.labels, name_as_heading(resolver, rule, step->variable));
    LIST_PUSH(resolver->arena, own.labels, aim ? aim : say(resolver, "odds_mean"));
    Matrix matrix =
        matrix_new(exhibit, sweep, &own, sweep_open_inputs(sweep) > 1 ? OWN_PANELS : OWN_ANYWHERE);
    for (size_t i = 0; i < sweep->count; i++) {
        const Decision *decision = only_decision(plans[i]);
        matrix.entries[2 * i] = (Entry){plan_best_offers(resolver, rule, decision), .strong = true};
        matrix.entries[2 * i + 1] =
            worth_entry(exhibit, decision->offers[decision->chosen].mean, aim);
    }
    exhibit->subject = SAY(resolver, aim ? "odds_best_choice_for" : "odds_best_choice",
                           name_of_variable(resolver, rule, step->variable));
    exhibit->unit = aim ? say(resolver, "odds_in_per_cent") : NULL;
    return matrix_block(exhibit, &matrix);
}

static const Plan *work_out(Resolver *resolver, const Sweep *sweep, size_t combination) {
    return solver_plan(resolver->solver, resolver->arena, sweep->question->rule,
                       sweep_inputs(resolver->arena, sweep, combination), resolver->diagnostics);
}

static Block *every_position(Exhibit *exhibit, const Sweep *sweep, const Plan *const *plans) {
    Resolver *resolver = exhibit->resolver;
    const Rule *rule = exhibit->question->rule;
    const Step **steps = ARENA_ARRAY(resolver->arena, const Step *, rule->step_count);
    for (size_t i = 0; i < sweep->count; i++) {
        for (size_t k = 0; k < plans[i]->count; k++) {
            steps[plans[i]->decisions[k].step->index] = plans[i]->decisions[k].step;
        }
    }
    Block *group = block_group(resolver->arena);
    End seek = END_NONE;
    for (size_t i = 0; i < rule->step_count; i++) {
        if (steps[i]) {
            if (steps[i]->seek != seek) {
                seek = steps[i]->seek;
                note_aim(exhibit, steps[i], aim_of(resolver, rule));
            }

            Block *table = plan_positions(exhibit, sweep, plans, steps[i]);
            table->space_before = group->children.count ? 4 : 0;
            block_add(group, table);
        }
    }
    exhibit->subject = say(resolver, "odds_best_play");
    if (group->children.count == 0) {
        exhibit_note(exhibit, say(resolver, "odds_no_choice"));
    }
    return group;
}

Block *plan_view(Exhibit *exhibit) {
    Resolver *resolver = exhibit->resolver;
    const Question *question = exhibit->question;
    Sweep sweep =
        sweep_plan(resolver->arena, question, exhibit->look.compact ? 12 : MOST_OPENINGS, 24);
    const Plan *last = work_out(resolver, &sweep, sweep.count - 1);
    if (!last) {
        return NULL;
    }
    if (last->count > 1) {
        sweep = sweep_plan(resolver->arena, question,
                           last->count > FEW_DECISIONS ? 1 : MOST_LONG_PLANS, 12);
    }
    const Plan **plans = ARENA_ARRAY(resolver->arena, const Plan *, sweep.count);
    for (size_t i = 0; i < sweep.count; i++) {
        plans[i] = i + 1 < sweep.count ? work_out(resolver, &sweep, i) : last;
        if (!plans[i]) {
            return NULL;
        }
    }
    const Decision *common = common_decision(&sweep, plans);
    return exhibit_frame(exhibit, &sweep,
                         common ? single_choices(exhibit, &sweep, plans, common->step)
                                : every_position(exhibit, &sweep, plans));
}
