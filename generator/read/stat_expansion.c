#include "generator/read/stat_expansion.h"

#include "rules/base/text.h"

#define NAMERS "side formation brigade profile"
#define HOLDERS NAMERS " unit commander weapon model"

enum {
    MOST_PROFILES_ASKED = 64, /* for one line, so that a circle of them ends */
    STAT_COST = 8             /* bytes that a statistic counts as, beside its name */
};

/* The names that an element gives for bare values. */
typedef struct {
    StatNames names;
    const Node *line_of; /* the element, if its line has nothing but these names */
    bool is_used;
} Naming;

struct StatExpander {
    Files *files;
    Node *root;
    Hash profiles; /* by id */
    Hash namings;  /* by node */
    LIST(Naming *) lines_of_names;
};

Node *stat_add(Arena *arena, Node *parent, Text name, Text value) {
    Node *stat = node_add(arena, parent, "stat", value.string ? value.span : name.span);
    const Attribute both[] = {{"name", stat->text.span, name}, {"value", stat->text.span, value}};
    stat->attributes = arena_copy(arena, both, sizeof both);
    stat->attribute_count = value.string ? 2 : 1;
    return stat;
}

bool stats_gives_names(const Node *node) {
    const char *const line = node_string(node, "stats", NULL);
    return line && (node_is(node, "counters") || text_lists(NAMERS, node->name)) &&
           stat_line_is_names(line);
}

/* A profile with statistics of its own names those. */
static Naming *naming_of(StatExpander *expander, const Node *node) {
    Arena *arena = expander->files->arena;
    const uintptr_t key = (uintptr_t)node;
    void **slot = hash_slot(&expander->namings, &key, sizeof key);
    Naming *naming = *slot = *slot ? *slot : ARENA_NEW(arena, Naming);
    if (naming->names.count == 0 && stats_gives_names(node)) {
        *naming = (Naming){stat_names_read(arena, node_value(node, "stats")), node};
    } else if (naming->names.count == 0 && node_is(node, "profile")) {
        FOR_EACH_NAMED (stat, node, "stat") {
            if (!node_attribute(stat, "for")) {
                LIST_PUSH(arena, naming->names, node_value(stat, "name"));
            }
        }
    }
    return naming->names.count > 0 ? naming : NULL;
}

static Naming *naming_by_profile(StatExpander *expander, const Node *node, size_t *asked) {
    const StringList ids = text_split(expander->files->arena, node_string(node, "profile", ""));
    Naming *naming = NULL;
    for (size_t i = 0; i < ids.count && !naming && ++*asked <= MOST_PROFILES_ASKED; i++) {
        const Node *profile = hash_get_string(&expander->profiles, ids.items[i]);
        if (profile) {
            naming = naming_by_profile(expander, profile, asked);
            naming = naming && !stats_gives_names(profile) ? naming : naming_of(expander, profile);
        }
    }
    return naming;
}

/* The names that may serve, the nearest first. Those of a force are not a weapon's. */
typedef LIST(Naming *) Namings;

static Namings namings_for(StatExpander *expander, const Node *node) {
    Arena *arena = expander->files->arena;
    Namings all = {0};
    for (const Node *outer = node; outer; outer = node_is(node, "weapon") ? NULL : outer->parent) {
        const Node *namer = outer == expander->root ? node_child(outer, "counters") : outer;
        Naming *const found[] = {namer && namer != node ? naming_of(expander, namer) : NULL,
                                 naming_by_profile(expander, outer, &(size_t){0})};
        for (size_t i = 0; i < COUNT_OF(found); i++) {
            if (found[i]) {
                LIST_PUSH(arena, all, found[i]);
            }
        }
    }
    return all;
}

static bool line_fits(Arena *arena, Text line, const Naming *naming) {
    Diagnostics trial = {.arena = arena};
    stat_line_read(arena, line, naming->names, &(bool){false}, &trial);
    return trial.errors == 0;
}

/* A profile that only has some statistics gives way to further names, if the values do not fit.
 * A lone name takes any line as its value, so it gives way to several that fit. */
static Naming *naming_for(StatExpander *expander, const Node *node, Text line) {
    Arena *arena = expander->files->arena;
    const Namings all = namings_for(expander, node);
    Naming *naming = all.count > 0 ? all.items[0] : NULL;
    for (size_t i = 1; i < all.count && !naming->line_of; i++) {
        Naming *further = all.items[i];
        const bool fits_better =
            naming->names.count == 1 && further->names.count > 1 && line_fits(arena, line, further);
        naming = fits_better || !line_fits(arena, line, naming) ? further : naming;
    }
    return naming;
}

StatNames stats_names_for(StatExpander *expander, const Node *node, Text line) {
    const Naming *naming = naming_for(expander, node, line);
    return naming ? naming->names : (StatNames){0};
}

static TypedStats read_line(StatExpander *expander, const Node *node, Text line,
                            Diagnostics *diagnostics) {
    Naming none = {0};
    Naming *naming = naming_for(expander, node, line);
    naming = naming ? naming : &none;
    return stat_line_read(expander->files->arena, line, naming->names, &naming->is_used,
                          diagnostics);
}

static void add_all(Files *files, Node *node, TypedStats stats) {
    for (const TypedStat *stat = stats.items; stat < stats.items + stats.count; stat++) {
        if (files_spend(files, LIMIT_FILE_SIZE, STAT_COST, stat->name.span)) {
            stat_add(files->arena, node, stat->name, stat->value);
        }
    }
}

/* They go before what the element holds. */
static void expand(StatExpander *expander, Node *node) {
    if (stats_gives_names(node)) {
        Naming *naming = naming_of(expander, node);
        if (naming) {
            LIST_PUSH(expander->files->arena, expander->lines_of_names, naming);
        }
        return;
    }
    Diagnostics *diagnostics = expander->files->diagnostics;
    const size_t errors = diagnostics->errors;
    const TypedStats stats = read_line(expander, node, node_value(node, "stats"), diagnostics);
    if (diagnostics->errors > errors) {
        node_set(expander->files->arena, expander->root, "lost statistics", PLAIN("yes"));
    }
    Node *const first = node->first;
    Node *const last = node->last;
    node->first = node->last = NULL;
    add_all(expander->files, node, stats);
    if (first) {
        *(node->last ? &node->last->next : &node->first) = first;
        node->last = last;
    }
}

static void expand_within(StatExpander *expander, Node *parent, bool of_profiles) {
    for (Node *node = parent->first; node && !expander->files->is_spent; node = node->next) {
        if (node_attribute(node, "stats") && text_lists(HOLDERS, node->name) &&
            node_is(node, "profile") == of_profiles) {
            expand(expander, node);
        }
        expand_within(expander, node, of_profiles);
    }
}

StatExpander *stats_expand(Files *files, Node *root) {
    StatExpander *expander = ARENA_NEW(files->arena, StatExpander);
    *expander = (StatExpander){files, root, {.arena = files->arena}, {.arena = files->arena}};
    for (Node *node = root->first; node; node = node->next) {
        for (Node *inner = node_is(node, "side") ? node->first : node; inner;
             inner = inner == node ? NULL : inner->next) {
            if (node_is(inner, "profile")) {
                *hash_slot_string(&expander->profiles, node_string(inner, "id", "")) = inner;
            }
        }
    }
    expand_within(expander, root, true);
    expand_within(expander, root, false);
    return expander;
}

bool stats_expand_cell(StatExpander *expander, Node *unit, Text line) {
    Diagnostics trial = {.arena = expander->files->arena};
    const TypedStats stats = read_line(expander, unit, line, &trial);
    if (trial.errors + trial.warnings > 0 || stat_line_is_names(line.string)) {
        return false;
    }
    add_all(expander->files, unit, stats);
    return true;
}

void stats_report_unused(const StatExpander *expander) {
    Diagnostics *diagnostics = expander->files->diagnostics;
    for (size_t i = 0; i < expander->lines_of_names.count && diagnostics->errors == 0; i++) {
        const Naming *naming = expander->lines_of_names.items[i];
        if (!naming->is_used && !naming->line_of->used_from) {
            report_warning(diagnostics, node_value(naming->line_of, "stats").span,
                           "these are read as names for bare values, but nothing has any");
            report_hint(diagnostics,
                        "give a unit values such as stats=\"4-3-6\"; or, for a statistic whose "
                        "value is a word, write a colon: Morale: Veteran");
        }
    }
}
