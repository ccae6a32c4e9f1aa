#include "generator/compose/pieces/templates.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "generator/compose/pieces/settings.h"
#include "generator/resolve/typography.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"

#define RULER_WIDTH (19 * MM)
#define MOST_DISTANCES 40

typedef struct {
    double length;
    Text label;
} Distance;

typedef LIST(Distance) Distances;

/* An inch, unless the author measures in metric. */
static double unit_for(const char *typed) {
    return typed && strpbrk(typed, "mM") ? 10 * MM : INCH;
}

static const char *say_length(const Resolver *resolver, double length, double unit) {
    const char *number = say_number(resolver, length / unit, 2);
    const char *sign = fabs(unit - 10 * MM) < 0.001 ? NO_BREAK_SPACE "cm" : "";
    return arena_printf(resolver->arena, "%s%s", number,
                        fabs(unit - INCH) < 0.001 ? INCH_MARK : sign);
}

static int distance_compare(const void *a, const void *b) {
    double difference = ((const Distance *)a)->length - ((const Distance *)b)->length;
    return (difference > 0) - (difference < 0);
}

/* distances = length+ | named (";" named)*;  named = length+ (":" name)? */
static void distances_add(const Resolver *resolver, char *part, Span place, double most,
                          double unit, Distances *distances) {
    Arena *arena = resolver->arena;
    char *colon = strchr(part, ':');
    if (colon) {
        *colon = '\0';
    }
    StringList words = text_split(arena, part);
    for (size_t at = 0; at < words.count && distances->count <= MOST_DISTANCES;) {
        const char *typed = words.items[at];
        double length = 0;
        if (!length_take(arena, words, &at, &length) || length < MM || length > most + 0.01) {
            report_error(resolver->diagnostics, place, "'%.40s' is not a length from 1mm to %s",
                         typed, say_length(resolver, most, unit_for(typed)));
            report_hint(resolver->diagnostics,
                        "write 6in 12in, or with names, 6in: Short; 12in: Long");
            continue;
        }
        const char *label = say_length(resolver, length, unit);
        if (colon && at == words.count) {
            label = arena_printf(arena, "%s: %s", label,
                                 prose_string(resolver, text_squeeze(arena, colon + 1)));
        }
        LIST_PUSH(arena, *distances, (Distance){length, {label, place}});
    }
}

static Distances distances_read(const Resolver *resolver, Text said, double most, double unit) {
    Distances distances = {0};
    for (const char *at = said.string ? said.string : ""; *at; at += *at == ';') {
        size_t length = strcspn(at, ";");
        distances_add(resolver, arena_copy(resolver->arena, at, length), said.span, most, unit,
                      &distances);
        at += length;
    }
    if (distances.count > MOST_DISTANCES) {
        report_error(resolver->diagnostics, said.span, "there may be at most %d distances here",
                     MOST_DISTANCES);
    }
    if (distances.count > 1) {
        qsort(distances.items, distances.count, sizeof *distances.items, distance_compare);
    }
    return distances;
}

/* All that a template's element says, whichever kind it is. */
typedef struct {
    Size size; /* of a piece */
    double length, unit, angle;
    Distances distances;
} Measures;

static Measures measures_read(const Resolver *resolver, const Node *node) {
    Measures measures = {0};
    if (node_is(node, "piece")) {
        measures.size =
            (Size){length_within(resolver, node, "width", 2 * MM, LARGEST_TEMPLATE, INCH),
                   length_within(resolver, node, "height", 2 * MM, LARGEST_TEMPLATE, INCH)};
    } else if (node_is(node, "ruler")) {
        measures.length =
            length_within(resolver, node, "length", 10 * MM, LARGEST_TEMPLATE, LARGEST_TEMPLATE);
        measures.unit = length_within(resolver, node, "unit", 5 * MM, LARGEST_TEMPLATE,
                                      unit_for(node_string(node, "length", NULL)));
        measures.distances =
            distances_read(resolver, node_value(node, "marks"), measures.length, measures.unit);
    } else if (node_is(node, "arc")) {
        measures.length =
            length_within(resolver, node, "radius", 10 * MM, LARGEST_TEMPLATE / 2, 3 * INCH);
        measures.unit = unit_for(node_string(node, "radius", NULL));
        measures.angle = node_decimal(node, "angle", 90);
        if (measures.angle < 1 || measures.angle > 360) {
            report_error(resolver->diagnostics, node_value(node, "angle").span,
                         "the angle must be from 1 to 360 degrees");
            measures.angle = 90;
        }
    } else {
        Text radii = node_value(node, "radii");
        char *first = arena_string(resolver->arena, radii.string ? radii.string : "");
        first[strcspn(first, ":;")] = '\0';
        measures.distances = distances_read(resolver, radii, LARGEST_TEMPLATE / 2, unit_for(first));
        if (!radii.string || strspn(radii.string, " ,;") == strlen(radii.string)) {
            report_error(resolver->diagnostics, radii.span, "these rings have no radius");
        }
    }
    return measures;
}

void template_check(const Resolver *resolver, const Node *node) {
    measures_read(resolver, node);
}

Text template_name(const Resolver *resolver, const Node *node) {
    Text name = node_value(node, node_is(node, "piece") ? "name" : "title");
    return name.string ? prose_text(resolver, name)
                       : (Text){say(resolver, arena_printf(resolver->arena, "a_%s", node->name)),
                                name.span};
}

/* A template being drawn at true size. Words with no room on it go in a caption below. */
typedef struct {
    Workshop *workshop;
    Livery livery;
    Measures measures;
    Drawing *drawing;
    Rich caption;
    Paint clearing; /* behind words that lines would cross */
} Template;

static void template_letter(Template *template, Text text, Style style, Box box, Align align) {
    Workshop *workshop = template->workshop;
    Lettering lettering =
        lettering_try(workshop, text, style, (Size){box.width, box.height}, align);
    if (lettering.fits && box.height >= FLOOR_TYPE) {
        double width = lettering.galley ? box.width
                                        : text_width(workshop->resolver->typesetter,
                                                     lettering.style, text.string);
        draw_box(template->drawing, box_about(box_centre(box), width + 4, lettering.height),
                 template->clearing);
        lettering_draw(workshop, &lettering, template->drawing, box);
        return;
    }
    Style plain = type_plain(FLOOR_TABLE, workshop->resolver->theme.ink);
    rich_add(&template->caption, plain, template->caption.runs.count ? " " MIDDLE_DOT " " : NULL);
    rich_add_text(&template->caption, plain, text);
}

static void ruler_scale(Template *template) {
    const Measures *measures = &template->measures;
    int parts = measures->unit >= 20 * MM ? 4 : 2;
    for (int i = 1; i * measures->unit / parts <= measures->length + 0.01; i++) {
        double x = i * measures->unit / parts;
        bool whole = i % parts == 0;
        double tick = 2 * i % parts == 0 ? 7 : 4;
        draw_line(template->drawing, (Point){x, 0}, (Point){x, whole ? 14 : tick},
                  paint_stroke(BLACK, whole ? 0.6 : 0.35));
        if (whole) {
            workshop_line(template->workshop, template->drawing,
                          PLAIN(say_integer(template->workshop->resolver, i / parts)),
                          type_plain(parts == 4 ? 9 : 7, BLACK), (Point){x - 2, 11.5}, ALIGN_RIGHT);
        }
    }
}

static void ruler_draw(Template *template, Text name) {
    const Distances *marks = &template->measures.distances;
    Box whole = {0, 0, template->measures.length, RULER_WIDTH};
    Drawing *drawing = template->drawing =
        drawing_new(template->workshop->arena, whole.width, whole.height);
    const double bands = marks->count > 0 ? 36 : 26;
    for (size_t i = 0; i < marks->count; i++) {
        double from = i > 0 ? marks->items[i - 1].length : 0;
        double to = marks->items[i].length;
        draw_box(
            drawing, (Box){from, 0, to - from, bands},
            paint_fill(livery_tint(template->workshop, &template->livery, i % 2 ? 0.07 : 0.22)));
        draw_line(drawing, (Point){to, 0}, (Point){to, bands},
                  paint_stroke(template->livery.dark, to < whole.width - 0.5 ? 1.2 : 0));
        double width = fmin(to - from - 6, 2 * INCH);
        template_letter(template, marks->items[i].label, type_bold(14, template->livery.dark),
                        (Box){to - 3 - width, 17.5, width, bands - 19}, ALIGN_RIGHT);
    }
    ruler_scale(template);
    draw_box(drawing, (Box){0, bands, whole.width, whole.height - bands},
             paint_both(template->livery.ground, template->livery.dark, OUTLINE));
    /* However a long ruler is cut into parts, the first is longer than this. */
    double width = fmin(whole.width, 5 * INCH) - 10;
    template_letter(template, name, type_bold(11, template->livery.lettering),
                    (Box){5, bands + 1, width, whole.height - bands - 2}, ALIGN_LEFT);
    draw_box(drawing, whole, paint_stroke(template->livery.dark, OUTLINE));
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
    Workshop *workshop = template->workshop;
    double radius = template->measures.length;
    double angle = template->measures.angle;
    double unit = template->measures.unit;
    Path trial = arc_path(workshop->arena, (Point){0}, radius, angle, true);
    Box bounds = path_bounds(&trial);
    Point apex = {-bounds.x, -bounds.y};
    Drawing *drawing = template->drawing =
        drawing_new(workshop->arena, bounds.width, bounds.height);
    Colour dark = template->livery.dark;
    Colour paper = livery_tint(workshop, &template->livery, 0.09);
    draw_path(drawing, arc_path(workshop->arena, apex, radius, angle, true),
              paint_round(paint_both(paper, dark, OUTLINE)));
    draw_line(drawing, apex, (Point){apex.x, apex.y - 0.42 * radius},
              paint_dashed(paint_stroke(dark, 0.4), 3, 2));
    draw_line(drawing, (Point){apex.x, apex.y - 0.86 * radius}, (Point){apex.x, 0},
              paint_dashed(paint_stroke(dark, 0.4), 3, 2));
    for (int step = 1; step * unit < radius - 1; step++) {
        double reach = step * unit;
        draw_path(drawing, arc_path(workshop->arena, apex, reach, angle, false),
                  paint_stroke(colour_tint(dark, 0.45), 0.3));
        double inward = 11 / reach / DEGREE;
        if (inward < angle / 2.5) {
            workshop_line(workshop, drawing, PLAIN(say_integer(workshop->resolver, step)),
                          type_plain(8, dark),
                          point_toward(apex, -90 - angle / 2 + inward, reach - 6), ALIGN_CENTRE);
        }
    }
    double width = fmin(0.9 * radius, 1.1 * radius * tan(fmin(angle, 120) / 2 * DEGREE) - 38);
    template->clearing = paint_fill(paper);
    const char *degrees =
        arena_printf(workshop->arena, "%s°", say_number(workshop->resolver, angle, 1));
    template_letter(template, name, type_display(15, dark),
                    box_about((Point){apex.x, apex.y - 0.66 * radius}, width, 0.15 * radius),
                    ALIGN_CENTRE);
    template_letter(template, PLAIN(degrees), type_bold(15, dark),
                    box_about((Point){apex.x, apex.y - 0.8 * radius}, width, 0.1 * radius),
                    ALIGN_CENTRE);
}

/* The largest line of words between two rings, above the centre if `up` is 1 and below if -1. */
static Box ring_room(double centre, double inner, double outer, double up) {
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
    Workshop *workshop = template->workshop;
    const Distances *rings = &template->measures.distances;
    double centre = rings->count > 0 ? rings->items[rings->count - 1].length : INCH;
    Drawing *drawing = template->drawing = drawing_new(workshop->arena, 2 * centre, 2 * centre);
    Colour dark = template->livery.dark;
    for (size_t i = rings->count; i-- > 0;) {
        double strength = 0.04 + 0.2 * (double)(rings->count - 1 - i) / (double)rings->count;
        draw_circle(drawing, (Point){centre, centre}, rings->items[i].length,
                    paint_both(livery_tint(workshop, &template->livery, strength), dark, OUTLINE));
    }
    draw_notation(drawing, "M-2.5 0H2.5M0 -2.5V2.5", transform_move(centre, centre),
                  paint_stroke(dark, OUTLINE));
    Box roomiest = {0};
    for (size_t i = 0; i < rings->count; i++) {
        Box room =
            ring_room(centre, i > 0 ? rings->items[i - 1].length : 2, rings->items[i].length, -1);
        roomiest = room.width * room.height > roomiest.width * roomiest.height ? room : roomiest;
    }
    template_letter(template, name, type_display(14, dark), roomiest, ALIGN_CENTRE);
    for (size_t i = 0; i < rings->count; i++) {
        template_letter(
            template, rings->items[i].label, type_bold(12, dark),
            ring_room(centre, i > 0 ? rings->items[i - 1].length : 2, rings->items[i].length, 1),
            ALIGN_CENTRE);
    }
}

static void piece_draw(Template *template, const Node *node, Text name) {
    Workshop *workshop = template->workshop;
    Size size = template->measures.size;
    Drawing *drawing = template->drawing = drawing_new(workshop->arena, size.width, size.height);
    Box whole = {0, 0, size.width, size.height};
    pattern_draw(workshop, drawing, node_string(node, "pattern", "plain"), whole,
                 &template->livery);
    const Symbol *symbol = symbol_find(node_string(node, "symbol", ""));
    Style style = type_bold(fmin(14, 0.3 * size.height), template->livery.dark);
    double words = text_width(workshop->resolver->typesetter, style, name.string);
    double emblem = symbol ? fmin(1.8 * style.size, size.width / 3) : 0;
    Box plate = box_about(box_centre(whole), fmin(words + emblem + 10, size.width - 3),
                          fmin(style.size + 5, size.height - 2));
    Box room = {plate.x + 2 + emblem, plate.y + 1, plate.width - 4 - emblem, plate.height - 2};
    bool fits =
        *name.string && room.height >= FLOOR_TYPE &&
        lettering_try(workshop, name, style, (Size){room.width, room.height}, ALIGN_CENTRE).fits;
    if (fits) {
        draw_rounded_box(drawing, plate, 2, paint_both(WHITE, style.colour, 0.4));
    }
    if (symbol) {
        workshop_symbol(workshop, drawing, symbol,
                        fits ? (Box){plate.x + 3, room.y + 1, emblem, room.height - 2}
                             : box_inset(whole, 1.5),
                        style.colour, WHITE, false);
    }
    if (*name.string) {
        template_letter(template, name, style, room, ALIGN_CENTRE);
    }
}

const Drawing *template_drawing(Workshop *workshop, const Node *node, int64_t copy) {
    Resolver *resolver = workshop->resolver;
    Colour usual = node_is(node, "piece") ? pattern_colour(node_string(node, "pattern", "plain"))
                                          : resolver->theme.accent;
    Template template = {workshop,
                         livery_of_node(workshop, node, usual),
                         measures_read(resolver, node),
                         NULL,
                         {.arena = workshop->arena}};
    Text name = template_name(resolver, node);
    if (node_is(node, "piece")) {
        if (copy > 0) {
            name.string =
                arena_printf(workshop->arena, "%s %s", name.string, say_integer(resolver, copy));
        }
        piece_draw(&template, node, name);
    } else if (node_is(node, "ruler")) {
        ruler_draw(&template, name);
    } else if (node_is(node, "arc")) {
        arc_draw(&template, name);
    } else {
        rings_draw(&template, name);
    }
    Drawing *whole = drawing_new(workshop->arena, template.drawing->width + OUTLINE,
                                 template.drawing->height + OUTLINE);
    drawing_place(whole, template.drawing, OUTLINE / 2, OUTLINE / 2);
    if (template.caption.runs.count > 0) {
        whole->width = fmax(
            whole->width, fmin(rich_width(resolver->typesetter, template.caption) + 1, 1.5 * INCH));
        const Drawing *caption =
            flow_drawing(resolver->typesetter, workshop->arena,
                         block_paragraph(workshop->arena, template.caption), whole->width);
        drawing_place(whole, caption, 0, whole->height + 2);
        whole->height += caption->height + 2;
    }
    return whole;
}
