/* Secrets inside a card, a track or a handout that others see too. They cannot print there, so a
 * brief and the game master's document list them. */
#include "generator/resolve/sheets/parts.h"

#include "generator/resolve/documents.h"
#include "generator/resolve/pieces/pieces.h"
#include "generator/resolve/prose.h"
#include "generator/resolve/resolver.h"
#include "generator/resolve/sheets/gather.h"
#include "rules/base/text.h"

/* What tells a card, a space or a legend from its fellows. */
static const char *own_name(const Node *node) {
    return node_is(node, "card")     ? node_string(node, "label", node_string(node, "id", ""))
           : node_is(node, "legend") ? node_string(node, "title", node_string(node, "rank", ""))
           : node_is(node, "space")  ? node_string(node, "label", "")
                                     : "";
}

/* A space that is named, and not numbered, is placed by the one before it. */
static const char *name_in_place(const Resolver *resolver, const Node *node) {
    const char *name = prose_string(resolver, own_name(node));
    int64_t number = 0;
    const bool named = node_is(node, "space") && node_starts_secret(node) &&
                       !text_to_integer(own_name(node), &number);
    const Node *before = NULL;
    for (const Node *at = named ? node_child(node->parent, "space") : node; at != node;
         at = node_seek(at->next, "space")) {
        before = at;
    }
    return before ? arena_printf(resolver->arena, "%s → %s",
                                 prose_string(resolver, own_name(before)), name)
                  : name;
}

/* The game master has a list of each deck that holds secrets, with all that is only words. */
static bool is_listed(const Resolver *resolver, const Node *card) {
    FOR_EACH_BELOW (node, card) {
        if (!node_is_inline(node) && !text_lists("p list item note ruling", node->name)) {
            return false;
        }
    }
    return resolver->audience.game_master;
}

/* A secret word means little alone, so it comes with all that it stands in. */
static void add_secrets(Resolver *resolver, Content *group, const Node *node, bool known) {
    const bool secret = known || node_starts_secret(node);
    if (!node->name || node_is_inline(node) || !(secret || node_holds_secret(node))) {
        return;
    }
    if (node_is(node, "card") && is_listed(resolver, node)) {
        return;
    }
    const bool is_holder =
        text_lists("document deck card legend layout panel track space", node->name);
    if (!is_holder) {
        content_add(group, placement_withheld(node) ? NULL : resolve_element(resolver, node));
        return;
    }
    Inlines line = resolve_tags(resolver, node);
    if (*own_name(node)) {
        inlines_add_string(&line, (Emphasis){.italic = true},
                           arena_printf(resolver->arena, "%s: ", name_in_place(resolver, node)));
    }
    Sentence sentence = sentence_new(resolver);
    sentence.text = line;
    for (const Node *child = secret || gather_has_secret_words(node) ? node->first : NULL; child;
         child = child->next) {
        if (node_is(child, "field")) {
            sentence_add_text(&sentence, (Emphasis){.italic = true}, node_value(child, "name"));
        } else if (node_is_inline(child)) {
            sentence_add(&sentence, USUAL, child);
        }
    }
    if (sentence.has_words || *own_name(node)) {
        content_add_text(group, CONTENT_PARAGRAPH, sentence.text)->introduces = !sentence.has_words;
    }
    FOR_EACH_CHILD (child, node) {
        add_secrets(resolver, group, child, secret && !node_is(node, "deck"));
    }
}

/* Whether the reader gets a copy of `holder` with their secrets in it. */
static bool is_own_copy(const Resolver *resolver, const Node *holder) {
    if (node_is(holder, "layout")) {
        return layout_is_issued(resolver, holder);
    }
    return resolver_issues(resolver, holder) ||
           (node_is(holder, "document") &&
            document_kind(node_string(holder, "id", "")) == resolver->tree->kind);
}

static void add_holder(Resolver *resolver, Content *group, const Node *holder) {
    const char *kind = node_is(holder, "layout") ? "document_cards" : "a_track";
    const Text name = prose_name(resolver, holder);
    const Text title =
        *name.string && !node_is(holder, "layout") ? name : PLAIN(say(resolver, kind));
    const Section opened = section_open(resolver, title, NULL);
    if (gather_has_secret_words(holder)) {
        content_add_text(opened.content, CONTENT_PARAGRAPH,
                         resolve_inlines(resolver, holder, USUAL));
    }
    FOR_EACH_CHILD (child, holder) {
        add_secrets(resolver, opened.content, child, false);
    }
    content_add(group, section_close(resolver, opened, false));
}

void inner_secrets_add(Resolver *resolver, Content *group) {
    const Section opened = section_open(resolver, PLAIN(say(resolver, "inner_secrets")), NULL);
    FOR_EACH_BELOW (node, resolver->kit->root) {
        if (node->name && text_lists("document deck layout track", node->name) &&
            !is_own_copy(resolver, node)) {
            add_holder(resolver, opened.content, node);
        }
    }
    content_add(group, section_close(resolver, opened, false));
    const Section brought = section_open(resolver, PLAIN(say(resolver, "heading_equipment")), NULL);
    content_add(brought.content, resolver->audience.role ? packing_of_role(resolver) : NULL);
    content_add(group, section_close(resolver, brought, false));
}
