#include "generator/compose/sheets/pack.h"

#include <math.h>

#include "generator/compose/prose.h"
#include "generator/compose/publish.h"
#include "generator/compose/sheets/forces_part.h"
#include "generator/compose/sheets/masthead.h"
#include "generator/compose/sheets/pages.h"
#include "generator/layout/drawing.h"
#include "generator/layout/impose.h"
#include "generator/resolve/typography.h"

typedef struct {
    const char *title, *readers;
    Publication pages;
    int64_t copies;
} Order;

typedef LIST(Order) Orders;

static int64_t count_players(const Resolver *resolver) {
    const Kit *kit = resolver->kit;
    int64_t players = 0;
    for (size_t i = 0; i < kit->roles.count; i++) {
        players += kit->roles.items[i]->players;
    }
    if (kit->roles.count == 0) {
        const int64_t sides = (int64_t)forces_part_sides(resolver).count;
        players = sides > 2 ? sides : 2;
    }
    players = node_integer(kit->root, "players", players);
    return players < kit->limits.most[LIMIT_COPIES] ? players : kit->limits.most[LIMIT_COPIES];
}

/* The game master's own document holds all that the players' sheets do, but the reference is the
 * one that everyone at the table needs in hand. */
static int64_t count_copies(const Document *document, int64_t players) {
    const bool is_sheet = document->kind == DOCUMENT_REFERENCE || document->kind == DOCUMENT_ODDS ||
                          document->kind == DOCUMENT_BRIEF || document->kind == DOCUMENT_AUTHORS;
    int64_t copies = 1;
    if (is_sheet && document->audience.role) {
        copies = document->audience.role->players;
    } else if (is_sheet && !document->audience.game_master) {
        copies = players + (document->kind == DOCUMENT_REFERENCE);
    }
    return node_integer(document->node, "copies", copies);
}

/* The same pages, each with a blank back. */
static Publication with_blank_backs(Arena *arena, const Publication *fronts) {
    Publication leaves = {.arena = arena, .actual_size = fronts->actual_size};
    for (size_t i = 0; i < fronts->pages.count; i++) {
        const Page front = fronts->pages.items[i];
        publication_add_page(&leaves, front);
        publication_add_page(
            &leaves, (Page){drawing_new(arena, front.drawing->width, front.drawing->height)});
    }
    return leaves;
}

/* Puts every page on upright paper, so that no driver scales it or changes tray. A wide page is
 * turned; to be read, its back must be turned the other way, but the backs of cards must not. */
static void put_on_paper(Arena *arena, Publication *pages, Size paper, bool to_be_read) {
    for (size_t i = 0; i < pages->pages.count; i++) {
        Page *page = &pages->pages.items[i];
        const Drawing *own = page->drawing;
        if (own->width == paper.width && own->height == paper.height) {
            continue;
        }
        const bool turned = own->width > own->height && own->width > paper.width;
        const double scale =
            fmin(1, turned ? fmin(paper.width / own->height, paper.height / own->width)
                           : fmin(paper.width / own->width, paper.height / own->height));
        const double degrees = !turned ? 0 : to_be_read && i % 2 == 1 ? 90 : -90;
        Drawing *sheet = drawing_new(arena, paper.width, paper.height);
        drawing_place_transformed(
            sheet, own,
            transform_then(
                transform_move(-own->width / 2, -own->height / 2),
                transform_place((Point){paper.width / 2, paper.height / 2}, scale, degrees)));
        *page = (Page){.drawing = sheet, .scope = page->scope};
    }
}

static Order make_order(const Resolver *pack, const Document *document, int64_t players) {
    const Kit *kit = pack->kit;
    Resolver *resolver = sheet_resolver(pack->arena, kit, document, pack->diagnostics);
    Order order = {resolver->tree->title,
                   resolver->tree->readers,
                   {.arena = pack->arena},
                   count_copies(document, players)};
    if (order.copies > 0) {
        publish_document(kit, document, &order.pages, pack->diagnostics);
    }
    PieceKind pieces = PIECES_CARDS;
    const bool to_be_cut = document_holds_pieces(document, &pieces);
    put_on_paper(pack->arena, &order.pages, kit->options.paper, !to_be_cut);
    if (to_be_cut ? !resolve_pieces(resolver, pieces)->two_sided
                  : document->kind == DOCUMENT_FORCES) {
        order.pages = with_blank_backs(pack->arena, &order.pages);
    }
    return order;
}

static int64_t order_pages(const Order *order) {
    return (int64_t)((order->pages.page_count + 1) / 2 * 2) * order->copies;
}

/* The top leaf says what is where, and keeps the first secret from lying face up. */
static Block *docket(Resolver *resolver, Orders orders, int64_t first_page) {
    Block *group = block_group(resolver->arena);
    block_add(group, house_paragraph(resolver->presenter,
                                     rich_string(resolver->arena, resolver->theme.prose,
                                                 say(resolver, "pack_note"))));
    Block *table = block_add(group, theme_table(resolver, NULL, NULL));
    table->table.full_width = true;
    block_table_row(table);
    theme_head_cell(resolver, table, say(resolver, "heading_document"), ALIGN_LEFT);
    theme_head_cell(resolver, table, say(resolver, "heading_readers"), ALIGN_LEFT);
    theme_head_cell(resolver, table, say(resolver, "heading_copies"), ALIGN_RIGHT);
    theme_head_cell(resolver, table, say(resolver, "heading_pages"), ALIGN_RIGHT);
    for (size_t i = 0; i < orders.count; i++) {
        const Order *order = &orders.items[i];
        const int64_t next = first_page + order_pages(order);
        block_table_row(table);
        theme_cell(resolver, table, order->title, ALIGN_LEFT);
        theme_cell(resolver, table, order->readers, ALIGN_LEFT);
        theme_cell(resolver, table, say_integer(resolver, order->copies), ALIGN_RIGHT);
        theme_cell(resolver, table,
                   arena_printf(resolver->arena, "%s" EN_DASH "%s",
                                say_integer(resolver, first_page), say_integer(resolver, next - 1)),
                   ALIGN_RIGHT);
        first_page = next;
    }
    house_rule_table(&resolver->theme, table);
    return group;
}

static Publication docket_pages(Resolver *resolver, Orders orders, size_t own_pages) {
    const Kit *kit = resolver->kit;
    Publication pages = {.arena = resolver->arena};
    const Sheet sheet = {masthead_block(resolver, PLAIN(prose_string(resolver, kit->title)),
                                        prose_text(resolver, node_value(kit->root, "subtitle")),
                                        resolver->tree->title, NULL),
                         docket(resolver, orders, (int64_t)((own_pages + 1) / 2 * 2 + 1))};
    pages_add_sheet(resolver, sheet, &pages);
    return pages;
}

void pack_compose(Resolver *resolver, Publication *publication) {
    const Kit *kit = resolver->kit;
    const Documents documents = publish_list(resolver->arena, kit, resolver->diagnostics);
    const int64_t players = count_players(resolver);
    Orders orders = {0};
    int64_t pages = 0;
    for (size_t i = 0; i < documents.count; i++) {
        const Order order = make_order(resolver, &documents.items[i], players);
        if (!limit_allows(&kit->limits, LIMIT_COPIES, order.copies, "this document",
                          resolver->diagnostics, node_span(documents.items[i].node))) {
            return;
        }
        pages += order_pages(&order);
        if (!limit_allows(&kit->limits, LIMIT_PAGES, pages, "the pack", resolver->diagnostics,
                          node_span(kit->root))) {
            return;
        }
        if (order_pages(&order) > 0) {
            LIST_PUSH(resolver->arena, orders, order);
        }
    }
    Publication top = docket_pages(resolver, orders, 1);
    if (top.page_count > 2) {
        top = docket_pages(resolver, orders, top.page_count);
    }
    impose_join(publication, &top, 1, resolver->tree->title);
    for (size_t i = 0; i < orders.count; i++) {
        const Order *order = &orders.items[i];
        impose_join(publication, &order->pages, (size_t)order->copies,
                    arena_printf(resolver->arena, "%s (%s)", order->title, order->readers));
    }
}
