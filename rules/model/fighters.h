/* Units and weapons as a rule sees them. Each is a word of its own, which prints as its name, and
 * each statistic that is read is a table with a row for each. */
#ifndef RULES_MODEL_FIGHTERS_H
#define RULES_MODEL_FIGHTERS_H

#include "rules/model/forces.h"
#include "rules/model/table.h"

typedef struct Fighter Fighter;
struct Fighter {
    Value word;
    /* As on its card. The word is spelled so too, unless two units share a name: "Infantry
     * (French)".
     */
    const char *name;
    const Unit *unit;       /* NULL only where a reader may see none of an input's units */
    const StatLine *weapon; /* NULL for the unit itself */
    const Fighter *bearer;  /* of a weapon; else NULL */
    LIST(const Fighter *) weapons;
};

/* Empty unless the scenario's rules or values read some unit. */
typedef struct {
    const Forces *forces;
    LIST(const Fighter *) units; /* in the order of the file */
    Hash by_word, by_node;
    Hash odd_words; /* for each word that is one statistic's text, such as N/A: a StatCell */
} Fighters;

typedef enum {
    STATISTIC_VALUE,  /* firer.save */
    STATISTIC_HAS,    /* has(firer.save) */
    STATISTIC_NUMBER, /* number(gun.type) */
    STATISTIC_SAYS    /* says(gun.type, Heavy) */
} StatQueryKind;

struct StatQuery {
    StatQueryKind kind;
    const char *name; /* as the first to have it spells it: "Hits on", "figures" */
    const char *word; /* that says() looks for; else NULL */
    /* One column, with a row for each word that the operand can be. It is none of the scenario's
     * tables, and has no node. A cell of text is a statistic that is missing. */
    Table table;
};

/* What a word stands for; NULL if it is no unit or weapon. */
const Fighter *fighter_of(const Fighters *fighters, Value word);

/* The unit with that element, or NULL. */
const Fighter *fighter_at(const Fighters *fighters, const Node *unit);

#endif
