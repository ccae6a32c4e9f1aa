#include "generator/cli/progress.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

#include "generator/cli/terminal.h"

struct Progress {
    const char *doing;
    size_t steps;
    atomic_size_t done;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t stopping;
    bool running;
};

/* Waits half a second, and tells whether the work goes on. */
static bool wait_a_tick(Progress *progress) {
    const long second = 1000000000;
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += second / 2;
    until.tv_sec += until.tv_nsec / second;
    until.tv_nsec %= second;
    int timed_out = 0;
    while (progress->running && !timed_out) {
        timed_out = pthread_cond_timedwait(&progress->stopping, &progress->lock, &until);
    }
    return progress->running;
}

static void *show_progress(void *context) {
    Progress *progress = context;
    int width = 0;
    pthread_mutex_lock(&progress->lock);
    for (unsigned ticks = 1; wait_a_tick(progress); ticks++) {
        width = fprintf(stderr, "\r%s: %zu of %zu done, %u s", progress->doing,
                        atomic_load(&progress->done), progress->steps, ticks / 2);
    }
    pthread_mutex_unlock(&progress->lock);
    if (width > 0) {
        fprintf(stderr, "\r%*s\r", width, "");
    }
    return NULL;
}

static void release_progress(void *context) {
    Progress *progress = context;
    progress_stop(progress);
    pthread_cond_destroy(&progress->stopping);
    pthread_mutex_destroy(&progress->lock);
}

Progress *progress_start(Arena *arena, const char *doing, size_t steps) {
    if (!terminal_is_at(stderr)) {
        return NULL;
    }
    Progress *progress = ARENA_NEW(arena, Progress);
    progress->doing = doing;
    progress->steps = steps;
    pthread_mutex_init(&progress->lock, NULL);
    pthread_cond_init(&progress->stopping, NULL);
    arena_on_free(arena, release_progress, progress);
    pthread_mutex_lock(&progress->lock);
    progress->running = pthread_create(&progress->thread, NULL, show_progress, progress) == 0;
    pthread_mutex_unlock(&progress->lock);
    return progress;
}

void progress_step(Progress *progress) {
    if (progress) {
        atomic_fetch_add(&progress->done, 1);
    }
}

void progress_stop(Progress *progress) {
    if (progress && progress->running) {
        pthread_mutex_lock(&progress->lock);
        progress->running = false;
        pthread_cond_signal(&progress->stopping);
        pthread_mutex_unlock(&progress->lock);
        pthread_join(progress->thread, NULL);
    }
}
