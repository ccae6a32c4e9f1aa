#include "generator/compose/sheets/masthead.h"

#include <math.h>

#include "generator/compose/heading.h"
#include "generator/compose/prose.h"
#include "generator/compose/sheets/order_of_battle.h"
#include "generator/layout/drawing.h"
#include "generator/layout/flow.h"
#include "generator/layout/image.h"
#include "generator/resolve/placement.h"
#include "generator/resolve/symbols.h"

enum {
    FEWEST_EMBLEMS = 3, /* made up from the map, if the units are too few */
    MOST_EMBLEMS = 5,
    MOST_UNITS_SEARCHED = 200
};

static Style kind_style(const Resolver *resolver, double size) {
    Style style = resolver->theme.label;
    style.size = size;
    return style;
}

static void add_oxford_rule(Resolver *resolver, Block *group) {
    Block *thick = block_add(group, block_rule(resolver->arena, 2.2, resolver->theme.accent));
    Block *thin = block_add(group, block_rule(resolver->arena, 0.5, resolver->theme.accent));
    thick->space_before = 3;
    thick->space_after = 1.4;
    thick->keep_with_next = thin->keep_with_next = true;
}

Block *masthead_block(Resolver *resolver, Text title, Text subtitle, const char *kind,
                      const Node *node) {
    Arena *arena = resolver->arena;
    const Theme *theme = &resolver->theme;
    Block *group = block_group(arena);
    const Rich words = rich_text(arena, theme->title, title);
    const char *anchor = node ? resolver_claim_anchor(resolver, node) : NULL;
    Block *name = block_add(group, block_heading(arena, words, anchor ? 1 : 0, anchor));
    name->paragraph.leading = 1.05;

    Block *line = block_add(group, block_table(arena));
    line->table.full_width = line->keep_with_next = true;
    line->table.padding_x = line->table.padding_y = 0.01;
    block_table_column(line, 0)->grow = 1;
    block_table_row(line);
    block_table_cell(line, rich_text(arena, theme->subtitle, subtitle), ALIGN_LEFT);
    block_table_cell(line, rich_string(arena, kind_style(resolver, 13.5), kind), ALIGN_RIGHT);
    add_oxford_rule(resolver, group);
    group->space_after = 9;
    group->keep_with_next = true;
    return group;
}

typedef struct {
    const Symbol *symbols[MOST_EMBLEMS];

    size_t count;
} Emblems;

static void offer_emblem(Emblems *emblems, const Symbol *symbol) {
    for (size_t i = 0; i < emblems->count; i++) {
        if (emblems->symbols[i] == symbol) {
            return;
        }
    }
    if (symbol && emblems->count < MOST_EMBLEMS) {
        emblems->symbols[emblems->count++] = symbol;
    }
}

/* The kinds of unit that the reader may know to be in the game, the widest symbol in the middle. */
static Emblems choose_emblems(Resolver *resolver) {
    Emblems emblems = {0};
    const Forces *forces = resolver->kit->forces;
    for (size_t i = 0; i < forces->sides.count && i < MOST_UNITS_SEARCHED; i++) {
        const Units units = order_of_battle_units(resolver, forces->sides.items[i]);
        for (size_t j = 0; j < units.count && j < MOST_UNITS_SEARCHED; j++) {
            if (units.items[j]->has_counter) {
                offer_emblem(&emblems, symbol_of_unit(resolver->arena, units.items[j]));
            }
        }
    }
    for (size_t i = 0; i < resolver->kit->maps.count; i++) {
        FOR_EACH_VISIBLE (feature, resolver, resolver->kit->maps.items[i]) {
            if (node_attribute(feature, "symbol") && emblems.count < FEWEST_EMBLEMS) {
                offer_emblem(&emblems, symbol_find(node_string(feature, "symbol", "")));
            }
        }
    }
    if (emblems.count == 0) {
        offer_emblem(&emblems, symbol_find("swords"));
    }
    for (size_t i = 0, middle = emblems.count / 2; i < emblems.count; i++) {
        if (symbol_aspect(emblems.symbols[i]) > symbol_aspect(emblems.symbols[middle])) {
            const Symbol *wider = emblems.symbols[i];
            emblems.symbols[i] = emblems.symbols[middle];
            emblems.symbols[middle] = wider;
        }
    }
    return emblems;
}

/* A frieze of them, standing on one line. */
static Block *frieze(Resolver *resolver, Size room) {
    const Emblems emblems = choose_emblems(resolver);

    const double gap = 0.3;
    double aspects = gap;
    for (size_t i = 0; i < emblems.count; i++) {
        aspects += symbol_aspect(emblems.symbols[i]) + gap;
    }
    const double height = fmin(room.width / aspects, room.height * 0.28);
    Drawing *drawing = drawing_new(resolver->arena, aspects * height, height + 5);
    double x = gap * height;
    for (size_t i = 0; i < emblems.count; i++) {
        const double width = symbol_aspect(emblems.symbols[i]) * height;
        symbol_draw(drawing, emblems.symbols[i], (Box){x, 0, width, height}, resolver->theme.ink,
                    WHITE);
        x += width + gap * height;
    }
    draw_box(drawing, (Box){0, height + 1, drawing->width, 1.2}, paint_fill(resolver->theme.ink));
    draw_box(drawing, (Box){height / 2, height + 4, drawing->width - height, 0.4},
             paint_fill(resolver->theme.ink));
    return block_drawing(resolver->arena, drawing);
}

static Block *cover_art(Resolver *resolver, Size room) {
    FOR_EACH_BELOW (node, resolver->kit->root) {
        const bool wanted = node_is(node, "picture") && placement_names(node, "cover") &&
                            resolver_sees(resolver, node);
        const Image *image = wanted ? resolver_picture(resolver, node) : NULL;
        if (image) {
            const Box box = box_fit((Box){0, 0, room.width, room.height},
                                    (Size){(double)image->width, (double)image->height});
            Drawing *drawing = drawing_new(resolver->arena, box.width, box.height);
            draw_image(drawing, image, (Box){0, 0, box.width, box.height});
            Block *figure = block_group(resolver->arena);
            block_add(figure, block_drawing(resolver->arena, drawing))->align = ALIGN_CENTRE;
            block_add(figure,
                      house_note(resolver->presenter, prose_attribute(resolver, node, "caption",
                                                                      resolver->theme.subtitle)))
                ->align = ALIGN_CENTRE;
            return figure;
        }
    }
    return frieze(resolver, room);
}

static void add_centred(Block *group, Block *block, double space_before) {
    if (block) {
        block->align = ALIGN_CENTRE;
        block->space_before = space_before;
        block_add(group, block);
    }
}

static Block *cover_line(Resolver *resolver, Style style, Text text) {
    Block *line = block_paragraph(resolver->arena, rich_text(resolver->arena, style, text));
    line->paragraph.leading = 1.12;
    return *text.string ? line : NULL;
}

/* Narrowed, so that its last line is not one word alone. */
static Block *cover_title(Resolver *resolver, Style style, Text title, double width) {
    Block *line = cover_line(resolver, style, title);
    const double length = text_width(resolver->typesetter, style, title.string);
    if (line && length > width) {
        const double even = length / ceil(length / width) * 1.45;
        line->indent = line->right_indent = fmax(0, width - even) / 2;
    }
    return line;
}

static Block *cover_warning(Resolver *resolver, double size) {
    if (!resolver->audience.game_master && !resolver->audience.role) {
        return NULL;
    }
    const char *words =
        resolver->audience.game_master ? say(resolver, "secret_booklet") : resolver->tree->readers;
    Block *panel =
        block_panel(resolver->arena, (Panel){.padding = 7, .frame = {1, resolver->theme.accent}});
    add_centred(panel, block_text(resolver->arena, kind_style(resolver, size * 1.15), words), 0);
    Style slanted = resolver->theme.subtitle;
    slanted.size = size;
    add_centred(panel, block_text(resolver->arena, slanted, say(resolver, "secret_booklet_note")),
                2);
    return panel;
}

static Block *cover_words(Resolver *resolver, Text title, Text subtitle, Size room) {
    const Node *root = resolver->kit->root;
    const double unit = fmin(room.width, room.height * 0.7) / 100;
    Style large = resolver->theme.title;
    Style slanted = resolver->theme.subtitle;
    Style plain = resolver->theme.prose;
    large.size = 10.5 * unit;
    slanted.size = fmax(4.2 * unit, FLOOR_PROSE);
    plain.size = fmax(3.4 * unit, FLOOR_PROSE);

    Block *group = block_group(resolver->arena);
    block_add(group, block_stretch(resolver->arena));
    add_centred(group, cover_title(resolver, large, title, room.width), 0);
    add_centred(group, heading_flourish(resolver), 4 * unit);
    add_centred(group, cover_line(resolver, slanted, subtitle), 4 * unit);
    block_add(group, block_stretch(resolver->arena));
    add_centred(group, cover_art(resolver, (Size){room.width, room.height * 0.42}), 4 * unit);
    block_add(group, block_stretch(resolver->arena));
    add_centred(group, cover_warning(resolver, plain.size), 4 * unit);
    add_centred(group,
                cover_line(resolver, plain, prose_text(resolver, node_value(root, "author"))),
                5 * unit);
    add_centred(group, cover_line(resolver, plain, prose_text(resolver, node_value(root, "date"))),
                unit);
    return group;
}

static void draw_frame(Drawing *drawing, Colour colour) {
    const Box outer = box_inset((Box){0, 0, drawing->width, drawing->height}, 1.5);
    const Box inner = box_inset(outer, 5);
    draw_box(drawing, outer, paint_stroke(colour, 2.6));
    draw_box(drawing, inner, paint_stroke(colour, 0.6));
    const Box pins = box_inset(inner, 9);
    for (int corner = 0; corner < 4; corner++) {
        const Point at = {pins.x + (corner & 1 ? pins.width : 0),
                          pins.y + (corner & 2 ? pins.height : 0)};
        draw_notation(drawing, "M-4 0 L0 -4 L4 0 L0 4 Z", transform_move(at.x, at.y),
                      paint_fill(colour));
    }
}

Block *masthead_cover(Resolver *resolver, Text title, Text subtitle, Size body) {
    Drawing *drawing = drawing_new(resolver->arena, body.width, body.height - 1);
    draw_frame(drawing, resolver->theme.accent);
    const Box box = box_inset((Box){0, 0, drawing->width, drawing->height},
                              fmin(body.width, body.height) * 0.1);
    const Size room = {box.width, box.height};
    Galley *galley = galley_fit(resolver->typesetter, resolver->arena,
                                cover_words(resolver, title, subtitle, room), room, FLOOR_PROSE);
    galley_pour(galley, drawing, box);
    if (!galley_is_empty(galley)) {
        report_error(resolver->diagnostics, title.span,
                     "the title and its lines do not fit a cover");
    }
    Block *cover = block_group(resolver->arena);
    block_add(cover, block_page_break(resolver->arena));
    block_add(cover, block_drawing(resolver->arena, drawing))->span_columns = true;
    block_add(cover, block_page_break(resolver->arena));
    return cover;
}
