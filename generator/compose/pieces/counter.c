/* Counters: a symbol on the side's colour, over a white strip with the name. */
#include <math.h>
#include <string.h>

#include "generator/compose/pieces/deal.h"
#include "rules/base/text.h"

#define USUAL_SIZE (0.75 * INCH)
#define ROOMY_SIZE INCH
#define MARKER_COLOUR 0x4A443CU
#define LINE (FLOOR_TYPE * 1.06)
#define MARGIN 1.0

typedef struct {
    double size;
    bool round;
    Livery livery;
    Text name;
    Text sign;            /* large, in place of a symbol; may be empty */
    const Symbol *symbol; /* or NULL */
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

static bool name_fits(Workshop *workshop, Text name, Box room) {
    return lettering_try(workshop, name, type_plain(FLOOR_TYPE, BLACK),
                         (Size){room.width, room.height}, ALIGN_CENTRE)
        .fits;
}

static bool unit_is_wanted(const Resolver *resolver, const CounterSettings *settings,
                           const Unit *unit) {
    return settings->units && unit->has_counter && resolver_issues(resolver, unit->node);
}

static Text unit_label(const Workshop *workshop, const Unit *unit) {
    const char *label = node_string(unit->node, "label", NULL);
    return workshop_text(workshop, label ? label : unit->name, unit->node,
                         label ? "label" : "name");
}

/* Every audience gets the same size, or a secret unit's counter would stand out on the table. */
double counters_size(Workshop *workshop, const CounterSettings *settings) {
    if (settings->size > 0) {
        return settings->size;
    }
    const Forces *forces = workshop->resolver->kit->forces;
    Arena *lasting = workshop->arena;
    Arena *scratch = arena_child(lasting);
    workshop_use(workshop, scratch);
    Box room = name_room(USUAL_SIZE, settings->round, settings->round ? 2 : 3);
    bool fits = true;
    for (size_t i = 0; i < forces->sides.count && settings->units; i++) {
        const Units *units = &forces->sides.items[i]->units;
        for (size_t j = 0; j < units->count && fits; j++) {
            Text name = unit_label(workshop, units->items[j]);
            double word =
                workshop_widest_word(workshop, type_plain(FLOOR_TYPE, BLACK), name.string);
            fits = !units->items[j]->has_counter ||
                   (word <= room.width && name_fits(workshop, name, room));
            arena_clear(scratch);
        }
    }
    workshop_use(workshop, lasting);
    return fits ? USUAL_SIZE : ROOMY_SIZE;
}

/* The coloured field down to `split`, with the side's lace below it. */
static const Drawing *ground_part(Workshop *workshop, const Design *design, Colour ground,
                                  double split) {
    const Livery *livery = &design->livery;
    bool fresh = false;
    Drawing *part = workshop_part(workshop,
                                  (PartKey){"counter",
                                            NULL,
                                            {design->size, design->round, livery->colour, ground,
                                             (double)livery->lace, split}},
                                  &fresh);
    if (fresh) {
        part->width = design->size;
        part->height = design->size;
        Box inner = box_inset((Box){0, 0, design->size, design->size}, MARGIN);
        Drawing *field = drawing_new(part->arena, design->size, design->size);
        draw_box(field, (Box){inner.x, inner.y, inner.width, fmin(split - MARGIN, inner.height)},
                 paint_fill(ground));
        livery_draw_lace(livery, field, (Box){inner.x, split - 0.1, inner.width, 2.2});
        if (design->round) {
            Path outline = {0};
            path_ellipse(part->arena, &outline, inner);
            drawing_place_clipped(part, field, transform_identity(), outline);
            draw_path(part, outline, paint_stroke(livery->dark, 0.6));
        } else {
            drawing_place(part, field, 0, 0);
        }
    }
    return part;
}

static Colour design_ground(const Workshop *workshop, const Design *design) {
    return design->reverse ? livery_tint(workshop, &design->livery, 0.22) : design->livery.ground;
}

static Colour design_ink(const Design *design) {
    return design->reverse ? design->livery.dark : design->livery.lettering;
}

static Lettering name_set(Workshop *workshop, const Design *design, Box *room) {
    int lines = 1;
    int most = most_lines(design->size, design->round);
    while (lines < most &&
           !name_fits(workshop, design->name, name_room(design->size, design->round, lines))) {
        lines++;
    }
    *room = name_room(design->size, design->round, lines);
    double size = (design->round ? 0.11 : 0.16) * design->size;
    double taller = lines == 1 && size > FLOOR_TYPE ? size * 1.06 + 0.2 - room->height : 0;
    room->y -= taller;
    room->height += taller;
    return lettering_fit(workshop, design->name, type_plain(size, workshop->resolver->theme.ink),
                         (Size){room->width, room->height}, ALIGN_CENTRE,
                         "give it a shorter label=\"…\", or a larger size in <counters>");
}

/* Where a copy's number starts. */
static Point corner_of(const Design *design) {
    return (Point){design->round ? 0.13 * design->size : MARGIN + 2,
                   design->round ? 0.3 * design->size : MARGIN + 2.2 + 0.055 * design->size};
}

static Style corner_style(const Design *design) {
    return type_bold(0.15 * design->size, design_ink(design));
}

/* Below the number if there is room, or else beside it. */
static Box clear_of_number(const Design *design, Box field) {
    Point corner = corner_of(design);
    double size = corner_style(design).size;
    double below = corner.y + 0.5 * size - field.y;
    double beside = corner.x + 1.6 * size - field.x;
    return field.height - below >= LINE
               ? (Box){field.x, field.y + below, field.width, field.height - below}
               : (Box){field.x + beside, field.y, field.width - beside, field.height};
}

static const Drawing *counter_face(Workshop *workshop, const Design *design) {
    double size = design->size;
    Drawing *face = drawing_new(workshop->arena, size, size);
    Colour ground = design_ground(workshop, design);
    Box room = {0, size};
    Lettering name = {0};
    if (design->name.string) {
        name = name_set(workshop, design, &room);
        room.y -= 1;
    }
    double split = room.y - (design->livery.lace && design->name.string ? 2.2 : 0);
    drawing_place(face, ground_part(workshop, design, ground, split), 0, 0);
    if (design->name.string) {
        room.y += 1;
        lettering_draw(workshop, &name, face, room);
    }
    double side = design->round ? 0.2 * size : MARGIN + 2.5;
    double top = design->round ? 0.12 * size : MARGIN + 2.5;
    Box field = {side, top, size - 2 * side, fmin(split - 1.8, size - top) - top};
    /* A wide symbol passes under the corner's number; a narrow one stands beside it. */
    if (design->numbered && design->symbol &&
        symbol_aspect(design->symbol) * field.height > field.width - 16) {
        double clear = 0.11 * size;
        field = design->round ? (Box){field.x + clear, field.y, field.width - clear, field.height}
                              : (Box){field.x, field.y + clear, field.width, field.height - clear};
    }
    if (design->symbol) {
        workshop_symbol(workshop, face, design->symbol, field, design_ink(design), ground,
                        design->livery.faces_left);
    } else {
        workshop_letter(workshop, face, design->sign, type_bold(0.55 * size, design_ink(design)),
                        design->numbered ? clear_of_number(design, field) : field, ALIGN_CENTRE);
    }
    return face;
}

static const Drawing *counter_numbered(Workshop *workshop, const Design *design,
                                       const Drawing *face, int64_t number) {
    if (!face || !design->numbered) {
        return face;
    }
    Drawing *copy = drawing_new(workshop->arena, face->width, face->height);
    drawing_place(copy, face, 0, 0);
    workshop_line(workshop, copy, PLAIN(say_integer(&workshop->passing, number)),
                  corner_style(design), corner_of(design), ALIGN_LEFT);
    return copy;
}

static bool design_deal(Workshop *workshop, Hand hand, Piece piece, int64_t copies,
                        const Design *front, const Design *back) {
    const Drawing *faces[] = {counter_face(workshop, front),
                              back ? counter_face(workshop, back) : NULL};
    piece.round = front->round;
    for (int64_t copy = 1; copy <= copies; copy++) {
        piece.copy = copies > 1 ? copy : 0;
        piece.front = counter_numbered(workshop, front, faces[0], copy);
        piece.back = counter_numbered(workshop, back, faces[1], copy);
        if (!hand.take(hand.context, &piece)) {
            return false;
        }
    }
    return true;
}

static bool unit_deal(Workshop *workshop, const CounterSettings *settings, double size, Hand hand,
                      const Unit *unit) {
    workshop_use(workshop, hand.arena(hand.context));
    Design front = {.size = size,
                    .round = settings->round,
                    .livery = livery_of_side(workshop, unit->side),
                    .name = unit_label(workshop, unit),
                    .symbol = symbol_of_unit(workshop->arena, unit),
                    .numbered = unit->copies > 1};
    const char *state = node_string(settings->node, "back", NULL);
    Design back = front;
    back.reverse = true;
    back.numbered = front.numbered && size > 15 * MM; /* a smaller one has no room for both */
    if (state && !text_is_blank(state)) {
        back.symbol = NULL;
        back.sign = workshop_text(workshop, state, settings->node, "back");
    }
    return design_deal(workshop, hand, (Piece){unit->node, unit->side->name, unit->name},
                       unit->copies, &front, state ? &back : NULL);
}

/* With a symbol, the words go below it. Without, they are large, and a sign of a character or two
 * has the counter's name below. */
static void marker_say(Design *design, const Symbol *symbol, Text words, Text name) {
    design->symbol = symbol;
    design->sign = words;
    design->name = symbol && *words.string ? words : (Text){0};
    if (!symbol && text_count(words.string, strlen(words.string)) <= 3 &&
        !text_equal(words.string, name.string)) {
        design->name = name;
    }
}

static bool has_back(const Node *counter) {
    return node_attribute(counter, "back") || node_attribute(counter, "back-symbol");
}

static double marker_size(const Resolver *resolver, const Node *node, double usual) {
    return length_within(resolver, node, "size", LEAST_COUNTER, LARGEST_COUNTER, usual);
}

static bool marker_deal(Workshop *workshop, const CounterSettings *settings, double size, Hand hand,
                        const Node *node) {
    workshop_use(workshop, hand.arena(hand.context));
    const Resolver *resolver = workshop->resolver;
    int64_t copies = copies_of(resolver, node);
    const char *typed = node_string(node, "name", "");
    const char *label = node_string(node, "label", NULL);
    Design front = {.size = marker_size(resolver, node, size),
                    .round = text_equal_folded(
                        node_string(node, "shape", settings->round ? "round" : ""), "round"),
                    .livery = livery_of_node(workshop, node, MARKER_COLOUR),
                    .numbered = copies > 1 && node_flag(node, "numbered", true)};
    Design back = front;
    front.reverse = true;
    Text name = workshop_text(workshop, typed, node, "name");
    marker_say(&front, symbol_find(node_string(node, "symbol", label ? "" : typed)),
               label ? workshop_text(workshop, label, node, "label") : name, name);
    marker_say(&back, symbol_find(node_string(node, "back-symbol", "")),
               workshop_text(workshop, node_string(node, "back", ""), node, "back"), name);
    return design_deal(workshop, hand, (Piece){node, NULL, typed}, copies, &front,
                       has_back(node) ? &back : NULL);
}

void counter_check(const Resolver *resolver, const Node *counter) {
    marker_size(resolver, counter, 0);
    symbol_check(counter, "back-symbol", resolver->diagnostics);
}

int64_t counters_count(const Resolver *resolver, const CounterSettings *settings, bool *any_backs) {
    const Forces *forces = resolver->kit->forces;
    int64_t count = 0;
    for (size_t i = 0; i < forces->sides.count; i++) {
        const Units *units = &forces->sides.items[i]->units;
        for (size_t j = 0; j < units->count; j++) {
            count +=
                unit_is_wanted(resolver, settings, units->items[j]) ? units->items[j]->copies : 0;
        }
    }
    *any_backs = count > 0 && node_attribute(settings->node, "back");
    FOR_EACH_NAMED (node, resolver->kit->root, "counter") {
        if (resolver_issues(resolver, node)) {
            count += copies_of(resolver, node);
            *any_backs = *any_backs || has_back(node);
        }
    }
    return count;
}

void counters_deal(Workshop *workshop, const CounterSettings *settings, Hand hand) {
    const Resolver *resolver = workshop->resolver;
    const Forces *forces = resolver->kit->forces;
    double size = counters_size(workshop, settings);
    bool going = true;
    for (size_t i = 0; i < forces->sides.count; i++) {
        const Units *units = &forces->sides.items[i]->units;
        for (size_t j = 0; j < units->count && going; j++) {
            going = !unit_is_wanted(resolver, settings, units->items[j]) ||
                    unit_deal(workshop, settings, size, hand, units->items[j]);
        }
    }
    FOR_EACH_NAMED (node, resolver->kit->root, "counter") {
        going = going && (!resolver_issues(resolver, node) ||
                          marker_deal(workshop, settings, size, hand, node));
    }
    workshop_use(workshop, resolver->arena);
}
