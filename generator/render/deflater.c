#include "generator/render/deflater.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum {
    STREAMS_BEFORE_A_THREAD = 64
};

struct Deflater {
    z_stream zlib;
    unsigned char *room; /* the input, and after it the output */
    size_t capacity, streams;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool threaded, busy, closing;
};

static void set_flag(Deflater *deflater, bool *flag, bool value) {
    pthread_mutex_lock(&deflater->lock);
    *flag = value;
    pthread_mutex_unlock(&deflater->lock);
    pthread_cond_broadcast(&deflater->changed);
}

/* False if it is closing instead. */
static bool wait_until_busy_is(Deflater *deflater, bool busy) {
    pthread_mutex_lock(&deflater->lock);
    while (deflater->busy != busy && !deflater->closing) {
        pthread_cond_wait(&deflater->changed, &deflater->lock);
    }
    const bool open = !deflater->closing;
    pthread_mutex_unlock(&deflater->lock);
    return open;
}

/* With room for the worst case, deflate neither fails nor allocates. */
static void *compress_until_closed(void *context) {
    Deflater *deflater = context;
    while (wait_until_busy_is(deflater, true)) {
        deflate(&deflater->zlib, Z_FINISH);
        set_flag(deflater, &deflater->busy, false);
    }
    return NULL;
}

static void release_deflater(void *thing) {
    Deflater *deflater = thing;
    if (deflater->threaded) {
        set_flag(deflater, &deflater->closing, true);
        pthread_join(deflater->thread, NULL);
    }
    pthread_cond_destroy(&deflater->changed);
    pthread_mutex_destroy(&deflater->lock);
    deflateEnd(&deflater->zlib);
    free(deflater->room);
}

Deflater *deflater_new(Arena *arena) {
    Deflater *deflater = ARENA_NEW(arena, Deflater);
    pthread_mutex_init(&deflater->lock, NULL);
    pthread_cond_init(&deflater->changed, NULL);
    arena_on_free(arena, release_deflater, deflater);
    if (deflateInit(&deflater->zlib, Z_BEST_SPEED) != Z_OK) {
        memory_exhausted();
    }
    return deflater;
}

void deflater_start(Deflater *deflater, const void *bytes, size_t length) {
    z_stream *zlib = &deflater->zlib;
    deflateReset(zlib);
    const size_t most = deflateBound(zlib, length);
    if (length + most > deflater->capacity) {
        deflater->room = memory_resize(deflater->room, length + most, 1);
        deflater->capacity = length + most;
    }
    if (length > 0) {
        memcpy(deflater->room, bytes, length);
    }
    zlib->next_in = deflater->room;
    zlib->avail_in = (uInt)length;
    zlib->next_out = deflater->room + length;
    zlib->avail_out = (uInt)most;
    if (++deflater->streams == STREAMS_BEFORE_A_THREAD) {
        deflater->threaded =
            pthread_create(&deflater->thread, NULL, compress_until_closed, deflater) == 0;
    }
    if (deflater->threaded) {
        set_flag(deflater, &deflater->busy, true);
    } else {
        deflate(zlib, Z_FINISH);
    }
}

const unsigned char *deflater_finish(Deflater *deflater, size_t *length) {
    wait_until_busy_is(deflater, false);
    *length = deflater->zlib.total_out;
    return deflater->zlib.next_out - *length;
}
