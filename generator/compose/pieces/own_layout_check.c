#include "generator/compose/pieces/own_layout.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"

Layouts layouts_read(const Resolver *resolver) {
    Layouts layouts = {.by_id = {.arena = resolver->arena}};
    FOR_EACH_NAMED (node, resolver->kit->root, "layout") {
        Text id = node_value(node, "id");
        void **slot = hash_slot_string(&layouts.by_id, id.string ? id.string : "");
        if (*slot) {
            report_error(resolver->diagnostics, id.span, "there is already a layout called '%s'",
                         id.string);
            continue;
        }
        *slot = arena_copy(resolver->arena, &node, sizeof node);
        LIST_PUSH(resolver->arena, layouts.all, node);
    }
    return layouts;
}

static const Node *layout_called(const Layouts *layouts, const char *id) {
    const Node *const *found = id ? hash_get_string(&layouts->by_id, id) : NULL;
    return found ? *found : NULL;
}

const Node *layouts_find(const Layouts *layouts, const Unit *unit, Text usual) {
    return layout_called(layouts, unit->layout ? unit->layout : usual.string);
}

bool panel_colour_parse(const char *typed, const Livery *livery, Colour *colour) {
    bool tint = text_equal_folded(typed, "tint");
    if (tint || text_equal_folded(typed, "side")) {
        *colour = tint ? colour_tint(livery->colour, 0.13) : livery->colour;
        return true;
    }
    return typed && colour_parse(typed, colour);
}

static void name_check(const Resolver *resolver, const Layouts *layouts, Text id) {
    if (!id.string || layout_called(layouts, id.string)) {
        return;
    }
    report_error(resolver->diagnostics, id.span, "there is no layout called '%s'", id.string);
    Nearest nearest = {.typed = id.string};
    for (size_t i = 0; i < layouts->all.count && resolver->diagnostics->latest_kept; i++) {
        nearest_offer(&nearest, node_string(layouts->all.items[i], "id", ""));
    }
    report_spelling(resolver->diagnostics, nearest.best);
}

static void panel_check(const Resolver *resolver, const Node *panel, Size card) {
    static const char *const colours[] = {"fill", "border", "colour"};
    for (size_t i = 0; i < COUNT_OF(colours); i++) {
        Text said = node_value(panel, colours[i]);
        Colour colour = 0;
        if (said.string && !panel_colour_parse(said.string, &(Livery){0}, &colour)) {
            report_error(resolver->diagnostics, said.span, "'%s' is not a colour", said.string);
            report_hint(resolver->diagnostics, "use a name, #a8231c, side or tint");
        }
    }
    const double least = 3 * MM;
    Box box = {length_within(resolver, panel, "x", 0, LARGEST_TEMPLATE, 0),
               length_within(resolver, panel, "y", 0, LARGEST_TEMPLATE, 0),
               length_within(resolver, panel, "width", least, LARGEST_TEMPLATE, least),
               length_within(resolver, panel, "height", least, LARGEST_TEMPLATE, least)};
    if (!box_contains((Box){0, 0, card.width + 0.5 * MM, card.height + 0.5 * MM}, box)) {
        report_error(resolver->diagnostics, node_span(panel), "this panel runs off the card");
        report_hint(resolver->diagnostics,
                    "it reaches %.1fmm across and %.1fmm down, and the card is %.1fmm x %.1fmm",
                    (box.x + box.width) / MM, (box.y + box.height) / MM, card.width / MM,
                    card.height / MM);
    }
    double size = node_length(panel, "size", FLOOR_TYPE);
    if (size < FLOOR_TYPE || size > 200) {
        report_error(resolver->diagnostics, node_value(panel, "size").span,
                     "text must be from 7pt to 200pt");
    }
}

typedef struct {
    Hash known;
    StringList spellings;
} FieldNames;

static void field_names_add(Arena *arena, FieldNames *names, const char *name) {
    void **slot = hash_slot_string(&names->known, text_fold(arena, name));
    if (!*slot) {
        *slot = names;
        LIST_PUSH(arena, names->spellings, name);
    }
}

static void field_check(const Resolver *resolver, const FieldNames *names, const Node *field) {
    Text name = node_value(field, "name");
    const char *folded = text_fold(resolver->arena, name.string ? name.string : "");
    if (!node_ancestor(field, "panel")) {
        report_error(resolver->diagnostics, node_span(field),
                     "a <field> belongs in a <panel> of a card's <layout>");
    } else if (text_lists(PART_FIELDS, folded) && !node_is(field->parent, "panel")) {
        report_error(resolver->diagnostics, name.span,
                     "'%s' is a whole part of the card, so it stands directly in its <panel>",
                     folded);
    } else if (!hash_get_string(&names->known, folded)) {
        report_error(resolver->diagnostics, name.span, "no unit has a statistic called '%s'",
                     name.string);
        Nearest nearest = {.typed = name.string};
        for (size_t i = 0; i < names->spellings.count && resolver->diagnostics->latest_kept; i++) {
            nearest_offer(&nearest, names->spellings.items[i]);
        }
        report_spelling(resolver->diagnostics, nearest.best);
    }
}

void layouts_check(const Resolver *resolver, const CardSettings *settings) {
    Arena *arena = resolver->arena;
    const Node *root = resolver->kit->root;
    Layouts layouts = layouts_read(resolver);
    name_check(resolver, &layouts, settings->layout);
    FieldNames names = {.known = {.arena = arena}};
    StringList standard = text_split(arena, WORD_FIELDS " " PART_FIELDS);
    for (size_t i = 0; i < standard.count; i++) {
        field_names_add(arena, &names, standard.items[i]);
    }
    Elements fields = {0};
    FOR_EACH_BELOW (node, root) {
        if (node_is(node, "stat") && layouts.all.count > 0) {
            field_names_add(arena, &names, node_string(node, "name", ""));
        } else if (node_is(node, "unit") || node_is(node, "profile")) {
            name_check(resolver, &layouts, node_value(node, "layout"));
        } else if (node_is(node, "field")) {
            LIST_PUSH(arena, fields, node);
        } else if (node_is(node, "panel")) {
            panel_check(resolver, node, settings->cutting.piece);
        }
    }
    for (size_t i = 0; i < fields.count; i++) {
        field_check(resolver, &names, fields.items[i]);
    }
}
