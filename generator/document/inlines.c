#include "generator/document/inlines.h"

void inlines_add(Inlines *inlines, Inline item) {
    if (item.kind != INLINE_WORDS || (item.text.string && *item.text.string)) {
        LIST_PUSH_SPARINGLY(inlines->arena, inlines->list, item);
    }
}

void inlines_add_text(Inlines *inlines, Emphasis emphasis, Text text) {
    inlines_add(inlines, (Inline){INLINE_WORDS, emphasis, text});
}

void inlines_add_string(Inlines *inlines, Emphasis emphasis, const char *string) {
    inlines_add_text(inlines, emphasis, PLAIN(string));
}

void inlines_append(Inlines *inlines, Inlines more) {
    for (size_t i = 0; i < more.list.count; i++) {
        inlines_add(inlines, more.list.items[i]);
    }
}

Inlines inlines_of(Arena *arena, Emphasis emphasis, Text text) {
    Inlines inlines = {.arena = arena};
    inlines_add_text(&inlines, emphasis, text);
    return inlines;
}

void inlines_add_tag(Inlines *inlines, const char *tag) {
    inlines_add_string(inlines, (Emphasis){STYLE_TAG}, tag);
    inlines_add_string(inlines, (Emphasis){STYLE_TAG}, NO_BREAK_SPACE " ");
}
