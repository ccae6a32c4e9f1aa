/* A line's words become as few runs of glyphs as may be, with real spaces between them. */
#include <string.h>

#include "generator/layout/drawing.h"
#include "generator/layout/hotspots.h"
#include "generator/layout/line.h"

static const double SLANT = 0.21;
static const double WIDEST_SPACE = 2; /* ems that justifying may add; past it, the line is ragged */

/* Joins the chunks that are parts of one word, and returns whether any runs from right to left. */
static bool gather_parts(Typesetter *typesetter, const Line *line) {
    bool two_way = false;
    typesetter->line_parts.count = 0;
    for (size_t i = 0; i < line->count; i++) {
        const Chunk *first = &line->chunks[i];
        LinePart part = {.chunk = first, .width = first->width};
        if (first->shape) {
            bool report = first->report;
            while (i + 1 < line->count && line->chunks[i + 1].shape == first->shape &&
                   line->chunks[i + 1].from == line->chunks[i].to) {
                report |= line->chunks[++i].report;
            }
            if (report) {
                shaping_report_missing(typesetter, first->run);
            }
            part.shape =
                shaping_part(typesetter, first->shape, first->from, line->chunks[i].to,
                             line->hyphen && i + 1 == line->count, first->shape->backwards);
            part.width = (double)part.shape->width * first->size;
        }
        two_way |= first->level > 0;
        if (first->kind != CHUNK_EMPTY_LINE) {
            LIST_PUSH(typesetter->arena, typesetter->line_parts, part);
        }
    }
    return two_way;
}

static void place_parts(LinePart *parts, size_t count, Align align, double x, double room) {
    double slack = room;
    size_t spaces = 0;
    for (size_t i = 0; i < count; i++) {
        slack -= parts[i].width;
        spaces += parts[i].chunk->kind == CHUNK_SPACE;
    }
    double extra = 0;
    if (spaces > 0 && (align == ALIGN_JUSTIFY || slack < -HAIR)) {
        extra = slack / (double)spaces;
        extra = extra > WIDEST_SPACE * parts[0].chunk->size ? 0 : extra;
    } else if (align == ALIGN_CENTRE) {
        x += slack / 2;
    } else if (align == ALIGN_RIGHT || align == ALIGN_FIGURES) {
        x += slack;
    }
    for (size_t i = 0; i < count; i++) {
        parts[i].x = x;
        parts[i].width += parts[i].chunk->kind == CHUNK_SPACE ? extra : 0;
        x += parts[i].width;
    }
}

static bool share_run(const LinePart *a, const LinePart *b) {
    const RichRun *one = a->chunk->run;
    const RichRun *other = b->chunk->run;
    return b->shape && a->shape->font == b->shape->font && a->chunk->size == b->chunk->size &&
           a->chunk->rise == b->chunk->rise &&
           (one == other ||
            (one->link == other->link && one->style.colour == other->style.colour)) &&
           a->shape->slanted == b->shape->slanted && !a->shape->backwards && !b->shape->backwards;
}

static GlyphRun merge_parts(Arena *arena, const LinePart *parts, size_t count) {
    GlyphRun run = {parts->shape->font, parts->chunk->size, parts->chunk->run->style.colour};
    for (size_t i = 0; i < count; i++) {
        run.glyph_count += parts[i].shape->glyph_count;
        run.text_length += parts[i].shape->length;
    }
    Glyph *glyph = ARENA_ARRAY(arena, Glyph, run.glyph_count);
    char *text = arena_alloc(arena, run.text_length, 1);
    run.glyphs = glyph;
    run.text = text;
    uint32_t offset = 0;
    for (size_t i = 0; i < count; i++) {
        const Shape *shape = parts[i].shape;
        memcpy(text + offset, shape->text, shape->length);
        Glyph *const first = glyph;
        const Glyph *const end = shape->glyphs + shape->glyph_count;
        for (const Glyph *shaped = shape->glyphs; shaped < end; shaped++, glyph++) {
            *glyph = *shaped;
            glyph->cluster += offset;
        }
        if (parts[i].chunk->kind == CHUNK_SPACE && run.size > 0) {
            for (Glyph *space = first; space < glyph; space++) {
                space->advance = (float)(parts[i].width / run.size);
            }
        }
        offset += shape->length;
    }
    return run;
}

static void draw_run(Drawing *drawing, const LinePart *parts, size_t count, double baseline) {
    GlyphRun run = merge_parts(drawing->arena, parts, count);
    if (run.glyph_count == 0 || run.size <= 0) {
        return;
    }
    baseline -= parts->chunk->rise * run.size / 100;
    if (parts->shape->slanted) {
        Drawing *upright = drawing_new(drawing->arena, 0, 0);
        drawing_add(upright, (Mark){MARK_TEXT, .text = run});
        drawing_place_transformed(drawing, upright,
                                  (Transform){1, 0, -SLANT, 1, parts->x, baseline});
    } else {
        run.origin = (Point){parts->x, baseline};
        drawing_add(drawing, (Mark){MARK_TEXT, .text = run});
    }
}

static void draw_inline(Drawing *drawing, const LinePart *part, double baseline) {
    const RichRun *run = part->chunk->run;
    const double scale = part->chunk->size;
    const double top = baseline - (run->drawing->height - run->drop) * scale;
    drawing_place_transformed(drawing, run->drawing, (Transform){scale, 0, 0, scale, part->x, top});
}

static void draw_links(Drawing *drawing, const LinePart *parts, size_t count, Box line) {
    for (size_t from = 0, to = 0; from < count; from = to) {
        const char *link = parts[from].chunk->run->link;
        while (to < count && parts[to].chunk->run->link == link) {
            to++;
        }
        if (link) {
            line.x = parts[from].x;
            line.width = parts[to - 1].x + parts[to - 1].width - line.x;
            draw_link(drawing, line, link);
        }
    }
}

static void hotspot_runs(const Typesetter *typesetter, Drawing *drawing, const LinePart *parts,
                         size_t count, Box line) {
    for (size_t from = 0, to = 0; from < count; from = to) {
        const RichRun *run = parts[from].chunk->run;
        while (to < count && parts[to].chunk->run == run) {
            to++;
        }
        line.x = parts[from].x;
        line.width = parts[to - 1].x + parts[to - 1].width - line.x;
        draw_hotspot(typesetter, drawing, line, run->text.span);
    }
}

void line_draw(Typesetter *typesetter, Drawing *drawing, const Line *line, Point start,
               double width) {
    const bool two_way = gather_parts(typesetter, line);
    LinePart *parts = typesetter->line_parts.items;
    const size_t count = typesetter->line_parts.count;
    if (two_way && count > 1) {
        direction_reorder(typesetter->scratch, parts, count);
    }
    place_parts(parts, count, line->align, start.x, width);
    for (size_t from = 0; from < count;) {
        size_t to = from + 1;
        if (parts[from].shape) {
            while (to < count && share_run(&parts[from], &parts[to])) {
                to++;
            }
            draw_run(drawing, parts + from, to - from, start.y);
        } else if (parts[from].chunk->kind == CHUNK_DRAWING) {
            draw_inline(drawing, &parts[from], start.y);
        }
        from = to;
    }
    const Box band = {0, start.y - line->above, 0, line->above + line->below};
    draw_links(drawing, parts, count, band);
    if (typesetter->hotspots) {
        hotspot_runs(typesetter, drawing, parts, count, band);
    }
}

static Line line_of(Typesetter *typesetter, Rich rich) {
    return line_whole(chunks_from_rich(&(TextContext){typesetter}, rich), 0);
}

double rich_width(Typesetter *typesetter, Rich rich) {
    return line_of(typesetter, rich).width;
}

double rich_draw(Typesetter *typesetter, Drawing *drawing, Rich rich, Point at, Align align) {
    const Line line = line_of(typesetter, rich);
    if (align == ALIGN_CENTRE) {
        at.x -= line.width / 2;
    } else if (align == ALIGN_RIGHT || align == ALIGN_FIGURES) {
        at.x -= line.width;
    }
    line_draw(typesetter, drawing, &line, at, line.width);
    return line.width;
}

double text_width(Typesetter *typesetter, Style style, const char *string) {
    RichRun run = {RUN_TEXT, style, PLAIN(string)};
    return string ? rich_width(typesetter, (Rich){.runs = {&run, 1, 1}}) : 0;
}

double text_draw(Typesetter *typesetter, Drawing *drawing, Style style, Text text, Point at,
                 Align align) {
    RichRun run = {RUN_TEXT, style, text};
    return text.string ? rich_draw(typesetter, drawing, (Rich){.runs = {&run, 1, 1}}, at, align)
                       : 0;
}

void text_draw_middle(Typesetter *typesetter, Drawing *drawing, Style style, Text text, Point at,
                      Align align) {
    at.y += text_cap_height(typesetter, style) / 2;
    text_draw(typesetter, drawing, style, text, at, align);
}

double text_cap_height(Typesetter *typesetter, Style style) {
    const Font *font = typesetter_font(typesetter, &style, 'H');
    return font ? font->cap_height * style.size : 0;
}

double text_size_to_fit(Typesetter *typesetter, Style style, const char *string, double width,
                        double floor) {
    const double natural = text_width(typesetter, style, string);
    if (natural <= width) {
        return style.size;
    }
    const double size = natural > 0 ? style.size * width / natural : 0;
    return size >= floor ? size : 0;
}
