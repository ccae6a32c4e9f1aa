/* Which dimension of a matrix goes where. */
#include "generator/compose/views/matrix.h"

#include <math.h>
#include <string.h>

#include "generator/resolve/typography.h"

/* Wider than these, in points, they are left to wrap. */
#define WIDEST_CORNER 50
#define WIDEST_KEY 90

static Dimension input_dimension(Resolver *resolver, const Sweep *sweep, size_t input) {
    const Rule *rule = sweep->question->rule;
    Dimension dimension = {input, name_as_heading(resolver, rule, input)};
    for (size_t i = 0; i < sweep->inputs[input].values.count; i++) {
        Value value = sweep->inputs[input].values.items[i];
        const char *label =
            marked_capital(resolver, name_of_input_value(resolver, rule, input, value));
        const char *setting = name_of_setting(resolver, rule, input, value);
        const char *alias =
            value_is_word(value) ? NULL : name_from_chart(resolver, rule, input, value);
        LIST_PUSH(resolver->arena, dimension.labels, label);
        LIST_PUSH(resolver->arena, dimension.keys,
                  alias ? SAY(resolver, "odds_code_and_name", label, alias) : label);
        setting = alias ? SAY(resolver, "odds_setting_alias", setting, alias) : setting;
        LIST_PUSH(resolver->arena, dimension.settings, marked_unbroken(resolver, setting));
    }
    return dimension;
}

Matrix matrix_new(const Exhibit *exhibit, const Sweep *sweep, const Dimension *own,
                  OwnPlace place) {
    Resolver *resolver = exhibit->resolver;
    Matrix matrix = {.own_place = place, .unit = ""};
    for (size_t i = 0; i < sweep->question->rule->inputs.count; i++) {
        if (sweep->inputs[i].values.count > 1) {
            LIST_PUSH(resolver->arena, matrix.dimensions, input_dimension(resolver, sweep, i));
        }
    }
    if (own) {
        LIST_PUSH(resolver->arena, matrix.dimensions, *own);
        matrix.dimensions.items[matrix.dimensions.count - 1].input = NO_INPUT;
    }
    size_t stride = 1;
    for (size_t i = matrix.dimensions.count; i-- > 0;) {
        matrix.dimensions.items[i].stride = stride;
        stride *= matrix.dimensions.items[i].labels.count;
    }
    matrix.entries = ARENA_ARRAY(resolver->arena, Entry, stride);
    return matrix;
}

const char *dimension_key(const Dimension *dimension, size_t index) {
    return dimension->keys.count ? dimension->keys.items[index] : dimension->labels.items[index];
}

static double longest_word(const Exhibit *exhibit, const char *text) {
    double widest = 0;
    while (*text) {
        size_t length = strcspn(text, " ");
        const char *word = arena_copy(exhibit->resolver->arena, text, length);
        widest = fmax(widest, text_width(exhibit->resolver->typesetter, exhibit->look.head, word));
        text += length + (text[length] == ' ');
    }
    return widest;
}

static size_t matrix_size(const Matrix *matrix) {
    const Dimension *first = matrix->dimensions.items;
    return matrix->dimensions.count ? first->stride * first->labels.count : 1;
}

size_t matrix_room(const Exhibit *exhibit, const Matrix *matrix, const Dimension *rows,
                   const Dimension *columns) {
    const char *longest = "100";
    for (size_t i = 0; i < matrix_size(matrix); i++) {
        const char *text = matrix->entries[i].text;
        longest = text && strlen(text) > strlen(longest) ? text : longest;
    }
    double column = longest_word(exhibit, longest);
    for (size_t i = 0; columns && i < columns->labels.count; i++) {
        column = fmax(column, longest_word(exhibit, columns->labels.items[i]));
    }
    const char *corner = rows ? rows->caption : matrix->unit;
    double key = fmax(
        longest_word(exhibit, corner),
        fmin(WIDEST_CORNER, text_width(exhibit->resolver->typesetter, exhibit->look.cell, corner)));
    for (size_t i = 0; rows && i < rows->labels.count; i++) {
        key = fmax(key, text_width(exhibit->resolver->typesetter, exhibit->look.head,
                                   dimension_key(rows, i)));
    }
    return (size_t)fmax(2, (exhibit->look.width - fmin(key, WIDEST_KEY) - 4) / (column + 3.2));
}

static bool lists(Indexes inputs, size_t input) {
    for (size_t i = 0; i < inputs.count; i++) {
        if (inputs.items[i] == input) {
            return true;
        }
    }
    return false;
}

static const Dimension *find_dimension(const Matrix *matrix, size_t input) {
    for (size_t i = 0; i < matrix->dimensions.count; i++) {
        if (matrix->dimensions.items[i].input == input) {
            return &matrix->dimensions.items[i];
        }
    }
    return NULL;
}

/* Of the open inputs that an attribute lists, the last. */
static const Dimension *innermost(const Matrix *matrix, Indexes inputs) {
    const Dimension *found = NULL;
    for (size_t i = inputs.count; i-- > 0 && !found;) {
        found = find_dimension(matrix, inputs.items[i]);
    }
    return found;
}

static bool is_free(const Question *question, const Matrix *matrix, const Dimension *dimension) {
    if (dimension->input == NO_INPUT) {
        return matrix->own_place == OWN_ANYWHERE;
    }
    return !lists(question->rows, dimension->input) &&
           !lists(question->columns, dimension->input) &&
           !lists(question->panels, dimension->input);
}

/* Roughly how many lines the table takes. Leaving a side bare costs more than any table. */
static double lines_taken(const Exhibit *exhibit, const Matrix *matrix, const Dimension *rows,
                          const Dimension *columns) {
    double down = rows ? (double)rows->labels.count : 1;
    double across = columns ? (double)columns->labels.count : 1;
    double panels = (double)matrix_size(matrix) / down / across;
    double room = (double)matrix_room(exhibit, matrix, rows, columns);
    double bands = ceil(panels / fmax(1, floor(room / across)));
    double lines = ceil(across / room) * (2 + bands * (down + (panels > 1 ? 1.5 : 0)));
    return panels * 0.5 + lines * (across > room ? 1.3 : 1) + (rows ? 0 : 1e6) +
           (columns ? 0 : 2e6);
}

typedef LIST(const Dimension *) Candidates;

static Candidates candidates(const Exhibit *exhibit, const Matrix *matrix, const Dimension *named) {
    Candidates found = {0};
    LIST_PUSH(exhibit->resolver->arena, found, named);
    for (size_t i = 0; i < matrix->dimensions.count && !named; i++) {
        if (is_free(exhibit->question, matrix, &matrix->dimensions.items[i])) {
            LIST_PUSH(exhibit->resolver->arena, found, &matrix->dimensions.items[i]);
        }
    }
    return found;
}

static void choose_sides(const Exhibit *exhibit, const Matrix *matrix, bool with_columns,
                         Arrangement *arrangement) {
    const Question *question = exhibit->question;
    const Dimension *own = find_dimension(matrix, NO_INPUT);
    const Dimension *across = innermost(matrix, question->columns);
    const Dimension *down = innermost(matrix, question->rows);
    if (!with_columns || (own && matrix->own_place == OWN_COLUMNS)) {
        down = down ? down : across;
        across = own;
    }
    Candidates rows = candidates(exhibit, matrix, down);
    Candidates columns = candidates(exhibit, matrix, across);
    double least = INFINITY;
    for (size_t r = 0; r < rows.count; r++) {
        for (size_t c = 0; c < (with_columns ? columns.count : 1); c++) {
            const Dimension *side = rows.items[r];
            if (side && side == columns.items[c]) {
                continue;
            }
            double lines = with_columns ? lines_taken(exhibit, matrix, side, columns.items[c])
                                        : -(double)(side ? side->labels.count : 0);
            if (lines < least) {
                least = lines;
                arrangement->rows = side;
                arrangement->columns = columns.items[c];
            }
        }
    }
}

static bool is_placed(const Arrangement *arrangement, const Dimension *dimension) {
    bool placed = dimension == arrangement->rows || dimension == arrangement->columns;
    for (size_t i = 0; i < arrangement->panels.count; i++) {
        placed |= arrangement->panels.items[i] == dimension;
    }
    return placed;
}

static void add_panels(Arena *arena, Arrangement *arrangement, const Dimension *dimension) {
    if (dimension && !is_placed(arrangement, dimension)) {
        LIST_PUSH(arena, arrangement->panels, dimension);
        arrangement->panel_count *= dimension->labels.count;
    }
}

/* The shortest is left to the last, being the likeliest to fit side by side. */
static const Dimension *longest_left(const Matrix *matrix, const Arrangement *arrangement) {
    const Dimension *longest = NULL;
    for (size_t i = 0; i < matrix->dimensions.count; i++) {
        const Dimension *dimension = &matrix->dimensions.items[i];
        if (!is_placed(arrangement, dimension) &&
            (!longest || dimension->labels.count > longest->labels.count)) {
            longest = dimension;
        }
    }
    return longest;
}

Arrangement matrix_arrange(const Exhibit *exhibit, const Matrix *matrix, bool with_columns) {
    Arena *arena = exhibit->resolver->arena;
    const Question *question = exhibit->question;
    Arrangement arrangement = {.panel_count = 1};
    choose_sides(exhibit, matrix, with_columns, &arrangement);
    add_panels(arena, &arrangement, find_dimension(matrix, NO_INPUT));
    for (size_t i = 0; i < question->panels.count; i++) {
        add_panels(arena, &arrangement, find_dimension(matrix, question->panels.items[i]));
    }
    while (longest_left(matrix, &arrangement)) {
        add_panels(arena, &arrangement, longest_left(matrix, &arrangement));
    }
    return arrangement;
}

void arrangement_unstack(Arena *arena, Arrangement *arrangement) {
    const Dimension *rows = arrangement->rows;
    arrangement->rows = NULL;
    add_panels(arena, arrangement, rows);
}

size_t arrangement_panel(const Resolver *resolver, const Arrangement *arrangement, size_t panel,
                         const char **heading) {
    size_t start = 0;
    size_t within = arrangement->panel_count;
    StringList parts = {0};
    for (size_t i = 0; i < arrangement->panels.count; i++) {
        const Dimension *dimension = arrangement->panels.items[i];
        within /= dimension->labels.count;
        size_t index = panel / within % dimension->labels.count;
        start += index * dimension->stride;
        LIST_PUSH(resolver->arena, parts,
                  dimension->settings.count ? dimension->settings.items[index]
                                            : dimension_key(dimension, index));
    }
    *heading =
        marked_capital(resolver, marked_join(resolver, parts, NO_BREAK_SPACE MIDDLE_DOT " "));
    return start;
}
