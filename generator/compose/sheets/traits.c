#include "generator/compose/sheets/traits.h"

#include "generator/compose/prose.h"
#include "generator/resolve/placement.h"
#include "rules/base/text.h"

static bool has_column(StringList columns, const Stat *stat) {
    for (size_t i = 0; i < columns.count && !node_starts_secret(stat->node); i++) {
        if (text_equal_folded(columns.items[i], stat->name)) {
            return true;
        }
    }
    return false;
}

static Style detail_style(const Resolver *resolver) {
    Style style = resolver->theme.table;
    style.size -= 0.5;
    return style;
}

void traits_add_value(Resolver *resolver, Rich *text, Style style, const Stat *stat) {
    if (stat->value) {
        rich_add_text(
            text, style,
            prose_text(resolver, (Text){stat->value, node_value(stat->node, "value").span}));
    } else {
        rich_add_blank(text, style, TRAITS_BLANK_EMS * style.size);
    }
}

/* "Morale 2+ · Move 3d6" */
static Rich stats_line(Resolver *resolver, const StatList *stats, StringList columns) {
    const Style plain = detail_style(resolver);
    Style label = plain;
    label.colour = resolver->theme.muted;
    Rich line = {.arena = resolver->arena};
    for (size_t i = 0; i < stats->count; i++) {
        const Stat *stat = &stats->items[i];
        if (resolver_sees(resolver, stat->node) && !has_column(columns, stat)) {
            rich_add(&line, label, line.runs.count > 0 ? TRAITS_BETWEEN : "");
            rich_append(&line, prose_tags(resolver, stat->node));
            rich_append(&line, prose_attribute(resolver, stat->node, "name", label));
            rich_add(&line, label, NO_BREAK_SPACE);
            traits_add_value(resolver, &line, plain, stat);
        }
    }
    return line;
}

static void add_line(Resolver *resolver, Rich *text, Rich line) {
    if (line.runs.count > 0 && text->runs.count > 0) {
        rich_add_break(text, detail_style(resolver));
    }
    rich_append(text, line);
}

static void add_notes(Resolver *resolver, Rich *text, Elements notes) {
    for (size_t i = 0; i < notes.count; i++) {
        if (placement_follows(resolver, notes.items[i])) {
            Rich line = prose_tags(resolver, notes.items[i]);
            rich_append(&line, prose_rich(resolver, notes.items[i], detail_style(resolver)));
            add_line(resolver, text, line);
        }
    }
}

static void add_stat_lines(Resolver *resolver, Rich *text, StatLines lines) {
    Style style = detail_style(resolver);
    style.italic = true;
    for (size_t i = 0; i < lines.count; i++) {
        const StatLine *item = &lines.items[i];
        if (!resolver_sees(resolver, item->node)) {
            continue;
        }
        Rich line = prose_tags(resolver, item->node);
        if (item->count > 1) {
            rich_add(&line, style,
                     arena_printf(resolver->arena, "%s " TIMES_SIGN " ",
                                  say_integer(resolver, item->count)));
        }
        rich_append(&line, prose_attribute(resolver, item->node, "name", style));
        rich_add(&line, style, NO_BREAK_SPACE " ");
        rich_append(&line, stats_line(resolver, &item->stats, (StringList){0}));
        add_line(resolver, text, line);
        add_notes(resolver, text, item->notes);
    }
}

/* Boxes belong on the card, but a card that others see cannot carry secret ones. */
static void add_secret_boxes(Resolver *resolver, Rich *text, Elements boxes) {
    for (size_t i = 0; i < boxes.count; i++) {
        const Node *node = boxes.items[i];
        if (node_starts_secret(node) && resolver_sees(resolver, node)) {
            Rich line = prose_tags(resolver, node);
            rich_append(&line, prose_attribute(resolver, node, "label", detail_style(resolver)));
            rich_add(&line, detail_style(resolver),
                     arena_printf(resolver->arena, " %s " TIMES_SIGN " ☐",
                                  say_integer(resolver, node_integer(node, "count", 1))));
            add_line(resolver, text, line);
        }
    }
}

Rich traits_in_full(Resolver *resolver, const Traits *traits, StringList columns) {
    Rich text = stats_line(resolver, &traits->stats, columns);
    add_stat_lines(resolver, &text, traits->models);
    add_stat_lines(resolver, &text, traits->weapons);
    add_secret_boxes(resolver, &text, traits->boxes);
    add_notes(resolver, &text, traits->notes);
    return text;
}

Rich traits_in_brief(Resolver *resolver, const Traits *traits, StringList columns) {
    const Style style = detail_style(resolver);
    Rich weapons = {.arena = resolver->arena};
    for (size_t i = 0; i < traits->weapons.count; i++) {
        const Node *weapon = traits->weapons.items[i].node;
        if (resolver_sees(resolver, weapon)) {
            rich_add(&weapons, style, weapons.runs.count > 0 ? ", " : "");
            rich_append(&weapons, prose_attribute(resolver, weapon, "name", style));
        }
    }
    Rich text = stats_line(resolver, &traits->stats, columns);
    add_line(resolver, &text, weapons);
    return text;
}
