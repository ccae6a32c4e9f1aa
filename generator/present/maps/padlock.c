/* The mark of a secret on the game master's map. */
#include <math.h>

#include "generator/present/maps/map_canvas.h"

#define SHACKLE 4.6 /* its height above the body */
#define EDGE 0.5

const Drawing *padlock_new(const Presenter *presenter, size_t number) {
    const Theme *theme = presenter->theme;
    const Style style = type_in(theme->maps->secret, theme->ink_saver ? theme->ink : WHITE);
    const char *digits = presenter_number(presenter, presenter->arena, (double)number, 0);
    double cap = text_cap_height(presenter->typesetter, style);
    Box body = {EDGE, SHACKLE, fmax(8.5, text_width(presenter->typesetter, style, digits) + 3),
                cap + 2.6};
    Drawing *padlock =
        drawing_new(presenter->arena, body.width + 2 * EDGE, SHACKLE + body.height + EDGE);
    Point middle = box_centre(body);
    const char *shackle = "M-2.4 0V-1.6C-2.4-4.8 2.4-4.8 2.4-1.6V0";
    Transform top = transform_move(middle.x, SHACKLE);
    draw_notation(padlock, shackle, top, paint_both(WHITE, WHITE, 2.4));
    draw_rounded_box(padlock, body, 1, paint_stroke(WHITE, 2));
    draw_notation(padlock, shackle, top, paint_stroke(theme->ink, 1.1));
    draw_rounded_box(padlock, body, 1,
                     paint_both(theme->ink_saver ? WHITE : theme->ink, theme->ink, 0.7));
    text_draw_middle(presenter->typesetter, padlock, style, PLAIN(digits), middle, ALIGN_CENTRE);
    return padlock;
}
