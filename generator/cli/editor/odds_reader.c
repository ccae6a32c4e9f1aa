#include "generator/cli/editor/odds_reader.h"

#include "generator/cli/json.h"
#include "generator/cli/load.h"
#include "generator/resolve/rules/rule_secrets.h"

static Resolver *part_for_reader(const Invocation *invocation, const Kit *kit) {
    Arena *arena = invocation->arena;
    const char *id = option_value(invocation, "as", GAME_MASTER_ID);
    const Audience reader = {kit_role(kit, id), text_equal(id, GAME_MASTER_ID)};
    Diagnostics *unheard = arena_copy(arena, &(Diagnostics){.arena = arena}, sizeof *unheard);
    return resolver_new(arena, kit, reader, "odds", unheard);
}

GameParts game_parts_read(Invocation *invocation, const char *path) {
    static const char nothing[] = "<scenario format=\"1\"/>";
    Arena *arena = invocation->arena;
    const PressInput input =
        path ? (PressInput){path}
             : (PressInput){"dice.xml", {(const void *)nothing, sizeof nothing - 1}};
    const PressOptions options = {.reading = {invocation->limits, invocation->host}};
    Diagnostics found = {.arena = arena};
    const PressResult read = press_read(arena, input, &options, &found);
    GameParts parts = {0};
    if (found.errors > 0) {
        diagnostics_merge(&invocation->diagnostics, &found);
        return parts;
    }
    LIST_PUSH(arena, parts, part_for_reader(invocation, read.kit));
    for (size_t i = 0; i < read.scenarios.count; i++) {
        LIST_PUSH(arena, parts, part_for_reader(invocation, read.scenarios.items[i].kit));
    }
    return parts;
}

const char *game_part_name(const Resolver *part) {
    return part->kit->book && !node_is(part->kit->root, "book") ? part->kit->name : "";
}

bool reader_may_ask(Resolver *resolver, const Rule *rule) {
    return !rule->broken && audience_sees(resolver->audience, rule->node) &&
           secrets_allow(resolver, rule);
}

static void add_inline(Buffer *words, const Inline *item) {
    if (item->kind == INLINE_BREAK) {
        buffer_add_char(words, ' ');
    } else if (item->kind == INLINE_CARD && item->suit && *item->suit) {
        buffer_printf(words, "%s %s", item->text.string, item->suit);
    } else if (item->kind == INLINE_WORDS || item->kind == INLINE_DIE ||
               item->kind == INLINE_CARD || item->kind == INLINE_LABEL) {
        buffer_add_string(words, item->text.string ? item->text.string : "");
    }
}

void json_add_inlines(Buffer *out, Inlines text) {
    Buffer words = {.arena = out->arena};
    for (size_t i = 0; i < text.list.count; i++) {
        add_inline(&words, &text.list.items[i]);
    }
    json_add_string(out, buffer_text(&words));
}
