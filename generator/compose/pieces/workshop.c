#include "generator/compose/pieces/workshop.h"

#include <math.h>

#include "rules/base/text.h"
#include "rules/model/measure.h"

#define LACES 8

Workshop workshop_open(Resolver *resolver) {
    return (Workshop){resolver,
                      resolver->arena,
                      *resolver,
                      {.arena = resolver->arena},
                      {.arena = resolver->arena}};
}

void workshop_use(Workshop *workshop, Arena *arena) {
    workshop->arena = arena;
    workshop->passing.arena = arena;
}

const char *workshop_intern(Workshop *workshop, const char *string) {
    void **slot = hash_slot_string(&workshop->strings, string);
    if (!*slot) {
        *slot = arena_string(workshop->resolver->arena, string);
    }
    return *slot;
}

Drawing *workshop_part(Workshop *workshop, PartKey key, bool *fresh) {
    void **slot = hash_slot(&workshop->shared, &key, sizeof key);
    *fresh = !*slot;
    if (*fresh) {
        Drawing *part = drawing_new(workshop->resolver->arena, 0, 0);
        part->shared = true;
        *slot = part;
    }
    return *slot;
}

Text workshop_text(const Workshop *workshop, const char *string, const Node *node,
                   const char *attribute) {
    return prose_text(&workshop->passing,
                      (Text){string ? string : "", node_value(node, attribute).span});
}

Rich workshop_prose(Workshop *workshop, const Node *node, Style style) {
    FOR_EACH_BELOW (inner, node) {
        if (inner->name && !text_lists("b i br p", inner->name)) {
            return prose_rich(workshop->resolver, node, style);
        }
    }
    return prose_rich(&workshop->passing, node, style);
}

static Livery livery_of_colour(const Workshop *workshop, Colour colour) {
    Livery livery = {.colour = colour, .dark = colour};
    while (colour_luminance(livery.dark) > 0.17) {
        livery.dark = colour_mix(livery.dark, BLACK, 0.15);
    }
    bool saving = workshop->resolver->theme.ink_saver;
    livery.ground = saving ? WHITE : colour;
    /* Bold white lettering still reads best on a middling colour. */
    livery.lettering = colour_luminance(colour) < 0.26 ? WHITE : BLACK;
    livery.lettering = saving ? livery.dark : livery.lettering;
    return livery;
}

static Livery side_livery_in(const Workshop *workshop, const Side *side, Colour colour) {
    Livery livery = livery_of_colour(workshop, colour);
    livery.lace = side->index % LACES + 1;
    livery.faces_left = side->index % 2 == 1;
    return livery;
}

Livery livery_of_side(const Workshop *workshop, const Side *side) {
    return side_livery_in(workshop, side, side->colour);
}

Livery livery_of_node(const Workshop *workshop, const Node *node, Colour fallback) {
    const char *id = node_string(node, "side", NULL);
    const Side *side = id ? forces_side(workshop->resolver->kit->forces, id) : NULL;
    const Colour colour = node_colour(node, "colour", side ? side->colour : fallback);
    return side ? side_livery_in(workshop, side, colour) : livery_of_colour(workshop, colour);
}

Colour livery_tint(const Workshop *workshop, const Livery *livery, double strength) {
    return theme_tint(&workshop->resolver->theme, livery->colour, strength);
}

void livery_draw_lace(const Livery *livery, Drawing *drawing, Box strip) {
    /* One repeat of each, two units wide and one high. */
    static const char *const laces[LACES] = {
        "R0 .3 2 .4",                                    /* a worm */
        "M0 0H2L1 1Z",                                   /* teeth */
        "R0 0 .5 .5R.5 .5 .5 .5R1 0 .5 .5R1.5 .5 .5 .5", /* dicing */
        "O1 .55 .42",                                    /* pearls */
        "M0 1L1 0H2L1 1Z",                               /* rope */
        "R0 0 1 1",                                      /* battlements */
        "M0 0C0 1.3 2 1.3 2 0Z",                         /* scallops */
        "M0 .5L1 0L2 .5L1 1Z"};                          /* lozenges */
    if (livery->lace == 0) {
        return;
    }
    size_t repeats = (size_t)fmax(1, round(strip.width / (2 * strip.height)));
    double width = strip.width / (double)repeats;
    Path path = {0};
    for (size_t i = 0; i < repeats; i++) {
        path_parse(
            drawing->arena, &path, laces[livery->lace - 1],
            (Transform){width / 2, 0, 0, strip.height, strip.x + (double)i * width, strip.y});
    }
    draw_path(drawing, path,
              paint_fill(livery->lettering == BLACK ? livery->dark : livery->colour));
}

void workshop_symbol(Workshop *workshop, Drawing *drawing, const Symbol *symbol, Box box,
                     Colour ink, Colour paper, bool faces_left) {
    bool fresh = false;
    Drawing *part = workshop_part(workshop, (PartKey){"symbol", symbol, {ink, paper}}, &fresh);
    if (fresh) {
        part->width = 100 * symbol_aspect(symbol);
        part->height = 100;
        symbol_draw(part, symbol, (Box){0, 0, part->width, part->height}, ink, paper);
    }
    Transform transform = transform_fit(box, (Size){part->width, part->height});
    if (faces_left && symbol_is_troops(symbol)) {
        transform = transform_then((Transform){-1, 0, 0, 1, part->width, 0}, transform);
    }
    drawing_place_transformed(drawing, part, transform);
}

double workshop_line(const Workshop *workshop, Drawing *drawing, Text text, Style style, Point at,
                     Align align) {
    Typesetter *typesetter = workshop->resolver->typesetter;
    at.y += text_cap_height(typesetter, style) / 2;
    return text_draw(typesetter, drawing, style, text, at, align);
}

Style type_plain(double size, Colour colour) {
    return (Style){.size = fmax(size, FLOOR_TYPE), .colour = colour};
}

Style type_bold(double size, Colour colour) {
    Style style = type_plain(size, colour);
    style.bold = true;
    return style;
}

Style type_display(double size, Colour colour) {
    Style style = type_bold(size, colour);
    style.family = FAMILY_SERIF;
    return style;
}
