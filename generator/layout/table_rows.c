/* Sets a table's rows, one slice each. Rows that a cell spans are set together, as a group. */
#include <math.h>

#include "generator/layout/block_tags.h"

static const double TALLEST_CELL = 0.6; /* of a column; a taller cell may be broken */
static const double CHUNK = 0.12;       /* of a column: the pieces that it is broken into */

typedef struct {
    const PlacedCell *place;
    Area outer, inner; /* with and without its padding */
    Frame content;
    Tag *tag;
} SetCell;

typedef struct {
    Frame frame;
    double top; /* within its group */
    double cost;
    size_t first_cell;
} SetRow;

typedef struct {
    Stack *stack;
    const TablePart *part;
    Arena *arena;
    size_t from, to; /* the group's rows */
    LIST(SetCell) cells;
    LIST(SetRow) rows; /* and one more, for its foot */
    Frame *header;
    const Block *reminder; /* the latest, and the header with it */
    const Frame *reminding;
} RowGroup;

static const PlacedCell *cell_at(const TablePart *part, size_t row, size_t at) {
    return part->grid->cells[row * part->grid->columns + part->columns[at]];
}

/* The first of the part's columns after the cell that stands in column `at`. */
static size_t cell_end(const TablePart *part, size_t row, size_t at) {
    const PlacedCell *place = cell_at(part, row, at);
    while (at < part->count && cell_at(part, row, at) == place) {
        at++;
    }
    return at;
}

static Frame set_text(Layout *layout, const TableCell *cell, double width) {
    const Lines lines =
        lines_break(&layout->text, &(Paragraph){cell->text, .leading = 1.15}, cell->align, width);
    layout->strained |= lines.word_broken;
    Frame frame = {{ARENA_ARRAY(layout->text.arena, Item, lines.count), lines.count, lines.count}};
    for (size_t i = 0; i < lines.count; i++) {
        const Line *line = &lines.items[i];
        frame.items.items[i] =
            (Item){ITEM_LINE, {0, frame.height, width}, .line = line, .tag = layout->tag};
        frame.height += line->above + line->below;
    }
    frame.baseline = lines.count > 0 ? lines.items->above : 0;
    return frame;
}

static SetCell set_cell(const TablePart *part, const PlacedCell *place, Area outer, Tag *tag) {
    const double padding = fmin(part->grid->padding_x, outer.width / 2);
    SetCell set = {place, outer, {outer.x + padding, outer.width - 2 * padding}, .tag = tag};
    const TableCell *cell = place->cell;
    if (cell->align == ALIGN_FIGURES) {
        const double figure = place->columns == 1
                                  ? part->grid->figures[place->column]
                                  : rich_widths(&part->layout->text, cell->text).natural;
        const double spare = cell->figure ? 0 : fmax(set.inner.width - figure, 0);
        set.inner = (Area){set.inner.x + spare / 2, set.inner.width - spare};
    }
    Tag *table = part->layout->tag;
    part->layout->tag = tag;
    set.content = cell->figure ? stack_frame(part->layout, cell->figure, set.inner.width)
                               : set_text(part->layout, cell, set.inner.width);
    part->layout->tag = table;
    return set;
}

/* Sets the cells of the group that starts at `group->from`; returns whether one is too tall. */
static bool gather_group(RowGroup *group) {
    const TablePart *part = group->part;
    bool tall = false;
    group->cells.count = group->rows.count = 0;
    group->to = group->from + 1;
    for (size_t row = group->from; row < group->to; row++) {
        LIST_PUSH(group->arena, group->rows, (SetRow){.first_cell = group->cells.count});
        Tag *row_tag = tags_add_row(part->layout);
        for (size_t at = 0, end; at < part->count; at = end) {
            end = cell_end(part, row, at);
            const PlacedCell *place = cell_at(part, row, at);
            Tag *tag =
                !place || place->row == row ? tags_add_cell(part, row_tag, place, end - at) : NULL;
            if (place && place->row == row) {
                const Area outer = {part->edges[at], part->edges[end] - part->edges[at]};
                const SetCell set = set_cell(part, place, outer, tag);
                LIST_PUSH(group->arena, group->cells, set);
                tall |= set.content.height > TALLEST_CELL * part->layout->height;
                group->to = row + place->rows > group->to ? row + place->rows : group->to;
            }
        }
    }
    LIST_PUSH(group->arena, group->rows, (SetRow){.first_cell = group->cells.count});
    return tall;
}

/* How far down a frame stands in a row of `height` whose lowest first baseline is `baseline`. */
static double vertical_offset(Vertical vertical, const Frame *frame, double height,
                              double baseline) {
    if (vertical == VERTICAL_TOP) {
        return frame->baseline > 0 ? baseline - frame->baseline : 0;
    }
    return (height - frame->height) / (vertical == VERTICAL_MIDDLE ? 2 : 1);
}

static double top_offset(const SetCell *set, const SetRow *row) {
    const bool top = set->place->cell->vertical == VERTICAL_TOP;
    return top ? vertical_offset(VERTICAL_TOP, &set->content, 0, row->frame.baseline) : 0;
}

static void measure_row(RowGroup *group, size_t index) {
    SetRow *row = &group->rows.items[index];
    const TableGrid *grid = group->part->grid;
    for (size_t i = row->first_cell; i < row[1].first_cell; i++) {
        const SetCell *set = &group->cells.items[i];
        if (set->place->cell->vertical == VERTICAL_TOP) {
            row->frame.baseline = fmax(row->frame.baseline, set->content.baseline);
        }
    }
    double height = 0;
    for (size_t i = row->first_cell; i < row[1].first_cell; i++) {
        const SetCell *set = &group->cells.items[i];
        height = set->place->rows == 1 ? fmax(height, top_offset(set, row) + set->content.height)
                                       : height;
    }
    row->frame.height = fmax(height + 2 * grid->padding_y,
                             grid->table->rows.items[group->from + index]->least_height);
}

static void measure_group(RowGroup *group) {
    SetRow *rows = group->rows.items;
    for (size_t i = 0; i < group->to - group->from; i++) {
        measure_row(group, i);
    }
    for (size_t i = 0; i < group->cells.count; i++) {
        const SetCell *set = &group->cells.items[i];
        SetRow *first = &rows[set->place->row - group->from];
        double lacking =
            top_offset(set, first) + set->content.height + 2 * group->part->grid->padding_y;
        for (size_t j = 0; j < set->place->rows; j++) {
            lacking -= first[j].frame.height;
        }
        for (size_t j = 0; j < set->place->rows && lacking > 0; j++) {
            first[j].frame.height += lacking / (double)set->place->rows;
        }
    }
    for (size_t i = 0; i < group->to - group->from; i++) {
        rows[i + 1].top = rows[i].top + rows[i].frame.height;
        rows[i + 1].cost = COST_SLIGHT;
    }
}

static void add_fills(const RowGroup *group, size_t row, Frame *frame) {
    const TablePart *part = group->part;
    const TableRow *cells = part->grid->table->rows.items[row];
    if (cells->filled) {
        const Box box = {part->edges[0], 0, part->edges[part->count] - part->edges[0],
                         frame->height};
        LIST_PUSH(group->arena, frame->items, (Item){ITEM_FILL, box, .fill = cells->fill});
    }
    for (size_t at = 0, end; at < part->count; at = end) {
        end = cell_end(part, row, at);
        const PlacedCell *place = cell_at(part, row, at);
        if (place && place->cell->filled) {
            const Box box = {part->edges[at], 0, part->edges[end] - part->edges[at], frame->height};
            LIST_PUSH(group->arena, frame->items,
                      (Item){ITEM_FILL, box, .fill = place->cell->fill});
        }
    }
}

/* A rule lies just inside its row, and stops at a cell that spans it. */
static void add_rule(const RowGroup *group, size_t row, Frame *frame, bool above) {
    const TablePart *part = group->part;
    const TableRow *cells = part->grid->table->rows.items[row];
    const Stroke *stroke = above ? &cells->rule_above : &cells->rule_below;
    const double y = above ? stroke->width / 2 : frame->height - stroke->width / 2;
    for (size_t at = 0, start = 0; stroke->width > 0 && at <= part->count; at++) {
        const PlacedCell *place = at < part->count ? cell_at(part, row, at) : NULL;
        const bool spanned = place && row != (above ? place->row : place->row + place->rows - 1);
        if (at == part->count || spanned) {
            if (at > start) {
                frame_rule(group->arena, frame, stroke,
                           (Box){part->edges[start], y, part->edges[at] - part->edges[start], 0});
            }
            start = at + 1;
        }
    }
}

static void add_cell_lines(const RowGroup *group, const SetCell *set, Frame *frame, double height) {
    const TableCell *cell = set->place->cell;
    const double inset = set->place->columns > 1 ? group->part->grid->padding_x / 2 : 0;
    frame_rule(group->arena, frame, &cell->rule_below,
               (Box){set->outer.x + inset, frame->height - cell->rule_below.width / 2,
                     set->outer.width - 2 * inset, 0});
    if (cell->frame.width > 0) {
        const Box box = {set->outer.x, frame->height - height, set->outer.width, height};
        LIST_PUSH(group->arena, frame->items, (Item){ITEM_OUTLINE, box, .stroke = &cell->frame});
    }
}

/* From beside a cell's text, which is centred on `y`, to a tick near each of its edges. */
static void add_reach(const RowGroup *group, const SetCell *set, Frame *frame, double y) {
    const TableCell *cell = set->place->cell;
    if (cell->reach.width <= 0) {
        return;
    }
    const double gap = 2 * group->part->grid->padding_x;
    const double words = rich_widths(&group->part->layout->text, cell->text).natural;
    const double length = (set->inner.width - words) / 2 - 2 * gap;
    const double tick = set->content.baseline / 2;
    const double left = set->inner.x + gap;
    const double right = set->inner.x + set->inner.width - gap;
    for (int side = 0; side < 2 && length > gap; side++) {
        frame_rule(group->arena, frame, &cell->reach,
                   (Box){side ? right - length : left, y, length, 0});
        frame_rule(group->arena, frame, &cell->reach,
                   (Box){side ? right : left, y - tick / 2, 0, tick});
    }
}

/* Of its first words that have one; or NULL. */
static const Span *cell_place(const TableCell *cell) {
    for (size_t i = 0; i < cell->text.runs.count; i++) {
        if (cell->text.runs.items[i].text.span.source) {
            return &cell->text.runs.items[i].text.span;
        }
    }
    return NULL;
}

/* A cell leads to its own words, or else to the first in its row, or else to its table. */
static void add_hotspot(const RowGroup *group, const SetCell *set, Frame *frame, double height) {
    const Layout *layout = group->part->layout;
    if (layout->text.typesetter->hotspots) {
        const TableBlock *table = group->part->grid->table;
        const TableRow *row = table->rows.items[set->place->row];
        const Span *place = cell_place(set->place->cell);
        const bool by_row = !table->one_source && set->place->row >= table->header_rows;
        for (size_t i = 0; by_row && !place && i < row->cells.count; i++) {
            place = cell_place(&row->cells.items[i]);
        }
        place = place ? place : layout->place;
        const Box box = {set->outer.x, 0, set->outer.width, height};
        LIST_PUSH(group->arena, frame->items, (Item){ITEM_HOTSPOT, box, .place = place});
    }
}

/* A spanning cell goes into the row in which its text ends. */
static void add_content(const RowGroup *group, const SetCell *set) {
    SetRow *first = &group->rows.items[set->place->row - group->from];
    const double padding = group->part->grid->padding_y;
    const double height = first[set->place->rows].top - first->top;
    const double top = first->top + padding +
                       vertical_offset(set->place->cell->vertical, &set->content,
                                       height - 2 * padding, first->frame.baseline);
    const bool framed = set->place->cell->frame.width > 0;
    size_t holder = 0;
    for (size_t i = 1; i < set->place->rows; i++) {
        const bool reached = first[i].top < top + set->content.height - HAIR;
        holder = reached ? i : holder;
        if (framed || (reached && first[i].top > top)) {
            first[i].cost = COST_SEVERING;
        }
    }
    add_hotspot(group, set, &first->frame, height);
    frame_place(group->arena, &first[holder].frame, &set->content, set->inner.x,
                top - first[holder].top);
    add_reach(group, set, &first[holder].frame, top - first[holder].top + set->content.height / 2);
    add_cell_lines(group, set, &first[set->place->rows - 1].frame, height);
}

static double break_cost(const TableGrid *grid, size_t row) {
    const size_t header = grid->table->header_rows;
    if (row == 0) {
        return 0;
    }
    if (row <= header) {
        return COST_PARTING;
    }
    if (grid->table->rows.items[row - 1]->keep_with_next) {
        return COST_BARRED;
    }
    return row == header + 1 || row + 1 == grid->rows ? COST_BARRED : 0;
}

/* Rows that follow one another mostly have the same reminder. */
static const Frame *header_for(RowGroup *group, size_t row) {
    const TablePart *part = group->part;
    const TableGrid *grid = part->grid;
    const Block *reminder = grid->table->rows.items[row]->reminder;
    if (reminder && reminder != group->reminder) {
        Tag *table = part->layout->tag;
        part->layout->tag = table ? tag_add(group->arena, NULL, TAG_ARTIFACT) : NULL;
        const double width = part->edges[part->count] - part->edges[0] - 2 * grid->padding_x;
        const Frame words = stack_frame(part->layout, reminder, width);
        part->layout->tag = table;
        const double top = group->header->height + grid->padding_y;
        Frame *both = ARENA_NEW(group->arena, Frame);
        frame_place(group->arena, both, group->header, 0, 0);
        frame_place(group->arena, both, &words, part->edges[0] + grid->padding_x, top);
        frame_make_artifact(group->arena, both);
        both->height = top + words.height + grid->padding_y;
        group->reminder = reminder;
        group->reminding = both->height < part->layout->height / 3 ? both : group->header;
    }
    return reminder ? group->reminding : group->header;
}

static void add_slice(RowGroup *group, size_t row, Frame frame, double cost) {
    const size_t header_rows = group->part->grid->table->header_rows;
    if (row < header_rows) {
        frame_place(group->arena, group->header, &frame, 0, group->header->height);
        frame_make_artifact(group->arena, group->header);
        group->header->height += frame.height;
    }
    group->stack->next.cost += cost;
    Slice *slice = stack_add(group->stack, frame);
    if (header_rows > 0 && row >= header_rows &&
        group->header->height < group->part->layout->height / 3) {
        slice->header = header_for(group, row);
    }
}

static Stack stack_cell(const RowGroup *group, const SetCell *set) {
    const TableCell *cell = set->place->cell;
    const Block text = {BLOCK_PARAGRAPH, .align = cell->align,
                        .paragraph = {cell->text, .leading = 1.15}};
    /* A figure cannot be broken, so must still leave room for the header. */
    Layout *layout = group->part->layout;
    const double height = layout->height;
    Tag *table = layout->tag;
    layout->height *= TALLEST_CELL;
    layout->tag = set->tag;
    const Stack stack = stack_apart(layout, cell->figure ? cell->figure : &text, set->inner.width);
    layout->height = height;
    layout->tag = table;
    return stack;
}

/* A row that could not be kept whole goes in as many short slices as its longest cell needs. */
static void stack_tall_row(RowGroup *group, size_t index) {
    const size_t row = group->from + index;
    const SetCell *cells = group->cells.items + group->rows.items[index].first_cell;
    const size_t count =
        group->rows.items[index + 1].first_cell - group->rows.items[index].first_cell;
    const TableGrid *grid = group->part->grid;
    Stack *stacks = ARENA_ARRAY(group->arena, Stack, count);
    for (size_t i = 0; i < count; i++) {
        stacks[i] = stack_cell(group, &cells[i]);
    }
    for (bool first = true, more = true; more; first = false) {
        Frame content = {0};
        double height = 0;
        more = false;
        for (size_t i = 0; i < count; i++) {
            Stack *stack = &stacks[i];
            const size_t from = stack->drawn;
            if (from < stack->slices.count) {
                stack->drawn = stack_choose_break(stack, from, stack->slices.count,
                                                  CHUNK * stack->layout->height, false);
                const double top = first ? grid->padding_y : stack->slices.items[from].space;
                stack_compose(stack, from, stack->drawn, (Point){cells[i].inner.x, top}, 0,
                              group->arena, &content);
                height = fmax(height, top + stack_extent(stack, from, stack->drawn));
                more |= stack->drawn < stack->slices.count;
            }
        }
        Frame frame = {.height = height + (more ? 0 : grid->padding_y)};
        add_fills(group, row, &frame);
        frame_place(group->arena, &frame, &content, 0, 0);
        if (first) {
            add_rule(group, row, &frame, true);
        }
        if (!more) {
            add_rule(group, row, &frame, false);
        }
        add_slice(group, row, frame, first ? break_cost(grid, row) : 0);
    }
}

/* Spans that overlap one another may leave no break for longer than a page. */
static bool can_break_often_enough(const RowGroup *group) {
    double top = 0;
    for (size_t i = 1; i <= group->to - group->from; i++) {
        const SetRow *row = &group->rows.items[i];
        if (row[-1].cost >= COST_SEVERING &&
            row->top - top > TALLEST_CELL * group->part->layout->height) {
            return false;
        }
        top = row->cost < COST_SEVERING ? row->top : top;
    }
    return true;
}

/* Returns false, having added nothing, if the group is too tall to be set as it stands. */
static bool stack_group(RowGroup *group) {
    const size_t count = group->to - group->from;
    const TableGrid *grid = group->part->grid;
    measure_group(group);
    for (size_t i = 0; i < count; i++) {
        Frame *frame = &group->rows.items[i].frame;
        frame->items.capacity = group->part->count + 2;
        frame->items.items = ARENA_ARRAY(group->arena, Item, frame->items.capacity);
        add_fills(group, group->from + i, frame);
        add_rule(group, group->from + i, frame, true);
        add_rule(group, group->from + i, frame, false);
    }
    for (size_t i = 0; i < group->cells.count; i++) {
        add_content(group, &group->cells.items[i]);
    }
    if (!can_break_often_enough(group)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        SetRow *row = &group->rows.items[i];
        row->frame.baseline += row->frame.baseline > 0 ? grid->padding_y : 0;
        add_slice(group, group->from + i, row->frame,
                  row->cost + break_cost(grid, group->from + i));
    }
    return true;
}

void table_stack_rows(Stack *stack, const TablePart *part) {
    Arena *arena = part->layout->text.arena;
    const Area area = {part->edges[0], part->edges[part->count] - part->edges[0]};
    RowGroup group = {stack, part, arena, .header = stack_reminder(stack, area)};
    Tag *outer = tags_enter_table(part->layout, part->grid);
    for (; group.from < part->grid->rows; group.from = group.to) {
        const bool has_tall_cell = gather_group(&group);
        if (has_tall_cell || !stack_group(&group)) {
            for (size_t i = 0; i < group.to - group.from; i++) {
                stack_tall_row(&group, i);
            }
        }
    }
    part->layout->tag = outer;
}
