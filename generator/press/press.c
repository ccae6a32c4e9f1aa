#include "generator/press/press.h"

#include <string.h>

#include "generator/press/document_pages.h"
#include "generator/press/printers_files.h"
#include "generator/render/pdf.h"
#include "generator/resolve/books/book.h"
#include "generator/resolve/odds/odds_budget.h"
#include "rules/odds/example.h"
#include "rules/odds/odds.h"

/* The limit on seconds, as counted work, is a reader's budget for odds; the roles split one between
 * them. What a reader's documents print is what they can afford one by one and in order, so it
 * depends neither on threads nor on what is secret from that reader. As a short cut they are first
 * made side by side, on trial, with so little that if all pass they can surely afford it. */
enum {
    GLANCE_PART = 16, /* of the limit, for the search for faults */
    EXAMPLES_PART = 4,
    TRIAL_PART = 8 /* of a budget */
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
    const Document *chosen; /* by the device */
} Work;

static void ignore_page(void *device, const Page *page) {
    (void)device;
    (void)page;
}

static size_t budget_count(const PressResult *result) {
    return FIRST_ROLE_BUDGET + result->kit->roles.count;
}

static OddsBudget *budgets_new(Arena *arena, const PressResult *result, bool on_trial) {
    OddsBudget *budgets = ARENA_ARRAY(arena, OddsBudget, budget_count(result));
    const Kit *kit = result->kit;
    for (size_t i = 0; i < budget_count(result); i++) {
        const uint64_t whole =
            work_in_limit(&kit->limits) / (i < FIRST_ROLE_BUDGET ? 1 : kit->roles.count);
        budgets[i] = (OddsBudget){ARENA_NEW(arena, _Atomic int64_t),
                                  on_trial ? NULL : solver_store_new(arena)};
        *budgets[i].left = (int64_t)(whole / TRIAL_PART * (on_trial ? 1 : TRIAL_PART - 1));
    }
    return budgets;
}

/* A book is never on trial: each of its scenarios has a whole budget of its own. */
static const Book *book_with_budgets(Arena *arena, const PressResult *result) {
    Book *book = ARENA_NEW(arena, Book);
    for (size_t i = 0; i <= result->scenarios.count; i++) {
        const PressResult *part = i > 0 ? &result->scenarios.items[i - 1] : result;
        Kit *kit = arena_copy(arena, part->kit, sizeof *kit);
        kit->budgets = budgets_new(arena, part, false);
        if (i == 0) {
            book->kit = kit;
        } else {
            LIST_PUSH(arena, book->scenarios,
                      (BookScenario){result->kit->book->scenarios.items[i - 1].node, kit});
        }
    }
    return book;
}

static bool failed_trial(const Task *task) {
    bool failed = false;
    for (size_t i = 0; i < budget_count(task->result); i++) {
        failed |= task->budgets[i].ran_out;
    }
    return failed;
}

static bool is_worth_writing(const Task *task) {
    return task->diagnostics.errors == 0 && !failed_trial(task) &&
           !host_is_cancelled(task->result->kit->host);
}

static void make_file(Arena *arena, Task *task, const PressOptions *options) {
    const bool writes = !options->proof_only && !options->device;
    Publication publication = {
        .arena = arena, .inks = &options->printing.inks, .take_page = ignore_page};
    Kit *kit = arena_copy(arena, task->result->kit, sizeof *kit);
    kit->budgets = task->budgets;
    kit->book = task->file->document.is_book ? book_with_budgets(arena, task->result) : kit->book;
    if (options->printing.for_press && writes) {
        PrintersFile *file =
            printers_file_lay_out(arena, kit, &options->printing, task->file, &task->diagnostics);
        if (is_worth_writing(task)) {
            printers_file_finish(file);
        }
        return;
    }
    if (writes) {
        pdf_begin(&publication);
    } else if (options->device) {
        options->device->begin(options->device->context, &publication);
    }
    press_document(kit, &task->file->document, &publication, &task->diagnostics);
    task->file->pages = publication.page_count;
    if (writes && is_worth_writing(task)) {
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
    solver_share(solver, result->kit->costly_odds);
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
        make_file(arena, task, work->options);
    } else if (work->options->proof_only && task->result->whole) {
        check_rules(arena, task);
    } else {
        glance_at_rules(arena, task);
    }
    if (task->diagnostics.list.count == 0) {
        arena_clear(arena);
    }
}

static bool is_wanted(const Work *work, const Document *document) {
    if (work->options->device) {
        return document == work->chosen;
    }
    const StringList only = work->options->only;
    for (size_t i = 0; i < only.count; i++) {
        if (document_matches(document, only.items[i])) {
            return true;
        }
    }
    return only.count == 0;
}

/* With several scenarios, it is enough that one of them has a document of that name. */
static bool any_offers(const PressResult *results, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < results[i].offered.count; j++) {
            if (document_matches(&results[i].offered.items[j], name)) {
                return true;
            }
        }
        if (any_offers(results[i].scenarios.items, results[i].scenarios.count, name)) {
            return true;
        }
    }
    return false;
}

static void require_document(const Work *work, const PressResult *results, size_t count,
                             const char *name) {
    if (any_offers(results, count, name)) {
        return;
    }
    Buffer names = {.arena = work->arena};
    for (size_t i = 0; i < results->offered.count; i++) {
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", results->offered.items[i].name);
    }
    report_error(work->diagnostics, span_of_file(work->arena, results[0].sources.items[0]),
                 "this scenario has no document called '%s'", name);
    const char *cover =
        strstr(text_fold(work->arena, name), "cover")
            ? "; with --pdf x-1a, a book or booklet comes with its cover as a file of its own"
            : "";
    report_hint(work->diagnostics, "it has %s%s", names.length ? names.bytes : "none at all",
                cover);
}

/* A reprint has a name of its own, so that it does not take the place of the whole set. */
static void add_file(const Work *work, PressResult *result, Document document) {
    const char *ending = work->options->print.cards.names.count > 0 ? "-reprint.pdf" : ".pdf";
    LIST_PUSH(work->arena, result->files,
              (PressFile){arena_printf(work->arena, "%s%s", document.name, ending), document});
}

static void choose_files(const Work *work, PressResult *result) {
    const bool is_book = node_is(result->kit->root, "book");
    if (is_book && (work->options->pack || work->options->print.cards.names.count > 0)) {
        return;
    }
    if (work->options->pack && result->offered.count > 0) {
        add_file(work, result, document_pack());
        return;
    }
    for (size_t i = 0; i < result->offered.count; i++) {
        if (is_wanted(work, &result->offered.items[i])) {
            add_file(work, result, result->offered.items[i]);
        }
    }
}

static void add_tasks(Work *work, const PressResult *result) {
    const OddsBudget *trial = budgets_new(work->arena, result, true);
    for (size_t i = 0; i <= result->files.count; i++) {
        LIST_PUSH(work->arena, work->tasks,
                  (Task){result,
                         i > 0 ? &result->files.items[i - 1] : NULL,
                         {.arena = arena_child(work->arena)},
                         arena_copy(work->arena, trial, budget_count(result) * sizeof *trial)});
    }
}

static void plan_tasks(Work *work, PressResult *result, bool sound) {
    const PressOptions *options = work->options;
    result->whole =
        !options->device && options->only.count == 0 && options->print.cards.names.count == 0;
    if (result->kit && sound) {
        choose_files(work, result);
    }
    if (result->kit) {
        add_tasks(work, result);
    }
    for (size_t i = 0; i < result->scenarios.count; i++) {
        plan_tasks(work, &result->scenarios.items[i], sound);
    }
}

static void withdraw_files(PressResult *results, size_t count) {
    for (size_t i = 0; i < count; i++) {
        results[i].files.count = 0;
        withdraw_files(results[i].scenarios.items, results[i].scenarios.count);
    }
}

/* Of the scenario whose rules the task at `first` checks. Returns the next task after its files. */
static size_t remake_costly_files(Work *work, size_t first) {
    const PressResult *result = work->tasks.items[first].result;
    const size_t end = first + 1 + result->files.count;
    OddsBudget *budgets = NULL;
    bool *failed = ARENA_ARRAY(work->arena, bool, budget_count(result));
    for (size_t k = 0; k < budget_count(result); k++) {
        for (size_t i = first + 1; i < end; i++) {
            failed[k] |= work->tasks.items[i].budgets[k].ran_out;
        }
    }
    for (size_t i = first + 1; i < end; i++) {
        Task *task = &work->tasks.items[i];
        bool again = false;
        for (size_t k = 0; k < budget_count(result); k++) {
            again |= failed[k] && task->budgets[k].asked;
        }
        if (again) {
            arena_clear(task->diagnostics.arena);
            task->diagnostics = (Diagnostics){.arena = task->diagnostics.arena};
            task->file->contents = (Buffer){0};
            task->budgets = budgets = budgets ? budgets : budgets_new(work->arena, result, false);
            run_task(work, i);
        }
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

void press_offer(Arena *arena, PressResult *result, Diagnostics *diagnostics) {
    if (result->kit) {
        result->offered = documents_list(arena, result->kit, diagnostics);
    }
    for (size_t i = 0; i < result->scenarios.count; i++) {
        press_offer(arena, &result->scenarios.items[i], diagnostics);
    }
}

PressResult *press_build(Arena *arena, const PressInput *inputs, size_t count,
                         const PressOptions *options, Diagnostics *diagnostics) {
    Work work = {arena, options, diagnostics};
    PressResult *results = ARENA_ARRAY(arena, PressResult, count);
    const size_t earlier_errors = diagnostics->errors;
    for (size_t i = 0; i < count; i++) {
        const size_t errors = diagnostics->errors;
        results[i] = press_read(arena, inputs[i], options, diagnostics);
        const bool was_read = diagnostics->errors == errors;
        if (was_read) {
            press_offer(arena, &results[i], diagnostics);
        }
        if (options->device) {
            work.chosen = options->device->choose(options->device->context, &results[i]);
        }
        plan_tasks(&work, &results[i], was_read);
    }
    const bool sound = count > 0 && diagnostics->errors == earlier_errors;
    for (size_t i = 0; sound && !options->device && i < options->only.count; i++) {
        require_document(&work, results, count, options->only.items[i]);
    }
    run_tasks(&work);
    printers_list_covers(arena, results, count);
    withdraw_files(results, diagnostics->errors > earlier_errors ? count : 0);
    return results;
}
