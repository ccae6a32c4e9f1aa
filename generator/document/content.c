#include "generator/document/content.h"

static Content *content_like(const Content *model, ContentKind kind) {
    Arena *arena = model->text.arena;
    Content *content = ARENA_NEW(arena, Content);
    *content = (Content){kind, model->game, model->span, .tags.arena = arena, .text.arena = arena};
    return content;
}

Content *content_add(Content *parent, Content *child) {
    if (child) {
        /* Most have one child, and a list would start with room for several. */
        if (parent->children.capacity == 0) {
            parent->children.items = ARENA_NEW(parent->text.arena, const Content *);
            parent->children.capacity = 1;
        }
        LIST_PUSH(parent->text.arena, parent->children, child);
    }
    return child;
}

Content *content_add_text(Content *parent, ContentKind kind, Inlines text) {
    Content *child = content_add(parent, content_like(parent, kind));
    child->text = text;
    return child;
}

void content_add_row(Content *table, const Inlines *cells, size_t count) {
    Content *row = content_add(table, content_like(table, CONTENT_ROW));
    for (size_t i = 0; i < count; i++) {
        content_add_text(row, CONTENT_CELL, cells[i]);
    }
}

Content *content_unless_empty(Content *content) {
    return content->children.count > 0 ? content : NULL;
}
