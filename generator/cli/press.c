#include "generator/cli/press.h"

#include "generator/cli/jobs.h"
#include "generator/cli/paths.h"
#include "generator/render/pdf.h"
#include "rules/base/text.h"
#include "rules/odds/example.h"
#include "rules/odds/odds.h"

/* One document; or, with no print, the checking of rules. */
typedef struct {
    const Edition *edition;
    Print *print;
    Diagnostics diagnostics; /* its arena is the task's own, and keeps the PDF too */
} Task;

typedef struct {
    LIST(Task) tasks;
    bool proof_only;
} Work;

static void ignore_page(void *device, const Page *page) {
    (void)device;
    (void)page;
}

static void make_print(Arena *arena, Task *task, bool proof_only) {
    Publication publication = {.arena = arena, .take_page = ignore_page};
    if (!proof_only) {
        pdf_begin(&publication);
    }
    publish_document(task->edition->kit, &task->print->document, &publication, &task->diagnostics);
    task->print->pages = publication.page_count;
    if (!proof_only && task->diagnostics.errors == 0) {
        task->print->pdf.arena = task->diagnostics.arena;
        pdf_finish(&publication, &task->print->pdf, &task->diagnostics);
    }
}

static bool prints_rule(const Edition *edition, const Rule *rule) {
    for (size_t i = 0; i < edition->prints.count; i++) {
        if (document_prints_rule(edition->kit, &edition->prints.items[i].document, rule->node)) {
            return true;
        }
    }
    return false;
}

static void check_rules(Arena *arena, Task *task) {
    const Edition *edition = task->edition;
    const Scenario *scenario = edition->kit->scenario;
    Solver *solver = solver_new(arena, &scenario->limits);
    solver_share(solver, edition->kit->costly_odds);
    if (edition->whole) {
        solver_check_scenario(solver, scenario, &task->diagnostics);
    }
    for (size_t i = 0; i < scenario->rules.count; i++) {
        const Rule *rule = scenario->rules.items[i];
        if (edition->whole) {
            examples_check(rule, &task->diagnostics);
        } else if (prints_rule(edition, rule)) {
            solver_check_rule(solver, rule, &task->diagnostics);
            examples_check(rule, &task->diagnostics);
        }
    }
}

static void run_task(void *context, size_t index) {
    const Work *work = context;
    Task *task = &work->tasks.items[index];
    /* Messages may point into a source that was made on the way, so the arena outlives any. */
    Arena *arena = arena_child(task->diagnostics.arena);
    if (task->print) {
        make_print(arena, task, work->proof_only);
    } else {
        check_rules(arena, task);
    }
    if (task->diagnostics.list.count == 0) {
        arena_clear(arena);
    }
}

/* Whether --only asks for the document, as it does for all when it is not given. */
static bool is_wanted(const Invocation *invocation, const Document *document, const char *only) {
    const StringList names = text_split(invocation->arena, only);
    for (size_t i = 0; i < names.count; i++) {
        if (document_matches(document, names.items[i])) {
            return true;
        }
    }
    return names.count == 0;
}

/* With several files, it is enough that one of them has a document of that name. */
static void require_document(Invocation *invocation, const Edition *editions, const char *name) {
    Buffer names = {.arena = invocation->arena};
    for (size_t i = 0; i < invocation->operands.count; i++) {
        for (size_t j = 0; j < editions[i].offered.count; j++) {
            const Document *document = &editions[i].offered.items[j];
            if (document_matches(document, name)) {
                return;
            }
            if (i == 0) {
                buffer_printf(&names, "%s%s", j > 0 ? ", " : "", document->name);
            }
        }
    }
    report_error(&invocation->diagnostics, span_of_file(invocation->arena, editions[0].path),
                 "this scenario has no document called '%s'", name);
    report_hint(&invocation->diagnostics, "it has %s", names.length ? names.bytes : "none at all");
}

static void choose_prints(Invocation *invocation, Edition *edition, const char *only) {
    Arena *arena = invocation->arena;
    edition->offered = publish_list(arena, edition->kit, &invocation->diagnostics);
    if (option_given(invocation, "pack") && edition->offered.count > 0) {
        LIST_PUSH(arena, edition->prints, (Print){publish_pack()});
        return;
    }
    for (size_t i = 0; i < edition->offered.count; i++) {
        if (is_wanted(invocation, &edition->offered.items[i], only)) {
            LIST_PUSH(arena, edition->prints, (Print){edition->offered.items[i]});
        }
    }
}

/* Every value of --only, as one list. */
static const char *only_names(const Invocation *invocation) {
    Buffer names = {.arena = invocation->arena};
    for (size_t i = 0; i < invocation->given.count; i++) {
        if (text_equal(invocation->given.items[i].option->name, "only")) {
            buffer_printf(&names, "%s ", invocation->given.items[i].value);
        }
    }
    return buffer_text(&names);
}

static void add_task(Arena *arena, Work *work, const Edition *edition, Print *print) {
    LIST_PUSH(arena, work->tasks, (Task){edition, print, {.arena = arena_child(arena)}});
}

Status press_run(Invocation *invocation, Press *press) {
    Arena *arena = invocation->arena;
    PrintOptions options;
    size_t threads = 1;
    if (!load_print_options(invocation, &options) || !jobs_wanted(invocation, &threads)) {
        return STATUS_USAGE;
    }
    const char *only = only_names(invocation);
    Work work = {.proof_only = press->proof_only};
    press->editions = ARENA_ARRAY(arena, Edition, invocation->operands.count);
    for (size_t i = 0; i < invocation->operands.count; i++) {
        Edition *edition = &press->editions[i];
        const size_t earlier_errors = invocation->diagnostics.errors;
        edition->path = invocation->operands.items[i];
        edition->kit = load_kit(invocation, edition->path, &options, &press->files);
        edition->whole = !*only && options.cards.names.count == 0;
        if (edition->kit && invocation->diagnostics.errors == earlier_errors) {
            choose_prints(invocation, edition, only);
        }
        if (edition->kit) {
            add_task(arena, &work, edition, NULL);
        }
        for (size_t print = 0; print < edition->prints.count; print++) {
            add_task(arena, &work, edition, &edition->prints.items[print]);
        }
    }
    const StringList names = text_split(arena, invocation->diagnostics.errors == 0 ? only : "");
    for (size_t i = 0; i < names.count; i++) {
        require_document(invocation, press->editions, names.items[i]);
    }
    jobs_run(press->proof_only ? "Checking" : "Building", work.tasks.count, threads, run_task,
             &work);
    for (size_t i = 0; i < work.tasks.count; i++) {
        diagnostics_merge(&invocation->diagnostics, &work.tasks.items[i].diagnostics);
    }
    return STATUS_SUCCESS;
}
