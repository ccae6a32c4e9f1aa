#include "generator/resolve/reader.h"

#include <string.h>

#include "generator/resolve/rules/lookups.h"
#include "rules/base/text.h"
#include "rules/check/check.h"

/* No author can write this attribute, since the schema lacks it. */
#define ALL_SECRET "all secret"

bool node_holds_only_secrets(const Node *node) {
    return node_attribute(node, ALL_SECRET) != NULL;
}

bool node_is_empty(const Node *node) {
    FOR_EACH_CHILD (child, node) {
        if (child->name || !text_is_blank(child->text.string)) {
            return false;
        }
    }
    return true;
}

static Node *copy_tree(Arena *arena, const Node *node) {
    Node *copy = arena_copy(arena, node, sizeof *node);
    copy->parent = copy->first = copy->last = copy->next = NULL;
    FOR_EACH_CHILD (child, node) {
        node_append(copy, copy_tree(arena, child));
    }
    return copy;
}

static bool reader_sees(const void *audience, const Node *node) {
    return audience_sees(*(const Audience *)audience, node);
}

/* With all its secrets; but a reader who may not see a house rule keeps what it replaces. */
static Node *source_for(Arena *arena, const Kit *whole, Audience audience) {
    Node *root = whole->has_secret_replacements
                     ? whole->read_for(whole->source, arena, reader_sees, &audience)
                     : NULL;
    return root ? root : copy_tree(arena, whole->root);
}

/* The text on both sides of a secret becomes one. A secret alone on its line goes with its line. */
static void join_text(Arena *arena, Text *before, Text after) {
    const char *line = strrchr(before->string, '\n');
    const char *rest = after.string + strspn(after.string, " \t");
    const bool alone = line && text_is_blank(line) && *rest == '\n';
    const size_t kept = alone ? (size_t)(line - before->string) : strlen(before->string);
    before->string =
        arena_printf(arena, "%.*s%s", (int)kept, before->string, alone ? rest : after.string);
    if (after.span.source == before->span.source && after.span.offset > before->span.offset) {
        before->span.length = after.span.offset + after.span.length - before->span.offset;
    }
}

/* What is taken out still knows its parent, and so who may see it. */
static void take_out_secrets(Arena *arena, Node *parent, Audience audience) {
    Node *child = parent->first;
    bool lost = false;
    parent->first = parent->last = NULL;
    for (Node *next = NULL; child; child = next) {
        next = child->next;
        if (!audience_admitted(audience, child)) {
            lost = true;
        } else if (lost && !child->name && parent->last && !parent->last->name) {
            join_text(arena, &parent->last->text, child->text);
        } else {
            node_append(parent, child);
            take_out_secrets(arena, child, audience);
        }
    }
    if (lost && (node_is(parent, "section") || node_is(parent, "brigade")) &&
        node_is_empty(parent)) {
        node_set(arena, parent, ALL_SECRET, PLAIN("yes"));
    }
}

/* Takes out each rule and table that none of those which the reader sees rests on. */
static void take_out_unneeded(Node *parent, Audience audience, const Hash *needed) {
    Node *child = parent->first;
    parent->first = parent->last = NULL;
    for (Node *next = NULL; child; child = next) {
        next = child->next;
        if (!(node_is(child, "rule") || node_is(child, "table")) ||
            audience_sees(audience, child) || hash_get(needed, &child, sizeof child)) {
            node_append(parent, child);
            take_out_unneeded(child, audience, needed);
        }
    }
}

/* With only the secrets that the reader's rules need, since how a secret rule reads a chart bears
 * on how that prints; or with all, should those not be enough. */
static const Scenario *check_with_secrets(Arena *arena, const Kit *whole, Audience audience,
                                          Node **root) {
    Diagnostics unheard = {.arena = arena};
    *root = source_for(arena, whole, audience);
    const Scenario *all = check_copy(arena, *root, &whole->limits, &unheard);
    const Hash needed = secrets_needed(arena, all, audience);
    take_out_unneeded(*root, audience, &needed);
    all = check_copy(arena, *root, &whole->limits, &unheard);
    if (unheard.errors > 0) {
        *root = source_for(arena, whole, audience);
        all = check_copy(arena, *root, &whole->limits, &unheard);
    }
    return all;
}

static const Scenario *strike_off_secrets(Arena *arena, const Scenario *all, Audience audience) {
    Scenario *known = ARENA_NEW(arena, Scenario);
    *known = (Scenario){all->root,
                        all->limits,
                        all->words,
                        .by_id = all->by_id,
                        .amended = all->amended,
                        .by_node = all->by_node};
    FOR_EACH_BELOW (node, all->root) {
        const Definition *definition = node->name ? scenario_find_node(all, node) : NULL;
        if (!definition || !audience_sees(audience, node)) {
            continue;
        }
        if (definition->rule) {
            LIST_PUSH(arena, known->rules, definition->rule);
        } else if (definition->table) {
            LIST_PUSH(arena, known->tables, definition->table);
        } else if (definition->deck) {
            LIST_PUSH(arena, known->decks, definition->deck);
        }
    }
    return known;
}

const Kit *reader_kit(Arena *arena, const Kit *whole, Audience *audience) {
    if (!whole->has_secrets || audience->game_master) {
        return whole;
    }
    if (!audience->role && whole->public) {
        return whole->public;
    }
    /* The faults of the whole have been reported, and any others come only of what is missing. */
    Diagnostics unheard = {.arena = arena};
    Node *root = source_for(arena, whole, *audience);
    take_out_secrets(arena, root, *audience);
    const Scenario *scenario = check_copy(arena, root, &whole->limits, &unheard);
    if (unheard.errors > 0) {
        scenario = strike_off_secrets(arena, check_with_secrets(arena, whole, *audience, &root),
                                      *audience);
        take_out_secrets(arena, root, *audience);
    }
    const Kit *kit = kit_new(
        arena,
        (Kit){root, scenario, forces_read(arena, root, &whole->limits, &unheard), whole->limits,
              whole->host, whole->name, whole->options, .has_secrets = true, .whole = whole,
              .costly_odds = whole->has_secret_replacements ? NULL : whole->costly_odds},
        &unheard);
    audience->role = audience->role ? kit_role(kit, audience->role->id) : NULL;
    return kit;
}
