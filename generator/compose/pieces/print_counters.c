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
    CuttingSheet sheet;
    Hash batches_by_kind;
    LIST(Batch *) batches;
    Cutouts templates; /* the largest first */
    Cutouts cutouts;
    double width; /* for counters and tracks */
    double counter;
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
    CuttingSheet block = {.paper = {folded ? 2 * (right + FOLD_GUTTER) : right + TICK_ROOM,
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
    grid_mark(grid, count, pieces->round ? CUT_UNMARKED : tray->sheet.marks,
              (Box){0, 0, front->width, front->height}, front);
    if (folded && tray->sheet.marks != CUT_UNMARKED) {
        fold_mark(front, front->width / 2, 1, front->height - 1);
    }
    return (Cutout){front, folded ? NULL : back, true};
}

static void batch_add(Tray *tray, const Batch *batch) {
    Box body = box_inset((Box){0, 0, tray->width, sheet_body(&tray->sheet).height}, TICK_ROOM);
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
        report_error(tray->workshop->resolver->diagnostics, node_span(batch->pieces.items[0].node),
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
    const Resolver *resolver = workshop->resolver;
    Tiling tiling = tiling_plan(&tray->sheet, (Size){whole->width, whole->height});
    size_t count = tiling.columns * tiling.rows;
    for (size_t i = 0; i < count; i++) {
        Drawing *part = tiling_part(tray->arena, &tiling, whole, i);
        if (!part) {
            continue;
        }
        const char *column = say_integer(resolver, (int64_t)(i % tiling.columns) + 1);
        const char *row = say_integer(resolver, (int64_t)(i / tiling.columns) + 1);
        const char *place = tiling.rows > 1 && tiling.columns > 1
                                ? SAY(resolver, "tile_place", row, column)
                                : SAY(resolver, "tile_part", say_integer(resolver, (int64_t)i + 1),
                                      say_integer(resolver, (int64_t)count));
        Style style = resolver->theme.small;
        const char *named =
            arena_printf(tray->arena, "%s: %s", template_name(resolver, node).string, place);
        const char *caption =
            text_width(resolver->typesetter, style, named) <= part->width ? named : place;
        part->width = fmax(part->width, text_width(resolver->typesetter, style, caption));
        text_draw(resolver->typesetter, part, style, PLAIN(caption), (Point){0, part->height - 2.5},
                  ALIGN_LEFT);
        LIST_PUSH(tray->arena, tray->cutouts, (Cutout){part});
        tray->large_parts++;
    }
}

static bool tray_allows(const Tray *tray, Limit limit, size_t amount, const Node *node) {
    const Resolver *resolver = tray->workshop->resolver;
    return limit_allows(&resolver->kit->limits, limit, (int64_t)amount, "this set of templates",
                        resolver->diagnostics, node_span(node));
}

static bool tray_add(Tray *tray, const Drawing *drawing, const Node *node) {
    if (cutout_fits(&tray->sheet, (Size){drawing->width, drawing->height})) {
        LIST_PUSH(tray->arena, tray->cutouts, (Cutout){drawing, NULL, node_is(node, "track")});
        tray->large_parts += drawing->width * drawing->height > 4 * INCH * 4 * INCH;
    } else {
        tray_add_parts(tray, drawing, node);
    }
    return tray_allows(tray, LIMIT_PAGES, tray->large_parts, node) &&
           tray_allows(tray, LIMIT_COPIES, tray->cutouts.count, node);
}

static bool tray_add_element(Tray *tray, const Node *node) {
    Workshop *workshop = tray->workshop;
    int64_t copies = copies_of(workshop->resolver, node);
    Box body = sheet_body(&tray->sheet);
    bool numbered = node_is(node, "piece") && copies > 1 && node_flag(node, "numbered", true);
    Faces parts = {0};
    if (node_is(node, "track")) {
        parts = track_drawings(workshop, node, tray->counter, (Size){tray->width, body.height});
    } else {
        LIST_PUSH(tray->arena, parts, template_drawing(workshop, node, 0));
    }
    if (parts.count == 0) {
        return true;
    }
    /* Cutting up a large piece is slow, so too many of it are refused first. */
    const Drawing *first = parts.items[0];
    if (!cutout_fits(&tray->sheet, (Size){first->width, first->height})) {
        Tiling tiling = tiling_plan(&tray->sheet, (Size){first->width, first->height});
        double pages =
            (double)tray->large_parts + (double)copies * (double)(tiling.columns * tiling.rows);
        if (!tray_allows(tray, LIMIT_PAGES, (size_t)fmin(pages, 1e15), node)) {
            return false;
        }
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

static Cutouts longest_first(Arena *arena, Cutouts cutouts) {
    Ranked *ranked = ARENA_ARRAY(arena, Ranked, cutouts.count);
    for (size_t i = 0; i < cutouts.count; i++) {
        const Drawing *front = cutouts.items[i].front;
        ranked[i] = (Ranked){cutouts.items[i], round(fmax(front->width, front->height)), i};
    }
    qsort(ranked, cutouts.count, sizeof *ranked, ranked_compare);
    for (size_t i = 0; i < cutouts.count; i++) {
        cutouts.items[i] = ranked[i].cutout;
    }
    return cutouts;
}

static bool tray_add_elements(Tray *tray, const char *names) {
    const Resolver *resolver = tray->workshop->resolver;
    FOR_EACH_CHILD (node, resolver->kit->root) {
        if (node->name && text_lists(names, node->name) && resolver_issues(resolver, node) &&
            !tray_add_element(tray, node)) {
            return false;
        }
    }
    return true;
}

/* The first `standing` templates go down the left of the first page, and take `width` from the
 * counters and tracks beside them. */
static Leaves tray_pack(Tray *tray, size_t standing, double width) {
    tray->width = sheet_body(&tray->sheet).width - width;
    tray->cutouts = (Cutouts){0};
    for (size_t i = 0; i < standing; i++) {
        LIST_PUSH(tray->arena, tray->cutouts, tray->templates.items[i]);
    }
    for (size_t i = 0; i < tray->batches.count; i++) {
        batch_add(tray, tray->batches.items[i]);
    }
    tray_add_elements(tray, "track");
    for (size_t i = standing; i < tray->templates.count; i++) {
        LIST_PUSH(tray->arena, tray->cutouts, tray->templates.items[i]);
    }
    return cutouts_pack(tray->arena, &tray->sheet, tray->cutouts);
}

/* What is too long to lie across the page may save a page by going first. */
static Leaves tray_pack_tightly(Tray *tray) {
    double across = sheet_body(&tray->sheet).width;
    Leaves usual = tray_pack(tray, 0, 0);
    size_t standing = 0;
    double width = 0;
    for (; standing < tray->templates.count; standing++) {
        const Drawing *front = tray->templates.items[standing].front;
        if (fmax(front->width, front->height) <= across) {
            break;
        }
        width += fmin(front->width, front->height) + CUTOUT_SPACING;
    }
    bool roomy = across - width >= 4 * tray->counter + 2 * (TICK_ROOM + FOLD_GUTTER);
    for (size_t i = 0; i < tray->batches.count; i++) {
        roomy = roomy && tray->batches.items[i]->kind.size <= 2 * tray->counter;
    }
    if (standing == 0 || usual.count == 1 || !roomy) {
        return usual;
    }
    Leaves narrowed = tray_pack(tray, standing, width);
    return narrowed.count < usual.count ? narrowed : usual;
}

void counters_print(Workshop *workshop, Publication *publication) {
    const Resolver *resolver = workshop->resolver;
    const Limits *limits = &resolver->kit->limits;
    Span place = node_span(resolver->kit->root);
    CounterSettings settings = counter_settings(resolver);
    bool any_backs = false;
    if (!limit_allows(limits, LIMIT_COPIES, counters_count(resolver, &settings, &any_backs),
                      "this set of counters", resolver->diagnostics, place)) {
        return;
    }
    settings.size = counters_size(workshop, &settings);
    Tray tray = {workshop,
                 resolver->arena,
                 settings.sheet,
                 {.arena = resolver->arena},
                 .counter = settings.size};
    tray.sheet.backs = any_backs ? tray.sheet.backs : BACKS_NONE;
    sheet_sign(&tray.sheet, workshop);
    counters_deal(workshop, &settings, (Hand){tray_arena, tray_take, &tray});
    if (!tray_add_elements(&tray, TEMPLATE_ELEMENTS)) {
        return;
    }
    tray.templates = longest_first(tray.arena, tray.cutouts);
    Leaves leaves = tray_pack_tightly(&tray);
    if (limit_allows(limits, LIMIT_PAGES,
                     (int64_t)leaves.count * (1 + sheet_is_two_sided(&tray.sheet)),
                     "this set of counters", resolver->diagnostics, place)) {
        leaves_print(&tray.sheet, leaves, publication);
    }
}
