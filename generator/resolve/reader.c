#include "generator/resolve/reader.h"

#include <string.h>

#include "generator/resolve/rules/mentions.h"
#include "rules/base/text.h"
#include "rules/check/check.h"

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

typedef LIST(Node *) Secrets;

/* The outermost of those things in `node` that a rule can name. */
static void list_definitions(Arena *arena, Node *node, Secrets *secrets) {
    if (node_attribute(node, "id") &&
        text_lists("rule table die deck value modifiers", node->name)) {
        LIST_PUSH(arena, *secrets, node);
        return;
    }
    for (Node *child = node->first; child; child = child->next) {
        list_definitions(arena, child, secrets);
    }
}

/* A formation that is left with nothing, or only with others that are. */
static bool is_withheld(const Node *node, bool lost) {
    if (!node_is_formation(node)) {
        return false;
    }
    FOR_EACH_CHILD (child, node) {
        if (!node_holds_only_secrets(child)) {
            return false;
        }
    }
    return lost || node->first;
}

/* What is taken out still knows its parent, and so who may see it. */
static void take_out_secrets(Arena *arena, Node *parent, Audience audience, Secrets *secrets) {
    Node *child = parent->first;
    bool lost = false;
    parent->first = parent->last = NULL;
    for (Node *next = NULL; child; child = next) {
        next = child->next;
        if (!audience_admitted(audience, child)) {
            lost = true;
            list_definitions(arena, child, secrets);
        } else if (lost && !child->name && parent->last && !parent->last->name) {
            join_text(arena, &parent->last->text, child->text);
        } else {
            node_append(parent, child);
            take_out_secrets(arena, child, audience, secrets);
        }
    }
    if ((lost && node_is(parent, "section") && node_is_empty(parent)) ||
        is_withheld(parent, lost)) {
        node_set(arena, parent, ALL_SECRET, PLAIN("yes"));
    }
}

/* The secrets come last, so that they change the order of nothing and lose every tie of ids. They
 * keep their own parents. The faults of the whole have been reported, and any others come only of
 * what is missing. */
static const Scenario *check_with(Arena *arena, const Kit *whole, Node *root, Secrets secrets) {
    Node **const end = root->last ? &root->last->next : &root->first;
    Node **link = end;
    for (size_t i = 0; i < secrets.count; i++) {
        *link = secrets.items[i];
        link = &secrets.items[i]->next;
    }
    *link = node_add_text(arena, NULL, PLAIN(""));
    (*link)->parent = root;
    const Scenario *scenario =
        check_copy(arena, root, &whole->limits, &(Diagnostics){.arena = arena});
    *end = NULL;
    return scenario;
}

static bool has_broken_rule(const Scenario *scenario, Audience audience) {
    for (size_t i = 0; i < scenario->rules.count; i++) {
        const Rule *rule = scenario->rules.items[i];
        if (rule->broken && audience_sees(audience, rule->node)) {
            return true;
        }
    }
    return false;
}

/* A rule may test for a word that only some secret declares. It is then read again, with each word
 * of the whole as the face of a nameless die. */
static const Scenario *check_for(Arena *arena, const Kit *whole, Audience audience, Node *root,
                                 Secrets secrets) {
    const Scenario *scenario = check_with(arena, whole, root, secrets);
    if (!has_broken_rule(scenario, audience)) {
        return scenario;
    }
    const Words *words = &whole->scenario->words;
    for (size_t i = 0; i < words->spellings.count; i++) {
        if (!word_is_valid(words->spellings.items[i])) {
            continue;
        }
        Node *die = node_add(arena, NULL, "die", node_span(root));
        die->parent = root;
        node_set(arena, die, "faces", (Text){words->spellings.items[i], node_span(root)});
        LIST_PUSH(arena, secrets, die);
    }
    return check_with(arena, whole, root, secrets);
}

/* The ids of the secrets that the reader's rules and decks rest on. */
static Hash ids_needed(Arena *arena, const Scenario *all, Audience audience) {
    Mentions found = {0};
    for (size_t i = 0; i < all->definitions.count; i++) {
        const Definition *definition = all->definitions.items[i];
        if ((definition->rule || definition->deck) && audience_sees(audience, definition->node)) {
            LIST_PUSH(arena, found, (Mention){definition->node});
        }
    }
    mentions_follow(arena, all, (Audience){.game_master = true}, &(Hash){.arena = arena}, &found);
    Hash ids = {.arena = arena};
    for (size_t i = 0; i < found.count; i++) {
        if (!audience_sees(audience, found.items[i].node)) {
            *hash_slot_string(&ids, node_string(found.items[i].node, "id", "")) = arena;
        }
    }
    return ids;
}

/* No more than those, since how a secret rule reads a chart bears on how that prints. */
static Secrets secrets_needed(Arena *arena, const Scenario *all, Audience audience,
                              Secrets secrets) {
    const Hash ids = ids_needed(arena, all, audience);
    Secrets needed = {0};
    for (size_t i = 0; i < secrets.count && ids.count > 0; i++) {
        const Node *node = secrets.items[i];
        while (node && !hash_get_string(&ids, node_string(node, "id", ""))) {
            node = node_following(node, secrets.items[i]);
        }
        if (node) {
            LIST_PUSH(arena, needed, secrets.items[i]);
        }
    }
    return needed;
}

static const Scenario *strike_off_secrets(Arena *arena, const Scenario *all, Audience audience) {
    Scenario *known = arena_copy(arena, all, sizeof *all);
    while (known->rules.count > 0 &&
           !audience_sees(audience, known->rules.items[known->rules.count - 1]->node)) {
        known->rules.count--;
    }
    while (known->tables.count > 0 &&
           !audience_sees(audience, known->tables.items[known->tables.count - 1]->node)) {
        known->tables.count--;
    }
    while (known->decks.count > 0 &&
           !audience_sees(audience, known->decks.items[known->decks.count - 1]->node)) {
        known->decks.count--;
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
    Node *root = source_for(arena, whole, *audience);
    Secrets secrets = {0};
    take_out_secrets(arena, root, *audience, &secrets);
    /* A rule that a secret one replaces is not in the whole, nor is what it needs known there. */
    const Scenario *all = whole->has_secret_replacements
                              ? check_for(arena, whole, *audience, root, secrets)
                              : whole->scenario;
    secrets = secrets_needed(arena, all, *audience, secrets);
    const Scenario *scenario =
        strike_off_secrets(arena, check_for(arena, whole, *audience, root, secrets), *audience);
    /* Odds are kept by the rule's place, so it must mean the same to all who share them. */
    const bool means_the_same = !whole->has_secret_replacements && !whole->has_secret_fighters;
    Diagnostics unheard = {.arena = arena};
    const Kit *kit =
        kit_new(arena,
                (Kit){root, scenario, forces_read(arena, root, &whole->limits, &unheard),
                      whole->limits, whole->host, whole->name, whole->options, .has_secrets = true,
                      .whole = whole, .costly_odds = means_the_same ? whole->costly_odds : NULL},
                &unheard);
    audience->role = audience->role ? kit_role(kit, audience->role->id) : NULL;
    return kit;
}
