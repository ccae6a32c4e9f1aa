/* Turns blocks into a stack's slices. */
#include <math.h>

#include "generator/layout/block_tags.h"
#include "generator/layout/drawing.h"

/* A heading with only this much after it, in lines of its own size, is still stranded. */
static const double LEAD_IN_LINES = 2.9;
static const double NARROWEST_JUSTIFIED = 52 * MM; /* beside a picture */
static const double SHORT_TABLE = 0.22;            /* of a page: so low a table is never cut */
static const double LIST_GAP = 4;                  /* between a list's markers and its items */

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

/* Line `at` of `lines`, which have `before` others of their paragraph above them. */
static void add_line(Stack *stack, Lines lines, size_t at, size_t before, Area area) {
    const Line *line = &lines.items[at];
    if (at + before > 0) {
        stack->next.cost += at + before == 1 || at + 1 == lines.count ? COST_WIDOW : 0;
        stack->next.cost += at > 0 && line[-1].hyphen ? COST_HYPHEN : 0;
    }
    stack->layout->strained |= lines.word_broken;
    const Box box = {area.x, 0, area.width, line->above + line->below};
    stack_add_item(stack, (Item){ITEM_LINE, box, .line = line}, box.height, line->above);
}

static void add_lines(Stack *stack, Lines lines, Area area) {
    for (size_t i = 0; i < lines.count; i++) {
        add_line(stack, lines, i, 0, area);
    }
}

/* Its lines widen again once they have passed what they stand beside. */
static void stack_paragraph(Stack *stack, const Block *block, Area area) {
    const TextContext *text = &stack->layout->text;
    Area room = beside_area(stack, area);
    const bool ragged = block->align == ALIGN_JUSTIFY && room.width < area.width &&
                        room.width < NARROWEST_JUSTIFIED;
    Lines lines =
        lines_break(text, &block->paragraph, ragged ? ALIGN_LEFT : block->align, room.width);
    for (size_t at = 0, before = 0; at < lines.count; at++) {
        if (room.width < area.width && stack->beside.height <= 0) {
            lines = lines_break_rest(text, &block->paragraph, block->align, lines, at, area.width);
            room = area;
            before = at;
            at = 0;
        }
        add_line(stack, lines, at, before, room);
    }
}

static void stack_contents_entry(Stack *stack, const Block *block, Area area) {
    if (block->paragraph.text.runs.count == 0) {
        return;
    }
    const TextContext *text = &stack->layout->text;
    const double size = type_size(text->scale, &block->paragraph.text.runs.items[0].style);
    const Area title = area_inset(area, 0, size * PAGE_NUMBER_ROOM);
    const Lines lines = lines_break(text, &block->paragraph, ALIGN_LEFT, title.width);
    const Span *typed = &block->paragraph.text.runs.items[0].text.span;
    add_lines(stack, lines, title);
    for (size_t i = 0; i < lines.count; i++) {
        Frame *frame = &stack->slices.items[stack->slices.count - lines.count + i].frame;
        const Line *line = &lines.items[i];
        if (block->target) {
            LIST_PUSH(text->arena, frame->items,
                      (Item){ITEM_LINK,
                             {area.x, 0, area.width, frame->height},
                             .block = block,
                             .place = typed->source ? typed : stack->layout->place,
                             .tag = stack->layout->tag});
        }
        if (i + 1 == lines.count) {
            const double taken = line->width;
            const Box rest = {area.x + taken, line->above, area.width - taken};
            LIST_PUSH(text->arena, frame->items,
                      (Item){ITEM_LEADERS, rest, .block = block, .scale = size,
                             .tag = stack->layout->tag});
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

static const Drawing *draw_figure(const Layout *layout, const Figure *figure, double width) {
    Arena *arena = layout->text.arena;
    const Size room = {fmax(width, figure->least_width), layout->height};
    const double scale = figure->grows_with_type
                             ? fmin(layout->text.scale.factor, width / fmax(figure->least_width, 1))
                             : 1;
    if (scale <= 1) {
        return figure->draw(figure->context, arena, room);
    }
    const Drawing *small =
        figure->draw(figure->context, arena, (Size){room.width / scale, room.height / scale});
    Drawing *large = drawing_new(arena, small->width * scale, small->height * scale);
    drawing_place_transformed(large, small, (Transform){scale, 0, 0, scale, 0, 0});
    return large;
}

static void stack_drawing(Stack *stack, const Block *block, Area area) {
    const Layout *layout = stack->layout;
    const Drawing *drawing = block->kind == BLOCK_FIGURE
                                 ? draw_figure(layout, &block->figure, area.width)
                                 : block->drawing;
    if (!drawing) {
        return;
    }
    const Item item = stack_fit_drawing(block, drawing, area, layout->height);
    stack_add_item(stack, item, item.box.height, 0);
    if (block->kind == BLOCK_FIGURE && block->figure.least_height > 0) {
        Slice *slice = &stack->slices.items[stack->slices.count - 1];
        slice->figure = block;
        slice->area = area;
    }
}

static void stack_rule(Stack *stack, const Block *block, Area area) {
    Frame frame = {.height = block->rule.width};
    frame_rule(stack->layout->text.arena, &frame, &block->rule,
               (Box){area.x, block->rule.width / 2, area.width, 0});
    stack_add(stack, frame);
}

static void stack_children(Stack *stack, const Block *block, Area area) {
    for (size_t i = 0; i < block->children.count; i++) {
        stack_block(stack, block->children.items[i], area);
    }
}

static void add_marker(Stack *stack, const Block *item, double right) {
    const Rich marker = item->marker;
    const TextContext *text = &stack->layout->text;
    const Lines lines = lines_break(text, &(Paragraph){marker}, ALIGN_LEFT, ANY_HEIGHT);
    if (lines.count > 0) {
        const Line *line = lines.items;
        const Box box = {right - line->width, -line->above, line->width, line->above + line->below};
        const Span *place = item->place.source ? &item->place : stack->layout->place;
        LIST_PUSH(text->arena, stack->markers.items,
                  (Item){ITEM_LINE, box, .line = line, .place = place, .tag = stack->layout->tag});
        stack->markers.baseline = line->above;
        stack->markers.height = line->above + line->below;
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

/* A marker hangs below a first slice that is much lower than itself, so no column may end there. */
static void bind_beside_marker(Stack *stack, size_t first, double height) {
    double passed = 0;
    for (size_t i = first; i < stack->slices.count && passed < height / 2; i++) {
        Slice *slice = &stack->slices.items[i];
        slice->cost += i > first ? COST_BARRED : 0;
        passed += (i > first ? slice->space : 0) + slice->frame.height;
    }
}

static void stack_list(Stack *stack, const Block *block, Area whole) {
    const double indent = list_indent(stack->layout, block);
    Tag *list = stack->layout->tag;
    for (size_t i = 0; i < block->children.count; i++) {
        const Block *item = block->children.items[i];
        beside_admit(stack, item, whole, indent);
        const Area area = stack->beside.side == EDGE_LEFT ? beside_area(stack, whole) : whole;
        const Area inner = area_inset(area, indent, 0);
        const bool cramped = inner.x - area.x < indent - HAIR;
        stack->next.cost +=
            i == 1 || (i > 0 && i + 1 == block->children.count) ? COST_LONE_ITEM : 0;
        tags_enter_marker(stack->layout, list);
        if (cramped) {
            add_lines(stack,
                      lines_break(&stack->layout->text, &(Paragraph){item->marker}, ALIGN_LEFT,
                                  area.width),
                      area);
        } else {
            add_marker(stack, item, inner.x - layout_space(stack->layout, LIST_GAP));
        }
        tags_enter_item_body(stack->layout);
        const Frame marker = stack->markers;
        const size_t first = stack->slices.count;
        stack_block(stack, item, cramped ? area : inner);
        bind_beside_marker(stack, first, marker.height);
        const double lacking = marker.height - stack_extent(stack, first, stack->slices.count);
        if (stack->markers.items.count > 0 || lacking > marker.height / 4) {
            const bool waits = stack->markers.items.count > 0;
            stack_add(stack, (Frame){.height = waits ? marker.height : lacking})->cost +=
                COST_BARRED;
        }
    }
}

static void stack_panel(Stack *stack, const Block *block, Area area) {
    const double padding = layout_space(stack->layout, block->panel.padding);
    const PanelSpan *outer = stack->next.panel;
    const double round_it = outer ? outer->all_padding : 0;
    const double vertical = round_it + padding < stack->layout->height / 8 ? padding : 0;
    PanelSpan *span = ARENA_NEW(stack->layout->text.arena, PanelSpan);
    *span = (PanelSpan){outer, &block->panel, area, vertical, round_it + vertical};
    Slice *top = stack_add(stack, (Frame){.height = vertical});
    top->panel = stack->next.panel = span;
    top->opens = true;
    stack->next.cost = COST_PARTING;
    stack->flush = true;
    const double height = stack->layout->height;
    stack->layout->height -= height < ANY_HEIGHT ? 2 * vertical : 0;
    stack_children(stack, block, area_inset(area, padding + block->panel.side_rule.width, padding));
    stack_clear(stack);
    stack->layout->height = height;
    const Force force = stack->next.force;
    stack->next.force = FORCE_NONE;
    stack->next.space = 0;
    stack->next.cost = COST_PARTING;
    stack_add(stack, (Frame){.height = vertical})->closes = true;
    stack->next.panel = outer;
    stack->next.force = force;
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
    if (block->side & (EDGE_TOP | EDGE_FOOT)) {
        return 0;
    }
    if (block->span_columns || block->kind == BLOCK_BLEED) {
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
           !block->floats && !block->side && block->indent == 0 && block->right_indent == 0;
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

/* Returns the place that was in force, for end_block. */
static const Span *begin_block(Stack *stack, const Block *block, Area area) {
    const Span *outer = stack->layout->place;
    stack->layout->place = block->place.source ? &block->place : outer;
    stack_space(stack, block->space_before);
    stack->next.heading = block->level > 0 ? block->level : stack->next.heading;
    stack->next.readers = block->readers ? block->readers : stack->next.readers;
    stack->reminder = block->reminder ? block->reminder : stack->reminder;
    if (block->anchor) {
        LIST_PUSH(stack->layout->text.arena, stack->next.frame.items,
                  (Item){ITEM_ANCHOR, {area.x}, .block = block});
    }
    return outer;
}

static void end_block(Stack *stack, const Block *block, size_t first, const Span *outer) {
    stack->layout->place = outer;
    const size_t count = stack->slices.count;
    stack_space(stack, block->space_after);
    stack->next.readers = block->readers ? NULL : stack->next.readers;
    stack->reminder = block->reminder ? NULL : stack->reminder;
    if (count == first) {
        return;
    }
    if (block->level > 0) {
        stack_bind(stack, first, COST_PARTING);
        stack->lead_in = LEAD_IN_LINES * stack->slices.items[count - 1].frame.height;
    } else if ((block->keep_together || block->kind == BLOCK_TABLE) &&
               stack_extent(stack, first, count) <= stack->layout->height + HAIR) {
        const bool short_table =
            block->kind == BLOCK_TABLE && stack->paged &&
            stack_extent(stack, first, count) <= SHORT_TABLE * stack->layout->height;
        stack_bind(stack, first,
                   block->keep_whole ? COST_PARTING
                   : short_table     ? COST_BARRED
                                     : COST_KEEP);
    }
    if (block->keep_with_next) {
        stack->next.cost = COST_PARTING;
        for (size_t i = first; i < count && block->span_columns && !stack->next.panel; i++) {
            stack->slices.items[i].crowns = true;
        }
    }
    if (block->floats && !stack->next.panel && stack->beside.height <= 0) {
        stack->slices.items[first].float_length = count - first;
    }
}

static void stack_in_columns(Stack *stack, const Block *parent, const Columns *columns) {
    Layout *layout = stack->layout;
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
            const size_t first = stack->slices.count;
            Tag *outer = tags_enter(layout, child);
            const Span *place = begin_block(stack, child, column);
            stack_in_columns(stack, child, columns);
            end_block(stack, child, first, place);
            layout->tag = outer;
        } else {
            if (stack_insert(stack, child)) {
                continue;
            }
            const bool spans =
                !columns->confine && (follows || (child->side & (EDGE_TOP | EDGE_FOOT)) ||
                                      rigid_width(layout, child) > column.width + HAIR);
            stack->next.columns = spans ? NULL : columns;
            stack_block(stack, child, spans ? columns->area : column);
        }
    }
}

static void stack_columns(Stack *stack, const Block *block, Area area) {
    const double gap = block->columns.gap;
    size_t count = block->columns.count < MOST_COLUMNS ? block->columns.count : MOST_COLUMNS;
    while (count > 1 && (area.width + gap) / (double)count - gap < 2 * NARROWEST) {
        count--;
    }
    if (count <= 1 || !stack->paged || stack->next.columns || stack->next.panel) {
        stack_children(stack, block, area);
        return;
    }
    Columns *columns = ARENA_NEW(stack->layout->text.arena, Columns);
    *columns =
        (Columns){count, gap, area, (area.width + gap) / (double)count - gap, &block->columns.rule};
    columns->confine = block->columns.confine;
    stack_in_columns(stack, block, columns);
    stack_clear(stack);
    stack->next.columns = NULL;
}

static void stack_content(Stack *stack, const Block *block, Area area) {
    switch (block->kind) {
    case BLOCK_PARAGRAPH:
        stack_paragraph(stack, block, area);
        break;
    case BLOCK_BLEED:
        stack_bleed(stack, block, area);
        break;
    case BLOCK_CONTENTS_ENTRY:
        stack_contents_entry(stack, block, area);
        break;
    case BLOCK_TABLE:
        stack_table(stack, block, area);
        break;
    case BLOCK_DRAWING:
    case BLOCK_FIGURE:
        stack_drawing(stack, block, area);
        break;
    case BLOCK_RULE:
        stack_rule(stack, block, area);
        break;
    case BLOCK_STRETCH:
        stack->next.stretches++;
        break;
    case BLOCK_COLUMN_BREAK:
    case BLOCK_PAGE_BREAK:
        stack->next.gives_way =
            block->kind == BLOCK_PAGE_BREAK && block->floats && stack->next.force == FORCE_NONE;
        stack_force(stack, block->kind == BLOCK_PAGE_BREAK ? FORCE_PAGE : FORCE_COLUMN);
        if (block->kind == BLOCK_PAGE_BREAK && stack->paged) {
            layout_begin_run(stack->layout, stack->layout->run + 1);
        }
        break;
    case BLOCK_GROUP:
        stack_children(stack, block, area);
        break;
    case BLOCK_LIST:
        stack_list(stack, block, area);
        break;
    case BLOCK_PANEL:
        stack_panel(stack, block, area);
        break;
    case BLOCK_COLUMNS:
        stack_columns(stack, block, area);
        break;
    }
}

void stack_block(Stack *stack, const Block *block, Area area) {
    if (stack_insert(stack, block)) {
        return;
    }
    area = area_inset(area, block->indent, block->right_indent);
    beside_admit(stack, block, area, 0);
    if (beside_begin(stack, block, area)) {
        return;
    }
    const size_t first = stack->slices.count;
    Tag *outer = tags_enter(stack->layout, block);
    const Span *place = begin_block(stack, block, area);
    if (block->kind != BLOCK_GROUP) {
        stack_remind(stack, area);
    }
    stack_content(stack, block, area);
    end_block(stack, block, first, place);
    stack->layout->tag = outer;
}

Stack stack_apart(Layout *layout, const Block *block, double width) {
    Stack stack = {layout};
    stack_block(&stack, block, (Area){0, width});
    stack_finish(&stack);
    return stack;
}

Frame stack_frame(Layout *layout, const Block *block, double width) {
    const Stack stack = stack_apart(layout, block, width);
    Frame frame = {.baseline = stack.slices.count > 0 ? stack.slices.items->frame.baseline : 0};
    stack_compose(&stack, 0, stack.slices.count, (Point){0, 0}, 0, layout->text.arena, &frame);
    return frame;
}
