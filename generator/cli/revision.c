#include "generator/cli/revision.h"

#include <inttypes.h>
#include <stdlib.h>

#include "generator/cli/counterparts.h"
#include "generator/cli/result_rows.h"
#include "generator/cli/same_rule.h"
#include "rules/base/text.h"
#include "rules/model/selection.h"

enum {
    OLD,
    NEW,
    MOST_NAMED = 12,
    MOST_MOVES = 200000, /* of one rule */
    WORK_A_RESULT = 2000 /* to line it up and subtract */
};

typedef struct {
    const char *text;
    bool in[2];
} SeenResult;

/* One rule in both files. */
typedef struct {
    const Rule *rules[2];
    Selection shared; /* of the new rule: the values that the old has too */
    int64_t count, position, done, stride, failed;
    const char *fault; /* the first */
    size_t moves;
    RuleTally tally;
    Hash result_by_text;
    LIST(SeenResult *) results;
    bool unlisted; /* some odds may have results that they do not list */
} Pair;

typedef struct {
    Arena *arena;
    RevisionOptions options;
    Counterparts counterparts;
    Revision revision;
    LIST(Pair) pairs;
} Reviser;

static void remark(Reviser *reviser, Remark added) {
    LIST_PUSH(reviser->arena, reviser->revision.remarks, added);
    Remark *remarks = reviser->revision.remarks.items;
    size_t place = reviser->revision.remarks.count - 1;
    size_t after = place; /* the last one about the same rule, or about the file */
    while (after > 0 && remarks[after - 1].rule != added.rule) {
        after--;
    }
    for (; place > after && (after > 0 || !added.rule); place--) {
        remarks[place] = remarks[place - 1];
    }
    remarks[place] = added;
}

static void remark_on_list(Reviser *reviser, Remark added, StringList names, uint64_t count) {
    Buffer text = {.arena = reviser->arena};
    buffer_add_string(&text, added.text);
    for (size_t i = 0; i < names.count && i < MOST_NAMED; i++) {
        buffer_printf(&text, "%s%s", i > 0 ? ", " : "", names.items[i]);
    }
    if (count > MOST_NAMED) {
        buffer_printf(&text, " and %" PRIu64 " more", count - MOST_NAMED);
    }
    added.text = buffer_text(&text);
    if (count > 0) {
        remark(reviser, added);
    }
}

/* A weapon's name says little without its unit's. */
static const char *value_in_full(Arena *arena, const Rule *rule, Value value) {
    const Fighter *fighter = fighter_of(&rule->scenario->fighters, value);
    const char *text = rule_value_text(arena, rule, value);
    return fighter && fighter->bearer
               ? arena_printf(arena, "%s of %s", text,
                              rule_value_text(arena, rule, fighter->bearer->word))
               : text;
}

/* Where an input is held if only one file has it. */
static Value first_value(Arena *arena, const Rule *rule, const Input *input, Value unit) {
    const FighterList own = weapons_among(arena, rule, &input->values, unit);
    return own.count > 0 ? own.items[0]->word : value_set_at(&input->values, 0);
}

static bool is_first_value(Arena *arena, const Rule *rule, const Input *input, Value value) {
    const Fighter *fighter = fighter_of(&rule->scenario->fighters, value);
    const Value unit = fighter && fighter->bearer ? fighter->bearer->word : value_unset();
    return value_equal(value, first_value(arena, rule, input, unit));
}

/* Those of an input's values that the other file has too, as far as the limit on combinations. */
static ValueSet shared_values(Reviser *reviser, const Pair *pair, size_t side, const Input *input) {
    Arena *arena = reviser->arena;
    const Rule *rule = pair->rules[side];
    const Input *other = input_named(pair->rules[!side], input->id);
    const RemarkKind kind = side == NEW ? REMARK_CAME : REMARK_WENT;
    const bool is_weapon = input->kind == INPUT_WEAPON;
    const uint64_t most =
        other || is_weapon ? (uint64_t)rule->scenario->limits.most[LIMIT_COMBINATIONS] : 1;
    ValueSet shared = {0};
    StringList lone = {0};
    for (uint64_t i = 0; i < input->values.count && i < most; i++) {
        const Value value = value_set_at(&input->values, i);
        if (other ? input_match(arena, &reviser->counterparts, rule, value, pair->rules[!side],
                                other, &(Value){0})
                  : is_first_value(arena, rule, input, value)) {
            value_set_add(arena, &shared, value, 1);
        } else if (other) {
            LIST_PUSH(arena, lone, value_in_full(arena, rule, value));
        }
    }
    value_set_seal(arena, &shared, &(Value){0});
    remark_on_list(
        reviser, (Remark){kind, pair->tally.rule, "values", arena_printf(arena, "%s=", input->id)},
        lone, lone.count);
    if (!other) {
        remark(reviser,
               (Remark){kind, pair->tally.rule, "input",
                        arena_printf(
                            arena, "%s, which is compared at %s", input->id,
                            is_weapon ? "each unit's first weapon"
                                      : rule_value_text(arena, rule, value_set_at(&shared, 0)))});
    } else if (side == NEW && input->values.count > most) {
        remark(reviser, (Remark){REMARK_LEFT_OUT, pair->tally.rule, "values",
                                 arena_printf(arena, "all of %s after the first %" PRIu64,
                                              input->id, most)});
    }
    return shared;
}

/* A step through the combinations that comes to each once, and spreads a sample over them all. */
static int64_t stride_for(int64_t count) {
    for (int64_t stride = count / 8 * 5 + 1;; stride++) {
        int64_t a = stride;
        for (int64_t b = count; b != 0;) {
            const int64_t rest = a % b;
            a = b;
            b = rest;
        }
        if (a == 1) {
            return stride;
        }
    }
}

static void pair_up(Reviser *reviser, const Rule *before, const Rule *after) {
    Arena *arena = reviser->arena;
    Pair pair = {{before, after},
                 selection_all(arena, after),
                 .tally.rule = after->id,
                 .result_by_text.arena = arena};
    bool any = true;
    for (size_t i = 0; i < before->inputs.count; i++) {
        shared_values(reviser, &pair, OLD, &before->inputs.items[i]);
    }
    for (size_t i = 0; i < after->inputs.count; i++) {
        pair.shared.values[i] = shared_values(reviser, &pair, NEW, &after->inputs.items[i]);
        any &= pair.shared.values[i].count > 0;
    }
    pair.count = any ? selection_count(&pair.shared) : 0;
    pair.stride = stride_for(pair.count < INT32_MAX ? pair.count : INT32_MAX);
    LIST_PUSH(arena, reviser->pairs, pair);
}

static void note_result(Arena *arena, Pair *pair, const ResultRow *row, const char *text) {
    void **slot = hash_slot_string(&pair->result_by_text, text);
    if (!*slot) {
        SeenResult *fresh = ARENA_NEW(arena, SeenResult);
        fresh->text = arena_string(arena, text);
        LIST_PUSH(arena, pair->results, fresh);
        *slot = fresh;
    }
    SeenResult *seen = *slot;
    seen->in[OLD] |= row->chances[OLD] != NULL;
    seen->in[NEW] |= row->chances[NEW] != NULL;
}

static const Fraction *copy_if_any(Arena *arena, const Fraction *fraction) {
    return fraction ? fraction_copy(arena, fraction) : NULL;
}

static void keep_move(Reviser *reviser, Pair *pair, Move move) {
    Arena *arena = reviser->arena;
    for (size_t side = OLD; side <= NEW; side++) {
        move.chances[side] = fraction_copy(arena, move.chances[side]);
        move.means[side] =
            reviser->options.every_result ? NULL : copy_if_any(arena, move.means[side]);
    }
    move.inputs = arena_copy(arena, move.inputs, move.rule->inputs.count * sizeof(Value));
    move.difference = fraction_copy(arena, move.difference);
    move.size = fraction_copy(arena, move.size);
    move.position = pair->position;
    move.order = reviser->revision.moves.count;
    LIST_PUSH(arena, reviser->revision.moves, move);
    pair->moves++;
    if (!pair->tally.largest || fraction_order(move.size, pair->tally.largest) > 0) {
        pair->tally.largest = move.size;
    }
}

/* Of two equal moves, a reader wants to hear of success: the higher number, or the earlier word. */
static bool outweighs(const Move *move, const Move *other) {
    const int order = other->size ? fraction_compare(move->size, other->size) : 1;
    return order > 0 || (order == 0 && !value_is_word(move->result));
}

static size_t compare_odds(Reviser *reviser, Pair *pair, Arena *scratch, const Value *inputs,
                           const RuleOdds both[2]) {
    const ResultRows rows = result_rows(scratch, both, 2);
    Move largest = {0};
    for (size_t i = 0; i < rows.count; i++) {
        const ResultRow *row = &rows.items[i];
        Move move = {pair->rules[NEW], inputs, row->rule, row->result};
        note_result(reviser->arena, pair, row, rule_result_text(scratch, row->rule, row->result));
        for (size_t side = OLD; side <= NEW; side++) {
            move.chances[side] = row->chances[side]
                                     ? row->chances[side]
                                     : chance_unlisted(scratch, both[side].odds, row->result);
            move.means[side] = rule_gives_codes(move.rule) ? NULL : both[side].odds->mean;
        }
        const int order = fraction_compare(move.chances[NEW], move.chances[OLD]);
        if (order == 0) {
            continue;
        }
        move.difference = fraction_subtract(scratch, move.chances[NEW], move.chances[OLD]);
        move.size = order > 0 ? move.difference
                              : fraction_subtract(scratch, move.chances[OLD], move.chances[NEW]);
        largest = outweighs(&move, &largest) ? move : largest;
        if (reviser->options.every_result) {
            keep_move(reviser, pair, move);
        }
    }
    if (largest.size && !reviser->options.every_result) {
        keep_move(reviser, pair, largest);
    }
    pair->tally.compared++;
    pair->tally.moved += largest.size != NULL;
    return rows.count;
}

static const Value *old_inputs(Arena *arena, const Counterparts *counterparts, const Pair *pair,
                               const Value *inputs) {
    const Rule *before = pair->rules[OLD];
    const Rule *after = pair->rules[NEW];
    Value *old = ARENA_ARRAY(arena, Value, before->inputs.count);
    const size_t *order = inputs_weapons_last(arena, before);
    for (size_t turn = 0; turn < before->inputs.count; turn++) {
        const size_t i = order[turn];
        const Input *input = &before->inputs.items[i];
        const Input *shared = input_named(after, input->id);
        old[i] = first_value(arena, before, input,
                             input->kind == INPUT_WEAPON ? old[input->bearer] : value_unset());
        if (shared && !input_match(arena, counterparts, after, inputs[shared - after->inputs.items],
                                   before, input, &old[i])) {
            return NULL;
        }
    }
    return inputs_belong_together(before, old) ? old : NULL;
}

static void note_failure(Reviser *reviser, Pair *pair, const Value *inputs, const char *why) {
    if (pair->failed++ == 0) {
        const char *text = rule_inputs_text(reviser->arena, pair->rules[NEW], inputs);
        pair->fault = arena_printf(reviser->arena, "%s%s%s", text, *text ? ": " : "", why);
    }
}

/* The work that it took beyond the solver's. It counts as done unless the solver has run out. */
static uint64_t compare_next(Reviser *reviser, Pair *pair, Solver *solver, Arena *scratch) {
    Diagnostics faults = {.arena = scratch};
    Value *inputs = ARENA_ARRAY(scratch, Value, pair->rules[NEW]->inputs.count);
    pair->position = pair->done * pair->stride % pair->count;
    selection_at(&pair->shared, pair->position, inputs);
    const Value *sides[2] = {old_inputs(scratch, &reviser->counterparts, pair, inputs), inputs};
    RuleOdds both[2] = {{pair->rules[OLD]}, {pair->rules[NEW]}};
    for (size_t side = OLD; side <= NEW; side++) {
        const Odds *odds =
            sides[side] ? solver_odds(solver, scratch, both[side].rule, sides[side], NULL, &faults)
                        : NULL;
        if (solver_ran_out(solver)) {
            return 0;
        }
        if (!odds || odds->unanswered) {
            const char *why = faults.list.count > 0
                                  ? faults.list.items[faults.list.count - 1].message
                                  : "no answer";
            note_failure(
                reviser, pair, inputs,
                arena_printf(scratch, "in the %s file, %s", side == OLD ? "old" : "new", why));
            pair->done++;
            return WORK_A_RESULT;
        }
        both[side].odds = odds;
        pair->unlisted |= odds->bounded || odds->rest;
        reviser->revision.bounded |= odds->bounded;
    }
    pair->done++;
    return (uint64_t)compare_odds(reviser, pair, scratch, inputs, both) * WORK_A_RESULT;
}

static bool has_more(const Pair *pair) {
    return pair->done < pair->count && pair->moves < MOST_MOVES &&
           pair->done < pair->rules[NEW]->scenario->limits.most[LIMIT_COMBINATIONS];
}

/* Goes on with a pair for that much work, and returns how much it took. */
static uint64_t take_turn(Reviser *reviser, Pair *pair, uint64_t work) {
    Arena *arena = arena_child(reviser->arena);
    Arena *scratch = arena_child(arena);
    Solver *solver = solver_new(arena, &pair->rules[NEW]->scenario->limits);
    solver_set_method(solver, reviser->options.method);
    solver_allow_gaps(solver, true);
    solver_limit_work(solver, work);
    uint64_t besides = 0;
    while (has_more(pair) && !solver_ran_out(solver) && besides + solver_work_done(solver) < work) {
        besides += compare_next(reviser, pair, solver, scratch);
        arena_clear(scratch);
    }
    const uint64_t taken = besides + solver_work_done(solver);
    arena_clear(arena);
    return taken < work ? taken : work;
}

/* A short first turn finishes the cheap rules, so that the costly ones share all that is left. */
static void share_work(Reviser *reviser, uint64_t work) {
    for (int round = 0; round < 2; round++) {
        uint64_t waiting = 0;
        for (size_t i = 0; i < reviser->pairs.count; i++) {
            waiting += has_more(&reviser->pairs.items[i]);
        }
        const uint64_t short_turn = work / 4 / (waiting + 1);
        for (size_t i = 0; i < reviser->pairs.count && waiting > 0; i++) {
            Pair *pair = &reviser->pairs.items[i];
            if (has_more(pair)) {
                work -= take_turn(reviser, pair, round == 0 ? short_turn : work / waiting);
                waiting--;
            }
        }
    }
}

static void close_pair(Reviser *reviser, const Pair *pair) {
    Arena *arena = reviser->arena;
    const char *id = pair->tally.rule;
    LIST_PUSH(arena, reviser->revision.tallies, pair->tally);
    if (pair->count == 0) {
        remark(reviser,
               (Remark){REMARK_LEFT_OUT, id, "combinations", "all, since none is in both files"});
    }
    if (pair->done < pair->count) {
        const char *limit = has_more(pair) ? "the limit on seconds" : "the limit on combinations";
        remark(reviser,
               (Remark){REMARK_LEFT_OUT, id, "combinations",
                        arena_printf(
                            arena, "%" PRId64 " of %" PRId64 ", past %s", pair->count - pair->done,
                            pair->count,
                            pair->moves < MOST_MOVES ? limit : "the room for chances that moved")});
    }
    if (pair->failed > 0) {
        remark(reviser, (Remark){REMARK_LEFT_OUT, id, "combinations",
                                 arena_printf(arena, "%" PRId64 " with no answer, such as %s",
                                              pair->failed, pair->fault)});
    }
    for (size_t side = OLD; side <= NEW && pair->tally.compared == pair->count; side++) {
        StringList lone = {0};
        for (size_t i = 0; i < pair->results.count; i++) {
            const SeenResult *seen = pair->results.items[i];
            if (!seen->in[!side] &&
                !(pair->unlisted && text_to_integer(seen->text, &(int64_t){0}))) {
                LIST_PUSH(arena, lone, seen->text);
            }
        }
        remark_on_list(reviser,
                       (Remark){side == NEW ? REMARK_CAME : REMARK_WENT, id, "results", ""}, lone,
                       lone.count);
    }
}

static bool is_wanted(const Reviser *reviser, const Scenario *scenario, const Rule *rule) {
    const StringList *ids = &reviser->options.rules;
    bool wanted = ids->count == 0;
    for (size_t i = 0; i < ids->count; i++) {
        wanted |= scenario_rule(scenario, ids->items[i]) == rule;
    }
    return wanted;
}

static const char *modifier_text(Arena *arena, const Modifier *modifier) {
    return arena_printf(
        arena, "%+" PRId64 "%s%s%s", modifier->add,
        modifier->times > 1 ? arena_printf(arena, " up to %" PRId64 " times", modifier->times) : "",
        modifier->group ? " in the group " : "", modifier->group ? modifier->group : "");
}

static const char *limits_text(Arena *arena, const ModifierList *list) {
    return arena_printf(
        arena, "%s..%s",
        list->least > INT64_MIN ? arena_printf(arena, "%" PRId64, list->least) : "any",
        list->most < INT64_MAX ? arena_printf(arena, "%" PRId64, list->most) : "any");
}

static void remark_on_change(Reviser *reviser, const char *what, const char *name,
                             const char *before, const char *after) {
    if (!text_equal(before, after)) {
        remark(reviser,
               (Remark){REMARK_CHANGED, NULL, what,
                        arena_printf(reviser->arena, "%s, from %s to %s", name, before, after)});
    }
}

/* `other` is NULL if the other file lacks the list. */
static void compare_modifiers(Reviser *reviser, const ModifierList *own, const ModifierList *other,
                              size_t side) {
    Arena *arena = reviser->arena;
    for (size_t i = 0; i < own->all.count; i++) {
        const Modifier *modifier = own->all.items[i];
        const Modifier *like = modifier_named(other, modifier->id);
        const char *name = arena_printf(arena, "%s of %s", modifier->id, own->id);
        const char *text = modifier_text(arena, modifier);
        if (!like) {
            remark(reviser, (Remark){side == NEW ? REMARK_CAME : REMARK_WENT, NULL, "modifier",
                                     arena_printf(arena, "%s, %s", name, text)});
        } else if (side == NEW) {
            remark_on_change(reviser, "modifier", name, modifier_text(arena, like), text);
        }
    }
    if (other && side == NEW) {
        remark_on_change(reviser, "limits", own->id, limits_text(arena, other),
                         limits_text(arena, own));
    }
}

static void compare_definitions(Reviser *reviser, const Scenario *const both[2], size_t side) {
    for (size_t i = 0; i < both[side]->definitions.count; i++) {
        const Definition *own = both[side]->definitions.items[i];
        const Definition *other = scenario_find(both[!side], own->id);
        if (!audience_sees(reviser->options.reader, own->node)) {
            continue;
        }
        other = other && audience_sees(reviser->options.reader, other->node) ? other : NULL;
        if (own->modifiers) {
            compare_modifiers(reviser, own->modifiers, other ? other->modifiers : NULL, side);
        }
        if (own->rule && is_wanted(reviser, both[side], own->rule)) {
            if (!other || !other->rule) {
                remark(reviser,
                       (Remark){side == NEW ? REMARK_CAME : REMARK_WENT, NULL, "rule", own->id});
            } else if (side == NEW && rule_is_untouched(other->rule, own->rule)) {
                reviser->revision.untouched++;
            } else if (side == NEW) {
                pair_up(reviser, other->rule, own->rule);
            }
        }
        if (side == NEW && own->value && other && other->value) {
            remark_on_change(reviser, "value", own->id, other->value->cell.text.string,
                             own->value->cell.text.string);
        }
    }
}

static int compare_moves(const void *first, const void *second) {
    const Move *a = first;
    const Move *b = second;
    const int order = fraction_order(b->size, a->size);
    if (order != 0) {
        return order;
    }
    if (a->rule != b->rule) {
        return a->rule->index < b->rule->index ? -1 : 1;
    }
    if (a->position != b->position) {
        return a->position < b->position ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

Revision revision_compare(Arena *arena, const Scenario *before, const Scenario *after,
                          RevisionOptions options) {
    Reviser reviser = {arena, options, counterparts_find(arena, before, after)};
    const Scenario *const both[2] = {before, after};
    compare_definitions(&reviser, both, OLD);
    compare_definitions(&reviser, both, NEW);
    share_work(&reviser, work_in_limit(&after->limits));
    for (size_t i = 0; i < reviser.pairs.count; i++) {
        close_pair(&reviser, &reviser.pairs.items[i]);
    }
    Revision revision = reviser.revision;
    if (revision.moves.count > 1) {
        qsort(revision.moves.items, revision.moves.count, sizeof(Move), compare_moves);
    }
    return revision;
}
