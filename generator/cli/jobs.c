#include "generator/cli/jobs.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "generator/cli/progress.h"

enum {
    MOST_THREADS = 256,
    MOST_BY_DEFAULT = 8,
    STACK_BYTES = 8 << 20 /* what the first thread has on Linux; macOS gives others far less */
};

const OptionSpec job_options[] = {
    {"jobs", "N", "Work on N threads (default: one a core). The result is the same.", 'j'}, {0}};

typedef struct {
    void (*work)(void *context, size_t index);
    void *context;
    size_t count;
    atomic_size_t next;
    Progress *progress;
} Queue;

bool jobs_wanted(const Invocation *invocation, size_t *threads) {
    int64_t wanted = sysconf(_SC_NPROCESSORS_ONLN);
    wanted = wanted > MOST_BY_DEFAULT ? MOST_BY_DEFAULT : wanted;
    const bool valid = option_integer(invocation, "jobs", 1, MOST_THREADS, &wanted);
    *threads = wanted < 1 ? 1 : (size_t)wanted;
    return valid;
}

static void *work_through(void *context) {
    Queue *queue = context;
    for (size_t index = 0; (index = atomic_fetch_add(&queue->next, 1)) < queue->count;) {
        queue->work(queue->context, index);
        progress_step(queue->progress);
    }
    return NULL;
}

void jobs_run(const char *doing, size_t count, size_t threads,
              void (*work)(void *context, size_t index), void *context) {
    Arena *arena = arena_new();
    Queue queue = {work, context, count, .progress = progress_start(arena, doing, count)};
    pthread_t *others = ARENA_ARRAY(arena, pthread_t, threads);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    /* This thread works too, so one that cannot start only makes the work slower. */
    size_t started = 0;
    while (started + 1 < threads && started + 1 < count &&
           pthread_create(&others[started], &attributes, work_through, &queue) == 0) {
        started++;
    }
    work_through(&queue);
    while (started > 0) {
        pthread_join(others[--started], NULL);
    }
    pthread_attr_destroy(&attributes);
    arena_free(arena);
}
