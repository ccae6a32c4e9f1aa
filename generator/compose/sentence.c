#include "generator/compose/sentence.h"

#include <math.h>
#include <string.h>

#include "generator/compose/placement.h"
#include "generator/compose/views/views.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"

#define STANDARD_BLANK (18 * MM)

const char *prose_string(const Composer *composer, const char *typed) {
    if (!typed) {
        return "";
    }
    if (composer->kit->words.language != LANGUAGE_FRENCH && !strpbrk(typed, "\"'-\t\n") &&
        !strstr(typed, "..") && !strstr(typed, " x ")) {
        return typed;
    }
    Typist typist = {.language = composer->kit->words.language};
    return typist_set(&typist, composer->arena, typed);
}

Text prose_text(const Composer *composer, Text typed) {
    return (Text){prose_string(composer, typed.string), typed.span};
}

Rich prose_attribute(Composer *composer, const Node *node, const char *name, Style style) {
    return rich_text(composer->arena, style, prose_text(composer, node_value(node, name)));
}

Text prose_name(const Composer *composer, const Node *node) {
    const char *attribute = node_attribute(node, "title") ? "title" : "name";
    if (node_attribute(node, attribute)) {
        return prose_text(composer, node_value(node, attribute));
    }
    char *words = text_capitalise(composer->arena, node_string(node, "id", ""));
    for (char *bar = strchr(words, '_'); bar; bar = strchr(bar, '_')) {
        *bar = ' ';
    }
    return (Text){words, node_value(node, "id").span};
}

static const char *knowers(Composer *composer, const Node *node) {
    const Roles roles = audience_roles(composer->arena, composer->kit, node);
    StringList names = {0};
    for (size_t i = 0; i < roles.count; i++) {
        LIST_PUSH(composer->arena, names, prose_string(composer, roles.items[i]->name));
    }
    return roles.count > 0 ? SAY(composer, "secret_to", say_list(composer, names, "and"))
                           : say(composer, "for_game_master");
}

Rich prose_tags(Composer *composer, const Node *node) {
    Rich tags = {.arena = composer->arena};
    if (composer->audience.game_master && node_starts_secret(node)) {
        rich_append(&tags, theme_tag(composer, knowers(composer, node)));
    }
    if (node->replaces) {
        const char *source = node_string(node->replaces->used_from, "title", NULL);
        rich_append(&tags, theme_tag(composer, source ? SAY(composer, "changed_from",
                                                            prose_string(composer, source))
                                                      : say(composer, "changed")));
    }
    return tags;
}

Sentence sentence_new(Composer *composer) {
    return (Sentence){.composer = composer,
                      .text = {.arena = composer->arena},
                      .typist = {.language = composer->kit->words.language}};
}

bool node_is_inline(const Node *node) {
    return !node->name || text_lists("b i br ref blank chance mean best dice field", node->name);
}

/* Adds words that are typeset already. */
static void add_words(Sentence *sentence, Style style, Text words) {
    if (sentence->link) {
        rich_add_link(&sentence->text, style, words, sentence->link);
    } else {
        rich_add_text(&sentence->text, style, words);
    }
    sentence->has_words = sentence->has_words || !text_is_blank(words.string);
}

void sentence_add_text(Sentence *sentence, Style style, Text typed) {
    const char *set = typist_set(&sentence->typist, sentence->composer->arena, typed.string);
    add_words(sentence, style, (Text){set, typed.span});
}

/* What follows a drawing or a figure is spaced and quoted as after any word. */
static void end_word(Sentence *sentence, uint32_t like) {
    sentence->typist.previous = like;
    sentence->has_words = true;
}

static bool starts_in_lower_case(Arena *arena, const Node *node) {
    if (!node->first || node->first->name) {
        return false;
    }
    const char *start = node->first->text.string + strspn(node->first->text.string, " \t\n");
    const char *end = start;
    text_next(&end);
    const char *letter = arena_copy(arena, start, (size_t)(end - start));
    const bool dice = *start == 'd' && text_is_digit(*end);
    return !dice && !text_equal(letter, text_capitalise(arena, letter));
}

void sentence_add_title(Sentence *sentence, Style style, Text title, const Node *node) {
    if (!title.string || text_is_blank(title.string)) {
        return;
    }
    const char *words = text_squeeze(sentence->composer->arena, title.string);
    style.bold = true;
    sentence_add_text(sentence, style, (Text){words, title.span});
    const bool stopped = (*words && strchr(".:!?", words[strlen(words) - 1])) ||
                         starts_in_lower_case(sentence->composer->arena, node);
    sentence_add_text(sentence, style, PLAIN(stopped ? " " : ". "));
}

static void add_children(Sentence *sentence, Style style, const Node *node) {
    FOR_EACH_VISIBLE (child, sentence->composer, node) {
        sentence_add(sentence, style, child);
    }
}

static void add_page_of(Sentence *sentence, Style style, const Node *target) {
    Composer *composer = sentence->composer;
    if (!composer->outline.book || hash_get(&composer->outline.absent, &target, sizeof target)) {
        return;
    }
    LIST_PUSH(composer->arena, composer->outline.cited, target);
    rich_add(&sentence->text, style,
             arena_printf(composer->arena, " (%s" NO_BREAK_SPACE, say(composer, "page_short")));
    rich_add_page_number(&sentence->text, style, composer_anchor(composer, target));
    rich_add(&sentence->text, style, ")");
    end_word(sentence, ')');
}

void sentence_add_citation(Sentence *sentence, Style style, const Node *target) {
    Style named = style;
    named.italic = !style.italic;
    rich_add_link(&sentence->text, named, prose_name(sentence->composer, target),
                  composer_anchor(sentence->composer, target));
    end_word(sentence, 'a');
    add_page_of(sentence, style, target);
}

static void add_reference(Sentence *sentence, Style style, const Node *ref) {
    const Node *target = composer_refer(sentence->composer, ref, "to");
    if (!target) {
        add_children(sentence, style, ref);
        return;
    }
    if (!prose_any(sentence->composer, ref)) {
        sentence_add_citation(sentence, style, target);
        return;
    }
    const char *outer = sentence->link;
    sentence->link = composer_anchor(sentence->composer, target);
    add_children(sentence, style, ref);
    sentence->link = outer;
    add_page_of(sentence, style, target);
}

void sentence_add(Sentence *sentence, Style style, const Node *node) {
    Composer *composer = sentence->composer;
    if (!node->name) {
        sentence_add_text(sentence, style, node->text);
    } else if (node_is(node, "b") || node_is(node, "i")) {
        style.bold = style.bold || node_is(node, "b");
        style.italic = style.italic != node_is(node, "i");
        rich_append(&sentence->text, prose_tags(composer, node));
        add_children(sentence, style, node);
    } else if (node_is(node, "br")) {
        rich_add_break(&sentence->text, style);
        sentence->typist.previous = 0;
    } else if (node_is(node, "ref")) {
        add_reference(sentence, style, node);
    } else if (node_is(node, "blank")) {
        rich_add_blank(&sentence->text, style,
                       fmin(fmax(node_length(node, "width", STANDARD_BLANK), 1), 200 * MM));
        end_word(sentence, '0');
    } else if (view_inline(composer, &sentence->text, style, node)) {
        end_word(sentence, '0');
    }
}

static bool is_paragraph(const Node *node) {
    return node->name && text_lists("p item note ruling", node->name);
}

static void start_line(Sentence *sentence, Style style) {
    if (sentence->has_words) {
        rich_add_break(&sentence->text, style);
    }
    sentence->has_words = false;
    sentence->typist = (Typist){.language = sentence->typist.language};
}

static void add_lines(Sentence *sentence, Style style, const Node *node) {
    Composer *composer = sentence->composer;
    const bool numbered = node_flag(node, "numbered", false);
    size_t items = 0;
    bool after_block = false;
    if (is_paragraph(node)) {
        sentence_add_title(sentence, style, node_value(node, "title"), node);
    }
    FOR_EACH_CHILD (child, node) {
        if (!placement_follows(composer, child)) {
            continue;
        }
        if (is_paragraph(child) || node_is(child, "list")) {
            start_line(sentence, style);
            if (node_is(child, "item")) {
                rich_add(&sentence->text, style,
                         numbered ? arena_printf(composer->arena, "%zu. ", ++items) : "• ");
            }
            rich_append(&sentence->text, prose_tags(composer, child));
            add_lines(sentence, style, child);
            after_block = true;
        } else if (node_is_inline(child) &&
                   (!after_block || child->name || !text_is_blank(child->text.string))) {
            if (after_block) {
                start_line(sentence, style);
            }
            after_block = false;
            sentence_add(sentence, style, child);
        }
    }
}

Rich prose_rich(Composer *composer, const Node *node, Style style) {
    Sentence sentence = sentence_new(composer);
    add_lines(&sentence, style, node);
    return sentence.text;
}
