#include "generator/layout/font.h"

#include <hb-ot.h>
#include <hb.h>
#include <math.h>
#include <string.h>

#include "rules/base/hash.h"

#if !HB_VERSION_ATLEAST(4, 0, 0)
#error "HarfBuzz 4.0 or later is needed, as in Debian 12 and Ubuntu 24.04"
#endif

enum {
    DIRECTORY_HEADER = 12,
    DIRECTORY_ENTRY = 16,
    LONGEST_NAME = 64,
    MOST_AXES = 64,
    REGULAR_WEIGHT = 400,
    BOLD_WEIGHT = 700,
    SLANT = -12
};

static uint64_t big_endian(const unsigned char *bytes, size_t count) {
    uint64_t value = 0;
    for (size_t i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

/* HarfBuzz reads what there is of a truncated file, and draws the rest as blanks. */
static bool tables_are_whole(hb_blob_t *blob) {
    unsigned length = 0;
    const unsigned char *bytes = (const unsigned char *)hb_blob_get_data(blob, &length);
    if (length < DIRECTORY_HEADER + 4) {
        return false;
    }
    const uint64_t start = memcmp(bytes, "ttcf", 4) == 0 ? big_endian(bytes + 12, 4) : 0;
    if (start + DIRECTORY_HEADER > length) {
        return false;
    }
    const uint64_t count = big_endian(bytes + start + 4, 2);
    if (start + DIRECTORY_HEADER + count * DIRECTORY_ENTRY > length) {
        return false;
    }
    for (uint64_t i = 0; i < count; i++) {
        const unsigned char *entry = bytes + start + DIRECTORY_HEADER + i * DIRECTORY_ENTRY;
        if (big_endian(entry + 8, 4) + big_endian(entry + 12, 4) > length) {
            return false;
        }
    }
    return true;
}

static bool has_table(hb_face_t *face, const char *tag) {
    hb_blob_t *table = hb_face_reference_table(face, hb_tag_from_string(tag, 4));
    const bool present = hb_blob_get_length(table) > 0;
    hb_blob_destroy(table);
    return present;
}

static const char *find_fault(hb_blob_t *blob, hb_face_t *face) {
    if (hb_face_count(blob) == 0) {
        return "is not a TrueType or OpenType font, or is damaged";
    }
    if (!tables_are_whole(blob)) {
        return "is damaged: part of the file is missing";
    }
    if (hb_face_get_glyph_count(face) == 0 || !has_table(face, "head") ||
        !has_table(face, "cmap") || !has_table(face, "hhea") || !has_table(face, "hmtx")) {
        return "is damaged";
    }
    if (!has_table(face, "CFF ") && !(has_table(face, "glyf") && has_table(face, "loca"))) {
        return "has no outlines that can be printed";
    }
    return NULL;
}

static char *read_name(Arena *arena, hb_face_t *face, hb_ot_name_id_t id) {
    char name[LONGEST_NAME] = "";
    unsigned length = sizeof name;
    hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &length, name);
    return arena_copy(arena, name, length);
}

static const char *read_postscript_name(Arena *arena, hb_face_t *face) {
    char *name = read_name(arena, face, HB_OT_NAME_ID_POSTSCRIPT_NAME);
    size_t kept = 0;
    for (const char *at = name; *at; at++) {
        if ((*at >= 'a' && *at <= 'z') || (*at >= 'A' && *at <= 'Z') ||
            strchr("0123456789-", *at)) {
            name[kept++] = *at;
        }
    }
    name[kept] = '\0';
    return kept > 0 ? name : "Unnamed";
}

static double read_cap_height(const Font *font) {
    const uint32_t glyph = font_glyph(font, 'H');
    const double height = glyph ? -font_ink(font, glyph).y : 0;
    return height > 0 && height <= 1 ? height : 0.7;
}

static void read_metrics(Font *font) {
    hb_font_extents_t extents;
    hb_font_get_h_extents(font->shaper, &extents);
    font->ascent = fabs((double)extents.ascender) / font->units_per_em;
    font->descent = fabs((double)extents.descender) / font->units_per_em;
    font->cap_height = read_cap_height(font);
    font->italic_angle = hb_style_get_value(font->shaper, HB_STYLE_TAG_SLANT_ANGLE);
    if (font->italic_angle == 0 && hb_style_get_value(font->shaper, HB_STYLE_TAG_ITALIC) > 0 &&
        font->axes.count > 0) {
        font->italic_angle = SLANT;
    }
}

static float axis_value(const hb_ot_var_axis_info_t *axis, Face face) {
    float wanted = axis->default_value;
    if (axis->tag == HB_OT_TAG_VAR_AXIS_WEIGHT && axis->max_value > 100) {
        wanted = face == FACE_BOLD ? BOLD_WEIGHT : REGULAR_WEIGHT;
    } else if (face == FACE_ITALIC && axis->tag == HB_OT_TAG_VAR_AXIS_ITALIC) {
        wanted = 1;
    } else if (face == FACE_ITALIC && axis->tag == HB_OT_TAG_VAR_AXIS_SLANT) {
        wanted = SLANT;
    }
    return fminf(fmaxf(wanted, axis->min_value), axis->max_value);
}

/* Before version 6, HarfBuzz can embed only the default, so that is also what is measured. */
static void set_axes(Arena *arena, Font *font, Face face) {
    hb_ot_var_axis_info_t axes[MOST_AXES];
    float values[MOST_AXES];
    unsigned count = HB_VERSION_ATLEAST(6, 0, 0) ? MOST_AXES : 0;
    hb_ot_var_get_axis_infos(font->face, 0, &count, axes);
    for (unsigned i = 0; i < count; i++) {
        values[i] = axis_value(&axes[i], face);
        LIST_PUSH(arena, font->axes, (FontAxis){axes[i].tag, values[i]});
    }
    if (count > 0) {
        hb_font_set_var_coords_design(font->shaper, values, count);
        font->name = arena_printf(arena, "%s%s", font->name,
                                  face == FACE_BOLD     ? "-Bold"
                                  : face == FACE_ITALIC ? "-Italic"
                                                        : "");
    }
}

static void release_font(void *thing) {
    Font *font = thing;
    hb_font_destroy(font->shaper);
    hb_face_destroy(font->face);
}

Font *font_open(Arena *arena, const Host *host, const char *path, Face face, const char **why) {
    const FileKind kind = host->status(host, path).kind;
    const FileContents file =
        kind == FILE_REGULAR ? host->map(host, arena, path, INT32_MAX) : (FileContents){0};
    if (!file.bytes) {
        *why = kind == FILE_MISSING ? "cannot be found" : "cannot be read";
        return NULL;
    }
    Font *font = ARENA_NEW(arena, Font);
    arena_on_free(arena, release_font, font);
    hb_blob_t *blob =
        hb_blob_create(file.bytes, (unsigned)file.length, HB_MEMORY_MODE_READONLY, NULL, NULL);
    font->face = hb_face_create(blob, 0);
    *why = find_fault(blob, font->face);
    hb_blob_destroy(blob);
    if (*why) {
        return NULL;
    }
    font->shaper = hb_font_create(font->face);
    font->units_per_em = hb_face_get_upem(font->face);
    font->glyph_count = hb_face_get_glyph_count(font->face);
    font->cff = has_table(font->face, "CFF ");
    font->name = read_postscript_name(arena, font->face);
    font->family = read_name(arena, font->face, HB_OT_NAME_ID_FONT_FAMILY);
    set_axes(arena, font, face);
    read_metrics(font);
    return font;
}

/* The table `head` has the checksum of the whole file. */
uint64_t font_fingerprint(const Font *font) {
    hb_blob_t *head = hb_face_reference_table(font->face, HB_TAG('h', 'e', 'a', 'd'));
    unsigned length = 0;
    const char *bytes = hb_blob_get_data(head, &length);
    const uint64_t parts[] = {hash_bytes(bytes, length), hash_bytes(font->name, strlen(font->name)),
                              hash_bytes(font->axes.items, font->axes.count * sizeof(FontAxis)),
                              font->glyph_count};
    hb_blob_destroy(head);
    return hash_bytes(parts, sizeof parts);
}

uint32_t font_glyph(const Font *font, uint32_t code_point) {
    hb_codepoint_t glyph = 0;
    const bool found = hb_font_get_nominal_glyph(font->shaper, code_point, &glyph);
    return found && glyph < font->glyph_count ? glyph : 0;
}

double font_advance(const Font *font, uint32_t glyph) {
    return (double)hb_font_get_glyph_h_advance(font->shaper, glyph) / font->units_per_em;
}

Box font_ink(const Font *font, uint32_t glyph) {
    hb_glyph_extents_t ink = {0};
    hb_font_get_glyph_extents(font->shaper, glyph, &ink);
    const double em = font->units_per_em;
    return (Box){ink.x_bearing / em, -(ink.y_bearing / em), ink.width / em, -(ink.height / em)};
}

typedef struct {
    Arena *arena;
    Path path;
    double em;
} Pen;

static Point pen_point(const Pen *pen, float x, float y) {
    return (Point){x / pen->em, -y / pen->em};
}

static void pen_move(hb_draw_funcs_t *functions, void *data, hb_draw_state_t *state, float x,
                     float y, void *user) {
    (void)functions, (void)state, (void)user;
    Pen *pen = data;
    LIST_PUSH(pen->arena, pen->path, (Segment){SEGMENT_MOVE, pen_point(pen, x, y)});
}

static void pen_line(hb_draw_funcs_t *functions, void *data, hb_draw_state_t *state, float x,
                     float y, void *user) {
    (void)functions, (void)state, (void)user;
    Pen *pen = data;
    LIST_PUSH(pen->arena, pen->path, (Segment){SEGMENT_LINE, pen_point(pen, x, y)});
}

static void pen_curve(hb_draw_funcs_t *functions, void *data, hb_draw_state_t *state, float x1,
                      float y1, float x2, float y2, float x, float y, void *user) {
    (void)functions, (void)state, (void)user;
    Pen *pen = data;
    LIST_PUSH(pen->arena, pen->path,
              (Segment){SEGMENT_CURVE, pen_point(pen, x, y), pen_point(pen, x1, y1),
                        pen_point(pen, x2, y2)});
}

static void pen_close(hb_draw_funcs_t *functions, void *data, hb_draw_state_t *state, void *user) {
    (void)functions, (void)state, (void)user;
    Pen *pen = data;
    LIST_PUSH(pen->arena, pen->path, (Segment){SEGMENT_CLOSE});
}

Path font_outline(Arena *arena, const Font *font, uint32_t glyph) {
    Pen pen = {.arena = arena, .em = font->units_per_em};
    /* With no function for them, HarfBuzz turns quadratic curves into cubic ones. */
    hb_draw_funcs_t *functions = hb_draw_funcs_create();
    hb_draw_funcs_set_move_to_func(functions, pen_move, NULL, NULL);
    hb_draw_funcs_set_line_to_func(functions, pen_line, NULL, NULL);
    hb_draw_funcs_set_cubic_to_func(functions, pen_curve, NULL, NULL);
    hb_draw_funcs_set_close_path_func(functions, pen_close, NULL, NULL);
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(font->shaper, glyph, functions, &pen);
#else
    hb_font_get_glyph_shape(font->shaper, glyph, functions, &pen);
#endif
    hb_draw_funcs_destroy(functions);
    return pen.path;
}
