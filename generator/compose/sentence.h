/* A paragraph as it is put together from text and inline elements. */
#ifndef GENERATOR_COMPOSE_SENTENCE_H
#define GENERATOR_COMPOSE_SENTENCE_H

#include "generator/compose/prose.h"
#include "generator/compose/typography.h"

typedef struct {
    Composer *composer;
    Rich text;
    Typist typist;
    const char *link; /* the anchor that its words go to, inside a <ref> */
    bool has_words;
} Sentence;

Sentence sentence_new(Composer *composer);

/* Text, or an element that stands inside a sentence. */
bool node_is_inline(const Node *node);

void sentence_add_text(Sentence *sentence, Style style, Text typed);
void sentence_add(Sentence *sentence, Style style, const Node *node);

/* The `title` of a paragraph, item, note or ruling, in bold; with a full stop unless the words of
 * `node` carry its sentence on. */
void sentence_add_title(Sentence *sentence, Style style, Text title, const Node *node);

/* The name of `target` as a link, with its page if the document is a book that holds it. */
void sentence_add_citation(Sentence *sentence, Style style, const Node *target);

#endif
