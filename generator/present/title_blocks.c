/* The title across the top of a sheet, and a booklet's cover. */
#include "generator/present/block_kinds.h"

#include <math.h>

#include "generator/document/tree.h"
#include "generator/layout/drawing.h"
#include "generator/layout/flow.h"
#include "generator/layout/image.h"

static void add_oxford_rule(const Presenter *presenter, Block *group) {
    Block *thick = block_add(group, block_rule(presenter->arena, 2.2, presenter->theme->accent));
    Block *thin = block_add(group, block_rule(presenter->arena, 0.5, presenter->theme->accent));
    thick->space_before = 3;
    thick->space_after = 1.4;
    thick->keep_with_next = thin->keep_with_next = true;
}

Block *masthead_block(const Presenter *presenter, const Content *masthead) {
    Arena *arena = presenter->arena;
    const Theme *theme = presenter->theme;
    const TitlePage *page = masthead->title_page;
    Block *group = block_group(arena);
    const Rich words = rich_text(arena, theme->title, page->title);
    Block *name =
        block_add(group, block_heading(arena, words, masthead->anchor ? 1 : 0, masthead->anchor));
    name->paragraph.leading = 1.05;

    Block *line = block_add(group, block_table(arena));
    line->table.full_width = line->keep_with_next = true;
    line->table.padding_x = line->table.padding_y = 0.01;
    block_table_column(line, 0)->grow = 1;
    block_table_row(line);
    block_table_cell(line, rich_text(arena, theme->subtitle, page->subtitle), ALIGN_LEFT);
    block_table_cell(line,
                     rich_string(arena, type_sized(theme->label, 13.5, theme->accent), page->kind),
                     ALIGN_RIGHT);
    add_oxford_rule(presenter, group);
    group->space_after = 9;
    group->keep_with_next = true;
    return group;
}

/* A frieze of its emblems, standing on one line, the widest in the middle. */
static Block *frieze(const Presenter *presenter, TitlePage page, Size room) {
    for (size_t i = 0, middle = page.emblem_count / 2; i < page.emblem_count; i++) {
        if (symbol_aspect(page.emblems[i]) > symbol_aspect(page.emblems[middle])) {
            const Symbol *wider = page.emblems[i];
            page.emblems[i] = page.emblems[middle];
            page.emblems[middle] = wider;
        }
    }
    const double gap = 0.3;
    double aspects = gap;
    for (size_t i = 0; i < page.emblem_count; i++) {
        aspects += symbol_aspect(page.emblems[i]) + gap;
    }
    const double height = fmin(room.width / aspects, room.height * 0.28);
    Drawing *drawing = drawing_new(presenter->arena, aspects * height, height + 5);
    double x = gap * height;
    for (size_t i = 0; i < page.emblem_count; i++) {
        const double width = symbol_aspect(page.emblems[i]) * height;
        symbol_draw(drawing, page.emblems[i], (Box){x, 0, width, height}, presenter->theme->ink,
                    WHITE);
        x += width + gap * height;
    }
    draw_box(drawing, (Box){0, height + 1, drawing->width, 1.2}, paint_fill(presenter->theme->ink));
    draw_box(drawing, (Box){height / 2, height + 4, drawing->width - height, 0.4},
             paint_fill(presenter->theme->ink));
    return block_drawing(presenter->arena, drawing);
}

static Block *cover_art(const Presenter *presenter, const TitlePage *page, Size room) {
    if (!page->picture) {
        return frieze(presenter, *page, room);
    }
    const Image *image = page->picture->picture.image;
    const Box box = box_fit((Box){0, 0, room.width, room.height},
                            (Size){(double)image->width, (double)image->height});
    Block *figure = block_group(presenter->arena);
    block_add(figure, image_block(presenter, page->picture, (Size){box.width, box.height}));
    block_add(figure, themed_note(presenter, presenter->theme->subtitle, page->picture->text))
        ->align = ALIGN_CENTRE;
    return figure;
}

static void add_centred(Block *group, Block *block, double space_before) {
    if (block) {
        block->align = ALIGN_CENTRE;
        block->space_before = space_before;
        block_add(group, block);
    }
}

static Block *cover_line(const Presenter *presenter, Style style, Text text) {
    Block *line = block_paragraph(presenter->arena, rich_text(presenter->arena, style, text));
    line->paragraph.leading = 1.12;
    return *text.string ? line : NULL;
}

/* Narrowed, so that its last line is not one word alone. */
static Block *cover_title(const Presenter *presenter, Style style, Text title, double width) {
    Block *line = cover_line(presenter, style, title);
    const double length = text_width(presenter->typesetter, style, title.string);
    if (line && length > width) {
        const double even = length / ceil(length / width) * 1.45;
        line->indent = line->right_indent = fmax(0, width - even) / 2;
    }
    return line;
}

static Block *cover_warning(const Presenter *presenter, const TitlePage *page, double size) {
    if (!page->warning) {
        return NULL;
    }
    const Theme *theme = presenter->theme;
    const Style large = type_sized(theme->label, size * 1.15, theme->accent);
    const Style slanted = type_sized(theme->subtitle, size, theme->ink);
    Block *panel =
        block_panel(presenter->arena, (Panel){.padding = 7, .frame = {1, theme->accent}});
    add_centred(panel, block_text(presenter->arena, large, page->warning), 0);
    add_centred(panel, block_text(presenter->arena, slanted, page->warning_note), 2);
    return panel;
}

static Block *cover_words(const Presenter *presenter, const TitlePage *page, Size room) {
    const double unit = fmin(room.width, room.height * 0.7) / 100;
    Style large = presenter->theme->title;
    Style slanted = presenter->theme->subtitle;
    Style plain = presenter->theme->prose;
    large.size = 10.5 * unit;
    slanted.size = fmax(4.2 * unit, FLOOR_PROSE);
    plain.size = fmax(3.4 * unit, FLOOR_PROSE);

    Block *group = block_group(presenter->arena);
    block_add(group, block_stretch(presenter->arena));
    add_centred(group, cover_title(presenter, large, page->title, room.width), 0);
    add_centred(group, flourish_block(presenter), 4 * unit);
    add_centred(group, cover_line(presenter, slanted, page->subtitle), 4 * unit);
    block_add(group, block_stretch(presenter->arena));
    add_centred(group, cover_art(presenter, page, (Size){room.width, room.height * 0.42}),
                4 * unit);
    block_add(group, block_stretch(presenter->arena));
    add_centred(group, cover_warning(presenter, page, plain.size), 4 * unit);
    add_centred(group, cover_line(presenter, plain, page->author), 5 * unit);
    add_centred(group, cover_line(presenter, plain, page->date), unit);
    return group;
}

static void draw_frame(Drawing *drawing, Colour colour) {
    const Box outer = box_inset((Box){0, 0, drawing->width, drawing->height}, 1.5);
    const Box inner = box_inset(outer, 5);
    draw_box(drawing, outer, paint_stroke(colour, 2.6));
    draw_box(drawing, inner, paint_stroke(colour, 0.6));
    const Box pins = box_inset(inner, 9);
    for (int corner = 0; corner < 4; corner++) {
        const Point at = {pins.x + (corner & 1 ? pins.width : 0),
                          pins.y + (corner & 2 ? pins.height : 0)};
        draw_notation(drawing, "M-4 0 L0 -4 L4 0 L0 4 Z", transform_move(at.x, at.y),
                      paint_fill(colour));
    }
}

Block *cover_block(const Presenter *presenter, const Content *cover) {
    const Size body = presenter->page;
    Drawing *drawing = drawing_new(presenter->arena, body.width, body.height - 1);
    draw_frame(drawing, presenter->theme->accent);
    const Box box = box_inset((Box){0, 0, drawing->width, drawing->height},
                              fmin(body.width, body.height) * 0.1);
    const Size room = {box.width, box.height};
    Stack *stack = stack_fit(presenter->typesetter, presenter->arena,
                             cover_words(presenter, cover->title_page, room), room, FLOOR_PROSE);
    stack_draw_next(stack, drawing, box);
    if (!stack_is_empty(stack)) {
        report_error(presenter->diagnostics, cover->title_page->title.span,
                     "the title and its lines do not fit a cover");
    }
    Block *group = block_group(presenter->arena);
    block_add(group, block_page_break(presenter->arena));
    block_add(group, block_drawing(presenter->arena, drawing))->span_columns = true;
    block_add(group, block_page_break(presenter->arena));
    return group;
}
