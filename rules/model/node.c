#include "rules/model/node.h"

#include <string.h>

#include "rules/base/buffer.h"
#include "rules/base/text.h"

void node_append(Node *parent, Node *child) {
    child->parent = parent;
    child->next = NULL;
    if (parent) {
        *(parent->last ? &parent->last->next : &parent->first) = child;
        parent->last = child;
    }
}

Node *node_add(Arena *arena, Node *parent, const char *name, Span span) {
    Node *node = ARENA_NEW(arena, Node);
    node->name = name;
    node->text.span = span;
    node_append(parent, node);
    return node;
}

Node *node_add_text(Arena *arena, Node *parent, Text text) {
    Node *node = node_add(arena, parent, NULL, text.span);
    node->text = text;
    return node;
}

void node_set(Arena *arena, Node *node, const char *name, Text value) {
    const size_t count = node->attribute_count;
    for (size_t i = 0; i < count; i++) {
        if (text_equal(node->attributes[i].name, name)) {
            node->attributes[i].value = value;
            return;
        }
    }
    Attribute *attributes = ARENA_ARRAY(arena, Attribute, count + 1);
    if (count > 0) {
        memcpy(attributes, node->attributes, count * sizeof *attributes);
    }
    attributes[count] = (Attribute){name, value.span, value};
    node->attributes = attributes;
    node->attribute_count++;
}

/* Most names differ in their first letter, which saves the call. */
static bool same_name(const char *a, const char *b) {
    return a[0] == b[0] && strcmp(a, b) == 0;
}

bool node_is(const Node *node, const char *name) {
    return node && node->name && same_name(node->name, name);
}

const Node *node_seek(const Node *node, const char *name) {
    while (node && !node_is(node, name)) {
        node = node->next;
    }
    return node;
}

const Node *node_child(const Node *node, const char *name) {
    return node ? node_seek(node->first, name) : NULL;
}

const Node *node_ancestor(const Node *node, const char *name) {
    do {
        node = node->parent;
    } while (node && !node_is(node, name));
    return node;
}

const Node *node_following(const Node *node, const Node *top) {
    if (node->first) {
        return node->first;
    }
    while (node != top && !node->next) {
        node = node->parent;
    }
    return node == top ? NULL : node->next;
}

const Attribute *node_attribute(const Node *node, const char *name) {
    for (size_t i = 0; node && i < node->attribute_count; i++) {
        if (same_name(node->attributes[i].name, name)) {
            return &node->attributes[i];
        }
    }
    return NULL;
}

const char *node_string(const Node *node, const char *name, const char *fallback) {
    const Attribute *attribute = node_attribute(node, name);
    return attribute ? attribute->value.string : fallback;
}

int64_t node_integer(const Node *node, const char *name, int64_t fallback) {
    int64_t number = 0;
    return text_to_integer(node_string(node, name, ""), &number) ? number : fallback;
}

bool flag_parse(const char *text, bool *flag) {
    *flag = text_equal_folded(text, "yes") || text_equal_folded(text, "true");
    return *flag || text_equal_folded(text, "no") || text_equal_folded(text, "false");
}

bool node_flag(const Node *node, const char *name, bool fallback) {
    bool flag = false;
    return flag_parse(node_string(node, name, ""), &flag) ? flag : fallback;
}

Span node_span(const Node *node) {
    return node ? node->text.span : (Span){0};
}

Text node_value(const Node *node, const char *name) {
    const Attribute *attribute = node_attribute(node, name);
    return attribute ? attribute->value : (Text){NULL, node_span(node)};
}

Text node_content(Arena *arena, const Node *node) {
    if (node->first && node->first == node->last && !node->first->name) {
        return node->first->text;
    }
    Buffer content = {.arena = arena};
    Span span = node_span(node);
    FOR_EACH_BELOW (inner, node) {
        if (!inner->name) {
            span = content.length == 0 ? inner->text.span : span;
            buffer_add_string(&content, inner->text.string);
        }
    }
    return (Text){buffer_text(&content), span};
}
