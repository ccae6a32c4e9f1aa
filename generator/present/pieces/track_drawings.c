/* A track: a title over rows of spaces. */
#include <math.h>

#include "generator/layout/hotspots.h"
#include "generator/present/pieces/piece_drawings.h"

#define CLEARANCE 3.0 /* between a counter and the lines of its space */

typedef struct {
    PieceMaker *maker;
    const PlayAid *aid;
    PieceColours colours;
    Size cell;
    size_t across;
} Track;

static double label_height(const TrackSpace *space) {
    return *space->label.string ? 26 : 0;
}

static double symbol_height(const TrackSpace *space) {
    return space->symbol ? 22 : 0;
}

/* Under a strip of its side's edging. */
static Block *arrival_block(PieceMaker *maker, const TrackArrival *arrival, double width) {
    const PieceColours colours = piece_colours(maker, arrival->marking, BLACK);
    Drawing *strip = drawing_new(maker->arena, width, 3.5);
    draw_box(strip, (Box){0, 0, width, 0.8}, paint_fill(colours.dark));
    edging_draw(&colours, strip, (Box){0, 0.7, width, 2.2});
    Block *group = block_group(maker->arena);
    group->space_before = 2;
    block_add(group, block_drawing(maker->arena, strip));
    Block *words = block_add(group, present_paragraph(maker->presenter,
                                                      type_sized(maker->styles->space_caption,
                                                                 FLOOR_TABLE, colours.dark),
                                                      arrival->words));
    words->align = ALIGN_CENTRE;
    words->paragraph.leading = 1.05;
    return group;
}

static Stack *caption_set(const Track *track, const TrackSpace *space, double width,
                          double height) {
    PieceMaker *maker = track->maker;
    if (space->caption.list.count + space->arrivals.count == 0) {
        return NULL;
    }
    const Style style = type_in(maker->styles->space_caption, maker->theme->ink);
    Block *caption = block_group(maker->arena);
    if (space->caption.list.count > 0) {
        Block *words =
            block_add(caption, present_paragraph(maker->presenter, style, space->caption));
        words->align = ALIGN_CENTRE;
        words->paragraph.leading = 1.1;
    }
    for (size_t i = 0; i < space->arrivals.count; i++) {
        block_add(caption, arrival_block(maker, &space->arrivals.items[i], width - 6));
    }
    const Size room = {width - 6, fmax(height - label_height(space) - symbol_height(space) - 6, 1)};
    return stack_fit(maker->typesetter, maker->arena, caption, room, FLOOR_TABLE);
}

static double height_needed(const Track *track, Size cell) {
    double height = cell.height;
    for (size_t i = 0; i < track->aid->spaces.count; i++) {
        const TrackSpace *space = &track->aid->spaces.items[i];
        Stack *caption = caption_set(track, space, cell.width, cell.height);
        height = fmax(height, label_height(space) + symbol_height(space) + 6 +
                                  (caption ? stack_height(caption) : 0));
        if (!lettering_try(track->maker, space->label, BOLD_TYPE(track->maker, FLOOR_PROSE, BLACK),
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
    size_t count = track->aid->spaces.count;
    size_t rows = (count + most - 1) / most;
    track->across = (count + rows - 1) / rows;
}

static void space_draw(const Track *track, const TrackSpace *space, Box box, bool shaded,
                       Drawing *drawing) {
    PieceMaker *maker = track->maker;
    Colour paper = shaded ? piece_tint(maker, &track->colours, maker->styles->field_tint) : WHITE;
    draw_box(drawing, box, paint_both(paper, track->colours.dark, OUTLINE));
    Stack *caption = caption_set(track, space, box.width, box.height);
    double words = caption ? stack_height(caption) : 0;
    double spare = box.height - label_height(space) - symbol_height(space) - words;
    Box room = {box.x + 3, box.y + (track->aid->captioned ? fmin(spare / 2, 3) : spare / 2),
                box.width - 6, label_height(space)};
    if (room.height > 0) {
        piece_letter(maker, drawing, space->label,
                     type_sized(maker->styles->display, track->aid->captioned ? 21 : 24,
                                track->colours.dark),
                     room, ALIGN_CENTRE);
    }
    room.y += room.height;
    room.height = symbol_height(space);
    if (space->symbol) {
        piece_symbol(maker, drawing, space->symbol, box_inset(room, 1), track->colours.dark, paper,
                     false);
    }
    if (caption) {
        stack_draw_next(caption, drawing,
                        (Box){room.x, room.y + room.height, room.width, words + 0.01});
    }
}

/* The title on the track's colour, and any words of the track's own. */
static Drawing *heading_draw(const Track *track, double width) {
    PieceMaker *maker = track->maker;
    Drawing *heading = drawing_new(maker->arena, width, 0);
    const Symbol *symbol = track->aid->symbol;
    double left = symbol && width > 80 ? 26 : 5;
    Text name = track->aid->name;
    Style style = type_in(maker->styles->track_title, track->colours.lettering);
    Lettering title = lettering_try(maker, name, style, (Size){width - left - 5, 14}, ALIGN_LEFT);
    if (!title.fits || title.style.size < FLOOR_PROSE) {
        title = lettering_fit(maker, name, type_sized(style, 10, style.colour),
                              (Size){width - left - 5, 44}, ALIGN_LEFT, NULL);
    }
    heading->height = fmax(18, title.height + 6);
    draw_box(heading, (Box){0, 0, width, heading->height},
             paint_both(track->colours.ground, track->colours.dark, OUTLINE));
    lettering_draw(maker, &title, heading, (Box){left, 0, width - left - 5, heading->height});
    if (symbol && left > 5) {
        piece_symbol(maker, heading, symbol, (Box){4, heading->height / 2 - 7, 18, 14},
                     style.colour, track->colours.ground, false);
    }
    if (track->aid->words.list.count > 0) {
        const Style plain = type_in(maker->styles->track_words, maker->theme->ink);
        const Block *block = present_paragraph(maker->presenter, plain, track->aid->words);
        const Drawing *words = flow_drawing(maker->typesetter, maker->arena, block, width - 10);
        draw_box(heading, (Box){0, heading->height, width, words->height + 5},
                 paint_stroke(track->colours.dark, OUTLINE));
        drawing_place(heading, words, 5, heading->height + 2.5);
        heading->height += words->height + 5;
    }
    return heading;
}

Faces track_drawings(PieceMaker *maker, const PlayAid *aid, double counter, Size page) {
    Track track = {maker, aid, piece_colours(maker, aid->marking, maker->theme->accent)};
    Faces parts = {0};
    if (aid->spaces.count == 0) {
        return parts;
    }
    page = (Size){page.width - OUTLINE, page.height - OUTLINE};
    track_measure(&track, counter, page);
    double width = (double)track.across * track.cell.width;
    const Drawing *heading = heading_draw(&track, width);
    size_t most =
        track.across * (size_t)fmax(1, floor((page.height - heading->height) / track.cell.height));
    for (size_t first = 0; first < aid->spaces.count; first += most) {
        Drawing *part = drawing_new(maker->arena, width + OUTLINE, 0);
        Grid grid = {
            {OUTLINE / 2, OUTLINE / 2 + heading->height, track.cell.width, track.cell.height},
            track.across};
        drawing_place(part, heading, OUTLINE / 2, OUTLINE / 2);
        for (size_t i = 0; i < most && first + i < aid->spaces.count; i++) {
            Box box = grid_cell(&grid, i);
            space_draw(&track, &aid->spaces.items[first + i], box,
                       (i % track.across + i / track.across) % 2 == 1, part);
            part->height = box.y + box.height + OUTLINE / 2;
        }
        drawing_hotspot(maker->typesetter, part, aid->span);
        LIST_PUSH(maker->arena, parts, part);
    }
    return parts;
}
