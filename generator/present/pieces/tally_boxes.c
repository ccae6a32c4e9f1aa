/* Boxes to cross off, in fives. */
#include <math.h>

#include "generator/present/pieces/card_faces.h"

#define CAPTION_LINE 9.0
#define USUAL_PITCH 12.3 /* a dozen go across a poker card */
#define LEAST_PITCH 5.8
#define LEAST_SIGNED 9.9 /* a smaller box has no room for a fraction */
#define BOX_SHARE 0.86   /* of the pitch */
#define FIVES_APART 0.4  /* likewise */
#define MOST_BOXES 1000

typedef struct {
    int64_t each, boxes, across;
    double pitch;
} Arrangement;

static double arrangement_height(Arrangement arrangement) {
    int64_t rows = (arrangement.boxes + arrangement.across - 1) / arrangement.across;
    return ((double)rows - (1 - BOX_SHARE)) * arrangement.pitch;
}

static double pitch_for(double width, int64_t fives) {
    return width / ((double)fives * (5 + FIVES_APART) - FIVES_APART - (1 - BOX_SHARE));
}

/* One row if that holds them all; or else rows of ten, of twenty, and so on. */
static Arrangement arrange(int64_t count, Size room, double largest) {
    int64_t gaps = (count - 1) / 5;
    if (((double)count + (double)gaps * FIVES_APART - (1 - BOX_SHARE)) * largest <= room.width) {
        return (Arrangement){1, count, count, largest};
    }
    for (int64_t each = 1, step = 0;; each *= step++ % 2 == 0 ? 5 : 2) {
        Arrangement tried = {each, (count - 1) / each + 1};
        int64_t fives = pitch_for(room.width, 2) >= LEAST_PITCH ? 2 : 1;
        do {
            tried.across = 5 * fives;
            tried.pitch = fmin(largest, pitch_for(room.width, fives));
            if (tried.boxes <= MOST_BOXES && arrangement_height(tried) <= room.height) {
                return tried;
            }
            fives += fives == 2 && pitch_for(room.width, 4) >= LEAST_PITCH ? 2 : 1;
        } while (pitch_for(room.width, fives) >= LEAST_PITCH);
        /* A few boxes may overrun their room, but each still stands for one. */
        if (tried.boxes <= 4 * tried.across) {
            return tried;
        }
    }
}

static Box box_at(Arrangement arrangement, int64_t index, Point corner) {
    int64_t column = index % arrangement.across;
    int64_t fives = column / 5;
    int64_t row = index / arrangement.across;
    return (Box){corner.x + ((double)column + (double)fives * FIVES_APART) * arrangement.pitch,
                 corner.y + (double)row * arrangement.pitch, BOX_SHARE * arrangement.pitch,
                 BOX_SHARE * arrangement.pitch};
}

static void draw_thresholds(const CardDraft *column, Drawing *drawing, const Tally *tally,
                            Arrangement arrangement, Point corner) {
    PieceMaker *maker = column->maker;
    for (size_t i = 0; i < 3; i++) {
        int64_t index = (tally->thresholds[i].lost - 1) / arrangement.each;
        bool hidden = false;
        for (size_t worse = i + 1; worse < 3; worse++) {
            hidden = hidden || (tally->thresholds[worse].lost > 0 &&
                                (tally->thresholds[worse].lost - 1) / arrangement.each == index);
        }
        if (tally->thresholds[i].lost == 0 || hidden) {
            continue;
        }
        Box box = box_at(arrangement, index, corner);
        draw_box(drawing, box_inset(box, 0.5),
                 paint_both(piece_tint(maker, &column->colours, 0.2), column->colours.dark, 1.2));
        if (arrangement.pitch > LEAST_SIGNED) {
            text_draw_middle(maker->typesetter, drawing,
                             BOLD_TYPE(maker, box.width * 0.72, column->colours.dark),
                             PLAIN(tally->thresholds[i].sign), box_centre(box), ALIGN_CENTRE);
        }
    }
}

static Rich caption_of(const CardDraft *column, const Tally *tally, int64_t each) {
    PieceMaker *maker = column->maker;
    Style strong = type_in(maker->styles->tally_caption, column->colours.dark);
    Style quiet = PLAIN_TYPE(maker, FLOOR_TYPE, maker->theme->muted);
    Rich caption = rich_text(maker->arena, strong, tally->label);
    rich_add(&caption, strong, tally->label.string ? " " : NULL);
    rich_add(&caption, strong, tally->amount);
    if (each > 1) {
        const char *number = piece_number(maker, each).string;
        rich_add(&caption, quiet, " " MIDDLE_DOT " ");
        rich_add(&caption, quiet, PHRASE(maker->presenter, maker->arena, "each_box", number));
    }
    for (size_t i = 0; i < 3; i++) {
        rich_add(&caption, quiet, tally->thresholds[i].lost > 0 ? " " MIDDLE_DOT " " : NULL);
        rich_add(&caption, quiet, tally->thresholds[i].words);
    }
    return caption;
}

/* 1 or 0. */
static int is_marked(const Tally *tally, size_t threshold) {
    return tally->thresholds[threshold].lost > 0;
}

static Arrangement tally_arrange(const Tally *tally, Size room, double scale) {
    /* Roughly: each threshold adds a few words to the caption. */
    double lines = ceil(
        (45 + 55 * (is_marked(tally, 0) + is_marked(tally, 1) + is_marked(tally, 2))) / room.width);
    return arrange(tally->count, (Size){room.width, room.height - 2 - lines * CAPTION_LINE},
                   USUAL_PITCH * fmax(scale, 0.85));
}

static void draw_boxes(const CardDraft *column, Drawing *drawing, const Tally *tally,
                       Arrangement arrangement, Point corner) {
    Path boxes = {0};
    for (int64_t i = 0; i < arrangement.boxes; i++) {
        path_box(drawing->arena, &boxes, box_inset(box_at(arrangement, i, corner), 0.3));
    }
    draw_path(drawing, boxes,
              paint_both(WHITE, column->maker->theme->ink, column->maker->styles->box_line));
    draw_thresholds(column, drawing, tally, arrangement, corner);
    drawing->height = corner.y + arrangement_height(arrangement);
}

static Block *caption_paragraph(Rich caption) {
    Block *paragraph = block_paragraph(caption.arena, caption);
    paragraph->paragraph.leading = 1.1;
    return paragraph;
}

const Drawing *tally_drawing(const CardDraft *column, const Tally *tally, Size room) {
    PieceMaker *maker = column->maker;
    Arrangement arrangement = tally_arrange(tally, room, column->scale);
    const PartKey key = {
        "tally",
        .numbers = {(double)tally->count,
                    is_marked(tally, 0) + 2 * is_marked(tally, 1) + 4 * is_marked(tally, 2),
                    column->colours.colour, room.width, arrangement.pitch, (double)arrangement.each,
                    (double)arrangement.across},
        tally->label.string};
    Drawing *drawing = shared_part(maker, key, (Size){room.width});
    if (drawing->marks.count > 0) {
        return drawing;
    }
    Typesetter *typesetter = maker->typesetter;
    Rich caption = caption_of(column, tally, arrangement.each);
    Box last = box_at(arrangement, arrangement.boxes - 1, (Point){0});
    Point corner = {rich_width(typesetter, caption) + 6, 0};
    /* A short row stands beside its caption. */
    if (last.y <= 0 && corner.x + last.x + last.width <= room.width) {
        rich_draw(typesetter, drawing, caption, (Point){0, last.height / 2 + 2.8}, ALIGN_LEFT);
    } else {
        const Drawing *words =
            flow_drawing(typesetter, drawing->arena, caption_paragraph(caption), room.width);
        drawing_place(drawing, words, 0, 0);
        corner = (Point){0, words->height + 2};
    }
    draw_boxes(column, drawing, tally, arrangement, corner);
    return drawing;
}

Block *tally_block(const CardDraft *column, const Tally *tally, Size room, double tallest) {
    PieceMaker *maker = column->maker;
    const Drawing *whole = tally_drawing(column, tally, room);
    if (whole->height <= tallest) {
        return block_drawing(maker->arena, whole);
    }
    Arrangement arrangement = tally_arrange(tally, room, column->scale);
    arrangement.pitch = fmin(arrangement.pitch, LEAST_SIGNED);
    Drawing *boxes = drawing_new(maker->arena, room.width, 0);
    draw_boxes(column, boxes, tally, arrangement, (Point){0});
    Block *group = block_group(maker->arena);
    block_add(group, caption_paragraph(caption_of(column, tally, arrangement.each)))->space_after =
        2;
    block_add(group, block_drawing(maker->arena, boxes));
    return group;
}
