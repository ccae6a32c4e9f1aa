/* Turns blocks into a galley's slices. */
#include <math.h>

#include "generator/layout/galley.h"
#include "generator/layout/table_grid.h"

/* A heading with only this much after it, in lines of its own size, is still stranded. */
static const double LEAD_IN_LINES = 2.9;
static const double LIST_GAP = 4; /* between a list's markers and its items */

double align_offset(Align align, double width, double room) {
    if (align == ALIGN_CENTRE || align == ALIGN_FIGURES) {
        return (room - width) / 2;
    }
    return align == ALIGN_RIGHT ? room - width : 0;
}

static Area area_inset(Area area, double left, double right) {
    if (left + right > 0 && area.width - left - right < NARROWEST) {
        const double share = fmax(area.width - NARROWEST, 0) / (left + right);
        left *= share;
        right *= share;
    }
    return (Area){area.x + left, area.width - left - right};
}

static void add_lines(Galley *galley, Lines lines, Area area) {
    galley->layout->strained |= lines.word_broken;
    for (size_t i = 0; i < lines.count; i++) {
        const Line *line = &lines.items[i];
        if (i > 0) {
            galley->next.cost += i == 1 || i + 1 == lines.count ? COST_WIDOW : 0;
            galley->next.cost += line[-1].hyphen ? COST_HYPHEN : 0;
        }
        const Box box = {area.x, 0, area.width, line->above + line->below};
        galley_add_item(galley, (Item){ITEM_LINE, box, .line = line}, box.height, line->above);
    }
}

static void stack_contents_entry(Galley *galley, const Block *block, Area area) {
    if (block->paragraph.text.runs.count == 0) {
        return;
    }
    const TextContext *text = &galley->layout->text;
    const double size = type_size(text->scale, &block->paragraph.text.runs.items[0].style);
    const Area title = area_inset(area, 0, size * PAGE_NUMBER_ROOM);
    const Lines lines = lines_break(text, &block->paragraph, ALIGN_LEFT, title.width);
    add_lines(galley, lines, title);
    for (size_t i = 0; i < lines.count; i++) {
        Frame *frame = &galley->slices.items[galley->slices.count - lines.count + i].frame;
        const Line *line = &lines.items[i];
        if (block->target) {
            LIST_PUSH(text->arena, frame->items,
                      (Item){ITEM_LINK, {area.x, 0, area.width, frame->height}, .block = block});
        }
        if (i + 1 == lines.count) {
            const double taken = line->width;
            const Box rest = {area.x + taken, line->above, area.width - taken};
            LIST_PUSH(text->arena, frame->items,
                      (Item){ITEM_LEADERS, rest, .block = block, .scale = size});
        }
    }
}

Item stack_fit_drawing(const Block *block, const Drawing *drawing, Area area, double height) {
    double scale = drawing->width > area.width + HAIR ? area.width / drawing->width : 1;
    scale = drawing->height * scale > height + HAIR ? height / drawing->height : scale;
    const double width = drawing->width * scale;
    const Box box = {area.x + align_offset(block->align, width, area.width), 0, width,
                     drawing->height * scale};
    return (Item){ITEM_DRAWING, box, .drawing = drawing, .scale = scale, .place = &block->place};
}

static void stack_drawing(Galley *galley, const Block *block, Area area) {
    const Layout *layout = galley->layout;
    const Drawing *drawing = block->drawing;
    if (block->kind == BLOCK_FIGURE) {
        const Size room = {fmax(area.width, block->figure.least_width), layout->height};
        drawing = block->figure.draw(block->figure.context, layout->text.arena, room);
    }
    if (!drawing) {
        return;
    }
    const Item item = stack_fit_drawing(block, drawing, area, layout->height);
    galley_add_item(galley, item, item.box.height, 0);
    if (block->kind == BLOCK_FIGURE && block->figure.least_height > 0) {
        Slice *slice = &galley->slices.items[galley->slices.count - 1];
        slice->figure = block;
        slice->area = area;
    }
}

static void stack_rule(Galley *galley, const Block *block, Area area) {
    Frame frame = {.height = block->rule.width};
    frame_rule(galley->layout->text.arena, &frame, &block->rule,
               (Box){area.x, block->rule.width / 2, area.width, 0});
    galley_add(galley, frame);
}

static void stack_children(Galley *galley, const Block *block, Area area) {
    for (size_t i = 0; i < block->children.count; i++) {
        stack_block(galley, block->children.items[i], area);
    }
}

static void add_marker(Galley *galley, Rich marker, double right) {
    const TextContext *text = &galley->layout->text;
    const Lines lines = lines_break(text, &(Paragraph){marker}, ALIGN_LEFT, ANY_HEIGHT);
    if (lines.count > 0) {
        const Line *line = lines.items;
        const Box box = {right - line->width, -line->above, line->width};
        LIST_PUSH(text->arena, galley->markers.items, (Item){ITEM_LINE, box, .line = line});
        galley->markers.baseline = line->above;
        galley->markers.height = line->above + line->below;
    }
}

/* How far a list's items stand in from its markers' left. */
static double list_indent(const Layout *layout, const Block *list) {
    double widest = 0;
    for (size_t i = 0; i < list->children.count; i++) {
        widest = fmax(widest, rich_widths(&layout->text, list->children.items[i]->marker).natural);
    }
    return widest > 0 ? widest + layout_space(layout, LIST_GAP) : 0;
}

static void stack_list(Galley *galley, const Block *block, Area area) {
    const double indent = list_indent(galley->layout, block);
    const Area inner = area_inset(area, indent, 0);
    const bool cramped = inner.x - area.x < indent - HAIR;
    for (size_t i = 0; i < block->children.count; i++) {
        const Block *item = block->children.items[i];
        galley->next.cost +=
            i == 1 || (i > 0 && i + 1 == block->children.count) ? COST_LONE_ITEM : 0;
        if (cramped) {
            add_lines(galley,
                      lines_break(&galley->layout->text, &(Paragraph){item->marker}, ALIGN_LEFT,
                                  area.width),
                      area);
        } else {
            add_marker(galley, item->marker, inner.x - layout_space(galley->layout, LIST_GAP));
        }
        const Frame marker = galley->markers;
        const size_t first = galley->slices.count;
        stack_block(galley, item, cramped ? area : inner);
        const double lacking = marker.height - galley_extent(galley, first, galley->slices.count);
        if (galley->markers.items.count > 0 || lacking > marker.height / 4) {
            galley_add(galley, (Frame){.height = lacking})->cost += COST_BARRED;
        }
    }
}

static void stack_panel(Galley *galley, const Block *block, Area area) {
    const double padding = layout_space(galley->layout, block->panel.padding);
    const PanelSpan *outer = galley->next.panel;
    const double round_it = outer ? outer->all_padding : 0;
    const double vertical = round_it + padding < galley->layout->height / 8 ? padding : 0;
    PanelSpan *span = ARENA_NEW(galley->layout->text.arena, PanelSpan);
    *span = (PanelSpan){outer, &block->panel, area, vertical, round_it + vertical};
    Slice *top = galley_add(galley, (Frame){.height = vertical});
    top->panel = galley->next.panel = span;
    top->opens = true;
    galley->next.cost = COST_PARTING;
    galley->flush = true;
    const double height = galley->layout->height;
    galley->layout->height -= height < ANY_HEIGHT ? 2 * vertical : 0;
    stack_children(galley, block,
                   area_inset(area, padding + block->panel.side_rule.width, padding));
    galley->layout->height = height;
    const Force force = galley->next.force;
    galley->next.force = FORCE_NONE;
    galley->next.space = 0;
    galley->next.cost = COST_PARTING;
    galley_add(galley, (Frame){.height = vertical})->closes = true;
    galley->next.panel = outer;
    galley->next.force = force;
}

/* The width that a block keeps from what it holds. */
static double margins_of(const Layout *layout, const Block *block) {
    double margins = block->indent + block->right_indent;
    if (block->kind == BLOCK_LIST) {
        margins += list_indent(layout, block);
    } else if (block->kind == BLOCK_PANEL) {
        margins += 2 * layout_space(layout, block->panel.padding) + block->panel.side_rule.width;
    }
    return margins;
}

/* The narrowest column that a block may stand in without spanning the columns. */
static double rigid_width(Layout *layout, const Block *block) {
    if (block->span_columns) {
        return INFINITY;
    }
    double width = 0;
    if (block->kind == BLOCK_TABLE) {
        width = table_grid(layout, block)->comfortable;
    } else if (block->kind == BLOCK_FIGURE) {
        width = block->figure.least_width;
    }
    for (size_t i = 0; i < block->children.count; i++) {
        width = fmax(width, rigid_width(layout, block->children.items[i]));
    }
    return width > 0 ? width + margins_of(layout, block) : 0;
}

/* A group whose children may span the columns one by one. */
static bool is_loose(const Block *block) {
    return block->kind == BLOCK_GROUP && !block->keep_together && !block->span_columns &&
           !block->floats && block->indent == 0 && block->right_indent == 0;
}

/* The last of the children that are kept with child `at`. */
static size_t kept_through(const Block *parent, size_t at) {
    while (at + 1 < parent->children.count && parent->children.items[at]->keep_with_next) {
        at++;
    }
    return at;
}

/* Whether a heading goes across the page because what it is kept with does. */
static bool starts_spanning(Layout *layout, const Block *block, double width) {
    if (!is_loose(block)) {
        return rigid_width(layout, block) > width + HAIR;
    }
    return block->children.count > 0 &&
           starts_spanning(layout, block->children.items[kept_through(block, 0)], width);
}

static void begin_block(Galley *galley, const Block *block, Area area) {
    galley_space(galley, block->space_before);
    galley->next.heading = block->level > 0 ? block->level : galley->next.heading;
    if (block->anchor) {
        LIST_PUSH(galley->layout->text.arena, galley->next.frame.items,
                  (Item){ITEM_ANCHOR, {area.x}, .block = block});
    }
}

static void end_block(Galley *galley, const Block *block, size_t first) {
    const size_t count = galley->slices.count;
    galley_space(galley, block->space_after);
    if (count == first) {
        return;
    }
    if (block->level > 0) {
        galley_bind(galley, first, COST_PARTING);
        galley->lead_in = LEAD_IN_LINES * galley->slices.items[count - 1].frame.height;
    } else if ((block->keep_together || block->kind == BLOCK_TABLE) &&
               galley_extent(galley, first, count) <= galley->layout->height + HAIR) {
        galley_bind(galley, first, COST_KEEP);
    }
    if (block->keep_with_next) {
        galley->next.cost = COST_PARTING;
    }
    if (block->floats && !galley->next.panel) {
        galley->slices.items[first].float_length = count - first;
    }
}

static void stack_in_columns(Galley *galley, const Block *parent, const Columns *columns) {
    Layout *layout = galley->layout;
    const Area column = {columns->area.x, columns->width};
    bool follower_spans = false;
    for (size_t i = 0, last = 0; i < parent->children.count; i++) {
        const Block *child = parent->children.items[i];
        if (i == 0 || i > last) {
            last = kept_through(parent, i);
            follower_spans =
                last > i && starts_spanning(layout, parent->children.items[last], column.width);
        }
        const bool follows = follower_spans && i < last;
        if (is_loose(child) && !follows) {
            const size_t first = galley->slices.count;
            begin_block(galley, child, column);
            stack_in_columns(galley, child, columns);
            end_block(galley, child, first);
        } else {
            const bool spans = follows || rigid_width(layout, child) > column.width + HAIR;
            galley->next.columns = spans ? NULL : columns;
            stack_block(galley, child, spans ? columns->area : column);
        }
    }
}

static void stack_columns(Galley *galley, const Block *block, Area area) {
    const double gap = block->columns.gap;
    size_t count = block->columns.count < MOST_COLUMNS ? block->columns.count : MOST_COLUMNS;
    while (count > 1 && (area.width + gap) / (double)count - gap < 2 * NARROWEST) {
        count--;
    }
    if (count <= 1 || !galley->paged || galley->next.columns || galley->next.panel) {
        stack_children(galley, block, area);
        return;
    }
    Columns *columns = ARENA_NEW(galley->layout->text.arena, Columns);
    *columns =
        (Columns){count, gap, area, (area.width + gap) / (double)count - gap, &block->columns.rule};
    stack_in_columns(galley, block, columns);
    galley->next.columns = NULL;
}

static void stack_content(Galley *galley, const Block *block, Area area) {
    switch (block->kind) {
    case BLOCK_PARAGRAPH:
        add_lines(galley,
                  lines_break(&galley->layout->text, &block->paragraph, block->align, area.width),
                  area);
        break;
    case BLOCK_CONTENTS_ENTRY:
        stack_contents_entry(galley, block, area);
        break;
    case BLOCK_TABLE:
        stack_table(galley, block, area);
        break;
    case BLOCK_DRAWING:
    case BLOCK_FIGURE:
        stack_drawing(galley, block, area);
        break;
    case BLOCK_RULE:
        stack_rule(galley, block, area);
        break;
    case BLOCK_STRETCH:
        galley->next.stretches++;
        break;
    case BLOCK_COLUMN_BREAK:
    case BLOCK_PAGE_BREAK:
        galley_force(galley, block->kind == BLOCK_PAGE_BREAK ? FORCE_PAGE : FORCE_COLUMN);
        break;
    case BLOCK_GROUP:
        stack_children(galley, block, area);
        break;
    case BLOCK_LIST:
        stack_list(galley, block, area);
        break;
    case BLOCK_PANEL:
        stack_panel(galley, block, area);
        break;
    case BLOCK_COLUMNS:
        stack_columns(galley, block, area);
        break;
    }
}

void stack_block(Galley *galley, const Block *block, Area area) {
    const size_t first = galley->slices.count;
    area = area_inset(area, block->indent, block->right_indent);
    begin_block(galley, block, area);
    stack_content(galley, block, area);
    end_block(galley, block, first);
}

Galley stack_apart(Layout *layout, const Block *block, double width) {
    Galley galley = {layout};
    stack_block(&galley, block, (Area){0, width});
    galley_finish(&galley);
    return galley;
}

Frame stack_frame(Layout *layout, const Block *block, double width) {
    const Galley galley = stack_apart(layout, block, width);
    Frame frame = {.baseline = galley.slices.count > 0 ? galley.slices.items->frame.baseline : 0};
    galley_compose(&galley, 0, galley.slices.count, (Point){0, 0}, 0, layout->text.arena, &frame);
    return frame;
}
