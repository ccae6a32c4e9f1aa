/* What the roster*.c files share. A roster is forces of selections, which nest; any of them may
 * have profiles of characteristics, rules, categories and costs. */
#ifndef GENERATOR_READ_ROSTER_PARTS_H
#define GENERATOR_READ_ROSTER_PARTS_H

#include "rules/base/diagnostics.h"
#include "rules/model/node.h"

/* How much of the smallest print a size of card holds. */
typedef struct {
    const char *name; /* NULL for the usual size */
    double lines;
    size_t letters; /* in a line */
} CardRoom;

typedef struct {
    Arena *arena;
    Span span;          /* the file as a whole */
    Hash wordy_columns; /* the characteristics, by type of profile, that run to prose */
    Node *glossary;     /* the <section> of rules */
    Hash in_glossary;
    const char *currency; /* the name of the cost that is points, or NULL */
    bool has_pictographs;
    const CardRoom *size;
    bool is_crowded; /* some unit does not fit that size, even with its abilities left off */
} Roster;

/* roster_text.c */

/* On one line, without an army builder's own markup. */
NEVER_NULL const char *roster_clean(Roster *roster, const char *text);
NEVER_NULL const char *roster_name(Roster *roster, const Node *node);

/* What the child of that name holds, as typed; empty if there is none. */
NEVER_NULL const char *roster_child_text(Roster *roster, const Node *node, const char *name);

/* Each leaves out what is empty. */
void roster_set(Roster *roster, Node *node, const char *name, const char *value);
void roster_add_prose(Roster *roster, Node *parent, const char *element, const char *title,
                      const char *text);

/* Adds a rule, whose paragraphs are on lines of their own, unless it is there already. */
void roster_add_to_glossary(Roster *roster, const char *title, const char *text);

/* Adds to a list with commas. */
void roster_list(Buffer *list, const char *item);

/* roster_room.c: estimates, since the fonts are not to hand. */

extern const CardRoom usual_card_room, large_card_room;

double roster_prose_lines(const CardRoom *size, size_t letters);
double roster_card_lines(const CardRoom *size, const Node *unit);

/* roster_card.c */

void roster_find_wordy_columns(Roster *roster, const Node *root);

/* How many of a selection there are. */
int64_t roster_number(const Node *selection);

/* Gives `unit` the statistics, weapons and notes of a selection and all that it holds. */
void roster_fill_card(Roster *roster, const Node *selection, Node *unit);

/* Puts the rules and profiles of a roster, a force or a selection in the glossary. */
void roster_explain(Roster *roster, const Node *owner);

#endif
