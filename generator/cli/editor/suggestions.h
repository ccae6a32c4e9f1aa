/* What to offer as the value of an attribute whose form does not say. */
#ifndef GENERATOR_CLI_EDITOR_SUGGESTIONS_H
#define GENERATOR_CLI_EDITOR_SUGGESTIONS_H

#include "rules/model/schema.h"

typedef enum {
    TAKES_ONE,
    TAKES_SEVERAL,    /* with spaces between them */
    TAKES_EXPRESSION, /* of the rule language */
    TAKES_INPUTS,     /* of a rule: speed=2 cover=soft */
    TAKES_INPUT_NAMES,
    TAKES_RESULTS
} Takes;

/* Each string lists its items with spaces between them, and may be NULL. */
typedef struct {
    const char *elements; /* NULL for all that have the attribute */
    const char *attributes;
    Takes takes;
    const char *words;
    StringList (*more_words)(Arena *arena);
    const char *ids;     /* the elements whose ids it names */
    const char *endings; /* of the files that it names */
} Suggestion;

/* The first that fits counts. It ends with an entry of all zeroes. */
extern const Suggestion suggestions[];

/* One that offers nothing, if none fits. */
NEVER_NULL const Suggestion *suggestion_for(const char *element, const char *attribute);

/* The words of the attribute's form, and then those of the suggestion. */
StringList suggested_words(Arena *arena, const AttributeSchema *attribute,
                           const Suggestion *suggestion);

#endif
