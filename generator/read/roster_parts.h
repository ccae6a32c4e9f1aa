/* What the roster*.c files share. A roster is forces of selections, which nest; any of them may
 * have profiles of characteristics, rules, categories and costs. */
#ifndef GENERATOR_READ_ROSTER_PARTS_H
#define GENERATOR_READ_ROSTER_PARTS_H

#include "rules/base/diagnostics.h"
#include "rules/model/node.h"

enum {
    ROSTER_MOST_TRAITS = 400 /* statistics, weapons and notes that a unit or a side may have */
};

/* How much of the smallest print a size of card holds. */
typedef struct {
    const char *name; /* NULL for the usual size */
    double lines;
    size_t letters; /* in a line */
} CardRoom;

typedef struct {
    Arena *arena;
    Span span; /* the file as a whole */
    Diagnostics warnings;
    Hash wordy_columns; /* the characteristics, by type of profile, that run to prose */
    Hash figure_types;  /* the types of profile that are those of figures */
    Hash headcounts;    /* by selection */
    Hash names;         /* of selections, by id */
    Node *glossary;     /* the <section> of rules */
    Hash in_glossary;
    const char *currency; /* the name of the cost that is points, or NULL */
    bool has_pictographs, has_figure_profiles;
    const CardRoom *size;
    bool is_crowded; /* some unit does not fit that size, even with its abilities left off */
} Roster;

// NOLINTNEXTLINE(bugprone-macro-parentheses): the first argument is a name being declared
#define FOR_EACH_SELECTION(inner, owner)                                                           \
    FOR_EACH_NAMED (inner, node_child(owner, "selections"), "selection")

/* roster_text.c */

/* On one line, without an army builder's own markup. */
NEVER_NULL const char *roster_clean(Roster *roster, const char *text);
NEVER_NULL const char *roster_name(Roster *roster, const Node *node);

/* With the army list's own name after one that the player has given. */
NEVER_NULL const char *roster_full_name(Roster *roster, const Node *node);

/* Whether a name adds nothing to words that are shown already. */
bool roster_repeats(const char *name, const char *shown);

/* "3× Pike", or "Pike" for one. */
NEVER_NULL const char *roster_counted(Roster *roster, int64_t count, const char *name);

/* What the child or attribute of that name holds, as typed; empty if there is none. */
NEVER_NULL const char *roster_child_text(Roster *roster, const Node *node, const char *name);

/* Each leaves out what is empty. */
void roster_set(Roster *roster, Node *node, const char *name, const char *value);
void roster_add_prose(Roster *roster, Node *parent, const char *element, const char *title,
                      const char *text);

/* Whether a rule or a profile is hidden. It is then named in a warning. */
bool roster_leaves_out(Roster *roster, const Node *node);

/* Adds the player's own notes on `owner`, and for a selection those on all that it holds. */
void roster_add_remarks(Roster *roster, const Node *owner, const char *title, Node *parent);

/* Adds a rule, whose paragraphs are on lines of their own, unless it is there already. */
void roster_add_to_glossary(Roster *roster, const char *title, const char *text);

/* Adds to a list with commas. */
void roster_list(Buffer *list, const char *item);

/* roster_room.c: estimates, since the fonts are not to hand. */

extern const CardRoom usual_card_room, large_card_room;

double roster_prose_lines(const CardRoom *size, size_t letters);
double roster_card_lines(const CardRoom *size, const Node *unit);

/* roster_costs.c: a game may keep several, such as points and command points. */

void roster_find_currency(Roster *roster, const Node *root);
NEVER_NULL const char *roster_amount(Roster *roster, double amount);
double roster_own_points(const Roster *roster, const Node *owner);
double roster_all_points(const Roster *roster, const Node *selection);

/* Lists such as "3 Supply, 1 Favour". That of a selection takes in all that it holds. */
NEVER_NULL const char *roster_other_costs(Roster *roster, const Node *owner);
NEVER_NULL const char *roster_cost_limits(Roster *roster, const Node *root);

/* roster_profiles.c */

/* Finds the wordy columns and the types of figures, which the rest depend on. */
void roster_study_profiles(Roster *roster, const Node *root);

NEVER_NULL const char *roster_profile_type(const Node *profile);
bool roster_type_has(Roster *roster, const Node *profile, const char *word);
bool roster_is_figure(Roster *roster, const Node *profile);
bool roster_is_weapon(Roster *roster, const Node *profile);

/* Whether it prints as a row of a table, and not as a paragraph. */
bool roster_is_tabular(Roster *roster, const Node *profile);
size_t roster_count_statistics(Roster *roster, const Node *profile);

NEVER_NULL const char *roster_value(Roster *roster, const Node *characteristic);
bool roster_says_nothing(const char *value);
bool roster_is_wordy(Roster *roster, const Node *characteristic);

/* A rule's description, or a profile's characteristics a line each, named if there are several. */
NEVER_NULL const char *roster_prose(Roster *roster, const Node *node);

/* roster_names.c: what the name of a selection tells. */

/* The first few words and numbers, in lower case. */
StringList roster_words(Arena *arena, const char *name);

/* Whether any word is in `list`, whose words are between spaces. */
bool roster_words_have(StringList words, const char *list);

/* "Scouts", but not "Captain of Scouts". */
bool roster_words_are_plural(StringList words);

/* How many words at the start are the same, or the singular and the plural. */
size_t roster_words_in_step(StringList a, StringList b);

/* Whether they share a word of three letters or more, in the same way. */
bool roster_words_are_akin(StringList a, StringList b);

typedef struct {
    int64_t number;  /* 0 if the name gives none */
    bool is_times;   /* "2x Scout" or "Scouts x2" */
    bool is_plural;  /* "10 Scouts", but not "25 pounder" */
    bool is_figures; /* "5 models" */
} NamedNumber;

/* "5 Hounds & Handler" gives 6. */
NamedNumber roster_named_number(Arena *arena, const char *name);

/* roster_figures.c */

typedef struct {
    int64_t own;       /* figures that the selection is itself */
    int64_t all;       /* with those inside it */
    int64_t described; /* those of all that have no profile further in */
} Headcount;

/* Whether `node` is a selection of that type. */
bool roster_is_typed(const Node *node, const char *type);

/* How many of a selection there are. */
int64_t roster_number(const Node *selection);

/* Whether a force's own selection is a unit, and of how many figures. */
bool roster_is_troops(Roster *roster, const Node *selection, int64_t *figures);

/* What that found for a selection at any depth. Zeroes for anything else. */
Headcount roster_headcount(const Roster *roster, const Node *selection);

/* roster_card.c */

/* Gives `unit` the statistics, weapons and notes of a selection and all that it holds. */
void roster_fill_card(Roster *roster, const Node *selection, Node *unit);

#endif
