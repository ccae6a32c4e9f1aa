/* Within the layout engine: words as glyphs. A word is shaped once for all sizes. */
#ifndef GENERATOR_LAYOUT_SHAPING_H
#define GENERATOR_LAYOUT_SHAPING_H

#include "generator/layout/font.h"
#include "generator/layout/hyphenation.h"
#include "generator/layout/rich_text.h"

typedef struct {
    const Font *font;
    bool tried;
} BundledFont;

struct Typesetter {
    Arena *arena;
    const Host *host;
    const char *language;
    Diagnostics *diagnostics;
    const Typeface *typefaces[FAMILY_COUNT];
    BundledFont bundled[FAMILY_COUNT][FACE_COUNT], symbols;
    const Font *own[FAMILY_COUNT][FACE_COUNT];
    LIST(const Font *) fallbacks;
    Dictionary *dictionary;
    bool dictionary_tried;
    bool hotspots; /* see hotspots.h */
    struct hb_buffer_t *buffer;
    Hash words, parts;
    Buffer key;
    /* Working room, reused from one paragraph or line to the next. */
    Arena *scratch;
    LIST(struct Chunk) chunks;
    LIST(struct Line) lines;
    LIST(struct LinePart) line_parts;
};

/* The first font for `style` that has a character; NULL if none has. */
const Font *typesetter_font(Typesetter *typesetter, const Style *style, uint32_t code_point);

/* Whether `font` must be leaned over to pass for the italic of `style`. */
bool typesetter_slants(const Typesetter *typesetter, const Style *style, const Font *font);

/* Whether a paragraph that has this character may not run wholly from left to right. */
bool direction_may_turn(uint32_t code_point);

/* Characters of one font, size and direction. Lengths are in ems. */
typedef struct {
    const Font *font;
    const char *text; /* ends in a NUL */
    const Glyph *glyphs;
    uint32_t length, glyph_count;
    float width, tracking;
    float scale; /* under 1 for capitals that stand in for small ones */
    bool backwards, small_caps, slanted;
    bool old_figures, tabular;
    /* For each byte and the end, found when first asked for. */
    const float *offsets;
    const bool *hyphens;
} Shape;

/* What may happen between two things on a line. */
typedef enum {
    JOINT_FIRM,
    JOINT_BREAK,
    JOINT_HYPHEN,
    JOINT_FORCED
} Joint;

typedef struct {
    Shape *shape;
    uint32_t from, to; /* bytes */
    float width;
    Joint after;
} Fragment;

/* What stands between two spaces. */
typedef struct {
    LIST(Fragment) fragments;
    uint32_t first, last; /* characters */
    bool incomplete;      /* some character is in no font */
    bool two_way;         /* direction_resolve must shape it again */
} Word;

NEVER_NULL const Word *shaping_word(Typesetter *typesetter, const Style *style, const char *text,
                                    size_t length);

/* Some bytes of a shape, shaped afresh, so that no ligature or kern reaches over the cut. */
NEVER_NULL Shape *shaping_part(Typesetter *typesetter, Shape *shape, uint32_t from, uint32_t to,
                               bool hyphen, bool backwards);

/* The width of what comes before each byte. */
NEVER_NULL const float *shaping_offsets(Typesetter *typesetter, Shape *shape);

/* Gives `hyphens` to each of the shapes that lacks them. */
void shaping_find_hyphens(Typesetter *typesetter, Shape *const *shapes, size_t count);

/* Whether libunibreak allows a break between two characters, and a typesetter would too. */
bool shaping_may_break(uint32_t before, uint32_t after);

/* Reports the characters of a run that no font has. */
void shaping_report_missing(Typesetter *typesetter, const RichRun *run);

#endif
