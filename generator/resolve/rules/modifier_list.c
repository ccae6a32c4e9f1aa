#include "generator/resolve/rules/modifier_list.h"

#include "generator/resolve/sentence.h"
#include "rules/base/text.h"
#include "rules/model/scenario.h"

static void add_modifier(Resolver *resolver, Content *table, const Modifier *modifier,
                         bool is_alternative) {
    Arena *arena = resolver->arena;
    const Emphasis aside = {.italic = true};
    Inlines words = prose_any(modifier->node)
                        ? resolve_inlines(resolver, modifier->node, USUAL)
                        : inlines_of(arena, USUAL, prose_name(resolver, modifier->node));
    if (modifier->times > 1) {
        inlines_add_string(
            &words, aside,
            arena_printf(arena, " (%s)", say_count(resolver, "modifier_times", modifier->times)));
    }
    const Inlines cells[] = {
        inlines_of(arena, aside, PLAIN(is_alternative ? say(resolver, "or") : "")),
        inlines_of(arena, (Emphasis){STYLE_KEY}, PLAIN(say_signed(resolver, modifier->add))),
        words};
    content_add_row(table, cells, COUNT_OF(cells));
}

/* A group stands together, where its first member does. */
static void add_modifiers(Resolver *resolver, Content *table, Modifiers all) {
    bool *added = ARENA_ARRAY(resolver->arena, bool, all.count);
    for (size_t i = 0; i < all.count; i++) {
        if (added[i]) {
            continue;
        }
        const char *group = all.items[i]->group;
        add_modifier(resolver, table, all.items[i], false);
        for (size_t k = i + 1; group && k < all.count; k++) {
            if (!added[k] && text_equal_folded(all.items[k]->group, group)) {
                added[k] = true;
                add_modifier(resolver, table, all.items[k], true);
            }
        }
    }
}

/* NULL if it has none. */
static const char *say_limits(const Resolver *resolver, const ModifierList *list) {
    const char *least = list->least > INT64_MIN ? say_signed(resolver, list->least) : NULL;
    const char *most = list->most < INT64_MAX ? say_signed(resolver, list->most) : NULL;
    if (least && most) {
        return SAY(resolver, "modifiers_between", least, most);
    }
    return least  ? SAY(resolver, "modifiers_least", least)
           : most ? SAY(resolver, "modifiers_most", most)
                  : NULL;
}

Content *resolve_modifiers(Resolver *resolver, const Node *node) {
    const Definition *definition = scenario_find_node(resolver->kit->scenario, node);
    const ModifierList *list = definition ? definition->modifiers : NULL;
    if (!list || list->broken || list->all.count == 0) {
        return NULL;
    }
    Content *table = content_new(resolver, CONTENT_MODIFIERS, node);
    table->anchor = resolver_claim_anchor(resolver, node);
    table->title = list->title ? prose_value(resolver, node, "title")
                               : PLAIN(say(resolver, "modifiers_title"));
    add_modifiers(resolver, table, list->all);
    inlines_add_string(&table->text, USUAL, say_limits(resolver, list));
    return table;
}
