#include "generator/compose/prose.h"

#include <math.h>
#include <string.h>

#include "generator/compose/heading.h"
#include "generator/compose/maps/map.h"
#include "generator/compose/placement.h"
#include "generator/compose/sentence.h"
#include "generator/compose/sheets/order_of_battle.h"
#include "generator/compose/sheets/rule_odds.h"
#include "generator/compose/views/views.h"
#include "generator/layout/drawing.h"
#include "generator/layout/image.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"

#define WRITING_LINE (7.5 * MM)
#define LONGEST_LEAD_IN 120 /* in bytes */
#define PICTURE_PIXELS_PER_INCH 150.0

/* A few <show>s that show each other twice over would otherwise print without end. */
enum {
    MOST_SHOWN_BLOCKS = 200000
};

bool prose_any(const Composer *composer, const Node *node) {
    FOR_EACH_VISIBLE (child, composer, node) {
        if (child->name
                ? node_is_inline(child) ||
                      text_lists("section p list ruling note picture show lines", child->name)
                : !text_is_blank(child->text.string)) {
            return true;
        }
    }
    return false;
}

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

static Passage passage_new(Composer *composer, Block *group, const Node *node) {
    return (Passage){group, sentence_new(composer), node_span(node)};
}

static void end_paragraph(Passage *passage) {
    Composer *composer = passage->sentence.composer;
    if (!passage->sentence.has_words) {
        return;
    }
    Block *paragraph = block_add(passage->group, theme_paragraph(composer, passage->sentence.text));
    paragraph->place = passage->place;
    passage->sentence = sentence_new(composer);
    passage->opening =
        !passage->begun &&
                strlen(rich_plain(composer->arena, paragraph->paragraph.text)) <= LONGEST_LEAD_IN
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
    Composer *composer = passage->sentence.composer;
    for (const char *end = find_blank_line(text.string); end; end = find_blank_line(text.string)) {
        const size_t length = (size_t)(end - text.string) + strspn(end, " \t\r\n");
        sentence_add_text(&passage->sentence, composer->theme.prose,
                          text_cut(composer->arena, &text, 0, length));
        end_paragraph(passage);
    }
    sentence_add_text(&passage->sentence, composer->theme.prose, text);
}

static bool is_set_apart(const Composer *composer, const Node *ruling) {
    return composer->outline.rulings_apart && composer->outline.nesting == 0 &&
           (placement_part(ruling) & PARTS_OF_PROSE);
}

static bool is_left_out(Composer *composer, const Node *child) {
    if (node_is(child, "ruling")) {
        return is_set_apart(composer, child);
    }
    if (child == composer->outline.chart_taken) {
        composer->outline.chart_taken = NULL;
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
    if (block_add(passage->group, prose_block(passage->sentence.composer, node))) {
        passage->opening = NULL;
        passage->begun = true;
    }
}

static void pour_children(Passage *passage, const Node *node) {
    Composer *composer = passage->sentence.composer;
    FOR_EACH_CHILD (child, node) {
        if (!placement_follows(composer, child) || is_left_out(composer, child)) {
            continue;
        }
        if (!child->name) {
            pour_text(passage, child->text);
        } else if (node_is_inline(child)) {
            sentence_add(&passage->sentence, composer->theme.prose, child);
        } else if (node_is(child, "part") && passage->add_part) {
            end_paragraph(passage);
            passage->add_part(passage->context, child);
        } else {
            pour_block(passage, child);
        }
    }
    end_paragraph(passage);
}

void prose_pour(Composer *composer, Block *group, const Node *node,
                void (*add_part)(void *context, const Node *part), void *context) {
    Passage passage = passage_new(composer, group, node);
    passage.add_part = add_part;
    passage.context = context;
    pour_children(&passage, node);
}

Block *prose_blocks(Composer *composer, const Node *node) {
    Block *group = block_group(composer->arena);
    prose_pour(composer, group, node, NULL, NULL);
    return group;
}

/* A paragraph, item, note or ruling: its tags and title run in to its first line. */
static Block *run_in(Composer *composer, Block *group, const Node *node, const char *tag,
                     Text title) {
    Passage passage = passage_new(composer, group, node);
    rich_append(&passage.sentence.text, prose_tags(composer, node));
    if (tag) {
        rich_append(&passage.sentence.text, theme_tag(composer, tag));
    }
    sentence_add_title(&passage.sentence, composer->theme.prose, title, node);
    pour_children(&passage, node);
    return group->children.count > 0 ? group : NULL;
}

static Block *paragraph_block(Composer *composer, const Node *node) {
    return run_in(composer, block_group(composer->arena), node, NULL, node_value(node, "title"));
}

static Block *note_block(Composer *composer, const Node *node) {
    return run_in(composer, theme_aside(composer), node, NULL, node_value(node, "title"));
}

/* Puts a line of tags above a block that has no heading to carry them. */
static Block *tagged(Composer *composer, const Node *node, Block *block) {
    const Rich tags = prose_tags(composer, node);
    if (!block || tags.runs.count == 0) {
        return block;
    }
    Block *group = block_group(composer->arena);
    Block *line = block_add(group, block_paragraph(composer->arena, tags));
    line->keep_with_next = true;
    line->space_before = composer->theme.gap;
    block->space_before = 1;
    block_add(group, block);
    group->space_after = composer->theme.gap;
    return group;
}

static Block *ruling_block(Composer *composer, const Node *node) {
    Block *aside = block_group(composer->arena);
    aside->space_before = aside->space_after = 4;
    aside->anchor = composer_claim_anchor(composer, node);
    Text title = node_value(node, "title");
    if (is_set_apart(composer, node)) {
        /* Away from its section, it must say what it is about and who knows it. */
        title = title.string ? title : node_value(node->parent, "title");
        const Node *keeper = node_secret_keeper(node);
        if (keeper && keeper != node) {
            return tagged(composer, keeper,
                          run_in(composer, aside, node, say(composer, "ruling"), title));
        }
    }
    return run_in(composer, aside, node, say(composer, "ruling"), title);
}

static Block *list_block(Composer *composer, const Node *node) {
    Block *list = block_list(composer->arena);
    const bool numbered = node_flag(node, "numbered", false);
    const double leading = composer->theme.leading;
    FOR_EACH_NAMED (child, node, "item") {
        Block *item = placement_follows(composer, child) ? paragraph_block(composer, child) : NULL;
        if (item) {
            block_add_item(list, theme_marker(composer, numbered ? list->children.count + 1 : 0),
                           item);
        }
    }
    list->space_before = list->space_after = composer->theme.prose.size * (leading - 0.85);
    return list->children.count > 0 ? tagged(composer, node, list) : NULL;
}

static bool has_children(const Node *node) {
    FOR_EACH_CHILD (child, node) {
        if (child->name || !text_is_blank(child->text.string)) {
            return true;
        }
    }
    return false;
}

static Block *section_block(Composer *composer, const Node *node) {
    const Division division =
        heading_open(composer, prose_text(composer, node_value(node, "title")), node);
    Passage passage = passage_new(composer, division.group, node);
    pour_children(&passage, node);
    return heading_close(composer, division, division.titled && !has_children(node));
}

static Block *rule_block(Composer *composer, const Node *node) {
    const Division division = heading_open(composer, prose_name(composer, node), node);
    const Node *next = node->next;
    while (next && !next->name && text_is_blank(next->text.string)) {
        next = next->next;
    }
    composer->outline.chart_offered = next;
    block_add(division.group, view_rule(composer, node));
    composer->outline.chart_offered = NULL;
    rule_odds_add_beside(composer, division.group, node);
    return heading_close(composer, division, true);
}

static Block *table_block(Composer *composer, const Node *node) {
    const double gap = composer->theme.gap;
    if (prose_tags(composer, node).runs.count == 0) {
        return view_table(composer, node);
    }
    composer->theme.gap = 1; /* so that its caption sits close under the tags */
    Block *table = view_table(composer, node);
    composer->theme.gap = gap;
    return tagged(composer, node, table);
}

static Block *odds_block(Composer *composer, const Node *node) {
    return tagged(composer, node, view_odds(composer, node));
}

static Block *plan_block(Composer *composer, const Node *node) {
    Block *group = block_group(composer->arena);
    block_add(group, tagged(composer, node, map_block(composer, node)));
    group->anchor = composer_claim_anchor(composer, node);
    group->floats = composer->outline.nesting > 0 || node->parent != composer->kit->root;
    return group;
}

static Block *picture_block(Composer *composer, const Node *node) {
    const Image *image = composer_picture(composer, node);
    if (!image) {
        return NULL;
    }
    const double natural = (double)image->width * INCH / PICTURE_PIXELS_PER_INCH;
    const double width = fmax(node_length(node, "width", natural), 1);
    const Box box = {0, 0, width, width * (double)image->height / (double)image->width};
    Drawing *drawing = drawing_new(composer->arena, box.width, box.height);
    draw_image(drawing, image, box);

    Block *figure = block_keep(composer->arena);
    Block *picture = block_add(figure, block_drawing(composer->arena, drawing));
    picture->align = ALIGN_CENTRE;
    picture->place = node_span(node);
    figure->space_before = figure->space_after = composer->theme.gap;
    figure->floats = true;
    if (node_attribute(node, "caption")) {
        Style style = composer->theme.prose;
        style.italic = true;
        style.size = fmin(style.size, FLOOR_PROSE);
        picture->keep_with_next = true;
        block_add(figure, theme_note(composer, prose_attribute(composer, node, "caption", style)))
            ->align = ALIGN_CENTRE;
    }
    return tagged(composer, node, figure);
}

static Block *lines_block(Composer *composer, const Node *node) {
    Block *table = block_table(composer->arena);
    table->table.full_width = true;
    table->space_after = composer->theme.gap;
    const int64_t count = node_integer(node, "count", 3);
    for (int64_t i = 0; i < count && i < PROSE_MOST_LINES; i++) {
        TableRow *row = block_table_row(table);
        row->least_height = WRITING_LINE;
        row->rule_below = (Stroke){0.4, composer->theme.muted};
        block_table_cell(table, (Rich){.arena = composer->arena}, ALIGN_LEFT);
    }
    return count > 0 ? table : NULL;
}

static Block *break_block(Composer *composer, const Node *node) {
    return text_equal_folded(node_string(node, "to", ""), "page")
               ? block_page_break(composer->arena)
               : block_column_break(composer->arena);
}

static Block *pointer_block(Composer *composer, const Node *target) {
    Sentence sentence = sentence_new(composer);
    const Style style = composer->theme.prose;
    rich_add(&sentence.text, style, arena_printf(composer->arena, "%s ", say(composer, "see")));
    sentence_add_citation(&sentence, style, target);
    rich_add(&sentence.text, style, ".");
    return theme_paragraph(composer, sentence.text);
}

static Block *show_block(Composer *composer, const Node *show) {
    Outline *outline = &composer->outline;
    const Node *target = composer_refer(composer, show, "ref");
    if (!target) {
        return NULL;
    }
    if (composer->audience.game_master && node_ancestor(show, "role") &&
        (composer_has_printed(composer, target) || placement_wants(composer, target))) {
        return pointer_block(composer, target);
    }
    const Limits *limits = &composer->kit->limits;
    if (outline->shown > MOST_SHOWN_BLOCKS ||
        !limit_allows(limits, LIMIT_NESTING, (int64_t)(outline->nesting + (size_t)outline->level),
                      "this <show>", composer->diagnostics, node_span(show))) {
        return NULL;
    }
    outline->nesting++;
    Block *block = placement_part(target) == PART_FORCES ? order_of_battle_of(composer, target)
                                                         : prose_block(composer, target);
    outline->nesting--;
    if (outline->nesting == 0 && outline->shown > MOST_SHOWN_BLOCKS) {
        report_error(composer->diagnostics, node_span(show), "this <show> prints too much");
        report_hint(composer->diagnostics, "what it shows repeats other <show>s many times over");
    }
    return tagged(composer, show, block);
}

Block *prose_block(Composer *composer, const Node *node) {
    static const struct {
        const char *element;
        Block *(*make)(Composer *composer, const Node *node);
    } makers[] = {{"p", paragraph_block},     {"item", paragraph_block},  {"list", list_block},
                  {"section", section_block}, {"note", note_block},       {"ruling", ruling_block},
                  {"rule", rule_block},       {"table", table_block},     {"odds", odds_block},
                  {"map", plan_block},        {"picture", picture_block}, {"lines", lines_block},
                  {"break", break_block},     {"show", show_block}};
    composer->outline.shown += composer->outline.nesting > 0;
    for (size_t i = 0; i < COUNT_OF(makers); i++) {
        if (node_is(node, makers[i].element) && composer_sees(composer, node)) {
            return makers[i].make(composer, node);
        }
    }
    return NULL;
}

Block *prose_chart(Composer *composer, const Node *table, Span place) {
    Outline *outline = &composer->outline;
    if (!composer_may_refer(composer, table, place) || !placement_follows(composer, table) ||
        composer_has_printed(composer, table)) {
        return NULL;
    }
    if (table == outline->chart_offered && !placement_moved(composer, table)) {
        outline->chart_taken = table;
    } else if (!placement_is_chart(composer, table)) {
        return NULL;
    }
    return table_block(composer, table);
}
