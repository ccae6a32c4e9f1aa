#include "generator/compose/sheets/traits.h"

#include "generator/compose/placement.h"
#include "generator/compose/prose.h"
#include "rules/base/text.h"

static bool has_column(StringList columns, const Stat *stat) {
    for (size_t i = 0; i < columns.count && !node_starts_secret(stat->node); i++) {
        if (text_equal_folded(columns.items[i], stat->name)) {
            return true;
        }
    }
    return false;
}

static Style detail_style(const Composer *composer) {
    Style style = composer->theme.table;
    style.size -= 0.5;
    return style;
}

void traits_add_value(Composer *composer, Rich *text, Style style, const Stat *stat) {
    if (stat->value) {
        rich_add_text(
            text, style,
            prose_text(composer, (Text){stat->value, node_value(stat->node, "value").span}));
    } else {
        rich_add_blank(text, style, TRAITS_BLANK_EMS * style.size);
    }
}

/* "Morale 2+ · Move 3d6" */
static Rich stats_line(Composer *composer, const StatList *stats, StringList columns) {
    const Style plain = detail_style(composer);
    Style label = plain;
    label.colour = composer->theme.muted;
    Rich line = {.arena = composer->arena};
    for (size_t i = 0; i < stats->count; i++) {
        const Stat *stat = &stats->items[i];
        if (composer_sees(composer, stat->node) && !has_column(columns, stat)) {
            rich_add(&line, label, line.runs.count > 0 ? TRAITS_BETWEEN : "");
            rich_append(&line, prose_tags(composer, stat->node));
            rich_append(&line, prose_attribute(composer, stat->node, "name", label));
            rich_add(&line, label, NO_BREAK_SPACE);
            traits_add_value(composer, &line, plain, stat);
        }
    }
    return line;
}

static void add_line(Composer *composer, Rich *text, Rich line) {
    if (line.runs.count > 0 && text->runs.count > 0) {
        rich_add_break(text, detail_style(composer));
    }
    rich_append(text, line);
}

static void add_notes(Composer *composer, Rich *text, Elements notes) {
    for (size_t i = 0; i < notes.count; i++) {
        if (placement_follows(composer, notes.items[i])) {
            Rich line = prose_tags(composer, notes.items[i]);
            rich_append(&line, prose_rich(composer, notes.items[i], detail_style(composer)));
            add_line(composer, text, line);
        }
    }
}

static void add_stat_lines(Composer *composer, Rich *text, StatLines lines) {
    Style style = detail_style(composer);
    style.italic = true;
    for (size_t i = 0; i < lines.count; i++) {
        const StatLine *item = &lines.items[i];
        if (!composer_sees(composer, item->node)) {
            continue;
        }
        Rich line = prose_tags(composer, item->node);
        if (item->count > 1) {
            rich_add(&line, style,
                     arena_printf(composer->arena, "%s " TIMES_SIGN " ",
                                  say_integer(composer, item->count)));
        }
        rich_append(&line, prose_attribute(composer, item->node, "name", style));
        rich_add(&line, style, NO_BREAK_SPACE " ");
        rich_append(&line, stats_line(composer, &item->stats, (StringList){0}));
        add_line(composer, text, line);
        add_notes(composer, text, item->notes);
    }
}

/* Boxes belong on the card, but a card that others see cannot carry secret ones. */
static void add_secret_boxes(Composer *composer, Rich *text, Elements boxes) {
    for (size_t i = 0; i < boxes.count; i++) {
        const Node *node = boxes.items[i];
        if (node_starts_secret(node) && composer_sees(composer, node)) {
            Rich line = prose_tags(composer, node);
            rich_append(&line, prose_attribute(composer, node, "label", detail_style(composer)));
            rich_add(&line, detail_style(composer),
                     arena_printf(composer->arena, " %s " TIMES_SIGN " ☐",
                                  say_integer(composer, node_integer(node, "count", 1))));
            add_line(composer, text, line);
        }
    }
}

Rich traits_in_full(Composer *composer, const Traits *traits, StringList columns) {
    Rich text = stats_line(composer, &traits->stats, columns);
    add_stat_lines(composer, &text, traits->models);
    add_stat_lines(composer, &text, traits->weapons);
    add_secret_boxes(composer, &text, traits->boxes);
    add_notes(composer, &text, traits->notes);
    return text;
}

Rich traits_in_brief(Composer *composer, const Traits *traits, StringList columns) {
    const Style style = detail_style(composer);
    Rich weapons = {.arena = composer->arena};
    for (size_t i = 0; i < traits->weapons.count; i++) {
        const Node *weapon = traits->weapons.items[i].node;
        if (composer_sees(composer, weapon)) {
            rich_add(&weapons, style, weapons.runs.count > 0 ? ", " : "");
            rich_append(&weapons, prose_attribute(composer, weapon, "name", style));
        }
    }
    Rich text = stats_line(composer, &traits->stats, columns);
    add_line(composer, &text, weapons);
    return text;
}
