#include "generator/compose/views/exhibit.h"

#include <math.h>

#include "generator/resolve/rules/expression_words.h"
#include "generator/resolve/typography.h"

#define SHEET_COLUMN 242.0
#define CARD_COLUMN 156.0

Look look_of_sheet(const Theme *theme) {
    Look look = {theme->caption, theme->table_head, theme->table, theme->note, SHEET_COLUMN, 1.3};
    look.head.size = look.cell.size = fmax(FLOOR_TABLE, theme->table.size - 0.5);
    return look;
}

Look look_of_card(Style style) {
    style.family = FAMILY_SANS;
    style.bold = style.italic = false;
    style.size = fmax(FLOOR_TYPE, style.size);
    Look look = {style, style, style, style, CARD_COLUMN, 0.7, true};
    look.title.bold = look.head.bold = look.note.italic = true;
    look.note.size = FLOOR_TYPE;
    return look;
}

Rich exhibit_text(const Exhibit *exhibit, Style style, const char *marked) {
    return marked_rich(exhibit->resolver, style,
                       (Text){marked, marked_source(exhibit->question->rule->node)});
}

void exhibit_note(Exhibit *exhibit, const char *note) {
    LIST_PUSH(exhibit->resolver->arena, exhibit->notes, note);
}

void exhibit_of_numbers(Exhibit *exhibit, const char *id) {
    const Resolver *resolver = exhibit->resolver;
    const char *name = name_of_result(resolver, exhibit->question->rule);
    exhibit->subject =
        name ? SAY(resolver, "odds_named", name, say(resolver, id)) : say(resolver, id);
}

const char *exhibit_target(const Exhibit *exhibit) {
    const Resolver *resolver = exhibit->resolver;
    const Question *question = exhibit->question;
    const char *least = say_integer(resolver, question->least);
    const char *most = say_integer(resolver, question->most);
    if (question->has_least) {
        return question->has_most ? SAY(resolver, "step_range", least, most)
                                  : SAY(resolver, "step_or_more", least);
    }
    if (question->has_most) {
        return SAY(resolver, "step_or_less", most);
    }
    StringList names = {0};
    for (size_t i = 0; i < question->results.count; i++) {
        LIST_PUSH(resolver->arena, names,
                  name_of_value(resolver, question->rule, question->results.items[i]));
    }
    return say_list(resolver, names, "or");
}

static const char *own_title(const Exhibit *exhibit) {
    const Node *node = exhibit->question->node;
    return node_is(node, "odds") ? node_string(node, "title", NULL) : NULL;
}

static const char *input_range(const Resolver *resolver, const Question *question, size_t input) {
    const ValueSet *all = &question->selection.values[input];
    return SAY(resolver, "odds_input_range", name_of_variable(resolver, question->rule, input),
               name_of_value(resolver, question->rule, value_set_at(all, 0)),
               name_of_value(resolver, question->rule, value_set_at(all, all->count - 1)));
}

static StringList assumptions(const Exhibit *exhibit, const Sweep *sweep) {
    Resolver *resolver = exhibit->resolver;
    const Question *question = exhibit->question;
    StringList notes = {0};
    StringList fixed = {0};
    StringList thinned = {0};
    /* On a card, the author's title says what is assumed: "Kills by 20 rifles". */
    bool titled_card = exhibit->look.compact && own_title(exhibit);
    for (size_t i = 0; i < question->rule->inputs.count; i++) {
        const ValueList *values = &sweep->inputs[i].values;
        if (values->count == 1 && (!titled_card || sweep->inputs[i].thinned)) {
            LIST_PUSH(resolver->arena, fixed,
                      name_of_setting(resolver, question->rule, i, values->items[0]));
        } else if (values->count > 1 && sweep->inputs[i].thinned) {
            LIST_PUSH(resolver->arena, thinned, input_range(resolver, question, i));
        }
    }
    if (fixed.count > 0) {
        LIST_PUSH(resolver->arena, notes, marked_join(resolver, fixed, ", "));
    }
    if (question->given) {
        Teller teller = {resolver, question->rule};
        LIST_PUSH(resolver->arena, notes,
                  SAY(resolver, "odds_given", phrase_test(&teller, question->given)));
    }
    if (question->rule->chooses && question->view != VIEW_PLAN) {
        LIST_PUSH(resolver->arena, notes, say(resolver, "odds_best_play_assumed"));
    }
    if (question->rule->decks.count > 0 && !exhibit->look.compact) {
        LIST_PUSH(resolver->arena, notes, say(resolver, "odds_fresh_decks"));
    }
    if (thinned.count > 0) {
        LIST_PUSH(resolver->arena, notes,
                  exhibit->look.compact
                      ? say(resolver, "odds_some_values")
                      : SAY(resolver, "odds_spread", say_list(resolver, thinned, "and")));
    }
    return notes;
}

/* Whether it stands away from its rule's heading, and so must name the rule. */
static bool stands_apart(const Exhibit *exhibit) {
    const Question *question = exhibit->question;
    return question->node != question->rule->node && question->node->parent != question->rule->node;
}

static Rich title_text(const Exhibit *exhibit) {
    Resolver *resolver = exhibit->resolver;
    if (own_title(exhibit)) {
        return prose_attribute(resolver, exhibit->question->node, "title", exhibit->look.title);
    }
    if (stands_apart(exhibit)) {
        return rich_text(resolver->arena, exhibit->look.title,
                         prose_name(resolver, exhibit->question->rule->node));
    }
    return exhibit_text(exhibit, exhibit->look.title, marked_capital(resolver, exhibit->subject));
}

static const char *note_text(const Exhibit *exhibit, const Sweep *sweep) {
    const Resolver *resolver = exhibit->resolver;
    StringList notes = {0};
    if ((own_title(exhibit) || stands_apart(exhibit)) && !exhibit->look.compact) {
        LIST_PUSH(resolver->arena, notes, exhibit->subject);
    }
    if (exhibit->look.compact && exhibit->unit) {
        LIST_PUSH(resolver->arena, notes, exhibit->unit);
    }
    StringList assumed = assumptions(exhibit, sweep);
    for (size_t i = 0; i < assumed.count; i++) {
        LIST_PUSH(resolver->arena, notes, assumed.items[i]);
    }
    for (size_t i = 0; i < exhibit->notes.count && !exhibit->look.compact; i++) {
        LIST_PUSH(resolver->arena, notes, exhibit->notes.items[i]);
    }
    if (exhibit->look.compact) {
        return marked_join(resolver, notes, "; ");
    }
    if (notes.count == 0) {
        LIST_PUSH(resolver->arena, notes, say(resolver, "odds_as_written"));
    }
    for (size_t i = 0; i < notes.count; i++) {
        notes.items[i] = marked_sentence(resolver, notes.items[i]);
    }
    return marked_join(resolver, notes, " ");
}

/* A card has no room for a line of its own, and names its own figures. */
static void run_in_notes(const Exhibit *exhibit, const Sweep *sweep, Rich *text) {
    const char *notes = note_text(exhibit, sweep);
    if (*notes) {
        rich_add(text, exhibit->look.note, NO_BREAK_SPACE " ");
        rich_append(text, exhibit_text(exhibit, exhibit->look.note, notes));
    }
}

Block *exhibit_frame(const Exhibit *exhibit, const Sweep *sweep, Block *body) {
    Resolver *resolver = exhibit->resolver;
    if (!body) {
        return NULL;
    }
    Block *group = block_keep(resolver->arena);
    group->place = node_span(exhibit->question->node);
    Rich title = title_text(exhibit);
    if (exhibit->look.compact) {
        run_in_notes(exhibit, sweep, &title);
        block_add(group, block_paragraph(resolver->arena, title))->space_after = 1;
        block_add(group, body);
        return group;
    }
    group->space_before = group->space_after = resolver->theme.gap;
    block_add(group, house_caption(resolver->presenter, title))->space_before = 0;
    block_add(group, body);
    body->keep_with_next = true;
    block_add(group, house_note(resolver->presenter, exhibit_text(exhibit, exhibit->look.note,
                                                                  note_text(exhibit, sweep))));
    return group;
}

Block *exhibit_line(const Exhibit *exhibit, const Sweep *sweep, const char *line) {
    Rich text = title_text(exhibit);
    rich_add(&text, exhibit->look.cell, NO_BREAK_SPACE " ");
    rich_append(&text, exhibit_text(exhibit, exhibit->look.cell, line));
    run_in_notes(exhibit, sweep, &text);
    Block *block = block_paragraph(exhibit->resolver->arena, text);
    block->space_before = block->space_after =
        exhibit->look.compact ? 0 : exhibit->resolver->theme.gap / 2;
    return block;
}

Block *exhibit_panel_heading(const Exhibit *exhibit, const char *heading, const char *more) {
    if (!*heading && !*more) {
        return NULL;
    }
    Style style = exhibit->look.head;
    style.colour = exhibit->resolver->theme.accent;
    Rich text = exhibit_text(exhibit, style, heading);
    rich_add(&text, exhibit->look.cell, *heading && *more ? " " MIDDLE_DOT " " : NULL);
    rich_append(&text, exhibit_text(exhibit, exhibit->look.cell, more));
    Block *block = block_paragraph(exhibit->resolver->arena, text);
    block->keep_with_next = true;
    block->space_before = 2.5;
    return block;
}

Block *exhibit_table(const Exhibit *exhibit) {
    Block *table = block_table(exhibit->resolver->arena);
    table->place = node_span(exhibit->question->node);
    table->table.full_width = table->table.equal_columns = true;
    table->table.padding_x = 1.5;
    table->table.padding_y = exhibit->look.padding;
    return table;
}

TableCell *exhibit_cell(const Exhibit *exhibit, Block *table, Style style, const char *marked,
                        Align align) {
    return block_table_cell(table, exhibit_text(exhibit, style, marked), align);
}

void exhibit_shade(const Exhibit *exhibit, TableCell *cell, double share) {
    const Theme *theme = &exhibit->resolver->theme;
    if (share >= 0.01) {
        theme_shade(theme, cell, theme->accent, 0.02 + 0.27 * share);
    }
}
