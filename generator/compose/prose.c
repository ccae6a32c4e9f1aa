#include "generator/compose/prose.h"

#include <math.h>
#include <string.h>

#include "generator/compose/heading.h"
#include "generator/compose/maps/map.h"
#include "generator/compose/sheets/order_of_battle.h"
#include "generator/compose/sheets/rule_odds.h"
#include "generator/compose/views/views.h"
#include "generator/layout/drawing.h"
#include "generator/layout/image.h"
#include "generator/resolve/placement.h"
#include "generator/resolve/sentence.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"

#define WRITING_LINE (7.5 * MM)
#define LONGEST_LEAD_IN 120 /* in bytes */
#define PICTURE_PIXELS_PER_INCH 150.0

/* A few <show>s that show each other twice over would otherwise print without end. */
enum {
    MOST_SHOWN_BLOCKS = 200000
};

/* Prose as it is poured into a group: loose words gather in `sentence` until a block ends them. */
typedef struct {
    Block *group;
    Sentence sentence;
    Span place;
    Block *opening; /* the first paragraph, while nothing has followed it */
    bool begun;
    void (*add_part)(void *context, const Node *part);
    void *context;
} Passage;

static Passage passage_new(Resolver *resolver, Block *group, const Node *node) {
    return (Passage){group, sentence_new(resolver), node_span(node)};
}

static void end_paragraph(Passage *passage) {
    Resolver *resolver = passage->sentence.resolver;
    if (!passage->sentence.has_words) {
        return;
    }
    Block *paragraph = block_add(
        passage->group, house_paragraph(resolver->presenter,
                                        present_inlines(resolver->presenter, resolver->theme.prose,
                                                        passage->sentence.text)));
    paragraph->place = passage->place;
    passage->sentence = sentence_new(resolver);
    passage->opening =
        !passage->begun &&
                strlen(rich_plain(resolver->arena, paragraph->paragraph.text)) <= LONGEST_LEAD_IN
            ? paragraph
            : NULL;
    passage->begun = true;
}

/* Where the first blank line in `text` starts, or NULL. */
static const char *find_blank_line(const char *text) {
    for (const char *at = strchr(text, '\n'); at; at = strchr(at + 1, '\n')) {
        if (at[1 + strspn(at + 1, " \t\r")] == '\n') {
            return at;
        }
    }
    return NULL;
}

static void pour_text(Passage *passage, Text text) {
    Resolver *resolver = passage->sentence.resolver;
    for (const char *end = find_blank_line(text.string); end; end = find_blank_line(text.string)) {
        const size_t length = (size_t)(end - text.string) + strspn(end, " \t\r\n");
        sentence_add_text(&passage->sentence, USUAL, text_cut(resolver->arena, &text, 0, length));
        end_paragraph(passage);
    }
    sentence_add_text(&passage->sentence, USUAL, text);
}

static bool is_set_apart(const Resolver *resolver, const Node *ruling) {
    return resolver->outline.rulings_apart && resolver->outline.nesting == 0 &&
           (placement_part(ruling) & PARTS_OF_PROSE);
}

static bool is_left_out(Resolver *resolver, const Node *child) {
    if (node_is(child, "ruling")) {
        return is_set_apart(resolver, child);
    }
    if (child == resolver->outline.chart_taken) {
        resolver->outline.chart_taken = NULL;
        return true;
    }
    return node_is(child, "odds") && node_is(child->parent, "rule");
}

/* A few words that open a section stay with the table or list that they introduce. */
static void pour_block(Passage *passage, const Node *node) {
    end_paragraph(passage);
    if (passage->opening && text_lists("table list odds", node->name)) {
        passage->opening->keep_with_next = true;
    }
    if (block_add(passage->group, prose_block(passage->sentence.resolver, node))) {
        passage->opening = NULL;
        passage->begun = true;
    }
}

static void pour_children(Passage *passage, const Node *node) {
    Resolver *resolver = passage->sentence.resolver;
    FOR_EACH_CHILD (child, node) {
        if (!placement_follows(resolver, child) || is_left_out(resolver, child)) {
            continue;
        }
        if (!child->name) {
            pour_text(passage, child->text);
        } else if (node_is_inline(child)) {
            sentence_add(&passage->sentence, USUAL, child);
        } else if (node_is(child, "part") && passage->add_part) {
            end_paragraph(passage);
            passage->add_part(passage->context, child);
        } else {
            pour_block(passage, child);
        }
    }
    end_paragraph(passage);
}

void prose_pour(Resolver *resolver, Block *group, const Node *node,
                void (*add_part)(void *context, const Node *part), void *context) {
    Passage passage = passage_new(resolver, group, node);
    passage.add_part = add_part;
    passage.context = context;
    pour_children(&passage, node);
}

Block *prose_blocks(Resolver *resolver, const Node *node) {
    Block *group = block_group(resolver->arena);
    prose_pour(resolver, group, node, NULL, NULL);
    return group;
}

/* A paragraph, item, note or ruling: its tags and title run in to its first line. */
static Block *run_in(Resolver *resolver, Block *group, const Node *node, const char *tag,
                     Text title) {
    Passage passage = passage_new(resolver, group, node);
    inlines_append(&passage.sentence.text, resolve_tags(resolver, node));
    if (tag) {
        inlines_add_tag(&passage.sentence.text, tag);
    }
    sentence_add_title(&passage.sentence, USUAL, title, node);
    pour_children(&passage, node);
    return group->children.count > 0 ? group : NULL;
}

static Block *paragraph_block(Resolver *resolver, const Node *node) {
    return run_in(resolver, block_group(resolver->arena), node, NULL, node_value(node, "title"));
}

static Block *note_block(Resolver *resolver, const Node *node) {
    return run_in(resolver, house_aside(resolver->presenter), node, NULL,
                  node_value(node, "title"));
}

/* Puts a line of tags above a block that has no heading to carry them. */
static Block *tagged(Resolver *resolver, const Node *node, Block *block) {
    const Rich tags = prose_tags(resolver, node);
    if (!block || tags.runs.count == 0) {
        return block;
    }
    Block *group = block_group(resolver->arena);
    Block *line = block_add(group, block_paragraph(resolver->arena, tags));
    line->keep_with_next = true;
    line->space_before = resolver->theme.gap;
    block->space_before = 1;
    block_add(group, block);
    group->space_after = resolver->theme.gap;
    return group;
}

static Block *ruling_block(Resolver *resolver, const Node *node) {
    Block *aside = block_group(resolver->arena);
    aside->space_before = aside->space_after = 4;
    aside->anchor = resolver_claim_anchor(resolver, node);
    Text title = node_value(node, "title");
    if (is_set_apart(resolver, node)) {
        /* Away from its section, it must say what it is about and who knows it. */
        title = title.string ? title : node_value(node->parent, "title");
        const Node *keeper = node_secret_keeper(node);
        if (keeper && keeper != node) {
            return tagged(resolver, keeper,
                          run_in(resolver, aside, node, say(resolver, "ruling"), title));
        }
    }
    return run_in(resolver, aside, node, say(resolver, "ruling"), title);
}

static Block *list_block(Resolver *resolver, const Node *node) {
    Block *list = block_list(resolver->arena);
    const bool numbered = node_flag(node, "numbered", false);
    const double leading = resolver->theme.leading;
    FOR_EACH_NAMED (child, node, "item") {
        Block *item = placement_follows(resolver, child) ? paragraph_block(resolver, child) : NULL;
        if (item) {
            block_add_item(list, theme_marker(resolver, numbered ? list->children.count + 1 : 0),
                           item);
        }
    }
    list->space_before = list->space_after = resolver->theme.prose.size * (leading - 0.85);
    return list->children.count > 0 ? tagged(resolver, node, list) : NULL;
}

static bool has_children(const Node *node) {
    FOR_EACH_CHILD (child, node) {
        if (child->name || !text_is_blank(child->text.string)) {
            return true;
        }
    }
    return false;
}

static Block *section_block(Resolver *resolver, const Node *node) {
    const Division division =
        heading_open(resolver, prose_text(resolver, node_value(node, "title")), node);
    Passage passage = passage_new(resolver, division.group, node);
    pour_children(&passage, node);
    return heading_close(resolver, division, division.titled && !has_children(node));
}

static Block *rule_block(Resolver *resolver, const Node *node) {
    const Division division = heading_open(resolver, prose_name(resolver, node), node);
    const Node *next = node->next;
    while (next && !next->name && text_is_blank(next->text.string)) {
        next = next->next;
    }
    resolver->outline.chart_offered = next;
    block_add(division.group, view_rule(resolver, node));
    resolver->outline.chart_offered = NULL;
    rule_odds_add_beside(resolver, division.group, node);
    return heading_close(resolver, division, true);
}

static Block *table_block(Resolver *resolver, const Node *node) {
    const double gap = resolver->theme.gap;
    if (prose_tags(resolver, node).runs.count == 0) {
        return view_table(resolver, node);
    }
    resolver->theme.gap = 1; /* so that its caption sits close under the tags */
    Block *table = view_table(resolver, node);
    resolver->theme.gap = gap;
    return tagged(resolver, node, table);
}

static Block *odds_block(Resolver *resolver, const Node *node) {
    return tagged(resolver, node, view_odds(resolver, node));
}

static Block *plan_block(Resolver *resolver, const Node *node) {
    Block *group = block_group(resolver->arena);
    block_add(group, tagged(resolver, node, map_block(resolver, node)));
    group->anchor = resolver_claim_anchor(resolver, node);
    group->floats = resolver->outline.nesting > 0 || node->parent != resolver->kit->root;
    return group;
}

static Block *picture_block(Resolver *resolver, const Node *node) {
    const Image *image = resolver_picture(resolver, node);
    if (!image) {
        return NULL;
    }
    const double natural = (double)image->width * INCH / PICTURE_PIXELS_PER_INCH;
    const double width = fmax(node_length(node, "width", natural), 1);
    const Box box = {0, 0, width, width * (double)image->height / (double)image->width};
    Drawing *drawing = drawing_new(resolver->arena, box.width, box.height);
    draw_image(drawing, image, box);

    Block *figure = block_keep(resolver->arena);
    Block *picture = block_add(figure, block_drawing(resolver->arena, drawing));
    picture->align = ALIGN_CENTRE;
    picture->place = node_span(node);
    figure->space_before = figure->space_after = resolver->theme.gap;
    figure->floats = true;
    if (node_attribute(node, "caption")) {
        Style style = resolver->theme.prose;
        style.italic = true;
        style.size = fmin(style.size, FLOOR_PROSE);
        picture->keep_with_next = true;
        block_add(figure, house_note(resolver->presenter,
                                     prose_attribute(resolver, node, "caption", style)))
            ->align = ALIGN_CENTRE;
    }
    return tagged(resolver, node, figure);
}

static Block *lines_block(Resolver *resolver, const Node *node) {
    Block *table = block_table(resolver->arena);
    table->table.full_width = true;
    table->space_after = resolver->theme.gap;
    const int64_t count = node_integer(node, "count", 3);
    for (int64_t i = 0; i < count && i < PROSE_MOST_LINES; i++) {
        TableRow *row = block_table_row(table);
        row->least_height = WRITING_LINE;
        row->rule_below = (Stroke){0.4, resolver->theme.muted};
        block_table_cell(table, (Rich){.arena = resolver->arena}, ALIGN_LEFT);
    }
    return count > 0 ? table : NULL;
}

static Block *break_block(Resolver *resolver, const Node *node) {
    return text_equal_folded(node_string(node, "to", ""), "page")
               ? block_page_break(resolver->arena)
               : block_column_break(resolver->arena);
}

static Block *pointer_block(Resolver *resolver, const Node *target) {
    Sentence sentence = sentence_new(resolver);
    const Style style = resolver->theme.prose;
    inlines_add_string(&sentence.text, USUAL,
                       arena_printf(resolver->arena, "%s ", say(resolver, "see")));
    sentence_add_citation(&sentence, USUAL, target);
    inlines_add_string(&sentence.text, USUAL, ".");
    return house_paragraph(resolver->presenter,
                           present_inlines(resolver->presenter, style, sentence.text));
}

static Block *show_block(Resolver *resolver, const Node *show) {
    Outline *outline = &resolver->outline;
    const Node *target = resolver_refer(resolver, show, "ref");
    if (!target) {
        return NULL;
    }
    if (resolver->audience.game_master && node_ancestor(show, "role") &&
        (resolver_has_printed(resolver, target) || placement_wants(resolver, target))) {
        return pointer_block(resolver, target);
    }
    const Limits *limits = &resolver->kit->limits;
    if (outline->shown > MOST_SHOWN_BLOCKS ||
        !limit_allows(limits, LIMIT_NESTING, (int64_t)(outline->nesting + (size_t)outline->level),
                      "this <show>", resolver->diagnostics, node_span(show))) {
        return NULL;
    }
    outline->nesting++;
    Block *block = placement_part(target) == PART_FORCES ? order_of_battle_of(resolver, target)
                                                         : prose_block(resolver, target);
    outline->nesting--;
    if (outline->nesting == 0 && outline->shown > MOST_SHOWN_BLOCKS) {
        report_error(resolver->diagnostics, node_span(show), "this <show> prints too much");
        report_hint(resolver->diagnostics, "what it shows repeats other <show>s many times over");
    }
    return tagged(resolver, show, block);
}

Block *prose_block(Resolver *resolver, const Node *node) {
    static const struct {
        const char *element;
        Block *(*make)(Resolver *resolver, const Node *node);
    } makers[] = {{"p", paragraph_block},     {"item", paragraph_block},  {"list", list_block},
                  {"section", section_block}, {"note", note_block},       {"ruling", ruling_block},
                  {"rule", rule_block},       {"table", table_block},     {"odds", odds_block},
                  {"map", plan_block},        {"picture", picture_block}, {"lines", lines_block},
                  {"break", break_block},     {"show", show_block}};
    resolver->outline.shown += resolver->outline.nesting > 0;
    for (size_t i = 0; i < COUNT_OF(makers); i++) {
        if (node_is(node, makers[i].element) && resolver_sees(resolver, node)) {
            return makers[i].make(resolver, node);
        }
    }
    return NULL;
}

Block *prose_chart(Resolver *resolver, const Node *table, Span place) {
    Outline *outline = &resolver->outline;
    if (!resolver_may_refer(resolver, table, place) || !placement_follows(resolver, table) ||
        resolver_has_printed(resolver, table)) {
        return NULL;
    }
    if (table == outline->chart_offered && !placement_moved(resolver, table)) {
        outline->chart_taken = table;
    } else if (!placement_is_chart(resolver, table)) {
        return NULL;
    }
    return table_block(resolver, table);
}
