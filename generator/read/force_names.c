#include "generator/read/force_names.h"

#include <string.h>

#include "generator/read/fresh_id.h"
#include "rules/base/text.h"
#include "rules/model/forces.h"

#define GROUPS "side " FORMATION_ELEMENTS
#define FORCES GROUPS " commander unit"

enum {
    MOST_WORDS = 16,     /* in a name */
    LONGEST_LIST = 4000, /* bytes */
    MOST_HINTS = 50,
    PENDING = '\x01' /* which no XML can hold */
};

typedef struct {
    Node *node;
    bool is_shared;
} Bearer;

typedef struct {
    Arena *arena;
    Node *root;
    Diagnostics *diagnostics;
    Hash ids, force_ids, folded_ids, role_ids, role_names;
    Hash groups, forces;      /* Bearers, by key; filled when first asked for */
    Hash commanded, involved; /* what roles command; and that with all round it */
    size_t hints;
    BoundNames bound;
} Namer;

/* Where names may stand. */
typedef struct {
    const char *elements; /* NULL for any */
    const char *attribute;
    bool is_list;
} Naming;

/* Letters and digits in lower case, with the commas and slashes among them. */
static const char *key_of(Arena *arena, const char *name) {
    Buffer key = {.arena = arena};
    bool has_gap = false;
    bool is_in_words = false;
    for (const char *at = text_fold(arena, name); *at;) {
        const uint32_t character = text_next(&at);
        const bool is_word = text_is_letter(character) || text_is_digit(character);
        if (is_word || character == '/' || character == ',') {
            buffer_add_string(&key, has_gap && is_word && is_in_words ? "_" : "");
            buffer_add_code_point(&key, character == ',' ? ';' : character);
            is_in_words = is_word;
        }
        has_gap = !is_word;
    }
    return buffer_text(&key);
}

const char *force_name_pending(Arena *arena, const char *name) {
    return arena_printf(arena, "%c%s", PENDING, key_of(arena, name));
}

/* The index. */

static bool is_one_of(const Node *node, const char *elements) {
    return node->name && text_lists(elements, node->name);
}

static bool holds(const Node *outer, const Node *node) {
    while (node && node != outer) {
        node = node->parent;
    }
    return node != NULL;
}

/* A formation that is called after its commander, or its unit, keeps the name for itself. */
static void add_bearer(Hash *bearers, const char *name, Node *node) {
    const char *const key = key_of(bearers->arena, name);
    void **slot = hash_slot_string(bearers, key);
    Bearer *bearer = *slot;
    if (bearer) {
        bearer->is_shared |= !holds(bearer->node, node);
    } else if (*key) {
        *slot = arena_copy(bearers->arena, &(Bearer){node}, sizeof *bearer);
    }
}

static void index_name(Namer *namer, const char *name, Node *node) {
    add_bearer(&namer->forces, name, node);
    if (is_one_of(node, GROUPS)) {
        add_bearer(&namer->groups, name, node);
    }
}

static void index_names(Namer *namer, Node *parent) {
    for (Node *node = parent->first; node; node = node->next) {
        if (!is_one_of(node, FORCES)) {
            continue;
        }
        const char *const name = node_string(node, "name", "");
        index_name(namer, name, node);
        for (const Node *outer = parent; *name && outer->parent; outer = outer->parent) {
            index_name(
                namer,
                arena_printf(namer->arena, "%.200s/%s", node_string(outer, "name", ""), name),
                node);
        }
        index_names(namer, node);
    }
}

static const Bearer *bearer_of(Namer *namer, bool is_reader, const char *key) {
    if (namer->forces.count == 0) {
        index_names(namer, namer->root);
    }
    return hash_get_string(is_reader ? &namer->groups : &namer->forces, key);
}

static void index_ids(Namer *namer, Node *parent) {
    Arena *arena = namer->arena;
    for (Node *node = parent->first; node; node = node->next) {
        const char *const id = node_string(node, "id", NULL);
        if (id) {
            *hash_slot_string(&namer->ids, id) = node;
            *hash_slot_string(&namer->folded_ids, text_fold(arena, id)) = node;
        }
        if (id && is_one_of(node, FORCES)) {
            *hash_slot_string(&namer->force_ids, id) = node;
        } else if (id && node_is(node, "role")) {
            *hash_slot_string(&namer->role_ids, id) = node;
            *hash_slot_string(&namer->role_names, key_of(arena, id)) = node;
            *hash_slot_string(&namer->role_names, key_of(arena, node_string(node, "name", id))) =
                node;
        }
        index_ids(namer, node);
    }
}

static const char *id_of(Namer *namer, Node *force) {
    if (!node_attribute(force, "id")) {
        const Text name = node_value(force, "name");
        const char *const id = fresh_id(namer->arena, &namer->folded_ids, name.string, force->name);
        node_set(namer->arena, force, "id", (Text){id, name.span});
        *hash_slot_string(&namer->force_ids, id) = force;
    }
    return node_string(force, "id", "");
}

bool force_id_is_given(const Node *force) {
    const Span id = node_value(force, "id").span;
    const Span name = node_value(force, "name").span;
    return node_attribute(force, "id") && node_attribute(force, "name") &&
           id.source == name.source && id.offset == name.offset;
}

/* Attributes. */

static bool is_for(const Naming *naming) {
    return text_equal(naming->attribute, "for");
}

/* Whether the word means something there as it stands. */
static bool is_id(const Namer *namer, const Naming *naming, const char *word) {
    if (text_equal(naming->attribute, "units")) {
        const char *const folded = text_fold(namer->arena, word);
        return text_lists("all commanders", folded) || hash_get_string(&namer->folded_ids, folded);
    }
    return hash_get_string(&namer->force_ids, word) ||
           (!naming->is_list && hash_get_string(&namer->ids, word)) ||
           (is_for(naming) && (text_equal(word, "gm") || hash_get_string(&namer->role_ids, word)));
}

static const char *skip_gaps(const char *text, bool gaps) {
    for (const char *next = text; *next; text = next) {
        const uint32_t character = text_next(&next);
        if ((character == ',' || text_is_space(character)) != gaps) {
            break;
        }
    }
    return text;
}

/* The longest name that starts at `start`. One word that is an id is no name; nor, in `for`, is
 * what may be meant for a role. */
static const Bearer *name_at(Namer *namer, const Naming *naming, const char *start,
                             const char **end) {
    const Bearer *found = NULL;
    const char *at = start;
    for (size_t words = 0; words < MOST_WORDS && *at; words++, at = skip_gaps(at, true)) {
        at = skip_gaps(at, false);
        const char *const typed = arena_copy(namer->arena, start, (size_t)(at - start));
        const char *const key = key_of(namer->arena, typed);
        const Bearer *bearer = bearer_of(namer, is_for(naming), key);
        if (bearer && (naming->is_list || !*at) && !is_id(namer, naming, typed) &&
            !(is_for(naming) && hash_get_string(&namer->role_names, key))) {
            found = bearer;
            *end = at;
        }
    }
    return found;
}

/* The force whose name is nearer to `typed` than any id is; or NULL. */
static Node *misspelt(Namer *namer, const Naming *naming, const char *typed) {
    if (++namer->hints > MOST_HINTS) {
        return NULL;
    }
    Nearest nearest = {.typed = typed};
    FOR_EACH_BELOW (node, namer->root) {
        if (node_attribute(node, "id")) {
            nearest_offer(&nearest, node_string(node, "id", ""));
        }
    }
    const char *const id = nearest.best;
    FOR_EACH_BELOW (node, namer->root) {
        if (is_one_of(node, is_for(naming) ? GROUPS : FORCES) && node_attribute(node, "name") &&
            !text_equal_folded(node_string(node, "name", ""), node_string(node, "id", NULL)) &&
            !text_equal_folded(node_string(node, "name", ""), typed)) {
            nearest_offer(&nearest, node_string(node, "name", ""));
        }
    }
    const Bearer *bearer =
        nearest.best == id ? NULL
                           : bearer_of(namer, is_for(naming), key_of(namer->arena, nearest.best));
    return bearer ? bearer->node : NULL;
}

static void report_shared(const Namer *namer, Span span, const Node *first) {
    const char *const name = node_string(first, "name", "");
    report_error(namer->diagnostics, span, "there is more than one '%.60s'", name);
    report_hint(namer->diagnostics,
                "say where it stands, as in '%.60s/%.60s', or give it an id and write that",
                node_string(first->parent, "name", "Side"), name);
}

static void note_name(Namer *namer, Text said, const char *start, const char *end,
                      const Node *force) {
    const size_t length = (size_t)(end - start);
    const Text typed = {arena_copy(namer->arena, start, length),
                        span_within(said, (size_t)(start - said.string), length)};
    LIST_PUSH(namer->arena, namer->bound, (BoundName){typed, force});
}

/* A name of one word reads as an id, once an earlier mention has had one made of it. */
static void note_id(Namer *namer, Text said, const char *start, const char *end) {
    const char *const word = arena_copy(namer->arena, start, (size_t)(end - start));
    const Node *force = hash_get_string(&namer->force_ids, text_fold(namer->arena, word));
    if (force && force_id_is_given(force)) {
        note_name(namer, said, start, end, force);
    }
}

/* The id for what starts at `*cursor`, which moves past that; or else the first word as it is. */
static const char *take_id(Namer *namer, const Naming *naming, const char **cursor, Text said) {
    const Span span = said.span;
    const char *const start = *cursor;
    *cursor = skip_gaps(start, false);
    const char *const word = arena_copy(namer->arena, start, (size_t)(*cursor - start));
    const Bearer *bearer = *word == PENDING ? NULL : name_at(namer, naming, start, cursor);
    if (bearer && bearer->is_shared) {
        report_shared(namer, span, bearer->node);
    }
    if (bearer) {
        note_name(namer, said, start, *cursor, bearer->node);
        return id_of(namer, bearer->node);
    }
    if (*word == PENDING || is_id(namer, naming, word)) {
        note_id(namer, said, start, *cursor);
        return word;
    }
    const size_t length = naming->is_list ? strcspn(start, ",") : strlen(start);
    const char *const typed = arena_copy(namer->arena, start, length);
    Node *meant = misspelt(namer, naming, typed);
    if (!meant) {
        return word;
    }
    report_error(namer->diagnostics, span, "nothing is called '%.60s'", typed);
    report_spelling(namer->diagnostics, node_string(meant, "name", ""));
    *cursor = start + length;
    return id_of(namer, meant);
}

static bool has_only_ids(const Namer *namer, const Naming *naming, const char *text) {
    const StringList words =
        naming->is_list ? text_split(namer->arena, text) : (StringList){&text, 1, 1};
    for (size_t i = 0; i < words.count; i++) {
        if (*words.items[i] != PENDING && !is_id(namer, naming, words.items[i])) {
            return false;
        }
    }
    return true;
}

static void bind_attribute(Namer *namer, const Naming *naming, Node *node) {
    const Text said = node_value(node, naming->attribute);
    if (strlen(said.string) > LONGEST_LIST) {
        return;
    }
    if (has_only_ids(namer, naming, said.string)) {
        for (const char *at = skip_gaps(said.string, true); *at;
             at = skip_gaps(skip_gaps(at, false), true)) {
            note_id(namer, said, at, skip_gaps(at, false));
        }
        return;
    }
    Buffer ids = {.arena = namer->arena};
    bool has_name = false;
    for (const char *at = skip_gaps(said.string, true); *at; at = skip_gaps(at, true)) {
        const char *const start = at;
        const char *const id = take_id(namer, naming, &at, said);
        if (!naming->is_list && *at) {
            return;
        }
        has_name |= !text_equal(id, arena_copy(namer->arena, start, (size_t)(at - start)));
        buffer_printf(&ids, "%s%s", ids.length > 0 ? " " : "", id);
    }
    if (has_name) {
        node_set(namer->arena, node, naming->attribute, (Text){buffer_text(&ids), said.span});
    }
}

/* What a used file names is its own, and is not taken in. */
static void bind_below(Namer *namer, Node *parent) {
    static const Naming namings[] = {{"role", "commands", true},
                                     {NULL, "for", true},
                                     {"input muster", "units", true},
                                     {"ref", "to"},
                                     {"show", "ref"}};
    for (Node *node = parent->first; node; node = node->next) {
        if (node_is(node, "stat") && !node_attribute(node, "for")) {
            continue; /* most of a large force */
        }
        for (const Naming *naming = namings; naming < namings + COUNT_OF(namings); naming++) {
            const Attribute *said = node_attribute(node, naming->attribute);
            if (said && (!naming->elements || is_one_of(node, naming->elements)) &&
                (!node->used_from || said->value.span.source == node_span(namer->root).source)) {
                bind_attribute(namer, naming, node);
            }
        }
        bind_below(namer, node);
    }
}

/* Readers from spreadsheets. */

static void list_commanded(Namer *namer) {
    FOR_EACH_NAMED (role, namer->root, "role") {
        const char *const commands = node_string(role, "commands", NULL);
        const StringList ids =
            text_split(namer->arena, commands ? commands : node_string(role, "id", ""));
        for (size_t i = 0; i < ids.count; i++) {
            const Node *force = hash_get_string(&namer->force_ids, ids.items[i]);
            if (!force || (!commands && !is_one_of(force, "side formation"))) {
                continue;
            }
            *hash_slot(&namer->commanded, &force, sizeof force) = namer;
            for (; force; force = force->parent) {
                *hash_slot(&namer->involved, &force, sizeof force) = namer;
            }
        }
    }
}

static bool has_role(const Namer *namer, const Node *force) {
    bool has = hash_get(&namer->involved, &force, sizeof force) != NULL;
    for (; force && !has; force = force->parent) {
        has = hash_get(&namer->commanded, &force, sizeof force) != NULL;
    }
    return has;
}

static const char *reader_id(Namer *namer, const char *key) {
    const Bearer *bearer = bearer_of(namer, true, key);
    return bearer && !bearer->is_shared && has_role(namer, bearer->node)
               ? id_of(namer, bearer->node)
               : "gm";
}

static void settle_readers(Namer *namer, Node *parent) {
    for (Node *node = parent->first; node; node = node->next) {
        const Text said = node_value(node, "for");
        if (said.string && strchr(said.string, PENDING)) {
            const StringList words = text_split(namer->arena, said.string);
            Buffer ids = {.arena = namer->arena};
            for (size_t i = 0; i < words.count; i++) {
                const char *const word = words.items[i];
                const char *const id = *word == PENDING ? reader_id(namer, word + 1) : word;
                if (!text_lists(buffer_text(&ids), id)) {
                    buffer_printf(&ids, "%s%s", ids.length > 0 ? " " : "", id);
                }
            }
            node_set(namer->arena, node, "for", (Text){buffer_text(&ids), said.span});
        }
        settle_readers(namer, node);
    }
}

static void warn_of_reader(Namer *namer, Text name) {
    const char *const key = key_of(namer->arena, name.string);
    if (!text_equal(reader_id(namer, key), "gm")) {
        return;
    }
    const Bearer *bearer = bearer_of(namer, true, key);
    report_warning(namer->diagnostics, name.span,
                   "there is no role '%s', so this is for the game master", name.string);
    if (!bearer) {
        report_hint(namer->diagnostics,
                    "'for' lists the scenario's <role>s, sides or formations, or gm");
    } else if (bearer->is_shared) {
        report_hint(namer->diagnostics, "several formations have that name: name a role");
    } else {
        report_hint(namer->diagnostics, "no role commands any of it: give one commands=\"%s\"",
                    name.string);
    }
}

BoundNames force_names_bind(Arena *arena, Node *root, ReaderNames pending,
                            Diagnostics *diagnostics) {
    if (!node_child(root, "side")) {
        return (BoundNames){0};
    }
    const Hash empty = {.arena = arena};
    Namer namer = {arena, root,  diagnostics, empty, empty, empty,
                   empty, empty, empty,       empty, empty, empty};
    index_ids(&namer, root);
    bind_below(&namer, root);
    if (pending.count > 0) {
        list_commanded(&namer);
        settle_readers(&namer, root);
    }
    for (size_t i = 0; i < pending.count; i++) {
        warn_of_reader(&namer, pending.items[i]);
    }
    return namer.bound;
}
