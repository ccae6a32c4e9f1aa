/* Counters: a symbol on the side's colour, over a white strip with the name. */
#include <math.h>

#include "generator/present/pieces/piece_drawings.h"

#define USUAL_SIZE (0.75 * INCH)
#define ROOMY_SIZE INCH
#define LINE (FLOOR_TYPE * 1.06)
#define MARGIN 1.0

typedef struct {
    double size;
    bool round;
    PieceColours colours;
    CounterFace face;
    bool numbered;
    bool reverse; /* dark on pale: it tells a marker from a unit, and a back from a front */
} Design;

/* The room for a name of that many lines, at the bottom. */
static Box name_room(double size, bool round, int lines) {
    double height = lines * LINE + 0.2;
    double below = round ? 0.13 * size : MARGIN + 1.2;
    double radius = size / 2 - MARGIN;
    double drop = size / 2 - below - 0.3 * LINE;
    double width = round ? 2 * sqrt(radius * radius - drop * drop) - 1 : size - 2 * MARGIN - 4;
    return (Box){(size - width) / 2, size - below - height, width, height};
}

/* As many lines as leave room for a symbol that can be made out. */
static int most_lines(double size, bool round) {
    return (int)fmax(1, floor(fmin(size - 22, (round ? 0.4 : 0.55) * size) / LINE));
}

static bool name_fits(PieceMaker *maker, Text name, Box room) {
    return lettering_try(maker, name, PLAIN_TYPE(maker, FLOOR_TYPE, BLACK),
                         (Size){room.width, room.height}, ALIGN_CENTRE)
        .fits;
}

double counters_size(PieceMaker *maker, const CounterSet *set) {
    if (set->size > 0) {
        return set->size;
    }
    PieceMaker trial = *maker;
    trial.arena = arena_child(maker->arena);
    Box room = name_room(USUAL_SIZE, set->round, set->round ? 2 : 3);
    bool fits = true;
    for (size_t i = 0; i < set->labels.count && fits; i++) {
        const Text name = set->labels.items[i];
        fits = piece_widest_word(&trial, PLAIN_TYPE(maker, FLOOR_TYPE, BLACK), name.string) <=
                   room.width &&
               name_fits(&trial, name, room);
        arena_clear(trial.arena);
    }
    return fits ? USUAL_SIZE : ROOMY_SIZE;
}

/* The coloured field down to `split`, with the side's edging below it. */
static const Drawing *ground_part(PieceMaker *maker, const Design *design, Colour ground,
                                  double split) {
    const PieceColours *colours = &design->colours;
    const PartKey key = {"counter", .numbers = {design->size, design->round, colours->colour,
                                                ground, (double)colours->edging, split}};
    Drawing *part = shared_part(maker, key, (Size){design->size, design->size});
    if (part->marks.count == 0) {
        Box inner = box_inset((Box){0, 0, design->size, design->size}, MARGIN);
        Drawing *field = drawing_new(part->arena, design->size, design->size);
        draw_box(field, (Box){inner.x, inner.y, inner.width, fmin(split - MARGIN, inner.height)},
                 paint_fill(ground));
        edging_draw(colours, field, (Box){inner.x, split - 0.1, inner.width, 2.2});
        if (design->round) {
            Path outline = {0};
            path_ellipse(part->arena, &outline, inner);
            drawing_place_clipped(part, field, transform_identity(), outline);
            draw_path(part, outline, paint_stroke(colours->dark, 0.6));
        } else {
            drawing_place(part, field, 0, 0);
        }
    }
    return part;
}

static Colour design_ground(const PieceMaker *maker, const Design *design) {
    return design->reverse ? piece_tint(maker, &design->colours, maker->styles->counter_tint)
                           : design->colours.ground;
}

static Colour design_ink(const Design *design) {
    return design->reverse ? design->colours.dark : design->colours.lettering;
}

static Lettering name_set(PieceMaker *maker, const Design *design, Box *room) {
    int lines = 1;
    int most = most_lines(design->size, design->round);
    while (lines < most &&
           !name_fits(maker, design->face.name, name_room(design->size, design->round, lines))) {
        lines++;
    }
    *room = name_room(design->size, design->round, lines);
    double size = (design->round ? 0.11 : 0.16) * design->size;
    double taller = lines == 1 && size > FLOOR_TYPE ? size * 1.06 + 0.2 - room->height : 0;
    room->y -= taller;
    room->height += taller;
    return lettering_fit(maker, design->face.name, PLAIN_TYPE(maker, size, maker->theme->ink),
                         (Size){room->width, room->height}, ALIGN_CENTRE,
                         "give it a shorter label=\"…\", or a larger size in <counters>");
}

/* Where a copy's number starts. */
static Point corner_of(const Design *design) {
    return (Point){design->round ? 0.13 * design->size : MARGIN + 2,
                   design->round ? 0.3 * design->size : MARGIN + 2.2 + 0.055 * design->size};
}

static Style corner_style(const PieceMaker *maker, const Design *design) {
    return BOLD_TYPE(maker, 0.15 * design->size, design_ink(design));
}

/* Below the number if there is room, or else beside it. */
static Box clear_of_number(const PieceMaker *maker, const Design *design, Box field) {
    Point corner = corner_of(design);
    double size = corner_style(maker, design).size;
    double below = corner.y + 0.5 * size - field.y;
    double beside = corner.x + 1.6 * size - field.x;
    return field.height - below >= LINE
               ? (Box){field.x, field.y + below, field.width, field.height - below}
               : (Box){field.x + beside, field.y, field.width - beside, field.height};
}

static const Drawing *counter_face(PieceMaker *maker, const Design *design) {
    double size = design->size;
    Drawing *face = drawing_new(maker->arena, size, size);
    Colour ground = design_ground(maker, design);
    Box room = {0, size};
    Lettering name = {0};
    if (design->face.name.string) {
        name = name_set(maker, design, &room);
        room.y -= 1;
    }
    double split = room.y - (design->colours.edging && design->face.name.string ? 2.2 : 0);
    drawing_place(face, ground_part(maker, design, ground, split), 0, 0);
    if (design->face.name.string) {
        room.y += 1;
        lettering_draw(maker, &name, face, room);
    }
    double side = design->round ? 0.2 * size : MARGIN + 2.5;
    double top = design->round ? 0.12 * size : MARGIN + 2.5;
    Box field = {side, top, size - 2 * side, fmin(split - 1.8, size - top) - top};
    /* A wide symbol passes under the corner's number; a narrow one stands beside it. */
    if (design->numbered && design->face.symbol &&
        symbol_aspect(design->face.symbol) * field.height > field.width - 16) {
        double clear = 0.11 * size;
        field = design->round ? (Box){field.x + clear, field.y, field.width - clear, field.height}
                              : (Box){field.x, field.y + clear, field.width, field.height - clear};
    }
    if (design->face.symbol) {
        piece_symbol(maker, face, design->face.symbol, field, design_ink(design), ground,
                     design->colours.faces_left);
    } else {
        piece_letter(
            maker, face, design->face.sign, BOLD_TYPE(maker, 0.55 * size, design_ink(design)),
            design->numbered ? clear_of_number(maker, design, field) : field, ALIGN_CENTRE);
    }
    return face;
}

static const Drawing *counter_numbered(PieceMaker *maker, const Design *design, const Drawing *face,
                                       int64_t number) {
    if (!face || !design->numbered) {
        return face;
    }
    Drawing *copy = drawing_new(maker->arena, face->width, face->height);
    drawing_place(copy, face, 0, 0);
    text_draw_middle(maker->typesetter, copy, corner_style(maker, design),
                     piece_number(maker, number), corner_of(design), ALIGN_LEFT);
    return copy;
}

static bool counter_draw(PieceMaker *maker, const CounterContent *counter, double usual,
                         PieceSink sink) {
    const bool marker = !counter->set;
    const double size = counter->size > 0 ? counter->size : usual;
    const PieceColours colours = piece_colours(maker, counter->marking, maker->styles->marker);
    const Design front = {size, counter->round, colours, counter->front, counter->numbered, marker};
    /* A small unit's back has no room for both its state and its number. */
    const bool back_numbered = counter->numbered && (marker || size > 15 * MM);
    const Design back = {size, counter->round, colours, counter->back, back_numbered, !marker};
    const Drawing *front_face = counter_face(maker, &front);
    const Drawing *back_face = counter->has_back ? counter_face(maker, &back) : NULL;
    Piece piece = {counter->span, counter->set, counter->name, .round = counter->round};
    for (int64_t copy = 1; copy <= counter->copies; copy++) {
        piece.copy = counter->copies > 1 ? copy : 0;
        piece.front = counter_numbered(maker, &front, front_face, copy);
        piece.back = counter_numbered(maker, &back, back_face, copy);
        if (!sink.take(sink.context, &piece)) {
            return false;
        }
    }
    return true;
}

void counters_draw(PieceMaker *maker, const CounterSet *set, double size, PieceSink sink) {
    bool going = true;
    for (size_t i = 0; i < set->counters.count && going; i++) {
        maker->arena = sink.arena(sink.context);
        going = counter_draw(maker, &set->counters.items[i], size, sink);
    }
    maker->arena = maker->presenter->arena;
}
