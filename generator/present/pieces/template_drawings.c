/* Things at true size: rulers, arcs, rings and pieces. */
#include <math.h>

#include "generator/layout/hotspots.h"
#include "generator/present/pieces/piece_drawings.h"

#define RULER_WIDTH (19 * MM)

/* A template being drawn at true size. Words with no room on it go in a caption below. */
typedef struct {
    PieceMaker *maker;
    PieceColours colours;
    const PlayAid *aid;
    Drawing *drawing;
    Rich caption;
    Paint clearing; /* behind words that lines would cross */
} Template;

static void template_letter(Template *template, Text text, Style style, Box box, Align align) {
    PieceMaker *maker = template->maker;
    Lettering lettering = lettering_try(maker, text, style, (Size){box.width, box.height}, align);
    if (lettering.fits && box.height >= FLOOR_TYPE) {
        double width = lettering.stack
                           ? box.width
                           : text_width(maker->typesetter, lettering.style, text.string);
        draw_box(template->drawing, box_about(box_centre(box), width + 4, lettering.height),
                 template->clearing);
        lettering_draw(maker, &lettering, template->drawing, box);
        return;
    }
    Style plain = PLAIN_TYPE(maker, FLOOR_TABLE, maker->theme->ink);
    rich_add(&template->caption, plain, template->caption.runs.count ? " " MIDDLE_DOT " " : NULL);
    rich_add_text(&template->caption, plain, text);
}

static void ruler_scale(Template *template) {
    const PlayAid *aid = template->aid;
    int parts = aid->unit >= 20 * MM ? 4 : 2;
    for (int i = 1; i * aid->unit / parts <= aid->length + 0.01; i++) {
        double x = i * aid->unit / parts;
        bool whole = i % parts == 0;
        double tick = 2 * i % parts == 0 ? 7 : 4;
        draw_line(template->drawing, (Point){x, 0}, (Point){x, whole ? 14 : tick},
                  paint_stroke(BLACK, whole ? 0.6 : 0.35));
        if (whole) {
            text_draw_middle(template->maker->typesetter, template->drawing,
                             PLAIN_TYPE(template->maker, parts == 4 ? 9 : 7, BLACK),
                             piece_number(template->maker, i / parts), (Point){x - 2, 11.5},
                             ALIGN_RIGHT);
        }
    }
}

static void ruler_draw(Template *template, Text name) {
    const Distances *marks = &template->aid->distances;
    Box whole = {0, 0, template->aid->length, RULER_WIDTH};
    Drawing *drawing = template->drawing =
        drawing_new(template->maker->arena, whole.width, whole.height);
    const double bands = marks->count > 0 ? 36 : 26;
    for (size_t i = 0; i < marks->count; i++) {
        double from = i > 0 ? marks->items[i - 1].length : 0;
        double to = marks->items[i].length;
        draw_box(drawing, (Box){from, 0, to - from, bands},
                 paint_fill(piece_tint(template->maker, &template->colours, i % 2 ? 0.07 : 0.22)));
        draw_line(drawing, (Point){to, 0}, (Point){to, bands},
                  paint_stroke(template->colours.dark, to < whole.width - 0.5 ? 1.2 : 0));
        double width = fmin(to - from - 6, 2 * INCH);
        template_letter(template, marks->items[i].label,
                        type_in(template->maker->styles->ruler_mark, template->colours.dark),
                        (Box){to - 3 - width, 17.5, width, bands - 19}, ALIGN_RIGHT);
    }
    ruler_scale(template);
    draw_box(drawing, (Box){0, bands, whole.width, whole.height - bands},
             paint_both(template->colours.ground, template->colours.dark, OUTLINE));
    /* However a long ruler is cut into parts, the first is longer than this. */
    double width = fmin(whole.width, 5 * INCH) - 10;
    template_letter(template, name,
                    type_in(template->maker->styles->ruler_title, template->colours.lettering),
                    (Box){5, bands + 1, width, whole.height - bands - 2}, ALIGN_LEFT);
    draw_box(drawing, whole, paint_stroke(template->colours.dark, OUTLINE));
}

static Path arc_path(Arena *arena, Point apex, double radius, double angle, bool wedge) {
    Path path = {0};
    if (wedge && angle < 360) {
        path_move(arena, &path, apex);
    }
    path_arc(arena, &path, apex, radius, -90 - angle / 2, angle);
    if (wedge) {
        path_close(arena, &path);
    }
    return path;
}

static void arc_draw(Template *template, Text name) {
    PieceMaker *maker = template->maker;
    double radius = template->aid->length;
    double angle = template->aid->angle;
    double unit = template->aid->unit;
    Path trial = arc_path(maker->arena, (Point){0}, radius, angle, true);
    Box bounds = path_bounds(&trial);
    Point apex = {-bounds.x, -bounds.y};
    Drawing *drawing = template->drawing = drawing_new(maker->arena, bounds.width, bounds.height);
    Colour dark = template->colours.dark;
    Colour paper = piece_tint(maker, &template->colours, maker->styles->field_tint);
    draw_path(drawing, arc_path(maker->arena, apex, radius, angle, true),
              paint_round(paint_both(paper, dark, OUTLINE)));
    draw_line(drawing, apex, (Point){apex.x, apex.y - 0.42 * radius},
              paint_dashed(paint_stroke(dark, 0.4), 3, 2));
    draw_line(drawing, (Point){apex.x, apex.y - 0.86 * radius}, (Point){apex.x, 0},
              paint_dashed(paint_stroke(dark, 0.4), 3, 2));
    for (int step = 1; step * unit < radius - 1; step++) {
        double reach = step * unit;
        draw_path(drawing, arc_path(maker->arena, apex, reach, angle, false),
                  paint_stroke(colour_tint(dark, 0.45), 0.3));
        double inward = 11 / reach / DEGREE;
        if (inward < angle / 2.5) {
            text_draw_middle(maker->typesetter, drawing, PLAIN_TYPE(maker, 8, dark),
                             piece_number(maker, step),
                             point_toward(apex, -90 - angle / 2 + inward, reach - 6), ALIGN_CENTRE);
        }
    }
    double width = fmin(0.9 * radius, 1.1 * radius * tan(fmin(angle, 120) / 2 * DEGREE) - 38);
    template->clearing = paint_fill(paper);
    template_letter(template, name, type_in(maker->styles->arc_title, dark),
                    box_about((Point){apex.x, apex.y - 0.66 * radius}, width, 0.15 * radius),
                    ALIGN_CENTRE);
    template_letter(template, PLAIN(template->aid->degrees), BOLD_TYPE(maker, 15, dark),
                    box_about((Point){apex.x, apex.y - 0.8 * radius}, width, 0.1 * radius),
                    ALIGN_CENTRE);
}

/* The largest line of words just inside a ring, above the centre if `up` is 1 and below if -1. */
static Box ring_room(double centre, const Distances *rings, size_t ring, double up) {
    const double inner = ring > 0 ? rings->items[ring - 1].length : 2;
    const double outer = rings->items[ring].length;
    double height = fmin(outer - inner - 4, 18);
    double far = inner + (outer - inner + height) / 2;
    double half = sqrt(fmax(0, outer * outer - far * far)) - 2;
    Box room = box_about((Point){centre, centre - up * (far - height / 2)}, 2 * half, height);
    /* Rings this large are printed in parts, with a join down the middle. */
    if (centre > 3.5 * INCH) {
        room.width = fmin(half, 2 * INCH) - 3;
        room.x = centre - 3 - room.width;
    }
    return room;
}

static void rings_draw(Template *template, Text name) {
    PieceMaker *maker = template->maker;
    const Distances *rings = &template->aid->distances;
    double centre = rings->count > 0 ? rings->items[rings->count - 1].length : INCH;
    Drawing *drawing = template->drawing = drawing_new(maker->arena, 2 * centre, 2 * centre);
    Colour dark = template->colours.dark;
    for (size_t i = rings->count; i-- > 0;) {
        double strength = 0.04 + 0.2 * (double)(rings->count - 1 - i) / (double)rings->count;
        draw_circle(drawing, (Point){centre, centre}, rings->items[i].length,
                    paint_both(piece_tint(maker, &template->colours, strength), dark, OUTLINE));
    }
    draw_notation(drawing, "M-2.5 0H2.5M0 -2.5V2.5", transform_move(centre, centre),
                  paint_stroke(dark, OUTLINE));
    Box roomiest = {0};
    for (size_t i = 0; i < rings->count; i++) {
        Box room = ring_room(centre, rings, i, -1);
        roomiest = room.width * room.height > roomiest.width * roomiest.height ? room : roomiest;
    }
    template_letter(template, name, type_in(maker->styles->ring_title, dark), roomiest,
                    ALIGN_CENTRE);
    for (size_t i = 0; i < rings->count; i++) {
        template_letter(template, rings->items[i].label, type_in(maker->styles->ring_label, dark),
                        ring_room(centre, rings, i, 1), ALIGN_CENTRE);
    }
}

static void piece_draw(Template *template, Text name) {
    PieceMaker *maker = template->maker;
    Size size = template->aid->size;
    Drawing *drawing = template->drawing = drawing_new(maker->arena, size.width, size.height);
    Box whole = {0, 0, size.width, size.height};
    pattern_draw(maker, drawing, template->aid->pattern, whole, &template->colours);
    const Symbol *symbol = template->aid->symbol;
    Style style = BOLD_TYPE(maker, fmin(14, 0.3 * size.height), template->colours.dark);
    double words = text_width(maker->typesetter, style, name.string);
    double emblem = symbol ? fmin(1.8 * style.size, size.width / 3) : 0;
    Box plate = box_about(box_centre(whole), fmin(words + emblem + 10, size.width - 3),
                          fmin(style.size + 5, size.height - 2));
    Box room = {plate.x + 2 + emblem, plate.y + 1, plate.width - 4 - emblem, plate.height - 2};
    bool fits =
        *name.string && room.height >= FLOOR_TYPE &&
        lettering_try(maker, name, style, (Size){room.width, room.height}, ALIGN_CENTRE).fits;
    if (fits) {
        draw_rounded_box(drawing, plate, 2, paint_both(WHITE, style.colour, 0.4));
    }
    if (symbol) {
        piece_symbol(maker, drawing, symbol,
                     fits ? (Box){plate.x + 3, room.y + 1, emblem, room.height - 2}
                          : box_inset(whole, 1.5),
                     style.colour, WHITE, false);
    }
    if (*name.string) {
        template_letter(template, name, style, room, ALIGN_CENTRE);
    }
}

const Drawing *template_drawing(PieceMaker *maker, const PlayAid *aid, int64_t copy) {
    static void (*const draw[])(Template *, Text) = {[AID_RULER] = ruler_draw,
                                                     [AID_ARC] = arc_draw,
                                                     [AID_RINGS] = rings_draw,
                                                     [AID_PIECE] = piece_draw};
    Colour usual = aid->pattern ? pattern_colour(aid->pattern) : maker->theme->accent;
    Template template = {maker, piece_colours(maker, aid->marking, usual), aid,
                         .caption.arena = maker->arena};
    Text name = aid->name;
    if (copy > 0) {
        name.string =
            arena_printf(maker->arena, "%s %s", name.string, piece_number(maker, copy).string);
    }
    draw[aid->kind](&template, name);
    Drawing *whole = drawing_new(maker->arena, template.drawing->width + OUTLINE,
                                 template.drawing->height + OUTLINE);
    drawing_place(whole, template.drawing, OUTLINE / 2, OUTLINE / 2);
    if (template.caption.runs.count > 0) {
        whole->width = fmax(whole->width,
                            fmin(rich_width(maker->typesetter, template.caption) + 1, 1.5 * INCH));
        const Drawing *caption =
            flow_drawing(maker->typesetter, maker->arena,
                         block_paragraph(maker->arena, template.caption), whole->width);
        drawing_place(whole, caption, 0, whole->height + 2);
        whole->height += caption->height + 2;
    }
    drawing_hotspot(maker->typesetter, whole, aid->span);
    return whole;
}
