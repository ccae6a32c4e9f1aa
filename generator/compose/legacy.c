#include "generator/compose/legacy.h"

#include "generator/resolve/rules/marked_text.h"

Rich prose_attribute(Resolver *resolver, const Node *node, const char *name, Style style) {
    return rich_text(resolver->arena, style, prose_text(resolver, node_value(node, name)));
}

static Rich rich_of(Resolver *resolver, Style style, Inlines inlines) {
    Rich rich = {.arena = resolver->arena};
    present_add_inlines(resolver->presenter, &rich, style, inlines);
    return rich;
}

Rich prose_rich(Resolver *resolver, const Node *node, Style style) {
    return rich_of(resolver, style, resolve_inlines(resolver, node, USUAL));
}

Rich prose_tags(Resolver *resolver, const Node *node) {
    return rich_of(resolver, resolver->theme.label, resolve_tags(resolver, node));
}

Rich marked_rich(Resolver *resolver, Style style, Text marked) {
    return rich_of(resolver, style, marked_inlines(resolver->arena, marked));
}

Block *theme_table(Resolver *resolver, const char *title, const char *note) {
    (void)note;
    Block *table = house_table(resolver->presenter, (Span){0});
    if (title) {
        table->table.caption =
            house_caption(resolver->presenter, rich_string(resolver->arena, resolver->theme.caption,
                                                           prose_string(resolver, title)));
    }
    return table;
}

TableCell *theme_head_cell(Resolver *resolver, Block *table, const char *string, Align align) {
    return block_table_cell(
        table,
        rich_string(resolver->arena, resolver->theme.table_head, prose_string(resolver, string)),
        align);
}

TableCell *theme_cell(Resolver *resolver, Block *table, const char *string, Align align) {
    return block_table_cell(
        table, rich_string(resolver->arena, resolver->theme.table, prose_string(resolver, string)),
        align);
}

Rich theme_marker(Resolver *resolver, size_t number) {
    Style style = resolver->theme.prose;
    style.colour = resolver->theme.accent;
    style.bold = number > 0;
    return rich_string(resolver->arena, style,
                       number > 0 ? arena_printf(resolver->arena, "%zu.", number) : "•");
}

Rich theme_tag(Resolver *resolver, const char *tag) {
    Inlines text = {.arena = resolver->arena};
    inlines_add_tag(&text, tag);
    return rich_of(resolver, resolver->theme.label, text);
}
