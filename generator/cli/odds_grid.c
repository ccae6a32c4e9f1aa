/* `odds --grid`: a sweep as one table. Its columns are several figures, or one figure for each
 * value of an input. */
#include "generator/cli/chosen_figure.h"
#include "generator/cli/json.h"
#include "generator/cli/odds_views.h"
#include "generator/cli/result_rows.h"
#include "generator/cli/terminal.h"

enum {
    MOST_COLUMNS = 12
};

#define NO_INPUT SIZE_MAX

typedef struct {
    Answer answer;            /* its odds are kept only until the figures are known */
    const Fraction **numbers; /* one for each figure */
} Entry;

typedef struct {
    const Value *inputs;
    const Fraction **numbers; /* one for each column */
    bool *asked;              /* false where a weapon is not its unit's */
} GridRow;

typedef struct {
    Arena *arena;
    const Question *question;
    ChosenFigures figures;
    LIST(Entry) entries;
    bool *fixed, *down; /* for each input */
    size_t varying, across, columns;
    LIST(GridRow *) rows;
    bool bounded;
} Grid;

static void take_figures(Grid *grid, Entry *entry) {
    entry->numbers = ARENA_ARRAY(grid->arena, const Fraction *, grid->figures.count);
    for (size_t i = 0; i < grid->figures.count; i++) {
        const Fraction *number =
            figure_in(grid->arena, &grid->figures.items[i], grid->question->rule, &entry->answer);
        entry->numbers[i] = number;
        grid->bounded |= number && !fraction_is_exact(number);
    }
}

static bool has_mean(const Grid *grid, const Odds *odds) {
    return odds->numeric && !rule_gives_codes(grid->question->rule);
}

/* Each result has a column if they are words, or few and there is room. Otherwise it is the chance
 * of 1 for a test, and the mean for any other number. */
static void choose_figures(Grid *grid, bool one_wanted) {
    Arena *arena = grid->arena;
    const Rule *rule = grid->question->rule;
    RuleOdds *all = ARENA_ARRAY(arena, RuleOdds, grid->entries.count);
    bool numeric = true;
    for (size_t i = 0; i < grid->entries.count; i++) {
        const Odds *odds = grid->entries.items[i].answer.odds;
        all[i] = (RuleOdds){rule, odds};
        numeric &= odds->count == 0 || has_mean(grid, odds);
    }
    const ResultRows rows = result_rows(arena, all, grid->entries.count);
    const bool test = numeric && rows.count > 0 && rows.items[0].result.number >= 0 &&
                      rows.items[rows.count - 1].result.number <= 1;
    if (test) {
        LIST_PUSH(arena, grid->figures, figure_of_result(arena, rule, value_number(1)));
        return;
    }
    for (size_t i = 0; i < rows.count && (!numeric || (!one_wanted && rows.count <= MOST_COLUMNS));
         i++) {
        LIST_PUSH(arena, grid->figures, figure_of_result(arena, rule, rows.items[i].result));
    }
    if (numeric) {
        LIST_PUSH(arena, grid->figures, figure_of_mean(arena, grid->question));
    }
}

static bool work_out(Grid *grid, Diagnostics *diagnostics) {
    const Question *question = grid->question;
    Solver *solver = question_solver(grid->arena, question);
    Arena *scratch = arena_child(grid->arena);
    size_t taken = 0;
    for (Combination at = selection_first(grid->arena, &question->selection); at.inputs;
         selection_next(&at)) {
        Answer answer = {
            arena_copy(grid->arena, at.inputs, question->rule->inputs.count * sizeof(Value))};
        if (!answer_find(solver, scratch, question, &answer, diagnostics)) {
            return false;
        }
        LIST_PUSH(grid->arena, grid->entries, (Entry){answer});
        if (grid->figures.count == 0 && has_mean(grid, answer.odds) &&
            (answer.odds->count > MOST_COLUMNS || answer.odds->rest)) {
            LIST_PUSH(grid->arena, grid->figures, figure_of_mean(grid->arena, question));
        }
        if (grid->figures.count == 0 && at.position + 1 == at.count) {
            choose_figures(grid, grid->varying > 1 || grid->across != NO_INPUT);
        }
        for (; grid->figures.count > 0 && taken < grid->entries.count; taken++) {
            take_figures(grid, &grid->entries.items[taken]);
        }
        if (grid->figures.count > 0) {
            arena_clear(scratch);
        }
    }
    return true;
}

/* The last input that varies and fits, or else the one with the fewest values. A weapon would leave
 * most cells empty. */
static size_t choose_across(const Grid *grid) {
    const Selection *selection = &grid->question->selection;
    size_t across = NO_INPUT;
    for (size_t i = 0; i < selection->rule->inputs.count; i++) {
        const uint64_t count = selection->values[i].count;
        if (!grid->fixed[i] && selection->rule->inputs.items[i].kind != INPUT_WEAPON &&
            (across == NO_INPUT || count <= MOST_COLUMNS ||
             count <= selection->values[across].count)) {
            across = i;
        }
    }
    return across;
}

static GridRow *row_for(Grid *grid, Hash *by_inputs, const Value *inputs) {
    Arena *arena = grid->arena;
    void **slot =
        hash_slot_string(by_inputs, question_inputs(arena, grid->question, inputs, grid->down));
    if (!*slot) {
        GridRow *row = ARENA_NEW(arena, GridRow);
        *row = (GridRow){inputs, ARENA_ARRAY(arena, const Fraction *, grid->columns),
                         ARENA_ARRAY(arena, bool, grid->columns)};
        LIST_PUSH(arena, grid->rows, row);
        *slot = row;
    }
    return *slot;
}

static void arrange(Grid *grid) {
    const Selection *selection = &grid->question->selection;
    const bool by_input = grid->across != NO_INPUT;
    grid->columns = by_input ? (size_t)selection->values[grid->across].count : grid->figures.count;
    for (size_t i = 0; i < selection->rule->inputs.count; i++) {
        grid->down[i] = !grid->fixed[i] && i != grid->across;
        grid->fixed[i] &= i != grid->across;
    }
    Hash by_inputs = {.arena = grid->arena};
    for (size_t i = 0; i < grid->entries.count; i++) {
        const Entry *entry = &grid->entries.items[i];
        GridRow *row = row_for(grid, &by_inputs, entry->answer.inputs);
        uint64_t column = 0;
        if (by_input) {
            value_set_find(&selection->values[grid->across], entry->answer.inputs[grid->across],
                           &column);
        }
        for (size_t k = 0; k < grid->figures.count; k++) {
            row->numbers[column + k] = entry->numbers[k];
            row->asked[column + k] = true;
        }
    }
}

static const ChosenFigure *figure_at(const Grid *grid, size_t column) {
    return &grid->figures.items[grid->across == NO_INPUT ? column : 0];
}

static Value value_across(const Grid *grid, size_t column) {
    return value_set_at(&grid->question->selection.values[grid->across], column);
}

/* Where there is room to say it once, only the first names the input. */
static const char *column_heading(const Grid *grid, size_t column) {
    if (grid->across == NO_INPUT) {
        const ChosenFigure *figure = figure_at(grid, column);
        return figure->rule && grid->columns == 1
                   ? arena_printf(grid->arena, "chance of %s", figure->name)
                   : figure->name;
    }
    const Rule *rule = grid->question->rule;
    const char *value = rule_value_text(grid->arena, rule, value_across(grid, column));
    return column == 0 || grid->question->format == FORMAT_CSV
               ? arena_printf(grid->arena, "%s=%s", rule->inputs.items[grid->across].id, value)
               : value;
}

static void write_table(const Grid *grid, Buffer *out) {
    Arena *arena = grid->arena;
    const Question *question = grid->question;
    Tabular table = {.arena = arena};
    question_input_columns(question, grid->down, &table);
    for (size_t k = 0; k < grid->columns; k++) {
        tabular_column(&table, column_heading(grid, k), COLUMN_FIGURES);
    }
    for (size_t i = 0; i < grid->rows.count; i++) {
        const GridRow *row = grid->rows.items[i];
        question_input_cells(question, row->inputs, grid->down, &table);
        for (size_t k = 0; k < grid->columns; k++) {
            tabular_cell(&table, row->asked[k] ? figure_cell(arena, figure_at(grid, k),
                                                             row->numbers[k], question->format)
                                               : "");
        }
    }
    const char *fixed = question_inputs(arena, question, grid->rows.items[0]->inputs, grid->fixed);
    const char *title = question_heading(arena, question, fixed);
    tabular_write_title(
        grid->across == NO_INPUT
            ? title
            : arena_printf(arena, "%s (%s)", title, figure_phrase(arena, figure_at(grid, 0))),
        question->format, out);
    tabular_write(&table, question->format, true, out);
    if (grid->bounded) {
        tabular_write_remark(BOUNDED_REMARK, question->format, out);
    }
}

static void write_json_row(const Grid *grid, const GridRow *row, Buffer *out) {
    buffer_add_string(out, "{\"inputs\":");
    json_add_inputs(grid->arena, grid->question->rule, row->inputs, grid->down, out);
    buffer_add_string(out, ",\"cells\":[");
    for (size_t k = 0; k < grid->columns; k++) {
        buffer_printf(out, "%s%s", k > 0 ? "," : "", row->numbers[k] ? "{" : "null");
        if (row->numbers[k]) {
            figure_add_json(grid->arena, figure_at(grid, k), row->numbers[k], out);
            buffer_add_char(out, '}');
        }
    }
    buffer_add_string(out, "]}");
}

static void write_json(const Grid *grid, Buffer *out) {
    const Rule *rule = grid->question->rule;
    question_json_start(grid->arena, grid->question, grid->rows.items[0]->inputs, grid->fixed, out);
    if (grid->across != NO_INPUT) {
        buffer_add_string(out, ",\"shows\":");
        json_add_string(out, figure_at(grid, 0)->name);
        buffer_add_string(out, ",\"across\":");
        json_add_string(out, rule->inputs.items[grid->across].id);
    }
    buffer_add_string(out, ",\"columns\":[");
    for (size_t k = 0; k < grid->columns; k++) {
        buffer_add_string(out, k > 0 ? "," : "");
        if (grid->across == NO_INPUT) {
            json_add_string(out, figure_at(grid, k)->name);
        } else {
            json_add_value(grid->arena, rule, value_across(grid, k), out);
        }
    }
    buffer_add_string(out, "],\"rows\":[");
    for (size_t i = 0; i < grid->rows.count; i++) {
        buffer_add_string(out, i > 0 ? "," : "");
        write_json_row(grid, grid->rows.items[i], out);
    }
    buffer_add_string(out, "]}\n");
}

Status grid_write(Invocation *invocation, const Question *question) {
    Arena *arena = invocation->arena;
    Diagnostics *diagnostics = &invocation->diagnostics;
    const Rule *rule = question->rule;
    Grid grid = {arena, question, .fixed = ARENA_ARRAY(arena, bool, rule->inputs.count),
                 .down = ARENA_ARRAY(arena, bool, rule->inputs.count), .across = NO_INPUT};
    for (size_t i = 0; i < rule->inputs.count; i++) {
        grid.fixed[i] = question->selection.values[i].count == 1;
        grid.varying += !grid.fixed[i];
    }
    const char *across = option_value(invocation, "across", NULL);
    if ((across && !rule_read_input(rule, invocation_text(invocation, "--across", across),
                                    &grid.across, diagnostics)) ||
        !figures_read(invocation, question, &grid.figures) || !work_out(&grid, diagnostics)) {
        return STATUS_FAULT;
    }
    if (across && grid.figures.count > 1) {
        return usage_error(invocation, "with --across a cell holds one number: choose it with one "
                                       "--result, --at-least, --at-most or --mean");
    }
    if (!across && grid.figures.count == 1 && grid.varying > 1) {
        grid.across = choose_across(&grid);
    }
    arrange(&grid);
    Buffer out = {.arena = arena};
    (question->format == FORMAT_JSON ? write_json : write_table)(&grid, &out);
    terminal_print(&out);
    return STATUS_SUCCESS;
}
