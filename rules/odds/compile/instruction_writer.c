#include "rules/odds/compile/instruction_writer.h"

#include "rules/model/evaluate.h"

static void list_operands(Emitter *emitter, Instruction *instruction) {
    Arena *arena = emitter->arena;
    const Op op = instruction->op;
    if (op == OP_RESET || op == OP_RAISE) {
        LIST_PUSH(arena, instruction->reads, emitter->program->pick);
    }
    if (op_stops(op) || op == OP_READ || op == OP_RESET || op == OP_JUMP || op == OP_FALL_OFF) {
        return;
    }
    LIST_PUSH(arena, instruction->reads, instruction->a);
    if (op == OP_BINARY || op == OP_LOOKUP || op == OP_RATIO || op == OP_RESULT) {
        LIST_PUSH(arena, instruction->reads, instruction->b);
    }
    if (op == OP_RATIO || op == OP_RESULT) {
        LIST_PUSH(arena, instruction->reads, instruction->c);
    }
    if (op == OP_RAISE) {
        LIST_PUSH(arena, instruction->reads, instruction->out);
    }
    if (op == OP_MOVE || op == OP_UNARY || op == OP_BINARY || op == OP_LOOKUP || op == OP_RATIO) {
        LIST_PUSH(arena, instruction->writes, instruction->out);
    }
}

Instruction *emit(Emitter *emitter, Instruction instruction) {
    if (!budget_spend(emitter->budget, 4 * WORK_STEP)) {
        emitter->lost = instruction;
        return &emitter->lost;
    }
    instruction.step = emitter->step;
    instruction.loop = emitter->loop;
    list_operands(emitter, &instruction);
    if (instruction.watches) {
        LIST_PUSH(emitter->arena, instruction.reads, emitter->program->watch);
    }
    if (instruction.watches && instruction.op != OP_LOOKUP) {
        LIST_PUSH(emitter->arena, instruction.writes, emitter->program->watch);
    }
    LIST_PUSH(emitter->arena, emitter->program->code, instruction);
    return &emitter->program->code.items[emitter->program->code.count - 1];
}

static Slot emit_constant(Emitter *emitter, Value value) {
    if (!emitter->budget->spent) {
        LIST_PUSH(emitter->arena, emitter->program->constants, value);
    }
    return -(Slot)emitter->program->constants.count;
}

Slot emit_number(Emitter *emitter, int64_t number) {
    return emit_constant(emitter, value_number(number));
}

Slot emit_slots(Emitter *emitter, size_t count) {
    const Slot first = emitter->free;
    if (count >= (size_t)(INT32_MAX / 2 - first)) {
        budget_refuse(emitter->budget, LIMIT_MEMORY);
        return first;
    }
    emitter->free += (Slot)count;
    if ((size_t)emitter->free > emitter->program->slot_count) {
        emitter->program->slot_count = (size_t)emitter->free;
    }
    return first;
}

Label emit_label(Emitter *emitter) {
    LIST_PUSH(emitter->arena, emitter->labels, 0);
    return (Label)emitter->labels.count;
}

void emit_place(Emitter *emitter, Label label) {
    emitter->labels.items[label - 1] = (uint32_t)emitter->program->code.count;
}

void emit_move(Emitter *emitter, Slot out, Slot from) {
    emit(emitter, (Instruction){OP_MOVE, .out = out, .a = from});
}

void emit_binary(Emitter *emitter, ExprKind kind, Slot out, Slot a, Slot b, Span span) {
    emit(emitter, (Instruction){OP_BINARY, kind, out, a, b, .span = span});
}

/* Checks that a variable is set, unless that is certain. */
static void emit_check_set(Emitter *emitter, size_t variable, Span span) {
    if (!emitter->is_set[variable]) {
        emit(emitter, (Instruction){OP_CHECK_SET, .a = (Slot)variable, .span = span});
    }
}

void emit_note_set(Emitter *emitter, size_t variable) {
    if (!emitter->is_set[variable]) {
        emitter->is_set[variable] = true;
        LIST_PUSH(emitter->arena, emitter->shown, (uint32_t)variable);
    }
}

void emit_list_deck(Emitter *emitter, size_t deck, SlotList *slots) {
    const DeckSlots *counts = &emitter->program->decks[deck];
    const size_t count = deck_class_count(counts);
    for (size_t i = 0; i < count && budget_spend(emitter->budget, WORK_STEP); i++) {
        LIST_PUSH(emitter->arena, *slots, counts->first + (Slot)i);
    }
}

void emit_list_dice(Emitter *emitter, const Expr *dice, SlotList *slots) {
    const Slot count = emit_expression(emitter, dice->operands[0], ANY_SLOT);
    const Slot sides = dice->die ? emit_number(emitter, (int64_t)dice->die->faces.count)
                                 : emit_expression(emitter, dice->operands[1], ANY_SLOT);
    LIST_PUSH(emitter->arena, *slots, count);
    LIST_PUSH(emitter->arena, *slots, sides);
}

static void emit_membership(Emitter *emitter, const Expr *test, bool when, Label label) {
    const Slot value = emit_expression(emitter, test->operands[0], ANY_SLOT);
    const Slot equal = emit_slots(emitter, 1);
    const Label found = when ? label : emit_label(emitter);
    for (size_t i = 1; i < test->operand_count; i++) {
        const Slot candidate = emit_expression(emitter, test->operands[i], ANY_SLOT);
        emit_binary(emitter, EXPR_EQUAL, equal, value, candidate, test->span);
        emit(emitter, (Instruction){OP_JUMP_IF, .a = equal, .jump = found});
    }
    if (!when) {
        emit(emitter, (Instruction){OP_JUMP, .jump = label});
        emit_place(emitter, found);
    }
}

void emit_branch(Emitter *emitter, const Expr *test, bool when, Label label) {
    const Slot free = emitter->free;
    if (test->kind == EXPR_NOT) {
        emit_branch(emitter, test->operands[0], !when, label);
    } else if (test->kind == EXPR_IN) {
        emit_membership(emitter, test, when, label);
    } else if (test->kind == EXPR_AND || test->kind == EXPR_OR) {
        const bool settles = test->kind == EXPR_OR;
        const Label after = emit_label(emitter);
        emit_branch(emitter, test->operands[0], settles, settles == when ? label : after);
        emit_branch(emitter, test->operands[1], when, label);
        emit_place(emitter, after);
    } else {
        const Slot value = emit_expression(emitter, test, ANY_SLOT);
        emit(emitter, (Instruction){when ? OP_JUMP_IF : OP_JUMP_UNLESS, .a = value, .jump = label,
                                    .span = test->span});
    }
    emitter->free = free;
}

static void emit_truth(Emitter *emitter, const Expr *test, Slot out) {
    const Label fails = emit_label(emitter);
    const Label after = emit_label(emitter);
    emit_branch(emitter, test, false, fails);
    emit_move(emitter, out, emit_number(emitter, 1));
    emit(emitter, (Instruction){OP_JUMP, .jump = after});
    emit_place(emitter, fails);
    emit_move(emitter, out, emit_number(emitter, 0));
    emit_place(emitter, after);
}

static void emit_stop(Emitter *emitter, Op op, const Expr *expr, SlotList reads, Slot out) {
    Instruction stop = {op, .a = out, .span = expr->span, .expr = expr, .reads = reads};
    stop.watches = op == OP_CALL && emitter->program->variant.watched;
    stop.enough = hash_get(&emitter->program->counters.enough, &expr, sizeof expr);
    LIST_PUSH(emitter->arena, stop.writes, out);
    emit(emitter, stop);
}

static void emit_lookup(Emitter *emitter, const Expr *expr, Slot out) {
    const Slot row = emit_expression(emitter, expr->operands[0], ANY_SLOT);
    const Slot column =
        expr->operand_count > 1 ? emit_expression(emitter, expr->operands[1], ANY_SLOT) : row;
    const Label after = emit_label(emitter);
    const Table *table = expression_table(expr);
    emit(emitter,
         (Instruction){OP_LOOKUP, .out = out, .a = row, .b = column, .jump = after,
                       .watches = table == emitter->program->variant.watched,
                       .reached = expr->statistic ? NULL : reached_cells(emitter->reached, table),
                       .span = expr->span, .expr = expr});
    if (table->has_dice) {
        SlotList cell = {0};
        LIST_PUSH(emitter->arena, cell, out);
        emit_stop(emitter, OP_CELL, expr, cell, out);
    }
    emit_place(emitter, after);
}

static void emit_ratio(Emitter *emitter, const Expr *expr, Slot out) {
    Slot parts[3];
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        parts[i] = i < expr->operand_count ? emit_expression(emitter, expr->operands[i], ANY_SLOT)
                                           : emit_number(emitter, 0);
    }
    emit(emitter, (Instruction){OP_RATIO, .out = out, .a = parts[0], .b = parts[1], .c = parts[2],
                                .span = expr->span, .expr = expr});
}

static void emit_left(Emitter *emitter, const Expr *expr, Slot out) {
    const DeckSlots *deck = &emitter->program->decks[expr->deck];
    emit_move(emitter, out, emit_number(emitter, 0));
    for (size_t i = 0; i < deck_class_count(deck) && !emitter->budget->spent; i++) {
        emit_binary(emitter, EXPR_ADD, out, out, deck->first + (Slot)i, expr->span);
    }
}

/* `out` is written last, since it may be a variable that an operand reads. */
static void emit_fold(Emitter *emitter, const Expr *expr, Slot out) {
    Slot sofar = emit_expression(emitter, expr->operands[0], ANY_SLOT);
    if (expr->operand_count == 1) {
        emit_binary(emitter, expr->kind, out, sofar, sofar, expr->span);
    }
    for (size_t i = 1; i < expr->operand_count; i++) {
        const Slot next = emit_expression(emitter, expr->operands[i], ANY_SLOT);
        const Slot into = i + 1 == expr->operand_count ? out : emit_slots(emitter, 1);
        emit_binary(emitter, expr->kind, into, sofar, next, expr->span);
        sofar = into;
    }
}

/* Dice that are only compared with something go two ways, however many totals they have. */
static bool emit_dice_test(Emitter *emitter, const Expr *test, Slot out) {
    if (!emitter->fast_paths || test->kind < EXPR_EQUAL || test->kind > EXPR_AT_MOST ||
        (test->operands[0]->kind != EXPR_DICE && test->operands[0]->kind != EXPR_ROLL) ||
        test->operands[1]->random) {
        return false;
    }
    Instruction roll = {OP_ROLL, test->kind, .span = test->span, .expr = test->operands[0]};
    emit_list_dice(emitter, roll.expr, &roll.reads);
    roll.b = emit_expression(emitter, test->operands[1], ANY_SLOT);
    LIST_PUSH(emitter->arena, roll.reads, roll.b);
    LIST_PUSH(emitter->arena, roll.writes, out);
    emit(emitter, roll);
    return true;
}

static void emit_compound(Emitter *emitter, const Expr *expr, Slot out) {
    SlotList reads = {0};
    switch (expr->kind) {
    case EXPR_LEFT:
        emit_left(emitter, expr, out);
        break;
    case EXPR_DICE:
    case EXPR_ROLL:
        emit_list_dice(emitter, expr, &reads);
        emit_stop(emitter, OP_ROLL, expr, reads, out);
        break;
    case EXPR_CALL:
        for (size_t i = 0; i < expr->operand_count; i++) {
            const Slot input = emit_expression(emitter, expr->operands[i], ANY_SLOT);
            LIST_PUSH(emitter->arena, reads, input);
        }
        emit_stop(emitter, OP_CALL, expr, reads, out);
        break;
    case EXPR_LOOKUP:
    case EXPR_STATISTIC:
        emit_lookup(emitter, expr, out);
        break;
    case EXPR_RATIO:
        emit_ratio(emitter, expr, out);
        break;
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_IN:
        emit_truth(emitter, expr, out);
        break;
    case EXPR_NOT:
    case EXPR_NEGATE:
    case EXPR_ABS: {
        const Slot operand = emit_expression(emitter, expr->operands[0], ANY_SLOT);
        emit(emitter, (Instruction){OP_UNARY, expr->kind, out, operand, .span = expr->span});
        break;
    }
    default:
        if (!emit_dice_test(emitter, expr, out)) {
            emit_fold(emitter, expr, out);
        }
    }
}

Slot emit_expression(Emitter *emitter, const Expr *expr, Slot wanted) {
    Slot found = emitter->result;
    if (expr->kind == EXPR_VALUE) {
        found = emit_constant(emitter, expr->value);
    } else if (expr->kind == EXPR_VARIABLE) {
        emit_check_set(emitter, expr->variable, expr->span);
        found = (Slot)expr->variable;
    } else if (expr->kind != EXPR_RESULT) {
        found = wanted == ANY_SLOT ? emit_slots(emitter, 1) : wanted;
        const Slot free = emitter->free;
        emit_compound(emitter, expr, found);
        emitter->free = free;
    }
    if (wanted == ANY_SLOT || wanted == found) {
        return found;
    }
    emit_move(emitter, wanted, found);
    return wanted;
}
