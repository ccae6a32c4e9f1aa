#include "generator/present/presenter.h"

static void load_font(Typesetter *typesetter, const OwnFont *font) {
    if (font->is_fallback) {
        typesetter_add_fallback(typesetter, font->path.string, font->path.span);
        return;
    }
    const Face face = font->bold ? FACE_BOLD : font->italic ? FACE_ITALIC : FACE_REGULAR;
    typesetter_replace_font(typesetter, font->for_tables ? FAMILY_SANS : FAMILY_SERIF, face,
                            font->path.string, font->path.span);
}

Presenter *presenter_new(Arena *arena, const DocumentTree *document, const Host *host,
                         const Limits *limits, Diagnostics *diagnostics) {
    const Game *game = document->game;
    Theme *theme = ARENA_NEW(arena, Theme);
    *theme = theme_manual(document);
    Presenter *presenter = ARENA_NEW(arena, Presenter);
    *presenter =
        (Presenter){arena,  diagnostics, host,
                    limits, document,    typesetter_new(arena, host, game->words.tag, diagnostics),
                    theme};
    for (size_t i = 0; i < game->fonts.count; i++) {
        load_font(presenter->typesetter, &game->fonts.items[i]);
    }
    return presenter;
}

const Presenter *presenter_with(const Presenter *presenter, Theme theme) {
    Presenter *varied = arena_copy(presenter->arena, presenter, sizeof *presenter);
    varied->theme = arena_copy(presenter->arena, &theme, sizeof theme);
    return varied;
}

const char *presenter_phrase(const Presenter *presenter, Arena *arena, const char *id,
                             const char *const *values) {
    const char *phrase = hash_get_string(&presenter->document->game->words.phrases, id);
    return phrase_fill(arena, phrase ? phrase : id, values);
}

const char *presenter_number(const Presenter *presenter, Arena *arena, double number, int places) {
    return phrasebook_number(&presenter->document->game->words, arena, number, places);
}
