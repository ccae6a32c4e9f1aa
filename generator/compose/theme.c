#include "generator/compose/theme.h"

#include "generator/compose/prose.h"
#include "generator/layout/drawing.h"

/* A contrast of 4.5 to 1 on white. */
#define LIGHTEST_TEXT 0.18

Colour theme_legible(Colour colour) {
    while (colour_luminance(colour) > LIGHTEST_TEXT) {
        colour = colour_mix(colour, BLACK, 0.08);
    }
    return colour;
}

Theme theme_new(Colour ink, Colour accent, bool ink_saver) {
    ink = theme_legible(ink);
    accent = theme_legible(accent);
    const Colour muted = theme_legible(colour_tint(ink, 0.72));
    return (Theme){
        .ink = ink,
        .muted = muted,
        .accent = accent,
        .ink_saver = ink_saver,
        .hairline = {0.3, colour_tint(ink, 0.35)},
        .rule = {0.5, ink},
        .heavy = {0.9, ink},
        .title = {FAMILY_SERIF, 23, .bold = true, .colour = ink},
        .subtitle = {FAMILY_SERIF, 11.5, .italic = true, .colour = ink},
        .heading = {{FAMILY_SERIF, 13.5, .bold = true, .colour = accent},
                    {FAMILY_SERIF, 11.5, .bold = true, .colour = ink},
                    {FAMILY_SERIF, 11, .italic = true, .colour = ink}},
        .prose = {FAMILY_SERIF, 10.5, .colour = ink},
        .label = {FAMILY_SANS, 9, .bold = true, .small_caps = true, .tracking = 0.05,
                  .colour = accent},
        .caption = {FAMILY_SANS, 9.5, .bold = true, .colour = ink},
        .table = {FAMILY_SANS, 9, .colour = ink},
        .table_head = {FAMILY_SANS, 9, .bold = true, .colour = ink},
        .note = {FAMILY_SANS, 8, .italic = true, .colour = muted},
        .small = {FAMILY_SANS, FLOOR_TYPE, .colour = muted},
        .leading = 1.17,
        .gap = 7,
    };
}

Colour theme_tint(const Theme *theme, Colour colour, double strength) {
    return theme->ink_saver ? WHITE : colour_tint(colour, strength);
}

Paint theme_fill(const Theme *theme, Colour colour, double strength) {
    return theme->ink_saver ? (Paint){0} : paint_fill(colour_tint(colour, strength));
}

void theme_shade(const Theme *theme, TableCell *cell, Colour colour, double strength) {
    cell->filled = !theme->ink_saver;
    cell->fill = colour_tint(colour, strength);
}

Block *theme_caption(Composer *composer, Rich title) {
    Block *caption = block_paragraph(composer->arena, title);
    caption->keep_with_next = true;
    caption->space_before = composer->theme.gap;
    caption->space_after = 2.5;
    return caption;
}

Block *theme_note(Composer *composer, Rich note) {
    Block *block = block_paragraph(composer->arena, note);
    block->space_before = 2.5;
    return block;
}

Block *theme_table(Composer *composer, const char *title, const char *note) {
    const Theme *theme = &composer->theme;
    Block *table = block_table(composer->arena);
    table->space_before = table->space_after = theme->gap;
    table->table.header_rows = 1;
    if (title) {
        table->table.caption = theme_caption(
            composer, rich_string(composer->arena, theme->caption, prose_string(composer, title)));
    }
    if (note) {
        table->table.note = theme_note(
            composer, rich_string(composer->arena, theme->note, prose_string(composer, note)));
    }
    return table;
}

static TableCell *styled_cell(Composer *composer, Block *table, Style style, const char *string,
                              Align align) {
    return block_table_cell(
        table, rich_string(composer->arena, style, prose_string(composer, string)), align);
}

TableCell *theme_head_cell(Composer *composer, Block *table, const char *string, Align align) {
    return styled_cell(composer, table, composer->theme.table_head, string, align);
}

TableCell *theme_cell(Composer *composer, Block *table, const char *string, Align align) {
    return styled_cell(composer, table, composer->theme.table, string, align);
}

void theme_rule_table(const Theme *theme, Block *table) {
    const size_t count = table->table.rows.count;
    const size_t header = table->table.header_rows;
    for (size_t i = 0; i < count; i++) {
        TableRow *row = table->table.rows.items[i];
        if (i == 0 && row->rule_above.width <= 0) {
            row->rule_above = theme->heavy;
        }
        if (row->rule_below.width < 0) {
            row->rule_below.width = 0;
        } else if (row->rule_below.width == 0 && i + 1 >= header) {
            row->rule_below = i + 1 == count    ? theme->heavy
                              : i + 1 == header ? theme->rule
                                                : theme->hairline;
        }
    }
}

Block *theme_paragraph(Composer *composer, Rich text) {
    const Theme *theme = &composer->theme;
    Block *paragraph = block_paragraph(composer->arena, text);
    paragraph->paragraph.leading = theme->leading;
    paragraph->paragraph.hyphenate = theme->justified;
    paragraph->align = theme->centred     ? ALIGN_CENTRE
                       : theme->justified ? ALIGN_JUSTIFY
                                          : ALIGN_LEFT;
    paragraph->space_before = paragraph->space_after = theme->prose.size * (theme->leading - 0.85);
    return paragraph;
}

Rich theme_marker(Composer *composer, size_t number) {
    Style style = composer->theme.prose;
    style.colour = composer->theme.accent;
    style.bold = number > 0;
    return rich_string(composer->arena, style,
                       number > 0 ? arena_printf(composer->arena, "%zu.", number) : "•");
}

Block *theme_aside(Composer *composer) {
    const Theme *theme = &composer->theme;
    Block *aside = block_panel(composer->arena, (Panel){.padding = 4.5,
                                                        .filled = !theme->ink_saver,
                                                        .fill = colour_tint(theme->accent, 0.05),
                                                        .side_rule = {1.2, theme->accent}});
    aside->space_before = aside->space_after = theme->gap * 0.75;
    aside->keep_together = true;
    return aside;
}

Rich theme_tag(Composer *composer, const char *tag) {
    Rich text = rich_string(composer->arena, composer->theme.label, tag);
    rich_add(&text, composer->theme.label, "\xC2\xA0 ");
    return text;
}
