/* Counters go in blocks of one kind; those, tracks and templates are then packed onto pages. */
#include <math.h>
#include <stdlib.h>

#include "generator/layout/cutouts.h"
#include "generator/layout/hotspots.h"
#include "generator/present/pieces/piece_drawings.h"

#define ROUND_GAP (1.5 * MM)

typedef struct {
    double size, round, backed; /* all doubles, to be hashed as bytes */
} CounterKind;

typedef struct {
    CounterKind kind;
    LIST(Piece) pieces;
} Batch;

typedef struct {
    PieceMaker *maker;
    const CounterSet *set;
    Arena *arena;
    CuttingSheet sheet;
    Hash batches_by_kind;
    LIST(Batch *) batches;
    LIST(const Cutout *) templates; /* the longest first */
    Cutouts cutouts;
    double width; /* for counters and tracks */
    double counter;
    size_t large_parts; /* each of which takes most of a page */
} Packer;

static Arena *packer_arena(void *context) {
    const Packer *packer = context;
    return packer->arena;
}

static bool packer_take(void *context, const Piece *piece) {
    Packer *packer = context;
    CounterKind kind = {piece->front->width, piece->round, piece->back != NULL};
    void **slot = hash_slot(&packer->batches_by_kind, &kind, sizeof kind);
    if (!*slot) {
        Batch *fresh = ARENA_NEW(packer->arena, Batch);
        fresh->kind = kind;
        *slot = fresh;
        LIST_PUSH(packer->arena, packer->batches, fresh);
    }
    Batch *batch = *slot;
    LIST_PUSH(packer->arena, batch->pieces, *piece);
    return true;
}

static Cutout block_draw(const Packer *packer, const Grid *grid, const Piece *pieces,
                         size_t count) {
    bool folded = pieces->back && !sheet_is_two_sided(&packer->sheet);
    Box last_column = grid_cell(grid, (count < grid->columns ? count : grid->columns) - 1);
    Box last_row = grid_cell(grid, count - 1);
    double right = last_column.x + last_column.width;
    CuttingSheet block = {.paper = {folded ? 2 * (right + FOLD_GUTTER) : right + TICK_ROOM,
                                    last_row.y + last_row.height + TICK_ROOM},
                          .backs = BACKS_FOLD};
    Drawing *front = drawing_new(packer->arena, block.paper.width, block.paper.height);
    Drawing *back = folded ? front : drawing_new(packer->arena, front->width, front->height);
    for (size_t i = 0; i < count; i++) {
        face_place(front, pieces[i].front, grid_cell(grid, i), 0);
        if (pieces[i].back) {
            sheet_place_back(&block, back, pieces[i].back, grid_cell(grid, i), 0);
        }
    }
    grid_mark(grid, count, pieces->round ? CUT_UNMARKED : packer->sheet.marks,
              (Box){0, 0, front->width, front->height}, front);
    if (folded && packer->sheet.marks != CUT_UNMARKED) {
        fold_mark(front, front->width / 2, 1, front->height - 1);
    }
    return (Cutout){front, folded ? NULL : back, true};
}

static void batch_add(Packer *packer, const Batch *batch) {
    Box body = box_inset((Box){0, 0, packer->width, sheet_body(&packer->sheet).height}, TICK_ROOM);
    if (batch->kind.backed > 0 && !sheet_is_two_sided(&packer->sheet)) {
        body.width = body.width / 2 - FOLD_GUTTER;
    }
    double size = batch->kind.size;
    double gap = batch->kind.round > 0 ? ROUND_GAP : 0;
    Grid grid = {{TICK_ROOM, TICK_ROOM, size, size},
                 (size_t)floor((body.width + gap) / (size + gap)),
                 (size_t)floor((body.height + gap) / (size + gap)),
                 gap};
    size_t most = grid.columns * grid.rows;
    if (most == 0) {
        report_error(packer->maker->presenter->diagnostics, batch->pieces.items[0].span,
                     "this counter does not fit the paper");
        return;
    }
    for (size_t first = 0; first < batch->pieces.count; first += most) {
        size_t left = batch->pieces.count - first;
        LIST_PUSH(
            packer->arena, packer->cutouts,
            block_draw(packer, &grid, batch->pieces.items + first, left < most ? left : most));
    }
}

static void packer_add_parts(Packer *packer, const Drawing *whole, const PlayAid *aid) {
    PieceMaker *maker = packer->maker;
    const Presenter *presenter = maker->presenter;
    Tiling tiling = tiling_plan(&packer->sheet, (Size){whole->width, whole->height});
    size_t count = tiling.columns * tiling.rows;
    for (size_t i = 0; i < count; i++) {
        Drawing *part = tiling_part(packer->arena, &tiling, whole, i);
        if (!part) {
            continue;
        }
        const char *column = piece_number(maker, (int64_t)(i % tiling.columns) + 1).string;
        const char *row = piece_number(maker, (int64_t)(i / tiling.columns) + 1).string;
        const char *place = tiling.rows > 1 && tiling.columns > 1
                                ? PHRASE(presenter, packer->arena, "tile_place", row, column)
                                : PHRASE(presenter, packer->arena, "tile_part",
                                         piece_number(maker, (int64_t)i + 1).string,
                                         piece_number(maker, (int64_t)count).string);
        Style style = presenter->theme->small;
        const char *named = arena_printf(packer->arena, "%s: %s", aid->name.string, place);
        const char *caption =
            text_width(presenter->typesetter, style, named) <= part->width ? named : place;
        part->width = fmax(part->width, text_width(presenter->typesetter, style, caption));
        text_draw(presenter->typesetter, part, style, PLAIN(caption),
                  (Point){0, part->height - 2.5}, ALIGN_LEFT);
        drawing_hotspot(presenter->typesetter, part, aid->span);
        LIST_PUSH(packer->arena, packer->cutouts, (Cutout){part});
        packer->large_parts++;
    }
}

static bool packer_allows(const Packer *packer, Limit limit, size_t amount, const PlayAid *aid) {
    const Presenter *presenter = packer->maker->presenter;
    return limit_allows(presenter->limits, limit, (int64_t)amount,
                        aid ? "this set of templates" : "this set of counters",
                        presenter->diagnostics, aid ? aid->span : presenter->document->span);
}

static bool packer_add(Packer *packer, const Drawing *drawing, const PlayAid *aid) {
    if (cutout_fits(&packer->sheet, (Size){drawing->width, drawing->height})) {
        LIST_PUSH(packer->arena, packer->cutouts, (Cutout){drawing, NULL, aid->kind == AID_TRACK});
        packer->large_parts += drawing->width * drawing->height > 4 * INCH * 4 * INCH;
    } else {
        packer_add_parts(packer, drawing, aid);
    }
    return packer_allows(packer, LIMIT_PAGES, packer->large_parts, aid) &&
           packer_allows(packer, LIMIT_COPIES, packer->cutouts.count, aid);
}

static bool packer_add_aid(Packer *packer, const PlayAid *aid) {
    PieceMaker *maker = packer->maker;
    Box body = sheet_body(&packer->sheet);
    Faces parts = {0};
    if (aid->kind == AID_TRACK) {
        parts = track_drawings(maker, aid, packer->counter, (Size){packer->width, body.height});
    } else {
        LIST_PUSH(packer->arena, parts, template_drawing(maker, aid, 0));
    }
    if (parts.count == 0) {
        return true;
    }
    /* Cutting up a large piece is slow, so too many of it are refused first. */
    const Drawing *first = parts.items[0];
    if (!cutout_fits(&packer->sheet, (Size){first->width, first->height})) {
        Tiling tiling = tiling_plan(&packer->sheet, (Size){first->width, first->height});
        double pages = (double)packer->large_parts +
                       (double)aid->copies * (double)(tiling.columns * tiling.rows);
        if (!packer_allows(packer, LIMIT_PAGES, (size_t)fmin(pages, 1e15), aid)) {
            return false;
        }
    }
    for (int64_t copy = 1; copy <= aid->copies; copy++) {
        for (size_t i = 0; i < parts.count; i++) {
            if (!packer_add(packer,
                            aid->numbered ? template_drawing(maker, aid, copy) : parts.items[i],
                            aid)) {
                return false;
            }
        }
    }
    return true;
}

/* Of pointers into one list, whose order settles a tie. */
static int longer_first(const void *a, const void *b) {
    const Cutout *first = *(const Cutout *const *)a;
    const Cutout *second = *(const Cutout *const *)b;
    const double longer = round(fmax(first->front->width, first->front->height)) -
                          round(fmax(second->front->width, second->front->height));
    return longer > 0 || (longer == 0 && first < second) ? -1 : 1;
}

/* Either the tracks or the templates. */
static bool packer_add_aids(Packer *packer, bool tracks) {
    for (size_t i = 0; i < packer->set->aids.count; i++) {
        const PlayAid *aid = &packer->set->aids.items[i];
        if ((aid->kind == AID_TRACK) == tracks && !packer_add_aid(packer, aid)) {
            return false;
        }
    }
    return true;
}

/* The first `standing` templates go down the left of the first page, and take `width` from the
 * counters and tracks beside them. */
static CutoutPages packer_pack(Packer *packer, size_t standing, double width) {
    packer->width = sheet_body(&packer->sheet).width - width;
    packer->cutouts = (Cutouts){0};
    for (size_t i = 0; i < standing; i++) {
        LIST_PUSH(packer->arena, packer->cutouts, *packer->templates.items[i]);
    }
    for (size_t i = 0; i < packer->batches.count; i++) {
        batch_add(packer, packer->batches.items[i]);
    }
    packer_add_aids(packer, true);
    for (size_t i = standing; i < packer->templates.count; i++) {
        LIST_PUSH(packer->arena, packer->cutouts, *packer->templates.items[i]);
    }
    return cutouts_pack(packer->arena, &packer->sheet, packer->cutouts);
}

/* What is too long to lie across the page may save a page by going first. */
static CutoutPages packer_pack_tightly(Packer *packer) {
    double across = sheet_body(&packer->sheet).width;
    CutoutPages usual = packer_pack(packer, 0, 0);
    size_t standing = 0;
    double width = 0;
    for (; standing < packer->templates.count; standing++) {
        const Drawing *front = packer->templates.items[standing]->front;
        if (fmax(front->width, front->height) <= across) {
            break;
        }
        width += fmin(front->width, front->height) + CUTOUT_SPACING;
    }
    bool roomy = across - width >= 4 * packer->counter + 2 * (TICK_ROOM + FOLD_GUTTER);
    for (size_t i = 0; i < packer->batches.count; i++) {
        roomy = roomy && packer->batches.items[i]->kind.size <= 2 * packer->counter;
    }
    if (standing == 0 || usual.count == 1 || !roomy) {
        return usual;
    }
    CutoutPages narrowed = packer_pack(packer, standing, width);
    return narrowed.count < usual.count ? narrowed : usual;
}

void counters_print(PieceMaker *maker, const CounterSet *set, Publication *publication) {
    Packer packer = {maker, set, maker->arena, set->sheet, {.arena = maker->arena}};
    if (!packer_allows(&packer, LIMIT_COPIES, (size_t)set->count, NULL)) {
        return;
    }
    packer.counter = counters_size(maker, set);
    sheet_sign(&packer.sheet, maker);
    counters_draw(maker, set, packer.counter, (PieceSink){packer_arena, packer_take, &packer});
    if (!packer_add_aids(&packer, false)) {
        return;
    }
    for (size_t i = 0; i < packer.cutouts.count; i++) {
        LIST_PUSH(packer.arena, packer.templates, &packer.cutouts.items[i]);
    }
    if (packer.templates.count > 1) {
        qsort(packer.templates.items, packer.templates.count, sizeof(const Cutout *), longer_first);
    }
    CutoutPages leaves = packer_pack_tightly(&packer);
    if (packer_allows(&packer, LIMIT_PAGES,
                      leaves.count * (sheet_is_two_sided(&packer.sheet) ? 2 : 1), NULL)) {
        cutout_pages_print(&packer.sheet, leaves, publication);
    }
}
