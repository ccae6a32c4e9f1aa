#include "generator/layout/flow.h"

#include <math.h>

#include "generator/layout/drawing.h"
#include "generator/layout/pagination.h"
#include "rules/base/text.h"

enum {
    MOST_PASSES = 4,
    FITTING_STEPS = 5
};

static const double TOP_OF_PAGE = 0.1; /* a heading within this share of it names the page */

typedef struct {
    Typesetter *typesetter;
    const Block *root;
    const PageSetup *setup;
    size_t first_number;
    Arena *arena; /* cleared before each pass */
    PageNumbers numbers;
    Stack stack;
    LIST(PagePlan) pages;
} Flow;

static Box body_of(const PageSetup *setup, size_t number) {
    const Margins margins = setup->margins;
    return (Box){setup->mirrored && number % 2 == 0 ? margins.right : margins.left, margins.top,
                 fmax(setup->paper.width - margins.left - margins.right, 1),
                 fmax(setup->paper.height - margins.top - margins.bottom, 1)};
}

static bool must_stop(const Flow *flow) {
    return (flow->setup->most_pages > 0 && flow->pages.count > flow->setup->most_pages) ||
           host_is_cancelled(flow->typesetter->host);
}

/* Notes the page of each anchor, and returns whether any has moved since the last pass. */
static bool note_anchors(Flow *flow) {
    bool moved = false;
    Hash seen = {.arena = flow->arena};
    for (size_t page = 0, at = 0; page < flow->pages.count; page++) {
        const char *number = arena_printf(flow->arena, "%zu", flow->first_number + page);
        for (; at < flow->pages.items[page].end; at++) {
            const Frame *frame = &flow->stack.slices.items[at].frame;
            for (size_t i = 0; i < frame->items.count; i++) {
                const Item *item = &frame->items.items[i];
                const char *anchor = item->kind == ITEM_ANCHOR ? item->block->anchor : NULL;
                if (!anchor || hash_get_string(&seen, anchor)) {
                    continue;
                }
                *hash_slot_string(&seen, anchor) = flow;
                void **slot = hash_slot_string(&flow->numbers.pages, anchor);
                if (!text_equal(*slot, number)) {
                    *slot = arena_string(flow->numbers.pages.arena, number);
                    moved = true;
                }
            }
        }
    }
    return moved;
}

static void plan_once(Flow *flow) {
    arena_clear(flow->arena);
    const Box body = body_of(flow->setup, 1);
    const TextContext text = {flow->typesetter, flow->arena, flow->setup->scale, &flow->numbers};
    flow->stack = (Stack){layout_new(text, body.height), .paged = true};
    stack_block(&flow->stack, flow->root, (Area){0, body.width});
    stack_finish(&flow->stack);
    flow->pages.items = NULL;
    flow->pages.count = flow->pages.capacity = 0;
    size_t at = 0;
    do {
        const PagePlan plan =
            at < flow->stack.slices.count ? pagination_next(&flow->stack, at) : (PagePlan){0};
        LIST_PUSH(flow->arena, flow->pages, plan);
        at = plan.end;
    } while (at < flow->stack.slices.count && !must_stop(flow));
}

/* A page number in the text may change the breaks that it depends on. */
static void plan_flow(Flow *flow, Arena *arena) {
    flow->arena = arena_child(arena);
    flow->numbers.pages.arena = arena;
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        plan_once(flow);
        if (must_stop(flow) || !note_anchors(flow) || !flow->numbers.consulted) {
            break;
        }
    }
}

/* Adds the page's bookmarks, and follows the section in force at its top and at its foot. */
static void follow_headings(const Frame *frame, Publication *publication, PageInfo *info,
                            const char **latest) {
    info->section = *latest;
    bool first = true;
    for (size_t i = 0; i < frame->items.count; i++) {
        const Item *item = &frame->items.items[i];
        if (item->kind != ITEM_ANCHOR || !item->block->bookmark) {
            continue;
        }
        const Block *heading = item->block;
        LIST_PUSH(publication->arena, publication->bookmarks,
                  (Bookmark){heading->bookmark, heading->anchor,
                             heading->level > 0 ? heading->level : 1});
        if (heading->level == 1) {
            const bool at_top = item->box.y < info->body.y + TOP_OF_PAGE * info->body.height &&
                                item->box.x < info->body.x + info->body.width / 4;
            info->section = first && (at_top || !*latest) ? heading->bookmark : info->section;
            *latest = heading->bookmark;
            first = false;
        }
    }
}

static void draw_pages(const Flow *flow, Arena *scratch, Publication *publication) {
    const PageSetup *setup = flow->setup;
    const char *section = NULL;
    for (size_t i = 0; i < flow->pages.count && !must_stop(flow); i++) {
        const size_t number = flow->first_number + i;
        PageInfo info = {number, flow->first_number + flow->pages.count - 1,
                         .body = body_of(setup, number)};
        const Frame frame = pagination_compose(&flow->stack, &flow->pages.items[i], scratch,
                                               (Point){info.body.x, info.body.y});
        Drawing *page = drawing_new(publication_page_arena(publication), setup->paper.width,
                                    setup->paper.height);
        follow_headings(&frame, publication, &info, &section);
        frame_draw(&flow->stack.layout->text, &frame, page);
        if (setup->decorate) {
            setup->decorate(setup->context, page, &info);
        }
        publication_add_page(publication, (Page){page});
        arena_clear(scratch);
    }
}

size_t flow_pages(Typesetter *typesetter, const Block *root, const PageSetup *setup,
                  Publication *publication) {
    Flow flow = {typesetter, root, setup,
                 setup->first_number > 0 ? setup->first_number : publication->page_count + 1};
    /* The pages point to the figures that were drawn here. */
    plan_flow(&flow, publication->arena);
    draw_pages(&flow, arena_child(publication->arena), publication);
    return flow.pages.count;
}

size_t flow_count_pages(Typesetter *typesetter, const Block *root, const PageSetup *setup) {
    Flow flow = {typesetter, root, setup, setup->first_number > 0 ? setup->first_number : 1};
    Arena *arena = arena_child(typesetter->arena);
    plan_flow(&flow, arena);
    arena_clear(arena);
    return flow.pages.count;
}

static bool fits_pages(Typesetter *typesetter, const Block *root, PageSetup setup, size_t pages,
                       double factor) {
    setup.scale.factor = factor;
    setup.most_pages = pages;
    return flow_count_pages(typesetter, root, &setup) <= pages;
}

bool flow_fit_pages(Typesetter *typesetter, const Block *root, PageSetup *setup, size_t pages,
                    double least_factor) {
    double fitting = 1;
    if (!fits_pages(typesetter, root, *setup, pages, 1)) {
        if (!fits_pages(typesetter, root, *setup, pages, least_factor)) {
            return false;
        }
        fitting = least_factor;
        double failing = 1;
        for (int step = 0; step < FITTING_STEPS && failing - fitting > 0.015; step++) {
            const double middle = (fitting + failing) / 2;
            *(fits_pages(typesetter, root, *setup, pages, middle) ? &fitting : &failing) = middle;
        }
    }
    setup->scale.factor = fitting;
    return true;
}
