/* With one thread nothing can watch the work, so the work itself tells the page. */
#include "generator/cli/progress.h"
#include "generator/web/wasm/page_calls.h"

/* Each of a few steps is told, since the next may be long. */
enum {
    FEW_STEPS = 1000,
    MILLISECONDS_BETWEEN = 100
};

struct Progress {
    const char *doing;
    size_t done;
    size_t steps;
    double told;
};

static void tell_page(Progress *progress) {
    progress->told = page_milliseconds();
    page_progress(progress->doing, progress->done, progress->steps);
}

Progress *progress_start(Arena *arena, const char *doing, size_t steps) {
    Progress *progress = ARENA_NEW(arena, Progress);
    *progress = (Progress){.doing = doing, .steps = steps};
    tell_page(progress);
    return progress;
}

void progress_step(Progress *progress) {
    progress->done++;
    if (progress->steps < FEW_STEPS ||
        page_milliseconds() - progress->told >= MILLISECONDS_BETWEEN) {
        tell_page(progress);
    }
}

void progress_stop(Progress *progress) {
    (void)progress;
}
