#include "generator/resolve/rules/rule_secrets.h"

#include "generator/resolve/rules/mentions.h"
#include "rules/base/text.h"
#include "rules/check/check.h"
#include "rules/model/selection.h"

static bool has_secrets(const Resolver *resolver) {
    return resolver->kit->has_secrets && !resolver->audience.game_master;
}

/* The game master's version of a rule, or NULL if that is broken. */
static const Rule *whole_rule(const Resolver *resolver, const Rule *rule) {
    const Rule *whole = scenario_rule(resolver->kit->whole->scenario, rule->id);
    return whole && !whole->broken ? whole : NULL;
}

/* Units. A reader's copy lacks the secret ones, so the whole is asked what an id covers. */

typedef struct {
    size_t seen;
    const Node *unseen; /* the first, or NULL */
} Cover;

static void cover_unit(Cover *cover, Audience reader, const Fighter *fighter) {
    const Node *node = !fighter || !fighter->unit ? NULL
                       : fighter->weapon          ? fighter->weapon->node
                                                  : fighter->unit->node;
    if (node && audience_sees(reader, node) && audience_sees(reader, fighter->unit->node)) {
        cover->seen++;
    } else if (node && !cover->unseen) {
        cover->unseen = audience_sees(reader, node) ? fighter->unit->node : node;
    }
}

static void cover_id(Cover *cover, const Resolver *resolver, const char *id) {
    FighterList units = {0};
    fighters_named(resolver->arena, &resolver->kit->whole->scenario->fighters, id, &units);
    for (size_t i = 0; i < units.count; i++) {
        cover_unit(cover, resolver->audience, units.items[i]);
    }
}

/* What only holds secrets is named by its id. With `each`, one secret among others counts too. */
static void add_mustered(const Resolver *resolver, const Rule *rule, bool each, Mentions *found) {
    for (size_t i = 0; i < rule->musters.count; i++) {
        const Text units = node_value(rule->musters.items[i]->node, "units");
        const StringList ids = text_split(resolver->arena, units.string);
        for (size_t k = 0; k < ids.count; k++) {
            Cover cover = {0};
            if (!names_find(&rule->input_names, ids.items[k])) {
                cover_id(&cover, resolver, ids.items[k]);
            }
            if (cover.unseen && (each || cover.seen == 0)) {
                LIST_PUSH(resolver->arena, *found, (Mention){cover.unseen, units.span});
            }
        }
    }
}

/* An input passes over secret units, unless that leaves it none. */
static void add_unit_inputs(const Resolver *resolver, const Rule *rule, Mentions *found) {
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const Text units = node_value(rule->inputs.items[i].node, "units");
        const StringList ids = text_split(resolver->arena, units.string ? units.string : "");
        Cover cover = {0};
        for (size_t k = 0; k < ids.count; k++) {
            cover_id(&cover, resolver, ids.items[k]);
        }
        if (cover.unseen && cover.seen == 0) {
            LIST_PUSH(resolver->arena, *found, (Mention){cover.unseen, units.span});
        }
    }
}

/* The secret units that `inputs` names, if the reader's copy can make nothing of it. */
static void add_selected(const Resolver *resolver, const Rule *rule, const Node *node,
                         Mentions *found) {
    Arena *arena = resolver->arena;
    Diagnostics unheard = {.arena = arena};
    const Text inputs = node_value(node, "inputs");
    const Rule *whole = whole_rule(resolver, rule);
    Selection selection;
    if (!whole || !resolver->kit->whole->has_secret_fighters ||
        selection_parse(arena, rule, inputs, &selection, &unheard) ||
        !selection_parse(arena, whole, inputs, &selection, &unheard)) {
        return;
    }
    for (size_t i = 0; i < whole->inputs.count; i++) {
        const InputKind kind = whole->inputs.items[i].kind;
        const bool named = selection.named[i] && (kind == INPUT_UNIT || kind == INPUT_WEAPON);
        Cover cover = {0};
        for (uint64_t k = 0; named && k < selection.values[i].count; k++) {
            const Value word = value_set_at(&selection.values[i], k);
            cover_unit(&cover, resolver->audience, fighter_of(&whole->scenario->fighters, word));
        }
        if (cover.unseen) {
            LIST_PUSH(arena, *found, (Mention){cover.unseen, inputs.span});
        }
    }
}

/* `hint` may be NULL. */
static bool allow_all(Resolver *resolver, Mentions mentions, const char *hint) {
    bool allowed = true;
    for (size_t i = 0; i < mentions.count; i++) {
        if (!resolver_may_refer(resolver, mentions.items[i].node, mentions.items[i].place)) {
            allowed = false;
            if (hint) {
                report_hint(resolver->diagnostics, "%s", hint);
            }
        }
    }
    return allowed;
}

/* The definitions of which it is known that the reader may see all that they rest on. */
static Hash *cleared(Resolver *resolver) {
    const void *key[] = {resolver->kit, resolver->kit->whole};
    void **slot = hash_slot(resolver->views, (const void *)key, sizeof key);
    Arena *arena = resolver->views->arena;
    *slot = *slot ? *slot : arena_copy(arena, &(Hash){.arena = arena}, sizeof(Hash));
    return *slot;
}

static bool allow_in_depth(Resolver *resolver, const Scenario *scenario, Mentions found,
                           const char *hint) {
    Hash *entered = cleared(resolver);
    mentions_follow(resolver->arena, scenario, resolver->audience, entered, &found);
    const size_t count = resolver->kit->whole->has_secret_fighters ? found.count : 0;
    for (size_t i = 0; i < count; i++) {
        const Rule *rule = scenario_rule_at(scenario, found.items[i].node);
        if (rule) {
            add_mustered(resolver, rule, false, &found);
            add_unit_inputs(resolver, rule, &found);
        }
    }
    const bool allowed = allow_all(resolver, found, hint);
    if (!allowed) {
        *entered = (Hash){.arena = entered->arena};
    }
    return allowed;
}

bool secrets_allow(Resolver *resolver, const Rule *rule) {
    if (!has_secrets(resolver) || hash_get(cleared(resolver), &rule->node, sizeof rule->node)) {
        return true;
    }
    Mentions start = {0};
    LIST_PUSH(resolver->arena, start, (Mention){rule->node, node_span(rule->node)});
    return allow_in_depth(
        resolver, rule->scenario, start,
        arena_printf(resolver->arena,
                     "the odds and examples of '%s' would give it away: keep "
                     "that rule secret too, or print it without them, by giving it "
                     "in=\"reference\" and no <example>",
                     rule->id));
}

bool secrets_allow_expression(Resolver *resolver, const Scenario *scenario, const Expr *expr) {
    if (!has_secrets(resolver)) {
        return true;
    }
    Mentions found = {0};
    mentions_add(resolver->arena, expr, &found);
    return allow_in_depth(resolver, scenario, found, NULL);
}

static const Expr *asked(Arena *arena, const Rule *rule, const Node *node, const char *name) {
    Diagnostics unheard = {.arena = arena};
    const Text text = node_value(node, name);
    if (!text_equal(name, "of")) {
        return (text_equal(name, "per") ? check_per : check_given)(arena, rule, text, &unheard);
    }
    const Rule *copy = check_of(arena, rule, text, &unheard);
    return copy ? copy->of : NULL;
}

bool secrets_allow_question(Resolver *resolver, const Rule *rule, const Node *node) {
    static const char *const names[] = {"given", "of", "per"};
    if (!has_secrets(resolver) || !rule || rule->broken) {
        return true;
    }
    Mentions units = {0};
    add_selected(resolver, rule, node, &units);
    bool allowed = allow_all(resolver, units, NULL);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Rule *versions[] = {rule, whole_rule(resolver, rule)};
        const Expr *expr = NULL;
        for (size_t k = 0; k < 2 && !expr && versions[k] && node_attribute(node, names[i]); k++) {
            expr = asked(resolver->arena, versions[k], node, names[i]);
            allowed &= secrets_allow_expression(resolver, versions[k]->scenario, expr);
        }
    }
    return allowed;
}

bool secrets_allow_rule(Resolver *resolver, const Node *node, bool prints_steps) {
    const Rule *rule = scenario_rule_at(resolver->kit->scenario, node);
    if (!has_secrets(resolver) || !rule) {
        return true;
    }
    if (rule->broken) {
        report_warning(resolver->diagnostics, node_span(node),
                       "the rule '%s' makes no sense without some secret, so those who may not see "
                       "that do not get it",
                       rule->id);
        report_hint(resolver->diagnostics, "keep this rule to the same readers");
        return false;
    }
    Mentions found = {0};
    if (prints_steps) {
        const Mentions all = mentions_of_rule(resolver->arena, rule);
        for (size_t i = 0; i < all.count; i++) {
            if (node_is(all.items[i].node, "value")) {
                LIST_PUSH(resolver->arena, found, all.items[i]);
            }
        }
        add_mustered(resolver, rule, false, &found);
    }
    FOR_EACH_NAMED (example, node, "example") {
        add_selected(resolver, rule, example, &found);
        add_mustered(resolver, rule, true, &found);
    }
    return allow_all(resolver, found, NULL);
}

/* No brief has a public rule's odds anew. */
static void hint_at_odds(const Rule *rule, const char *what, Diagnostics *diagnostics) {
    report_hint(diagnostics,
                "the players' sheets give its odds without the %s, and the game master's with it; "
                "to put them in a brief, write <odds rule=\"%s\"/> in the <role>",
                what, rule->id);
}

static void warn_of_house_rules(Arena *arena, const Kit *kit, const Rule *rule,
                                Diagnostics *diagnostics) {
    const Mentions mentions = mentions_of_rule(arena, rule);
    for (size_t i = 0; i < mentions.count; i++) {
        const Node *used = mentions.items[i].node;
        if (!node_is(used, "deck") && kit_original(kit, used)) {
            report_warning(diagnostics, node_span(used),
                           "the public rule '%s' uses this secret house rule", rule->id);
            hint_at_odds(rule, "house rule", diagnostics);
        }
    }
}

static void warn_of_muster(const Kit *kit, const Rule *rule, const Muster *muster,
                           Diagnostics *diagnostics) {
    const Fighter *secret = NULL;
    bool any_open = false;
    for (size_t i = 0; i < muster->units.count; i++) {
        const Fighter *fighter =
            fighter_of(&kit->scenario->fighters, muster->units.items[i]->value);
        const bool open =
            !fighter || !fighter->unit || audience_covers(kit, fighter->unit->node, rule->node);
        secret = secret || open ? secret : fighter;
        any_open |= open;
    }
    if (secret && any_open) {
        report_warning(diagnostics, node_value(muster->node, "units").span,
                       "this muster holds the secret unit '%.60s', which not all who read the rule "
                       "may see",
                       secret->name);
        hint_at_odds(rule, "unit", diagnostics);
    }
}

void secrets_warn_of_odds(Arena *arena, const Kit *whole, Diagnostics *diagnostics) {
    for (size_t i = 0; i < whole->scenario->rules.count; i++) {
        const Rule *rule = whole->scenario->rules.items[i];
        if (whole->has_secret_replacements && !node_is_secret(rule->node)) {
            warn_of_house_rules(arena, whole, rule, diagnostics);
        }
        for (size_t k = 0; whole->has_secret_fighters && k < rule->musters.count; k++) {
            warn_of_muster(whole, rule, rule->musters.items[k], diagnostics);
        }
    }
}
