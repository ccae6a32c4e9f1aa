#include "generator/present/pieces/piece_styles.h"

// clang-format off
#define PLAIN_TYPE(size) {FAMILY_SANS, size}
#define BOLD_TYPE(size) {FAMILY_SANS, size, .bold = true}
#define DISPLAY_TYPE(size) {FAMILY_SERIF, size, .bold = true}

const PieceStyles manual_pieces = {
    .plain = PLAIN_TYPE(0), .bold = BOLD_TYPE(0), .display = DISPLAY_TYPE(0),
    .title = DISPLAY_TYPE(15.5), .deck_title = DISPLAY_TYPE(18),
    .continued_title = DISPLAY_TYPE(11.5), .subtitle = PLAIN_TYPE(8),
    .owner = BOLD_TYPE(8.5), .worth = PLAIN_TYPE(8),
    .back_title = DISPLAY_TYPE(21), .back_subtitle = PLAIN_TYPE(8.5),
    .text = PLAIN_TYPE(FLOOR_PROSE), .saying = PLAIN_TYPE(12),
    .legend_heading = BOLD_TYPE(12), .legend = PLAIN_TYPE(11.5),
    .tally_caption = BOLD_TYPE(8),
    .stat_name = {PLAIN_TYPE(8), PLAIN_TYPE(7)}, .stat_value = {BOLD_TYPE(16), BOLD_TYPE(11.5)},
    .cell = {PLAIN_TYPE(8.5), PLAIN_TYPE(8)},
    .leading = {1.16, 1.1}, .gap = {4.5, 3},
    .track_title = DISPLAY_TYPE(12), .track_words = PLAIN_TYPE(9), .space_caption = PLAIN_TYPE(9.5),
    .ruler_title = BOLD_TYPE(11), .ruler_mark = BOLD_TYPE(14), .arc_title = DISPLAY_TYPE(15),
    .ring_title = DISPLAY_TYPE(14), .ring_label = BOLD_TYPE(12),
    .marker = 0x4A443C,
    .band_tint = 0.13, .field_tint = 0.09, .counter_tint = 0.22,
    .frame_line = 0.8, .box_line = 0.55, .hairline = 0.3};
// clang-format on
