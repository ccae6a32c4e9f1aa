/* The pattern runs to the edge, so a back that is printed a little off does not show it. */
#include <math.h>

#include "generator/present/pieces/card_faces.h"

static void draw_lattice(PieceMaker *maker, Drawing *back, Box whole, Colour colour) {
    size_t columns = (size_t)round(whole.width / 11);
    size_t rows = (size_t)round(whole.height / 15);
    double width = whole.width / (double)columns;
    double height = whole.height / (double)rows;
    const PartKey key = {"lattice", .numbers = {colour, whole.width, height}};
    Drawing *row = shared_part(maker, key, (Size){whole.width, height});
    if (row->marks.count == 0) {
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

static void draw_name_label(Drawing *back, Box box, Colour colour) {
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
        draw_path(back, outline, paint_both(WHITE, colour, inner ? 0.4 : 1.3));
    }
}

const Drawing *card_back(const CardDraft *draft) {
    PieceMaker *maker = draft->maker;
    const Text large = draft->card->back_title;
    const Text small = draft->card->back_subtitle;
    /* Nothing but the words tells one deck's back from another's, whoever it is printed for. */
    const PieceColours colours = draft->card->playing
                                     ? piece_colours(maker, (Marking){0}, maker->theme->game_accent)
                                     : draft->colours;
    Arena *passing = maker->arena;
    const char *words = arena_printf(passing, "%s\n%s", large.string, small.string);
    const PartKey key = {
        "back", .numbers = {colours.colour, draft->size.width, draft->size.height, draft->bleed},
        words};
    Drawing *back = shared_part(maker, key, draft->size);
    if (back->marks.count > 0) {
        return back;
    }
    maker->arena = back->arena;
    Box trim = {0, 0, back->width, back->height};
    Box whole = box_inset(trim, -draft->bleed);
    const Theme *theme = maker->theme;
    if (!theme->ink_saver) {
        draw_box(back, whole, theme_fill(theme, colours.colour, 0.1));
        draw_lattice(maker, back, whole, colour_tint(colours.dark, 0.62));
    }
    double width = 0.76 * trim.width;
    Size room = {width - 18, 0.3 * trim.height};
    Lettering title = lettering_fit(
        maker, large, type_scaled(maker->styles->back_title, draft->scale, colours.dark), room,
        ALIGN_CENTRE, NULL);
    Lettering game = {0};
    if (*small.string) {
        game = lettering_try(maker, small,
                             type_scaled(maker->styles->back_subtitle, draft->scale, colours.dark),
                             (Size){room.width, 0.15 * trim.height}, ALIGN_CENTRE);
    }
    double height = title.height + (game.fits ? game.height + 9 : 0);
    draw_name_label(back, box_about(box_centre(trim), width, height + 34 * draft->scale),
                    colours.dark);
    Box box = box_about(box_centre(trim), room.width, height);
    lettering_draw(maker, &title, back, (Box){box.x, box.y, box.width, title.height});
    if (game.fits) {
        double y = box.y + title.height + 4;
        draw_line(back, (Point){trim.width / 2 - 14, y}, (Point){trim.width / 2 + 14, y},
                  paint_stroke(colours.dark, 0.4));
        lettering_draw(maker, &game, back, (Box){box.x, y + 5, box.width, game.height});
    }
    maker->arena = passing;
    return back;
}
