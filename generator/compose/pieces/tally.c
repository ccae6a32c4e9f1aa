#include "generator/compose/pieces/tally.h"

#include <math.h>

#include "generator/resolve/typography.h"

#define CAPTION_LINE 9.0
#define USUAL_PITCH 12.3 /* a dozen go across a poker card */
#define LEAST_PITCH 5.8
#define LEAST_SIGNED 9.9 /* a smaller box has no room for a fraction */
#define BOX_SHARE 0.86   /* of the pitch */
#define FIVES_APART 0.4  /* likewise */
#define MOST_BOXES 1000

Tallies tallies_of(Workshop *workshop, const Unit *unit, const Traits *traits) {
    Tallies tallies = {0};
    if (unit && unit->figures > 0) {
        LIST_PUSH(workshop->arena, tallies,
                  (BoxTally){{NULL, node_span(unit->node)},
                             unit->figures,
                             unit->mark_half,
                             unit->mark_third,
                             unit->mark_quarter});
    }
    for (size_t i = 0; i < traits->boxes.count; i++) {
        const Node *node = traits->boxes.items[i];
        BoxTally tally = {node_value(node, "label"), node_integer(node, "count", 0)};
        tally.label.string = tally.label.string ? tally.label.string : "";
        if (tally.count > 0 && resolver_sees(workshop->resolver, node)) {
            LIST_PUSH(workshop->arena, tallies, tally);
        }
    }
    return tallies;
}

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

typedef struct {
    const char *sign, *phrase;
    int64_t lost; /* the loss that reaches it; 0 if it is not marked */
} Threshold;

typedef struct {
    Threshold at[3];
} Thresholds;

/* Only figures have thresholds, and they are few enough not to overflow. */
static Thresholds thresholds_of(const BoxTally *tally) {
    int64_t count = tally->count;
    return (Thresholds){{{"⅓", "third_lost", tally->third ? (count + 2) / 3 : 0},
                         {"½", "under_half", tally->half ? count / 2 + 1 : 0},
                         {"¼", "under_quarter", tally->quarter ? count * 3 / 4 + 1 : 0}}};
}

static void draw_thresholds(Workshop *workshop, Drawing *drawing, const Threshold thresholds[3],
                            Arrangement arrangement, Point corner, const Livery *livery) {
    for (size_t i = 0; i < 3; i++) {
        int64_t index = (thresholds[i].lost - 1) / arrangement.each;
        bool hidden = false;
        for (size_t worse = i + 1; worse < 3; worse++) {
            hidden = hidden || (thresholds[worse].lost > 0 &&
                                (thresholds[worse].lost - 1) / arrangement.each == index);
        }
        if (thresholds[i].lost == 0 || hidden) {
            continue;
        }
        Box box = box_at(arrangement, index, corner);
        draw_box(drawing, box_inset(box, 0.5),
                 paint_both(livery_tint(workshop, livery, 0.2), livery->dark, 1.2));
        if (arrangement.pitch > LEAST_SIGNED) {
            workshop_line(workshop, drawing, PLAIN(thresholds[i].sign),
                          type_bold(box.width * 0.72, livery->dark), box_centre(box), ALIGN_CENTRE);
        }
    }
}

static Rich caption_of(Workshop *workshop, const BoxTally *tally, int64_t each,
                       const Livery *livery) {
    const Thresholds thresholds = thresholds_of(tally);
    const Resolver *words = &workshop->passing;
    Style strong = type_bold(8, livery->dark);
    Style quiet = type_plain(FLOOR_TYPE, words->theme.muted);
    Rich caption = {.arena = workshop->arena};
    if (tally->label.string) {
        rich_add_text(&caption, strong, prose_text(words, tally->label));
        rich_add(&caption, strong, " ");
        rich_add(&caption, strong, say_integer(words, tally->count));
    } else {
        rich_add(&caption, strong, say_count(words, "figures", tally->count));
    }
    if (each > 1) {
        rich_add(&caption, quiet, " " MIDDLE_DOT " ");
        rich_add(&caption, quiet, SAY(words, "each_box", say_integer(words, each)));
    }
    for (size_t i = 0; i < 3; i++) {
        if (thresholds.at[i].lost > 0) {
            rich_add(&caption, quiet, " " MIDDLE_DOT " ");
            rich_add(
                &caption, quiet,
                SAY(words, thresholds.at[i].phrase, say_integer(words, thresholds.at[i].lost)));
        }
    }
    return caption;
}

static Arrangement tally_arrange(const BoxTally *tally, Size room, double scale) {
    /* Roughly: each threshold adds a few words to the caption. */
    double lines = ceil((45 + 55 * (tally->half + tally->third + tally->quarter)) / room.width);
    return arrange(tally->count, (Size){room.width, room.height - 2 - lines * CAPTION_LINE},
                   USUAL_PITCH * fmax(scale, 0.85));
}

static void draw_boxes(Workshop *workshop, Drawing *drawing, const BoxTally *tally,
                       const Livery *livery, Arrangement arrangement, Point corner) {
    Path boxes = {0};
    for (int64_t i = 0; i < arrangement.boxes; i++) {
        path_box(drawing->arena, &boxes, box_inset(box_at(arrangement, i, corner), 0.3));
    }
    draw_path(drawing, boxes, paint_both(WHITE, workshop->resolver->theme.ink, 0.55));
    draw_thresholds(workshop, drawing, thresholds_of(tally).at, arrangement, corner, livery);
    drawing->height = corner.y + arrangement_height(arrangement);
}

static Block *caption_paragraph(Rich caption) {
    Block *paragraph = block_paragraph(caption.arena, caption);
    paragraph->paragraph.leading = 1.1;
    return paragraph;
}

const Drawing *tally_drawing(Workshop *workshop, const BoxTally *tally, const Livery *livery,
                             Size room, double scale) {
    Arrangement arrangement = tally_arrange(tally, room, scale);
    bool fresh = false;
    Drawing *drawing = workshop_part(
        workshop,
        (PartKey){"tally",
                  tally->label.string ? workshop_intern(workshop, tally->label.string) : NULL,
                  {(double)tally->count, tally->half + 2 * tally->third + 4 * tally->quarter,
                   livery->colour, room.width, arrangement.pitch, (double)arrangement.each,
                   (double)arrangement.across}},
        &fresh);
    if (!fresh) {
        return drawing;
    }
    Typesetter *typesetter = workshop->resolver->typesetter;
    Rich caption = caption_of(workshop, tally, arrangement.each, livery);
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
    drawing->width = room.width;
    draw_boxes(workshop, drawing, tally, livery, arrangement, corner);
    return drawing;
}

Block *tally_block(Workshop *workshop, const BoxTally *tally, const Livery *livery, Size room,
                   double scale, double tallest) {
    const Drawing *whole = tally_drawing(workshop, tally, livery, room, scale);
    if (whole->height <= tallest) {
        return block_drawing(workshop->arena, whole);
    }
    Arrangement arrangement = tally_arrange(tally, room, scale);
    arrangement.pitch = fmin(arrangement.pitch, LEAST_SIGNED);
    Drawing *boxes = drawing_new(workshop->arena, room.width, 0);
    draw_boxes(workshop, boxes, tally, livery, arrangement, (Point){0});
    Block *group = block_group(workshop->arena);
    block_add(group, caption_paragraph(caption_of(workshop, tally, arrangement.each, livery)))
        ->space_after = 2;
    block_add(group, block_drawing(workshop->arena, boxes));
    return group;
}
