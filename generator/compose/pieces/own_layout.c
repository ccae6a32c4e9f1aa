#include "generator/compose/pieces/own_layout.h"

#include <math.h>

#include "generator/layout/image.h"
#include "generator/resolve/typography.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"

typedef struct {
    CardColumn column;
    const CardPlan *plan;
    const Unit *unit;
    int64_t copy;
    Style style;
    Align align;
    Colour paper;
    double height; /* for a symbol, a picture or boxes */
} Filler;

/* NULL for a blank to write in. */
static const char *field_words(const Filler *filler, const char *name) {
    const Unit *unit = filler->unit;
    const Resolver *words = &filler->column.workshop->passing;
    const char *const standard[][2] = {
        {"name", *unit->name ? unit->name : NULL},
        {"type", unit->type ? unit->type : ""},
        {"side", unit->side->name},
        {"brigade", unit->brigade ? unit->brigade->name : ""},
        {"number", unit->copies > 1 ? say_integer(words, filler->copy) : ""},
        {"figures", unit->figures ? say_integer(words, unit->figures) : EN_DASH},
        {"points", unit->has_points ? say_number(words, unit->points, 2) : EN_DASH}};
    /* The last that the reader may see: a secret value stands after the public one. */
    for (size_t i = unit->traits.stats.count; i-- > 0;) {
        const Stat *stat = &unit->traits.stats.items[i];
        if (text_equal_folded(stat->name, name) && resolver_sees(words, stat->node)) {
            return stat->value;
        }
    }
    for (size_t i = 0; i < COUNT_OF(standard); i++) {
        if (text_equal_folded(standard[i][0], name)) {
            return standard[i][1];
        }
    }
    return EN_DASH;
}

/* Adds a copy of `node` in which each field has become its words. */
static void copy_filled(const Filler *filler, const Node *node, Node *parent) {
    Arena *arena = filler->column.workshop->arena;
    if (node_is(node, "field")) {
        const char *words = field_words(filler, node_string(node, "name", ""));
        if (words) {
            node_add_text(arena, parent, (Text){words, node_span(filler->unit->node)});
        } else {
            node_add(arena, parent, "blank", node_span(node));
        }
        return;
    }
    Node *copy = node_add(arena, parent, node->name, node_span(node));
    copy->text = node->text;
    copy->attributes = node->attributes;
    copy->attribute_count = node->attribute_count;
    FOR_EACH_CHILD (child, node) {
        copy_filled(filler, child, copy);
    }
}

static void add_emblem(const Filler *filler, const Image *picture, Block *into) {
    Workshop *workshop = filler->column.workshop;
    Size shape = picture ? (Size){(double)picture->width, (double)picture->height}
                         : (Size){symbol_aspect(filler->plan->symbol), 1};
    Box box = box_fit((Box){0, 0, filler->column.width, filler->height}, shape);
    box = (Box){0, 0, box.width, box.height};
    Drawing *drawing = drawing_new(workshop->arena, box.width, box.height);
    if (picture) {
        draw_image(drawing, picture, box);
    } else {
        workshop_symbol(workshop, drawing, filler->plan->symbol, box, filler->style.colour,
                        filler->paper, false);
    }
    block_add(into, block_drawing(workshop->arena, drawing))->align = filler->align;
}

static void add_tallies(const Filler *filler, Block *into) {
    const CardColumn *column = &filler->column;
    Tallies tallies = filler->plan->tallies;
    for (size_t i = 0; i < tallies.count; i++) {
        Size room = {column->width, filler->height / (double)tallies.count - column_gap(column)};
        block_add(into, tally_block(column->workshop, &tallies.items[i], &column->livery, room,
                                    column->scale, filler->height))
            ->space_after = column_gap(column);
    }
}

static void add_part(const Filler *filler, const char *name, Block *into) {
    const CardColumn *column = &filler->column;
    const Traits *traits = &filler->unit->traits;
    if (text_equal(name, "symbol")) {
        add_emblem(filler, NULL, into);
    } else if (text_equal(name, "picture")) {
        add_emblem(filler, filler->plan->picture, into);
    } else if (text_equal(name, "stats")) {
        column_add_stats(column, &traits->stats, into);
    } else if (text_equal(name, "weapons")) {
        column_add_lines(column, &traits->models, into);
        column_add_lines(column, &traits->weapons, into);
    } else if (text_equal(name, "boxes")) {
        add_tallies(filler, into);
    } else if (text_equal(name, "notes")) {
        for (size_t i = 0; i < traits->notes.count; i++) {
            if (resolver_sees(column->workshop->resolver, traits->notes.items[i])) {
                block_add(into, column_paragraph(column, workshop_prose(column->workshop,
                                                                        traits->notes.items[i],
                                                                        filler->style)))
                    ->align = filler->align;
            }
        }
    } else {
        column_add_odds(column, &traits->odds, into);
    }
}

static void add_sentence(const Filler *filler, const Node *sentence, Block *into) {
    Workshop *workshop = filler->column.workshop;
    if (sentence && prose_any(sentence)) {
        Rich text = workshop_prose(workshop, sentence, filler->style);
        block_add(into, column_paragraph(&filler->column, text))->align = filler->align;
    }
}

static Block *panel_blocks(const Filler *filler, const Node *panel) {
    Workshop *workshop = filler->column.workshop;
    Block *root = block_group(workshop->arena);
    Node *sentence = NULL;
    FOR_EACH_VISIBLE (child, workshop->resolver, panel) {
        const char *name = text_fold(workshop->arena, node_string(child, "name", ""));
        bool part = node_is(child, "field") && text_lists(PART_FIELDS, name);
        if (!part && !node_is(child, "picture") && !node_is(child, "odds")) {
            sentence = sentence ? sentence : node_add(workshop->arena, NULL, "p", node_span(panel));
            copy_filled(filler, child, sentence);
            continue;
        }
        add_sentence(filler, sentence, root);
        sentence = NULL;
        const Image *picture =
            node_is(child, "picture") ? resolver_picture(workshop->resolver, child) : NULL;
        if (part) {
            add_part(filler, name, root);
        } else if (picture) {
            add_emblem(filler, picture, root);
        } else if (node_is(child, "odds")) {
            column_add_odds(&filler->column, &(Elements){.items = &child, .count = 1}, root);
        }
    }
    add_sentence(filler, sentence, root);
    return root;
}

static bool panel_says(const Node *panel, const char *name, const char *choice) {
    return text_equal_folded(node_string(panel, name, ""), choice);
}

/* An edge that lies on the cut runs on into the bleed. */
static Box box_bled(Box box, const CardShape *shape) {
    const double near = 0.5 * MM;
    double left = box.x < near ? -shape->bleed : box.x;
    double top = box.y < near ? -shape->bleed : box.y;
    double right = box.x + box.width > shape->size.width - near ? shape->size.width + shape->bleed
                                                                : box.x + box.width;
    double bottom = box.y + box.height > shape->size.height - near
                        ? shape->size.height + shape->bleed
                        : box.y + box.height;
    return (Box){left, top, right - left, bottom - top};
}

/* Without a place, a panel stands below the one before, inside the card's margins. */
static Box panel_room(const Node *panel, const CardShape *shape, double below) {
    Box margins = box_inset(shape->frame, 2);
    const double least = 3 * MM;
    Box box = {fmin(node_length(panel, "x", margins.x), shape->size.width - least),
               fmin(node_length(panel, "y", below), shape->size.height - least)};
    box.width = fmax(least, node_length(panel, "width", margins.x + margins.width - box.x));
    box.height = fmax(least, node_length(panel, "height", margins.y + margins.height - box.y));
    box.width = fmin(box.width, shape->size.width - box.x);
    box.height = fmin(box.height, shape->size.height - box.y);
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

static Paint filler_dress(Filler *filler, const Node *panel) {
    const Theme *theme = &filler->column.workshop->resolver->theme;
    const Livery *livery = &filler->column.livery;
    Paint paint = {.fill = WHITE};
    paint.filled = !theme->ink_saver &&
                   panel_colour_parse(node_string(panel, "fill", NULL), livery, &paint.fill);
    paint.line =
        panel_colour_parse(node_string(panel, "border", NULL), livery, &paint.stroke) ? 0.8 : 0;
    filler->paper = paint.fill;
    Colour colour = colour_on(paint.fill) == WHITE ? WHITE : theme->ink;
    Colour asked = 0;
    if (panel_colour_parse(node_string(panel, "colour", NULL), livery, &asked) &&
        !(theme->ink_saver && colour_on(asked) == BLACK)) {
        colour = asked;
    }
    double size = node_length(panel, "size", column_style(&filler->column).size);
    filler->style = panel_says(panel, "font", "heading") ? type_display(size, colour)
                                                         : type_plain(size, colour);
    filler->style.bold = filler->style.bold || panel_says(panel, "font", "bold");
    filler->align = panel_says(panel, "align", "centre") ? ALIGN_CENTRE : ALIGN_LEFT;
    filler->align = panel_says(panel, "align", "right") ? ALIGN_RIGHT : filler->align;
    return paint;
}

Faces own_layout_faces(Workshop *workshop, const CardShape *shape, const CardPlan *plan,
                       const Node *layout, const Unit *unit, int64_t copy) {
    Drawing *face = drawing_new(workshop->arena, shape->size.width, shape->size.height);
    Faces faces = {0};
    LIST_PUSH(workshop->arena, faces, face);
    double below = shape->frame.y + 2;
    FOR_EACH_VISIBLE (panel, workshop->resolver, layout) {
        if (!panel->name) {
            continue;
        }
        Filler filler = {{workshop, plan->livery, 0, shape->scale}, plan, unit, copy};
        Paint paint = filler_dress(&filler, panel);
        Box box = panel_room(panel, shape, below);
        bool fixed = node_attribute(panel, "height") != NULL;
        bool boxed = node_attribute(panel, "fill") || node_attribute(panel, "border");
        double padding = boxed ? fmin(4, fmin(box.width, box.height) / 8) : 0;
        Box room =
            box_made_safe(box_inset(box, padding),
                          box_inset((Box){0, 0, shape->size.width, shape->size.height}, SAFE_ZONE));
        filler.column.width = room.width;
        filler.height = fixed ? room.height : fmin(room.height, 0.3 * shape->size.height);
        Galley *galley =
            galley_fit(workshop->resolver->typesetter, workshop->arena,
                       panel_blocks(&filler, panel), (Size){room.width, room.height}, FLOOR_TYPE);
        double height = fmin(galley_height(galley), room.height);
        if (!fixed) {
            room.height = height;
            box.height = room.y - box.y + height + padding;
        }
        draw_box(face, paint.line > 0 ? box : box_bled(box, shape), paint);
        double share =
            panel_says(panel, "anchor", "bottom") ? 1 : panel_says(panel, "anchor", "middle") / 2.0;
        if (!galley_is_empty(galley) && galley_fits(galley, room.height + 0.01)) {
            galley_pour(
                galley, face,
                (Box){room.x, room.y + share * (room.height - height), room.width, height + 0.01});
        } else if (room.height > 4 * FLOOR_TYPE && !galley_is_empty(galley)) {
            galley_pour(galley, face, room);
        }
        card_continue(workshop, shape, plan, galley, room.width, &faces);
        below = box.y + box.height + 3;
    }
    return faces;
}
