#include "generator/cli/own_origins.h"

#include "generator/cli/paths.h"
#include "rules/base/text.h"

typedef enum {
    UNLIKE,
    SAME_TITLE,
    SAME_TITLE_AND_NAME,
    SAME_CONTENT,
    SAME_PLACE
} Likeness;

void origin_locate(Arena *arena, Origin *origin, const char *folder, const char *scenario) {
    origin->way = path_between(arena, folder, scenario);
    origin->id = manifest_id(arena, origin->way, origin->format);
}

/* A manifest in the first format has only a hash of the way, which may be this one. */
static void try_way(Arena *arena, Origin *origin, const char *way) {
    static const char *const formats[] = {"pdf", "png", "svg", "tts"};
    for (size_t i = 0; !origin->way && i < COUNT_OF(formats); i++) {
        if (origin->id == manifest_id(arena, way, formats[i])) {
            origin->way = way;
            origin->format = formats[i];
        }
    }
}

/* Only a scenario that has left its place can have moved to this one's. */
static Likeness likeness_of(Arena *arena, const Origin *origin, const Origin *own,
                            const char *folder) {
    const char *path = path_join(arena, folder, origin->way);
    if (text_equal(origin->way, own->way) ||
        path_is_same_file(path, path_join(arena, folder, own->way))) {
        return SAME_PLACE;
    }
    if (path_real(arena, path)) {
        return UNLIKE;
    }
    if (origin->edition && origin->edition->whole == own->edition->whole) {
        return SAME_CONTENT;
    }
    if (origin->title != own->title) {
        return UNLIKE;
    }
    return text_equal(path_leaf(origin->way), path_leaf(own->way)) ? SAME_TITLE_AND_NAME
                                                                   : SAME_TITLE;
}

/* The way under which the manifest knows the scenario; NULL if none fits, or two fit as well. */
static const char *recorded_way(const Manifest *manifest, const Origin *own, const char *folder) {
    Likeness best = UNLIKE;
    const char *way = NULL;
    for (size_t i = 0; i < manifest->origins.count && best != SAME_PLACE; i++) {
        const Origin *origin = manifest->origins.items[i];
        const Likeness likeness =
            origin->way ? likeness_of(manifest->arena, origin, own, folder) : UNLIKE;
        if (likeness > best) {
            best = likeness;
            way = origin->way;
        } else if (likeness == best && !text_equal(way, origin->way)) {
            way = NULL;
        }
    }
    return way;
}

bool origins_claim(Manifest *manifest, const Origin *own, const char *folder) {
    for (size_t i = 0; i < manifest->origins.count; i++) {
        try_way(manifest->arena, manifest->origins.items[i], own->way);
    }
    const char *way = recorded_way(manifest, own, folder);
    for (size_t i = 0; way && i < manifest->origins.count; i++) {
        Origin *origin = manifest->origins.items[i];
        if (text_equal(origin->way, way)) {
            origin->way = own->way;
            origin->id = manifest_id(manifest->arena, own->way, origin->format);
            origin->title = own->title;
            origin->is_own = true;
        }
    }
    return way && !text_equal(way, own->way);
}
