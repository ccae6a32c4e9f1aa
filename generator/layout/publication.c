#include "generator/layout/marks.h"

Arena *publication_page_arena(Publication *publication) {
    if (!publication->take_page) {
        return publication->arena;
    }
    if (!publication->scratch) {
        publication->scratch = arena_child(publication->arena);
    }
    return publication->scratch;
}

void publication_add_page(Publication *publication, Page page) {
    publication->page_count++;
    if (!publication->take_page) {
        LIST_PUSH(publication->arena, publication->pages, page);
        return;
    }
    publication->take_page(publication->device, &page);
    if (publication->scratch) {
        arena_clear(publication->scratch);
    }
}
