/* A font file, mapped into memory. It lasts as long as the arena that it was opened in. */
#ifndef GENERATOR_LAYOUT_FONT_H
#define GENERATOR_LAYOUT_FONT_H

#include "generator/layout/typesetter.h"

typedef struct {
    uint32_t tag;
    float value;
} FontAxis;

/* Lengths are in ems. */
struct Font {
    const char *name;   /* the PostScript name, in ASCII letters, digits and hyphens */
    const char *family; /* as in a font menu */
    struct hb_face_t *face;
    struct hb_font_t *shaper; /* scaled to `units_per_em` */
    unsigned units_per_em, glyph_count;
    double ascent, descent; /* both positive */
    double cap_height;
    double italic_angle; /* in degrees; negative leans right */
    bool cff;            /* PostScript outlines, not TrueType */
    LIST(FontAxis) axes; /* of a variable font */
};

/* A variable font is set as near to `face` as its axes go. NULL if it cannot be used; then `*why`
 * says so in words that follow "the font 'x' ". */
Font *font_open(Arena *arena, const Host *host, const char *path, Face face, const char **why);

/* The same whenever the same file is opened as the same face. */
uint64_t font_fingerprint(const Font *font);

/* 0 if the font lacks the character. */
uint32_t font_glyph(const Font *font, uint32_t code_point);
double font_advance(const Font *font, uint32_t glyph);

/* A glyph's outline and the box of its ink, from its origin on the baseline, with y downwards. */
Path font_outline(Arena *arena, const Font *font, uint32_t glyph);
Box font_ink(const Font *font, uint32_t glyph);

#endif
