/* `odds --find`: the value of an input, or of a <value>, that comes nearest to a chance or a mean.
 * Every candidate is tried, since odds need not rise or fall with it. */
#include <inttypes.h>
#include <string.h>

#include "generator/cli/chosen_figure.h"
#include "generator/cli/json.h"
#include "generator/cli/load.h"
#include "generator/cli/odds_views.h"
#include "generator/cli/terminal.h"
#include "generator/cli/versus.h"
#include "rules/base/text.h"
#include "rules/model/listing.h"

enum {
    MOST_CANDIDATES = 500,
    LEAST_REACH = 12 /* a <value> is tried from 0 to this, or to twice itself */
};

typedef struct {
    const char *text;
    bool is_number;
    const Fraction *number, *distance; /* NULL if there is none yet */
} Trial;

/* The search for one combination of the other inputs. */
typedef struct {
    const Question *question;
    const Value *inputs;
    Trial best, next;
} Finding;

typedef struct {
    Invocation *invocation;
    const Question *question;
    const char *name, *near;
    const Fraction *target;
    ChosenFigure figure;
    bool *others; /* for each input: it is not the one sought */
    size_t sought;
    Hash by_inputs;
    LIST(Finding *) findings;
    const char *remark;
} Search;

/* "60%", "3.5", "3,5" or "2/3". */
static const Fraction *read_target(Arena *arena, const char *text, bool *percent) {
    const size_t length = strcspn(text, "%");
    *percent = text[length] != '\0';
    const char *number = text_squeeze(arena, arena_copy(arena, text, length));
    const size_t whole = strcspn(number, ".,");
    const char *decimals = number + whole + (number[whole] != '\0');
    const Fraction *target = fraction_parse(
        arena, number[whole] ? arena_printf(arena, "%.*s%s/1%.*d", (int)whole, number, decimals,
                                            (int)strlen(decimals), 0)
                             : number);
    if (!target || (*percent && !text_is_blank(text + length + 1))) {
        return NULL;
    }
    return *percent ? fraction_divide(arena, target, fraction_new(arena, 100, 1)) : target;
}

/* With no figure named, a percentage is the chance of the first outcome, or else of at least 1. */
static ChosenFigure usual_figure(Arena *arena, const Question *question, bool percent) {
    static const Bound some = {"at_least", "at least 1", 1, odds_at_least};
    const Rule *rule = question->rule;
    if (rule->outcomes.count > 0 && !rule->of) {
        return figure_of_result(arena, rule, rule->outcomes.items[0].word);
    }
    return percent ? (ChosenFigure){some.name, &some} : figure_of_mean(arena, question);
}

static Status read_aim(Search *search) {
    Invocation *invocation = search->invocation;
    Arena *arena = invocation->arena;
    bool percent = false;
    ChosenFigures figures = {0};
    search->near = option_value(invocation, "near", "");
    search->target = read_target(arena, search->near, &percent);
    if (!search->target) {
        return usage_error(invocation,
                           "--find needs --near, with a chance such as 60%% or a mean such as 3.5");
    }
    if (!figures_read(invocation, search->question, &figures)) {
        return STATUS_FAULT;
    }
    if (figures.count > 1) {
        return usage_error(
            invocation,
            "--find aims at one number: give one --result, --at-least, --at-most or --mean");
    }
    search->figure =
        figures.count > 0 ? figures.items[0] : usual_figure(arena, search->question, percent);
    if (figure_is_chance(&search->figure) && (fraction_compare_to(search->target, 0, 1) < 0 ||
                                              fraction_compare_to(search->target, 1, 1) > 0)) {
        return usage_error(invocation, "%s is from 0%% to 100%%, so cannot be near %s",
                           figure_phrase(arena, &search->figure), search->near);
    }
    return STATUS_SUCCESS;
}

static void enter(Search *search, const Question *question, const Value *inputs, Trial trial) {
    Arena *arena = search->invocation->arena;
    void **slot = hash_slot_string(&search->by_inputs,
                                   question_inputs(arena, question, inputs, search->others));
    if (!*slot) {
        Finding *fresh = ARENA_NEW(arena, Finding);
        *fresh = (Finding){
            question, arena_copy(arena, inputs, question->rule->inputs.count * sizeof *inputs)};
        LIST_PUSH(arena, search->findings, fresh);
        *slot = fresh;
    }
    Finding *finding = *slot;
    const bool below = fraction_order(trial.number, search->target) < 0;
    trial.distance = fraction_subtract(arena, below ? search->target : trial.number,
                                       below ? trial.number : search->target);
    if (!finding->best.number || fraction_compare(trial.distance, finding->best.distance) < 0) {
        finding->next = finding->best;
        finding->best = trial;
    } else if (!finding->next.number ||
               fraction_compare(trial.distance, finding->next.distance) < 0) {
        finding->next = trial;
    }
}

/* `trial` names the value that the question was read with, or nothing if an input is sought. */
static bool try_all(Search *search, const Question *question, Trial trial,
                    Diagnostics *diagnostics) {
    Arena *arena = search->invocation->arena;
    Arena *lasting = arena_child(arena);
    Arena *scratch = arena_child(arena);
    Solver *solver = question_solver(lasting, question);
    const bool by_input = !trial.text;
    Combination at = selection_first(arena, &question->selection);
    for (; at.inputs; selection_next(&at)) {
        Answer answer = {at.inputs};
        if (!answer_find(solver, scratch, question, &answer, diagnostics)) {
            break;
        }
        if (answer.odds->count > 0 && !search->figure.rule &&
            value_is_word(answer.odds->chances[0].result)) {
            report_error(diagnostics, node_span(question->rule->node),
                         "this rule's results are words, so name one with --result");
            break;
        }
        if (by_input) {
            const Value value = at.inputs[search->sought];
            trial = (Trial){rule_value_text(arena, question->rule, value), !value_is_word(value)};
        }
        trial.number = figure_in(arena, &search->figure, question->rule, &answer);
        if (trial.number) {
            enter(search, question, at.inputs, trial);
        }
        arena_clear(scratch);
    }
    arena_clear(lasting);
    return !at.inputs;
}

/* "" after a fault. */
static const char *usual_candidates(const Search *search, const NamedValue *value, Span place) {
    Invocation *invocation = search->invocation;
    const int64_t now = value->cell.value.number;
    if (value->cell.kind != CELL_VALUE || value_is_word(value->cell.value) ||
        now >= MOST_CANDIDATES / 2 || now <= -MOST_CANDIDATES / 4) {
        report_error(&invocation->diagnostics, place, "say what to try for '%s', which is %s",
                     value->id, value->cell.text.string);
        report_hint(&invocation->diagnostics, "as in --find %s=300..400 or --find %s=d6,d8,2d6",
                    value->id, value->id);
        return "";
    }
    const int64_t twice = 2 * (now < 0 ? -now : now);
    const int64_t reach = twice > LEAST_REACH ? twice : LEAST_REACH;
    return arena_printf(invocation->arena, "%" PRId64 "..%" PRId64, now < 0 ? -reach : 0, reach);
}

static StringList read_candidates(Invocation *invocation, Text text) {
    Arena *arena = invocation->arena;
    const Listing listing = listing_read(arena, text);
    StringList candidates = {0};
    for (size_t i = 0; i < listing.count; i++) {
        const ListItem *item = &listing.items[i];
        int64_t first = 0;
        int64_t last = 0;
        if (!item->last.string) {
            LIST_PUSH(arena, candidates, item->first.string);
        } else if (listing_range(item, &first, &last, &invocation->diagnostics)) {
            for (uint64_t k = 0;
                 k <= (uint64_t)last - (uint64_t)first && candidates.count <= MOST_CANDIDATES;
                 k++) {
                LIST_PUSH(arena, candidates, arena_printf(arena, "%" PRId64, first + (int64_t)k));
            }
        }
    }
    if (candidates.count > MOST_CANDIDATES) {
        report_error(&invocation->diagnostics, text.span, "this is more than %d values to try",
                     MOST_CANDIDATES);
    }
    return candidates;
}

/* The file is read again with that value. False, with the reason in `faults`, if it then fails. */
static bool try_value(Search *search, const char *candidate, Diagnostics *faults) {
    Invocation again = *search->invocation;
    Arena *arena = again.arena;
    again.diagnostics = (Diagnostics){.arena = arena};
    const Text assignment =
        source_text(arena, "--find", arena_printf(arena, "%s=%s", search->name, candidate));
    const Scenario *scenario = load_variant(&again, again.operands.items[0], &assignment, 1);
    Question *question = ARENA_NEW(arena, Question);
    *question = *search->question;
    int64_t number = 0;
    const bool is_number = text_to_integer(candidate, &number);
    const Trial trial = {is_number ? arena_printf(arena, "%" PRId64, number) : candidate,
                         is_number};
    const bool tried = question_aim_rule(&again, question, scenario, question->name) &&
                       question_aim_inputs(&again, question, question_typed_inputs(&again)) &&
                       try_all(search, question, trial, &again.diagnostics);
    *faults = tried || faults->errors > 0 ? *faults : again.diagnostics;
    return tried;
}

static bool seek_value(Search *search, Text name, const char *listed) {
    Invocation *invocation = search->invocation;
    Arena *arena = invocation->arena;
    const NamedValue *value = scenario_find(search->question->rule->scenario, name.string)->value;
    search->name = value->id;
    listed = listed ? listed : usual_candidates(search, value, name.span);
    const StringList candidates =
        read_candidates(invocation, invocation_text(invocation, "--find", listed));
    Buffer failed = {.arena = arena};
    Diagnostics faults = {.arena = arena};
    for (size_t i = 0; i < candidates.count && invocation->diagnostics.errors == 0; i++) {
        if (!try_value(search, candidates.items[i], &faults)) {
            buffer_printf(&failed, "%s%s", failed.length > 0 ? ", " : "", candidates.items[i]);
        }
    }
    search->remark = arena_printf(arena, "tried %s=%s; it is now %s", value->id, listed,
                                  value->cell.text.string);
    if (search->findings.count == 0) {
        diagnostics_merge(&invocation->diagnostics, &faults);
    } else if (failed.length > 0) {
        report_warning(&invocation->diagnostics, node_span(value->node),
                       "the question has a fault, or is past a limit, where '%s' is %s", value->id,
                       buffer_text(&failed));
        report_hint(&invocation->diagnostics, "to see why, ask it with --set");
    }
    return invocation->diagnostics.errors == 0;
}

static bool seek_input(Search *search, const Input *input, const char *listed) {
    Invocation *invocation = search->invocation;
    Question *question = ARENA_NEW(invocation->arena, Question);
    *question = *search->question;
    search->name = input->id;
    search->sought = (size_t)(input - question->rule->inputs.items);
    search->others[search->sought] = false;
    return (!listed || question_aim_inputs(invocation, question,
                                           arena_printf(invocation->arena, "%s %s=%s",
                                                        question_typed_inputs(invocation),
                                                        input->id, listed))) &&
           try_all(search, question, (Trial){0}, &invocation->diagnostics);
}

static void report_unknown(const Search *search, Text name) {
    const Rule *rule = search->question->rule;
    Nearest nearest = {.typed = name.string};
    for (size_t i = 0; i < rule->inputs.count; i++) {
        nearest_offer(&nearest, rule->inputs.items[i].id);
    }
    for (size_t i = 0; i < rule->scenario->definitions.count; i++) {
        const Definition *definition = rule->scenario->definitions.items[i];
        if (definition->value) {
            nearest_offer(&nearest, definition->id);
        }
    }
    report_error(&search->invocation->diagnostics, name.span,
                 "'%s' is neither an input of '%s' nor a <value>", name.string, rule->id);
    report_spelling(&search->invocation->diagnostics, nearest.best);
}

static bool seek(Search *search) {
    Invocation *invocation = search->invocation;
    const Rule *rule = search->question->rule;
    const char *typed = option_value(invocation, "find", "");
    const size_t length = strcspn(typed, "=");
    const Text name = invocation_text(
        invocation, "--find",
        text_squeeze(invocation->arena, arena_copy(invocation->arena, typed, length)));
    const char *listed = typed[length] ? typed + length + 1 : NULL;
    const Input *input = input_named(rule, name.string);
    const Definition *definition = scenario_find(rule->scenario, name.string);
    if (input) {
        return seek_input(search, input, listed);
    }
    if (definition && definition->value) {
        return seek_value(search, name, listed);
    }
    report_unknown(search, name);
    return false;
}

static void add_json_trial(const Search *search, const char *key, const Trial *trial, Buffer *out) {
    buffer_printf(out, ",\"%s\":{\"value\":", key);
    (trial->is_number ? buffer_add_string : json_add_string)(out, trial->text);
    buffer_add_char(out, ',');
    figure_add_json(out->arena, &search->figure, trial->number, out);
    buffer_add_char(out, '}');
}

static void write_json(const Search *search, Buffer *out) {
    for (size_t i = 0; i < search->findings.count; i++) {
        const Finding *finding = search->findings.items[i];
        question_json_start(out->arena, finding->question, finding->inputs, search->others, out);
        buffer_add_string(out, ",\"find\":");
        json_add_string(out, search->name);
        buffer_add_string(out, ",\"shows\":");
        json_add_string(out, search->figure.name);
        buffer_add_char(out, ',');
        json_add_amount(out->arena, "near", search->target, out);
        add_json_trial(search, "best", &finding->best, out);
        if (finding->next.number) {
            add_json_trial(search, "next", &finding->next, out);
        }
        buffer_add_string(out, "}\n");
    }
}

static void write_table(const Search *search, Buffer *out) {
    Arena *arena = out->arena;
    const Question *question = search->question;
    const Format format = question->format;
    const size_t count = question->rule->inputs.count;
    bool *fixed = ARENA_ARRAY(arena, bool, count);
    bool *down = ARENA_ARRAY(arena, bool, count);
    for (size_t i = 0; i < count; i++) {
        fixed[i] = search->others[i] && question->selection.named[i] &&
                   question->selection.values[i].count == 1;
        down[i] = search->others[i] && (!fixed[i] || format == FORMAT_CSV);
    }
    Tabular table = {.arena = arena};
    const char *kind = figure_is_chance(&search->figure) ? "chance" : "mean";
    const char *const headings[] = {search->name, kind, "next best",
                                    arena_printf(arena, "its %s", kind)};
    question_input_columns(question, down, &table);
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        tabular_column(&table, headings[i], COLUMN_FIGURES);
    }
    bool bounded = false;
    for (size_t i = 0; i < search->findings.count; i++) {
        const Finding *finding = search->findings.items[i];
        question_input_cells(finding->question, finding->inputs, down, &table);
        tabular_cell(&table, finding->best.text);
        tabular_cell(&table, figure_cell(arena, &search->figure, finding->best.number, format));
        tabular_cell(&table, finding->next.number ? finding->next.text : "");
        tabular_cell(&table, figure_cell(arena, &search->figure, finding->next.number, format));
        bounded |= !fraction_is_exact(finding->best.number);
    }
    const Finding *first = search->findings.items[0];
    tabular_write_title(arena_printf(arena, "%s (%s nearest to %s)",
                                     question_heading(arena, question,
                                                      question_inputs(arena, first->question,
                                                                      first->inputs, fixed)),
                                     figure_phrase(arena, &search->figure), search->near),
                        format, out);
    tabular_write(&table, format, true, out);
    if (search->remark) {
        tabular_write_remark(search->remark, format, out);
    }
    if (bounded) {
        tabular_write_remark(BOUNDED_REMARK, format, out);
    }
}

Status search_write(Invocation *invocation, const Question *question) {
    Arena *arena = invocation->arena;
    const size_t count = question->rule->inputs.count;
    Search search = {invocation, question, .others = ARENA_ARRAY(arena, bool, count),
                     .by_inputs.arena = arena};
    for (size_t i = 0; i < count; i++) {
        search.others[i] = true;
    }
    const Status status = read_aim(&search);
    if (status != STATUS_SUCCESS || !seek(&search)) {
        return status;
    }
    if (search.findings.count == 0) {
        report_error(&invocation->diagnostics, node_span(question->rule->node),
                     "no value of '%s' gives %s", search.name,
                     figure_phrase(arena, &search.figure));
        return STATUS_FAULT;
    }
    Buffer out = {.arena = arena};
    (question->format == FORMAT_JSON ? write_json : write_table)(&search, &out);
    terminal_print(&out);
    return STATUS_SUCCESS;
}
