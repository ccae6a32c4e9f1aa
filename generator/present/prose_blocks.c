/* What stands among paragraphs, and holds no other content but its own steps. */
#include "generator/present/block_kinds.h"

/* Lists deeper than this are not indented further, and show whose they are by their numbers. */
#define DEEPEST_INDENT 5

static Block *step_paragraph(const Presenter *presenter, const Content *step) {
    Block *paragraph = with_lining_figures(themed_paragraph(presenter, step->text));
    paragraph->place = step->span;
    paragraph->keep_with_next = step->children.count > 0;
    return paragraph;
}

/* Levels go 1, a, i, and round again. */
static const char *step_number(Arena *arena, size_t index, size_t depth) {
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

static void list_steps(const Presenter *presenter, Block *list, const Content *parent, size_t depth,
                       const char *prefix) {
    Arena *arena = presenter->arena;
    for (size_t i = 0; i < parent->children.count; i++) {
        const Content *step = parent->children.items[i];
        const char *number = arena_printf(arena, "%s%s", prefix, step_number(arena, i, depth));
        Block *block = block_group(arena);
        block->place = step->span;
        Block *paragraph = block_add(block, step_paragraph(presenter, step));
        paragraph->space_before = paragraph->space_after = presenter->theme->step_space;
        block_add_item(list, themed_marker(presenter, number), block);
        if (depth + 1 >= DEEPEST_INDENT) {
            list_steps(presenter, list, step, depth + 1, depth < DEEPEST_INDENT ? number : "");
        } else if (step->children.count > 0) {
            list_steps(presenter, block_add(block, block_list(arena)), step, depth + 1, "");
        }
    }
}

Block *steps_block(const Presenter *presenter, const Content *steps) {
    if (steps->children.count == 1 && steps->children.items[0]->children.count == 0) {
        return step_paragraph(presenter, steps->children.items[0]);
    }
    Block *list = block_list(presenter->arena);
    list->space_before = list->space_after = presenter->theme->gap / 2;
    list_steps(presenter, list, steps, 0, "");
    return list;
}

Block *example_block(const Presenter *presenter, const Content *example) {
    Block *words =
        with_lining_figures(present_paragraph(presenter, presenter->theme->prose, example->text));
    Block *aside = themed_aside(presenter);
    block_add(aside, words)->paragraph.leading = presenter->theme->leading + 0.1;
    return aside;
}

Block *writing_lines(const Presenter *presenter, const Content *lines) {
    Block *table = block_table(presenter->arena);
    table->table.full_width = true;
    table->space_after = presenter->theme->gap;
    for (int64_t i = 0; i < lines->count; i++) {
        TableRow *row = block_table_row(table);
        row->least_height = presenter->theme->writing_line;
        row->rule_below = (Stroke){0.4, presenter->theme->muted};
        block_table_cell(table, (Rich){.arena = presenter->arena}, ALIGN_LEFT);
    }
    return table;
}
