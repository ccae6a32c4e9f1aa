#include "generator/render/deflater.h"

#include <libdeflate.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    FASTEST = 1,
    STREAMS_BEFORE_A_THREAD = 64
};

struct Deflater {
    struct libdeflate_compressor *compressor;
    unsigned char *room; /* the input, and after it the output */
    size_t capacity, input_length, output_length, streams;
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

/* With room for the worst case, this neither fails nor allocates. */
static void compress_stream(Deflater *deflater) {
    const size_t length = deflater->input_length;
    deflater->output_length =
        libdeflate_zlib_compress(deflater->compressor, deflater->room, length,
                                 deflater->room + length, deflater->capacity - length);
}

static void *compress_until_closed(void *context) {
    Deflater *deflater = context;
    while (wait_until_busy_is(deflater, true)) {
        compress_stream(deflater);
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
    libdeflate_free_compressor(deflater->compressor);
    free(deflater->room);
}

Deflater *deflater_new(Arena *arena) {
    Deflater *deflater = ARENA_NEW(arena, Deflater);
    pthread_mutex_init(&deflater->lock, NULL);
    pthread_cond_init(&deflater->changed, NULL);
    arena_on_free(arena, release_deflater, deflater);
    deflater->compressor = libdeflate_alloc_compressor(FASTEST);
    if (!deflater->compressor) {
        memory_exhausted();
    }
    return deflater;
}

void deflater_start(Deflater *deflater, const void *bytes, size_t length) {
    const size_t most = libdeflate_zlib_compress_bound(deflater->compressor, length);
    if (length + most > deflater->capacity) {
        deflater->room = memory_resize(deflater->room, length + most, 1);
        deflater->capacity = length + most;
    }
    if (length > 0) {
        memcpy(deflater->room, bytes, length);
    }
    deflater->input_length = length;
    if (++deflater->streams == STREAMS_BEFORE_A_THREAD) {
        deflater->threaded =
            pthread_create(&deflater->thread, NULL, compress_until_closed, deflater) == 0;
    }
    if (deflater->threaded) {
        set_flag(deflater, &deflater->busy, true);
    } else {
        compress_stream(deflater);
    }
}

const unsigned char *deflater_finish(Deflater *deflater, size_t *length) {
    wait_until_busy_is(deflater, false);
    *length = deflater->output_length;
    return deflater->room + deflater->input_length;
}
