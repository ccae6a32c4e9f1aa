/* A side whose source is a roster. Nothing in one has an id, so any number of them can meet. */
#include <string.h>

#include "generator/read/roster.h"
#include "rules/base/text.h"

static bool is_named_as_csv(Arena *arena, const char *path) {
    const char *const dot = strrchr(path_leaf(path), '.');
    return dot && text_lists(".csv .tsv .txt", text_fold(arena, dot));
}

static void warn_of_option(Diagnostics *diagnostics, const Node *side, const char *name) {
    if (node_attribute(side, name)) {
        report_warning(diagnostics, node_value(side, name).span,
                       "'%s' is for a spreadsheet, and this source is a roster", name);
    }
}

static void take_forces(Arena *arena, Node *side, Node *army) {
    if (!node_attribute(side, "name") && !node_attribute(side, "id") &&
        node_attribute(army, "name")) {
        node_set(arena, side, "name", node_value(army, "name"));
    }
    for (Node *member = army->first, *next = NULL; member; member = next) {
        next = member->next;
        node_append(side, member);
    }
}

/* They are as secret as their side. */
static void take_special_rules(Arena *arena, const Node *side, Node *section) {
    const Text title = node_value(section, "title");
    const char *const owner =
        node_string(side, "name", text_capitalise(arena, node_string(side, "id", "")));
    if (*owner) {
        node_set(arena, section, "title",
                 (Text){arena_printf(arena, "%s: %s", title.string, owner), title.span});
    }
    if (node_attribute(side, "for")) {
        node_set(arena, section, "for", node_value(side, "for"));
    }
    node_append(side->parent, section);
}

/* The author's size wins, and a secret side must not change the cards of others. */
static void take_card_size(Arena *arena, const Node *side, const Node *asked) {
    Node *cards = side->parent->first;
    while (cards && !node_is(cards, "cards")) {
        cards = cards->next;
    }
    if (!node_attribute(side, "for") && !node_attribute(cards, "size")) {
        node_set(arena, cards ? cards : node_add(arena, side->parent, "cards", node_span(asked)),
                 "size", node_value(asked, "size"));
    }
}

bool roster_fill_side(Files *files, const char *path, Bytes contents, Node *side) {
    Arena *arena = files->arena;
    Node *found = node_add(arena, NULL, "scenario", span_of_file(arena, path));
    if (!roster_file_read(files, path, contents, is_named_as_csv(arena, path), found)) {
        return false;
    }
    warn_of_option(files->diagnostics, side, "sheet");
    warn_of_option(files->diagnostics, side, "encoding");
    for (Node *part = found->first, *next = NULL; part; part = next) {
        next = part->next;
        if (node_is(part, "side")) {
            take_forces(arena, side, part);
        } else if (node_is(part, "section")) {
            take_special_rules(arena, side, part);
        } else {
            take_card_size(arena, side, part);
        }
    }
    return true;
}
