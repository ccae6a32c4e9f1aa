/* The pattern runs to the edge, so a back that is printed a little off does not show it. */
#include <math.h>

#include "generator/compose/pieces/card.h"

static void draw_trellis(Workshop *workshop, Drawing *back, Box whole, Colour colour) {
    size_t columns = (size_t)round(whole.width / 11);
    size_t rows = (size_t)round(whole.height / 15);
    double width = whole.width / (double)columns;
    double height = whole.height / (double)rows;
    bool fresh = false;
    Drawing *row =
        workshop_part(workshop, (PartKey){"trellis", NULL, {colour, whole.width, height}}, &fresh);
    if (fresh) {
        row->width = whole.width;
        row->height = height;
        Path lozenges = {0};
        for (size_t column = 0; column < columns; column++) {
            path_parse(row->arena, &lozenges,
                       "M.5 0L1 .5L.5 1L0 .5ZM.5 .1L.1 .5L.5 .9L.9 .5Z"
                       "M.5 .37L.63 .5L.5 .63L.37 .5Z",
                       (Transform){width, 0, 0, height, (double)column * width, 0});
        }
        draw_path(row, lozenges, paint_fill(colour));
    }
    for (size_t i = 0; i < rows; i++) {
        drawing_place(back, row, whole.x, whole.y + (double)i * height);
    }
}

static void draw_cartouche(Drawing *back, Box box, const Livery *livery) {
    for (int inner = 0; inner < 2; inner++) {
        Box edge = box_inset(box, inner * 3);
        const double notch = 8;
        double right = edge.x + edge.width;
        double bottom = edge.y + edge.height;
        const Point corners[] = {
            {edge.x, edge.y}, {right, edge.y}, {right, bottom}, {edge.x, bottom}};
        Path outline = {0};
        for (size_t i = 0; i < 4; i++) {
            path_arc(back->arena, &outline, corners[i], notch, 90 + 90 * (double)i, -90);
        }
        path_close(back->arena, &outline);
        draw_path(back, outline, paint_both(WHITE, livery->dark, inner ? 0.4 : 1.3));
    }
}

const Drawing *card_back(Workshop *workshop, const CardShape *shape, const Livery *livery,
                         Text large, Text small) {
    Arena *passing = workshop->arena;
    const char *words =
        workshop_intern(workshop, arena_printf(passing, "%s\n%s", large.string, small.string));
    bool fresh = false;
    Drawing *back = workshop_part(
        workshop,
        (PartKey){
            "back", words, {livery->colour, shape->size.width, shape->size.height, shape->bleed}},
        &fresh);
    if (!fresh) {
        return back;
    }
    workshop_use(workshop, back->arena);
    back->width = shape->size.width;
    back->height = shape->size.height;
    Box trim = {0, 0, back->width, back->height};
    Box whole = box_inset(trim, -shape->bleed);
    const Theme *theme = &workshop->resolver->theme;
    if (!theme->ink_saver) {
        draw_box(back, whole, theme_fill(theme, livery->colour, 0.1));
        draw_trellis(workshop, back, whole, colour_tint(livery->dark, 0.62));
    }
    double width = 0.76 * trim.width;
    Size room = {width - 18, 0.3 * trim.height};
    Lettering title = lettering_fit(workshop, large, type_display(21 * shape->scale, livery->dark),
                                    room, ALIGN_CENTRE, NULL);
    Lettering game = {0};
    if (*small.string) {
        game = lettering_try(workshop, small, type_plain(8.5 * shape->scale, livery->dark),
                             (Size){room.width, 0.15 * trim.height}, ALIGN_CENTRE);
    }
    double height = title.height + (game.fits ? game.height + 9 : 0);
    draw_cartouche(back, box_about(box_centre(trim), width, height + 34 * shape->scale), livery);
    Box box = box_about(box_centre(trim), room.width, height);
    lettering_draw(workshop, &title, back, (Box){box.x, box.y, box.width, title.height});
    if (game.fits) {
        double y = box.y + title.height + 4;
        draw_line(back, (Point){trim.width / 2 - 14, y}, (Point){trim.width / 2 + 14, y},
                  paint_stroke(livery->dark, 0.4));
        lettering_draw(workshop, &game, back, (Box){box.x, y + 5, box.width, game.height});
    }
    workshop_use(workshop, passing);
    return back;
}
