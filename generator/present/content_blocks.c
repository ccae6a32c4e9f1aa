/* From the document's tree to blocks. */
#include "generator/present/presenter.h"

#include "generator/document/roster_rows.h"
#include "generator/present/block_kinds.h"
#include "generator/present/heading_looks.h"
#include "generator/present/odds/sheet_panels.h"
#include "generator/present/paragraph_customs.h"
#include "generator/present/spoken_forms.h"

#define LONGEST_SHORT_CHAPTER 800 /* in bytes */
#define LONGEST_CENTRED_CHAPTER 75
#define MOST_RULINGS_ACROSS 3
#define ENTRY_COLUMN (52 * MM)

/* A page that holds only an order of battle can afford larger type. */
#define PAGE_TYPE_FACTOR 1.2
#define MASTHEAD_HEIGHT 50.0
#define MOST_LINES_ENLARGED 24
#define MOST_UNITS_ON_A_PAGE 80

static Block *with_children(const Presenter *presenter, Block *parent, const Content *content) {
    for (size_t i = 0; i < content->children.count; i++) {
        block_add(parent, present_content(presenter_for_child(presenter, content, i),
                                          content->children.items[i]));
    }
    return parent;
}

static Block *group_of(const Presenter *presenter, const Content *content) {
    Block *group = with_children(presenter, block_group(presenter->arena), content);
    group->anchor = content->anchor;
    return group;
}

/* A view of odds says little without the name of its rule. */
static Block *reminder_of(const Presenter *presenter, const Content *section) {
    const Theme *theme = presenter->theme;
    Block *reminder =
        block_text(presenter->arena, theme->label,
                   PHRASE(presenter, presenter->arena, "continued", section->title.string));
    reminder->space_after = theme->step_space;
    reminder->tag = TAG_ARTIFACT;
    return reminder;
}

static bool is_only_a_map(const Content *content) {
    return content->kind == CONTENT_MAP ||
           (content->children.count == 1 && is_only_a_map(content->children.items[0]));
}

static Block *section_block(const Presenter *presenter, const Content *section) {
    if (section->colour) {
        presenter =
            presenter_with(presenter, theme_with_accent(presenter->theme, *section->colour));
    }
    Block *panel = sheet_panel(presenter, section);
    if (panel) {
        return panel;
    }
    Block *group = heading_group(presenter, section);
    for (size_t i = 0; i < section->children.count; i++) {
        const Content *child = section->children.items[i];
        Block *block =
            block_add(group, present_content(presenter_for_child(presenter, section, i), child));
        if (child->kind == CONTENT_ODDS && section->level > 0) {
            block->reminder = reminder_of(presenter, section);
        }
    }
    /* Where no contents give their order, later sections may pass one that is only a map. */
    group->floats = is_only_a_map(section) && section->level > (presenter->document->book ? 2 : 0);
    return group;
}

/* A few lines read badly when cut into columns, so they run across the page. */
static void set_across(const Presenter *presenter, Block *group) {
    group->span_columns = group->keep_together = true;
    heading_place_under(presenter->theme, group,
                        presenter->page.width - presenter->theme->widest_column);
}

static Block *passage_block(const Presenter *presenter, const Content *passage) {
    if (passage->length <= LONGEST_CENTRED_CHAPTER &&
        presenter->theme->heading_look[0].align == ALIGN_CENTRE) {
        Theme centred = *presenter->theme;
        centred.centred = true;
        presenter = presenter_with(presenter, centred);
    }
    Block *group = group_of(presenter, passage);
    if (passage->length <= LONGEST_SHORT_CHAPTER) {
        set_across(presenter, group);
    }
    return group;
}

/* In narrower columns than the page's own. */
static Block *entries_block(const Presenter *presenter, const Content *entries) {
    const size_t count = (size_t)(presenter->page.width / ENTRY_COLUMN);
    Block *columns = block_columns(presenter->arena, count, presenter->theme->column_gap);
    columns->span_columns = true;
    columns->tag = TAG_INDEX;
    return with_children(presenter, columns, entries);
}

static Block *rulings_block(const Presenter *presenter, const Content *rulings) {
    Block *all = group_of(presenter, rulings);
    if (rulings->text.list.count == 0) {
        return all;
    }
    Style style = presenter->theme->prose;
    style.italic = true;
    Block *group = block_group(presenter->arena);
    Block *note = block_add(group, present_paragraph(presenter, style, rulings->text));
    note->align = presenter->theme->heading_look[0].align;
    note->span_columns = note->keep_with_next = true;
    note->space_after = presenter->theme->gap;
    if (rulings->children.count <= MOST_RULINGS_ACROSS) {
        set_across(presenter, all);
    }
    block_add(group, all);
    return group;
}

static Block *list_block(const Presenter *presenter, const Content *list) {
    Block *block = block_list(presenter->arena);
    for (size_t i = 0; i < list->children.count; i++) {
        const char *number = list->numbered ? arena_printf(presenter->arena, "%zu.", i + 1) : NULL;
        block_add_item(block, themed_marker(presenter, number),
                       present_content(presenter, list->children.items[i]));
    }
    block->space_before = block->space_after = theme_paragraph_space(presenter->theme);
    return block;
}

/* For a table, so that its caption sits close under any tags. */
static const Presenter *under_own_tags(const Presenter *presenter, const Content *table) {
    if (table->tags.list.count == 0) {
        return presenter;
    }
    Theme close = *presenter->theme;
    close.gap = 1;
    return presenter_with(presenter, close);
}

static Block *inside_box(const Presenter *presenter, const Content *box, Style prose) {
    Theme theme = *presenter->theme;
    theme.prose = prose;
    theme.paragraph_indent = 0;
    theme.justified = theme.justified && !(box->placing && (box->placing->stand == STAND_LEFT ||
                                                            box->placing->stand == STAND_RIGHT));
    return with_children(presenter_with(presenter, theme), block_group(presenter->arena), box);
}

/* Its caption sits close under it, and its pictures span what it does. */
static Block *inside_figure(const Presenter *presenter, const Content *figure) {
    Block *group = block_group(presenter->arena);
    for (size_t i = 0; i < figure->children.count; i++) {
        Block *child = block_add(group, present_content(presenter, figure->children.items[i]));
        child->floats = false;
        child->space_after = i + 1 < figure->children.count ? child->space_after : 0;
    }
    return group;
}

static size_t count_units(const Content *forces) {
    size_t units = 0;
    for (size_t i = 0; i < forces->children.count; i++) {
        const Content *child = forces->children.items[i];
        units += child->kind == CONTENT_ROSTER ? child->roster->units : 0;
    }
    return units;
}

/* With as much detail as the smallest type would get onto the page. */
static Block *forces_to_fit(const Presenter *presenter, const Content *forces, Theme theme) {
    const TypeScale smallest = {FLOOR_TABLE / theme.table.size, FLOOR_TABLE, FLOOR_PROSE};
    const Size room = {presenter->page.width, presenter->page.height - MASTHEAD_HEIGHT};
    const bool few = count_units(forces) <= MOST_UNITS_ON_A_PAGE;
    for (theme.detail = DETAIL_ALL; few && theme.detail <= DETAIL_NONE; theme.detail++) {
        Block *block = present_content(presenter_with(presenter, theme), forces);
        if (stack_fits(stack_new(presenter->typesetter, presenter->arena, block, room, smallest),
                       room.height)) {
            return block;
        }
    }
    theme.detail = DETAIL_NAMES;
    return present_content(presenter_with(presenter, theme), forces);
}

/* With a line for each level of command, it fills a page at the usual size. */
static bool is_long_chain(const Content *forces) {
    for (size_t i = 0; i < forces->children.count; i++) {
        const Content *child = forces->children.items[i];
        if (child->kind == CONTENT_ROSTER && child->roster->indents) {
            return child->roster->rows.count > MOST_LINES_ENLARGED;
        }
    }
    return false;
}

static Block *forces_page(const Presenter *presenter, const Content *page) {
    Theme theme = theme_with_accent(presenter->theme, *page->colour);
    Block *group = block_group(presenter->arena);
    block_add(group, block_page_break(presenter->arena));
    block_add(group, present_content(presenter_with(presenter, theme), page->children.items[0]));
    const double factor = is_long_chain(page->children.items[1]) ? 1 : PAGE_TYPE_FACTOR;
    theme.table.size *= factor;
    theme.table_head.size *= factor;
    theme.caption.size *= factor;
    block_add(group, forces_to_fit(presenter, page->children.items[1], theme));
    return group;
}

static Block *untagged(const Presenter *presenter, const Content *content) {
    Arena *arena = presenter->arena;
    const Theme *theme = presenter->theme;
    Block *block = NULL;
    switch (content->kind) {
    case CONTENT_GROUP:
        block = group_of(presenter, content);
        block->floats = content->floats;
        block->readers = content->readers;
        return block;
    case CONTENT_SHOWN:
        return present_content(presenter, content->children.items[0]);
    case CONTENT_SECTION:
        return section_block(presenter, content);
    case CONTENT_PASSAGE:
        return passage_block(presenter, content);
    case CONTENT_ENTRIES:
        return entries_block(presenter, content);
    case CONTENT_RULINGS:
        return rulings_block(presenter, content);
    case CONTENT_PARAGRAPH:
        return paragraph_in_place(presenter, content->text);
    case CONTENT_LINE:
        return present_paragraph(presenter, theme->table, content->text);
    case CONTENT_CAPTION:
        return themed_caption(presenter, present_inlines(presenter, theme->caption, content->text));
    case CONTENT_SOURCE:
        return source_banner(presenter, content);
    case CONTENT_EXAMPLE:
        return example_block(presenter, content);
    case CONTENT_LIST:
        return list_block(presenter, content);
    case CONTENT_NOTE:
        return with_children(presenter, themed_aside(presenter), content);
    case CONTENT_RULING:
        block = group_of(presenter, content);
        block->space_before = block->space_after = theme->ruling_space;
        return block;
    case CONTENT_STEPS:
        return steps_block(presenter, content);
    case CONTENT_PICTURE:
        return picture_block(presenter, content);
    case CONTENT_FIGURE:
        return figure_block(presenter, content, inside_figure(presenter, content));
    case CONTENT_SIDEBAR:
        return sidebar_block(presenter, content, inside_box(presenter, content, theme->prose));
    case CONTENT_QUOTATION:
        return quotation_block(presenter, content,
                               inside_box(presenter, content, theme->quotation));
    case CONTENT_LINES:
        return writing_lines(presenter, content);
    case CONTENT_COLUMN_BREAK:
        return block_column_break(arena);
    case CONTENT_PAGE_BREAK:
        block = block_page_break(arena);
        block->floats = content->floats;
        return block;
    case CONTENT_DECK_LIST:
    case CONTENT_PACK_LIST:
        return list_table(presenter, content);
    case CONTENT_MODIFIERS:
        return modifiers_table(under_own_tags(presenter, content), content);
    case CONTENT_CHECKLIST:
        return checklist_table(presenter, content);
    case CONTENT_CHART:
        return present_chart(under_own_tags(presenter, content), content);
    case CONTENT_ODDS:
        return present_odds(presenter, content);
    case CONTENT_MAP:
        return present_map(presenter, content);
    case CONTENT_ROSTER:
        return roster_table(presenter, content);
    case CONTENT_FORCES_PAGE:
        return forces_page(presenter, content);
    case CONTENT_MASTHEAD:
        return masthead_block(presenter, content);
    case CONTENT_COVER:
        return cover_block(presenter, content);
    case CONTENT_BACK_COVER:
        return back_cover_block(presenter, content);
    case CONTENT_CONTENTS:
        return contents_block(presenter, content);
    case CONTENT_STEP: /* their parents set these */
    case CONTENT_ROW:
    case CONTENT_CELL:
        break;
    }
    return block_group(arena);
}

/* A line of tags goes above a block that has no heading to carry them. */
static Block *under_tags(const Presenter *presenter, Inlines tags, Block *block) {
    Block *group = block_group(presenter->arena);
    block_add(group, tags_line(presenter, tags))->space_before = presenter->theme->gap;
    block_add(group, block)->space_before = 1;
    group->space_after = presenter->theme->gap;
    return group;
}

Block *present_content(const Presenter *presenter, const Content *content) {
    Block *block = untagged(presenter, content);
    block->place = block->place.source ? block->place : content->span;
    block_tag_as(block, content->kind);
    if (content->tags.list.count > 0 && content->kind != CONTENT_SECTION) {
        block = under_tags(presenter, content->tags, block);
    }
    if (content->placing) {
        place_block(presenter, block, content);
    }
    block->keep_with_next = block->keep_with_next || content->introduces;
    block->keep_together = block->keep_together || content->introduces;
    return block;
}
