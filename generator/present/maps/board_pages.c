#include "generator/present/maps/board_pages.h"

#include <math.h>

#include "generator/layout/cutouts.h"
#include "generator/layout/hotspots.h"
#include "generator/present/maps/map_margins.h"
#include "generator/present/pieces/piece_drawings.h"

#define RIM (3 * MM) /* of bare paper round the hexes */
#define PAGE_MARGIN (15 * MM)
#define LEAST_PAGE (170 * MM) /* wide, for its key and its foot */
#define PLAN_INK 0xA8231CU

typedef struct {
    const Presenter *presenter;
    Publication *publication;
    const MapView *view;
    Span span;
    CuttingSheet sheet;
    const Drawing *whole;
    Tiling tiling;
} Board;

static const Drawing *draw_whole(const Presenter *presenter, const Content *map) {
    const MapView *view = map->map;
    const double scale = view->board.hex_size;
    const Drawing *hexes = map_draw_table(presenter, view, scale, board_zoom(scale));
    Drawing *whole = drawing_new(presenter->arena, hexes->width + 2 * RIM, hexes->height + 2 * RIM);
    drawing_place(whole, hexes, RIM, RIM);
    drawing_hotspot(presenter->typesetter, whole, map->span);
    return whole;
}

static const char *figure(const Board *board, double number) {
    return presenter_number(board->presenter, board->presenter->arena, number, 0);
}

/* Its title, and under that any `words`. */
static const Drawing *draw_heading(const Board *board, const char *words, double width) {
    const Presenter *presenter = board->presenter;
    Arena *arena = presenter->arena;
    const Text title =
        *board->view->title.string ? board->view->title : presenter->document->game->title;
    Block *heading = block_group(arena);
    block_add(heading, block_paragraph(arena, rich_text(arena, presenter->theme->title, title)));
    if (words) {
        block_add(heading, block_text(arena, presenter->theme->prose, words))->space_before = 6;
    }
    return flow_drawing(presenter->typesetter, arena, heading, width);
}

static const Drawing *draw_key(const Board *board, double width) {
    const Presenter *presenter = board->presenter;
    const MapKey key = key_new(presenter, board->view);
    Point scale_at;
    Drawing *drawing = key_draw(presenter, presenter->arena, &key, width, &scale_at);
    margin_draw_scale(presenter, drawing, board->view, 1, scale_at);
    const Inlines note = inlines_of(presenter->arena, USUAL, board->view->note);
    if (note.list.count > 0) {
        const Drawing *words =
            flow_drawing(presenter->typesetter, presenter->arena,
                         themed_note(presenter, presenter->theme->note, note), width);
        drawing_place(drawing, words, 0, drawing->height + presenter->theme->maps->gap);
        drawing->height += presenter->theme->maps->gap + words->height;
    }
    drawing_hotspot(presenter->typesetter, drawing, board->span);
    return drawing;
}

static void print_one_page(Board *board) {
    const double gap = board->presenter->theme->maps->gap;
    const double width = fmax(board->whole->width, LEAST_PAGE);
    const Drawing *const parts[] = {draw_heading(board, NULL, width), board->whole,
                                    draw_key(board, width)};
    Drawing *page = drawing_new(board->presenter->arena, width + 2 * PAGE_MARGIN, PAGE_MARGIN);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        drawing_place(page, parts[i], (page->width - parts[i]->width) / 2, page->height);
        page->height += parts[i]->height + gap;
    }
    page->height += PAGE_MARGIN;
    board->sheet.paper = (Size){page->width, page->height};
    sheet_add_page(&board->sheet, page, sheet_foot(&board->sheet), board->publication);
}

/* The board made small, with the joins and the number of each sheet. */
static const Drawing *draw_plan(const Board *board, Size room) {
    const Presenter *presenter = board->presenter;
    const Drawing *whole = board->whole;
    const double shrink = fmin(room.width / whole->width, room.height / whole->height);
    Drawing *plan = drawing_new(presenter->arena, whole->width * shrink, whole->height * shrink);
    MapView bare = *board->view;
    bare.features.items = ARENA_ARRAY(presenter->arena, Feature, bare.features.count);
    bare.features.count = 0;
    for (size_t i = 0; i < board->view->features.count; i++) {
        Feature feature = board->view->features.items[i];
        feature.label.string = NULL;
        if (feature.kind < FEATURE_AREA) {
            bare.features.items[bare.features.count++] = feature;
        }
    }
    bare.unnumbered = true;
    const double scale = bare.board.hex_size * shrink;
    drawing_place(plan, map_draw_table(presenter, &bare, scale, board_zoom(scale)), RIM * shrink,
                  RIM * shrink);
    const Tiling *tiling = &board->tiling;
    const Size part = {tiling->part.width * shrink, tiling->part.height * shrink};
    const double radius = fmax(7, fmin(13, fmin(part.width, part.height) / 4));
    const Style style = type_sized(presenter->theme->maps->brief, radius * 1.05, PLAN_INK);
    for (size_t i = 0; i < tiling->columns * tiling->rows; i++) {
        const size_t row = i / tiling->columns;
        const Box box = {(double)(i % tiling->columns) * part.width, (double)row * part.height,
                         part.width, part.height};
        draw_box(plan, box, paint_stroke(PLAN_INK, 1.2));
        draw_circle(plan, box_centre(box), radius, paint_both(WHITE, PLAN_INK, 0.8));
        text_draw_middle(presenter->typesetter, plan, style, PLAIN(figure(board, (double)i + 1)),
                         box_centre(box), ALIGN_CENTRE);
    }
    return plan;
}

static void print_plan(const Board *board) {
    const Presenter *presenter = board->presenter;
    const Size paper = board->sheet.paper;
    const double gap = presenter->theme->maps->gap * 1.5;
    const Box body = box_inset((Box){0, 0, paper.width, paper.height}, PAGE_MARGIN);
    const Drawing *heading = draw_heading(board,
                                          PHRASE(presenter, presenter->arena, "board_joining",
                                                 figure(board, board->whole->width / MM),
                                                 figure(board, board->whole->height / MM)),
                                          body.width);
    const Drawing *key = draw_key(board, body.width);
    const double left = body.height - heading->height - key->height - 2 * gap;
    if (left < 20 * MM) {
        report_warning(presenter->diagnostics, board->span,
                       "the plan of this board's sheets does not fit the paper, so it is left out");
        report_hint(presenter->diagnostics, "use larger paper, or board=\"page\"");
        return;
    }
    const Drawing *plan = draw_plan(board, (Size){body.width, left});
    Drawing *page = drawing_new(presenter->arena, paper.width, paper.height);
    draw_hotspot(presenter->typesetter, page, body, board->span);
    drawing_place(page, heading, body.x, body.y);
    drawing_place(page, plan, (paper.width - plan->width) / 2, body.y + heading->height + gap);
    drawing_place(page, key, body.x, body.y + heading->height + plan->height + 2 * gap);
    sheet_add_page(&board->sheet, page, sheet_foot(&board->sheet), board->publication);
}

/* A board that one sheet holds has no plan, so it takes the key, and then its title too, as far as
 * there is room above and below it. */
static const Drawing *with_title_and_key(const Board *board, const Drawing *part, Box body) {
    const double gap = board->presenter->theme->maps->gap;
    const double width = fmin(fmax(part->width, LEAST_PAGE), body.width);
    const Drawing *const parts[] = {draw_heading(board, NULL, width), part, draw_key(board, width)};
    const double spare = body.height - part->height - gap - parts[2]->height;
    if (spare < 0) {
        return part;
    }
    Drawing *all = drawing_new(board->presenter->arena, width, 0);
    for (size_t i = spare < parts[0]->height + gap; i < COUNT_OF(parts); i++) {
        drawing_place(all, parts[i], (width - parts[i]->width) / 2, all->height);
        all->height += parts[i]->height + (i + 1 < COUNT_OF(parts) ? gap : 0);
    }
    return all;
}

static void print_sheet(const Board *board, size_t index) {
    const Presenter *presenter = board->presenter;
    const Tiling *tiling = &board->tiling;
    Arena *arena = publication_page_arena(board->publication);
    Drawing *page = drawing_new(arena, board->sheet.paper.width, board->sheet.paper.height);
    Drawing *part = tiling_part(arena, tiling, board->whole, index);
    const size_t count = tiling->columns * tiling->rows;
    const size_t row = index / tiling->columns;
    if (part && count > 1) {
        const char *caption =
            PHRASE(presenter, arena, "board_sheet", figure(board, (double)index + 1),
                   figure(board, (double)count), figure(board, (double)row + 1),
                   figure(board, (double)(index % tiling->columns) + 1));
        text_draw(presenter->typesetter, part, presenter->theme->maps->letters, PLAIN(caption),
                  (Point){0.5, part->height - 2}, ALIGN_LEFT);
    }
    if (part) {
        const Box body = sheet_body(&board->sheet);
        const Drawing *all = count > 1 ? part : with_title_and_key(board, part, body);
        drawing_place(page, all, body.x + (body.width - all->width) / 2,
                      body.y + (body.height - all->height) / 2);
    }
    sheet_add_page(&board->sheet, page, sheet_foot(&board->sheet), board->publication);
}

static Tiling tiling_on(const Board *board, Size paper) {
    const Box body = sheet_body(&(CuttingSheet){paper});
    Tiling tiling = tiling_within((Size){board->whole->width, board->whole->height},
                                  (Size){body.width, body.height});
    tiling.overlaps = true;
    return tiling;
}

/* The paper is turned if that saves a sheet. */
static void print_sheets(Board *board) {
    const Presenter *presenter = board->presenter;
    const Size paper = board->sheet.paper;
    const Size turned_paper = {paper.height, paper.width};
    const Tiling upright = tiling_on(board, paper);
    const Tiling turned = tiling_on(board, turned_paper);
    const bool turn = turned.columns * turned.rows < upright.columns * upright.rows;
    board->tiling = turn ? turned : upright;
    const size_t count = board->tiling.columns * board->tiling.rows;
    if (!limit_allows(presenter->limits, LIMIT_PAGES,
                      (int64_t)(board->publication->page_count + count + 1), "this board",
                      presenter->diagnostics, board->span)) {
        return;
    }
    if (count > 1) {
        print_plan(board);
    }
    board->sheet.paper = turn ? turned_paper : paper;
    for (size_t i = 0; i < count && !host_is_cancelled(presenter->host); i++) {
        print_sheet(board, i);
    }
}

void present_boards(const Presenter *presenter, const Content *boards, Publication *publication) {
    PieceMaker maker = piece_maker_new(presenter);
    for (size_t i = 0; i < boards->children.count && !host_is_cancelled(presenter->host); i++) {
        const Content *map = boards->children.items[i];
        Board board = {presenter,
                       publication,
                       map->map,
                       map->span,
                       {presenter->document->page.size},
                       draw_whole(presenter, map)};
        sheet_sign(&board.sheet, &maker);
        if (board.view->one_page && !presenter->document->in_sheets) {
            print_one_page(&board);
        } else {
            print_sheets(&board);
        }
    }
}
