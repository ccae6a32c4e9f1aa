#include "generator/present/page_margins.h"

#include "generator/layout/drawing.h"
#include "generator/layout/hotspots.h"
#include "generator/present/odds/sheet_panels.h"
#include "generator/present/presenter.h"

/* The game on a left-hand page, and the chapter on a right-hand one. */
static void draw_running_head(const Presenter *presenter, Drawing *page, const PageInfo *info) {
    const Theme *theme = presenter->theme;
    const bool right_hand = info->number % 2 == 1;
    const char *words =
        right_hand && info->section ? info->section : presenter->document->game->title.string;
    const bool at_right = (theme->running_head_align == ALIGN_RIGHT) == right_hand;
    const Align align = theme->running_head_align == ALIGN_CENTRE ? ALIGN_CENTRE
                        : at_right                                ? ALIGN_RIGHT
                                                                  : ALIGN_LEFT;
    const Box body = info->body;
    const double x = body.x + (align == ALIGN_CENTRE ? body.width / 2 : at_right ? body.width : 0);
    const double rule = body.y - 5 * MM;
    text_draw(presenter->typesetter, page, theme->running_head,
              PLAIN(foot_shorten(presenter, page->arena, theme->running_head, words, body.width)),
              (Point){x, rule - 4}, align);
    const double height = theme->running_head.size + 4;
    draw_hotspot(presenter->typesetter, page, (Box){body.x, rule - height, body.width, height},
                 presenter->document->span);
    if (theme->running_head_rule.width > 0) {
        draw_line(page, (Point){body.x, rule}, (Point){body.x + body.width, rule},
                  paint_stroke(theme->running_head_rule.colour, theme->running_head_rule.width));
    }
}

/* For pages that are to be copied for one reader. */
static const Presenter *presenter_for(const Presenter *presenter, Arena *arena,
                                      const char *readers) {
    DocumentTree *document = arena_copy(arena, presenter->document, sizeof *document);
    document->readers = readers;
    document->secret = true;
    Presenter *theirs = arena_copy(arena, presenter, sizeof *presenter);
    theirs->document = document;
    return theirs;
}

void draw_margins(void *context, Drawing *page, const PageInfo *info) {
    const Presenter *presenter =
        info->readers ? presenter_for(context, page->arena, info->readers) : context;
    if (presenter->document->book && info->number > 1 &&
        !(presenter->document->bound && info->opens) && !(info->covered & EDGE_TOP)) {
        draw_running_head(presenter, page, info);
    }
    fold_marks_draw(presenter, page);
    if (!(info->covered & EDGE_FOOT)) {
        drawing_place(
            page, foot_drawing(presenter, page->arena, info->body.width, info->number, info->last),
            info->body.x, page->height - FOOT_MARGIN - FOOT_HEIGHT);
    }
}
