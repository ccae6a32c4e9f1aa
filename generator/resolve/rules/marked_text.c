#include "generator/resolve/rules/marked_text.h"

#include <string.h>

#include "rules/base/text.h"

#define LONGEST_UNBROKEN 22

#define ITALIC "\x01"
#define BOLD "\x02"
#define DIE "\x03"  /* then the face, PART, the sides and END */
#define CARD "\x04" /* then the rank, PART, the suit and END */
#define PART "\x05"
#define END "\x06"

const char *marked_italic(const Resolver *resolver, const char *text) {
    return arena_printf(resolver->arena, ITALIC "%s" ITALIC, text);
}

const char *marked_bold(const Resolver *resolver, const char *text) {
    return arena_printf(resolver->arena, BOLD "%s" BOLD, text);
}

const char *marked_die(const Resolver *resolver, const char *face, int64_t sides) {
    return arena_printf(resolver->arena, DIE "%s" PART "%lld" END, face, (long long)sides);
}

const char *marked_card(const Resolver *resolver, const char *rank, const char *suit) {
    return arena_printf(resolver->arena, CARD "%s" PART "%s" END, rank, suit);
}

const char *marked_capital(const Resolver *resolver, const char *text) {
    size_t marks = strspn(text, ITALIC BOLD);
    const char *second = text + marks + (text[marks] != '\0');
    if (*second == ITALIC[0] || text_starts_with(second, NO_BREAK_SPACE "=")) {
        return text; /* a symbol, such as n */
    }
    return arena_printf(resolver->arena, "%.*s%s", (int)marks, text,
                        text_capitalise(resolver->arena, text + marks));
}

char marked_last(const char *text) {
    const char *end = text + strlen(text);
    while (end > text && strchr(ITALIC BOLD, end[-1])) {
        end--;
    }
    return *(end > text ? end - 1 : "");
}

const char *marked_ended(const Resolver *resolver, const char *text) {
    return strchr(".:!?", marked_last(text)) ? text : arena_printf(resolver->arena, "%s.", text);
}

const char *marked_sentence(const Resolver *resolver, const char *text) {
    return marked_ended(resolver, marked_capital(resolver, text));
}

const char *marked_join(const Resolver *resolver, StringList items, const char *between) {
    Buffer out = {.arena = resolver->arena};
    for (size_t i = 0; i < items.count; i++) {
        buffer_printf(&out, "%s%s", i > 0 ? between : "", items.items[i]);
    }
    return buffer_text(&out);
}

const char *marked_unbroken(const Resolver *resolver, const char *text) {
    Buffer out = {.arena = resolver->arena};
    bool few = strlen(text) <= LONGEST_UNBROKEN;
    for (const char *at = text; *at; at++) {
        if (*at == ' ' && few) {
            buffer_add_string(&out, NO_BREAK_SPACE);
        } else {
            buffer_add_char(&out, *at);
        }
    }
    return buffer_text(&out);
}

/* What stands before the next of `stops`; the cursor moves past that. */
static const char *take(Arena *arena, const char **cursor, const char *stops) {
    size_t length = strcspn(*cursor, stops);
    const char *part = arena_copy(arena, *cursor, length);
    *cursor += length + ((*cursor)[length] != '\0');
    return part;
}

void marked_add(Inlines *text, Emphasis emphasis, Text marked) {
    for (const char *at = marked.string; *at;) {
        const char mark = at[strcspn(at, ITALIC BOLD DIE CARD)];
        inlines_add_text(text, emphasis,
                         (Text){take(text->arena, &at, ITALIC BOLD DIE CARD), marked.span});
        if (mark == ITALIC[0]) {
            emphasis.italic = !emphasis.italic;
        } else if (mark == BOLD[0]) {
            emphasis.bold = !emphasis.bold;
        } else if (mark) {
            Inline face = {INLINE_DIE, emphasis, {take(text->arena, &at, PART), marked.span}};
            const char *kind = take(text->arena, &at, END);
            if (mark == CARD[0] || !text_to_integer(kind, &face.sides)) {
                face.kind = INLINE_CARD;
                face.suit = kind;
            }
            inlines_add(text, face);
        }
    }
}

Inlines marked_inlines(Arena *arena, Text marked) {
    Inlines text = {.arena = arena};
    marked_add(&text, USUAL, marked);
    return text;
}

Span marked_source(const Node *node) {
    Span whole = node_span(node);
    const Node *last = node;
    while (last->last) {
        last = last->last;
    }
    Span end = last->attribute_count ? last->attributes[last->attribute_count - 1].value.span
                                     : node_span(last);
    if (end.source == whole.source && end.offset > whole.offset) {
        whole.length = end.offset + end.length - whole.offset;
    }
    return whole;
}
