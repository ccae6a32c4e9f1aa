#include "generator/document/content.h"

Content *content_add(Content *parent, Content *child) {
    if (child) {
        LIST_PUSH_SPARINGLY(parent->text.arena, parent->children, child);
    }
    return child;
}

Content *content_add_text(Content *parent, ContentKind kind, Inlines text) {
    Arena *arena = parent->text.arena;
    Content *child = ARENA_NEW(arena, Content);
    *child = (Content){kind, parent->game, parent->span, .tags.arena = arena, .text = text};
    return content_add(parent, child);
}

void content_add_row(Content *table, const Inlines *cells, size_t count) {
    Content *row = content_add_text(table, CONTENT_ROW, (Inlines){table->text.arena});
    for (size_t i = 0; i < count; i++) {
        content_add_text(row, CONTENT_CELL, cells[i]);
    }
}

Content *content_unless_empty(Content *content) {
    return content->children.count > 0 ? content : NULL;
}
