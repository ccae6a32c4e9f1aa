/* A unit card of the author's own design. */
#include <math.h>

#include "generator/present/pieces/card_faces.h"

static double said_or(double said, double usual) {
    return isnan(said) ? usual : said;
}

/* An edge that lies on the cut runs on into the bleed. */
static Box box_bled(Box box, const CardDraft *draft) {
    const double near = 0.5 * MM;
    const Size card = draft->size;
    double left = box.x < near ? -draft->bleed : box.x;
    double top = box.y < near ? -draft->bleed : box.y;
    double right = box.x + box.width;
    double bottom = box.y + box.height;
    right = right > card.width - near ? card.width + draft->bleed : right;
    bottom = bottom > card.height - near ? card.height + draft->bleed : bottom;
    return (Box){left, top, right - left, bottom - top};
}

/* Without a place, a panel stands below the one before, inside the card's margins. */
static Box panel_room(const CardPanel *panel, const CardDraft *draft, double below) {
    Box margins = box_inset(draft->frame, 2);
    const double least = 3 * MM;
    Box box = {fmin(said_or(panel->box.x, margins.x), draft->size.width - least),
               fmin(said_or(panel->box.y, below), draft->size.height - least)};
    box.width = fmax(least, said_or(panel->box.width, margins.x + margins.width - box.x));
    box.height = fmax(least, said_or(panel->box.height, margins.y + margins.height - box.y));
    box.width = fmin(box.width, draft->size.width - box.x);
    box.height = fmin(box.height, draft->size.height - box.y);
    return box;
}

/* Words keep clear of the cut, unless that would leave the panel no room. */
static Box box_made_safe(Box box, Box safe) {
    double left = fmax(box.x, safe.x);
    double top = fmax(box.y, safe.y);
    Box inside = {left, top, fmin(box.x + box.width, safe.x + safe.width) - left,
                  fmin(box.y + box.height, safe.y + safe.height) - top};
    return inside.width >= 3 * MM && inside.height >= 3 * MM ? inside : box;
}

static Colour colour_of(const PieceMaker *maker, PanelColour asked) {
    return asked.pale ? colour_tint(asked.colour, maker->styles->band_tint) : asked.colour;
}

/* Gives the column the panel's type, and returns the panel's paint. */
static Paint panel_dress(CardDraft *column, const CardPanel *panel) {
    static const Align aligns[] = {ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT};
    PieceMaker *maker = column->maker;
    const Theme *theme = maker->theme;
    const bool filled = panel->fill.said && !theme->ink_saver;
    column->paper = filled ? colour_of(maker, panel->fill) : WHITE;
    Colour colour = colour_of(maker, panel->lettering);
    if (!panel->lettering.said || (theme->ink_saver && colour_on(colour) == BLACK)) {
        colour = colour_on(column->paper) == WHITE ? WHITE : theme->ink;
    }
    const Style faces[] = {maker->styles->text, maker->styles->display, maker->styles->bold};
    column->notes =
        type_sized(faces[panel->font], said_or(panel->type_size, column->notes.size), colour);
    column->align = aligns[panel->align];
    return (Paint){.filled = filled,
                   .fill = column->paper,
                   .line = panel->border.said ? maker->styles->frame_line : 0,
                   .stroke = panel->border.said ? colour_of(maker, panel->border) : BLACK};
}

void panel_face(const CardDraft *draft, Drawing *face, Faces *faces) {
    PieceMaker *maker = draft->maker;
    double below = draft->frame.y + 2;
    for (size_t i = 0; i < draft->card->panels.count; i++) {
        const CardPanel *panel = &draft->card->panels.items[i];
        Box box = panel_room(panel, draft, below);
        bool fixed = !isnan(panel->box.height);
        bool boxed = panel->fill.said || panel->border.said;
        double padding = boxed ? fmin(4, fmin(box.width, box.height) / 8) : 0;
        Box room =
            box_made_safe(box_inset(box, padding),
                          box_inset((Box){0, 0, draft->size.width, draft->size.height}, SAFE_ZONE));
        CardDraft column = *draft;
        column.width = room.width;
        Paint paint = panel_dress(&column, panel);
        column.height = fixed ? room.height : fmin(room.height, 0.3 * draft->size.height);
        Stack *stack = piece_stack(maker, column_blocks(&column, panel->parts),
                                   (Size){room.width, room.height});
        double height = fmin(stack_height(stack), room.height);
        if (!fixed) {
            room.height = height;
            box.height = room.y - box.y + height + padding;
        }
        draw_box(face, paint.line > 0 ? box : box_bled(box, draft), paint);
        double share = (double)panel->anchor / 2;
        if (!stack_is_empty(stack) && stack_fits(stack, room.height + 0.01)) {
            stack_draw_next(
                stack, face,
                (Box){room.x, room.y + share * (room.height - height), room.width, height + 0.01});
        } else if (room.height > 4 * FLOOR_TYPE && !stack_is_empty(stack)) {
            stack_draw_next(stack, face, room);
        }
        card_continue(draft, stack, room.width, faces);
        below = box.y + box.height + 3;
    }
}
