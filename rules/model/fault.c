#include "rules/model/fault.h"

#include <inttypes.h>

#include "rules/model/amount.h"
#include "rules/model/gaps.h"
#include "rules/model/listing.h"
#include "rules/model/scenario.h"

enum {
    MOST_KEYS_LISTED = 16
};

typedef struct {
    const char *message, *hint;
} Wording;

static const char *keys_text(Arena *arena, const Axis *axis) {
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < axis->count && i < MOST_KEYS_LISTED; i++) {
        buffer_printf(&out, "%s%s", i > 0 ? ", " : "", axis->keys[i].key);
    }
    buffer_add_string(&out, axis->count > MOST_KEYS_LISTED ? ", and more" : "");
    return buffer_text(&out);
}

/* For a number past either end of the keys, as a modifier makes it. Otherwise "". */
static const char *open_end_advice(Arena *arena, const Axis *axis, Value value) {
    const Key *lowest = NULL;
    const Key *highest = NULL;
    for (size_t i = 0; i < axis->sorted_count && !value_is_word(value); i++) {
        highest = axis->sorted[i]->kind == KEY_NUMBERS ? axis->sorted[i] : highest;
        lowest = lowest ? lowest : highest;
    }
    const bool below = lowest && value.number < lowest->low;
    if (!below && !(highest && value.number > highest->high)) {
        return "";
    }
    return arena_printf(arena, "\nto take in all %s it, change the key '%s' to '%" PRId64 " or %s'",
                        below ? "below" : "above", (below ? lowest : highest)->key,
                        below ? lowest->high : highest->low, below ? "less" : "more");
}

static Wording word_no_key(Arena *arena, const Fault *fault, const char *value) {
    const bool row = fault->kind == FAULT_NO_ROW;
    const char *const line = row ? "row" : "column";
    const Axis *axis = row ? &fault->table->rows : &fault->table->columns;
    return (Wording){arena_printf(arena, "no %s of the table '%s' has a key that matches %s", line,
                                  fault->table->id, value),
                     arena_printf(arena, "its %ss are %s%s", line, keys_text(arena, axis),
                                  open_end_advice(arena, axis, fault->value))};
}

static Wording word_cell(Arena *arena, const Fault *fault) {
    const Table *table = fault->table;
    const char *const text = table->cells[fault->index].text.string;
    if (!table->node) {
        return (Wording){arena_printf(arena,
                                      "the statistic '%s' is %s, but no dice can be rolled here",
                                      table->title, text),
                         "read it in a <set> step of its own"};
    }
    const char *const found =
        arena_printf(arena, "this look-up finds %s in row %s, column %s of the table '%s'",
                     *text ? arena_printf(arena, "'%s'", text) : "an empty cell",
                     table->rows.keys[fault->index / table->columns.count].key,
                     table->columns.keys[fault->index % table->columns.count].key, table->id);
    if (fault->kind == FAULT_DICE_CELL) {
        return (Wording){arena_printf(arena, "%s, but no dice can be rolled here", found),
                         "look it up in a <set> step of its own"};
    }
    return (Wording){arena_printf(arena, "%s, which a rule cannot read", found),
                     "a cell that is looked up must be a number, dice such as 6+d6, or words that "
                     "start with a letter and hold no dice, such as Fall back; to print more, "
                     "write one word here and give the rule an <outcome> with that id and a label"};
}

static Wording word_no_field(Arena *arena, const Fault *fault) {
    return (Wording){arena_printf(arena, "the card %s has no '%s' to read", fault->card->name,
                                  field_name((Field)fault->index)),
                     fault->index == FIELD_CARD
                         ? "read a playing card with each=\"rank\", \"suit\" or \"colour\""
                         : "a card of your own has only 'card', which is its id"};
}

static Wording word_input(Arena *arena, const Fault *fault, const char *value) {
    const Input *input = &fault->callee->inputs.items[fault->index];
    return (Wording){arena_printf(arena, "%s is not a value of the input '%s' of the rule '%s'",
                                  value, input->id, fault->callee->id),
                     arena_printf(arena, "its values are %s",
                                  rule_values_text(arena, fault->callee, &input->values))};
}

static Wording word_fault(Arena *arena, const Fault *fault, const Rule *rule) {
    const char *const value = rule_value_text(arena, rule, fault->value);
    switch (fault->kind) {
    case FAULT_OVERFLOW:
        return (Wording){"overflow: this number is too large for 64 bits", NULL};
    case FAULT_DIVISION_BY_ZERO:
        return (Wording){"division by zero", NULL};
    case FAULT_WORD_AS_NUMBER:
        if (integer_length(value) > 0) {
            return (Wording){
                arena_printf(arena, "'%s' is used as a number, but rules use whole ones", value),
                "write it in plain digits, and in a smaller unit if it has a fraction"};
        }
        return (Wording){arena_printf(arena, "the word '%s' is used as a number", value),
                         arena_printf(arena, "words can only be compared, as in 'x is %s'",
                                      amount_name(arena, value))};
    case FAULT_WORDS_ADDED:
        return (Wording){arena_printf(arena, "words such as '%s' cannot be added up", value),
                         "to count them, give the <roll> or <draw> a condition in each=\"...\""};
    case FAULT_UNSET:
        return (Wording){arena_printf(arena, "the variable '%s' is read before it is set",
                                      rule->variables.items[fault->index].name),
                         NULL};
    case FAULT_NO_ROW:
    case FAULT_NO_COLUMN:
        return word_no_key(arena, fault, value);
    case FAULT_TEXT_CELL:
    case FAULT_DICE_CELL:
        return word_cell(arena, fault);
    case FAULT_NEGATIVE_COUNT:
        return (Wording){arena_printf(arena, "this count is %s, and cannot be negative", value),
                         "to stop at none, write max(0, ...)"};
    case FAULT_NO_SIDES:
        return (Wording){arena_printf(arena, "a die cannot have %s sides", value), NULL};
    case FAULT_NTH:
        return (Wording){arena_printf(arena, "nth is %s, but must be 1 or more", value),
                         "1 is the highest die"};
    case FAULT_ENDLESS_REROLL:
        return (Wording){"every face would be rolled again, so this roll can never end", NULL};
    case FAULT_ENDLESS_EXPLOSION:
        return (Wording){"every face of this die explodes, so this roll can never end", NULL};
    case FAULT_NO_FIELD:
        return word_no_field(arena, fault);
    case FAULT_DECK_SHORT:
        return (Wording){
            arena_printf(arena, "the deck '%s' can run out", rule->decks.items[fault->index]->id),
            arena_printf(arena, "cards wanted: %s; cards left: %" PRId64, value,
                         fault->other.number)};
    case FAULT_INPUT:
        return word_input(arena, fault, value);
    case FAULT_CALL_CIRCLE:
        return (Wording){arena_printf(arena,
                                      "a circle of calls: the rule '%s' calls itself with the "
                                      "same inputs",
                                      fault->callee->id),
                         "to do something again, use <repeat>"};
    case FAULT_CALLS_TOO_DEEP:
        return (Wording){"rules call one another too deeply here",
                         "to do something many times, use <repeat>"};
    case FAULT_NO_OPTIONS:
        return (Wording){"there is nothing to choose from", NULL};
    case FAULT_NO_WORTH:
        return (Wording){
            arena_printf(arena, "the result '%s' has no worth, so no choice can be best", value),
            arena_printf(arena, "give the rule <outcome id=\"%s\" worth=\"1\"/>", value)};
    case FAULT_NO_RESULT:
        return (Wording){arena_printf(arena, "the rule '%s' can end with no result", rule->id),
                         "end it with a <result> that has no 'if'"};
    default:
        return (Wording){arena_printf(arena, "this loop of the rule '%s' may never end", rule->id),
                         NULL};
    }
}

void fault_report(const Fault *fault, const Rule *rule, Diagnostics *diagnostics) {
    Arena *scratch = arena_child(diagnostics->arena);
    if (fault->kind == FAULT_LIMIT) {
        limit_refuse(&rule->scenario->limits, (Limit)fault->index,
                     arena_printf(scratch, "this part of the rule '%s'", rule->id), diagnostics,
                     fault->span);
    } else if (!gap_report_error(scratch, fault, rule, diagnostics)) {
        const Wording wording = word_fault(scratch, fault, rule);
        report_error(diagnostics, fault->span, "%s", wording.message);
        if (wording.hint) {
            report_hint(diagnostics, "%s", wording.hint);
        }
    }
    arena_clear(scratch);
}
