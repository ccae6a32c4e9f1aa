#include "generator/compose/heading.h"

#include "generator/compose/prose.h"
#include "generator/layout/drawing.h"
#include "generator/resolve/typography.h"
#include "rules/base/text.h"

#define CHAPTER_SIZE 18.0

Block *heading_flourish(Resolver *resolver) {
    Drawing *drawing = drawing_new(resolver->arena, 96, 5);
    draw_notation(
        drawing, "M0 2.5 L42 1.7 L42 3.3 Z M96 2.5 L54 1.7 L54 3.3 Z M44 2.5 L48 0 L52 2.5 L48 5 Z",
        transform_identity(), paint_fill(resolver->theme.accent));
    Block *block = block_drawing(resolver->arena, drawing);
    block->align = ALIGN_CENTRE;
    return block;
}

static Style heading_style(const Resolver *resolver, int rank) {
    const Theme *theme = &resolver->theme;
    Style style = rank == 0 ? theme->title : theme->heading[rank > 3 ? 2 : rank - 1];
    style.size = rank == 0 ? CHAPTER_SIZE : style.size;
    return style;
}

/* A chapter has rank 0, and a sheet's first level rank 1. */
static void add_heading(Resolver *resolver, Block *group, Text title, const char *anchor,
                        int rank) {
    static const double space_before[] = {22, 11, 8, 6};
    Outline *outline = &resolver->outline;
    Rich text = rich_text(resolver->arena, heading_style(resolver, rank), title);
    Block *heading = block_add(group, block_heading(resolver->arena, text, outline->level, anchor));
    heading->bookmark = title.string;
    heading->place = title.span;
    heading->paragraph.leading = 1.1;
    heading->space_before = space_before[rank > 3 ? 3 : rank];
    heading->space_after = rank == 0 ? 3 : 1;
    heading->align = rank == 0 ? ALIGN_CENTRE : ALIGN_LEFT;
    heading->span_columns = rank == 0;
    LIST_PUSH(resolver->arena, outline->headings, heading);
    if (rank <= 1) {
        Block *rule = rank == 0 ? heading_flourish(resolver)
                                : block_rule(resolver->arena, 0.5, resolver->theme.accent);
        rule->keep_with_next = true;
        rule->span_columns = rank == 0;
        rule->space_after = rank == 0 ? 9 : 3.5;
        block_add(group, rule);
    }
}

bool heading_repeats(const Resolver *resolver, const char *title) {
    const Outline *outline = &resolver->outline;
    const Block *last =
        outline->headings.count > 0 ? outline->headings.items[outline->headings.count - 1] : NULL;
    return last && last->level == outline->level && text_equal_folded(last->bookmark, title);
}

Division heading_open(Resolver *resolver, Text title, const Node *node) {
    Outline *outline = &resolver->outline;
    Division division = {.group = block_group(resolver->arena),
                         .headings_before = outline->headings.count,
                         .titled = !text_is_blank(title.string) &&
                                   !heading_repeats(resolver, title.string)};
    const char *anchor = node ? resolver_claim_anchor(resolver, node) : NULL;
    division.claimed = anchor ? node : NULL;
    if (division.titled) {
        outline->level++;
        anchor = anchor ? anchor : arena_printf(resolver->arena, "h%zu", outline->unnamed++);
        add_heading(resolver, division.group, title, anchor, outline->level - resolver->tree->book);
    } else {
        division.group->anchor = anchor;
    }
    division.own_blocks = division.group->children.count;
    if (node) {
        heading_add_tags(resolver, &division, node);
    }
    return division;
}

void heading_add_tags(Resolver *resolver, Division *division, const Node *node) {
    const Rich tags = prose_tags(resolver, node);
    if (tags.runs.count > 0) {
        block_add(division->group, block_paragraph(resolver->arena, tags))->keep_with_next = true;
        division->own_blocks++;
    }
}

Block *heading_close(Resolver *resolver, Division division, bool kept) {
    resolver->outline.level -= division.titled;
    if (kept || division.group->children.count > division.own_blocks) {
        return division.group;
    }
    resolver->outline.headings.count = division.headings_before;
    if (division.claimed) {
        resolver_release_anchor(resolver, division.claimed);
    }
    return NULL;
}

Block *heading_source(Resolver *resolver, const Node *used_from) {
    const char *title = node_string(used_from, "title", NULL);
    const char *words = title ? SAY(resolver, "taken_from", prose_string(resolver, title))
                              : say(resolver, "house_rules");
    Block *banner =
        block_panel(resolver->arena, (Panel){.padding = 3, .frame = {0.5, resolver->theme.accent}});
    block_add(banner, block_text(resolver->arena, resolver->theme.label, words))->align =
        ALIGN_CENTRE;
    banner->space_after = 5;
    banner->space_before = 12;
    banner->keep_with_next = true;
    return banner;
}
