#include "rules/check/phrases.h"

#include <string.h>

static const char *respelt(Arena *arena, const char *text, char from, char to) {
    char *const copy = arena_copy(arena, text, strlen(text));
    for (char *at = strchr(copy, from); at; at = strchr(at, from)) {
        *at = to;
    }
    return copy;
}

static Names labels_of(Arena *arena, const Scenario *scenario) {
    Names labels = {0};
    for (size_t i = 0; i < scenario->rules.count; i++) {
        const Rule *rule = scenario->rules.items[i];
        for (size_t k = 0; k < rule->outcomes.count; k++) {
            Outcome *outcome = &rule->outcomes.items[k];
            if (outcome->label && !names_find(&labels, outcome->label)) {
                names_add(arena, &labels, outcome->label, &outcome->word);
            }
        }
    }
    return labels;
}

void phrases_link(Arena *arena, Scenario *scenario) {
    const Names labels = labels_of(arena, scenario);
    for (size_t i = 0; i < scenario->tables.count; i++) {
        const Table *table = scenario->tables.items[i];
        for (size_t k = 0; k < table->rows.count * table->columns.count; k++) {
            const char *const text = table->cells[k].text.string;
            if (!table->cells[k].is_phrase) {
                continue;
            }
            const Value *word = names_find(&scenario->words.names, respelt(arena, text, ' ', '_'));
            word = word && strchr(text, ' ') ? word : names_find(&labels, text);
            if (word) {
                words_redirect(&scenario->words, text, *word);
            }
        }
    }
}

/* The keys from `first` up to `end`. */
typedef struct {
    size_t first, end;
} Reach;

/* With no `key`, the axis has only one line. */
static Reach reach_of(const Axis *axis, const Expr *key) {
    size_t index = 0;
    return key && key->kind == EXPR_VALUE && !key->named && axis_find(axis, key->value, &index)
               ? (Reach){index, index + 1}
               : (Reach){0, axis->count};
}

static bool can_match(const Key *key) {
    return key->kind != KEY_TEXT || key->former || value_is_word(key->ratio);
}

void phrases_read(const Words *words, Table *table, const Expr *lookup) {
    const Expr *column = lookup->operand_count > 1 ? lookup->operands[1] : NULL;
    const Reach rows = reach_of(&table->rows, lookup->operands[0]);
    const Reach columns = reach_of(&table->columns, column);
    for (size_t i = rows.first; i < rows.end && table->has_phrases; i++) {
        for (size_t k = columns.first; k < columns.end && can_match(&table->rows.keys[i]); k++) {
            Cell *cell = &table->cells[i * table->columns.count + k];
            if (cell->is_phrase && cell->kind == CELL_TEXT &&
                (!column || can_match(&table->columns.keys[k]))) {
                words_find_exact(words, cell->text.string, &cell->value);
                cell->kind = CELL_VALUE;
            }
        }
    }
}

bool phrases_find(Arena *arena, const Words *words, const char *name, Value *word) {
    return words_find(words, respelt(arena, name, '_', ' '), word);
}
