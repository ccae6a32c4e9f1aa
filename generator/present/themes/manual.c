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
    return (Theme){
        .ink = ink,
        .muted = muted,
        .accent = accent,
        .game_accent = game_accent,
        .ink_saver = document->ink_saver,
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
        .detail_step = 0.5,
        .blank = 18 * MM,
        .figure_blank = 2.3,
        .odds = &manual_odds,
        .maps = &manual_maps,
        .pieces = &manual_pieces,
    };
}
