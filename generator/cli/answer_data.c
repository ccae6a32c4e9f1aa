/* An answer for a program or a spreadsheet. A list is whole here, however long. */
#include <inttypes.h>

#include "generator/cli/json.h"
#include "generator/cli/odds_answer.h"
#include "generator/cli/terminal.h"

enum {
    BYTES_AT_ONCE = 60000
};

/* The last members of an object, and its end. */
static void end_with_chance(Arena *arena, const Fraction *chance, Hash *written, Buffer *out) {
    buffer_add_char(out, ',');
    json_add_chance(arena, chance, written, out);
    buffer_add_char(out, '}');
}

static void add_amount(Arena *arena, const char *name, const Fraction *number, Buffer *out) {
    buffer_add_char(out, ',');
    json_add_amount(arena, name, number, out);
}

static void add_json_list(Arena *arena, const Rule *rule, const Answer *answer, Buffer *out) {
    const Odds *odds = answer->odds;
    Arena *scratch = arena_child(arena);
    Hash written = {.arena = arena};
    buffer_add_string(out, ",\"odds\":[");
    for (size_t i = 0; i < odds->count; i++) {
        buffer_add_string(out, i > 0 ? ",{\"result\":" : "{\"result\":");
        json_add_value(scratch, rule, odds->chances[i].result, out);
        end_with_chance(scratch, odds->chances[i].chance, &written, out);
        arena_clear(scratch);
        if (answer->streams && out->length > BYTES_AT_ONCE) {
            terminal_print(out);
            buffer_truncate(out, 0);
        }
    }
    buffer_add_char(out, ']');
}

/* "" if there is none. */
static const char *deviation_text(Arena *arena, const Odds *odds) {
    return odds->variance ? data_number(odds_deviation(arena, odds, 4)) : "";
}

static void add_json_statistics(Arena *arena, const Odds *odds, Buffer *out) {
    const Stretch median = summary_point(arena, odds, 1, 2);
    if (median.first == median.last) {
        buffer_printf(out, ",\"median\":%" PRId64, median.first);
    } else {
        buffer_printf(out, ",\"median\":null,\"median_bounds\":[%" PRId64 ",%" PRId64 "]",
                      median.first, median.last);
    }
    add_amount(arena, "variance", odds->variance, out);
    const char *deviation = deviation_text(arena, odds);
    buffer_printf(out, ",\"deviation\":%s", *deviation ? deviation : "null");
}

void answer_write_json(Arena *arena, const Question *question, const Answer *answer, Buffer *out) {
    const Odds *odds = answer->odds;
    if (odds->unanswered) {
        return;
    }
    question_json_start(arena, question, answer->inputs, NULL, out);
    if (answer->side) {
        buffer_add_string(out, ",\"side\":");
        json_add_string(out, answer->side);
    }
    if (!question->mean_alone) {
        add_json_list(arena, question->rule, answer, out);
    }
    if (odds->numeric) {
        add_amount(arena, "mean", answer->mean, out);
    }
    if (odds->rest && !question->mean_alone) {
        add_amount(arena, "rest", odds->rest, out);
    }
    if (odds->numeric && question->statistics) {
        add_json_statistics(arena, odds, out);
    }
    if (odds->given) {
        buffer_add_string(out, ",\"given\":{\"condition\":");
        json_add_string(out, question->condition);
        end_with_chance(arena, odds->given, NULL, out);
    }
    for (size_t i = 0; i < question->bounds.count; i++) {
        const Bound *bound = &question->bounds.items[i];
        buffer_printf(out, ",\"%s\":{\"value\":%" PRId64, bound->key, bound->number);
        end_with_chance(arena, bound_chance(arena, bound, odds), NULL, out);
    }
    if (answer->plan) {
        buffer_add_string(out, ",\"plan\":");
        plan_write_json(arena, question, answer->plan, out);
        buffer_add_string(out, answer->plan->partial ? ",\"partial\":true" : "");
    }
    buffer_add_string(out, "}\n");
}

typedef struct {
    Tabular table;
    const Question *question;
    const Answer *answer;
    StringList constants; /* the cells that are the same in each row: the mean, and so on */
    bool bounds;
} Sheet;

static void add_constant(Sheet *sheet, const char *heading, const char *cell) {
    tabular_column(&sheet->table, heading, COLUMN_FIGURES);
    LIST_PUSH(sheet->table.arena, sheet->constants, cell);
}

/* Sides may have different inputs, so theirs share one column. */
static void add_csv_columns(Sheet *sheet) {
    static const char *const headings[] = {"result", "label", "percent", "numerator",
                                           "denominator"};
    Tabular *table = &sheet->table;
    const Question *question = sheet->question;
    const Answer *answer = sheet->answer;
    if (answer->side) {
        tabular_column(table, "side", COLUMN_WORDS);
        tabular_column(table, "inputs", COLUMN_WORDS);
    } else {
        question_input_columns(question, NULL, table);
    }
    if (question->mean_alone) {
        tabular_column(table, "mean", COLUMN_FIGURES);
    }
    for (size_t i = question->mean_alone ? 3 : 0; i < COUNT_OF(headings); i++) {
        tabular_column(table, headings[i], COLUMN_FIGURES);
    }
    if (!question->mean_alone && (question->statistics || question->per)) {
        add_constant(sheet, "mean", answer->mean ? data_decimal(table->arena, answer->mean) : "");
    }
    if (question->statistics) {
        const Odds *odds = answer->odds;
        add_constant(
            sheet, "median",
            odds->numeric ? range_text(table->arena, summary_point(table->arena, odds, 1, 2)) : "");
        add_constant(sheet, "deviation", deviation_text(table->arena, odds));
    }
    if (sheet->bounds) {
        csv_bounds_columns(table);
    }
}

/* With no `result`, the number is the mean. */
static void add_csv_row(Sheet *sheet, const char *result, const char *label,
                        const Fraction *number) {
    Tabular *table = &sheet->table;
    const Answer *answer = sheet->answer;
    if (answer->side) {
        tabular_cell(table, answer->side);
        tabular_cell(table, rule_inputs_text(table->arena, sheet->question->rule, answer->inputs));
    } else {
        question_input_cells(sheet->question, answer->inputs, NULL, table);
    }
    if (result) {
        tabular_cell(table, result);
        tabular_cell(table, label ? label : "");
        tabular_cell(table, data_percent(table->arena, number));
    } else {
        tabular_cell(table, number ? data_decimal(table->arena, number) : "");
    }
    csv_fraction_cells(table, number);
    for (size_t i = 0; i < sheet->constants.count; i++) {
        tabular_cell(table, sheet->constants.items[i]);
    }
    if (sheet->bounds) {
        csv_bounds_cells(table, number);
    }
}

static void add_csv_chances(Sheet *sheet) {
    Arena *arena = sheet->table.arena;
    const Question *question = sheet->question;
    const Odds *odds = sheet->answer->odds;
    for (size_t i = 0; i < odds->count; i++) {
        const Chance *chance = &odds->chances[i];
        const Outcome *outcome = rule_outcome(question->rule, chance->result);
        add_csv_row(sheet, rule_value_text(arena, question->rule, chance->result),
                    outcome ? outcome->label : NULL, chance->chance);
    }
    if (odds->rest) {
        add_csv_row(sheet, "rest", NULL, odds->rest);
    }
    for (size_t i = 0; i < question->bounds.count; i++) {
        const Bound *bound = &question->bounds.items[i];
        add_csv_row(sheet, bound->name, NULL, bound_chance(arena, bound, odds));
    }
}

void answer_write_csv(Arena *arena, const Question *question, const Answer *answer, bool first,
                      Buffer *out) {
    Sheet sheet = {{.arena = arena},
                   question,
                   answer,
                   .bounds =
                       answer_is_bounded(arena, question, answer->odds) || answer->room_for_bounds};
    add_csv_columns(&sheet);
    if (!answer->odds->unanswered) {
        if (question->mean_alone) {
            add_csv_row(&sheet, NULL, NULL, answer->mean);
        } else {
            add_csv_chances(&sheet);
        }
    }
    tabular_write(&sheet.table, FORMAT_CSV, first, out);
}
