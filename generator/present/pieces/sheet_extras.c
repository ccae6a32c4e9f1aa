/* What sheets of pieces carry besides: a foot with a scale, and the leaf for calibration. */
#include <math.h>

#include "generator/present/pieces/piece_drawings.h"
#include "generator/present/presenter.h"

/* Inches above a line and centimetres below it, with what they come to. */
static const Drawing *scale_bar(PieceMaker *maker, bool brief) {
    Drawing *bar =
        shared_part(maker, (PartKey){"scale", .numbers = {brief}}, (Size){0, FOOT_STRIP});
    if (bar->marks.count > 0) {
        return bar;
    }
    const struct {
        double length;
        int parts;
        const char *label;
    } scales[] = {{INCH, 4, "1 in"}, {30 * MM, 3, "30 mm"}};
    Colour ink = maker->theme->ink;
    for (size_t i = 0; i < (brief ? 1 : COUNT_OF(scales)); i++) {
        bar->width += i > 0 ? 8 : 0;
        bar->width += 3 + text_draw(maker->typesetter, bar, maker->theme->small,
                                    PLAIN(scales[i].label), (Point){bar->width, 8}, ALIGN_LEFT);
        double part = scales[i].length / scales[i].parts;
        for (int j = 0; j < scales[i].parts; j++) {
            draw_box(bar, (Box){bar->width + j * part, 4.2, part, 3},
                     paint_both(j % 2 ? WHITE : ink, ink, 0.3));
        }
        bar->width += scales[i].length + 0.2;
    }
    return bar;
}

static void draw_foot(void *context, Drawing *strip, size_t page_number) {
    PieceMaker *maker = context;
    const Drawing *bar = scale_bar(maker, strip->width < 480);
    drawing_place(strip, bar, 0, 0);
    double left = bar->width + 12;
    drawing_place(strip,
                  foot_drawing(maker->presenter, strip->arena, strip->width - left, page_number, 0),
                  left, FOOT_STRIP - FOOT_HEIGHT);
}

void sheet_sign(CuttingSheet *sheet, PieceMaker *maker) {
    sheet->foot = draw_foot;
    sheet->context = maker;
}

static void draw_instructions(PieceMaker *maker, Drawing *page, const char *title, const char *text,
                              double bottom) {
    Arena *arena = page->arena;
    Block *words = block_group(arena);
    block_add(words, block_text(arena, maker->theme->heading[0], title))->space_after = 6;
    block_add(words, block_text(arena, PLAIN_TYPE(maker, 11, maker->theme->ink), text));
    double width = fmin(page->width - 4 * PRINTER_MARGIN, 380);
    Box room = {(page->width - width) / 2, fmax(2 * PRINTER_MARGIN, bottom - 130), width};
    room.height = bottom - room.y;
    Stack *stack = piece_stack(maker, words, (Size){width, room.height});
    stack_draw_next(stack, page, room);
}

/* Half millimetres either side of `centre`, along x; or, turned, along y. */
static void draw_gauge(PieceMaker *maker, Drawing *page, Point centre, bool down,
                       const char *name) {
    static const char *const labels[] = {MINUS_SIGN "5", "0", "+5"};
    Style style = PLAIN_TYPE(maker, FLOOR_TYPE, BLACK);
    for (int half = -10; half <= 10; half++) {
        double along = half * MM / 2;
        double reach = half % 2 ? 4 : 8;
        Point at = down ? (Point){centre.x, centre.y + along} : (Point){centre.x + along, centre.y};
        draw_line(page, point_toward(at, down ? 0 : 90, -reach),
                  point_toward(at, down ? 0 : 90, half % 10 ? reach : 10),
                  paint_stroke(BLACK, half == 0 ? 0.6 : 0.25));
        if (half % 10 == 0) {
            text_draw_middle(maker->typesetter, page, style, PLAIN(labels[half / 10 + 1]),
                             point_toward(at, down ? 0 : 90, down ? 18 : 16), ALIGN_CENTRE);
        }
    }
    text_draw_middle(maker->typesetter, page, BOLD_TYPE(maker, 9, BLACK), PLAIN(name),
                     down ? (Point){centre.x, centre.y - 26} : (Point){centre.x, centre.y + 29},
                     ALIGN_CENTRE);
}

void calibration_print(PieceMaker *maker, const Calibration *words, const CuttingSheet *sheet,
                       Publication *publication) {
    const double arm = 26 * MM;
    Point centre = {sheet->paper.width / 2, sheet->paper.height / 2};
    for (int side = 0; side < 2; side++) {
        Drawing *page = drawing_new(publication_page_arena(publication), sheet->paper.width,
                                    sheet->paper.height);
        draw_instructions(maker, page, words->title, side ? words->back : words->front,
                          centre.y - (side ? 0.5 : 1.1) * arm);
        if (side == 0) {
            draw_notation(page, "M-1 0H1M0 -1V1", transform_place(centre, arm, 0),
                          paint_stroke(BLACK, 0.7));
        } else {
            draw_gauge(maker, page, (Point){centre.x, centre.y + 0.6 * arm}, false, words->right);
            draw_gauge(maker, page, (Point){centre.x + 0.7 * arm, centre.y}, true, words->down);
        }
        sheet_add_page(sheet, page, sheet_foot(sheet), publication);
    }
}
