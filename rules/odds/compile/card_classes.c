#include "rules/odds/compile/card_classes.h"

#include "rules/model/evaluate.h"
#include "rules/odds/compile/rule_walk.h"
#include "rules/odds/solver/key_numbers.h"

/* What an expression depends on: one of these, or else that variable alone. */
#define ON_NOTHING SIZE_MAX
#define ON_CARD (SIZE_MAX - 1)
#define ON_MORE (SIZE_MAX - 2)

typedef struct {
    Arena *arena;
    Variant variant;
    Reached *reached;
    Budget *budget;
    ExprList *uses; /* for each variable, the largest expressions that depend on it alone */
    bool *exact;
    Value *variables;
    uint64_t watched_cells; /* looked up for the card at hand */
} Sorter;

static void record(Sorter *sorter, const Expr *expr, size_t on, ExprList *of_card) {
    if (on == ON_CARD && of_card) {
        LIST_PUSH(sorter->arena, *of_card, expr);
    } else if (on < ON_MORE && !of_card) {
        LIST_PUSH(sorter->arena, sorter->uses[on], expr);
    }
}

/* Records the largest proper parts that depend on the card alone, in `of_card`; or, if that is
 * NULL, on one variable alone. */
static size_t find_parts(Sorter *sorter, const Expr *expr, ExprList *of_card) {
    if (expr->kind == EXPR_VARIABLE || expr->kind == EXPR_FIELD) {
        return expr->kind == EXPR_FIELD ? ON_CARD : expr->variable;
    }
    const bool more = expr->random || expr->kind == EXPR_LEFT || expr->kind == EXPR_RESULT ||
                      expr->kind == EXPR_UNIT;
    size_t on = more ? ON_MORE : ON_NOTHING;
    size_t *parts = ARENA_ARRAY(sorter->arena, size_t, expr->operand_count);
    for (size_t i = 0; i < expr->operand_count; i++) {
        parts[i] = find_parts(sorter, expr->operands[i], of_card);
        if (parts[i] != ON_NOTHING && parts[i] != on) {
            on = on == ON_NOTHING ? parts[i] : ON_MORE;
        }
    }
    for (size_t i = 0; on == ON_MORE && i < expr->operand_count; i++) {
        record(sorter, expr->operands[i], parts[i], of_card);
    }
    return on;
}

static void hear_lookup(const Scope *scope, const Expr *expr, const Value *keys, const Cell *cell) {
    (void)keys;
    Sorter *sorter = scope->context;
    const size_t index = (size_t)(cell - expr->table->cells);
    reached_cells(sorter->reached, expr->table)[index] = true;
    if (expr->table == sorter->variant.watched) {
        const uint64_t cells[] = {sorter->watched_cells, index};
        sorter->watched_cells = hash_bytes(cells, sizeof cells);
    }
}

/* With no expression, the card's own value. A fault is a value of its own. */
static Value look_at(Sorter *sorter, const Expr *expr, const Card *card) {
    const Scope scope = {
        .variables = sorter->variables, .card = card, .looked_up = hear_lookup, .context = sorter};
    Value value = card->fields[FIELD_CARD];
    Fault fault = {0};
    if (expr && !evaluate(expr, &scope, &value, &fault)) {
        value = value_unset();
    }
    budget_spend(sorter->budget, WORK_STEP * (expr ? 1 + (uint64_t)expr->span.length / 4 : 1));
    return value;
}

/* Splits the classes by the value of `expr`; or, with `use`, by what that makes of the value. */
static void split(Sorter *sorter, Classes *classes, const Expr *expr, const Expr *use,
                  size_t variable) {
    Keys kinds = {.budget = sorter->budget};
    for (size_t i = 0; i < classes->cards.count && !sorter->budget->spent; i++) {
        sorter->watched_cells = 0;
        Value value = look_at(sorter, expr, classes->cards.items[i]);
        const bool sound = value_is_set(value);
        if (use && sound) {
            sorter->variables[variable] = value;
            value = look_at(sorter, use, classes->cards.items[i]);
        }
        const uint64_t key[] = {classes->class_of.items[i], sound, (uint64_t)value.number,
                                value.word, sorter->watched_cells};
        classes->class_of.items[i] = keys_add(&kinds, key, sizeof key);
    }
    keys_free(&kinds);
}

static void split_by_reading(Sorter *sorter, Classes *classes, const Step *step,
                             const Reading *reading) {
    ExprList parts = {0};
    const size_t on = reading->each ? find_parts(sorter, reading->each, &parts) : ON_CARD;
    const ExprList *uses = &sorter->uses[reading->variable];
    const bool single =
        step->cards->kind == EXPR_VALUE && value_equal(step->cards->value, value_number(1));
    if (on == ON_CARD && single && !sorter->exact[reading->variable] && uses->count > 0) {
        for (size_t i = 0; i < uses->count; i++) {
            split(sorter, classes, reading->each, uses->items[i], reading->variable);
        }
    } else if (on == ON_CARD) {
        split(sorter, classes, reading->each, NULL, 0);
    }
    for (size_t i = 0; i < parts.count; i++) {
        split(sorter, classes, parts.items[i], NULL, 0);
    }
}

static size_t group_of(size_t *groups, size_t deck) {
    while (groups[deck] != deck) {
        deck = groups[deck] = groups[groups[deck]];
    }
    return deck;
}

static void add_cards(Arena *arena, Classes *classes, const Deck *deck) {
    for (size_t i = 0; i < deck->entries.count; i++) {
        const Card *card = deck->entries.items[i].card;
        void **place = hash_slot(&classes->places, &card->index, sizeof card->index);
        if (!*place) {
            *place = arena_copy(arena, &classes->cards.count, sizeof(size_t));
            LIST_PUSH(arena, classes->cards, card);
            LIST_PUSH(arena, classes->class_of, 0);
        }
    }
}

static Classes **group_decks(Arena *arena, const Rule *rule, StepList steps, Budget *budget) {
    size_t *groups = ARENA_ARRAY(arena, size_t, rule->decks.count);
    for (size_t i = 0; i < rule->decks.count; i++) {
        groups[i] = i;
    }
    for (size_t i = 0; i < steps.count; i++) {
        if (steps.items[i]->kind == STEP_DEAL) {
            const size_t from = group_of(groups, steps.items[i]->deck);
            groups[from] = group_of(groups, steps.items[i]->to_deck);
        }
    }
    Classes **classes = ARENA_ARRAY(arena, Classes *, rule->decks.count);
    for (size_t i = 0; i < rule->decks.count; i++) {
        const size_t group = group_of(groups, i);
        if (!classes[group]) {
            classes[group] = ARENA_NEW(arena, Classes);
            classes[group]->places.arena = arena;
        }
        classes[i] = classes[group];
        add_cards(arena, classes[i], rule->decks.items[i]);
        budget_spend(budget, WORK_STEP * rule->decks.items[i]->entries.count);
    }
    return classes;
}

static void find_uses(Sorter *sorter, StepList steps) {
    ExprList expressions = {0};
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = steps.items[i];
        survey_expressions(sorter->arena, step, &expressions);
        if (step->kind == STEP_REPEAT && step->variable != NO_VARIABLE) {
            sorter->exact[step->variable] = true;
        }
    }
    if (sorter->variant.given) {
        LIST_PUSH(sorter->arena, expressions, sorter->variant.given);
    }
    if (sorter->variant.rule->of) {
        LIST_PUSH(sorter->arena, expressions, sorter->variant.rule->of);
    }
    for (size_t i = 0; i < expressions.count; i++) {
        record(sorter, expressions.items[i], find_parts(sorter, expressions.items[i], NULL), NULL);
    }
}

const Classes **classes_find(Arena *arena, Variant variant, const bool *exact, Reached *reached,
                             Budget *budget) {
    const Rule *rule = variant.rule;
    const Classes **found = ARENA_ARRAY(arena, const Classes *, rule->decks.count);
    if (rule->decks.count == 0) {
        return found;
    }
    const StepList steps = survey_steps(arena, rule);
    const size_t count = rule->variables.count;
    Sorter sorter = {.arena = arena,
                     .variant = variant,
                     .reached = reached,
                     .budget = budget,
                     .uses = ARENA_ARRAY(arena, ExprList, count),
                     .exact = arena_copy(arena, exact, count * sizeof *exact),
                     .variables = ARENA_ARRAY(arena, Value, count)};
    find_uses(&sorter, steps);
    Classes **classes = group_decks(arena, rule, steps, budget);
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = steps.items[i];
        for (size_t j = 0; step->kind == STEP_DRAW && j < step->readings.count; j++) {
            split_by_reading(&sorter, classes[step->deck], step, &step->readings.items[j]);
        }
    }
    for (size_t i = 0; i < rule->decks.count; i++) {
        for (size_t j = 0; j < classes[i]->cards.count; j++) {
            if (classes[i]->class_of.items[j] == classes[i]->samples.count) {
                LIST_PUSH(arena, classes[i]->samples, classes[i]->cards.items[j]);
            }
        }
        found[i] = classes[i];
    }
    return found;
}

uint32_t classes_of_card(const Classes *classes, const Card *card) {
    const size_t *place = hash_get(&classes->places, &card->index, sizeof card->index);
    return classes->class_of.items[*place];
}

/* The values of one field among a class's cards, if no other card has any of them. */
static StringList describe_by(Arena *arena, const Classes *classes, const Rule *rule, size_t class,
                              Field field) {
    Hash inside = {.arena = arena};
    StringList names = {0};
    for (size_t i = 0; i < classes->cards.count; i++) {
        const Value *value = &classes->cards.items[i]->fields[field];
        if (classes->class_of.items[i] != class || hash_get(&inside, value, sizeof *value)) {
            continue;
        }
        if (!value_is_set(*value)) {
            return (StringList){0};
        }
        *hash_slot(&inside, value, sizeof *value) = &inside;
        LIST_PUSH(arena, names, rule_value_text(arena, rule, *value));
    }
    for (size_t i = 0; i < classes->cards.count; i++) {
        const Value *value = &classes->cards.items[i]->fields[field];
        if (classes->class_of.items[i] != class && hash_get(&inside, value, sizeof *value)) {
            return (StringList){0};
        }
    }
    return names;
}

const char *classes_describe(Arena *arena, const Classes *classes, const Rule *rule, size_t class) {
    enum {
        MOST_NAMES = 5
    };
    if (classes->samples.count <= 1) {
        return NULL;
    }
    StringList names = {0};
    const Field fields[] = {FIELD_CARD, FIELD_COLOUR, FIELD_SUIT, FIELD_RANK};
    for (size_t i = 0; i < COUNT_OF(fields) && names.count == 0; i++) {
        names = describe_by(arena, classes, rule, class, fields[i]);
    }
    for (size_t i = names.count == 0 ? 0 : classes->cards.count; i < classes->cards.count; i++) {
        if (classes->class_of.items[i] == class) {
            LIST_PUSH(arena, names, classes->cards.items[i]->name);
        }
    }
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < names.count; i++) {
        if (names.count > MOST_NAMES && i == 2) {
            buffer_add_string(&out, " … ");
            i = names.count - 1;
        } else if (i > 0) {
            buffer_add_string(&out, i + 1 == names.count ? " or " : ", ");
        }
        buffer_add_string(&out, names.items[i]);
    }
    return buffer_text(&out);
}
