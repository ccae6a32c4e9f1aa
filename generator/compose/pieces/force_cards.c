/* A card for each unit, and for each brigade that asks for one. */
#include <math.h>
#include <string.h>

#include "generator/compose/pieces/deal.h"
#include "generator/compose/pieces/own_layout.h"
#include "generator/resolve/typography.h"
#include "rules/base/text.h"

static bool unit_is_wanted(const Resolver *resolver, const CardRequest *request, const Unit *unit) {
    return unit->has_card && unit->copies > 0 && resolver_issues(resolver, unit->node) &&
           request_wants(request, unit->name, unit->id, unit->copies);
}

static bool brigade_is_wanted(const Resolver *resolver, const CardRequest *request,
                              const Brigade *brigade) {
    return brigade->has_card && resolver_issues(resolver, brigade->node) &&
           request_wants(request, brigade->name, brigade->id, 1);
}

int64_t force_cards_count(const Resolver *resolver, const CardRequest *request) {
    const Forces *forces = resolver->kit->forces;
    int64_t count = 0;
    for (size_t i = 0; i < forces->sides.count; i++) {
        const Side *side = forces->sides.items[i];
        for (size_t j = 0; j < side->units.count; j++) {
            const Unit *unit = side->units.items[j];
            if (unit_is_wanted(resolver, request, unit)) {
                count += request_wants_copy(request, unit->name, unit->id, 0) ? unit->copies : 1;
            }
        }
        for (size_t j = 0; j < side->brigades.count; j++) {
            count += brigade_is_wanted(resolver, request, side->brigades.items[j]);
        }
    }
    return count;
}

static const Drawing *back_of_side(const Dealer *dealer, const CardShape *shape,
                                   const CardPlan *plan) {
    if (dealer->settings.cutting.sheet.backs == BACKS_NONE) {
        return NULL;
    }
    Workshop *workshop = dealer->workshop;
    const Kit *kit = workshop->resolver->kit;
    return card_back(workshop, shape, &plan->livery, plan->owner,
                     workshop_text(workshop, kit->title, kit->root, "title"));
}

static Text worth_of(const Workshop *workshop, double points) {
    const Resolver *words = &workshop->passing;
    return PLAIN(SAY(words, "card_points", say_number(words, points, 2)));
}

static CardPlan plan_of(Workshop *workshop, const Side *side, const Node *node, const char *name,
                        const Traits *traits) {
    bool pictured = traits->picture && resolver_sees(workshop->resolver, traits->picture);
    return (CardPlan){.node = node,
                      .livery = livery_of_side(workshop, side),
                      .title = workshop_text(workshop, name, node, "name"),
                      .subtitle = PLAIN(""),
                      .owner = workshop_text(workshop, side->name, side->node, "name"),
                      .worth = PLAIN(""),
                      .picture =
                          pictured ? resolver_picture(workshop->resolver, traits->picture) : NULL};
}

static void write_unit(const CardColumn *column, const void *subject, Block *into) {
    const Unit *unit = subject;
    column_add_traits(column, &unit->traits, into);
}

static CardPlan plan_of_unit(Workshop *workshop, const Unit *unit) {
    CardPlan plan = plan_of(workshop, unit->side, unit->node, unit->name, &unit->traits);
    Buffer subtitle = {.arena = workshop->arena};
    if (unit->type &&
        !strstr(text_fold(workshop->arena, unit->name), text_fold(workshop->arena, unit->type))) {
        buffer_add_string(&subtitle, text_capitalise(workshop->arena, unit->type));
    }
    if (unit->brigade && *unit->brigade->name) {
        buffer_printf(&subtitle, "%s%s", subtitle.length > 0 ? " " MIDDLE_DOT " " : "",
                      unit->brigade->name);
    }
    plan.subtitle = workshop_text(workshop, buffer_text(&subtitle), unit->node, "type");
    plan.worth = unit->has_points ? worth_of(workshop, unit->points) : plan.worth;
    plan.symbol = symbol_of_unit(workshop->arena, unit);
    plan.rank =
        symbol_is_troops(plan.symbol) && symbol_aspect(plan.symbol) < 1.2 && unit->figures >= 6 ? 5
                                                                                                : 1;
    plan.numbered = unit->copies > 1 && *unit->name;
    plan.tallies = tallies_of(workshop, unit, &unit->traits);
    plan.write = write_unit;
    plan.subject = unit;
    return plan;
}

static Faces faces_numbered(Workshop *workshop, const CardShape *shape, const CardPlan *plan,
                            Faces faces, int64_t copy) {
    Faces numbered = {0};
    for (size_t i = 0; i < faces.count; i++) {
        LIST_PUSH(workshop->arena, numbered,
                  card_numbered(workshop, shape, &plan->livery, faces.items[i], copy));
    }
    return numbered;
}

static bool unit_deal(const Dealer *dealer, const CardShape *shape, const Layouts *layouts,
                      const Unit *unit) {
    Workshop *workshop = dealer->workshop;
    const Node *layout = layouts_find(layouts, unit, dealer->settings.layout);
    CardPlan plan = {0};
    Faces faces = {0};
    for (int64_t copy = 1; copy <= unit->copies; copy++) {
        if (!request_wants_copy(dealer->request, unit->name, unit->id, copy)) {
            continue;
        }
        /* An author's layout may put the number anywhere, so each of its copies is set anew. */
        if (layout || faces.count == 0) {
            workshop_use(workshop, dealer->hand.arena(dealer->hand.context));
            plan = plan_of_unit(workshop, unit);
            faces = layout ? own_layout_faces(workshop, shape, &plan, layout, unit, copy)
                           : card_faces(workshop, shape, &plan);
        }
        const Drawing *back = back_of_side(dealer, shape, &plan);
        Piece piece = {unit->node, unit->side->name, unit->name, unit->copies > 1 ? copy : 0};
        if (!deal_faces(dealer, piece,
                        plan.numbered && !layout
                            ? faces_numbered(workshop, shape, &plan, faces, copy)
                            : faces,
                        back, back != NULL)) {
            return false;
        }
    }
    return true;
}

/* A table; or, if a name is too long for that, a paragraph for each unit. */
static void write_roll(const CardColumn *column, const Brigade *brigade, Block *into) {
    Workshop *workshop = column->workshop;
    const Resolver *words = &workshop->passing;
    Style style = column_style(column);
    Block *paragraphs = block_group(workshop->arena);
    Block *table = column_table(column, brigade->node);
    double names = 0;
    double numbers = 0;
    for (size_t i = 0; i < brigade->units.count; i++) {
        const Unit *unit = brigade->units.items[i];
        if (!resolver_sees(workshop->resolver, unit->node) || unit->copies == 0) {
            continue;
        }
        Rich name = column_counted(column, style, unit->copies, unit->name, unit->node);
        const char *figures = unit->figures ? say_count(words, "figures", unit->figures) : "";
        names = fmax(names, workshop_widest_word(workshop, type_bold(style.size, BLACK),
                                                 rich_plain(workshop->arena, name)));
        numbers = fmax(numbers, text_width(words->typesetter, style, figures));
        block_table_row(table)->rule_below = column_hairline(column);
        block_table_cell(table, name, ALIGN_LEFT);
        block_table_cell(table, rich_string(workshop->arena, style, figures), ALIGN_RIGHT)
            ->no_wrap = true;
        Rich line = {.arena = workshop->arena};
        rich_append(&line, name);
        if (*figures) {
            size_t number = strcspn(figures, " ");
            rich_add(
                &line, style,
                arena_printf(workshop->arena, NO_BREAK_SPACE MIDDLE_DOT " %.*s" NO_BREAK_SPACE "%s",
                             (int)number, figures, figures + number + (figures[number] == ' ')));
        }
        block_add(paragraphs, column_paragraph(column, line));
    }
    if (table->table.rows.count > 0) {
        block_add(into, names + numbers + 4 * CELL_PADDING <= column->width ? table : paragraphs);
    }
}

static void write_brigade(const CardColumn *column, const void *subject, Block *into) {
    const Brigade *brigade = subject;
    write_roll(column, brigade, into);
    column_add_traits(column, &brigade->traits, into);
}

static bool brigade_deal(const Dealer *dealer, const CardShape *shape, const Brigade *brigade) {
    Workshop *workshop = dealer->workshop;
    workshop_use(workshop, dealer->hand.arena(dealer->hand.context));
    const Resolver *words = &workshop->passing;
    Totals seen = {0};
    for (size_t i = 0; i < brigade->units.count; i++) {
        if (resolver_sees(workshop->resolver, brigade->units.items[i]->node)) {
            totals_add(&seen, brigade->units.items[i]);
        }
    }
    CardPlan plan =
        plan_of(workshop, brigade->side, brigade->node, brigade->name, &brigade->traits);
    const char *units = say_count(words, "units", seen.units);
    plan.subtitle =
        PLAIN(seen.figures == 0 ? units
                                : arena_printf(workshop->arena, "%s " MIDDLE_DOT " %s", units,
                                               say_count(words, "figures", seen.figures)));
    plan.worth = seen.points > 0 ? worth_of(workshop, seen.points) : plan.worth;
    plan.symbol = symbol_find(node_string(brigade->node, "symbol", "standard"));
    plan.tallies = tallies_of(workshop, NULL, &brigade->traits);
    plan.write = write_brigade;
    plan.subject = brigade;
    const Drawing *back = back_of_side(dealer, shape, &plan);
    return deal_faces(dealer, (Piece){brigade->node, brigade->side->name, brigade->name},
                      card_faces(workshop, shape, &plan), back, back != NULL);
}

/* In the order of the file, so that a brigade's card comes before those of its units. */
static bool side_deal(const Dealer *dealer, const CardShape *shape, const Layouts *layouts,
                      const Side *side) {
    const Resolver *resolver = dealer->workshop->resolver;
    size_t units = 0;
    size_t brigades = 0;
    bool going = true;
    for (const Node *node = side->node->first; node && going; node = node->next) {
        size_t count = node_is(node, "unit");
        if (node_is(node, "brigade")) {
            const Brigade *brigade = side->brigades.items[brigades++];
            count = brigade->units.count;
            going = !brigade_is_wanted(resolver, dealer->request, brigade) ||
                    brigade_deal(dealer, shape, brigade);
        }
        for (size_t i = 0; i < count && going; i++) {
            const Unit *unit = side->units.items[units++];
            going = !unit_is_wanted(resolver, dealer->request, unit) ||
                    unit_deal(dealer, shape, layouts, unit);
        }
    }
    return going;
}

void force_cards_deal(const Dealer *dealer) {
    Resolver *resolver = dealer->workshop->resolver;
    const Forces *forces = resolver->kit->forces;
    CardShape shape = card_shape(dealer->settings.cutting.piece, dealer->settings.cutting.bleed);
    Layouts layouts = layouts_read(resolver);
    for (size_t i = 0; i < forces->sides.count; i++) {
        if (!side_deal(dealer, &shape, &layouts, forces->sides.items[i])) {
            break;
        }
    }
    workshop_use(dealer->workshop, resolver->arena);
}
