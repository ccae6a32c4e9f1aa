#include "generator/resolve/rules/items.h"

/* Lists deeper than this are not indented further, and show whose they are by their numbers. */
#define DEEPEST_INDENT 5

static Block *item_paragraph(Resolver *resolver, const Item *item, Span source) {
    const char *sentence = marked_sentence(resolver, item->text);
    Block *paragraph =
        house_paragraph(resolver->presenter,
                        marked_rich(resolver, resolver->theme.prose, (Text){sentence, source}));
    paragraph->keep_with_next = item->inner.count > 0;
    return paragraph;
}

/* Levels go 1, a, i, and round again. */
static const char *item_number(Arena *arena, size_t index, size_t depth) {
    static const char *const units[] = {"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"};
    if (depth % 3 == 1 && index < 26) {
        return arena_printf(arena, "%c.", (int)('a' + index));
    }
    if (depth % 3 == 2 && index < 39) {
        return arena_printf(arena, "%.*s%s.", (int)((index + 1) / 10), "xxx",
                            units[(index + 1) % 10]);
    }
    return arena_printf(arena, "%zu.", index + 1);
}

static void list_items(Resolver *resolver, Block *list, Items items, size_t depth,
                       const char *prefix, Span source) {
    Arena *arena = resolver->arena;
    Style style = theme_marker(resolver, 1).runs.items[0].style;
    for (size_t i = 0; i < items.count; i++) {
        const Item *item = &items.items[i];
        const char *number = arena_printf(arena, "%s%s", prefix, item_number(arena, i, depth));
        Block *block = block_group(arena);
        Block *paragraph = block_add(block, item_paragraph(resolver, item, source));
        paragraph->space_before = paragraph->space_after = 1.5;
        block_add_item(list, rich_string(arena, style, number), block);
        if (depth + 1 >= DEEPEST_INDENT) {
            list_items(resolver, list, item->inner, depth + 1, depth < DEEPEST_INDENT ? number : "",
                       source);
        } else if (item->inner.count > 0) {
            list_items(resolver, block_add(block, block_list(arena)), item->inner, depth + 1, "",
                       source);
        }
    }
}

Block *items_block(Resolver *resolver, Items items, Span source) {
    if (items.count == 0) {
        return NULL;
    }
    if (items.count == 1 && items.items[0].inner.count == 0) {
        return item_paragraph(resolver, &items.items[0], source);
    }
    Block *list = block_list(resolver->arena);
    list->space_before = list->space_after = resolver->theme.gap / 2;
    list_items(resolver, list, items, 0, "", source);
    return list;
}
