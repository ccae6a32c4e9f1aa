#include "generator/compose/pieces/card.h"

#include <math.h>

#include "generator/layout/image.h"

#define HOME_MARGIN (2.2 * MM)

#define FOOTER 13.0
#define LACE 3.2

CardShape card_shape(Size size, double bleed) {
    /* By the shorter side alone, so that a taller card only gains room. Bridge is as poker. */
    double side = fmin(size.width, size.height);
    double scale = fmax(side / (2.5 * INCH), fmin(1, side / (2.25 * INCH)));
    return (CardShape){
        size, bleed, fmax(0.7, fmin(scale, 1.3)),
        box_inset((Box){0, 0, size.width, size.height}, bleed > 0 ? SAFE_ZONE : HOME_MARGIN)};
}

static double padding_of(const CardShape *shape) {
    return 5 * shape->scale;
}

static double roundel_radius(const CardShape *shape) {
    return 8.5 * fmax(shape->scale, 0.9);
}

/* How wide the text of a card is. */
static double card_text_width(const CardShape *shape) {
    return shape->frame.width - 2 * padding_of(shape);
}

/* The room between a band of that height and the footer. */
static Box body_below(const CardShape *shape, double band) {
    Box frame = shape->frame;
    double padding = padding_of(shape);
    double top = frame.y + band + LACE + 0.7 * padding;
    return (Box){frame.x + padding, top, card_text_width(shape),
                 frame.y + frame.height - FOOTER - 0.8 * padding - top};
}

static const Drawing *frame_part(Workshop *workshop, const CardShape *shape, const Livery *livery,
                                 double band) {
    bool fresh = false;
    Drawing *part = workshop_part(workshop,
                                  (PartKey){"frame",
                                            NULL,
                                            {livery->colour, (double)livery->lace, band,
                                             shape->size.width, shape->size.height, shape->bleed}},
                                  &fresh);
    if (!fresh) {
        return part;
    }
    const Theme *theme = &workshop->resolver->theme;
    Box frame = shape->frame;
    part->width = shape->size.width;
    part->height = shape->size.height;
    if (shape->bleed > 0 && !theme->ink_saver) {
        draw_box(part, box_inset((Box){0, 0, part->width, part->height}, -shape->bleed),
                 paint_fill(livery->colour));
        draw_box(part, frame, paint_fill(WHITE));
    }
    Box head = {frame.x, frame.y, frame.width, band};
    draw_box(part, head, paint_both(livery->ground, livery->colour, 0.8));
    livery_draw_lace(livery, part, (Box){frame.x, frame.y + band + 0.3, frame.width, LACE});
    draw_box(part, (Box){frame.x, frame.y + frame.height - FOOTER, frame.width, FOOTER},
             theme_fill(theme, livery->colour, 0.13));
    draw_box(part, frame,
             paint_stroke(livery->lettering == BLACK ? livery->dark : livery->colour, 0.8));
    return part;
}

static void draw_footer(Workshop *workshop, const CardShape *shape, const CardPlan *plan,
                        Text right, Drawing *face) {
    Box line = box_inset(shape->frame, padding_of(shape));
    line.y = shape->frame.y + shape->frame.height - FOOTER;
    line.height = FOOTER;
    Colour colour = plan->livery.dark;
    if (*right.string) {
        Lettering worth = lettering_fit(workshop, right, type_plain(8, colour),
                                        (Size){line.width / 2, FOOTER}, ALIGN_RIGHT, NULL);
        lettering_draw(workshop, &worth, face, line);
        line.width -=
            text_width(workshop->resolver->typesetter, worth.style, worth.text.string) + 6;
    }
    workshop_letter(workshop, face, plan->owner, type_bold(8.5, colour), line, ALIGN_LEFT);
}

typedef struct {
    Lettering title, subtitle;
    Box room; /* for both; only its left and width are set */
    double height;
} Band;

static double emblem_width(const CardShape *shape) {
    return 30 * shape->scale;
}

static Band band_measure(Workshop *workshop, const CardShape *shape, const CardPlan *plan,
                         Text subtitle, bool emblem, double size) {
    double padding = padding_of(shape);
    Band band = {.room = box_inset(shape->frame, padding)};
    double left = emblem ? emblem_width(shape) + 0.6 * padding : 0;
    double right = plan->numbered ? 2 * roundel_radius(shape) + 2 : 0;
    band.room.x += left;
    band.room.width -= left + right;
    Align align = plan->playing && !emblem ? ALIGN_CENTRE : ALIGN_LEFT;
    Colour colour = plan->livery.lettering;
    Size room = {band.room.width, 1.7 * size};
    band.title = lettering_try(workshop, plan->title, type_display(size, colour), room, align);
    if (!band.title.fits) {
        room.height = fmax(room.height, shape->frame.height / 4 - (*subtitle.string ? 10 : 0));
        band.title =
            lettering_fit(workshop, plan->title, type_display(9, colour), room, align, NULL);
    }
    if (*subtitle.string) {
        Style style = type_plain(8 * shape->scale, colour);
        band.subtitle =
            lettering_fit(workshop, subtitle, style, (Size){room.width, 17}, align, NULL);
    }
    band.height = ceil(
        fmax(band.title.height + band.subtitle.height + padding,
             fmax(2.05 * size, plan->numbered ? 2 * roundel_radius(shape) + 8 * shape->scale : 0)));
    return band;
}

static void band_draw(Workshop *workshop, const CardShape *shape, const CardPlan *plan,
                      const Band *band, Drawing *face) {
    drawing_place(face, frame_part(workshop, shape, &plan->livery, band->height), 0, 0);
    Box box = band->room;
    box.y = shape->frame.y + (band->height - band->title.height - band->subtitle.height) / 2;
    box.height = band->title.height;
    if (*plan->title.string) {
        lettering_draw(workshop, &band->title, face, box);
    } else {
        Box blank = {box.x, box.y - 1, box.width, box.height + 1};
        blank =
            band->subtitle.height > 0 ? blank : (Box){box.x, box.y - 3, box.width, box.height + 6};
        draw_box(face, blank, paint_both(WHITE, plan->livery.dark, 0.3));
    }
    if (band->subtitle.height > 0) {
        box.y += box.height + 0.5;
        box.height = band->subtitle.height;
        lettering_draw(workshop, &band->subtitle, face, box);
    }
}

static void draw_emblem(Workshop *workshop, const CardShape *shape, const CardPlan *plan,
                        double band, Drawing *face) {
    double height = fmin(band - 5, emblem_width(shape));
    Box box = {shape->frame.x + 0.8 * padding_of(shape), shape->frame.y + (band - height) / 2,
               emblem_width(shape), height};
    workshop_symbol(workshop, face, plan->symbol, box, plan->livery.lettering, plan->livery.ground,
                    plan->livery.faces_left);
}

static void draw_plate(Workshop *workshop, const CardPlan *plan, Box plate, Drawing *face) {
    if (plan->picture) {
        draw_image(
            face, plan->picture,
            box_fit(plate, (Size){(double)plan->picture->width, (double)plan->picture->height}));
        return;
    }
    const Theme *theme = &workshop->resolver->theme;
    Colour paper = livery_tint(workshop, &plan->livery, 0.09);
    draw_box(face, plate, theme_fill(theme, plan->livery.colour, 0.09));
    Box room = box_inset(plate, 2 + 0.06 * fmin(plate.height, plate.width));
    room = box_about(box_centre(room), room.width, fmin(room.height, 0.8 * room.width));
    double width = 1.05 * room.height * symbol_aspect(plan->symbol);
    int count = (int)fmin((double)plan->rank, room.width / width);
    if (count < 2) {
        count = 1;
        width = room.width;
    }
    Colour ink = theme->ink_saver ? colour_tint(plan->livery.dark, 0.45) : plan->livery.dark;
    for (int i = 0; i < count; i++) {
        Point centre = {box_centre(room).x + (i - (count - 1) / 2.0) * width, box_centre(room).y};
        workshop_symbol(workshop, face, plan->symbol, box_about(centre, width, room.height), ink,
                        paper, plan->livery.faces_left);
    }
}

/* Room that nothing else wants is ruled, to write on. */
static void draw_rules(const CardPlan *plan, Box room, Drawing *face) {
    const double spacing = 14;
    Path lines = {0};
    for (int i = 1; i * spacing <= room.height; i++) {
        double y = room.y + i * spacing;
        path_stroke(face->arena, &lines, (Point){room.x, y}, (Point){room.x + room.width, y});
    }
    draw_path(face, lines, paint_stroke(colour_tint(plan->livery.dark, 0.35), 0.3));
}

/* The body, set one way. */
typedef struct {
    Galley *galley;
    Faces tallies; /* those that stay at the bottom of the first face */
    double tallies_height;
    double room; /* for the galley, on the first face */
} Body;

static Body body_set(const CardColumn *column, const CardPlan *plan, Box room) {
    Workshop *workshop = column->workshop;
    Body body = {0};
    Block *root = block_group(workshop->arena);
    plan->write(column, plan->subject, root);
    double budget = column->dense ? fmin(0.47 * room.width, 0.6 * room.height) : 0.55 * room.height;
    double least_text = root->children.count > 0 ? fmax(0.3 * room.height, 28) : 0;
    for (size_t i = 0; i < plan->tallies.count; i++) {
        const BoxTally *boxes = &plan->tallies.items[i];
        Size share = {room.width, budget / (plan->tallies.count > 1 ? 2 : 1)};
        const Drawing *tally = tally_drawing(workshop, boxes, &plan->livery, share, column->scale);
        double height = tally->height + column_gap(column);
        if (body.tallies.count == i && room.height - body.tallies_height - height >= least_text) {
            LIST_PUSH(workshop->arena, body.tallies, tally);
            body.tallies_height += height;
        } else {
            block_add(root, tally_block(workshop, boxes, &plan->livery, share, column->scale,
                                        0.7 * room.height))
                ->space_after = column_gap(column);
        }
    }
    body.room = room.height - body.tallies_height;
    body.room -= plan->picture ? fmin(0.5 * body.room, 60 * column->scale) : 0;
    Size size = {room.width, body.room};
    Typesetter *typesetter = workshop->resolver->typesetter;
    body.galley = column->dense
                      ? galley_fit(typesetter, workshop->arena, root, size, FLOOR_TYPE)
                      : galley_new(typesetter, workshop->arena, root, size, (TypeScale){0});
    return body;
}

void card_continue(Workshop *workshop, const CardShape *shape, const CardPlan *plan, Galley *galley,
                   double width, Faces *faces) {
    if (galley_is_empty(galley)) {
        return;
    }
    const Resolver *words = &workshop->passing;
    while (!galley_is_empty(galley)) {
        if (++workshop->overflow > MOST_OVERFLOW) {
            report_error(words->diagnostics, node_span(plan->node),
                         "by here, text that is too long for its cards has filled %d more",
                         MOST_OVERFLOW);
            report_hint(words->diagnostics, "shorten it, or ask for a larger size in <cards>");
            return;
        }
        Drawing *face = drawing_new(workshop->arena, shape->size.width, shape->size.height);
        Text subtitle = {say(words, plan->playing ? "card_not_in_deck" : "card_continued"),
                         plan->title.span};
        Band band = band_measure(workshop, shape, plan, subtitle, false, 11.5 * shape->scale);
        band_draw(workshop, shape, plan, &band, face);
        Box room = body_below(shape, band.height);
        room.x += (room.width - width) / 2;
        room.width = width;
        double used = galley_pour(galley, face, room);
        if (galley_is_empty(galley)) {
            draw_rules(plan, (Box){room.x, room.y + used, room.width, room.height - used}, face);
        }
        draw_footer(workshop, shape, plan,
                    PLAIN(SAY(words, "card_part", say_integer(words, (int64_t)faces->count + 1))),
                    face);
        LIST_PUSH(workshop->arena, *faces, face);
    }
    report_warning(words->diagnostics, node_span(plan->node),
                   "the text of '%s' is too long for one card even at 7 pt, so it goes on to %s",
                   plan->title.string,
                   faces->count > 2 ? "further cards" : "the back or a second card");
    report_hint(words->diagnostics, "shorten it, or ask for a larger size, such as %s",
                plan->playing ? "size=\"tarot\" on the <deck>" : "<cards size=\"a6\"/>");
}

Faces card_faces(Workshop *workshop, const CardShape *shape, const CardPlan *plan) {
    double size = (plan->playing ? 18 : 15.5) * shape->scale;
    Band band = band_measure(workshop, shape, plan, plan->subtitle, plan->symbol != NULL, size);
    Box room = body_below(shape, band.height);
    CardColumn column = {workshop, plan->livery, room.width, shape->scale};
    Body body = body_set(&column, plan, room);
    if (!galley_fits(body.galley, body.room)) {
        column.dense = true;
        size *= 0.8;
        band = band_measure(workshop, shape, plan, plan->subtitle, plan->symbol != NULL, size);
        room = body_below(shape, band.height);
        body = body_set(&column, plan, room);
    }
    double gap = column_gap(&column);
    double text = fmin(galley_height(body.galley), body.room);
    double spare = room.height - body.tallies_height - text;
    double plate = plan->playing ? spare : fmin(spare, 0.5 * room.height);
    plate = spare - plate < 30 ? spare : plate;
    bool large_symbol = plan->symbol && !plan->picture && plate - gap >= 32 * shape->scale;
    Drawing *face = drawing_new(workshop->arena, shape->size.width, shape->size.height);
    if (large_symbol) {
        Band wider = band_measure(workshop, shape, plan, plan->subtitle, false, size);
        if (wider.height <= band.height) {
            double gained = band.height - wider.height;
            band = wider;
            room = body_below(shape, band.height);
            spare += gained;
            plate += gained;
        }
    }
    band_draw(workshop, shape, plan, &band, face);
    if (large_symbol || plan->picture) {
        draw_plate(workshop, plan, (Box){room.x, room.y, room.width, plate - (text > 0 ? gap : 0)},
                   face);
    } else {
        plate = plan->playing ? spare / 2.5 : 0;
    }
    if (plan->symbol && !large_symbol) {
        draw_emblem(workshop, shape, plan, band.height, face);
    }
    if (!galley_is_empty(body.galley)) {
        galley_pour(body.galley, face, (Box){room.x, room.y + plate, room.width, text + 0.01});
    }
    double y = room.y + room.height - body.tallies_height;
    if (!plan->playing && spare - plate >= 16 && galley_is_empty(body.galley)) {
        draw_rules(plan, (Box){room.x, y - (spare - plate), room.width, spare - plate - 2}, face);
    }
    for (size_t i = 0; i < body.tallies.count; i++) {
        drawing_place(face, body.tallies.items[i], room.x, y + gap);
        y += gap + body.tallies.items[i]->height;
    }
    draw_footer(workshop, shape, plan, plan->worth, face);
    Faces faces = {0};
    LIST_PUSH(workshop->arena, faces, face);
    card_continue(workshop, shape, plan, body.galley, room.width, &faces);
    return faces;
}

const Drawing *card_numbered(Workshop *workshop, const CardShape *shape, const Livery *livery,
                             const Drawing *face, int64_t number) {
    Drawing *copy = drawing_new(workshop->arena, face->width, face->height);
    drawing_place(copy, face, 0, 0);
    double radius = roundel_radius(shape);
    Point centre = {shape->frame.x + shape->frame.width - 0.7 * padding_of(shape) - radius,
                    shape->frame.y + radius + 4 * shape->scale};
    const char *digits = say_integer(&workshop->passing, number);
    Typesetter *typesetter = workshop->resolver->typesetter;
    Style style = type_bold(1.4 * radius, livery->dark);
    style.size =
        fmax(FLOOR_TYPE, text_size_to_fit(typesetter, style, digits, 1.6 * radius, FLOOR_TYPE));
    double width = fmax(2 * radius, text_width(typesetter, style, digits) + 3);
    draw_rounded_box(copy, box_about(centre, width, 2 * radius), radius,
                     paint_both(WHITE, livery->dark, 0.5));
    workshop_line(workshop, copy, PLAIN(digits), style, centre, ALIGN_CENTRE);
    return copy;
}
