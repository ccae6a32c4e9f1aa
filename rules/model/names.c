#include "rules/model/names.h"

#include "rules/base/text.h"

typedef struct {
    void *thing;
    bool several;
} Folded;

void names_add(Arena *arena, Names *names, const char *name, void *thing) {
    names->exact.arena = arena;
    names->folded.arena = arena;
    *hash_slot_string(&names->exact, name) = thing;
    void **slot = hash_slot_string(&names->folded, text_fold(arena, name));
    if (!*slot) {
        *slot = arena_copy(arena, &(Folded){thing, false}, sizeof(Folded));
    }
    Folded *folded = *slot;
    folded->several |= folded->thing != thing;
}

void *names_exact(const Names *names, const char *name) {
    return hash_get_string(&names->exact, name);
}

typedef struct {
    Arena *scratch;
    const Names *names;
    const char *name;
    const Folded *found;
} Search;

static void search_folded(void *context) {
    Search *search = context;
    search->found =
        hash_get_string(&search->names->folded, text_fold(search->scratch, search->name));
}

void *names_folded(const Names *names, const char *name, bool *several) {
    /* Threads share the names, so the folded spelling cannot go in their arena. */
    Search search = {arena_new(), names, name, NULL};
    const bool searched = memory_guard(search_folded, &search);
    arena_free(search.scratch);
    if (!searched) {
        memory_exhausted();
    }
    const Folded *folded = search.found;
    if (several) {
        *several = folded && folded->several;
    }
    return folded && !folded->several ? folded->thing : NULL;
}

void *names_find(const Names *names, const char *name) {
    void *thing = names_exact(names, name);
    return thing ? thing : names_folded(names, name, NULL);
}

void names_add_index(Arena *arena, Names *names, const char *name, size_t index) {
    size_t *kept = ARENA_NEW(arena, size_t);
    *kept = index;
    names_add(arena, names, name, kept);
}

bool names_index(const void *found, size_t *index) {
    if (found) {
        *index = *(const size_t *)found;
    }
    return found != NULL;
}
