#include "generator/present/theme.h"

#include <math.h>

#include "generator/layout/drawing.h"

/* A contrast of 4.5 to 1 on white. */
#define LIGHTEST_TEXT 0.18

Colour theme_legible(Colour colour) {
    while (colour_luminance(colour) > LIGHTEST_TEXT) {
        colour = colour_mix(colour, BLACK, 0.08);
    }
    return colour;
}

Colour theme_tint(const Theme *theme, Colour colour, double strength) {
    return theme->ink_saver ? WHITE : colour_tint(colour, strength);
}

Paint theme_fill(const Theme *theme, Colour colour, double strength) {
    return theme->ink_saver ? (Paint){0} : paint_fill(colour_tint(colour, strength));
}

Theme theme_with_accent(const Theme *theme, Colour colour) {
    Theme varied = *theme;
    varied.accent = varied.heading[0].colour = varied.label.colour = theme_legible(colour);
    return varied;
}

double theme_paragraph_space(const Theme *theme) {
    return theme->prose.size * (theme->leading - 0.85);
}

Style theme_style(const Theme *theme, StyleName name) {
    Style detail = theme->table;
    detail.size -= theme->detail_step;
    detail.colour = name == STYLE_DETAIL_NAME ? theme->muted : detail.colour;
    Style type = theme->note;
    type.size = detail.size;
    const Style *const styles[] = {[STYLE_AROUND] = &theme->prose,    [STYLE_TAG] = &theme->label,
                                   [STYLE_CAPTION] = &theme->caption, [STYLE_CELL] = &theme->table,
                                   [STYLE_KEY] = &theme->table_head,  [STYLE_NOTE] = &theme->note,
                                   [STYLE_UNIT_TYPE] = &type,         [STYLE_DETAIL] = &detail,
                                   [STYLE_DETAIL_NAME] = &detail};
    return *styles[name];
}

Style type_in(Style style, Colour colour) {
    return type_sized(style, style.size, colour);
}

Style type_sized(Style style, double size, Colour colour) {
    style.size = fmax(size, FLOOR_TYPE);
    style.colour = colour;
    return style;
}

Style type_scaled(Style style, double scale, Colour colour) {
    return type_sized(style, style.size * scale, colour);
}
