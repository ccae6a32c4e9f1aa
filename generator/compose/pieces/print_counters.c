/* Counters go in blocks of one kind; those, tracks and templates are then packed onto pages. */
#include <math.h>
#include <stdlib.h>

#include "generator/compose/pieces/printing.h"
#include "generator/compose/pieces/templates.h"
#include "generator/layout/cutting_pack.h"
#include "rules/base/text.h"

#define ROUND_GAP (1.5 * MM)

typedef struct {
    double size, round, backed; /* all doubles, to be hashed as bytes */
} CounterKind;

typedef struct {
    CounterKind kind;
    LIST(Piece) pieces;
} Batch;

typedef struct {
    Workshop *workshop;
    Arena *arena;
    Sheet sheet;
    Hash batches_by_kind;
    LIST(Batch *) batches;
    Cutouts cutouts;
    size_t large_parts; /* each of which takes most of a page */
} Tray;

static Arena *tray_arena(void *context) {
    const Tray *tray = context;
    return tray->arena;
}

static bool tray_take(void *context, const Piece *piece) {
    Tray *tray = context;
    CounterKind kind = {piece->front->width, piece->round, piece->back != NULL};
    void **slot = hash_slot(&tray->batches_by_kind, &kind, sizeof kind);
    if (!*slot) {
        Batch *fresh = ARENA_NEW(tray->arena, Batch);
        fresh->kind = kind;
        *slot = fresh;
        LIST_PUSH(tray->arena, tray->batches, fresh);
    }
    Batch *batch = *slot;
    LIST_PUSH(tray->arena, batch->pieces, *piece);
    return true;
}

static Cutout block_draw(const Tray *tray, const Grid *grid, const Piece *pieces, size_t count) {
    bool folded = pieces->back && !sheet_is_two_sided(&tray->sheet);
    Box last_column = grid_cell(grid, (count < grid->columns ? count : grid->columns) - 1);
    Box last_row = grid_cell(grid, count - 1);
    double right = last_column.x + last_column.width;
    Sheet block = {.paper = {folded ? 2 * (right + FOLD_GUTTER) : right + TICK_ROOM,
                             last_row.y + last_row.height + TICK_ROOM},
                   .backs = BACKS_FOLD};
    Drawing *front = drawing_new(tray->arena, block.paper.width, block.paper.height);
    Drawing *back = folded ? front : drawing_new(tray->arena, front->width, front->height);
    for (size_t i = 0; i < count; i++) {
        face_place(front, pieces[i].front, grid_cell(grid, i), 0);
        if (pieces[i].back) {
            sheet_place_back(&block, back, pieces[i].back, grid_cell(grid, i), 0);
        }
    }
    grid_mark(grid, count, tray->sheet.marks, (Box){0, 0, front->width, front->height}, front);
    if (folded && tray->sheet.marks != CUT_UNMARKED) {
        fold_mark(front, front->width / 2, 1, front->height - 1);
    }
    return (Cutout){front, folded ? NULL : back, true};
}

static void batch_add(Tray *tray, const Batch *batch) {
    Box body = box_inset(sheet_body(&tray->sheet), TICK_ROOM);
    if (batch->kind.backed > 0 && !sheet_is_two_sided(&tray->sheet)) {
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
        report_error(tray->workshop->composer->diagnostics, node_span(batch->pieces.items[0].node),
                     "this counter does not fit the paper");
        return;
    }
    for (size_t first = 0; first < batch->pieces.count; first += most) {
        size_t left = batch->pieces.count - first;
        LIST_PUSH(tray->arena, tray->cutouts,
                  block_draw(tray, &grid, batch->pieces.items + first, left < most ? left : most));
    }
}

static void tray_add_parts(Tray *tray, const Drawing *whole, const Node *node) {
    Workshop *workshop = tray->workshop;
    const Composer *composer = workshop->composer;
    Tiling tiling = tiling_plan(&tray->sheet, (Size){whole->width, whole->height});
    size_t count = tiling.columns * tiling.rows;
    for (size_t i = 0; i < count; i++) {
        Drawing *part = tiling_part(tray->arena, &tiling, whole, i);
        if (!part) {
            continue;
        }
        const char *column = say_integer(composer, (int64_t)(i % tiling.columns) + 1);
        const char *row = say_integer(composer, (int64_t)(i / tiling.columns) + 1);
        const char *place = tiling.rows > 1 && tiling.columns > 1
                                ? SAY(composer, "tile_place", row, column)
                                : SAY(composer, "tile_part", say_integer(composer, (int64_t)i + 1),
                                      say_integer(composer, (int64_t)count));
        Style style = composer->theme.small;
        const char *named =
            arena_printf(tray->arena, "%s: %s", template_name(composer, node).string, place);
        const char *caption =
            text_width(composer->typesetter, style, named) <= part->width ? named : place;
        part->width = fmax(part->width, text_width(composer->typesetter, style, caption));
        text_draw(composer->typesetter, part, style, PLAIN(caption), (Point){0, part->height - 2.5},
                  ALIGN_LEFT);
        LIST_PUSH(tray->arena, tray->cutouts, (Cutout){part});
        tray->large_parts++;
    }
}

static bool tray_add(Tray *tray, const Drawing *drawing, const Node *node) {
    const Composer *composer = tray->workshop->composer;
    if (cutout_fits(&tray->sheet, (Size){drawing->width, drawing->height})) {
        LIST_PUSH(tray->arena, tray->cutouts, (Cutout){drawing, NULL, node_is(node, "track")});
        tray->large_parts += drawing->width * drawing->height > 4 * INCH * 4 * INCH;
    } else {
        tray_add_parts(tray, drawing, node);
    }
    return limit_allows(&composer->kit->limits, LIMIT_PAGES, (int64_t)tray->large_parts * 4,
                        "this set of templates", composer->diagnostics, node_span(node)) &&
           limit_allows(&composer->kit->limits, LIMIT_COPIES, (int64_t)tray->cutouts.count,
                        "this set of templates", composer->diagnostics, node_span(node));
}

static bool tray_add_element(Tray *tray, const Node *node, double counter) {
    Workshop *workshop = tray->workshop;
    int64_t copies = copies_of(workshop->composer, node);
    Box body = sheet_body(&tray->sheet);
    bool numbered = node_is(node, "piece") && copies > 1 && node_flag(node, "numbered", true);
    Faces parts = {0};
    if (node_is(node, "track")) {
        parts = track_drawings(workshop, node, counter, (Size){body.width, body.height});
    } else {
        LIST_PUSH(tray->arena, parts, template_drawing(workshop, node, 0));
    }
    for (int64_t copy = 1; copy <= copies; copy++) {
        for (size_t i = 0; i < parts.count; i++) {
            if (!tray_add(tray, numbered ? template_drawing(workshop, node, copy) : parts.items[i],
                          node)) {
                return false;
            }
        }
    }
    return true;
}

typedef struct {
    Cutout cutout;
    double rank;
    size_t order;
} Ranked;

static int ranked_compare(const void *a, const void *b) {
    const Ranked *first = a;
    const Ranked *second = b;
    if (first->rank != second->rank) {
        return first->rank > second->rank ? -1 : 1;
    }
    return first->order < second->order ? -1 : 1;
}

/* After the counters come things too long to lie across the page, which need its height while it is
 * free; then tracks, as written; then the rest, the largest first. */
static void tray_sort(Tray *tray, size_t first) {
    size_t count = tray->cutouts.count - first;
    Ranked *ranked = ARENA_ARRAY(tray->arena, Ranked, count);
    Box body = sheet_body(&tray->sheet);
    for (size_t i = 0; i < count; i++) {
        Cutout cutout = tray->cutouts.items[first + i];
        double longest = fmax(cutout.front->width, cutout.front->height);
        ranked[i] = (Ranked){cutout, cutout.upright ? body.width : round(longest), i};
    }
    qsort(ranked, count, sizeof *ranked, ranked_compare);
    for (size_t i = 0; i < count; i++) {
        tray->cutouts.items[first + i] = ranked[i].cutout;
    }
}

void counters_print(Workshop *workshop, Publication *publication) {
    const Composer *composer = workshop->composer;
    const Node *root = composer->kit->root;
    CounterSettings settings = counter_settings(composer);
    bool any_backs = false;
    if (!limit_allows(&composer->kit->limits, LIMIT_COPIES,
                      counters_count(composer, &settings, &any_backs), "this set of counters",
                      composer->diagnostics, node_span(root))) {
        return;
    }
    settings.size = counters_size(workshop, &settings);
    Tray tray = {workshop, composer->arena, settings.sheet, {.arena = composer->arena}};
    tray.sheet.backs = any_backs ? tray.sheet.backs : BACKS_NONE;
    sheet_sign(&tray.sheet, workshop);
    counters_deal(workshop, &settings, (Hand){tray_arena, tray_take, &tray});
    for (size_t i = 0; i < tray.batches.count; i++) {
        batch_add(&tray, tray.batches.items[i]);
    }
    size_t blocks = tray.cutouts.count;
    FOR_EACH_CHILD (node, root) {
        if (node->name && text_lists("track " TEMPLATE_ELEMENTS, node->name) &&
            composer_issues(composer, node) && !tray_add_element(&tray, node, settings.size)) {
            return;
        }
    }
    tray_sort(&tray, blocks);
    if (!cutouts_pack(&tray.sheet, tray.cutouts, (size_t)composer->kit->limits.most[LIMIT_PAGES],
                      publication)) {
        limit_refuse(&composer->kit->limits, LIMIT_PAGES, "this set of counters",
                     composer->diagnostics, node_span(root));
    }
}
