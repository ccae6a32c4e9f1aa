/* Free room is a list of boxes, each split by straight cuts, as a guillotine would. */
#include "generator/layout/cutouts.h"

#define OPEN_LEAVES 24 /* looking no further back keeps the work linear */

typedef struct {
    Cutout cutout;
    Box box;
    int degrees;
} Placed;

typedef struct CutoutPage {
    LIST(Box) free;
    LIST(Placed) placed;
} CutoutPage;

static bool size_fits(Size size, Box room) {
    return size.width <= room.width + 0.01 && size.height <= room.height + 0.01;
}

static Size size_turned(Size size) {
    return (Size){size.height, size.width};
}

bool cutout_fits(const CuttingSheet *sheet, Size size) {
    return size_fits(size, sheet_body(sheet)) || size_fits(size_turned(size), sheet_body(sheet));
}

/* Splits what is left so that the larger part is as large as it can be. */
static void leaf_take(Arena *arena, CutoutPage *leaf, size_t index, Size size) {
    Box room = leaf->free.items[index];
    Box right = {room.x + size.width + CUTOUT_SPACING, room.y,
                 room.width - size.width - CUTOUT_SPACING, size.height};
    Box below = {room.x, room.y + size.height + CUTOUT_SPACING, size.width,
                 room.height - size.height - CUTOUT_SPACING};
    if (right.width * room.height > below.height * room.width) {
        right.height = room.height;
    } else {
        below.width = room.width;
    }
    leaf->free.items[index] = below;
    if (right.width > CUTOUT_SPACING) {
        LIST_PUSH(arena, leaf->free, right);
    }
}

/* Takes the smallest room that will do. */
static bool leaf_put(Arena *arena, CutoutPage *leaf, Cutout cutout, bool turned) {
    Size size = {cutout.front->width, cutout.front->height};
    size = turned ? size_turned(size) : size;
    const Box *best = NULL;
    for (size_t i = 0; i < leaf->free.count; i++) {
        const Box *room = &leaf->free.items[i];
        if (size_fits(size, *room) &&
            (!best || room->width * room->height < best->width * best->height)) {
            best = room;
        }
    }
    if (!best) {
        return false;
    }
    LIST_PUSH(arena, leaf->placed,
              (Placed){cutout, {best->x, best->y, size.width, size.height}, turned ? -90 : 0});
    leaf_take(arena, leaf, (size_t)(best - leaf->free.items), size);
    return true;
}

static void leaf_print(const CuttingSheet *sheet, const CutoutPage *leaf,
                       Publication *publication) {
    for (int side = 0; side <= sheet_is_two_sided(sheet); side++) {
        Drawing *page = drawing_new(publication_page_arena(publication), sheet->paper.width,
                                    sheet->paper.height);
        for (size_t i = 0; i < leaf->placed.count; i++) {
            const Placed *placed = &leaf->placed.items[i];
            if (side == 0) {
                face_place(page, placed->cutout.front, placed->box, placed->degrees);
            } else if (placed->cutout.back) {
                sheet_place_back(sheet, page, placed->cutout.back, placed->box, placed->degrees);
            }
        }
        sheet_add_page(sheet, page, sheet_foot(sheet), publication);
    }
}

void cutout_pages_print(const CuttingSheet *sheet, CutoutPages leaves, Publication *publication) {
    for (size_t i = 0; i < leaves.count; i++) {
        leaf_print(sheet, leaves.items[i], publication);
    }
}

CutoutPages cutouts_pack(Arena *arena, const CuttingSheet *sheet, Cutouts cutouts) {
    CutoutPages leaves = {0};
    for (size_t i = 0; i < cutouts.count; i++) {
        Cutout cutout = cutouts.items[i];
        bool placed = false;
        size_t first = leaves.count > OPEN_LEAVES ? leaves.count - OPEN_LEAVES : 0;
        for (size_t at = first; at < leaves.count && !placed; at++) {
            placed = leaf_put(arena, leaves.items[at], cutout, false) ||
                     (!cutout.upright && leaf_put(arena, leaves.items[at], cutout, true));
        }
        if (!placed) {
            CutoutPage *leaf = ARENA_NEW(arena, CutoutPage);
            LIST_PUSH(arena, leaf->free, sheet_body(sheet));
            if (!leaf_put(arena, leaf, cutout, false)) {
                leaf_put(arena, leaf, cutout, true);
            }
            LIST_PUSH(arena, leaves, leaf);
        }
    }
    return leaves;
}
