/* The vocabulary of a scenario, as tables. Validation and the XSD both come from them. */
#ifndef RULES_MODEL_SCHEMA_H
#define RULES_MODEL_SCHEMA_H

#include "rules/base/diagnostics.h"
#include "rules/model/node.h"

typedef enum {
    FORM_TEXT,    /* anything, or a form that the element's own reader checks */
    FORM_ID,      /* letters, digits and underscores, starting with a letter */
    FORM_INTEGER, /* a whole number */
    FORM_COUNT,   /* a whole number, 0 or more */
    FORM_DECIMAL, /* 2.5 */
    FORM_FLAG,    /* yes or no */
    FORM_CHOICE,  /* one of `choices` */
    FORM_LENGTH,  /* on paper: 12mm, 2cm, 8in, 8", 9pt */
    FORM_COLOUR   /* #a8231c, #a21 or a name */
} Form;

typedef struct {
    const char *name;
    Form form;
    bool required;
    const char *help;    /* one sentence, for a game master */
    const char *choices; /* separated by spaces */
} AttributeSchema;

/* A name has one meaning wherever it stands. `groups` are the sets that an element belongs to;
 * `children` lists elements and groups, which may come in any order and number; the group `@text`
 * allows text. An element in the group `@secret` also takes `for`, and one in `@placed` takes `in`.
 *
 * Groups: @top (directly in the scenario), @block (wherever prose flows), @inline (in a sentence),
 * @step (in a rule), @feature (on a map). */
typedef struct {
    const char *name;
    const char *groups;
    const char *children;
    const char *help;
    const AttributeSchema *attributes; /* ends with an entry of all zeroes; NULL for none */
} ElementSchema;

/* Each ends with an entry of all zeroes. */
extern const ElementSchema schema_rules[], schema_odds[], schema_prose[], schema_forces[],
    schema_pieces[], schema_maps[], schema_files[];

/* Reports each unknown, misplaced, missing or ill-formed element and attribute. It takes out of the
 * tree the elements that nothing could read, so that later passes can go on to find more. */
void schema_validate(Node *root, Diagnostics *diagnostics);

#endif
