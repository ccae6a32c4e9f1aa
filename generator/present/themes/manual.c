/* A late-Victorian field manual with modern tables: serif headings and prose, condensed figures,
 * hairlines, one accent colour, white paper. */
#include "generator/present/theme.h"

#include "generator/layout/drawing.h"

#define STANDARD_ACCENT 0x7A1F1AU

Theme theme_manual(const DocumentTree *document) {
    const Game *game = document->game;
    const Colour game_accent = game->accent ? *game->accent : STANDARD_ACCENT;
    const Colour accent = theme_legible(document->colour ? *document->colour : game_accent);
    const Colour ink = theme_legible(game->ink ? *game->ink : BLACK);
    const Colour muted = theme_legible(colour_tint(ink, 0.72));
    const bool small = document->kind < DOCUMENT_CARDS && document->page.size.width < 160 * MM;
    const bool to_be_read =
        document->book || document->kind == DOCUMENT_BRIEF; /* and not looked up */
    return (Theme){
        .ink = ink,
        .muted = muted,
        .accent = accent,
        .game_accent = game_accent,
        .ink_saver = document->ink_saver,
        .hairline = {0.3, colour_tint(ink, 0.35)},
        .rule = {0.5, ink},
        .heavy = {0.9, ink},
        .title = {FAMILY_SERIF, small ? 19 : 23, .bold = true, .colour = ink},
        .subtitle = {FAMILY_SERIF, 11.5, .italic = true, .colour = ink},
        .chapter = {FAMILY_SERIF, 18, .bold = true, .colour = ink},
        .heading = {{FAMILY_SERIF, 13.5, .bold = true, .colour = accent},
                    {FAMILY_SERIF, 11.5, .bold = true, .colour = ink},
                    {FAMILY_SERIF, 11, .italic = true, .colour = ink}},
        .prose = {FAMILY_SERIF, to_be_read && !small ? 11 : 10.5, .colour = ink},
        .label = {FAMILY_SANS, 9, .bold = true, .small_caps = true, .tracking = 0.05,
                  .colour = accent},
        .caption = {FAMILY_SANS, 9.5, .bold = true, .colour = ink},
        .table = {FAMILY_SANS, 9, .colour = ink},
        .table_head = {FAMILY_SANS, 9, .bold = true, .colour = ink},
        .note = {FAMILY_SANS, 8, .italic = true, .colour = muted},
        .small = {FAMILY_SANS, FLOOR_TYPE, .colour = muted},
        .running_head = {FAMILY_SERIF, 10, .italic = true, .colour = muted},
        .leading = to_be_read ? 1.22 : 1.17,
        .justified = document->has_cover,
        .gap = 7,
        .detail_step = 0.5,
        .blank = 18 * MM,
        .name_blank = 35 * MM,
        .figure_blank = 2.3,
        .writing_line = 7.5 * MM,
        .heading_space = {22, 11, 8, 6},
        .ruling_space = 4,
        .step_space = 1.5,
        .bullet = "•",
        /* A swelled rule: two tapers that meet at a lozenge. */
        .flourish = "M0 2.5L42 1.7V3.3Z M96 2.5L54 1.7V3.3Z M44 2.5L48 0L52 2.5L48 5Z",
        .flourish_size = {96, 5},
        .book_margins = small ? (Margins){18 * MM, 11 * MM, 16 * MM, 14 * MM}
                              : (Margins){21 * MM, 15 * MM, 18 * MM, 17 * MM},
        .sheet_margin = (document->kind == DOCUMENT_PACK    ? 20
                         : document->kind == DOCUMENT_BRIEF ? 15
                                                            : 12) *
                        MM,
        .tight_margin = 8 * MM,
        .column_gap = 6.5 * MM,
        .widest_column = 135 * MM,
        .odds = &manual_odds,
        .maps = &manual_maps,
        .pieces = &manual_pieces,
    };
}
