/* A track: a title over rows of spaces. */
#include <inttypes.h>
#include <math.h>

#include "generator/compose/pieces/settings.h"
#include "generator/compose/pieces/templates.h"
#include "rules/base/text.h"

#define MOST_SPACES 1000
#define CLEARANCE 3.0 /* between a counter and the lines of its space */

typedef struct {
    Text label;
    const Node *node; /* its <space>, or NULL */
} Space;

typedef LIST(Space) Spaces;

typedef struct {
    int64_t from, step; /* a negative step counts down */
    size_t count;       /* 0 for a track of <space>s alone */
} Numbering;

static Numbering numbering_read(const Resolver *resolver, const Node *track) {
    const int64_t largest = 1000000000;
    Numbering numbering = {node_integer(track, "from", 1), node_integer(track, "step", 1)};
    int64_t to = node_integer(track, "to", 0);
    if (!node_attribute(track, "to")) {
        if (!node_child(track, "space")) {
            report_error(resolver->diagnostics, node_span(track), "this track has no spaces");
            report_hint(resolver->diagnostics,
                        "add from=\"1\" to=\"10\", or put <space>s inside it");
        }
        return numbering;
    }
    if (numbering.step < 1 || numbering.step > largest) {
        report_error(resolver->diagnostics, node_value(track, "step").span,
                     "the step must be from 1 to a thousand million");
        numbering.step = 1;
    }
    if (to < -largest || to > largest || numbering.from < -largest || numbering.from > largest ||
        imaxabs(to - numbering.from) / numbering.step >= MOST_SPACES) {
        report_error(resolver->diagnostics, node_value(track, "to").span,
                     "a track may have at most %d spaces, numbered with up to nine digits",
                     MOST_SPACES);
        report_hint(resolver->diagnostics, "count in fives or tens with step=\"10\"");
        return (Numbering){0, 1, 1};
    }
    numbering.count = (size_t)(imaxabs(to - numbering.from) / numbering.step) + 1;
    numbering.step *= to < numbering.from ? -1 : 1;
    return numbering;
}

/* Which numbered space a <space> belongs to; the count if none. */
static size_t numbered_place(Numbering numbering, const Node *space) {
    int64_t number = 0;
    if (!text_to_integer(node_string(space, "label", ""), &number) || number < INT32_MIN ||
        number > INT32_MAX || numbering.count == 0) {
        return numbering.count;
    }
    int64_t steps = (number - numbering.from) / numbering.step;
    bool exact = (number - numbering.from) % numbering.step == 0;
    return exact && steps >= 0 && (size_t)steps < numbering.count ? (size_t)steps : numbering.count;
}

void track_check(const Resolver *resolver, const Node *track) {
    numbering_read(resolver, track);
    size_t count = 0;
    FOR_EACH_NAMED (space, track, "space") {
        symbol_check(space, "symbol", resolver->diagnostics);
        if (++count == MOST_SPACES + 1) {
            report_error(resolver->diagnostics, node_span(space),
                         "a track may have at most %d spaces", MOST_SPACES);
        }
    }
}

/* A <space> that is none of the numbered ones comes after them. */
static Spaces spaces_read(Workshop *workshop, const Node *track) {
    const Resolver *resolver = workshop->resolver;
    Numbering numbering = numbering_read(resolver, track);
    Spaces spaces = {0};
    for (size_t i = 0; i < numbering.count; i++) {
        LIST_PUSH(workshop->arena, spaces,
                  (Space){{say_integer(resolver, numbering.from + (int64_t)i * numbering.step),
                           node_span(track)}});
    }
    FOR_EACH_VISIBLE (node, resolver, track) {
        if (!node_is(node, "space")) {
            continue;
        }
        size_t place = numbered_place(numbering, node);
        if (place < numbering.count && !spaces.items[place].node) {
            spaces.items[place].node = node;
        } else {
            LIST_PUSH(
                workshop->arena, spaces,
                (Space){workshop_text(workshop, node_string(node, "label", ""), node, "label"),
                        node});
        }
    }
    return spaces;
}

typedef struct {
    Workshop *workshop;
    const Node *node;
    Livery livery;
    Spaces spaces;
    Size cell;
    size_t across;
    bool captioned; /* then every label stands at the top */
} Track;

static double label_height(const Space *space) {
    return *space->label.string ? 26 : 0;
}

static double symbol_height(const Space *space) {
    return node_attribute(space->node, "symbol") ? 22 : 0;
}

static Galley *caption_set(const Track *track, const Space *space, double width, double height) {
    Workshop *workshop = track->workshop;
    if (!space->node || !prose_any(space->node)) {
        return NULL;
    }
    Block *caption = block_paragraph(
        workshop->arena,
        workshop_prose(workshop, space->node, type_plain(9.5, workshop->resolver->theme.ink)));
    caption->align = ALIGN_CENTRE;
    caption->paragraph.leading = 1.1;
    return galley_fit(
        workshop->resolver->typesetter, workshop->arena, caption,
        (Size){width - 6, fmax(height - label_height(space) - symbol_height(space) - 6, 1)},
        FLOOR_TABLE);
}

static double height_needed(const Track *track, Size cell) {
    double height = cell.height;
    for (size_t i = 0; i < track->spaces.count; i++) {
        const Space *space = &track->spaces.items[i];
        Galley *caption = caption_set(track, space, cell.width, cell.height);
        height = fmax(height, label_height(space) + symbol_height(space) + 6 +
                                  (caption ? galley_height(caption) : 0));
        if (!lettering_try(track->workshop, space->label, type_bold(FLOOR_PROSE, BLACK),
                           (Size){cell.width - 6, 26}, ALIGN_CENTRE)
                 .fits) {
            height = fmax(height, cell.height + 1);
        }
    }
    return height;
}

/* Spaces are square; long captions make them wider, and then taller. */
static void track_measure(Track *track, double counter, Size page) {
    double side = fmin(fmax(counter + CLEARANCE, 40), page.width);
    track->cell = (Size){side, side};
    while (height_needed(track, track->cell) > side + 0.01 &&
           track->cell.width + side / 2 <= fmin(2 * side + 1, page.width)) {
        track->cell.width += side / 2;
    }
    track->cell.height = height_needed(track, track->cell);
    size_t most = (size_t)fmax(1, floor(page.width / track->cell.width));
    size_t count = track->spaces.count;
    for (size_t i = 0; i < count; i++) {
        track->captioned = track->captioned || track->spaces.items[i].node;
    }
    size_t rows = (count + most - 1) / most;
    track->across = (count + rows - 1) / rows;
}

static void space_draw(const Track *track, const Space *space, Box box, bool shaded,
                       Drawing *drawing) {
    Workshop *workshop = track->workshop;
    Colour paper = shaded ? livery_tint(workshop, &track->livery, 0.09) : WHITE;
    draw_box(drawing, box, paint_both(paper, track->livery.dark, OUTLINE));
    Galley *caption = caption_set(track, space, box.width, box.height);
    double words = caption ? galley_height(caption) : 0;
    double spare = box.height - label_height(space) - symbol_height(space) - words;
    Box room = {box.x + 3, box.y + (track->captioned ? fmin(spare / 2, 3) : spare / 2),
                box.width - 6, label_height(space)};
    if (room.height > 0) {
        workshop_letter(workshop, drawing, space->label,
                        type_display(track->captioned ? 21 : 24, track->livery.dark), room,
                        ALIGN_CENTRE);
    }
    room.y += room.height;
    room.height = symbol_height(space);
    const Symbol *symbol = symbol_find(node_string(space->node, "symbol", ""));
    if (symbol) {
        workshop_symbol(workshop, drawing, symbol, box_inset(room, 1), track->livery.dark, paper,
                        false);
    }
    if (caption) {
        galley_pour(caption, drawing,
                    (Box){room.x, room.y + room.height, room.width, words + 0.01});
    }
}

/* The title on the track's colour, and any words of the track's own. */
static Drawing *heading_draw(const Track *track, double width) {
    Workshop *workshop = track->workshop;
    Resolver *resolver = workshop->resolver;
    Drawing *heading = drawing_new(workshop->arena, width, 0);
    const Symbol *symbol = symbol_find(node_string(track->node, "symbol", ""));
    double left = symbol && width > 80 ? 26 : 5;
    Text name = template_name(resolver, track->node);
    Style style = type_display(12, track->livery.lettering);
    Lettering title =
        lettering_try(workshop, name, style, (Size){width - left - 5, 14}, ALIGN_LEFT);
    if (!title.fits || title.style.size < FLOOR_PROSE) {
        title = lettering_fit(workshop, name, type_display(10, style.colour),
                              (Size){width - left - 5, 44}, ALIGN_LEFT, NULL);
    }
    heading->height = fmax(18, title.height + 6);
    draw_box(heading, (Box){0, 0, width, heading->height},
             paint_both(track->livery.ground, track->livery.dark, OUTLINE));
    lettering_draw(workshop, &title, heading, (Box){left, 0, width - left - 5, heading->height});
    if (symbol && left > 5) {
        workshop_symbol(workshop, heading, symbol, (Box){4, heading->height / 2 - 7, 18, 14},
                        style.colour, track->livery.ground, false);
    }
    if (prose_any(track->node)) {
        const Drawing *words = flow_drawing(
            resolver->typesetter, workshop->arena,
            block_paragraph(workshop->arena,
                            prose_rich(resolver, track->node, type_plain(9, resolver->theme.ink))),
            width - 10);
        draw_box(heading, (Box){0, heading->height, width, words->height + 5},
                 paint_stroke(track->livery.dark, OUTLINE));
        drawing_place(heading, words, 5, heading->height + 2.5);
        heading->height += words->height + 5;
    }
    return heading;
}

Faces track_drawings(Workshop *workshop, const Node *node, double counter, Size page) {
    Track track = {workshop, node, livery_of_node(workshop, node, workshop->resolver->theme.accent),
                   spaces_read(workshop, node)};
    Faces parts = {0};
    if (track.spaces.count == 0) {
        return parts;
    }
    page = (Size){page.width - OUTLINE, page.height - OUTLINE};
    track_measure(&track, counter, page);
    double width = (double)track.across * track.cell.width;
    const Drawing *heading = heading_draw(&track, width);
    size_t most =
        track.across * (size_t)fmax(1, floor((page.height - heading->height) / track.cell.height));
    for (size_t first = 0; first < track.spaces.count; first += most) {
        Drawing *part = drawing_new(workshop->arena, width + OUTLINE, 0);
        Grid grid = {
            {OUTLINE / 2, OUTLINE / 2 + heading->height, track.cell.width, track.cell.height},
            track.across};
        drawing_place(part, heading, OUTLINE / 2, OUTLINE / 2);
        for (size_t i = 0; i < most && first + i < track.spaces.count; i++) {
            Box box = grid_cell(&grid, i);
            space_draw(&track, &track.spaces.items[first + i], box,
                       (i % track.across + i / track.across) % 2 == 1, part);
            part->height = box.y + box.height + OUTLINE / 2;
        }
        LIST_PUSH(workshop->arena, parts, part);
    }
    return parts;
}
