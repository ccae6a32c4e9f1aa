/* Follows what the variables can hold from step to step. A step that may be skipped or repeated
 * adds to a variable's values, and any other replaces them. */
#include "rules/check/forecast.h"

enum {
    PASSES_BEFORE_WIDENING = 2,
    MOST_PASSES = 12,
    MOST_CARDS = 500 /* kinds in a deck; of a larger one nothing is known */
};

static void follow_steps(Forecast *forecast, Steps steps);

static void show(Forecast *forecast, const Step *step, const Expr *expr, ExprRole role) {
    if (expr && forecast->visit && !forecast->settling) {
        forecast->visit(forecast, step, expr, role);
    }
}

static void give(Forecast *forecast, Possible *place, Possible values, bool keeps) {
    Arena *scratch = forecast->scratch;
    values = keeps ? possible_either(scratch, *place, values) : values;
    if (!possible_same(*place, values)) {
        values = forecast->widens ? possible_widen(scratch, *place, values) : values;
        *place = possible_either(forecast->arena, values, (Possible){0});
        forecast->changed = true;
    }
}

static void assign(Forecast *forecast, size_t variable, Possible values) {
    give(forecast, &forecast->variables[variable], values, forecast->keeps_all);
}

static Possible constant(const Forecast *forecast, int64_t number) {
    return possible_between(forecast->scratch, number, number);
}

static Possible any_count(const Forecast *forecast) {
    return possible_between(forecast->scratch, 0, INT64_MAX);
}

/* Adds what dice bring to their faces, or to the `count` of them. */
static Possible follow_explosion(Forecast *forecast, const Pool *pool, Possible count) {
    Arena *arena = forecast->scratch;
    const int64_t cap =
        pool->cap ? possible_numbers(forecast_of(forecast, pool->cap)).high : INT64_MAX;
    const Possible chain = possible_binary(arena, EXPR_ADD, constant(forecast, 1),
                                           possible_between(arena, 0, cap > 0 ? cap : 0));
    if (!pool->compound) {
        return possible_total(arena, count, chain);
    }
    Possible *die = forecast_field(forecast, FIELD_DIE);
    *die = possible_total(arena, chain, *die);
    return count;
}

/* Leaves the faces in the field `die`, and returns how many dice are left to be read. */
static Possible follow_pool(Forecast *forecast, const Step *step) {
    Arena *arena = forecast->scratch;
    const Pool *pool = &step->pool;
    Possible faces = pool->kept ? forecast_of(forecast, pool->kept) : (Possible){0};
    Possible count = pool->kept ? any_count(forecast) : constant(forecast, 0);
    for (size_t i = 0; i < pool->groups.count; i++) {
        const Expr *group = pool->groups.items[i];
        count = possible_binary(arena, EXPR_ADD, count,
                                group->named || step->muster
                                    ? any_count(forecast)
                                    : forecast_of(forecast, group->operands[0]));
        faces = possible_either(arena, faces, forecast_faces(forecast, group));
    }
    *forecast_field(forecast, FIELD_DIE) = faces;
    show(forecast, step, pool->reroll, ROLE_DIE_TEST);
    show(forecast, step, pool->explode, ROLE_DIE_TEST);
    show(forecast, step, pool->cap, ROLE_VALUE);
    show(forecast, step, pool->drop.count, ROLE_VALUE);
    count = pool->explode ? follow_explosion(forecast, pool, count) : count;
    if (pool->drop.count) {
        count =
            possible_binary(arena, EXPR_SUBTRACT, count, forecast_of(forecast, pool->drop.count));
    }
    return count;
}

/* Cards may have been dealt, so any card of the rule's decks may be in any of them. */
static void find_card_fields(Forecast *forecast) {
    const Rule *rule = forecast->rule;
    for (Field field = FIELD_RANK; field < FIELD_COUNT; field++) {
        Possible values = {0};
        for (size_t i = 0; i < rule->decks.count; i++) {
            const Deck *deck = rule->decks.items[i];
            if (deck->node->replaces || deck->entries.count > MOST_CARDS) {
                possible_add_all(forecast->scratch, &values, possible_anything(forecast->scratch));
                continue;
            }
            for (size_t j = 0; j < deck->entries.count; j++) {
                const Value value = deck->entries.items[j].card->fields[field];
                if (value_is_set(value)) {
                    possible_add(forecast->scratch, &values, value);
                }
            }
        }
        give(forecast, forecast_field(forecast, field), possible_tidy(values), false);
    }
}

static Possible follow_reading(Forecast *forecast, const Step *step, const Reading *reading,
                               Possible count) {
    Arena *arena = forecast->scratch;
    show(forecast, step, reading->each, ROLE_EACH);
    show(forecast, step, reading->keep.count, ROLE_VALUE);
    show(forecast, step, reading->nth, ROLE_VALUE);
    const Possible each =
        reading->each ? forecast_of(forecast, reading->each)
                      : *forecast_field(forecast, step->kind == STEP_ROLL ? FIELD_DIE : FIELD_CARD);
    if (reading->kind == READ_POOL) {
        return each;
    }
    if (reading->kind != READ_SUM) {
        const Stretch dice = possible_numbers(count);
        return possible_between(arena, dice.low > 0, dice.high > 0 ? dice.high : 0);
    }
    if (reading->nth) {
        const bool is_there = possible_numbers(forecast_of(forecast, reading->nth)).high <=
                              possible_numbers(count).low;
        return is_there ? each : possible_either(arena, each, constant(forecast, 0));
    }
    if (reading->keep.count) {
        count = possible_binary(arena, EXPR_MIN, count, forecast_of(forecast, reading->keep.count));
    }
    return possible_total(arena, count, each);
}

Possible forecast_roll(Forecast *forecast, const Expr *notation, bool visits) {
    const Step *roll = notation->roll;
    const Possible die = *forecast_field(forecast, FIELD_DIE);
    const bool settling = forecast->settling;
    forecast->settling |= !visits;
    const Possible read =
        follow_reading(forecast, roll, roll->readings.items, follow_pool(forecast, roll));
    forecast->settling = settling;
    *forecast_field(forecast, FIELD_DIE) = die;
    return read;
}

static void follow_readings(Forecast *forecast, const Step *step, Possible count) {
    Possible *read = ARENA_ARRAY(forecast->scratch, Possible, step->readings.count);
    for (size_t i = 0; i < step->readings.count; i++) {
        read[i] = follow_reading(forecast, step, &step->readings.items[i], count);
    }
    for (size_t i = 0; i < step->readings.count; i++) {
        assign(forecast, step->readings.items[i].variable, read[i]);
    }
}

static void follow_choice(Forecast *forecast, const Step *step) {
    Possible offers = {0};
    for (size_t i = 0; i < step->options.count; i++) {
        const Option option = step->options.items[i];
        show(forecast, step, option.first, ROLE_VALUE);
        show(forecast, step, option.last, ROLE_VALUE);
        Possible offer = forecast_of(forecast, option.first);
        if (option.last) {
            const int64_t low = possible_numbers(offer).low;
            const int64_t high = possible_numbers(forecast_of(forecast, option.last)).high;
            offer = possible_between(forecast->scratch, low, high > low ? high : low);
        }
        possible_add_all(forecast->scratch, &offers, offer);
    }
    assign(forecast, step->variable, possible_tidy(offers));
}

static bool steps_set(Steps steps, size_t variable) {
    bool sets = false;
    for (size_t i = 0; i < steps.count && !sets; i++) {
        const Step *step = &steps.items[i];
        sets = step->variable == variable || steps_set(step->body, variable) ||
               steps_set(step->otherwise, variable);
        for (size_t j = 0; j < step->readings.count; j++) {
            sets |= step->readings.items[j].variable == variable;
        }
    }
    return sets;
}

static void start_counter(Forecast *forecast, const Step *loop) {
    const int64_t times =
        loop->times ? possible_numbers(forecast_of(forecast, loop->times)).high : INT64_MAX;
    assign(forecast, loop->variable,
           steps_set(loop->body, loop->variable)
               ? possible_anything(forecast->scratch)
               : possible_between(forecast->scratch, 0, times > 0 ? times : 0));
}

/* Goes round until no variable gains a value. A loop inside is settled along with it. */
static void settle(Forecast *forecast, Steps body) {
    forecast->settling = forecast->changed = true;
    for (size_t pass = 0; forecast->changed && pass < MOST_PASSES; pass++) {
        forecast->changed = false;
        forecast->widens = pass >= PASSES_BEFORE_WIDENING;
        follow_steps(forecast, body);
    }
    if (forecast->changed) {
        const Possible anything = possible_anything(forecast->arena);
        for (size_t i = 0; i < forecast->rule->variables.count; i++) {
            forecast->variables[i] = anything;
        }
    }
    forecast->settling = forecast->widens = false;
}

static void follow_loop(Forecast *forecast, const Step *loop) {
    show(forecast, loop, loop->times, ROLE_VALUE);
    if (loop->variable != NO_VARIABLE) {
        start_counter(forecast, loop);
    }
    forecast->keeps_all = true;
    if (!node_ancestor(loop->node, "repeat")) {
        settle(forecast, loop->body);
    }
    show(forecast, loop, loop->while_test, ROLE_CONDITION);
    follow_steps(forecast, loop->body);
    show(forecast, loop, loop->until_test, ROLE_CONDITION);
}

/* Of a muster's steps, only what the author wrote. */
static void show_values(Forecast *forecast, const Step *step) {
    if (step->muster) {
        show(forecast, step, step->losses, ROLE_VALUE);
        show(forecast, step, step->each_figure, ROLE_VALUE);
        return;
    }
    show(forecast, step, step->value, step->kind == STEP_IF ? ROLE_CONDITION : ROLE_VALUE);
    show(forecast, step, step->cards, ROLE_VALUE);
    for (size_t i = 0; i < step->pool.groups.count; i++) {
        show(forecast, step, step->pool.groups.items[i], ROLE_VALUE);
    }
}

static void follow_step(Forecast *forecast, const Step *step) {
    show(forecast, step, step->guard, ROLE_CONDITION);
    show_values(forecast, step);
    switch (step->kind) {
    case STEP_SET:
        assign(forecast, step->variable,
               step->muster ? any_count(forecast) : forecast_of(forecast, step->value));
        break;
    case STEP_ROLL:
        follow_readings(forecast, step, follow_pool(forecast, step));
        break;
    case STEP_DRAW:
        follow_readings(forecast, step, forecast_of(forecast, step->cards));
        break;
    case STEP_IF:
        follow_steps(forecast, step->body);
        follow_steps(forecast, step->otherwise);
        break;
    case STEP_REPEAT:
        follow_loop(forecast, step);
        break;
    case STEP_CHOOSE:
        follow_choice(forecast, step);
        break;
    case STEP_RESULT:
        give(forecast, forecast_field(forecast, FIELD_COUNT), forecast_of(forecast, step->value),
             true);
        break;
    default:
        break;
    }
}

static void follow_steps(Forecast *forecast, Steps steps) {
    const bool keeps_all = forecast->keeps_all;
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        forecast->keeps_all = keeps_all || step->guard || step->kind == STEP_IF;
        follow_step(forecast, step);
        arena_clear(forecast->scratch);
    }
    forecast->keeps_all = keeps_all;
}

static Possible input_values(Arena *arena, const ValueSet *values) {
    Possible found = {0};
    for (size_t i = 0; i < values->ranges.count; i++) {
        const ValueRange range = values->ranges.items[i];
        possible_add(arena, &found, range.first);
        found.items[i].high += (int64_t)(range.count - 1);
    }
    return possible_tidy(found);
}

void forecast_begin(Forecast *forecast) {
    const Rule *rule = forecast->rule;
    forecast->scratch = arena_child(forecast->arena);
    forecast->variables =
        ARENA_ARRAY(forecast->arena, Possible, rule->variables.count + FIELD_COUNT + 1);
    for (size_t i = 0; i < rule->inputs.count; i++) {
        forecast->variables[i] = input_values(forecast->arena, &rule->inputs.items[i].values);
    }
    find_card_fields(forecast);
}

void forecast_follow(Forecast *forecast, size_t step) {
    follow_steps(forecast, (Steps){&forecast->rule->steps.items[step], 1});
}

void forecast_run(Forecast *forecast) {
    const Rule *rule = forecast->rule;
    forecast_begin(forecast);
    follow_steps(forecast, rule->steps);
    *hash_slot(forecast->known, &rule, sizeof rule) = forecast_field(forecast, FIELD_COUNT);
}
