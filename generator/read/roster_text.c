/* A roster's words, made fit to print. */
#include <inttypes.h>
#include <string.h>

#include "generator/read/encoding.h"
#include "generator/read/roster_parts.h"
#include "rules/base/text.h"

enum {
    CROSS_HAIRS = 0x2316, /* marks a ranged weapon; our fonts have only the next */
    RINGED_CROSS = 0x2295,
    EMOJI_SELECTOR = 0xFE0F,
    JOINER = 0x200D,    /* of emoji, but also of letters in some scripts */
    LONGEST_NAME = 1000 /* bytes: a name may be repeated for each thing that it holds */
};

/* Emoji are coloured pictures, which no font for print has. */
static bool is_pictograph(uint32_t character) {
    return character >= 0x1F000 && character <= 0x1FAFF;
}

const char *roster_clean(Roster *roster, const char *text) {
    Buffer clean = {.arena = roster->arena};
    bool is_in_emoji = false;
    while (*text) {
        if (text_starts_with(text, "**") || text_starts_with(text, "^^")) {
            text += 2;
            continue;
        }
        const uint32_t character = text_next(&text);
        roster->has_pictographs = roster->has_pictographs || is_pictograph(character);
        is_in_emoji = is_pictograph(character) ||
                      (is_in_emoji && (character == JOINER || character == EMOJI_SELECTOR));
        if (!is_in_emoji && character != EMOJI_SELECTOR) {
            buffer_add_code_point(&clean, character == CROSS_HAIRS ? RINGED_CROSS : character);
        }
    }
    return encoding_one_line(roster->arena, buffer_text(&clean));
}

static const char *name_in(Roster *roster, const Node *node, const char *attribute) {
    const char *const name = roster_clean(roster, node_string(node, attribute, ""));
    size_t length = strlen(name);
    if (length <= LONGEST_NAME) {
        return name;
    }
    for (length = LONGEST_NAME; text_is_continuation(name[length]);) {
        length--;
    }
    report_warning(&roster->warnings, roster->span, "the name of a %s is cut to %d bytes",
                   node->name, LONGEST_NAME);
    return arena_copy(roster->arena, name, length);
}

const char *roster_name(Roster *roster, const Node *node) {
    const char *const custom = name_in(roster, node, "customName");
    return *custom ? custom : name_in(roster, node, "name");
}

const char *roster_full_name(Roster *roster, const Node *node) {
    const char *const name = roster_name(roster, node);
    const char *const listed = name_in(roster, node, "name");
    return roster_repeats(listed, name) ? name
                                        : arena_printf(roster->arena, "%s (%s)", name, listed);
}

bool roster_repeats(const char *name, const char *shown) {
    return strstr(shown, name) != NULL;
}

const char *roster_counted(Roster *roster, int64_t count, const char *name) {
    return count == 1 || !*name ? name
                                : arena_printf(roster->arena, "%" PRId64 "× %s", count, name);
}

const char *roster_child_text(Roster *roster, const Node *node, const char *name) {
    const Node *child = node_child(node, name);
    return child ? node_content(roster->arena, child).string : node_string(node, name, "");
}

void roster_set(Roster *roster, Node *node, const char *name, const char *value) {
    if (*value) {
        node_set(roster->arena, node, name, (Text){value, roster->span});
    }
}

void roster_add_prose(Roster *roster, Node *parent, const char *element, const char *title,
                      const char *text) {
    text = roster_clean(roster, text);
    if (*text) {
        Node *prose = node_add(roster->arena, parent, element, roster->span);
        roster_set(roster, prose, "title", title);
        node_add_text(roster->arena, prose, (Text){text, roster->span});
    }
}

bool roster_leaves_out(Roster *roster, const Node *node) {
    const bool is_hidden = node_flag(node, "hidden", false);
    if (is_hidden) {
        report_warning(&roster->warnings, roster->span,
                       "the %s '%s' is hidden in this roster, and is left out", node->name,
                       roster_name(roster, node));
    }
    return is_hidden;
}

/* Such as a leader's tie to the unit that it has joined. */
static void add_ties(Roster *roster, const Node *owner, Node *parent) {
    FOR_EACH_NAMED (tie, node_child(owner, "associations"), "association") {
        const char *const other = hash_get_string(&roster->names, node_string(tie, "to", ""));
        roster_add_prose(roster, parent, "note", roster_name(roster, tie), other ? other : "");
    }
}

void roster_add_remarks(Roster *roster, const Node *owner, const char *title, Node *parent) {
    roster_add_prose(roster, parent, "note", title,
                     roster_child_text(roster, owner, "customNotes"));
    add_ties(roster, owner, parent);
    FOR_EACH_NAMED (category, node_child(owner, "categories"), "category") {
        roster_add_remarks(roster, category, roster_name(roster, category), parent);
    }
    if (node_is(owner, "selection")) {
        FOR_EACH_SELECTION (inner, owner) {
            roster_add_remarks(roster, inner, roster_name(roster, inner), parent);
        }
    }
}

void roster_add_to_glossary(Roster *roster, const char *title, const char *text) {
    void **slot =
        hash_slot_string(&roster->in_glossary,
                         arena_printf(roster->arena, "%s\n%s", title, roster_clean(roster, text)));
    if (*slot) {
        return;
    }
    *slot = roster;
    const Node *before = roster->glossary->last;
    while (*text) {
        const size_t length = strcspn(text, "\n");
        roster_add_prose(roster, roster->glossary, "p",
                         roster->glossary->last == before ? title : "",
                         arena_copy(roster->arena, text, length));
        text += length + strspn(text + length, "\n");
    }
}

void roster_list(Buffer *list, const char *item) {
    if (*item) {
        buffer_printf(list, "%s%s", list->length > 0 ? ", " : "", item);
    }
}
