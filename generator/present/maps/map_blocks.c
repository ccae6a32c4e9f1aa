/* A map with its title, scale, key and note. */
#include "generator/present/block_kinds.h"

#include <math.h>

#include "generator/document/odds_view.h"
#include "generator/layout/flow.h"
#include "generator/present/maps/map_margins.h"
#include "generator/present/maps/map_picture.h"

#define LEAST_WIDTH 225.0
#define COLUMN_WIDTH 250.0     /* of two on a page */
#define KEY_BESIDE_UP_TO 350.0 /* the widest table that leaves room on a page for its key */
#define KEY_HEIGHT 60.0        /* as a rule, below */
#define COLUMN_HEIGHT 520.0
#define COLUMN_KEY_ENTRIES 9
#define LEAST_HEX 18.0
#define NARROW_CHART_COLUMNS 3
#define CHART_SHARE 0.5 /* of a page: the most that a key with a chart may take */
#define LISTS_SHARE 0.2
#define MOST_SIDE 1600.0
#define TALLEST 1.35      /* in widths */
#define LEAST_TABLE 120.0 /* along its longer side */

/* The sheet: the table in its border, with the scale and key below it or beside it. */
typedef struct {
    double scale;
    Size size;
    double indent; /* of the table */
    Point key_at;
    Point scale_at; /* within the key */
    const Drawing *key;
} Arrangement;

typedef struct {
    const Presenter *presenter;
    const MapView *view;
    MapKey key;
    double gap;
    const Block *caption, *note, *lists;
    const Block *chart; /* one that is short enough to stand with the key; or NULL */
    double page_height; /* the tallest room yet offered, which the title and note must share */
    /* Layout tries a figure several times, mostly at the same size. */
    const Drawing *table;
    double table_scale;
} Sheet;

static double scale_for(const MapView *view, Size room) {
    double scale = fmin((room.width - MARGIN_LEFT - MARGIN_RIGHT) / view->table.width,
                        (room.height - MARGIN_TOP - MARGIN_BOTTOM) / view->table.height);
    scale = fmax(scale, LEAST_TABLE / fmax(view->table.width, view->table.height));
    return view->board.columns > 0 ? fmin(scale, view->board.hex_size) : scale;
}

static Size framed_size(const MapView *view, double scale) {
    return (Size){MARGIN_LEFT + view->table.width * scale + MARGIN_RIGHT,
                  MARGIN_TOP + view->table.height * scale + MARGIN_BOTTOM};
}

/* The key, with any chart beside it or under it. */
static const Drawing *draw_legend(const Sheet *sheet, Arena *arena, double width, Point *scale_at) {
    if (!sheet->chart) {
        return key_draw(sheet->presenter, arena, &sheet->key, width, scale_at);
    }
    const double beside = COLUMN_WIDTH + 2 * sheet->gap;
    const bool narrow = sheet->view->chart->chart->columns - 1 <= NARROW_CHART_COLUMNS &&
                        width >= beside + SCALE_WIDTH;
    const double left = narrow ? beside : 0;
    const Drawing *chart = flow_drawing(sheet->presenter->typesetter, arena, sheet->chart,
                                        narrow ? COLUMN_WIDTH : width);
    const Drawing *key = key_draw(sheet->presenter, arena, &sheet->key, width - left, scale_at);
    const double top = narrow ? 0 : key->height + sheet->gap;
    Drawing *legend = drawing_new(arena, width, fmax(key->height, top + chart->height));
    drawing_place(legend, key, left, 0);
    drawing_place(legend, chart, 0, top);
    scale_at->x += left;
    return legend;
}

static Arrangement arrange_below(const Sheet *sheet, Arena *arena, Size room) {
    Arrangement plan = {0};
    double left = MARGIN_LEFT - 4;
    plan.key = draw_legend(sheet, arena, room.width - left, &plan.scale_at);
    double foot = sheet->gap + plan.key->height;
    plan.scale = scale_for(sheet->view, (Size){room.width, room.height - foot});
    Size frame = framed_size(sheet->view, plan.scale);
    plan.size = (Size){room.width, frame.height + foot};
    plan.indent = (room.width - frame.width) / 2;
    plan.key_at = (Point){left, frame.height + sheet->gap};
    return plan;
}

static Arrangement arrange_beside(const Sheet *sheet, Arena *arena, Size room) {
    Arrangement plan = {0};
    plan.key = key_draw(sheet->presenter, arena, &sheet->key, SCALE_WIDTH, &plan.scale_at);
    plan.scale = scale_for(sheet->view, (Size){room.width - SCALE_WIDTH - sheet->gap, room.height});
    Size frame = framed_size(sheet->view, plan.scale);
    plan.key_at = (Point){frame.width + sheet->gap, MARGIN_TOP - 4};
    plan.size =
        (Size){plan.key_at.x + SCALE_WIDTH, fmax(frame.height, plan.key_at.y + plan.key->height)};
    return plan;
}

static double height_of(const Sheet *sheet, Arena *arena, const Block *block, double width) {
    return block ? flow_drawing(sheet->presenter->typesetter, arena, block, width)->height +
                       sheet->gap
                 : 0;
}

static const Drawing *table_at(Sheet *sheet, double scale) {
    if (!sheet->table || sheet->table_scale != scale) {
        Size table = sheet->view->table;
        double zoom =
            fmax(0.8, fmin(1.15, pow(sqrt(table.width * table.height) * scale / 380, 0.5)));
        zoom = sheet->view->board.columns > 0 ? board_zoom(scale) : zoom;
        sheet->table = map_draw_table(sheet->presenter, sheet->view, scale, zoom);
        sheet->table_scale = scale;
    }
    return sheet->table;
}

static const Drawing *draw_sheet(void *context, Arena *arena, Size room) {
    Sheet *sheet = context;
    const MapView *view = sheet->view;
    room.width = fmax(LEAST_WIDTH, fmin(room.width, MOST_SIDE));
    double words = height_of(sheet, arena, sheet->caption, room.width) +
                   height_of(sheet, arena, sheet->note, room.width) +
                   height_of(sheet, arena, sheet->lists, room.width);
    room.height = room.height > 0 ? room.height : INFINITY;
    sheet->page_height = fmax(sheet->page_height, room.height);
    room.height = fmin(fmin(room.height, sheet->page_height - words),
                       fmax(room.width * TALLEST, COLUMN_HEIGHT));
    Arrangement best = arrange_below(sheet, arena, room);
    Arrangement beside = arrange_beside(sheet, arena, room);
    /* Spare room on both sides of a tall table is worth a little of its scale, unless the key
     * would hang below it. */
    const bool hangs = beside.size.height > 1.1 * framed_size(view, beside.scale).height;
    if (!sheet->chart && best.indent > sheet->gap &&
        beside.scale > (hangs ? 1 : 0.88) * best.scale &&
        beside.size.height <= fmax(room.height, best.size.height) + 0.01) {
        best = beside;
    }
    Drawing *drawing = drawing_new(arena, best.size.width, best.size.height);
    Box table = {best.indent + MARGIN_LEFT, MARGIN_TOP, view->table.width * best.scale,
                 view->table.height * best.scale};
    drawing_place(drawing, table_at(sheet, best.scale), table.x, table.y);
    margin_draw_border(sheet->presenter, drawing, view, table);
    margin_draw_scale(sheet->presenter, drawing, view, best.scale,
                      (Point){best.key_at.x + best.scale_at.x, best.key_at.y + best.scale_at.y});
    drawing_describe(drawing, view->spoken);
    drawing_place(drawing, best.key, best.key_at.x, best.key_at.y);
    return drawing;
}

/* How small the table may be made, to share a page, and still hold its labels. */
static Size least_table(const MapView *view) {
    double side = 215;
    for (size_t i = 0; i < view->features.count; i++) {
        size_t length = view->features.items[i].typed_length;
        side += length > 0 ? fmin(2 + 0.5 * (double)length, 10) : 0;
    }
    side = fmin(side, 340);
    if (view->board.columns > 0) {
        side = fmax(side, fmin(LEAST_HEX * sqrt(view->table.width * view->table.height), 400));
    }
    double stretch = sqrt(view->table.width / view->table.height);
    return (Size){side * stretch, side / stretch};
}

/* What a key with secrets in it needs, beside the least table or below it. It may be far longer
 * than other keys, and must not squeeze the table to share a page. */
static double height_for_secrets(const Sheet *sheet, Size least) {
    const MapView *view = sheet->view;
    if (view->key.count == 0 || !view->key.items[view->key.count - 1].of_secret) {
        return 0;
    }
    const Presenter *presenter = sheet->presenter;
    Point scale_at;
    double beside =
        key_draw(presenter, presenter->arena, &sheet->key, SCALE_WIDTH, &scale_at)->height;
    double below = key_draw(presenter, presenter->arena, &sheet->key,
                            2 * COLUMN_WIDTH - MARGIN_LEFT, &scale_at)
                       ->height;
    below += MARGIN_TOP + least.height + MARGIN_BOTTOM + sheet->gap;
    return least.width < KEY_BESIDE_UP_TO ? fmin(MARGIN_TOP + beside, below) : below;
}

static Block *note_block(const Presenter *presenter, const MapView *view) {
    const Inlines note = inlines_of(presenter->arena, USUAL, view->note);
    return note.list.count > 0 ? themed_note(presenter, presenter->theme->note, note) : NULL;
}

/* A board's set-up, and a long chart, follow the `last` block of its map. If they are long
 * they may go over the page, and do not squeeze it. */
static Block *with_lists(Sheet *sheet, Block *map, Block *last) {
    const Presenter *presenter = sheet->presenter;
    const MapView *view = sheet->view;
    const bool chart_follows = view->chart && !sheet->chart;
    if (!chart_follows && view->set_up.count == 0) {
        return map;
    }
    Block *lists = block_group(presenter->arena);
    for (size_t i = 0; i < view->set_up.count; i++) {
        block_add(lists,
                  present_paragraph(presenter, presenter->theme->table, view->set_up.items[i]))
            ->space_after = sheet->gap / 2;
    }
    if (chart_follows) {
        block_add(lists, present_content(presenter, view->chart));
    }
    if (height_of(sheet, presenter->arena, lists, fmax(presenter->page.width, LEAST_WIDTH)) <
        LISTS_SHARE * presenter->page.height) {
        lists->space_before = sheet->gap / 2;
        last->keep_with_next = true;
        sheet->lists = block_add(map, lists);
        return map;
    }
    lists->space_after = map->space_after;
    Block *both = block_group(presenter->arena);
    both->place = map->place;
    both->span_columns = map->span_columns;
    block_add(both, map);
    block_add(both, lists);
    return both;
}

/* Takes a board's chart into the key, if it is short. Returns the height of both, or else 0. */
static double take_chart(Sheet *sheet) {
    const Presenter *presenter = sheet->presenter;
    if (!sheet->view->chart) {
        return 0;
    }
    Point scale_at;
    sheet->chart = present_content(presenter, sheet->view->chart);
    const double width = fmax(presenter->page.width, LEAST_WIDTH) - MARGIN_LEFT;
    const double height = draw_legend(sheet, presenter->arena, width, &scale_at)->height;
    sheet->chart = height <= CHART_SHARE * presenter->page.height ? sheet->chart : NULL;
    return sheet->chart ? height : 0;
}

static Block *sheet_block(const Presenter *presenter, const Content *content, Sheet *sheet) {
    const MapView *view = content->map;
    Arena *arena = presenter->arena;
    *sheet = (Sheet){presenter, view, key_new(presenter, view), presenter->theme->maps->gap};
    Block *group = block_keep(arena);
    group->place = content->span;
    Size least = least_table(view);
    const double legend = take_chart(sheet);
    group->span_columns = least.width + MARGIN_LEFT + MARGIN_RIGHT > COLUMN_WIDTH ||
                          sheet->key.count > COLUMN_KEY_ENTRIES || sheet->chart;
    group->space_before = group->space_after = presenter->theme->gap;
    Rich title = rich_text(arena, presenter->theme->caption, view->title);
    if (title.runs.count > 0) {
        sheet->caption = block_add(group, themed_caption(presenter, title));
    }
    Block *figure = block_add(group, block_figure(arena, draw_sheet, sheet, LEAST_WIDTH));
    figure->place = group->place;
    figure->figure.least_height =
        MARGIN_TOP + least.height + MARGIN_BOTTOM +
        (group->span_columns && least.width < KEY_BESIDE_UP_TO ? 0 : KEY_HEIGHT);
    figure->figure.least_height =
        fmax(figure->figure.least_height,
             fmin(height_for_secrets(sheet, least), presenter->page.height));
    if (sheet->chart) {
        figure->anchor = sheet->chart->anchor; /* which a drawing cannot hold */
        figure->figure.least_height =
            fmin(MARGIN_TOP + least.height + legend, 0.8 * presenter->page.height);
    }
    Block *note = block_add(group, note_block(presenter, view));
    sheet->note = note;
    figure->keep_with_next = note != NULL;
    return with_lists(sheet, group, note ? note : figure);
}

Block *present_map(const Presenter *presenter, const Content *content) {
    return sheet_block(presenter, content, ARENA_NEW(presenter->arena, Sheet));
}

/* Moves `box` from the space of `inner` into that of `drawing`. False if it is not in there. */
static bool find_within(const Drawing *drawing, const Drawing *inner, Box *box) {
    for (size_t i = 0; drawing != inner && i < drawing->marks.count; i++) {
        const Mark *mark = &drawing->marks.items[i];
        if (mark->kind == MARK_GROUP && find_within(mark->group.drawing, inner, box)) {
            *box = transform_box(mark->group.transform, *box);
            return true;
        }
    }
    return drawing == inner;
}

MapPicture map_picture(const Presenter *presenter, const Content *content, double width) {
    const double margin = width / 40;
    Sheet *sheet = ARENA_NEW(presenter->arena, Sheet);
    const Drawing *whole = flow_drawing(presenter->typesetter, presenter->arena,
                                        sheet_block(presenter, content, sheet), width - 2 * margin);
    Drawing *picture = drawing_new(presenter->arena, width, whole->height + 2 * margin);
    draw_box(picture, (Box){0, 0, picture->width, picture->height}, paint_fill(WHITE));
    drawing_place(picture, whole, margin, margin);
    Box table = {0, 0, sheet->table->width, sheet->table->height};
    find_within(picture, sheet->table, &table);
    return (MapPicture){picture, table};
}

const Drawing *present_map_picture(const Presenter *presenter, const Content *content,
                                   double width) {
    return map_picture(presenter, content, width).drawing;
}
