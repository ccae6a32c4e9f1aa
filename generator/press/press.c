#include "generator/press/press.h"

#include "generator/press/document_pages.h"
#include "generator/render/pdf.h"
#include "generator/resolve/odds/odds_budget.h"
#include "generator/resolve/symbols.h"
#include "rules/check/check.h"
#include "rules/odds/example.h"
#include "rules/odds/odds.h"

/* The limit on seconds, as counted work, is a reader's budget for odds; the roles split one between
 * them. Documents are first made side by side, each on trial with a small share. Those that need
 * more are made again, one by one and in order, from what their reader has left; so no count
 * depends on threads, or on what is secret from that reader. */
enum {
    GLANCE_PART = 16, /* of the limit, for the search for faults */
    EXAMPLES_PART = 4,
    TRIAL_PART = 16, /* of a budget, for one document */
    ALL_TRIALS_PART = 4
};

/* One document; or, with no file, the checking of rules. */
typedef struct {
    const PressResult *result;
    PressFile *file;
    Diagnostics diagnostics; /* its arena is the task's own, and keeps the PDF too */
    OddsBudget *budgets;     /* one for each reader, since the pack has several */
} Task;

typedef struct {
    Arena *arena;
    const PressOptions *options;
    Diagnostics *diagnostics;
    LIST(Task) tasks;
} Work;

typedef struct {
    PressInput input;
    ReadOptions options;
} SourceToRead;

static ReadResult read_input(Arena *arena, const SourceToRead *reading, Diagnostics *diagnostics) {
    const PressInput input = reading->input;
    return input.contents.bytes
               ? read_scenario_bytes(arena, input.path, input.contents.bytes, input.contents.length,
                                     &reading->options, diagnostics)
               : read_scenario(arena, input.path, &reading->options, diagnostics);
}

static Node *read_for(const void *source, Arena *arena, bool (*sees)(const void *, const Node *),
                      const void *reader) {
    SourceToRead again = *(const SourceToRead *)source;
    again.options.sees = sees;
    again.options.reader = reader;
    return read_input(arena, &again, &(Diagnostics){.arena = arena}).root;
}

PressResult press_read(Arena *arena, PressInput input, const PressOptions *options,
                       Diagnostics *diagnostics) {
    SourceToRead *source =
        arena_copy(arena, &(SourceToRead){input, options->reading}, sizeof *source);
    ReadOptions *reading = &source->options;
    reading->limits.host = reading->host;
    reading->is_symbol = press_has_symbol;
    const ReadResult read = read_input(arena, source, diagnostics);
    if (!read.root) {
        return (PressResult){NULL, read.files};
    }
    Kit given = {.root = read.root,
                 .limits = reading->limits,
                 .host = reading->host,
                 .name = path_stem(arena, input.path),
                 .options = options->print,
                 .read_for = read_for,
                 .source = source};
    given.scenario = check_scenario(arena, read.root, &reading->limits, diagnostics);
    for (size_t i = 0; i < given.scenario->rules.count; i++) {
        check_plain_sums(arena, given.scenario->rules.items[i], diagnostics);
    }
    given.forces = forces_read(arena, read.root, &reading->limits, diagnostics);
    const Kit *kit = kit_new(arena, given, diagnostics);
    kit_check(arena, kit, diagnostics);
    return (PressResult){kit, read.files};
}

static void ignore_page(void *device, const Page *page) {
    (void)device;
    (void)page;
}

static size_t budget_count(const PressResult *result) {
    return FIRST_ROLE_BUDGET + result->kit->roles.count;
}

static bool failed_trial(const Task *task) {
    bool failed = false;
    for (size_t i = 0; i < budget_count(task->result); i++) {
        failed |= !task->budgets[i].store && task->budgets[i].ran_out;
    }
    return failed;
}

static void make_file(Arena *arena, Task *task, bool proof_only) {
    Publication publication = {.arena = arena, .take_page = ignore_page};
    if (!proof_only) {
        pdf_begin(&publication);
    }
    Kit *kit = arena_copy(arena, task->result->kit, sizeof *kit);
    kit->budgets = task->budgets;
    press_document(kit, &task->file->document, &publication, &task->diagnostics);
    task->file->pages = publication.page_count;
    if (!proof_only && task->diagnostics.errors == 0 && !failed_trial(task) &&
        !host_is_cancelled(task->result->kit->host)) {
        task->file->contents.arena = task->diagnostics.arena;
        pdf_finish(&publication, &task->file->contents, &task->diagnostics);
    }
}

static bool prints_rule(const PressResult *result, const Rule *rule) {
    for (size_t i = 0; i < result->files.count; i++) {
        if (document_prints_rule(result->kit, &result->files.items[i].document, rule->node)) {
            return true;
        }
    }
    return false;
}

static void check_rules(Arena *arena, Task *task) {
    const Scenario *scenario = task->result->kit->scenario;
    Solver *solver = solver_new(arena, &scenario->limits);
    solver_share(solver, task->result->kit->costly_odds);
    solver_check_scenario(solver, scenario, &task->diagnostics);
    for (size_t i = 0; i < scenario->rules.count; i++) {
        examples_check(scenario->rules.items[i], &task->diagnostics);
    }
}

/* A build checks examples, and looks only briefly for faults in the rules that it prints. */
static void glance_at_rules(Arena *arena, Task *task) {
    const PressResult *result = task->result;
    const Scenario *scenario = result->kit->scenario;
    uint64_t for_examples = work_in_limit(&scenario->limits) / EXAMPLES_PART;
    bool *printed = ARENA_ARRAY(arena, bool, scenario->rules.count);
    for (size_t i = 0; i < scenario->rules.count; i++) {
        /* After an error nothing is printed, but all the faults are wanted at once. */
        printed[i] = prints_rule(result, scenario->rules.items[i]) ||
                     (result->whole && result->files.count == 0);
        if (printed[i] || result->whole) {
            examples_check_within(scenario->rules.items[i], &for_examples, &task->diagnostics);
        }
    }
    Solver *solver = solver_new(arena, &scenario->limits);
    solver_glance(solver, scenario, printed, work_in_limit(&scenario->limits) / GLANCE_PART,
                  &task->diagnostics);
}

static void run_task(void *context, size_t index) {
    const Work *work = context;
    Task *task = &work->tasks.items[index];
    if (host_is_cancelled(work->options->reading.host)) {
        return;
    }
    /* Messages may point into a source that was made on the way, so the arena outlives any. */
    Arena *arena = arena_child(task->diagnostics.arena);
    if (task->file) {
        make_file(arena, task, work->options->proof_only);
    } else if (work->options->proof_only && task->result->whole) {
        check_rules(arena, task);
    } else {
        glance_at_rules(arena, task);
    }
    if (task->diagnostics.list.count == 0) {
        arena_clear(arena);
    }
}

static bool is_wanted(const Document *document, StringList only) {
    for (size_t i = 0; i < only.count; i++) {
        if (document_matches(document, only.items[i])) {
            return true;
        }
    }
    return only.count == 0;
}

/* With several scenarios, it is enough that one of them has a document of that name. */
static void require_document(const Work *work, const PressResult *results, size_t count,
                             const char *name) {
    Buffer names = {.arena = work->arena};
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < results[i].offered.count; j++) {
            const Document *document = &results[i].offered.items[j];
            if (document_matches(document, name)) {
                return;
            }
            if (i == 0) {
                buffer_printf(&names, "%s%s", j > 0 ? ", " : "", document->name);
            }
        }
    }
    report_error(work->diagnostics, span_of_file(work->arena, results[0].sources.items[0]),
                 "this scenario has no document called '%s'", name);
    report_hint(work->diagnostics, "it has %s", names.length ? names.bytes : "none at all");
}

/* A reprint has a name of its own, so that it does not take the place of the whole set. */
static void add_file(const Work *work, PressResult *result, Document document) {
    const char *ending = work->options->print.cards.names.count > 0 ? "-reprint.pdf" : ".pdf";
    LIST_PUSH(work->arena, result->files,
              (PressFile){arena_printf(work->arena, "%s%s", document.name, ending), document});
}

static void choose_files(const Work *work, PressResult *result) {
    result->offered = documents_list(work->arena, result->kit, work->diagnostics);
    if (work->options->pack && result->offered.count > 0) {
        add_file(work, result, document_pack());
        return;
    }
    for (size_t i = 0; i < result->offered.count; i++) {
        if (is_wanted(&result->offered.items[i], work->options->only)) {
            add_file(work, result, result->offered.items[i]);
        }
    }
}

static uint64_t whole_budget(const Kit *kit, size_t reader) {
    return work_in_limit(&kit->limits) / (reader < FIRST_ROLE_BUDGET ? 1 : kit->roles.count);
}

static bool serves(const PressResult *result, const PressFile *file, size_t reader) {
    return file && (file->document.kind == DOCUMENT_PACK ||
                    budget_index(result->kit, file->document.audience) == reader);
}

static uint64_t trial_share(const PressResult *result, size_t reader) {
    size_t parts = 0;
    for (size_t i = 0; i < result->files.count; i++) {
        parts += serves(result, &result->files.items[i], reader) ? ALL_TRIALS_PART : 0;
    }
    return whole_budget(result->kit, reader) / (parts > TRIAL_PART ? parts : TRIAL_PART);
}

static void add_task(Work *work, const PressResult *result, PressFile *file) {
    OddsBudget *budgets = ARENA_ARRAY(work->arena, OddsBudget, budget_count(result));
    for (size_t i = 0; i < budget_count(result); i++) {
        budgets[i].left = serves(result, file, i) ? trial_share(result, i) : 0;
    }
    LIST_PUSH(work->arena, work->tasks,
              (Task){result, file, {.arena = arena_child(work->arena)}, budgets});
}

static void plan_tasks(Work *work, PressInput input, PressResult *result) {
    const PressOptions *options = work->options;
    const size_t earlier_errors = work->diagnostics->errors;
    *result = press_read(work->arena, input, options, work->diagnostics);
    result->whole = options->only.count == 0 && options->print.cards.names.count == 0;
    if (result->kit && work->diagnostics->errors == earlier_errors) {
        choose_files(work, result);
    }
    if (result->kit) {
        add_task(work, result, NULL);
    }
    for (size_t i = 0; i < result->files.count; i++) {
        add_task(work, result, &result->files.items[i]);
    }
}

/* What a reader has left after the trials, which are the tasks of one scenario's files. */
static OddsBudget budget_after(Arena *arena, const PressResult *result, const Task *trials,
                               size_t reader) {
    const uint64_t share = trial_share(result, reader);
    uint64_t left = whole_budget(result->kit, reader);
    for (size_t i = 0; i < result->files.count; i++) {
        left -= serves(result, trials[i].file, reader) ? share - trials[i].budgets[reader].left : 0;
    }
    return (OddsBudget){left, solver_store_new(arena)};
}

/* Of the scenario whose rules the task at `first` checks. Returns the next task after its files. */
static size_t remake_costly_files(Work *work, size_t first) {
    const PressResult *result = work->tasks.items[first].result;
    const size_t end = first + 1 + result->files.count;
    OddsBudget *budgets = NULL;
    for (size_t i = first + 1; i < end; i++) {
        Task *task = &work->tasks.items[i];
        if (!failed_trial(task)) {
            continue;
        }
        if (!budgets) {
            budgets = ARENA_ARRAY(work->arena, OddsBudget, budget_count(result));
            for (size_t k = 0; k < budget_count(result); k++) {
                budgets[k] = budget_after(work->arena, result, &work->tasks.items[first + 1], k);
            }
        }
        arena_clear(task->diagnostics.arena);
        task->diagnostics = (Diagnostics){.arena = task->diagnostics.arena};
        task->budgets = budgets;
        run_task(work, i);
    }
    return end;
}

static void run_tasks(Work *work) {
    const PressOptions *options = work->options;
    if (options->run_jobs) {
        options->run_jobs(options->proof_only ? "Checking" : "Building", work->tasks.count,
                          options->threads, run_task, work);
    }
    for (size_t i = 0; !options->run_jobs && i < work->tasks.count; i++) {
        run_task(work, i);
    }
    for (size_t i = 0; i < work->tasks.count;) {
        i = remake_costly_files(work, i);
    }
    if (host_is_cancelled(options->reading.host)) {
        report_error(work->diagnostics, (Span){0}, "the build was cancelled");
        return;
    }
    for (size_t i = 0; i < work->tasks.count; i++) {
        diagnostics_merge(work->diagnostics, &work->tasks.items[i].diagnostics);
    }
}

PressResult *press_build(Arena *arena, const PressInput *inputs, size_t count,
                         const PressOptions *options, Diagnostics *diagnostics) {
    Work work = {arena, options, diagnostics};
    PressResult *results = ARENA_ARRAY(arena, PressResult, count);
    const size_t earlier_errors = diagnostics->errors;
    for (size_t i = 0; i < count; i++) {
        plan_tasks(&work, inputs[i], &results[i]);
    }
    const bool sound = count > 0 && diagnostics->errors == earlier_errors;
    for (size_t i = 0; sound && i < options->only.count; i++) {
        require_document(&work, results, count, options->only.items[i]);
    }
    run_tasks(&work);
    for (size_t i = 0; i < count && diagnostics->errors > earlier_errors; i++) {
        results[i].files.count = 0;
    }
    return results;
}

bool press_has_symbol(const char *name) {
    return symbol_find(name) != NULL;
}
