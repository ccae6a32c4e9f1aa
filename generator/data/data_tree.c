#include "generator/data/data_tree.h"

#include <string.h>

static const char *skip_space(const char *at) {
    return at + strspn(at, " \n\r\t");
}

static const char *skip_past(const char *at, char end) {
    const char *found = strchr(at, end);
    return found ? found + 1 : "";
}

/* What comes before the first of `stops`, decoded. The cursor moves to the stop. */
static char *take(Arena *arena, const char **cursor, const char *stops) {
    const size_t length = strcspn(*cursor, stops);
    char *text = arena_copy(arena, *cursor, length);
    *cursor += length;
    for (char *at = strchr(text, '&'); at; at = strchr(at + 1, '&')) {
        const char *rest = skip_past(at, ';');
        *at = (char)(at[1] == 'l' ? '<' : at[1] == 'g' ? '>' : at[1] == 'q' ? '"' : '&');
        memmove(at + 1, rest, strlen(rest) + 1);
    }
    return text;
}

/* Reads the element that starts at the cursor, after any comments and instructions. NULL, with the
 * cursor past it, at an end tag. */
static Node *take_element(Arena *arena, const char **cursor, Node *parent) {
    const char *at = skip_space(*cursor);
    while (at[0] == '<' && (at[1] == '!' || at[1] == '?')) {
        const char *end = strstr(at, at[1] == '!' ? "-->" : "?>");
        at = end ? skip_space(skip_past(end, '>')) : "";
    }
    if (at[0] != '<' || at[1] == '/') {
        *cursor = skip_past(at, '>');
        return NULL;
    }
    at++;
    Node *node = node_add(arena, parent, take(arena, &at, " \t\r\n/>"), (Span){0});
    while (*(at = skip_space(at)) && *at != '/' && *at != '>') {
        const char *name = take(arena, &at, "=");
        at = skip_past(at, '"');
        node_set(arena, node, name, (Text){take(arena, &at, "\"")});
        at += *at == '"';
    }
    const bool has_content = *at == '>';
    *cursor = skip_past(at, '>');
    if (has_content && *skip_space(*cursor) != '<') {
        node_add_text(arena, node, (Text){take(arena, cursor, "<")});
    }
    while (has_content && take_element(arena, cursor, node)) {
    }
    return node;
}

const Node *data_tree(Arena *arena, const DataFile *file) {
    return take_element(arena, &(const char *){file->text}, NULL);
}

const char *data_value(Arena *arena, const char **cursor, const char *attribute) {
    const char *found = strstr(*cursor, attribute);
    *cursor = found ? skip_past(found, '"') : "";
    return take(arena, cursor, "\"");
}

char *data_text(Arena *arena, const char **cursor) {
    *cursor = skip_past(*cursor, '>');
    return take(arena, cursor, "<");
}
