/* Lowers the steps of a rule. */
#include "rules/odds/compile/instruction_writer.h"

#include <string.h>

typedef struct {
    Emitter emitter;
    SlotList *declared; /* for each deck and class, how many cards it starts with */
    const Step *hidden; /* a choice that has yet to be answered, or NULL */
} Lowerer;

static Counter *counter_of(const Emitter *emitter, size_t variable) {
    return emitter->program->counters.of_variable[variable];
}

static void note_fresh_value(Emitter *emitter, size_t variable) {
    const Counter *counter = counter_of(emitter, variable);
    if (counter && counter->open) {
        emit(emitter, (Instruction){OP_RESET, .out = (Slot)variable});
    }
    emit_note_set(emitter, variable);
}

static Slot lower_count(Emitter *emitter, const Expr *expr, Slot wanted, Limit limit) {
    const Slot count = emit_expression(emitter, expr, wanted);
    emit(emitter, (Instruction){OP_CHECK_COUNT, .a = count, .limit = limit, .span = expr->span});
    return count;
}

static void lower_set(Emitter *emitter, const Step *step) {
    const Slot variable = (Slot)step->variable;
    if (counter_of(emitter, step->variable) && counter_is_term(step->value, step->variable)) {
        const Slot raised = emit_expression(emitter, step->value, ANY_SLOT);
        emit(emitter, (Instruction){OP_RAISE, .out = variable, .a = raised});
    } else {
        emit_expression(emitter, step->value, variable);
        note_fresh_value(emitter, step->variable);
    }
}

/* A roll, draw, deal or choice, once its operands are among its reads. */
static void lower_stop(Emitter *emitter, const Step *step, Instruction stop) {
    Arena *arena = emitter->arena;
    ExprList parts = {0};
    survey_terms(arena, step, &parts);
    survey_parts(arena, &parts);
    for (size_t i = 0; i < parts.count; i++) {
        const Expr *part = parts.items[i];
        if (part->kind == EXPR_VARIABLE) {
            LIST_PUSH(arena, stop.reads, (Slot)part->variable);
        } else if (part->kind == EXPR_LEFT) {
            emit_list_deck(emitter, part->deck, &stop.reads);
            stop.sees_decks = true;
        } else if (part->kind == EXPR_LOOKUP && part->table == emitter->program->variant.watched) {
            stop.watches = step->kind != STEP_CHOOSE;
        }
    }
    for (size_t i = 0; i < step->readings.count; i++) {
        const Reading *reading = &step->readings.items[i];
        emitter->program->keeps_dice[reading->variable] |= reading->kind == READ_POOL;
        LIST_PUSH(arena, stop.writes, (Slot)reading->variable);
    }
    if (step->kind == STEP_CHOOSE) {
        LIST_PUSH(arena, stop.writes, (Slot)step->variable);
    }
    stop.span = node_span(step->node);
    emit(emitter, stop);
    for (size_t i = 0; i < stop.writes.count; i++) {
        note_fresh_value(emitter, (size_t)stop.writes.items[i]);
    }
}

static void lower_roll(Emitter *emitter, const Step *step) {
    Instruction roll = {step->pool.kept ? OP_READ : OP_ROLL,
                        .enough = hash_get(&emitter->program->counters.enough, &step, sizeof step)};
    for (size_t i = 0; i < step->pool.groups.count; i++) {
        emit_list_dice(emitter, step->pool.groups.items[i], &roll.reads);
    }
    lower_stop(emitter, step, roll);
}

static void lower_draw(Emitter *emitter, const Step *step) {
    Instruction draw = {OP_DRAW, .a = lower_count(emitter, step->cards, ANY_SLOT, LIMIT_DICE)};
    LIST_PUSH(emitter->arena, draw.reads, draw.a);
    emit_list_deck(emitter, step->deck, &draw.reads);
    lower_stop(emitter, step, draw);
}

/* An answer reads whatever the hidden choice did, so that its state tells what was on offer. */
static void lower_choice(Lowerer *lowerer, const Step *step) {
    Emitter *emitter = &lowerer->emitter;
    Program *program = emitter->program;
    Instruction choice = {OP_CHOOSE, .hides = step->hidden && !lowerer->hidden,
                          .answers = lowerer->hidden};
    if (lowerer->hidden && !emitter->budget->spent) {
        const SlotList seen = program->code.items[program->choices[lowerer->hidden->index]].reads;
        for (size_t i = 0; i < seen.count; i++) {
            LIST_PUSH(emitter->arena, choice.reads, seen.items[i]);
        }
    }
    lowerer->hidden = choice.hides ? step : NULL;
    program->decided_exactly |= choice.hides;
    program->choices[step->index] = (uint32_t)program->code.count;
    lower_stop(emitter, step, choice);
}

static void lower_shuffle(Lowerer *lowerer, size_t deck) {
    const SlotList *declared = &lowerer->declared[deck];
    const Slot first = lowerer->emitter.program->decks[deck].first;
    for (size_t i = 0; i < declared->count && !lowerer->emitter.budget->spent; i++) {
        emit_move(&lowerer->emitter, first + (Slot)i, declared->items[i]);
    }
}

/* The slot that says whether an ending is marked. */
static Slot lower_mark(Emitter *emitter, const Counter *carried) {
    const Program *program = emitter->program;
    const Expr *given = program->variant.given;
    Slot mark = emit_number(emitter, 1);
    if (program->variant.watched) {
        mark = emit_slots(emitter, 1);
        emit_binary(emitter, EXPR_BELOW, mark, program->watch, emit_number(emitter, 0), (Span){0});
    } else if (given) {
        const Slot holds = emit_expression(emitter, given, ANY_SLOT);
        mark = emit_slots(emitter, 1);
        emit(emitter, (Instruction){OP_UNARY, EXPR_NOT, mark, holds, .span = given->span});
        emit(emitter, (Instruction){OP_UNARY, EXPR_NOT, mark, mark});
    }
    if (program->counters.open_count <= 1) {
        return mark;
    }
    const Slot both = emit_slots(emitter, 1);
    emit_binary(emitter, EXPR_EQUAL, both, program->pick,
                emit_number(emitter, carried ? carried->pick : 0), (Span){0});
    emit_binary(emitter, EXPR_MIN, both, both, mark, (Span){0});
    return both;
}

/* It is not worked out where `given` fails, since there it may mean nothing. */
static Slot lower_of(Emitter *emitter, const Expr *of, Slot mark) {
    const Slot result = emit_slots(emitter, 1);
    const Label after = emit_label(emitter);
    if (emitter->program->variant.given) {
        emit_move(emitter, result, emit_number(emitter, 0));
        emit(emitter, (Instruction){OP_JUMP_UNLESS, .a = mark, .jump = after});
    }
    emit_expression(emitter, of, result);
    emit_place(emitter, after);
    return result;
}

static void lower_result(Emitter *emitter, const Step *step) {
    Program *program = emitter->program;
    const Variant variant = program->variant;
    const Expr *of = survey_of(variant.rule);
    emitter->result = emit_expression(emitter, step->value, ANY_SLOT);
    if (step->value->kind == EXPR_CALL && !variant.given && !variant.watched && !variant.cut &&
        !of && !variant.rule->chooses && program->counters.open_count <= 1 &&
        !emitter->budget->spent) {
        program->code.items[program->code.count - 1].last = program->hands_on = true;
    }
    const bool apart = of && variant.rule->chooses;
    const Counter *carried = counters_in_result(&program->counters, of ? of : step->value);
    const Counter *weighed = apart ? counters_in_result(&program->counters, step->value) : carried;
    const Slot mark = lower_mark(emitter, carried);
    const Slot result = of ? lower_of(emitter, of, mark) : emitter->result;
    program->decided_exactly |= weighed != carried;
    emit(emitter,
         (Instruction){OP_RESULT, .a = result, .b = mark, .c = apart ? emitter->result : result,
                       .carries = carried != NULL, .weighs_count = weighed != NULL});
}

/* What a block sets is not certainly set after it. */
static void forget_since(Emitter *emitter, size_t shown) {
    while (emitter->shown.count > shown) {
        emitter->is_set[emitter->shown.items[--emitter->shown.count]] = false;
    }
}

static void lower_steps(Lowerer *lowerer, const Steps *steps);

static void lower_if(Lowerer *lowerer, const Step *step) {
    Emitter *emitter = &lowerer->emitter;
    const size_t shown = emitter->shown.count;
    const Label otherwise = emit_label(emitter);
    const Label after = emit_label(emitter);
    emit_branch(emitter, step->value, false, otherwise);
    lower_steps(lowerer, &step->body);
    forget_since(emitter, shown);
    if (step->otherwise.count > 0) {
        emit(emitter, (Instruction){OP_JUMP, .jump = after});
    }
    emit_place(emitter, otherwise);
    lower_steps(lowerer, &step->otherwise);
    forget_since(emitter, shown);
    emit_place(emitter, after);
}

static void lower_next_pass(Emitter *emitter, const Step *step) {
    const Slot counter = (Slot)step->variable;
    const Slot raised = emit_slots(emitter, 1);
    emit_binary(emitter, EXPR_ADD, raised, counter, emit_number(emitter, 1), node_span(step->node));
    emit(emitter, (Instruction){counter_of(emitter, step->variable) ? OP_RAISE : OP_MOVE,
                                .out = counter, .a = raised});
}

static void lower_repeat(Lowerer *lowerer, const Step *step) {
    Emitter *emitter = &lowerer->emitter;
    const Label top = emit_label(emitter);
    const Label after = emit_label(emitter);
    const Slot passes = emit_slots(emitter, 1);
    const Loop *outer = emitter->loop;
    if (step->times) {
        lower_count(emitter, step->times, passes, LIMIT_PASSES);
        Loop *loop = ARENA_NEW(emitter->arena, Loop);
        *loop = (Loop){step, passes, outer};
        emitter->loop = loop;
    }
    if (step->variable != NO_VARIABLE) {
        emit_move(emitter, (Slot)step->variable, emit_number(emitter, 0));
        note_fresh_value(emitter, step->variable);
    }
    const size_t shown = emitter->shown.count;
    emit_place(emitter, top);
    if (step->times) {
        emit(emitter, (Instruction){OP_JUMP_UNLESS, .a = passes, .jump = after});
        emit_binary(emitter, EXPR_SUBTRACT, passes, passes, emit_number(emitter, 1), (Span){0});
    }
    if (step->while_test) {
        emit_branch(emitter, step->while_test, false, after);
    }
    if (step->variable != NO_VARIABLE) {
        lower_next_pass(emitter, step);
    }
    lower_steps(lowerer, &step->body);
    emitter->step = step;
    if (step->until_test) {
        emit_branch(emitter, step->until_test, true, after);
    }
    emit(emitter, (Instruction){OP_PASS, .jump = top, .span = node_span(step->node)});
    emit_place(emitter, after);
    forget_since(emitter, shown);
    emitter->loop = outer;
}

static void lower_step(Lowerer *lowerer, const Step *step) {
    Emitter *emitter = &lowerer->emitter;
    switch (step->kind) {
    case STEP_SET:
        lower_set(emitter, step);
        break;
    case STEP_ROLL:
        lower_roll(emitter, step);
        break;
    case STEP_DRAW:
    case STEP_DEAL:
        lower_draw(emitter, step);
        break;
    case STEP_SHUFFLE:
        lower_shuffle(lowerer, step->deck);
        break;
    case STEP_IF:
        lower_if(lowerer, step);
        break;
    case STEP_REPEAT:
        lower_repeat(lowerer, step);
        break;
    case STEP_CHOOSE:
        lower_choice(lowerer, step);
        break;
    case STEP_RESULT:
        lower_result(emitter, step);
        break;
    }
}

static void lower_steps(Lowerer *lowerer, const Steps *steps) {
    Emitter *emitter = &lowerer->emitter;
    for (size_t i = 0; i < steps->count && !emitter->budget->spent; i++) {
        const Step *step = &steps->items[i];
        const Slot free = emitter->free;
        const size_t shown = emitter->shown.count;
        const Label after = emit_label(emitter);
        emitter->step = step;
        if (step->guard) {
            emit_branch(emitter, step->guard, false, after);
        }
        lower_step(lowerer, step);
        if (step->guard) {
            forget_since(emitter, shown);
        }
        emit_place(emitter, after);
        emitter->free = free;
    }
}

/* A class whose copies are plain numbers is a constant, and so is no part of any state. */
static void lower_declared(Lowerer *lowerer, size_t index) {
    Emitter *emitter = &lowerer->emitter;
    const Deck *deck = emitter->program->variant.rule->decks.items[index];
    const DeckSlots *slots = &emitter->program->decks[index];
    SlotList *declared = &lowerer->declared[index];
    for (size_t i = 0; i < deck_class_count(slots); i++) {
        const Slot none = emit_number(emitter, 0);
        LIST_PUSH(emitter->arena, *declared, none);
    }
    for (size_t i = 0; i < deck->entries.count && budget_spend(emitter->budget, WORK_STEP); i++) {
        const Expr *copies = deck->entries.items[i].copies;
        Slot *count =
            &declared->items[classes_of_card(slots->classes, deck->entries.items[i].card)];
        if (*count < 0 && copies->kind == EXPR_VALUE && !value_is_word(copies->value) &&
            (uint64_t)copies->value.number <= UINT32_MAX) {
            emitter->program->constants.items[-1 - *count].number += copies->value.number;
        } else {
            const Slot sum = emit_slots(emitter, 1);
            const Slot more = lower_count(emitter, copies, sum, LIMIT_COPIES);
            emit_binary(emitter, EXPR_ADD, sum, *count, more, copies->span);
            *count = sum;
        }
    }
    lower_shuffle(lowerer, index);
}

static void lower_start(Lowerer *lowerer, const Classes **classes) {
    Emitter *emitter = &lowerer->emitter;
    Program *program = emitter->program;
    const Rule *rule = program->variant.rule;
    emit_slots(emitter, rule->variables.count);
    for (size_t i = 0; i < rule->inputs.count; i++) {
        emit_note_set(emitter, i);
    }
    for (size_t i = 0; i < rule->decks.count; i++) {
        program->decks[i] = (DeckSlots){classes[i], emit_slots(emitter, classes[i]->samples.count)};
    }
    program->watch = emit_slots(emitter, 1);
    Instruction start = {OP_START};
    program->pick = emit_number(emitter, 0);
    if (program->counters.open_count > 1) {
        program->pick = emit_slots(emitter, 1);
        LIST_PUSH(emitter->arena, start.writes, program->pick);
    }
    emit(emitter, start);
    for (size_t i = 0; i < rule->decks.count && !emitter->budget->spent; i++) {
        lower_declared(lowerer, i);
    }
}

static size_t most_open(Variant variant) {
    return variant.cut ? variant.counts : variant.rule->chooses || variant.watched ? 1 : MOST_OPEN;
}

static Program *lower(Arena *arena, Variant variant, bool fast_paths, const bool *exact,
                      Reached *reached, Budget *budget) {
    const Rule *rule = variant.rule;
    Program *program = ARENA_NEW(arena, Program);
    *program = (Program){.variant = variant,
                         .decks = ARENA_ARRAY(arena, DeckSlots, rule->decks.count),
                         .keeps_dice = ARENA_ARRAY(arena, bool, rule->variables.count),
                         .choices = ARENA_ARRAY(arena, uint32_t, rule->step_count),
                         .counters = counters_find(arena, rule, variant.given, most_open(variant))};
    Lowerer lowerer = {{arena, program, reached, budget,
                        .is_set = ARENA_ARRAY(arena, bool, rule->variables.count)},
                       ARENA_ARRAY(arena, SlotList, rule->decks.count)};
    lowerer.emitter.fast_paths = fast_paths;
    lower_start(&lowerer, classes_find(arena, variant, exact, reached, budget));
    lower_steps(&lowerer, &rule->steps);
    emit(&lowerer.emitter, (Instruction){OP_FALL_OFF, .span = node_span(rule->node)});
    for (size_t i = 0; i < program->code.count; i++) {
        Instruction *instruction = &program->code.items[i];
        if (instruction->jump != 0) {
            instruction->jump = lowerer.emitter.labels.items[instruction->jump - 1];
        }
    }
    if (!budget->spent && program_find_live(program, arena, budget) && variant.cut && fast_paths &&
        !rule->chooses) {
        program_find_shifts(program, arena, budget);
    }
    return budget->spent ? NULL : program;
}

Program *program_lower(Arena *arena, Variant variant, bool fast_paths, Reached *reached,
                       Budget *budget) {
    const Rule *rule = variant.rule;
    bool *exact = ARENA_ARRAY(arena, bool, rule->variables.count);
    memset(exact, !fast_paths, rule->variables.count * sizeof *exact);
    Program *program = lower(arena, variant, fast_paths, exact, reached, budget);
    if (!program || !fast_paths || !rule->chooses || rule->decks.count == 0) {
        return program;
    }
    /* A plan shows what a player knows, so there a sample card will not do. */
    for (size_t i = 0; i < program->code.count; i++) {
        const Instruction *choice = &program->code.items[i];
        for (size_t j = 0; choice->op == OP_CHOOSE && j < choice->live.count; j++) {
            if ((size_t)choice->live.items[j] < rule->variables.count) {
                exact[choice->live.items[j]] = true;
            }
        }
    }
    return lower(arena, variant, fast_paths, exact, reached, budget);
}
