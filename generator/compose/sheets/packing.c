#include "generator/compose/sheets/packing.h"

#include "generator/compose/heading.h"
#include "generator/compose/maps/map.h"
#include "generator/compose/prose.h"
#include "generator/compose/sheets/forces_part.h"
#include "generator/compose/sheets/order_of_battle.h"
#include "generator/layout/drawing.h"
#include "generator/resolve/pieces/pieces.h"
#include "generator/resolve/placement.h"
#include "generator/resolve/typography.h"
#include "rules/base/text.h"

#define TICK_BOX 7.0

typedef struct {
    Resolver *resolver;
    Block *table;
    Rich tick_box;
} Checklist;

static Checklist checklist_new(Resolver *resolver) {
    Drawing *box = drawing_new(resolver->arena, TICK_BOX, TICK_BOX);
    draw_box(box, box_inset((Box){0, 0, TICK_BOX, TICK_BOX}, 0.3),
             paint_stroke(resolver->theme.ink, 0.5));
    Checklist list = {resolver, theme_table(resolver, NULL, NULL), {.arena = resolver->arena}};
    rich_add_drawing(&list.tick_box, resolver->theme.table, box, 0.3);
    list.table->table.header_rows = 0;
    list.table->table.full_width = true;
    list.table->table.padding_x = 3;
    list.table->space_before = 0;
    block_table_column(list.table, 2)->grow = 1;
    return list;
}

static void add_entry(Checklist *list, const char *count, Text what, const char *detail) {
    Resolver *resolver = list->resolver;
    block_table_row(list->table)->rule_below = resolver->theme.hairline;
    block_table_cell(list->table, list->tick_box, ALIGN_LEFT);
    int64_t number = 0;
    if (text_to_integer(count, &number)) {
        count = arena_printf(resolver->arena, "%s" NO_BREAK_SPACE TIMES_SIGN, count);
    }
    theme_head_cell(resolver, list->table, count, ALIGN_RIGHT);
    Rich words = rich_text(resolver->arena, resolver->theme.table, prose_text(resolver, what));
    if (detail) {
        rich_add(
            &words, resolver->theme.note,
            arena_printf(resolver->arena, NO_BREAK_SPACE " %s", prose_string(resolver, detail)));
    }
    block_table_cell(list->table, words, ALIGN_LEFT);
}

static void add_subheading(Checklist *list, Text name, const char *detail) {
    Resolver *resolver = list->resolver;
    TableRow *row = block_table_row(list->table);
    row->keep_with_next = true;
    row->rule_below = resolver->theme.rule;
    Rich words = rich_text(resolver->arena, resolver->theme.caption, name);
    rich_add(&words, resolver->theme.note,
             arena_printf(resolver->arena, NO_BREAK_SPACE " %s", detail));
    block_table_cell(list->table, words, ALIGN_LEFT)->column_span = 3;
}

/* The count is of units: a gun with a crew of four is one gun. */
static void add_figures(Checklist *list) {
    Resolver *resolver = list->resolver;
    const Sides sides = forces_part_sides(resolver);
    for (size_t i = 0; i < sides.count; i++) {
        const Units units = order_of_battle_units(resolver, sides.items[i]);
        add_subheading(list, prose_name(resolver, sides.items[i]->node),
                       order_of_battle_totals(resolver, units));
        for (size_t j = 0; j < units.count; j++) {
            const Unit *unit = units.items[j];
            Totals totals = {0};
            totals_add(&totals, unit);
            if (*unit->name) {
                add_entry(
                    list, say_integer(resolver, unit->copies), prose_name(resolver, unit->node),
                    totals.figures > 0 ? say_count(resolver, "figures", totals.figures) : NULL);
            }
        }
    }
}

static void add_terrain(Checklist *list) {
    Resolver *resolver = list->resolver;
    const Elements maps = resolver->kit->maps;
    for (size_t i = 0; i < maps.count; i++) {
        if (!resolver_sees(resolver, maps.items[i]) || placement_withheld(maps.items[i])) {
            continue;
        }
        const MapTerrainList terrain = map_terrain(resolver, maps.items[i]);
        if (maps.count > 1 && terrain.count > 0) {
            add_subheading(list, prose_name(resolver, maps.items[i]), "");
        }
        for (size_t j = 0; j < terrain.count; j++) {
            const MapTerrain *item = &terrain.items[j];
            add_entry(list, say_integer(resolver, (int64_t)item->count), PLAIN(item->name),
                      item->detail);
        }
    }
}

static void add_markers(Checklist *list) {
    const PackedPieces pieces = pieces_packing(list->resolver);
    for (size_t i = 0; i < pieces.count; i++) {
        const PackedPiece *piece = &pieces.items[i];
        add_entry(list, say_integer(list->resolver, piece->count),
                  (Text){piece->what, node_span(piece->node)}, NULL);
    }
}

static void add_brought(Checklist *list, const char *kind) {
    FOR_EACH_NAMED (bring, list->resolver->kit->root, "bring") {
        if (resolver_sees(list->resolver, bring) &&
            text_equal_folded(node_string(bring, "kind", "equipment"), kind)) {
            add_entry(list, node_string(bring, "count", ""), node_value(bring, "what"), NULL);
        }
    }
}

void packing_add(Resolver *resolver, Block *group) {
    static const struct {
        const char *kind, *heading;
        void (*add)(Checklist *list);
    } kinds[] = {{"figures", "heading_figures", add_figures},
                 {"terrain", "heading_terrain", add_terrain},
                 {"markers", "heading_markers", add_markers},
                 {"equipment", "heading_equipment", NULL}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Checklist list = checklist_new(resolver);
        add_brought(&list, kinds[i].kind);
        if (kinds[i].add) {
            kinds[i].add(&list);
        }
        const Division division =
            heading_open(resolver, PLAIN(say(resolver, kinds[i].heading)), NULL);
        block_add(division.group, list.table->table.rows.count > 0 ? list.table : NULL);
        block_add(group, heading_close(resolver, division, false));
    }
}
