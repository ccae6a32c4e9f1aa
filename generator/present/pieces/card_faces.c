#include "generator/present/pieces/card_faces.h"

#include <math.h>

#include "generator/layout/image.h"

#define FOOTER 13.0
#define EDGING 3.2

static double padding_of(const CardDraft *draft) {
    return 5 * draft->scale;
}

static double roundel_radius(const CardDraft *draft) {
    return 8.5 * fmax(draft->scale, 0.9);
}

/* The room between a band of that height and the footer. */
static Box body_below(const CardDraft *draft, double band) {
    Box frame = draft->frame;
    double padding = padding_of(draft);
    double top = frame.y + band + EDGING + 0.7 * padding;
    return (Box){frame.x + padding, top, frame.width - 2 * padding,
                 frame.y + frame.height - FOOTER - 0.8 * padding - top};
}

static const Drawing *frame_part(const CardDraft *draft, double band) {
    PieceMaker *maker = draft->maker;
    const PieceColours *colours = &draft->colours;
    const PartKey key = {"frame", .numbers = {colours->colour, (double)colours->edging, band,
                                              draft->size.width, draft->size.height, draft->bleed}};
    Drawing *part = shared_part(maker, key, draft->size);
    if (part->marks.count > 0) {
        return part;
    }
    const Theme *theme = maker->theme;
    Box frame = draft->frame;
    if (draft->bleed > 0 && !theme->ink_saver) {
        draw_box(part, box_inset((Box){0, 0, part->width, part->height}, -draft->bleed),
                 paint_fill(colours->colour));
        draw_box(part, frame, paint_fill(WHITE));
    }
    Box head = {frame.x, frame.y, frame.width, band};
    draw_box(part, head, paint_both(colours->ground, colours->colour, maker->styles->frame_line));
    edging_draw(colours, part, (Box){frame.x, frame.y + band + 0.3, frame.width, EDGING});
    draw_box(part, (Box){frame.x, frame.y + frame.height - FOOTER, frame.width, FOOTER},
             theme_fill(theme, colours->colour, maker->styles->band_tint));
    draw_box(part, frame,
             paint_stroke(colours->lettering == BLACK ? colours->dark : colours->colour,
                          maker->styles->frame_line));
    return part;
}

static void draw_footer(const CardDraft *draft, Text right, Drawing *face) {
    PieceMaker *maker = draft->maker;
    Box line = box_inset(draft->frame, padding_of(draft));
    line.y = draft->frame.y + draft->frame.height - FOOTER;
    line.height = FOOTER;
    Colour colour = draft->colours.dark;
    if (*right.string) {
        Lettering worth = lettering_fit(maker, right, type_in(maker->styles->worth, colour),
                                        (Size){line.width / 2, FOOTER}, ALIGN_RIGHT, NULL);
        lettering_draw(maker, &worth, face, line);
        line.width -= text_width(maker->typesetter, worth.style, worth.text.string) + 6;
    }
    piece_letter(maker, face, draft->card->owner, type_in(maker->styles->owner, colour), line,
                 ALIGN_LEFT);
}

typedef struct {
    Lettering title, subtitle;
    Box room; /* for both; only its left and width are set */
    double height;
} Band;

static double emblem_width(const CardDraft *draft) {
    return 30 * draft->scale;
}

static Band band_measure(const CardDraft *draft, Text subtitle, bool emblem, Style title) {
    PieceMaker *maker = draft->maker;
    const double size = title.size;
    double padding = padding_of(draft);
    Band band = {.room = box_inset(draft->frame, padding)};
    double left = emblem ? emblem_width(draft) + 0.6 * padding : 0;
    double right = draft->card->numbered ? 2 * roundel_radius(draft) + 2 : 0;
    band.room.x += left;
    band.room.width -= left + right;
    Align align = draft->card->playing && !emblem ? ALIGN_CENTRE : ALIGN_LEFT;
    Colour colour = draft->colours.lettering;
    Size room = {band.room.width, 1.7 * size};
    band.title =
        lettering_try(maker, draft->card->title, type_sized(title, size, colour), room, align);
    if (!band.title.fits) {
        room.height = fmax(room.height, draft->frame.height / 4 - (*subtitle.string ? 10 : 0));
        band.title = lettering_fit(maker, draft->card->title, type_sized(title, 9, colour), room,
                                   align, NULL);
    }
    if (*subtitle.string) {
        Style style = type_scaled(maker->styles->subtitle, draft->scale, colour);
        band.subtitle = lettering_fit(maker, subtitle, style, (Size){room.width, 17}, align, NULL);
    }
    band.height =
        ceil(fmax(band.title.height + band.subtitle.height + padding,
                  fmax(2.05 * size,
                       draft->card->numbered ? 2 * roundel_radius(draft) + 8 * draft->scale : 0)));
    return band;
}

static void band_draw(const CardDraft *draft, const Band *band, Drawing *face) {
    drawing_place(face, frame_part(draft, band->height), 0, 0);
    Box box = band->room;
    box.y = draft->frame.y + (band->height - band->title.height - band->subtitle.height) / 2;
    box.height = band->title.height;
    if (*draft->card->title.string) {
        lettering_draw(draft->maker, &band->title, face, box);
    } else {
        Box blank = {box.x, box.y - 1, box.width, box.height + 1};
        blank =
            band->subtitle.height > 0 ? blank : (Box){box.x, box.y - 3, box.width, box.height + 6};
        draw_box(face, blank, paint_both(WHITE, draft->colours.dark, 0.3));
    }
    if (band->subtitle.height > 0) {
        box.y += box.height + 0.5;
        box.height = band->subtitle.height;
        lettering_draw(draft->maker, &band->subtitle, face, box);
    }
}

static void draw_emblem(const CardDraft *draft, double band, Drawing *face) {
    double height = fmin(band - 5, emblem_width(draft));
    Box box = {draft->frame.x + 0.8 * padding_of(draft), draft->frame.y + (band - height) / 2,
               emblem_width(draft), height};
    piece_symbol(draft->maker, face, draft->card->symbol, box, draft->colours.lettering,
                 draft->colours.ground, draft->colours.faces_left);
}

static void draw_illustration(const CardDraft *draft, Box space, Drawing *face) {
    PieceMaker *maker = draft->maker;
    const Image *picture = draft->card->picture;
    if (picture) {
        draw_image(face, picture,
                   box_fit(space, (Size){(double)picture->width, (double)picture->height}));
        return;
    }
    const Theme *theme = maker->theme;
    Colour paper = piece_tint(maker, &draft->colours, maker->styles->field_tint);
    draw_box(face, space, theme_fill(theme, draft->colours.colour, maker->styles->field_tint));
    Box room = box_inset(space, 2 + 0.06 * fmin(space.height, space.width));
    room = box_about(box_centre(room), room.width, fmin(room.height, 0.8 * room.width));
    double width = 1.05 * room.height * symbol_aspect(draft->card->symbol);
    int count = draft->card->in_ranks && symbol_aspect(draft->card->symbol) < 1.2
                    ? (int)fmin(5, room.width / width)
                    : 1;
    if (count < 2) {
        count = 1;
        width = room.width;
    }
    Colour ink = theme->ink_saver ? colour_tint(draft->colours.dark, 0.45) : draft->colours.dark;
    for (int i = 0; i < count; i++) {
        Point centre = {box_centre(room).x + (i - (count - 1) / 2.0) * width, box_centre(room).y};
        piece_symbol(maker, face, draft->card->symbol, box_about(centre, width, room.height), ink,
                     paper, draft->colours.faces_left);
    }
}

/* Room that nothing else wants is ruled, to write on. */
static void draw_rules(const CardDraft *draft, Box room, Drawing *face) {
    const double spacing = 14;
    Path lines = {0};
    for (int i = 1; i * spacing <= room.height; i++) {
        double y = room.y + i * spacing;
        path_stroke(face->arena, &lines, (Point){room.x, y}, (Point){room.x + room.width, y});
    }
    draw_path(face, lines, paint_stroke(colour_tint(draft->colours.dark, 0.35), 0.3));
}

/* The body, set one way. */
typedef struct {
    Stack *stack;
    Faces tallies; /* those that stay at the bottom of the first face */
    double tallies_height;
    double room; /* for the stack, on the first face */
} Body;

static Body body_set(const CardDraft *column, Box room) {
    PieceMaker *maker = column->maker;
    const CardContent *card = column->card;
    Body body = {0};
    Block *root = column_blocks(column, card->parts);
    double budget = column->dense ? fmin(0.47 * room.width, 0.6 * room.height) : 0.55 * room.height;
    double least_text = root->children.count > 0 ? fmax(0.3 * room.height, 28) : 0;
    for (size_t i = 0; i < card->tallies.count; i++) {
        const Tally *boxes = &card->tallies.items[i];
        Size share = {room.width, budget / (card->tallies.count > 1 ? 2 : 1)};
        const Drawing *tally = tally_drawing(column, boxes, share);
        double height = tally->height + column_gap(column);
        if (body.tallies.count == i && room.height - body.tallies_height - height >= least_text) {
            LIST_PUSH(maker->arena, body.tallies, tally);
            body.tallies_height += height;
        } else {
            block_add(root, tally_block(column, boxes, share, 0.7 * room.height))->space_after =
                column_gap(column);
        }
    }
    body.room = room.height - body.tallies_height;
    body.room -= card->picture ? fmin(0.5 * body.room, 60 * column->scale) : 0;
    Size size = {room.width, body.room};
    body.stack = column->dense
                     ? piece_stack(maker, root, size)
                     : stack_new(maker->typesetter, maker->arena, root, size, (TypeScale){0});
    return body;
}

void card_continue(const CardDraft *draft, Stack *stack, double width, Faces *faces) {
    PieceMaker *maker = draft->maker;
    if (stack_is_empty(stack)) {
        return;
    }
    Diagnostics *diagnostics = maker->presenter->diagnostics;
    while (!stack_is_empty(stack)) {
        if (++maker->overflow > MOST_OVERFLOW) {
            report_error(diagnostics, draft->card->span,
                         "by here, text that is too long for its cards has filled %d more",
                         MOST_OVERFLOW);
            report_hint(diagnostics, "shorten it, or ask for a larger size in <cards>");
            return;
        }
        Drawing *face = drawing_new(maker->arena, draft->size.width, draft->size.height);
        Text subtitle = {draft->card->continued, draft->card->title.span};
        Band band = band_measure(draft, subtitle, false,
                                 type_scaled(maker->styles->continued_title, draft->scale, BLACK));
        band_draw(draft, &band, face);
        Box room = body_below(draft, band.height);
        room.x += (room.width - width) / 2;
        room.width = width;
        double used = stack_draw_next(stack, face, room);
        if (stack_is_empty(stack)) {
            draw_rules(draft, (Box){room.x, room.y + used, room.width, room.height - used}, face);
        }
        draw_footer(draft,
                    PLAIN(PHRASE(maker->presenter, maker->arena, "card_part",
                                 piece_number(maker, (int64_t)faces->count + 1).string)),
                    face);
        LIST_PUSH(maker->arena, *faces, face);
    }
    report_warning(diagnostics, draft->card->span,
                   "the text of '%s' is too long for one card even at 7 pt, so it goes on to %s",
                   draft->card->title.string,
                   faces->count > 2 ? "further cards" : "the back or a second card");
    report_hint(diagnostics, "shorten it, or ask for a larger size, such as %s",
                draft->card->playing ? "size=\"tarot\" on the <deck>" : "<cards size=\"a6\"/>");
}

void usual_face(const CardDraft *draft, Drawing *face, Faces *faces) {
    PieceMaker *maker = draft->maker;
    const CardContent *card = draft->card;
    Style title = type_scaled(card->playing ? maker->styles->deck_title : maker->styles->title,
                              draft->scale, BLACK);
    Band band = band_measure(draft, card->subtitle, card->symbol != NULL, title);
    Box room = body_below(draft, band.height);
    CardDraft column = *draft;
    column.width = room.width;
    Body body = body_set(&column, room);
    if (!stack_fits(body.stack, body.room)) {
        column.dense = true;
        title.size *= 0.8;
        band = band_measure(draft, card->subtitle, card->symbol != NULL, title);
        room = body_below(draft, band.height);
        body = body_set(&column, room);
    }
    double gap = column_gap(&column);
    double text = fmin(stack_height(body.stack), body.room);
    double spare = room.height - body.tallies_height - text;
    /* What stands above the text is its symbol or picture. */
    double above = card->playing ? spare : fmin(spare, 0.5 * room.height);
    above = spare - above < 30 ? spare : above;
    bool large_symbol = card->symbol && !card->picture && above - gap >= 32 * draft->scale;
    if (large_symbol) {
        Band wider = band_measure(draft, card->subtitle, false, title);
        if (wider.height <= band.height) {
            double gained = band.height - wider.height;
            band = wider;
            room = body_below(draft, band.height);
            spare += gained;
            above += gained;
        }
    }
    band_draw(draft, &band, face);
    if (large_symbol || card->picture) {
        draw_illustration(draft, (Box){room.x, room.y, room.width, above - (text > 0 ? gap : 0)},
                          face);
    } else {
        above = card->playing ? spare / 2.5 : 0;
    }
    if (card->symbol && !large_symbol) {
        draw_emblem(draft, band.height, face);
    }
    if (!stack_is_empty(body.stack)) {
        stack_draw_next(body.stack, face, (Box){room.x, room.y + above, room.width, text + 0.01});
    }
    double y = room.y + room.height - body.tallies_height;
    if (!card->playing && spare - above >= 16 && stack_is_empty(body.stack)) {
        draw_rules(draft, (Box){room.x, y - (spare - above), room.width, spare - above - 2}, face);
    }
    for (size_t i = 0; i < body.tallies.count; i++) {
        drawing_place(face, body.tallies.items[i], room.x, y + gap);
        y += gap + body.tallies.items[i]->height;
    }
    draw_footer(draft, card->worth, face);
    card_continue(draft, body.stack, room.width, faces);
}

const Drawing *card_numbered(const CardDraft *draft, const Drawing *face, int64_t number) {
    PieceMaker *maker = draft->maker;
    if (!draft->card->numbered || draft->card->own_layout) {
        return face;
    }
    Drawing *copy = drawing_new(maker->arena, face->width, face->height);
    drawing_place(copy, face, 0, 0);
    double radius = roundel_radius(draft);
    Point centre = {draft->frame.x + draft->frame.width - 0.7 * padding_of(draft) - radius,
                    draft->frame.y + radius + 4 * draft->scale};
    const char *digits = piece_number(maker, number).string;
    Typesetter *typesetter = maker->typesetter;
    Style style = BOLD_TYPE(maker, 1.4 * radius, draft->colours.dark);
    style.size =
        fmax(FLOOR_TYPE, text_size_to_fit(typesetter, style, digits, 1.6 * radius, FLOOR_TYPE));
    double width = fmax(2 * radius, text_width(typesetter, style, digits) + 3);
    draw_rounded_box(copy, box_about(centre, width, 2 * radius), radius,
                     paint_both(WHITE, draft->colours.dark, 0.5));
    text_draw_middle(typesetter, copy, style, PLAIN(digits), centre, ALIGN_CENTRE);
    return copy;
}
